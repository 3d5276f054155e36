"""A move gets its dice, the player's decisions and its journal entry from a `Play`.

Everything uncertain is a named step. Its answer is recorded under that name, so that running the
move again from its starting state gives the same result, up to the first new answer.
"""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from sixfold.campaign.campaign import Campaign, F, H, S
from sixfold.campaign.character import Character, FollowUp, Gauge
from sixfold.dice import FaceSource
from sixfold.errors import Refusal
from sixfold.journal.change import ROUNDS, Change, State
from sixfold.journal.entry import Beat, Die, Entry, Gist, Tone
from sixfold.ui.actions import Answer, Values
from sixfold.ui.form import Form
from sixfold.ui.widgets import Button, Faces, Icon, Widget
from sixfold.words import counted, dotted

T = TypeVar("T")

DECLINED: Values = {"pick": "no"}


@dataclass
class Question(Exception):
    """A move raises a `Question` to stop until the player answers."""

    step: str
    title: str
    widgets: list[Widget] = field(default_factory=list)
    fields: Callable[[Form], object] | None = None  # This draws an answer of more than one tap.
    optional: bool = False  # It is an offer, which can be declined.


@dataclass(frozen=True)
class Dice:
    """`Dice` say where new faces come from. With no `source`, a move asks what real dice show."""

    source: FaceSource | None
    secret_source: FaceSource
    unattended: bool = False  # With nobody to ask, a decision takes its first option.


