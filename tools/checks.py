"""Everything that `build.py test` runs, quickest first."""

import subprocess

from tools.environment import program, run_module
from tools.paths import NODE_MODULES, PYTHON, ROOT, WEB


def run(pytest_arguments: list[str]) -> None:
    lint()
    _pytest(*pytest_arguments)


def lint() -> None:
    _python("ruff", "check")
    _python("ruff", "format", "--check")
    _python("mypy")
    subprocess.run([PYTHON.with_name("lint-imports"), "--no-logo"], cwd=ROOT, check=True)
    _node("@biomejs/biome/bin/biome", "ci", "--error-on-warnings")
    _node("typescript/bin/tsc", "--project", "tsconfig.json")
    _node("typescript/bin/tsc", "--project", "tsconfig.workers.json")


def run_rules(pytest_arguments: list[str]) -> None:
    _pytest(
        "--quick", "--ignore=tests/browser", "--ignore=tests/test_packaging.py", *pytest_arguments
    )


def _pytest(*arguments: str) -> None:
    # The browser tests come first, and the default scheduler would hand them all to one worker.
    _python("pytest", "--numprocesses=2", "--dist=worksteal", *arguments)


def _python(module: str, *arguments: str) -> None:
    print("==", module, *arguments, flush=True)
    run_module(module, *arguments)


def _node(script: str, *arguments: str) -> None:
    path = NODE_MODULES / script
    print("==", path.name, *arguments, flush=True)
    subprocess.run([program("node"), path, *arguments], cwd=WEB, check=True)
