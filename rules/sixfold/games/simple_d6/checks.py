"""The one roll of the game: a d6 at or under an ability, after the difficulty."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from sixfold.engine import success_bar
from sixfold.words import dotted, itemised, signed

from .characters import ABILITIES, Ability, Being, GameForm, Hero, Play
from .odds import success_chance
from .outcomes import ARMOUR, DIFFICULTIES, MEDIUM, Armour, modifier, succeeds

Call = Literal["roll", "success", "failure"]

CALLS: dict[Call, str] = {"roll": "Roll", "success": "Succeeds", "failure": "Fails"}
LADDER = {step: f"{name} ({signed(step)})" for step, name in DIFFICULTIES.items()}


@dataclass
class Check:
    who: Being | None  # None for someone who is not in the app
    ability: Ability
    score: int
    difficulty: int
    armour: Armour = "none"
    limited: bool = True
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
        faces = [face for face in range(1, 7) if succeeds(face, self.needed, naturals)]
        if len(faces) in (0, 6):
            return "Any roll succeeds" if faces else "No roll succeeds"
        return "Needs a 1" if faces == [1] else f"Needs {faces[-1]} or under"


def ask_difficulty(form: GameForm, key: str = "difficulty", *, keep_for: str | None = None) -> int:
    return form.choice(key, "Difficulty", LADDER, MEDIUM, look="menu", keep_for=keep_for)


def ask_call(form: GameForm, check: Check) -> tuple[Fraction, str]:
    """The GM may settle a check without a roll. Gives its chance, and what it needs."""
    naturals = form.settings.naturals
    with form.options():
        check.call = form.choice("call", "The GM's call", CALLS, "roll")
    if check.call == "roll":
        return success_chance(check.needed, naturals), check.goal(naturals)
    return Fraction(check.call == "success"), "No roll"


def attempt(
    play: Play, check: Check, good: str = "Success", bad: str = "Failure", *, incoming: bool = False
) -> bool:
    who, naturals, rolled = check.who, play.settings.naturals, check.call == "roll"
    if who:
        play.campaign.encounter.take_turn(who)
    if rolled:
        roll = play.roll("check", 1, who=who)
        roll.working = dotted(check.working, check.goal(naturals))
        (face,) = roll.faces
        success, why = succeeds(face, check.needed, naturals), ""
        if success != succeeds(face, check.needed, naturals=False):
            why = "A 1 always succeeds." if success else "A 6 always fails."
    else:
        success, why = check.call == "success", "The GM's call, with no roll."
    play.tell(good if success else bad, "best" if success != incoming else "worst", why)

    if success and rolled and isinstance(who, Hero) and check.ability not in who.marks:
        who.marks.append(check.ability)
        who.tidy()
        play.log(f"{who} marks {ABILITIES[check.ability]}", who)
    return success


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
