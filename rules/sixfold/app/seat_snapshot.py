"""A seat's snapshot is all that the host of a live table sends to a phone."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(kw_only=True)
class SeatSnapshot:
    """This is the table as one seat may see it. Its parts are JSON, so that they can be patched."""

    campaign: Any
    entries: list[Any] = field(default_factory=list)  # These are the newest, in their order.
    from_start: bool = False  # There are no earlier entries.
    cut_short: bool = False  # More entries were wanted than one message holds.
    # The next snapshot must go back to this entry: the oldest that is open, or else the newest.
    since: int | None = None
    rewritten: dict[str, int] = field(default_factory=dict)  # See `rewritten_entries.py`.
    seat: str = ""
    heroes: list[int] = field(default_factory=list)
    screen: bool = False  # This device is the table's screen, and shows Player view.
    taken: list[int] = field(default_factory=list)  # These heroes are on other phones.
    player: str = ""
    request: Any = None  # This is its last `HeroRequest`.
    has_a_place: bool = True  # Without one, it can only ask for the hero of a phone to replace.
    oldest_whisper: int | None = None  # See `SeatedDevice`.
    # An open move's answers may hold secret dice, so the host draws its offers and its question.
    offers: dict[str, Any] = field(default_factory=dict)  # The keys are the ids of entries.
    question: Any = None
    awaited: str = ""  # It says whom the table is waiting for.
    undo: str = ""  # It names the step that this seat can undo.
    undo_step: str = ""  # This is that step's id.

    def reaches(self, since: int | None) -> bool:
        """Return whether the entries go back to the one with this id, and so leave no gap."""
        if self.from_start or self.cut_short or since is None:
            return True
        return bool(self.entries) and self.entries[0].get("id", 0) <= since


def first_covered_id(entries: list[Any], *, from_start: bool) -> int:
    """Return the id from which a snapshot's entries replace those that a phone already has."""
    if from_start or not entries:
        return 0
    return int(entries[0].get("id", 0))
