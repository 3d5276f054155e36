"""The front door: serve, build, lint, test and bench. Each sets up what it needs first."""

import argparse
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this file is run by whatever Python is at hand
    sys.exit("Sixfold needs Python 3.11 or newer.")

from tools import browsers, checks, environment
from tools.paths import DIST


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="build the app and serve it")
    serve.add_argument("--port", type=int, default=8000)
    serve.add_argument("--host", default="127.0.0.1", help="address to listen on")
    build = commands.add_parser("build", help="write the static site")
    build.add_argument("--out", type=Path, default=DIST, metavar="DIR", help="default: dist/")
    commands.add_parser("lint", help="run the linters and the type checkers")
    test = commands.add_parser("test", help="run every check; other arguments go to pytest")
    test.add_argument("--rules", action="store_true", help="the rules tests alone, with no browser")
    commands.add_parser("bench", help="measure the app against its targets", add_help=False)
    options, rest = parser.parse_known_args()

    if rest and options.command not in ("test", "bench"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    environment.set_up("build" if options.command in ("serve", "build") else "test")
    if options.command == "bench" or (options.command == "test" and not options.rules):
        browsers.set_up()

    if options.command == "serve":
        environment.run_module("tools.site", DIST)
        environment.run_module("tools.serve", DIST, options.host, str(options.port))
    elif options.command == "build":
        environment.run_module("tools.site", options.out.resolve())
    elif options.command == "lint":
        checks.lint()
    elif options.command == "test":
        (checks.run_rules if options.rules else checks.run)(rest)
    else:
        environment.run_module("tools.bench", *rest)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
