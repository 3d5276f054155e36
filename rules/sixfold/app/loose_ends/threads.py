"""These parts of a thread's page tell how it arose and how far it has come."""

from dataclasses import dataclass

from sixfold.app.loose_ends.tokens import steps_of, token_for
from sixfold.app.view import View
from sixfold.campaign.campaign import MOST_STEPS, LooseEnd
from sixfold.campaign.known_names import is_named
from sixfold.journal.entry import Entry
from sixfold.moves.plot import (
    CLOSE_THREAD,
    DECIDING_SCENE,
    STEP,
    STEPS_ARE_OPTIONAL,
    make_the_question,
)
from sixfold.moves.scene_clocks import OPENING
from sixfold.ui.actions import Act, Open, Page
from sixfold.ui.widgets import Button, PastStep
from sixfold.words import dotted

# Each event has a caption, and what is said of it where the player wrote nothing.
_EVENTS = {
    "step": ("", "A step closer"),
    "closed": ("How it turned out", "It was closed"),
    "reopened": ("", "It was opened again"),
    "epilogue": ("Epilogue", ""),
}


@dataclass(frozen=True)
class _HistoryQuery:
    """This query finds a thread's steps, and its closings."""

    thread: int

    def may_find(self, text: str) -> bool:
        return "plot" in text and str(self.thread) in text

    def finds_entry(self, entry: Entry) -> bool:
        is_history = entry.plot is not None and entry.plot.event in _EVENTS
        return is_history and entry.status == "done" and self.thread in entry.about


def draw_history(view: View, thread: LooseEnd) -> None:
    """Draw a thread's steps, and tell how it arose and each step since."""
    steps = steps_of(thread)
    steps.history = _how_it_arose(view, thread)
    for entry in view.opened.journal.oldest(query=_HistoryQuery(thread.id)):
        assert entry.plot
        caption, usual_words = _EVENTS[entry.plot.event]
        steps.history.append(_line(entry.plot.scene, caption, entry.text or usual_words))
    view.form.add(steps)


def _draw_who_is_in_it(view: View, thread: LooseEnd) -> None:
    """Draw the people, places and clocks that the thread's name, notes or history speak of."""
    campaign = view.campaign
    lines = (entry.text for entry in view.opened.journal.oldest(query=_HistoryQuery(thread.id)))
    words = "\n".join((thread.name, thread.notes, *lines))
    with view.form.section("In it", "strip"):
        for end in (*campaign.people, *campaign.clocks):
            if is_named(end, campaign, words):
                view.form.add(token_for(campaign, end))


def draw_progress(view: View, thread: LooseEnd) -> None:
    """Draw a thread's history, and the buttons that take it further."""
    form = view.form
    draw_history(view, thread)
    _draw_who_is_in_it(view, thread)
    with form.section(look="row"):
        if thread.done:
            if thread is view.campaign.question and not view.campaign.finished:
                form.link("Write the epilogue", Open(Page("epilogue")), "flag")
        elif not thread.has_all_steps:
            step = Page("move", STEP, values={"thread": str(thread.id)})
            form.link("A step closer", Open(step), "flag")
        elif not thread.deciding_scene:
            decide = Act(DECIDING_SCENE, values={"thread": thread.id})
            form.link("Begin the deciding scene", decide, "next")
        form.add(closing_button(thread))


def closing_button(thread: LooseEnd) -> Button:
    if thread.done:
        reopen = Act(CLOSE_THREAD, values={"thread": thread.id, "done": False})
        return Button("Open it again", reopen, "undo")
    return Button("Close the thread", Open(Page("settle", str(thread.id))), "thread")


def draw_thread_settings(view: View, thread: LooseEnd) -> None:
    form, campaign = view.form, view.campaign
    thread.steps_needed = form.number("steps", "Steps in all", thread.steps_needed, 1, MOST_STEPS)
    form.say(STEPS_ARE_OPTIONAL)
    if thread.id in campaign.hidden_ids():  # The players would see their own question go.
        return
    was_the_question = thread is campaign.question
    hint = "It stays in view on Play."
    wanted = form.switch("question", "The story's question", was_the_question, hint=hint)
    if wanted and not was_the_question:
        make_the_question(campaign, thread)
    elif was_the_question:
        thread.is_question = wanted


def _how_it_arose(view: View, thread: LooseEnd) -> list[PastStep]:
    if origin := thread.origin and view.opened.journal.get(thread.origin):
        outcome = origin.beats[-1].outcome if origin.beats else ""
        return [_line(thread.since_scene, "How it arose", origin.text or outcome)]
    if not thread.since_scene:
        if view.campaign.part > 1:
            return [_line(0, "How it arose", "It was open when this chapter began")]
        return []
    began_the_story = thread.is_question and thread.since_scene == OPENING
    words = "The story opened with it" if began_the_story else "It was added to the threads"
    return [_line(thread.since_scene, "How it arose", words)]


def _line(scene: int, caption: str, words: str) -> PastStep:
    return PastStep(dotted(f"Scene {scene}" if scene else "", caption), words)
