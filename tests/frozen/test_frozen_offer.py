"""A save from the middle of a move still opens, with its undo steps."""

from tests.frozen.freeze import HERE
from tests.frozen.test_frozen import read
from tests.helpers.driver import Driver, parts


def test_an_offer_that_format_1_left_open_can_be_taken_and_all_undone_and_redone():
    driver = Driver(read(HERE / "1", "open-offer"), real_dice=True)
    driver.campaign = driver.app.save_store.saves("campaign")[0].id
    assert "hush" not in str(driver.ask(pages=["foes", "story", "loose-ends"])["panels"])
    driver.do(next(parts(driver.look("story"), "Token"))["action"])
    assert driver.ask()["frame"]["meters"][0]["now"] == 5
    driver.tap("story", "Reroll")
    driver.faces("3 4")
    driver.reload()
    state = driver.state
    assert ("le" in state["heroes"][0], state["foes"][0]["le"]["now"]) == (False, 2)
    assert (state["clocks"][0]["clock"]["now"], len(state["threads"])) == (3, 2)
    driver.seat, steps = "gm", len(driver.save.undos)
    for step in ("Undo", "Redo"):
        for _ in range(steps):
            driver.do({"type": step}, ["story", "party"])
    assert steps > 12 and driver.state == state
