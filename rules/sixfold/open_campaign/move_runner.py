"""This module runs, answers and cancels moves for a seat, and commits what comes of them."""

from dataclasses import replace

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import to_full_json
from sixfold.campaign.seats import GM, PLAYER, Seat
from sixfold.engine.play import DECLINED, Dice
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.moves.run_move import MoveInProgress
from sixfold.open_campaign.campaign_store import REAL_DICE, CampaignStore
from sixfold.open_campaign.late_offers import is_overtaken
from sixfold.open_campaign.merging import without_shared
from sixfold.open_campaign.phone_permissions import check_move
from sixfold.open_campaign.sheet_fields import offline_move
from sixfold.open_campaign.state import OpenMove
from sixfold.ui.actions import Answer, Values


class MoveRunner:
    """Each of its methods commits one step. The caller has checked that the move is the seat's."""

    def __init__(
        self, store: CampaignStore, seat: Seat, now: int, *, unasked: bool = False
    ) -> None:
        """With `unasked`, its steps follow from the last one, and are undone along with that."""
        self._store, self._seat, self._now, self._unasked = store, seat, now, unasked

    def run(self, move: OpenMove, entry: Entry, dice: Dice, label: str = "") -> int:
        """Play a move from its start with the answers so far, in place of any earlier run of it.

        Return the id of its entry. That goes to the end of the story if later entries have changed
        the same character, so that the story tells the changes in the order that they were made.
        """
        store, first_id = self._store, move.id
        written = store.journal(GM).as_written(move.id)  # Its text may have been corrected.
        progress, end = store.play(move, written or entry, dice)
        if written and is_overtaken(progress.entry, store.journal(PLAYER)):
            move = replace(move, id=store.journal(GM).next_id(self._now), answers=progress.answers)
            progress, end = store.play(move, replace(written, id=move.id), dice)
        start = store.state.start_of(move) if move.before else store.state.campaign
        if progress.question:
            end = start  # Nothing of a move is applied while it waits.
        check_move(self._seat, start, end, move, progress)
        if self._seat.on_replica:
            progress.entry.offline = offline_move(move.act, start, end, progress.overkill)
        store.commit(
            self._seat,
            label or store.move(move.act.move).name,
            campaign=end,
            entries={**self._renamed_heading(start, end), first_id: None, move.id: progress.entry},
            ended=first_id,
            opened=self._left_open(move, progress, start, end),
            closes="fleeting" if store.is_aside(move) else "all",
            follows_last=self._unasked,
        )
        store.state.replays[move.id] = progress
        return move.id

    def answer(self, move: OpenMove, progress: MoveInProgress, answer: Answer, dice: Dice) -> int:
        """Run an open move again with one more answer, and return the id of its entry."""
        question = progress.question
        is_required = question and question.step == answer.step and not question.optional
        settled = move.settled if is_required else move.answers
        answered = replace(
            move, answers=move.answers | {answer.step: answer.values}, settled=settled
        )
        answered.answered_by = "" if answer.values == DECLINED else self._seat.phone
        what = "Dice" if "faces" in answer.values else "A choice"
        label = f"{what} for {self._store.move(move.act.move).name}"
        return self.run(answered, progress.entry, dice, label)

    def may_withdraw(self, move: OpenMove) -> bool:
        """Return whether this seat made a move. The host stands in for a phone that has left."""
        seat, maker = self._seat, self._store.written(move.id).author_seat
        if seat.phone:
            return seat.stands_for(maker, move.id)
        if maker:
            return maker not in seat.seated_phones
        return seat.is_gm or move.maker_unknown or not move.by_gm

    def may_cancel(self, move: OpenMove) -> bool:
        return self.may_withdraw(move) or self._without_offer(move) is not None

    def cancel(self, move: OpenMove, dice: Dice) -> int | None:
        """Decline the offer that a move waits on, or else withdraw a move of this seat's own.

        Dice that have been seen either count or stay in the journal, so cancelling hides nothing.
        Return the id of the move's entry if the move goes on.
        """
        may_withdraw = self.may_withdraw(move)
        try:
            if declined := self._without_offer(move):
                return self.run(declined, self._store.written(move.id), dice, "Cancel")
        except Refusal:
            if not may_withdraw:
                raise
        if not may_withdraw:
            raise Refusal("Only whoever made that move can withdraw it.")
        self.give_up(move)
        return None

    def finish_or_cancel(self, move: OpenMove) -> bool:
        """Run a move whose question no longer arises. Return False if it had to be given up."""
        try:
            self.run(move, self._store.written(move.id), REAL_DICE)
        except Refusal:
            self.give_up(move)
            return False
        return True

    def give_up(self, move: OpenMove, *, permanent: bool = False) -> None:
        """End a move unplayed. Its entry goes only if its maker withdraws it before any beat."""
        entry = self._store.written(move.id)
        stays = entry.beats or self._unasked or entry.author_seat != self._seat.phone
        self._store.commit(
            self._seat,
            "Cancel",
            entries={move.id: replace(entry, status="cancelled") if stays else None},
            ended=move.id,
            permanent=permanent,
            follows_last=self._unasked,
        )

    def _left_open(
        self, move: OpenMove, progress: MoveInProgress, start: AnyCampaign, end: AnyCampaign
    ) -> OpenMove | None:
        """Return what must be stored for the move to go on, or None if it is over."""
        if not (progress.question or progress.offers or progress.follow_ups):
            return None
        is_public = self._store.journal(PLAYER).shown(progress.entry) is not None
        opened = OpenMove(
            move.id,
            replace(move.act, values=move.act.values | progress.chosen_characters),
            by_gm=move.by_gm,
            maker_unknown=move.maker_unknown,
            remark=move.remark,
            answered_by=move.answered_by or progress.entry.author_seat,
            heroes=progress.heroes if is_public else [],
            answers=progress.answers,
        )
        if progress.question:
            opened.waiting, opened.settled = True, move.settled
            asks_phone = not all(map(self._seat.decides_for, opened.heroes))
            opened.involves_phone = move.involves_phone or asks_phone or bool(self._seat.phone)
        if end != start:
            opened.before, opened.after = without_shared(to_full_json(start), to_full_json(end))
        return opened

    def _without_offer(self, move: OpenMove) -> OpenMove | None:
        """Return the move with the offer that it waits on declined, or None if it cannot be.

        Its maker withdraws it instead while it waits for someone else, or before any dice.
        """
        may_withdraw = self.may_withdraw(move)
        if may_withdraw and not move.is_for(self._seat):
            return None
        answers, backs_out = move.answers, False
        # An offer that was taken can be dropped again until dice have been rolled for it.
        if move.settled is not None and _steps_with_dice(answers) <= move.settled.keys():
            answers, backs_out = move.settled, True
        move = replace(move, answers=answers, settled=None)
        progress, _ = self._store.play(move, self._store.written(move.id), REAL_DICE)
        if progress.question and progress.question.optional:
            if may_withdraw and not _steps_with_dice(answers):
                return None
            declined = answers | {progress.question.step: DECLINED}
            return replace(move, answers=declined, answered_by="")
        return move if backs_out else None

    def _renamed_heading(self, before: AnyCampaign, after: AnyCampaign) -> dict[int, Entry]:
        """Return the heading of the scene under way, if the move has given that its first name."""
        if after.scene != before.scene or before.scene_title or not after.scene_title:
            return {}
        heading = self._store.journal(GM).last_heading()
        if heading is None or heading.title:
            return {}
        return {heading.id: replace(self._store.written(heading.id), title=after.scene_title)}


def _steps_with_dice(answers: dict[str, Values]) -> set[str]:
    return {step for step, answer in answers.items() if "faces" in answer}
