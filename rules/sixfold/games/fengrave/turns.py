"""A turn gives one action, and each further action costs 1 Stamina."""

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
    """An `Action` is one character's part in a move. An extra one costs 1 Stamina."""

    who: Being
    extra: bool


def plan_actions(form: GameForm, *characters: Being | None) -> list[Action]:
    """Ask what a move costs those who make it. Someone run on paper keeps their own count."""
    known = [who for who in characters if who]
    if not known:
        return []
    with form.options():
        cost = form.choice("cost", "Counts as", COSTS, "turn", look="menu")
    if cost == "free":
        return []
    encounter = form.campaign.encounter
    actions = []
    for who in known:
        has_acted = bool(encounter.actions_of(who))
        actions.append(Action(who, extra=has_acted or cost == "extra"))
    for who in _paying(actions):
        if who.stamina.now == 0:
            form.warn(f"{who} has no Stamina for an extra action.")
        elif who.stamina.now == 1:
            form.warn(f"An extra action: {who} spends their last Stamina and passes out.")
        else:
            form.warn(f"An extra action: {who} spends 1 Stamina.")
    return actions


def _paying(actions: list[Action]) -> list[Being]:
    return [action.who for action in actions if action.extra]


def take_actions(play: Play, actions: list[Action]) -> None:
    """Count the actions. Call it before the dice, so that nobody rolls who cannot pay."""
    for action in actions:
        if action.extra and action.who.stamina.now == 0:
            raise Refusal(f"{action.who} has no Stamina for an extra action.")
        play.campaign.encounter.take_turn(action.who)


def spend_stamina(play: Play, actions: list[Action]) -> None:
    """Pay for extra actions. Call it after the dice, since the last point buys a whole one."""
    for who in _paying(actions):
        play.shift(who, who.stamina_gauge, -1)
        if who.passed_out:
            play.mark(who, "down", f"{who} passes out", told=f"{who} passes out")


def plan_simple_action(form: GameForm) -> list[Action]:
    warn_if_down(form, form.actor)
    return plan_actions(form, form.actor)


def simple_action(play: Play, actions: list[Action]) -> None:
    take_actions(play, actions)
    play.tell("Done", detail="No roll was needed.")
    spend_stamina(play, actions)
