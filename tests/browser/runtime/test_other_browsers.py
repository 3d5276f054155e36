"""The app works in Firefox and WebKit, and warns of a browser that may let its player down."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import other_browsers
from tests.browser.helpers.backups import RECEIVE
from tests.browser.helpers.harness import PHONE
from tests.browser.helpers.player import Player
from tests.browser.helpers.user_agents import IPAD
from tools import browsers

ROLLS = "[...document.querySelectorAll('.story .is-move .dice')].map((dice) => dice.ariaLabel)"
PAINTING = """new Promise((done) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1600, height: 1200 });
  canvas.getContext("2d").fillRect(0, 0, 800, 1200);
  canvas.toBlob(done);
})"""
PORTRAIT = """[...document.images].filter((image) => image.naturalWidth)
  .map((image) => [image.naturalWidth, image.naturalHeight])[0]"""
PORTRAIT_IN_THE_BOOK = """[document.querySelector(".book-text")?.shadowRoot?.querySelector("img")]
  .filter((image) => image?.naturalWidth)
  .map((image) => [image.naturalWidth, getComputedStyle(image).float])[0]"""
# Neither driver can fetch a download, so the file is read on its way out.
KEEP_DOWNLOADS = """void (URL.createObjectURL = new Proxy(URL.createObjectURL, {
  apply(make, self, [blob]) {
    if (!blob.type.startsWith("image")) blob.text().then((text) => (window.downloaded = text));
    return make.call(self, blob);
  },
}))"""
IPHONE_WEB_VIEW = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
)
ANDROID = "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36"
HOME_SCREEN, CHAT_APP = "Add to Home Screen", "chat app's own browser"


@pytest.fixture(params=browsers.ENGINES)
def engine(request, tmp_path):
    other_browsers.require(request.param)
    with getattr(other_browsers, request.param)(tmp_path) as browser:
        browser.resize(*PHONE)
        yield browser


# Selenium's own WebKitGTK driver sets off one of Selenium's warnings.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
def test_another_engine_plays_offline_through_a_roll_a_picture_a_backup_the_book_and_the_builder(
    engine, server
):
    def roll():
        before = engine.value(ROLLS)
        engine.tap("Roll").until(f"{ROLLS}.length === {len(before) + 1}")
        return engine.value(ROLLS)

    engine.open(server.url).tap("Tiny 2D6", "Quick start")
    rolls = roll()
    assert rolls[-1].startswith("Dice: ")
    engine.has("html[data-offline=ready][data-snapshot=ready]")
    assert engine.open(server.url).value(ROLLS) == rolls

    server.stop()
    assert engine.open(server.url).value(ROLLS) == rolls
    assert engine.value("document.documentElement.dataset.runtime") == "snapshot"
    rolls = roll()
    assert engine.open(server.url).value(ROLLS) == rolls

    engine.tap("Sheet", "Edit").choose("Add a portrait", PAINTING)
    assert engine.until(PORTRAIT) == [640, 480]
    engine.value(KEEP_DOWNLOADS)
    engine.wait().tap("Close", "Menu", "Back up").sees("1 picture in it").tap("Download")
    backup = engine.until("window.downloaded")
    assert len(json.loads(backup)["pictures"]) == 1
    engine.tap("Close", RECEIVE).choose("Choose a file", "window.downloaded")
    engine.sees("already on this device").tap("Close", "Close", "Journal", "The book")
    assert engine.until(PORTRAIT_IN_THE_BOOK) == [640, "left"]
    engine.tap("Save or print", "Save as a web page")
    page = engine.until("downloaded.startsWith('<!doctype') && downloaded")
    assert "data:image/jpeg" in page and "data:font/woff2" in page
    engine.tap("Close", "Menu", "All campaigns")

    engine.tap("Your own game", "Three bands", "Change it first", "Take a risk").sees("Try it with")
    engine.tap("Test roll").has("dialog .entry .dice")
    engine.tap("Close", "Back", "Play", "Roll").has(".story .is-move .dice")


@pytest.mark.parametrize("lacks", ["window.TransformStream", "window.WebAssembly"])
def test_a_browser_that_is_too_old_gets_a_plain_message(fresh_device, lacks):
    fresh_device.context.add_init_script(f"delete {lacks}")
    page = fresh_device.open()
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.get_by_role("alert")).to_contain_text("Safari or iOS 16.5")
    expect(page.get_by_role("button")).to_have_count(0)


def notices_shown_to(device, agent, touch_points=5):
    """Open the app as another browser, and return the notices that it shows."""
    session = device.context.new_cdp_session(device.page)
    session.send("Emulation.setUserAgentOverride", {"userAgent": agent})
    touch = {"enabled": True, "maxTouchPoints": touch_points}
    session.send("Emulation.setTouchEmulationEnabled", touch)
    expect(device.open().get_by_role("heading", level=1)).to_be_visible()
    return device.page.get_by_role("complementary", name="Notices")


def test_a_chat_apps_browser_is_told_to_open_a_real_one_until_the_hint_is_dismissed(device):
    expect(notices_shown_to(device, ANDROID)).to_be_empty()
    for agent in (
        ANDROID.replace("K)", "K; wv)"),
        f"{IPHONE_WEB_VIEW} Instagram 300.0",
        IPHONE_WEB_VIEW,
    ):
        notices = notices_shown_to(device, agent)
        expect(notices).to_contain_text(CHAT_APP)
        expect(notices).not_to_contain_text(HOME_SCREEN)
    Player(device).tap("Dismiss")
    expect(notices_shown_to(device, IPHONE_WEB_VIEW)).to_be_empty()


def test_ios_is_told_to_add_the_app_to_the_home_screen_until_it_has(device):
    expect(notices_shown_to(device, f"{IPHONE_WEB_VIEW} Safari/604.1")).to_contain_text(HOME_SCREEN)
    expect(notices_shown_to(device, IPAD)).to_contain_text(HOME_SCREEN)
    expect(notices_shown_to(device, IPAD, touch_points=1)).to_be_empty()
    # On the Home Screen, iOS leaves Safari's name out, as it does in a chat app.
    device.context.add_init_script("navigator.standalone = true")
    expect(notices_shown_to(device, IPHONE_WEB_VIEW)).to_be_empty()
