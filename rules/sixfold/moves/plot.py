"""These moves give a story its shape: steps, a deciding scene, and how things turn out.

They are Sixfold's own. No rule of any game reads what they change.
"""

from functools import partial
from typing import Any

from sixfold.campaign.campaign import RANDOM_IDS, AnyCampaign, LooseEnd, random_id
from sixfold.engine.game import AnyGame, AnyGameForm, Move, no_fields
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal
from sixfold.journal.change import Change
from sixfold.journal.entry import Beat, Entry
from sixfold.journal.plot import PlotEvent, PlotPoint
from sixfold.moves.prepared_scenes import begin_scene
from sixfold.moves.scene_clocks import OPENING
from sixfold.moves.story import chosen_clock

STEP, DECIDING_SCENE, CLOSE_THREAD = "step", "deciding-scene", "close-thread"
AVERT, REOPEN_STORY = "avert", "reopen-story"
STEPS_ARE_OPTIONAL = "Steps are Sixfold's own, and change no odds."
MOST_CARDS = 4  # A choice among more threads than this is a menu.

_EndAndLine = tuple[LooseEnd, str]  # The line is what the player wrote about it, if anything.


def plot_moves(game: AnyGame) -> list[Move[Any]]:
    button: dict[str, Any] = {"place": "button", "by": "table", "prompt": ""}
    aside: dict[str, Any] = {"kind": "change", "aside": True, **button}
    decide = partial(_begin_deciding_scene, game)
    return [
        Move(STEP, "A step closer", _plan_step, _step, verb="Take the step", **aside),
        # A player's Undo shows this name, which must not tell of a secret thread.
        Move(DECIDING_SCENE, "Next scene", _open_thread, decide, kind="scene", **button),
        Move(CLOSE_THREAD, "Close a thread", _plan_closing, _close, **aside),
        Move(AVERT, "Avert a clock", _plan_averting, _avert, **aside),
        Move(REOPEN_STORY, "Reopen the story", no_fields, _reopen_story, **aside),
    ]


def add_question(campaign: AnyCampaign, words: str) -> None:
    """Give a story that has yet to begin its question, unless there are no words for one."""
    if words:
        thread = LooseEnd(id=random_id(), name=words, since_scene=OPENING)
        campaign.threads.append(thread)
        make_the_question(campaign, thread)
        campaign.check_limits()


def make_the_question(campaign: AnyCampaign, thread: LooseEnd) -> None:
    for each in campaign.threads:
        each.is_question = each is thread


def threads_to_advance(campaign: AnyCampaign) -> list[LooseEnd]:
    """Return the threads that can take a step: the question, and then the newest first."""
    threads = [end for end in reversed(campaign.threads) if not (end.done or end.has_all_steps)]
    return sorted(threads, key=lambda thread: (thread.secret, not thread.is_question))


def is_progress(entry: Entry) -> bool:
    """Return whether an entry is a Yes, or a move whose roll went at least partly well."""
    if entry.status != "done" or entry.kind != "move":
        return entry.status == "done" and entry.is_yes
    for beat in entry.beats:
        if beat.tone != "plain" and not (beat.discarded or beat.secret):
            went_well = beat.tone in ("mixed", "good", "best") and beat.gist != "draw"
            return went_well and any(each.is_roll for each in entry.beats)
    return False


def _tell(play: AnyPlay, event: PlotEvent, end: LooseEnd, title: str, line: str) -> None:
    """Make the entry a turning point of a loose end, which is secret for as long as that is."""
    entry = play.entry
    play.mention(end.id, hidden=end.secret)
    entry.title, entry.text, entry.turning = title, line.strip() or entry.text, True
    entry.plot = PlotPoint(event, str(end), play.campaign.scene)


def _plan_step(form: AnyGameForm) -> _EndAndLine:
    threads = {thread.id: thread for thread in threads_to_advance(form.campaign)}
    if not threads:
        raise Refusal("No open thread has a step left to take.")
    names = {id: str(thread) for id, thread in threads.items()}
    steps = {id: f"Step {end.steps + 1} of {end.steps_needed}" for id, end in threads.items()}
    look: Any = "cards" if len(threads) <= MOST_CARDS else "menu"
    id = form.choice("thread", "Thread", names, next(iter(threads)), hints=steps, look=look)
    line = form.text("line", "What brings it closer?", placeholder="Optional")
    form.say(STEPS_ARE_OPTIONAL)
    return threads[id], line


def _step(play: AnyPlay, plan: _EndAndLine) -> None:
    thread, line = plan
    thread.steps += 1
    thread.deciding_scene = 0  # If it had one, it has been given more steps since.
    _tell(play, "step", thread, "A step closer", line)
    words = f"{thread} · step {thread.steps} of {thread.steps_needed}"
    before, after = thread.steps - 1, thread.steps
    play.add_change(
        Change(id=thread.id, who=str(thread), what="steps", before=before, after=after, words=words)
    )


def _chosen_thread(form: AnyGameForm) -> LooseEnd:
    id = form.number("thread", "Thread", 0, 0, RANDOM_IDS[-1])
    for thread in form.campaign.threads:
        if thread.id == id:
            return thread
    raise Refusal("That thread is no longer in the campaign.")


def _open_thread(form: AnyGameForm) -> LooseEnd:
    thread = _chosen_thread(form)
    if thread.done:
        raise Refusal("That thread is closed already.")
    return thread


def _begin_deciding_scene(game: AnyGame, play: AnyPlay, thread: LooseEnd) -> None:
    if thread.deciding_scene:
        raise Refusal("Its deciding scene has begun already.")
    # A heading is never secret, so only a beat that hides with the thread may name it.
    news = Change(kind="news", id=thread.id, words=f"This scene decides it: {thread}")
    play.entry.beats.append(Beat(changes=[news], about=[thread.id]))
    begin_scene(game, play, "")
    thread.deciding_scene = play.campaign.scene
    play.entry.plot = PlotPoint("deciding", scene=play.campaign.scene)


def _plan_closing(form: AnyGameForm) -> _EndAndLine:
    thread = _chosen_thread(form)
    if thread.done == form.switch("done", "Closed", True):
        raise Refusal(f"That thread is {'closed' if thread.done else 'open'} already.")
    return thread, form.text("line", "How did it turn out?", look="long")


def _close(play: AnyPlay, plan: _EndAndLine) -> None:
    thread, line = plan
    thread.done = not thread.done
    if thread.done:
        _tell(play, "closed", thread, "A thread is closed", line)
    else:
        thread.deciding_scene = 0
        _tell(play, "reopened", thread, "A thread is open again", line)
    play.tell(str(thread), "good" if thread.done else "plain")


def _plan_averting(form: AnyGameForm) -> _EndAndLine:
    clock, _ = chosen_clock(form)
    if not clock.can_tick:
        raise Refusal(f"{clock} is no longer running.")
    return clock, form.text("line", "How was it stopped?", look="long")


def _avert(play: AnyPlay, plan: _EndAndLine) -> None:
    clock, line = plan
    clock.done = True
    _tell(play, "averted", clock, "A clock is averted", line)
    play.tell(str(clock), "good")


def _reopen_story(play: AnyPlay, _: None) -> None:
    if not play.campaign.finished:
        raise Refusal("The story is still under way.")
    play.campaign.finished = False
    entry = play.entry
    entry.title, entry.secret, entry.turning = "The story goes on", False, True
    entry.plot = PlotPoint("resumed", scene=play.campaign.scene)
