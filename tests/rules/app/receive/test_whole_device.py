"""Everything on a device goes through a backup, by each route, and can be reached afterwards."""

import json
import random
from functools import cache
from itertools import chain

import pytest

from sixfold import Adventure
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.full_device import FullDevice, all_that_the_pages_show, campaigns_in_reach
from tests.helpers.random_taps import seed_the_dice
from tests.helpers.transfers import WHOLE, accept, handout, pasted, picked


@cache
def furnished(seed, owner):
    with pytest.MonkeyPatch.context() as patch:
        seed_the_dice(patch, rng := random.Random(f"{seed} {owner}"))
        return FullDevice(rng, owner)


def copy_of(device):
    driver = Driver(device.driver.store, seat="gm")
    driver.now = device.driver.now
    return driver


def downloaded(driver, patch):
    driver.seat = "player"
    return [picked(handout(driver, "backup").encode())]


def copied(driver, patch):
    driver.campaign = campaigns_in_reach(driver)[0]
    return [pasted(f"My backup\n```json\n{handout(driver, 'backup')}```")]


def packed(driver, patch):
    size = len(handout(driver, "backup", **WHOLE).encode())
    driver.reload()
    with patch.context() as lower:
        lower.setattr("sixfold.sharing.backups.MAX_BACKUP", size - 1)
        text = handout(driver, "backup", **WHOLE)
    assert "packed_journal" in text
    return [picked(text.encode())]


def one_campaign_at_a_time(driver, patch):
    """Then everything, which must add the library and nothing twice."""
    files = []
    for id in campaigns_in_reach(driver):
        driver.campaign = id
        files.append(handout(driver, "backup", scope="one"))
    return [*map(pasted, [*files, handout(driver, "backup")])]


def through_a_program(driver, patch):
    text = handout(driver, "backup")
    places = range(len(json.loads(text)["campaigns"]))
    return [pasted(Adventure.restore(text, campaign=place).backup()) for place in places]


ROUTES = [downloaded, copied, packed, one_campaign_at_a_time, through_a_program]


def rows_that_waiting_rolls_land_on(driver):
    rows = []
    for id in campaigns_in_reach(driver):
        driver.campaign = id
        if driver.look("question"):
            driver.faces("5")
            rows.append(driver.entries()[-1]["beats"][0]["outcome"])
    return sorted(rows)


def library_of(driver):
    """Its games and its tables, without the names and ids that a restore may change."""
    file = json.loads(handout(driver, "backup"))
    games = [json.dumps(game | {"id": "", "name": ""}) for game in file["games"]]
    return games, [json.dumps(table["rows"]) for table in file["tables"].values()]


def rows_of_pinned_tables(driver):
    panels = [driver.look(opens["page"]) for opens in parts(driver.look("tables"), "Open")]
    pinned = [p for p in panels if any(b["label"] == "Unpin" for b in parts(p, "Button"))]
    return {next(parts(panel, "Grid"))["rows"][-1][-1] for panel in pinned}


@pytest.mark.long
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("used", [False, True], ids=["empty", "used"])
def test_all_of_both_devices_can_be_reached_after_a_restore(seed, route, used, monkeypatch):
    devices = [furnished(seed, "a"), furnished(seed, "b")][: 1 + used]
    driver = copy_of(devices[1]) if used else Driver(seat="gm")
    driver.now = max(device.driver.now for device in devices)
    for page in route(copy_of(devices[0]), monkeypatch):
        driver.campaign = ""
        accept(driver, page)
    driver.campaign = ""
    driver.reload()

    shown = all_that_the_pages_show(driver)
    assert {mark for device in devices for mark in device.marks if mark not in shown} == set()
    assert len(campaigns_in_reach(driver)) == 7 * len(devices)
    held = [library_of(copy_of(device)) for device in devices]
    once_each = [{*things} for things in map(chain, *held)]
    assert [*map(sorted, library_of(driver))] == [*map(sorted, once_each)]
    assert rows_of_pinned_tables(driver) == {device.pinned_row for device in devices}
    waiting = sorted(row for device in devices for row in device.waiting)
    assert rows_that_waiting_rolls_land_on(driver) == waiting


def test_the_walk_misses_what_is_not_there():
    device = furnished(0, "a")
    driver = copy_of(device)
    driver.submit(a_page("manage", campaigns_in_reach(driver)[0]), "delete")
    shown = all_that_the_pages_show(driver)
    assert any(mark not in shown for mark in device.in_campaigns)
