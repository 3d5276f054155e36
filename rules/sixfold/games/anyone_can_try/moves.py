"""These moves cover trying things, fighting, casting, and taking and clearing wounds."""

from dataclasses import dataclass
from typing import Any

from sixfold.engine import Move, Refusal, ask_harm, harm_move, success_bar, warn_if_down
from sixfold.words import counted, dotted

from .attacks import Attack, aim, attack, move_slots, plan_attack, plan_defence, wound
from .characters import MOST_SLOTS, Being, GameForm, Play, Weapon, named
from .checks import Check, roll, set_up
from .odds import success_chance


def plan_check(form: GameForm, skill: str = "") -> Check:
    plan = set_up(form, form.actor, skill)
    form.add(success_bar(success_chance(plan.net), plan.caption))
    return plan


def check(play: Play, plan: Check) -> None:
    if roll(play, plan):
        play.tell("Success", "best")
    else:
        play.tell("Failure", "worst")


@dataclass
class Casting:
    spell: str
    plan: Check | Attack


def plan_cast(form: GameForm) -> Casting:
    caster, spell, skill = form.actor, "", ""
    warn_if_down(form, caster)
    if spells := named(caster.spells):
        spell = form.choice("spell", "Spell", {s: s for s in spells}, spells[0], look="cards")
        skill = caster.skill_for(spell, form.settings.magic)
    else:
        form.warn(f"{caster} has no spells on the sheet.")
    if form.switch("harmful", "The spell is an attack", hint="A hit wounds your target"):
        return Casting(spell, aim(form, caster, form.target, Weapon(spell, hits=1, skill=skill)))
    return Casting(spell, plan_check(form, skill))


def cast(play: Play, casting: Casting) -> None:
    if isinstance(casting.plan, Attack):
        attack(play, casting.plan)
    else:
        play.entry.title = dotted("Spell", casting.spell)
        check(play, casting.plan)


def plan_harm(form: GameForm) -> tuple[Being, int]:
    """Ask how many wounds are taken. Armour makes a hit less likely, and never smaller."""
    return form.actor, ask_harm(form, "Wounds taken")


def harm(play: Play, blow: tuple[Being, int]) -> None:
    who, wounds = blow
    if who.down:
        raise Refusal(f"{who} is already out of the game.")
    wound(play, who, wounds)


def plan_heal(form: GameForm) -> tuple[Being, int]:
    return form.actor, form.number("cleared", "Wounds cleared", 1, 1, MOST_SLOTS)


def heal(play: Play, plan: tuple[Being, int]) -> None:
    who, asked = plan
    cleared = min(asked, who.wounds)
    if not cleared:
        raise Refusal(f"{who} has no wounds.")
    was_out = who.down
    move_slots(play, who, cleared, f"recovers from {counted(cleared, 'wound')}")
    if was_out:
        play.mark(who, "up", f"{who} is back in the game")


def tell_wounds(play: Play, who: Being) -> None:
    """Report wounds after the track is set by hand, since the track counts empty slots."""
    wounds = counted(who.wounds, "wound") if who.wounds else "no wounds"
    if who.down:
        play.mark(who, "down", f"{who} is out of the game")
    else:
        play.log(f"{who} has {wounds}", who)


MOVES: list[Move[Any]] = [
    Move("check", "Check", plan_check, check, place="dock", by="anyone", together=True),
    Move(
        "attack",
        "Attack",
        plan_attack,
        attack,
        place="dock",
        by="anyone",
        prompt="How do you strike?",
    ),
    Move(
        "defend",
        "Defend",
        plan_defence,
        attack,
        place="dock",
        by="anyone",
        prompt="What comes at you?",
    ),
    Move(
        "cast",
        "Cast a spell",
        plan_cast,
        cast,
        by="anyone",
        hint="A check, at no cost",
        icon="spark",
        prompt="What should it do?",
    ),
    harm_move(plan_harm, harm, name="Take wounds", hint="From a fall, a trap or a foe on paper"),
    Move(
        "heal",
        "Clear wounds",
        plan_heal,
        heal,
        by="anyone",
        hint="When the story allows",
        icon="heal",
        verb="Clear",
        prompt="How do they mend?",
    ),
]
