"""This module lists the widgets that the shell can draw. Python supplies every word and number.

A field's value is sent back under its `key`. With `keep`, that value outlasts a roll. After any
change here, run `python -m tools.shell_types` to give the shell the same types.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from sixfold.journal.entry import Entry, Tone
from sixfold.ui.actions import Act, Action, Answer, Fill, Page

Icon = Literal[
    "", "add", "ask", "back", "book", "copy", "dice", "download", "edit", "eye", "harm", "heal",
    "flag", "hide", "link", "moon", "next", "paste", "pause", "people", "pin", "play", "print",
    "qr", "redo", "remove", "reroll", "scan", "settings", "shield", "spark", "star", "sun",
    "sword", "undo", "up", "down", "clock", "thread", "person", "place", "phone", "whisper",
    "search",
]  # fmt: skip
# A cover is a game's picture and accent colour, which `covers.py` draws.
Cover = Literal["dice", "stars", "dunes", "ripples", "reeds", "tiles"]
ButtonLook = Literal["main", "plain", "quiet", "danger", "icon"]
# A row shares out its width; a strip scrolls sideways.
# In the builder, pills flow as a sentence, and the head and the foot stay in view.
# Blocks are those of some notes, which follow each other with no gap.
# Calls are the GM's list of who has yet to roll, which stays between the story and the dock.
SectionLook = Literal[
    "card", "plain", "row", "strip", "stats", "fold", "tiles", "pills", "head", "foot", "calls",
    "blocks",
]  # fmt: skip
ProseLook = Literal["body", "story", "hint", "warning", "point"]
# The shell takes the pictures out of a file that is put into a "paste", as a `FilePick` can.
TextLook = Literal["line", "title", "bare", "gloss", "long", "rows", "search", "paste"]
NumberLook = Literal["stepper", "stat", "pad"]
# A portrait is small and round. A map fills its room, and can be pinched and panned.
PictureLook = Literal["portrait", "plain", "map"]
ChoiceLook = Literal["segments", "cards", "menu", "mark"]
MarkupTag = Literal[
    "div", "p", "h3", "h4", "blockquote", "pre", "hr", "ul", "ol", "li", "table", "thead", "tbody",
    "tr", "th", "td", "strong", "em", "s", "code", "small",
]  # fmt: skip


@dataclass
class Button:
    label: str
    action: Action
    icon: Icon = ""
    look: ButtonLook = "plain"
    hint: str = ""


@dataclass
class Prose:
    """`Prose` is a paragraph to read."""

    text: str
    look: ProseLook = "body"


@dataclass
class Markup:
    """`Markup` is formatted text. Its tag is one of HTML's, and its strings are only ever text."""

    tag: MarkupTag
    parts: list["str | Markup"]
    start: int = 1  # A numbered list counts from this.


@dataclass
class Text:
    """A `Text` is a field to type in."""

    key: str
    label: str
    value: str
    placeholder: str
    look: TextLook
    keep: bool


@dataclass
class Number:
    """A `Number` is a field for a whole number from `low` to `high`."""

    key: str
    label: str
    value: int
    low: int
    high: int
    look: NumberLook
    keep: bool


@dataclass
class Switch:
    """A `Switch` is a field that is on or off."""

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
    """A `Choice` is a field that takes one of its options."""

    key: str
    label: str
    value: str
    options: list[Option]
    look: ChoiceLook
    keep: bool


@dataclass
class NotesBlock:
    """A `NotesBlock` shows one block of notes that are being imported. Its value is its role."""

    key: str
    label: str
    value: str
    options: list[Option]
    look: Literal["scene", "shown", "note"]
    for_players: str
    for_gm: str
    warnings: list[str]
    buttons: list[Button]
    scroll_to: bool = False  # It is the first of a part that has just been turned to.


@dataclass(frozen=True)
class ChipState:
    """A `ChipState` is one stop on a chip's cycle. After the last comes off, whose value is ""."""

    value: str
    mark: str
    word: str
    tone: Tone


@dataclass
class Chip:
    """A `Chip` is a small field that moves to its next state at each tap."""

    key: str
    label: str
    states: tuple[ChipState, ...]
    mark: str = ""  # This is shown while it is off.
    value: str = ""
    keep: bool = False


@dataclass
class Chips:
    label: str
    chips: list[Chip]


