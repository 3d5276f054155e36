"""An attack rolls one die for each possible hit, against the target's armour."""

from dataclasses import dataclass

from sixfold.engine import Tone, Track, odds_bar
from sixfold.words import counted, dotted, listed, percent, signed, with_minus

from .characters import (
    HUMAN_WOUND_SLOTS,
    MOST_HITS,
    MOST_SLOTS,
    MOST_WOUNDS_A_HIT,
    Being,
    GameForm,
    Npc,
    Play,
    Weapon,
)
from .checks import Check, roll, set_up, yet_to_act
from .odds import hit_chances
from .outcomes import ARMOURS, SIZES, Armour, Modifier

ARMOUR_NAMES: dict[Armour, str] = {
    kind: f"{kind.capitalize()} {signed(amount)}" if amount else "No armour"
    for kind, amount in ARMOURS.items()
}


@dataclass
class Attack:
    check: Check
    target: Being | None
    weapon: Weapon
    wounds_a_hit: int


def plan_attack(form: GameForm) -> Attack:
    return aim(form, form.actor, form.target)


def plan_defence(form: GameForm) -> Attack:
    """Plan the target's attack on the actor, since nobody rolls to defend."""
    defender = form.actor
    attacker = form.target or _foe_on_paper(form)
    return aim(form, attacker, defender, incoming=True)


def _foe_on_paper(form: GameForm) -> Npc:
    """Ask about an attacker that is not in the app, and return a stand-in for it."""
    sizes = {slots: counted(slots, "slot") for slots in SIZES}
    slots = form.choice(
        "paper slots", "Its wound slots", sizes, HUMAN_WOUND_SLOTS, keep_for=form.fight
    )
    wounds = 0
    if form.settings.npc_wound_penalty:
        with form.options():
            wounds = form.number(
                "paper wounds", "Its wounds", 0, 0, MOST_SLOTS, keep_for=form.fight
            )
    if wounds >= slots:
        form.warn("With every slot filled, it would be out of the game.")
    return Npc(foe=True, slots=Track(slots - wounds, slots), skills=["Skilled"])


def weapon_options(who: Being) -> dict[str, Weapon]:
    """Return every weapon by its name. Namesakes are numbered, so that each can be chosen."""
    options: dict[str, Weapon] = {}
    for weapon in who.weapons:
        name, number = str(weapon), 1
        while name in options:
            number += 1
            name = f"{weapon} ({number})"
        options[name] = weapon
    return options


def _weapon(form: GameForm, who: Being) -> Weapon:
    weapons = weapon_options(who)
    if not weapons:
        return Weapon()
    names = {name: name for name in weapons} | {"": "Something else"}
    with form.options():
        usual = str(who.usual_weapon)
        name = form.choice(f"weapon of {who.id}", "Weapon", names, usual, look="menu", keep=True)
    return weapons.get(name, Weapon())


def aim(
    form: GameForm,
    who: Being,
    target: Being | None,
    spell: Weapon | None = None,
    *,
    incoming: bool = False,
) -> Attack:
    """Ask for the details of an attack by `who`, and show its odds. A target on paper is None."""
    prefix = "their " if incoming else ""
    armour: Armour = target.armour if target else "none"
    if target is None:
        armour = form.choice(
            "paper armour", "Target's armour", ARMOUR_NAMES, armour, keep_for=form.fight
        )
    form.belongs_to(who, f"weapon of {who.id}", f"{prefix}hits", f"{prefix}wounds a hit")
    form.belongs_to(target, f"{prefix}armour")
    weapon = spell or _weapon(form, who)
    # The dock has room for one row of choices, and a foe on paper needs it.
    folded = target is None or who.on_paper
    check = set_up(form, who, weapon.skill, ranged=True, folded=folded, key_prefix=prefix)

    # A figure that no sheet holds has to outlast the roll.
    keep_wounds_for = form.fight if who.on_paper else None
    keep_dice_for: int | str | None = None
    if not spell and weapon not in who.weapons:
        keep_dice_for = form.fight if who.on_paper else who.id
    with form.options():
        if target:
            armour = form.choice(f"{prefix}armour", "Target's armour", ARMOUR_NAMES, armour)
        check.dice = form.number(
            f"{prefix}hits", "Hit dice", weapon.hits, 1, MOST_HITS, keep_for=keep_dice_for
        )
        wounds_a_hit = form.number(
            f"{prefix}wounds a hit",
            "Wounds a hit",
            who.wounds_a_hit,
            1,
            MOST_WOUNDS_A_HIT,
            keep_for=keep_wounds_for,
        )
    check.modifiers.append(Modifier(f"{armour} armour", ARMOURS[armour]))

    _show_odds(form, check, weapon, incoming=incoming)
    return Attack(check, target, weapon, wounds_a_hit)


