"""These tests play the moves of Tiny 2D6."""

import pytest

from sixfold.engine import Refusal, Track
from sixfold.games.tiny_2d6 import GAME
from sixfold.games.tiny_2d6.characters import Ability, Enemy, Hero, Trait
from sixfold.games.tiny_2d6.outcomes import SUBJECTS
from sixfold.ui.widgets import Chips, Prose
from tests.rules.games.playing import Playing

HELPED, HINDERED = {"trait:Climber": "help"}, {"trait:Rash": "hinder"}
TOTAL_FAILURE, FAILURE, MESSY = "Total failure", "Failure", "Success, but messy"
SETBACK, TOTAL_SUCCESS = "Success, with a small setback", "Total success"


def table(le=6, power=None, foe=3, foe_traits=()):
    traits = [Trait("Climber", "help"), Trait("Rash", "hinder"), Trait("Elder")]
    hero = Hero(name="Ada", le=Track(le, 6), traits=traits, ability=power and Ability.of(power))
    foes = [Enemy(name="Orc", le=Track.full(foe), traits=list(foe_traits))] if foe else []
    return Playing(GAME, [hero], foes)


def needs(playing):
    return [follow_up.label for follow_up in playing.hero.needs()]


@pytest.mark.parametrize(
    ("values", "faces", "total", "dropped", "outcome"),
    [
        ({}, [1, 1], 2, [], TOTAL_FAILURE),
        ({}, [2, 3], 5, [], FAILURE),
        ({}, [3, 4], 7, [], MESSY),
        ({}, [4, 5], 9, [], SETBACK),
        ({}, [6, 6], 12, [], TOTAL_SUCCESS),
        (HELPED, [2, 4, 6], 10, [2], SETBACK),
        (HINDERED, [1, 3, 5], 4, [5], FAILURE),
        (HELPED, [2, 3, 4], 7, [2], MESSY),
        (HELPED, [3, 3, 3], 6, [3], FAILURE),
        (HINDERED, [6, 6, 6], 12, [6], TOTAL_SUCCESS),
        (HELPED | HINDERED, [3, 4], 7, [], MESSY),
        (HELPED | HINDERED | {"trait:Elder": "help"}, [3, 4], 7, [], MESSY),
        (HELPED | {"trait:Elder": "help"}, [1, 2, 2], 4, [1], FAILURE),
        ({"trait:Rash": "help"}, [1, 5, 6], 11, [1], TOTAL_SUCCESS),
        ({"trait:Climber": "hinder"}, [1, 2, 6], 3, [6], TOTAL_FAILURE),
        ({"trait:Situation": "hinder"}, [1, 2, 6], 3, [6], TOTAL_FAILURE),
        (HELPED | {"edge": "neutral"}, [1, 2], 3, [], TOTAL_FAILURE),
    ],
)
def test_a_check_keeps_two_dice_by_its_edge(values, faces, total, dropped, outcome):
    playing = table().act("check", faces, values)
    (beat,) = playing.entry.beats
    assert (beat.total, beat.outcome) == (total, outcome)
    assert [die.face for die in beat.dice if die.dropped] == dropped
    assert playing.hero.le.now == 6


def test_a_chip_starts_with_its_natural_side():
    (chips,) = [each for each in table().preview("check") if isinstance(each, Chips)]
    assert [[state.value for state in chip.states] for chip in chips.chips[:2]] == [
        ["help", "hinder"],
        ["hinder", "help"],
    ]


@pytest.mark.parametrize("faces", [[4, 5], [2, 3]])
def test_an_action_costs_life_only_when_the_player_says_so(faces):
    assert table().act("check", faces).tap("Lose 1 LE").changes == ["Ada 6 → 5 LE"]


def test_a_total_success_offers_no_cost():
    assert table().act("check", [6, 6]).buttons == []


@pytest.mark.parametrize(
    ("faces", "choice", "hero", "foe", "foe_moves"),
    [
        ([1, 2], None, 5, 3, True),
        ([2, 3], None, 5, 3, True),
        ([3, 4], None, 6, 2, True),
        ([5, 3], None, 6, 2, True),
        ([4, 5], "Take a small", 6, 2, False),
        ([4, 5], "Move again hindered", 6, 2, False),
        ([5, 6], "Move again at once", 6, 2, False),
        ([5, 6], "Deal 1 more", 6, 1, True),
    ],
)
def test_the_combat_table(faces, choice, hero, foe, foe_moves):
    playing = table().act("attack", faces)
    if choice:
        assert playing.foe.le.now == 3
        playing.tap(choice)
    assert (playing.hero.le.now, playing.foe.le.now) == (hero, foe)
    assert ("Defend" in playing.buttons) == foe_moves


