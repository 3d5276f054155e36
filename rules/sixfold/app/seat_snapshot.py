"""A seat's snapshot is all that the host of a live table sends to a phone."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(kw_only=True)
class SeatSnapshot:
    """The table as one seat may see it."""

    campaign: Any
    entries: list[Any] = field(default_factory=list)  # the newest
    from_start: bool = False  # there are no earlier ones
    cut_short: bool = False  # more were wanted than one message holds
    since: int | None = None  # the newest entry or, if that is earlier, the oldest still open
    seat: str = ""
    heroes: list[int] = field(default_factory=list)
    screen: bool = False
    taken: list[int] = field(default_factory=list)  # heroes on other phones
    # An open move's answers may hold secret dice, so these are drawn by the host.
    offers: dict[str, Any] = field(default_factory=dict)  # by entry
    question: Any = None
    awaited: str = ""
    undo: str = ""

    def reaches(self, since: int | None) -> bool:
        """Whether its entries go back far enough to leave no gap."""
        if self.from_start or self.cut_short or since is None:
            return True
        return any(entry.get("id", 0) <= since for entry in self.entries[:1])
