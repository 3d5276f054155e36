"""These tests tap through the builder, at random and everywhere."""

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


def taps(builder):
    """Return the controls, except those that leave the game, as making a copy of it does."""
    leaving = LEAVING | ({"Make a copy"} if len(builder.stack) == 1 else set())
    return [(name, action) for name, action in builder.controls() if name not in leaving]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(4))
def test_random_tapping_never_fails_or_loses_the_draft_and_all_of_it_can_be_undone(seed):
    rng = random.Random(seed)
    builder = BuilderDriver.changing(rng.choice(TEMPLATES))
    home, versions, late = builder.stack[0], [to_data(builder.game)], None
    while len(versions) < 50:
        if not builder.stack or rng.random() < 0.03:
            builder.stack = []
            builder.open(home)
        values = some_values(rng, builder.panel) if rng.random() < 0.5 else {}
        if late and rng.random() < 0.05:
            builder.perform(late)
        elif values:
            builder.enter(*values.popitem())
        elif len(builder.stack) > 1 and (rng.random() < 0.1 or not taps(builder)):
            builder.stack.pop()
        else:
            _, action = rng.choice(taps(builder))
            if action["type"] == "Press":
                late = {"type": "Submit", "page": builder.stack[-1], "press": action["key"]}
            builder.perform(action)
        now = to_data(builder.game)
        assert to_data(builder.draw().game) == now, "Drawing changes nothing."
        if now != versions[-1]:
            versions.append(now)
    builder.driver.reload()
    builder.stack = []
    assert to_data(builder.open(home).game) == versions[-1]
    while "Undo" in dict(builder.controls()):
        assert to_data(builder.tap("Undo").game) in versions
    assert to_data(builder.game) == versions[0]
    while "Redo" in dict(builder.controls()):
        builder.tap("Redo")
    builder.tap("Play").driver.ask({"type": "Act", "move": "check"}, ["story", "dock", "card"])
    assert builder.driver.campaign


def changes(before, after):
    """Yield the fields that differ, with their new values if those are from a fixed few."""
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
    """Return a few things to enter in a field, by names that similar things share."""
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
    builder, tried, reached = BuilderDriver.changing(), set(), set()
    builder.tap("Foes and harm").set("Blows fall on", "Strain").set("This game has foes", True)
    builder.tap("A foe's sheet").set("Add a track", "Nerve").back(2)
    save = own_games.listed(builder.driver.app.save_store)[0]

    def likeness(text):
        return re.sub(r"\b[0-9a-f]{6}\b|\d+|miss|mixed|full|grit|wits|heart|strain", "", text)

    def explore():
        page, before = builder.stack[-1], builder.game
        here = likeness(page["subject"].partition("/")[2])
        # Pages of one kind are drawn by one function, wherever they are.
        here = "/".join(here.replace("flags", "results").split("/")[-2:])
        steps = [(str(a.get("key") or a.get("page")), a, None) for _, a in taps(builder)]
        steps += [
            (f["key"] + n, f["key"], v) for f in builder.fields() for n, v in entries(f).items()
        ]
        panel = builder.panel
        for name, step, value in steps:
            if (key := (here, likeness(name))) in tried or "test-roll" in name or name in TEMPLATES:
                continue
            tried.add(key)
            builder.stack, builder.panel = [page], panel
            builder.perform(step) if value is None else builder.enter(step, value)
            reached.update(changes(before, builder.game))
            builder.stack = builder.stack[-1:]
            if builder.stack and builder.draw().stack:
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
