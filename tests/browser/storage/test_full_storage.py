"""When the room runs out, the advice is about what takes it, and following it frees the room."""

import random

from playwright.sync_api import expect

from sixfold.saves.values import encode
from tests.browser.helpers.backups import playing
from tests.browser.helpers.stores import FILL_UP, SAVES, notices

ROWS = "Paste or type the table"


def test_the_advice_is_about_the_kind_of_thing_that_is_large(device):
    me = playing(device).tap("Menu", "Storage").sees("of their space")
    expect(me.top).not_to_contain_text("To free some")
    me.tap("Close", "Close")
    for kind, key, summary, advice in (
        ("campaign", "index-1", {}, "a campaign that you have finished"),
        ("game", "index-1", {}, "under Change the game"),
        ("library", "index-1", {}, "forget foes"),
        ("table", "index-1", {"deleted": True}, "erase what is under Deleted"),
        ("table", "kept-head-0", {}, "download the damaged values"),
    ):
        head = encode("head", {"kind": kind, "summary": {"name": "Vast", **summary}})
        items = {f"{SAVES}vast.head": head, f"{SAVES}vast.{key}": "x" * 500_000}
        me.page.evaluate("items => Object.assign(localStorage, items)", items)
        me.tap("Menu", "Storage").sees(advice).tap("Close", "Close")
        me.page.evaluate("keys => keys.forEach((key) => localStorage.removeItem(key))", [*items])


def test_tables_that_did_not_fit_are_named_and_erasing_them_frees_the_room(device):
    me, dice = playing(device), random.Random(1)
    text = "".join(
        f"## {name}\n\n" + "".join(f"- {dice.randbytes(100).hex()}\n" for _ in range(rows)) + "\n"
        for name, rows in (("Moods", 200), ("Omens", 400))
    )
    # Settings take the rest of the room, and cannot be freed.
    me.page.evaluate(FILL_UP.replace("other ", "sixfold:filler "))
    me.tap("Menu", "Random tables", "Paste or import a table").fill(ROWS, text).tap("Save")
    expect(notices(me.tap("Close", "Close"))).to_contain_text("your random tables (")
    expect(notices(me)).to_contain_text("The largest is “Omens”")
    expect(notices(me)).not_to_contain_text("campaign")

    me.tap("Menu", "Storage", "Random tables")
    for name in ("Moods", "Omens"):
        me.tap_on(name).tap("Delete table")
    me.tap("Close").sees("erase what is under Deleted")
    me.tap("Deleted", "Erase all 2", "Erase for good").sees("Nothing is deleted")
    me.tap("Close").sees("a campaign that you have finished")
