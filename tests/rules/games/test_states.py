"""A move asks what state its subject is in, and a fight's state ends with the fight."""

import pytest

from sixfold.engine import Refusal, Track
from sixfold.games import GAMES
from sixfold.ui.widgets import Button, Prose
from tests.rules.games.playing import Playing


def ready(game, *foes, hero=0, **settings):
    rules = GAMES[game]
    known = {foe.name: foe for foe in rules.ready_foes()}
    return Playing(rules, [rules.starters()[hero].hero], [known[n] for n in foes], **settings)


def said(widgets, look="warning"):
    return " ".join(w.text for w in widgets if isinstance(w, Prose) and w.look == look)


def dropped(table):
    return [[die.dropped for die in beat.dice] for beat in table.entry.beats if beat.dice]


def felled(game, *foes, faces=(), **more):
    return ready(game, *foes, **more).act("harm", faces, {"amount": 50})


def test_an_unconscious_hero_gets_no_second_falling_check():
    table = felled("tiny-2d6").act("fall", [2, 3])
    with pytest.raises(Refusal, match="Wake at 1 LE"):
        table.act("fall", [5, 6], {"edge": "neutral"})
    assert not [w for w in table.sheet(1) if isinstance(w, Button) and "Falling" in w.label]
    assert table.act("wake").hero.le.now == 1


def test_a_falling_check_comes_before_waking_or_resting():
    table = felled("tiny-2d6")
    with pytest.raises(Refusal, match="Falling Check"):
        table.act("wake")
    assert "Falling Check" in said(table.preview("night-rest"))


@pytest.mark.parametrize(
    ("move", "faces", "values"),
    [("night-rest", [], {}), ("short-rest", [1, 1], {}), ("harm", [], {"amount": 6})],
)
def test_pressing_on_ends_with_a_rest_or_a_fall(move, faces, values):
    table = ready("tiny-2d6", "Gate guard").act("attack", [4, 5]).tap("Move again hindered")
    assert table.hero.pressing_on
    assert not table.act(move, faces, values).hero.pressing_on


def test_improving_hp_does_not_save_the_dying():
    hero = felled("simple-d6").act("improve-hp", [3]).hero
    assert (hero.hp, hero.condition) == (Track(0, 11), "dying")


def test_the_dead_gain_no_milestone_and_take_no_wound():
    with pytest.raises(Refusal, match="dead"):
        felled("simple-d6", at_zero="dead").act("milestone")
    table = ready("2d6-everything").act("track", [1, 1], {"to": 0})
    table.sheet(1, {"condition": "dead"})
    with pytest.raises(Refusal, match="dead"):
        table.act("wound", values={"wound": "Sprain"})


def test_tending_is_not_for_someone_who_has_only_passed_out():
    table = ready("fengrave").act("track", values={"track": "Stamina", "to": 0})
    with pytest.raises(Refusal, match="Wake"):
        table.act("tend", [6, 6])


def test_tending_is_not_for_the_stable_or_the_dead():
    table = felled("fengrave").act("tend", [6, 6])
    with pytest.raises(Refusal, match="Recover"):
        table.act("tend", [6, 6])
    with pytest.raises(Refusal, match="dead"):
        table.act("die").act("tend", [6, 6])


def test_tending_says_when_the_patient_is_on_paper():
    table = ready("fengrave")
    assert "not in the app" in said(table.preview("tend"), "hint")
    assert table.act("tend", [6, 6]).entry.title == "Tend someone not in the app"


@pytest.mark.parametrize(
    ("game", "move", "faces"),
    [("2d6-everything", "move", [1, 1]), ("anyone-can-try", "cast", []), ("fengrave", "deed", [])],
)
def test_a_move_outside_the_dock_warns_when_its_actor_is_down(game, move, faces):
    table = ready(game)
    assert "is down" not in said(table.preview(move))
    assert "is down" in said(table.act("track", faces, {"to": 0}).preview(move))


