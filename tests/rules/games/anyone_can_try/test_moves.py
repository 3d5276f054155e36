"""These tests play the moves of Anyone Can Try To Do Anything."""

from dataclasses import replace

import pytest

from sixfold.engine import Refusal, Track
from sixfold.games import tiny_2d6
from sixfold.games.anyone_can_try import GAME
from sixfold.games.anyone_can_try.characters import Hero, Npc, Weapon
from sixfold.moves.run_move import prepare
from sixfold.ui.widgets import Chips, Choice, OddsBar, Section
from tests.rules.games.playing import Playing, warnings

CLIMBING = {"use:skill Climbing": "on"}


def hero(wounds=0, name="Ada", **sheet):
    return Hero(name=name, slots=Track(3 - wounds, 3), **{"skills": ["Climbing", "Ropes"]} | sheet)


def npc(slots=3, wounds=0, **sheet):
    return Npc(name="Brute", slots=Track(slots - wounds, slots), **sheet)


def fight(ada=None, brute=None, **settings):
    return Playing(GAME, [ada or hero()], [brute or npc()], **settings)


def scored(table):
    return table.entry.beats[0].total, table.outcome


def working(table):
    return table.entry.beats[0].working


@pytest.mark.parametrize("face", range(1, 7))
def test_anyone_succeeds_on_four_or_more(face):
    table = fight(Hero()).act("check", [face])
    assert scored(table) == (face, "Success" if face >= 4 else "Failure")


@pytest.mark.parametrize(
    ("face", "wounds", "values", "result"),
    [
        (3, 0, CLIMBING, (4, "Success")),
        (4, 1, {}, (3, "Failure")),
        (6, 1, {"difficulty": "very hard"}, (3, "Failure")),
        (1, 0, CLIMBING | {"difficulty": "very easy"}, (4, "Success")),
        (3, 0, {"difficulty": "easy"}, (4, "Success")),
        (4, 0, {"difficulty": "hard"}, (3, "Failure")),
        (5, 2, {}, (3, "Failure")),
        (6, 2, {"difficulty": "very hard", "other": -3}, (-1, "Failure")),
    ],
)
def test_the_modified_score_decides_whatever_the_face(face, wounds, values, result):
    assert scored(fight(hero(wounds)).act("check", [face], values)) == result


def test_several_skills_give_one_bonus():
    table = fight().act("check", [2], CLIMBING | {"use:skill Ropes": "on"})
    assert (scored(table), working(table)) == ((3, "Failure"), "+1 Climbing or Ropes")


def test_every_modifier_adds_up_and_is_itemised():
    table = fight(hero(armour="light"), npc(4, 2, skills=["Climbing"]))
    values = CLIMBING | {"difficulty": "hard", "use:range": "short", "other": 3}
    table.act("attack", [2], values, actor=2)
    assert scored(table) == (4, "Hit")
    assert working(table) == (
        "+1 Climbing, −1 hard, −2 wounds, +1 large size, +1 short range, +3 other, −1 light armour"
    )


def test_several_characters_check_with_their_own_skills_and_wounds():
    table = Playing(GAME, [hero(), hero(1, "Bo")])
    table.act("check", [2, 2], {"with:2": "on", "2/use:skill Ropes": "on", "difficulty": "easy"})
    assert [b.working for b in table.entry.beats] == ["+1 easy", "+1 Ropes, +1 easy, −1 wound"]


@pytest.mark.parametrize(("face", "wounds"), [(3, 0), (4, 1), (6, 1)])
def test_a_hit_is_one_wound_and_a_miss_costs_nothing(face, wounds):
    table = fight().act("attack", [face])
    assert (table.foe.wounds, table.hero.wounds) == (wounds, 0)


def test_the_authors_rifle_deals_two_wounds_on_four_and_five():
    table = fight(hero(weapons=[Weapon("Rifle", 2)])).act("attack", [4, 5])
    assert (table.outcome, table.changes) == ("2 hits", ["Brute takes 2 wounds: 1 of 3 slots left"])


def test_every_hit_die_takes_the_same_modifiers():
    table = fight(hero(weapons=[Weapon("Gun", 3)]), npc(armour="light")).act("attack", [4, 5, 6])
    assert table.foe.wounds == 2
    assert table.entry.beats[0].detail == "The dice score 3, 4 and 5."


def test_the_authors_knight_is_missed_on_a_five():
    table = fight(brute=npc(armour="heavy")).act("attack", [5])
    assert (scored(table), table.foe.wounds) == ((3, "Miss"), 0)


@pytest.mark.parametrize(("band", "score"), [("short", 5), ("", 4), ("long", 3)])
def test_range_modifies_an_attack(band, score):
    assert scored(fight().act("attack", [4], {"use:range": band}))[0] == score


