"""This module caches a function of a large value that nobody changes, such as a stored entry."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


class _Identity:
    """This key holds on to its value, so no other object can take its id while it is cached."""

    __slots__ = ("value",)

    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Identity) and other.value is self.value


def cache_by_identity(maxsize: int) -> Callable[[F], F]:
    """Cache like `lru_cache`, but know the first argument by which object it is.

    That argument is never hashed or compared, so it may be a dict, and its size costs nothing.
    """

    def decorate(function: F) -> F:
        @lru_cache(maxsize)
        def cached(key: _Identity, *rest: Hashable) -> Any:
            return function(key.value, *rest)

        @wraps(function)
        def lookup(value: object, *rest: Hashable) -> Any:
            return cached(_Identity(value), *rest)

        return cast(F, lookup)

    return decorate
