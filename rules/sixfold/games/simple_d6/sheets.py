"""This module makes heroes and foes, and draws their sheets and the settings."""

from collections.abc import Iterator
from dataclasses import dataclass

from sixfold.engine import Form, Maker, SheetRoll, Track

from .characters import (
    ABILITIES,
    HIGHEST_SCORE,
    MOST_DICE,
    Ability,
    Being,
    Condition,
    GameForm,
    Hero,
    Play,
    Settings,
    Weapon,
)
from .combat import ARMOURS, STRENGTHS
from .growth import roll_hit_points
from .outcomes import MASTER
from .rules import COVERS
from .weapons import ARMOURY, WEAPON_IDEAS

USUAL_WEAPONS: dict[Ability, str] = {"mind": "Spell", "body": "Short sword", "spirit": "Prayer"}
AT_ZERO: dict[Condition, str] = {"unconscious": "Unconscious", "dying": "Dying", "dead": "Dead"}


def describe_hero(form: GameForm) -> Hero:
    hero = Hero()
    best: Ability = form.choice("best", "Best at", ABILITIES, "body", hints=COVERS, look="cards")
    hero.set_score(best, 2)
    form.say("That starts at 2, and the other two at 1. Hit points are a d6 plus Body.")
    _ask_first_gear(form, hero, USUAL_WEAPONS[best])
    return hero


def make_hero(play: Play, hero: Hero) -> Hero:
    hero.hp = Track.full(roll_hit_points(play, hero))
    play.tell(f"{hero.hp.most} HP")
    return hero


@dataclass
class FoePlan:
    foe: Being
    roll_hp: bool


def describe_foe(form: GameForm) -> FoePlan:
    foe = Being(body=2)
    _edit_scores(form, foe)
    roll_hp = form.switch("roll hp", "Roll d6 + Body for HP", True)
    if not roll_hp:
        foe.hp = Track.full(form.number("hp", "Hit points", 5, 1, 999))
    _ask_first_gear(form, foe, "Short sword")
    return FoePlan(foe, roll_hp)


def make_foe(play: Play, plan: FoePlan) -> Being:
    if plan.roll_hp:
        plan.foe.hp = Track.full(roll_hit_points(play, plan.foe))
    return plan.foe


NEW_HERO = Maker(describe_hero, make_hero)
NEW_FOE = Maker(describe_foe, make_foe)


def hero_sheet(form: GameForm, hero: Hero) -> None:
    _edit_scores(form, hero)
    _edit_health(form, hero)
    _edit_gear(form, hero)
    with form.section("Improvement"):
        form.say("An ability is marked when you succeed with it, and may rise at a milestone.")
        hero.marks = [
            ability
            for ability, name in ABILITIES.items()
            if form.switch(f"{ability} marked", f"{name} marked", ability in hero.marks)
        ]
        with form.section(look="row"):
            form.button("Milestone", "milestone", "star", opens=True)
            form.button("Improve HP", "improve-hp", "up", opens=True)
    with form.section("Adjust", "fold"):
        form.maximum(hero.health)


def sheet_rolls(form: GameForm, hero: Hero) -> Iterator[SheetRoll]:
    """Yield a check for each ability, and an attack for each weapon."""
    for ability in ABILITIES:
        yield SheetRoll("check", {"ability": ability}, ability)
    for line, weapon in enumerate(hero.weapons):
        yield SheetRoll("attack", {f"weapon of {hero.id}": f"{line} {weapon}"}, "weapons", line)


def foe_sheet(form: GameForm, foe: Being) -> None:
    _edit_scores(form, foe)
    _edit_health(form, foe)
    _edit_gear(form, foe)
    with form.section("Adjust", "fold"):
        form.maximum(foe.health)


def settings_page(form: Form, settings: Settings) -> None:
    settings.naturals = form.switch(
        "naturals",
        "The 1 and 6 rule",
        settings.naturals,
        hint="A 1 always succeeds and a 6 always fails",
    )
    settings.at_zero = form.choice(
        "at zero", "At 0 HP you are", {"dying": "Dying", "dead": "Dead"}, settings.at_zero
    )
    settings.hp_award = form.choice(
        "hp award",
        "Improving HP with d6 + Body",
        {"add": "Add it", "higher": "Keep the higher"},
        settings.hp_award,
    )


def _ask_first_gear(form: GameForm, who: Being, usual: str) -> None:
    ideas = {name: ARMOURY.called(name) for name in WEAPON_IDEAS}
    options = {name: f"{name}: {ABILITIES[w.ability]}, {w.damage}" for name, w in ideas.items()}
    options["none"] = "Unarmed: Body, d3"
    name = form.choice("weapon", "Weapon or spell", options, usual, look="menu")
    who.weapons = [ideas[name]] if name in ideas else []
    who.armour = form.choice("armour", "Armour", ARMOURS, who.armour)


def _edit_scores(form: GameForm, who: Being) -> None:
    with form.section(look="stats"):
        for ability, name in ABILITIES.items():
            score = form.number(ability, name, who.score(ability), 1, HIGHEST_SCORE, look="stat")
            who.set_score(ability, score)
    if any(who.score(ability) > MASTER for ability in ABILITIES):
        form.warn("The game's scale ends at 5, a master.")


def _edit_health(form: GameForm, who: Being) -> None:
    with form.section():
        form.meter(who.health)
        if who.down:
            who.condition = form.choice("condition", "At 0 HP", AT_ZERO, who.condition)
        with form.section(look="row"):
            form.button("Take harm", "harm", "harm", opens=True)
            form.button("Regain HP", "heal", "heal", opens=True)


def _edit_gear(form: GameForm, who: Being) -> None:
    def row(weapon: Weapon) -> None:
        ARMOURY.rename(weapon, form.text("name", "Weapon or spell", weapon.name, look="bare"))
        with form.role("phrase"):
            weapon.strength = form.choice(
                "damage", "Damage", STRENGTHS, weapon.strength, look="menu"
            )
        weapon.ability = form.choice("ability", "Uses", ABILITIES, weapon.ability, look="menu")
        weapon.dice = form.number("dice", "Damage dice", weapon.dice, 1, MOST_DICE)

    with form.section("Weapons and spells"):
        add = "Add a weapon or spell"
        form.items(
            "weapons", who.weapons, row, add=add, new=ARMOURY.called, suggestions=WEAPON_IDEAS
        )
    with form.section():
        who.armour = form.choice("armour", "Armour", ARMOURS, who.armour)
