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
    # This phone has replaced these others. Each is paired with the id of the next entry then.
    replaced: tuple[tuple[str, int], ...] = ()
    on_replica: bool = False  # The phone is reading or playing on its own copy, not the host's.
    # A host also knows which phones have a seat, and their heroes, whether or not they are away.
    seated_phones: frozenset[str] = frozenset()
    seated_heroes: frozenset[int] = frozenset()

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    def runs(self, hero: int) -> bool:
        """Return whether a hero is played from this seat."""
        if self.phone:
            return hero in self.on_phones
        return hero not in self.on_phones

    def stands_for(self, phone: str, entry: int) -> bool:
        """Return whether this is that phone, or has replaced it since the entry was written."""
        if phone == self.phone:
            return True
        return any(phone == other and entry < until for other, until in self.replaced)

    def decides_for(self, hero: int) -> bool:
        """Return whether a hero's choices are this seat's. A phone keeps them while it is away."""
        return self.runs(hero) and hero not in self.seated_heroes


GM, PLAYER, ONLOOKER = Seat("gm"), Seat("player"), Seat("onlooker")
