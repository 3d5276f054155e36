"""Danger agrees with the fight that the dock would roll."""

from fractions import Fraction

import pytest

from sixfold.engine import Refusal, Track
from sixfold.games import GAMES
from sixfold.games.simple_d6.characters import Hero, Settings, Weapon
from sixfold.ui.widgets import OddsBar
from sixfold.words import percent
from tests.helpers.driver import Driver, a_page, parts
from tests.rules.games.playing import Playing
from tests.rules.games.test_states import ready

SIMPLE = GAMES["simple-d6"]


def foe_called(name, hp=0):
    foe = next(foe for foe in SIMPLE.ready_foes() if foe.name == name)
    foe.hp = Track.full(hp) if hp else foe.hp
    return foe


def test_a_foe_that_must_fall_first_hurts_nobody():
    assert SIMPLE.danger(Settings(), Hero(body=4), foe_called("Grey wolf", 1)).hurt == 0


def test_being_hurt_needs_the_foe_to_survive_the_first_blow():
    hero = Hero(body=2, weapons=[Weapon("Short sword")])
    assert SIMPLE.danger(Settings(), hero, foe_called("Grey wolf")).hurt == Fraction(14, 27)


def test_a_fight_is_declined_when_its_fractions_would_be_too_long():
    odile = SIMPLE.starters()[0].hero
    odile.hp = Track(1, 18)
    with pytest.raises(Refusal, match="too many points"):
        SIMPLE.danger(Settings(), odile, foe_called("Kiln drake", 2000))
    odile.hp = Track.full(18)
    assert 0 < SIMPLE.danger(Settings(), odile, foe_called("Kiln drake")).win < 1


@pytest.mark.parametrize("game", GAMES)
def test_every_ready_pair_is_worked_out_and_hits_as_the_dock_says(game):
    rules = GAMES[game]
    for starter in rules.starters():
        for foe in rules.ready_foes():
            table = Playing(rules, [starter.hero], [foe])
            (bar,) = [w for w in table.preview("attack") if isinstance(w, OddsBar)]
            hit = rules.danger(table.campaign.settings, table.hero, table.foe).hit
            assert bar.summary.startswith(f"{percent(hit)} to ")


def test_pressing_on_hinders_the_first_attack_of_the_danger():
    table = ready("tiny-2d6", "Starved hound").act("attack", [4, 5]).tap("Move again hindered")
    table.hero.le.move_to(2)
    danger = GAMES["tiny-2d6"].danger(table.campaign.settings, table.hero, table.foe)
    hit = Fraction(23, 72)
    assert (danger.hit, danger.win) == (hit, hit + (1 - hit) * Fraction(7, 12))


@pytest.mark.parametrize(
    ("picked", "hits"), [({}, "5/18"), ({"foes on 1": "2"}, "5/12"), ({"foes on 1": "1"}, "7/12")]
)
def test_danger_counts_the_foes_that_the_dock_counts(picked, hits):
    driver = Driver.playing("2d6-everything", seat="gm")
    driver.act("new-foe", {"name": "3 rats"})
    driver.act("new-foe", {"name": "Lurker", "hidden": True})
    reply = driver.ask(pages=["party", a_page("dock", "attack", values=picked)])
    (grid,), (bar,) = parts(reply["panels"][0], "Grid"), parts(reply["panels"][1], "OddsBar")
    assert grid["rows"][0][0].split()[1] == bar["slices"][-1]["exact"] == hits
