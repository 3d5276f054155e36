"""These moves cover losing HP, being tended, dying and recovering."""

from dataclasses import dataclass

from sixfold.campaign.character import LONGEST_TRACK
from sixfold.engine import Refusal, ask_harm, success_bar

from .characters import Being, GameForm, Play
from .checks import LOST, WON, needs_twelve
from .entrants import Entrant, roll_total, set_up_other
from .odds import success_chance
from .outcomes import damage, succeeds
from .turns import Action, plan_actions, spend_stamina, take_actions

ON_PAPER = 0  # No character has this id, so a menu of characters can use it.


def hurt(play: Play, who: Being, amount: int) -> None:
    """Take HP. At 0 a character is seriously injured, even one who had been tended."""
    if not amount or who.dead:
        return
    play.shift(who, who.hp_gauge, -amount)
    if who.injured:
        who.fate = "untended"
        play.mark(who, "dying", f"{who} is seriously injured, and will die unless tended")


def after_track(play: Play, who: Being) -> None:
    """Report a serious injury or a faint after a track is set by hand."""
    if who.dying:
        play.mark(who, "dying", f"{who} is seriously injured")
    if who.passed_out:
        play.mark(who, "down", f"{who} has passed out", told=f"{who} passes out")


def plan_harm(form: GameForm) -> tuple[Being, int, int]:
    """Return who is hit, the damage, and the Armour that counts against it."""
    who = form.actor
    amount = ask_harm(form)
    ignored = form.switch("ignore armour", "Ignore armour", hint=f"Armour {who.armour}")
    return who, amount, 0 if ignored else who.armour


def harm(play: Play, plan: tuple[Being, int, int]) -> None:
    who, blow, armour = plan
    if who.dead:
        raise Refusal(f"{who} is already dead.")
    dealt = damage(blow, armour)
    working = f"{blow}, less {armour} for Armour." if armour else ""
    if dealt:
        play.tell(f"{dealt} damage to {who}", "bad", working)
    else:
        play.tell("Armour stops the blow", "plain", working)
    hurt(play, who, dealt)


@dataclass
class Tending:
    healer: Entrant
    patient: Being | None
    actions: list[Action]


def _why_not_tended(who: Being) -> str:
    """Return why a character who is down cannot be tended."""
    if who.dead:
        return f"{who} is dead."
    if who.injured:
        return f"{who} is already stable. Choose Recover to regain HP."
    return f"{who} has only passed out, and tending is for 0 HP. Choose “Wake at 1 Stamina”."


def plan_tending(form: GameForm) -> Tending:
    """Ask who tends whom. The actor may be either the healer or the one who is dying."""
    actor = form.actor
    everyone = {who.id: who for who in (actor, *form.present)}

    def ask_who(key: str, label: str, among: list[Being]) -> Being | None:
        names = {who.id: str(who) for who in among} | {ON_PAPER: "Someone not in the app"}
        allies = (who for who in among if who.foe == actor.foe)
        usual = next((who.id for who in allies if who is actor or not who.hidden), ON_PAPER)
        return everyone.get(form.choose_character(key, label, names, usual))

    dying = [who for who in everyone.values() if who.dying]
    in_sight = dying if actor.foe else [who for who in dying if not who.hidden]
    if not in_sight:
        if actor.down:
            raise Refusal(_why_not_tended(actor))
        form.say(
            "Nobody in sight is untended at 0 HP, so this is for someone who is not in the app."
        )
    patient = ask_who("patient", "Who is tended", dying)
    able = [who for who in everyone.values() if not who.down]
    healer = Entrant.of(ask_who("healer", "Who tends them", able), "Healer")
    set_up_other(form, healer, "Wisdom")
    actions = plan_actions(form, healer.who)
    form.add(success_bar(success_chance(healer.score), needs_twelve(healer), "stabilise"))
    return Tending(healer, patient, actions)


def tend(play: Play, plan: Tending) -> None:
    patient = plan.patient
    play.involve(plan.healer.who, patient)
    play.entry.who = plan.healer.name
    play.entry.title = f"Tend {patient or 'someone not in the app'}"
    take_actions(play, plan.actions)
    if succeeds(roll_total(play, plan.healer, named=False)):
        play.tell("Stabilised", WON, "They will live, and stay at 0 HP until they recover.")
        if patient:
            patient.fate = "stable"
            play.mark(patient, "stable", f"{patient} is stable")
    else:
        play.tell("Still in danger", LOST, "The GM says whether there is time to try again.")
    spend_stamina(play, plan.actions)


def plan_recovery(form: GameForm) -> tuple[Being, int, int]:
    who = form.actor
    form.say("The game sets no pace for recovery. The GM says how much comes back.")
    lost, spent = who.hp.most - who.hp.now, who.stamina.most - who.stamina.now
    hp = form.number("hp", "HP regained", lost, 0, LONGEST_TRACK)
    stamina = form.number("stamina", "Stamina regained", spent, 0, LONGEST_TRACK)
    return who, hp, stamina


def recover(play: Play, plan: tuple[Being, int, int]) -> None:
    who, hp, stamina = plan
    if who.dead:
        raise Refusal(f"{who} is dead. Only a change on the sheet undoes that.")
    was_down = who.down
    hp_regained = play.shift(who, who.hp_gauge, hp)
    stamina_regained = play.shift(who, who.stamina_gauge, stamina)
    if not hp_regained and not stamina_regained:
        raise Refusal(f"That gives {who} nothing back.")
    who.tidy()
    if was_down and not who.down:
        play.mark(who, "up", f"{who} can act again")


def wake(play: Play, who: Being) -> None:
    if not who.passed_out:
        raise Refusal(f"{who} has not passed out.")
    recover(play, (who, 0, 1))


def die(play: Play, who: Being) -> None:
    if who.dead:
        raise Refusal(f"{who} is already dead.")
    if not who.injured:
        raise Refusal(f"{who} still has HP left.")
    who.fate = "dead"
    play.mark(who, "dead", f"{who} dies")
