"""This module lets one seat read and change a campaign. Each change is one step of its save.

Everything that is read here has been through the projection, so a page needs to know nothing of
secrets. `move_runner.py` carries out the moves, and `edits.py` commits the edits.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from itertools import takewhile
from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import to_json
from sixfold.campaign.seats import GM, Seat
from sixfold.dice import random_faces
from sixfold.engine.game import AnyGame, AnyGameForm, Move
from sixfold.engine.game_form import GameForm
from sixfold.engine.play import Dice
from sixfold.errors import Refusal
from sixfold.journal.entry import HEADINGS, Entry, Kind
from sixfold.moves.fight import Fight, actor_and_target
from sixfold.moves.run_move import MoveInProgress
from sixfold.open_campaign.campaign_store import (
    ENTRY_GONE,
    REAL_DICE,
    CampaignStore,
    Closes,
    Entries,
)
from sixfold.open_campaign.edits import MOVE_IS_WAITING, Edit, commit_edit, with_secrets_restored
from sixfold.open_campaign.just_named import just_named
from sixfold.open_campaign.move_runner import MoveRunner
from sixfold.open_campaign.seat_journal import SeatJournal
from sixfold.open_campaign.state import GameOf, OpenMove
from sixfold.open_campaign.undoing import SeatHistory
from sixfold.saves import Save
from sixfold.ui.actions import NOBODY, Act, Answer, Values
from sixfold.ui.form import LONGEST_TEXT, Form, within

APP_DICE = Dice(random_faces, random_faces)
# An edit of nothing but these fields of a campaign leaves a roll's offers open.
ASIDE_FIELDS = {"clocks", "threads", "people", "scene_title"}


class OpenCampaign:
    """An `OpenCampaign` is a campaign in play, as one seat sees it. The seat is the GM's at first.

    Where a method takes an `undo_group`, steps in a row with the same one are undone together.
    """

    def __init__(
        self,
        game: AnyGame | GameOf,
        save: Save,
        moves: Callable[[AnyCampaign], Sequence[Move[Any]]],
    ) -> None:
        self._game_of: GameOf = game if callable(game) else lambda stored: game
        self.save = save
        self.seat = GM
        self.now = 0  # This time, in milliseconds since 1970, dates new entries.
        self._store = CampaignStore(self._game_of, save, moves)

    def seen_from(self, seat: Seat, now: int = 0) -> "OpenCampaign":
        """Return the same campaign for another seat. Each sees what the other changes."""
        other = copy(self)
        other.seat, other.now = seat, now or self.now
        return other

    def forget(self) -> None:
        """Read the save afresh. After a rollback, what was read before may be half changed."""
        self._store.forget()

    # These read the campaign.

    @property
    def game(self) -> AnyGame:
        return self._store.state.game

    @property
    def campaign(self) -> AnyCampaign:
        """Return the campaign as this seat may see it. Change it only inside `changing`."""
        state = self._store.state
        return state.campaign if self.seat.is_gm else state.public

    @property
    def journal(self) -> SeatJournal:
        return self._store.journal(self.seat)

    @property
    def history(self) -> SeatHistory:
        return SeatHistory(self._game_of, self.save, self.seat, self.now)

    @property
    def moves(self) -> Sequence[Move[Any]]:
        return self._store.moves

    def move(self, name: str) -> Move[Any]:
        return self._store.move(name)

    def entry(self, id: int) -> Entry:
        """Return an entry, or refuse if it is gone or is a secret from this seat."""
        if entry := self.journal.get(id):
            return entry
        raise Refusal(ENTRY_GONE)

    def form(
        self, actor: int | None, target: int | None, values: Values, press: str = ""
    ) -> AnyGameForm:
        """Return a form on which a game's fields are drawn for this seat."""
        acting, aimed_at = self._actor_and_target(actor, target)
        form = GameForm(self.campaign, acting, aimed_at, values, press, secrets=self.seat.is_gm)
        form.may_end_rounds = not self.seat.phone
        return form

    # These read the moves that are still open. Each is known by the id of its entry.

    @property
    def open_moves(self) -> list[OpenMove]:
        """Return the open moves whose entries this seat can see, oldest first."""
        journal = self.journal
        return [move for move in self._store.state.moves if journal.get(move.id)]

    @property
    def waiting(self) -> OpenMove | None:
        """Return the oldest move that waits for this seat. Any others queue behind it."""
        for move in self.open_moves:
            if move.waiting and move.is_for(self.seat):
                return move
        return None

    @property
    def others_waiting(self) -> list[OpenMove]:
        """Return the moves that wait for another seat."""
        return [move for move in self.open_moves if move.waiting and not move.is_for(self.seat)]

    def awaiting(self, entry: int | None) -> OpenMove | None:
        """Return the waiting move of an entry or, with None, the one that waits for this seat.

        A phone gets only what it is asked or has made, but the device that holds the campaign may
        step in for anyone.
        """
        if entry is None:
            return self.waiting
        move = self._open_move(entry)
        if move is None or not move.waiting:
            return None
        if self.seat.phone and not (move.is_for(self.seat) or self.may_withdraw(move)):
            return None
        return move

    def may_withdraw(self, move: OpenMove) -> bool:
        """Return whether this seat may end a waiting move unplayed."""
        return self._runner.may_withdraw(move)

    def may_cancel(self, move: OpenMove) -> bool:
        """Return whether this seat may withdraw a waiting move, or decline what it offers."""
        return self._runner.may_cancel(move)

    def may_answer(self, id: int, step: str) -> bool:
        """Return whether this seat may answer a step of an open move, or take its offer."""
        move, progress = self._open_move(id), self.in_progress.get(id)
        if move is None or progress is None or step not in progress.steps:
            return False
        if not self.seat.phone:
            return True
        if hero := progress.offered_to.get(step):
            return self.seat.runs(hero)
        return move.is_for(self.seat)

    @property
    def in_progress(self) -> dict[int, MoveInProgress]:
        """Return where each open move stands, except for any that the rules no longer fit."""
        replays = ((move.id, self._store.replay(move)) for move in self.open_moves)
        return {id: progress for id, progress in replays if progress}

    @property
    def progress(self) -> MoveInProgress | None:
        """Return where the move that waits for this seat stands, or else the newest open move."""
        in_progress, waiting = self.in_progress, self.waiting
        return in_progress.get(waiting.id if waiting else max(in_progress, default=0))

    # These make moves.

    def act(self, act: Act, dice: Dice, secret: bool = False, remark: str = "") -> int:
        """Make a move, and return the id of its entry, which ends with `remark`."""
        if self.waiting:
            raise Refusal(MOVE_IS_WAITING)
        named = self._with_actor_and_target(act)
        kind = self.move(act.move).kind
        entry = self._new_entry(kind, within(act.text, LONGEST_TEXT, "A line").strip())
        entry.secret = secret and kind not in HEADINGS  # The top bar names the scene to everyone.
        move = OpenMove(entry.id, replace(named, text=""), by_gm=self.seat.is_gm, remark=remark)
        if kind == "spark" or (kind in HEADINGS and act.values.get("spark") is True):
            move.answers = just_named(self._store, self.seat, act, secret=entry.secret).as_answers()
        return self._runner.run(move, entry, dice)

    def answer(self, answer: Answer, dice: Dice) -> int:
        """Answer an open move's question or take its offer, and return the id of its entry."""
        move = self._open_move(answer.entry)
        if move is None or not self.may_answer(answer.entry, answer.step):
            raise Refusal("That choice has passed.")
        return self._runner.answer(move, self.in_progress[move.id], answer, dice)

    def cancel(self, dice: Dice = REAL_DICE, entry: int | None = None) -> int | None:
        """Cancel the move that `awaiting` gives. Return the id of its entry if it goes on."""
        move = self.awaiting(entry)
        if move is None:
            raise Refusal("No move is waiting for an answer.")
        return self._runner.cancel(move, dice)

    def withdraw_for_good(self, move: OpenMove) -> None:
        """End a waiting move unplayed, in a step that nobody can undo."""
        self._runner.give_up(move, permanent=True)

    def settle_waiting_moves(self) -> bool:
        """Finish each move whose question no longer arises. Return False if any was cancelled."""
        if self.seat.phone:
            return True
        all_finished, runner = True, MoveRunner(self._store, self.seat, self.now, unasked=True)
        for move in self.open_moves:
            if move.waiting and not self._store.replay(move):
                all_finished &= runner.finish_or_cancel(move)
        return all_finished

    # These write in the journal, and leave every move open.

    def note(self, text: str, *, secret: bool = False, supplied: bool = False) -> int:
        """Write a note, and return the id of its entry."""
        if not text.strip():
            raise Refusal("Write something first.")
        entry = self._new_entry("note", within(text.strip(), LONGEST_TEXT, "A note"))
        entry.secret, entry.supplied = secret, supplied
        self._commit_entries({entry.id: entry}, "Note")
        return entry.id

    def append(self, entries: Sequence[Entry], label: str, undo_group: str = "") -> None:
        """Add entries in one step, as this seat's and under new ids."""
        self._commit_entries(self._as_new(entries), label, undo_group)

    def rewrite(self, id: int, changes: Mapping[str, Any] | None, undo_group: str = "") -> None:
        """Change some fields of an entry or, with None, delete it."""
        written = self._store.written(self.entry(id).id)
        if self.seat.phone and self.seat.phone != written.author_seat:
            raise Refusal("That entry is somebody else's.")
        entry = None if changes is None else replace(written, **changes)
        self._commit_entries({id: entry}, "Journal edit", undo_group)

    # These edit the campaign.

    @contextmanager
    def changing(self, form: Form, undo_group: str = "") -> Iterator[None]:
        """Commit whatever is done to `campaign` inside as one step, named after the form's field.

        It is refused if a move that waits for this seat could not go on.
        """
        store, campaign = self._store, self.campaign
        sees_everything = campaign is store.state.campaign
        before = to_json(campaign, self.game.campaign_type)
        try:
            yield
        except BaseException:
            store.forget()
            raise
        after = to_json(campaign, self.game.campaign_type)
        changed = {key for key in after | before if after.get(key) != before.get(key)}
        if not changed:
            return
        store.forget()  # What it had read is the very object that has just been changed.
        if not sees_everything:
            campaign = with_secrets_restored(store.state, campaign)
        edit = Edit(campaign, form, undo_group, aside=changed <= ASIDE_FIELDS)
        commit_edit(store, self.seat, edit, now=self.now, waiting=self.waiting)

    def change_whole(self, form: Form, rule: Callable[[AnyCampaign], None]) -> None:
        """Apply a rule to the campaign with its secrets, as a move would, but write no entry."""
        campaign = self._store.state.fresh()
        rule(campaign)
        edit = Edit(campaign, form)
        commit_edit(self._store, self.seat, edit, now=self.now, waiting=self.waiting)

    def change_and_tell(
        self,
        label: str,
        rule: Callable[[AnyCampaign], Sequence[Entry]],
        *,
        permanent: bool = False,
    ) -> None:
        """Apply a rule to the campaign with its secrets, and add the entries that it returns.

        The rule answers for what this seat may change. Nobody can undo a `permanent` step.
        """
        store = self._store
        campaign = store.state.fresh()
        entries = self._as_new(rule(campaign), campaign.hidden_ids())
        campaign.check_limits()
        Fight.of(store.state.campaign).follow_edit(campaign)
        changed = campaign if campaign != store.state.campaign else None
        has_moved = any(entry.kind == "move" for entry in entries.values() if entry)
        closes: Closes = "all" if changed or has_moved else "none"
        store.commit(
            self.seat, label, campaign=changed, entries=entries, closes=closes, permanent=permanent
        )

    def _as_new(self, entries: Sequence[Entry], hidden: Set[int] = frozenset()) -> Entries:
        # Those that lead and are about something hidden are dated back, so no open id counts them.
        unseen = [*takewhile(lambda entry: not hidden.isdisjoint(entry.about), entries)]
        numbered = enumerate(entries, self.journal.next_id(self.now - len(unseen)))
        return {id: replace(entry, id=id, author_seat=self.seat.phone) for id, entry in numbered}

    @property
    def _runner(self) -> MoveRunner:
        return MoveRunner(self._store, self.seat, self.now)

    def _open_move(self, id: int) -> OpenMove | None:
        return next((move for move in self.open_moves if move.id == id), None)

    def _actor_and_target(self, actor: int | None, target: int | None) -> tuple[Any, Any]:
        """Return the two characters. A phone acts as one of its own heroes, or as nobody."""
        if self.seat.phone:
            own = [hero for hero in self.campaign.heroes if self.seat.runs(hero.id)]
            if not own:
                return None, None
            if all(hero.id != actor for hero in own):
                actor = next((hero for hero in own if not hero.dead), own[0]).id
        return actor_and_target(self.campaign, actor, target)

    def _with_actor_and_target(self, act: Act) -> Act:
        """Fill in whoever the act leaves to the app.

        Whoever it names stays named, so that a move for someone who has gone is refused.
        """
        actor, target = self._actor_and_target(act.actor, act.target)
        actor_id = actor.id if actor else None
        if act.target and act.target != actor_id:
            target_id = act.target
        else:
            target_id = target.id if target else NOBODY
        return replace(act, actor=act.actor or actor_id, target=target_id)

    def _new_entry(self, kind: Kind, text: str) -> Entry:
        return self._store.new_entry(self.seat, self.now, kind, text)

    def _commit_entries(self, entries: Entries, label: str, undo_group: str = "") -> None:
        self._store.commit(self.seat, label, entries=entries, undo_group=undo_group, closes="none")
