"""The book is read, saved and printed with no network, and what was typed in it stays text."""

from base64 import b64decode

from playwright.sync_api import expect

from tests.browser.helpers.backups import note
from tests.browser.helpers.book import EPUB, WEB_PAGE, opened_offline, save_book, unfold
from tests.browser.helpers.photos import FORGET_PICTURES, choose, photo
from tests.browser.helpers.player import SMALL_PHONE, Player
from tests.helpers.books import MARKUP, files_of

BOOK = "The book"
LOADED_FONTS = """async () => [...await document.fonts.ready]
  .filter((font) => font.status === "loaded").map((font) => font.family)"""
# This paints a wide picture that no JPEG can make small.
NOISE = """() => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1600, height: 400 });
  const pixels = new ImageData(1600, 400);
  pixels.data.forEach((_, at) => (pixels.data[at] = (Math.sin(at) * 1e6) & 255));
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return canvas.toDataURL().split(",")[1];
}"""
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => { window.shared = [file.name, file.type]; };
"""


def shows_the_story(page):
    book = page.locator("article.book")
    expect(book.get_by_text(MARKUP)).to_be_visible()
    expect(book.get_by_role("img", name="Dice: ").first).to_be_visible()
    expect(book.locator("img")).to_have_js_property("naturalWidth", 40)
    expect(book.locator("header")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_a_book_with_a_picture_is_read_and_saved_offline_and_the_saved_page_needs_nothing(
    device, server, tmp_path
):
    server.stop()
    me = note(Player(device).open().quick_start(), MARKUP)
    me.tab("Ask").write("Is the lamp out?").tap("Ask")
    me.tab("Check").write("I force the door.").tap("Roll").answer().go("Sheet").tap("Edit")
    choose(me, "Add a portrait", photo(me.page))
    expect(me.named("Portrait")).to_be_visible()
    me.wait().tap("Close").go("Journal").tap(BOOK)
    shows_the_story(me.page)

    with opened_offline(device, save_book(me, WEB_PAGE, tmp_path)) as page:
        shows_the_story(page)
        assert "Fraunces" in "".join(page.evaluate(LOADED_FONTS))
    files = files_of(save_book(me, EPUB, tmp_path).read_bytes())
    assert files["book/picture-1.jpg"].startswith(b"\xff\xd8")
    assert b"Is the lamp out?" in files["book/chapter-1.xhtml"]

    me.pick("Your words").sees("Is the lamp out?")
    expect(me.top.get_by_role("img", name="Dice: ")).to_have_count(0)


def test_a_large_picture_is_scaled_down_in_the_file_and_a_missing_one_is_counted(device, tmp_path):
    me = Player(device).open().quick_start().go("GM").tab("Scene").tap("Prepare", "New scene")
    choose(me, "Add a picture", b64decode(me.page.evaluate(NOISE)))
    expect(me.top.locator(".picture img")).to_be_visible()
    me.wait().tap("Start").tab("Scene").tap("Show the players this picture").go("Journal").tap(BOOK)
    expect(me.top.locator("figure img")).to_have_js_property("naturalWidth", 1600)
    with opened_offline(device, save_book(me, WEB_PAGE, tmp_path)) as page:
        expect(page.locator("figure img")).to_have_js_property("naturalWidth", 1280)

    me.page.evaluate(FORGET_PICTURES)
    assert "<img" not in save_book(me, WEB_PAGE, tmp_path).read_text("utf-8")
    me.sees("Left out: 1 picture that this device does not have.")


def test_secrets_leave_the_reader_and_the_share_button_when_they_are_switched_off(device, tmp_path):
    device.context.add_init_script(SHARE_SHEET)
    me = note(Player(device).open().quick_start(), "The miller did it.").go("Journal")
    me.named("Edit note").last.click()
    me.wait().tap("Secret", role="switch").tap(BOOK)
    secret = me.top.get_by_text("The miller did it.")
    expect(me.top.get_by_role("article")).to_be_visible()
    expect(secret).to_have_count(0)

    unfold(me).tap("Include the GM's secrets", role="switch").sees("The miller did it.")
    path = save_book(me, EPUB, tmp_path)
    assert me.tap("Share").page.evaluate("shared") == [path.name, "application/epub+zip"]
    me.tap("Include the GM's secrets", role="switch")
    expect(secret).to_have_count(0)
    expect(me.named("Share")).to_have_count(0)
    assert "miller" not in save_book(me, WEB_PAGE, tmp_path).read_text("utf-8")


def test_the_book_scrolls_by_keyboard_and_prints_whole_without_its_controls(new_device):
    me = Player(new_device(viewport=SMALL_PHONE, touch=False)).open().quick_start()
    note(me, "The corridor goes on. " * 80).go("Journal").tap(BOOK)
    credit = me.top.locator(".credit")
    expect(credit).to_be_visible()
    expect(credit).not_to_be_in_viewport()
    me.page.keyboard.press("End")
    expect(credit).to_be_in_viewport()

    unfold(me).page.emulate_media(media="print")
    expect(me.page.locator("button, input").filter(visible=True)).to_have_count(0)
    assert me.page.evaluate("document.documentElement.scrollHeight") > 2 * SMALL_PHONE[1]
