"""These tests check creation, sheets and settings in Anyone Can Try To Do Anything."""

import pytest

from sixfold.campaign.codec import from_json, to_json
from sixfold.engine import Form, Track
from sixfold.games.anyone_can_try import GAME
from sixfold.games.anyone_can_try.characters import Hero, Npc, Settings, Weapon
from sixfold.ui.widgets import Prose
from tests.rules.games.playing import Playing

SCHEMES = ["spell-slots", "magic-skill", "free-spells"]


def warned(widgets):
    return any(isinstance(widget, Prose) and widget.look == "warning" for widget in widgets)


def test_the_defaults_make_a_three_slot_hero_and_a_two_slot_unskilled_human():
    table = Playing(GAME).act("new-hero").act("new-foe")
    assert (table.hero.slots, table.hero.armour, table.hero.weapons) == (Track(3, 3), "none", [])
    assert (table.foe.slots, table.foe.skills, table.foe.size[1]) == (Track(2, 2), [], -1)


def test_creation_takes_skills_a_weapon_and_a_background():
    values = {"skills": ["Guns", "Lying", "Maps"], "background": "Deserted.", "armour": "light"}
    values |= {"weapon": "Rifle", "hits": 2, "weapon skill": "Guns"}
    hero = Playing(GAME).act("new-hero", values=values).hero
    assert (hero.skills, hero.background, hero.armour) == (values["skills"], "Deserted.", "light")
    assert hero.weapons == [Weapon("Rifle", 2, "Guns")]


def test_foes_added_together_are_wounded_apart():
    table = Playing(GAME, [Hero()]).act("new-foe", values={"name": "2 ogres", "slots": 4})
    table.act("attack", [6])
    assert [foe.slots.now for foe in table.campaign.foes] == [3, 4]


@pytest.mark.parametrize(
    ("magic", "skills", "spells", "too_many"),
    [
        ("spell-slots", "A B", "X", False),
        ("spell-slots", "A B", "X Y", True),
        ("spell-slots", "A B C D", "", True),
        ("magic-skill", "A B", "X Y Z", False),
        ("magic-skill", "A B magic", "X Y Z", False),
        ("magic-skill", "A B C", "X", True),
        ("magic-skill", "A", "W X Y Z", True),
        ("free-spells", "A B C", "X Y Z", False),
        ("free-spells", "A B C", "W X Y Z", True),
    ],
)
def test_too_many_skills_or_spells_warns_and_never_blocks(magic, skills, spells, too_many):
    table, values = Playing(GAME, magic=magic), {"skills": skills.split(), "spells": spells.split()}
    assert warned(table.preview("new-hero", values)) == too_many
    assert table.act("new-hero", values=values).hero.spells == spells.split()
    assert warned(table.sheet(1)) == too_many


def test_the_settings_start_as_the_rulings_and_can_be_changed():
    settings = Settings()
    GAME.settings_page(Form(), settings)
    assert settings == Settings("spell-slots", True)
    GAME.settings_page(Form({"magic": "free-spells", "npc wound penalty": False}), settings)
    assert settings == Settings("free-spells", False)


def test_a_sheet_is_the_way_to_advance():
    table = Playing(GAME, [Hero(skills=["Guns"], weapons=[Weapon("Rifle", 1, "Guns")])])
    table.sheet(1, {"skills.add": "Maps", "spells.add": "Light", "armour": "heavy"})
    table.sheet(1, {"skills.0.name": "Sniping", "weapons.0.hits": 3})
    hero = table.hero
    assert (hero.skills, hero.spells, hero.armour) == (["Sniping", "Maps"], ["Light"], "heavy")
    assert hero.weapons == [Weapon("Rifle", 3, "Sniping")]


def test_changing_the_slots_keeps_the_wounds():
    table = Playing(GAME, [Hero(slots=Track(2, 3))])
    table.sheet(1, {"slots": 5})
    assert table.hero.slots == Track(4, 5)


def test_the_size_modifier_follows_the_slots_until_it_is_set_apart():
    table = Playing(GAME, [Hero()], [Npc()])
    table.sheet(2, {"slots": 5})
    assert table.act("check", [3], actor=2).entry.beats[0].total == 4
    table.sheet(2, {"modifier": 2})
    table.sheet(2, {"slots": 2})
    assert table.act("check", [3], actor=2).entry.beats[0].total == 5
    table.sheet(2, {"modifier": -1})
    table.sheet(2, {"slots": 1})
    assert table.foe.states() == ["Size −2"]


@pytest.mark.parametrize(
    ("values", "unusual"),
    [
        ({"slots": 6}, True),
        ({"wounds a hit": 2}, True),
        ({"slots": 5, "wounds a hit": 3}, False),
        ({"slots": 5, "wounds a hit": 4}, True),
        ({"weapons.0.hits": 3}, False),
        ({"weapons.0.hits": 4}, True),
    ],
)
def test_an_npc_beyond_the_games_figures_gets_a_warning(values, unusual):
    assert warned(Playing(GAME, [], [Npc(weapons=[Weapon()])]).sheet(1, values)) == unusual


def test_characters_from_outside_are_brought_into_range():
    hero = Hero(slots=Track(0, 0), weapons=[Weapon(hits=-4)], wounds_a_hit=0)
    npc = Npc(slots=Track.full(900), weapons=[Weapon(hits=900)], wounds_a_hit=900, modifier=900)
    table = Playing(GAME, [hero], [npc])
    assert (table.hero.slots.most, table.hero.weapons[0].hits, table.hero.wounds_a_hit) == (1, 1, 1)
    foe = table.foe
    assert (foe.slots.most, foe.weapons[0].hits, foe.wounds_a_hit, foe.modifier) == (20, 6, 9, 9)


@pytest.mark.parametrize("magic", SCHEMES)
def test_starters_and_ready_foes_keep_to_the_rules(magic):
    heroes, foes = [starter.hero for starter in GAME.starters()], GAME.ready_foes()
    table = Playing(GAME, heroes, foes, magic=magic)
    assert (len(heroes), {foe.slots.most for foe in foes}) == (4, {1, 2, 3, 4, 5})
    for who in [*heroes, *foes]:
        assert who.about
        assert not warned(table.sheet(who.id))
        assert from_json(to_json(table[who.id]), type(who), "character") == who
