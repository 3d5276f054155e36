"""Every seat plays, undoes, redoes and cancels at random, and the story stays whole and true."""

from collections import Counter

import pytest

from sixfold.games import GAMES
from tests.helpers.driver import a_page, parts
from tests.helpers.live_table import Room
from tests.helpers.random_taps import some_command
from tests.helpers.story_audit import changed_entries
from tests.helpers.twins import act

UNDO, REDO = {"type": "Undo"}, {"type": "Redo"}


class Evening:
    def __init__(self, game, seed):
        self.room = room = Room(game, seed)
        self.rng, self.host = room.rng, room.host
        room.host.submit(a_page("bestiary", "0", values={"count": 2}), "ready 1")
        self.phones = [room.join(1), room.join(True), room.join(True)]
        if game == "2d6-everything":
            for phone in self.phones:
                phone.submit(a_page("sheet", values={"level": 3}))
        if game == "tiny-2d6":
            for phone, ability in zip(self.phones, ("second-wind", "reroll"), strict=False):
                phone.submit(a_page("sheet", values={"ability": ability}))
        self.phones[0].real_dice, self.host.real_dice = True, seed % 2 == 1
        self.host.do({"type": "Note", "text": "It begins."})
        self.first_step = self.host.ask()["frame"]["undo_step"]
        self.untold = self.untold_points()
        self.done = Counter()

    def journal(self):
        return {entry.id: entry for entry in self.host.opened.journal.oldest()}

    def untold_points(self):
        """Return where each track stands, less all that the story says happened to it."""
        campaign = self.host.opened.campaign
        points = {
            (who.id, gauge.short): gauge.track.now
            for who in (*campaign.heroes, *campaign.foes)
            for gauge in who.gauges()
        }
        for entry in self.journal().values():
            for change in entry.changes:
                if change.kind == "number" and (change.id, change.what) in points:
                    points[change.id, change.what] -= change.after - change.before
        return points

    def some_command(self, device):
        rng, luck, campaign = self.rng, self.rng.random(), self.host.opened.campaign
        is_host = device is self.host
        hero = rng.choice(campaign.heroes).id if is_host else device.hero
        if luck < 0.2:
            is_at_start = device.ask()["frame"]["undo_step"] == self.first_step
            return None if is_at_start else UNDO
        if luck < 0.3:
            return REDO if is_host else {"type": "Note", "text": "A line."}
        if waiting := [move.id for move in self.host.opened.open_moves if move.waiting]:
            if luck < 0.42:
                return {"type": "Cancel", "entry": rng.choice(waiting)}
            if luck < 0.5 and is_host:
                return some_command(rng, device, a_page("question", str(rng.choice(waiting))))
        if device.look("question"):
            return some_command(rng, device, a_page("question"))
        if luck < 0.65 and (offers := [*parts(device.look("story"), "Answer")]):
            return rng.choice(offers)
        foe, anyone = rng.choice(campaign.foes).id, rng.choice(campaign.heroes).id
        return rng.choice(
            [
                act("attack", actor=hero, target=rng.choice([foe, foe, anyone])),
                act("attack", actor=foe, target=hero),
                act("check", {f"with:{anyone}": "on"}, actor=hero),
                act("harm", {"amount": rng.choice([1, 2, 30])}, actor=hero),
                act("track", {"by": rng.choice([1, 9])}, actor=rng.choice([hero, hero, foe])),
            ]
        )

    def take_a_step(self):
        device = self.rng.choice([self.host, self.host, *self.phones])
        self.host.seat = "player" if self.rng.random() < 0.1 else "gm"
        if (command := self.some_command(device)) is None:
            return
        before, is_host = self.journal(), device is self.host
        if device.send(command)["refusal"]:
            assert self.journal() == before
            return
        self.done[command["type"]] += 1
        seat = "" if is_host else device.save.summary["ticket"]["seat"]
        after = self.journal()
        for gone in (old for old, new in changed_entries(before, after) if new is None):
            if command == REDO:  # It takes a trace away, or repeats a Cancel of the author's.
                assert gone.is_undone or not (gone.beats or gone.text)
            else:
                assert command["type"] in ("Undo", "Cancel")
                assert gone.author_seat == seat, "an entry of another's is lost"
        if not is_host and command["type"] in ("Undo", "Cancel"):
            assert not rolls_in(before) - rolls_in(after), "a phone has hidden a roll"
        assert self.untold_points() == self.untold, "the story and the sheets disagree"


def rolls_in(journal):
    beats = (beat for entry in journal.values() for beat in entry.beats if not beat.secret)
    return Counter(die.face for beat in beats for die in beat.dice)


@pytest.mark.long
@pytest.mark.parametrize(("seed", "game"), [*enumerate(GAMES)])
def test_no_entry_is_lost_and_the_storys_numbers_add_up_to_the_sheets(seed, game):
    evening = Evening(game, seed)
    for _ in range(120):
        evening.take_a_step()
    assert evening.done["Undo"] >= 3 and evening.done["Act"] >= 10
    story = evening.journal()
    evening.host.reload()
    assert evening.journal() == story
