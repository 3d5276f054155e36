"""Whoever takes part in a roll: what they add to it, and rolling it."""

from dataclasses import dataclass, field

from sixfold.engine import Beat, warn_if_down
from sixfold.words import itemised, signed

from .characters import HIGHEST_SCORE, LARGEST_BONUS, Being, GameForm, Play
from .odds import Score
from .outcomes import Stat, total_of

PAPER_BONUS = 3
MOST_ON_PAPER = 15


@dataclass(eq=False)
class Entrant:
    name: str
    key: str  # keeps their fields and their dice apart from everyone else's
    who: Being | None = None  # None when they are run on paper
    bonuses: list[tuple[str, int]] = field(default_factory=list)  # the stat first
    typed: int | None = None

    @classmethod
    def of(cls, who: Being | None, otherwise: str = "Opponent") -> "Entrant":
        return cls(str(who), str(who.id), who) if who else cls(otherwise, otherwise.lower())

    def __str__(self) -> str:
        return self.name

    @property
    def score(self) -> Score:
        if self.typed is not None:
            return Score(self.typed, typed=True)
        return Score(sum(amount for _, amount in self.bonuses))

    @property
    def formula(self) -> str:
        return f"2d6{signed(self.score.number)}" if self.typed is None else str(self.typed)


def _stats(who: Being) -> dict[str, str]:
    return {stat: f"{stat} {score}" for stat, score in who.scores.items()}


def _skills(form: GameForm, who: Being, label: str) -> list[tuple[str, int]]:
    chips = {n: f"{skill} {signed(skill.bonus)}" for n, skill in enumerate(who.skills)}
    used = [who.skills[n] for n in form.picks(f"skill {who.id}", label, chips)]
    return [(str(skill), skill.bonus) for skill in used]


def _add_up(entrant: Entrant, who: Being, stat: str, more: list[tuple[str, int]]) -> None:
    score = next(score for name, score in who.scores.items() if name == stat)
    entrant.bonuses = [(stat, score), *more]


def set_up_actor(form: GameForm, entrant: Entrant, stat: Stat) -> None:
    """The actor's skills are at hand, and the rest is under Options."""
    who = form.actor
    skills = _skills(form, who, "Skills and experiences")
    with form.options():
        modifier = form.number("modifier", "Modifier", 0, -LARGEST_BONUS, LARGEST_BONUS)
        stats = {"": "The usual stat"} | _stats(who)
        instead = form.choice("instead", "Roll with", stats, "", look="menu")
    _add_up(entrant, who, instead or stat, [*skills, ("situation", modifier)])


def set_up_other(form: GameForm, entrant: Entrant, stat: Stat) -> None:
    """Anyone else has their own stat and skills, or a total that was rolled elsewhere."""
    who, key = entrant.who, entrant.key
    ways = (_stats(who) if who else {"bonus": "2d6 and a bonus"}) | {"typed": "A total I type in"}
    usual = stat if who else "bonus"
    label = f"{entrant} rolls with"
    chosen = form.choice(f"stat {key}", label, ways, usual, look="menu")
    if chosen == "typed":
        entrant.typed = form.number(f"total {key}", f"{entrant}: total", 0, 0, 99, look="pad")
    elif who:
        skills = _skills(form, who, f"{entrant}: skills")
        label = f"{entrant}: modifier"
        modifier = form.number(f"modifier {key}", label, 0, -LARGEST_BONUS, LARGEST_BONUS)
        _add_up(entrant, who, chosen, [*skills, ("situation", modifier)])
    else:
        label, low = f"{entrant}: stat and bonuses", -LARGEST_BONUS
        bonus = form.number(
            f"bonus {key}", label, PAPER_BONUS, low, HIGHEST_SCORE, keep_for=form.fight
        )
        entrant.bonuses = [("bonus", bonus)]


def joiners(form: GameForm) -> list[Entrant]:
    """Everyone in a contest besides the actor and the target."""
    pair = (form.actor, form.target)
    others = {who.id: who for who in form.present if all(who is not one for one in pair)}
    chosen = form.picks("joins", "Also in it", {n: str(who) for n, who in others.items()})
    for number in chosen:
        warn_if_down(form, others[number])
    more = form.number("on paper", "More opponents, not in the app", 0, 0, MOST_ON_PAPER)
    first = 1 if form.target else 2
    unseen = [Entrant.of(None, f"Opponent {first + n}") for n in range(more)]
    return [*(Entrant.of(others[n]) for n in chosen), *unseen]


def roll_total(play: Play, entrant: Entrant, *, named: bool = True) -> int:
    label = entrant.name if named else ""
    if entrant.typed is not None:
        play.entry.beats.append(Beat(label=label, working="Typed in", total=entrant.typed))
        return entrant.typed
    (stat, score), *more = entrant.bonuses
    roll = play.roll(
        f"roll {entrant.key}", 2, label, who=entrant.who, stat=stat if entrant.who else ""
    )
    roll.working = ", ".join(filter(None, [f"{signed(score)} {stat}", itemised(more)]))
    roll.total = total_of(roll.faces, entrant.score.number)
    return roll.total
