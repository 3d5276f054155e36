"""This module makes the game's one roll: it sets the edge, rolls, and offers an Ability."""

from dataclasses import dataclass

from sixfold.engine import Beat, Chip, ChipState, odds_bar
from sixfold.words import listed, percent

from .characters import Being, GameForm, Hero, Play, Side, Trait
from .odds import success_chance, tier_chances
from .outcomes import EDGES, Edge, Tier, dice_for, edge_of, kept, shifted, tier_of

HELP = ChipState("help", "+", "helps", "best")
HINDER = ChipState("hinder", "−", "hinders", "worst")
MARKS: dict[Side, str] = {"help": "+", "hinder": "−", "either": ""}
DICE: dict[Edge, str] = {
    "helped": "Helped: best two of 3d6",
    "neutral": "Neutral: 2d6",
    "hindered": "Hindered: worst two of 3d6",
}


@dataclass
class Check:
    """A `Check` is the plan of one roll: who makes it, with what edge, and why."""

    hero: Hero
    edge: Edge
    reason: str = ""


def _chip(trait: Trait, owner: str = "") -> Chip:
    label = f"{owner}: {trait}" if owner else trait.name
    states = (HINDER, HELP) if trait.side == "hinder" else (HELP, HINDER)
    return Chip(label, label, states, MARKS[trait.side])


def set_up(form: GameForm, against: Being | None = None) -> Check:
    """Ask for the edge of a roll, and show its odds."""
    edge, reason = _edge_from_traits(form, against)
    with form.options():
        edges: dict[Edge | None, str] = {None: "By traits"}
        chosen = form.choice("edge", "Edge", edges | {e: e.title() for e in EDGES}, None)
    if chosen:
        edge, reason = chosen, chosen
    shares = [(tier.words, tier.tone, p) for tier, p in tier_chances(edge).items()]
    form.add(odds_bar(shares, DICE[edge], f"{percent(success_chance(edge))} to succeed"))
    return Check(form.hero, edge, reason)


def _edge_from_traits(form: GameForm, against: Being | None) -> tuple[Edge, str]:
    """Show a chip for each trait, and return the edge that they give with the reason for it."""
    hero = form.hero
    chips = [_chip(trait) for trait in hero.traits if trait.name.strip()]
    if hero.pressing_on:
        chips.insert(0, Chip("Pressing on", "Pressing on", (HINDER,), "−", "hinder"))
    form.belongs_to(hero, *(f"trait:{chip.key}" for chip in chips))
    if against and against.foe:
        chips += [_chip(trait, str(against)) for trait in against.traits if trait.name.strip()]
    chips.append(_chip(Trait("Situation")))
    states = form.chips("trait", "Traits", chips)

    helps = [name for name, state in states.items() if state == HELP.value]
    hinders = [name for name, state in states.items() if state == HINDER.value]
    reasons = []
    if helps:
        reasons.append(f"helped by {listed(helps)}")
    if hinders:
        reasons.append(f"hindered by {listed(hinders)}")
    return edge_of(helped=bool(helps), hindered=bool(hinders)), ", ".join(reasons)


def roll_total(play: Play, step: str, edge: Edge, label: str = "") -> tuple[Beat, int]:
    """Roll the dice of an edge, and return the beat with the total of the two that count."""
    roll = play.roll(step, dice_for(edge), label)
    counted = kept(roll.faces, edge)
    roll.keep(counted)
    roll.total = sum(counted)
    return roll, roll.total


def reroll(play: Play, check: Check, failed: Beat, outright: str) -> int | None:
    """Offer Reroll, and return the second total if it is taken. That stands, better or worse."""
    ability = check.hero.ready("reroll")
    if not (ability and play.offer("reroll", "Reroll", "reroll", outright=outright)):
        return None
    ability.used = True
    failed.keep([])
    failed.outcome = "Rerolled"
    _, total = roll_total(play, "second roll", check.edge, str(ability))
    return total


def roll_tier(play: Play, check: Check, at_stake: int = 0) -> Tier:
    """Roll a check and return its tier, after any Ability. A failure will cost `at_stake` LE."""
    hero = check.hero
    if check.reason:
        play.entry.title += f" · {check.reason}"
    hero.pressing_on = False
    roll, total = roll_total(play, "check", check.edge)
    tier = tier_of(total)

    last_chance = f"This would drop {hero} to 0 LE." if 0 < hero.le.now <= at_stake else ""
    if not tier.succeeds and (second := reroll(play, check, roll, last_chance)):
        tier = tier_of(second)
    else:
        tier = _offer_tier_shift(play, hero, roll, tier, last_chance)
    play.entry.leaves = "trouble" if tier < Tier.TOTAL_SUCCESS else ""
    return tier


def _offer_tier_shift(play: Play, hero: Hero, roll: Beat, tier: Tier, last_chance: str) -> Tier:
    """Offer Tier Shift, and return the tier that stands."""
    ability = hero.ready("tier-shift")
    if ability is None or tier == Tier.TOTAL_SUCCESS:
        return tier
    # Only a plain failure is one step from a success, so only there can it save the hero.
    outright = last_chance if tier == Tier.FAILURE else ""
    if not play.offer("shift", "Shift up a tier", "up", outright=outright):
        return tier
    ability.used = True
    roll.working = f"Up a tier with {ability}"
    return shifted(tier)
