"""A phone parts from a table in any way, and joins it again with one campaign and one hero."""

import pytest

from sixfold.app.live.host import UNDO_REMOVAL_MS
from sixfold.device.summaries import campaigns_on
from sixfold.games import GAMES
from tests.helpers.driver import a_page, parts
from tests.helpers.live_table import LiveDriver, Room
from tests.helpers.transfers import accept, choosing, handout, pasted
from tests.helpers.twins import act, submit


def write(device, *texts):
    for text in texts:
        device.do({"type": "Note", "text": text})


def notes(device):
    entries = (entry for _, entry in device.save.oldest() if entry["kind"] == "note")
    return [entry["text"] for entry in entries if not entry.get("supplied")]


def campaigns(device):
    return sorted(summary.name for summary in campaigns_on(device.app.save_store).values())


def party(device):
    return [hero["name"] for hero in device.state["heroes"]]


def disputed(room):
    return [dispute["phone"] for dispute in room.host.state.get("disputes", ())]


def restore(device, backup):
    """Restore a backup over the device's own copy, if it has one."""
    page = pasted(backup)
    if campaigns(device):
        device.campaign = ""
        page = choosing(device, page, "What to do", "Replace")
    accept(device, page)


def restore_host(room, backup, *, on_another_tablet=False):
    for phone in {*room.phones_by_peer.values()}:
        room.cut(phone)
    if on_another_tablet:
        room.host = LiveDriver(room, seat="gm")
    room.host.hosting = ""
    restore(room.host, backup)
    room.host.hosting = room.host.campaign


def removed(room):
    room.host.tap("live-table", "Remove Ada's phone")
    room.now += UNDO_REMOVAL_MS
    room.host.ask(tick=True)
    room.cut(room.ada)


def left(room):
    room.ada.tap("live-table", "Leave the table")
    room.cut(room.ada)


def left_while_cut_off(room):
    room.cut(room.ada)
    room.ada.tap("live-table", "Leave the table")


def left_after_the_end(room):
    room.host.tap("live-table", "End the table")
    room.host.reload()
    left(room)


def left_a_table_that_is_then_restored(room):
    left(room)
    restore_host(room, handout(room.host, "backup"))


def restored_its_own_backup(room):
    room.cut(room.ada)
    restore(room.ada, handout(room.ada, "backup"))


def detached_by_the_last_release(room):
    left(room)
    room.ada.save.describe(former_ticket=None)


PARTINGS = [
    removed,
    left,
    left_while_cut_off,
    left_after_the_end,
    left_a_table_that_is_then_restored,
    restored_its_own_backup,
]


@pytest.mark.parametrize("part", PARTINGS)
def test_rejoining_leaves_one_campaign_and_one_hero_and_brings_what_was_played(room, part):
    ada = room.ada
    write(ada, "Before")
    part(room)
    assert ada.table is None
    ada.act("harm", {"amount": 2})
    write(ada, "Between")
    write(room.host, "Meanwhile")
    ada.reload()
    room.connect(ada)
    write(ada, "After")
    assert (len(campaigns(ada)), party(room.host), ada.hero) == (1, ["Ada", "Bo"], 1)
    assert notes(ada) == notes(room.host) == ["Before", "Meanwhile", "Between", "After"]
    assert (ada.points()["Ada"], room.host.points()["Ada"], disputed(room)) == (4, 4, [])


@pytest.mark.parametrize("part", [*PARTINGS, detached_by_the_last_release])
def test_whispers_stay_with_their_player_and_reach_nobody_else(room, part):
    ada = room.ada
    room.host.do(submit("whisper", {"to": "1", "text": "It ticks"}, "", "send"))
    part(room)

    def check():
        search = a_page("journal", values={"search": "ticks"})
        assert all("It ticks" in str(ada.look(page)) for page in ("story", "journal", search))
        assert all("It ticks" in handout(ada, page) for page in ("export-journal", "backup"))
        assert "ticks" not in str(ada.ask(pages=["players", "story"], seat="onlooker")["panels"])

    check()
    their_table = Room()
    restore_on = their_table.host = LiveDriver(their_table)
    restore(restore_on, handout(ada, "backup"))
    restore_on.hosting = restore_on.campaign
    assert their_table.join(1).hero == 1 and "ticks" not in str(their_table.sent)
    assert "It ticks" in notes(restore_on) and "It ticks" in str(restore_on.look("story"))
    room.connect(ada)
    check()


