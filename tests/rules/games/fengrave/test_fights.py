"""These tests play attacks, turns and wounds in Fengrave."""

import pytest

from sixfold.engine import Form, Refusal
from sixfold.games.fengrave import GAME
from sixfold.games.fengrave.characters import Piece, Settings, Weapon
from sixfold.moves.run_move import prepare
from sixfold.ui.widgets import Chips, Choice, Number, OddsBar, Section
from tests.rules.games.fengrave.test_moves import HIGH, LOW, being, brawl, drop, duel, totals
from tests.rules.games.playing import Playing, warned

# Attacks


def test_a_roll_of_four_against_one_piece_of_armour_deals_three():
    game = duel(rat={"pieces": [Piece("Hat"), Piece("Spare", worn=False)]})
    assert game.act("attack", [*HIGH, *LOW, 4]).changes == ["Rat 5 → 2 HP"]


def test_armour_can_stop_a_blow_entirely():
    game = duel(rat={"natural_armour": 3}).act("attack", [*HIGH, *LOW, 2])
    assert (game.outcome, game.foe.hp.now) == ("Armour stops the blow", 5)


@pytest.mark.parametrize(("way", "total"), [("melee", 4), ("ranged", 6), ("magic", 7)])
def test_each_kind_of_attack_has_its_stat(way, total):
    game = duel({"strength": 2, "dexterity": 4, "wisdom": 5})
    game.act("attack", LOW, {"way": way, "contested": False})
    assert (totals(game), game.outcome) == ([total], "Miss")


@pytest.mark.parametrize("way", ["ranged", "magic"])
def test_shots_and_spells_are_plain_checks_that_cost_nothing_and_meet_armour(way):
    game = duel({"weapons": [Weapon("Thing", way)]}, {"natural_armour": 1})
    assert game.act("attack", [5, 4, 3]).changes == ["Rat 5 → 3 HP"]


def test_contesting_a_shot_only_avoids_it():
    values = {"way": "ranged", "contested": True}
    game = duel(rat={"dexterity": 4}).act("attack", HIGH * 2, values)
    assert (game.outcome, game.changes) == ("Rat wins", [])
    assert game.act("attack", [*HIGH, *LOW, 1], values).foe.hp.now == 4


def test_a_winning_defender_deals_damage_unless_the_setting_is_off():
    assert duel().act("attack", [*LOW, *HIGH, 2]).changes == ["Ada 5 → 3 HP"]
    settings = Settings()
    GAME.settings_page(Form({"defender deals damage": False}), settings)
    game = duel(**vars(settings)).act("attack", [*LOW, *HIGH])
    assert (game.outcome, game.changes) == ("Rat wins", [])


def test_a_tied_melee_hurts_nobody():
    game = duel().act("attack", HIGH * 2)
    assert (game.outcome, game.changes) == ("Stalemate", [])


def test_the_winner_of_a_melee_of_three_picks_one_loser():
    game = brawl().act("attack", [6, 5, 5, 4, 2, 2], {"joins:4": "on"})
    assert (totals(game), game.buttons) == ([14, 13, 9], ["Rat", "Eel"])
    assert game.tap("Eel", [3]).changes == ["Eel 5 → 2 HP"]


def test_losers_who_share_a_name_can_each_be_picked():
    game = Playing(GAME, [being("Ada"), being("Ada")], [being("Rat")])
    game.act("attack", HIGH + LOW * 2, {"joins:2": "on"}, actor=3).tap("Ada (2)", [1])
    assert (game[1].hp.now, game[2].hp.now) == (5, 4)


def test_an_ally_who_joins_a_melee_is_attacking_and_a_foe_is_defending():
    game = brawl(defender_deals_damage=False).act("round")
    everyone = {"joins:2": "on", "joins:4": "on"}
    game.act("attack", LOW * 2 + HIGH + LOW, everyone).tap("Rat", [2])
    assert game[3].hp.now == 3
    assert [turn.who for turn in game.campaign.encounter.turns] == [1, 2]
    assert game.act("round").act("attack", LOW * 3 + HIGH, everyone).changes == []
    assert not game.question


