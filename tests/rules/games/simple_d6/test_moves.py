"""These tests play each rule and ruling of Simple d6."""

import pytest

from sixfold.campaign.codec import from_json, to_json
from sixfold.engine import Form, Track
from sixfold.games.simple_d6 import GAME
from sixfold.games.simple_d6.characters import Being, Hero, Settings, Weapon
from sixfold.open_campaign.campaign_store import REAL_DICE
from sixfold.ui.actions import NOBODY, Act, Answer
from sixfold.ui.widgets import Faces, OddsBar
from tests.rules.games.playing import Playing, warnings


def hero(**sheet):
    usual = {"name": "Odile", "body": 2, "hp": Track.full(6), "weapons": [Weapon("Spear")]}
    return Hero(**usual | sheet)


def foe(**sheet):
    return Being(**{"name": "Ogre", "hp": Track.full(20), "weapons": [Weapon("Mace")]} | sheet)


def alone(**sheet):
    return Playing(GAME, [hero(**sheet)])


def fight(ours=None, theirs=None, **settings):
    return Playing(GAME, [ours or hero()], [theirs or foe()], **settings)


def field(widgets, label):
    (found,) = [each for each in widgets if getattr(each, "label", "") == label]
    return found


@pytest.mark.parametrize(
    ("best", "scores", "hp"),
    [("mind", (2, 1, 1), 5), ("body", (1, 2, 1), 6), ("spirit", (1, 1, 2), 5)],
)
def test_one_ability_starts_at_two_and_hp_is_a_d6_plus_body(best, scores, hp):
    made = Playing(GAME).act("new-hero", [4], {"best": best}).hero
    assert (made.mind, made.body, made.spirit) == scores
    assert made.hp == Track.full(hp)
    assert made.weapons[0].ability == best


def test_a_hero_can_start_unarmed_and_in_any_armour():
    made = Playing(GAME).act("new-hero", [1], {"weapon": "none", "armour": "heavy"}).hero
    assert (made.weapons, made.armour, made.body) == ([], "heavy", 2)


def test_each_new_foe_rolls_its_own_hp_or_takes_the_number_given():
    table = alone().act("new-foe", [1, 6], {"name": "2 goblins", "body": 3})
    table.act("new-foe", [], {"roll hp": False, "hp": 12})
    assert [each.hp.most for each in table.campaign.foes] == [4, 9, 12]


@pytest.mark.parametrize(
    ("score", "difficulty", "highest"),
    [
        (1, 3, 4),
        (1, 2, 3),
        (1, 1, 2),
        (3, 0, 3),
        (1, -1, 0),
        (2, -1, 1),
        (1, -3, 0),
        (3, -3, 0),
        (4, -3, 1),
        (5, -3, 2),
        (3, 3, 6),
        (5, 3, 6),
    ],
)
def test_a_check_succeeds_at_or_under_the_ability_plus_the_difficulty(score, difficulty, highest):
    table, values = alone(mind=score), {"ability": "mind", "difficulty": difficulty}
    outcomes = [table.act("check", [face], values).outcome for face in range(1, 7)]
    assert outcomes == ["Success"] * highest + ["Failure"] * (6 - highest)


def test_the_seven_difficulties_start_at_medium():
    menu = field(alone().preview("check"), "Difficulty")
    assert menu.value == "2"
    assert [option.label for option in menu.options] == [
        "Easy (+3)",
        "Medium (+2)",
        "Hard (+1)",
        "Very Hard (+0)",
        "Very, very Hard (−1)",
        "Extremely Hard (−2)",
        "May be impossible (−3)",
    ]


@pytest.mark.parametrize(
    ("difficulty", "face", "outcome"), [(-3, 1, "Success"), (-3, 2, "Failure"), (3, 6, "Failure")]
)
def test_the_1_and_6_rule_decides_any_roll(difficulty, face, outcome):
    table = fight(hero(body=3), naturals=True)
    assert table.act("check", [face], {"difficulty": difficulty}).outcome == outcome


@pytest.mark.parametrize("call", ["success", "failure"])
def test_the_gm_can_settle_a_check_with_no_roll_and_no_mark(call):
    table = fight(naturals=True).act("check", [], {"call": call})
    assert (table.outcome, table.hero.marks) == (call.title(), [])


def test_several_heroes_check_the_same_ability_with_their_own_scores():
    table = Playing(GAME, [hero(), hero(name="Pell", mind=2, body=1)])
    table.act("check", [4, 4], {"with:2": "on"})
    assert [beat.outcome for beat in table.entry.beats] == ["Success", "Failure"]
    assert (table[1].marks, table[2].marks) == (["body"], [])


@pytest.mark.parametrize(
    ("armour", "highest"), [("none", 4), ("light", 3), ("medium", 2), ("heavy", 1)]
)
def test_armour_adds_to_a_medium_difficulty_and_stops_no_damage(armour, highest):
    table = fight(theirs=foe(armour=armour))
    assert table.act("attack", [highest + 1]).outcome == "Miss"
    assert table.act("attack", [highest, 5]).foe.hp.now == 15


