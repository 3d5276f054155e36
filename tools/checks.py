"""This module runs the linters, the type checkers and the tests for build.py."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from tools.environment import find_program
from tools.paths import NODE_MODULES, PYTHON, ROOT, WEB

# The browser tests come first, and the default scheduler would give them all to one worker.
# tests/conftest.py decides how many workers "auto" is.
IN_PARALLEL = ("--numprocesses=auto", "--dist=worksteal")
RULES_ONLY = (
    "--quick",
    "--ignore=tests/browser",
    "--ignore=tests/test_packaging.py",
    "--ignore=tests/test_epubcheck.py",
)
SLOWEST_TESTS = "--durations=25"


@dataclass(frozen=True)
class Linter:
    """A `Linter` is a command that checks the source without running it."""

    name: str
    command: list[str | Path]
    folder: Path = ROOT


def run_everything(pytest_arguments: list[str]) -> None:
    """Run the linters and then, if they pass, every case of every test."""
    run_linters()
    _exit_if_any(_failed_tests(SLOWEST_TESTS, *pytest_arguments))


def run_quick_checks(pytest_arguments: list[str]) -> None:
    """Run the linters and the rules tests side by side, and report the failures of both."""
    start = time.monotonic()
    with ThreadPoolExecutor() as background:
        linting = background.submit(_failed_linters)
        failed_tests = _failed_tests(*RULES_ONLY, *pytest_arguments)
    _exit_if_any(linting.result() + failed_tests)
    print(f"The linters and the rules tests passed in {time.monotonic() - start:.0f} s.")


def run_linters() -> None:
    """Run every linter and type checker, and exit with an error if any of them fails."""
    _exit_if_any(_failed_linters())


def run_rules_tests(pytest_arguments: list[str]) -> None:
    """Run the tests that need no browser, with the first case of each long one."""
    _exit_if_any(_failed_tests(*RULES_ONLY, *pytest_arguments))


def _linters() -> list[Linter]:
    node = find_program("node")
    biome = NODE_MODULES / "@biomejs/biome/bin/biome"
    tsc = NODE_MODULES / "typescript/bin/tsc"
    return [
        Linter("ruff check", [PYTHON, "-m", "ruff", "check"]),
        Linter("ruff format", [PYTHON, "-m", "ruff", "format", "--check"]),
        Linter("import-linter", [PYTHON.with_name("lint-imports"), "--no-logo"]),
        Linter("biome", [node, biome, "ci", "--error-on-warnings"], WEB),
        Linter("tsc (shell)", [node, tsc, "--project", "tsconfig.json"], WEB),
        Linter("tsc (workers)", [node, tsc, "--project", "tsconfig.workers.json"], WEB),
        Linter("mypy", [PYTHON, "-m", "mypy"]),
    ]


def _failed_linters() -> list[str]:
    """Run the linters, and return the names of those that failed.

    Their output is printed in one piece at the end, since the tests may be printing too.
    """
    failed, report = [], ""
    for linter in _linters():
        result = subprocess.run(
            linter.command,
            cwd=linter.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        if result.returncode:
            failed.append(linter.name)
            report += f"== {linter.name} FAILED\n{result.stdout}\n"
        else:
            report += f"== {linter.name} passed\n"
    print(f"\n{report}", end="", flush=True)
    return failed


def _failed_tests(*arguments: str) -> list[str]:
    """Run pytest, and return its name in a list if it failed."""
    print("== pytest", *IN_PARALLEL, *arguments, flush=True)
    # Containers often forbid writing bytecode. Every worker and every process that a test starts
    # would then compile the package and the tests again.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    result = subprocess.run([PYTHON, "-m", "pytest", *IN_PARALLEL, *arguments], cwd=ROOT, env=env)
    return ["pytest"] if result.returncode else []


def _exit_if_any(failed: list[str]) -> None:
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}. The reasons are above.")
