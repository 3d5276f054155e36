"""The rules do in the browser what they do here, though their source is shortened for it."""

import ast
import shutil
import subprocess
import sys
from textwrap import dedent

import pytest

from tools.minify import minified
from tools.paths import RULES

PROGRAMS = {
    "a comprehension hides a global": """
        total = 5
        def run():
            return [total for total in range(2)], total
    """,
    "a comprehension hides a builtin": """
        def run():
            return [len for len in "ab"], len("ab")
    """,
    "short names are taken": """
        a = 1
        def run(b=2):
            first, c = 3, 4
            return a, b, first, c
    """,
    "inner functions": """
        def run():
            count, step, size = 0, 2, 1
            def add(size):
                nonlocal count
                count += step * size
            add(size=size + 2)
            return count
    """,
    "a function makes a global": """
        def make():
            global made
            made = 1
        def run():
            make()
            return made
    """,
    "a class in a function": """
        def run():
            class Die:
                sides = 6
            return Die.sides
    """,
    "names that are bound in other ways": """
        def run():
            found = rest = pi = None
            from math import pi
            match {"x": 1, "y": 2}:
                case {"x": found, **rest}:
                    pass
            return found, rest, pi
    """,
    "a field's type is a string": """
        from dataclasses import dataclass
        from fractions import Fraction
        from typing import get_type_hints
        @dataclass
        class Odds:
            chances: "list[Fraction]"
        def run(_: Fraction | None = None):
            return str(get_type_hints(Odds, globals()))
    """,
    "text of several lines": """
        def run():
            name = "Ash"
            return f'''{name=}

                # {name}''', '''one

                two'''
    """,
}


def result_of(source):
    names = {"__name__": __name__}
    exec(source, names)
    return names["run"]()


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_minified_program_gives_the_same_result(name):
    source = dedent(PROGRAMS[name]).encode()
    assert result_of(minified(source)) == result_of(source)


def test_what_only_people_and_the_type_checker_read_is_left_out():
    source = '''\
        """This rolls."""
        from random import Random, randint
        SIDES: int = 6  # It is a cube.
        def roll(dice: Random) -> int:
            """Roll."""
            face = randint(
                1, SIDES
            )
            return face
    '''
    assert minified(dedent(source).encode()) == (
        b"\nfrom random import randint\nSIDES = 6\ndef roll(dice):\n"
        b"\n\ta = randint(1, SIDES)\n\n\n\treturn a\n"
    )


def lines_of_statements(source):
    kinds = (ast.FunctionDef, ast.ClassDef, ast.Return, ast.Raise, ast.For, ast.With, ast.Assert)
    return sorted(node.lineno for node in ast.walk(ast.parse(source)) if isinstance(node, kinds))


def test_the_minified_rules_keep_their_line_numbers_and_play_every_game(tmp_path):
    shutil.copytree(RULES, tmp_path / "rules", ignore=shutil.ignore_patterns("__pycache__"))
    for path in (tmp_path / "rules").rglob("*.py"):
        source = path.read_bytes()
        path.write_bytes(minified(source))
        assert lines_of_statements(path.read_bytes()) == lines_of_statements(source), path
    play = "import sixfold.app; sixfold.app.warm_up(); print(sixfold.__doc__)"
    said = subprocess.check_output([sys.executable, "-c", play], cwd=tmp_path / "rules", text=True)
    assert said == "None\n"  # So it was the minified package that played.
