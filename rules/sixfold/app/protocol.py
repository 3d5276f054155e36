"""What the shell and Python say to each other. The shell's types are generated from this."""

from dataclasses import dataclass, field
from typing import Literal

from sixfold.campaign.seats import Role
from sixfold.ui.actions import Action, Command, Page, Screen
from sixfold.ui.widgets import Button, Cover, Meter, Widget

EVERY_PEER = "*"  # in `hang_up`: the phones that are asleep as well
HELD_VALUE = "\0held"  # in a page's values: the last `long_value` that was sent


@dataclass
class Stored:
    local: dict[str, str]
    copy: dict[str, str | None]


@dataclass
class Message:
    """Text to or from another device at a live table. The shell carries it without reading it."""

    peer: str  # the shell's name for one connection; a phone that comes back has a new one
    text: str


@dataclass
class Passage:
    """The pictures that may cross one connection. The shell refuses any other."""

    peer: str
    give: list[str]
    take: list[str]  # to ask for in this order, unless they are here


@dataclass
class Line:
    """This device's connections, at the moment of a request."""

    hosting: str = ""  # the campaign, on the host; a phone leaves it empty
    peers: list[str] = field(default_factory=list)
    heard: list[Message] = field(default_factory=list)  # since the last request
    tick: bool = False  # time has passed, so whatever is unanswered is said again


@dataclass
class SeatRequest:
    """An optional command, and the pages to show once it is done."""

    pages: list[Page] = field(default_factory=list)
    command: Command | None = None
    actor: int | None = None
    real_dice: bool = False
    secret: bool = False  # the Secret switch: whatever entry the command makes is secret


@dataclass
class Request(SeatRequest):
    """With what only the device that holds the campaign may say."""

    seat: Role = "player"
    campaign: str = ""
    now: int = 0  # milliseconds since 1970
    zone: int = 0  # minutes ahead of UTC
    site: str = ""  # the app's address, for links
    erasable: bool = False  # the browser has not promised to keep what is stored
    stored: Stored | None = None  # with the first request, and when the safety copy answers late
    revision: int | None = None  # the command is dropped unless the save is at this revision
    line: Line | None = None
    long_value: str | None = None  # such as a file, which is sent only once


@dataclass
class Tab:
    id: str
    label: str


@dataclass
class Panel:
    """One page, drawn."""

    title: str = ""
    widgets: list[Widget] = field(default_factory=list)
    # A live page submits each field as it changes; any other is a draft until a button is pressed.
    live: bool = False
    draft: bool = False  # it edits something that is saved, and its fields now differ from that
    main: Button | None = None  # an Act or an Answer here is sent with the page's values
    beside: list[Button] = field(default_factory=list)  # lesser buttons, next to the main one
    prompt: str = ""  # the placeholder of the standing text field, where there is one
    tabs: list[Tab] = field(default_factory=list)
    tab: str = ""
    refusal: str = ""  # why the values so far cannot be used; the panel holds what came before


@dataclass
class AtTable:
    """How this device stands at a live table."""

    role: Literal["host", "player", "screen"]
    words: str  # "3 of 4 phones", "At the table", "Cut off"
    connected: bool
    page: Page  # what its button opens: "live-table", since "table" is a random table's page
    turn: str = ""  # whose it is
    my_turn: bool = False


@dataclass
class Frame:
    """The open campaign, for the bar at the top."""

    campaign: str
    name: str
    game: str
    session: str
    scene: str
    actor: int | None
    hero: str
    about: str
    meters: list[Meter]
    undo: str
    redo: str
    can_share: bool
    cover: Cover
    screens: list[Screen]  # the tabs at the bottom
    table: AtTable | None = None


@dataclass
class Toast:
    text: str
    button: Button | None = None


@dataclass
class SeatReply:
    """All that a seat is sent."""

    frame: Frame | None = None
    panels: list[Panel | None] = field(default_factory=list)  # None: nothing to show, or gone
    refusal: str = ""
    notices: list[str] = field(default_factory=list)  # stay until they are dismissed
    toast: Toast | None = None
    announce: str = ""
    rolled: int | None = None  # the entry whose dice have just landed
    eventful: bool = False  # the result has a roll or buttons, so it belongs on the story
    then: list[Action] = field(default_factory=list)


@dataclass
class Reply(SeatReply):
    """With what is only for the device that holds the campaign."""

    writes: list[tuple[str, str | None]] = field(default_factory=list)
    loaded: bool = False  # `stored` was read, so the writes from here on suit both stores
    erased: list[str] = field(default_factory=list)  # saves whose drafts are to go with them
    reminder: str = ""  # asks for a backup; every reply repeats it for as long as it stands
    revision: int | None = None
    secret: bool = False  # the panels may hold something that an onlooker must not see
    said: list[Message] = field(default_factory=list)  # to send, once the writes are stored
    passages: list[Passage] = field(default_factory=list)  # each stands until the next
    hang_up: list[str] = field(default_factory=list)  # peers to close for good, after `said`
    awaiting: bool = False  # the command has gone to the host, and its outcome is yet to come
    answered: bool = False  # this reply's refusal, toast and so on are that command's outcome
    unsettled: bool = False  # ask again with `tick` in a few seconds


@dataclass
class Listed:
    """A game on the start screen, known before Python is up."""

    id: str
    title: str
    tagline: str
    credit: str
    cover: Cover
    page: Page
    panel: Panel
    openings: list[Panel]  # to read while Python loads; the page's value "opening" picks one
