"""Whatever is done to a backup or a link, it gives something playable or a refusal."""

import json
import random
from copy import deepcopy
from functools import cache

import pytest

from sixfold.games import GAMES
from sixfold.sharing.links import pack, unpack
from tests.frozen.freeze import HOUSE, MADE, frozen
from tests.helpers.driver import Driver
from tests.helpers.transfers import draw_everything, pasted

ODD = [None, True, 0, -1, 1, 2, 7, 9999, -(10**9), 10**9, 10**40, 1.5, "", "x", "\ud800", [], {}]
ODD += ["x" * 30_000, [[]], [0], [{}], {"now": -1, "most": 0}, {"id": 1}, "waiting"]

TRIES = 30
# Refusing everything would be safe, and useless.
LEAST_ACCEPTED = 5


def places(value):
    """Each container within, with each of its keys. A long list gives only its ends."""
    keys = list(value) if isinstance(value, dict) else sorted({0, len(value) - 1})
    for key in keys if value else ():
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def mutated(original, rng):
    data = deepcopy(original)
    for _ in range(rng.randint(1, 3)):
        everywhere = list(places(data))
        if not everywhere:
            break
        (holder, key), (other, other_key) = rng.choice(everywhere), rng.choice(everywhere)
        alike = [odd for odd in ODD if type(odd) is type(holder[key])]
        how = rng.choice(["odd", "alike", "alike", "delete", "repeat", "borrow"])
        if how == "delete":
            del holder[key]
        elif how == "repeat" and isinstance(holder, list):
            holder.append(deepcopy(holder[key]))
        elif how == "borrow":
            holder[key] = deepcopy(other[other_key])
        else:
            holder[key] = deepcopy(rng.choice(alike if how == "alike" and alike else ODD))
    return data


@cache
def short_backup(game):
    data = json.loads(frozen(game, "backup.json"))
    (campaign,) = data["campaigns"]
    campaign["journal"] = campaign["journal"][-3:]
    campaign["waiting"][0]["entry"] = 2
    return data


def accepted(text, game):
    driver = Driver({**json.loads(frozen(game, "keys.json"))}, seat="gm")
    before = dict(driver.store)
    panel = driver.look(pasted(text))
    assert panel["main"] or panel["refusal"]
    assert driver.store == before
    press = panel["main"]["action"]["key"] if panel["main"] else "import"
    if driver.ask({"type": "Submit", "page": pasted(text), "press": press})["refusal"]:
        assert driver.store == before
        return False
    assert not [notice for notice in driver.reload()["notices"] if "left as it is" in notice]
    driver.campaign = driver.campaign or driver.app.save_store.saves("campaign")[0].id
    draw_everything(driver)
    for command in (
        {"type": "Cancel"},
        *({"type": "Act", "move": m} for m in ("new-foe", "scene")),
    ):
        driver.ask(command)
    driver.ask({"type": "Act", "move": driver.opened.game.moves[0].id})
    return True


@pytest.mark.long
@pytest.mark.parametrize("game", [*GAMES, HOUSE])
def test_a_mutated_backup_is_playable_or_leaves_nothing(game):
    rng = random.Random(game)
    texts = [json.dumps(mutated(short_backup(game), rng)) for _ in range(TRIES)]
    assert LEAST_ACCEPTED <= sum(accepted(text, game) for text in texts) < TRIES


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_mutated_link_is_playable_or_leaves_nothing(game):
    rng = random.Random(game)
    links = [*map(unpack, json.loads(frozen(game, "links.json")).values())]
    texts = [pack(kind, mutated(payload, rng)) for kind, payload in rng.choices(links, k=TRIES)]
    assert LEAST_ACCEPTED <= sum(accepted(text, game) for text in texts) < TRIES


@pytest.mark.long
@pytest.mark.parametrize("game", [MADE, HOUSE])
def test_a_mutated_link_that_carries_rules_is_playable_or_leaves_nothing(game):
    """These links are mostly a description, which is seldom any good after a change."""
    rng = random.Random(game)
    links = [*map(unpack, json.loads(frozen(game, "links.json")).values())]
    texts = [pack(kind, mutated(data, rng)) for kind, data in rng.choices(links, k=5 * TRIES)]
    assert LEAST_ACCEPTED <= sum(accepted(text, game) for text in texts) < len(texts)
