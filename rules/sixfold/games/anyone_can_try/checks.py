"""This module makes the game's one roll: it advises on turns, gathers modifiers and rolls."""

from dataclasses import dataclass

from sixfold.engine import Chip, ChipState
from sixfold.words import itemised, listed

from .characters import MOST_MODIFIER, Being, Campaign, GameForm, Hero, Play
from .outcomes import (
    DIFFICULTIES,
    RANGES,
    SKILL_BONUS,
    SUCCEEDS_ON,
    Difficulty,
    Modifier,
    net_of,
    successes,
)

RELEVANT = (ChipState("on", "+", "relevant", "best"),)
RANGE = Chip(
    "range",
    "Range",
    (ChipState("short", "+", "short", "best"), ChipState("long", "−", "long", "worst")),
)


@dataclass
class Check:
    """A `Check` is the plan of one roll: who makes it, its modifiers and its dice."""

    who: Being
    modifiers: list[Modifier]
    dice: int = 1

    @property
    def net(self) -> int:
        return net_of(self.modifiers)

    @property
    def caption(self) -> str:
        dice = "d6" if self.dice == 1 else f"Each of {self.dice} dice"
        return f"{dice} {itemised(self.modifiers)}".strip() + f": {SUCCEEDS_ON} or more"


def yet_to_act(campaign: Campaign) -> list[Hero]:
    """Return the heroes who have yet to act this round.

    One who is run on another device acts there, where this round cannot see it.
    """
    encounter = campaign.encounter
    if not encounter.round:
        return []
    able = [hero for hero in campaign.heroes if not (hero.down or hero.away)]
    return [hero for hero in able if not encounter.actions_of(hero)]


def advise_on_turn(form: GameForm, who: Being) -> None:
    if who.foe and (waiting := yet_to_act(form.campaign)):
        form.warn(f"Characters go first. Still to act: {listed(map(str, waiting))}.")
    if form.campaign.encounter.actions_of(who):
        form.warn(f"{who} has already acted this round.")


def set_up(
    form: GameForm,
    who: Being,
    skill: str = "",
    *,
    ranged: bool = False,
    folded: bool = False,
    key_prefix: str = "",
) -> Check:
    """Ask for everything that modifies a roll by `who`.

    `skill` starts as relevant, and `folded` puts the difficulty under Options. An opponent's roll
    has a `key_prefix`, which keeps its fields apart from the actor's.
    """
    advise_on_turn(form, who)
    levels: dict[Difficulty, str] = {level: level.capitalize() for level in DIFFICULTIES}
    with form.options(folded=folded):
        difficulty: Difficulty = form.choice(
            f"{key_prefix}difficulty", "Difficulty", levels, "normal"
        )

    skills = {f"skill {name}": name for name in who.skill_slots(form.settings.magic)}
    # What is said of a foe on paper has to outlast the roll, since no sheet holds it.
    chips = [
        Chip(key, name, RELEVANT, value="on" if name == skill.strip() else "", keep=who.on_paper)
        for key, name in skills.items()
    ]
    form.belongs_to(who, *(f"{key_prefix}use:{key}" for key in skills))
    if ranged:
        chips.append(RANGE)
    on = form.chips(f"{key_prefix}use", f"Skills of {who}" if key_prefix else "Skills", chips)
    relevant = [name for key, name in skills.items() if key in on]
    distance = on.get(RANGE.key, "")

    with form.options():
        other = form.number(
            f"{key_prefix}other", "Other modifier", 0, -MOST_MODIFIER, MOST_MODIFIER
        )
    wound_penalty = who.wounds * who.wound_penalty(form.settings)
    modifiers = [
        Modifier(" or ".join(relevant), SKILL_BONUS if relevant else 0),
        Modifier(difficulty, DIFFICULTIES[difficulty]),
        Modifier("wound" if who.wounds == 1 else "wounds", wound_penalty),
        who.size,
        Modifier(f"{distance} range", RANGES.get(distance, 0)),
        Modifier("other", other),
    ]
    return Check(who, modifiers)


def roll(play: Play, check: Check) -> int:
    """Take the turn, roll the check, and return how many of its dice succeed."""
    if not check.who.on_paper:
        play.campaign.encounter.take_turn(check.who)
    beat = play.roll("roll", check.dice, who=check.who)
    beat.working = itemised(check.modifiers)
    if check.dice == 1:
        beat.total = beat.faces[0] + check.net
    return successes(beat.faces, check.net)
