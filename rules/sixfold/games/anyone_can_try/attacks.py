"""Attacks: a check for each possible hit, against the target's armour."""

from dataclasses import dataclass

from sixfold.engine import Tone, Track, odds_bar
from sixfold.words import counted, dotted, listed, percent, signed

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
from .outcomes import ARMOURS, SIZES, Armour

ARMOUR_NAMES: dict[Armour, str] = {
    kind: f"{kind.capitalize()} {signed(amount)}" if amount else "No armour"
    for kind, amount in ARMOURS.items()
}
THEIRS = "their "


@dataclass
class Attack:
    check: Check
    target: Being | None
    weapon: Weapon
    wounds_a_hit: int


def plan_attack(form: GameForm) -> Attack:
    return aim(form, form.actor, form.target)


def plan_defence(form: GameForm) -> Attack:
    """Nobody rolls to defend, so this is the target's attack on the actor."""
    defender, attacker = form.actor, form.target
    if attacker is None:
        return aim(form, _foe_on_paper(form), defender, side=THEIRS)
    return aim(form, attacker, defender, side=THEIRS)


def _foe_on_paper(form: GameForm) -> Npc:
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
    form: GameForm, who: Being, target: Being | None, spell: Weapon | None = None, side: str = ""
) -> Attack:
    armour: Armour = target.armour if target else "none"
    if target is None:
        armour = form.choice(
            "paper armour", "Target's armour", ARMOUR_NAMES, armour, keep_for=form.fight
        )
    weapon = spell or _weapon(form, who)
    # The one row of segments goes to what the app cannot know of a foe on paper.
    on_paper = target is None or not who.id
    check = set_up(form, who, weapon.skill, ranged=True, folded=on_paper, side=side)
    with form.options():
        if target:
            armour = form.choice(f"{side}armour", "Target's armour", ARMOUR_NAMES, armour)
        # What no sheet holds has to outlast the roll.
        owner = None if spell or weapon in who.weapons else who.id or form.fight
        check.dice = form.number(
            f"{side}hits", "Hit dice", weapon.hits, 1, MOST_HITS, keep_for=owner
        )
        wounds_a_hit = form.number(
            f"{side}wounds a hit",
            "Wounds a hit",
            who.wounds_a_hit,
            1,
            MOST_WOUNDS_A_HIT,
            keep_for=None if who.id else form.fight,
        )
    check.modifiers.append((f"{armour} armour", ARMOURS[armour]))

    odds = hit_chances(check.dice, check.net)
    shares = [(*_outcome(check, hits), p) for hits, p in enumerate(odds)]
    summary = f"{percent(1 - odds[0])} to {'be hit' if side else 'hit'}"
    form.add(odds_bar(shares, dotted(weapon.name.strip(), check.caption), summary))
    return Attack(check, target, weapon, wounds_a_hit)


def _outcome(check: Check, hits: int) -> tuple[str, Tone]:
    """The tone is the characters' view of it, so a foe's hit is bad news."""
    words = "Miss" if not hits else "Hit" if check.dice == 1 else counted(hits, "hit")
    if 0 < hits < check.dice:
        return words, "bad" if check.who.foe else "good"
    return words, "worst" if bool(hits) == check.who.foe else "best"


def attack(play: Play, plan: Attack) -> None:
    check, target, weapon = plan.check, plan.target, plan.weapon.name.strip()
    play.entry.who = str(check.who)
    play.entry.title = dotted(f"Attack on {target}" if target else "Attack", weapon)

    hits = roll(play, check)
    scores = [str(face + check.net).replace("-", "−") for face in play.entry.beats[-1].faces]
    play.tell(*_outcome(check, hits), f"The dice score {listed(scores)}." if check.dice > 1 else "")
    if hits:
        wound(play, target, hits * plan.wounds_a_hit)

    can_reply = (
        target and target.foe and not (target.down or play.campaign.encounter.actions_of(target))
    )
    if can_reply and not check.who.foe and not yet_to_act(play.campaign):
        play.suggest("Defend", "defend", "dock", actor=check.who, target=target)


def wound(play: Play, who: Being | None, wounds: int) -> None:
    if who is None:
        play.log(f"The target takes {counted(wounds, 'wound')}")
    elif who.down:
        play.record(f"{who} is already out of the game", who)
    else:
        move_slots(play, who, -wounds, f"takes {counted(wounds, 'wound')}")
        if who.down:
            play.mark(who, "down", f"{who} is out of the game")


def move_slots(play: Play, who: Being, by: int, news: str) -> None:
    before, slots = who.slots.now, who.slots
    slots.move_to(before + by)
    words = f"{who} {news}: {slots.now} of {counted(slots.most, 'slot')} left"
    play.count(who, who.gauges()[0].short, before, slots.now, words)
