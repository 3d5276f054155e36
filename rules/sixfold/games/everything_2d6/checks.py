"""These moves are checks on the ladder of difficulties: the plain one, and staunching."""

from dataclasses import dataclass
from fractions import Fraction

from sixfold.engine import Refusal, Tone, odds_bar, success_bar
from sixfold.ui.actions import NOBODY
from sixfold.words import dotted, listed, percent

from .characters import GameForm, Hero, Play
from .harm import hurt
from .odds import backfire_chance, check_chance
from .outcomes import Difficulty, backfires, stepped, succeeds
from .rolls import advise_on_turn, begin_rounds, freebie, roll_2d6, turn
from .rounds import next_round

LADDER = {difficulty: str(difficulty) for difficulty in Difficulty}


@dataclass
class Check:
    """A `Check` is the plan of one roll on the ladder. `working` explains its difficulty."""

    hero: Hero
    difficulty: Difficulty
    working: str
    spell: bool = False


def pick_shticks(form: GameForm, hero: Hero) -> list[str]:
    form.belongs_to(hero, "shtick")
    return form.picks("shtick", "Shticks", {name: name for name in hero.shticks if name.strip()})


def set_up(form: GameForm, hero: Hero, base: Difficulty, *, spell: bool = False) -> Check:
    """Ask what moves a check up or down the ladder, and show its odds."""
    shticks = pick_shticks(form, hero)
    with form.options():
        steps = form.number("steps", "Extra steps harder (+) or easier (−)", 0, -3, 3)
    difficulty = stepped(base, shtick=bool(shticks), encumbered=hero.encumbered, steps=steps)

    needed = f"{difficulty.needs} or more" if difficulty.needs else "no roll"
    goal = f"{difficulty}: {needed}"
    caption = dotted(goal, "encumbered") if hero.encumbered else goal
    if spell:
        _show_spell_odds(form, difficulty, caption)
    else:
        form.add(success_bar(check_chance(difficulty), caption))
    return Check(hero, difficulty, dotted(goal, _explain_steps(hero, base, shticks, steps)), spell)


def _explain_steps(hero: Hero, base: Difficulty, shticks: list[str], steps: int) -> str:
    """Return why a check is not at its base difficulty, or "" if nothing moved it."""
    reasons = []
    if shticks:
        reasons.append(f"a step easier for {listed(shticks)}")
    if hero.encumbered:
        reasons.append("a step harder encumbered")
    if steps:
        reasons.append(f"{abs(steps)} {'harder' if steps > 0 else 'easier'} by ruling")
    return ", ".join([str(base), *reasons]) if reasons else ""


def _show_spell_odds(form: GameForm, difficulty: Difficulty, caption: str) -> None:
    success, backfire = check_chance(difficulty), backfire_chance(difficulty)
    shares: list[tuple[str, Tone, Fraction]] = [
        ("Backfire", "worst", backfire),
        ("Failure", "bad", 1 - success - backfire),
        ("Success", "best", success),
    ]
    form.add(odds_bar(shares, caption, f"{percent(success)} to succeed"))


def plan_check(form: GameForm) -> Check:
    base = form.choice("difficulty", "Difficulty", LADDER, Difficulty.TASKING)
    plan = set_up(form, form.hero, base)
    advise_on_turn(form, form.hero, "action")
    return plan


def _roll_check(play: Play, plan: Check) -> bool:
    """Roll a check, tell its outcome, and return whether it succeeded."""
    if plan.difficulty == Difficulty.SIMPLE:
        play.tell("Success", "best", plan.working)
        return True
    total = roll_2d6(play, "check", working=plan.working)
    if succeeds(total, plan.difficulty):
        play.tell("Success", "best")
        return True
    if plan.spell and backfires(total, plan.difficulty):
        play.tell("Backfire", "worst", f"The spell turns on you for {total} damage.")
        hurt(play, plan.hero, total)
    else:
        play.tell("Failure", "bad" if plan.spell else "worst")
    return False


def check(play: Play, plan: Check) -> None:
    with turn(play, plan.hero, "action"):
        if _roll_check(play, plan):
            freebie(play, plan.hero, "deed")


@dataclass
class Staunching:
    patient: Hero
    attempt: Check
    in_the_next_round: bool  # Trying again and again within one round would risk nothing.


def plan_staunch(form: GameForm) -> Staunching:
    party = {hero.id: hero for hero in form.campaign.heroes}
    bleeding = {n: str(hero) for n, hero in party.items() if hero.bleeding}
    if not bleeding:
        raise Refusal("Nobody is bleeding.")
    helpers = {n: str(hero) for n, hero in party.items() if not hero.down}
    helpers[NOBODY] = "Someone else"

    def ask_who(key: str, label: str, among: dict[int, str]) -> int:
        obvious = form.actor.id if form.actor.id in among else next(iter(among))
        return form.choose_character(key, label, among, obvious)

    patient = party[ask_who("patient", "Who is bleeding", bleeding)]
    helper = party.get(ask_who("helper", "Who helps", helpers)) or Hero(name="Someone")
    attempt = set_up(form, helper, Difficulty.DAUNTING)
    waits = form.may_end_rounds and "action" in form.campaign.encounter.actions_of(helper)
    if waits:
        form.warn(f"{helper} has already acted, so this round ends and the try comes in the next.")
    else:
        advise_on_turn(form, helper, "action")
    return Staunching(patient, attempt, waits)


def staunch(play: Play, plan: Staunching) -> None:
    """Make a Daunting check to stop an ally's bleeding."""
    patient, attempt = plan.patient, plan.attempt
    helper = attempt.hero
    play.entry.who, play.entry.title = str(helper), f"Staunch {patient}'s wounds"
    if patient.keeps_rounds_going:
        begin_rounds(play)
    if plan.in_the_next_round:
        next_round(play)
    if patient.dead:
        return
    with turn(play, helper, "action"):
        if _roll_check(play, attempt):
            patient.condition = "stable"
            patient.tidy()
            play.mark(patient, "stable", f"{patient} is stable, and unconscious until dawn")
            freebie(play, helper, "deed")
        elif not plan.in_the_next_round:  # The round's end has said so.
            play.record(f"{patient} is still bleeding")
