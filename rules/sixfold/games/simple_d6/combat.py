"""An attack is a check against the target's armour, and then a roll for damage."""

from dataclasses import dataclass, replace

from sixfold.engine import hit_bar
from sixfold.words import dotted, signed

from .characters import ABILITIES, MOST_DICE, Being, GameForm, Play, Weapon
from .checks import Check, ask_call, ask_difficulty, attempt
from .outcomes import ARMOUR, RANKS, Armour, Strength, damage, notation
from .recovery import hurt

MOST_SEGMENTS = 3  # More weapons than this go in a menu.
PAPER_FOE_SCORE = 2

SCORES = {score: str(score) for score in RANKS}
ARMOURS: dict[Armour, str] = {
    armour: f"{armour.title()} {signed(penalty)}" if penalty else "None"
    for armour, penalty in ARMOUR.items()
}
STRENGTHS: dict[Strength, str] = {
    "weak": f"Weak or improvised: {notation('weak')}",
    "light": f"Light: {notation('light')}",
    "medium": f"Medium: {notation('medium')}",
    "heavy": f"Heavy: {notation('heavy')}",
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
    """Plan the target's attack on the actor, since nobody rolls to defend."""
    return _plan(form, form.target, form.actor)


def _plan(form: GameForm, attacker: Being | None, target: Being | None) -> Attack:
    """Ask for the details of an attack, and show its odds. A foe on paper is None."""
    armour: Armour = target.armour if target else "none"
    weapon, score = Weapon(""), PAPER_FOE_SCORE
    # The dock has room for one row, which goes to whatever no sheet can tell.
    if attacker is None:
        score = form.choice("foe score", "Foe's ability", SCORES, score, keep_for=form.fight)
    elif target is None:
        armour = form.choice("armour", "Target's armour", ARMOURS, armour, keep_for=form.fight)
    else:
        weapon = _ask_weapon(form, attacker)
    # Each side remembers its own difficulty.
    side = "hero" if attacker and not attacker.foe else "foe"
    difficulty = ask_difficulty(form, f"{side} attack difficulty", keep_for=form.fight)

    with form.options():
        if attacker is None:
            weapon.strength = form.choice(
                "foe damage", "Damage", STRENGTHS, weapon.strength, look="menu", keep_for=form.fight
            )
        else:
            if target is None:
                weapon = _ask_weapon(form, attacker)
            _adjust_weapon(form, weapon)
            score = attacker.score(weapon.ability)
        check = Check(attacker, weapon.ability, score, difficulty, armour)
        lethal = _ask_lethal_damage(form, attacker, weapon)
        _adjust_penalty(form, check, target)

    hit, needs = ask_call(form, check)
    caption = dotted(needs, weapon.damage if lethal else f"{weapon.damage} non-lethal")
    incoming = target is form.actor
    form.add(hit_bar(hit, caption, incoming=incoming))
    return Attack(check, weapon, target, lethal, incoming)


def _ask_lethal_damage(form: GameForm, attacker: Being | None, weapon: Weapon) -> bool:
    """Return whether the attack is lethal, and set the weapon's dice to suit."""
    if form.switch("non-lethal", "Non-lethal", hint="d3, and knocks out at 0 HP"):
        weapon.strength, weapon.dice = "weak", 1
        return False
    keep_for = None if attacker else form.fight
    weapon.dice = form.number("dice", "Damage dice", weapon.dice, 1, MOST_DICE, keep_for=keep_for)
    return True


def _adjust_penalty(form: GameForm, check: Check, target: Being | None) -> None:
    """Offer to ignore armour, and to lift the limit of −3, where each would change the roll."""
    has_armour = target is not None and target.armour != "none"
    if has_armour and form.switch("no armour", "Ignore armour"):
        check.armour = "none"
    if check.needed != replace(check, limited=False).needed:
        check.limited = not form.switch("no limit", "Let the penalty go past −3")


def _ask_weapon(form: GameForm, attacker: Being) -> Weapon:
    """Ask for a weapon and return a copy, so that changes for one attack stay off the sheet."""
    weapons = {f"{place} {weapon}": weapon for place, weapon in enumerate(attacker.attacks)}
    form.belongs_to(attacker, f"weapon of {attacker.id}", "attack with", "damage", "dice")
    chosen = form.choice(
        f"weapon of {attacker.id}",
        "Weapon or spell",
        {key: str(weapon) for key, weapon in weapons.items()},
        next(iter(weapons)),
        look="segments" if len(weapons) <= MOST_SEGMENTS else "menu",
        keep=True,
    )
    return replace(weapons[chosen])


def _adjust_weapon(form: GameForm, weapon: Weapon) -> None:
    weapon.ability = form.choice("attack with", "Attack with", ABILITIES, weapon.ability)
    weapon.strength = form.choice("damage", "Damage", STRENGTHS, weapon.strength, look="menu")


def attack(play: Play, plan: Attack) -> None:
    attacker, weapon, target = plan.check.who, plan.weapon, plan.target
    play.entry.who = str(attacker or "The foe")
    play.entry.title = dotted(f"Attack on {target}" if target else "Attack", weapon.name.strip())
    hits = attempt(play, plan.check, "Hit", "Miss", incoming=plan.incoming)
    play.entry.beats[-1].gist = "hit" if hits else "miss"
    if not hits:
        return

    roll = play.roll("damage", weapon.dice, "Damage", who=attacker)
    roll.total = damage(roll.faces, weapon.strength)
    roll.working = weapon.damage
    if weapon.strength == "weak":
        roll.working += ": a d6 halved, rounded up"
    play.tell(f"{roll.total} damage" if plan.lethal else f"{roll.total} non-lethal damage")
    if target:
        hurt(play, target, roll.total, lethal=plan.lethal)
