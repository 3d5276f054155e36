"""One run of a move, from its starting state to its end or its first unanswered question."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sixfold.campaign.character import FollowUp
from sixfold.engine.game import AnyGameForm, Move
from sixfold.engine.play import AnyPlay, Question
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.ui.actions import Answer, Values
from sixfold.ui.widgets import Button, Histogram, OddsBar, Section, Widget
from sixfold.words import listed


@dataclass
class MoveInProgress:
    entry: Entry
    answers: dict[str, Values]
    question: Question | None = None
    offers: list[Button] = field(default_factory=list)
    follow_ups: list[FollowUp] = field(default_factory=list)
    offered_to: dict[str, int] = field(default_factory=dict)  # a hero, by step

    @property
    def steps(self) -> list[str]:
        """Those that an answer may name."""
        offered = [each.action.step for each in self.offers if isinstance(each.action, Answer)]
        return [*offered, self.question.step] if self.question else offered

    @property
    def heroes(self) -> list[int]:
        """Those whose players have something to decide."""
        steps = [self.question.step] if self.question else self.steps
        return sorted({hero for step in steps if (hero := self.offered_to.get(step))})


def prepare(move: Move[Any], form: AnyGameForm) -> list[tuple[Any, Any]]:
    """Each character who makes the move, with their plan."""
    actor, form.aimed = form.acting, False
    if move.by in ("hero", "foe") and form.actor.foe != (move.by == "foe"):
        raise Refusal(f"“{move.name}” is for a {move.by}, which {actor} is not.")
    plans = [(actor, move.prepare(form))]
    if move.place == "dock":
        form.widgets.sort(key=_place_in_the_dock)
    if move.place == "dock" and move.by != "table" and form.actor.down:
        form.warn(f"{actor} is down. Roll only if the table allows it.")
    if form.aimed and form.target and form.target.down:
        form.warn(f"{form.target} is down.")
    if move.together:
        side = {w.id: w for w in form.present if w.foe == form.actor.foe and w is not actor}
        with form.section("Options", "fold"):
            chosen = form.picks("with", "Also rolling", {n: str(who) for n, who in side.items()})
        for number in chosen:
            form.acting, form.chip_prefix = side[number], f"{number}/"
            with form.section(str(form.acting), "plain"):
                plans.append((form.acting, move.prepare(form)))
        form.acting, form.chip_prefix = actor, ""
    return plans


def _place_in_the_dock(widget: Widget) -> int:
    """Fields, then the fold, then the odds, in whatever order a rule needed to read them."""
    if isinstance(widget, OddsBar | Histogram):
        return 2
    return int(isinstance(widget, Section) and widget.look == "fold")


def play_through(
    move: Move[Any], form: AnyGameForm, play: AnyPlay, afterwards: Callable[[], None]
) -> MoveInProgress:
    plans, entry = prepare(move, form), play.entry
    actors = [] if move.by == "table" else [who for who, _ in plans if who]
    entry.title, entry.who = move.name, listed(map(str, actors))
    play.involve(*actors, form.target if form.aimed else None)
    sides = (*actors, form.target if form.aimed else None)
    play.hero = next((who.id for who in sides if who and not who.foe), 0)
    try:
        if len(plans) == 1:
            move.resolve(play, plans[0][1])
        else:
            for who, plan in plans:
                _resolve_for_one_of_several(move, play, who, plan)
        campaign, made = play.campaign, {(who.id, move.id) for who in actors}
        campaign.calls = [call for call in campaign.calls if (call.id, call.move) not in made]
        afterwards()
    except Question as question:
        entry.status = "waiting"
        for beat in entry.beats:
            beat.changes.clear()  # Nothing is applied until the move ends.
        entry.beats = [beat for beat in entry.beats if beat.dice or beat.outcome]
        return MoveInProgress(entry, play.answers, question, play.offers, [], play.offered_to)
    return MoveInProgress(entry, play.answers, None, play.offers, play.follow_ups, play.offered_to)


def _resolve_for_one_of_several(move: Move[Any], play: AnyPlay, who: Any, plan: Any) -> None:
    """Put the character's name on their own dice, offers and questions."""
    beats, offers = len(play.entry.beats), len(play.offers)
    play.hero = 0 if who.foe else who.id
    try:
        with play.within(who.id):
            move.resolve(play, plan)
    except Question as question:
        question.title = f"{who} · {question.title}"
        raise
    finally:
        for beat in play.entry.beats[beats : beats + 1]:
            beat.label = f"{who} · {beat.label or play.entry.title}"
        for offer in play.offers[offers:]:
            offer.label = f"{who}: {offer.label}"
        play.entry.title = move.name
