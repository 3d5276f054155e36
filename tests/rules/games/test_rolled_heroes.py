"""Ready heroes and rolled ones are legal, in every game."""

import random
from dataclasses import replace

import pytest

from sixfold.campaign.campaign import MOST_HEROES
from sixfold.dice import faces_from
from sixfold.engine import HeroRoller, Refusal
from sixfold.games import GAMES
from tests.helpers.driver import Driver, parts
from tests.rules.games.playing import Playing
from tests.rules.games.test_states import said


def legal_in_tiny(hero):
    sides = [trait.side for trait in hero.traits]
    return hero.le.most == 6 and all(sides.count(s) in (1, 2) for s in ("help", "hinder", "either"))


def legal_in_everything(hero):
    counts = hero.hp.most, len(set(hero.shticks)), len(set(hero.items))
    return (
        all(2 <= count <= 12 for count in counts)
        and counts[1:] == (hero.shticks_rolled, hero.load)
        and hero.level == hero.freebies.now == (not hero.caster)
    )


def legal_in_anyone(hero):
    slots = hero.skill_slots("spell-slots")
    return len(slots) == hero.slots.most == 3 and all(w.skill in ["", *slots] for w in hero.weapons)


def legal_in_fengrave(hero):
    return all(2 <= score <= 5 for stat, score in hero.scores.items() if stat != "Armour")


def legal_in_simple(hero):
    return (
        sorted([hero.mind, hero.body, hero.spirit]) == [1, 1, 2]
        and 1 <= hero.hp.most - hero.body <= 6
        and hero.score(hero.weapons[0].ability) == 2
    )


LEGAL = {
    "tiny-2d6": legal_in_tiny,
    "2d6-everything": legal_in_everything,
    "anyone-can-try": legal_in_anyone,
    "fengrave": legal_in_fengrave,
    "simple-d6": legal_in_simple,
}


def seeded(seed):
    return faces_from(random.Random(seed))


def assert_fit_to_play(table, game):
    for hero in table.campaign.heroes:
        assert hero.name and hero.about and LEGAL[game](hero), hero
        assert all(gauge.track.now == gauge.track.most for gauge in hero.gauges())
        assert not said(table.sheet(hero.id))
    assert table.act("check", seeded(0), actor=hero.id).outcome


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_four_legal_ready_heroes_with_their_own_openings(game):
    starters = GAMES[game].starters()
    for part in zip(
        *((s.hero.name, s.world.name, s.scene, s.opening) for s in starters), strict=True
    ):
        assert len(set(part)) == 4 and all(part)
    assert_fit_to_play(Playing(GAMES[game], [starter.hero for starter in starters]), game)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_a_full_party_of_rolled_heroes_is_legal_and_shares_no_name(game, seed):
    table, dice = Playing(GAMES[game]), seeded(seed)
    for _ in range(MOST_HEROES):
        table.act("roll-hero", dice)
    heroes = table.campaign.heroes
    assert len({hero.name for hero in heroes}) == MOST_HEROES
    assert len({hero.about for hero in heroes}) > 5
    assert_fit_to_play(table, game)
    with pytest.raises(Refusal, match="at most"):
        table.act("roll-hero")


@pytest.mark.parametrize("game", GAMES)
def test_real_dice_are_wanted_only_for_hp_and_the_picks_survive_a_reload(game):
    driver = Driver.playing(game)
    driver.real_dice = True
    driver.act("roll-hero")
    title, asked = driver.entries()[-1]["title"], []
    while wanted := next(parts(driver.look("question"), "Faces"), None):
        asked.append(wanted["count"])
        driver.reload()
        driver.faces(" ".join("3" * wanted["count"]))
    assert asked in {"2d6-everything": [[2], [2, 2]], "simple-d6": [[1]]}.get(game, [[]])
    assert title == f"{driver.state['heroes'][1]['name']} joins the story"
    assert not any(beat["secret"] for beat in driver.entries()[-1]["beats"])


def test_a_name_is_numbered_once_a_game_has_no_other():
    game = GAMES["tiny-2d6"]
    table = Playing(replace(game, hero_roller=HeroRoller(["Pip"], game.hero_roller.make)))
    for seed in range(3):
        table.act("roll-hero", seeded(seed))
    assert [hero.name for hero in table.campaign.heroes] == ["Pip", "Pip 2", "Pip 3"]


def test_a_game_that_cannot_roll_a_hero_says_so():
    with pytest.raises(Refusal, match="New hero"):
        Playing(replace(GAMES["tiny-2d6"], hero_roller=None)).act("roll-hero")
