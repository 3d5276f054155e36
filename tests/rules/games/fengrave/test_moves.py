"""These tests play characters, checks and contests in Fengrave."""

import pytest

from sixfold.campaign.codec import from_json, to_json
from sixfold.campaign.seats import PLAYER
from sixfold.engine import Track
from sixfold.games.fengrave import GAME
from sixfold.games.fengrave.characters import Being, Piece, Skill, Weapon
from sixfold.moves.run_move import prepare
from sixfold.open_campaign.campaign_store import REAL_DICE
from sixfold.ui.actions import NOBODY, Act
from sixfold.ui.widgets import Section
from tests.rules.games.playing import Playing, warned

HIGH, LOW = [6, 6], [1, 1]


def being(name, hp=5, stamina=3, **sheet):
    return Being(name=name, hp=Track.full(hp), stamina=Track.full(stamina), **sheet)


def duel(ada=None, rat=None, **settings):
    return Playing(GAME, [being("Ada", **ada or {})], [being("Rat", **rat or {})], **settings)


def brawl(**settings):
    foes = [being("Rat", strength=4), being("Eel", strength=5)]
    return Playing(GAME, [being("Ada"), being("Bo")], foes, **settings)


def totals(game):
    return [beat.total for beat in game.entry.beats if beat.total is not None]


def drop(game, who=1):
    return game.act("harm", values={"amount": 99}, actor=who)


# Characters


def test_a_hero_can_be_made_with_every_default():
    game = Playing(GAME)
    assert not warned(game.preview("new-hero"))
    scores = game.act("new-hero").hero.scores
    assert scores.pop("Armour") == 0
    assert len(scores) == 5 and all(2 <= score <= 5 for score in scores.values())


def test_creation_takes_stats_skills_weapons_and_pieces():
    kit = {"skills": ["Rowing"], "weapons": ["bow", "Rake"], "pieces": ["Hat", "Coat"]}
    hero = Playing(GAME).act("new-hero", values={"wisdom": 5, "hp": 2, "armour": 1} | kit).hero
    assert (hero.wisdom, hero.hp, hero.armour) == (5, Track(2, 2), 3)
    assert hero.skills == [Skill("Rowing", 1)]
    assert [weapon.way for weapon in hero.weapons] == ["ranged", "melee"]


@pytest.mark.parametrize("key", ["strength", "dexterity", "wisdom", "hp", "stamina"])
def test_a_stat_outside_two_to_five_warns_and_does_not_block(key):
    game = Playing(GAME)
    odd = [n for n in range(1, 8) if "2 to 5" in warned(game.preview("new-hero", {key: n}))]
    assert odd == [1, 6, 7]
    assert 9 in game.act("new-hero", values={key: 9}).hero.scores.values()


def test_armour_warns_only_when_it_stops_everything():
    game = duel({"natural_armour": 5})
    assert not warned(game.sheet(1))
    assert "Armour 6" in warned(game.sheet(1, {"pieces.add": "Hat"}))


def test_foes_made_together_have_their_own_sheets():
    game = Playing(GAME).act("new-foe", values={"name": "2 rats", "hp": 3})
    game.act("harm", actor=1)
    assert [(foe.name, foe.hp.now) for foe in game.campaign.foes] == [("Rat 1", 2), ("Rat 2", 3)]


def test_every_value_on_the_sheet_can_be_edited():
    game = duel({"skills": [Skill("a")], "weapons": [Weapon("b")], "pieces": [Piece("c")]})
    stats = {"strength": 1, "dexterity": 2, "wisdom": 4, "hp": 7, "armour": 2, "stamina": 6}
    game.sheet(1, stats | {"skills.0.name": "Oars", "skills.0.bonus": 2, "pieces.0.worn": False})
    edits = {"name": "Dart", "way": "ranged", "properties": "Thin", "rating": "2"}
    game.sheet(1, {f"weapons.0.{key}": value for key, value in edits.items()})
    assert list(game.hero.scores.values()) == list(stats.values())
    assert game.hero.skills == [Skill("Oars", 2)]
    assert game.hero.weapons == [Weapon("Dart", "ranged", "Thin", 2)]
    drop(game).sheet(1, {"fate": "stable"})
    assert "Stable" in game.hero.states()


def test_the_sheet_shows_six_stats_together():
    (stats,) = [w for w in duel().sheet(2) if isinstance(w, Section) and w.look == "stats"]
    assert [number.look for number in stats.widgets] == ["stat"] * 6


def test_a_sheet_from_elsewhere_is_brought_into_range():
    who = being("Ada", stamina=0, strength=999, natural_armour=-4, fate="dead")
    who.skills, who.weapons = [Skill("a", -99)], [Weapon("b", rating=50)]
    who.tidy()
    assert (who.strength, who.armour, who.stamina.most, who.fate) == (30, 0, 1, "untended")
    assert (who.skills[0].bonus, who.weapons[0].rating) == (-12, 6)


