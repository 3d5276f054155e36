"""This module works out exact odds, from the same outcome functions as the moves."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from sixfold.engine import Danger, Losses, OddsTable, chances, hit_chance, hurt_chance, win_chance

from .characters import Enemy, Hero, Settings
from .outcomes import EDGES, Edge, Tier, dice_for, gets_up, gist, kept, shifted, tier_of

Tiers = dict[Tier, Fraction]


@cache
def total_chances(edge: Edge) -> dict[int, Fraction]:
    return chances(lambda faces: sum(kept(faces, edge)), dice_for(edge))


def _chance(edge: Edge, happens: Callable[[int], bool]) -> Fraction:
    return sum((p for total, p in total_chances(edge).items() if happens(total)), Fraction())


@cache
def tier_chances(edge: Edge) -> Tiers:
    odds = dict.fromkeys(Tier, Fraction())
    for total, p in total_chances(edge).items():
        odds[tier_of(total)] += p
    return odds


def shifted_chances(edge: Edge) -> Tiers:
    """Return the chance of each tier when Tier Shift is always spent."""
    odds = dict.fromkeys(Tier, Fraction())
    for tier, p in tier_chances(edge).items():
        odds[shifted(tier)] += p
    return odds


def reroll_chances(edge: Edge) -> Tiers:
    """Return the chance of each tier when Reroll is spent on any failure."""
    failure = 1 - success_chance(edge)
    odds = {}
    for tier, p in tier_chances(edge).items():
        on_first_roll = p if tier.succeeds else Fraction()
        odds[tier] = on_first_roll + failure * p
    return odds


@cache
def success_chance(edge: Edge) -> Fraction:
    return _chance(edge, lambda total: tier_of(total).succeeds)


def falling_chance(edge: Edge) -> Fraction:
    return _chance(edge, gets_up)


@cache
def oracle_chances() -> dict[str, Fraction]:
    return chances(lambda faces: gist(faces[0]), 1)


def _by_tier(title: str, odds: Callable[[Edge], Tiers]) -> OddsTable:
    rows = [(f"{tier.totals} {tier.words}", [odds(edge)[tier] for edge in EDGES]) for tier in Tier]
    successes = [sum((odds(edge)[t] for t in Tier if t.succeeds), Fraction()) for edge in EDGES]
    rows.append(("Any success", successes))
    return OddsTable(title, ["Outcome", *map(str.title, EDGES)], rows)


def odds_tables(settings: Settings) -> list[OddsTable]:
    edges = [edge.title() for edge in EDGES]
    totals = [(str(n), [total_chances(edge)[n] for edge in EDGES]) for n in range(2, 13)]
    up = [falling_chance(edge) for edge in EDGES]
    falls = [("10+ Gets up", up), ("9 or less", [1 - p for p in up])]
    return [
        _by_tier("A check", tier_chances),
        _by_tier("With Tier Shift spent", shifted_chances),
        _by_tier("With Reroll spent on a failure", reroll_chances),
        OddsTable("Falling Check", ["Result", *edges], falls),
        OddsTable("The total", ["Total", *edges], totals),
        OddsTable(
            "The oracle", ["Answer", "Chance"], [(k, [p]) for k, p in oracle_chances().items()]
        ),
    ]


def _exchange(edge: Edge, hero_left: int, foe_left: int) -> Losses:
    """Return the chance of each (hero's loss, foe's loss) in one attack on the combat table."""
    hit, best = success_chance(edge), tier_chances(edge)[Tier.TOTAL_SUCCESS]
    return {(1, 0): 1 - hit, (0, 1): hit - best, (0, 2): best}


def danger(settings: Settings, hero: Hero, foe: Enemy) -> Danger:
    """Rate a hero against an enemy. The first attack is apart, since it may be hindered."""
    neutral: Edge = "neutral"
    first = _exchange("hindered" if hero.pressing_on else neutral, hero.le.now, foe.le.now)
    wins = (
        p * win_chance(_exchange, neutral, hero.le.now - taken, foe.le.now - dealt)
        for (taken, dealt), p in first.items()
    )
    return Danger(
        hit_chance(first),
        hurt_chance(first),
        sum(wins, Fraction()),
        "Neutral attacks on the combat table until one side is at 0 LE: extra damage on 11–12, "
        "the small consequence on 9–10, no Ability, and no harm from the foe's moves.",
        f"{hero} is pressing on, so the first attack is hindered." if hero.pressing_on else "",
    )
