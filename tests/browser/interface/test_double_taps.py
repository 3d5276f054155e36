"""A double tap is one action, except on what is meant to be tapped quickly."""

import re

from playwright.sync_api import expect

from tests.browser.helpers.hero_sheet import edit_sheet
from tests.browser.helpers.page_walker import PageWalker
from tests.browser.helpers.player import TABLET

# This counts the taps that get past the guard, and keeps them from changing what is being walked.
COUNT_TAPS = """() => document.addEventListener("click", (event) => {
  if (!event.isTrusted) return;
  window.taps++;
  event.preventDefault();
  event.stopPropagation();
}, true)"""

FIND = """(kind) => {
  window.taps = 0;
  return walk.controls().find((each) => walk.kindOf(each) === kind);
}"""

IS_QUICK = """(control) =>
  control.matches("textarea, [type=text], [type=number], .pad *, .chip-row > .is-plain") ||
  /(one more|one less|Clear the dice)$/i.test(control.ariaLabel)"""


def test_every_kind_of_control_takes_a_double_tap_as_one(new_device):
    me = (
        PageWalker(new_device(viewport=TABLET, reduced_motion="reduce"))
        .open()
        .create_one_of_everything()
    )
    stops, taps, wanted = me.walk("survey"), {}, {}
    me.page.evaluate(COUNT_TAPS)
    for stop in stops:
        if kinds := sorted(set(stop["kinds"]) - taps.keys()):
            me.walk("reach", stop["route"])
        for kind in kinds:
            control = me.page.evaluate_handle(FIND, kind).as_element()
            wanted[kind] = 2 if control.evaluate(IS_QUICK) else 1
            taps[kind] = me.double_tap(control).page.evaluate("taps")
    assert taps == wanted
    assert len(taps) > 25


def test_the_second_tap_reaches_nothing_that_has_come_under_it(device):
    me = PageWalker(device).open().quick_start("Fengrave").tap("Foe", "Add foe", "Start rounds")
    me.double_tap(me.named("Round 1: next")).sees("Round 2: next")

    lines = edit_sheet(me).top.locator(".item")
    before = lines.count()
    me.double_tap(lines.first.get_by_role("button", name=re.compile("^Remove")))
    expect(lines).to_have_count(before - 1)

    me.tap("Close").go("GM").tap_on("Blow to Foe").double_tap(me.named("1"))
    expect(me.top.get_by_role("spinbutton").first).to_have_value("11")
    me.tap("Clear", "1").double_tap(me.named("Apply"))
    expect(me.page.locator(".screen")).to_have_attribute("data-screen", "gm")

    me.go("Play").tab("Dice").double_tap(me.named("d6"))
    expect(me.named("Dice", "textbox")).to_have_value("2d6")
    me.real_dice().double_tap(me.named("Roll")).double_tap(me.named("4")).hears("total 8")

    me.tab("Attack").tap("Roll").faces(6).double_tap(me.named("6"))
    expect(me.named(re.compile("^Entered: none"), "img")).to_be_visible()


def test_two_quick_taps_reach_a_chips_second_state_and_move_a_stepper_twice(device):
    me = PageWalker(device).open().quick_start()
    me.double_tap(me.named("Situation: off")).sees("32% to succeed")
    edit_sheet(me).double_tap(me.named(re.compile(": one less$")).first).sees("4 of 6")
