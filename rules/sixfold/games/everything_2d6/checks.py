"""Checks on the difficulty ladder, and staunching, which is one."""

from dataclasses import dataclass

from sixfold.engine import Refusal, odds_bar, success_bar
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
    hero: Hero
    difficulty: Difficulty
    working: str
    spell: bool = False


def pick_shticks(form: GameForm, hero: Hero) -> list[str]:
    return form.picks("shtick", "Shticks", {name: name for name in hero.shticks if name.strip()})


def set_up(form: GameForm, hero: Hero, base: Difficulty, *, spell: bool = False) -> Check:
    shticks = pick_shticks(form, hero)
    with form.options():
        steps = form.number("steps", "Extra steps harder (+) or easier (−)", 0, -3, 3)
    difficulty = stepped(base, shtick=bool(shticks), encumbered=hero.encumbered, steps=steps)
    reasons = [
        f"a step easier for {listed(shticks)}" if shticks else "",
        "a step harder encumbered" if hero.encumbered else "",
        f"{abs(steps)} {'harder' if steps > 0 else 'easier'} by ruling" if steps else "",
    ]
    why = ", ".join(filter(None, reasons))
    caption = f"{difficulty}: {f'{difficulty.needs} or more' if difficulty.needs else 'no roll'}"

    success = check_chance(difficulty)
    shown = dotted(caption, "encumbered" if hero.encumbered else "")
    if spell:
        backfire = backfire_chance(difficulty)
        form.add(
            odds_bar(
                [
                    ("Backfire", "worst", backfire),
                    ("Failure", "bad", 1 - success - backfire),
                    ("Success", "best", success),
                ],
                shown,
                f"{percent(success)} to succeed",
            )
        )
    else:
        form.add(success_bar(success, shown))
    return Check(hero, difficulty, dotted(caption, f"{base}, {why}" if why else ""), spell)


def plan_check(form: GameForm) -> Check:
    base = form.choice("difficulty", "Difficulty", LADDER, Difficulty.TASKING)
    plan = set_up(form, form.hero, base)
    advise_on_turn(form, form.hero, "action")
    return plan


def _passes(play: Play, plan: Check) -> bool:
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
        if _passes(play, plan):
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
    helpers = {n: str(hero) for n, hero in party.items() if not hero.down} | {0: "Someone else"}

    def pick(key: str, label: str, among: dict[int, str]) -> int:
        obvious = form.actor.id if form.actor.id in among else next(iter(among))
        return form.choice(key, label, among, obvious, look="menu")

    patient = party[pick("patient", "Who is bleeding", bleeding)]
    helper = party.get(pick("helper", "Who helps", helpers)) or Hero(name="Someone")
    attempt = set_up(form, helper, Difficulty.DAUNTING)
    waits = form.may_end_rounds and "action" in form.campaign.encounter.actions_of(helper)
    if waits:
        form.warn(f"{helper} has already acted, so this round ends and the try comes in the next.")
    else:
        advise_on_turn(form, helper, "action")
    return Staunching(patient, attempt, waits)


def staunch(play: Play, plan: Staunching) -> None:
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
        if _passes(play, attempt):
            patient.condition = "stable"
            patient.tidy()
            play.mark(patient, "stable", f"{patient} is stable, and unconscious until dawn")
            freebie(play, helper, "deed")
        elif not plan.in_the_next_round:  # The round's end has said so.
            play.record(f"{patient} is still bleeding")
