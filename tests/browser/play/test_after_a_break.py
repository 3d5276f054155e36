"""After a break, the app opens on Play with "Previously", wherever a player left it."""

from playwright.sync_api import expect

from tests.browser.helpers.backups import playing

WEEK_PASSES = """() => {
  const now = Date.now;
  Date.now = () => now() + 7 * 86_400_000;
}"""


def is_on(me, screen):
    expect(me.page.locator(".screen")).to_have_attribute("data-screen", screen)
    return me


def recap(me):
    return is_on(me, "play").named("Previously", "note")


def test_a_launch_after_a_week_opens_on_play_and_a_reload_stays_where_it_was(device):
    me = playing(device).go("Sheet")
    is_on(me.open(), "sheet")
    expect(recap(me.come_back(days=7))).to_be_visible()
    is_on(me.go("Journal").open(), "journal")

    # Closing a tab that has lain unused is no use of it.
    me.page.evaluate(WEEK_PASSES)
    expect(recap(me.come_back(days=7))).to_be_visible()
    is_on(me.go("GM").come_back(days=7), "gm")


def test_a_tab_that_comes_back_after_a_week_shows_previously_and_keeps_its_typing(device):
    def a_week_later():
        me.page.evaluate(WEEK_PASSES)
        me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        return me.wait()

    me = playing(device)
    expect(recap(a_week_later())).to_be_visible()
    me.tap("Roll").go("Journal").tap("Write").fill("Note", "Half a thought")
    expect(recap(a_week_later())).to_be_visible()
    expect(me.go("Journal").tap("Write").named("Note", "textbox")).to_have_value("Half a thought")
