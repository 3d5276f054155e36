"""The book is read and saved from any seat, with its secrets only if they are asked for."""

import pytest

from sixfold.app.book import editions
from sixfold.app.book.reading import PARTIAL
from sixfold.app.live.snapshots import FEWEST_ENTRIES
from sixfold.book import parts as book_parts
from tests.helpers.books import FACE, JPEG, JPEG_URL, files_of, read, saved, text_panel
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.live_table import Room
from tests.helpers.transfers import edit, words

WEB_PAGE, EPUB = "Save as a web page", "Save as EPUB"


def note(driver, text, **more):
    driver.do({"type": "Note", "text": text}, **more)


def everything(driver, subject="", **values):
    """Return the words of the reader, the web page and the EPUB."""
    _, page = saved(driver, WEB_PAGE, subject, **values)
    _, epub = saved(driver, EPUB, subject, **values)
    in_epub = b"".join(files_of(epub).values())
    return [read(driver, subject, **values), page.decode(), in_epub.decode()]


@pytest.fixture
def me():
    driver = Driver.playing()
    note(driver, "The lamp is out.")
    note(driver, "The miller did it.", seat="gm", secret=True)
    return driver


@pytest.mark.parametrize("seat", ["gm", "player", "onlooker"])
def test_secrets_are_left_out_unless_whoever_holds_the_device_asks_for_them(me, seat):
    me.seat = seat
    for text in everything(me):
        assert "The lamp is out." in text and "The miller did it." not in text
    for text in everything(me, secrets=True):
        assert ("The miller did it." in text) == (seat != "onlooker")
    assert "The miller did it." not in read(me)


def test_a_file_with_secrets_says_so_in_its_name(me):
    assert saved(me, EPUB, secrets=True)[0] == saved(me, EPUB)[0][:-5] + "-with-secrets.epub"


def test_the_dice_can_be_switched_off(me):
    me.act("check", text="I force the door.")
    for detail, has_dice in (("dice", True), ("story", False), ("words", False)):
        _, page, epub = everything(me, detail=detail)
        assert ("Dice: " in page, "Dice: " in epub) == (has_dice, has_dice)


def test_a_story_is_read_from_the_start_screen_by_its_id_until_it_is_deleted(me):
    story, me.campaign = me.campaign, ""
    assert all("The lamp is out." in text for text in everything(me, story))
    assert me.look("book") is None and me.look(a_page("book", "no such save")) is None
    assert me.ask(pages=[a_page("book-text", story)], seat="onlooker")["panels"] == [None]
    me.submit(a_page("manage", story), "delete")
    assert me.look(a_page("book", story)) is None


def test_the_book_is_composed_only_when_it_is_asked_for_and_has_changed(me, monkeypatch):
    composed, book_of = [], editions.book_of
    monkeypatch.setattr(editions, "book_of", lambda *given: composed.append(1) or book_of(*given))
    assert "The lamp is out." not in str(me.look("book"))
    assert not composed
    everything(me)
    assert len(composed) == 1
    note(me, "A door opens.")
    assert "A door opens." in read(me)
    me.do({"type": "Undo"})
    assert "A door opens." not in read(me)


def test_a_file_has_the_pictures_that_the_shell_gives_it(me):
    edit(me, 1, portrait=FACE)
    assert JPEG_URL.encode() in saved(me, WEB_PAGE, pictures={FACE: JPEG_URL})[1]
    assert JPEG in files_of(saved(me, EPUB, pictures={FACE: JPEG_URL})[1]).values()
    assert b"<img" not in saved(me, WEB_PAGE)[1]


def test_a_long_book_is_read_in_parts_and_saved_whole(me, monkeypatch):
    monkeypatch.setattr(book_parts, "MOST_PASSAGES", 4)
    for number in range(3):
        me.act("scene")
        note(me, f"Day {number} dawns.")
    values, shown = {}, [read(me)]
    while buttons := list(parts(text_panel(me, **values), "Button")):
        values = buttons[0]["action"]["values"]
        shown.append(read(me, **values))
    assert len(shown) > 1
    assert [" ".join(shown).count(f"Day {number} dawns.") for number in range(3)] == [1, 1, 1]
    assert b"Day 0 dawns." in saved(me, WEB_PAGE, **values)[1]
    assert read(me, part="99") == shown[0]


def test_a_phone_reads_what_it_holds_and_is_told_when_that_may_not_be_all():
    room = Room()
    note(room.host, "The miller did it.", seat="gm", secret=True)
    early = room.join(1)
    assert PARTIAL not in words(early.look("book"))
    for number in range(FEWEST_ENTRIES + 1):
        note(room.host, f"Day {number} dawns.")
    assert PARTIAL in words(early.look("book")) and PARTIAL not in words(room.host.look("book"))
    room.cut(early)
    assert not list(parts(early.look("book"), "Switch"))
    for text in everything(early, secrets=True):
        assert "Day 30 dawns." in text and "The miller did it." not in text
    assert early.look(a_page("book", early.campaign)) is None
