"""`sixfold roll` rolls dice, or adds up the faces of real ones."""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from dataclasses import asdict

from sixfold.dice import Expression, Rolled, SeparateRolls, random_faces, read, roll, scripted
from sixfold.errors import Refusal


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("roll", help="roll dice, such as 4d6kh3+2")
    parser.add_argument("expression", nargs="+", metavar="EXPR")
    parser.add_argument(
        "--faces", type=read_faces, metavar="2,4,6", help="use these faces, in order"
    )
    parser.add_argument("--json", action="store_true", help="print an object with the total")
    parser.set_defaults(run=_run)


def protect_leading_minus(arguments: Sequence[str]) -> list[str]:
    """Return the arguments with a typographic minus at the start of a roll such as "-1+d6".

    It is the same roll, and argparse no longer takes it for an option.
    """
    if not arguments or arguments[0] not in ("roll", "odds"):
        return list(arguments)
    return [
        re.sub(r"^-(?=[0-9dD({]|(?i:floor|ceil|min|max))", "−", argument) for argument in arguments
    ]


def read_roll(text: str) -> Expression:
    """Parse a roll. Any note about it goes to standard error, apart from the result."""
    parsed = read(text)
    if parsed.note:
        print(parsed.note, file=sys.stderr)
    return parsed.expression


def read_faces(text: str) -> list[int]:
    """Return the faces in an argument such as "2,4,6"."""
    try:
        return [int(face) for face in text.replace("−", "-").replace(",", " ").split()]
    except ValueError:
        raise argparse.ArgumentTypeError("give whole numbers, such as 2,4,6") from None


def refuse_spare_faces(given: list[int] | None, used: int) -> None:
    if given is not None and len(given) > used:
        raise Refusal(f"Too many faces: the roll needs {used}, and has {len(given)}.")


def rolled_as_json(rolled: Rolled) -> dict[str, object]:
    """Return the fields of a roll that `--json` prints. Other programs read them by these names."""
    return {"total": rolled.total, "dice": [*map(asdict, rolled.dice)], "working": rolled.working}


def _run(options: argparse.Namespace) -> None:
    expression, faces = read_roll(" ".join(options.expression)), options.faces
    rolled = roll(expression, random_faces if faces is None else scripted(faces))
    refuse_spare_faces(faces, len(rolled.dice))
    if options.json:
        totals = {"totals": rolled.totals} if isinstance(rolled, SeparateRolls) else {}
        print(json.dumps({"expression": str(expression), **rolled_as_json(rolled), **totals}))
    elif isinstance(rolled, SeparateRolls):
        print(f"{expression}:", *(f"{one.working} = {one.total}" for one in rolled.each), sep="\n")
    else:
        print(f"{expression}: {rolled.working} = {rolled.total}")
