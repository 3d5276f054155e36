"""This module makes characters and NPCs, and draws their sheets and the settings."""

from collections.abc import Iterator

from sixfold.engine import Form, Maker, SheetRoll, Track
from sixfold.words import counted, listed, signed

from .attacks import ARMOUR_NAMES, weapon_options
from .characters import (
    HUMAN_WOUND_SLOTS,
    MOST_HITS,
    MOST_MODIFIER,
    MOST_SLOTS,
    MOST_WOUNDS_A_HIT,
    SKILL_SLOTS,
    SPELLS,
    Being,
    GameForm,
    Hero,
    Npc,
    Scheme,
    Settings,
    Weapon,
    named,
)
from .outcomes import SIZES, size_of
from .starters import SKILL_IDEAS, SPELL_IDEAS
from .weapons import ARMOURY, WEAPON_IDEAS

USUAL_MOST = 3  # The rules give at most three hit dice, and three wounds a hit.

SCHEMES: dict[Scheme, str] = {
    "spell-slots": "Each spell fills a skill slot",
    "magic-skill": "Magic is one skill",
    "free-spells": "Spells fill no slot",
}
SCHEME_HINTS: dict[Scheme, str] = {
    "spell-slots": "A spell takes the place of a skill, and is cast at +1.",
    "magic-skill": "Magic fills one skill slot and brings three spells, cast at +1.",
    "free-spells": "Three spells on top of three skills, with no +1. The author finds it strong.",
}


def settings_page(form: Form, settings: Settings) -> None:
    settings.magic = form.choice(
        "magic", "Magic", SCHEMES, settings.magic, hints=SCHEME_HINTS, look="cards"
    )
    settings.npc_wound_penalty = form.switch(
        "npc wound penalty",
        "Wounds hamper NPCs",
        settings.npc_wound_penalty,
        hint="−1 for each wound, as for characters",
    )


def describe_hero(form: GameForm) -> Hero:
    form.say("Three things that you are good at. You can leave slots empty and fill them in play.")
    hero = Hero(skills=form.tags("skills", "Skills", SKILL_IDEAS))
    with form.section("Magic (optional)", "fold"):
        form.say(SCHEME_HINTS[form.settings.magic])
        hero.spells = form.tags("spells", "Spells", SPELL_IDEAS)
    _advise_on_slots(form, hero)
    with form.section("Weapon and armour (optional)", "fold"):
        _ask_first_weapon(form, hero)
        hero.armour = form.choice("armour", "Armour", ARMOUR_NAMES, hero.armour)
    _edit_background(form, hero)
    _advise_on_blows(form, hero)
    return hero


def describe_npc(form: GameForm) -> Npc:
    sizes = {slots: str(slots) for slots in SIZES}
    slots = form.choice("slots", "Wound slots", sizes, HUMAN_WOUND_SLOTS)
    word, amount = size_of(slots)
    form.say(f"{word.capitalize()}: {signed(amount)} to its own rolls. Most humans have 2 slots.")
    npc = Npc(slots=Track.full(slots))
    npc.armour = form.choice("armour", "Armour", ARMOUR_NAMES, npc.armour)
    with form.section("Skills and attack (optional)", "fold"):
        npc.skills = form.tags("skills", "Skills", ["Fighting", "Shooting", "Tracking"])
        _ask_first_weapon(form, npc)
        _edit_wounds_a_hit(form, npc)
    _advise_on_blows(form, npc)
    return npc


NEW_HERO = Maker(describe_hero, lambda play, hero: hero)
NEW_NPC = Maker(describe_npc, lambda play, npc: npc)


def hero_sheet(form: GameForm, hero: Hero) -> None:
    with form.section():
        _show_wounds(form, hero)
    with form.section("Skills"):
        _edit_skills(form, hero)
        _advise_on_slots(form, hero)
        empty = SKILL_SLOTS - len(hero.skill_slots(form.settings.magic))
        if empty > 0:
            form.say(f"{counted(empty, 'skill slot')} still empty.")
    _edit_spells_and_arms(form, hero)
    with form.section():
        _edit_background(form, hero)
    with form.section("Adjust", "fold"):
        _edit_wound_slots(form, hero)
        _edit_wounds_a_hit(form, hero)
    _advise_on_blows(form, hero)


def sheet_rolls(form: GameForm, hero: Hero) -> Iterator[SheetRoll]:
    """Yield a check for each skill, a casting for each spell and an attack for each weapon."""
    for line, skill in enumerate(hero.skills):
        if skill.strip():
            yield SheetRoll("check", {f"use:skill {skill.strip()}": "on"}, "skills", line)
    for line, spell in enumerate(hero.spells):
        if spell.strip():
            yield SheetRoll("cast", {"spell": spell.strip()}, "spells", line)
    for line, option in enumerate(weapon_options(hero)):
        yield SheetRoll("attack", {f"weapon of {hero.id}": option}, "weapons", line)


