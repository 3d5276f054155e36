"""These moves are the check, and the contest among any number of characters."""

from collections.abc import Sequence
from dataclasses import dataclass

from sixfold.engine import Beat, OddsTable, Tone, odds_bar, success_bar
from sixfold.words import counted, listed, percent

from .characters import GameForm, Play
from .entrants import Entrant, ask_who_joins, roll_total, set_up_actor, set_up_other
from .odds import contest_odds, success_chance
from .outcomes import SUCCEEDS_ON, USUAL_STATS, Stat, succeeds, winner_of
from .turns import Action, plan_actions, spend_stamina, take_actions

# These tones give the actor's view of an outcome.
WON: Tone = "best"
DRAWN: Tone = "mixed"
LOST: Tone = "worst"


@dataclass
class Attempt:
    """An `Attempt` is the plan of a check or a contest."""

    entrants: list[Entrant]  # The actor comes first.
    actions: list[Action]


def _ask_actor_stat(form: GameForm) -> tuple[Entrant, Stat]:
    who, actor = form.actor, Entrant.of(form.actor)
    stats = {stat: f"{stat} {who.scores[stat]}" for stat in USUAL_STATS}
    stat: Stat = form.choice("stat", "Stat", stats, "Strength")
    set_up_actor(form, actor, stat)
    return actor, stat


def needs_twelve(entrant: Entrant) -> str:
    """Return the caption of a plain check, such as "2d6+3, for 12 or more"."""
    return f"{entrant.formula}, for {SUCCEEDS_ON} or more"


def plan_check(form: GameForm) -> Attempt:
    actor, _ = _ask_actor_stat(form)
    actions = plan_actions(form, actor.who)
    form.add(success_bar(success_chance(actor.score), needs_twelve(actor)))
    return Attempt([actor], actions)


def check(play: Play, plan: Attempt) -> None:
    take_actions(play, plan.actions)
    if succeeds(roll_total(play, plan.entrants[0], named=False)):
        play.tell("Success", WON)
    else:
        play.tell("Failure", LOST)
    spend_stamina(play, plan.actions)


def plan_contest(form: GameForm) -> Attempt:
    actor, stat = _ask_actor_stat(form)
    with form.options():
        rivals = [Entrant.of(form.target), *ask_who_joins(form)]
        for rival in rivals:
            set_up_other(form, rival, stat)
    actions = plan_actions(form, actor.who)
    show_contest_odds(form, [actor, *rivals], actor)
    return Attempt([actor, *rivals], actions)


def contest(play: Play, plan: Attempt) -> None:
    actor, *rivals = plan.entrants
    against = rivals[0].name if len(rivals) == 1 else _others(rivals)
    play.entry.title = f"Contest with {against}"
    take_actions(play, plan.actions)
    roll_off(play, plan.entrants, actor)
    spend_stamina(play, plan.actions)


def _others(rivals: Sequence[Entrant]) -> str:
    return counted(len(rivals), "other")


def show_contest_odds(form: GameForm, entrants: Sequence[Entrant], actor: Entrant) -> None:
    odds = contest_odds(*(entrant.score for entrant in entrants))
    wins = dict(zip(entrants, odds.wins, strict=True))
    rivals = [entrant for entrant in entrants if entrant is not actor]
    rival, against = rivals[0].name, f"{rivals[0]}'s {rivals[0].formula}"
    if len(rivals) > 1:
        rival, against = "Someone else", _others(rivals)
        with form.options():
            rows = [(entrant.name, [p]) for entrant, p in wins.items()]
            form.add(OddsTable("Who wins", ["Contestant", "Chance"], rows).grid())
    shares = [
        (f"{rival} wins", LOST, sum(odds.wins) - wins[actor]),
        ("Nobody wins", DRAWN, odds.tie + odds.all_short),
        (f"{actor} wins", WON, wins[actor]),
    ]
    caption = f"{actor.formula} against {against}"
    form.add(odds_bar(shares, caption, f"{percent(wins[actor])} to win"))


def roll_off(play: Play, entrants: Sequence[Entrant], actor: Entrant) -> Entrant | None:
    """Roll for every entrant, tell the verdict, and return the winner if there is one."""
    play.involve(*(entrant.who for entrant in entrants))
    totals = []
    for entrant in entrants:
        totals.append(roll_total(play, entrant))
        play.entry.beats[-1].gist = "" if entrant is actor else "rival"
    place, best = winner_of(totals), max(totals)
    winner = None if place is None else entrants[place]
    if winner:
        verdict = Beat(outcome=f"{winner} wins", tone=WON if winner is actor else LOST)
        verdict.gist = "won" if winner is actor else "lost"
    elif succeeds(best):
        tied = listed(e.name for e, total in zip(entrants, totals, strict=True) if total == best)
        verdict = Beat(outcome="Stalemate", tone=DRAWN, detail=f"{tied} tie on {best}.")
        verdict.gist = "draw"
    else:
        verdict = Beat(outcome="Nobody succeeds", tone=DRAWN, detail="No total reaches 12.")
        verdict.gist = "draw"
    # The verdict has its own beat. On the last roll it would read as that contestant's result.
    play.entry.beats.append(verdict)
    return winner
