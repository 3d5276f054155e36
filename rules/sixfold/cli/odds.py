"""`sixfold odds`: the exact chance of each total, or of the results of a game's check."""

import argparse
import json
import sys
from collections.abc import Mapping
from fractions import Fraction
from os.path import exists
from typing import TYPE_CHECKING, Any

from sixfold.cli.roll import read_roll
from sixfold.cli.terminal import shown
from sixfold.dice import NotationError, Odds, odds
from sixfold.errors import Refusal

if TYPE_CHECKING:
    from sixfold.engine import OddsTable

_BUDGET = 3_000_000
"""A few seconds, where the app allows itself a blink."""

_BAR = 40


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "odds", help="exact odds of a roll (2d6+1), a game or a template (its id), or a game file"
    )
    parser.add_argument("expression", nargs="+", metavar="EXPR|GAME|TEMPLATE|FILE")
    parser.add_argument("--check", metavar="NAME", help="of a template or a file; else its first")
    parser.add_argument(
        "--set", action="append", default=[], metavar="INPUT=VALUE", help="an input of that check"
    )
    parser.add_argument("--json", action="store_true", help='print {"2": "1/36", ...}')
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    from sixfold.games import GAMES  # Late, so that the other commands start quickly.

    text, chosen = " ".join(options.expression), bool(options.set) or options.check is not None
    if game := GAMES.get(text.strip().lower()):
        if chosen:
            raise Refusal(
                f"--check and --set are for a template or a game file, not for {game.id}."
            )
        _print_table(game.odds(game.settings_type())[0], as_json=options.json)
        return
    try:
        expression = None if chosen else read_roll(text)
    except NotationError as error:
        from sixfold.custom import TEMPLATES

        if not (text.strip().lower() in TEMPLATES or exists(text) or text.endswith(".json")):
            names = ", ".join([*GAMES, *TEMPLATES])
            raise Refusal(f"{error} For a game's odds, name a file or one of: {names}.") from error
        expression = None
    if expression is None:
        _print_check(text, options)
        return
    found = odds(expression, budget=_BUDGET)
    if options.json:
        print(json.dumps(_all_exact(found.chances)))
    else:
        _print_histogram(found)
    if found.note:
        print(found.note, file=sys.stderr if options.json else sys.stdout)


def _print_check(source: str, options: argparse.Namespace) -> None:
    from sixfold.cli.checks import check_odds

    title, chances = check_odds(source, options.check, options.set, _BUDGET)
    exact = _all_exact(chances)
    if options.json:
        print(json.dumps(exact))
        return
    print(shown(title))
    width = max(len(shown(name)) for name in chances)
    for name, chance in chances.items():
        print(f"{shown(name):{width}}  {float(chance):7.2%}  {exact[name]}")


def _print_histogram(found: Odds) -> None:
    width = max(len("Total"), *(len(str(total)) for total in found.chances))
    likeliest, at_least = float(max(found.chances.values())), 1.0
    print(f"{'Total':>{width}}   Chance  At least")
    for total, chance in found.chances.items():
        bar = "#" * round(_BAR * float(chance) / likeliest)
        print(f"{total:>{width}}  {float(chance):7.2%}  {max(at_least, 0):8.2%}  {bar}".rstrip())
        at_least -= float(chance)
    print(f"Mean {float(found.mean):.2f}")


def _print_table(table: "OddsTable", *, as_json: bool) -> None:
    if as_json:
        heads = table.columns[1:]
        cells = {
            label: dict(zip(heads, map(_exact, row), strict=True)) for label, row in table.rows
        }
        print(json.dumps(cells))
        return
    lines = [list(table.columns), *([label, *map(str, row)] for label, row in table.rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    print(table.title)
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())


def _all_exact(chances: Mapping[Any, Fraction]) -> dict[Any, str]:
    # The fractions of a thousand exploding dice are longer than Python prints by default.
    usual = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    exact = {key: _exact(chance) for key, chance in chances.items()}
    sys.set_int_max_str_digits(usual)
    return exact


def _exact(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"