@pytest.mark.parametrize("part", PARTINGS)
@pytest.mark.parametrize(
    "command",
    [act("scene"), act("new-hero", {"name": "Cy"}), submit("loose-ends", {"clocks.add": "Doom"})],
    ids=["scene", "hero", "clock"],
)
def test_play_that_only_a_gm_could_make_is_kept_under_another_name(room, part, command):
    ada, (name,) = room.ada, campaigns(room.ada)
    part(room)
    write(ada, "By myself")
    ada.do(command)
    own = ada.state
    room.connect(ada)
    assert campaigns(ada) == [name, f"{name} (played apart)"] and "kept as" in ada.notices[-1]
    assert (ada.hero, party(room.host), notes(room.host), notes(ada)) == (1, ["Ada", "Bo"], [], [])
    (ada.campaign,) = {save.id for save in campaigns_on(ada.app.save_store)} - {ada.campaign}
    assert ada.state | {"name": name, "uid": own["uid"]} == own and notes(ada) == ["By myself"]


def test_an_edit_of_someone_elses_hero_is_put_to_the_gm(room):
    left(room)
    room.ada.do(submit("character", {"about": "Mine now"}, 2))
    room.connect(room.ada)
    assert len(campaigns(room.ada)) == 1 and disputed(room) == [{"about": "Mine now"}]


def test_dice_that_were_awaited_after_leaving_do_not_hold_up_the_return(room):
    left(room)
    room.ada.real_dice = True
    room.ada.act("check")
    room.connect(room.ada)
    assert room.ada.table["words"] == "At the table" and room.ada.look("question") is None


def test_a_hero_whom_the_gm_gave_to_another_phone_meanwhile_is_asked_for(room):
    removed(room)
    other = room.join(1)
    room.connect(room.ada)
    assert (other.hero, room.ada.hero, party(room.host)) == (1, None, ["Ada", "Bo"])
    room.host.tap("story", "Grant")
    assert (other.hero, room.ada.hero) == (None, 1)


def test_undoing_a_removal_needs_no_scan_and_the_phone_is_sent_nothing_meanwhile(room):
    ada = room.ada
    undo = room.host.tap("live-table", "Remove Ada's phone")["toast"]["button"]["action"]
    write(room.host, "Behind her back")
    ada.act("harm")
    ada.ask(tick=True)
    room.settle()
    assert not any("her back" in text for to, text in room.sent if to is ada)
    assert (ada.table, room.host.points()["Ada"], len(ada.notices)) == (None, 6, 1)
    room.host.do(undo)
    assert (ada.table["words"], ada.hero, len(campaigns(ada))) == ("At the table", 1, 1)
    assert room.host.points()["Ada"] == 5 and notes(ada) == ["Behind her back"]
    assert room.host.send(undo)["refusal"] and not room.host.ask()["needs_tick"]


def test_a_phone_that_was_removed_asleep_cannot_come_back_by_itself_unless_that_is_undone(room):
    ada = room.ada
    room.cut(ada)
    undo = room.host.tap("live-table", "Remove Ada's phone")["toast"]["button"]["action"]
    write(room.host, "Behind her back")
    room.connect(ada, on_a_spare=True)
    assert ada.table is None and notes(ada) == []
    room.cut(ada)
    room.host.do(undo)
    assert room.connect(ada, on_a_spare=True).hero == 1 and notes(ada) == ["Behind her back"]


def test_pairing_again_hangs_up_on_the_old_connection_only(room):
    (old,) = room.ada.peers
    room.connect(room.ada)
    assert old not in room.host.peers and {*room.host.peers} == {*room.ada.peers, *room.bo.peers}
    room.ada.act("check")


@pytest.mark.parametrize("on_another_tablet", [False, True])
def test_an_older_table_takes_nothing_from_a_phone(room, on_another_tablet):
    ada = room.ada
    write(ada, "Before")
    backup = handout(room.host, "backup")
    write(ada, "Lost")
    ada.do(submit("sheet", {"about": "Changed"}))
    room.cut(ada)
    write(ada, "Apart")
    ada.act("harm")
    restore_host(room, backup, on_another_tablet=on_another_tablet)
    write(room.host, "Restored")
    room.connect(ada)
    write(ada, "After")
    write(room.host, "Slip")
    room.host.do({"type": "Undo"})
    ada.reload()
    room.connect(ada)
    assert notes(room.host) == ["Before", "Restored", "Apart", "After"]
    assert notes(ada) == ["Before", "Lost", "Restored", "Apart", "After"]
    assert (len(campaigns(ada)), party(room.host), ada.hero) == (1, ["Ada", "Bo"], 1)
    assert disputed(room) == [{"about": "Changed"}] and room.host.points()["Ada"] == 5