def test_ignoring_armour_is_for_the_attackers_blow_only():
    game, slips = duel({"natural_armour": 2}, {"natural_armour": 6}), {"ignore armour": True}
    assert game.act("attack", [*HIGH, *LOW, 3], slips).changes == ["Rat 5 → 2 HP"]
    assert game.act("attack", [*LOW, *HIGH, 3], slips).changes == ["Ada 5 → 4 HP"]


def test_a_weapon_with_a_fixed_rating_rolls_no_damage():
    game = duel({"weapons": [Weapon("Axe"), Weapon("Maul", rating=4)]}, {"natural_armour": 1})
    assert game.act("attack", HIGH + LOW, {"melee 1": "1"}).foe.hp.now == 2


def test_anyone_can_attack_anyone():
    assert brawl().act("attack", [*HIGH, *LOW, 1], actor=3, target=4).changes == ["Eel 5 → 4 HP"]
    assert brawl().act("attack", [*HIGH, *LOW, 1], actor=2, target=1).changes == ["Ada 5 → 4 HP"]


def test_someone_who_is_down_does_not_contest():
    game = duel(rat={"stamina": 1}).act("deed", values={"cost": "extra"}, actor=2)
    assert game.act("attack", [5, 4, 2], target=2).foe.hp.now == 3


def test_defending_is_the_targets_attack_and_uses_their_action():
    game = duel(rat={"weapons": [Weapon("Sling", "ranged")]}).act("round")
    assert game.act("defend", [*HIGH, 2]).changes == ["Ada 5 → 3 HP"]
    game.act("defend", [*LOW, *HIGH, 1], {"their way": "melee"})
    assert game.changes == ["Rat 5 → 4 HP", "Rat 3 → 2 Stamina"]
    assert game.campaign.encounter.actions_of(game.hero) == []


def test_a_foe_on_paper_takes_stated_damage_and_can_hit_back():
    game = Playing(GAME, [being("Ada", natural_armour=1)])
    game.act("attack", [*HIGH, *LOW, 5], {"armour opponent": 2})
    assert game.outcome == "3 damage to Opponent"
    assert game.act("defend", [*HIGH, *LOW, 3]).changes == ["Ada 5 → 3 HP"]
    shot = game.preview("attack", {"way": "ranged"})
    assert [w.label for w in shot if isinstance(w, Number)] == ["Modifier", "Opponent: Armour"]


@pytest.mark.parametrize("move", ["check", "attack", "defend", "contest"])
def test_a_dock_move_keeps_to_segments_chips_a_fold_and_odds(move):
    game = Playing(GAME, [starter.hero for starter in GAME.starters()], GAME.ready_foes())
    crowd = {f"joins:{n}": "on" for n in range(1, 12)}
    form = game.opened.form(1, 5, crowd)
    prepare(game.opened.move(move), form)
    assert [type(widget) for widget in form.widgets] == [Choice, Chips, Section, OddsBar]


# Turns

ACTIONS = [("check", LOW), ("attack", LOW * 2), ("contest", LOW * 2), ("tend", LOW), ("deed", [])]


@pytest.mark.parametrize(("move", "faces"), ACTIONS)
def test_each_action_after_the_first_in_a_round_costs_one_stamina(move, faces):
    game = duel({"stamina": 5}).act("round")
    assert [game.act(move, faces).hero.stamina.now for _ in range(4)] == [5, 4, 3, 2]
    assert "spends 1 Stamina" in warned(game.preview(move))
    assert game.act("round").act(move, faces).hero.stamina.now == 2
    assert game.foe.stamina.now == 3 and not game.campaign.encounter.actions_of(game.foe)


def test_outside_rounds_stamina_is_spent_only_when_you_say_so():
    game = duel().act("deed").act("deed")
    assert game.hero.stamina.now == 3
    assert game.act("deed", values={"cost": "extra"}).hero.stamina.now == 2


