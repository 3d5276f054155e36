"""What a GM reaches for in the middle of an adventure is one tap away."""

import json
import re

from sixfold.games import GAMES
from tests.helpers.driver import GM, Driver, a_page, parts
from tests.helpers.prepared_scenes import edit, import_notes, prepared, start
from tests.helpers.transfers import accept, choosing

OFFER = a_page("ready-adventure", "fengrave")


def running(page=OFFER):
    gm = Driver(seat="gm")
    accept(gm, page)
    return gm


def labels(panel):
    return [button["label"] for button in parts(panel, "Button")]


def player_view(gm):
    return gm.ask(pages=["players"], seat="onlooker")["panels"][0]


def headings(gm):
    views = parts(gm.ask(pages=["journal"], seat="player"), "EntryView")
    return [each["entry"]["title"] for each in views if each["entry"]["kind"] == "scene"]


def test_the_story_begins_with_the_first_prepared_scene_and_nothing_covers_it():
    gm = Driver(seat="gm")
    assert gm.submit(OFFER, "run")["toast"] is None
    assert labels(gm.ask(pages=["story"], seat="player")["panels"]) == ["Begin the story"]
    assert labels(gm.look("story")) == ["Begin with “Low water”"]
    gm.tap("story", "Begin with “Low water”")
    assert gm.state["running"] == gm.state["scenes"][0]["id"]
    assert labels(gm.look("story")) == []
    gm.act("scene")
    assert "Name this scene" in labels(gm.look("story"))


def test_a_hidden_foe_is_brought_into_view_from_its_card():
    gm = running()
    start(gm, "The sluice bridge")
    assert [labels(card) for card in parts(gm.look("encounter"), "Card")] == [
        [],
        ["Bring into view"],
    ]
    gm.tap("encounter", "Bring into view")
    assert "Reed archer" in json.dumps(player_view(gm))
    gm.do({"type": "Undo"})
    assert "Reed archer" not in json.dumps(player_view(gm))


def test_a_monster_wagers_from_its_card():
    gm = prepared("2d6-everything")
    start(gm, "The ford")
    _, card, _ = parts(gm.look("encounter"), "Card")
    (wager,) = card["buttons"]
    gm.tap(wager["action"]["page"], "Roll")
    assert ["Winded" in each["states"] for each in parts(gm.look("encounter"), "Card")] == [
        False,
        True,
        False,
    ]


def test_the_notes_come_before_the_secrets_that_they_speak_of():
    gm = running()
    start(gm, "Low water")
    titles = [each["title"] for each in gm.look("scene")["widgets"]]
    assert titles.index("Read aloud") < titles.index("GM notes") < titles.index("Secrets")


def test_player_view_keeps_a_roll_only_until_the_next_scene():
    gm = running()
    start(gm, "Low water")
    gm.act("dice", {"notation": "2d6"})
    assert len([*parts(player_view(gm), "EntryView")]) == 1
    start(gm, "The wind pump")
    assert [*parts(player_view(gm), "EntryView")] == []


def test_next_round_is_in_words_only_once_nobody_is_left_to_act():
    def look():
        buttons = parts(gm.look("encounter"), "Button")
        return next(each["look"] for each in buttons if each["label"] == "Next round")

    gm = running()
    start(gm, "The eel traps")
    gm.act("round")
    for _ in gm.opened.campaign.present:
        assert look() == "icon"
        gm.tap("encounter", "Pass")
    assert look() == "plain"


def test_what_a_scenes_table_gave_is_shown_with_one_tap():
    gm = prepared()
    start(gm, "The mill")
    gm.tap("scene", "In the loft")
    gm.tap("story", "Show this result")
    assert "A ledger" in json.dumps(player_view(gm))
    assert "Show this result" not in labels(gm.look("story"))
    gm.do({"type": "Undo"})
    assert "A ledger" not in json.dumps(player_view(gm)) and gm.entries()[-1]["kind"] == "table"


