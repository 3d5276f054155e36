"""These moves cover losing hit points, reaching 0 and coming back."""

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
    """Put a character in a condition, and mark the turning point if it is a new one."""
    if condition == who.condition:
        return
    knocked_out = who.condition == "up" and condition == "unconscious"
    who.condition = condition
    play.mark(who, "down" if knocked_out else STATES[condition], f"{who} {NEWS[condition]}")


def hurt(play: Play, who: Being, amount: int, *, lethal: bool = True) -> None:
    """Take HP. At 0, lethal damage does what the settings say, and other damage knocks out."""
    play.shift(who, who.health, -amount)
    if not who.down or who.dead:
        return
    if lethal:
        become(play, who, play.settings.at_zero)
    elif who.condition == "up":
        become(play, who, "unconscious")


def restore(play: Play, who: Being, amount: int) -> None:
    """Give HP back. Any HP wakes a character."""
    if play.shift(who, who.health, amount):
        become(play, who, "up")


def after_a_change_by_hand(play: Play, who: Being) -> None:
    become(play, who, play.settings.at_zero if who.down else "up")


def refuse_if_dead(who: Being) -> None:
    if who.dead:
        raise Refusal(f"{who} is dead. If the table says otherwise, change it on the sheet.")


def plan_harm(form: GameForm) -> tuple[Being, int, bool]:
    """Return who is hit, the damage, and whether it is lethal. Armour does not reduce damage."""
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
    """Ask who helps whom, and how. The actor may be the one who is dying, or the one who helps."""
    patient = _ask_patient(form)
    helper = _ask_helper(form)
    means = form.choice("means", "With", {name: name for name in MEANS}, "First aid")
    ability = MEANS[means]
    score = helper.score(ability) if helper else form.number("score", "Ability", 1, 1, MASTER)
    check = Check(helper, ability, score, ask_difficulty(form))
    form.add(success_bar(*ask_call(form, check), "stabilise"))
    return Aid(patient, means, check)


def _nearest_first(form: GameForm) -> list[Being]:
    """Return the actor, then those in view, then the hidden. In each group, allies come first."""
    actor = form.actor

    def rank(who: Being) -> int:
        if who is actor:
            return 0
        if who.hidden:
            return 3 if who.foe == actor.foe else 4
        return 1 if who.foe == actor.foe else 2

    return sorted(form.present, key=rank)


def _ask_patient(form: GameForm) -> Being:
    dying = {who.id: who for who in _nearest_first(form) if who.condition == "dying"}
    if dying:
        names = {id: str(who) for id, who in dying.items()}
        # A hero goes to a hidden foe only when the GM picks it.
        usual = next((id for id, who in dying.items() if form.actor.foe or not who.hidden), NOBODY)
        if usual == NOBODY:
            names = {NOBODY: "Nobody"} | names
        chosen = form.choose_character("patient", "Who is dying", names, usual)
        if chosen in dying:
            return dying[chosen]
    raise Refusal("Nobody here is dying.")


def _ask_helper(form: GameForm) -> Being | None:
    """Return who gives the aid, or None for someone who is not in the app."""
    actor = form.actor
    able = {who.id: who for who in _nearest_first(form) if not who.down}
    names = {id: str(who) for id, who in able.items()} | {SOMEONE_ELSE: "Someone else"}
    allies = (who for who in able.values() if who.foe == actor.foe)
    usual = next((who.id for who in allies if who is actor or not who.hidden), SOMEONE_ELSE)
    return able.get(form.choose_character("helper", "Who helps", names, usual))


def aid(play: Play, plan: Aid) -> None:
    helper, patient = plan.check.who, plan.patient
    play.entry.who = str(helper or "Someone else")
    play.entry.title = f"{plan.means} for {patient}"
    play.involve(patient, helper)
    if attempt(play, plan.check, "Stabilised", "Still dying"):
        become(play, patient, "unconscious")
