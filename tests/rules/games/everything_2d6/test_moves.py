"""These tests play checks, combat, Freebies, rounds and levels in 2d6 Everything."""

import pytest

from sixfold.engine import Refusal, Track
from sixfold.games.everything_2d6 import GAME
from sixfold.games.everything_2d6.characters import Hero, Monster
from sixfold.ui.actions import NOBODY
from sixfold.ui.widgets import Chips, Choice, OddsBar, Section
from tests.rules.games.playing import Playing, warned, warnings

CLIMBER = {"shtick:Climber": "on"}
SIMPLE, TASKING, DAUNTING, YIKES = ({"difficulty": name} for name in
                                    ("Simple", "Tasking", "Daunting", "Yikes"))  # fmt: skip
HEAVY = {"load": 2, "items": ["Anvil"], "unnamed_items": 2}


def hero(name="Mara", hp=12, level=0, **more):
    sheet = {"hp": Track.full(hp), "shticks": ["Climber", "Liar"]} | more
    return Hero(name=name, level=level, **sheet)


def ogre(hp=20, **more):
    return Monster(name="Ogre", hp=Track.full(hp), **more)


def fight(foes=1, settings=None, **sheet):
    return Playing(GAME, [hero(**sheet)], [ogre() for _ in range(foes)], **settings or {})


def hit_points(table):
    return table.hero.hp.now, table.foe.hp.now


@pytest.mark.parametrize(
    ("values", "sheet", "faces", "outcome"),
    [
        (SIMPLE, {}, [], "Success"),
        (TASKING, {}, [3, 4], "Success"),
        (TASKING, {}, [3, 3], "Failure"),
        (DAUNTING, {}, [4, 4], "Failure"),
        (DAUNTING | CLIMBER, {}, [3, 4], "Success"),
        (YIKES, {}, [5, 6], "Success"),
        (YIKES, {}, [5, 5], "Failure"),
        (TASKING | CLIMBER, {}, [], "Success"),
        (YIKES | CLIMBER | {"shtick:Liar": "on"}, {}, [4, 4], "Failure"),
        (SIMPLE, HEAVY, [3, 3], "Failure"),
        (TASKING, HEAVY, [4, 4], "Failure"),
        (YIKES, HEAVY, [5, 6], "Success"),
        (SIMPLE | CLIMBER, HEAVY, [], "Success"),
        (YIKES | CLIMBER, HEAVY, [5, 5], "Failure"),
        (YIKES | {"steps": -2}, {}, [3, 4], "Success"),
    ],
)
def test_a_check_meets_the_netted_and_clamped_ladder(values, sheet, faces, outcome):
    table = fight(**sheet).act("check", faces, values)
    assert (table.outcome, table.hero.hp.now) == (outcome, 12)


def test_in_a_check_together_each_has_their_own_shticks_and_dice():
    table = Playing(GAME, [hero(), hero("Bo")])
    table.act("check", [3, 4, 3, 4], DAUNTING | {"with:2": "on", "2/shtick:Climber": "on"})
    assert [beat.outcome for beat in table.entry.beats] == ["Failure", "Success"]


@pytest.mark.parametrize("move", ["attack", "defend", "cast"])
@pytest.mark.parametrize(
    ("foes", "faces", "left"),
    [(1, [3, 4], (12, 13)), (1, [3, 3], (6, 20)), (3, [4, 4], (4, 20)), (3, [4, 5], (12, 11))],
)
def test_the_combat_roll_is_the_damage_to_one_side(move, foes, faces, left):
    assert hit_points(fight(foes, caster=True).act(move, faces)) == left


@pytest.mark.parametrize(("faces", "left"), [([4, 4], 12), ([3, 4], 12), ([3, 3], 6)])
def test_a_setting_makes_near_misses_harmless(faces, left):
    assert hit_points(fight(3, {"near_misses_hurt": False}).act("attack", faces)) == (left, 20)


def test_only_the_foes_on_you_count():
    assert hit_points(fight(3).act("attack", [3, 4], {"foes on 1": "1"})) == (12, 13)


def test_the_foes_on_you_start_as_an_even_share_of_those_standing_in_sight():
    foes = [*(ogre() for _ in range(5)), ogre(hidden=True), Monster(hp=Track(0, 5))]
    widgets = Playing(GAME, [hero(), hero("Bo")], foes).preview("attack")
    assert [w.value for w in widgets if isinstance(w, Choice)] == ["2"]


def test_seven_foes_cannot_be_hit_and_the_preview_says_so():
    assert "cannot reach 13" in warned(fight(7).preview("attack"))
    assert not warned(fight(6).preview("attack"))
    assert fight(7, level=1).act("attack", [6, 6]).outcome == "Miss"


def test_by_default_neither_shticks_nor_encumbrance_touch_combat():
    table = fight(**HEAVY)
    assert not [w for w in table.preview("attack") if isinstance(w, Chips)]
    assert hit_points(table.act("attack", [3, 4])) == (12, 13)


