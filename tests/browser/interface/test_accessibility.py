"""Everyone can play: by screen reader, keyboard or thumb, with large text, on any phone."""

import re

import pytest
from playwright.sync_api import expect

from sixfold.app.loose_ends.details import PAGE_LENGTH
from sixfold.app.page_registry import PAGES
from sixfold.app.random_tables.table_list import MOST_UNFOLDED
from sixfold.games import GAMES
from tests.browser.helpers.auditor import Auditor
from tests.browser.helpers.backups import RECEIVE, link_shown, note
from tests.browser.helpers.game_builder import begin, set_pill
from tests.browser.helpers.photos import choose, photo
from tests.browser.helpers.player import LIVE_TABLE_PAGES, SMALL_PHONE, TABLET, Player, in_view
from tests.helpers.own_rules import edited_salt, link_to, salt
from tests.helpers.prepared_scenes import notes_for

KEYBOARD_PX = 300
# These pages are drawn as part of a screen, or not at all.
NOT_DIALOGS = {
    *("campaigns", "dock", "encounter", "foes", "journal", "oracle", "oracle-dock", "party"),
    *("players", "question", "card", "story", "take-back", "just-dice", "hint", "bring-back-table"),
    *("backup-reminder", "book-text", "book-file"),
    "scene",
}


@pytest.fixture
def auditor(new_device):
    """Give a function that makes an `Auditor`, and fail the test for anything that it found."""
    made = []

    def make(viewport=SMALL_PHONE):
        made.append(Auditor(new_device(viewport=viewport, reduced_motion="reduce")))
        return made[-1].open()

    yield make
    faults = [f"{where}: {fault}" for me in made for fault, where in me.faults.items()]
    assert not faults, "\n".join(faults)