@dataclass
class Tags:
    """`Tags` is a field for a few short phrases, which are typed or tapped from suggestions."""

    key: str
    label: str
    value: list[str]
    suggestions: list[str]


@dataclass
class Adder:
    """An `Adder` takes one more phrase for a list."""

    key: str
    label: str
    suggestions: list[str]


@dataclass
class Item:
    """An `Item` is one line of a list that can be edited."""

    widgets: list["Widget"]
    remove: Button


@dataclass
class Faces:
    """`Faces` asks what real dice show. Its answer is sent with one more value, "faces"."""

    answer: Answer
    count: int
    low: int
    high: int


@dataclass
class Meter:
    """A `Meter` shows a track. Its change is sent with one more value, "to" or "by"."""

    label: str
    short: str
    now: int
    most: int
    vital: bool
    change: Act | None = None
    house: bool = False  # A house rule adds it.


@dataclass
class Slice:
    """A `Slice` is one result's part of a bar of odds."""

    label: str
    tone: Tone
    share: float
    percent: str
    exact: str


@dataclass
class OddsBar:
    """An `OddsBar` shows the chance of each result of a roll."""

    slices: list[Slice]
    caption: str
    summary: str


@dataclass
class Bar:
    """A `Bar` shows the chance of one total, or of several neighbours, in a `Histogram`."""

    label: str
    lowest: int  # This is the lowest of the totals that the bar stands for.
    height: float  # This is a share of the tallest bar's.
    reading: str
    marked: bool


@dataclass
class Histogram:
    """A `Histogram` shows the chances of the totals of some dice."""

    bars: list[Bar]
    caption: str
    summary: str


@dataclass
class Grid:
    """A `Grid` is a table to read. The first cell of each row is its heading."""

    title: str
    columns: list[str]
    rows: list[list[str]]
    tones: list[Tone] = field(default_factory=list)


@dataclass
class Listing:
    """A `Listing` is one line of a list. It can be tapped, and can have buttons of its own."""

    title: str
    line: str = ""
    action: Action | None = None
    buttons: list[Button] = field(default_factory=list)
    icon: Icon = ""


@dataclass
class Card:
    """A `Card` shows a character at a glance."""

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
    mark: Icon = ""  # This shows that it is hidden, or how its phone is connected.
    portrait: str = ""
    buttons: list[Button] = field(default_factory=list)  # These show while it is open.


@dataclass
class Token:
    """A `Token` shows a clock, a thread, a person or a place, small enough for a strip."""

    id: int
    name: str
    icon: Icon
    action: Action
    clock: Meter | None = None
    secret: bool = False
    reveal: Button | None = None


@dataclass
class PastStep:
    """A `PastStep` is one line of a thread's history. Its caption says when it was."""

    caption: str
    words: str


@dataclass
class Steps:
    """`Steps` show how near a thread is to being settled. With an action, they carry its name."""

    id: int
    name: str
    now: int
    most: int
    caption: str
    action: Action | None = None
    secret: bool = False
    settled: bool = False
    history: list[PastStep] = field(default_factory=list)


@dataclass
class Aside:
    """An `Aside` is shown among the entries but is not one, such as a hint or a recap."""

    look: Literal["previously", "hint"]
    title: str
    quotation: str = ""
    lines: list[str] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)


@dataclass
class EntryView:
    """An `EntryView` is an entry as it is shown, with what can still be done about it."""

    id: int
    entry: Entry
    buttons: list[Button] = field(default_factory=list)
    edit: Action | None = None
    lead: int = 0  # A result card shows the beat at this index large.
    # These are ways for the story to go on from here. They come after the move's own buttons.
    follow_ups: list[Button] = field(default_factory=list)
    clocks: list[Token] = field(default_factory=list)  # A tap ticks one.


@dataclass
class Story:
    """A `Story` shows entries of the journal, or the words `empty` if there are none."""

    entries: list[EntryView]
    empty: str
    feature_last: bool = True
    aside: Aside | None = None


@dataclass
class Picture:
    """A `Picture` holds only a hash. The shell finds its bytes, or says that it cannot."""

    picture: str
    label: str
    look: PictureLook = "plain"


@dataclass
class PicturePick:
    """A `PicturePick` takes a picture from the camera or a file. Its value is a hash, or ""."""

    key: str
    label: str
    value: str
    look: PictureLook