def test_settings_let_a_shtick_and_encumbrance_move_the_number_by_two():
    shticks, heavy = {"shticks_in_combat": True}, {"encumbrance_in_combat": True}
    assert hit_points(fight(1, shticks).act("attack", [2, 3], CLIMBER)) == (12, 15)
    assert hit_points(fight(1, shticks).act("attack", [2, 2], CLIMBER)) == (8, 20)
    assert hit_points(fight(1, heavy, **HEAVY).act("attack", [4, 4])) == (4, 20)
    assert hit_points(fight(1, heavy, **HEAVY).act("attack", [4, 5])) == (12, 11)


@pytest.mark.parametrize("values", [{}, {"adjust": -6}])
def test_snake_eyes_always_deals_two_and_something_horrible(values):
    table = Playing(GAME, [hero(level=1)], [ogre(horror="It sits on you.")])
    assert hit_points(table.act("attack", [1, 1], values)) == (10, 20)
    table.tap("Freebie: dodge").answer({})
    assert table.hero.hp.now == 12
    assert "something horrible. It sits on you." in table.entry.beats[0].detail


def test_a_foe_on_paper_needs_only_the_head_count():
    table = fight(0).act("attack", [4, 5], {"foes on 1": "3"}, target=NOBODY)
    assert table.changes == ["9 damage to the foe"]


def test_a_monster_that_acts_makes_the_hero_roll():
    table = fight().act("defend", [2, 3], actor=2, target=1)
    assert (table.entry.who, hit_points(table)) == ("Mara", (7, 20))


def test_a_monster_is_defeated_at_zero():
    table = Playing(GAME, [hero()], [ogre(5)]).act("attack", [3, 4])
    assert (table.foe.hp.now, table.foe.states()) == (0, ["Defeated"])


def test_only_casters_cast():
    with pytest.raises(Refusal, match="does not use magic"):
        fight().act("cast", [6, 6])


@pytest.mark.parametrize(
    ("spell", "faces", "outcome", "left"),
    [
        ("Simple", [], "Success", 12),
        ("Daunting", [3, 3], "Backfire", 6),
        ("Daunting", [3, 4], "Failure", 12),
        ("Daunting", [4, 5], "Success", 12),
    ],
)
def test_other_spells_are_checks_that_backfire_on_six_or_less(spell, faces, outcome, left):
    table = fight(caster=True).act("cast", faces, {"spell": spell})
    assert (table.outcome, hit_points(table)) == (outcome, (left, 20))


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("it sunders my shield", "Actually… it sunders my shield"),
        (" actually, a haircut", "actually, a haircut"),
        ("", ""),
    ],
)
def test_a_freebie_stops_a_whole_hit_and_its_line_is_in_the_entry(typed, told):
    table = fight(level=2).act("attack", [3, 3])
    assert (table.question, table.hero.hp.now) == (None, 6)
    table.tap("Freebie: dodge").answer({"line": typed})
    assert (table.hero.hp.now, table.hero.freebies.now) == (12, 1)
    assert table.public_entry.beats[-1].detail == told


def test_a_freebie_that_keeps_a_hero_standing_is_asked_outright():
    table = fight(hp=6, level=1).act("harm", values={"amount": 6})
    assert table.question.title == "6 damage would drop Mara to 0 HP."
    assert table.tap("Freebie").answer({}).hero.hp.now == 6
    table.act("harm", [3, 3], {"amount": 6})
    assert table.hero.down


def test_a_round_sets_no_limit_on_dodges():
    table = fight(level=2).act("round")
    for _ in range(2):
        table.act("defend", [2, 2]).tap("Freebie: dodge").answer({})
    assert (table.hero.hp.now, table.hero.freebies.now) == (12, 0)


def test_a_mighty_deed_costs_a_box_and_adds_no_damage():
    table = fight(level=1).act("attack", [4, 4]).tap("Freebie: mighty").answer({"line": "a gag"})
    assert (hit_points(table), table.hero.freebies.now) == ((12, 12), 0)
    assert table.entry.beats[-1].detail == "Actually… a gag"


def test_a_mighty_deed_needs_a_success_and_a_box():
    assert fight(level=1).act("check", [4, 4]).buttons == ["Freebie: mighty deed"]
    assert fight(level=1).act("check", [1, 2]).buttons == []
    assert fight().act("check", [4, 4]).buttons == []


def test_a_hero_who_is_attacked_by_another_may_dodge():
    table = Playing(GAME, [hero(), hero("Bo", level=1)]).act("attack", [4, 4], target=2)
    assert table[2].hp.now == 4
    assert table.tap("Freebie: dodge").answer({})[2].hp.now == 12


def test_a_move_is_up_to_two_dice_of_hexes():
    assert fight().act("move", [2, 6]).outcome == "Up to 8 hexes"


@pytest.mark.parametrize(("first", "second"), [("move", "attack"), ("check", "move")])
def test_moving_and_acting_in_one_round_costs_a_freebie(first, second):
    table = fight(level=1).act("round").act(first, [4, 4]).act(second)
    table.tap("Freebie: move and act").answer({}, [4, 4])
    assert (table.hero.freebies.now, table.question) == (0, None)