def test_starters_and_ready_foes_are_sound_and_can_fight():
    heroes, foes = [starter.hero for starter in GAME.starters()], GAME.ready_foes()
    assert (len(heroes), len(foes)) == (4, 8)
    game = Playing(GAME, heroes, foes)
    for who in game.campaign.present:
        assert who.about and from_json(to_json(who), Being, "sheet") == who
        assert not warned(game.sheet(who.id))
        assert game.act("attack", lambda count, *_: [1] * count, actor=who.id).outcome


# Checks


@pytest.mark.parametrize(
    ("faces", "total", "told"), [([4, 4], 12, "Success"), ([4, 3], 11, "Failure")]
)
def test_a_check_needs_twelve(faces, total, told):
    game = duel({"wisdom": 4}).act("check", faces, {"stat": "Wisdom"})
    assert (totals(game), game.outcome) == ([total], told)


def test_skills_and_the_modifier_stack_and_are_itemised():
    game = duel({"skills": [Skill("Oars"), Skill("Unused"), Skill("Siege", 2)]})
    game.act("check", [3, 4], {"skill 1:0": "on", "skill 1:2": "on", "modifier": -1})
    assert totals(game) == [12]
    assert game.entry.beats[0].working == "+3 Strength, +1 Oars, +2 Siege, −1 situation"


@pytest.mark.parametrize(("stat", "score"), [("Hit Points", 4), ("Armour", 1), ("Stamina", 2)])
def test_the_other_three_stats_roll_at_their_current_value(stat, score):
    game = duel({"pieces": [Piece("Hat")]}).act("harm", values={"amount": 2})
    game.act("deed", values={"cost": "extra"}).act("check", LOW, {"instead": stat})
    assert totals(game) == [2 + score]


def test_doubles_are_not_criticals():
    assert duel().act("check", HIGH, {"modifier": -4}).outcome == "Failure"
    assert duel({"strength": 10}).act("check", LOW).outcome == "Success"


def test_several_roll_one_check_with_their_own_skills_and_stamina():
    game = Playing(GAME, [being("Ada"), being("Bo", strength=5, skills=[Skill("Oars")])])
    game.act("round").act("deed", actor=2)
    game.act("check", [3, 3, 3, 3], {"with:2": "on", "2/skill 2:0": "on"})
    assert totals(game) == [9, 12]
    assert (game[1].stamina.now, game[2].stamina.now) == (3, 2)


# Contests


@pytest.mark.parametrize(
    ("faces", "rat", "scored", "told"),
    [
        ([5, 5, 4, 4], 4, [13, 12], "Ada wins"),
        ([4, 4, 1, 1], 2, [11, 4], "Nobody succeeds"),
        ([5, 4, 4, 4], 4, [12, 12], "Stalemate"),
        ([1, 1, 4, 4], 4, [5, 12], "Rat wins"),
    ],
)
def test_the_highest_total_wins_a_contest_if_it_stands_alone_at_twelve(faces, rat, scored, told):
    game = duel(rat={"strength": rat}).act("contest", faces)
    assert (totals(game), game.outcome, game.changes) == (scored, told, [])


def test_each_contestant_has_their_own_stat_skills_and_modifier():
    foes = [being("Rat", wisdom=2), being("Eel", dexterity=5, skills=[Skill("Slippery", 2)])]
    own = {"joins:3": "on", "stat 3": "Dexterity", "skill 3:0": "on", "modifier 2": 2}
    game = Playing(GAME, [being("Ada")], foes).act("contest", [3] * 6, {"stat": "Wisdom"} | own)
    assert (totals(game), game.outcome) == ([9, 10, 13], "Eel wins")


def test_a_tie_below_the_top_does_not_matter():
    game = brawl().act("contest", [6, 6, 4, 4, 4, 3], {"joins:4": "on"})
    assert (totals(game), game.outcome) == ([15, 12, 12], "Ada wins")


@pytest.mark.parametrize(("target", "key"), [(2, "2"), (NOBODY, "opponent")])
def test_an_opponents_total_can_be_typed_in(target, key):
    typed = {f"stat {key}": "typed", f"total {key}": 14}
    assert duel().act("contest", [6, 5], typed, target=target).outcome == "Stalemate"
    assert totals(duel().act("attack", [6, 6, 2], typed, target=target)) == [15, 14, 2]


def test_any_number_of_opponents_can_be_on_paper():
    values = {"on paper": 2, "bonus opponent 3": 10}
    game = duel().act("contest", LOW * 4, values, target=NOBODY)
    assert (totals(game), game.outcome) == ([5, 5, 5, 12], "Opponent 3 wins")


@pytest.mark.parametrize("move", ["contest", "attack"])
def test_a_hidden_foe_who_joins_in_makes_the_roll_secret(move):
    game = Playing(GAME, [being("Ada")], [being("Rat"), being("Eel", strength=0, hidden=True)])
    form = game.opened.seen_from(PLAYER).form(1, 2, {})
    prepare(game.opened.move(move), form)
    assert "Eel" not in repr(form.widgets)
    game.opened.act(Act(move, 1, 2, {"joins:3": "on"}), REAL_DICE)
    assert game.entry.secret
