"""A key costs the same however long the journal is. The work is counted in journal pages read."""

import random

import pytest

from sixfold.app.page_registry import PAGES
from sixfold.saves.pages import Pages
from tests.helpers.driver import GM, PLAY, Driver, a_page, parts
from tests.helpers.prepared_scenes import prepared
from tests.rules.saves.two_stores import ordinary_entry

ENTRIES = 20_090  # 200 sealed pages, and one that is nearly full
MOST_READS = 30  # of a page, whether or not it was open already
FIRST_ID = 1_700_000_000_000
THREAD = "Who sent the letter?"
OLD_ENTRIES = {
    3: {"kind": "scene", "number": 1, "title": "The mill"},
    150: {"kind": "note", "text": f"We ask again: {THREAD}"},
    9_000: {"kind": "note", "text": "A zebra passes."},
}
SCREENS = {
    "Play": PLAY,
    "the GM screen": (*GM, "scene"),
    "a search": [a_page("journal", values={"search": "zebra"})],
    "the contents": [a_page("journal", values={"contents": True})],
    "an old page": [a_page("journal", values={"from": FIRST_ID + 5_050})],
}


@pytest.fixture(scope="module")
def long_played():
    gm, dice = prepared(), random.Random(1)
    gm.act("new-foe")
    for kind, name in (("thread", THREAD), ("clock", "Dawn"), ("person", "Marta")):
        gm.submit(a_page("new-loose-end", values={"kind": kind, "name": name}), "add")
    entries = [
        (OLD_ENTRIES.get(number) or ordinary_entry(dice)) | {"id": FIRST_ID + number}
        for number in range(ENTRIES)
    ]
    save = gm.save
    gm.app.save_store.create(
        "campaign", save.state, summary=save.summary, entries=entries, id=save.id
    )
    gm.ask()
    return gm


@pytest.fixture
def gm(long_played):
    driver = Driver(long_played.store, seat="gm")
    driver.campaign = long_played.campaign
    return driver


@pytest.fixture
def reads(monkeypatch):
    numbers, read = [], Pages.page

    def counted(pages, number):
        numbers.append(number)
        return read(pages, number)

    monkeypatch.setattr(Pages, "page", counted)
    return numbers


def page_of(gm, kind):
    return a_page("loose-end", str(gm.state[kind][-1]["id"]))


def typed_pages(gm):
    gm.act("table", {"table": "starter:Person"})
    return [
        a_page("parts", str(gm.entries()[-1]["id"])),
        *(page_of(gm, kind) for kind in ("threads", "clocks", "people")),
        *map(a_page, ("loose-ends", "sheet", "settings", "party", "synopsis")),
        a_page("character", str(gm.last_foe)),
        a_page("prepare", str(gm.state["scenes"][0]["id"])),
        a_page("build", "house"),
        a_page("entry", str(FIRST_ID + 3)),
        a_page("gm-entry", str(FIRST_ID + 9_000)),
    ]


def type_into(gm, page, key, text, screen=()):
    submit = {"type": "Submit", "page": page | {"values": {key: text}}, "press": ""}
    return gm.do(submit, [*screen, page])["panels"][-1]


def texts(panel):
    return [told["entry"]["text"] for told in parts(panel, "EntryView")]


def test_a_key_in_any_field_that_is_saved_as_it_is_typed_reads_a_few_pages(gm, reads):
    pages = typed_pages(gm)
    live = {name for name, kind in PAGES.items() if kind.live}
    assert {page["name"] for page in pages} == live - {"live-table"}
    for page in pages:
        for field in parts(gm.look(page), "Text"):
            gm.ask(pages=[*GM, page])
            type_into(gm, page, field["key"], f"{field['value']}a", GM)
            reads.clear()
            type_into(gm, page, field["key"], f"{field['value']}ab", GM)
            assert len(reads) <= MOST_READS, (page["name"], field["label"])


@pytest.mark.parametrize("screen", SCREENS)
def test_the_screen_under_a_field_is_not_searched_again_at_each_key(gm, reads, screen):
    note = a_page("entry", str(FIRST_ID + 9_000))
    for page, key in ((page_of(gm, "threads"), "notes"), (note, "text")):
        gm.ask(pages=[*SCREENS[screen], page])
        reads.clear()
        type_into(gm, page, key, "A zebra!", SCREENS[screen])
        assert 0 < len(reads) <= MOST_READS


def test_a_search_opens_only_the_pages_that_have_its_words(gm, reads):
    gm.look(a_page("journal", values={"search": "zeb"}))
    reads.clear()
    assert texts(gm.look(a_page("journal", values={"search": "zebr"}))) == ["A zebra passes."]
    assert len(reads) <= MOST_READS


def test_a_threads_oldest_mention_stays_while_its_notes_are_typed_and_follows_an_edit(gm):
    page, mention = page_of(gm, "threads"), a_page("entry", str(FIRST_ID + 150))
    assert texts(gm.look(page)) == [OLD_ENTRIES[150]["text"]]
    assert texts(type_into(gm, page, "notes", "Marta?")) == [OLD_ENTRIES[150]["text"]]
    type_into(gm, mention, "secret", True)
    assert len(texts(gm.look(page))) == 1
    assert texts(gm.ask(pages=[page], seat="player")["panels"][0]) == []
    type_into(gm, mention, "text", "Nothing.")
    assert texts(gm.look(page)) == []
    gm.do({"type": "Undo"})
    assert len(texts(gm.look(page))) == 1


def test_while_a_name_is_typed_its_older_mentions_are_one_tap_away(gm):
    page = page_of(gm, "people")
    gm.do({"type": "Note", "text": "The zebra again."})
    panel = type_into(gm, page, "name", "Zebra")
    assert texts(panel) == ["The zebra again."]
    (earlier,) = (button for button in parts(panel, "Button") if button["label"] == "Earlier")
    assert texts(gm.look(earlier["action"]["page"])) == ["A zebra passes."]
    assert texts(gm.look(page)) == ["A zebra passes.", "The zebra again."]