def test_the_table_may_waive_that_freebie_and_the_entry_says_so():
    table = fight(level=1).act("round").act("move", [4, 4]).act("check").tap("No", [4, 4])
    assert table.hero.freebies.now == 1
    assert "without a Freebie" in table.entry.beats[0].detail


def test_no_freebie_buys_a_second_action():
    table = fight(level=1).act("round").act("attack", [4, 4])
    assert "already acted" in warned(table.preview("attack"))
    assert "Freebie: move and act" not in table.act("attack", [4, 4]).buttons
    assert not warned(table.act("round").preview("attack"))


def test_defending_and_acting_outside_rounds_cost_nothing():
    assert not fight(level=1).act("move", [4, 4]).act("attack", [4, 4]).question
    assert not fight(level=1).act("round").act("defend", [4, 4]).act("move", [4, 4]).question


def test_the_last_action_of_a_round_leads_to_the_next_or_out_of_rounds():
    table = Playing(GAME, [hero(), hero("Bo")], [ogre()]).act("round")
    assert table.act("attack", [4, 4]).buttons == []
    assert table.act("attack", [4, 4], actor=2).buttons == ["Next round"]
    on_paper = Playing(GAME, [hero()]).act("round")
    assert on_paper.act("attack", [6, 6]).buttons == ["Next round", "End rounds"]


def test_the_blow_that_ends_the_fight_leads_to_no_further_round():
    assert Playing(GAME, [hero()], [ogre(5)]).act("round").act("attack", [6, 6]).buttons == []


@pytest.mark.parametrize(("hp", "faces", "winded"), [(20, [3, 4], 13), (4, [6, 6], 1)])
def test_a_wager_never_kills_and_comes_back_next_round(hp, faces, winded):
    table = Playing(GAME, [hero()], [ogre(hp)]).act("wager", faces, actor=2)
    assert (table.foe.hp.now, table.foe.wager) == (winded, hp - winded)
    assert "Winded" in table.foe.states()
    assert (table.act("round").foe.hp.now, table.foe.states()) == (hp, ["Awesome 1"])


def test_damage_by_a_blow_or_by_hand_forfeits_the_wager():
    struck = fight().act("wager", [3, 4], actor=2).act("attack", [3, 4])
    assert struck.act("round").foe.hp.now == 6
    nudged = fight().act("wager", [3, 4], actor=2).act("track", values={"by": -1}, actor=2)
    assert nudged.act("round").foe.hp.now == 12


def test_a_monster_wagers_once_a_round():
    table = fight().act("wager", [3, 4], actor=2)
    with pytest.raises(Refusal, match="already wagered"):
        table.act("wager", [1, 1], actor=2)
    assert table.act("round").act("wager", [1, 1], actor=2).foe.hp.now == 18


def test_a_hidden_monster_gets_its_wager_back_in_secret():
    table = Playing(GAME, [hero()], [ogre(hidden=True)]).act("wager", [3, 4], actor=2)
    assert table.public_entry is None
    assert (table.act("round").public_entry.beats, table.foe.hp.now) == ([], 20)


@pytest.mark.parametrize(
    ("level", "faces", "after"),
    [(7, [3, 4], 7), (7, [4, 4, 1, 1], 8), (1, [1, 1, 1, 1], 2), (12, [6, 6], 12)],
)
def test_a_level_needs_a_roll_strictly_over_it(level, faces, after):
    assert fight(level=level, **HEAVY).act("level", faces).hero.level == after


@pytest.mark.parametrize(("faces", "hp"), [([3, 3], Track(5, 8)), ([5, 5], Track(7, 10))])
def test_a_level_keeps_the_higher_hp_and_heals_only_the_gain(faces, hp):
    table = fight(hp=8).act("harm", values={"amount": 3})
    assert table.act("level", [6, 6, *faces]).hero.hp == hp


def test_the_story_tells_the_hp_that_a_level_gives():
    table = fight(hp=8).act("harm", values={"amount": 3}).act("level", [6, 6, 5, 5])
    assert f"{table.hero} 5 → 7 HP" in table.changes


def test_only_a_level_clears_the_boxes_and_it_adds_one():
    table = fight(level=2, freebies=Track(0, 2)).act("dawn").act("session")
    assert table.act("level", [1, 1]).hero.freebies == Track(0, 2)
    assert table.act("level", [6, 6, 1, 1]).hero.freebies == Track(3, 3)


@pytest.mark.parametrize("move", ["check", "attack", "defend", "cast"])
def test_a_dock_move_shows_one_choice_one_group_of_chips_and_its_odds(move):
    form = fight(2, {"shticks_in_combat": True}, caster=True).opened.form(1, None, {})
    next(each for each in GAME.moves if each.id == move).prepare(form)
    assert [type(w) for w in form.widgets if type(w) is not Section] == [Choice, Chips, OddsBar]


def test_a_kept_count_of_foes_that_outlasts_them_is_pointed_out():
    def said(foes):
        return warnings(fight(foes).preview("attack", {"foes on 1": "3"}))

    assert said(2) == ["That counts 3 foes, with only 2 standing in sight."]
    assert said(3) == said(0) == []
