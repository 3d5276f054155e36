import pytest

from tests.helpers.live_table import Room
from tests.helpers.twins import submit


@pytest.fixture
def room():
    room = Room()
    room.host.do(submit("character", {"name": "Ada"}, 1))
    room.host.act("new-hero", {"name": "Bo", "ability": "second-wind"})
    room.host.act("new-foe", {"name": "Orc"})
    room.ada, room.bo = room.join(1), room.join(2)
    return room