def test_difficulty_and_armour_stop_at_minus_three_unless_overruled():
    table, hard = fight(hero(body=4), foe(armour="heavy")), {"hero attack difficulty": -2}
    assert table.act("attack", [1, 2], hard).outcome == "2 damage"
    assert table.entry.beats[0].working == (
        "Body 4, −2 Extremely Hard, −3 heavy armour, held at −3 · Needs a 1"
    )
    assert table.act("attack", [1], hard | {"no limit": True}).outcome == "Miss"
    assert table.act("attack", [2, 3], hard | {"no armour": True}).outcome == "3 damage"


def test_each_side_remembers_its_own_attack_difficulty():
    ours, theirs = (field(fight().preview(move), "Difficulty") for move in ("attack", "defend"))
    assert ours.keep and theirs.keep and ours.key != theirs.key


@pytest.mark.parametrize(
    ("strength", "faces", "dealt"),
    [
        *(("weak", [face], d3) for face, d3 in enumerate([1, 1, 2, 2, 3, 3], 1)),
        ("light", [1], 1),
        ("light", [6], 5),
        ("medium", [4], 4),
        ("heavy", [6], 7),
        ("medium", [3, 5], 8),
        ("light", [3, 5], 7),
        ("heavy", [3, 5, 1], 10),
    ],
)
def test_damage_follows_the_weapon_and_its_bonus_counts_once(strength, faces, dealt):
    table = fight(hero(weapons=[Weapon("It", strength, dice=len(faces))]))
    assert table.act("attack", [1, *faces]).foe.hp.now == 20 - dealt


def test_anyone_can_strike_unarmed_for_a_d3():
    assert fight().act("attack", [1, 6], {"weapon of 1": "1 Unarmed"}).outcome == "3 damage"


def test_a_d3_asks_real_dice_for_a_d6():
    table = fight(hero(weapons=[]))
    table.opened.act(Act("attack"), REAL_DICE)
    table.opened.answer(Answer(table.entry.id, table.question.step, {"faces": "1"}), REAL_DICE)
    (wanted,) = table.question.widgets
    assert (type(wanted), wanted.count, wanted.low, wanted.high) == (Faces, 1, 1, 6)


def test_an_attack_can_be_changed_for_one_roll():
    table = fight(hero(mind=4))
    table.act("attack", [6, 2, 2], {"attack with": "mind", "damage": "heavy", "dice": 2})
    assert (table.outcome, table.hero.marks) == ("5 damage", ["mind"])
    assert table.hero.weapons == [Weapon("Spear")]


def test_a_spell_uses_its_own_ability_and_costs_nothing():
    table = fight(hero(spirit=3, weapons=[Weapon("Rebuke", "light", "spirit")]))
    table.act("attack", [5, 4])
    assert (table.foe.hp.now, table.hero.hp.now, table.hero.marks) == (17, 6, ["spirit"])


@pytest.mark.parametrize(
    ("name", "strength"),
    [("Club", "light"), ("longsword", "heavy"), ("Great-Ax", "heavy"), ("Ray gun", "medium")],
)
def test_an_example_weapon_arrives_with_its_strength(name, strength):
    table = alone()
    table.sheet(1, {"weapons.add": name})
    assert table.hero.weapons[-1] == Weapon(name, strength)


def test_an_attack_on_a_paper_foe_asks_for_its_armour_and_says_the_damage():
    table = fight()
    assert table.act("attack", [3], {"armour": "medium"}, target=NOBODY).outcome == "Miss"
    assert table.act("attack", [2, 5], {"armour": "medium"}, target=NOBODY).outcome == "5 damage"
    assert table.foe.hp.now == 20


@pytest.mark.parametrize(("move", "actor"), [("defend", 1), ("attack", 2)])
def test_a_foe_attacks_by_the_same_rules(move, actor):
    table = fight(hero(armour="light"))
    assert table.act(move, [3], actor=actor).outcome == "Miss"
    table.act(move, [2, 4], actor=actor)
    assert (table.entry.who, table.hero.hp.now, table.hero.marks) == ("Ogre", 2, [])


def test_defending_against_a_paper_foe_takes_its_ability_and_damage():
    table, values = alone(armour="heavy"), {"foe score": 4, "foe damage": "heavy"}
    assert table.act("defend", [4], values).outcome == "Miss"
    assert table.act("defend", [3, 2], values).hero.hp.now == 3


def test_whoever_rolls_takes_the_turn():
    table = fight().act("round").act("defend", [6])
    assert [turn.who for turn in table.campaign.encounter.turns] == [2]
    table.act("check", [6])
    assert [turn.who for turn in table.campaign.encounter.turns] == [2, 1]


def test_a_success_marks_the_ability_once():
    table = alone()
    assert table.act("check", [6]).hero.marks == []
    assert table.act("check", [1]).changes == ["Odile marks Body"]
    assert (table.act("check", [1]).changes, table.hero.marks) == ([], ["body"])


