"""The moves that bring heroes and foes into any game."""

import itertools
import re
from collections.abc import Container
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from sixfold.campaign.campaign import AT_HAND, AnyCampaign
from sixfold.campaign.character import Character
from sixfold.engine.game import AnyGame, AnyGameForm, Move
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal

MOST_AT_ONCE = 20

_COUNTED = re.compile(r"(\d{1,4})\s*[x×]?\s+(\S.*)")
_NUMBERED = re.compile(r"(.*\S) (\d{1,4})")


@dataclass
class Arrival:
    name: str
    plan: Any
    about: str = ""
    count: int = 1
    hidden: bool = False
    encounter: int = 0


def head_count(text: str) -> tuple[int, str]:
    """Read "4 goblins" as four of "Goblin"."""
    found = _COUNTED.fullmatch(text.strip())
    if not found:
        return 1, text.strip()
    count, name = int(found[1]), found[2]
    if not 1 <= count <= MOST_AT_ONCE:
        raise Refusal(f"Add from 1 to {MOST_AT_ONCE} foes at a time, or write the number in words.")
    name = _singular(name) if count > 1 else name
    return count, name[0].upper() + name[1:]


def _singular(name: str) -> str:
    """Only where English is regular enough to be sure. "Zombies 1" beats "Zomby 1"."""
    if name.endswith("lves"):
        return name[:-3] + "f"
    if name.endswith(("sses", "shes", "tches", "oxes")):
        return name[:-2]
    unsure = ("ss", "us", "is", "os", "ops", "ies", "ves", "ches", "oes")
    return name[:-1] if len(name) > 3 and name.endswith("s") and not name.endswith(unsure) else name


def stem_of(name: str) -> str:
    """Without the number that tells it from others of its kind."""
    return found[1] if (found := _NUMBERED.fullmatch(name)) else name


def free_name(campaign: AnyCampaign, foe: Character, name: str, *, numbered: bool = False) -> str:
    """The name, or the name with the next number, so that two foes can be told apart.

    One in view is numbered among those in view, or its number would give a hidden one away.
    """
    others = [other for other in campaign.foes_in(foe.encounter) if other is not foe]
    taken = {other.name for other in others if foe.hidden or not other.hidden}
    return name_among(taken, name, numbered=numbered)


def name_among(taken: Container[str], name: str, *, numbered: bool = False) -> str:
    """Return the name if it is free and needs no number, or else with the first free number."""
    if not numbered and name not in taken:
        return name
    stem = name if numbered else stem_of(name)
    number = 2 if stem in taken else 1
    while f"{stem} {number}" in taken:
        number += 1
    return f"{stem} {number}"


def joining_moves(game: AnyGame) -> list[Move[Any]]:
    def describe_hero(form: AnyGameForm) -> Arrival:
        name = form.text("name", "Name", placeholder="What are they called?")
        form.advise_on_name(name)
        about = form.text("about", "Concept", placeholder="A lighthouse keeper with debts")
        return Arrival(name.strip(), game.new_hero.prepare(form), about.strip())

    def add_hero(play: AnyPlay, arrival: Arrival) -> None:
        heroes = play.campaign.heroes
        numbered = (f"Hero {number}" for number in itertools.count(len(heroes) + 1))
        name = arrival.name or next(n for n in numbered if all(n != h.name for h in heroes))
        play.entry.title = f"{name} joins the story"
        hero = game.new_hero.make(play, arrival.plan)
        hero.name, hero.about = name, arrival.about
        play.campaign.add_hero(hero)
        play.mark(hero, "joined")

    common: dict[str, Any] = {"by": "table", "prompt": "", "kind": "change", "icon": "add"}
    new_hero = Move("new-hero", "New hero", describe_hero, add_hero, verb="Create hero", **common)
    if (maker := game.new_foe) is None:
        return [new_hero]

    def describe_foe(form: AnyGameForm) -> Arrival:
        typed = form.text("name", "Name", placeholder="Cave troll, or 4 goblins")
        count, name = head_count(typed)
        if count > 1:
            form.say(f"Adds {count} separate foes, each called {name} with a number.")
        arrival = Arrival(name or "Foe", maker.prepare(form), count=count)
        campaign = form.campaign
        arrival.encounter = campaign.running
        if form.secrets:
            arrival.hidden = form.switch("hidden", "Hidden from the players")
            if scenes := campaign.scene_names():
                options = {0: AT_HAND} | scenes
                arrival.encounter = form.choice(
                    "encounter", "Scene", options, campaign.running, look="menu"
                )
        return arrival

    def add_foes(play: AnyPlay, arrival: Arrival) -> None:
        campaign, several = play.campaign, arrival.count > 1
        play.entry.title = "New foes" if several else "New foe"
        play.entry.secret |= arrival.encounter != campaign.running
        if arrival.hidden:
            play.keep_unseen()
        for index in range(arrival.count):
            with play.within(index):
                foe = maker.make(play, deepcopy(arrival.plan))
            foe.hidden = arrival.hidden
            campaign.add_foe(foe, arrival.encounter)
            foe.name = free_name(campaign, foe, arrival.name, numbered=several)
            play.involve(foe)
            play.log(", ".join(map(str, [foe, *foe.gauges()[:1]])))

    return [
        new_hero,
        Move("new-foe", "New foe", describe_foe, add_foes, "button", verb="Add foe", **common),
    ]
