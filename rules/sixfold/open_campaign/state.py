"""One stored state of a campaign, read into its types as far as it is needed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any

from cattrs import override

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import from_json, to_full_json, to_json
from sixfold.campaign.hidden import hidden_ids
from sixfold.campaign.seats import Seat
from sixfold.engine.game import AnyGame
from sixfold.moves.run_move import MoveInProgress
from sixfold.open_campaign import upgrades
from sixfold.open_campaign.campaign_merge import merge
from sixfold.open_campaign.projection import public_campaign
from sixfold.ui.actions import Act, Values

# The game of a stored campaign. That can change with any step, since a campaign carries its rules.
GameOf = Callable[[Any], AnyGame]


@dataclass
class OpenMove:
    """A move that waits for an answer, or whose offers can still be taken."""

    id: int  # of its entry
    act: Act
    by_gm: bool = False  # so its fields could name what is hidden
    answered_by: Annotated[str, override(rename="hand")] = ""
    heroes: list[int] = field(default_factory=list)  # whose players its offers are made to
    answers: dict[str, Values] = field(default_factory=dict)
    waiting: bool = False
    settled: dict[str, Values] | None = None  # the answers before the offer that it now waits on
    # What it changed, so that it can be taken back and played again whatever has happened since.
    before: Any = None
    after: Any = None

    def is_for(self, seat: Seat) -> bool:
        return any(map(seat.runs, self.heroes)) if self.heroes else self.answered_by == seat.phone


class CampaignState:
    def __init__(self, game_of: GameOf, stored: Any) -> None:
        self._game_of = game_of
        self.stored = stored
        self.replays: dict[int, MoveInProgress | None] = {}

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
        return hidden_ids(self.campaign)

    @cached_property
    def moves(self) -> list[OpenMove]:
        stored = upgrades.open_moves(self.stored, lambda each: to_full_json(self.read(each)))
        return [from_json(each, OpenMove, "move") for each in stored]

    def read(self, stored: Any) -> AnyCampaign:
        return upgrades.campaign_of(stored, self._game_of(stored).campaign_type)

    def fresh(self) -> AnyCampaign:
        """A copy to change."""
        return self.read(self.stored["campaign"])

    def start_of(self, move: OpenMove) -> AnyCampaign:
        """A copy of the campaign as it would be had the move not been made."""
        if move.before is None:
            return self.fresh()
        return self.read(merge(move.after, move.before, to_full_json(self.fresh())))

    def next(self, campaign: AnyCampaign | None, moves: list[OpenMove]) -> "CampaignState":
        """With no campaign given, that stays as it is."""
        stored = to_json(campaign, self.game.campaign_type) if campaign else self.stored["campaign"]
        opened = {"moves": [*map(to_json, moves)]} if moves else {}
        state = CampaignState(self._game_of, {"campaign": stored, **opened})
        state.campaign, state.moves = campaign or self.campaign, moves
        return state