def test_a_total_failure_in_combat_brings_a_strong_move_and_more():
    assert "strong move, and something else" in table().act("attack", [1, 2]).entry.beats[0].detail


def test_moving_again_hindered_lasts_one_roll():
    playing = table().act("attack", [4, 5]).tap("Move again hindered")
    assert playing.act("check", [6, 6, 1]).entry.beats[0].total == 7
    assert playing.act("check", [6, 6]).entry.beats[0].total == 12


def test_an_attack_on_the_action_table_deals_one_on_any_success():
    playing = table().act("attack", [4, 5], {"combat table": False})
    assert (playing.outcome, playing.foe.le.now, playing.hero.le.now) == (SETBACK, 2, 6)
    assert playing.tap("Lose 1 LE").changes == ["Orc 3 → 2 LE", "Ada 6 → 5 LE"]
    assert playing.act("attack", [1, 3], {"combat table": False}).changes == []


def test_defending_deals_nothing_and_a_failure_costs_one_or_what_was_at_stake():
    playing = table()
    assert playing.act("defend", [6, 6]).changes == []
    assert playing.act("defend", [1, 3, 5], HINDERED).changes == ["Ada 6 → 5 LE"]
    assert playing.act("defend", [1, 3], {"at stake": 3}).changes == ["Ada 5 → 2 LE"]


def test_when_a_foe_acts_the_hero_rolls():
    playing = table().act("defend", [1, 3], actor=2, target=1)
    assert (playing.entry.who, playing.changes) == ("Ada", ["Ada 6 → 5 LE"])


def test_an_attack_needs_no_foe_in_the_app():
    assert table(foe=0).act("attack", [3, 4]).changes == ["1 damage to the foe"]


def test_an_enemys_trait_can_hinder():
    playing = table(foe_traits=[Trait("Hard to hit", "hinder")])
    playing.act("attack", [1, 3, 6], {"trait:Orc: Hard to hit": "hinder"})
    assert playing.outcome == FAILURE


def test_a_group_counted_on_a_die_shares_one_pool():
    playing = table(foe=0).act("new-foe", [5], {"name": "Bandits", "group": True, "heads": True})
    assert (len(playing.campaign.foes), playing.foe.le) == (1, Track(5, 5))
    playing.act("attack", [1, 3, 4], HELPED)
    assert (playing.outcome, playing.foe.le.now, playing.buttons) == (MESSY, 4, ["Defend"])
    assert playing.act("defend", [3, 4]).entry.beats[0].total == 7


def test_more_than_eight_life_on_an_enemy_warns_and_is_allowed():
    playing = table(foe=0)
    shown = playing.preview("new-foe", {"le": 9})
    assert any(isinstance(each, Prose) and each.look == "warning" for each in shown)
    assert playing.act("new-foe", [], {"le": 9}).foe.le.now == 9


def test_an_enemy_is_defeated_at_zero_or_when_declared_beaten():
    assert table(foe=1).act("attack", [3, 4]).foe.states() == ["Defeated"]
    assert table().act("beaten", actor=2).foe.states() == ["Defeated"]


def test_harm_stops_at_zero_and_calls_for_a_falling_check():
    playing = table(le=2).act("harm", [], {"amount": 5})
    assert (playing.hero.le.now, needs(playing)) == (0, ["Falling Check"])


def test_ten_on_a_falling_check_gets_up_with_two():
    assert table(le=0).act("fall", [4, 6]).hero.le.now == 2


def test_nine_on_a_falling_check_is_unconscious_until_woken_or_healed():
    playing = table(le=0).act("fall", [4, 5])
    assert (playing.hero.states(), needs(playing)) == (["Unconscious"], ["Wake at 1 LE"])
    assert (playing.act("wake").hero.le.now, playing.hero.states()) == (1, [])
    assert table(le=0).act("fall", [4, 5]).act("night-rest").hero.states() == []


def test_a_falling_check_takes_reroll_but_not_tier_shift():
    assert table(0, "reroll").act("fall", [4, 5]).tap("Reroll", [5, 5]).hero.le.now == 2
    assert table(0, "tier-shift").act("fall", [4, 5]).buttons == []


def test_a_standing_hero_makes_no_falling_check():
    with pytest.raises(Refusal, match="still standing"):
        table().act("fall", [6, 6])


