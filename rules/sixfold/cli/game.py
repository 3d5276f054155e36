"""`sixfold game` prints a template to start from, or checks a game file."""

import argparse
import sys

from sixfold.errors import Refusal


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "game", help="print a template, or check a game file and print its standard form"
    )
    parser.add_argument("source", nargs="?", metavar="TEMPLATE|FILE")
    parser.add_argument("--schema", action="store_true", help="print the format's JSON Schema")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    from sixfold import custom
    from sixfold.cli.checks import report_problems
    from sixfold.custom.files import readable_json, schema

    if options.schema:
        text = readable_json(schema()) + "\n"
    elif options.source is None:
        raise Refusal(f"Name a game file, or one of the templates: {', '.join(custom.TEMPLATES)}.")
    else:
        game = custom.load(options.source)
        report_problems(custom.problems(game))
        text = custom.write(game)
    # What is printed is a file, so it is UTF-8 whatever the terminal is.
    sys.stdout.buffer.write(text.encode())
