"""This module defines what a tap can do.

A `Command` is sent to Python. Any other `Action` is carried out by the shell.
"""

from dataclasses import dataclass, field
from typing import Literal

Value = bool | int | str | list[str]
Values = dict[str, Value]
Screen = Literal["start", "play", "oracle", "sheet", "journal", "gm", "players"]

NOBODY = 0  # As a target this means no one, whereas None leaves the choice to the app.
OBVIOUS = -1  # In a `Choose`, where None keeps the last target, this leaves it to the app.


@dataclass
class Page:
    """A `Page` names one panel of the app, and holds whatever has been entered on it so far."""

    name: str
    subject: str = ""  # This says what the page is about, such as the id of a hero.
    actor: int | None = None
    target: int | None = None
    values: Values = field(default_factory=dict)


@dataclass
class Act:
    """Make a move."""

    move: str
    actor: int | None = None
    target: int | None = None
    values: Values = field(default_factory=dict)
    text: str = ""


@dataclass
class Answer:
    """Answer the open move's question, or take one of its offers."""

    entry: int  # This keeps a late tap from landing on the next move.
    step: str
    values: Values = field(default_factory=dict)


@dataclass
class Cancel:
    """Give up the move that awaits an answer."""

    entry: int | None = None  # None means the move that awaits this seat.


@dataclass
class Note:
    """Write a note in the journal."""

    text: str


@dataclass
class Submit:
    """Apply a page's values, and the button that was pressed on it, if any."""

    page: Page
    press: str = ""


@dataclass
class Undo:
    """Take back the newest step that this seat may undo.

    A page leaves `step` empty. In a toast it is filled in with the step that the command made, and
    anywhere else the shell fills in the frame's.
    """

    step: str = ""  # With this id, it is refused once another step is the newest.


@dataclass
class Redo:
    """Make again the step that was last undone."""


Command = Act | Answer | Cancel | Note | Submit | Undo | Redo


@dataclass
class Press:
    """Submit the page that this button is on."""

    key: str


@dataclass
class Fill:
    """Put values into the page that this button is on."""

    values: Values
    id: str = ""  # The shell finds the button again by this, if its values change at each press.


@dataclass
class Open:
    """Show a page over the screen."""

    page: Page


@dataclass
class Close:
    """Put away the page that was tapped, if it is still open, or every page."""

    every: bool = False


@dataclass
class Choose:
    """Set up the next roll. What is None stays as it is."""

    move: str | None = None
    actor: int | None = None
    target: int | None = None
    values: Values = field(default_factory=dict)  # These go over the dock's own.


@dataclass
class ClearDock:
    """Clear the dock's settings as a roll would, once they have been used in another way."""


@dataclass
class Go:
    """Go to a screen, and to another campaign if one is given."""

    screen: Screen
    campaign: str | None = None


@dataclass
class Print:
    """Print the page that this button is on."""


Action = Command | Press | Fill | Open | Close | Choose | ClearDock | Go | Print