def test_reroll_repeats_the_whole_pool_and_the_second_result_stands():
    playing = table(power="reroll").act("check", [2, 3, 3], HELPED).tap("Reroll", [1, 1, 2])
    assert (playing.outcome, playing.hero.ability.used) == (TOTAL_FAILURE, True)


def test_reroll_takes_back_what_the_failure_cost():
    playing = table(power="reroll").act("attack", [1, 3]).tap("Reroll", [3, 4])
    assert (playing.hero.le.now, playing.foe.le.now) == (6, 2)


def test_reroll_is_for_failures_once_a_scene():
    playing = table(power="reroll")
    assert "Reroll" not in playing.act("check", [3, 4]).buttons
    playing.act("check", [3, 3]).tap("Reroll", [1, 1])
    assert "Reroll" not in playing.act("check", [3, 3]).buttons
    assert "Reroll" in playing.act("scene").act("check", [3, 3]).buttons


def test_an_ability_can_be_set_to_come_back_each_session():
    playing = table(power="reroll")
    playing.sheet(1, {"refresh": "session"})
    playing.act("check", [3, 3]).tap("Reroll", [1, 1])
    assert playing.act("scene").hero.ability.used
    assert not playing.act("session").hero.ability.used


@pytest.mark.parametrize(("faces", "outcome"), [([1, 2], FAILURE), ([4, 5], TOTAL_SUCCESS)])
def test_tier_shift_raises_one_tier_once_a_scene(faces, outcome):
    playing = table(power="tier-shift").act("check", faces).tap("Shift")
    assert playing.outcome == outcome
    assert "Shift up a tier" not in playing.act("check", faces).buttons
    assert "Shift up a tier" in playing.act("session").act("check", faces).buttons


def test_tier_shift_is_not_offered_at_the_top_or_on_the_oracle():
    assert table(power="tier-shift").act("check", [5, 6]).buttons == []
    assert table(power="tier-shift").act("ask", [2]).buttons == []


def test_a_shifted_attack_asks_the_new_tiers_question_afresh():
    playing = table(power="tier-shift").act("attack", [4, 5]).tap("Move again hindered")
    assert playing.tap("Shift").question.title.startswith("A clean hit")
    assert (playing.foe.le.now, playing.hero.pressing_on) == (3, False)


@pytest.mark.parametrize("power", ["reroll", "tier-shift", "second-wind"])
def test_what_would_keep_a_hero_standing_is_asked_before_they_drop(power):
    playing = table(1, power).act("attack", [2, 3])
    assert playing.question and playing.hero.le.now == 1
    assert (playing.tap("No").hero.le.now, playing.hero.ability.used) == (0, False)


def test_second_wind_leaves_exactly_one_once_a_session():
    playing = table(3, "second-wind").act("harm", [], {"amount": 9}).tap("Use Second Wind")
    assert playing.hero.le.now == 1
    assert playing.act("scene").act("harm").hero.le.now == 0
    assert not playing.act("session").hero.ability.used


def test_a_hero_with_six_traits_and_a_renamed_ability_is_valid():
    values = {
        "name": "Roxanne",
        "feats": ["Mechanical Intuition", "Improvised Tools"],
        "flaws": ["Cryo Disorientation", "Claustrophobic"],
        "key features": ["Spaceship Engineer", "Resourceful"],
        "ability": "second-wind",
        "ability name": "Survival instincts",
    }
    playing = Playing(GAME)
    assert not [
        w for w in playing.preview("new-hero", values) if getattr(w, "look", "") == "warning"
    ]
    hero = playing.act("new-hero", [], values).hero
    assert (hero.le, len(hero.traits)) == (Track(6, 6), 6)
    assert playing.act("harm", [], {"amount": 6}).tap("Use Survival instincts").hero.le.now == 1


def test_too_few_traits_warn_and_never_block():
    playing = Playing(GAME)
    shown = playing.preview("new-hero", {"feats": ["Quick"]})
    assert any(getattr(each, "look", "") == "warning" for each in shown)
    assert playing.act("new-hero", [], {"feats": ["Quick"]}).hero.ability is None


@pytest.mark.parametrize(
    ("face", "answer"),
    [
        (1, "No, and also…"),
        (2, "No, but…"),
        (3, "Yes, but…"),
        (4, "Yes, certainly"),
        (5, "Yes, and also…"),
    ],
)
def test_the_oracle_follows_its_table(face, answer):
    assert table().act("ask", [face]).outcome == answer


