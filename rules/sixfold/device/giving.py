"""This module has the move that puts an item into a hero's inventory."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from sixfold.campaign.character import Character
from sixfold.engine.game import AnyGame, AnyGameForm, Move
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal
from sixfold.games.inventory import add_item, inventories_of
from sixfold.journal.change import GIFT, Change

GIVE = "give"


@dataclass
class Gift:
    """A `Gift` says who gets what, and the id of the list that it goes into."""

    hero: Character
    item: str
    inventory: str


def giving_moves(game: AnyGame) -> list[Move[Any]]:
    """Return the move that gives an item, if the game has heroes to give it to."""
    if not game.has_heroes:
        return []
    plan, give = partial(_plan_gift, game), partial(_give, game)
    return [Move(GIVE, "New item", plan, give, "button", verb="Give", prompt="", kind="change")]


def news_of_gift(hero: Character, item: str) -> Change:
    """Return what the journal says of a gift. It does not say where the item came from."""
    words = f"{hero} receives: {item}"
    return Change(kind="news", id=hero.id, who=str(hero), what=GIFT, item=item, words=words)


def _plan_gift(game: AnyGame, form: AnyGameForm) -> Gift:
    hero = form.actor
    lists = {each.id: each.label for each in inventories_of(game, form.campaign, hero)}
    if not lists:
        raise Refusal(f"{game.title} has no inventory.")
    inventory = form.choice("into", "Put it in", lists, next(iter(lists)))
    return Gift(hero, form.text("item", "Item").strip(), inventory)


def _give(game: AnyGame, play: AnyPlay, gift: Gift) -> None:
    if not gift.item:
        raise Refusal("Name the item.")
    hero, states_before = gift.hero, gift.hero.states()
    add_item(game, play.campaign, hero, gift.inventory, gift.item)
    play.add_change(news_of_gift(hero, gift.item))
    for state in hero.states():
        if state not in states_before:
            play.record(f"{hero} is now {state}", hero)
