"""This module makes heroes and enemies, and draws their sheets."""

from collections.abc import Iterator
from dataclasses import dataclass

from sixfold.engine import Maker, SheetRoll, Track

from .characters import (
    POWERS,
    Ability,
    Being,
    Enemy,
    GameForm,
    Hero,
    Play,
    Power,
    Refresh,
    Side,
    Trait,
)
from .starters import FEATS, FLAWS, KEY_FEATURES

CATEGORIES: dict[Side, tuple[str, list[str]]] = {
    "help": ("Feats", FEATS),
    "hinder": ("Flaws", FLAWS),
    "either": ("Key features", KEY_FEATURES),
}
EFFECTS: dict[Power, str] = {
    "reroll": "Roll a failed check again",
    "second-wind": "Stay up on 1 LE instead of falling",
    "tier-shift": "Raise a result by one tier",
}
MARKS: dict[Side, str] = {"help": "+", "hinder": "−", "either": "·"}
HERO_SIDES: dict[Side, str] = {"help": "Feat", "hinder": "Flaw", "either": "Key feature"}
ENEMY_SIDES: dict[Side, str] = {
    "help": "Helps heroes",
    "hinder": "Hinders heroes",
    "either": "Either",
}
ABILITIES: dict[Power | None, str] = {None: "None"}
ABILITIES.update(POWERS.items())


def describe_hero(form: GameForm) -> Hero:
    hero = Hero()
    form.say("One or two of each is a good start. You can add more on the sheet at any time.")
    for side, (label, suggestions) in CATEGORIES.items():
        names = form.tags(label.lower(), label, suggestions)
        hero.traits += [Trait(name, side) for name in names]
    sides = [trait.side for trait in hero.traits]
    if hero.traits and not all(1 <= sides.count(side) <= 2 for side in CATEGORIES):
        form.warn("The game suggests one or two each of Feats, Flaws and Key features.")
    hints = {power: _describe_ability(Ability.of(power)) if power else "" for power in ABILITIES}
    power = form.choice("ability", "Ability", ABILITIES, None, hints=hints, look="cards")
    if power:
        name = form.text("ability name", "Your name for it (optional)", placeholder=POWERS[power])
        hero.ability = Ability.of(power, name.strip())
    return hero


@dataclass
class EnemyPlan:
    enemy: Enemy
    count_heads: bool  # A d6 gives the size of the group, and so its LE.


def describe_enemy(form: GameForm) -> EnemyPlan:
    enemy = Enemy(group=form.switch("group", "A group with one shared pool"))
    count_heads = enemy.group and form.switch("heads", "Roll a d6 for how many, 1 LE a head")
    if not count_heads:
        enemy.le = Track.full(form.number("le", "Life Energy", 3, 1, 99))
        _advise_on_le(form, enemy)
    guards = form.tags("hinders", "Traits to guard against", ["Armoured", "Quick", "Huge"])
    openings = form.tags("helps", "Traits to exploit", ["Slow", "Cowardly", "Half blind"])
    enemy.traits += [Trait(name, "hinder") for name in guards]
    enemy.traits += [Trait(name, "help") for name in openings]
    return EnemyPlan(enemy, count_heads)


def make_enemy(play: Play, plan: EnemyPlan) -> Enemy:
    if plan.count_heads:
        plan.enemy.le = Track.full(sum(play.roll("heads", 1, "Head count").faces))
    return plan.enemy


NEW_HERO = Maker(describe_hero, lambda play, hero: hero)
NEW_ENEMY = Maker(describe_enemy, make_enemy)


def hero_sheet(form: GameForm, hero: Hero) -> None:
    has_party = len(form.campaign.heroes) > 1
    with form.section():
        form.meter(hero.life)
        with form.section(look="row"):
            form.button("Short rest", "short-rest", opens=has_party)
            form.button("Night's rest", "night-rest", opens=has_party)
    with form.section("Traits"):
        _edit_traits(form, hero, HERO_SIDES)
        form.button("Add a trait at a milestone", "milestone", "star", opens=True)
    with form.section("Ability"):
        _edit_ability(form, hero)
    with form.section("Adjust", "fold"):
        form.maximum(hero.life)
        if hero.down:
            hero.unconscious = form.switch("unconscious", "Unconscious", hero.unconscious)
        if hero.down and not hero.unconscious:
            form.button("Falling Check with an edge", "fall", opens=True)


def sheet_rolls(form: GameForm, hero: Hero) -> Iterator[SheetRoll]:
    """Yield a check for each trait. A Flaw hinders it, and any other trait helps."""
    for line, trait in enumerate(hero.traits):
        if trait.name.strip():
            state = "hinder" if trait.side == "hinder" else "help"
            yield SheetRoll("check", {f"trait:{trait.name}": state}, "traits", line)


def enemy_sheet(form: GameForm, enemy: Enemy) -> None:
    with form.section():
        form.meter(enemy.life)
        form.maximum(enemy.life)
        enemy.group = form.switch("group", "A group with one shared pool", enemy.group)
        _advise_on_le(form, enemy)
        if not enemy.down:
            form.button("Declare beaten", "beaten", "sword")
    with form.section("Traits"):
        _edit_traits(form, enemy, ENEMY_SIDES)


def _describe_ability(ability: Ability) -> str:
    return f"{EFFECTS[ability.power]}, once a {ability.refresh}."


def _advise_on_le(form: GameForm, enemy: Enemy) -> None:
    if enemy.le.most > 8:
        form.warn("Enemies usually have from 1 to 8 LE.")


def _edit_traits(form: GameForm, who: Being, sides: dict[Side, str]) -> None:
    def row(trait: Trait) -> None:
        trait.side = form.choice("side", "Side", MARKS, trait.side, hints=sides, look="mark")
        trait.name = form.text("name", "Trait", trait.name, look="bare")
        trait.gloss = form.text(
            "gloss", "What it means", trait.gloss, look="gloss", placeholder="What it means"
        )

    form.items("traits", who.traits, row, add="Add a trait", new=Trait)


def _edit_ability(form: GameForm, hero: Hero) -> None:
    old_power = hero.ability.power if hero.ability else None
    if ability := hero.ability:
        plain = POWERS[ability.power]
        ability.name = form.text(
            "ability name", "Ability's name", ability.name, look="title", placeholder=plain
        )
        form.say(_describe_ability(ability))
        ability.used = not form.switch("ready", "Ready", not ability.used)
    with form.section("Change the Ability" if old_power else "Choose an Ability", "fold"):
        power = form.choice("ability", "Ability", ABILITIES, old_power, look="menu")
        if ability:
            spans: dict[Refresh, str] = {"scene": "Each scene", "session": "Each session"}
            ability.refresh = form.choice("refresh", "It comes back", spans, ability.refresh)
    if power != old_power:
        name = ability.name if ability else ""
        hero.ability = Ability.of(power, name) if power else None
