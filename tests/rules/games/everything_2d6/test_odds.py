"""These tests hold the odds of 2d6 Everything against known tables and the real moves."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sixfold.dice import faces_from
from sixfold.engine import Track
from sixfold.games.everything_2d6 import GAME
from sixfold.games.everything_2d6.characters import Hero, Monster, Settings
from sixfold.games.everything_2d6.rules import OUTNUMBERED
from sixfold.ui.widgets import OddsBar
from tests.rules.games.playing import Playing

PLAIN = "1/36 1/18 1/12 1/9 5/36 1/6 5/36 1/9 1/12 1/18 1/36"
OVER = "35/36 11/12 5/6 13/18 7/12 5/12 5/18 1/6 1/12 1/36 0"
REROLLED = "1/1296 1/162 1/48 4/81 125/1296 1/6 235/1296 14/81 7/48 17/162 71/1296"
EVERY_SETTING = {
    "near_misses_hurt": False,
    "shticks_in_combat": True,
    "encumbrance_in_combat": True,
}


def column(title, name, **settings):
    (table,) = [t for t in GAME.odds(Settings(**settings)) if t.title.startswith(title)]
    return " ".join(str(row[table.columns.index(name) - 1]) for _, row in table.rows)


@pytest.mark.parametrize(
    ("title", "name", "expected"),
    [
        ("Any 2d6", "Chance", PLAIN),
        ("A check", "Plain", "1 7/12 5/18 1/12"),
        ("A check", "Shtick", "1 1 7/12 5/18"),
        ("A check", "Encumbered", "7/12 5/18 1/12 1/12"),
        ("A check", "Both", "1 7/12 5/18 1/12"),
        ("Combat", "Hit", "7/12 5/12 5/18 1/6 1/12 1/36 0"),
        ("Combat", "Hurt", "5/12 7/12 13/18 5/6 11/12 35/36 1"),
        ("Combat", "Near miss", "0 1/6 11/36 5/12 1/2 5/9 7/12"),
        ("One foe", "Hit", "5/6 7/12 5/18"),
        ("A spell", "Backfires", "0 5/12 5/12 5/12"),
        ("Levelling", "Gains one", f"1 1 {OVER}"),
        ("HP reroll", "Improves", OVER),
        ("Starting HP", "Caster", PLAIN),
        ("Starting HP", "No magic", REROLLED),
    ],
)
def test_the_odds_tables_are_exact(title, name, expected):
    assert column(title, name) == expected


def test_the_combat_table_follows_the_near_miss_setting():
    assert column("Combat", "Hurt", near_misses_hurt=False).split() == ["5/12"] * 7


def test_the_mean_damage_is_exact():
    dealt, taken = (" ".join(row[n].split()[1] for row in OUTNUMBERED.rows) for n in (2, 3))
    assert dealt == "91/18 35/9 25/9 16/9 17/18 1/3 0"
    assert taken == "35/18 28/9 38/9 47/9 109/18 20/3 7"


def duel(hp=12, foe_hp=20, **settings):
    hero = Hero(hp=Track.full(hp), level=5, caster=True, shticks=["Sly"], load=0, items=["Anvil"])
    return Playing(GAME, [hero], [Monster(hp=Track.full(foe_hp))], **settings)


@pytest.mark.parametrize(
    ("move", "values", "settings"),
    [
        ("check", {}, {}),
        ("check", {"difficulty": "Yikes", "shtick:Sly": "on", "steps": -1}, {}),
        ("cast", {"spell": "Daunting"}, {}),
        ("cast", {"foes on 1": "2"}, {}),
        ("attack", {"foes on 1": "7"}, {}),
        ("attack", {"foes on 1": "2"}, EVERY_SETTING),
        ("defend", {"shtick:Sly": "on", "adjust": -2}, EVERY_SETTING),
        ("level", {}, {}),
    ],
)
def test_a_previews_odds_are_what_the_move_does_over_every_throw(move, values, settings):
    (bar,) = [w for w in duel(**settings).preview(move, values) if isinstance(w, OddsBar)]
    tones = Counter()
    for faces in product(range(1, 7), repeat=2):
        table = duel(**settings).act(move, lambda *_, faces=faces: faces, values)
        tones[table.entry.beats[0].tone] += Fraction(1, 36)
    assert {each.tone: Fraction(each.exact) for each in bar.slices} == tones


@pytest.mark.long
@pytest.mark.parametrize(("hp", "foe_hp", "settings"), [(8, 14, {}), (10, 18, EVERY_SETTING)])
def test_danger_matches_fights_through_the_real_moves(hp, foe_hp, settings):
    dice, fights, seen = random.Random(26), 400, Counter()
    faces = faces_from(dice)

    for _ in range(fights):
        table = duel(hp, foe_hp, **settings)
        table.sheet(1, {"level": 0})
        table.act("attack", faces)
        seen.update(hit=table.foe.hp.now < foe_hp, hurt=table.hero.hp.now < hp)
        while not (table.hero.down or table.foe.down):
            table.act("attack", faces)
        seen.update(win=table.foe.down)
    start = duel(hp, foe_hp, **settings)
    danger = GAME.danger(start.campaign.settings, start.hero, start.foe)
    for name in ("hit", "hurt", "win"):
        assert seen[name] / fights == pytest.approx(float(getattr(danger, name)), abs=0.06)


def test_a_fight_that_one_roll_must_settle_is_won_on_a_hit():
    danger = GAME.danger(Settings(), Hero(hp=Track.full(2)), Monster(hp=Track.full(7)))
    assert danger.win == danger.hit == Fraction(7, 12)
