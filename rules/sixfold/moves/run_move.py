"""This module runs a move once, from its start to its end or its first open question."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sixfold.campaign.character import FollowUp
from sixfold.engine.game import AnyGameForm, Move
from sixfold.engine.play import AnyPlay, Question
from sixfold.errors import Refusal
from sixfold.journal.entry import Beat, Entry
from sixfold.ui.actions import Answer, Values
from sixfold.ui.widgets import Button, Histogram, OddsBar, Section, Widget
from sixfold.words import listed


@dataclass
class MoveInProgress:
    """A `MoveInProgress` holds what one run produced, and what is still to be answered."""

    entry: Entry
    answers: dict[str, Values]
    question: Question | None = None
    offers: list[Button] = field(default_factory=list)
    follow_ups: list[FollowUp] = field(default_factory=list)
    offered_to: dict[str, int] = field(default_factory=dict)  # A hero's id goes by each step.
    overkill: dict[int, int] = field(default_factory=dict)  # See `Play.note_overkill`.
    chosen_characters: dict[str, str] = field(default_factory=dict)  # See `GameForm`.

    @property
    def steps(self) -> list[str]:
        """Return the steps that an answer may name."""
        offered = [each.action.step for each in self.offers if isinstance(each.action, Answer)]
        return [*offered, self.question.step] if self.question else offered

    @property
    def heroes(self) -> list[int]:
        """Return the ids of the heroes whose players have something to decide."""
        steps = [self.question.step] if self.question else self.steps
        return sorted({self.offered_to[step] for step in steps if self.offered_to.get(step)})


def prepare(move: Move[Any], form: AnyGameForm) -> list[tuple[Any, Any]]:
    """Show a move's fields and odds, and return each character who makes it with their plan."""
    actor, form.aimed = form.acting, False
    if move.by == "hero" and form.actor.foe:
        raise Refusal(f"“{move.name}” is for a hero, which {actor} is not.")
    if move.by == "foe" and not form.actor.foe:
        raise Refusal(f"“{move.name}” is for a foe, which {actor} is not.")
    plans = [(actor, move.prepare(form))]
    if move.place == "dock":
        form.widgets.sort(key=_place_in_the_dock)
        if move.by != "table" and form.actor.down:
            form.warn(f"{actor} is down. Roll only if the table allows it.")
    if form.aimed and form.target and form.target.down:
        form.warn(f"{form.target} is down.")
    if move.together:
        plans += _prepare_for_allies(move, form)
    return plans


def _prepare_for_allies(move: Move[Any], form: AnyGameForm) -> list[tuple[Any, Any]]:
    """Ask who else on the actor's side is rolling, and return each with their plan."""
    actor = form.actor
    allies = {who.id: who for who in form.present if who.foe == actor.foe and who is not actor}
    form.belongs_to(actor, "with")
    with form.options():
        chosen = form.picks("with", "Also rolling", {id: str(who) for id, who in allies.items()})
    plans = []
    for id in chosen:
        form.acting, form.chip_prefix = allies[id], f"{id}/"
        with form.section(str(form.acting), "plain"):
            plans.append((form.acting, move.prepare(form)))
    form.acting, form.chip_prefix = actor, ""
    return plans


def _place_in_the_dock(widget: Widget) -> int:
    """Sort fields first, then the fold, then the odds, whatever order a rule read them in."""
    if isinstance(widget, OddsBar | Histogram):
        return 2
    if isinstance(widget, Section) and widget.look == "fold":
        return 1
    return 0


def play_through(
    move: Move[Any], form: AnyGameForm, play: AnyPlay, afterwards: Callable[[], None]
) -> MoveInProgress:
    """Run a move until it ends or asks a question. `afterwards` is called only if it ends."""
    plans, entry = prepare(move, form), play.entry
    actors = [] if move.by == "table" else [who for who, _ in plans if who]
    entry.title, entry.who = move.name, listed(map(str, actors))
    involved = [*actors, form.target] if form.aimed else actors
    play.involve(*involved)
    play.hero = next((who.id for who in involved if who and not who.foe), 0)
    try:
        if len(plans) == 1:
            move.resolve(play, plans[0][1])
        else:
            for who, plan in plans:
                _resolve_for_one_of_several(move, play, who, plan)
        for who in actors:
            play.campaign.strike_call(who.id, move.id, entry.id)
        afterwards()
    except Question as question:
        entry.status = "waiting"
        for beat in entry.beats:
            beat.changes.clear()  # Nothing is applied until the move ends.
        entry.beats = [beat for beat in entry.beats if beat.dice or beat.outcome]
        if entry.author_seat and play.open_dice and not entry.beats:
            # Dice that explode have no beat yet, and a phone's Cancel or Undo must not hide them.
            entry.beats = [Beat(dice=play.open_dice)]
        return MoveInProgress(
            entry, play.answers, question, play.offers, offered_to=play.offered_to
        )
    return MoveInProgress(
        entry,
        play.answers,
        offers=play.offers,
        follow_ups=play.follow_ups,
        offered_to=play.offered_to,
        overkill=play.overkill,
    )


def _resolve_for_one_of_several(move: Move[Any], play: AnyPlay, who: Any, plan: Any) -> None:
    """Resolve one character's part, and put their name on their dice, offers and questions."""
    first_beat, first_offer = len(play.entry.beats), len(play.offers)
    play.hero = 0 if who.foe else who.id
    try:
        with play.within(who.id):
            move.resolve(play, plan)
    except Question as question:
        question.title = f"{who} · {question.title}"
        raise
    finally:
        if len(play.entry.beats) > first_beat:
            beat = play.entry.beats[first_beat]
            beat.label = f"{who} · {beat.label or play.entry.title}"
            beat.who = str(who)
        for offer in play.offers[first_offer:]:
            offer.label = f"{who}: {offer.label}"
        play.entry.title = move.name
