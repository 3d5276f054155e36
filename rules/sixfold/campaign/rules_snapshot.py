"""This module holds a campaign's own copy of a custom game or of house rules, unread."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any


@dataclass(frozen=True, eq=False)
class RulesSnapshot:
    """A `RulesSnapshot` is a description of rules and its hash, by which two are compared.

    It is stored as the very object that it holds, so a tap neither copies nor compares that.
    """

    stored: dict[str, Any]

    @classmethod
    def of(cls, description: Any) -> "RulesSnapshot":
        """Return a snapshot of a description, which is JSON."""
        text = json.dumps(description, sort_keys=True, separators=(",", ":"))
        return cls({"hash": sha256(text.encode()).hexdigest()[:32], "description": description})

    @classmethod
    def read(cls, stored: Any) -> "RulesSnapshot":
        """Return the snapshot that was stored, or raise ValueError if it has another shape."""
        match stored:
            case {"hash": str(), "description": dict()}:
                return cls(stored)
        raise ValueError(stored)

    @property
    def hash(self) -> str:
        return str(self.stored["hash"])

    @property
    def description(self) -> Any:
        return self.stored["description"]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RulesSnapshot) and other.hash == self.hash

    def __hash__(self) -> int:
        return hash(self.hash)

    def __deepcopy__(self, memo: object) -> "RulesSnapshot":
        return self
