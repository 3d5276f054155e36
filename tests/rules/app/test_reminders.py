"""When the app asks for a backup, and when it keeps quiet."""

import pytest

from sixfold.app.ago import DAY, MINUTE
from sixfold.app.reminders import SLOW_STEPS, STEPS_OF_AN_EVENING
from tests.helpers.builder_driver import BuilderDriver
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.transfers import PUBLIC, WHOLE, accept, handout, with_secrets, words

NOTE = {"type": "Note", "text": "Played"}
DISMISS = a_page("backup-reminder"), "dismiss"


class InSafari(Driver):
    def ask(self, command=None, pages=(), **more):
        return super().ask(command, pages, erasable=True, **more)


def reminded_on(driver, day):
    driver.now = Driver.now + day * DAY
    return driver.reload()["reminder"]


def play(driver, steps, minutes_each=0):
    for _ in range(steps):
        driver.now += minutes_each * MINUTE
        assert driver.do(NOTE)["reminder"] == "", "none begins in the middle of play"
    return driver


def offered(driver):
    buttons = parts(driver.look("story"), "Button")
    return [each["action"]["page"] for each in buttons if each["label"] == "Download a backup"]


def test_a_player_long_without_a_whole_backup_is_reminded():
    gm = with_secrets("tiny-2d6")
    assert not reminded_on(gm, 99), "it has not been played since it was made"
    reminded_on(gm, 1)
    gm.do(NOTE)
    assert not reminded_on(gm, 13)
    assert gm.state["name"] in reminded_on(gm, 14)
    assert gm.submit(a_page("backup", values=PUBLIC), "saved")["reminder"], "it lacked the secrets"
    assert not gm.submit(a_page("backup", values=WHOLE), "saved")["reminder"]
    assert not reminded_on(gm, 99)
    reminded_on(gm, 15)
    gm.do(NOTE)
    assert not reminded_on(gm, 27) and reminded_on(gm, 28)


def test_a_dismissed_reminder_rests_for_a_week_across_reloads():
    me = play(Driver.playing(), 1, minutes_each=1)
    assert reminded_on(me, 20)
    assert not me.submit(*DISMISS)["reminder"]
    assert [bool(reminded_on(me, day)) for day in (20, 26, 27)] == [False, False, True]


def test_the_start_screen_does_not_repeat_the_reminder():
    me = play(Driver.playing(), 1, minutes_each=1)
    me.campaign, me.now = "", me.now + 20 * DAY
    reply = me.ask(pages=["campaigns"], stored={"local": me.store, "copy": {}})
    assert reply["reminder"] and not reply["notices"] and not words(reply["panels"][0])


def test_what_has_just_been_restored_needs_no_backup():
    other = Driver()
    other.now += 100 * DAY
    accept(other, handout(play(Driver.playing(), 1, minutes_each=1), "backup"))
    assert not reminded_on(other, 200)


@pytest.mark.parametrize("seat", ["player", "gm"])
@pytest.mark.parametrize(("steps", "minutes_each"), [(STEPS_OF_AN_EVENING, 0), (SLOW_STEPS, 5)])
def test_where_storage_may_be_erased_an_evening_ends_with_a_backup_one_tap_away(
    seat, steps, minutes_each
):
    me = play(InSafari.playing(seat=seat), steps - 1, minutes_each)
    assert not offered(me) and not me.reload()["reminder"]
    (page,) = offered(play(me, 1))
    (file,) = parts(me.look(page), "Handout")
    assert file["at_once"]
    assert not [*parts(me.ask(pages=["story"], seat="onlooker"), "Open")]
    assert me.state["name"] in me.act("session")["reminder"]
    assert me.reload()["reminder"] and not offered(me), "one way to it is enough"
    assert not me.submit(page, "saved")["reminder"] and not offered(me)


def test_an_evening_of_just_dice_or_of_making_a_game_counts_too():
    me = InSafari()
    me.submit(a_page("just-dice"), "open")
    assert offered(play(me, STEPS_OF_AN_EVENING))

    maker = BuilderDriver(InSafari()).open(a_page("own-game", "three-bands"))
    maker.set("Name your game", "Salt").tap("Change it first")
    assert not maker.driver.reload()["reminder"]
    for number in range(30):
        maker.set(maker.fields()[0]["label"], f"Salt {number}")
    assert "Salt 29" in maker.driver.reload()["reminder"]
    assert not maker.driver.submit(a_page("backup"), "saved")["reminder"]


def test_where_storage_is_persistent_an_evening_brings_no_offer():
    me = play(Driver.playing(), STEPS_OF_AN_EVENING)
    assert not offered(me) and not me.reload()["reminder"]