def test_joining_a_contest_while_down_is_pointed_out():
    table = ready("fengrave", "Bailiff", "Marsh rat")
    rat = table.campaign.foes[1].id
    table.act("harm", values={"amount": 9}, actor=rat)
    assert "Marsh rat is down" in said(table.preview("contest", {f"joins:{rat}": "on"}))


def test_a_contest_names_each_stat_once():
    beats = ready("fengrave", "Bailiff").act("contest", [1, 1, 1, 1]).entry.beats
    assert [(beat.label, beat.working) for beat in beats[:2]] == [
        ("Maud Harrow", "+5 Strength"),
        ("Bailiff", "+4 Strength"),
    ]


def test_too_low_a_count_of_foes_is_pointed_out():
    rules = GAMES["2d6-everything"]
    five = [rules.ready_foes()[0] for _ in range(5)]
    table = Playing(rules, [rules.starters()[0].hero], five)
    shown = table.preview("attack", {"foes on 1": "1"})
    assert said(shown) == "That counts 1 foe, with 5 standing in sight."
    assert not said(table.preview("attack"))


def test_no_monster_stays_winded_past_the_scene():
    table = ready("2d6-everything", "Bog ogre")
    table.act("track", values={"by": -4}, actor=table.foe.id).sheet(table.foe.id, {"wager": 4})
    assert "Winded" in table.foe.states()
    assert (table.act("scene").foe.hp.now, table.foe.wager) == (21, 0)


def test_only_a_hero_who_bleeds_here_keeps_rounds_going():
    table = ready("2d6-everything")
    assert not table.hero.keeps_rounds_going
    hero = table.act("track", [3, 3], {"to": 0}).hero
    assert hero.keeps_rounds_going
    hero.away = True
    assert not hero.keeps_rounds_going


@pytest.mark.parametrize("game", GAMES)
def test_the_vitals_are_the_tracks_that_drop_a_hero(game):
    def drops(place):
        hero = GAMES[game].starters()[0].hero
        hero.gauges()[place].track.move_to(0)
        return hero.down

    hero = GAMES[game].starters()[0].hero
    assert hero.vitals() == [gauge for n, gauge in enumerate(hero.gauges()) if drops(n)]


def test_every_reroll_drops_the_dice_that_do_not_stand():
    vey = ready("tiny-2d6", hero=2).act("check", [1, 2]).tap("Reroll", [5, 6])
    assert dropped(vey) == [[True, True], [False, False]]
    assert dropped(ready("2d6-everything").act("level", [3, 3, 1, 2])) == [[False] * 2, [True] * 2]
    assert dropped(ready("simple-d6", hp_award="higher").act("improve-hp", [1])) == [[True]]
    new = ready("2d6-everything").act("new-hero", [1, 2]).tap("No magic: gain", [5, 5, 1, 1, 1, 1])
    assert dropped(new)[:2] == [[True, True], [False, False]]


@pytest.mark.parametrize(
    ("game", "key", "left"),
    [
        ("tiny-2d6", "most LE", 4),
        ("2d6-everything", "most HP", 4),
        ("simple-d6", "most HP", 4),
        ("fengrave", "hp", 4),
        ("anyone-can-try", "slots", 6),  # Its wounds stay, and the track counts empty slots.
    ],
)
def test_a_new_maximum_loses_no_points_and_heals_none(game, key, left):
    table = ready(game)
    table.sheet(1, {key: 16})
    table.act("track", values={"to": 4}).sheet(1, {key: 18})
    assert table.hero.gauges()[0].track == Track(left, 18)


def test_a_new_level_on_the_sheet_keeps_the_ticked_boxes():
    table = ready("2d6-everything")
    table.sheet(1, {"level": 9})
    table.act("track", values={"track": "Freebies", "to": 4}).sheet(1, {"level": 12})
    assert table.hero.freebies == Track(7, 12)
