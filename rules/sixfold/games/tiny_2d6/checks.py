"""The one roll of the game: setting its edge, rolling it, and spending an Ability on it."""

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
    hero: Hero
    edge: Edge
    reason: str = ""


def _chip(trait: Trait, owner: str = "") -> Chip:
    label = f"{owner}: {trait}" if owner else trait.name
    states = (HINDER, HELP) if trait.side == "hinder" else (HELP, HINDER)
    return Chip(label, label, states, MARKS[trait.side])


def set_up(form: GameForm, against: Being | None = None) -> Check:
    hero = form.hero
    chips = [_chip(trait) for trait in hero.traits if trait.name.strip()]
    if hero.pressing_on:
        chips.insert(0, Chip("Pressing on", "Pressing on", (HINDER,), "−", "hinder"))
    if against and against.foe:
        chips += [_chip(trait, str(against)) for trait in against.traits if trait.name.strip()]
    on = form.chips("trait", "Traits", [*chips, _chip(Trait("Situation"))])
    helps = [name for name, state in on.items() if state == "help"]
    hinders = [name for name, state in on.items() if state == "hinder"]
    edge = edge_of(helped=bool(helps), hindered=bool(hinders))
    sides = (("helped", helps), ("hindered", hinders))
    reason = ", ".join(f"{word} by {listed(names)}" for word, names in sides if names)

    with form.options():
        edges: dict[Edge | None, str] = {None: "By traits"}
        chosen = form.choice("edge", "Edge", edges | {e: e.title() for e in EDGES}, None)
    if chosen:
        edge, reason = chosen, chosen
    shares = [(tier.words, tier.tone, p) for tier, p in tier_chances(edge).items()]
    form.add(odds_bar(shares, DICE[edge], f"{percent(success_chance(edge))} to succeed"))
    return Check(hero, edge, reason)


def roll_total(play: Play, step: str, edge: Edge, label: str = "") -> tuple[Beat, int]:
    roll = play.roll(step, dice_for(edge), label)
    counted = kept(roll.faces, edge)
    roll.keep(counted)
    roll.total = sum(counted)
    return roll, roll.total


def reroll(play: Play, check: Check, failed: Beat, outright: str) -> int | None:
    """The second total, if the hero spends Reroll. It stands, better or worse."""
    ability = check.hero.ready("reroll")
    if not (ability and play.offer("reroll", "Reroll", "reroll", outright=outright)):
        return None
    ability.used = True
    failed.keep([])
    failed.outcome = "Rerolled"
    return roll_total(play, "second roll", check.edge, str(ability))[1]


def roll_tier(play: Play, check: Check, at_stake: int = 0) -> Tier:
    """`at_stake` is the LE that a failure will cost."""
    tier = _roll_tier(play, check, at_stake)
    play.entry.leaves = "trouble" if tier < Tier.TOTAL_SUCCESS else ""
    return tier


def _roll_tier(play: Play, check: Check, at_stake: int) -> Tier:
    hero = check.hero
    if check.reason:
        play.entry.title += f" · {check.reason}"
    hero.pressing_on = False
    roll, total = roll_total(play, "check", check.edge)
    tier = tier_of(total)
    last_chance = f"This would drop {hero} to 0 LE." if 0 < hero.le.now <= at_stake else ""

    if not tier.succeeds and (second := reroll(play, check, roll, last_chance)):
        return tier_of(second)
    ability = hero.ready("tier-shift")
    saves = last_chance if tier == Tier.FAILURE else ""
    can_rise = ability and tier < Tier.TOTAL_SUCCESS
    if ability and can_rise and play.offer("shift", "Shift up a tier", "up", outright=saves):
        ability.used = True
        roll.working = f"Up a tier with {ability}"
        return shifted(tier)
    return tier
