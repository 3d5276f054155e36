"""The small vocabulary that the shell draws. Python supplies every word and number in it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from sixfold.journal.entry import Entry, Tone
from sixfold.ui.actions import Act, Action, Answer, Fill

Icon = Literal[
    "", "add", "ask", "back", "book", "copy", "dice", "download", "edit", "eye", "harm", "heal",
    "flag", "hide", "link", "moon", "next", "paste", "pause", "people", "pin", "play", "print",
    "qr", "redo", "remove", "reroll", "scan", "settings", "shield", "spark", "star", "sun",
    "sword", "undo", "up", "down", "clock", "thread", "person", "place", "phone", "whisper",
    "search",
]  # fmt: skip
# A picture and an accent that the shell has drawn.
Cover = Literal["dice", "stars", "dunes", "ripples", "reeds", "tiles"]
ButtonLook = Literal["main", "plain", "quiet", "danger", "icon"]
# A row shares out its width; a strip scrolls sideways.
# In the builder, pills flow as a sentence, and the head and the foot stay in view.
SectionLook = Literal[
    "card", "plain", "row", "strip", "stats", "fold", "tiles", "pills", "head", "foot"
]  # fmt: skip
ProseLook = Literal["body", "story", "hint", "warning", "point"]
# The shell takes the pictures out of a file that is put into a "paste", as a `FilePick` can.
TextLook = Literal["line", "title", "bare", "gloss", "long", "rows", "search", "paste"]
NumberLook = Literal["stepper", "stat", "pad"]
# A portrait is small and round. A map fills its room, and can be pinched and panned.
PictureLook = Literal["portrait", "plain", "map"]
ChoiceLook = Literal["segments", "cards", "menu", "mark"]


@dataclass
class Button:
    label: str
    action: Action
    icon: Icon = ""
    look: ButtonLook = "plain"
    hint: str = ""


@dataclass
class Prose:
    text: str
    look: ProseLook = "body"


@dataclass
class Text:
    key: str
    label: str
    value: str
    placeholder: str
    look: TextLook
    keep: bool  # the value outlasts a roll


@dataclass
class Number:
    key: str
    label: str
    value: int
    low: int
    high: int
    look: NumberLook
    keep: bool


@dataclass
class Switch:
    key: str
    label: str
    value: bool
    hint: str
    keep: bool


@dataclass
class Option:
    value: str
    label: str
    hint: str = ""


@dataclass
class Choice:
    key: str
    label: str
    value: str
    options: list[Option]
    look: ChoiceLook
    keep: bool


@dataclass(frozen=True)
class ChipState:
    """One stop on a chip's cycle. Off, whose value is "", comes after the last."""

    value: str
    mark: str
    word: str
    tone: Tone


@dataclass
class Chip:
    key: str
    label: str
    states: tuple[ChipState, ...]
    mark: str = ""  # shown while it is off
    value: str = ""
    keep: bool = False


@dataclass
class Chips:
    label: str
    chips: list[Chip]


@dataclass
class Tags:
    """A few short phrases, typed or tapped from suggestions."""

    key: str
    label: str
    value: list[str]
    suggestions: list[str]


@dataclass
class Adder:
    """Takes one more phrase for a list."""

    key: str
    label: str
    suggestions: list[str]


@dataclass
class Item:
    widgets: list["Widget"]
    remove: Button


@dataclass
class Faces:
    """Asks what real dice show. The answer is sent with one more value, "faces"."""

    answer: Answer
    count: int
    low: int
    high: int


@dataclass
class Meter:
    """A track. Its change is sent with one more value, "to" or "by"."""

    label: str
    short: str
    now: int
    most: int
    vital: bool
    change: Act | None = None
    house: bool = False  # a house rule


@dataclass
class Slice:
    label: str
    tone: Tone
    share: float
    percent: str
    exact: str


@dataclass
class OddsBar:
    slices: list[Slice]
    caption: str
    summary: str


@dataclass
class Bar:
    label: str
    lowest: int  # This is the lowest of the totals that the bar stands for.
    height: float  # of the tallest
    reading: str
    marked: bool


@dataclass
class Histogram:
    bars: list[Bar]
    caption: str
    summary: str


@dataclass
class Grid:
    """A reference table. The first cell of a row heads it."""

    title: str
    columns: list[str]
    rows: list[list[str]]
    tones: list[Tone] = field(default_factory=list)


@dataclass
class Listing:
    """One line of a list: tap it, or one of its buttons."""

    title: str
    line: str = ""
    action: Action | None = None
    buttons: list[Button] = field(default_factory=list)
    icon: Icon = ""