class Play(Generic[H, F, S]):
    """A `Play` is one run of one move. It holds the answers so far and builds the entry."""

    def __init__(
        self, campaign: Campaign[H, F, S], entry: Entry, answers: Mapping[str, Values], dice: Dice
    ) -> None:
        self.campaign = campaign
        self.settings = campaign.settings
        self.entry = entry
        self.answers = dict(answers)
        self.offers: list[Button] = []
        self.follow_ups: list[FollowUp] = []
        self.hero = 0  # This hero's player decides on an offer that names nobody.
        self.offered_to: dict[str, int] = {}  # This holds a hero's id for each offer's step.
        self.open_dice: list[Die] = []  # These were not rolled in secret.
        self.overkill: dict[int, int] = {}  # See `note_overkill`. It goes by the id of a foe.
        self._dice = dice
        self._unseen = False
        self._scope = ""
        self._steps_begun: set[str] = set()

    def involve(self, *everyone: Character | None) -> None:
        """Name anyone in the entry besides the actor and the target. Call it before any dice."""
        for who in filter(None, everyone):
            if self._is_elsewhere(who):
                self.entry.secret = True
            if who.foe and who.id:
                self.mention(who.id, hidden=who.hidden)

    def mention(self, id: int, *, hidden: bool) -> None:
        """Note that the entry names a foe or a loose end, and is secret while that is hidden."""
        if id not in self.entry.about:
            self.entry.about.append(id)
        if hidden:
            self.keep_unseen()

    def keep_unseen(self) -> None:
        """Have the app roll from here on, since the players would see real dice."""
        self._unseen = True

    def roll(
        self,
        step: str,
        count: int,
        label: str = "",
        *,
        who: Character | None = None,
        secret: bool = False,
        low: int = 1,
        high: int = 6,
        stat: str = "",  # This is named when real dice are asked for.
    ) -> Beat:
        """Roll dice, as a new beat of the entry. Name `who` when it is not the actor's roll."""
        dice = self.roll_without_beat(
            step, count, label, who=who, secret=secret, low=low, high=high, stat=stat
        )
        beat = Beat(label=label, dice=dice, secret=secret)
        self.entry.beats.append(beat)
        return beat

    def roll_without_beat(
        self,
        step: str,
        count: int,
        label: str = "",
        *,
        who: Character | None = None,
        secret: bool = False,
        low: int = 1,
        high: int = 6,
        stat: str = "",
    ) -> list[Die]:
        """Roll dice as `roll` does, and return them without adding anything to the entry."""
        step = self._begin_step(step, who)
        unseen = secret or self.entry.secret or self._unseen
        if step not in self.answers:
            source = self._dice.secret_source if unseen else self._dice.source
            if source is None:
                title = f"{dotted(label or self.entry.title, stat)}: what do the dice show?"
                raise Question(step, title, [Faces(Answer(self.entry.id, step), count, low, high)])
            self.answers[step] = {"faces": " ".join(map(str, source(count, low, high)))}
        faces = _read_faces(str(self.answers[step].get("faces", "")), count, low, high)
        dice = [Die(face=face, low=low, high=high) for face in faces]
        if not unseen:
            self.open_dice += dice
        return dice

    def choose(
        self, step: str, title: str, options: Mapping[T, str], who: Character | None = None
    ) -> T:
        """Ask for a decision that the rule needs before it can go on, and return its key."""
        return self._choose(self._begin_step(step, who), title, options)

    def ask(self, step: str, title: str, fields: Callable[[Form], T]) -> T:
        """Ask a question that has fields of its own, and return what `fields` reads from them."""
        step = self._begin_step(step, None)
        if step not in self.answers:
            raise Question(step, title, fields=fields)
        return fields(Form(self.answers[step]))

    def offer(
        self,
        step: str,
        label: str,
        icon: Icon = "",
        *,
        outright: str = "",
        who: Character | None = None,
    ) -> bool:
        """Offer something to spend after seeing the dice, and return whether it was taken.

        The answer is no until its button is tapped. Where it would keep a hero standing, pass a
        question as `outright`, and the move waits for the answer.
        """
        step = self._begin_step(step, who)
        if who is None:
            self.offered_to[step] = self.hero
        else:
            self.offered_to[step] = 0 if who.foe else who.id
        if outright or step in self.answers:
            options = {"yes": label, "no": "No, let it happen"}
            return self._choose(step, outright, options, optional=True) == "yes"
        self.offers.append(Button(label, Answer(self.entry.id, step, {"pick": "yes"}), icon))
        return False

    def suggest(
        self,
        label: str,
        move: str,
        how: Literal["run", "open", "dock"] = "run",
        *,
        actor: Character | None = None,
        target: Character | None = None,
        values: Values | None = None,
    ) -> None:
        """Show a button for a move that may well come next."""
        actor_id = actor.id if actor else None
        target_id = target.id if target else None
        self.follow_ups.append(FollowUp(label, move, how, actor_id, target_id, values or {}))

    def tell(
        self,
        outcome: str,
        tone: Tone = "plain",
        detail: str = "",
        *,
        secret: bool = False,
        gist: Gist = "",
    ) -> None:
        """Give the last roll its outcome or, if it has one, add a beat without dice."""
        beat = self._last_beat(about=[], secret=secret)
        if beat is None or beat.outcome or beat.changes:
            beat = self._add_beat(about=[], secret=secret)
        beat.outcome, beat.tone, beat.detail, beat.gist = outcome, tone, detail, gist

    def record(self, change: str, who: Character | None = None, *, secret: bool = False) -> None:
        """Note news that belongs in the story. Name `who`, so that a hidden foe stays hidden."""
        news = Change(kind="news", id=who.id if who else 0, words=change)
        self.add_change(news, who, secret=secret)

    def log(self, line: str, who: Character | None = None, *, secret: bool = False) -> None:
        """Note bookkeeping, such as a rolled kit."""
        change = Change(kind="bookkeeping", id=who.id if who else 0, words=line)
        self.add_change(change, who, secret=secret)

    def log_rounds(self, line: str) -> None:
        """Note that a round has begun, or that the rounds have ended."""
        self.add_change(Change(kind="bookkeeping", what=ROUNDS, words=line))

    def mark(self, who: Character, state: State, words: str = "", *, told: str = "") -> None:
        """Note a turning point. Give no words where the title or the outcome says it already.

        The book has a sentence for each state, and says `told` instead if that is given.
        """
        change = Change(kind="state", id=who.id, who=str(who), what=state, words=words)
        change.implied, change.told = not words, told
        self.add_change(change, who)
        # Any other foe could be hidden later, and the mark would then tell of it.
        if not who.foe or who.id in self.entry.about:
            self.entry.turning = True

    def count(self, who: Character, what: str, before: int, after: int, words: str = "") -> None:
        """Note that one of a character's numbers has moved."""
        change = Change(id=who.id, who=str(who), what=what, before=before, after=after, words=words)
        self.add_change(change, who)

    def shift(self, who: Character, gauge: Gauge, by: int) -> int:
        """Move a track, note the change, and return how far it really moved."""
        before = gauge.track.now
        gauge.track.move_to(before + by)
        moved = gauge.track.now - before
        if moved:
            self.count(who, gauge.short, before, gauge.track.now)
        self.note_overkill(who, gauge, by - moved)
        return moved

    def note_overkill(self, who: Character, gauge: Gauge, points: int) -> None:
        """Note the points of a blow that a foe's first track had no room for.

        A cut-off phone may know a weaker foe than the table has, and there they count.
        """
        if points and who.foe and who.down and gauge.id == who.gauges()[0].id:
            self.overkill[who.id] = self.overkill.get(who.id, 0) + points

    def add_change(
        self, change: Change, who: Character | None = None, *, secret: bool = False
    ) -> None:
        """Add a change to the entry. One about a foe goes in a beat that hides with that foe."""
        about = []
        if who and who.foe and who.id and who.id not in self.entry.about:
            about = [who.id]
            secret = secret or self._is_elsewhere(who)
        beat = self._last_beat(about, secret) or self._add_beat(about, secret)
        beat.changes.append(change)

    @contextmanager
    def within(self, scope: object) -> Iterator[None]:
        """Keep apart the steps of something that is done more than once in a move."""
        outer, self._scope = self._scope, f"{self._scope}{scope}/"
        try:
            yield
        finally:
            self._scope = outer

    def faces(self, step: str) -> FaceSource:
        """Return a source of faces for typed notation and random tables. It adds no beats."""
        calls = itertools.count()

        def source(count: int, low: int, high: int) -> Sequence[int]:
            name = f"{count}dF" if low < 0 else f"{count}d{high}"
            dice = self.roll_without_beat(f"{step} {next(calls)}", count, name, low=low, high=high)
            return tuple(die.face for die in dice)

        return source

    def _is_elsewhere(self, who: Character) -> bool:
        """Return whether a foe waits in another encounter. What is done to it stays secret."""
        return who.encounter not in (0, self.campaign.running)

    def _begin_step(self, name: str, who: Character | None) -> str:
        """Return a step's full name, under which its answer is recorded."""
        self.involve(who)
        step = f"{self._scope}{name}@{who.id}" if who else f"{self._scope}{name}"
        if step in self._steps_begun:
            raise ValueError(f"The step {step!r} comes twice in one move.")
        self._steps_begun.add(step)
        return step

    def _choose(self, step: str, title: str, options: Mapping[T, str], optional: bool = False) -> T:
        if self._dice.unattended:
            self.answers.setdefault(step, {"pick": str(next(iter(options)))})
        if step not in self.answers:
            buttons = [
                Button(text, Answer(self.entry.id, step, {"pick": str(k)}))
                for k, text in options.items()
            ]
            raise Question(step, title, [*buttons], optional=optional)
        for option in options:
            if str(option) == self.answers[step].get("pick"):
                return option
        raise Refusal("That is not one of the choices.")

    def _last_beat(self, about: list[int], secret: bool) -> Beat | None:
        """Return the last beat about the same foes, unless it differs in secrecy.

        Beats about other foes are passed over, so that hiding one leaves no sign of it.
        """
        for beat in reversed(self.entry.beats):
            if beat.about == about:
                return beat if beat.secret == secret else None
        return None

    def _add_beat(self, about: list[int], secret: bool) -> Beat:
        beat = Beat(secret=secret, about=about)
        self.entry.beats.append(beat)
        return beat


AnyPlay = Play[Any, Any, Any]


def _read_faces(text: str, count: int, low: int, high: int) -> list[int]:
    """Read typed or recorded faces, and refuse any that do not fit the roll."""
    wanted = f"That roll needs {counted(count, 'face')} from {low} to {high}."
    try:
        faces = [int(word) for word in text.replace(",", " ").replace("−", "-").split()]
    except ValueError:
        raise Refusal(wanted) from None
    if len(faces) != count or not all(low <= face <= high for face in faces):
        raise Refusal(wanted)
    return faces
