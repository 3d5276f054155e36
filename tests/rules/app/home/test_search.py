import pytest

from sixfold.games import GAMES
from tests.helpers.driver import Driver, a_page, parts


def found(driver, words):
    panel = driver.look(a_page("search", values={"search": words}))
    return {line["title"]: line for line in parts(panel, "Listing")}


def add(driver, name, **values):
    driver.submit(a_page("new-loose-end", values={"name": name, **values}), "add")


def prepared_table():
    driver = Driver.playing(seat="gm")
    page = driver.submit(a_page("encounters"), "new")["then"][0]["page"]
    driver.submit(page | {"values": {"name": "Quince orchard"}})
    driver.submit(page | {"values": {"notes": "Under the third tree lies a zither."}})
    driver.act("new-foe", {"name": "Quince wasp", "encounter": page["subject"]})
    driver.act("new-foe", {"name": "Quince lurker", "hidden": True})
    driver.act("new-foe", {"name": "Quince thief"})
    driver.submit(a_page("character", "1", values={"gm notes": "Heir to the quince trade"}))
    add(driver, "Quince seller", kind="person")
    add(driver, "Quince spy", kind="person", secret=True)
    return driver


def test_the_gm_finds_and_opens_scenes_people_and_foes():
    driver = prepared_table()
    lines = found(driver, "QUINCE")
    names = {f"Quince {x}" for x in ("orchard", "wasp", "lurker", "thief", "seller", "spy")}
    assert lines.keys() == names | {driver.state["heroes"][0]["name"]}
    for line in lines.values():
        assert driver.look(line["action"]["page"])["widgets"]
    assert "zither" in found(driver, "zither")["Quince orchard"]["line"]


def test_a_player_finds_no_secret():
    driver = prepared_table()
    driver.seat = "player"
    assert found(driver, "quince").keys() == {"Quince thief", "Quince seller"}
    assert not found(driver, "zither")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_rule_is_found_by_its_words_and_a_ready_foe_is_added(game):
    driver, topic, foe = Driver.playing(game.id, seat="gm"), game.rules[-1], game.ready_foes()[-1]
    rule = found(driver, topic.points[0][:100])[topic.heading]["action"]["page"]
    assert topic.points[0] in [prose["text"] for prose in parts(driver.look(rule), "Prose")]
    driver.do(found(driver, foe.name)[foe.name]["buttons"][0]["action"])
    assert [each["name"] for each in driver.state["foes"]] == [foe.name]


def test_a_scene_is_started_from_the_search():
    driver, page = prepared_table(), a_page("search", values={"search": "zither"})
    driver.submit(page, found(driver, "zither")["Quince orchard"]["buttons"][0]["action"]["key"])
    assert [card["name"] for card in parts(driver.look("encounter"), "Card")] == ["Quince wasp"]


def test_a_table_is_rolled_from_the_search():
    driver = Driver.playing(seat="gm")
    driver.do(found(driver, "place")["Place"]["buttons"][0]["action"])
    assert driver.entries()[-1]["title"] == "Place"
