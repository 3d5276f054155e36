"""These tests cover the notation that goes beyond plain dice."""

import contextlib
import json
import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sixfold.cli import main
from sixfold.dice import (
    NotationError,
    TooCostly,
    odds,
    parse,
    possible_totals,
    read,
    roll,
    scripted,
    throwing,
    totals,
    weights,
)


@pytest.mark.parametrize(
    ("text", "faces", "total", "working"),
    [
        ("2#2d6kh1", [1, 4, 5, 2], 9, "[(1), 4] = 4; [5, (2)] = 5"),
        ("4d10>=8f1", [8, 3, 1, 10], 1, "[8✓, 3, 1✗, 10✓]>=8f1"),
        ("3d6kl2>4", [6, 5, 2], 1, "[(6), 5✓, 2]>4"),
        ("3d6r1", [1, 4, 1, 1, 2, 6], 12, "[1→1→6, 4, 1→2]"),
        ("2d6ro<3", [2, 5, 1], 6, "[2→1, 5]"),
        ("d66r<20", [1, 5, 3, 2], 32, "[15→32]"),
        ("2d10!>=9", [9, 3, 10, 1], 23, "[9!+10!+1, 3]"),
        ("3d6min2max5", [1, 3, 6], 10, "[1↑2, 3, 6↓5]"),
        ("3d6kh2!", [6, 6, 6, 1, 2], 15, "[6!+1, 6!+2, (6)]"),
        ("3d6!kh2", [6, 6, 6, 1, 2, 3], 17, "[(6!+1), 6!+2, 6!+3]"),
        ("2d6kl1r1", [1, 2, 5], 5, "[1→5, (2)]"),
        ("d20+d4 dis", [15, 4, 2], 6, "[(15), 4] + [2]"),
        ("-d6/2", [3], -2, "-[3] / 2"),
        ("floor(d6/2)", [3], 1, "floor([3] / 2)"),
        ("ceil((d6/2)/2)", [5], 1, "ceil(([5] / 2) / 2)"),
        ("ceil((d6+1)/2)", [2], 2, "ceil(([2] + 1) / 2)"),
        ("max(d6, 3) + min(d4, 2)", [1, 1], 4, "max([1], 3) + min([1], 2)"),
        ("{d8!, d6!}kh1", [7, 6, 2], 8, "{([7]), [6!+2]}"),
        ("d8[2d6 fire] + 2 # d20", [5], 7, "[5] [2d6 fire] + 2"),
    ],
)
def test_each_form_takes_its_faces_in_order_and_shows_its_working(text, faces, total, working):
    rolled = roll(text, scripted(faces))
    assert (rolled.total, rolled.working) == (total, working)
    assert sorted(die.face for die in rolled.dice) == sorted(faces)


@pytest.mark.parametrize(
    ("text", "total", "chance"),
    [
        ("2d6>=5", 2, "1/9"),
        ("1d6>=5f1", -1, "1/6"),
        ("d6r1", 2, "1/5"),
        ("d6ro1", 1, "1/36"),
        ("d6min2", 2, "1/3"),
        ("d20 adv", 20, "39/400"),
        ("d6/2", 0, "1/6"),
        ("ceil(d6/2)", 3, "1/3"),
        ("6#d6", 1, "1/6"),
        ("d10!>=9", 10, "1/100"),
        ("6/(d3r2-2)", -6, "1/2"),
    ],
)
def test_known_chances(text, total, chance):
    assert odds(text).chances[total] == Fraction(chance)


def test_a_reroll_ends_on_a_face_that_stands_whatever_the_dice_show():
    assert roll("d6r<3", lambda count, low, high: [low] * count).total == 3


@pytest.mark.parametrize(
    "text", ["200d20kh100!", "d9999!>9", "300d100kh90>50", "{" + "d20," * 40 + "d8}kh9"]
)
def test_costly_odds_are_declined_and_the_roll_still_works(text):
    with pytest.raises(TooCostly):
        odds(text)
    assert roll(text).total > 0