def test_a_roll_can_be_declared_no_action():
    game = duel().act("round").act("check", LOW, {"cost": "free"}).act("deed")
    assert game.act("check", LOW, {"cost": "free"}).hero.stamina.now == 3


def test_the_last_stamina_buys_a_whole_action_and_then_you_pass_out():
    game = duel({"stamina": 1}).act("round").act("deed")
    assert "passes out" in warned(game.preview("attack"))
    game.act("attack", [*HIGH, *LOW, 2])
    assert game.changes == ["Rat 5 → 3 HP", "Ada 1 → 0 Stamina", "Ada passes out"]
    assert game.hero.down and game.hero.states() == ["Passed out"]
    with pytest.raises(Refusal, match="no Stamina"):
        game.act("deed")
    (need,) = game.hero.needs()
    assert game.act(need.move).hero.stamina.now == 1 and not game.hero.down


# Wounds


def test_a_blow_from_outside_meets_armour_unless_it_is_ignored():
    game = duel({"pieces": [Piece("Hat")]})
    assert game.act("harm", values={"amount": 1}).hero.hp.now == 5
    assert game.act("harm", values={"amount": 3}).hero.hp.now == 3
    assert game.act("harm", values={"amount": 2, "ignore armour": True}).hero.hp.now == 1


def test_at_no_hp_you_are_seriously_injured_and_no_clock_runs():
    game = drop(duel())
    for _ in range(10):
        game.act("round")
    assert (game.hero.hp.now, game.hero.states()) == (0, ["Seriously injured"])
    assert [need.label for need in game.hero.needs()] == ["Get tended", "Declare dead"]
    assert all("is down" in warned(game.preview(move)) for move in ("attack", "deed"))
    assert "Ada is down" in warned(game.preview("defend", actor=2, target=1))


@pytest.mark.parametrize("actor", [1, 2])
def test_tending_is_an_action_and_a_wisdom_check_that_stabilises(actor):
    game = drop(Playing(GAME, [being("Ada"), being("Bo", wisdom=5)])).act("round")
    assert game.act("tend", [3, 3], actor=actor).hero.states() == ["Seriously injured"]
    assert game.act("tend", [3, 4], actor=actor).hero.states() == ["Stable"]
    assert (game.entry.who, game.hero.hp.now, game[2].stamina.now) == ("Bo", 0, 2)


def test_a_lone_hero_is_tended_by_someone_on_paper_until_hurt_again():
    game = drop(duel({"natural_armour": 1})).act("tend", [5, 4])
    assert game.act("harm", values={"amount": 1}).hero.fate == "stable"
    assert game.act("harm", values={"amount": 2}).hero.dying


def test_recovery_is_by_hand_and_stops_at_the_maximum():
    game = drop(duel().act("deed", values={"cost": "extra"})).act("tend", HIGH)
    assert game.act("scene").act("session").hero.hp.now == 0
    game.act("recover", values={"hp": 2, "stamina": 9})
    assert (game.hero.hp.now, game.hero.stamina.now, game.hero.states()) == (2, 3, [])
    assert game.act("recover").hero.hp.now == 5
    with pytest.raises(Refusal, match="nothing back"):
        game.act("recover")
    assert drop(game).hero.dying


def test_only_the_table_declares_a_death_and_only_at_no_hp():
    with pytest.raises(Refusal, match="still has HP"):
        duel().act("die")
    game = drop(duel()).act("die")
    assert (game.hero.states(), game.hero.needs()) == (["Dead"], [])
    for move in ("recover", "harm", "die"):
        with pytest.raises(Refusal, match="dead"):
            game.act(move)
    assert game.act("attack", [*HIGH, 6], actor=2, target=1).hero.dead


def test_tracks_set_by_hand_bring_their_states():
    game = duel().act("track", values={"track": "Stamina", "to": 0})
    assert game.changes[-1] == "Ada has passed out"
    game.act("track", values={"track": "Stamina", "by": 1}).act("track", values={"to": 0})
    assert game.changes[-1] == "Ada is seriously injured"
    assert game.act("die").act("track", values={"by": 1}).hero.states() == []
