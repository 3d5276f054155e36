"""This module asks what each entrant in a check or a contest adds, and rolls for them."""

from dataclasses import dataclass, field
from typing import cast

from sixfold.engine import Beat, warn_if_down
from sixfold.words import itemised, signed

from .characters import HIGHEST_SCORE, LARGEST_BONUS, Being, GameForm, Play
from .odds import Score
from .outcomes import Stat, total_of

PAPER_BONUS = 3
MOST_ON_PAPER = 15


@dataclass(eq=False)
class Entrant:
    """An `Entrant` takes part in a roll, whether they are in the app or run on paper."""

    name: str
    key: str  # This keeps their fields and their dice apart from everyone else's.
    who: Being | None = None  # This is None when they are run on paper.
    bonuses: list[tuple[str, int]] = field(default_factory=list)  # The stat comes first.
    typed: int | None = None  # A total that is typed in replaces the roll.

    @classmethod
    def of(cls, who: Being | None, otherwise: str = "Opponent") -> "Entrant":
        """Return the entrant for a character. For None, return one on paper called `otherwise`."""
        return cls(str(who), str(who.id), who) if who else cls(otherwise, otherwise.lower())

    def __str__(self) -> str:
        return self.name

    @property
    def is_foe(self) -> bool:
        return self.who is None or self.who.foe

    @property
    def score(self) -> Score:
        if self.typed is not None:
            return Score(self.typed, typed=True)
        return Score(sum(amount for _, amount in self.bonuses))

    @property
    def formula(self) -> str:
        return f"2d6{signed(self.score.number)}" if self.typed is None else str(self.typed)


def _stat_options(who: Being) -> dict[str, str]:
    return {stat: f"{stat} {score}" for stat, score in who.scores.items()}


def _ask_skills(form: GameForm, who: Being, label: str) -> list[tuple[str, int]]:
    """Ask which skills apply, and return the name and the bonus of each."""
    chips = {n: f"{skill} {signed(skill.bonus)}" for n, skill in enumerate(who.skills)}
    form.belongs_to(who, f"skill {who.id}")
    used = [who.skills[n] for n in form.picks(f"skill {who.id}", label, chips)]
    return [(str(skill), skill.bonus) for skill in used]


def _set_bonuses(entrant: Entrant, who: Being, stat: str, more: list[tuple[str, int]]) -> None:
    entrant.bonuses = [(stat, who.scores[cast(Stat, stat)]), *more]


def set_up_actor(form: GameForm, entrant: Entrant, stat: Stat) -> None:
    """Ask what the actor adds to a roll. Skills are in view, and the rest is under Options."""
    who = form.actor
    skills = _ask_skills(form, who, "Skills and experiences")
    with form.options():
        modifier = form.number("modifier", "Modifier", 0, -LARGEST_BONUS, LARGEST_BONUS)
        stats = {"": "The usual stat"} | _stat_options(who)
        instead = form.choice("instead", "Roll with", stats, "", look="menu")
    _set_bonuses(entrant, who, instead or stat, [*skills, ("situation", modifier)])


def set_up_other(form: GameForm, entrant: Entrant, stat: Stat) -> None:
    """Ask what someone other than the actor adds, or for a total that was rolled elsewhere."""
    who, key = entrant.who, entrant.key
    options = _stat_options(who) if who else {"bonus": "2d6 and a bonus"}
    options["typed"] = "A total I type in"
    usual = stat if who else "bonus"
    label = f"{entrant} rolls with"
    chosen = form.choice(f"stat {key}", label, options, usual, look="menu")
    if chosen == "typed":
        entrant.typed = form.number(f"total {key}", f"{entrant}: total", 0, 0, 99, look="pad")
    elif who:
        skills = _ask_skills(form, who, f"{entrant}: skills")
        label = f"{entrant}: modifier"
        modifier = form.number(f"modifier {key}", label, 0, -LARGEST_BONUS, LARGEST_BONUS)
        _set_bonuses(entrant, who, chosen, [*skills, ("situation", modifier)])
    else:
        label, low = f"{entrant}: stat and bonuses", -LARGEST_BONUS
        bonus = form.number(
            f"bonus {key}", label, PAPER_BONUS, low, HIGHEST_SCORE, keep_for=form.fight
        )
        entrant.bonuses = [("bonus", bonus)]


def ask_who_joins(form: GameForm) -> list[Entrant]:
    """Ask who else is in a contest, besides the actor and the target."""
    actor, target = form.actor, form.target
    others = {who.id: who for who in form.present if who is not actor and who is not target}
    chosen = form.picks("joins", "Also in it", {n: str(who) for n, who in others.items()})
    for number in chosen:
        warn_if_down(form, others[number])
    more = form.number("on paper", "More opponents, not in the app", 0, 0, MOST_ON_PAPER)
    first = 1 if target else 2  # With no target, the one called "Opponent" is the first.
    on_paper = [Entrant.of(None, f"Opponent {first + n}") for n in range(more)]
    return [*(Entrant.of(others[n]) for n in chosen), *on_paper]


def roll_total(play: Play, entrant: Entrant, *, named: bool = True) -> int:
    """Roll 2d6 and an entrant's bonuses, or use their typed total, and return it."""
    label = entrant.name if named else ""
    if entrant.typed is not None:
        play.entry.beats.append(Beat(label=label, working="Typed in", total=entrant.typed))
        return entrant.typed
    (stat, score), *more = entrant.bonuses
    roll = play.roll(
        f"roll {entrant.key}", 2, label, who=entrant.who, stat=stat if entrant.who else ""
    )
    roll.working = f"{signed(score)} {stat}"  # The stat is shown even when it is 0.
    if others := itemised(more):
        roll.working += f", {others}"
    roll.total = total_of(roll.faces, entrant.score.number)
    return roll.total
