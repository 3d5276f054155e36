"""A request's context is all that is known while one request is carried out and drawn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from sixfold.app.protocol import Reply, Request
from sixfold.app.seat_snapshot import SeatSnapshot
from sixfold.campaign.seats import Seat
from sixfold.engine.play import Dice
from sixfold.open_campaign.campaign_store import REAL_DICE
from sixfold.open_campaign.open_campaign import APP_DICE, OpenCampaign
from sixfold.saves import SaveStore

# An "absent" device has not been connected this evening, or the table was ended.
ConnectionState = Literal["connected", "coming_back", "must_scan", "absent"]


@dataclass(frozen=True)
class RunningTable:
    """This is the table that the device hosts or is connected to, whichever campaign is open."""

    name: str
    is_hosted_here: bool
    is_in_use: bool  # Another device is connected, or may come back.
    part: Callable[[Reply], None]  # This ends or disconnects it. Every seat is kept.


@dataclass(frozen=True)
class Presence:
    """A `Presence` says how this device takes part in the open campaign's live table."""

    hosting: bool = False
    present: frozenset[str] = frozenset()  # These seats have a phone connected.
    seats: dict[str, ConnectionState] = field(default_factory=dict)  # A host has these, by id.
    connection: ConnectionState = "absent"  # A phone has this.
    versions_differ: bool = False  # The last host that this phone reached has another version.
    joined: bool = False  # The campaign is a phone's replica of the host's.
    snapshot: SeatSnapshot | None = None  # The host sent this last. A cut-off phone has none.
    played_alone_after: int = 0  # Entries with a higher id have not reached the host.
    leave: Callable[[Reply], None] = lambda reply: None
    running_table: Callable[[], RunningTable | None] = lambda: None

    @property
    def is_host(self) -> bool:
        """Tell whether the campaign's table is running here, or has dropped this evening."""
        return self.hosting or "must_scan" in self.seats.values()


@dataclass
class RequestContext:
    """A `RequestContext` holds one request, the seat that made it, and its reply so far."""

    save_store: SaveStore
    opened: OpenCampaign | None
    seat: Seat
    request: Request
    reply: Reply
    presence: Presence = field(default_factory=Presence)


def dice_for(request: Request) -> Dice:
    """Return dice that ask the player for their faces, or dice that the app rolls."""
    return REAL_DICE if request.real_dice else APP_DICE
