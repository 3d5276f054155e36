"""This module finds a game's known weapons by the names that players give them."""

import re
from collections.abc import Callable, Iterable
from copy import copy
from typing import Generic, Protocol, TypeVar


class Named(Protocol):
    name: str


W = TypeVar("W", bound=Named)

_END_OF_MAIN_NAME = re.compile(r"\s(?:of|with)\s|[(,]")
_WORD = re.compile(r"[^\W\d_]+")


def _key(words: Iterable[str]) -> str:
    """Return one key for all spellings of a name, such as "Battle axe" and "battle-ax"."""
    return "".join(words).replace("knives", "knife").replace("axe", "ax").removesuffix("s")


class Armoury(Generic[W]):
    """An `Armoury` holds a game's known weapons. `plain` makes one for any other name."""

    def __init__(self, plain: Callable[[str], W], known: Iterable[W]) -> None:
        self._plain = plain
        self._known = {_key(_WORD.findall(each.name.casefold())): each for each in known}

    def called(self, name: str) -> W:
        """Return a new weapon of that name, with the known weapon's figures if there is one."""
        weapon = copy(self._find(name) or self._plain(name))
        weapon.name = name
        return weapon

    def rename(self, weapon: W, name: str) -> None:
        """Rename a weapon. A known name brings its figures, except those changed by hand."""
        if known := self._find(name):
            for field, usual in vars(self.called(weapon.name)).items():
                if getattr(weapon, field) == usual:
                    setattr(weapon, field, getattr(known, field))
        weapon.name = name

    def _find(self, name: str) -> W | None:
        """Find a weapon by the last words of a name: "Rusty long sword of Ys" is a long sword."""
        words = _WORD.findall(_END_OF_MAIN_NAME.split(name.casefold())[0])
        endings = (_key(words[start:]) for start in range(len(words)))
        return next((self._known[key] for key in endings if key in self._known), None)
