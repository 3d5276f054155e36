"""This module lists every move of the game. Heroes and foes make them alike."""

from typing import Any

from sixfold.engine import Move, harm_move, the_actor

from .checks import check, contest, plan_check, plan_contest
from .combat import attack, plan_attack, plan_defence
from .turns import plan_simple_action, simple_action
from .wounds import die, harm, plan_harm, plan_recovery, plan_tending, recover, tend, wake

MOVES: list[Move[Any]] = [
    Move("check", "Check", plan_check, check, place="dock", by="anyone", together=True),
    Move(
        "attack",
        "Attack",
        plan_attack,
        attack,
        place="dock",
        by="anyone",
        prompt="How do you strike?",
    ),
    Move(
        "defend",
        "Defend",
        plan_defence,
        attack,
        place="dock",
        by="anyone",
        prompt="What comes at you?",
    ),
    Move(
        "contest",
        "Contest",
        plan_contest,
        contest,
        place="dock",
        by="anyone",
        prompt="What is at stake?",
    ),
    Move(
        "deed",
        "Simple action",
        plan_simple_action,
        simple_action,
        by="anyone",
        hint="Uses the turn, with no roll",
        icon="next",
        verb="Do it",
    ),
    harm_move(plan_harm, harm, hint="A blow from outside, less Armour"),
    Move(
        "tend",
        "Tend a wound",
        plan_tending,
        tend,
        by="anyone",
        hint="A Wisdom check to save someone at 0 HP",
        icon="heal",
        prompt="How is it done?",
    ),
    Move(
        "recover",
        "Recover",
        plan_recovery,
        recover,
        by="anyone",
        hint="HP and Stamina, as the GM allows",
        icon="moon",
        verb="Recover",
        prompt="",
    ),
    Move("wake", "Wake", the_actor, wake, place="button", by="anyone", prompt=""),
    Move("die", "Death", the_actor, die, place="button", by="anyone", prompt=""),
]
