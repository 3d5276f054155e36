"""On a small phone, the story keeps moving and has the room that it needs."""

import re

import pytest
from playwright.sync_api import expect

from sixfold.games import GAMES
from tests.browser.helpers.player import SMALL_PHONE, TABLET, Player, in_view

MOST_DOCK = 0.32
FIRST_HERO = "from sixfold.device import campaigns; campaigns.choice = lambda each: each[0]; 0"

CRAMPED = """(most) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  for (const animation of document.getAnimations()) animation.finish();
  const [dock] = all(".dock");
  const story = all(".story")[0].getBoundingClientRect();
  const faults = dock.offsetHeight > most * innerHeight ? [`dock: ${dock.offsetHeight} px`] : [];
  for (const part of all(".is-result :is(.dice, .outcome, .offers > .button)")) {
    const { top, bottom, right } = part.getBoundingClientRect();
    if (top < story.top - 1 || bottom > story.bottom + 1 || right > story.right)
      faults.push(`out of view: ${part.ariaLabel ?? part.textContent}`);
  }
  return faults;
}"""

SPY = """
window.felt = { pulses: 0, knocks: 0 };
navigator.vibrate = () => ++felt.pulses;
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (at) { felt.knocks++; start.call(this, at); };
"""


@pytest.fixture
def me(new_device):
    return Player(new_device(viewport=SMALL_PHONE)).open()


def card(me):
    return me.page.locator(".entry.is-result")


def cramped(me):
    return me.page.evaluate(CRAMPED, MOST_DOCK)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_dock_leaves_the_newest_result_in_view_in_every_tab(me, game):
    faults = []

    def look(where):
        faults.extend(f"{where}, {fault}" for fault in cramped(me))

    def roll(where, face):
        me.write("I go in low, under its guard").page.locator(".standing .is-main").click()
        while (question := me.wait().page.locator(".question")).count():
            look(f"{where}, asking")
            keys = question.locator(".keys button")
            if keys.count():
                keys.nth(face % keys.count()).click()
            else:
                question.locator("button").first.click()
        expect(card(me).locator(".beat").first).to_be_visible()
        look(f"{where}, rolled")

    me.device.python(FIRST_HERO)
    me.quick_start(game.title).tap("Clock or thread").add("Name", "Doom")
    me.tap("Foe", "Add foe").answer().real_dice()
    if game.rounds != "none":  # A second move in one round brings a warning.
        me.tap("Start rounds").answer()
    for tab in me.page.get_by_role("tab").all_text_contents():
        me.tab(tab)
        look(tab)
        if tab != "More":
            chips = me.page.locator(".chip-row .chips > button")
            if chips.count():
                chips.first.click()
            roll(tab, 2 if tab == "Check" else 5)
    me.tab("Dice").fill("Dice", "{d8!, d6!}kh1")
    look("A long roll")
    me.fill("Dice", "2d6 ?").sees("position 5")
    look("A refusal")
    me.go("Oracle")
    roll("Oracle", 5)
    assert not faults, "\n".join(faults)


def test_the_odds_stay_in_view_while_an_option_changes_them(me):
    odds = me.quick_start("Fengrave").tap("Options").page.locator(".dock .odds")
    before = odds.inner_text()
    modifier = me.named("Modifier", "spinbutton")
    modifier.fill("3")
    modifier.press("Tab")
    expect(odds).not_to_have_text(before, use_inner_text=True)
    in_view(odds, modifier)
    last = me.page.locator(".unfolded select").last
    last.focus()
    in_view(odds, last, me.named(re.compile("^Options")))


def test_a_toasts_undo_does_not_lie_over_the_close_of_a_tall_page(me):
    me.quick_start().go("GM").tab("Scene").tap("Prepare", "New scene", "Close", "New scene")
    me.fill("Scene name", "The long way round by the drowned orchard").tap_on("Delete")
    toast = me.page.locator(".message").filter(has_text="Deleted").bounding_box()
    close = me.named("Close").bounding_box()
    assert toast["x"] + toast["width"] <= close["x"]


