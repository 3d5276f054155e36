"""Holds the whole of a campaign, secrets and all: reads it, replays its moves and commits it."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from types import MappingProxyType
from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import to_json
from sixfold.campaign.seats import GM, PLAYER, Seat
from sixfold.dice import random_faces
from sixfold.engine.game import Move
from sixfold.engine.game_form import GameForm
from sixfold.engine.play import Dice, Play
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.moves.fight import Fight, actor_and_target
from sixfold.moves.run_move import MoveInProgress, play_through
from sixfold.open_campaign.projection import in_view, public_entry
from sixfold.open_campaign.seat_journal import SeatJournal
from sixfold.open_campaign.state import CampaignState, GameOf, OpenMove
from sixfold.open_campaign.undoing import BY, HIDES, SHOWN
from sixfold.saves import Save
from sixfold.ui.actions import NOBODY

Entries = Mapping[int, Entry | None]  # by id; None deletes one


class CampaignStore:
    def __init__(
        self, game_of: GameOf, save: Save, moves: Callable[[AnyCampaign], Sequence[Move[Any]]]
    ) -> None:
        self._game_of, self._save, self._moves = game_of, save, moves
        self._state: CampaignState | None = None

    @property
    def state(self) -> CampaignState:
        if self._state is None or self._state.stored is not self._save.state:
            self._state = CampaignState(self._game_of, self._save.state)
        return self._state

    def forget(self) -> None:
        self._state = None

    def journal(self, seat: Seat) -> SeatJournal:
        return SeatJournal(self._save, self.state.hidden, seat)

    def written(self, id: int) -> Entry:
        if entry := self.journal(GM).as_written(id):
            return entry
        raise Refusal("That entry is no longer in the journal.")

    @property
    def moves(self) -> Sequence[Move[Any]]:
        return self._moves(self.state.campaign)

    def move(self, name: str, state: CampaignState | None = None) -> Move[Any]:
        state = state or self.state
        for move in self._moves(state.campaign):
            if move.id == name:
                return move
        raise Refusal(f"{state.game.title} has no move called “{name[:40]}”.")

    def play(
        self, move: OpenMove, entry: Entry, dice: Dice, state: CampaignState | None = None
    ) -> tuple[MoveInProgress, AnyCampaign]:
        """Run a move from its start. If it stops at a question, the campaign is half done."""
        state = state or self.state
        act, campaign, game = move.act, state.start_of(move), state.game
        seen = campaign if move.by_gm else in_view(campaign)
        actor, target = actor_and_target(seen, act.actor, act.target) if act.actor else (None, None)
        if (act.actor, act.target) != (actor and actor.id, target.id if target else NOBODY):
            raise Refusal("Someone in that move has left the scene.")
        form = GameForm(seen, actor, target, act.values, secrets=move.by_gm)
        form.may_end_rounds = not entry.author_seat
        play, fight = (
            Play(campaign, entry.blank_for_replay(), move.answers, dice),
            Fight.of(campaign),
        )
        now = play_through(
            self.move(act.move, state), form, play, lambda: fight.follow_move(game, play)
        )
        return now, campaign

    def replay(self, move: OpenMove, state: CampaignState | None = None) -> MoveInProgress | None:
        """None if the rules no longer fit the move."""
        state = state or self.state
        if move.id not in state.replays:
            try:
                now, _ = self.play(move, self.written(move.id), Dice(None, random_faces), state)
                state.replays[move.id] = now if bool(now.question) == move.waiting else None
            except Refusal:
                state.replays[move.id] = None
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
        closes: Callable[[OpenMove], bool] = lambda move: True,
        run: str = "",
    ) -> None:
        """One step. It closes the seat's own earlier offers, if it can be seen at all."""
        old, public = self.state, self.journal(PLAYER)
        if campaign:
            campaign.bury(old.hidden)
        new = old.next(campaign, [])
        shown = self._name_for_players(label, new, entries) if seat.is_gm or seat.phone else label

        new_scene = new.campaign.scene != old.campaign.scene

        def stays(move: OpenMove) -> bool:
            theirs = move.answered_by != seat.phone and not move.heroes
            theirs |= not all(map(seat.runs, move.heroes))
            unseen = not shown and bool(public.get(move.id))
            unmoved = unseen or not closes(move) or (theirs and not new_scene)
            return move.id != ended and (move.waiting or unmoved)

        new = new.next(None, [*filter(stays, old.moves), *filter(None, [opened])])
        unused = count(self._save.next_entry)
        numbered = {
            next(unused) if (number := public.number_of(id)) is None else number: entry
            for id, entry in entries.items()
        }
        marks = ({} if shown == label else {SHOWN: shown}) | (
            {BY: seat.phone} if seat.phone else {}
        )
        if seat.is_gm and shown and self._hides(new, entries):
            marks[HIDES] = "yes"
        self._save.commit(
            new.stored,
            {number: to_json(entry) for number, entry in numbered.items()},
            label=label,
            run=run and f"{seat.role}{seat.phone}/{bool(shown)}/{run}",
            marks=marks,
        )
        self._state = new

    def _hides(self, new: CampaignState, entries: Entries) -> bool:
        seen, public = self.state.public, self.journal(PLAYER)
        gone = (
            id for id, entry in entries.items() if entry and not public_entry(entry, new.hidden)
        )
        known = {*(foe.id for foe in seen.foes), *(end.id for end in seen.loose_ends)}
        return not known.isdisjoint(new.hidden) or any(map(public.get, gone))

    def _name_for_players(self, label: str, new: CampaignState, entries: Entries) -> str:
        """The name of a step can give a secret away, unless the journal shows the step."""
        public = self.journal(PLAYER)
        pairs = [(public.get(id), e and public_entry(e, new.hidden)) for id, e in entries.items()]
        if any(before != after for before, after in pairs):
            return label
        return "" if new.public == self.state.public else "Change"