def test_every_screen_and_dialog_is_accessible(auditor):
    me = (
        auditor()
        .audit()
        .tap("Join a table")
        .audit()
        .audit_dialogs("Check this table")
        .tap("Close")
        .tap("Fengrave")
        .audit()
        .tap_on("The Drowning Post")
        .audit()
        .tap("Close", "Create your own")
        .audit()
    )
    me.tap("Close", "Quick start").tab("Dice").audit().audit_dialogs("Favourite")
    note(note(me, "One line"), "And the next")
    me.tab("Ask").write("Is it dark?").tap("Ask").audit().go("Oracle").audit()
    me.tap("Paste or import a table").fill("Paste or type the table", "Weather\n1-3 Fog\n5-6 Rain")
    me.audit().tap("Save").tap_on("Weather").audit().audit_dialogs("Edit", "Share", "Export")
    me.tap("Close").go("Journal").audit().audit_dialogs("Write", "Next scene", "Edit scene")
    me.tap("The book").sees("And the next").audit().tap("Close")
    me.tap("Export or print").audit().audit_dialogs("Print the journal").tap("Close")
    choose(me.go("Sheet").tap("Edit").audit(), "Add a portrait", photo(me.page))
    link = link_shown(
        me.audit_dialogs("Portrait").audit().tap("Close").tap("Share this hero").audit()
    )

    me.tap("Close", "Menu").audit().audit_dialogs("Fengrave rules")
    me.audit_dialogs("World and settings", "Invite players", "Random tables", "Back up", "Storage")
    me.tap(RECEIVE).audit().fill("Paste a link or a backup", link).audit().tap("Close")
    me.tap("Clocks, threads and people").add("Add a clock", "Doom").add("Add a thread", "The key")
    me.audit().tap("Close", "Close").go("Play").tab("More")
    for _ in range(PAGE_LENGTH + 1):
        me.write("The key turns").page.keyboard.press("Enter")
    me.wait().tap("The key").audit().audit_dialogs("Earlier").tap("Close")

    me.go("GM").tab("Scene").tap("Prepare", "Import notes").audit()
    me.fill("Paste your notes", notes_for(GAMES["fengrave"]) + "- Eel\n").audit()
    me.audit_dialogs("Make Eel").tap("Import").audit()
    me.tap("Edit the synopsis").fill("Synopsis (secret)", "The miller did it.").audit().tap("Done")
    me.audit_dialogs("Reorder", "The mill", "Pass on this adventure", "Export notes")
    me.tap("New scene").audit_dialogs("Bestiary", "Add a table")
    me.tap("Add a foe").fill("Name", "Wolf").tap("Add foe").audit().audit_dialogs("Wolf", "Share")
    choose(me, "Add a picture", photo(me.page)).add("Add a secret", "It is tame")
    me.fill("Read aloud", "A howl.").audit().tap("Start").tab("Party and foes").audit()
    me.audit_dialogs("Set the order", "Blow to Wolf", "Clock or thread")
    me.tap(re.compile("^Wolf Target")).audit()
    me.tap("Search").fill("Search scenes, people, foes, rules and tables", "oracle").audit()
    me.audit_dialogs("Oracle").tap("Close").tab("Scene").audit()
    me.tap("Show the players this picture", "Show the players", "Reveal").audit_dialogs(
        "Next scene"
    )
    me.tab("Story and dice").audit()
    me.tab("Ask").tap("Ask").audit_dialogs("Edit oracle", "Host the table")
    me.tap("Player view").audit().tap("Back to the GM screen", "Menu", "All campaigns")
    me.tap_on("Rename or delete").audit().tap("Delete").audit()
    me.tap("Deleted (1)").audit().audit_dialogs("Erase")

    me.tap("Close", "Your own game").audit().tap("Three bands").audit().tap("Change it first")
    me.audit().audit_dialogs("Test roll").tap("Back")

    me.open(link_to(salt())).audit().tap("Add to my games").audit_dialogs("Share").tap(
        "Quick start"
    )
    me.open(link_to(edited_salt())).audit().tap("Update my copy", "Close")
    me.tap("Review the game's edit").audit().tap("Take the edit", "Menu").audit_dialogs(
        "Edit or share"
    )

    me.tap("All campaigns").quick_start("2d6 Everything").go("Oracle")
    me.tap("Roll Weather").audit().audit_dialogs("Give to…")
    me.tap("Roll Person").audit_dialogs("Change a part")
    me.go("Play").tap("Clock or thread").fill("Name", "Doom").tap("Add the clock").tap_on("Doom")
    me.audit_dialogs("Avert the clock").tap("Close", re.compile("steps to go$")).audit()
    me.tap("A step closer").audit().tap("Take the step", re.compile("steps to go$"))
    me.tap("Close the thread").audit().tap("Close the thread", "Write the epilogue").audit()
    me.tap("The end").audit().audit_dialogs("New chapter").tap("Menu", "All campaigns").audit()
    me.top.locator(".is-tiles button").click()
    me.wait().audit().tap("Close")

    me.page.goto(me.device.url + "licences.html")
    me.page.evaluate("""Object.keys(localStorage).filter((key) => key.includes(".head"))
        .forEach((key) => localStorage.setItem(key, "damaged"))""")
    me.open().sees("Storage was damaged").audit()
    me.tap("Menu", "Back up").audit_dialogs("The damaged values")
    assert PAGES.keys() - me.dialogs == NOT_DIALOGS | LIVE_TABLE_PAGES

    me.device.page = me.device.context.new_page()
    me.device.open()
    me.sees("open in another tab").audit()


def test_a_folder_is_imported_offline_and_drawn_from_on_accessible_pages(auditor, server, tmp_path):
    notes = {f"Fen/Hill {n}.txt": "Heather\nGorse" for n in range(MOST_UNFOLDED)} | {
        "Fen/Trip.md": "# Trip\n1-5: `dice: [[Sky^s]]` ahead\n6: [[Wolves]]",
        "Fen/Sky.md": "|d2|Sky|\n|-|-|\n|1-2|Fog|\n^s",
        "Fen/Diary.md": "We met the miller.",
        "Fen/.trash/Old.md": "1. No\n2. Never",
        "Fen/map.png": "1. No\n2. Never",
    }
    for path, text in notes.items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text)
    me = auditor()
    server.stop()
    me.quick_start().real_dice().go("Oracle").tap("Paste or import a table")
    me.top.get_by_label("Choose a folder").set_input_files(tmp_path / "Fen")
    me.sees("[[Wolves]] leads nowhere").sees("Fen/Diary.md").wait().audit().tap("Save")
    me.tap_on("Fen 14 tables").audit().fill("Search this group", "ahead").sees("1 table found")
    me.tap_on("Trip").tap("Draw without repeats", "Roll").faces(3, 1).hears("Fog ahead")
    me.fill("Search the tables", "ahead").tap_on("Trip").sees("Drawn: [[Sky]]").audit()


