"""Tapping through the builder: at random, and everywhere."""

import random
import re
from dataclasses import fields, is_dataclass
from typing import Literal, get_args, get_origin

import pytest

from sixfold.custom import TEMPLATES, description, to_data
from sixfold.device import own_games
from tests.helpers.builder_driver import BuilderDriver
from tests.helpers.random_taps import some_values

LEAVING = {"Delete", "Share", "Play", "Undo", "Redo"}
KINDS = [
    kind
    for kind in vars(description).values()
    if is_dataclass(kind) and kind not in (description.Limit, description.Part)
]


def taps(maker):
    """Not those that leave the game, as a copy of it does."""
    leaving = LEAVING | ({"Make a copy"} if len(maker.stack) == 1 else set())
    return [(name, action) for name, action in maker.controls() if name not in leaving]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(4))
def test_random_tapping_never_fails_or_loses_the_draft_and_all_of_it_can_be_undone(seed):
    rng = random.Random(seed)
    maker = BuilderDriver.changing(rng.choice(TEMPLATES))
    home, versions, late = maker.stack[0], [to_data(maker.game)], None
    while len(versions) < 50:
        if not maker.stack or rng.random() < 0.03:
            maker.stack = []
            maker.open(home)
        values = some_values(rng, maker.panel) if rng.random() < 0.5 else {}
        if late and rng.random() < 0.05:
            maker.perform(late)
        elif values:
            maker.enter(*values.popitem())
        elif len(maker.stack) > 1 and (rng.random() < 0.1 or not taps(maker)):
            maker.stack.pop()
        else:
            _, action = rng.choice(taps(maker))
            if action["type"] == "Press":
                late = {"type": "Submit", "page": maker.stack[-1], "press": action["key"]}
            maker.perform(action)
        now = to_data(maker.game)
        assert to_data(maker.draw().game) == now, "Drawing changes nothing."
        if now != versions[-1]:
            versions.append(now)
    maker.driver.reload()
    maker.stack = []
    assert to_data(maker.open(home).game) == versions[-1]
    while "Undo" in dict(maker.controls()):
        assert to_data(maker.tap("Undo").game) in versions
    assert to_data(maker.game) == versions[0]
    while "Redo" in dict(maker.controls()):
        maker.tap("Redo")
    maker.tap("Play").driver.ask({"type": "Act", "move": "check"}, ["story", "dock", "card"])
    assert maker.driver.campaign


def changes(before, after):
    """The fields that differ, with their new values if those are from a fixed few."""
    if is_dataclass(after):
        for field in fields(after):
            new = getattr(after, field.name)
            old = getattr(before, field.name) if type(before) is type(after) else new
            if old != new:
                yield type(after).__name__, field.name, None
                yield from changes(old, new)
            if get_origin(field.type) is Literal:
                yield type(after).__name__, field.name, new
    elif isinstance(after, list) and isinstance(before, list) and len(before) == len(after):
        for pair in zip(before, after, strict=True):
            yield from changes(*pair)


def entries(field):
    """A few things to enter in a field, each with a name that is the same for its like."""
    match field["type"]:
        case "Choice":
            options = (o for o in field["options"] if o["value"] != field["value"])
            return {re.sub(r"-?\d+", "1", option["value"]): option["value"] for option in options}
        case "Number":
            return {"": field["value"] + (1 if field["value"] < field["high"] else -1)}
        case "Switch":
            return {"": not field["value"]}
        case "Chip":
            return {"": "" if field["value"] else "on"}
    return {"": f"{field.get('value', '')}3 rats"}


def test_every_field_and_every_option_of_the_format_is_reached_by_tapping(monkeypatch):
    # These take most of the time, and the random taps above go through them.
    monkeypatch.setattr("sixfold.app.builder.context.problems", lambda game: [])
    monkeypatch.setattr("sixfold.app.builder.odds_preview.show_odds", lambda builder, check: None)
    maker, tried, reached = BuilderDriver.changing(), set(), set()
    maker.tap("Foes and harm").set("Blows fall on", "Strain").set("This game has foes", True)
    maker.tap("A foe's sheet").set("Add a track", "Nerve").back(2)
    save = own_games.listed(maker.driver.app.save_store)[0]

    def likeness(text):
        return re.sub(r"\b[0-9a-f]{6}\b|\d+|miss|mixed|full|grit|wits|heart|strain", "", text)

    def explore():
        page, before = maker.stack[-1], maker.game
        here = likeness(page["subject"].partition("/")[2])
        # Pages of one kind are drawn by one function, wherever they are.
        here = "/".join(here.replace("flags", "results").split("/")[-2:])
        steps = [(str(a.get("key") or a.get("page")), a, None) for _, a in taps(maker)]
        steps += [
            (f["key"] + n, f["key"], v) for f in maker.fields() for n, v in entries(f).items()
        ]
        panel = maker.panel
        for name, step, value in steps:
            if (key := (here, likeness(name))) in tried or "test-roll" in name or name in TEMPLATES:
                continue
            tried.add(key)
            maker.stack, maker.panel = [page], panel
            maker.perform(step) if value is None else maker.enter(step, value)
            reached.update(changes(before, maker.game))
            maker.stack = maker.stack[-1:]
            if maker.stack and maker.draw().stack:
                explore()
            own_games.commit(save, before, "Back", "", 0)

    explore()
    wanted = set()
    for kind in KINDS:
        for field in fields(kind):
            options = get_args(field.type) if get_origin(field.type) is Literal else ()
            wanted |= {(kind.__name__, field.name, each) for each in (None, *options)}
    missed = [each for each in wanted - reached if each[1] not in ("id", "edited")]
    assert not missed, str(missed)
