"""What a tap can do: a command for Python, or a step that the shell takes by itself."""

from dataclasses import dataclass, field
from typing import Literal

Value = bool | int | str | list[str]
Values = dict[str, Value]
Screen = Literal["start", "play", "oracle", "sheet", "journal", "gm", "players"]

NOBODY = 0  # as a target; None leaves the choice to the app
OBVIOUS = -1  # so does this, in a Choose, where None would keep the last choice


@dataclass
class Page:
    """Names one panel of the app, with whatever has been entered on it so far."""

    name: str
    subject: str = ""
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

    entry: int  # so that a late tap cannot land on the next move
    step: str
    values: Values = field(default_factory=dict)


@dataclass
class Cancel:
    """Give up the move that awaits an answer."""

    entry: int | None = None  # without it, the one that awaits this seat


@dataclass
class Note:
    text: str


@dataclass
class Submit:
    """Apply a page's values, and the button that was pressed on it, if any."""

    page: Page
    press: str = ""


@dataclass
class Undo:
    pass


@dataclass
class Redo:
    pass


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
    """Put away the page on top, or every page."""

    every: bool = False


@dataclass
class Choose:
    """Set up the next roll. What is None stays as it is."""

    move: str | None = None
    actor: int | None = None
    target: int | None = None
    values: Values = field(default_factory=dict)  # put into the dock, over what is there


@dataclass
class Go:
    screen: Screen
    campaign: str | None = None


@dataclass
class Print:
    """Print the page that this button is on."""


Action = Command | Press | Fill | Open | Close | Choose | Go | Print
