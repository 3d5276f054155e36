"""`sixfold odds` prints the exact chance of each total, or of each result of a game's check."""

import argparse
import json
import sys
from collections.abc import Iterable, Mapping
from fractions import Fraction
from os.path import exists
from typing import TYPE_CHECKING, Any

from sixfold.cli.roll import read_roll
from sixfold.cli.terminal import printable
from sixfold.dice import Expression, NotationError, Odds, odds
from sixfold.errors import Refusal

if TYPE_CHECKING:
    from sixfold.engine import OddsTable

_BUDGET = 3_000_000
"""This many steps take a few seconds, which is far more than the app allows itself."""

_LONGEST_BAR = 40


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
    from sixfold.games import GAMES  # It is imported late, so that other commands start quickly.

    text = " ".join(options.expression)
    names_a_check = bool(options.set) or options.check is not None
    if game := GAMES.get(text.strip().lower()):
        if names_a_check:
            raise Refusal(
                f"--check and --set are for a template or a game file, not for {game.id}."
            )
        _print_table(game.odds(game.settings_type())[0], as_json=options.json)
    elif not names_a_check and (expression := _as_roll(text, GAMES)):
        _print_roll(expression, as_json=options.json)
    else:
        _print_check(text, options)


def _as_roll(text: str, game_ids: Iterable[str]) -> Expression | None:
    """Return the text as a roll, or None if it names a template or a file. Refuse anything else."""
    try:
        return read_roll(text)
    except NotationError as error:
        from sixfold.custom import TEMPLATES

        if text.strip().lower() in TEMPLATES or exists(text) or text.endswith(".json"):
            return None
        names = ", ".join([*game_ids, *TEMPLATES])
        raise Refusal(f"{error} For a game's odds, name a file or one of: {names}.") from error


def _print_roll(expression: Expression, *, as_json: bool) -> None:
    found = odds(expression, budget=_BUDGET)
    if as_json:
        print(json.dumps(_all_exact(found.chances)))
    else:
        _print_histogram(found)
    if found.note:
        print(found.note, file=sys.stderr if as_json else sys.stdout)


def _print_check(source: str, options: argparse.Namespace) -> None:
    from sixfold.cli.checks import check_odds

    title, chances = check_odds(source, options.check, options.set, _BUDGET)
    exact = _all_exact(chances)
    if options.json:
        print(json.dumps(exact))
        return
    print(printable(title))
    width = max(len(printable(name)) for name in chances)
    for name, chance in chances.items():
        print(f"{printable(name):{width}}  {float(chance):7.2%}  {exact[name]}")


def _print_histogram(found: Odds) -> None:
    width = max(len("Total"), *(len(str(total)) for total in found.chances))
    likeliest, at_least = float(max(found.chances.values())), 1.0
    print(f"{'Total':>{width}}   Chance  At least")
    for total, chance in found.chances.items():
        bar = "#" * round(_LONGEST_BAR * float(chance) / likeliest)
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
    """Return each chance as a fraction such as "1/36", however long."""
    # The fractions of a thousand exploding dice are longer than Python prints by default.
    usual_limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    exact = {key: _exact(chance) for key, chance in chances.items()}
    sys.set_int_max_str_digits(usual_limit)
    return exact


def _exact(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"
