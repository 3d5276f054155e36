"""These helpers tap at random on whatever the app shows, and check each step."""

from sixfold.dice import faces_from
from sixfold.engine.play import Dice
from sixfold.open_campaign.open_campaign import OpenCampaign
from tests.helpers.driver import a_page, parts

COMMANDS = {"Act", "Answer", "Cancel"}
TEXTS = ["", " ", "3 rats", "<b>x</b>", "نور 🎲", "2d6+1", "x" * 300]
SCREENS = [
    "foes",
    "story",
    "sheet",
    "party",
    "encounter",
    "journal",
    "oracle",
    "loose-ends",
    "story",
]
# These leave the campaign or change what lies outside its undo.
ELSEWHERE = {"receive", "backup", "invite", "share-hero", "share-encounter", "export-journal"}


def some_values(rng, panel):
    values = {}
    for field in parts(panel, "Text"):
        values[field["key"]] = rng.choice(TEXTS)
    for field in parts(panel, "Adder"):
        values[field["key"]] = rng.choice(TEXTS + field["suggestions"])
    for field in parts(panel, "Tags"):
        values[field["key"]] = rng.sample(TEXTS[:6], 2)
    for field in parts(panel, "Number"):
        near = field["value"] + rng.randint(-2, 3)
        values[field["key"]] = rng.choice([near, near, near, field["low"], field["high"]])
    for field in parts(panel, "Switch"):
        values[field["key"]] = not field["value"]
    for field in parts(panel, "Choice"):
        values[field["key"]] = rng.choice(field["options"])["value"]
    for chip in parts(panel, "Chip"):
        values[chip["key"]] = rng.choice(chip["states"])["value"]
    count = 1 if panel["live"] else rng.randint(0, 3)
    return dict(rng.sample(sorted(values.items()), min(count, len(values))))


def some_command(rng, driver, page):
    """Return one thing that a player could do on the page, or on a page that it opens."""
    panel = driver.look(page)
    if panel is None:
        return None
    for faces in parts(panel, "Faces"):
        shown = [str(rng.randint(faces["low"], faces["high"])) for _ in range(faces["count"])]
        if rng.random() < 0.9:
            return faces["answer"] | {"values": {"faces": " ".join(shown)}}
    values = some_values(rng, panel)
    if panel["live"] and values and rng.random() < 0.5:
        return {"type": "Submit", "page": page | {"values": values}, "press": ""}
    if not panel["live"]:
        page = page | {"values": page["values"] | values}
    if panel["main"] and rng.random() < 0.8:
        action = panel["main"]["action"]
        action = (
            action | {"values": page["values"] | action["values"]} if "values" in action else action
        )
    elif actions := [
        a for kind in (*sorted(COMMANDS), "Press", "Open") for a in parts(panel, kind)
    ]:
        action = rng.choice(actions)
    else:
        return None
    if action["type"] == "Open":
        to = action["page"]
        return None if to["name"] in ELSEWHERE else some_command(rng, driver, to)
    if action["type"] == "Press":
        return {"type": "Submit", "page": page, "press": action["key"]}
    if action.get("move") in ("track", "clock"):
        return action | {"values": action["values"] | {"by": rng.choice([-9, -1, 1])}}
    return action


def some_page(rng, driver):
    if driver.look("question") and rng.random() < 0.9:
        return a_page("question")
    everyone = [card["id"] for card in parts(driver.ask(pages=["party", "encounter"]), "Card")]
    actor, target = (rng.choice([None, None, 0, *everyone]) for _ in range(2))
    if rng.random() < 0.4:
        return a_page(rng.choice(SCREENS), "", actor, target)
    tabs = driver.look(a_page("dock", actor=actor))["tabs"]
    # A finished story's dock has no tabs.
    return a_page("dock", rng.choice(tabs)["id"] if tabs else "", actor, target)


def seed_the_dice(patch, rng):
    faces = faces_from(rng)
    patch.setattr("sixfold.app.request_context.APP_DICE", Dice(faces, faces))
    patch.setattr("sixfold.app.request_context.REAL_DICE", Dice(None, faces))


def whole(driver):
    return driver.save.state, list(driver.save.oldest())


def take_a_step(rng, driver):
    """Do one thing at random, check it and its undo, and return whether it changed anything."""
    before, last_step = whole(driver), driver.save.undo_label
    command = some_command(rng, driver, some_page(rng, driver))
    assert whole(driver) == before, "looking changed something"
    if command is None:
        return False
    reply = driver.ask(command, ["party", "encounter", "story", "dock", "question", "players"])
    assert not reply["notices"]
    for meter in parts(reply, "Meter"):
        assert 0 <= meter["now"] <= meter["most"]
    opened = driver.opened
    assert opened.campaign == OpenCampaign(opened.game, opened.save, None).campaign
    after = whole(driver)
    if reply["refusal"]:
        assert after == before, "a refusal changed something"
    elif after != before and not (
        command["type"] == "Submit" and driver.save.undo_label in (last_step, "")
    ):
        driver.do({"type": "Undo"})
        assert whole(driver) == before
        driver.do({"type": "Redo"})
        assert whole(driver) == after
    return after != before


def assert_a_reload_changes_nothing(driver):
    before = whole(driver), driver.ask(pages=[*SCREENS, "question"])["panels"]
    driver.reload()
    assert (whole(driver), driver.ask(pages=[*SCREENS, "question"])["panels"]) == before
