"""The screen that is safe to turn round, and what is on show there and on the phones."""

from itertools import islice

from sixfold.app.heroes.characters import card_for
from sixfold.app.journal.entries import told
from sixfold.app.loose_ends.overview import token_for
from sixfold.app.page_registry import page
from sixfold.app.view import Gone, View
from sixfold.journal.entry import HEADINGS, Entry
from sixfold.open_campaign.turns import awaited, turn_line, yet_to_act
from sixfold.ui.actions import Open, Page
from sixfold.ui.widgets import Listing, Picture, Story
from sixfold.words import dotted, listed

LOOK_BACK = 30
PICTURE = "The picture on show"


def _latest(view: View) -> list[Entry]:
    """This scene's last roll, and the newest thing that was said after it."""
    said: list[Entry] = []
    for entry in islice(view.opened.journal.newest(), LOOK_BACK):
        if entry.status == "waiting" or any(beat.is_roll for beat in entry.beats):
            return [entry, *said]
        if entry.kind in HEADINGS:
            break
        shown = entry.kind == "note" and (entry.title or entry.picture)  # It has its own place.
        if not (said or shown) and (entry.kind != "change" or entry.turning):
            said = [entry]
    return said


def _on_show(view: View) -> None:
    form, shown = view.form, view.campaign.on_show
    if shown.picture:
        form.add(Picture(shown.picture, PICTURE, "map"))
    with form.section(look="plain"):
        if shown.words:
            form.say(shown.words, "story")
        for secret in shown.revealed:
            form.say(secret, "point")


@page("on-show", on_phone="read_only")
def on_show(view: View) -> None:
    if not view.campaign.on_show:
        raise Gone
    view.panel.title = view.campaign.scene_title or "On show"
    _on_show(view)


def pin_what_is_on_show(view: View) -> None:
    """Its entry in the story is soon rolled out of sight."""
    form, shown = view.form, view.campaign.on_show
    if shown:
        with form.section(look="row"):
            if shown.picture:
                form.add(Picture(shown.picture, PICTURE))
            newest = shown.revealed[-1] if shown.revealed else shown.words
            form.add(Listing("On show", newest, Open(Page("on-show"))))


# Only an onlooker may open it, so that a slip in the shell cannot show a secret here.
@page("players", on_phone="read_only", roles=("onlooker",), warm_up=True)
def players(view: View) -> None:
    form, campaign, opened = view.form, view.campaign, view.opened
    _on_show(view)
    form.add(Story(told(opened, _latest(view)), ""))
    called = [hero for hero in campaign.heroes if any(hero.id == c.id for c in campaign.calls)]
    asked = f"{listed(map(str, called))} to roll" if called else ""
    if turn := dotted(turn_line(opened)[0], awaited(opened) or asked):
        form.say(turn, "body")
    next_up = {who.id for who in called or yet_to_act(opened)}
    for who in sorted(campaign.present, key=lambda who: who.foe):
        form.add(card := card_for(view, who, controls=False))
        card.role = "Acting" if who.id in next_up else ""
    open_ends = (end for end in (*campaign.clocks, *campaign.threads) if not end.done)
    form.add(*(token_for(campaign, end) for end in open_ends))
