"""One action a turn, and Stamina for any more."""

from dataclasses import dataclass

from sixfold.engine import Refusal, warn_if_down

from .characters import Being, GameForm, Play

COSTS = {
    "turn": "The turn's action, or Stamina if that is used",
    "extra": "An extra action, for 1 Stamina",
    "free": "No action",
}


@dataclass
class Action:
    who: Being
    extra: bool


def plan_actions(form: GameForm, *doers: Being | None) -> list[Action]:
    """What a move costs those who make it. Someone run on paper keeps their own count."""
    known = [who for who in doers if who]
    if not known:
        return []
    with form.options():
        cost = form.choice("cost", "Counts as", COSTS, "turn", look="menu")
    if cost == "free":
        return []
    deeds = form.campaign.encounter.actions_of
    actions = [Action(who, cost == "extra" or bool(deeds(who))) for who in known]
    for who in (action.who for action in actions if action.extra):
        if who.stamina.now == 0:
            form.warn(f"{who} has no Stamina for an extra action.")
        elif who.stamina.now == 1:
            form.warn(f"An extra action: {who} spends their last Stamina and passes out.")
        else:
            form.warn(f"An extra action: {who} spends 1 Stamina.")
    return actions


def take_actions(play: Play, actions: list[Action]) -> None:
    """Before the dice, so that nobody rolls for an action they cannot pay for."""
    for action in actions:
        if action.extra and action.who.stamina.now == 0:
            raise Refusal(f"{action.who} has no Stamina for an extra action.")
        play.campaign.encounter.take_turn(action.who)


def spend_stamina(play: Play, actions: list[Action]) -> None:
    """After the dice, because the last point still buys a whole action."""
    for who in (action.who for action in actions if action.extra):
        play.shift(who, who.vigour, -1)
        if who.passed_out:
            play.mark(who, "down", f"{who} passes out")


def plan_deed(form: GameForm) -> list[Action]:
    warn_if_down(form, form.actor)
    return plan_actions(form, form.actor)


def deed(play: Play, actions: list[Action]) -> None:
    take_actions(play, actions)
    play.tell("Done", detail="No roll was needed.")
    spend_stamina(play, actions)
