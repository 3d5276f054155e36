"""Attacks: a check against the target's armour, then the damage."""

from dataclasses import dataclass, replace

from sixfold.engine import hit_bar
from sixfold.words import dotted, signed

from .characters import ABILITIES, MOST_DICE, Being, GameForm, Play, Weapon
from .checks import Check, ask_call, ask_difficulty, attempt
from .outcomes import ARMOUR, DAMAGE_BONUS, RANKS, Armour, Strength, damage, notation
from .recovery import hurt

MOST_SEGMENTS = 3

SCORES = {score: str(score) for score in RANKS}
ARMOURS: dict[Armour, str] = {
    armour: f"{armour.title()} {signed(penalty)}" if penalty else "None"
    for armour, penalty in ARMOUR.items()
}
STRENGTHS: dict[Strength, str] = {
    strength: f"{'Weak or improvised' if strength == 'weak' else strength.title()}: "
    f"{notation(strength)}"
    for strength in DAMAGE_BONUS
}


@dataclass
class Attack:
    check: Check
    weapon: Weapon
    target: Being | None
    lethal: bool
    incoming: bool


def plan_attack(form: GameForm) -> Attack:
    return _plan(form, form.actor, form.target)


def plan_defence(form: GameForm) -> Attack:
    """Nobody rolls to defend, so this is the target's attack on the actor."""
    return _plan(form, form.target, form.actor)


def _plan(form: GameForm, attacker: Being | None, target: Being | None) -> Attack:
    # Each side remembers its own difficulty.
    side = "hero" if attacker and not attacker.foe else "foe"
    armour: Armour = target.armour if target else "none"
    # The dock has room for one row, which goes to whatever no sheet can tell.
    weapon, score = Weapon(""), 2
    if attacker is None:
        score = form.choice("foe score", "Foe's ability", SCORES, score, keep_for=form.fight)
    elif target is None:
        armour = form.choice("armour", "Target's armour", ARMOURS, armour, keep_for=form.fight)
    else:
        weapon = _ask_weapon(form, attacker)
    difficulty = ask_difficulty(form, f"{side} attack difficulty", keep_for=form.fight)

    with form.options():
        if attacker is None:
            weapon.strength = form.choice(
                "foe damage", "Damage", STRENGTHS, weapon.strength, look="menu", keep_for=form.fight
            )
        else:
            weapon = weapon if target else _ask_weapon(form, attacker)
            _adjust(form, weapon)
            score = attacker.score(weapon.ability)
        check = Check(attacker, weapon.ability, score, difficulty, armour)
        lethal = not form.switch("non-lethal", "Non-lethal", hint="d3, and knocks out at 0 HP")
        if lethal:
            owner = None if attacker else form.fight
            weapon.dice = form.number(
                "dice", "Damage dice", weapon.dice, 1, MOST_DICE, keep_for=owner
            )
        else:
            weapon.strength, weapon.dice = "weak", 1
        if target and armour != "none" and form.switch("no armour", "Ignore armour"):
            check.armour = "none"
        if check.needed != replace(check, limited=False).needed:
            check.limited = not form.switch("no limit", "Let the penalty go past −3")
    hit, needs = ask_call(form, check)
    caption = dotted(needs, weapon.damage + ("" if lethal else " non-lethal"))
    incoming = target is form.actor
    form.add(hit_bar(hit, caption, incoming=incoming))
    return Attack(check, weapon, target, lethal, incoming)


def _ask_weapon(form: GameForm, attacker: Being) -> Weapon:
    """A copy, so that what is changed for this attack stays off the sheet."""
    weapons = {f"{place} {weapon}": weapon for place, weapon in enumerate(attacker.attacks)}
    chosen = form.choice(
        f"weapon of {attacker.id}",
        "Weapon or spell",
        {key: str(weapon) for key, weapon in weapons.items()},
        next(iter(weapons)),
        look="segments" if len(weapons) <= MOST_SEGMENTS else "menu",
        keep=True,
    )
    return replace(weapons[chosen])


def _adjust(form: GameForm, weapon: Weapon) -> None:
    weapon.ability = form.choice("attack with", "Attack with", ABILITIES, weapon.ability)
    weapon.strength = form.choice("damage", "Damage", STRENGTHS, weapon.strength, look="menu")


def attack(play: Play, plan: Attack) -> None:
    attacker, weapon, target = plan.check.who, plan.weapon, plan.target
    play.entry.who = str(attacker or "The foe")
    play.entry.title = dotted(f"Attack on {target}" if target else "Attack", weapon.name.strip())
    if not attempt(play, plan.check, "Hit", "Miss", incoming=plan.incoming):
        return

    roll = play.roll("damage", weapon.dice, "Damage", who=attacker)
    roll.total = damage(roll.faces, weapon.strength)
    roll.working = weapon.damage + (": a d6 halved, rounded up" * (weapon.strength == "weak"))
    play.tell(f"{roll.total} damage" if plan.lethal else f"{roll.total} non-lethal damage")
    if target:
        hurt(play, target, roll.total, lethal=plan.lethal)
