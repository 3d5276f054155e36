"""This module turns the rules that a campaign stores, a custom game or house rules, into games.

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

CUSTOM_ID_PREFIX = "own-"  # The id of every custom game begins with this.


@dataclass(frozen=True, kw_only=True)
class GameWithCustomRules(Game[Any, Any, Any]):
    """This game knows what it was compiled from, so that a new campaign can store that."""

    made: RulesSnapshot | None = None
    house: RulesSnapshot | None = None


def custom_rules_of(game: AnyGame) -> tuple[RulesSnapshot | None, RulesSnapshot | None]:
    """Return a game's custom description and its house rules. Either may be None."""
    return (game.made, game.house) if isinstance(game, GameWithCustomRules) else (None, None)


def fit_to_game(who: Any, game: AnyGame) -> Any:
    """Return a copy of a character for another version of the game.

    A value that has no place in that version is kept, unseen.
    """
    copy = from_json(to_json(who), game.foe_type if who.foe else game.hero_type, "character")
    copy.tidy()
    return copy


def custom_game_id(description: "Description") -> str:
    """Return an id that every version of a custom game shares, and no game of Sixfold's has."""
    return f"{CUSTOM_ID_PREFIX}{description.id}"


def snapshot_of(description: "Description") -> RulesSnapshot:
    """Return a description as a campaign stores it, without the time of its last edit."""
    from sixfold.custom import to_data

    data = {key: value for key, value in to_data(description).items() if key != "edited"}
    return RulesSnapshot.of(data)


@lru_cache(maxsize=32)
def description_of(snapshot: RulesSnapshot) -> "Description":
    """Return the description in a snapshot. It is shared, so copy it before changing it."""
    from sixfold.custom import from_data

    return from_data(snapshot.description)


@lru_cache(maxsize=32)
def in_standard_form(snapshot: RulesSnapshot) -> RulesSnapshot:
    """Return the snapshot as this version of Sixfold would write it."""
    return snapshot_of(description_of(snapshot))


@lru_cache(maxsize=32)
def custom_game(snapshot: RulesSnapshot) -> AnyGame:
    """Return the game that a snapshot describes."""
    from sixfold.custom import compile

    description = description_of(snapshot)
    game = GameWithCustomRules(**vars(compile(description)))
    return replace(game, id=custom_game_id(description), made=snapshot)
