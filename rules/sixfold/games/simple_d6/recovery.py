"""Losing hit points, reaching 0, and coming back."""

from dataclasses import dataclass

from sixfold.engine import Refusal, State, ask_harm, success_bar
from sixfold.ui.actions import NOBODY

from .characters import Ability, Being, Condition, GameForm, Play
from .checks import Check, ask_call, ask_difficulty, attempt
from .outcomes import MASTER

NEWS: dict[Condition, str] = {
    "up": "is up again",
    "unconscious": "is unconscious, but not dying",
    "dying": "is unconscious and dying",
    "dead": "is dead",
}
STATES: dict[Condition, State] = {
    "up": "up",
    "unconscious": "stable",
    "dying": "dying",
    "dead": "dead",
}
MEANS: dict[str, Ability] = {"First aid": "mind", "Mind magic": "mind", "Spirit magic": "spirit"}
SOMEONE_ELSE = 0


def become(play: Play, who: Being, condition: Condition) -> None:
    if condition != who.condition:
        state = "down" if (who.condition, condition) == ("up", "unconscious") else STATES[condition]
        who.condition = condition
        play.mark(who, state, f"{who} {NEWS[condition]}")


def hurt(play: Play, who: Being, amount: int, *, lethal: bool = True) -> None:
    play.shift(who, who.health, -amount)
    if who.down and lethal and who.condition != "dead":
        become(play, who, play.settings.at_zero)
    elif who.down and who.condition == "up":
        become(play, who, "unconscious")


def restore(play: Play, who: Being, amount: int) -> None:
    if play.shift(who, who.health, amount):
        become(play, who, "up")


def after_a_change_by_hand(play: Play, who: Being) -> None:
    become(play, who, play.settings.at_zero if who.down else "up")


def refuse_if_dead(who: Being) -> None:
    if who.condition == "dead":
        raise Refusal(f"{who} is dead. If the table says otherwise, change it on the sheet.")


def plan_harm(form: GameForm) -> tuple[Being, int, bool]:
    """Armour only makes a character harder to hit, so it has no part here."""
    amount = ask_harm(form, most=999)
    return form.actor, amount, not form.switch("non-lethal", "Non-lethal")


def harm(play: Play, blow: tuple[Being, int, bool]) -> None:
    who, amount, lethal = blow
    before = who.hp.now, who.condition
    hurt(play, who, amount, lethal=lethal)
    if (who.hp.now, who.condition) == before:
        raise Refusal(f"{who} is already at 0 HP.")


def plan_healing(form: GameForm) -> tuple[Being, int]:
    return form.actor, form.number("amount", "HP regained", 1, 1, 999, look="pad")


def heal(play: Play, healing: tuple[Being, int]) -> None:
    who, amount = healing
    refuse_if_dead(who)
    if who.hp.now == who.hp.most:
        raise Refusal(f"{who} is unhurt.")
    restore(play, who, amount)


@dataclass
class Aid:
    patient: Being
    means: str
    check: Check


def plan_aid(form: GameForm) -> Aid:
    """The actor may be the one who is dying, or the one who helps."""
    actor = form.actor
    nearest_first = sorted(
        form.present,
        key=lambda who: (who is not actor, who.hidden, who.foe != actor.foe),
    )
    dying = {who.id: who for who in nearest_first if who.condition == "dying"}
    names = {number: str(who) for number, who in dying.items()}
    # A hero goes to a hidden foe only when the GM picks it.
    usual = next((n for n, who in dying.items() if actor.foe or not who.hidden), NOBODY)
    if dying:
        choices = names if usual else {NOBODY: "Nobody"} | names
        usual = form.choice("patient", "Who is dying", choices, usual, look="menu")
    if (patient := dying.get(usual)) is None:
        raise Refusal("Nobody here is dying.")

    able = {who.id: who for who in nearest_first if not who.down}
    names = {number: str(who) for number, who in able.items()} | {SOMEONE_ELSE: "Someone else"}
    allies = (who for who in able.values() if who.foe == actor.foe)
    ally = next((who.id for who in allies if who is actor or not who.hidden), SOMEONE_ELSE)
    helper = able.get(form.choice("helper", "Who helps", names, ally, look="menu"))

    means = form.choice("means", "With", {name: name for name in MEANS}, "First aid")
    ability = MEANS[means]
    score = helper.score(ability) if helper else form.number("score", "Ability", 1, 1, MASTER)
    check = Check(helper, ability, score, ask_difficulty(form))
    form.add(success_bar(*ask_call(form, check), "stabilise"))
    return Aid(patient, means, check)


def aid(play: Play, plan: Aid) -> None:
    helper, patient = plan.check.who, plan.patient
    play.entry.who = str(helper or "Someone else")
    play.entry.title = f"{plan.means} for {patient}"
    play.involve(patient, helper)
    if attempt(play, plan.check, "Stabilised", "Still dying"):
        become(play, patient, "unconscious")
