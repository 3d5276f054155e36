"""These moves cover acting, fighting, falling, resting and growing."""

from dataclasses import dataclass
from typing import Any

from sixfold.engine import Move, Refusal, ask_harm, harm_move, success_bar, the_actor

from .characters import Being, GameForm, Hero, Play, Refresh, Side, Trait
from .checks import Check, reroll, roll_tier, roll_total, set_up
from .odds import falling_chance
from .oracle import twist
from .outcomes import EDGES, IN_COMBAT, ON_AN_ACTION, Edge, Tier, gets_up

LE_FOR_A_NIGHT = 3
LE_FOR_A_SHORT_REST = 1
LE_AFTER_A_FALL = 2


def hurt(play: Play, who: Being | None, amount: int) -> None:
    """Take LE from a character. A foe on paper is None, and its damage is only noted."""
    if who is None:
        play.log(f"{amount} damage to the foe")
    elif play.shift(who, who.life, -amount):
        fall_at_zero(play, who)


def fall_at_zero(play: Play, who: Being) -> None:
    """At 0 LE, defeat an enemy or make a hero fall, unless the hero spends Second Wind."""
    if not who.down:
        return
    if not isinstance(who, Hero):
        play.mark(who, "down", f"{who} is defeated")
        return
    ability, question = who.ready("second-wind"), f"{who} is about to fall."
    if ability and play.offer("wind", f"Use {ability}", outright=question, who=who):
        ability.used = True
        play.tell(str(ability), "plain", f"{who} stays standing.")
        heal(play, who, 1)
        play.mark(who, "spared")
    else:
        who.pressing_on = False
        play.mark(who, "down", f"{who} falls")


def heal(play: Play, hero: Hero, amount: int) -> None:
    play.shift(hero, hero.life, amount)
    hero.tidy()


def offer_a_cost(play: Play, hero: Hero, tier: Tier) -> None:
    """Offer to lose 1 LE. On the action table, only the story says whether an outcome hurts."""
    step = f"cost of {tier.totals}"  # A result that an Ability changes is judged afresh.
    if tier < Tier.TOTAL_SUCCESS and not hero.down and play.offer(step, "Lose 1 LE"):
        hurt(play, hero, 1)


def check(play: Play, plan: Check) -> None:
    tier = roll_tier(play, plan)
    play.tell(tier.words, tier.tone, ON_AN_ACTION[tier])
    offer_a_cost(play, plan.hero, tier)


@dataclass
class Exchange:
    """An `Exchange` is the plan of an attack or a defence. A failure costs `at_stake` LE."""

    check: Check
    foe: Being | None
    combat_table: bool = False
    at_stake: int = 1


def plan_attack(form: GameForm) -> Exchange:
    planned = set_up(form, form.opponent)
    with form.options():
        combat_table = form.switch("combat table", "Use the combat table", True, keep=True)
    return Exchange(planned, form.opponent, combat_table=combat_table)


def attack(play: Play, plan: Exchange) -> None:
    if plan.foe:
        play.entry.title = f"Attack on {plan.foe}"
    if plan.combat_table:
        _attack_on_the_combat_table(play, plan)
    else:
        _attack_on_the_action_table(play, plan)


def _attack_on_the_action_table(play: Play, plan: Exchange) -> None:
    tier = roll_tier(play, plan.check)
    play.tell(tier.words, tier.tone, ON_AN_ACTION[tier])
    if tier.succeeds:
        hurt(play, plan.foe, 1)
    offer_a_cost(play, plan.check.hero, tier)


def _attack_on_the_combat_table(play: Play, plan: Exchange) -> None:
    hero, foe = plan.check.hero, plan.foe
    tier = roll_tier(play, plan.check, plan.at_stake)
    play.tell(tier.words, tier.tone, IN_COMBAT[tier])
    result = play.entry.beats[-1]

    if not tier.succeeds:
        hurt(play, hero, plan.at_stake)
        _foe_moves(play, hero, foe)
    elif tier == Tier.MESSY:
        hurt(play, foe, 1)
        if foe and foe.down:
            result.detail = "You hit."
        _foe_moves(play, hero, foe)
    elif tier == Tier.SETBACK:
        options = {"consequence": "Take a small consequence", "hindered": "Move again hindered"}
        price = play.choose("setback", "You hit, and move again. At what price?", options)
        hero.pressing_on = price == "hindered"
        how = "hindered" if hero.pressing_on else "after a small consequence"
        result.detail = f"You hit, and move again {how}."
        hurt(play, foe, 1)
    else:
        options = {"again": "Move again at once", "more": "Deal 1 more, and the foe moves"}
        if play.choose("success", "A clean hit. What next?", options) == "again":
            result.detail = "You hit and move again at once."
            hurt(play, foe, 1)
        else:
            result.detail = "You hit hard, and the foe moves at once."
            hurt(play, foe, 2)
            if foe and foe.down:
                result.detail = "You hit hard."
            _foe_moves(play, hero, foe)


def _foe_moves(play: Play, hero: Hero, foe: Being | None) -> None:
    """Offer a defence if both still stand. An enemy's move is a prompt, and not damage."""
    if hero.down or (foe and foe.down):
        return
    play.suggest("Defend", "defend", "dock", actor=hero, target=foe)


def plan_defence(form: GameForm) -> Exchange:
    planned = set_up(form, form.opponent)
    with form.options():
        at_stake = form.number("at stake", "LE lost on a failure", 1, 0, 20)
    return Exchange(planned, form.opponent, at_stake=at_stake)


def defend(play: Play, plan: Exchange) -> None:
    hero = plan.check.hero
    play.entry.who = str(hero)
    if plan.foe:
        play.entry.title = f"Defend against {plan.foe}"
    tier = roll_tier(play, plan.check, plan.at_stake)
    play.tell(tier.words, tier.tone, ON_AN_ACTION[tier])
    if tier.succeeds:
        offer_a_cost(play, hero, tier)
    else:
        hurt(play, hero, plan.at_stake)


