"""This module turns typed values into the JSON that is saved and shared, and back.

A dataclass is written by its fields' names, unless a field has `override(rename=...)`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar, get_args, get_origin

from cattrs import Converter, transform_error
from cattrs.errors import BaseValidationError, IterableValidationError, IterableValidationNote
from cattrs.gen import make_dict_structure_fn
from cattrs.strategies import configure_tagged_union

from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.errors import Refusal
from sixfold.journal.change import Change
from sixfold.journal.upgrades import change_from_sentence
from sixfold.ui.actions import Command, Page, Value

T = TypeVar("T")


class _Converter(Converter):
    """This converter compiles a class's functions once. cattrs would again for each new list."""

    gen_structure_attrs_fromdict: Any = cache(Converter.gen_structure_attrs_fromdict)
    gen_unstructure_attrs_fromdict: Any = cache(Converter.gen_unstructure_attrs_fromdict)


_converter = _Converter(omit_if_default=True, forbid_extra_keys=True)
_every_field = _Converter()


@dataclass(frozen=True)
class UnparsedList:
    """An `UnparsedList` stays as its stored JSON, so that its size costs a tap nothing."""

    items: list[Any] = field(default_factory=list)  # Nobody changes it, or anything in it.


def _exactly(value: Any, kind: type) -> Any:
    """Refuse any other type. cattrs would make a str or a bool of it, and so hide the damage."""
    if type(value) is not kind:
        raise ValueError(value)
    return value


def _read_value(value: object, _: object) -> object:
    if isinstance(value, list):
        return [_exactly(item, str) for item in value]
    if not isinstance(value, int | str):
        raise ValueError(value)
    return value


def _is_typed_sequence(kind: Any) -> bool:
    """Return whether a type is `list[X]` or `tuple[X, ...]`, for some X other than Any."""
    origin, items = get_origin(kind), get_args(kind)
    if not items or items[0] is Any:
        return False
    return origin is list or items[1:] == (...,)


def _sequence_reader(kind: Any) -> Callable[[Any, object], Any]:
    """Return a reader that stops at the first wrong item. cattrs would list a million errors."""
    container, item_kind = get_origin(kind), get_args(kind)[0]
    try:
        read_item = _converter.get_structure_hook(item_kind)
    except RecursionError:  # A widget may hold a list of widgets.
        read_item = _converter.structure

    def read(items: Any, _: object) -> Any:
        found: list[Any] = []
        for item in items:
            try:
                found.append(read_item(item, item_kind))
            except Exception as error:
                error.add_note(IterableValidationNote("In a list", len(found), item_kind))
                raise IterableValidationError("In a list", [error], kind) from None
        return container(found)

    return read


def _register_strict_reading() -> None:
    _converter.register_structure_hook_factory(_is_typed_sequence, _sequence_reader)
    for kind in (str, int, bool):
        _converter.register_structure_hook(kind, _exactly)
    _converter.register_structure_hook_func(lambda kind: kind == Value, _read_value)


def _register_wrappers() -> None:
    """Store `UnparsedList` and `RulesSnapshot` as the very JSON that they hold."""
    for converter in (_converter, _every_field):
        converter.register_unstructure_hook(UnparsedList, lambda unparsed: unparsed.items)
        converter.register_unstructure_hook(RulesSnapshot, lambda snapshot: snapshot.stored)
    _converter.register_structure_hook(
        UnparsedList, lambda items, _: UnparsedList(_exactly(items, list))
    )
    _converter.register_structure_hook(RulesSnapshot, lambda stored, _: RulesSnapshot.read(stored))


def _register_changes() -> None:
    """Store a change as a bare sentence if it reads back the same, so old journals stay as is."""
    read_fields = _converter.get_structure_hook(Change)
    write_fields = _converter.get_unstructure_hook(Change)

    def read(data: Any, kind: type) -> Any:
        return change_from_sentence(data) if type(data) is str else read_fields(data, kind)

    def write(change: Change) -> Any:
        if change == change_from_sentence(change.words):
            return change.words
        return write_fields(change)

    _converter.register_structure_hook(Change, read)
    _converter.register_unstructure_hook(Change, write)


def _register_commands() -> None:
    """Tell the commands apart by a "type" key."""
    # The shell sends back pages that were tagged on their way out.
    _converter.register_structure_hook(
        Page, make_dict_structure_fn(Page, _converter, _cattrs_forbid_extra_keys=False)
    )
    configure_tagged_union(Command, _converter, tag_name="type")
    # To cattrs, a command that may be missing is another union.
    read, write = _converter.get_structure_hook(Command), _converter.get_unstructure_hook(Command)
    _converter.register_structure_hook(
        Command | None, lambda data, kind: read(data, kind) if data else data
    )
    _converter.register_unstructure_hook(
        Command | None, lambda command: write(command) if command else None
    )


_register_strict_reading()
_register_wrappers()
_register_changes()
_register_commands()


def to_json(value: object, kind: Any = None) -> Any:
    """Return a value as JSON, without the fields that are at their defaults."""
    return _converter.unstructure(value, kind)


def to_full_json(value: object) -> Any:
    """Return a value as JSON with every field, so that two can be compared field by field."""
    return _every_field.unstructure(value)


def from_json(data: object, kind: type[T], what: str) -> T:
    """Read JSON as a `kind`, or refuse it. The refusal calls it a `what`, such as "campaign"."""
    try:
        return _converter.structure(data, kind)
    except (BaseValidationError, KeyError, TypeError, ValueError, AttributeError) as error:
        problem = transform_error(error)[0][:120]
        raise Refusal(f"This {what} is not in a form that Sixfold knows ({problem}).") from error
