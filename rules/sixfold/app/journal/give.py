"""This page gives a table's result to a hero, in words that can be edited first."""

from itertools import islice
from typing import Any

from sixfold.app.page_registry import page
from sixfold.app.request_context import dice_for
from sixfold.app.view import Gone, View
from sixfold.device.giving import GIVE, news_of_gift
from sixfold.errors import Refusal
from sixfold.games.inventory import inventories_of
from sixfold.journal.entry import Entry
from sixfold.ui.actions import Act, Close, Open, Page, Press, Undo
from sixfold.ui.form import LONGEST_LINE, LONGEST_TEXT
from sixfold.ui.widgets import Button, Listing
from sixfold.words import counted, dotted

ENTRIES_SEARCHED_FOR_A_REPEAT = 20


def give_buttons(view: View, entry: Entry) -> list[Button]:
    """Return the button that gives an entry's result, if this seat has anyone to give it to."""
    if not _result_of(entry):
        return []
    heroes = _receivers(view)
    if not heroes or not inventories_of(view.game, view.campaign, heroes[0]):
        return []
    return [Button("Give to…", Open(Page("give", str(entry.id))), "add")]


@page("give", on_phone="submit_to_host")
def give_page(view: View) -> None:
    """Give the result of the entry whose id is the subject."""
    form, entry = view.form, view.opened.journal.get(view.subject_number)
    if entry is None or not give_buttons(view, entry):
        raise Gone
    view.panel.title = "Give to a hero"
    heroes = _receivers(view)
    item = _ask_for_item(view, entry)
    inventory = _ask_for_inventory(view, heroes[0])
    for hero in heroes:
        # Each hero has a key of their own, so that a late tap cannot land on another.
        key = f"give {hero.id}"
        listing = Listing(str(hero), _describe_load(view, hero, inventory), icon="person")
        if len(heroes) == 1:
            view.panel.main = Button("Give", Press(key), look="main")
        else:
            listing.buttons.append(Button("Give", Press(key), hint=str(hero)))
        form.add(listing)
        if form.was_pressed(key, "Give"):
            _give(view, entry, hero, item, inventory)


def _result_of(entry: Entry) -> str:
    """Return what a roll on a table came to, as one line, or "" for any other entry."""
    if entry.kind != "table" or entry.status != "done" or not entry.beats:
        return ""
    return " ".join(entry.beats[-1].outcome[:LONGEST_TEXT].split())


def _receivers(view: View) -> list[Any]:
    """Return the living heroes whose sheets this seat may change."""
    living = [hero for hero in view.campaign.heroes if not hero.dead]
    if view.seat.phone:
        return [hero for hero in living if view.seat.runs(hero.id)]
    return living


def _ask_for_item(view: View, entry: Entry) -> str:
    form, result = view.form, _result_of(entry)
    item = " ".join(form.text("item", "Item", result.removesuffix("."), look="long").split())
    if len(item) > LONGEST_LINE:
        form.warn(f"Shorten it: an item takes {LONGEST_LINE} characters, and this has {len(item)}.")
    if entry.secret:
        form.say("The players will see these words. The roll stays secret.")
    return item


def _ask_for_inventory(view: View, hero: Any) -> str:
    """Return the id of the list that takes the item. It asks only if the sheet has several."""
    lists = {each.id: each.label for each in inventories_of(view.game, view.campaign, hero)}
    first = next(iter(lists))
    if len(lists) == 1:
        return first
    return view.form.choice("into", "Put it in", lists, first, look="menu")


def _describe_load(view: View, hero: Any, inventory: str) -> str:
    lists = inventories_of(view.game, view.campaign, hero)
    held = next(each for each in lists if each.id == inventory)
    return held.remark or dotted(held.label, counted(len(held.lines), "item"))


def _give(view: View, roll: Entry, hero: Any, item: str, inventory: str) -> None:
    # A gift does not name its roll, which may be a secret. So a second tap is known by its words.
    recent = islice(view.opened.journal.newest(), ENTRIES_SEARCHED_FOR_A_REPEAT)
    since_roll = (entry for entry in recent if entry.id > roll.id and not entry.is_undone)
    news = news_of_gift(hero, item)
    changes = (change for entry in since_roll for change in entry.changes)
    if any((change.id, change.words) == (news.id, news.words) for change in changes):
        raise Refusal(f"{hero} has been given that already.")
    act = Act(GIVE, hero.id, values={"item": item, "into": inventory})
    given = view.opened.entry(view.opened.act(act, dice_for(view.request)))
    view.toast(dotted(*map(str, given.changes)), Button("Undo", Undo()))
    view.then(Close())
