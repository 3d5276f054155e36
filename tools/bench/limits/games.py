"""These cases try the files of games that players make."""

import json
from functools import partial
from typing import Any

from sixfold.custom.description import LARGEST_FILE
from tools.bench.limits.case import Case
from tools.bench.limits.entry_points import adventure_plays, command, gm_screen, receive, rules_page

Json = dict[str, Any]

POOL = {"input": "pool"}


def game(checks: list[Json], **more: Any) -> str:
    """Return the file of a game with these checks and as many stats as are allowed."""
    stats = [
        {"id": f"s{n}", "name": f"S{n}", "low": 1, "high": 24, "start": n} for n in range(1, 25)
    ]
    whole = {"sixfold-game": 1, "id": "costly", "name": "Costly", "sheet": {"stats": stats}}
    return json.dumps(whole | {"checks": checks} | more, separators=(",", ":"))


def _check(number: int, dice: list[Json], **more: Any) -> Json:
    results = [{"id": "miss", "name": "Miss"}, {"id": "hit", "name": "Hit", "when": [{"low": 15}]}]
    return {
        "id": f"c{number}",
        "name": f"Check {number}",
        "inputs": [
            {"id": "pool", "name": "Pool", "source": "asked", "low": 3, "high": 13, "start": 5}
        ],
        "dice": [{"id": f"d{place}"} | each for place, each in enumerate(dice)],
        "results": results,
    } | more


def keep_three_pools(count: int = 20) -> str:
    """Return a game whose checks keep three dice of a pool.

    Each check has other dice, so that no odds can be reused.
    """
    pools = ([{"count": POOL, "sides": 12 + n}] for n in range(count))
    return game([_check(n, dice, keep="highest", kept=3) for n, dice in enumerate(pools)])


def huge_dice() -> str:
    """Return a game whose checks each roll six pools of exploding dice of about 1,000 sides."""
    groups = (
        [{"count": POOL, "sides": 1000 - 6 * n - g, "explodes": True} for g in range(6)]
        for n in range(20)
    )
    return game([_check(n, dice) for n, dice in enumerate(groups)])


def many_results() -> str:
    """Return a game whose checks each have 168 conditions on their results and flags."""

    def result(number: int) -> Json:
        faces = ({"test": "some", "face": 1 + (number + n) % 3} for n in range(6))
        return {"id": f"r{number}", "when": [{"low": number, "faces": each} for each in faces]}

    named = {"results": [*map(result, range(20))], "flags": [*map(result, range(20, 28))]}
    return game([_check(n, [{"count": POOL, "sides": 6 + n}], **named) for n in range(15)])


def costly_tables() -> str:
    """Return a game in which every table row has a costly roll and a link to a table."""

    def table(number: int) -> Json:
        rows = [f"[[2d70r3*1d{row + 2}+{number}]] [[T{row % 30}]]" for row in range(200)]
        return {"id": f"t{number}", "name": f"T{number}", "rows": rows}

    return game([_check(0, [{}])], tables=[*map(table, range(30))])


def of_size(size: int) -> str:
    """Return a game whose compact JSON is exactly so long."""

    def with_texts(spare: int) -> str:
        lines = ["a" * 200] * 100
        tables = [{"id": f"t{n}", "name": f"T{n}", "rows": lines} for n in range(9)]
        lengths = (min(4000, max(1, spare - 3999 * n + 1)) for n in range(20))
        topics = [{"id": f"r{n}", "text": "a" * length} for n, length in enumerate(lengths)]
        return game([_check(0, [{}])], tables=tables, rules=topics)

    return with_texts(size - len(with_texts(0)))


AT_LIMIT, PAST_LIMIT = partial(of_size, LARGEST_FILE), partial(of_size, LARGEST_FILE + 1)
TOO_LARGE = "at most 200,000 bytes"
GAME, ODDS = command("game", "FILE"), command("odds", "FILE")

CASES = [
    Case("20 keep-three pools, on the GM screen", gm_screen, keep_three_pools),
    Case("20 keep-three pools, on the rules page", rules_page, keep_three_pools, seconds=2),
    Case("20 keep-three pools, `sixfold game`", GAME, keep_three_pools),
    Case("20 keep-three pools, `Adventure`", adventure_plays, keep_three_pools),
    Case("21 checks", receive, partial(keep_three_pools, 21), "up to 20"),
    Case("exploding d1000s, on the rules page", rules_page, huge_dice, seconds=2),
    Case("exploding d1000s, `sixfold odds`", ODDS, huge_dice, "would take too long"),
    Case("168 conditions a check, on the rules page", rules_page, many_results, seconds=3),
    Case("6,000 rows of costly rolls", receive, costly_tables, seconds=2),
    Case("200,000 bytes", receive, AT_LIMIT),
    Case("200,001 bytes", receive, PAST_LIMIT, TOO_LARGE),
    Case("200,000 bytes, `sixfold game`", GAME, AT_LIMIT),
    Case("200,001 bytes, `sixfold game`", GAME, PAST_LIMIT, TOO_LARGE),
    Case("200,000 bytes, `sixfold odds`", ODDS, AT_LIMIT),
    Case("200,001 bytes, `sixfold odds`", ODDS, PAST_LIMIT, TOO_LARGE),
    Case("200,000 bytes, `Adventure`", adventure_plays, AT_LIMIT),
    Case("200,001 bytes, `Adventure`", adventure_plays, PAST_LIMIT, TOO_LARGE),
    Case("2 MB of open brackets", GAME, lambda: "[" * 2_000_000, "brackets too deep"),
]
