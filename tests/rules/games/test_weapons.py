"""A weapon's name sets its figures, and what describes it outlasts a roll."""

import pytest

from sixfold.games import GAMES, anyone_can_try, fengrave, simple_d6
from sixfold.ui.actions import NOBODY
from tests.rules.games.playing import flat
from tests.rules.games.test_states import ready

FIGURES = {
    "anyone-can-try": (anyone_can_try.weapons.ARMOURY, "hits"),
    "fengrave": (fengrave.weapons.ARMOURY, "way"),
    "simple-d6": (simple_d6.weapons.ARMOURY, "damage"),
}


def after_a_roll(widgets, **picks):
    """Return the values that the shell still holds of the picks, which are given by label."""
    fields = {w.label: w for w in widgets if hasattr(w, "keep")}
    return {fields[label].key: value for label, value in picks.items() if fields[label].keep}


def shown(widgets, *labels):
    return [next(w.value for w in widgets if getattr(w, "label", "") == each) for each in labels]


@pytest.mark.parametrize(
    ("game", "name", "figure"),
    [
        ("anyone-can-try", "Automatic rifle", 2),
        ("anyone-can-try", "SUBMACHINE GUN", 2),
        ("anyone-can-try", "Heavy machine-gun", 3),
        ("anyone-can-try", "Rifle", 1),
        ("fengrave", "Crossbow", "ranged"),
        ("fengrave", "long bow", "ranged"),
        ("fengrave", "Throwing knives", "ranged"),
        ("fengrave", "Wand of swords", "magic"),
        ("fengrave", "Elbow", "melee"),
        ("simple-d6", "Dagger", "d6−1"),
        ("simple-d6", "rusty DAGGERS (2)", "d6−1"),
        ("simple-d6", "Great-ax +1", "d6+1"),
        ("simple-d6", "Stone axe", "d6"),
        ("simple-d6", "剣", "d6"),
    ],
)
def test_a_name_means_the_same_when_added_and_when_renamed_to(game, name, figure):
    table = ready(game)
    table.sheet(1, {"weapons.add": name})
    table.sheet(1, {"weapons.0.name": name})
    first, *_, last = table.hero.weapons
    assert (first.name, last.name) == (name, name)
    assert getattr(first, FIGURES[game][1]) == getattr(last, FIGURES[game][1]) == figure


def test_renaming_keeps_what_was_set_by_hand_and_what_a_pet_name_does_not_say():
    table = ready("simple-d6")
    table.sheet(1, {"weapons.0.damage": "heavy"})
    table.sheet(1, {"weapons.0.name": "Dagger", "weapons.1.name": "Old Faithful"})
    assert [weapon.strength for weapon in table.hero.weapons] == ["heavy", "light"]


@pytest.mark.parametrize("game", FIGURES)
def test_ready_characters_carry_what_the_names_give(game):
    (armoury, figure), rules = FIGURES[game], GAMES[game]
    everyone = [*(starter.hero for starter in rules.starters()), *rules.ready_foes()]
    for weapon in (weapon for who in everyone for weapon in who.weapons):
        assert getattr(weapon, figure) == getattr(armoury.called(weapon.name), figure)


def test_an_automatic_rifle_rolls_two_dice_for_a_new_hero_or_foe():
    table = ready("anyone-can-try")
    for move in ("new-hero", "new-foe"):
        table.act(move, values={"weapon": "automatic rifle"})
    table.act("attack", [4, 5], actor=table.campaign.heroes[1].id, target=NOBODY)
    assert table.outcome == "2 hits"
    assert table.act("defend", [1, 1]).outcome == "Miss"


@pytest.mark.parametrize("name", ["Crossbow", "Longbow"])
def test_a_foe_with_a_bow_shoots_with_dexterity(name):
    table = ready("fengrave").act("new-foe", values={"weapons": [name]}).act("defend", [4, 4])
    assert (table.entry.beats[0].working, table.outcome) == ("+3 Dexterity", "Miss")


def test_a_dagger_is_light():
    table = ready("simple-d6")
    table.sheet(1, {"weapons.add": "Dagger"})
    assert table.act("attack", [1, 4], {"weapon of 1": "2 Dagger"}).outcome == "3 damage"


@pytest.mark.parametrize(
    ("game", "move", "picks"),
    [
        ("fengrave", "attack", {"Attack": "ranged"}),
        ("fengrave", "attack", {"Maud Harrow: weapon": "1"}),
        ("fengrave", "defend", {"Their attack": "ranged"}),
        (
            "anyone-can-try",
            "defend",
            {"Its wound slots": "5", "Wounds a hit": 2, "Hit dice": 3, "Its wounds": 1},
        ),
        ("simple-d6", "defend", {"Foe's ability": "4", "Damage": "heavy", "Damage dice": 2}),
    ],
)
def test_what_describes_a_weapon_or_a_foe_on_paper_outlasts_the_roll(game, move, picks):
    table = ready(game)
    kept = after_a_roll(table.preview(move), **picks)
    assert shown(table.preview(move, kept), *picks) == [*picks.values()]


@pytest.mark.parametrize(
    ("game", "foe", "label", "pick", "own"),
    [
        ("fengrave", "Bailiff", "Their attack", "ranged", "melee"),
        ("anyone-can-try", "Footpad", "Wounds a hit", 2, 1),
        ("anyone-can-try", "Footpad", "Hit dice", 2, 1),
        ("simple-d6", "Footpad", "Damage dice", 2, 1),
    ],
)
def test_what_is_kept_for_a_foe_on_paper_passes_to_no_other(game, foe, label, pick, own):
    table = ready(game, foe)
    kept = after_a_roll(table.preview("defend", target=NOBODY), **{label: pick})
    form = table.opened.form(None, None, kept)
    table.opened.move("defend").prepare(form)
    assert kept and shown(list(flat(form.widgets)), label) == [own]


def test_hit_dice_are_kept_only_for_a_weapon_that_is_on_no_sheet():
    table, picks = ready("anyone-can-try"), {"Hit dice": 2}
    assert not after_a_roll(table.preview("attack"), **picks)
    assert after_a_roll(table.preview("attack", {"weapon of 1": ""}), **picks)
