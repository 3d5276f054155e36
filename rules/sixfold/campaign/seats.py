"""This module says who is asking. The device's shell or a table's host assigns each seat."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["gm", "player", "onlooker"]


@dataclass(frozen=True)
class Seat:
    """A `Seat` decides what a request may see and do. A phone cannot choose its own."""

    role: Role
    # This names a phone at a live table. It is empty on the device that holds the campaign.
    phone: str = ""
    # These are this phone's heroes or, on the device that holds the campaign, every phone's.
    on_phones: frozenset[int] = frozenset()
    offline: bool = False  # The phone plays on its own copy, and the host is to repeat its moves.

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    def runs(self, hero: int) -> bool:
        """Return whether a hero is played from this seat."""
        if self.phone:
            return hero in self.on_phones
        return hero not in self.on_phones


GM, PLAYER, ONLOOKER = Seat("gm"), Seat("player"), Seat("onlooker")
