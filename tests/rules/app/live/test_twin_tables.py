"""Two tables whose scenes differ only in their secrets send a phone the same."""

import random
import secrets

import pytest

from sixfold.games import GAMES
from sixfold.open_campaign import projection
from sixfold.saves import diff
from tests.helpers.live_table import Room
from tests.helpers.planted_leaks import leaking
from tests.helpers.random_taps import some_command, some_page
from tests.helpers.twin_scenes import SHOWN, UNSHOWN, a_scene_is_run, some_preparation


class TwinTables:
    def __init__(self, game, seed, monkeypatch):
        self.rng, self.dice = random.Random(seed), random.SystemRandom()  # conftest has seeded that
        monkeypatch.setattr(secrets, "token_bytes", self.dice.randbytes)
        monkeypatch.setattr("sixfold.device.campaigns.choice", lambda starters: starters[0])
        self.rooms, self.pictures, self.commands_run = [], set(), 0
        for _ in range(2):
            self.dice.seed(seed)
            self.rooms.append(room := Room(game))
            room.phone, room.ms_a_request = room.join(1), 0

    def play(self, scenes):
        first = self.rooms[0].phone
        for _ in range(scenes):
            self.prepare_at_random()
            for step in a_scene_is_run(self.rng):
                self.alike(lambda room, step=step: room.host.do(step(room.host)))
            for _ in range(2):
                self.prepare_at_random()
                if command := some_command(self.rng, first, some_page(self.rng, first)):
                    reply = self.alike(lambda room, command=command: room.phone.send(command))
                    if not reply["refusal"]:
                        self.commands_run += 1
            while first.look("question"):
                self.alike(lambda room: room.phone.send({"type": "Cancel"}))
        self.alike(lambda room: room.join(True))  # A latecomer is sent the whole of what it sees.
        return self

    def prepare_at_random(self):
        for room in self.rooms * 2:
            self.dice.seed(self.rng.random())
            room.host.send(some_preparation(self.rng, room.host))

    def alike(self, step):
        seed, seen = self.rng.random(), []
        for room in self.rooms:
            self.dice.seed(seed)
            room.now += 1000
            outcome = step(room)
            given = [permit["give"] for permit in room.host.picture_permits.values()]
            seen.append(([text for to, text in room.sent if to is not room.host], given))
        assert seen[0] == seen[1], f"a secret shows: {diff(*map(list, seen))}"
        assert "Hush" not in str(seen) and UNSHOWN not in str(seen), "a secret shows"
        self.pictures.update(*given)
        return outcome


@pytest.mark.long
@pytest.mark.parametrize(("seed", "game"), [*enumerate(GAMES)])
def test_what_a_phone_is_sent_does_not_depend_on_the_scenes_secrets(game, seed, monkeypatch):
    tables = TwinTables(game, seed, monkeypatch).play(5)
    one, other = tables.rooms
    assert one.host.state["scenes"] != other.host.state["scenes"] and tables.commands_run >= 2
    assert tables.pictures and all(picture.startswith(SHOWN) for picture in tables.pictures)
    assert all(word in str(one.sent) for word in ("Told", "Known"))


def test_a_planted_leak_is_found(monkeypatch):
    monkeypatch.setattr(projection, "in_view", leaking("clocks", "people"))
    with pytest.raises(AssertionError, match="a secret shows"):
        TwinTables("tiny-2d6", 0, monkeypatch).play(2)
