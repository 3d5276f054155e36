"""These moves cover the combat roll, spells and a monster's wager."""

from dataclasses import dataclass
from fractions import Fraction

from sixfold.engine import Danger, Refusal, Tone, odds_bar
from sixfold.words import counted, dotted, itemised, listed, percent

from .characters import GameForm, Hero, Monster, Play
from .checks import LADDER, Check, check, pick_shticks, set_up
from .harm import hurt
from .odds import blow_chances, danger
from .outcomes import STEP_IN_COMBAT, Blow, Difficulty, blow_of, to_hit, wager_paid
from .rolls import advise_on_turn, begin_rounds, foes_in_sight, freebie, roll_2d6, turn

TONES: dict[Blow, Tone] = {
    Blow.HORROR: "worst",
    Blow.HURT: "bad",
    Blow.STANDOFF: "mixed",
    Blow.HIT: "best",
}
WAGER = "wager"


@dataclass
class Exchange:
    """An `Exchange` is the plan of one combat roll. A foe on paper is None."""

    hero: Hero
    foe: Hero | Monster | None
    needs: int
    working: str


def _ask_foes_on_hero(form: GameForm) -> int:
    """Ask how many foes are on the hero. It starts at an even share of those in sight."""
    standing = len([hero for hero in form.campaign.heroes if not hero.down])
    in_sight = foes_in_sight(form.campaign)
    share = max(1, in_sight // max(1, standing))
    counts = {n: counted(n, "foe") for n in range(1, max(share, 12) + 1)}
    key = f"foes on {form.hero.id}"
    form.belongs_to(form.hero, key)
    foes = form.choice(key, "Foes on you", counts, share, look="menu", keep_for=form.fight)
    if in_sight and foes > in_sight:  # The count is kept for the fight, so it can outlast a foe.
        form.warn(f"That counts {foes} foes, with only {in_sight} standing in sight.")
    elif foes < share:
        form.warn(f"That counts {counted(foes, 'foe')}, with {in_sight} standing in sight.")
    return foes


def danger_in_scene(form: GameForm, hero: Hero, foe: Monster) -> Danger:
    return danger(form.settings, hero, foe, _ask_foes_on_hero(form))


def _set_up_exchange(form: GameForm, foes: int) -> Exchange:
    hero, settings = form.hero, form.settings
    shticks = pick_shticks(form, hero) if settings.shticks_in_combat else []
    encumbered = settings.encumbrance_in_combat and hero.encumbered
    with form.options():
        adjust = form.number("adjust", "Raise (+) or lower (−) the number needed", 0, -6, 6)
    needs = to_hit(foes, shtick=bool(shticks), encumbered=encumbered, adjust=adjust)
    reasons = [
        (f"for {foes} foes", foes - 1),
        (listed(shticks), -STEP_IN_COMBAT if shticks else 0),
        ("encumbered", STEP_IN_COMBAT if encumbered else 0),
        ("by ruling", adjust),
    ]
    working = dotted(f"Needs {needs}", itemised(reasons))

    odds = blow_chances(needs, settings.near_misses_hurt)
    shares: list[tuple[str, Tone, Fraction]] = [(b.value, TONES[b], p) for b, p in odds.items()]
    form.add(odds_bar(shares, working, f"{percent(odds[Blow.HIT])} to hit"))
    if not odds[Blow.HIT]:
        form.warn(f"2d6 cannot reach {needs}. Split them up, or run.")
    return Exchange(hero, form.opponent, needs, working)


def _trade_blows(play: Play, plan: Exchange) -> None:
    """Make the combat roll. Its total is the damage, to the foe on a hit or else to the hero."""
    hero, foe = plan.hero, plan.foe
    total = roll_2d6(play, "combat", working=plan.working)
    blow = blow_of(total, plan.needs, play.settings.near_misses_hurt)
    if blow == Blow.HIT:
        play.tell(f"Hit for {total}", TONES[blow])
        hurt(play, foe, total)
        freebie(play, hero, "deed")
    elif blow == Blow.STANDOFF:
        play.tell(blow.value, TONES[blow], "Nobody is hurt.", gist="draw")
    elif blow == Blow.HURT:
        play.tell(blow.value, TONES[blow], f"The {total} damage comes your way.")
        hurt(play, hero, total)
    else:
        horror = foe.horror.strip() if isinstance(foe, Monster) else ""
        horrible = f"{total} damage comes your way, and {foe or 'the foe'} does something horrible."
        play.tell(blow.value, TONES[blow], f"{horrible} {horror}".strip())
        hurt(play, hero, total)
        play.suggest("Add a wound", "wound", "open", actor=hero)


def plan_attack(form: GameForm) -> Exchange:
    plan = plan_defence(form)
    advise_on_turn(form, plan.hero, "action")
    return plan


def attack(play: Play, plan: Exchange) -> None:
    if plan.foe:
        play.entry.title += f" on {plan.foe}"
    with turn(play, plan.hero, "action"):
        _trade_blows(play, plan)


def plan_defence(form: GameForm) -> Exchange:
    return _set_up_exchange(form, _ask_foes_on_hero(form))


def defend(play: Play, plan: Exchange) -> None:
    """Make the combat roll that a monster forces, since monsters never roll. It costs no action."""
    play.entry.who = str(plan.hero)
    if plan.foe:
        play.entry.title = f"Defend against {plan.foe}"
    _trade_blows(play, plan)


def plan_spell(form: GameForm) -> Check | Exchange:
    """Plan an attack spell as a combat roll, and any other spell as a check."""
    hero = form.hero
    if not hero.caster:
        raise Refusal(f"{hero} does not use magic. You can change that on the sheet.")
    kinds: dict[Difficulty | None, str] = {None: "Attack spell"}
    kinds.update({difficulty: f"{name} spell" for difficulty, name in LADDER.items()})
    likely = None if foes_in_sight(form.campaign) else Difficulty.TASKING
    base = form.choice("spell", "Spell", kinds, likely, look="menu")
    plan: Check | Exchange
    if base is None:
        with form.options():
            foes = _ask_foes_on_hero(form)
        plan = _set_up_exchange(form, foes)
    else:
        plan = set_up(form, hero, base, spell=True)
    advise_on_turn(form, hero, "action")
    return plan


def cast(play: Play, plan: Check | Exchange) -> None:
    if isinstance(plan, Check):
        play.entry.title = "Spell"
        check(play, plan)
    else:
        play.entry.title = "Attack spell"
        attack(play, plan)


def plan_wager(form: GameForm) -> tuple[Monster, str]:
    monster, encounter = form.actor, form.campaign.encounter
    assert isinstance(monster, Monster)
    if monster.down or monster.encounter != encounter.id:
        raise Refusal(f"{monster} is not in the fight.")
    if WAGER in encounter.actions_of(monster):
        raise Refusal(f"{monster} has already wagered this round.")
    special = form.text("special", "Special move", monster.special, placeholder="Spits acid")
    form.say("It pays 2d6 HP, but never its last, and has them back if nothing damages it.")
    if any(encounter.actions_of(hero) for hero in form.campaign.heroes):
        form.warn("A wager belongs before any hero has acted in the round.")
    return monster, special.strip()


def wager(play: Play, plan: tuple[Monster, str]) -> None:
    """Have a monster pay 2d6 HP for its special move."""
    monster, special = plan
    paid = wager_paid(roll_2d6(play, "wager", who=monster), monster.hp.now)
    play.tell(special or "A special move", "plain", f"{monster} wagers {paid} HP on it.")
    play.shift(monster, monster.life, -paid)
    monster.wager, monster.winded_at = paid, monster.hp.now
    monster.tidy()
    begin_rounds(play)
    play.campaign.encounter.take_turn(monster, WAGER)
