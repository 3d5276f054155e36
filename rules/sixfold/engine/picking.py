"""A whole hero in one tap, for any game that can roll one."""

from collections.abc import Sequence
from itertools import count
from typing import Any, TypeVar

from sixfold.campaign.campaign import MOST_HEROES
from sixfold.engine.game import AnyGame, AnyGameForm, HeroRoller, Move
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal
from sixfold.journal.entry import Beat

T = TypeVar("T")


def pick(play: AnyPlay, step: str, options: Sequence[T]) -> T:
    """A step like any roll, so it replays. The app rolls it, and it leaves no dice in the entry."""
    (face,) = play.roll(f"pick {step}", 1, secret=True, high=len(options)).faces
    play.entry.beats.pop()
    return options[face - 1]


def pick_several(play: AnyPlay, step: str, options: Sequence[T], number: int) -> list[T]:
    """None is picked twice."""
    left, picked = list(options), []
    for place in range(number):
        picked.append(pick(play, f"{step} {place}", left))
        left.remove(picked[-1])
    return picked


def full_names(given: str, family: str) -> list[str]:
    """Every pairing of two lists of words."""
    return [f"{first} {last}" for first in given.split() for last in family.split()]


def _free_names(names: Sequence[str], party: Sequence[str]) -> list[str]:
    """If it can be helped, not even part of a name is shared."""
    taken = {name.strip().casefold() for name in party}
    words = {word for name in taken for word in name.split()}
    free = [name for name in names if name.casefold() not in taken]
    distinct = [name for name in free if words.isdisjoint(name.casefold().split())]
    numbered = (f"{names[0]} {number}" for number in count(2))
    return distinct or free or [next(name for name in numbered if name.casefold() not in taken)]


def rolled_hero_move(game: AnyGame) -> Move[Any]:
    """Show its button only where `game.hero_roller` is set."""

    def prepare(form: AnyGameForm) -> HeroRoller[Any]:
        if game.hero_roller is None:
            raise Refusal(f"{game.title} cannot roll a hero. Make one with New hero.")
        if len(form.campaign.heroes) >= MOST_HEROES:  # before anyone picks up real dice
            raise Refusal(f"A party holds at most {MOST_HEROES} heroes.")
        return game.hero_roller

    def resolve(play: AnyPlay, roller: HeroRoller[Any]) -> None:
        party = [hero.name for hero in play.campaign.heroes]
        name = pick(play, "name", _free_names(roller.names, party))
        play.entry.title = f"{name} joins the story"
        hero = roller.make(play)
        hero.name = name
        play.campaign.add_hero(hero)
        play.entry.beats.insert(0, Beat(outcome=name, detail=hero.about))
        play.mark(hero, "joined")

    return Move(
        "roll-hero", "Roll me a hero", prepare, resolve, "button", "table", prompt="", kind="change"
    )
