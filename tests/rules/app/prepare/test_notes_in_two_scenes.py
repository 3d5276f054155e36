"""A person or clock that two scenes list is in the story once, with the notes of both."""

import json

import pytest

from sixfold.preparation.adventures import as_prepared
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.prepared_scenes import edit, import_notes, start
from tests.helpers.transfers import PUBLIC, WHOLE, accept, handout

NOTES = {
    "The mill": "has not slept",
    "The weir": "holds the lantern",
    "The loft": "holds the lantern",
}
each_kind = pytest.mark.parametrize("kind", ["people", "clocks"])


def met_again(kind):
    """Return a GM who has started three scenes that list Odile, and her page."""
    gm = Driver.playing(seat="gm")
    for scene, notes in NOTES.items():
        import_notes(gm, f"## {scene}\nNothing much.")
        edit(gm, scene, {f"{kind}.add": "Odile"})
        edit(gm, scene, {f"{kind}.{gm.state['scenes'][-1][kind][0]['id']}.notes": notes})
    for scene in NOTES:
        start(gm, scene)
    (end,) = gm.state[kind]
    return gm, a_page("loose-end", str(end["id"]))


def found(gm, page, text):
    listings = parts(gm.look(a_page(page, values={"search": text, **WHOLE})), "Listing")
    return [each["title"] for each in listings]


@each_kind
def test_each_scenes_notes_show_once_and_can_be_searched(kind):
    gm, page = met_again(kind)
    for shown in (json.dumps(gm.look(page)), handout(gm, "export-journal", **WHOLE)):
        assert shown.count("has not slept") == shown.count("holds the lantern") == 1
        assert "In The weir: holds the lantern" in shown
    for searching in ("search", "journal"):
        assert found(gm, searching, "odile slept") == ["Odile"]
        assert found(gm, searching, "holds the lantern") == ["Odile"]


@each_kind
def test_the_later_notes_follow_a_new_name(kind):
    gm, page = met_again(kind)
    gm.submit(page | {"values": {"name": "The miller"}})
    assert found(gm, "search", "holds the lantern") == ["The miller"]


@each_kind
def test_the_players_get_neither_when_it_is_shown(kind):
    gm, page = met_again(kind)
    gm.submit(page | {"values": {"secret": False}})
    gm.seat = "player"
    seen = json.dumps([gm.look(page), gm.look("loose-ends")])
    seen += handout(gm, "export-journal", **PUBLIC)
    assert "Odile" in seen and not any(notes in seen for notes in NOTES.values())


@each_kind
def test_each_scene_is_passed_on_with_its_own_notes(kind):
    gm, other = met_again(kind)[0], Driver(seat="gm")
    accept(other, handout(gm, "share-adventure"))
    scenes = as_prepared(other.opened.campaign)
    assert {str(scene): getattr(scene, kind)[0].notes for scene in scenes} == NOTES
    assert other.opened.campaign.loose_ends == [other.opened.campaign.question]
    assert handout(gm, "export-notes").count("has not slept") == 1