@pytest.mark.parametrize("game", GAMES)
def test_a_hero_whom_the_restored_table_lacks_is_brought_back_once(game):
    room = Room(game)
    backup = handout(room.host, "backup")
    phone = room.join(True)
    heroes = party(room.host)
    restore_host(room, backup)
    room.host.act("new-foe")  # It takes the id that the hero had.
    phone.do(submit("sheet", {"about": "Changed"}))
    room.connect(phone)
    room.connect(phone)
    hero = room.host.state["heroes"][-1]
    assert (party(room.host), phone.hero, hero["about"]) == (heroes, hero["id"], "Changed")
    assert (len(campaigns(phone)), disputed(room), phone.notices) == (1, [], [])


@pytest.mark.parametrize("backup_has_it", [False, True])
def test_a_tap_that_was_never_answered_is_made_once_at_a_restored_table(room, backup_has_it):
    write(room.ada, "One", "Two")
    room.ada.ask({"type": "Note", "text": "Once"})
    if backup_has_it:
        room.deliver()
    room.in_flight.clear()
    restore_host(room, handout(room.host, "backup"))
    room.connect(room.ada)
    write(room.ada, "Next")
    assert notes(room.ada) == notes(room.host) == ["One", "Two", "Once", "Next"]


def test_of_two_commands_only_the_one_that_a_restored_table_lacks_is_made(room):
    ada = room.ada
    ada.ask({"type": "Note", "text": "Tapped"})
    room.in_flight.clear()
    room.cut(ada)
    write(ada, "Apart")
    room.settle = lambda: None
    room.connect(ada)
    while len(ada.save.summary["ticket"]["outbox"]) != 1 or "Tapped" not in notes(room.host):
        room.deliver()
    room.in_flight.clear()
    del room.settle
    assert notes(room.host) == ["Tapped"]
    restore_host(room, handout(room.host, "backup"))
    room.connect(ada)
    assert notes(ada) == notes(room.host) == ["Tapped", "Apart"]


def test_going_back_to_the_first_tablet_skips_no_command(room):
    first = room.host
    write(room.ada, "One", "Two", "Three")
    restore_host(room, handout(first, "backup"), on_another_tablet=True)
    write(room.connect(room.ada), "On the second")
    room.cut(room.ada)
    room.host = first
    write(room.connect(room.ada), "Back")
    assert notes(first) == ["One", "Two", "Three", "Back"]
    assert notes(room.ada) == ["One", "Two", "Three", "On the second", "Back"]


def test_a_host_whose_storage_went_back_takes_no_story_from_a_phone(room):
    older = dict(room.host.store)
    write(room.ada, "Lost")
    room.cut(room.ada)
    room.host.store = older
    room.host.reload()
    write(room.connect(room.ada), "After")
    assert (notes(room.host), notes(room.ada)) == (["After"], ["Lost", "After"])


def test_a_tablet_whose_clock_is_behind_still_shows_its_story_on_the_phone(room):
    backup = handout(room.host, "backup")
    room.now += 3_600_000
    write(room.ada, "Lost")
    room.now -= 3_600_000
    restore_host(room, backup, on_another_tablet=True)
    room.connect(room.ada)
    write(room.host, "New", "Slip")
    room.host.do({"type": "Undo"})
    assert sorted(notes(room.ada)) == ["Lost", "New"]


def test_a_backup_on_a_new_phone_gets_its_hero_only_from_the_gm(room):
    backup, new = handout(room.ada, "backup"), LiveDriver(room)
    room.host.do(submit("whisper", {"to": "1", "text": "It ticks"}, "", "send"))
    room.cut(room.ada)
    assert room.ada.save.summary["ticket"]["key"] not in backup
    restore(new, backup)
    room.connect(new)
    assert (new.hero, notes(new)) == (None, [])
    room.host.tap("story", "Grant")
    assert (new.hero, notes(new), len(campaigns(new))) == (1, ["It ticks"], 1)
    assert party(room.host) == ["Ada", "Bo"] and not [*parts(new.look("seat"), "Submit")]


def test_a_campaign_that_the_last_release_detached_rejoins(room):
    ada = room.ada
    detached_by_the_last_release(room)
    write(ada, "Between")
    ada.do(submit("sheet", {"about": "Changed"}))
    write(room.host, "Meanwhile")
    room.connect(ada)
    assert (len(campaigns(ada)), ada.hero, party(room.host)) == (1, 1, ["Ada", "Bo"])
    assert notes(ada) == ["Between", "Meanwhile"] and disputed(room) == [{"about": "Changed"}]


def test_one_that_it_detached_and_that_has_scenes_of_its_own_is_kept_apart(room):
    detached_by_the_last_release(room)
    room.ada.act("scene")
    room.connect(room.ada)
    assert len({*campaigns(room.ada)}) == 2 and room.ada.entries() == room.host.entries()
