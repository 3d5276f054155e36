"""These tests hold the odds of Anyone Can Try against known figures and the real moves."""

import random
from collections import Counter
from copy import deepcopy
from fractions import Fraction
from itertools import product

import pytest

from sixfold.dice import faces_from
from sixfold.engine import Track
from sixfold.games.anyone_can_try import GAME
from sixfold.games.anyone_can_try.characters import Hero, Npc, Settings, Weapon
from sixfold.ui.widgets import OddsBar
from tests.rules.games.playing import Playing

TABLES = {
    "A check": "−5: 0; −4: 0; −3: 0; −2: 1/6; −1: 1/3; 0: 1/2; +1: 2/3; +2: 5/6; +3: 1; +4: 1; "
    "+5: 1",
    "A weapon with 2 hit dice": "−3: 1 0 0; −2: 25/36 5/18 1/36; −1: 4/9 4/9 1/9; 0: 1/4 1/2 1/4; "
    "+1: 1/9 4/9 4/9; +2: 1/36 5/18 25/36; +3: 0 0 1",
    "A weapon with 3 hit dice": "−3: 1 0 0 0; −2: 125/216 25/72 5/72 1/216; "
    "−1: 8/27 4/9 2/9 1/27; 0: 1/8 3/8 3/8 1/8; +1: 1/27 2/9 4/9 8/27; "
    "+2: 1/216 5/72 25/72 125/216; +3: 0 0 0 1",
    "An unwounded NPC hits": "1 tiny: 1/6 0 0; 2 small: 1/3 1/6 0; 3 medium: 1/2 1/3 1/6; "
    "4 large: 2/3 1/2 1/3; 5 very large: 2/3 1/2 1/3",
    "The oracle": "No, because/but…: 1/6; No: 1/6; No, and…: 1/6; Yes, and…: 1/6; Yes: 1/6; "
    "Yes, but…: 1/6; Any no: 1/2; Any yes: 1/2",
}
GUNNER = {"skills": ["Guns"], "weapons": [Weapon("Gun", 2, "Guns")]}


def test_the_odds_tables_are_exact_and_the_check_comes_first():
    shown = [
        (table.title, "; ".join(f"{name}: {' '.join(map(str, row))}" for name, row in table.rows))
        for table in GAME.odds(Settings())
    ]
    assert shown == list(TABLES.items())


@pytest.mark.parametrize(
    ("move", "dice", "values", "target"),
    [
        ("check", 1, {"difficulty": "very easy"}, 2),
        ("check", 1, {"difficulty": "very hard"}, 2),
        ("attack", 2, {"use:range": "long"}, 2),
        ("attack", 3, {"hits": 3, "paper armour": "heavy"}, 0),
        ("defend", 1, {}, 2),
        ("defend", 2, {"paper slots": 1, "their hits": 2}, 0),
        ("cast", 1, {}, 2),
        ("cast", 1, {"harmful": True}, 2),
    ],
)
def test_a_preview_gives_the_odds_of_the_real_move(move, dice, values, target):
    hero = Hero(slots=Track(2, 3), spells=["Bolt"], **GUNNER)
    table = Playing(GAME, [hero], [Npc(slots=Track.full(4), armour="light")])
    (bar,) = [w for w in table.preview(move, values, target=target) if isinstance(w, OddsBar)]
    seen = Counter()
    for faces in product(range(1, 7), repeat=dice):
        seen[table.act(move, faces, values, target=target).outcome] += Fraction(1, 6**dice)
        table.opened.save.undo()
    assert {share.label: Fraction(share.exact) for share in bar.slices} == seen


def test_danger_lets_the_hero_strike_first():
    danger = GAME.danger(Settings(), Hero(slots=Track.full(1)), Npc(slots=Track.full(1), foe=True))
    assert (danger.hit, danger.hurt, danger.win) == (
        Fraction(1, 2),
        Fraction(1, 12),
        Fraction(6, 7),
    )


def test_a_fight_in_which_nobody_can_hit_is_not_a_win():
    hero, foe = Hero(slots=Track(2, 3), armour="heavy"), Npc(armour="heavy", foe=True)
    danger = GAME.danger(Settings(), hero, foe)
    assert (danger.hit, danger.hurt, danger.win) == (0, 0, 0)


@pytest.mark.long
@pytest.mark.parametrize(
    ("hero", "foe", "penalty"),
    [
        (Hero(**GUNNER), Npc(slots=Track.full(5), armour="light", wounds_a_hit=2), True),
        (Hero(slots=Track(2, 3), armour="light"), Npc(slots=Track(2, 3), **GUNNER), False),
    ],
)
def test_danger_matches_fights_through_the_real_moves(hero, foe, penalty):
    rng, fights, seen = random.Random(6), 300, Counter()
    faces = faces_from(rng)

    def start():
        return Playing(GAME, [deepcopy(hero)], [deepcopy(foe)], npc_wound_penalty=penalty)

    for _ in range(fights):
        table = start()
        for exchange in range(40):
            if not table.act("attack", faces).foe.down:
                table.act("defend", faces)
            if exchange == 0:
                seen.update(hit=table.foe.wounds > foe.wounds, hurt=table.hero.wounds > hero.wounds)
            if table.hero.down or table.foe.down:
                break
        seen.update(win=table.foe.down)

    table = start()
    danger = GAME.danger(table.campaign.settings, table.hero, table.foe)
    for name in ("hit", "hurt", "win"):
        p = float(getattr(danger, name))
        assert seen[name] / fights == pytest.approx(p, abs=3 * (p * (1 - p) / fights) ** 0.5)
