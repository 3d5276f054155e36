"""These tests hold the odds of Tiny 2D6 against known figures and the real moves."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sixfold.games.tiny_2d6 import GAME
from sixfold.games.tiny_2d6.oracle import ORACLE
from sixfold.ui.widgets import OddsBar
from tests.rules.games.tiny_2d6.test_moves import table

# Hindered, neutral and helped, one row to a line.
TABLES = {
    "The total": """2/27 1/36 1/216
        1/8 1/18 1/72
        17/108 1/12 7/216
        1/6 1/9 1/18
        17/108 5/36 19/216
        1/8 1/6 1/8
        19/216 5/36 17/108
        1/18 1/9 1/6
        7/216 1/12 17/108
        1/72 1/18 1/8
        1/216 1/36 2/27""",
    "A check": """43/216 1/12 1/54
        13/27 1/3 19/108
        23/108 11/36 61/216
        19/216 7/36 35/108
        1/54 1/12 43/216
        23/72 7/12 29/36""",
    "With Tier Shift spent": """0 0 0
        43/216 1/12 1/54
        13/27 1/3 19/108
        23/108 11/36 61/216
        23/216 5/18 113/216
        173/216 11/12 53/54""",
    "With Reroll spent on a failure": """2107/15552 5/144 7/1944
        637/1944 5/36 133/3888
        2783/7776 187/432 2623/7776
        2299/15552 119/432 1505/3888
        121/3888 17/144 1849/7776
        2783/5184 119/144 1247/1296""",
    "Falling Check": """11/216 1/6 77/216
        205/216 5/6 139/216""",
    "The oracle": "1/3\n1/2\n1/6",
}


@pytest.mark.parametrize("title", TABLES)
def test_the_odds_tables_are_exact(title):
    (found,) = [each for each in GAME.odds(GAME.settings_type()) if each.title == title]
    expected = [list(map(Fraction, line.split())) for line in TABLES[title].splitlines()]
    assert [list(row) for _, row in found.rows] == expected


@pytest.mark.parametrize(("edge", "count"), [("hindered", 3), ("neutral", 2), ("helped", 3)])
def test_the_odds_before_a_roll_are_those_of_the_roll(edge, count):
    playing, values = table(), {"edge": edge}
    (bar,) = [each for each in playing.preview("check", values) if isinstance(each, OddsBar)]
    throws = product(range(1, 7), repeat=count)
    seen = Counter(playing.act("check", faces, values).outcome for faces in throws)
    assert {s.label: Fraction(s.exact) for s in bar.slices} == {
        outcome: Fraction(ways, 6**count) for outcome, ways in seen.items()
    }


def test_each_answer_is_one_in_six_and_each_twist_one_in_thirty_six_of_those():
    playing = table()
    throws = list(product(range(1, 7), repeat=3))
    seen = Counter(playing.act("ask", f if f[0] == 6 else f[:1]).outcome for f in throws)
    assert (
        sorted(Fraction(n, 216) for n in seen.values())
        == [Fraction(1, 216)] * 36 + [Fraction(1, 6)] * 5
    )
    assert len(ORACLE.tables[0].rows) == 6


def test_the_danger_agrees_with_fights_through_the_real_moves():
    rng, fights, won = random.Random(1), 1000, 0
    for _ in range(fights):
        playing = table(le=2, foe=4)
        while not (playing.hero.down or playing.foe.down):
            playing.act("attack", [rng.randint(1, 6), rng.randint(1, 6)])
            if playing.question:
                playing.tap("Deal 1 more" if playing.outcome == "Total success" else "Take a small")
        won += playing.foe.down
    start = table(le=2, foe=4)
    danger = GAME.danger(start.campaign.settings, start.hero, start.foe)
    assert (danger.hit, danger.hurt) == (Fraction(7, 12), Fraction(5, 12))
    assert won / fights == pytest.approx(float(danger.win), abs=0.04)
