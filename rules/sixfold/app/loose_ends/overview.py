"""Clocks, threads, and people and places."""

from sixfold.app.page_registry import page
from sixfold.app.view import View
from sixfold.campaign.campaign import (
    MOST_SEGMENTS,
    USUAL_SEGMENTS,
    AnyCampaign,
    LooseEnd,
    random_id,
)
from sixfold.campaign.character import Track
from sixfold.errors import Refusal
from sixfold.ui.actions import Act, Close, Open, Page, Press, Undo
from sixfold.ui.form import LONGEST_TEXT, within
from sixfold.ui.widgets import Button, Meter, TextLook, Token

_EXAMPLES = {
    "clock": "The guards close in",
    "thread": "Who sent the letter?",
    "person": "The ferrywoman",
    "place": "The old mill",
}


def page_of(end: LooseEnd) -> Open:
    return Open(Page("loose-end", str(end.id)))


def _meter(end: LooseEnd, label: str, *, controls: bool = True) -> Meter | None:
    change = Act("clock", values={"clock": end.id}) if controls else None
    return Meter(label, "", end.clock.now, end.clock.most, False, change) if end.clock else None


def token_for(campaign: AnyCampaign, end: LooseEnd, *, ticks: bool = False) -> Token:
    action = Act("clock", values={"clock": end.id, "by": 1}) if ticks else page_of(end)
    clock = _meter(end, str(end), controls=False)
    return Token(end.id, str(end), campaign.kind_of(end), action, clock, end.secret)


def tokens(campaign: AnyCampaign) -> list[Token]:
    """Whatever is open, the newest of each kind first."""
    lists = campaign.clocks, campaign.threads, campaign.people
    return [token_for(campaign, end) for ends in lists for end in reversed(ends) if not end.done]


def at_a_glance(view: View) -> None:
    form, campaign = view.form, view.campaign
    with form.section("Clocks and threads", "plain"):
        with form.section(look="row"):
            form.link("Clock or thread", Open(Page("new-loose-end")), "add", "icon")
            form.link("Clocks, threads and people", Open(Page("loose-ends")), "edit", "icon")
        for end in (end for end in campaign.loose_ends if not end.done):
            form.add(token := token_for(campaign, end))
            token.clock = _meter(end, str(end))
            if end.secret:
                key, label = f"show {end.id}", f"Show {end} to the players"
                token.reveal = Button(label, Press(key), "hide", "icon")
                if form.was_pressed(key, f"Show the {token.icon}"):
                    end.secret = False
                    view.toast_visibility(end, hidden=False)


def _resize(view: View, end: LooseEnd, clock: Track, most: int) -> None:
    """Only a tick fills a clock, since that is an event in the story."""
    end.clock = Track(min(clock.now, most - (clock.now < clock.most)), most)
    if end.clock.now < clock.now:
        view.toast(f"{end} is now at {end.clock.now} of {most}.", Button("Undo", Undo()))


def _notes(view: View, end: LooseEnd, *, whole: bool) -> None:
    """What is written of a secret is the GM's own, so showing it gives away only its name."""
    form = view.form
    look: TextLook = "long" if whole else "gloss"

    def field(key: str, label: str, text: str) -> str:
        return form.text(key, label, text, look=look, placeholder=label, limit=LONGEST_TEXT)

    if not end.secret:
        end.notes = field("notes", "Notes", end.notes)
    elif end.notes:
        form.say(f"Once it is shown, the players will read: {end.notes}")
    if view.is_gm and (whole or end.secret or end.gm_notes):
        end.gm_notes = field("gm notes", "GM notes (secret)", end.gm_notes)


def _take_for_the_gm(end: LooseEnd) -> None:
    """Notes are often typed before the switch is reached, and must not come back into view."""
    joined = "\n\n".join(filter(None, (end.notes, end.gm_notes)))
    end.notes, end.gm_notes, end.prepared = "", within(joined, LONGEST_TEXT, "GM notes"), True


def fields_of(view: View, end: LooseEnd, *, whole: bool) -> None:
    """On its own page, or in short as a line of the list."""
    form, kind = view.form, view.campaign.kind_of(end)
    end.name = form.text("name", "Name", end.name, look="title" if whole else "bare")
    if whole or kind != "clock":
        _notes(view, end, whole=whole)
    if end.clock and (meter := _meter(end, "Filled")):
        form.add(meter)
        most = form.number("segments", "Segments", end.clock.most, 2, MOST_SEGMENTS)
        _resize(view, end, end.clock, most)
    if whole and kind in ("person", "place"):
        end.place = form.choice("place", "It is", {False: "A person", True: "A place"}, end.place)
        end.portrait = form.picture("portrait", "Portrait", end.portrait, look="portrait")
    if whole and kind != "thread":
        end.done = not form.switch("in view", "In view on Play", not end.done)
    if view.is_gm:
        was, end.secret = end.secret, form.switch("secret", "Secret", end.secret)
        if end.secret and not was:
            _take_for_the_gm(end)
        if end.secret != was:
            view.toast_visibility(end, end.secret)
    with form.section(look="row"):
        if kind == "thread":
            closing = Act("close-thread", values={"thread": end.id, "done": not end.done})
            form.link("Open it again" if end.done else "Close the thread", closing, "flag")
        if not whole:
            form.link("Its page", page_of(end), "book", "quiet")


@page("new-loose-end", on_phone="never")
def new_loose_end(view: View) -> None:
    form, campaign = view.form, view.campaign
    view.panel.title = "Add a clock or thread"
    kinds = {"clock": "Clock", "thread": "Thread", "person": "Person", "place": "Place"}
    kind = form.choice("kind", "It is a", kinds, "clock")
    end = LooseEnd(place=kind == "place", prepared=view.is_gm)
    if kind == "clock":
        end.clock = Track(0, form.number("segments", "Segments", USUAL_SEGMENTS, 2, MOST_SEGMENTS))
    end.name = form.text("name", "Name", placeholder=_EXAMPLES[kind]).strip()
    end.secret = view.is_gm and form.switch("secret", "Secret", view.request.secret)
    if view.main_button("add", f"Add the {kind}"):
        if not end.name:
            raise Refusal(f"Give the {kind} a name.")
        end.id = random_id()
        lists = {"clock": campaign.clocks, "thread": campaign.threads}
        lists.get(kind, campaign.people).append(end)
        view.then(Close())


@page("loose-ends", on_phone="never", live=True)
def loose_ends(view: View) -> None:
    form, campaign = view.form, view.campaign
    view.panel.title = "Clocks, threads and people"

    def edit(title: str, ends: list[LooseEnd], add: str) -> None:
        def new(name: str) -> LooseEnd:
            clock = Track(0, USUAL_SEGMENTS) if ends is campaign.clocks else None
            end = LooseEnd(id=random_id(), name=name, clock=clock, prepared=view.is_gm)
            end.secret = view.request.secret
            return end

        with form.section(title):
            form.items(
                title.lower(), ends, lambda end: fields_of(view, end, whole=False), add=add, new=new
            )

    edit("Clocks", campaign.clocks, "Add a clock")
    edit("Threads", campaign.threads, "Add a thread")
    edit("People and places", campaign.people, "Add a person or place")
