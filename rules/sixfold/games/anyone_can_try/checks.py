"""The one roll of the game: whose turn it is, what modifies it, and rolling it."""

from dataclasses import dataclass

from sixfold.engine import Chip, ChipState
from sixfold.words import itemised, listed

from .characters import MOST_MODIFIER, Being, Campaign, GameForm, Hero, Play, named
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
    """A hero who is run on another device acts there, where this round cannot see it."""
    encounter = campaign.encounter
    able = [hero for hero in campaign.heroes if not (hero.down or hero.away)]
    return [hero for hero in able if encounter.round and not encounter.actions_of(hero)]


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
    side: str = "",
) -> Check:
    """`skill` starts as relevant. `side` keeps an opponent's fields apart from the actor's."""
    advise_on_turn(form, who)
    levels: dict[Difficulty, str] = {level: level.capitalize() for level in DIFFICULTIES}
    with form.options(folded=folded):
        difficulty: Difficulty = form.choice(f"{side}difficulty", "Difficulty", levels, "normal")

    skills = {f"skill {name}": name for name in who.skill_slots(form.settings.magic)}
    # What is said of a foe on paper has to outlast the roll, since no sheet holds it.
    chips = [
        Chip(key, name, RELEVANT, value="on" if name in named([skill]) else "", keep=not who.id)
        for key, name in skills.items()
    ]
    label = f"Skills of {who}" if side else "Skills"
    on = form.chips(f"{side}use", label, [*chips, RANGE] if ranged else chips)
    relevant = [name for key, name in skills.items() if key in on]
    band = on.get(RANGE.key, "")

    with form.options():
        other = form.number(f"{side}other", "Other modifier", 0, -MOST_MODIFIER, MOST_MODIFIER)
    return Check(
        who,
        [
            (" or ".join(relevant), SKILL_BONUS if relevant else 0),
            (difficulty, DIFFICULTIES[difficulty]),
            (
                "wound" if who.wounds == 1 else "wounds",
                who.wounds * who.wound_penalty(form.settings),
            ),
            who.size,
            (f"{band} range", RANGES.get(band, 0)),
            ("other", other),
        ],
    )


def roll(play: Play, check: Check) -> int:
    """How many of the dice succeed."""
    if check.who.id:  # A foe on paper has no turn in the app.
        play.campaign.encounter.take_turn(check.who)
    beat = play.roll("roll", check.dice, who=check.who)
    beat.working = itemised(check.modifiers)
    if check.dice == 1:
        beat.total = beat.faces[0] + check.net
    return successes(beat.faces, check.net)
