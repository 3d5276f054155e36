"""This module reads one stored state of a campaign into its types, as far as it is needed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any

from cattrs import override

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import from_json, to_full_json, to_json
from sixfold.campaign.seats import Seat
from sixfold.engine.game import AnyGame
from sixfold.moves.run_move import MoveInProgress
from sixfold.open_campaign import upgrades
from sixfold.open_campaign.campaign_merge import merge
from sixfold.open_campaign.projection import public_campaign
from sixfold.ui.actions import Act, Values

# This returns a stored campaign's game. A campaign carries its rules, so any step may change that.
GameOf = Callable[[Any], AnyGame]


@dataclass
class OpenMove:
    """An `OpenMove` waits for an answer, or has offers that can still be taken."""

    id: int  # This is the id of its entry.
    act: Act
    by_gm: bool = False  # The GM made it, so its fields may name what is hidden.
    # A backup and format 1 do not say who made it. It is run as the GM's, but Play may withdraw it.
    maker_unknown: bool = False
    remark: str = ""  # Its entry ends with this line.
    # This `Seat.phone` gets any question that names no hero. It is the last one that answered, or
    # the maker's once an offer is declined or the host has answered.
    answered_by: Annotated[str, override(rename="hand")] = ""
    heroes: list[int] = field(default_factory=list)  # Its offers are made to their players.
    answers: dict[str, Values] = field(default_factory=dict)
    waiting: bool = False
    # It waits for a phone or was sent by one, so it never holds up the host, even after the table.
    involves_phone: bool = False
    # These were the answers before it took the offer that it now waits on.
    settled: dict[str, Values] | None = None
    # These hold what it changed, so that it can be taken back whatever has happened since.
    before: Any = None
    after: Any = None

    def is_for(self, seat: Seat) -> bool:
        """Return whether the move asks or offers something to this seat."""
        if self.heroes:
            if self.involves_phone and not seat.phone:
                return False
            return any(map(seat.decides_for, self.heroes))
        return seat.stands_for(self.answered_by, self.id)

    def is_only_for(self, seat: Seat) -> bool:
        """Return whether the move is for this seat and for no other."""
        return self.is_for(seat) and all(map(seat.decides_for, self.heroes))


class CampaignState:
    """A `CampaignState` is a campaign and its open moves at one step. Each part is read once."""

    def __init__(self, game_of: GameOf, stored: Any) -> None:
        self._game_of = game_of
        self.stored = stored
        self.replays: dict[int, MoveInProgress | None] = {}  # `CampaignStore.replay` fills this.

    @cached_property
    def game(self) -> AnyGame:
        return self._game_of(self.stored["campaign"])

    @cached_property
    def campaign(self) -> AnyCampaign:
        return self.fresh()

    @cached_property
    def public(self) -> AnyCampaign:
        return public_campaign(self.campaign)

    @cached_property
    def hidden(self) -> frozenset[int]:
        return self.campaign.hidden_ids()

    @cached_property
    def moves(self) -> list[OpenMove]:
        stored = upgrades.open_moves(self.stored, lambda each: to_full_json(self.read(each)))
        return [from_json(each, OpenMove, "move") for each in stored]

    def read(self, stored: Any) -> AnyCampaign:
        """Read any campaign's JSON, by the rules that it carries."""
        return upgrades.campaign_of(stored, self._game_of(stored).campaign_type)

    def fresh(self) -> AnyCampaign:
        """Return a copy of the campaign that may be changed."""
        return self.read(self.stored["campaign"])

    def start_of(self, move: OpenMove) -> AnyCampaign:
        """Return a copy of the campaign as it would be had the move not been made."""
        if move.before is None:
            return self.fresh()
        return self.read(merge(move.after, move.before, to_full_json(self.fresh())))

    def successor(self, campaign: AnyCampaign | None, moves: list[OpenMove]) -> "CampaignState":
        """Return the state with this campaign and these open moves. None keeps the campaign."""
        if campaign:
            stored = {"campaign": to_json(campaign, self.game.campaign_type)}
        else:
            stored = {"campaign": self.stored["campaign"]}
        if moves:
            stored["moves"] = [to_json(move) for move in moves]
        state = CampaignState(self._game_of, stored)
        state.campaign, state.moves = campaign or self.campaign, moves
        return state
