"""These tests play falling to 0 HP, and coming back, in Simple d6."""

import pytest

from sixfold.engine import Refusal, Track
from sixfold.games.simple_d6 import GAME
from sixfold.games.simple_d6.characters import Weapon
from tests.rules.games.playing import Playing
from tests.rules.games.simple_d6.test_moves import alone, fight, foe, hero


@pytest.mark.parametrize("at_zero", ["dying", "dead"])
@pytest.mark.parametrize(
    "blow", [("harm", [], {"amount": 9}), ("defend", [1, 6]), ("track", [], {"to": 0})]
)
def test_the_setting_says_what_0_hp_means(at_zero, blow):
    fallen = fight(at_zero=at_zero).act(*blow).hero
    assert (fallen.hp.now, fallen.states()) == (0, [at_zero.title()])


def test_armour_does_not_soften_harm():
    assert alone(armour="heavy").act("harm", [], {"amount": 4}).hero.hp.now == 2


def test_dying_has_no_clock():
    table = alone(hp=Track(0, 6))
    for move in ("round", "round", "no-rounds", "scene", "session"):
        assert table.act(move).hero.condition == "dying"


def test_a_non_lethal_attack_deals_one_d3_and_only_knocks_out():
    armed = hero(weapons=[Weapon("Maul", "heavy", dice=2)])
    table = fight(armed, foe(hp=Track.full(4)), at_zero="dead")
    assert table.act("attack", [1, 6], {"non-lethal": True}).foe.hp.now == 1
    assert table.act("attack", [1, 6], {"non-lethal": True}).foe.states() == ["Unconscious"]


def test_a_lethal_blow_leaves_the_unconscious_dying():
    table = alone().act("harm", [], {"amount": 6, "non-lethal": True})
    assert table.hero.condition == "unconscious"
    assert table.act("harm").hero.condition == "dying"


@pytest.mark.parametrize("condition", ["dying", "dead"])
@pytest.mark.parametrize("gentle", [True, False])
def test_no_blow_improves_anyone(condition, gentle):
    table = fight(hero(hp=Track(0, 6), condition=condition))
    assert table.act("defend", [1, 1], {"non-lethal": gentle}).hero.condition == condition
    with pytest.raises(Refusal, match="already at 0 HP"):
        table.act("harm", [], {"non-lethal": gentle})


@pytest.mark.parametrize("actor", [1, 2])
@pytest.mark.parametrize(
    ("means", "highest", "mark"),
    [("First aid", 4, "mind"), ("Mind magic", 4, "mind"), ("Spirit magic", 5, "spirit")],
)
def test_first_aid_or_magic_is_a_check_that_stabilises(actor, means, highest, mark):
    table = Playing(GAME, [hero(hp=Track(0, 6)), hero(name="Sefa", mind=2, spirit=3)])
    assert table.act("aid", [highest + 1], {"means": means}, actor=actor)[1].condition == "dying"
    table.act("aid", [highest], {"means": means}, actor=actor)
    assert (table[1].condition, table[1].hp.now, table[2].marks) == ("unconscious", 0, [mark])


def test_a_lone_hero_gets_back_up_by_the_standing_buttons():
    table = fight().act("harm", [], {"amount": 6})
    table.act(table.hero.needs()[0].move, [5], {"score": 3})
    assert table.entry.who == "Someone else"
    table.act(table.hero.needs()[0].move, [], {"amount": 99})
    assert (table.hero.hp.now, table.hero.states(), table.hero.needs()) == (6, [], [])


@pytest.mark.parametrize(
    ("move", "why"), [("aid", "Nobody here is dying"), ("heal", "dead"), ("improve-hp", "dead")]
)
def test_no_move_brings_back_the_dead(move, why):
    with pytest.raises(Refusal, match=why):
        alone(hp=Track(0, 6), condition="dead").act(move)


def test_the_table_can_overrule_a_death():
    table = alone(hp=Track(0, 6), condition="dead")
    table.sheet(1, {"condition": "dying"})
    assert table.hero.states() == ["Dying"]
    assert table.act("track", [], {"by": 1}).hero.condition == "up"


def test_aid_for_or_by_a_hidden_foe_is_secret():
    table = fight(theirs=foe(hidden=True, hp=Track(0, 5)))
    with pytest.raises(Refusal, match="Nobody here is dying"):
        table.act("aid", [1])
    assert table.act("aid", [1], {"patient": 2}).public_entry is None
    table = fight(hero(hp=Track(0, 6)), foe(hidden=True))
    assert table.act("aid", [], {"helper": 2, "call": "success"}).public_entry is None
