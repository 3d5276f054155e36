"""The odds of a roll are exact, or are declined at once."""

import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from sixfold.dice import TooCostly, odds, parse, possible_totals, roll, scripted


@st.composite
def pools(draw):
    die = draw(st.sampled_from(["d2", "d3", "d4", "d6", "dF", "d66"]))
    count = draw(st.integers(1, 2 if die == "d66" else 4))
    rule = draw(st.sampled_from(["", "kh", "kl", "dh", "dl"])) if count > 1 else ""
    return f"{count}{die}{rule}{draw(st.integers(1, count - 1)) if rule else ''}"


expressions = st.recursive(
    pools() | st.integers(0, 9).map(str),
    lambda inner: (
        st.tuples(inner, st.sampled_from("+-*"), inner).map("".join)
        | inner.map("({})".format)
        | inner.map("(-({}))".format)
    ),
    max_leaves=4,
)


@given(expressions)
def test_odds_agree_with_rolling_every_set_of_faces(text):
    expression = parse(text)
    dice = [range(die.low, die.high + 1) for die in roll(expression).dice]
    ways = prod(map(len, dice))
    assume(ways <= 1_500)
    totals = Counter(roll(expression, scripted(faces)).total for faces in product(*dice))
    found = odds(expression)
    assert list(found.chances.items()) == [(n, Fraction(totals[n], ways)) for n in sorted(totals)]
    assert found.mean == Fraction(sum(totals.elements()), ways)
    assert list(possible_totals(expression)) == sorted(totals)


def test_exploding_odds_agree_with_brute_force_at_their_stated_depth():
    found = odds("2d10!kh1")
    assert found.note == "The odds follow explosions to a depth of 5 for each d10."
    one = {10 * n + face: Fraction(1, 10 ** (n + 1)) for n in range(6) for face in range(1, 10)}
    one[60] = Fraction(1, 10**6)
    expected = Counter()
    for a, b in product(one, one):
        expected[max(a, b)] += one[a] * one[b]
    assert found.chances == expected


def test_at_least_counts_the_total_itself():
    two = odds("2d6")
    assert [two.at_least(n) for n in (1, 7, 12, 13)] == [1, Fraction(7, 12), Fraction(1, 36), 0]
    assert two.note == ""


@pytest.mark.parametrize("text", ["1000d1000", "d1000000", "200d20kh100", "d999*d999*d999"])
def test_a_roll_too_costly_for_odds_says_so_and_still_rolls(text):
    with pytest.raises(TooCostly, match="still be rolled"):
        odds(text)
    assert roll(text).total > 0


@pytest.mark.parametrize("text", ["100d6", "20d20", "10d6!", "20d10kh5", "d%*d%", "1000d1"])
def test_large_everyday_rolls_get_their_odds(text):
    assert sum(odds(text).chances.values()) == 1


def test_importing_dice_and_tables_leaves_the_heavy_libraries_for_later():
    code = "import sys, sixfold.tables; sys.exit(bool({'icepool', 'markdown_it'} & {*sys.modules}))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
