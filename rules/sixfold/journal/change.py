"""One thing that a move changed, kept as facts. Its words are made when it is shown."""

from dataclasses import dataclass
from typing import Literal

# The turning points of a character's story.
State = Literal["joined", "grown", "spared", "hurt", "down", "dying", "stable", "dead", "up"]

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
    """A number that moved, a state that was reached, news of the story, or bookkeeping."""

    kind: Literal["number", "state", "news", "bookkeeping"] = "number"
    id: int = 0  # of the character or the clock
    who: str = ""  # its name at the time
    what: str = ""  # the number's name, or the state
    before: int = 0
    after: int = 0
    words: str = ""  # where a game has its own way to say it
    implied: bool = False  # The entry's title or outcome says it already.

    @classmethod
    def of_sentence(cls, sentence: str) -> "Change":
        """Read a change that has only its words, as every one had before format 3."""
        return cls(kind="bookkeeping" if "→" in sentence else "news", words=sentence)

    def __str__(self) -> str:
        if self.words:
            return self.words
        if self.kind == "state":
            return f"{self.who} {_STATES.get(self.what, self.what)}"
        if self.kind != "number":
            return ""
        name = f"{self.who}:" if self.who[-1:].isdigit() else self.who  # not "Goblin 1 4 → 3"
        return f"{name} {self.before} → {self.after} {self.what}"