@pytest.mark.parametrize(
    "text", ["30d10>=8f1", "5d6kh2!", "4d6r1kh3", "10d10kh5>=8", "6d10!>=9", "{d8!,d6!,d4}kh2"]
)
def test_everyday_rolls_get_their_odds(text):
    assert sum(odds(text).chances.values()) == 1


def a_roll(pick, depth=0):
    def condition():
        return pick(["<", "<=", "=", ">=", ">"]) + pick("1234")

    def keep(count):
        return pick(["kh", "kl", "dh", "dl"]) + str(pick(range(1, count + 1)))

    def inner():
        return a_roll(pick, depth + 1)

    kind = pick(range(12 if depth < 2 else 6))
    if kind == 0:
        return pick("0123")
    if kind < 6:
        count = pick([1, 2, 3, 4] if depth == 0 else [1, 1, 2])
        steps = ["!", f"!{condition()}", f"r{condition()}", f"ro{condition()}", "min2", "max2"]
        words = [pick([*steps, "", "", ""]), pick([keep(count), ""]), pick([*steps, "", ""])]
        tally = pick(["", "", condition(), f"{condition()}f{condition()}"])
        return f"{count}d{pick('2334F')}{''.join(words)}{tally}"
    if kind < 8:
        return pick(["({})", "ceil({})", "(-{})"]).format(inner() + pick("+-*//") + inner())
    if kind < 9:
        return f"{pick(['min', 'max'])}({inner()},{inner()})"
    count = pick([2, 3, 3])
    return f"{{{','.join(a_roll(pick, 2) for _ in range(count))}}}{keep(count)}"


class NeedsFaces(Exception):
    pass


def brute_force(expression, most):
    """Return the odds by making the real roll in every way, or None if there are too many."""
    chances, waiting = Counter(), [((), Fraction(1))]
    for _ in range(most):
        answers, chance = waiting.pop()
        given = iter(answers)

        def source(count, low, high, given=given):
            if faces := next(given, None):
                return faces
            raise NeedsFaces([*product(range(low, high + 1), repeat=count)])

        try:
            chances[roll(expression, source).total] += chance
        except NeedsFaces as needs:
            (ways,) = needs.args
            waiting += [((*answers, faces), chance / len(ways)) for faces in ways]
        if not waiting:
            return dict(chances)
        if len(waiting) > most:
            break
    return None


def test_odds_agree_with_every_way_that_the_dice_can_fall(monkeypatch):
    # Short runs make the ways few enough to list. The odds of a reroll do not depend on its limit.
    monkeypatch.setattr(throwing, "MAX_REROLLS", 1)
    for module in (throwing, totals, weights):
        monkeypatch.setattr(module, "MAX_EXPLOSIONS", 2)
    pick, checked = random.Random(14).choice, 0
    while checked < 200:
        with contextlib.suppress(NotationError):
            expression = parse(text := a_roll(pick))
            if chances := brute_force(expression, 400):
                checked += 1
                assert odds(expression).chances == chances, text
                assert chances.keys() <= {*possible_totals(expression)}, text
                assert repr(parse(str(expression))) == repr(expression), text


@pytest.mark.parametrize(
    ("text", "noted"),
    [("6x4d6kh3", True), ("6 X 4d6d1", True), ("2x3d6", False), ("6*4d6kh3", False)],
)
def test_only_a_number_x_kept_dice_gets_the_note_on_separate_rolls(text, noted):
    assert ("6#4d6" in read(text).note) is noted


def test_the_command_line_gives_separate_totals_and_the_note(capsys):
    main(["roll", "2", "2d6kh1", "--faces", "1,4,5,2", "--json"])
    assert json.loads(capsys.readouterr().out)["totals"] == [4, 5]
    main(["roll", "6x4d6kh3", "--faces", "1,2,3,4", "--json"])
    out, err = capsys.readouterr()
    assert [*json.loads(out)] == ["expression", "total", "dice", "working"]
    assert json.loads(out)["total"] == 54
    assert "6#4d6kh3" in err
    main(["odds", "6x4d6kh3"])
    assert "6#4d6kh3" in capsys.readouterr().err
