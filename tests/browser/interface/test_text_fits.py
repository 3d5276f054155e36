"""Figures and names are never cut on a phone, and Player view fits a screen that stands upright."""

import pytest
from playwright.sync_api import expect

from sixfold.games import GAMES
from tests.browser.helpers.harness import PHONE
from tests.browser.helpers.photos import choose, photo
from tests.browser.helpers.player import SMALL_PHONE, TABLET, Player
from tools.bench.campaigns import with_cast
from tools.bench.lab import resume

UPRIGHT_TABLET = (820, 1180)

# This lists whatever hides some of its own words, with or without an ellipsis.
CUT = """() => [...document.querySelectorAll(".screen *")]
  .filter((element) => element.checkVisibility() && !element.closest("[inert]"))
  .filter((element) => {
    const { overflowX, overflowY, clipPath } = getComputedStyle(element);
    const wide = overflowX === "hidden" && element.scrollWidth > element.clientWidth;
    const tall = overflowY === "hidden" && element.scrollHeight > element.clientHeight + 2;
    return clipPath === "none" && element.textContent && (wide || tall);
  })
  .map((element) => element.textContent.slice(0, 80))"""

# Nobody scrolls Player view, so whatever would need it is unseen.
UNSEEN = """() => [...document.querySelectorAll(".stage, .stage *")]
  .filter((area) => getComputedStyle(area).overflowY === "auto")
  .filter((area) => area.scrollHeight > area.clientHeight + 1)
  .map((area) => `${area.className}: ${area.scrollHeight} px in ${area.clientHeight}`)"""

ALOUD = (
    "The causeway ends at a gate of black oak, swollen in its frame and hung with eel traps. "
    "Beyond it the abbey stands in water to the sills, and every window but one is dark. "
    "A bell is ringing somewhere under your feet, slowly, as if it had a long way to swing. "
    "On the steps sit three ditchers with their spades across their knees, and the eldest gets "
    "up, takes off his cap, and asks which of you has come to be measured."
)
SECRETS = [
    "The abbot has been dead since the thaw, and the cellarer signs his letters.",
    "The bell is rung by the tide, which comes in through the crypt twice a day.",
    "The ditchers are paid by the grave, and have dug one for each of you.",
]


def resize(me, width, height):
    me.page.set_viewport_size({"width": width, "height": height})
    me.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    return me.wait()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_figure_or_name_is_cut_on_a_phone(device, game):
    me, cut = Player(device), set()

    def look():
        for size in (PHONE, SMALL_PHONE):
            cut.update(resize(me, *size).page.evaluate(CUT))

    resume(me.page, device.url, with_cast(game, heroes=4, foes=10), "play")
    me.page.locator(".card-chip > button").last.click()
    me.wait().tab("Attack").tap("Roll").answer()
    for tab in me.page.get_by_role("tab").all_text_contents():
        me.tab(tab)
        look()
    for screen in ("Oracle", "Sheet", "Journal", "GM"):
        me.go(screen)
        look()
    assert cut == set()


def test_the_trays_figures_and_a_long_name_in_the_top_bar_are_whole(device):
    me = Player(device).open().quick_start("Fengrave").go("Sheet").tap("Edit")
    me.fill("Name", "Wendeline Thackeray").tap("Close").go("Play").tab("Dice")
    for size in (PHONE, SMALL_PHONE):
        resize(me, *size)
        for notation, figures in [
            ("8d6", "Mean 28 At least 28: 54% (100865/186624)"),
            ("2d6!+1", "Mean 9.4 At least 9: 47% (17/36)"),
            ("3d6 + 2d8 + d20 + 1000", "Mean 1,030 At least 1030: 52% (8057/15360)"),
        ]:
            me.fill("Dice", notation).sees(figures)
            assert me.page.evaluate(CUT) == []
    me.fill("Dice", "2d6!").tap("Options").sees("to a depth of 7")


def test_upright_player_view_holds_a_picture_long_words_and_ten_cards(new_device):
    gm = Player(new_device(viewport=UPRIGHT_TABLET))
    resume(gm.page, gm.device.url, with_cast(GAMES["fengrave"], heroes=4, foes=0), "gm")
    notes = "\n".join(
        [
            f"## The gate of the drowned abbey\n> {ALOUD}\n\n### Secrets",
            *(f"- {secret}" for secret in SECRETS),
            "\n### Foes\n- 4 × Causeway robber\n- 2 × Reed archer",
        ]
    )
    choose(
        gm.tab("Scene").tap("Prepare", "Import notes"), "Choose a file", notes.encode(), "abbey.md"
    )
    choose(gm.tap("Import").tap_on("The gate"), "Add a picture", photo(gm.page, 600, 800))
    gm.named("Picture", "img").wait_for()
    gm.tap("Start", "Show the players this picture", "Show the players")
    for _ in SECRETS:
        gm.named("Reveal").first.click()
        gm.wait()
    gm.tab("Party and foes").tap("Clocks, threads and people")
    gm.add("Add a clock", "The tide comes in", "The abbot wakes").tap("Close")
    gm.tap("Start rounds").answer().real_dice().tab("Attack").tap("Roll").faces(5, 4, 1, 6, 5)
    gm.tap("Player view").sees(ALOUD).sees(SECRETS[-1]).sees("seriously injured")
    expect(gm.page.locator(".plate")).to_have_count(10)
    for width, height in [UPRIGHT_TABLET, (768, 1024), TABLET]:
        resize(gm, width, height)
        assert gm.page.evaluate(UNSEEN) + gm.page.evaluate(CUT) == []
        assert gm.page.locator(".picture.is-map").bounding_box()["height"] > 0.3 * height