def test_a_weapon_brings_its_skill_unless_the_player_says_otherwise():
    table = fight(hero(weapons=[Weapon("Lasso", 1, "Ropes"), Weapon("Gun", 2)]))
    assert working(table.act("attack", [1])) == "+1 Ropes"
    assert working(table.act("attack", [1], {"use:skill Ropes": ""})) == ""
    assert working(table.act("attack", [1, 1], {"weapon of 1": "Gun"})) == ""
    assert working(table.act("attack", [1], {"weapon of 1": ""})) == ""


def test_hit_dice_wounds_and_armour_can_be_changed_for_one_roll():
    table = fight(brute=npc(5, armour="heavy"))
    table.act("attack", [4, 4], {"hits": 2, "wounds a hit": 2, "armour": "none"})
    assert (table.foe.wounds, table.foe.armour) == (4, "heavy")


@pytest.mark.parametrize(("slots", "modifier"), [(1, -2), (2, -1), (3, 0), (4, 1), (5, 1), (8, 1)])
def test_size_modifies_an_npcs_own_rolls_only(slots, modifier):
    table = fight(brute=npc(slots))
    assert scored(table.act("check", [3], actor=2))[0] == 3 + modifier
    assert scored(table.act("attack", [3]))[0] == 3
    assert scored(table.act("defend", [3]))[0] == 3 + modifier


@pytest.mark.parametrize(("slots", "face", "outcome"), [(2, 4, "Miss"), (5, 3, "Hit")])
def test_an_npc_attacks_with_the_same_roll(slots, face, outcome):
    table = fight(brute=npc(slots)).act("attack", [face], actor=2)
    assert (table.outcome, table.hero.wounds) == (outcome, outcome == "Hit")


def test_a_human_cannot_hit_heavy_armour():
    assert scored(fight(hero(armour="heavy"), Npc()).act("defend", [6])) == (3, "Miss")


@pytest.mark.parametrize(("penalty", "score"), [(True, 2), (False, 4)])
def test_npc_wound_penalties_are_a_setting_that_spares_no_hero(penalty, score):
    table = fight(hero(1), npc(3, 2), npc_wound_penalty=penalty)
    assert scored(table.act("check", [4], actor=2))[0] == score
    assert scored(table.act("check", [4]))[0] == 3


def test_a_very_large_creature_deals_more_wounds_only_when_given_them():
    assert fight(brute=npc(5)).act("defend", [6]).hero.wounds == 1
    table = fight(brute=npc(5, wounds_a_hit=3)).act("defend", [3])
    assert table.changes == ["Ada takes 3 wounds: 0 of 3 slots left", "Ada is out of the game"]


def test_defending_is_the_targets_attack_and_ignores_the_actors_fields():
    table = fight(hero(1), npc(weapons=[Weapon("Claws", 2)]))
    theirs = {w.key for w in table.preview("defend") if hasattr(w, "key")}
    assert theirs.isdisjoint(w.key for w in table.preview("attack") if hasattr(w, "key"))
    table.act("defend", [4, 1])
    assert (table.entry.who, table.entry.title) == ("Brute", "Attack on Ada · Claws")
    assert (table.hero.wounds, table.entry.beats[0].tone) == (2, "bad")


def test_a_foe_defends_against_the_hero_it_targets():
    assert fight().act("defend", [4], actor=2).foe.wounds == 1


def test_a_hidden_foes_attack_is_secret():
    assert fight(brute=npc(hidden=True)).act("defend", [4], target=2).entry.secret


def test_an_attack_on_a_foe_on_paper_asks_for_armour_and_says_the_wounds():
    table = Playing(GAME, [hero(weapons=[Weapon("Gun", 3)])])
    table.act("attack", [4, 5, 6], {"paper armour": "light"})
    assert table.changes == ["The target takes 2 wounds"]


def test_a_foe_on_paper_can_attack():
    table = Playing(GAME, [hero(armour="light")]).act("round")
    table.act("defend", [4], {"paper slots": 5, "paper wounds": 1, "their use:skill Skilled": "on"})
    assert working(table) == "+1 Skilled, −1 wound, +1 very large size, −1 light armour"
    assert (table.hero.wounds, table.campaign.encounter.turns) == (1, [])


def test_an_npc_with_no_slots_left_is_out():
    table = fight(brute=npc(1)).act("attack", [4])
    assert (table.foe.states(), table.buttons) == (["Out"], [])
    assert warnings(table.preview("attack", target=2)) == ["Brute is down."]


