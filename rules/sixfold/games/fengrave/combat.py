"""This module resolves attacks. Defending is the same move, seen from the other end."""

from collections import Counter
from dataclasses import dataclass

from sixfold.engine import Beat, hit_bar
from sixfold.words import dotted, itemised

from .characters import HIGHEST_SCORE, GameForm, Play, Weapon
from .checks import LOST, WON, needs_twelve, roll_off, show_contest_odds
from .entrants import Entrant, ask_who_joins, roll_total, set_up_actor, set_up_other
from .odds import contest_odds
from .outcomes import ATTACK_STATS, ROLLED, WAYS, Way, damage, succeeds
from .turns import Action, plan_actions, spend_stamina, take_actions
from .wounds import hurt


@dataclass
class Attack:
    """An `Attack` is the plan of one attack. The actor is either its attacker or its defender."""

    actor: Entrant
    attacker: Entrant
    defender: Entrant
    rolling: list[Entrant]  # The attacker comes first, and is alone unless it is contested.
    weapons: dict[Entrant, Weapon | None]  # Everyone who deals damage by winning is here.
    armour: dict[Entrant, int]  # Everyone who could be struck is here.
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
    """Ask who takes part and with what, and show the odds."""
    helpless = defender.who is not None and defender.who.down
    with form.options():
        contested = form.switch("contested", "Contested", way == "melee" and not helpless)
        ignore_armour = form.switch("ignore armour", "Ignore armour")
        contested_melee = contested and way == "melee"
        others = ask_who_joins(form) if contested_melee else []
    rolling = [attacker, defender, *others] if contested else [attacker]
    attackers = [attacker, *(other for other in others if _sides_with(other, attacker, defender))]
    strikers = attackers
    if contested_melee and form.settings.defender_deals_damage:
        strikers = rolling

    if actor in rolling:
        set_up_actor(form, actor, ATTACK_STATS[way])
    weapons, armour = {}, {}
    with form.options():
        for each in (attacker, defender, *others):
            if each in rolling and each is not actor:
                set_up_other(form, each, ATTACK_STATS[way])
            if each in strikers:
                weapons[each] = _ask_weapon(form, each, way)
            if any(striker is not each for striker in strikers):
                armour[each] = _ask_armour(form, each)
    actions = plan_actions(form, *(each.who for each in attackers))

    plan = Attack(actor, attacker, defender, rolling, weapons, armour, ignore_armour, actions)
    if contested_melee:
        show_contest_odds(form, rolling, actor)
    else:
        _show_chance_to_hit(form, plan)
    return plan


def _sides_with(other: Entrant, attacker: Entrant, defender: Entrant) -> bool:
    """Return whether someone joins on the attacker's side of a fight between heroes and foes."""
    if attacker.is_foe == defender.is_foe:
        return False
    return other.is_foe == attacker.is_foe


def _ask_weapon(form: GameForm, entrant: Entrant, way: Way) -> Weapon | None:
    held = entrant.who.weapons_for(way) if entrant.who else []
    if not held:
        return None
    names = {n: dotted(str(weapon), weapon.properties) for n, weapon in enumerate(held)}
    key, label = f"{way} {entrant.key}", f"{entrant}: weapon"
    form.belongs_to(entrant.who, key)
    return held[form.choice(key, label, names, 0, look="menu", keep=True)]


def _ask_armour(form: GameForm, entrant: Entrant) -> int:
    """Return an entrant's Armour, and ask for it if they are run on paper."""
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
    elif succeeds(roll_total(play, plan.attacker)):
        play.tell("Hit", WON if attacking else LOST, gist="hit")
        winner = plan.attacker
    else:
        play.tell("Miss", LOST if attacking else WON, gist="miss")
        winner = None

    if winner and winner in plan.weapons:
        _strike(play, plan, winner, _choose_struck(play, plan, winner))
    elif winner:
        play.entry.beats[-1].detail = "The attack comes to nothing, and nobody is hurt."
    spend_stamina(play, plan.actions)


def _choose_struck(play: Play, plan: Attack, winner: Entrant) -> Entrant:
    """Return whom the winner strikes, and ask if there is more than one loser."""
    losers = {each.key: each for each in plan.armour if each is not winner}
    if len(losers) == 1:
        return next(iter(losers.values()))
    names, seen = {}, Counter[str]()
    for key, loser in losers.items():
        seen[loser.name] += 1  # Two heroes may share a name, and each needs a button.
        names[key] = f"{loser} ({seen[loser.name]})" if seen[loser.name] > 1 else loser.name
    return losers[play.choose("loser", f"Who does {winner} strike?", names)]


def _strike(play: Play, plan: Attack, striker: Entrant, struck: Entrant) -> None:
    """Deal a hit's damage: a d6 or the weapon's fixed rating, less Armour."""
    weapon = plan.weapons[striker]
    label = dotted("Damage", str(weapon or ""))
    if weapon and weapon.rating != ROLLED:
        blow, beat = weapon.rating, Beat(label=label, working=f"{weapon.rating} fixed")
        play.entry.beats.append(beat)
    else:
        beat = play.roll(f"damage {striker.key}", 1, label, who=striker.who)
        blow = beat.faces[0]
    ignored = plan.ignore_armour and striker is plan.attacker
    armour = 0 if ignored else plan.armour[struck]
    beat.total = dealt = damage(blow, armour)
    armour_note = "Armour ignored" if ignored else itemised([("Armour", -armour)])
    beat.working = dotted(beat.working, armour_note)
    if dealt:
        play.tell(f"{dealt} damage to {struck}", "bad" if struck is plan.actor else "plain")
    else:
        play.tell("Armour stops the blow")
    if struck.who:
        hurt(play, struck.who, dealt)
    elif not (armour or ignored):
        beat.detail = "Less any Armour they have."
