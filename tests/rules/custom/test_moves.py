"""These tests play the checks of custom games with scripted dice."""

import json

import pytest

from sixfold import Adventure, Refusal, custom
from sixfold.custom import description as d
from sixfold.ui.widgets import OddsBar, Prose
from tests.helpers.driver import Driver, a_page
from tests.rules.games.playing import Playing


def playing(game, foe=None, **values):
    description = custom.template(game) if isinstance(game, str) else game
    description.heroes[0].values |= values
    game = custom.compile(description)
    return Playing(game, [game.starters()[0].hero], [] if foe is None else [game.ready_foes()[foe]])


def outcomes(play):
    return [beat.outcome for beat in play.entry.beats if beat.outcome]


def test_a_result_changes_a_track_and_rolls_a_table():
    play = playing("three-bands").act("check", [1, 2, 3])
    assert outcomes(play) == ["Miss", "The way back closes"]
    assert play.hero.values["strain"] == 1


def test_a_chip_adds_a_die_at_its_cost_until_that_cannot_be_paid():
    play, push = playing("three-bands", strain=1), {"use:chip push": "on"}
    assert play.act("check", [1, 5, 4], push).outcome == "Full"
    assert play.hero.states() == ["Worn out"]
    assert "Push" not in repr(play.preview("check"))


def test_one_tag_of_a_list_counts_and_a_second_is_warned_of():
    play = playing("three-bands")
    both = {"use:Reads the weather": "on", "use:Knows every ferryman": "on"}
    assert "At most 1 of Knacks" in repr(play.preview("check", both))
    assert play.act("check", [3, 4], both).entry.beats[0].total == 9


def test_a_reroll_takes_back_the_first_result_costs_once_and_is_not_offered_again():
    play = playing("count-sixes").act("check", [1, 2, 3])
    assert (play.hero.values["water"], play.buttons) == (5, ["Sweat for it · 1 Water"])
    play.tap("Sweat", [6, 6, 1, 4])
    assert outcomes(play) == ["Rerolled", "Extra", "A packet of seeds"]
    assert (play.hero.values["water"], play.hero.values["scrap"], play.buttons) == (5, 1, [])


def test_a_reroll_is_offered_only_after_its_results_and_to_one_who_can_pay():
    assert playing("count-sixes").act("check", [6, 2, 3]).buttons == []
    assert playing("wild-die", pluck=0).act("check", [2, 3]).buttons == []


def test_a_foe_gives_its_number_and_takes_its_harm():
    play = playing("beat-a-target", foe=1)
    play.act("check-attack", [11, 4], target=2)
    assert (outcomes(play), play.hero.values["health"]) == (["Failure"], 8)
    play.act("check-attack", [12, 7], target=2)
    assert play.foe.values["health"] == 3
    assert play.act("check-attack", [20, 1], target=2).foe.states() == ["Defeated"]


def test_the_card_names_the_number_that_the_dice_were_held_against():
    play = playing("beat-a-target").act("check", [9], {"target": 15})
    assert play.entry.beats[0].working == "+3 Might · Target 15"
    assert playing("percentile").act("check", [70]).entry.beats[0].working == "Notice 70"


def test_odds_too_costly_are_declined_and_the_roll_still_works():
    game = custom.template("three-bands")
    game.checks[0].dice = [d.Dice(id="dice", count=90, sides=1000)]
    play = playing(game)
    shown = play.preview("check")
    assert not any(isinstance(each, OddsBar) for each in shown)
    assert any(isinstance(each, Prose) and "can still be rolled" in each.text for each in shown)
    assert play.act("check", [2] * 90).entry.beats[0].total == 181
    assert custom.compile(game).odds(None)[0].rows == []


def test_a_roll_of_too_many_dice_is_refused():
    game = custom.template("three-bands")
    game.checks[0].dice[0].count = 100
    with pytest.raises(Refusal, match="at most 100 dice"):
        playing(game).preview("check", {"edge": 1})


def test_real_dice_are_asked_for_group_by_group_and_as_they_explode():
    driver = Driver(real_dice=True)
    driver.submit(a_page("own-game", "wild-die"), "play")
    driver.act("check")
    for faces in ("3", "6", "6", "1"):
        driver.reload()
        driver.faces(faces)
    (beat,) = driver.entries()[-1]["beats"]
    assert (beat["total"], beat["outcome"]) == (13, "Raise")


def test_a_roll_names_a_custom_heros_stat_track_and_counter():
    driver = Driver()
    driver.submit(a_page("own-game", "under-a-number"), "play")
    driver.act("dice", {"notation": "@KnowHow * 100 + @hull * 10 + @Coffee"})
    know_how = driver.state["heroes"][0]["values"]["know-how"]
    assert driver.entries()[-1]["beats"][0]["total"] == 100 * know_how + 53


def worded(data, words):
    if isinstance(data, list):
        return [worded(each, words) for each in data]
    if not isinstance(data, dict):
        return data
    texts = ("name", "text", "about", "opening", "question", "scene", "world", "tagline")
    return {k: f"{v} {words}" if k in texts else worded(v, words) for k, v in data.items()}


def test_text_stays_text_in_play_and_in_exports(tmp_path):
    words = "<img src=x> {0} %s [a](b) 2d6"
    data = worded(custom.to_data(custom.template("three-bands")), words)
    (path := tmp_path / "game.json").write_text(json.dumps(data))
    adventure = Adventure(path)
    assert adventure.play(faces=[6, 6]).outcome == f"Full {words}"
    adventure.play(faces=[1, 1, 1])
    markdown = adventure.journal()
    assert r"Miss \<img src=x\> \{0\} %s \[a\](b) 2d6" in markdown
    assert "<img" not in markdown.replace(r"\<", "")