def test_three_wounds_put_a_hero_out_until_the_table_says_otherwise():
    table = fight(hero(armour="heavy")).act("harm", values={"amount": 2})
    assert table.hero.states() == ["2 wounds", "Heavy armour"]
    assert table.act("harm").hero.states() == ["Out"]
    with pytest.raises(Refusal, match="already out"):
        table.act("harm")
    (need,) = table.hero.needs()
    table.act(need.move, actor=need.actor)
    assert (table.hero.wounds, table.hero.needs()) == (2, [])
    assert table.changes[-1] == "Ada is back in the game"


def test_only_the_table_clears_wounds():
    table = fight(hero(2)).act("round").act("round").act("scene").act("session")
    assert table.hero.wounds == 2
    table.act("heal", values={"cleared": 9})
    assert table.changes == ["Ada recovers from 2 wounds: 3 of 3 slots left"]
    with pytest.raises(Refusal, match="no wounds"):
        table.act("heal")


@pytest.mark.parametrize(
    ("left", "said"), [(3, "has no wounds"), (1, "has 2 wounds"), (0, "is out of the game")]
)
def test_a_track_set_by_hand_is_told_in_wounds(left, said):
    assert fight(hero(1)).act("track", values={"to": left}).changes[-1] == f"Ada {said}"


def test_an_npc_is_warned_until_every_character_has_acted():
    party = [hero(), hero(name="Bo"), hero(3, "Out"), hero(name="Elsewhere", away=True)]
    table = Playing(GAME, party, [npc()])
    assert warnings(table.preview("attack", actor=5)) == []
    table.act("round").act("check", [1], actor=2)
    for move, actor in (("attack", 5), ("check", 5), ("defend", 1)):
        assert warnings(table.preview(move, actor=actor)) == [
            "Characters go first. Still to act: Ada."
        ]
    assert warnings(table.act("attack", [1]).preview("attack", actor=5)) == []


def test_acting_early_or_twice_warns_and_still_rolls():
    table = fight().act("round").act("defend", [4])
    assert (table.hero.wounds, warnings(table.preview("attack"))) == (1, [])
    table.act("attack", [1])
    assert warnings(table.preview("check")) == ["Ada has already acted this round."]
    assert warnings(table.preview("defend")) == ["Brute has already acted this round."]
    assert table.act("attack", [6]).foe.wounds == 1
    assert warnings(table.act("round").preview("check")) == []


def test_the_foes_reply_is_suggested_once_the_characters_have_acted():
    table = Playing(GAME, [hero(), hero(name="Bo")], [npc()]).act("round")
    assert table.act("attack", [1]).buttons == []
    assert table.act("attack", [1], actor=2).buttons == ["Defend"]


@pytest.mark.parametrize(
    ("magic", "bonus"),
    [("spell-slots", "+1 Sleep"), ("magic-skill", "+1 Magic"), ("free-spells", "")],
)
def test_a_spell_is_a_free_check_with_a_bonus_if_it_fills_a_slot(magic, bonus):
    table = fight(hero(spells=["Light", "Sleep"]), magic=magic)
    before = table.hero
    table.act("cast", [3], {"spell": "Sleep"})
    assert (working(table), table.outcome) == (bonus, "Success" if bonus else "Failure")
    assert (table.entry.title, table.hero) == ("Spell · Sleep", before)


def test_a_spell_can_be_an_attack():
    table = fight(hero(spells=["Bolt"]), npc(armour="light")).act("cast", [4], {"harmful": True})
    assert (working(table), table.foe.wounds) == ("+1 Bolt, −1 light armour", 1)


def test_casting_with_no_spells_warns():
    assert warnings(fight().preview("cast")) == ["Ada has no spells on the sheet."]


@pytest.mark.parametrize(
    ("face", "answer"),
    list(enumerate(["No, because/but…", "No", "No, and…", "Yes, and…", "Yes", "Yes, but…"], 1)),
)
def test_the_oracle_answers_in_the_authors_order_in_any_game(face, answer):
    assert Playing(GAME).act("ask", [face]).outcome == answer
    other = replace(tiny_2d6.GAME, oracle=GAME.oracle)
    assert Playing(other, [other.hero_type()]).act("ask", [face]).outcome == answer


@pytest.mark.parametrize("move", ["check", "attack", "defend"])
@pytest.mark.parametrize("target", [0, 2])
def test_a_dock_move_shows_one_row_one_group_of_chips_and_its_odds(move, target):
    arms = {"skills": ["Ropes"], "weapons": [Weapon("Whip"), Weapon("Gun", 2)]}
    opened = fight(hero(**arms), npc(**arms)).opened
    form = opened.form(1, target, {})
    prepare(opened.move(move), form)
    assert [type(widget) for widget in form.widgets] == [Choice, Chips, Section, OddsBar]
