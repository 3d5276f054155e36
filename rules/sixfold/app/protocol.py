"""These are the messages between the shell and Python. The shell's types are made from them."""

from dataclasses import dataclass, field
from typing import Literal

from sixfold.campaign.seats import Role
from sixfold.ui.actions import Action, Choose, Command, Page, Screen
from sixfold.ui.widgets import Button, Cover, Meter, Widget

EVERY_PEER = "*"  # In `hang_up`, this means all phones, even those that are asleep.
HELD_VALUE = "\0held"  # In a page's values, this stands for the last `long_value` that was sent.


@dataclass
class Stored:
    """`Stored` holds every key of localStorage, and of the safety copy in IndexedDB."""

    local: dict[str, str]
    copy: dict[str, str | None]


@dataclass
class Message:
    """A `Message` is text to or from another device. The shell carries it without reading it."""

    peer: str  # The shell names each connection. A phone that comes back has a new name.
    text: str


@dataclass
class PicturePermit:
    """This lists the pictures that may cross one connection. The shell refuses any other."""

    peer: str
    give: list[str]
    take: list[str]  # The shell asks for these in order, unless it has them.


@dataclass
class PeerReport:
    """This describes the device's connections at the moment of a request."""

    hosting: str = ""  # The host names its campaign here, and a phone leaves it empty.
    peers: list[str] = field(default_factory=list)
    on_spares: list[str] = field(default_factory=list)  # These peers came back with no scan.
    returning: list[str] = field(default_factory=list)  # These are lost, but may need no scan.
    received: list[Message] = field(default_factory=list)  # These came since the last request.
    tick: bool = False  # Time has passed, so whatever is unanswered is sent again.


@dataclass
class SeatRequest:
    """A seat asks for an optional command, and for the pages to show once it is done."""

    pages: list[Page] = field(default_factory=list)
    command: Command | None = None
    actor: int | None = None
    real_dice: bool = False
    secret: bool = False  # The Secret switch is on, so any entry that the command makes is secret.


@dataclass
class Request(SeatRequest):
    """A `Request` adds what only the device that holds the campaign may say."""

    seat: Role = "player"
    campaign: str = ""
    now: int = 0  # This is in milliseconds since 1970.
    zone: int = 0  # This is in minutes ahead of UTC.
    site: str = ""  # Links begin with this address.
    erasable: bool = False  # The browser has not promised to keep what is stored.
    stored: Stored | None = None  # It comes first, and again if the safety copy answers late.
    revision: int | None = None  # The command is dropped unless the save is at this revision.
    peer_report: PeerReport | None = None
    long_value: str | None = None  # A long value, such as a file, is sent only once.


@dataclass
class Tab:
    id: str
    label: str


@dataclass
class AskedRoll:
    """An `AskedRoll` is one that the GM has asked of this seat. The shell opens the dock on it."""

    id: str  # The shell does so once for each id.
    choose: Choose


@dataclass
class Panel:
    """A `Panel` is one page as it was drawn."""

    title: str = ""
    widgets: list[Widget] = field(default_factory=list)
    # A live page submits each field as it changes; any other is a draft until a button is pressed.
    live: bool = False
    draft: bool = False  # It edits something that is saved, and its fields now differ from that.
    main: Button | None = None  # An Act or an Answer here is sent with the page's values.
    beside: list[Button] = field(default_factory=list)  # These stand next to the main button.
    prompt: str = ""  # This is the placeholder of the dock's text field, if it has one.
    tabs: list[Tab] = field(default_factory=list)
    tab: str = ""
    refusal: str = ""  # It says why the values cannot be used. The widgets stop at that point.
    topic: str = ""  # This key changes when the page has something new to read, such as a scene.
    against: str = ""  # It names whom the main button's move is aimed at.
    asked: list[AskedRoll] = field(default_factory=list)


@dataclass
class AtTable:
    """`AtTable` tells the top bar how this device stands at a live table."""

    role: Literal["host", "player", "screen"]
    words: str  # They may be "3 of 4 phones", "At the table" or "Cut off".
    connected: bool
    page: Page  # Its button opens this.
    turn: str = ""  # It says whose turn it is.
    my_turn: bool = False
    detail: str = ""  # It follows the words, and may be "coming back" or "2 must scan".
    is_alarm: bool = False  # Someone who was connected this evening no longer is.
    next_step: Button | None = None


@dataclass
class Frame:
    """A `Frame` is what the top bar and the tabs show of the open campaign."""

    campaign: str
    name: str
    game: str
    session: str
    scene: str  # This joins the scene's heading and its title.
    scene_number: int
    scene_heading: str  # It may be "Scene 2" or "Before the story".
    scene_title: str
    actor: int | None
    hero: str
    about: str
    meters: list[Meter]
    undo: str
    undo_step: str  # The shell puts this into an `Undo` that names no step.
    redo: str
    can_share: bool
    cover: Cover
    screens: list[Screen]  # These are the tabs at the bottom.
    table: AtTable | None = None


@dataclass
class Toast:
    text: str
    button: Button | None = None


@dataclass
class SeatReply:
    """A `SeatReply` is all that a seat is sent."""

    frame: Frame | None = None
    panels: list[Panel | None] = field(default_factory=list)  # None has nothing to show.
    refusal: str = ""
    notices: list[str] = field(default_factory=list)  # These stay until they are dismissed.
    toast: Toast | None = None
    announce: str = ""
    rolled: int | None = None  # This entry's dice have just landed.
    eventful: bool = False  # The result has a roll or buttons, so the shell goes to the story.
    then: list[Action] = field(default_factory=list)


@dataclass
class Reply(SeatReply):
    """A `Reply` adds what is only for the device that holds the campaign."""

    outdated_notices: list[str] = field(default_factory=list)  # These are to be dismissed.
    writes: list[tuple[str, str | None]] = field(default_factory=list)
    loaded: bool = False  # `stored` was read, so the writes from here on suit both stores.
    erased: list[str] = field(default_factory=list)  # The drafts of these saves are to go too.
    reminder: str = ""  # It asks for a backup. Every reply repeats it for as long as it stands.
    revision: int | None = None
    secret: bool = False  # The panels may hold something that an onlooker must not see.
    outgoing: list[Message] = field(default_factory=list)  # Send these once the writes are stored.
    picture_permits: list[PicturePermit] = field(
        default_factory=list
    )  # Each stands until the next.
    hang_up: list[str] = field(default_factory=list)  # Close these for good, after sending.
    awaiting: bool = False  # The command has gone to the host, and its outcome is yet to come.
    answered: bool = False  # This reply's refusal, toast and so on are that command's outcome.
    needs_tick: bool = False  # The shell is to ask again with `tick` in a few seconds.


@dataclass
class CatalogueGame:
    """This describes a game on the start screen, which is drawn before Python is up."""

    id: str
    title: str
    tagline: str
    credit: str
    cover: Cover
    page: Page
    panel: Panel
    # A newcomer reads one while Python loads. The page's value "opening" says which.
    openings: list[Panel]
