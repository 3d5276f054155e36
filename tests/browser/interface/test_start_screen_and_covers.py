"""The app takes its colours from the game's cover, and the hero's card works and prints."""

from playwright.sync_api import expect

from tests.browser.helpers.player import Player

RECORD_COVERS = """
window.worn = [];
new MutationObserver(() => {
  const { cover = "none" } = document.documentElement.dataset;
  if (document.querySelector(".screen") && worn.at(-1) !== cover) worn.push(cover);
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


def test_just_dice_has_its_own_tabs_and_continue_returns_to_the_story_in_its_colours(device):
    device.context.add_init_script(RECORD_COVERS)
    me = Player(device).open().quick_start("Fengrave")
    assert me.page.evaluate("worn") == ["dice", "reeds"]
    hero = me.page.get_by_role("heading", level=1).inner_text()
    assert me.open().page.evaluate("worn") == ["reeds"]

    me.tap("Menu", "All campaigns")
    device.open()
    me.tap("Just dice").tap("d6", "Roll").hears("total")
    tabs = me.page.get_by_role("navigation").get_by_role("button")
    expect(tabs).to_have_text(["Play", "Oracle", "Journal"])
    me.tap("Menu", "All campaigns").sees(f"{hero} · Scene 1").tap("Continue")
    expect(tabs).to_have_count(5)
    expect(me.page.get_by_role("heading", level=1)).to_have_text(hero)


def test_the_card_is_marked_rolled_from_and_printed_whole(new_device):
    me = Player(new_device(viewport=(360, 640))).open().quick_start("Fengrave").real_dice()
    me.go("Sheet").tap("Stamina 1").sees("1 of")
    columns = """tracks => tracks.map((track) =>
        [...track.querySelectorAll(".pip")].map((pip) => pip.getBoundingClientRect().x))"""
    short, long = sorted(me.page.locator(".track").evaluate_all(columns), key=len)
    assert short
    assert set(short) <= set(long)

    me.tap_on("Wisdom").tap("Roll").faces(6, 6).hears("Success")
    expect(me.result).to_contain_text("Wisdom")

    expect(me.go("Journal").named("Export or print")).to_be_in_viewport(ratio=1)

    lines = me.go("Sheet").page.locator(".listed, .track")
    on_screen = lines.count()
    me.page.emulate_media(media="print")
    expect(lines.filter(visible=True)).to_have_count(on_screen)
    assert me.page.evaluate("document.documentElement.scrollHeight") > 640
