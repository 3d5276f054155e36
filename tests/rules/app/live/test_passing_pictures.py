"""Python tells each shell which pictures it may give and take. It refuses any other."""

import pytest

from sixfold.app.live.pictures import SeatPictures
from tests.helpers.driver import a_page
from tests.helpers.live_table import Room
from tests.helpers.transfers import edit

FACE, OTHER, FOE = (digit * 32 for digit in "abc")


def passing(room, phone):
    """Return the pictures that may pass to the phone, and from it. Both ends must agree."""
    hosts, phones = (device.picture_permits[phone.peers[0]] for device in (room.host, phone))
    assert (hosts["give"], hosts["take"]) == (phones["take"], phones["give"])
    return hosts["give"], hosts["take"]


@pytest.fixture
def room():
    return Room()


def test_a_phone_may_have_a_foes_portrait_only_while_the_foe_is_in_view(room):
    phone, gm = room.join(1), room.host
    gm.act("new-foe", {"name": "Spy", "hidden": True})
    edit(gm, gm.last_foe, portrait=FOE)
    assert passing(room, phone) == ([], [])
    assert FOE not in str(room.sent)
    edit(gm, gm.last_foe, hidden=False)
    assert passing(room, phone) == ([FOE], [])
    edit(gm, gm.last_foe, hidden=True)
    assert passing(room, phone) == ([], [])


def test_a_portrait_is_taken_from_its_heros_phone_alone_and_given_to_all(room):
    ana, ben = room.join(1), room.join(True)
    ana.submit(a_page("sheet", actor=1, values={"portrait": FACE}))
    assert passing(room, ana) == ([FACE], [FACE])
    assert passing(room, ben) == ([FACE], [])


def test_a_portrait_that_was_chosen_while_cut_off_is_taken_on_return(room):
    phone = room.join(1)
    room.cut(phone)
    phone.submit(a_page("sheet", actor=1, values={"portrait": FACE}))
    room.connect(phone)
    assert passing(room, phone) == ([FACE], [FACE])


def test_a_picture_that_was_shown_may_pass_when_it_is_old_but_not_when_it_is_undone():
    def after(*entries):
        snapshot = {"campaign": {}, "heroes": [], "from_start": False, "entries": [*entries]}
        pictures.update(snapshot)
        return pictures.visible

    pictures = SeatPictures()
    assert after({"id": 5, "picture": FACE}, {"id": 6}) == [FACE]
    assert after({"id": 6}, {"id": 7, "picture": OTHER}) == [OTHER, FACE]
    assert after({"id": 6}) == [FACE]


def test_a_phone_may_have_a_scenes_picture_only_once_it_is_shown(room):
    phone, gm = room.join(1), room.host
    gm.submit(a_page("encounters"), "new")
    scene = gm.state["scenes"][-1]["id"]
    gm.submit(a_page("prepare", str(scene), values={"picture": OTHER}))
    gm.tap(a_page("prepare", str(scene)), "Start")
    assert passing(room, phone) == ([], [])
    gm.act("show", {"scene": scene, "what": "picture"})
    assert passing(room, phone) == ([OTHER], [])
    gm.do({"type": "Undo"})
    assert passing(room, phone) == ([], [])
