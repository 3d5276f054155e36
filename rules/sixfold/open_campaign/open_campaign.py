"""A campaign in play, from one seat. Each change is one step of its save.

Everything read from here has been through the projection, and everything written is put back among
the secrets that the seat never saw.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import to_full_json, to_json
from sixfold.campaign.scenes import remember_removed_ends
from sixfold.campaign.seats import GM, PLAYER, Seat
from sixfold.dice import random_faces
from sixfold.engine.game import AnyGame, AnyGameForm, Move
from sixfold.engine.game_form import GameForm
from sixfold.engine.play import DECLINED, Dice
from sixfold.errors import Refusal
from sixfold.journal.entry import HEADINGS, Beat, Entry
from sixfold.moves.fight import Fight, actor_and_target
from sixfold.moves.run_move import MoveInProgress
from sixfold.open_campaign.campaign_merge import merge
from sixfold.open_campaign.campaign_store import CampaignStore
from sixfold.open_campaign.hero_news import news_of_heroes
from sixfold.open_campaign.merging import without_shared
from sixfold.open_campaign.phone_permissions import check_edit, check_move
from sixfold.open_campaign.projection import public_campaign
from sixfold.open_campaign.seat_journal import SeatJournal
from sixfold.open_campaign.state import GameOf, OpenMove
from sixfold.open_campaign.undoing import SeatHistory
from sixfold.saves import Save
from sixfold.ui.actions import NOBODY, Act, Answer, Values
from sixfold.ui.form import LONGEST_TEXT, Form, within

REAL_DICE = Dice(None, random_faces)
APP_DICE = Dice(random_faces, random_faces)
WAITING = "A move is waiting for an answer. Answer it or cancel it first."
ASIDES = {
    "clocks",
    "threads",
    "people",
    "scene_title",
}  # Editing these leaves a roll's offers open.
PASSED = "That choice has passed."


def _rolls(answers: dict[str, Values]) -> set[str]:
    return {step for step, answer in answers.items() if "faces" in answer}


class OpenCampaign:
    def __init__(
        self,
        game: AnyGame | GameOf,
        save: Save,
        moves: Callable[[AnyCampaign], Sequence[Move[Any]]],
    ) -> None:
        self._game_of: GameOf = game if callable(game) else lambda stored: game
        self.save = save
        self.seat = GM
        self.now = 0
        self._store = CampaignStore(self._game_of, save, moves)

    def seen_from(self, seat: Seat, now: int = 0) -> "OpenCampaign":
        other = copy(self)
        other.seat, other.now = seat, now or self.now
        return other

    @property
    def game(self) -> AnyGame:
        return self._store.state.game

    @property
    def campaign(self) -> AnyCampaign:
        """Change it only inside `changing`."""
        state = self._store.state
        return state.campaign if self.seat.is_gm else state.public

    @property
    def journal(self) -> SeatJournal:
        return self._store.journal(self.seat)

    @property
    def history(self) -> SeatHistory:
        return SeatHistory(self._game_of, self.save, self.seat)

    @property
    def open_moves(self) -> list[OpenMove]:
        journal = self.journal
        return [move for move in self._store.state.moves if journal.get(move.id)]

    @property
    def waiting(self) -> OpenMove | None:
        """The oldest move that waits for this seat. Any others queue behind it."""
        return next((m for m in self.open_moves if m.waiting and m.is_for(self.seat)), None)

    @property
    def others_waiting(self) -> list[OpenMove]:
        return [move for move in self.open_moves if move.waiting and not move.is_for(self.seat)]

    def awaiting(self, entry: int | None) -> OpenMove | None:
        """By its entry, or else this seat's. The holder may step in for any player."""
        if entry is None:
            return self.waiting
        moves = (m for m in self.open_moves if m.waiting and m.id == entry)
        return next((move for move in moves if move.is_for(self.seat) or not self.seat.phone), None)

    def may_answer(self, id: int, step: str) -> bool:
        now, seat = self.in_progress.get(id), self.seat
        if now is None or step not in now.steps:
            return False
        hero, (move,) = now.offered_to.get(step), (m for m in self.open_moves if m.id == id)
        return not seat.phone or (seat.runs(hero) if hero else move.is_for(seat))

    @property
    def in_progress(self) -> dict[int, MoveInProgress]:
        """Where each open move stands, by its entry, unless the rules no longer fit it."""
        replays = ((move.id, self._store.replay(move)) for move in self.open_moves)
        return {id: now for id, now in replays if now}

    @property
    def progress(self) -> MoveInProgress | None:
        """The move that waits for an answer, or else the newest that is open."""
        in_progress = self.in_progress
        return in_progress.get(self.waiting.id if self.waiting else max(in_progress, default=0))

    @property
    def moves(self) -> Sequence[Move[Any]]:
        return self._store.moves

    def move(self, name: str) -> Move[Any]:
        return self._store.move(name)

    def form(
        self, actor: int | None, target: int | None, values: Values, press: str = ""
    ) -> AnyGameForm:
        acting, aimed_at = self._actor_and_target(actor, target)
        form = GameForm(self.campaign, acting, aimed_at, values, press, secrets=self.seat.is_gm)
        form.may_end_rounds = not self.seat.phone
        return form

    def entry(self, id: int) -> Entry:
        if entry := self.journal.get(id):
            return entry
        raise Refusal("That entry is no longer in the journal.")

    def act(self, act: Act, dice: Dice, secret: bool = False) -> int:
        """Make a move, and return the id of its entry."""
        if self.waiting:
            raise Refusal(WAITING)
        actor, target = self._actor_and_target(act.actor, act.target)
        # Whoever was named stays named, so that a move for someone who has gone is refused.
        obvious = target.id if target else NOBODY
        aimed_at = act.target if act.target and act.target != (actor and actor.id) else obvious
        kind = self.move(act.move).kind
        entry = self._new_entry(kind, within(act.text, LONGEST_TEXT, "A line").strip())
        entry.secret = secret and kind not in HEADINGS  # The top bar names the scene to everyone.
        act = replace(act, actor=act.actor or (actor and actor.id), target=aimed_at, text="")
        self._run(OpenMove(entry.id, act, self.seat.is_gm), entry, dice)
        return entry.id

    def answer(self, answer: Answer, dice: Dice) -> int:
        if not self.may_answer(answer.entry, answer.step):
            raise Refusal(PASSED)
        now = self.in_progress[answer.entry]
        (move,) = (each for each in self.open_moves if each.id == answer.entry)
        required = now.question and now.question.step == answer.step and not now.question.optional
        settled = move.settled if required else move.answers
        answers = move.answers | {answer.step: answer.values}
        what = "Dice" if "faces" in answer.values else "A choice"
        label = f"{what} for {self.move(move.act.move).name}"
        self._run(replace(move, answers=answers, settled=settled), now.entry, dice, label)
        return move.id

    def cancel(self, dice: Dice = REAL_DICE, entry: int | None = None) -> None:
        """Dice that were seen count, or stay in the journal, so that cancelling hides nothing."""
        if (move := self.awaiting(entry)) is None:
            raise Refusal("No move is waiting for an answer.")
        with suppress(Refusal):
            if declined := self._declined(move):
                self._run(declined, self._store.written(move.id), dice, "Cancel")
                return
        self._give_up(move)

    def settle_waiting_moves(self) -> bool:
        """Finish those whose question no longer arises. False if one could only be cancelled."""
        finished = True
        for move in () if self.seat.phone else self.open_moves:
            if move.waiting and not self._store.replay(move):
                try:
                    self._run(move, self._store.written(move.id), REAL_DICE)
                except Refusal:
                    self._give_up(move)
                    finished = False
        return finished

    def note(self, text: str, *, secret: bool = False, supplied: bool = False) -> int:
        if not text.strip():
            raise Refusal("Write something first.")
        entry = self._new_entry("note", within(text.strip(), LONGEST_TEXT, "A note"))
        entry.secret, entry.supplied = secret, supplied
        self._commit_entries({entry.id: entry}, "Note")
        return entry.id

    def append(self, entries: Sequence[Entry], label: str, run: str = "") -> None:
        first, hand = self.journal.next_id(self.now), self.seat.phone
        added = {
            id: replace(entry, id=id, author_seat=hand) for id, entry in enumerate(entries, first)
        }
        self._commit_entries({**added}, label, run)

    def forget(self) -> None:
        """After a rollback, since what it has read may be half changed."""
        self._store.forget()

    def rewrite(self, id: int, changes: Mapping[str, Any] | None, run: str = "") -> None:
        """Change some fields of an entry or, with None, delete it. That leaves a move open."""
        written = self._store.written(self.entry(id).id)
        if self.seat.phone not in ("", written.author_seat):
            raise Refusal("That entry is somebody else's.")
        entry = None if changes is None else replace(written, **changes)
        self._commit_entries({id: entry}, "Journal edit", run)

    @contextmanager
    def changing(self, form: Form, run: str = "", *, overriding: bool = False) -> Iterator[None]:
        """Keep whatever is done to the campaign as one step, named after the form's field.

        Unless `overriding`, it is refused if a move that waits for this seat could not go on.
        """
        store, campaign = self._store, self.campaign
        whole = campaign is store.state.campaign
        before = to_json(campaign, self.game.campaign_type)
        try:
            yield
        except BaseException:
            store.forget()
            raise
        edited = to_json(campaign, self.game.campaign_type)
        if not (changed := {key for key in edited | before if edited.get(key) != before.get(key)}):
            return
        store.forget()  # What it has read is what was just changed.
        if not whole:
            campaign = self._among_the_secrets(campaign)
        self._commit_edit(campaign, form, run, aside=changed <= ASIDES, overriding=overriding)

    def change_whole(self, form: Form, rule: Callable[[AnyCampaign], None]) -> None:
        """Apply a rule to the campaign with its secrets, as a move would, but write no entry."""
        campaign = self._store.state.fresh()
        rule(campaign)
        self._commit_edit(campaign, form, "", aside=False, overriding=False)

    def _commit_edit(
        self, campaign: AnyCampaign, form: Form, run: str, *, aside: bool, overriding: bool
    ) -> None:
        store = self._store
        campaign.check_limits()
        check_edit(self.seat, store.state.campaign, campaign)
        Fight.of(store.state.campaign).follow_edit(campaign)
        remember_removed_ends(store.state.campaign, campaign)
        # What a phone played apart comes with entries of its own.
        news = [] if overriding else news_of_heroes(store.state.campaign, campaign)
        entries = {}
        if news:
            entry = replace(self._new_entry("change", ""), beats=[Beat(changes=news)], turning=True)
            entries[entry.id] = entry
        # Nothing of a waiting move is applied yet, so it may be able to go on from here.
        after = store.state.next(campaign, store.state.moves)
        if not overriding and self.waiting and not store.replay(self.waiting, after):
            raise Refusal(WAITING)
        key = form.press or next(iter(form.values), "")
        store.commit(
            self.seat,
            form.labels.get(key, "Change"),
            campaign=campaign,
            entries=entries,
            run=run,
            closes=lambda move: self._is_fleeting(move) or not aside,
        )

    def _among_the_secrets(self, edited: AnyCampaign) -> AnyCampaign:
        state = self._store.state
        sides = public_campaign(state.campaign), edited, state.campaign
        campaign = state.read(merge(*map(to_full_json, sides)))
        for who in (*campaign.heroes, *campaign.foes):
            who.tidy()
        return campaign

    def _actor_and_target(self, actor: int | None, target: int | None) -> tuple[Any, Any]:
        """A guest acts as one of their own heroes, or as nobody."""
        if self.seat.phone:
            own = [hero for hero in self.campaign.heroes if self.seat.runs(hero.id)]
            chosen = min(own, key=lambda hero: (hero.id != actor, hero.dead), default=None)
            if chosen is None:
                return None, None
            actor = chosen.id
        return actor_and_target(self.campaign, actor, target)

    def _new_entry(self, kind: Any, text: str) -> Entry:
        return Entry(
            id=self.journal.next_id(self.now), kind=kind, text=text, author_seat=self.seat.phone
        )

    def _commit_entries(self, entries: dict[int, Entry | None], label: str, run: str = "") -> None:
        self._store.commit(self.seat, label, entries=entries, run=run, closes=lambda move: False)

    def _is_aside(self, move: OpenMove) -> bool:
        return any(each.aside for each in self.moves if each.id == move.act.move)

    def _is_fleeting(self, move: OpenMove) -> bool:
        """Any change closes its offers. A scene's Again would lose its new name or kept spark."""
        return self._is_aside(move) or self._store.written(move.id).kind in HEADINGS

    def _declined(self, move: OpenMove) -> OpenMove | None:
        """The move without the offer that it waits on, if its own dice have been seen."""
        answers = move.answers
        if second_thoughts := move.settled is not None and _rolls(answers) <= {*move.settled}:
            answers = move.settled or {}
        move = replace(move, answers=answers, settled=None)
        now, _ = self._store.play(move, self._store.written(move.id), REAL_DICE)
        if now.question and now.question.optional and _rolls(answers):
            return replace(move, answers=answers | {now.question.step: DECLINED})
        return move if second_thoughts and not (now.question and now.question.optional) else None

    def _give_up(self, move: OpenMove) -> None:
        entry = self._store.written(move.id)
        kept = replace(entry, status="cancelled") if entry.beats else None
        self._store.commit(self.seat, "Cancel", entries={move.id: kept}, ended=move.id)

    def _heading_named(self, before: AnyCampaign, after: AnyCampaign) -> dict[int, Entry]:
        """A move may name the scene that is under way, and then its heading follows."""
        if after.scene != before.scene or before.scene_title or not after.scene_title:
            return {}
        heading = self._store.journal(GM).last_heading()
        if heading is None or heading.title:
            return {}
        return {heading.id: replace(self._store.written(heading.id), title=after.scene_title)}

    def _run(self, move: OpenMove, entry: Entry, dice: Dice, label: str = "") -> None:
        store = self._store
        entry = store.journal(GM).as_written(move.id) or entry  # It may be corrected.
        now, campaign = store.play(move, entry, dice)
        start = store.state.start_of(move) if move.before else store.state.campaign
        campaign = start if now.question else campaign
        check_move(self.seat, start, campaign, move)
        opened = None
        if now.question or now.offers or now.follow_ups:
            waiting = bool(now.question)
            settled = move.settled if waiting else None
            heroes = now.heroes if store.journal(PLAYER).shown(now.entry) else []
            opened = OpenMove(
                move.id,
                move.act,
                move.by_gm,
                self.seat.phone,
                heroes,
                now.answers,
                waiting,
                settled,
            )
            if campaign != start:
                opened.before, opened.after = without_shared(
                    to_full_json(start), to_full_json(campaign)
                )
        store.commit(
            self.seat,
            label or self.move(move.act.move).name,
            campaign=campaign,
            entries={**self._heading_named(start, campaign), move.id: now.entry},
            ended=move.id,
            opened=opened,
            closes=lambda other: self._is_fleeting(other) or not self._is_aside(move),
        )
        store.state.replays[move.id] = now
