"""The journal can be paged through, searched, exported and printed."""

import pytest

from sixfold.campaign.campaign import LooseEnd
from sixfold.games import GAMES
from sixfold.journal.export import spoken
from sixfold.open_campaign.cast import cast_of
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.transfers import HUSH, WHOLE, handout, with_secrets


@pytest.fixture
def driver():
    driver = Driver.playing()
    for number in range(300):
        driver.do({"type": "Note", "text": f"Line {number}."})
        if number == 100:
            driver.act("session", {"title": "The Ötzal pass"})
    driver.act("check")
    return driver


def texts(driver, values):
    return [
        entry["text"] or entry["title"]
        for entry in driver.entries(a_page("journal", values=values))
    ]


def id_of(driver, words):
    (view,) = parts(driver.look(a_page("journal", values={"search": words})), "EntryView")
    return str(view["id"])


def follow(driver, values, label):
    panel = driver.look(a_page("journal", values=values))
    named = [*parts(panel, "Button"), *parts(panel, "Listing")]
    found = [each for each in named if label in each.get("label", each.get("title"))]
    return values | found[0]["action"]["values"] if found else None


def test_paging_back_reaches_every_entry_once(driver):
    seen, values = [], {}
    while values is not None:
        seen[:0] = texts(driver, values)
        values = follow(driver, values, "Earlier")
    assert [text for text in seen if text.startswith("Line")] == [f"Line {n}." for n in range(300)]


def test_search_ignores_case_and_reaches_sealed_pages(driver):
    assert texts(driver, {"search": "LINE 7."}) == ["Line 7."]
    assert texts(driver, {"search": "ötzal"}) == ["The Ötzal pass"]
    assert texts(driver, {"search": "kind"}) == []


def test_a_jump_starts_at_its_heading(driver):
    values = follow(driver, follow(driver, {}, "Jump"), "Session 2")
    assert texts(driver, values)[:2] == ["The Ötzal pass", "Line 101."]


def test_the_journal_leads_to_the_book(driver):
    (link,) = (b for b in parts(driver.look("journal"), "Button") if b["label"] == "The book")
    assert link["action"]["page"]["name"] == "book"


def test_an_old_note_is_edited_deleted_and_brought_back(driver):
    id = id_of(driver, "Line 3.")
    driver.submit(a_page("entry", id, values={"text": "Mended."}))
    driver.reload()
    assert texts(driver, {"search": "mended"}) == ["Mended."]
    driver.tap(a_page("entry", id), "Delete note")
    assert texts(driver, {"search": "mended"}) == []
    driver.do({"type": "Undo"})
    assert texts(driver, {"search": "mended"}) == ["Mended."]


def test_renaming_the_current_scene_renames_it_in_the_bar_in_one_step(driver):
    assert (
        driver.submit(a_page("entry", id_of(driver, "Ötzal"), values={"title": "Ice"}))["frame"][
            "scene"
        ]
        == "Scene 2 · Ice"
    )
    assert driver.do({"type": "Undo"})["frame"]["scene"] == "Scene 2 · The Ötzal pass"
    assert texts(driver, {"search": "ötzal"}) == ["The Ötzal pass"]


def test_a_long_journal_prints_in_parts_that_miss_nothing(driver, monkeypatch):
    monkeypatch.setattr("sixfold.app.journal.export.MOST_PRINTED", 200)
    (choice,) = parts(driver.look("print-journal"), "Choice")
    pages = [a_page("print-journal", values={"part": part["value"]}) for part in choice["options"]]
    assert [len(driver.entries(page)) for page in pages] == [200, 104]


def found(driver, words):
    panel = driver.look(a_page("journal", values={"search": words}))
    entries = [view["entry"] for view in parts(panel, "EntryView")]
    return [each.get("text") or each["title"] for each in (*parts(panel, "Listing"), *entries)]


def test_search_finds_words_in_any_order_in_headings_notes_and_threads():
    driver = Driver.playing("fengrave")
    for number in range(2, 13):
        driver.act("scene", {"title": "Mill" if number == 2 else "Road"})
    driver.do({"type": "Note", "text": "The red door is locked"})
    driver.submit(a_page("loose-ends", values={"threads.add": "Find the captain"}))
    assert found(driver, "Scene 2") == ["Mill"]
    assert found(driver, "door red") == found(driver, "red locked") == ["The red door is locked"]
    assert found(driver, "captain") == ["Find the captain"]
    assert found(driver, "red captain") == []


