"""This module shortens the rules' source for the browser, and keeps each statement on its line.

What it removes is there for people and for the type checker, so the code does what it did. It runs
both here and inside Pyodide.
"""

import ast
import builtins
import re
from collections.abc import Iterator
from itertools import count, product
from keyword import iskeyword
from string import ascii_letters

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
Function = ast.FunctionDef | ast.AsyncFunctionDef


def minified(source: bytes) -> bytes:
    """Return the source without its comments, docstrings, annotations and long local names."""
    tree = ast.parse(source)
    _drop_docstrings(tree)
    used_before = _names_in(tree)
    drop_function_annotations(tree)
    _drop_variable_annotations(tree)
    tree.body = [statement for statement in tree.body if not _is_for_type_checker(statement)]
    _drop_imports_of(used_before - _names_in(tree), tree)
    _shorten_local_names(tree)
    text = _text_of(tree)
    if ast.dump(ast.parse(text)) != ast.dump(tree):
        raise ValueError("Putting the statements on their lines has changed the code.")
    return text.encode()


def drop_function_annotations(tree: ast.AST) -> None:
    """Remove the annotations of each function's arguments and result."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, FUNCTIONS):
            node.returns = None


def _drop_docstrings(tree: ast.Module) -> None:
    """Remove the docstrings, but leave a full stop for a class's.

    A dataclass with no docstring at all would make one from its signature, which is slow.
    """
    for node in ast.walk(tree):
        if isinstance(node, (ast.Module, ast.ClassDef, *FUNCTIONS)) and ast.get_docstring(node):
            docstring, *rest = node.body
            if isinstance(node, ast.ClassDef) or not rest:
                rest.insert(0, ast.copy_location(ast.Expr(ast.Constant(".")), docstring))
            node.body = rest


def _drop_variable_annotations(node: ast.AST) -> None:
    """Make plain assignments of annotated ones. A class keeps its own, which are its fields."""
    for child in ast.iter_child_nodes(node):
        _drop_variable_annotations(child)
    if isinstance(node, (ast.Module, *FUNCTIONS)):
        for at, statement in enumerate(node.body):
            if isinstance(statement, ast.AnnAssign) and statement.value:
                plain = ast.Assign([statement.target], statement.value)
                node.body[at] = ast.copy_location(plain, statement)


def _is_for_type_checker(statement: ast.stmt) -> bool:
    if not isinstance(statement, ast.If) or statement.orelse:
        return False
    return ast.unparse(statement.test) == "TYPE_CHECKING"


def _names_in(tree: ast.AST) -> set[str]:
    """Return the variables that the code mentions, and the words of its strings.

    A string can name a variable, as it does in `__all__` and in the type of a field.
    """
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            names.add(node.id)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            names.update(re.findall(r"\w+", node.value))
    return names


def _drop_imports_of(unused: set[str], tree: ast.Module) -> None:
    """Remove the imports of these names. One with `as` stays, since it may be an export."""
    for statement in list(tree.body):
        if isinstance(statement, ast.ImportFrom):
            statement.names = [
                alias for alias in statement.names if alias.asname or alias.name not in unused
            ]
            if not statement.names:
                tree.body.remove(statement)


def _shorten_local_names(tree: ast.Module) -> None:
    """Rename the local variables of each function, together with those of the functions in it.

    A name that may also stand for anything else is left, so there are no scopes to work out.
    """
    functions = list(_outermost_functions(tree))
    inside = {node for function in functions for node in ast.walk(function)} - set(functions)
    outside = [node for node in ast.walk(tree) if node not in inside]
    global_names = {*vars(builtins), *_variables(outside), *_other_names(outside)}
    for node in inside:
        if isinstance(node, ast.Global):
            global_names.update(node.names)
    for function in functions:
        nodes = list(ast.walk(function))
        if any(isinstance(node, ast.ClassDef) for node in nodes):
            continue  # A class's variables are its attributes.
        kept = global_names | _other_names(nodes)
        local_names = [name for name in _variables(nodes, ast.Store) if name not in kept]
        taken = kept | (set(_variables(nodes)) - set(local_names))
        free = (name for name in _short_names() if name not in taken)
        renamed = dict(zip(local_names, free, strict=False))
        for node in nodes:
            if isinstance(node, ast.Name):
                node.id = renamed.get(node.id, node.id)


def _outermost_functions(node: ast.AST) -> Iterator[Function]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, FUNCTIONS):
            yield child
        else:
            yield from _outermost_functions(child)


def _variables(nodes: list[ast.AST], use: type[ast.expr_context] = ast.expr_context) -> list[str]:
    """Return the variables that are used in this way, once each, in the order of the source."""
    found = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)]
    found.sort(key=lambda node: (node.lineno, node.col_offset))
    return list(dict.fromkeys(node.id for node in found))


def _other_names(nodes: list[ast.AST]) -> set[str]:
    """Return the names that are bound otherwise than by assignment, such as those of arguments."""
    names: list[str | None] = []
    for node in nodes:
        if isinstance(node, ast.arg):
            names.append(node.arg)
        elif isinstance(node, ast.alias):
            names.append(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Nonlocal):
            names += node.names
        elif isinstance(node, ast.MatchMapping):
            names.append(node.rest)
        else:
            # Definitions, `except ... as` and the other patterns keep theirs here.
            names.append(getattr(node, "name", None))
    return {name for name in names if name}


def _short_names() -> Iterator[str]:
    for length in count(1):
        names = map("".join, product(ascii_letters, repeat=length))
        yield from (name for name in names if not iskeyword(name))


def _text_of(tree: ast.Module) -> str:
    """Return the tree as source, with each statement whole on the line where it began."""
    lines = [line for line in ast.unparse(tree).split("\n") if line]
    written = ast.parse("\n".join(lines))
    wanted = dict(zip(_first_lines(written), _first_lines(tree), strict=True))
    text: list[str] = []
    for number, line in enumerate(lines, 1):
        code = line.lstrip(" ")
        if wanted.get(number) == len(text):  # This body shared a line with its `def`.
            text[-1] += code
        else:
            text += [""] * (wanted.get(number, 0) - len(text) - 1)
            text.append("\t" * ((len(line) - len(code)) // 4) + code)
    return "\n".join(text) + "\n"


def _first_lines(tree: ast.Module) -> Iterator[int]:
    """Yield the number of the line on which each statement and each decorator begins."""
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            yield node.lineno
            yield from (decorator.lineno for decorator in getattr(node, "decorator_list", []))
