"""This module gives each seat its own undo and redo.

When a player undoes, steps that changed only secrets are skipped and left in place. A player cannot
undo past a step that hid something, and a phone can undo only its own newest step. Every seat skips
a permanent step, and is refused a step whose changes a permanent one has built on.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, takewhile
from typing import Any
from zlib import crc32

from sixfold.campaign.codec import from_json, to_full_json, to_json
from sixfold.campaign.seats import GM, Seat
from sixfold.errors import Refusal
from sixfold.open_campaign.campaign_merge import has_conflict, merge
from sixfold.open_campaign.seat_journal import SeatJournal
from sixfold.open_campaign.state import CampaignState, GameOf, OpenMove
from sixfold.open_campaign.undone_entries import TRACES, with_traces, without_traces
from sixfold.saves import Save, UndoStep, diff, patched

TOO_LATE = "Something else has happened since, so nothing was undone."

# These are the keys of a step's marks.
ID = "id"  # An `Undo` names the step by this.
SHOWN = "shown"  # It holds the step's label for the players, which is "" if they saw no step.
BY = "by"  # It names the phone that made the step.
ON_REPLICA = "replica"  # That phone made it on its own copy of the campaign.
HIDES = "hides"  # The step hid something, which only the GM may reveal again.
PERMANENT = "permanent"  # Nobody may undo the step.


def step_marks(
    seat: Seat, label: str, public_label: str, *, hides: bool, permanent: bool
) -> dict[str, str]:
    """Return what must be stored with a step for `SeatHistory` to know who may undo it."""
    marks = {}
    if public_label != label:
        marks[SHOWN] = public_label
    if seat.phone:
        marks[BY] = seat.phone
    if seat.on_replica:
        marks[ON_REPLICA] = "yes"
    if hides:
        marks[HIDES] = "yes"
    if permanent:
        marks[PERMANENT] = "yes"
    return marks


def step_id(
    earlier: Sequence[UndoStep], seat: Seat, public_label: str, entries: Iterable[int]
) -> dict[str, str]:
    """Return the mark that names a new step. `entries` are the ids of those that it shows.

    It is made only from what everyone who may learn it has seen, so it tells of no secret step.
    """

    def is_known(step: UndoStep) -> bool:
        marks = _marks(step)
        if marks.get(SHOWN) != "":
            return True
        return not public_label and marks.get(BY, "") == seat.phone

    previous = next(filter(is_known, reversed(earlier)), None)
    facts = [id_of(previous), seat.phone, public_label, *entries]
    return {ID: f"{crc32(ascii(facts).encode()):x}"}


def joined_marks(step: UndoStep, later: dict[str, str], public_label: str) -> dict[str, str]:
    """Return a step's marks once a later one, with those marks and that label, has joined it."""
    marks = _marks(step)
    if marks.get(SHOWN) == "" and public_label:
        # The players saw what came of a secret step, which is still not theirs to undo.
        return marks | {ID: later[ID], SHOWN: public_label, HIDES: "yes"}
    return marks


def id_of(step: UndoStep | None) -> str:
    """Return a step's id. One that an earlier version stored has none."""
    return _marks(step).get(ID, "") if step else ""


def _marks(step: UndoStep) -> dict[str, str]:
    return step.get("marks", {})