@dataclass
class StorageReport:
    """A `StorageReport` shows what uses the device's storage, and clears unused pictures."""

    holders: dict[str, list[str]]  # These are the pictures that each save holds, by its name.
    refusal: str  # If no picture may be cleared, this says why.


@dataclass
class FilePick:
    """A `FilePick` gives the page a chosen file's name, and its bytes as base64 under the key."""

    key: str
    label: str
    most_bytes: int
    too_large: str
    # Several come as lists of bytes and of paths. A folder gives only the files with `endings`.
    takes: Literal["file", "files", "folder"] = "file"
    endings: list[str] = field(default_factory=list)
    pictures: bool = False  # The shell takes out and keeps any that a `Handout` put in.


@dataclass
class Scanner:
    """A `Scanner` reads a QR code with the camera, and gives the page its text under the key."""

    key: str
    label: str


@dataclass
class Pairing:
    """A `Pairing` shows the codes and the camera by which a phone joins a live table."""

    role: Literal["host", "join"]


@dataclass
class TableCheck:
    """A `TableCheck` shows what a live table's connections tried, which only the shell knows."""


@dataclass
class Handout:
    """A `Handout` is a file to save, share or copy. With no file name, it is a link."""

    label: str
    text: str
    file_name: str = ""
    pictures: list[str] = field(default_factory=list)  # The shell adds these to a JSON file.
    at_once: bool = False  # The tap that opened its page was for downloading it.


@dataclass
class NeededPictures:
    """`NeededPictures` has the shell name those of the pictures that this device lacks."""

    names: dict[str, str]  # They go by hash.


@dataclass
class Progress:
    """A `Progress` shows long work. The shell does `again` at once, which takes it further."""

    label: str
    percent: int
    again: Fill


@dataclass
class Tile:
    """A `Tile` shows a game under the picture of its cover."""

    title: str
    line: str
    cover: Cover
    action: Action
    chosen: bool | None = None  # This is None unless it is one of a choice.


@dataclass
class Additions:
    """`Additions` is one small button that unfolds into the things that can be added here."""

    label: str
    buttons: list[Button]


@dataclass
class Band:
    """A `Band` shows one result of a check in the builder. Its widgets say when it comes up."""

    name: str
    tone: Tone
    flag: bool
    widgets: list["Widget"]
    percent: str
    line: str
    action: Action


@dataclass
class Column:
    """A `Column` shows the odds at one value of a `Spread`."""

    label: str
    slices: list[Slice]
    action: Action


@dataclass
class Spread:
    """A `Spread` charts the odds at each value of one number. `others` chart another number."""

    label: str
    columns: list[Column]
    at: int
    others: list[Button]


@dataclass
class Element:
    """An `Element` is one of HTML, SVG or XML. Only its strings and values may come from a user."""

    tag: str
    attributes: dict[str, str]
    parts: list["str | Element"]


@dataclass
class Deferred:
    """A `Deferred` shows the widgets of a page that is too slow to draw at every request.

    The shell asks for that page once, and again only when `page` differs.
    """

    page: Page
    waiting: str


@dataclass
class BookText:
    """A `BookText` is a book under its own style sheet. An image's source is a picture's hash."""

    text: Element
    styles: str


@dataclass
class SaveBook:
    """A `SaveBook` is a button that asks a page for a file, and gives it the pictures it needs."""

    label: str
    page: Page
    media_type: str
    takes_fonts: bool = False


@dataclass
class Section:
    """A `Section` groups other widgets."""

    title: str
    widgets: list["Widget"]
    look: SectionLook


Widget = (
    Button | Prose | Text | Number | Switch | Choice | Chips | Tags | Adder | Item | Faces | Meter
    | OddsBar | Histogram | Grid | Listing | Card | Story | FilePick | Scanner | Handout | Section
    | Tile | Additions | Band | Spread
    | Token | Pairing | Picture | PicturePick | StorageReport | NeededPictures | Progress
    | TableCheck | Markup | NotesBlock | Steps | Deferred | BookText | SaveBook
)  # fmt: skip


def without_sections(widgets: Iterable[Widget]) -> Iterator[Widget]:
    """Yield the widgets in order, with each section replaced by what it holds."""
    for widget in widgets:
        if isinstance(widget, Section):
            yield from without_sections(widget.widgets)
        else:
            yield widget
