"""This module takes from a phone's page the controls that the gate would refuse.

A page therefore needs to know nothing of what a phone may do.
"""

from dataclasses import dataclass, replace
from typing import Any

from sixfold.app.gate import allows, may_pick
from sixfold.app.request_context import RequestContext
from sixfold.ui import widgets as w
from sixfold.ui.actions import Open, Page


@dataclass
class ControlFilter:
    """A `ControlFilter` judges the widgets of one page for the phone that asked for it."""

    context: RequestContext
    page: Page
    shows_offers: bool

    def widgets(self, widgets: list[Any]) -> list[Any]:
        """Return copies of the widgets that have only the allowed controls."""
        filtered = (self._widget(widget) for widget in widgets)
        return [widget for widget in filtered if widget is not None]

    def _if_allowed(self, action: Any) -> Any:
        if action and allows(self.context, action, self.page):
            return action
        return None

    def _widget(self, widget: Any) -> Any:
        """Return the widget without its refused controls, or None if nothing of it is left."""
        match widget:
            case w.Button() | w.Listing() if widget.action and not self._if_allowed(widget.action):
                return None
            case w.Section():
                inside = self.widgets(widget.widgets)
                return replace(widget, widgets=inside) if inside else None
            case w.Listing():
                return replace(widget, buttons=self.widgets(widget.buttons))
            case w.Chips():
                chips = [chip for chip in widget.chips if may_pick(self.context.seat, chip.key)]
                return replace(widget, chips=chips) if chips else None
            case w.Meter():
                return replace(widget, change=self._if_allowed(widget.change))
            case w.Card():
                return replace(
                    widget,
                    meters=self.widgets(widget.meters),
                    sheet=self._if_allowed(widget.sheet),
                    blow=self._if_allowed(widget.blow),
                    act=self._if_allowed(widget.act),
                )
            case w.Token() | w.Steps() if widget.action and not self._if_allowed(widget.action):
                return replace(widget, action=Open(Page("mentions", str(widget.id))))
            case w.Story():
                return replace(widget, entries=[self._entry(shown) for shown in widget.entries])
        return widget

    def _entry(self, shown: w.EntryView) -> w.EntryView:
        is_own = shown.entry.author_seat == self.context.seat.phone
        may_edit = is_own and shown.id > self.context.presence.played_alone_after
        return replace(
            shown,
            buttons=self._offers_from_the_host(shown) or self.widgets(shown.buttons),
            follow_ups=self.widgets(shown.follow_ups),
            clocks=[token for token in shown.clocks if self._if_allowed(token.action)],
            edit=shown.edit if may_edit else None,
        )

    def _offers_from_the_host(self, shown: w.EntryView) -> Any:
        """Return the buttons of an open move, which only the host can work out."""
        snapshot = self.context.presence.snapshot
        if snapshot and self.shows_offers:
            return snapshot.offers.get(str(shown.id))
        return None