@pytest.mark.parametrize("game", GAMES)
def test_every_word_that_an_entry_shows_finds_it(game):
    driver = Driver.playing(game)
    driver.act("new-foe")
    for move in ("session", "check", "ask", "dice", "attack"):
        driver.act(move)
    for entry in driver.opened.journal.oldest():
        shown = driver.entries(
            a_page("journal", values={"search": spoken(entry)[:200].rsplit(" ", 1)[0]})
        )
        assert entry.id in [each["id"] for each in shown]


def test_the_scene_that_a_session_opens_with_has_a_heading():
    driver = Driver.playing()
    driver.act("session", {"title": "Dawn"})
    driver.act("scene")
    contents = driver.look(a_page("journal", values={"contents": True}))
    wanted = ["Session 2", "Scene 2: Dawn", "Scene 3"]
    assert [line["title"] for line in parts(contents, "Listing")][2:] == wanted
    assert "## Session 2\n\n### Scene 2: Dawn\n\n### Scene 3" in handout(driver, "export-journal")
    assert "### S2 *Dawn*" in handout(driver, "export-journal", format="lonelog")


def test_the_export_gives_the_text_of_the_book():
    driver = Driver.playing()
    driver.act("new-foe", {"name": "2 rats", "le": 1})
    driver.real_dice = True
    for move, text, faces in (
        ("twist", "", "1 4"),
        ("attack", "I swing", "3 4"),
        ("attack", "", "3 4"),
    ):
        driver.act(move, text=text)
        driver.faces(faces)
    text = handout(driver, "export-journal", show="story")
    kept = ("someone stands in the way.", "The first rat is beaten.", "The second rat goes down.")
    assert all(words in text for words in kept) and " LE" not in text


@pytest.mark.parametrize("kind", ["markdown", "lonelog"])
def test_the_world_and_the_threads_head_an_export_less_any_secrets(kind):
    gm = with_secrets("tiny-2d6")
    head = handout(gm, "export-journal", format=kind).partition("###")[0]
    assert gm.state["world"]["status"] in head and "Open matter" in head and HUSH not in head
    assert HUSH in handout(gm, "export-journal", format=kind, **WHOLE).partition("###")[0]


def test_lonelog_tags_the_cast_under_the_first_session_less_any_secrets():
    gm = with_secrets("tiny-2d6")
    log = handout(gm, "export-journal", format="lonelog")
    assert log.partition("## Session 1\n\n```\n")[2].partition("\n```")[0].splitlines() == [
        f"[PC:{gm.opened.campaign.heroes[0]}|LE 6/6]",
        "[N:Open matter]",
        f"[Thread:{gm.opened.campaign.question}|Open]",
        "[Thread:Open matter|Open]",
        "[Clock:Open matter 0/6]",
        "[COMBAT]",
        "[F:Guard|LE 3/3]",
        "[/COMBAT]",
    ]
    assert HUSH not in log
    whole = handout(gm, "export-journal", format="lonelog", **WHOLE)
    assert f"[N:{HUSH} doom]" in whole and f"[F:Spy {HUSH}|" in whole


def test_lonelog_tells_a_place_from_a_person_and_a_closed_thread_from_an_open_one():
    campaign = Driver.playing().opened.campaign
    campaign.people = [LooseEnd(name="Hob"), LooseEnd(name="The mill", place=True)]
    campaign.threads = [LooseEnd(name="The debt", done=True)]
    assert [*map(str, cast_of(campaign))] == [
        f"[PC:{campaign.heroes[0]}|LE 6/6]",
        "[N:Hob]",
        "[L:The mill]",
        "[Thread:The debt|Closed]",
    ]


def test_a_file_name_keeps_the_marks_of_its_letters():
    driver = Driver.playing()
    driver.submit(a_page("settings", values={"name": "हिन्दी कहानी"}))
    (file,) = parts(driver.look("export-journal"), "Handout")
    assert file["file_name"] == "हिन्दी-कहानी-journal.md"