def test_a_table_of_three_leaves_a_ready_hero_out():
    gm = running(choosing(Driver(), OFFER, "Tibby", False))
    names = [hero["name"] for hero in gm.state["heroes"]]
    assert names == ["Garrod Peck", "Dame Ketteridge", "Emeric Sault"]


def test_an_adventure_is_not_offered_to_the_campaign_that_runs_it():
    gm = running()
    edit(gm, "Low water", {"name": "Ebb"})
    assert "ready-adventure" not in json.dumps(gm.look("encounters"))
    assert "You have 4 of its scenes already" in json.dumps(gm.look(OFFER))
    for game in GAMES:
        assert "ready-adventure" in json.dumps(prepared(game).look("encounters"))


def test_the_journal_names_a_scene_once_its_words_are_shown_and_undo_takes_both_back():
    gm = running()
    start(gm, "Low water")
    start(gm, "The eel traps")
    gm.tap("scene", "Show the players")
    gm.reload()
    assert headings(gm) == ["", "The eel traps"]
    gm.do({"type": "Undo"})
    assert headings(gm) == ["", ""] and gm.entries()[-1]["kind"] == "scene"


def test_words_that_were_shown_are_not_offered_as_a_thread_or_a_person():
    gm = prepared()
    start(gm, "The ford")
    for label in ("Show the players", "Reveal"):
        gm.tap("scene", label)
        assert labels(gm.look("story")) == []


def test_the_last_scene_says_that_none_is_left():
    gm = prepared()
    for name in ("The ford", "The mill", "The weir"):
        assert "Every prepared scene" not in json.dumps(gm.look("scene"))
        start(gm, name)
    assert "Every prepared scene" in json.dumps(gm.look(a_page("move", "scene")))


def test_an_unnamed_scene_has_only_the_number_that_the_story_gives_it():
    gm = Driver.playing(seat="gm")
    (opening,) = gm.tap("encounters", "New scene")["then"]
    assert next(parts(gm.look(opening["page"]), "Text"))["value"] == ""
    edit(gm, "Unnamed scene", {"aloud": "Rain falls on the long road north, and on everyone."})
    gm.tap(opening["page"], "Start")
    gm.tap("scene", "Show the players")
    assert headings(gm)[-1] == "" and "scene_title" not in gm.state
    screen = gm.ask(pages=[*GM, "scene", "encounters", opening["page"]])
    assert {*re.findall(r"Scene \d+", json.dumps(screen))} == {"Scene 2"}
    assert (
        next(parts(gm.look("scene"), "Listing"))["title"]
        == "Rain falls on the long road north, and…"
    )


def test_a_number_that_the_notes_gave_a_scene_is_not_shown_beside_the_storys():
    gm = Driver.playing(seat="gm")
    import_notes(gm, "## Scene 7\n> Rain.")
    start(gm, "Scene 7")
    assert gm.tap("scene", "Show the players")["frame"]["scene"] == "Scene 2"


def test_a_secret_of_several_sentences_can_be_typed_in_one_go():
    gm, secret = prepared(), "The carter is the miller's son. " * 9 + "He knows."
    edit(gm, "The weir", {"secrets.add": secret})
    assert gm.state["scenes"][-1]["secrets"][0]["text"] == secret


def test_the_scene_page_changes_its_topic_only_when_it_has_another_scene_to_read():
    assert Driver.playing().ask(pages=["scene"], seat="gm")["panels"][0]["topic"] == ""
    gm = running()
    before = gm.look("scene")["topic"]
    gm.act("dice", {"notation": "2d6"})
    assert gm.look("scene")["topic"] == before != ""
    start(gm, "The sluice bridge")
    assert gm.look("scene")["topic"] not in ("", before)


def test_the_frame_gives_the_number_heading_and_title_of_a_scene_apart():
    gm = Driver(seat="gm")
    gm.submit(OFFER, "run")
    fields = ("scene_number", "scene_heading", "scene_title")
    assert [gm.ask()["frame"][field] for field in fields] == [0, "Before the story", ""]
    gm.act("scene", {"title": "Dusk · the weir"})
    assert [gm.ask()["frame"][field] for field in fields] == [1, "Scene 1", "Dusk · the weir"]
