"""This module writes and reads a custom game, as a link, a file or a part of a backup."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.games.custom_rules import description_of, snapshot_of
from sixfold.sharing.links import pack

if TYPE_CHECKING:
    from sixfold.custom import Description

GAME_MARK = "sixfold-game"


@dataclass
class SentGame:
    """A `SentGame` is a game's description with a date. It may be a draft with problems."""

    snapshot: RulesSnapshot
    edited: int = 0  # This is in milliseconds since 1970, or 0 if it is not known.

    @property
    def description(self) -> "Description":
        return description_of(self.snapshot)


def read_game(data: object) -> SentGame:
    """Read a game from the JSON of a link or a backup."""
    from sixfold.custom import from_data

    return _sent(from_data(data))


def read_game_file(text: str) -> SentGame:
    from sixfold.custom import read

    return _sent(read(text))


def write_game(sent: SentGame) -> dict[str, Any]:
    """Return the game as JSON, for a link or a backup."""
    data = dict(sent.snapshot.description)
    if sent.edited:
        data["edited"] = sent.edited
    return data


def game_link(sent: SentGame) -> str:
    """Return the fragment of a link that carries the game."""
    return pack("game", write_game(sent))


def game_file(sent: SentGame) -> str:
    """Return the text of a file that holds the game."""
    from sixfold.custom import write

    return write(replace(sent.description, edited=sent.edited))


def _sent(description: "Description") -> SentGame:
    return SentGame(snapshot_of(description), description.edited)
