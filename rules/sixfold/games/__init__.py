"""This package lists the games. A new game is one folder, and one line in `_FOLDERS`."""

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


class _LazyGames(UserDict[str, Any]):
    """This imports each game when it is asked for, so that a first roll waits for only one."""

    def __getitem__(self, id: str) -> Any:
        if isinstance(folder := self.data[id], str):
            self.data[id] = import_module(f"{__name__}.{folder}").GAME
        return self.data[id]


GAMES: MutableMapping[str, AnyGame] = _LazyGames(_FOLDERS)
EVERY_GAME: ChainMap[str, AnyGame] = ChainMap(GAMES, {JUST_DICE.id: JUST_DICE})


def game_called(name: str) -> AnyGame:
    """Return one of Sixfold's own games by its id."""
    if name not in EVERY_GAME:
        raise Refusal(f"There is no game “{name[:40]}”. The games are {', '.join(GAMES)}.")
    return EVERY_GAME[name]


def game_of(campaign: AnyCampaign) -> AnyGame:
    """Return the rules that a campaign plays by, house rules included."""
    return game_with_rules(campaign.game, campaign.made, campaign.house)


def game_of_stored(campaign: Any) -> AnyGame:
    """Return the rules of a campaign that this device stored, given the campaign's JSON."""
    made = RulesSnapshot(campaign["made"]) if campaign.get("made") else None
    house = RulesSnapshot(campaign["house"]) if campaign.get("house") else None
    return game_with_rules(campaign["game"], made, house)


def game_with_rules(name: str, made: RulesSnapshot | None, house: RulesSnapshot | None) -> AnyGame:
    """Return the custom game `made`, or else the game of that id, under any house rules."""
    if house:
        return _game_with_house_rules(name, made, house)
    return custom_game(made) if made else game_called(name)


@lru_cache(maxsize=16)
def _game_with_house_rules(name: str, made: RulesSnapshot | None, house: RulesSnapshot) -> AnyGame:
    from sixfold.games.house.game import with_house_rules

    return with_house_rules(game_with_rules(name, made, None), house)
