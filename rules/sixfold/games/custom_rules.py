"""Rules that a campaign carries with it: a made game, house rules, or both.

Each is read and compiled once, by its hash. `sixfold.custom` is imported only when one is met.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from sixfold.campaign.codec import from_json, to_json
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.engine.game import AnyGame, Game

if TYPE_CHECKING:
    from sixfold.custom import Description

CUSTOM_ID_PREFIX = "own-"  # begins the id of a made game


@dataclass(frozen=True, kw_only=True)
class GameWithCustomRules(Game[Any, Any, Any]):
    """It knows what it was compiled from, so that a new campaign can pin that."""

    made: RulesSnapshot | None = None
    house: RulesSnapshot | None = None


def custom_rules_of(game: AnyGame) -> tuple[RulesSnapshot | None, RulesSnapshot | None]:
    return (game.made, game.house) if isinstance(game, GameWithCustomRules) else (None, None)


def fit_to_game(who: Any, game: AnyGame) -> Any:
    """A copy, for another version of the game. A value that has no place there is kept, unseen."""
    copy = from_json(to_json(who), game.foe_type if who.foe else game.hero_type, "character")
    copy.tidy()
    return copy


def custom_game_id(description: "Description") -> str:
    """The same in every version of a made game, and never that of one of Sixfold's own."""
    return f"{CUSTOM_ID_PREFIX}{description.id}"


def snapshot_of(description: "Description") -> RulesSnapshot:
    from sixfold.custom import to_data

    return RulesSnapshot.of(
        {key: part for key, part in to_data(description).items() if key != "edited"}
    )


@lru_cache(maxsize=32)
def description_of(pin: RulesSnapshot) -> "Description":
    """Shared, so copy it before changing it."""
    from sixfold.custom import from_data

    return from_data(pin.description)


@lru_cache(maxsize=32)
def in_standard_form(pin: RulesSnapshot) -> RulesSnapshot:
    return snapshot_of(description_of(pin))


@lru_cache(maxsize=32)
def custom_game(pin: RulesSnapshot) -> AnyGame:
    from sixfold.custom import compile

    description = description_of(pin)
    return replace(
        GameWithCustomRules(**vars(compile(description))), id=custom_game_id(description), made=pin
    )