def test_a_session_goes_from_a_spark_to_a_full_clock_and_is_recalled_nine_days_later(me):
    me.quick_start().real_dice().write("I force the hatch").tap("Roll").faces(2, 3)
    me.press("What goes wrong?")
    first = card(me).locator(".outcome").inner_text()
    expect(me.press("Again").page.locator(".is-result .outcome")).not_to_have_text(first)
    thread = card(me).locator(".outcome").inner_text().removesuffix(".")
    in_view(*map(me.named, ("Again", "About someone else", "Keep as a thread", "Lose 1 LE")))
    me.press("Keep as a thread")
    expect(card(me)).to_have_class(re.compile("is-spark"))
    in_view(me.named(thread))
    expect(me.named("Story", "group")).to_be_focused()
    me.tap("Lose 1 LE").sees("6 → 5 LE")

    me.tab("Ask").pick("Likely").write("Is anyone there?").tap("Ask").faces(3).press("But what?")
    for _ in range(4):
        if thread in card(me).locator(".outcome").inner_text():
            break
        me.press("About someone else")
    expect(card(me).locator(".outcome")).to_contain_text(thread)
    me.tap(thread).sees("But what?").tap("Close")

    me.tap("Clock or thread").add("Name", "Reactor fails")
    me.tab("Check").tap("Roll").faces(3, 4)
    for _ in range(6):
        me.press("Tick Reactor fails +1")
        expect(card(me)).to_contain_text("Success, but messy")
        assert cramped(me) == []
    me.hears("Reactor fails: the clock is full")
    in_view(me.result.get_by_text("the clock is full"), me.named("Reactor fails, 6 of 6"))
    me.write("The lights go out.").tap("Add note")

    recap = me.come_back(days=9).named("Previously", "note")
    in_view(recap)
    for fact in ("The lights go out.", thread, "Reactor fails, 6 of 6", "5 of 6 LE"):
        expect(recap).to_contain_text(fact)
    me.tab("More").tap_on("Next session").top.get_by_role("textbox").fill("Dawn")
    me.wait().tap("Begin")
    expect(recap).to_have_count(0)
    expect(me.result.get_by_role("heading")).to_have_text("Session 2 Scene 2 Dawn")


def test_a_tables_result_comes_before_its_working_and_can_be_kept_from_the_oracle(me):
    me.quick_start().go("Oracle").tap_on("Place 1d").tap("Roll")
    working = card(me).locator(".detail")
    expect(working).to_be_hidden()
    me.tap(re.compile("Working$"))
    expect(working).to_contain_text("row")
    place = card(me).locator(".outcome").inner_text().partition(",")[0].strip()
    in_view(me.tap("Keep as a place").go("Play").named(place))


def test_a_link_that_leads_nowhere_is_explained_without_opening_the_working(me):
    me.quick_start().go("Oracle").tap("Paste or import a table")
    me.fill(
        "Paste or type the table",
        "# Road\n1-3 A pilgrim carrying [[Trinkets]]\n4-6 A monk with [[Trinkets]]",
    )
    me.tap("Save").tap_on("Road 1d6").tap("Roll")
    expect(card(me).get_by_text("There is no table named “Trinkets”.")).to_be_visible()


def test_dice_are_felt_and_are_heard_only_once_sound_is_switched_on(device):
    device.context.add_init_script(SPY)
    me = Player(device).open().quick_start().tap("Roll")
    me.page.wait_for_function("() => felt.pulses === 1")
    assert me.page.evaluate("felt.knocks") == 0
    me.tap("Menu").tap("Sound of the dice", role="switch").tap("Close").open().tap("Roll")
    me.page.wait_for_function("() => felt.knocks > 0")


def test_a_tablet_has_the_sheet_the_story_and_what_is_open_side_by_side(new_device):
    me = Player(new_device(viewport=TABLET)).open().quick_start().tap("Foe", "Add foe")
    sheet = me.named("Sheet", "region")
    expect(sheet).to_contain_text("Life Energy")
    columns = (sheet, me.named("Story", "group"), me.named("In play", "region"))
    boxes = [column.bounding_box() for column in columns]
    edges = [edge for box in boxes for edge in (box["x"], box["x"] + box["width"])]
    assert edges == sorted(edges)
    me.page.set_viewport_size(dict(zip(("width", "height"), SMALL_PHONE, strict=True)))
    expect(sheet).to_have_count(0)


def test_the_target_stays_in_view_and_is_named_in_the_dock(me):
    def sees_target(number):
        target = me.page.locator('.foes [data-role="Target"]')
        expect(target).to_contain_text(f"{name} {number}")
        in_view(target, me.page.locator(".against"))
        expect(me.page.locator(".against")).to_have_text(f"Against {name} {number}")
        assert cramped(me) == []

    name = "Barnacled servant of the Drowned King"
    me.quick_start().tab("Attack").sees("Against nobody")
    for number in (1, 2, 3):
        me.tap("Foe").fill("Name", f"{name} {number}").tap("Add foe")
        sees_target(1)
    me.tap_on(f"{name} 3").go("GM").tap("New hero", "Roll me a hero").go("Play")
    me.tap("Roll").answer()  # Some totals ask a question, which takes the place of the dock.
    sees_target(3)
    me.tap("Clock or thread").add("Name", "Doom")
    sees_target(3)
    me.open()
    sees_target(3)
    me.tap(f"Sheet of {name} 3").tap_on("Remove")
    sees_target(1)


def test_a_rolled_person_is_changed_part_by_part_and_kept_as_typed(me):
    me.quick_start().go("Oracle").tap("Roll Person", "Change a part")
    name, want = (me.page.get_by_label(f"Person's {x}", exact=True) for x in ("name", "want"))
    first = want.input_value()
    me.tap("Roll Person's want again")
    expect(want).not_to_have_value(first)
    wanted = want.input_value()
    name.fill("Pavel")
    me.page.get_by_role("dialog").get_by_role("button", name="Keep as a person").click()
    expect(card(me).locator(".outcome")).to_have_text(re.compile(f"^Pavel, .*{wanted}"))
    in_view(me.go("Play").named("Pavel"))
