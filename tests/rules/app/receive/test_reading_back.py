"""Whatever comes in just within a limit and is played on, Sixfold reads back what it writes."""

import json
import random

import pytest

from sixfold.dice.notation import MAX_LENGTH
from sixfold.games import GAMES
from sixfold.sharing.backups import read_backup
from sixfold.sharing.checks import LARGEST_NUMBER, LARGEST_TOTAL, LONGEST_LIST, longest_under
from sixfold.sharing.link_contents import read_link
from tests.helpers.driver import Driver, a_page
from tests.helpers.random_taps import seed_the_dice, some_command, some_page
from tests.helpers.transfers import accept, altered, handout, with_secrets, words


def restored(change, driver=None):
    other = Driver(seat="gm")
    accept(other, altered(handout(driver or Driver.playing(), "backup"), change))
    return other


def read_back(driver):
    backup = read_backup(handout(driver, "backup"))
    assert backup.unusable == []
    return backup


@pytest.mark.parametrize("id", [LARGEST_TOTAL - 1, LARGEST_TOTAL, LARGEST_TOTAL + 5])
def test_an_entry_whose_id_is_no_time_is_renumbered(id):
    def change(filed):
        filed["journal"].append({"id": id, "kind": "note", "text": "Far off"})
        filed["campaign"]["threads"] = [{"id": 9, "name": "Kept", "origin": min(id, LARGEST_TOTAL)}]

    driver = restored(change)
    for _ in range(3):
        driver.do({"type": "Note", "text": "Later"})
    (copy,) = read_back(driver).campaigns
    entries = [*copy.journal][-4:]
    assert [each["text"] for each in entries] == ["Far off", "Later", "Later", "Later"]
    assert all(abs(each["id"] - driver.now) < 10 for each in entries)
    assert copy.campaign.threads[0].origin == (entries[0]["id"] if id <= LARGEST_TOTAL else 0)


def test_counters_that_come_in_at_their_limit_can_go_on():
    at_the_limit = dict.fromkeys(("session", "scene", "last_id"), LARGEST_NUMBER)
    driver = restored(lambda filed: filed["campaign"].update(at_the_limit))
    for move in ("session", "scene", "new-foe", "new-foe"):
        driver.act(move)
    (copy,) = read_back(driver).campaigns
    assert (copy.campaign.session, len(copy.campaign.foes)) == (LARGEST_NUMBER, 2)


def test_a_long_uid_still_gives_each_hero_a_link_of_their_own():
    driver = restored(lambda filed: filed["campaign"].update(uid="u" * longest_under("uid")))
    driver.act("roll-hero")
    links = [handout(driver, "share-hero", actor=hero["id"]) for hero in driver.state["heroes"]]
    assert len({read_link(link).hero.uid for link in links}) == 2


def test_a_name_that_a_number_takes_past_the_limit_is_cut_and_the_page_says_so():
    name = "n" * longest_under("name")
    driver = Driver.playing(seat="gm")
    data = json.loads(handout(driver, "backup")) | {"bestiary": {"tiny-2d6": [{"name": name}]}}
    accept(driver, json.dumps(data))
    driver.tap(a_page("bestiary", "0", values={"count": 2}), name)
    assert [foe.name for foe in read_back(driver).campaigns[0].campaign.foes] == [name, name]
    assert "“name” is too long" in words(driver.look("backup"))


def test_a_favourite_whose_notation_grows_as_it_is_tidied_reads_back():
    for terms in (MAX_LENGTH // 6, MAX_LENGTH // 3):
        driver = Driver()
        data = json.loads(handout(Driver.playing(), "backup"))
        accept(driver, json.dumps(data | {"favourites": [["Long", "+".join(["d6"] * terms)]]}))
        read_back(driver)


def places_in(value, key=""):
    """Each holder of a value, with the value's place in it and the key that it is under."""
    if isinstance(value, dict | list):
        for place, item in value.items() if isinstance(value, dict) else enumerate(value):
            under = place if isinstance(place, str) else key
            yield value, place, under
            yield from places_in(item, under)


def at_its_limit(value, key):
    if isinstance(value, str):
        return value.ljust(longest_under(key), "x")
    if isinstance(value, list):
        return (value * LONGEST_LIST)[:LONGEST_LIST]
    return LARGEST_NUMBER if type(value) is int else value


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_campaign_with_every_value_at_its_limit_is_played_on_and_reads_back(game, monkeypatch):
    seed_the_dice(monkeypatch, rng := random.Random(game))
    data = json.loads(handout(with_secrets(game), "backup"))
    for holder, place, key in [*places_in(data["campaigns"][0]["campaign"])][::-1]:
        before = holder[place]
        is_line = isinstance(holder, list) and isinstance(before, str)
        if is_line or (isinstance(before, list) and any(isinstance(x, dict) for x in before)):
            continue  # A thousand of each at its limit would pass the limit of a whole backup.
        holder[place] = at_its_limit(before, key)
        if read_backup(json.dumps(data)).unusable:
            holder[place] = before
    driver = Driver(seat="gm")
    accept(driver, json.dumps(data))
    driver.ask({"type": "Act", "move": "session"})
    for _ in range(30):
        if command := some_command(rng, driver, some_page(rng, driver)):
            driver.ask(command)
        read_back(driver)
    for hero in driver.state.get("heroes", ()):
        read_link(handout(driver, "share-hero", actor=hero["id"], secrets=True))
    read_link(handout(driver, "invite"))
