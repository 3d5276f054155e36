"""This module holds a whole campaign with its secrets, replays its moves and commits its steps."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from types import MappingProxyType
from typing import Any, Literal

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import to_json
from sixfold.campaign.seats import GM, PLAYER, Seat
from sixfold.dice import random_faces
from sixfold.engine.game import Move
from sixfold.engine.game_form import GameForm
from sixfold.engine.play import Dice, Play
from sixfold.errors import Refusal
from sixfold.journal.entry import HEADINGS, Entry, Kind
from sixfold.moves.fight import Fight, actor_and_target
from sixfold.moves.run_move import MoveInProgress, play_through
from sixfold.open_campaign.late_offers import can_be_taken_back
from sixfold.open_campaign.projection import in_view, public_entry
from sixfold.open_campaign.seat_journal import SeatJournal
from sixfold.open_campaign.state import CampaignState, GameOf, OpenMove
from sixfold.open_campaign.undoing import joined_marks, step_id, step_marks
from sixfold.saves import Save, UndoStep
from sixfold.ui.actions import NOBODY, Act

Entries = Mapping[int, Entry | None]  # They go by id, and None deletes one.
# A step closes the offers of all the seat's moves, of the fleeting ones only, or of none. An aside,
# such as a spark or a clock's tick, closes only the fleeting ones: other asides', and a heading's.
Closes = Literal["all", "fleeting", "none"]

REAL_DICE = Dice(None, random_faces)  # With these, a move stops to ask what each die shows.
ENTRY_GONE = "That entry is no longer in the journal."


class CampaignStore:
    """Every seat's `OpenCampaign` shares one of these, and only this commits to the save."""

    def __init__(
        self, game_of: GameOf, save: Save, moves: Callable[[AnyCampaign], Sequence[Move[Any]]]
    ) -> None:
        self._game_of, self._save, self._moves = game_of, save, moves
        self._state: CampaignState | None = None
        self._last_step: UndoStep | None = None

    @property
    def state(self) -> CampaignState:
        """Return the save's present state, which is read again whenever the save has changed."""
        if self._state is None or self._state.stored is not self._save.state:
            self._state = CampaignState(self._game_of, self._save.state)
        return self._state

    def forget(self) -> None:
        """Drop what has been read, because someone may have changed it."""
        self._state = None

    def journal(self, seat: Seat) -> SeatJournal:
        return SeatJournal(self._save, self.state.hidden, seat)

    def written(self, id: int) -> Entry:
        """Return an entry as it is stored, or refuse if it is gone."""
        if entry := self.journal(GM).as_written(id):
            return entry
        raise Refusal(ENTRY_GONE)

    def new_entry(self, seat: Seat, now: int, kind: Kind, text: str = "") -> Entry:
        """Return an entry with the next id. It is not in the journal until it is committed."""
        id = self.journal(seat).next_id(now)
        return Entry(id=id, kind=kind, text=text, author_seat=seat.phone)

    @property
    def moves(self) -> Sequence[Move[Any]]:
        return self._moves(self.state.campaign)

    def move(self, name: str, state: CampaignState | None = None) -> Move[Any]:
        """Return the move with this id, or refuse if the game has none."""
        state = state or self.state
        for move in self._moves(state.campaign):
            if move.id == name:
                return move
        raise Refusal(f"{state.game.title} has no move called “{name[:40]}”.")

    def is_aside(self, move: OpenMove) -> bool:
        """Return whether a move, such as a spark, is made on the side of the rolls."""
        return any(each.aside for each in self.moves if each.id == move.act.move)

    def play(
        self, move: OpenMove, entry: Entry, dice: Dice, state: CampaignState | None = None
    ) -> tuple[MoveInProgress, AnyCampaign]:
        """Run a move from its start on a copy of the campaign, and return its progress and that.

        If the move stops at a question, the copy is half changed.
        """
        state = state or self.state
        campaign, game = state.start_of(move), state.game
        seen = campaign if move.by_gm else in_view(campaign)
        actor, target = _characters_named(seen, move.act)
        form = GameForm(seen, actor, target, move.act.values, secrets=move.by_gm)
        form.may_end_rounds = not entry.author_seat
        play = Play(campaign, entry.blank_for_replay(), move.answers, dice)
        fight = Fight.of(campaign)

        def afterwards() -> None:
            if move.remark:
                play.log(move.remark)
            fight.follow_move(game, play)

        progress = play_through(self.move(move.act.move, state), form, play, afterwards)
        has_begun = move.waiting or move.answers
        if has_begun and any(key in form.strays for key in form.chosen_characters):
            # The menu has fallen back on someone else, for whom these dice were not rolled.
            raise Refusal("Someone who was chosen for that move can no longer be chosen.")
        progress.chosen_characters = form.chosen_characters
        return progress, campaign

    def replay(self, move: OpenMove, state: CampaignState | None = None) -> MoveInProgress | None:
        """Return where an open move stands, or None if the rules no longer fit it."""
        state = state or self.state
        if move.id not in state.replays:
            try:
                progress, _ = self.play(move, self.written(move.id), REAL_DICE, state)
            except Refusal:
                state.replays[move.id] = None
            else:
                still_fits = bool(progress.question) == move.waiting
                state.replays[move.id] = progress if still_fits else None
        return state.replays[move.id]

    def commit(
        self,
        seat: Seat,
        label: str,
        *,
        campaign: AnyCampaign | None = None,
        entries: Entries = MappingProxyType({}),
        ended: int | None = None,
        opened: OpenMove | None = None,
        closes: Closes = "all",
        undo_group: str = "",
        permanent: bool = False,
        follows_last: bool = False,
    ) -> None:
        """Commit one undo step, in which the move `ended` is closed and `opened` is left open.

        No seat can undo a `permanent` step: Undo takes back the one under it instead. A step that
        `follows_last` joins the one that has just been made, or Undo would bring it about again.
        """
        old = self.state
        if campaign:
            campaign.keep_removed_hidden(old.hidden)
        new = old.successor(campaign, [])
        public_label = self._label_for_players(seat, label, new, entries)
        is_public = bool(public_label)

        moves = [
            move
            for move in old.moves
            if move.id != ended and self._stays_open(move, seat, closes, new, is_public=is_public)
        ]
        if opened:
            moves.append(opened)
        new = new.successor(None, moves)

        hides = seat.is_gm and is_public and self._hides_something(new, entries)
        # Steps are undone together only if one seat made them, and all or none were public.
        seat_group = f"{seat.role}{seat.phone}/{is_public}/{permanent}/{undo_group}"
        marks = step_marks(seat, label, public_label, hides=hides, permanent=permanent)
        shown = [id for id, entry in entries.items() if entry and public_entry(entry, new.hidden)]
        undos = self._save.undos
        marks |= step_id(undos, seat, public_label, shown)
        joins_last = follows_last and bool(undos) and undos[-1] is self._last_step
        if joins_last:
            label, marks = undos[-1]["label"], joined_marks(undos[-1], marks, public_label)
        self._save.commit(
            new.stored,
            self._by_number(entries),
            label=label,
            undo_group=seat_group if undo_group else "",
            marks=marks,
            joins_last=joins_last,
        )
        self._state = new
        self._last_step = self._save.undos[-1] if self._save.undos else None

    def _stays_open(
        self, move: OpenMove, seat: Seat, closes: Closes, new: CampaignState, *, is_public: bool
    ) -> bool:
        """Return whether an earlier move keeps its question or its offers after a seat's step."""
        if move.waiting:
            return True
        if not is_public and self.journal(PLAYER).get(move.id):
            return True  # Offers that vanished would tell the players of a secret step.
        if closes == "all" or (closes == "fleeting" and self._is_fleeting(move)):
            if new.campaign.scene != self.state.campaign.scene:
                return False  # A new scene closes every seat's offers.
            if move.is_only_for(seat):
                return False
        return can_be_taken_back(move, self.state, new)

    def _is_fleeting(self, move: OpenMove) -> bool:
        """Return whether even an aside closes a move's offers.

        That holds for a heading, because to roll a scene again would lose its new name or spark.
        """
        if self.is_aside(move):
            return True
        entry = self.journal(GM).as_written(move.id)
        return entry is None or entry.kind in HEADINGS

    def _by_number(self, entries: Entries) -> dict[int, Any]:
        """Return the entries as JSON, by their places in the save. New ones go at the end."""
        journal, unused = self.journal(GM), count(self._save.next_entry)
        numbered = {}
        for id, entry in entries.items():
            number = journal.number_of(id)
            numbered[next(unused) if number is None else number] = to_json(entry)
        return numbered

    def _label_for_players(
        self, seat: Seat, label: str, new: CampaignState, entries: Entries
    ) -> str:
        """Return what the players may call a step, or "" if it changes nothing that they see.

        A label can give a secret away, so they get it only if their journal shows the step.
        """
        if not (seat.is_gm or seat.phone):
            return label
        journal = self.journal(PLAYER)
        for id, entry in entries.items():
            shown = public_entry(entry, new.hidden) if entry else None
            if shown != journal.get(id):
                return label
        return "" if new.public == self.state.public else "Change"

    def _hides_something(self, new: CampaignState, entries: Entries) -> bool:
        """Return whether a step makes a secret of a foe, loose end or entry that was in view."""
        seen, journal = self.state.public, self.journal(PLAYER)
        if any(each.id in new.hidden for each in (*seen.foes, *seen.loose_ends)):
            return True
        for id, entry in entries.items():
            if entry and not public_entry(entry, new.hidden) and journal.get(id):
                return True
        return False


def _characters_named(campaign: AnyCampaign, act: Act) -> tuple[Any, Any]:
    """Return the actor and the target that an act names, or refuse if either has gone."""
    actor, target = None, None
    if act.actor:
        actor, target = actor_and_target(campaign, act.actor, act.target)
    actor_id = actor.id if actor else None
    target_id = target.id if target else NOBODY
    if (actor_id, target_id) != (act.actor, act.target):
        raise Refusal("Someone in that move has left the scene.")
    return actor, target
