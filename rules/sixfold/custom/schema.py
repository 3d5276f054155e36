"""The dataclasses of a description as JSON: read with their limits, written, and as a schema."""

import re
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NoReturn, Union, get_args, get_origin

from sixfold.custom.description import Limit, Part
from sixfold.errors import Refusal
from sixfold.tables.model import quoted

_JSON = {
    int: ("integer", "a whole number"),
    str: ("string", "text"),
    bool: ("boolean", "true or false"),
    list: ("array", "a list"),
    dict: ("object", "an object"),
    NoneType: ("null", "null"),
}
# Control characters could drive a terminal, and half a character cannot be saved.
_UNFIT = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


class Malformed(Refusal):
    """Names the place in the file, as in `checks[0].dice[1].sides`."""


def _refuse(place: str, why: str) -> NoReturn:
    raise Malformed(f"In this game, {place.lstrip('.') or 'the file'} {why}.")


@cache
def _opened(kind: Any) -> tuple[Any, tuple[Any, ...], Limit | None]:
    """What sort of type it is, the types within it, and its limit."""
    kind, limit = get_args(kind) if get_origin(kind) is Annotated else (kind, None)
    origin = get_origin(kind) or kind
    return Union if origin is UnionType else origin, get_args(kind), limit


def _json_type(kind: Any) -> type:
    origin = _opened(kind)[0]
    return dict if is_dataclass(origin) else str if origin is Literal else origin


@cache
def _fields(kind: Any) -> dict[str, tuple[Any, Any]]:
    """The type and the default of each."""
    return {
        f.name: (f.type, f.default if f.default_factory is MISSING else f.default_factory())
        for f in fields(kind)
    }


def read_value(data: Any, kind: Any, place: str = "") -> Any:
    origin, inner, limit = _opened(kind)
    if type(data) is float and data.is_integer():
        data = int(data)
    options = inner if origin is Union else (kind,)
    fitting = [option for option in options if _json_type(option) is type(data)]
    if not fitting:
        _refuse(place, f"must be {' or '.join(_JSON[_json_type(o)][1] for o in options)}")
    if origin is Union:
        return read_value(data, fitting[0], place)
    if limit:
        _check(data, limit, place)
    if origin is Literal and (data := data.strip().lower()) not in inner:
        _refuse(place, f"is {quoted(data)}, and must be one of {', '.join(inner)}")
    if origin is list:
        items = [read_value(item, inner[0], f"{place}[{n}]") for n, item in enumerate(data)]
        check_ids([item for item in items if isinstance(item, Part)], place)
        return items
    if origin is dict:
        keys = [read_value(key, inner[0], f"a key of {place.lstrip('.')}") for key in data]
        return {key: read_value(data[key], inner[1], f"{place}.{key}") for key in keys}
    if is_dataclass(origin):
        return _instance(data, origin, place)
    return _UNFIT.sub("", data) if origin is str else data


def check_ids(parts: list[Part], place: str) -> None:
    ids = [part.id for part in parts]
    if twice := next((id for n, id in enumerate(ids) if id in ids[:n]), None):
        _refuse(place, f"has the id {quoted(twice)} twice")


def _instance(data: dict[str, Any], kind: Any, place: str) -> Any:
    known = _fields(kind)
    for key in data:
        if key not in known:
            _refuse(place, f"has {quoted(str(key))}, which is none of {', '.join(known)}")
    for key, (_, default) in known.items():
        if default is MISSING and key not in data:
            _refuse(place, f"needs “{key}”")
    return kind(**{key: read_value(data[key], known[key][0], f"{place}.{key}") for key in data})


def _check(data: Any, limit: Limit, place: str) -> None:
    size = data if isinstance(data, int) else len(data)
    if not limit.least <= size <= limit.most:
        span = f"from {limit.least:,} to {limit.most:,}" if limit.least else f"up to {limit.most:,}"
        if isinstance(data, int):
            _refuse(place, f"must be from {limit.least:,} to {limit.most:,}")
        span = f"exactly {limit.most}" if limit.least == limit.most else span
        unit = "characters" if isinstance(data, str) else "entries"
        _refuse(place, f"takes {span} {unit}, and has {size:,}")
    if limit.pattern and not re.fullmatch(limit.pattern, data):
        _refuse(place, f"is {quoted(data)}, but an id has only a to z, digits and hyphens")


def plain(value: Any) -> Any:
    """As JSON, without its defaults."""
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, list):
        return [*map(plain, value)]
    if isinstance(value, dict):
        return {key: plain(value[key]) for key in sorted(value)}
    kind: Any = type(value)
    given = ((key, getattr(value, key), default) for key, (_, default) in _fields(kind).items())
    return {key: plain(each) for key, each, default in given if each != default}


def schema_of(kind: Any, definitions: dict[str, Any]) -> dict[str, Any]:
    """Each dataclass is added to `definitions`, and referred to."""
    origin, inner, limit = _opened(kind)
    if origin is Union:
        return {"anyOf": [schema_of(option, definitions) for option in inner]}
    if origin is Literal:
        return {"enum": [*inner]}
    if isinstance(origin, type) and is_dataclass(origin):
        definitions[origin.__name__] = _object_schema(origin, definitions)
        return {"$ref": f"#/$defs/{origin.__name__}"}
    schema: dict[str, Any] = {"type": _JSON[origin][0]}
    if origin is list:
        schema["items"] = schema_of(inner[0], definitions)
    if origin is dict:
        keys, values = (schema_of(each, definitions) for each in inner)
        schema |= {"propertyNames": keys, "additionalProperties": values}
    if limit:
        ending = {int: "imum", str: "Length", list: "Items", dict: "Properties"}[origin]
        schema |= {f"min{ending}": limit.least} if limit.least or origin is int else {}
        schema |= {f"max{ending}": limit.most} | (
            {"pattern": limit.pattern} if limit.pattern else {}
        )
    return schema


def _object_schema(kind: Any, definitions: dict[str, Any]) -> dict[str, Any]:
    known = _fields(kind)
    return {
        "description": " ".join(cleandoc(kind.__doc__).split()),
        "type": "object",
        "properties": {
            key: schema_of(each, definitions)
            | ({} if default is MISSING else {"default": plain(default)})
            for key, (each, default) in known.items()
        },
        "required": [key for key, (_, default) in known.items() if default is MISSING],
        "additionalProperties": False,
    }
