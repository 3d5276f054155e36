"""What a host and a phone say to each other. The line may drop, repeat or reorder any of it."""

import json
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sixfold.app.protocol import Message, SeatRequest
from sixfold.campaign.codec import from_json, to_json
from sixfold.errors import Refusal
from sixfold.sharing.untrusted_json import load_json

T = TypeVar("T")

# Raise it with any change to these messages, to the campaign's format or to a game's rules: a phone
# works out the odds that it shows.
VERSION = 3
LONGEST_FROM_PHONE = 1_000_000  # characters
LONGEST_FROM_HOST = 8_000_000

OTHER_VERSION = (
    "The phone and the host have different versions of Sixfold. Open both with a signal, take the "
    "update, and join again."
)


class OtherVersion(Refusal):
    pass


@dataclass
class Sheets:
    """A hero as they were when the phone was cut off, and as they are."""

    then: Any
    now: Any


@dataclass
class PlayedAlone:
    heroes: list[Sheets] = field(default_factory=list)
    entries: list[Any] = field(default_factory=list)


@dataclass
class PhoneCommand:
    """Something for the host to do, once. A phone sends the next only when this one is done."""

    number: int
    request: SeatRequest | None = None
    alone: PlayedAlone | None = None


@dataclass(kw_only=True)
class FromPhone:
    version: int
    key: str = ""  # known to that phone and the host alone; without it, this asks which table it is
    have: int | None = (
        None  # the last news that it has; if that is not the last, it wants all again
    )
    since: int | None = None  # as in the last `SeatSnapshot` that it took
    deed: PhoneCommand | None = None
    leaving: bool = False  # for good, so its place is free


@dataclass
class Outcome:
    refusal: str = ""
    toast: str = ""
    undoable: bool = False
    announce: str = ""
    rolled: int | None = None
    eventful: bool = False
    actor: int | None = None  # to go on as
    close: bool = False  # the page on top


@dataclass(kw_only=True)
class FromHost:
    version: int
    table: str = ""  # the campaign's uid
    number: int = 0  # counts the news on this connection; 0 is no news
    whole: Any = None  # the seat's `SeatSnapshot`,
    patch: Any = None  # or what has changed in it since the last news
    done: int = 0  # the last deed that has been carried out
    outcome: Outcome | None = None
    refusal: str = ""  # of a message that was not heard
    farewell: str = ""
    removed: bool = False  # with a farewell: the seat is gone too


def written(peer: str, message: FromPhone | FromHost) -> Message:
    return Message(peer, json.dumps(to_json(message), separators=(",", ":")))


def read(text: str, kind: type[T]) -> T:
    data = load_json(text, LONGEST_FROM_PHONE if kind is FromPhone else LONGEST_FROM_HOST)
    if isinstance(data, dict) and data.get("version", VERSION) != VERSION:
        raise OtherVersion(OTHER_VERSION)
    return from_json(data, kind, "message")