def test_the_builder_is_accessible_on_a_phone_and_on_a_tablet(auditor):
    me = begin(auditor(), "Dark dice").tap("Cover").audit().tap("Done")
    me.tap_on("The oracle").tap("This game has its own oracle", role="switch").audit().tap("Done")
    me.tap_on("Venture").tap("More").audit().tap("Full")
    set_pill(me, "Lowest total", "from 5").sees("overlap").tap("Effect").tap_on("Add to").audit()
    me.tap("Done").page.set_viewport_size(dict(zip(("width", "height"), TABLET, strict=True)))
    me.audit()


def test_the_page_of_credits_is_accessible(auditor):
    me = auditor().tap("Menu")
    me.named("Credits and licences", "link").click()
    me.page.wait_for_url("**/licences.html")
    for scheme in ("dark", "light"):
        me.page.emulate_media(color_scheme=scheme)
        me.check("credits", "wcag")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_games_dock_sheet_and_dialogs_are_accessible(auditor, game):
    me = auditor().tap(game.title).audit_dialogs("Read the rules").tap("Quick start")
    in_view(*me.page.get_by_role("tab").all())
    me.tap("Foe").audit().tap("Add foe").go("Sheet").audit().audit_dialogs("Edit", "Add a hero")
    me.go("Play").answer()
    for tab in me.page.get_by_role("tab").all_text_contents():
        if tab not in ("Ask", "Dice"):
            me.tab(tab).audit()
    me.real_dice().page.get_by_role("tab").first.click()
    me.wait().tap("Roll").audit()


def test_play_the_gm_screen_and_the_player_view_are_accessible_on_a_tablet(auditor):
    me = auditor(TABLET).quick_start().tap("Foe", "Add foe", "Roll").audit().go("GM").audit()
    me.tap("Player view").audit()


def test_the_story_is_accessible_in_both_themes_under_every_accent(auditor):
    me = auditor((390, 844)).quick_start().real_dice().tap("Clock or thread")
    me.add("Name", "Doom").tap("Clock or thread").pick("Thread").add("Name", "The key")
    me.tap("Roll").faces(2, 3)
    me.tap_on("Situation").audit().under_every_accent("a roll and a hint")
    me.tap("What goes wrong?").audit().tap("The key").under_every_accent("a thread")
    me.tap("Close").real_dice().go("Oracle").tap_on("Place 1d").tap("Roll").audit()
    me.go("Play").come_back(days=1).sees("Previously").audit().under_every_accent("Previously")
    me.go("GM").tap("Player view").under_every_accent("the player view")
    me.tap("Back to the GM screen", "Menu", "All campaigns", "Just dice", "Roll").audit()


def test_the_audit_finds_faint_text_a_nameless_button_a_small_target_and_clipping(auditor):
    me = auditor()
    me.page.evaluate("""() => {
        document.querySelector(".masthead p").style.color = "#eee";
        document.querySelector(".masthead button").replaceWith(document.createElement("button"));
        document.querySelector(".game").style.width = "200vw";
    }""")
    kinds = {fault.partition(":")[0] for fault in me.audit().faults}
    assert kinds >= {"color-contrast", "button-name", "small or covered", "clipped"}
    me.faults.clear()


def test_a_solo_loop_is_played_by_keyboard_alone(new_device):
    me = Player(new_device(touch=False)).open()
    keys = me.page.keyboard

    def reach(name, role="button"):
        control = me.named(re.compile(rf"^{name}\b"), role).first
        expect(control).to_be_visible()
        for _ in range(60):
            if control.evaluate("control => control === document.activeElement"):
                return expect(control).to_be_in_viewport()
            keys.press("Tab")
        pytest.fail(f"The Tab key never reaches {name}")

    def press(*names):
        for name in names:
            reach(name)
            keys.press("Enter")
            me.wait()

    def enter(text):
        keys.type(text)
        keys.press("Enter")
        me.wait()

    press("Tiny 2D6", "Quick start", "Situation", "Roll")
    me.hears("helped by Situation")
    press("Foe")
    reach("Name", "textbox")
    enter("Wolf")
    press("Add foe")
    expect(me.named("Foe")).to_be_focused()
    press("Menu")
    reach("Real dice", "switch")
    keys.press("Space")
    keys.press("Escape")
    expect(me.named("Menu")).to_be_focused()
    reach("Check", "tab")
    keys.press("ArrowRight")
    me.wait()
    press("Roll")
    keys.type("53")
    me.hears("Success, but messy").sees("Wolf 3 → 2 LE")
    expect(me.named("Roll")).to_be_focused()
    keys.press("a")
    me.wait()
    keys.type("2")
    me.hears("No, but")
    keys.press("n")
    enter("It limps away")
    press("Scene 1")
    reach("", "textbox")
    enter("The ford")
    me.sees("Scene 2")
    press("Journal")
    me.sees("It limps away")


