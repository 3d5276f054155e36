"""Draws a page for a seat, without the controls that the gate would refuse."""

import json
from dataclasses import replace
from typing import Any

from sixfold.app.failures import reason_for
from sixfold.app.gate import allows, may_open, may_pick
from sixfold.app.page_registry import PAGES
from sixfold.app.protocol import Panel
from sixfold.app.request_context import RequestContext
from sixfold.app.view import Gone, View
from sixfold.errors import Refusal
from sixfold.journal.entry import Beat
from sixfold.ui import widgets as w
from sixfold.ui.actions import Action, Choose, Go, Open, Page


def _for_the_shell(part: object) -> dict[str, Any]:
    fields = {"type": type(part).__name__, **vars(part)}
    if type(part) is Beat and part.changes:
        fields["changes"] = part.change_lines
    return fields


def as_json(value: object) -> str:
    """Dataclasses go out whole, tagged with their class's name."""
    return json.dumps(
        value,
        default=_for_the_shell,
        separators=(",", ":"),
        check_circular=False,
    )


def draw(context: RequestContext, page: Page) -> Panel | None:
    kind = PAGES.get(page.name)
    if kind is None:
        return None
    if not may_open(context.seat, page):
        # A link can arrive at any time, and a table's copy is no place to take one in.
        if context.presence.joined and kind.on_phone == "from_start_screen":
            context.reply.then += [Go("start", ""), Open(page)]
        return None
    if (sight := context.presence.snapshot) and kind.on_phone == "drawn_by_host":
        drawn_by_the_host: Panel | None = sight.question
        return drawn_by_the_host
    for step in context.reply.then:  # The shell is about to ask for this, so it need not flicker.
        if isinstance(step, Choose) and step.target is not None:
            page = replace(page, target=step.target)
    view = View(context, replace(page, values={}) if kind.live else page)
    view.panel.live = kind.live
    try:
        kind.draw(view)
    except Gone:
        return None
    except Refusal as refusal:
        view.panel.refusal = str(refusal)
    except Exception as error:
        if not context.reply.refusal:
            raise
        view.panel.refusal = reason_for(error)  # The second time, the other pages still show.
    view.panel.draft = view.edits_what_is_saved and view.form.edited
    if context.seat.phone:
        view.panel.widgets = _ForAGuest(context, page, view.shows_offers).widgets(
            view.panel.widgets
        )
    return view.panel


class _ForAGuest:
    """So a page needs to know nothing of what a phone may do."""

    def __init__(self, context: RequestContext, page: Page, shows_offers: bool) -> None:
        self._shows_offers = shows_offers
        self._visit, self._page = context, page

    def widgets(self, widgets: list[Any]) -> list[Any]:
        return [*filter(None, map(self._widget, widgets))]

    def _action(self, action: Any) -> Any:
        return action if action and allows(self._visit, action, self._page) else None

    def _widget(self, widget: Any) -> Any:
        match widget:
            case w.Button() | w.Listing() if widget.action and not self._action(widget.action):
                return None
            case w.Section():
                inside = self.widgets(widget.widgets)
                return replace(widget, widgets=inside) if inside else None
            case w.Listing():
                return replace(widget, buttons=self.widgets(widget.buttons))
            case w.Chips():
                chips = [chip for chip in widget.chips if may_pick(self._visit.seat, chip.key)]
                return replace(widget, chips=chips) if chips else None
            case w.Meter():
                return replace(widget, change=self._action(widget.change))
            case w.Card():
                sheet, blow, act = map(self._action, (widget.sheet, widget.blow, widget.act))
                meters = self.widgets(widget.meters)
                return replace(widget, meters=meters, sheet=sheet, blow=blow, act=act)
            case w.Token() if not self._action(widget.action):
                return replace(widget, action=Open(Page("mentions", str(widget.id))))
            case w.Story():
                return replace(widget, entries=[*map(self._told, widget.entries)])
        return widget

    def _told(self, told: w.EntryView) -> w.EntryView:
        sight, seat = self._visit.presence.snapshot, self._visit.seat
        offered = sight and self._shows_offers and sight.offers.get(str(told.id))
        edit: Action | None = told.edit if told.entry.author_seat == seat.phone else None
        return replace(
            told,
            buttons=offered or self.widgets(told.buttons),
            follow_ups=self.widgets(told.follow_ups),
            clocks=[token for token in told.clocks if self._action(token.action)],
            edit=edit if told.id > self._visit.presence.played_alone_after else None,
        )
