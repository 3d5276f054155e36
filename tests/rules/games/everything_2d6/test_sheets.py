"""These tests check creation, sheets, settings and ready characters in 2d6 Everything."""

from dataclasses import astuple

import pytest

from sixfold.campaign.codec import from_json, to_json
from sixfold.engine import Form, Track
from sixfold.games.everything_2d6 import GAME
from sixfold.games.everything_2d6.characters import Hero, Monster, Settings, Wound
from tests.rules.games.playing import Playing


def created(path="Use magic", faces=(2, 3, 1, 3), values=None):
    return Playing(GAME).act("new-hero", [4, 4], values).tap(path, faces)


def test_magic_is_chosen_after_the_hp_roll():
    assert Playing(GAME).act("new-hero", [4, 4]).question.title.startswith("You have 8 HP.")


def test_a_caster_starts_at_level_zero_with_rolled_hp_shticks_and_load():
    hero = created().hero
    assert (hero.caster, hero.level, hero.freebies.most, hero.hp) == (True, 0, 0, Track(8, 8))
    assert (hero.shticks_rolled, hero.load, hero.carried, hero.encumbered) == (5, 4, 4, False)


@pytest.mark.parametrize(("reroll", "hp"), [([3, 3], 8), ([5, 5], 10)])
def test_going_without_magic_is_a_whole_level_up(reroll, hp):
    hero = created("No magic: gain", [*reroll, 2, 3, 1, 3]).hero
    assert (hero.caster, hero.level, hero.freebies) == (False, 1, Track(1, 1))
    assert hero.hp == Track.full(hp)


def test_the_free_level_can_be_declined():
    hero = created("No magic, and").hero
    assert (hero.caster, hero.level) == (False, 0)


def test_naming_a_starting_item_adds_no_weight_but_any_new_one_encumbers():
    table = created(values={"items": ["Rope"]})
    table.sheet(1, {"unnamed.add": "Lantern"})
    assert (table.hero.items, table.hero.carried) == (["Rope", "Lantern"], 4)
    table.sheet(1, {"items.add": "Idol"})
    assert table.hero.states() == ["Encumbered"]
    table.sheet(1, press="items.0.remove")
    assert table.hero.states() == []


def test_naming_more_than_the_dice_give_loses_nothing_and_is_pointed_out():
    table = created(faces=[1, 1, 1, 1], values={"items": [*"abc"], "shticks": [*"xyz"]})
    assert (table.hero.items, table.hero.shticks) == ([*"abc"], [*"xyz"])
    shticks, items = (beat.detail for beat in table.entry.beats[-2:])
    assert "1 more than you rolled" in shticks and items.startswith("Encumbered")


@pytest.mark.parametrize(("awesome", "hp"), [(1, 7), (10, 70)])
def test_a_monsters_hp_are_one_roll_times_awesome(awesome, hp):
    assert Playing(GAME).act("new-foe", [3, 4], {"awesome": awesome}).foe.hp == Track.full(hp)


def test_each_of_several_monsters_rolls_its_own_hp_unless_they_are_given():
    table = Playing(GAME).act("new-foe", [1, 2, 6, 6], {"name": "2 goblins"})
    table.act("new-foe", values={"hp": 30})
    assert [foe.hp.most for foe in table.campaign.foes] == [3, 12, 30]


def test_editing_the_level_keeps_the_ticks():
    table = Playing(GAME, [Hero(level=3, freebies=Track(1, 3))])
    table.sheet(1, {"level": 5})
    assert table.hero.freebies == Track(3, 5)


def test_every_value_of_a_hero_can_be_edited():
    table = Playing(GAME, [Hero(hp=Track(0, 7), shticks=["a"], wounds=[Wound("Cut")])])
    table.sheet(1, {"most HP": 14, "load": 3, "caster": True, "shticks.0.name": "b"})
    table.sheet(1, {"shticks rolled": 2, "unnamed items": 1, "wounds.0.days": 5, "bleed-out": 9})
    assert table.hero == Hero(
        id=1, hp=Track(0, 14), load=3, caster=True, shticks=["b"], shticks_rolled=2,
        unnamed_items=1, wounds=[Wound("Cut", 5)], condition="bleeding", bleed_out=9,
    )  # fmt: skip
    table.sheet(1, {"condition": "stable"})
    assert (table.hero.states()[0], table.hero.bleed_out) == ("Stable", 0)


def test_a_wager_written_on_the_sheet_comes_back():
    table = Playing(GAME, foes=[Monster(hp=Track(5, 20))]).act("round")
    table.sheet(1, {"wager": 4, "awesome": 3})
    assert (table.act("round").foe.hp.now, table.foe.awesome) == (9, 3)


def test_tidying_brings_a_strange_character_into_range():
    hero = Hero(level=99, load=-1, unnamed_items=-4, condition="dead", bleed_out=50)
    monster = Monster(hp=Track(0, 0), awesome=-3, wager=500)
    Playing(GAME, [hero], [monster])
    assert hero == Hero(id=1, level=12, freebies=Track.full(12), load=0)
    assert monster == Monster(id=2, foe=True, hp=Track(0, 1))


def test_each_setting_can_be_changed():
    settings = Settings()
    GAME.settings_page(Form({"near misses": False, "shticks": True, "encumbrance": True}), settings)
    assert astuple(settings) == (False, True, True)


def test_the_starters_could_have_been_rolled():
    heroes = [starter.hero for starter in GAME.starters()]
    assert len(heroes) == 4
    for hero in heroes:
        assert hero.level == hero.freebies.now == (0 if hero.caster else 1)
        assert (hero.carried, len(hero.shticks)) == (hero.load, hero.shticks_rolled)
        assert {hero.hp.most, hero.load, hero.shticks_rolled} <= set(range(2, 13))
        assert from_json(to_json(hero), Hero, "hero") == hero


def test_the_ready_monsters_could_have_been_rolled():
    monsters = GAME.ready_foes()
    assert len(monsters) == 8
    assert all(m.about and m.hp.most / m.awesome in range(2, 13) for m in monsters)
