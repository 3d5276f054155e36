"""Who is asking. The device's holder or a table's host assigns a seat; a request cannot."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["gm", "player", "onlooker"]


@dataclass(frozen=True)
class Seat:
    role: Role
    phone: str = ""  # names a phone at a live table; empty on the device that holds the campaign
    on_phones: frozenset[int] = frozenset()  # heroes: this phone's or, for the holder, any phone's

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    def runs(self, hero: int) -> bool:
        return (hero in self.on_phones) == bool(self.phone)


GM, PLAYER, ONLOOKER = Seat("gm"), Seat("player"), Seat("onlooker")
