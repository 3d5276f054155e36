"""This module draws one page for a seat."""

from dataclasses import replace

from sixfold.app.failures import reason_for
from sixfold.app.gate import may_open
from sixfold.app.page_registry import PAGES
from sixfold.app.phone_controls import ControlFilter
from sixfold.app.protocol import Panel
from sixfold.app.request_context import RequestContext
from sixfold.app.view import Gone, View
from sixfold.errors import Refusal
from sixfold.ui.actions import Choose, Go, Open, Page


def draw(context: RequestContext, page: Page) -> Panel | None:
    """Return the page's panel, or None if the seat may not open it or it is empty."""
    kind = PAGES.get(page.name)
    if kind is None:
        return None
    if not may_open(context.seat, page):
        # A link can arrive at any time, and a joined table is no place to take one in.
        if context.presence.joined and kind.on_phone == "from_start_screen":
            context.reply.then += [Go("start", ""), Open(page)]
        return None
    if (snapshot := context.presence.snapshot) and kind.on_phone == "drawn_by_host":
        drawn_by_the_host: Panel | None = snapshot.question
        return drawn_by_the_host
    # The shell is about to ask for the new target, so drawing with it now saves a flicker.
    for step in context.reply.then:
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
        # The request has failed once already, so this page gives way and the others still show.
        view.panel.refusal = reason_for(error)
    view.panel.draft = view.edits_what_is_saved and view.form.edited
    if context.seat.phone:
        controls = ControlFilter(context, page, view.shows_offers)
        view.panel.widgets = controls.widgets(view.panel.widgets)
    return view.panel