def npc_sheet(form: GameForm, npc: Npc) -> None:
    with form.section():
        _show_wounds(form, npc)
        _edit_wound_slots(form, npc)
        if npc.slots.most > max(SIZES):
            form.warn("NPCs and creatures usually have from 1 to 5 wound slots.")
        modifier = form.number(
            "modifier", "Size modifier", npc.size.amount, -MOST_MODIFIER, MOST_MODIFIER
        )
        if modifier != npc.size.amount:
            npc.modifier = None if modifier == size_of(npc.slots.most).amount else modifier
        _edit_wounds_a_hit(form, npc)
    with form.section("Skills"):
        _edit_skills(form, npc)
    _edit_spells_and_arms(form, npc)
    _advise_on_blows(form, npc)


def _show_wounds(form: GameForm, who: Being) -> None:
    form.meter(who.gauges()[0])
    if who.down:
        form.say("Out of the game. The table decides what that means.")
    elif penalty := who.wounds * who.wound_penalty(form.settings):
        form.say(f"{counted(who.wounds, 'wound')}: {signed(penalty)} to every roll.")
    if who.wounds:
        form.button("Clear a wound", "heal", "heal")


def _edit_wound_slots(form: GameForm, who: Being) -> None:
    with form.role("maximum"):
        who.resize(form.number("slots", "Wound slots", who.slots.most, 1, MOST_SLOTS))


def _edit_wounds_a_hit(form: GameForm, who: Being) -> None:
    who.wounds_a_hit = form.number(
        "wounds a hit", "Wounds a hit", who.wounds_a_hit, 1, MOST_WOUNDS_A_HIT
    )


def _edit_background(form: GameForm, hero: Hero) -> None:
    hero.background = form.text(
        "background", "Background", hero.background, placeholder="A line or two", look="long"
    )


def _edit_skills(form: GameForm, who: Being) -> None:
    """Edit the list of skills. A weapon that is used with one follows its new name."""

    def row(skill: str) -> str:
        renamed = form.text("name", "Skill", skill, look="bare")
        for weapon in who.weapons:
            if weapon.skill and weapon.skill == skill.strip():
                weapon.skill = renamed.strip()
        return renamed

    form.items("skills", who.skills, row, add="Add a skill", new=str, suggestions=SKILL_IDEAS)


def _edit_spells_and_arms(form: GameForm, who: Being) -> None:
    def row(weapon: Weapon) -> None:
        ARMOURY.rename(weapon, form.text("name", "Weapon", weapon.name, look="bare"))
        _edit_dice_and_skill(form, who, weapon)

    with form.section("Spells", "card" if who.spells else "fold"):
        form.say(SCHEME_HINTS[form.settings.magic])
        form.phrases("spells", "Spell", who.spells, add="Add a spell", suggestions=SPELL_IDEAS)
        if who.spells:
            form.button("Cast a spell", "cast", "spark", opens=True)
    with form.section("Weapons and armour"):
        form.items(
            "weapons",
            who.weapons,
            row,
            add="Add a weapon",
            new=ARMOURY.called,
            suggestions=WEAPON_IDEAS,
        )
        who.armour = form.choice("armour", "Armour", ARMOUR_NAMES, who.armour)


def _ask_first_weapon(form: GameForm, who: Being) -> None:
    """Ask for a weapon, and add it unless every field was left as it started."""
    name = form.text("weapon", "Weapon", placeholder="Sword, rifle, claws")
    weapon = ARMOURY.called(name.strip())
    _edit_dice_and_skill(form, who, weapon)
    if weapon != Weapon():
        who.weapons.append(weapon)


def _edit_dice_and_skill(form: GameForm, who: Being, weapon: Weapon) -> None:
    weapon.hits = form.number("hits", "Hit dice", weapon.hits, 1, MOST_HITS)
    if skills := who.skill_slots(form.settings.magic):
        options = {"": "No skill"} | {skill: skill for skill in skills}
        used = weapon.skill if weapon.skill in skills else ""
        chosen = form.choice("weapon skill", "Used with", options, used, look="menu")
        if chosen != used:
            weapon.skill = chosen


def _advise_on_slots(form: GameForm, hero: Hero) -> None:
    filled = hero.skill_slots(form.settings.magic)
    if len(filled) > SKILL_SLOTS:
        form.warn(f"The game gives three skill slots, and {listed(filled)} fill {len(filled)}.")
    if form.settings.magic != "spell-slots" and len(named(hero.spells)) > SPELLS:
        form.warn("The game gives a magic user three spells.")


def _advise_on_blows(form: GameForm, who: Being) -> None:
    if any(weapon.hits > USUAL_MOST for weapon in who.weapons):
        form.warn("Weapons usually have from 1 to 3 hit dice.")
    very_large = who.slots.most >= max(SIZES)
    most_wounds = USUAL_MOST if very_large else 1
    if who.wounds_a_hit > most_wounds:
        form.warn("A hit is usually 1 wound, or up to 3 from a very large creature.")
