"""A host and its phones exchange these messages, which may be lost, repeated or reordered.

A phone stores each `PhoneCommand` until the host has run it, so the names of its fields, and of
the fields inside it, must not change.
"""

import json
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sixfold.app.protocol import Message, SeatRequest
from sixfold.campaign.codec import from_json, to_json
from sixfold.errors import Refusal
from sixfold.sharing.untrusted_json import load_json
from sixfold.ui.actions import Undo

T = TypeVar("T")

# Both limits count characters.
LONGEST_FROM_PHONE = 1_000_000
LONGEST_FROM_HOST = 8_000_000


class VersionMismatch(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "The phone and the host have different versions of Sixfold. Open both with a signal, "
            "take the update, and join again."
        )


@dataclass
class OfflineSheet:
    """This holds a character's JSON as the phone had it before the entries, and after them."""

    then: Any
    now: Any


@dataclass
class OfflinePlay:
    """This is what a phone played while it was cut off.

    Each move's entry says what it changed. What else differs on a sheet was edited by hand.
    """

    heroes: list[OfflineSheet] = field(default_factory=list)
    entries: list[Any] = field(default_factory=list)
    foes: list[OfflineSheet] = field(default_factory=list)


@dataclass
class Rejoining:
    """A phone sends its heroes when it joins a table that it had left, or that has forgotten it."""

    heroes: list[OfflineSheet] = field(default_factory=list)
    is_new_seat: bool = False  # If so, nobody knows which side's sheets are the newer.


@dataclass
class PhoneCommand:
    """The host runs this once: a tap's `request`, what was played `alone`, or a `rejoining`.

    A phone sends the next only when this one is done.
    """

    number: int
    request: SeatRequest | None = None
    alone: OfflinePlay | None = None
    rejoining: Rejoining | None = None


@dataclass(kw_only=True)
class PhoneMessage:
    """A phone sends this to join, to give a command, or to check that it has missed nothing."""

    key: str = ""  # Only this phone and the host know it. Without it, this asks which table it is.
    last_update: int | None = None  # Unless this is the newest, the host sends a whole snapshot.
    since: int | None = None  # This repeats the field of the last `SeatSnapshot` that it applied.
    command: PhoneCommand | None = None
    leaving: bool = False  # The phone leaves for good, which frees its seat.


@dataclass
class CommandResult:
    """This is the part of the host's reply to a command that the phone's shell needs."""

    refusal: str = ""
    toast: str = ""
    undo: Undo | None = None  # The toast's button does this.
    announce: str = ""
    rolled: int | None = None
    eventful: bool = False
    actor: int | None = None  # The player goes on as this hero.
    close: bool = False  # The page on top is closed.


@dataclass(kw_only=True)
class HostMessage:
    """A host sends this to name its table, to update a phone, to refuse, or to disconnect."""

    table: str = ""  # This is the campaign's uid.
    update: int = 0  # Each connection's updates are numbered from 1. Other messages have 0.
    # An update holds the seat's whole `SeatSnapshot`, or a patch on that of the update before.
    snapshot: Any = None
    patch: Any = None
    done: int = 0  # This is the number of the last command that has been run.
    result: CommandResult | None = None
    refusal: str = ""  # It says why a message was not handled.
    disconnect_reason: str = ""
    seat_removed: bool = False  # The connection stays open for now, since the GM may undo it.


def encode(peer: str, message: PhoneMessage | HostMessage) -> Message:
    """Return a message as text for the shell to carry, marked with this device's version."""
    data = {"version": _own_version(), **to_json(message)}
    return Message(peer, json.dumps(data, separators=(",", ":")))


def decode(text: str, kind: type[T]) -> T:
    """Read a message, or refuse it.

    Every release compares "version" before it reads any other key. So that key must stay, and
    whatever else changes, both devices can say that their versions differ.
    """
    data = load_json(text, LONGEST_FROM_PHONE if kind is PhoneMessage else LONGEST_FROM_HOST)
    if not isinstance(data, dict) or "version" not in data:
        raise Refusal("This message is not in a form that Sixfold knows.")
    if data.pop("version") != _own_version():
        raise VersionMismatch
    return from_json(data, kind, "message")


def _own_version() -> str:
    # It is imported late, so that only a device at a table pays for it.
    from sixfold.app.live.version import VERSION

    return VERSION