class SeatHistory:
    """A `SeatHistory` undoes and redoes a campaign's steps, as far as one seat may."""

    def __init__(self, game_of: GameOf, save: Save, seat: Seat, now: int) -> None:
        self._game_of, self._save, self._seat, self._now = game_of, save, seat, now

    @property
    def undo_label(self) -> str:
        """Return the label of the step that this seat would undo, or "" if it may undo none."""
        step = self._next_to_undo()
        return self._label_of(step) if step else ""

    @property
    def undo_step(self) -> str:
        """Return the id of the step that this seat would undo, or "" if it may undo none."""
        return id_of(self._next_to_undo())

    @property
    def redo_label(self) -> str:
        """Return the label of the step that this seat would redo, or "" if it may redo none.

        A phone has no Redo, because any later step ends it, and that would show a secret step.
        """
        if self._seat.phone or not self._save.redos:
            return ""
        return self._label_of(self._save.redos[-1])

    def undo(self, id: str = "") -> str:
        """Undo the newest step that this seat saw, and return its label.

        With an `id`, refuse unless it is that step's.
        """
        if id and id != self.undo_step:
            if self._seat.phone or self._seat.is_gm:
                raise Refusal(TOO_LATE)
            # Whoever holds the device may have made the step from the GM's seat, as in the journal.
            return SeatHistory(self._game_of, self._save, GM, self._now).undo(id)
        step, undos = self._next_to_undo(), self._save.undos
        if step is None:
            raise Refusal("There is nothing to undo.")
        label = self._label_of(step)
        if skipped := list(takewhile(lambda each: each is not step, reversed(undos)))[::-1]:
            if self._is_built_on(step, skipped):
                raise Refusal(f"“{label}” cannot be undone: later play changed the same thing.")
            self._save.restack(self._moved_to_top(step, skipped))
        # A player who has left the table is alone with what their phone played.
        has_left = ON_REPLICA in _marks(step) and not self._seat.phone
        if BY in _marks(step) and not has_left:
            self._leave_traces()
        self._save.undo()
        return label

    def redo(self) -> str:
        """Redo the step that was last undone, and return its label."""
        label = self.redo_label
        if not label:
            raise Refusal("There is nothing to redo.")
        self._save.redo()
        if TRACES in _marks(step := self._save.undos[-1]):
            self._save.restack([without_traces(step, self._save)])
        return label

    def _leave_traces(self) -> None:
        """Have the newest step, which is a phone's, mark its entries as undone where it must."""
        save, step = self._save, self._save.undos[-1]
        journal = SeatJournal(save, CampaignState(self._game_of, save.state).hidden, self._seat)
        traced = with_traces(step, save, journal, self._seat, self._now)
        if traced is not step:
            save.restack([traced])

    def _not_permanent(self) -> Iterator[UndoStep]:
        """Yield the steps, newest first, but for the permanent ones and those that they ended.

        Once a permanent step has withdrawn a move, nothing is left of the steps that began it.
        """
        ended: set[int] = set()
        for step in reversed(self._save.undos):
            numbers = [number for number, _ in step["entries"]]
            if PERMANENT in _marks(step):
                ended.update(numbers)
            elif ended.isdisjoint(numbers):
                yield step

    def _next_to_undo(self) -> UndoStep | None:
        newest = next(filter(self._label_of, self._not_permanent()), None)
        if newest is None:
            return None
        if HIDES in _marks(newest) and not self._seat.is_gm:
            return None
        if self._seat.phone and not self._is_this_phones(newest):
            return None
        return newest

    def _is_this_phones(self, step: UndoStep) -> bool:
        return _marks(step).get(BY) == self._seat.phone

    def _label_of(self, step: UndoStep) -> str:
        """Return what this seat calls a step, or "" if it never saw the step."""
        if self._seat.is_gm or self._is_this_phones(step):
            return step["label"]
        if self._seat.role == "onlooker":
            return ""
        return _marks(step).get(SHOWN, step["label"])

    def _states_around(self, steps: Sequence[UndoStep]) -> list[Any]:
        """Return the state before the newest undo steps, and then the state after each."""
        # An undo step's patch leads backwards, from the newest state to the oldest.
        patches = (step["patch"] for step in reversed(steps))
        return list(accumulate(patches, patched, initial=self._save.state))[::-1]

    def _is_built_on(self, step: UndoStep, later: Sequence[UndoStep]) -> bool:
        """Return whether a later, permanent step changed a value that `step` did.

        Only what this seat sees is compared, since a refusal would otherwise tell of a secret.
        """
        before_step, after_step, *after_later = self._states_around([step, *later])
        return any(
            has_conflict(*map(self._as_seen, (after_step, before_step, state)))
            for each, state in zip(later, after_later, strict=True)
            if PERMANENT in _marks(each)
        )

    def _as_seen(self, stored: Any) -> Any:
        state = CampaignState(self._game_of, stored)
        return to_full_json(state.campaign if self._seat.is_gm else state.public)

    def _moved_to_top(self, step: UndoStep, later: Sequence[UndoStep]) -> list[UndoStep]:
        """Return the same undo steps, oldest first, as if `step` had been made after the others."""
        before_step, after_step, *after_later = self._states_around([step, *later])
        made, unmade = self._in_full(after_step), self._in_full(before_step)
        without_step = [
            self._as_stored(merge(made, unmade, self._in_full(state))) for state in after_later
        ]
        states = [before_step, *without_step, self._save.state]

        steps = [each.copy() for each in (*later, step)]
        written_by_step = {number for number, _ in step["entries"]}
        for each in steps[:-1]:
            each["entries"] = [pair for pair in each["entries"] if pair[0] not in written_by_step]
        steps[-1]["next"] = self._save.next_entry
        for place, each in enumerate(steps):
            each["patch"] = diff(states[place + 1], states[place])
        return steps

    def _in_full(self, stored: Any) -> Any:
        """Return a stored state in today's format and with its defaults, ready to be merged."""
        state = CampaignState(self._game_of, stored)
        moves = [to_json(move) for move in state.moves]
        return {"campaign": to_full_json(state.campaign), "moves": moves}

    def _as_stored(self, in_full: Any) -> Any:
        state = CampaignState(self._game_of, in_full)
        moves = [from_json(each, OpenMove, "move") for each in in_full["moves"]]
        return state.successor(state.campaign, moves).stored