@dataclass
class Card:
    """A character at a glance."""

    id: int
    name: str
    line: str
    meters: list[Meter]
    states: list[str]
    secrets: list[str]
    down: bool
    foe: bool
    role: Literal["", "Acting", "Target"] = ""
    sheet: Action | None = None
    blow: Action | None = None
    act: Action | None = None
    mark: Icon = ""  # hidden, or how their phone is
    portrait: str = ""
    buttons: list[Button] = field(default_factory=list)  # for when it is open


@dataclass
class Token:
    """A clock, a thread, a person or a place, small enough for a strip."""

    id: int
    name: str
    icon: Icon
    action: Action
    clock: Meter | None = None
    secret: bool = False
    reveal: Button | None = None


@dataclass
class Aside:
    """Something said in the story that is not part of it."""

    look: Literal["previously", "hint"]
    title: str
    quotation: str = ""
    lines: list[str] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)


@dataclass
class EntryView:
    """An entry as it is shown, with what can still be done about it."""

    id: int
    entry: Entry
    buttons: list[Button] = field(default_factory=list)
    edit: Action | None = None
    lead: int = 0  # the beat that a result card shows large
    # Ways for the story to go on from here. They come after the move's own buttons.
    follow_ups: list[Button] = field(default_factory=list)
    clocks: list[Token] = field(default_factory=list)  # a tap ticks one


@dataclass
class Story:
    entries: list[EntryView]
    empty: str
    feature_last: bool = True
    aside: Aside | None = None


@dataclass
class Picture:
    """The shell finds its bytes by their hash, and says so if it cannot."""

    picture: str
    label: str
    look: PictureLook = "plain"


@dataclass
class PicturePick:
    """Takes a picture from the camera or a file. Its value is the hash, or "" for none."""

    key: str
    label: str
    value: str
    look: PictureLook


@dataclass
class Room:
    """What uses this device's storage. A picture that nothing holds can be cleared."""

    holders: dict[str, list[str]]  # of pictures, by name
    kept: str  # why none may be cleared, if that is so


@dataclass
class FilePick:
    """Puts a chosen file into the page: its bytes as base64 under the key, and its name."""

    key: str
    label: str
    most_bytes: int
    too_large: str
    # Several come as lists of bytes and of paths. A folder gives only the files with `endings`.
    takes: Literal["file", "files", "folder"] = "file"
    endings: list[str] = field(default_factory=list)
    pictures: bool = False  # the shell takes out and keeps those that a `Handout` put in


@dataclass
class Scanner:
    """Reads a QR code with the camera, and puts its text into the page under the key."""

    key: str
    label: str


@dataclass
class Pairing:
    """The codes and the camera by which a phone joins a live table."""

    role: Literal["host", "join"]


@dataclass
class Handout:
    """Something to take away: a file to save, share or copy, or with no file name, a link."""

    label: str
    text: str
    file_name: str = ""
    pictures: list[str] = field(default_factory=list)  # for the shell to add to a JSON file
    at_once: bool = False  # the tap that opened its page was for downloading it


@dataclass
class NeededPictures:
    """The shell names those that this device lacks."""

    names: dict[str, str]  # by hash


@dataclass
class Progress:
    """Long work that is under way. The shell does `again` at once, which takes it further."""

    label: str
    percent: int
    again: Fill


@dataclass
class Tile:
    """A game, under its cover's picture."""

    title: str
    line: str
    cover: Cover
    action: Action
    chosen: bool | None = None  # where it is one of a choice


@dataclass
class Additions:
    """One small button that unfolds into the things that can be added here."""

    label: str
    buttons: list[Button]


@dataclass
class Band:
    """A result of a check that is being built. Its widgets say when it comes up."""

    name: str
    tone: Tone
    flag: bool
    widgets: list["Widget"]
    percent: str
    line: str
    action: Action


@dataclass
class Column:
    label: str
    slices: list[Slice]
    action: Action


@dataclass
class Spread:
    """The odds at each value of one number. `others` chart another number instead."""

    label: str
    columns: list[Column]
    at: int
    others: list[Button]


@dataclass
class Section:
    title: str
    widgets: list["Widget"]
    look: SectionLook


Widget = (
    Button | Prose | Text | Number | Switch | Choice | Chips | Tags | Adder | Item | Faces | Meter
    | OddsBar | Histogram | Grid | Listing | Card | Story | FilePick | Scanner | Handout | Section
    | Tile | Additions | Band | Spread
    | Token | Pairing | Picture | PicturePick | Room | NeededPictures | Progress
)  # fmt: skip


def without_sections(widgets: Iterable[Widget]) -> Iterator[Widget]:
    """Yield the widgets in order, with each section replaced by what it holds."""
    for widget in widgets:
        if isinstance(widget, Section):
            yield from without_sections(widget.widgets)
        else:
            yield widget
