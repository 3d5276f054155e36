"""The list of games. A new game is one folder and one name here."""

from collections import ChainMap, UserDict
from collections.abc import MutableMapping
from functools import lru_cache
from importlib import import_module
from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.engine.game import AnyGame
from sixfold.errors import Refusal
from sixfold.games.custom_rules import custom_game
from sixfold.games.just_dice import JUST_DICE

__all__ = [
    "EVERY_GAME",
    "GAMES",
    "JUST_DICE",
    "game_called",
    "game_of",
    "game_of_stored",
    "game_with_rules",
]

_FOLDERS = {
    "tiny-2d6": "tiny_2d6",
    "2d6-everything": "everything_2d6",
    "anyone-can-try": "anyone_can_try",
    "fengrave": "fengrave",
    "simple-d6": "simple_d6",
}


class _Games(UserDict[str, Any]):
    """Each is imported when it is asked for, so that a first roll waits for one game alone."""

    def __getitem__(self, id: str) -> Any:
        if isinstance(folder := self.data[id], str):
            self.data[id] = import_module(f"{__name__}.{folder}").GAME
        return self.data[id]


GAMES: MutableMapping[str, AnyGame] = _Games(_FOLDERS)
EVERY_GAME: ChainMap[str, AnyGame] = ChainMap(GAMES, {JUST_DICE.id: JUST_DICE})


def game_called(name: str) -> AnyGame:
    if name not in EVERY_GAME:
        raise Refusal(f"There is no game “{name[:40]}”. The games are {', '.join(GAMES)}.")
    return EVERY_GAME[name]


def game_of(campaign: AnyCampaign) -> AnyGame:
    """The rules that a campaign plays by, house rules included."""
    return game_with_rules(campaign.game, campaign.made, campaign.house)


def game_of_stored(campaign: Any) -> AnyGame:
    """The same for one that this device stored, before it is read into its game's types."""
    made, house = (
        RulesSnapshot(pin) if (pin := campaign.get(key)) else None for key in ("made", "house")
    )
    return game_with_rules(campaign["game"], made, house)


def game_with_rules(name: str, made: RulesSnapshot | None, house: RulesSnapshot | None) -> AnyGame:
    if house:
        return _housed(name, made, house)
    return custom_game(made) if made else game_called(name)


@lru_cache(maxsize=16)
def _housed(name: str, made: RulesSnapshot | None, house: RulesSnapshot) -> AnyGame:
    from sixfold.games.house.game import with_house_rules

    return with_house_rules(game_with_rules(name, made, None), house)
