"""Play proposes a thread's deciding scene, its closing and the epilogue, each when it is due."""

from collections.abc import Iterable

from sixfold.app.view import View
from sixfold.campaign.campaign import AnyCampaign, LooseEnd
from sixfold.journal.entry import HEADINGS, Entry
from sixfold.moves.plot import DECIDING_SCENE
from sixfold.ui.actions import Act, Open, Page
from sixfold.ui.widgets import Button


def offer_the_next_turn_of_the_plot(view: View, newest_first: Iterable[Entry]) -> None:
    """Offer one thing at most, and nothing while a fight needs the room."""
    campaign, form = view.campaign, view.form
    if not campaign.scene:
        return
    epilogue = Open(Page("epilogue"))
    if _has_just_closed_the_question(campaign, newest_first):
        form.link("Write the epilogue", epilogue, "flag", "main")
    elif all(hero.down for hero in campaign.heroes):
        # A GM's campaign may have no heroes because the players keep their own.
        if campaign.heroes or not view.is_gm:
            form.link("End the story", epilogue, "flag")
    elif not any(who.foe and not who.down for who in campaign.present):
        due = [
            *_closing_buttons(campaign, in_this_scene=True),
            *deciding_scene_buttons(campaign),
            *_closing_buttons(campaign, in_this_scene=False),
        ]
        form.add(*due[:1])


def deciding_scene_buttons(campaign: AnyCampaign) -> list[Button]:
    """Return a button for each thread whose steps are full and whose deciding scene is to come."""
    return [
        Button(
            _label("Begin the deciding scene", campaign, thread),
            Act(DECIDING_SCENE, values={"thread": thread.id}),
            "next",
        )
        for thread in _open_threads(campaign)
        if thread.has_all_steps and not thread.deciding_scene
    ]


def _closing_buttons(campaign: AnyCampaign, *, in_this_scene: bool) -> list[Button]:
    """Return a button for each thread whose deciding scene is this one, or else an earlier one."""
    return [
        Button(_label("Settle it", campaign, thread), Open(Page("settle", str(thread.id))), "flag")
        for thread in _open_threads(campaign)
        if thread.has_all_steps and thread.deciding_scene
        if (thread.deciding_scene == campaign.scene) == in_this_scene
    ]


def _open_threads(campaign: AnyCampaign) -> list[LooseEnd]:
    """Return the open threads with the question last, since settling that ends the story."""
    threads = [thread for thread in campaign.threads if not thread.done]
    return sorted(threads, key=lambda thread: thread.is_question)


def _label(words: str, campaign: AnyCampaign, thread: LooseEnd) -> str:
    """Name the thread, unless it is the question, which is in view already."""
    return words if thread is campaign.question else f"{words}: {thread}"


def _has_just_closed_the_question(campaign: AnyCampaign, newest_first: Iterable[Entry]) -> bool:
    """Return whether it was closed in this scene. A player who goes on is not asked for ever."""
    question = campaign.question
    if question is None or not question.done:
        return False
    for entry in newest_first:
        event = entry.plot.event if entry.plot else None
        if entry.kind in HEADINGS or event == "resumed":
            return False
        if event == "closed" and question.id in entry.about:
            return True
    return False
