"""Every version opens the prepared scenes that a browser wrote in format 2, and plays on."""

import json

import pytest

from sixfold.moves.foe_names import stem_of
from sixfold.preparation.adventures import as_prepared
from tests.frozen.freeze import HERE
from tests.helpers.driver import Driver, parts
from tests.helpers.prepared_scenes import import_notes, start
from tests.helpers.transfers import accept, handout, picked

FILES = {path.stem: path.read_text(encoding="utf-8") for path in (HERE / "2/prepared").iterdir()}
(PICTURE,) = json.loads(FILES["backup"])["pictures"]


def opened(source):
    """Return the GM's driver, with the prepared scenes read from one of the frozen files."""
    if source == "keys":
        gm = Driver(json.loads(FILES["keys"]), seat="gm")
        gm.campaign = gm.app.save_store.saves("campaign")[0].id
    elif source == "notes":
        gm = Driver.playing(seat="gm")
        import_notes(gm, FILES["notes"])
    else:
        file = json.loads(FILES[source])
        del file["pictures"]  # The shell takes them out too.
        gm = Driver(seat="gm")
        accept(gm, picked(json.dumps(file).encode()))
    return gm


@pytest.mark.parametrize("source", ["keys", "backup", "adventure", "notes"])
def test_frozen_scenes_open_with_every_part(source):
    gm = opened(source)
    airlock, deck, bridge = as_prepared(gm.opened.campaign)
    assert (airlock.name, bridge.aloud) == ("The airlock", "Every screen shows the same face.")
    assert deck.picture == PICTURE and "1d3 harm" in deck.notes
    assert [*map(str, deck.parts)] == [
        *("The valve was opened by hand", "The tapping is the captain’s code"),
        *("1 × Gate guard", "1 × Loader drone", "Reactor fails", "Captain Ruiz", "Deck hazards"),
    ]
    assert handout(gm, "export-notes") == FILES["notes"]


@pytest.mark.parametrize("source", ["keys", "backup"])
def test_a_frozen_scene_is_found_as_it_was_left(source):
    gm = opened(source)
    start(gm, "The reactor deck")
    seen = gm.ask(pages=["players"], seat="onlooker")
    assert seen["frame"]["scene"] == "Scene 4 · The reactor deck"
    assert [each["picture"] for each in parts(seen, "Picture")] == [PICTURE]
    assert [each["text"][:9] for each in parts(seen, "Prose")] == ["Frost run", "The valve"]
    (foe,) = (card for card in parts(seen, "Card") if card["foe"])
    assert (foe["name"], foe["meters"][0]["now"]) == ("Gate guard", 2)


def played(format, source):
    """Return the GM's driver, with frozen scenes that have been played.

    A goblin was renamed and another cleared away, and the king and Odile were shown.
    """
    data = (HERE / format / "played" / f"{source}.json").read_bytes()
    if source == "keys":
        gm = Driver(json.loads(data), seat="gm")
        gm.campaign = gm.app.save_store.saves("campaign")[0].id
    else:
        gm = Driver(seat="gm")
        accept(gm, picked(data))
    return gm


@pytest.mark.parametrize("format", ["2", "3"])
@pytest.mark.parametrize("source", ["keys", "backup"])
def test_scenes_that_were_played_keep_each_foe_once(format, source):
    gm = played(format, source)
    ford, _, weir, unnamed = as_prepared(gm.opened.campaign)
    assert [(f"{foes.count} × {stem_of(foes.name)}", foes.hidden) for foes in ford.foes] == [
        *(("1 × Ditch goblin", False), ("1 × Old Nip", False), ("1 × The Drowned King", True))
    ]
    assert [*map(str, weir.foes + unnamed.foes)] == ["1 × The Drowned King", "1 × Restless corpse"]
    start(gm, "The ford")
    assert [card["name"] for card in parts(gm.look("encounter"), "Card")] == [
        *("Old Nip", "The Drowned King")
    ]


@pytest.mark.parametrize("format", ["2", "3"])
@pytest.mark.parametrize("source", ["keys", "backup"])
def test_notes_on_a_prepared_person_or_a_secret_are_the_gms(format, source):
    ends = played(format, source).opened.campaign.loose_ends
    assert [(end.notes, end.gm_notes) for end in ends] == [
        *(("", ""), ("Ask at the inn", ""), ("", "She is the carter"), ("", "has not slept"))
    ]


@pytest.mark.parametrize("seat", ["gm", "player"])
def test_play_of_format_2_can_be_undone_and_redone_from_under_a_new_step(seat):
    gm = played("2", "keys")
    start(gm, "The weir")
    gm.seat, before, steps = seat, gm.opened.campaign, 0
    while not gm.ask({"type": "Undo"}, ["story", "party"])["refusal"]:
        steps += 1
    for _ in range(steps):
        gm.do({"type": "Redo"})
    assert steps >= (10 if seat == "gm" else 1) and gm.opened.campaign == before


def test_an_adventure_of_version_2_and_its_notes_open_with_their_plot():
    notes = (HERE / "3/played/notes.md").read_text(encoding="utf-8")
    by_file, by_notes = played("3", "adventure"), Driver.playing("2d6-everything", seat="gm")
    import_notes(by_notes, notes)
    for gm in (by_file, by_notes):
        assert gm.state["gm_notes"] == "The miller did it." and handout(gm, "export-notes") == notes
    (thread,) = by_file.opened.campaign.threads
    assert (thread.name, thread.gm_notes, thread.secret) == ("The heir", "She is the carter", True)
