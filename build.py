"""Serve, build, check or measure Sixfold. Each command first sets up what it needs."""

import argparse
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - Any Python may be asked to run this file.
    sys.exit("Sixfold needs Python 3.11 or newer.")

from tools import browsers, checks, environment
from tools.paths import DIST


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="build the app and serve it")
    serve.add_argument("--port", type=int, default=8000)
    serve.add_argument("--host", default="127.0.0.1", help="address to listen on")
    build = commands.add_parser("build", help="write the static site")
    build.add_argument("--out", type=Path, default=DIST, metavar="DIR", help="default: dist/")
    commands.add_parser("lint", help="run the linters and the type checkers")
    commands.add_parser("check", help="run those and the rules tests; other arguments go to pytest")
    test = commands.add_parser("test", help="run every check; other arguments go to pytest")
    test.add_argument("--rules", action="store_true", help="the rules tests alone, with no browser")
    commands.add_parser("bench", help="measure the app against its targets", add_help=False)
    return parser


def main() -> None:
    parser = make_parser()
    options, rest = parser.parse_known_args()
    if rest and options.command not in ("check", "test", "bench"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    environment.set_up("build" if options.command in ("serve", "build") else "test")

    if options.command == "serve":
        environment.run_module("tools.site", DIST)
        environment.run_module("tools.serve", DIST, options.host, str(options.port))
    elif options.command == "build":
        environment.run_module("tools.site", options.out.resolve())
    elif options.command == "lint":
        checks.run_linters()
    elif options.command == "check":
        checks.run_quick_checks(rest)
    elif options.command == "test" and options.rules:
        checks.run_rules_tests(rest)
    elif options.command == "test":
        browsers.set_up()
        checks.run_everything(rest)
    elif options.command == "bench":
        browsers.set_up()
        environment.run_module("tools.bench", *rest)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