def plan_fall(form: GameForm) -> Check:
    if not form.hero.down:
        raise Refusal(f"{form.hero} is still standing. A Falling Check comes at 0 LE.")
    if form.hero.unconscious:
        raise Refusal(f"{form.hero} is unconscious. Regain LE, or choose “Wake at 1 LE”.")
    edge: Edge = form.choice("edge", "Edge", {edge: edge.title() for edge in EDGES}, "neutral")
    form.add(success_bar(falling_chance(edge), "10 or more", "get up"))
    return Check(form.hero, edge)


def fall(play: Play, plan: Check) -> None:
    """Make a Falling Check: 10 or more gets the hero up, and less leaves them unconscious."""
    hero = plan.hero
    roll, total = roll_total(play, "fall", plan.edge)
    if not gets_up(total):
        total = reroll(play, plan, roll, f"{hero} is about to black out.") or total
    if gets_up(total):
        play.tell("Back on your feet", "good")
        heal(play, hero, LE_AFTER_A_FALL)
    else:
        play.tell("Unconscious", "worst", "You are at the mercy of whatever happens next.")
        hero.unconscious = True
        play.mark(hero, "down", told=f"{hero} blacks out")


def wake(play: Play, hero: Hero) -> None:
    if not hero.down:
        raise Refusal(f"{hero} is awake.")
    if not hero.unconscious:
        raise Refusal(f"{hero} is not unconscious. A Falling Check comes first.")
    heal(play, hero, 1)


def plan_harm(form: GameForm) -> tuple[Being, int]:
    return form.actor, ask_harm(form, "LE lost")


def harm(play: Play, blow: tuple[Being, int]) -> None:
    who, amount = blow
    if who.down:
        raise Refusal(f"{who} is already at 0 LE.")
    hurt(play, who, amount)


def beaten(play: Play, foe: Being) -> None:
    """Defeat an enemy because the story says so, whatever its LE."""
    harm(play, (foe, foe.le.now))


def plan_rest(form: GameForm) -> list[Hero]:
    others = {hero.id: str(hero) for hero in form.campaign.heroes if hero is not form.hero}
    resting = [form.hero.id, *form.picks("with", "Also resting", others)]
    heroes = [hero for hero in form.campaign.heroes if hero.id in resting]
    for hero in heroes:
        if hero.down and not hero.unconscious:
            form.warn(f"{hero} has fallen, and a Falling Check comes first.")
    return heroes


def _rest(play: Play, heroes: list[Hero], amount: int) -> None:
    for hero in heroes:
        hero.pressing_on = False
        heal(play, hero, amount)


def short_rest(play: Play, heroes: list[Hero]) -> None:
    _rest(play, heroes, LE_FOR_A_SHORT_REST)
    twist(play)


def night_rest(play: Play, heroes: list[Hero]) -> None:
    _rest(play, heroes, LE_FOR_A_NIGHT)


def plan_milestone(form: GameForm) -> tuple[Hero, Trait]:
    name = form.text("name", "New trait", placeholder="What has this made of you?")
    sides: dict[Side, str] = {"help": "Feat", "hinder": "Flaw"}
    side: Side = form.choice("side", "It is a", sides, "help")
    return form.hero, Trait(name.strip(), side, form.text("gloss", "In a few words (optional)"))


def milestone(play: Play, plan: tuple[Hero, Trait]) -> None:
    hero, trait = plan
    if not trait.name:
        raise Refusal("Name the new Feat or Flaw.")
    hero.traits.append(trait)
    kind = "Feat" if trait.side == "help" else "Flaw"
    told = f"All this leaves its mark on {hero}, for the {'better' if kind == 'Feat' else 'worse'}"
    play.mark(hero, "grown", f"{hero} gains the {kind} {trait}", told=f"{told}: “{trait.name}”")


def new_scene(play: Play) -> None:
    for hero in play.campaign.heroes:
        hero.pressing_on = False
    _refresh(play, "scene")


def new_session(play: Play) -> None:
    _refresh(play, "session")


def _refresh(play: Play, span: Refresh) -> None:
    """Give back each used Ability that comes back with a new scene, or with a new session."""
    for hero in play.campaign.heroes:
        if hero.ability and hero.ability.used and hero.ability.refresh == span:
            hero.ability.used = False
            play.log(f"{hero} has {hero.ability} again")


MOVES: list[Move[Any]] = [
    Move("check", "Check", set_up, check, place="dock", together=True),
    Move("attack", "Attack", plan_attack, attack, place="dock", prompt="How do you strike?"),
    Move(
        "defend",
        "Defend",
        plan_defence,
        defend,
        place="dock",
        by="anyone",
        prompt="How do you avoid it?",
    ),
    harm_move(plan_harm, harm, prompt="What do you do?"),
    Move(
        "short-rest",
        "Short rest",
        plan_rest,
        short_rest,
        hint="1 LE, and a twist",
        icon="heal",
        verb="Rest",
    ),
    Move(
        "night-rest", "Night's rest", plan_rest, night_rest, hint="3 LE", icon="moon", verb="Rest"
    ),
    Move(
        "milestone",
        "Milestone",
        plan_milestone,
        milestone,
        hint="A new Feat or Flaw",
        icon="star",
        verb="Add trait",
        prompt="What happened?",
    ),
    Move("fall", "Falling Check", plan_fall, fall, place="button"),
    Move("wake", "Wake", the_actor, wake, place="button"),
    Move("beaten", "Declare beaten", the_actor, beaten, by="foe", icon="sword", verb="Defeat"),
]
