"""This module lists the moves. Their rules are in checks, combat, recovery and growth."""

from typing import Any

from sixfold.engine import Move, harm_move

from .checks import check, plan_check
from .combat import attack, plan_attack, plan_defence
from .growth import improve_hp, milestone, plan_hp_award, plan_milestone
from .recovery import aid, harm, heal, plan_aid, plan_harm, plan_healing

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
    harm_move(plan_harm, harm, hint="Damage from outside the app"),
    Move(
        "heal",
        "Regain HP",
        plan_healing,
        heal,
        by="anyone",
        hint="As much as the GM allows",
        icon="heal",
        verb="Heal",
        prompt="",
    ),
    Move(
        "aid",
        "First aid or magic",
        plan_aid,
        aid,
        by="anyone",
        hint="Save someone who is dying",
        icon="spark",
        prompt="What is done for them?",
    ),
    Move(
        "milestone",
        "Milestone",
        plan_milestone,
        milestone,
        hint="Roll to raise each marked ability",
        icon="star",
        prompt="What was achieved?",
        together=True,
    ),
    Move(
        "improve-hp",
        "Improve HP",
        plan_hp_award,
        improve_hp,
        hint="d6 + Body, when the GM says so",
        icon="up",
        prompt="",
        together=True,
    ),
]
