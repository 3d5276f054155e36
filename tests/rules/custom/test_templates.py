"""These tests hold each template to its odds, and play it."""

import json
import random

import pytest

from sixfold import Adventure, custom
from sixfold.cli import main
from tests.helpers.driver import Driver, a_page
from tests.helpers.random_taps import assert_a_reload_changes_nothing, seed_the_dice, take_a_step

# Worked out by brute force, apart from this code.
KNOWN = [
    ("three-bands", "Stat=1 Edge=0", "Miss 5/18; Mixed 4/9; Full 5/18"),
    ("three-bands", "Stat=0 Edge=1", "Miss 7/36; Mixed 97/216; Full 77/216"),
    ("highest-die", "Dice=0", "Bad 3/4; Partial 2/9; Full 1/36"),
    ("highest-die", "Dice=2", "Bad 1/4; Partial 4/9; Full 5/18; Critical 1/36"),
    ("under-a-number", "Dice=2 Number=4", "Wrong 1/9; Barely 4/9; Good 4/9; Insight 11/36"),
    ("two-challenges", "Stat=2", "Miss 199/600; Weak 131/300; Strong 139/600; Match 1/10"),
    ("fudge-ladder", "Skill=2 Difficulty=1", "Failure 5/27; Tie 16/81; Success 35/81; Style 5/27"),
    ("count-sixes", "Dice=3", "Failure 125/216; Success 25/72; Extra 2/27"),
    (
        "opposed-pools",
        "Yours=2 Theirs=2",
        "Lose 575/1296; Tie 73/648; Win 575/1296; All sixes 1/36",
    ),
    ("roll-under", "Stat=12 Edge=0", "Failure 2/5; Success 3/5"),
    ("roll-under", "Stat=12 Edge=1", "Failure 4/25; Success 21/25"),
    (
        "beat-a-target",
        "Bonus=3 Target=12 Edge=0",
        "Fumble 1/20; Failure 7/20; Success 11/20; Critical 1/20",
    ),
    (
        "beat-a-target",
        "Bonus=3 Target=12 Edge=1",
        "Fumble 1/400; Failure 63/400; Success 297/400; Critical 39/400",
    ),
    ("step-die", "Sides=8 Help=0", "Disaster 1/4; Setback 1/4; Success 1/2"),
    ("step-die", "Sides=6 Help=1", "Disaster 1/9; Setback 1/3; Success 5/9"),
    ("any-die-will-do", "Dice=2 Target=5", "Failure 4/9; Success 5/9; All ones 1/36"),
    ("yes-and", "Edge=0", "No, and 1/6; No 1/6; No, but 1/6; Yes, but 1/6; Yes 1/6; Yes, and 1/6"),
    (
        "yes-and",
        "Edge=1",
        "No, and 1/36; No 1/12; No, but 5/36; Yes, but 7/36; Yes 1/4; Yes, and 11/36",
    ),
    ("wild-die", "Sides=8 Bonus=0", "Fumble 1/48; Failure 1/6; Success 163/288; Raise 71/288"),
    ("hits", "Dice=4 Needed=2", "Failure 16/27; Success 11/27; Glitch 7/432"),
    (
        "percentile",
        "Skill=50",
        "Fumble 1/100; Failure 49/100; Success 1/4; Hard 3/20; Extreme 1/10",
    ),
    ("dark-dice", "Light=2 Dark=1", "Bad 1/8; Partial 49/108; Full 91/216; Dark 91/216"),
]


@pytest.mark.parametrize(("template", "settings", "odds"), KNOWN)
def test_known_odds(capsys, template, settings, odds):
    options = [word for setting in settings.split() for word in ("--set", setting)]
    assert main(["odds", template, *options, "--json"]) == 0
    out, err = capsys.readouterr()
    assert [*json.loads(out).items()] == [tuple(each.rsplit(" ", 1)) for each in odds.split("; ")]
    assert err == ""


def test_every_template_has_known_odds():
    assert sorted({template for template, _, _ in KNOWN}) == sorted(custom.TEMPLATES)


@pytest.mark.parametrize("template", custom.TEMPLATES)
def test_a_template_is_a_whole_game_with_nothing_wrong(template):
    game = custom.template(template)
    assert custom.problems(game) == []
    assert game.id == template and game.tagline and game.rules
    assert game.heroes and all(hero.opening and hero.values for hero in game.heroes)
    for check in game.checks:
        for input in check.inputs:
            wanted = min(len(custom.input_range(game, input).values), custom.chances.MOST_ROWS)
            assert len(custom.odds_across(game, check, input.id)) == wanted, "odds were declined"


@pytest.mark.parametrize("template", custom.TEMPLATES)
def test_a_program_plays_a_template_and_weighs_its_foes(template):
    game, adventure = custom.template(template), Adventure(template)
    outcome = adventure.play().outcome
    assert outcome.split(" · ")[0] in map(str, game.checks[0].results)
    hero = adventure.heroes[0]
    foes = [adventure.add_foe(foe.name) for foe in (game.foes.ready if game.foes else ())]
    wins = [adventure.danger(hero, foe).win for foe in foes]
    assert wins == sorted(set(wins), reverse=True), "ready foes run from the weakest"


@pytest.mark.long
@pytest.mark.parametrize(("seed", "template"), [*enumerate(custom.TEMPLATES)])
def test_any_play_is_safe_undoable_and_saved(monkeypatch, seed, template):
    rng = random.Random(seed)
    seed_the_dice(monkeypatch, rng)
    driver = Driver(seat=rng.choice(["gm", "player"]))
    driver.submit(a_page("own-game", template), "play")
    if custom.template(template).foes:
        driver.submit(a_page("bestiary", "0", values={"count": 2}), "ready 1")
    driver.act("roll-hero")
    driver.real_dice = rng.random() < 0.5
    driver.act("check")
    accepted = sum(take_a_step(rng, driver) for _ in range(25))
    assert accepted >= 6, "a test in which all is refused shows nothing"
    assert_a_reload_changes_nothing(driver)