@pytest.mark.parametrize("naturals", [False, True])
@pytest.mark.parametrize(
    ("score", "face", "after"), [(2, 2, 2), (2, 3, 3), (1, 1, 1), (4, 6, 5), (5, 6, 5), (6, 6, 6)]
)
def test_a_marked_ability_rises_on_a_plain_roll_over_it_as_far_as_5(score, face, after, naturals):
    grown = fight(hero(body=score, marks=["body"]), naturals=naturals).act("milestone", [face]).hero
    assert (grown.body, grown.marks, grown.hp) == (after, [], Track.full(6))


def test_a_milestone_rolls_only_for_marks():
    table = Playing(GAME, [hero(marks=["mind", "spirit"]), hero(name="Pell")])
    assert "Pell has no marks" in warnings(table.preview("milestone", actor=2))[0]
    table.act("milestone", [1, 2], {"with:2": "on"})
    assert [(who.mind, who.body, who.spirit) for who in table.campaign.heroes] == [
        (1, 2, 2),
        (1, 2, 1),
    ]


@pytest.mark.parametrize(
    ("award", "face", "hp"),
    [("add", 3, Track(9, 11)), ("higher", 3, Track(4, 6)), ("higher", 6, Track(6, 8))],
)
def test_improving_hp_raises_current_and_maximum_alike(award, face, hp):
    assert fight(hero(hp=Track(4, 6)), hp_award=award).act("improve-hp", [face]).hero.hp == hp


def test_abilities_rise_before_hp_is_rolled():
    table = alone(marks=["body"])
    assert "roll that first" in warnings(table.preview("improve-hp"))[0]
    assert table.act("milestone", [3]).buttons == ["Improve HP"]
    assert table.act("improve-hp", [3]).hero.hp == Track.full(12)


@pytest.mark.parametrize("number", [1, 2])
def test_every_value_on_a_sheet_can_be_edited(number):
    table = fight()
    weapon = {"name": "Hex", "damage": "heavy", "ability": "mind", "dice": 2}
    values = {"mind": 6, "body": 4, "spirit": 3, "most HP": 9, "armour": "light"}
    shown = table.sheet(number, values | {f"weapons.0.{k}": v for k, v in weapon.items()})
    who = table[number]
    assert (who.mind, who.body, who.spirit, who.hp.most, who.armour) == (6, 4, 3, 9, "light")
    assert who.weapons == [Weapon("Hex", "heavy", "mind", 2)]
    assert warnings(shown) == ["The game's scale ends at 5, a master."]


def test_marks_can_be_edited():
    table = alone(marks=["body"])
    table.sheet(1, {"body marked": False, "spirit marked": True})
    assert table.hero.marks == ["spirit"]


def test_the_settings_start_at_the_rulings_and_can_be_changed():
    settings = Settings()
    assert settings == Settings(False, "dying", "add")
    GAME.settings_page(Form({"naturals": True, "at zero": "dead", "hp award": "higher"}), settings)
    assert settings == Settings(True, "dead", "higher")


def test_a_hero_from_a_link_is_brought_into_range():
    sent = hero(mind=-4, body=99, hp=Track(0, 0), marks=["spirit", "mind", "mind"])
    sent.weapons[0].dice = 10**6
    got = Playing(GAME, [from_json(to_json(sent), Hero, "hero")]).hero
    assert (got.mind, got.body, got.hp, got.weapons[0].dice) == (1, 6, Track(0, 1), 6)
    assert (got.marks, got.condition) == (["mind", "spirit"], "dying")


def test_starters_follow_the_rules_for_a_new_hero():
    heroes = [starter.hero for starter in GAME.starters()]
    assert {(who.mind, who.body, who.spirit) for who in heroes} == {(2, 1, 1), (1, 2, 1), (1, 1, 2)}
    assert all(1 <= who.hp.most - who.body <= 6 for who in heroes)


@pytest.mark.parametrize("move", ["check", "attack", "defend"])
@pytest.mark.parametrize("target", [2, NOBODY])
def test_the_dock_shows_one_row_of_segments_and_the_difficulty(move, target):
    table = fight()
    form = table.opened.form(1, target, {})
    table.opened.move(move).prepare(form)
    assert [each.look for each in form.widgets[:-1]] == ["segments", "menu", "fold"]
    assert isinstance(form.widgets[-1], OddsBar)


def test_a_hit_on_the_one_who_defends_is_shown_as_bad_news():
    table = fight()
    (bar,) = [widget for widget in table.preview("defend") if isinstance(widget, OddsBar)]
    assert [(part.label, part.tone) for part in bar.slices] == [("Hit", "worst"), ("Miss", "best")]
    assert table.act("defend", [1, 1]).entry.beats[0].tone == "worst"
    assert table.act("attack", [1, 1]).entry.beats[0].tone == "best"


def test_a_foe_defends_against_the_hero_it_targets():
    assert fight().act("defend", [6], actor=2, target=1).entry.title.startswith("Attack on Ogre")
