"""The game's one roll is a d6 at or under an ability, after the difficulty is added."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from sixfold.engine import success_bar
from sixfold.words import dotted, itemised, signed

from .characters import ABILITIES, Ability, Being, GameForm, Hero, Play
from .odds import success_chance
from .outcomes import ARMOUR, DIFFICULTIES, MEDIUM, Armour, modifier, succeeds

# The GM may call for a roll, or settle a check without one.
Call = Literal["roll", "success", "failure"]

CALLS: dict[Call, str] = {"roll": "Roll", "success": "Succeeds", "failure": "Fails"}
LADDER = {step: f"{name} ({signed(step)})" for step, name in DIFFICULTIES.items()}


@dataclass
class Check:
    """A `Check` is the plan of one roll under an ability."""

    who: Being | None  # This is None for someone who is not in the app.
    ability: Ability
    score: int
    difficulty: int
    armour: Armour = "none"
    limited: bool = True  # The modifier stops at −3.
    call: Call = "roll"

    @property
    def needed(self) -> int:
        return self.score + modifier(self.difficulty, self.armour, limited=self.limited)

    @property
    def working(self) -> str:
        parts = [
            f"{ABILITIES[self.ability]} {self.score}",
            f"{signed(self.difficulty)} {DIFFICULTIES[self.difficulty]}",
            itemised([(f"{self.armour} armour", ARMOUR[self.armour])]),
        ]
        if self.needed != self.score + self.difficulty + ARMOUR[self.armour]:
            parts.append(f"held at {signed(self.needed - self.score)}")
        return ", ".join(filter(None, parts))

    def goal(self, naturals: bool) -> str:
        """Return what the die must show, in words."""
        faces = [face for face in range(1, 7) if succeeds(face, self.needed, naturals)]
        if not faces:
            return "No roll succeeds"
        if len(faces) == 6:
            return "Any roll succeeds"
        return "Needs a 1" if faces == [1] else f"Needs {faces[-1]} or under"


def ask_difficulty(form: GameForm, key: str = "difficulty", *, keep_for: str | None = None) -> int:
    return form.choice(key, "Difficulty", LADDER, MEDIUM, look="menu", keep_for=keep_for)


def ask_call(form: GameForm, check: Check) -> tuple[Fraction, str]:
    """Ask whether the GM settles a check without a roll. Return its chance and what it needs."""
    naturals = form.settings.naturals
    with form.options():
        check.call = form.choice("call", "The GM's call", CALLS, "roll")
    if check.call == "roll":
        return success_chance(check.needed, naturals), check.goal(naturals)
    return Fraction(1 if check.call == "success" else 0), "No roll"


def attempt(
    play: Play, check: Check, good: str = "Success", bad: str = "Failure", *, incoming: bool = False
) -> bool:
    """Make a check, tell its outcome as `good` or `bad`, and return whether it succeeded.

    An `incoming` check is made against the actor, for whom its success is bad news.
    """
    who = check.who
    if who:
        play.campaign.encounter.take_turn(who)
    if check.call == "roll":
        success, why = _roll(play, check)
    else:
        success, why = check.call == "success", "The GM's call, with no roll."
    if not success:
        play.tell(bad, "best" if incoming else "worst", why)
        return False
    play.tell(good, "worst" if incoming else "best", why)
    if check.call == "roll" and isinstance(who, Hero):
        _mark_ability(play, who, check.ability)
    return True


def _roll(play: Play, check: Check) -> tuple[bool, str]:
    """Roll the die. Return whether it succeeds, with a note if the 1 and 6 rule decided that."""
    naturals = play.settings.naturals
    roll = play.roll("check", 1, who=check.who)
    roll.working = dotted(check.working, check.goal(naturals))
    (face,) = roll.faces
    success = succeeds(face, check.needed, naturals)
    if success == succeeds(face, check.needed, naturals=False):
        return success, ""
    return success, "A 1 always succeeds." if success else "A 6 always fails."


def _mark_ability(play: Play, hero: Hero, ability: Ability) -> None:
    if ability not in hero.marks:
        hero.marks.append(ability)
        hero.tidy()
        play.log(f"{hero} marks {ABILITIES[ability]}", hero)


def plan_check(form: GameForm) -> Check:
    who = form.actor
    scores = {ability: f"{name} {who.score(ability)}" for ability, name in ABILITIES.items()}
    # The default is the same for everyone, as several characters can share this one field.
    ability: Ability = form.choice("ability", "Ability", scores, "body")
    plan = Check(who, ability, who.score(ability), ask_difficulty(form))
    form.add(success_bar(*ask_call(form, plan)))
    return plan


def check(play: Play, plan: Check) -> None:
    play.entry.title = f"{ABILITIES[plan.ability]} check"
    attempt(play, plan)
