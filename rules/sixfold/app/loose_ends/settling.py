"""These pages ask how a thread turned out, and how a clock was averted."""

from sixfold.app.loose_ends.tokens import loose_end_of
from sixfold.app.page_registry import page
from sixfold.app.view import View
from sixfold.moves.plot import AVERT, CLOSE_THREAD
from sixfold.ui.actions import Act
from sixfold.ui.widgets import Button


@page("settle", on_phone="never")
def settle(view: View) -> None:
    thread = loose_end_of(view)
    close = Act(CLOSE_THREAD, values={"thread": thread.id})
    view.panel.title = str(thread)
    view.panel.main = Button("Close the thread", close, look="main")
    view.form.text("line", "How did it turn out?", placeholder="Optional", look="long")
    if thread is view.campaign.question:
        view.form.say("Then write an epilogue, or play on.")


@page("avert", on_phone="never")
def avert(view: View) -> None:
    clock = loose_end_of(view)
    view.panel.title = str(clock)
    view.panel.main = Button("Avert the clock", Act(AVERT, values={"clock": clock.id}), look="main")
    view.form.text("line", "How was it stopped?", placeholder="Optional", look="long")