@pytest.mark.parametrize(
    ("move", "faces", "twist"),
    [
        ("ask", [6, 4, 4], "A physical event hinders the hero"),
        ("twist", [1, 4], "An NPC hinders the hero"),
        ("twist", [4, 1], "A physical event appears"),
        ("twist", [1, 1], "An NPC appears"),
    ],
)
def test_a_twist_is_two_dice_in_order(move, faces, twist):
    assert table().act(move, faces).outcome == twist


def test_a_twist_that_ends_the_scene_offers_to():
    assert table().act("twist", [2, 6]).buttons == ["End the scene"]


def test_only_the_first_scene_opens_with_a_twist():
    playing = before_the_opening()
    assert playing.act("scene", [1, 4]).outcome == "An NPC hinders the hero"
    assert playing.act("scene").entry.beats == []


def before_the_opening():
    playing = table()
    with playing.opened.changing(playing.opened.form(None, None, {})):
        playing.campaign.scene = 0
    return playing


@pytest.mark.parametrize("subject", range(1, 7))
@pytest.mark.parametrize("event", range(1, 7))
def test_an_opening_twist_is_the_authors_and_what_would_undo_the_opening_is_past(subject, event):
    opening = before_the_opening().act("scene", [subject, event])
    later = table().act("twist", [subject, event])
    if event in (2, 5, 6):  # These alter the location, change the goal and end the scene.
        assert opening.outcome.startswith(f"{SUBJECTS[subject - 1]} has just ")
    else:
        assert opening.outcome == later.outcome
    assert "the scene" not in opening.outcome and opening.buttons == []
    assert opening.entry.turning and opening.entry.leaves == later.entry.leaves


def test_a_story_that_opens_with_a_new_session_is_not_offered_the_end_of_its_first_scene():
    opening = before_the_opening().act("session", [5, 6])
    assert opening.outcome == "An emotional event has just ended what came before"
    assert opening.buttons == []


@pytest.mark.parametrize(("before", "after"), [(5, 6), (1, 4)])
def test_a_night_heals_three_up_to_the_maximum(before, after):
    assert table(le=before).act("night-rest").hero.le.now == after


def test_a_short_rest_heals_one_and_forces_a_twist():
    playing = table(le=2).act("short-rest", [3, 5])
    assert (playing.hero.le.now, playing.outcome) == (3, "A faction changes the goal")


def test_the_maximum_can_be_edited():
    playing = table(le=5)
    playing.sheet(1, {"most LE": 9})
    assert playing.act("night-rest").hero.le == Track(8, 9)


def test_a_milestone_adds_one_feat_or_flaw():
    playing = table().act("milestone", [], {"name": "Haunted", "side": "hinder"})
    assert playing.hero.traits[3:] == [Trait("Haunted", "hinder")]
    with pytest.raises(Refusal, match="Name the new"):
        playing.act("milestone")


def test_the_last_life_taken_by_hand_still_brings_second_wind():
    playing = table(1, "second-wind").act("track", [], {"by": -1})
    assert playing.tap("Use Second Wind").hero.le.now == 1
    assert playing.act("track", [], {"by": -1}).changes == ["Ada 1 → 0 LE", "Ada falls"]


def test_the_cost_of_a_failure_does_not_follow_its_reroll_into_a_success():
    playing = table(power="reroll").act("check", [2, 3]).tap("Lose 1 LE").tap("Reroll", [4, 4])
    assert (playing.hero.le.now, playing.buttons) == (6, ["Lose 1 LE"])


def test_a_party_checks_together_and_each_spends_their_own_ability():
    heroes = [Hero(name=name, ability=Ability.of("reroll")) for name in ("Ada", "Bo")]
    playing = Playing(GAME, heroes).act("check", [1, 2, 2, 3], {"with:2": "on"})
    playing.tap("Bo: Reroll", [6, 6])
    assert [beat.total for beat in playing.entry.beats] == [3, 5, 12]
    assert [hero.ability.used for hero in playing.campaign.heroes] == [False, True]


@pytest.mark.parametrize(("move", "actor"), [("beaten", 1), ("milestone", 2)])
def test_a_move_for_one_side_is_refused_to_the_other(move, actor):
    with pytest.raises(Refusal, match="is for a"):
        table().act(move, actor=actor)


@pytest.mark.parametrize(("faces", "life", "choice"), [([3, 4], 1, ""), ([6, 6], 2, "Deal 1 more")])
def test_a_foe_moves_after_a_hit_only_if_it_is_still_standing(faces, life, choice):
    for left in (0, 1):
        playing = table(foe=life + left).act("attack", faces)
        if choice:
            playing.tap(choice)
        assert playing.foe.le.now == left
        assert ("the foe moves" in playing.entry.beats[0].detail) == bool(left)
