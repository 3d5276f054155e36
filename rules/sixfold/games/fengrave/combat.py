"""Attacks. Defending is the same move, seen from the other end."""

from collections import Counter
from dataclasses import dataclass

from sixfold.engine import Beat, hit_bar
from sixfold.words import dotted, itemised

from .characters import HIGHEST_SCORE, GameForm, Play, Weapon
from .checks import LOST, WON, needs_twelve, roll_off, show_contest_odds
from .entrants import Entrant, joiners, roll_total, set_up_actor, set_up_other
from .odds import contest_odds
from .outcomes import ATTACK_STATS, WAYS, Way, damage, succeeds
from .turns import Action, plan_actions, spend_stamina, take_actions
from .wounds import hurt


@dataclass
class Attack:
    actor: Entrant
    attacker: Entrant
    defender: Entrant
    rolling: list[Entrant]  # the attacker first, and alone unless it is contested
    weapons: dict[Entrant, Weapon | None]  # of everyone who deals damage by winning
    armour: dict[Entrant, int]  # of everyone who could be struck
    ignore_armour: bool
    actions: list[Action]


def plan_attack(form: GameForm) -> Attack:
    actor = Entrant.of(form.actor)
    way: Way = form.choice("way", "Attack", WAYS, form.actor.usual_way, keep_for=form.actor.id)
    return _plan(form, way, actor, attacker=actor, defender=Entrant.of(form.target))


def plan_defence(form: GameForm) -> Attack:
    actor, foe = Entrant.of(form.actor), form.target
    usual: Way = foe.usual_way if foe else "melee"
    way = form.choice(
        "their way", "Their attack", WAYS, usual, keep_for=foe.id if foe else form.fight
    )
    return _plan(form, way, actor, attacker=Entrant.of(foe), defender=actor)


def _plan(form: GameForm, way: Way, actor: Entrant, attacker: Entrant, defender: Entrant) -> Attack:
    helpless = bool(defender.who and defender.who.down)
    with form.options():
        contested = form.switch("contested", "Contested", way == "melee" and not helpless)
        ignore_armour = form.switch("ignore armour", "Ignore armour")
        melee = contested and way == "melee"
        others = joiners(form) if melee else []
    rolling = [attacker, defender, *others] if contested else [attacker]
    attackers = [attacker, *(other for other in others if _sides_with(other, attacker, defender))]
    strikers = rolling if melee and form.settings.defender_deals_damage else attackers

    if actor in rolling:
        set_up_actor(form, actor, ATTACK_STATS[way])
    weapons, armour = {}, {}
    with form.options():
        for each in (attacker, defender, *others):
            if each in rolling and each is not actor:
                set_up_other(form, each, ATTACK_STATS[way])
            if each in strikers:
                weapons[each] = _weapon(form, each, way)
            if any(striker is not each for striker in strikers):
                armour[each] = _armour(form, each)
    actions = plan_actions(form, *(each.who for each in attackers))

    plan = Attack(actor, attacker, defender, rolling, weapons, armour, ignore_armour, actions)
    if melee:
        show_contest_odds(form, rolling, actor)
    else:
        _show_chance_to_hit(form, plan)
    return plan


def _sides_with(other: Entrant, attacker: Entrant, defender: Entrant) -> bool:
    """Whether someone joins in from the attacker's side of a fight between heroes and foes."""

    def foe(entrant: Entrant) -> bool:
        return entrant.who is None or entrant.who.foe

    return foe(other) == foe(attacker) != foe(defender)


def _weapon(form: GameForm, entrant: Entrant, way: Way) -> Weapon | None:
    held = entrant.who.weapons_for(way) if entrant.who else []
    if not held:
        return None
    names = {n: dotted(str(weapon), weapon.properties) for n, weapon in enumerate(held)}
    key, label = f"{way} {entrant.key}", f"{entrant}: weapon"
    return held[form.choice(key, label, names, 0, look="menu", keep=True)]


def _armour(form: GameForm, entrant: Entrant) -> int:
    if entrant.who:
        return entrant.who.armour
    key, label = f"armour {entrant.key}", f"{entrant}: Armour"
    return form.number(key, label, 0, 0, HIGHEST_SCORE, keep_for=form.fight)


def _show_chance_to_hit(form: GameForm, plan: Attack) -> None:
    hit = contest_odds(*(entrant.score for entrant in plan.rolling)).wins[0]
    caption = needs_twelve(plan.attacker)
    if plan.defender in plan.rolling:
        caption = f"{plan.attacker.formula} against {plan.defender}'s {plan.defender.formula}"
    form.add(hit_bar(hit, caption, incoming=plan.actor is not plan.attacker))


def attack(play: Play, plan: Attack) -> None:
    attacking = plan.actor is plan.attacker
    if len(plan.rolling) > 2:
        play.entry.title = f"Melee of {len(plan.rolling)}"
    elif attacking and plan.defender.who:
        play.entry.title = f"Attack on {plan.defender}"
    elif not attacking and plan.attacker.who:
        play.entry.title = f"Defend against {plan.attacker}"

    take_actions(play, plan.actions)
    if plan.defender in plan.rolling:
        winner = roll_off(play, plan.rolling, plan.actor)
    else:
        hit = succeeds(roll_total(play, plan.attacker))
        play.tell("Hit" if hit else "Miss", WON if hit == attacking else LOST)
        winner = plan.attacker if hit else None

    if winner and winner in plan.weapons:
        _strike(play, plan, winner, _loser(play, plan, winner))
    elif winner:
        play.entry.beats[-1].detail = "The attack comes to nothing, and nobody is hurt."
    spend_stamina(play, plan.actions)


def _loser(play: Play, plan: Attack, winner: Entrant) -> Entrant:
    losers = {each.key: each for each in plan.armour if each is not winner}
    if len(losers) == 1:
        return next(iter(losers.values()))
    names, seen = {}, Counter[str]()
    for key, loser in losers.items():
        seen[loser.name] += 1  # Two heroes may share a name, and each needs a button.
        names[key] = f"{loser} ({seen[loser.name]})" if seen[loser.name] > 1 else loser.name
    return losers[play.choose("loser", f"Who does {winner} strike?", names)]


def _strike(play: Play, plan: Attack, striker: Entrant, struck: Entrant) -> None:
    weapon = plan.weapons[striker]
    label = dotted("Damage", str(weapon or ""))
    if weapon and weapon.rating:
        blow, beat = weapon.rating, Beat(label=label, working=f"{weapon.rating} fixed")
        play.entry.beats.append(beat)
    else:
        beat = play.roll(f"damage {striker.key}", 1, label, who=striker.who)
        blow = beat.faces[0]
    ignored = plan.ignore_armour and striker is plan.attacker
    armour = 0 if ignored else plan.armour[struck]
    beat.total = dealt = damage(blow, armour)
    beat.working = dotted(
        beat.working, "Armour ignored" if ignored else itemised([("Armour", -armour)])
    )
    if dealt:
        play.tell(f"{dealt} damage to {struck}", "bad" if struck is plan.actor else "plain")
    else:
        play.tell("Armour stops the blow")
    if struck.who:
        hurt(play, struck.who, dealt)
    elif not (armour or ignored):
        beat.detail = "Less any Armour they have."
