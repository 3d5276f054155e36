"""On a return to the app, the last screen is shown and usable before Python is up."""

import re

import pytest
from playwright.sync_api import expect

from sixfold.app.dispatch import OUTDATED
from tests.browser.helpers.player import TABLET, Player, in_view
from tests.browser.helpers.python_control import HOLD_PYTHON

SCREEN = "sixfold:shell:screen"


FIRST_STORY = """new MutationObserver(() => {
  const entries = [...document.querySelectorAll(".story .entry")];
  if (entries.length) window.firstStory ??= entries.map((entry) => entry.innerText);
}).observe(document, {childList: true, subtree: true})"""

SHELL_VALUES = """() => Object.keys(localStorage)
  .filter((key) => key.startsWith("sixfold:shell:"))
  .map((key) => localStorage[key]).join()"""


def return_before_python(me):
    me.device.context.add_init_script(HOLD_PYTHON)
    me.device.open()
    return me.page


def release_python(me):
    assert me.page.locator("html").get_attribute("data-runtime") is None
    me.page.evaluate("releasePython()")
    return me.wait()


def stored_screen(me, holding):
    """Wait until the app has stored its screen, leave the app, and return what it stored."""
    me.page.wait_for_function(
        "([key, text]) => localStorage[key]?.includes(text)", arg=[SCREEN, holding]
    )
    me.page.goto(me.device.url + "licences.html")
    return me.page.evaluate("key => localStorage[key]", SCREEN)


def put_screen(me, text):
    me.page.evaluate("([key, text]) => (localStorage[key] = text)", [SCREEN, text])


def rolls(me):
    return me.page.locator(".story .entry.is-move")


@pytest.fixture
def me(device, server):
    server.stop()
    return Player(device).open().quick_start().write("Where we left off").tap("Add note")


def test_the_last_screen_is_painted_and_keeps_typing_and_chips_until_python_is_up(me):
    page = return_before_python(me)
    me.sees("Where we left off").write("Typed early")
    chip = page.locator(".dock .chips .chip").first
    chip.click()
    expect(chip).not_to_have_attribute("aria-label", re.compile(": off$"))
    chosen, trait = chip.get_attribute("aria-label"), chip.locator(".words").inner_text()

    release_python(me)
    expect(page.locator(".standing textarea")).to_have_value("Typed early")
    expect(chip).to_have_attribute("aria-label", chosen)
    me.tap("Roll")
    expect(me.result).to_contain_text("Typed early")
    expect(me.result).to_contain_text(trait)


def test_one_action_waits_visibly_and_then_happens(me):
    page = return_before_python(me)
    waiting = page.get_by_text("as soon as the rules have loaded")
    me.named("Roll").click()
    expect(waiting).to_be_visible()
    me.named("Roll").click()
    me.hears("still starting")
    assert rolls(me).count() == 0

    release_python(me)
    expect(waiting).to_have_count(0)
    expect(rolls(me)).to_have_count(1)


def test_an_action_on_the_screen_of_an_older_revision_is_dropped_with_a_message(me):
    older = stored_screen(me, "Where we left off")
    me.open().write("Later on").tap("Add note")
    stored_screen(me, "Later on")
    put_screen(me, older)
    page = return_before_python(me)
    me.write("My deed").named("Roll").click()

    release_python(me).sees("Later on")
    expect(page.get_by_role("alert")).to_have_text(OUTDATED)
    assert rolls(me).count() == 0
    expect(page.locator(".standing textarea")).to_have_value("My deed")


def test_the_newest_entries_are_painted_first_and_the_rest_need_no_python(me):
    for number in range(12):
        me.write(f"Line {number}").tap("Add note")
    whole = me.page.locator(".story .entry").all_inner_texts()
    stored_screen(me, "Line 11")
    me.device.context.add_init_script(FIRST_STORY)
    page = return_before_python(me)
    expect(page.locator(".story .entry")).to_have_text(whole, use_inner_text=True)
    first = page.evaluate("firstStory")
    assert 0 < len(first) < len(whole) and first == whole[-len(first) :]
    in_view(page.locator(".story .entry").last)
    release_python(me)


def test_the_screen_of_another_build_is_not_painted(me):
    (build,) = re.findall(r'id:"(\w{12})"', (me.device.server.folder / "sw.js").read_text())
    screen = stored_screen(me, "Where we left off")
    assert build in screen
    put_screen(me, screen.replace(build, "0" * 12))
    page = return_before_python(me)
    expect(page.get_by_role("navigation")).to_be_visible()
    assert "Where we left off" not in page.content()
    release_python(me).sees("Where we left off")


def test_a_stored_gm_screen_holds_no_secrets(new_device):
    me = Player(new_device(viewport=TABLET)).open().quick_start().go("GM")
    me.top.get_by_text("GM notes", exact=True).click()
    me.fill("GM notes (secret)", "SECRET plan").tap("Add a foe").fill("Name", "SECRET lurker")
    me.tap("Hidden from the players", role="switch").tap("Add foe").tap("Secret", role="switch")
    me.write("SECRET roll").tap("Roll").tap("Secret", role="switch")
    me.write("In the open").tap("Add note")
    secrets = ["SECRET plan", "SECRET lurker", "SECRET roll"]
    assert all(secret in me.page.content() for secret in secrets)
    stored_screen(me, "In the open")
    assert "SECRET" not in me.page.evaluate(SHELL_VALUES)

    page = return_before_python(me)
    me.sees("In the open")
    assert "SECRET" not in page.content()
    release_python(me).sees("SECRET lurker").sees("SECRET roll")
