"""Player view is the screen that is safe to turn round. Phones share what is on show there."""

from itertools import islice

from sixfold.app.heroes.characters import card_for
from sixfold.app.journal.entry_views import entry_views
from sixfold.app.loose_ends.tokens import token_for
from sixfold.app.page_registry import page
from sixfold.app.view import Gone, View
from sixfold.journal.entry import HEADINGS, Entry
from sixfold.open_campaign.turns import awaited, turn_line, yet_to_act
from sixfold.ui.actions import Open, Page
from sixfold.ui.widgets import Listing, Picture, Story
from sixfold.words import dotted, listed

ENTRIES_SEARCHED = 30
PICTURE_LABEL = "The picture on show"


# Only an onlooker may open it, so that a slip in the shell cannot show a secret here.
@page("players", on_phone="read_only", roles=("onlooker",), warm_up=True)
def players(view: View) -> None:
    form, campaign, opened = view.form, view.campaign, view.opened
    _draw_on_show(view)
    form.add(Story(entry_views(opened, _latest_entries(view)), ""))
    called_ids = {call.id for call in view.calls}
    called = [hero for hero in campaign.heroes if hero.id in called_ids]
    asked = f"{listed(map(str, called))} to roll" if called else ""
    whose_turn, _ = turn_line(opened)
    if turn := dotted(whose_turn, awaited(opened) or asked):
        form.say(turn, "body")
    acting = {who.id for who in called or yet_to_act(opened)}
    for who in sorted(campaign.present, key=lambda who: who.foe):
        card = card_for(view, who, controls=False)
        card.role = "Acting" if who.id in acting else ""
        form.add(card)
    open_ends = (end for end in (*campaign.clocks, *campaign.threads) if not end.done)
    form.add(*(token_for(campaign, end) for end in open_ends))


@page("on-show", on_phone="read_only")
def on_show(view: View) -> None:
    if not view.campaign.on_show:
        raise Gone
    view.panel.title = view.campaign.scene_title or "On show"
    _draw_on_show(view)


def draw_link_to_on_show(view: View) -> None:
    """Keep what is on show above a phone's story, where its entry soon scrolls out of sight."""
    form, shown = view.form, view.campaign.on_show
    if not shown:
        return
    with form.section(look="row"):
        if shown.picture:
            form.add(Picture(shown.picture, PICTURE_LABEL))
        newest = shown.revealed[-1] if shown.revealed else shown.words
        form.add(Listing("On show", newest, Open(Page("on-show"))))


def _draw_on_show(view: View) -> None:
    form, shown = view.form, view.campaign.on_show
    if shown.picture:
        form.add(Picture(shown.picture, PICTURE_LABEL, "map"))
    with form.section(look="plain"):
        if shown.words:
            form.say(shown.words, "story")
        for secret in shown.revealed:
            form.say(secret, "point")


def _latest_entries(view: View) -> list[Entry]:
    """Return this scene's last roll, and the newest thing that was said after it."""
    said: list[Entry] = []
    for entry in islice(view.opened.journal.newest(), ENTRIES_SEARCHED):
        if entry.is_undone:
            continue
        if entry.status == "waiting" or any(beat.is_roll for beat in entry.beats):
            return [entry, *said]
        if entry.kind in HEADINGS:
            break
        if not said and _belongs_beside_the_roll(entry):
            said = [entry]
    return said


def _belongs_beside_the_roll(entry: Entry) -> bool:
    if entry.kind == "note":  # What the GM shows has a title or a picture, and a place of its own.
        return not (entry.title or entry.picture)
    return entry.kind != "change" or entry.turning