def _show_odds(form: GameForm, check: Check, weapon: Weapon, *, incoming: bool) -> None:
    odds = hit_chances(check.dice, check.net)
    shares = [(_outcome(check, hits), _tone(check, hits), p) for hits, p in enumerate(odds)]
    summary = f"{percent(1 - odds[0])} to {'be hit' if incoming else 'hit'}"
    form.add(odds_bar(shares, dotted(weapon.name.strip(), check.caption), summary))


def _outcome(check: Check, hits: int) -> str:
    if hits == 0:
        return "Miss"
    return "Hit" if check.dice == 1 else counted(hits, "hit")


def _tone(check: Check, hits: int) -> Tone:
    """Return how the characters feel about an outcome. A foe's hit is bad news."""
    by_foe = check.who.foe
    if hits == 0:
        return "best" if by_foe else "worst"
    if hits < check.dice:
        return "bad" if by_foe else "good"
    return "worst" if by_foe else "best"


def attack(play: Play, plan: Attack) -> None:
    check, target, weapon = plan.check, plan.target, plan.weapon.name.strip()
    play.entry.who = str(check.who)
    play.entry.title = dotted(f"Attack on {target}" if target else "Attack", weapon)

    hits = roll(play, check)
    detail = ""
    if check.dice > 1:
        scores = [with_minus(face + check.net) for face in play.entry.beats[-1].faces]
        detail = f"The dice score {listed(scores)}."
    play.tell(_outcome(check, hits), _tone(check, hits), detail, gist="hit" if hits else "miss")
    if hits:
        wound(play, target, hits * plan.wounds_a_hit)
    if target and _strikes_back(play, check.who, target):
        play.suggest("Defend", "defend", "dock", actor=check.who, target=target)


def _strikes_back(play: Play, attacker: Being, target: Being) -> bool:
    """Return whether it is now the turn of the foe that a character has just attacked."""
    if attacker.foe or not target.foe or target.down:
        return False
    return not play.campaign.encounter.actions_of(target) and not yet_to_act(play.campaign)


def wound(play: Play, who: Being | None, wounds: int) -> None:
    """Fill wound slots. With none left empty, a character is out of the game."""
    if who is None:
        play.log(f"The target takes {counted(wounds, 'wound')}")
    elif who.down:
        play.record(f"{who} is already out of the game", who)
    else:
        move_slots(play, who, -wounds, f"takes {counted(wounds, 'wound')}")
        if who.down:
            play.mark(who, "down", f"{who} is out of the game")


def move_slots(play: Play, who: Being, by: int, news: str) -> None:
    """Change the number of empty wound slots, and note it with the words in `news`."""
    before, slots = who.slots.now, who.slots
    slots.move_to(before + by)
    words = f"{who} {news}: {slots.now} of {counted(slots.most, 'slot')} left"
    play.count(who, who.gauges()[0].short, before, slots.now, words)
    play.note_overkill(who, who.gauges()[0], before + by - slots.now)
