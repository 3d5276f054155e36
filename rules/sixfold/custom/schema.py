"""This module reads, writes and describes JSON by the annotations of a description's classes."""

import re
from collections.abc import Iterable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NoReturn, Union, get_args, get_origin

from sixfold.custom.description import Limit, Part
from sixfold.errors import Refusal
from sixfold.tables.model import quoted

# Each type has a name in a JSON Schema, and one in a message.
_JSON_TYPES = {
    int: ("integer", "a whole number"),
    str: ("string", "text"),
    bool: ("boolean", "true or false"),
    list: ("array", "a list"),
    dict: ("object", "an object"),
    NoneType: ("null", "null"),
}
_LIMIT_KEYWORDS = {
    int: ("minimum", "maximum"),
    str: ("minLength", "maxLength"),
    list: ("minItems", "maxItems"),
    dict: ("minProperties", "maxProperties"),
}
# Control characters could drive a terminal, and half a character cannot be saved.
_UNSAFE_CHARACTERS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


class Malformed(Refusal):
    """A `Malformed` refuses a file, and names the place, as in `checks[0].dice[1].sides`."""


def _refuse(place: str, why: str) -> NoReturn:
    raise Malformed(f"In this game, {place.lstrip('.') or 'the file'} {why}.")


@cache
def _unpack_type(kind: Any) -> tuple[Any, tuple[Any, ...], Limit | None]:
    """Return a type's origin, such as `list` or `Union`, the types within it, and its limit."""
    limit = None
    if get_origin(kind) is Annotated:
        kind, limit = get_args(kind)
    origin = get_origin(kind) or kind
    return Union if origin is UnionType else origin, get_args(kind), limit


def _json_type(kind: Any) -> type:
    origin = _unpack_type(kind)[0]
    if is_dataclass(origin):
        return dict
    return str if origin is Literal else origin


@cache
def _fields(kind: Any) -> dict[str, tuple[Any, Any]]:
    """Return the type and the default of each field of a dataclass."""
    return {
        f.name: (f.type, f.default if f.default_factory is MISSING else f.default_factory())
        for f in fields(kind)
    }


def read_value(data: Any, kind: Any, place: str = "") -> Any:
    """Return JSON data as a value of the type `kind`, or refuse it with its `place`."""
    origin, inner, limit = _unpack_type(kind)
    if type(data) is float and data.is_integer():
        data = int(data)
    options = inner if origin is Union else (kind,)
    fitting = [option for option in options if _json_type(option) is type(data)]
    if not fitting:
        _refuse(place, f"must be {' or '.join(_JSON_TYPES[_json_type(o)][1] for o in options)}")
    if origin is Union:
        return read_value(data, fitting[0], place)
    if limit:
        _check_limit(data, limit, place)
    if origin is Literal:
        data = data.strip().lower()
        if data not in inner:
            _refuse(place, f"is {quoted(data)}, and must be one of {', '.join(inner)}")
    if origin is list:
        items = [read_value(item, inner[0], f"{place}[{n}]") for n, item in enumerate(data)]
        check_ids([item for item in items if isinstance(item, Part)], place)
        return items
    if origin is dict:
        keys = [read_value(key, inner[0], f"a key of {place.lstrip('.')}") for key in data]
        return {key: read_value(data[key], inner[1], f"{place}.{key}") for key in keys}
    if is_dataclass(origin):
        return _read_dataclass(data, origin, place)
    return _UNSAFE_CHARACTERS.sub("", data) if origin is str else data


def check_ids(parts: Iterable[Part], place: str) -> None:
    """Refuse parts of which two share an id."""
    seen = set()
    for part in parts:
        if part.id in seen:
            _refuse(place, f"has the id {quoted(part.id)} twice")
        seen.add(part.id)


def _read_dataclass(data: dict[str, Any], kind: Any, place: str) -> Any:
    known = _fields(kind)
    for key in data:
        if key not in known:
            _refuse(place, f"has {quoted(str(key))}, which is none of {', '.join(known)}")
    for key, (_, default) in known.items():
        if default is MISSING and key not in data:
            _refuse(place, f"needs “{key}”")
    return kind(**{key: read_value(data[key], known[key][0], f"{place}.{key}") for key in data})


def _check_limit(data: Any, limit: Limit, place: str) -> None:
    if isinstance(data, int):
        if not limit.least <= data <= limit.most:
            _refuse(place, f"must be from {limit.least:,} to {limit.most:,}")
    elif not limit.least <= len(data) <= limit.most:
        unit = "characters" if isinstance(data, str) else "entries"
        _refuse(place, f"takes {_length_words(limit)} {unit}, and has {len(data):,}")
    elif limit.pattern and not re.fullmatch(limit.pattern, data):
        _refuse(place, f"is {quoted(data)}, but an id has only a to z, digits and hyphens")


def _length_words(limit: Limit) -> str:
    if limit.least == limit.most:
        return f"exactly {limit.most}"
    return f"from {limit.least:,} to {limit.most:,}" if limit.least else f"up to {limit.most:,}"


def write_value(value: Any) -> Any:
    """Return a value as JSON data, without the fields that have their defaults."""
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, list):
        return [*map(write_value, value)]
    if isinstance(value, dict):
        return {key: write_value(value[key]) for key in sorted(value)}
    kind: Any = type(value)
    given = ((key, getattr(value, key), default) for key, (_, default) in _fields(kind).items())
    return {key: write_value(each) for key, each, default in given if each != default}


def schema_of(kind: Any, definitions: dict[str, Any]) -> dict[str, Any]:
    """Return the JSON Schema of a type.

    Each dataclass goes in `definitions`, and is referred to.
    """
    origin, inner, limit = _unpack_type(kind)
    if origin is Union:
        return {"anyOf": [schema_of(option, definitions) for option in inner]}
    if origin is Literal:
        return {"enum": [*inner]}
    if isinstance(origin, type) and is_dataclass(origin):
        definitions[origin.__name__] = _object_schema(origin, definitions)
        return {"$ref": f"#/$defs/{origin.__name__}"}
    schema: dict[str, Any] = {"type": _JSON_TYPES[origin][0]}
    if origin is list:
        schema["items"] = schema_of(inner[0], definitions)
    if origin is dict:
        keys, values = (schema_of(each, definitions) for each in inner)
        schema |= {"propertyNames": keys, "additionalProperties": values}
    if limit:
        least, most = _LIMIT_KEYWORDS[origin]
        if limit.least or origin is int:
            schema[least] = limit.least
        schema[most] = limit.most
        if limit.pattern:
            schema["pattern"] = limit.pattern
    return schema


def _object_schema(kind: Any, definitions: dict[str, Any]) -> dict[str, Any]:
    known = _fields(kind)
    properties = {}
    for key, (field_type, default) in known.items():
        properties[key] = schema_of(field_type, definitions)
        if default is not MISSING:
            properties[key]["default"] = write_value(default)
    return {
        "description": " ".join(cleandoc(kind.__doc__).split()),
        "type": "object",
        "properties": properties,
        "required": [key for key, (_, default) in known.items() if default is MISSING],
        "additionalProperties": False,
    }
