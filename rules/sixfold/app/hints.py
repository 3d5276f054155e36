"""A quick start teaches by hints, each shown at the moment that it applies.

The device remembers them, not the campaign, so neither Undo nor a second story brings one back.
"""

from collections.abc import Callable
from dataclasses import dataclass

from sixfold.app.page_registry import page
from sixfold.app.view import View
from sixfold.device.library import Library
from sixfold.device.summaries import CampaignSummary
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import Act, Page, Submit
from sixfold.ui.widgets import Aside, Button, EntryView


@dataclass(frozen=True)
class Hint:
    words: str
    applies: Callable[[EntryView], bool]  # It is asked about the newest entry.


def _offers(shown: EntryView, move: str) -> bool:
    actions = (button.action for button in shown.follow_ups)
    return any(isinstance(action, Act) and action.move == move for action in actions)


# Each is keyed by the move, or the kind of move, whose use shows that it has been understood.
HINTS = {
    "keep": Hint(
        "Like it? Keep it, and it will come back in later sparks.",
        lambda shown: shown.entry.kind == "spark" and _offers(shown, "keep"),
    ),
    "spark": Hint(
        "Not sure what that means? Tap the question on the card for an idea.",
        lambda shown: any(beat.outcome for beat in shown.entry.beats) and _offers(shown, "spark"),
    ),
    "move": Hint(
        "Type what you do, tap whatever helps, then Roll. The bar shows your odds.",
        lambda shown: shown.entry.kind in ("note", "scene"),
    ),
    "oracle": Hint(
        "Wondering what is out there? Put a yes-or-no question under Ask.",
        lambda shown: shown.entry.kind != "change",
    ),
}


def _teaches(opened: OpenCampaign) -> bool:
    return (
        CampaignSummary.of(opened.save).teaches
        and opened.seat.role == "player"
        and not opened.seat.phone
    )


def hint_for(view: View, newest: EntryView) -> Aside | None:
    """Return the first hint that fits the newest entry and has not been learnt."""
    if not _teaches(view.opened) or newest.entry.status != "done":
        return None
    learnt = view.library.learnt()
    for name, hint in HINTS.items():
        if name not in learnt and hint.applies(newest):
            dismiss = Button("Got it", Submit(Page("hint", name), "dismiss"), look="quiet")
            return Aside("hint", "Hint", lines=[hint.words], buttons=[dismiss])
    return None


def note_move_as_learnt(library: Library, opened: OpenCampaign, move: str) -> None:
    name = move if move in HINTS else opened.move(move).kind
    if _teaches(opened) and name in HINTS:
        library.learn(name)


@page("hint", on_phone="never")
def hint_page(view: View) -> None:
    if view.subject in HINTS and view.form.was_pressed("dismiss", "Got it"):
        view.library.learn(view.subject)
