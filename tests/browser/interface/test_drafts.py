"""Whatever is typed stays until it is sent or cleared."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.helpers.backups import RECEIVE, link_shown
from tests.browser.helpers.hero_sheet import edit_sheet
from tests.browser.helpers.page_walker import PageWalker
from tests.browser.helpers.player import TABLET, Player
from tests.browser.helpers.stores import UNTIL_DRAFT_STORED

PASTE = "Paste a link or a backup"
ROWS = "Paste or type the table"


def field(me, label):
    return me.top.get_by_label(label, exact=True)


def dock_text(me):
    return me.page.locator(".standing textarea")


def test_every_page_keeps_its_typing_through_back_and_a_reload(new_device):
    me = (
        PageWalker(new_device(viewport=TABLET, reduced_motion="reduce"))
        .open()
        .create_one_of_everything()
    )
    stops = [stop for stop in me.walk("survey") if stop["pages"]]
    assert {page for stop in stops for page in stop["pages"]} >= me.pages_that_take_typing()

    lost = []

    def look(stop, after):
        me.walk("reach", stop["route"])
        if missing := Counter(stop["typed"]) - Counter(me.walk("read")):
            lost.append(f"After {after}, {stop['looks']} lacks {list(missing)}")

    # A search hides the way to other pages, so those are typed on before it and read after it.
    for stop in reversed(stops):
        me.walk("reach", stop["route"])
        stop |= me.walk("type")
        me.walk("back")
        look(stop, "Back")
    me.page.reload()
    me.wait()
    for stop in stops:
        look(stop, "a reload")
        me.walk("erase", stop["hides"])
    assert not lost, "\n".join(lost)


def test_a_draft_belongs_to_its_seat_and_campaign_and_goes_once_it_is_sent(new_device):
    me = Player(new_device(viewport=TABLET)).open().quick_start().go("GM")
    me.tap("Add a foe").fill("Name", "Lurker").page.mouse.click(5, 5)
    expect(me.page.locator("dialog")).to_have_count(0)
    expect(field(me.go("Play").tap("Foe"), "Name")).to_be_empty()
    me.fill("Name", "Wolf").tap("Add foe", "Foe")
    expect(field(me, "Name")).to_be_empty()
    expect(field(me.tap("Close").go("GM").tap("Add a foe"), "Name")).to_have_value("Lurker")

    me.tap("Close").go("Journal").tap("Write").fill("Note", "Sent").tap("Add note", "Write")
    expect(field(me, "Note")).to_be_empty()
    me.fill("Note", "Unsent").tap("Close", "Menu", "All campaigns").quick_start("Fengrave")
    expect(field(me.go("Journal").tap("Write"), "Note")).to_be_empty()

    link = link_shown(me.tap("Close").go("Sheet").tap("Share"))
    me.tap("Close", "Menu", RECEIVE).fill(PASTE, "An old paste")
    me.open(link.partition("#")[2]).sees("already in this campaign")

    me.tap("Close", "Menu", "All campaigns").named(re.compile("^Rename or")).last.click()
    assert "Unsent" in me.wait().page.evaluate("localStorage['sixfold:shell:typing']")
    me.tap("Delete", "Deleted (1)").tap_on("Erase").tap("Erase for good")
    drafts = me.page.evaluate("localStorage['sixfold:shell:typing']")
    assert "Unsent" not in drafts and "Lurker" not in drafts


def test_a_switch_that_reveals_secrets_is_never_restored(device):
    me = Player(device).open().quick_start().go("Journal").fill("Search the journal", "lamp")
    for leave in (lambda: me.go("Play").go("Journal"), me.open):
        me.tap("Secrets").tap("Show the GM's secrets", role="switch")
        leave()
        expect(me.tap("Secrets").named("Show the GM's secrets", "switch")).not_to_be_checked()
        expect(field(me.tap("Secrets"), "Search the journal")).to_have_value("lamp")


def test_a_long_paste_outlasts_a_kill_and_takes_no_room_from_the_saves(device):
    rows = "\n".join(f"{number} {'Marsh fog ' * 20}" for number in range(1, 301))
    me = Player(device).open().tap("Menu", "Random tables", "Paste or import a table")
    me.fill(ROWS, rows).tap("Close", "Close", RECEIVE).fill(PASTE, "Half a link")
    assert "Marsh fog" not in me.page.evaluate("JSON.stringify(localStorage)")
    me.page.evaluate(UNTIL_DRAFT_STORED, "Half a link")

    device.kill()
    expect(field(me.open().tap("Menu", RECEIVE), PASTE)).to_have_value("Half a link")
    me.tap("Close", "Random tables", "Paste or import a table").sees("300 rows")
    expect(field(me, ROWS)).to_have_value(rows)


def test_real_dice_keep_their_faces_and_a_cancelled_roll_gives_its_deed_back(device):
    me = Player(device).open().quick_start().real_dice().write("I jump").tap("Roll").faces(5)
    expect(me.open().named("Entered: 5 of 2 dice", "img")).to_be_visible()
    expect(dock_text(me.tap("Cancel"))).to_have_value("I jump")
    expect(me.tap("Roll").named("Entered: none of 2 dice", "img")).to_be_visible()
    expect(dock_text(me.faces(6, 6))).to_be_empty()

    me.tab("Dice").fill("Dice", "2d20").tap("Roll").fill("Faces", "17 ").open()
    expect(field(me, "Faces")).to_have_value("17 ")
    expect(dock_text(me.tap("Cancel"))).to_be_empty()

    me.tap("Menu", "All campaigns", "Simple d6", "Create your own", "Next: your hero")
    me.fill("Name", "Ada").tap("Create hero", "Cancel", "Make a hero")
    expect(field(me, "Name")).to_have_value("Ada")


def test_a_sheet_saves_a_number_whole_and_keeps_words_that_it_refused(device):
    me = edit_sheet(Player(device).open().quick_start())
    most = me.tap("Life Energy: one less").top.get_by_label("Maximum LE")
    reading = me.top.locator(".track-reading strong").first
    ways = (lambda: most.press("Enter"), most.blur, me.page.reload, me.page.go_back)
    for number, leave in enumerate(ways, 16):
        for fold in me.top.locator(".fold[aria-expanded=false]").element_handles():
            fold.dispatch_event("click")
        most.focus()
        me.page.keyboard.type(str(number))
        leave()
        if not me.wait().page.locator("dialog").count():
            edit_sheet(me)
        expect(reading).to_have_text(f"5 of {number}")

    expect(me.fill("Name", "x" * 201).page.get_by_role("alert")).to_contain_text("at most 200")
    expect(edit_sheet(me.open()).page.get_by_role("alert")).to_contain_text("at most 200")
    expect(field(me, "Name")).to_have_value("x" * 201)
    me.sees("This is a draft").tap("Discard draft")
    expect(field(me, "Name")).not_to_have_value("x" * 201)
    expect(edit_sheet(me.open()).page.get_by_role("alert")).to_have_count(0)
    edit_sheet(me.fill("Name", "x" * 201).fill("Name", "Ada").open())
    expect(field(me, "Name")).to_have_value("Ada")


def test_a_draft_of_a_saved_table_says_so_and_can_be_discarded(device):
    def edit():
        return me.open().tap("Menu", "Random tables").tap_on("Weather").tap("Edit")

    me = Player(device).open().tap("Menu", "Random tables", "Paste or import a table")
    me.fill(ROWS, "Weather\n1-3 Fog\n4-6 Rain").tap("Save")
    saved, spoilt = field(edit(), "Rows").input_value(), "1-3 Fog\n2-9"
    expect(me.named("Discard draft")).to_have_count(0)
    me.fill("Rows", spoilt).tap("Close")
    expect(field(edit().sees("This is a draft"), "Rows")).to_have_value(spoilt)

    expect(field(me.press("Discard draft"), "Rows")).to_have_value(saved)
    me.page.get_by_role("complementary", name="Messages").get_by_text("Undo").click()
    expect(field(me.wait(), "Rows")).to_have_value(spoilt)
    me.press("Discard draft")
    expect(field(edit(), "Rows")).to_have_value(saved)
    expect(me.named("Discard draft")).to_have_count(0)


def test_enter_goes_on_through_a_form_and_send_asks_on_the_ask_tab(device):
    me = Player(device).open().quick_start().tab("Ask").write("Is it dark?")
    dock_text(me).press("Enter")
    expect(me.result).to_have_class(re.compile("is-oracle"))
    expect(me.result).to_contain_text("Is it dark?")

    field(me.go("Sheet").tap("Add a hero to the party"), "Name").press("Enter")
    expect(field(me.wait(), "Concept")).to_be_focused()
    me.top.get_by_role("textbox", name="Feats").fill("Climber")
    me.tap("Create hero").go("Play").tab("Check").sees("Climber")
    me.go("Oracle").tap("Paste or import a table")
    me.fill(ROWS, "1-3 Fog\n4-6 Rain").tap("Correct the name, dice or rows")
    field(me, "Table name").press("Enter")
    expect(field(me.wait(), "Dice")).to_be_focused()


def test_what_the_first_release_kept_in_a_dock_comes_back(device):
    me = Player(device).open().quick_start()
    me.page.goto(device.url + "licences.html")
    me.page.evaluate("""() => {
        const { campaign } = JSON.parse(localStorage["sixfold:shell:place"]);
        const dock = (text, secret) => ({ values: {}, last: {}, kept: [], text, secret });
        const docks = { play: dock("I jump", false), gm: dock("It waits", true) };
        localStorage["sixfold:shell:drafts"] = JSON.stringify([[campaign, docks]]);
    }""")
    expect(dock_text(me.open())).to_have_value("I jump")
    me.write("I jump far").open().go("GM").sees("Secret is on").tab("Story and dice")
    expect(dock_text(me)).to_have_value("It waits")
