"""These tests play bleeding out, staunching, dawn and wounds in 2d6 Everything."""

import pytest

from sixfold.engine import GameForm, Refusal, Track
from sixfold.games.everything_2d6 import GAME
from sixfold.games.everything_2d6.characters import Hero, Wound
from sixfold.ui.widgets import Prose
from tests.rules.games.playing import Playing

BLOW = {"amount": 20}


def party(*others, **sheet):
    return Playing(GAME, [Hero(name="Mara", **sheet), *others])


def bleeding(*others, clock=(1, 2)):
    return party(*others).act("harm", clock, BLOW)


def seen_by_players(table):
    form = GameForm(table.campaign, table.hero, None, secrets=False)
    GAME.hero_sheet(form, table.hero)
    return table.public_entry, table.hero.states(), table.hero.needs(), form.widgets


def test_at_zero_a_hero_bleeds_on_a_secret_clock():
    table = bleeding()
    assert (table.hero.hp.now, table.hero.states()) == (0, ["Bleeding"])
    assert table.hero.secrets() == ["3 rounds left"]
    assert [beat.secret for beat in table.entry.beats if beat.dice] == [True]
    assert {"bleed_out", "gm_notes"} <= set(Hero.SECRET_FIELDS)


def test_the_players_see_the_same_whatever_the_clock_says():
    short, long = bleeding(clock=(1, 2)), bleeding(clock=(6, 6))
    assert seen_by_players(short) == seen_by_players(long)
    for _ in range(2):
        assert seen_by_players(short.act("round")) == seen_by_players(long.act("round"))
    assert short.sheet(1) != long.sheet(1)


def test_the_clock_ticks_from_the_round_after_the_fall():
    table = party().act("round").act("harm", [1, 1], BLOW)
    assert [table.act("round").hero.bleed_out for _ in range(3)] == [2, 1, 0]
    assert (table.hero.states(), table.outcome) == (["Dead"], "Mara is dead")


def test_a_solo_player_is_led_through_the_rounds_to_the_end():
    table, taps = bleeding(), 0
    while "Next round" in (needs := {need.label: need.move for need in table.hero.needs()}):
        table.act(needs["Next round"])
        taps += 1
    assert (taps, table.hero.condition, list(needs)) == (3, "dead", ["New hero"])


def test_ending_the_rounds_ticks_the_clock_and_leaves_the_way_back_in():
    table = bleeding().act("no-rounds")
    assert table.hero.bleed_out == 2
    assert "round" in [need.move for need in table.hero.needs()]


def test_the_last_hp_taken_by_hand_starts_the_clock_and_one_back_stops_it():
    table = party().act("track", [2, 2], {"to": 0})
    assert table.hero.bleed_out == 4
    table.act("track", values={"by": 1})
    assert (table.hero.states(), table.hero.secrets(), table.hero.needs()) == ([], [], [])


def test_a_hero_run_elsewhere_has_no_clock_rolled_or_ticked_here():
    table = party(away=True).act("round").act("harm", values=BLOW).act("round")
    assert (table.hero.condition, table.hero.bleed_out) == ("bleeding", 0)
    table = party(away=True, hp=Track(0, 7), bleed_out=2).act("round").act("round")
    assert table.hero.bleed_out == 2


def test_a_hero_who_arrives_bleeding_has_the_clock_rolled_as_the_round_ends():
    table = party(hp=Track(0, 7)).act("round").act("round", [2, 3])
    assert table.hero.bleed_out == 5
    assert not any(beat.dice for beat in table.public_entry.beats)
    assert table.act("round").hero.bleed_out == 4


def test_the_gm_rules_on_a_blow_to_a_hero_who_is_down():
    table = party(level=1).act("harm", values=BLOW).tap("No", [1, 2])
    assert table.act("harm").buttons == ["Nothing more", "It kills"]
    assert table.tap("Nothing").hero.bleed_out == 3
    table.act("staunch", [6, 6]).act("harm").tap("The bleeding", [4, 4])
    assert table.hero.bleed_out == 8
    assert table.act("harm").tap("It kills").hero.condition == "dead"


def test_staunching_is_an_allys_daunting_action_and_can_be_tried_again():
    table = bleeding(Hero(name="Bo")).act("staunch", [4, 4])
    assert (table.entry.who, table.hero.condition) == ("Bo", "bleeding")
    assert table.campaign.encounter.actions_of(table[2]) == ["action"]
    table.act("round").act("staunch", [4, 5], actor=2)
    assert (table.hero.states(), table.hero.secrets(), table.hero.hp.now) == (["Stable"], [], 0)


def test_a_shtick_helps_with_staunching():
    table = bleeding(Hero(shticks=["Surgeon"])).act("staunch", [3, 4], {"shtick:Surgeon": "on"})
    assert table.hero.condition == "stable"


def test_a_helper_with_no_sheet_is_told_to_wait_a_round_between_tries():
    def warned():
        return any(isinstance(w, Prose) and w.look == "warning" for w in table.preview("staunch"))

    table = bleeding().act("staunch", [4, 4])
    assert warned()
    table.act("round")
    assert not warned()


def test_nobody_staunches_the_unhurt():
    with pytest.raises(Refusal, match="Nobody is bleeding"):
        party().act("staunch")


def test_a_stable_hero_lies_at_zero_until_dawn():
    table = bleeding().act("staunch", [6, 6])
    for _ in range(4):
        table.act("round")
    assert table.act("level", [6, 6, 6, 6]).hero.hp == Track(0, 12)
    assert [need.move for need in table.hero.needs()] == ["dawn"]
    assert (table.act("dawn").hero.hp.now, table.hero.states()) == (12, [])
    assert table.campaign.encounter.round == 0


def test_dawn_asks_what_became_of_a_bleeding_hero_and_never_raises_the_dead():
    assert bleeding().act("dawn").tap("Help came").hero.hp.now == 7
    table = bleeding().act("dawn").tap("Nobody came").act("dawn")
    assert (table.hero.hp.now, table.hero.condition) == (0, "dead")


def test_dawn_restores_all_hp_but_a_broken_leg_takes_six_weeks():
    table = party(hp=Track(1, 9)).act("wound", values={"wound": "Broken leg"}).act("dawn")
    assert (table.hero.hp.now, table.hero.wounds) == (9, [Wound("Broken leg", 41)])
    assert table.act("dawn", values={"days": 40}).hero.states() == ["1 wound"]
    assert table.act("dawn").hero.wounds == []


def test_a_wound_with_no_set_time_stays_and_brings_no_penalty():
    table = party().act("wound", values={"wound": "Scar"}).act("dawn", values={"days": 999})
    assert table.hero.wounds == [Wound("Scar")]
    assert table.act("check", [3, 4]).outcome == "Success"
