"""This module keeps what a move changed as facts, and words it when it is shown."""

from dataclasses import dataclass, field
from typing import Any, Literal

# These are the turning points of a character's story.
State = Literal["joined", "grown", "spared", "hurt", "down", "dying", "stable", "dead", "up"]
ROUNDS = "rounds"  # This is the `what` of bookkeeping that says a round began or the rounds ended.
GIFT = "gift"  # This is the `what` of news that a hero was given an item.

_STATES = {
    "joined": "joins the story",
    "grown": "has grown",
    "spared": "stays standing",
    "hurt": "is hurt",
    "down": "is down",
    "dying": "is dying",
    "stable": "is stable",
    "dead": "is dead",
    "up": "is up again",
}


@dataclass(kw_only=True)
class Change:
    """A `Change` is a number that moved, a state that was reached, story news or bookkeeping."""

    kind: Literal["number", "state", "news", "bookkeeping"] = "number"
    id: int = 0  # This is the character's or the clock's, if the change names one.
    who: str = ""  # This was its name at the time.
    what: str = ""  # This names the number, or is a `State`.
    before: int = 0
    after: int = 0
    words: str = ""  # A game may have its own way to say it.
    told: str = ""  # The book says this of a state, where `what` alone would say too little.
    item: str = ""  # This is what a gift was.
    implied: bool = False  # The entry's title or outcome says it already.

    def __str__(self) -> str:
        if self.words:
            return self.words
        if self.kind == "state":
            return f"{self.who} {_STATES.get(self.what, self.what)}"
        if self.kind != "number":
            return ""
        # Without a colon, "Goblin 1 4 → 3" would be hard to read.
        name = f"{self.who}:" if self.who[-1:].isdigit() else self.who
        return f"{name} {self.before} → {self.after} {self.what}"


@dataclass
class SheetChange:
    """A `SheetChange` holds the fields of one character that a move changed, as JSON."""

    id: int
    before: dict[str, Any]
    after: dict[str, Any]
    overkill: int = 0  # A felling blow would have moved a foe's first track so much further.


@dataclass
class OfflineMove:
    """An `OfflineMove` is what the host needs to repeat a move that a cut-off phone made."""

    move: str
    actor: int | None = None
    sheets: list[SheetChange] = field(default_factory=list)
    calls: list[str] = field(default_factory=list)  # These are the keys of the calls it answered.
