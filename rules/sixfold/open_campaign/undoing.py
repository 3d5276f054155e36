"""Undo and redo from a seat. To a player, a step that changed only secrets was never made."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from sixfold.campaign.codec import from_json, to_full_json, to_json
from sixfold.campaign.seats import Seat
from sixfold.errors import Refusal
from sixfold.open_campaign.campaign_merge import merge
from sixfold.open_campaign.state import CampaignState, GameOf, OpenMove
from sixfold.saves import Save, Step, diff, patched

SHOWN = "shown"  # marks a step with its name for the players, or with nothing if they saw none
BY = "by"  # marks it with the seat of the phone that made it
HIDES = "hides"  # marks a GM's step that hid something, which only the GM may reveal again


def _by(step: Step) -> str:
    return step.get("marks", {}).get(BY, "")


class SeatHistory:
    def __init__(self, game_of: GameOf, save: Save, seat: Seat) -> None:
        self._game_of, self._save, self._seat = game_of, save, seat

    @property
    def undo_label(self) -> str:
        """For a guest, nothing unless the newest step that they saw is their own."""
        newest = next(filter(self._name, reversed(self._save.undos)), None)
        if newest is None or (HIDES in newest.get("marks", ()) and not self._seat.is_gm):
            return ""
        return self._name(newest) if self._seat.phone in ("", _by(newest)) else ""

    @property
    def redo_label(self) -> str:
        """None for a guest: any later step ends it, and that could be a secret one."""
        redos = () if self._seat.phone else self._save.redos
        return self._name(redos[-1]) if redos else ""

    def undo(self) -> str:
        if not (label := self.undo_label):
            raise Refusal("There is nothing to undo.")
        undos = self._save.undos
        place = max(place for place, step in enumerate(undos) if self._name(step))
        if later := undos[place + 1 :]:
            self._save.restack(self._lifted(undos[place], later))
        self._save.undo()
        return label

    def redo(self) -> str:
        if not (label := self.redo_label):
            raise Refusal("There is nothing to redo.")
        self._save.redo()
        return label

    def _name(self, step: Step) -> str:
        seat = self._seat
        if seat.is_gm or (seat.phone and seat.phone == _by(step)):
            return step["label"]
        return step.get("marks", {}).get(SHOWN, step["label"]) if seat.role == "player" else ""

    def _lifted(self, step: Step, later: Sequence[Step]) -> list[Step]:
        """The same steps, as if `step` had been made after the others."""
        patches = (each["patch"] for each in reversed([step, *later]))
        *since, before = accumulate(patches, patched, initial=self._save.state)
        made, unmade = self._spelled_out(since[-1]), self._spelled_out(before)
        without = [self._stored(merge(made, unmade, self._spelled_out(s))) for s in since[:-1]]
        states = [before, *reversed(without), self._save.state]
        own = {number for number, _ in step["entries"]}
        steps = [each.copy() for each in (*later, step)]
        for each in steps[:-1]:
            each["entries"] = [pair for pair in each["entries"] if pair[0] not in own]
        steps[-1]["next"] = self._save.next_entry
        for place, each in enumerate(steps):
            each["patch"] = diff(states[place + 1], states[place])
        return steps

    def _spelled_out(self, stored: Any) -> Any:
        state = CampaignState(self._game_of, stored)
        return {"campaign": to_full_json(state.campaign), "moves": [*map(to_json, state.moves)]}

    def _stored(self, whole: Any) -> Any:
        state = CampaignState(self._game_of, whole)
        moves = [from_json(each, OpenMove, "move") for each in whole["moves"]]
        return state.next(state.campaign, moves).stored
