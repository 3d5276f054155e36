"""Typed values to and from the JSON that is saved and shared."""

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
from sixfold.ui.actions import Command, Page, Value

T = TypeVar("T")


class _Converter(Converter):
    """cattrs compiles each class's functions again whenever it has met a new kind of list."""

    gen_structure_attrs_fromdict: Any = cache(Converter.gen_structure_attrs_fromdict)
    gen_unstructure_attrs_fromdict: Any = cache(Converter.gen_unstructure_attrs_fromdict)


_converter = _Converter(omit_if_default=True, forbid_extra_keys=True)
_every_field = _Converter()


@dataclass(frozen=True)
class UnparsedList:
    """A list that stays as the JSON that it is stored as, so that its size costs a tap nothing."""

    items: list[Any] = field(default_factory=list)  # Nobody changes it, or anything in it.


def _exactly(value: Any, kind: type) -> Any:
    """cattrs would turn anything into a str or a bool, and so hide a damaged file."""
    if type(value) is not kind:
        raise ValueError(value)
    return value


def _value(value: object, _: object) -> object:
    if isinstance(value, list):
        return [_exactly(item, str) for item in value]
    if not isinstance(value, int | str):
        raise ValueError(value)
    return value


def _is_typed_sequence(kind: Any) -> bool:
    origin, items = get_origin(kind), get_args(kind)
    return bool(items) and items[0] is not Any and (origin is list or items[1:] == (...,))


def _sequence_reader(kind: Any) -> Callable[[Any, object], Any]:
    """Stop at the first wrong item. cattrs would collect an error for each of a million."""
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


_converter.register_structure_hook_factory(_is_typed_sequence, _sequence_reader)
for _kind in (str, int, bool):
    _converter.register_structure_hook(_kind, _exactly)
_converter.register_structure_hook_func(lambda kind: kind == Value, _value)
for _each in (_converter, _every_field):
    _each.register_unstructure_hook(UnparsedList, lambda unread: unread.items)
    _each.register_unstructure_hook(RulesSnapshot, lambda pin: pin.stored)
_converter.register_structure_hook(
    UnparsedList, lambda items, _: UnparsedList(_exactly(items, list))
)
_converter.register_structure_hook(RulesSnapshot, lambda stored, _: RulesSnapshot.read(stored))
# A change that is no more than its words is stored as those alone.
_read_change = _converter.get_structure_hook(Change)
_write_change = _converter.get_unstructure_hook(Change)
_converter.register_structure_hook(
    Change,
    lambda data, kind: Change.of_sentence(data) if type(data) is str else _read_change(data, kind),
)
_converter.register_unstructure_hook(
    Change,
    lambda each: each.words if each == Change.of_sentence(each.words) else _write_change(each),
)
# The shell sends back pages that were tagged on their way out.
_converter.register_structure_hook(
    Page, make_dict_structure_fn(Page, _converter, _cattrs_forbid_extra_keys=False)
)
configure_tagged_union(Command, _converter, tag_name="type")
# To cattrs, a command that may be missing is another union.
_read, _write = _converter.get_structure_hook(Command), _converter.get_unstructure_hook(Command)
_converter.register_structure_hook(Command | None, lambda data, kind: data and _read(data, kind))
_converter.register_unstructure_hook(Command | None, lambda command: command and _write(command))


def to_json(value: object, kind: Any = None) -> Any:
    return _converter.unstructure(value, kind)


def to_full_json(value: object) -> Any:
    """With its defaults too, for comparing two values field by field."""
    return _every_field.unstructure(value)


def from_json(data: object, kind: type[T], what: str) -> T:
    try:
        return _converter.structure(data, kind)
    except (BaseValidationError, KeyError, TypeError, ValueError, AttributeError) as error:
        problem = transform_error(error)[0][:120]
        raise Refusal(f"This {what} is not in a form that Sixfold knows ({problem}).") from error