def test_the_main_button_and_the_result_stay_in_view_at_twice_the_text_size(auditor):
    me = auditor().quick_start("Fengrave").text_size(2)
    for screen, main in (("Play", "Roll"), ("Oracle", "Ask")):
        in_view(me.go(screen).named(main), me.page.get_by_role("navigation"))
        in_view(me.tap(main).named(main))
        expect(me.result).to_be_in_viewport()
    in_view(me.go("GM").tab("Story and dice").named("Roll"))


def test_a_pinch_zooms_the_page_and_is_not_taken_for_a_keyboard(auditor):
    me = auditor().quick_start().write("A note")
    for step, spread in enumerate((20, 40, 60, 90, 120)):
        fingers = [{"x": 180 + side * spread, "y": 200, "id": side + 1} for side in (-1, 1)]
        touch = {"type": "touchMove" if step else "touchStart", "touchPoints": fingers}
        me.devtools.send("Input.dispatchTouchEvent", touch)
    me.page.wait_for_function("() => visualViewport.scale > 1.5")
    expect(me.page.get_by_role("navigation")).to_be_visible()


def test_reduced_motion_stops_the_tumble(device):
    me = Player(device).open().quick_start()
    for motion, animation in (("no-preference", "tumble"), ("reduce", "none")):
        me.page.emulate_media(reduced_motion=motion)
        expect(me.tap("Roll").result.locator(".die").first).to_have_css("animation-name", animation)


@pytest.mark.parametrize("manner", ["resizes", "covers"])
def test_the_keyboard_hides_neither_a_field_nor_its_button(auditor, manner):
    """Android shrinks the page. iOS covers it, and tells of that through `visualViewport` alone."""
    me = auditor().quick_start()
    width, height = SMALL_PHONE

    def leave(room):
        if manner == "resizes":
            me.page.set_viewport_size({"width": width, "height": room})
        else:
            me.page.evaluate(
                """(value) => {
                    Object.defineProperty(visualViewport, "height", { value, configurable: true });
                    visualViewport.dispatchEvent(new Event("resize"));
                }""",
                room,
            )

    def type_in(field, button):
        field.focus()
        leave(height - KEYBOARD_PX)
        expect(me.page.locator("#app")).to_have_css("height", f"{height - KEYBOARD_PX}px")
        me.page.keyboard.type("2d6")
        me.wait()
        for thing in (field, me.named(button)):
            in_view(thing)
            box = thing.bounding_box()
            assert box["y"] + box["height"] <= height - KEYBOARD_PX
        leave(height)
        expect(me.page.locator("html[data-keyboard]")).to_have_count(0)

    type_in(me.page.locator(".standing textarea"), "Roll")
    type_in(me.tab("Dice").named("Dice", "textbox"), "Roll")
    type_in(me.tap("Foe").top.get_by_role("textbox").last, "Add foe")


@pytest.mark.parametrize(
    ("viewport", "insets"),
    [
        ((390, 844), {"top": 47, "bottom": 34}),
        ((844, 390), {"left": 47, "right": 47, "bottom": 21}),
    ],
    ids=["upright", "sideways"],
)
def test_no_button_lies_under_a_notch_or_the_home_bar(auditor, viewport, insets):
    me = auditor(viewport).quick_start()
    me.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})

    def clear(*names):
        for name in names:
            x, y, width, height = me.named(name).bounding_box().values()
            right, bottom = viewport[0] - x - width, viewport[1] - y - height
            gaps = {"left": x, "top": y, "right": right, "bottom": bottom}
            assert all(gaps[side] >= inset for side, inset in insets.items()), (name, gaps)

    clear("Menu", "Foe", "Roll", "Play", "GM")
    me.tap("Foe")
    clear("Close", "Add foe")
