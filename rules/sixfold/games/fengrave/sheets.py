"""This module makes heroes and foes, and draws their sheet and the game's setting."""

from collections.abc import Iterator

from sixfold.campaign.character import LONGEST_TRACK
from sixfold.engine import Form, Maker, SheetRoll, Track
from sixfold.ui.actions import Values
from sixfold.words import listed

from .characters import (
    HIGHEST_SCORE,
    LARGEST_BONUS,
    Being,
    Fate,
    GameForm,
    Piece,
    Settings,
    Skill,
    Weapon,
)
from .outcomes import HIGHEST_DAMAGE, ROLLED, USUAL_STATS, WAYS
from .starters import PIECES, SKILLS
from .weapons import ARMOURY, WEAPON_IDEAS

SUGGESTED = range(2, 6)
FATES: dict[Fate, str] = {"untended": "Untended", "stable": "Stable", "dead": "Dead"}
RATINGS = {ROLLED: "d6"} | {n: f"Always {n}" for n in range(1, HIGHEST_DAMAGE + 1)}


def _edit_stats(form: GameForm, who: Being) -> None:
    def score(key: str, label: str, value: int) -> int:
        return form.number(key, label, value, 0, HIGHEST_SCORE, look="stat")

    def most(key: str, label: str, track: Track) -> None:
        with form.role("maximum"):
            track.resize(form.number(key, label, track.most, 1, LONGEST_TRACK, look="stat"))

    with form.section(look="stats"):
        who.strength = score("strength", "Strength", who.strength)
        who.dexterity = score("dexterity", "Dexterity", who.dexterity)
        who.wisdom = score("wisdom", "Wisdom", who.wisdom)
        most("hp", "Max HP", who.hp)
        who.natural_armour = score("armour", "Natural Armour", who.natural_armour)
        most("stamina", "Max Stamina", who.stamina)


def _advise_on_stats(form: GameForm, who: Being) -> None:
    scores = who.scores | {"Hit Points": who.hp.most, "Stamina": who.stamina.most}
    unusual = [
        stat for stat, score in scores.items() if stat != "Armour" and score not in SUGGESTED
    ]
    if unusual:
        form.warn(f"The game suggests starting with 2 to 5 in {listed(unusual)}.")


def _advise_on_armour(form: GameForm, who: Being) -> None:
    if who.armour >= HIGHEST_DAMAGE:
        form.warn(f"Armour {who.armour} stops every attack that does not ignore armour.")


def _ask_first_weapons(form: GameForm) -> list[Weapon]:
    return [ARMOURY.called(name) for name in form.tags("weapons", "Weapons", WEAPON_IDEAS)]


def describe_hero(form: GameForm) -> Being:
    hero = Being()
    form.say("Choose your stats freely, from 2 to 5. Armour mostly comes from what you wear.")
    _edit_stats(form, hero)
    _advise_on_stats(form, hero)
    hero.skills = [Skill(name) for name in form.tags("skills", "Skills and experiences", SKILLS)]
    hero.weapons = _ask_first_weapons(form)
    hero.pieces = [Piece(name) for name in form.tags("pieces", "Armour, 1 a piece", PIECES)]
    _advise_on_armour(form, hero)
    return hero


def describe_foe(form: GameForm) -> Being:
    foe = Being()
    _edit_stats(form, foe)
    _advise_on_stats(form, foe)
    _advise_on_armour(form, foe)
    foe.weapons = _ask_first_weapons(form)
    return foe


NEW_HERO = Maker(describe_hero, lambda play, hero: hero)
NEW_FOE = Maker(describe_foe, lambda play, foe: foe)


def sheet(form: GameForm, who: Being) -> None:
    with form.section():
        for gauge in who.gauges():
            form.meter(gauge)
        _edit_condition(form, who)
    _edit_stats(form, who)
    if not who.foe:
        _advise_on_stats(form, who)
    with form.section("Skills and experiences"):
        _edit_skills(form, who)
    with form.section("Weapons"):
        _edit_weapons(form, who)
    with form.section("Armour"):
        _edit_armour(form, who)
        form.say(f"Armour {who.armour}: {who.natural_armour} natural, and 1 for each piece worn.")
        _advise_on_armour(form, who)


def sheet_rolls(form: GameForm, hero: Being) -> Iterator[SheetRoll]:
    """Yield a check for each usual stat and each skill, and an attack for each weapon."""
    for stat in USUAL_STATS:
        yield SheetRoll("check", {"stat": stat}, stat.lower())
    for line in range(len(hero.skills)):
        yield SheetRoll("check", {f"skill {hero.id}:{line}": "on"}, "skills", line)
    for line, weapon in enumerate(hero.weapons):
        # An attack numbers only the weapons that suit its way, melee or ranged.
        number = [earlier.way for earlier in hero.weapons[:line]].count(weapon.way)
        values: Values = {f"way of {hero.id}": weapon.way, f"{weapon.way} {hero.id}": str(number)}
        yield SheetRoll("attack", values, "weapons", line)


def _edit_condition(form: GameForm, who: Being) -> None:
    if who.injured:
        who.fate = form.choice("fate", "Seriously injured", FATES, who.fate)
    with form.section(look="row"):
        if who.dying:
            form.button("Get tended", "tend", "heal", opens=True)
        if not who.dead:
            form.button("Recover", "recover", "moon", opens=True)


def _edit_skills(form: GameForm, who: Being) -> None:
    def row(skill: Skill) -> None:
        skill.name = form.text("name", "Skill or experience", skill.name, look="bare")
        skill.bonus = form.number("bonus", "Bonus", skill.bonus, -LARGEST_BONUS, LARGEST_BONUS)

    form.items("skills", who.skills, row, add="Add a skill", new=Skill, suggestions=SKILLS)


def _edit_weapons(form: GameForm, who: Being) -> None:
    def row(weapon: Weapon) -> None:
        ARMOURY.rename(weapon, form.text("name", "Weapon", weapon.name, look="bare"))
        hint = "Size, weight, properties"
        weapon.properties = form.text(
            "properties", hint, weapon.properties, look="gloss", placeholder=hint
        )
        weapon.way = form.choice("way", "Attack", WAYS, weapon.way, look="menu")
        weapon.rating = form.choice("rating", "Damage", RATINGS, weapon.rating, look="menu")

    form.items(
        "weapons",
        who.weapons,
        row,
        add="Add a weapon",
        new=ARMOURY.called,
        suggestions=WEAPON_IDEAS,
    )


def _edit_armour(form: GameForm, who: Being) -> None:
    def row(piece: Piece) -> None:
        piece.name = form.text("name", "Piece of armour", piece.name, look="bare")
        piece.worn = form.switch("worn", "Worn", piece.worn)

    form.items("pieces", who.pieces, row, add="Add a piece", new=Piece, suggestions=PIECES)


def settings_page(form: Form, settings: Settings) -> None:
    settings.defender_deals_damage = form.switch(
        "defender deals damage",
        "A winning defender deals damage",
        settings.defender_deals_damage,
        hint="Off, winning a melee that you did not start only keeps you safe.",
    )
