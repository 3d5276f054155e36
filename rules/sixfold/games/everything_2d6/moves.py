"""These moves cover moving, dawn and levelling. The list of every move is at the end."""

from typing import Any

from sixfold.engine import Move, Track, harm_move, success_bar, warn_if_down
from sixfold.words import listed

from .characters import MOST_DAYS, GameForm, Hero, Play
from .checks import check, plan_check, plan_staunch, staunch
from .combat import attack, cast, defend, plan_attack, plan_defence, plan_spell, plan_wager, wager
from .harm import die, harm, living_hero, plan_harm, plan_wound, take_wound
from .odds import level_chance
from .outcomes import TOP_LEVEL, hp_after_reroll, levels_up
from .rolls import advise_on_turn, roll_2d6, turn
from .rounds import refund_wagers


def plan_movement(form: GameForm) -> Hero:
    form.say("Go up to 2d6 hexes, in place of your action.")
    warn_if_down(form, form.hero)
    advise_on_turn(form, form.hero, "move")
    return form.hero


def movement(play: Play, hero: Hero) -> None:
    with turn(play, hero, "move"):
        hexes = roll_2d6(play, "hexes")
        play.tell(f"Up to {hexes} hexes")


def plan_dawn(form: GameForm) -> int:
    form.say("Every living hero gets all their HP back. Wounds take their own time.")
    if bleeding := [str(hero) for hero in form.campaign.heroes if hero.bleeding]:
        form.warn(f"Still bleeding: {listed(bleeding)}. Play out the rounds first.")
    return form.number("days", "Days that pass", 1, 1, MOST_DAYS)


def dawn(play: Play, days: int) -> None:
    """Give every living hero all their HP back, and let their wounds mend."""
    if days > 1:
        play.entry.title = f"Dawn, {days} days on"
    for hero in play.campaign.heroes:
        if hero.bleeding:
            fates = {False: "Help came in time", True: "Nobody came"}
            question = f"{hero} cannot bleed until dawn and live."
            nobody_came = play.choose("night", question, fates, hero)
            if nobody_came:
                die(play, hero)
        if not hero.dead:
            play.shift(hero, hero.life, hero.hp.most)
            _mend_wounds(play, hero, days)
            hero.tidy()
    # No round lasts the night.
    refund_wagers(play, play.campaign.foes)
    for encounter in play.campaign.encounters:
        encounter.go_to_round(0)


def _mend_wounds(play: Play, hero: Hero, days: int) -> None:
    for wound in [wound for wound in hero.wounds if wound.days]:
        if wound.days > days:
            wound.days -= days
            play.log(f"{hero}: {wound}, {wound.days + days} → {wound.days} days")
        else:
            hero.wounds = [other for other in hero.wounds if other is not wound]
            play.record(f"{hero}: {wound} has healed")


def plan_levelling(form: GameForm) -> Hero:
    hero = living_hero(form)
    form.add(success_bar(level_chance(hero.level), f"Roll over {hero.level}", "level up"))
    if hero.level == TOP_LEVEL:
        form.warn(f"{hero} is at the top level.")
    return hero


def levelling_check(play: Play, hero: Hero) -> None:
    total = roll_2d6(play, "level", working=f"Needs more than {hero.level}")
    if levels_up(total, hero.level):
        play.tell(f"Level {hero.level + 1}", "best")
        play.mark(hero, "grown")
        level_up(play, hero)
    else:
        play.tell(f"Still level {hero.level}", "worst")


def level_up(play: Play, hero: Hero) -> None:
    """Gain a level: add a Freebie box, clear them all, and reroll HP to keep the better figure."""
    hero.level += 1
    before = hero.freebies.now
    play.count(hero, hero.boxes.short, before, hero.level, f"Freebies {before} → {hero.level}")
    hero.freebies = Track.full(hero.level)
    _reroll_hp(play, hero)


def _reroll_hp(play: Play, hero: Hero) -> None:
    before = hero.hp.most
    most = hp_after_reroll(roll_2d6(play, "new hp", "HP reroll"), before)
    if most == before:
        play.entry.beats[-1].keep([])
        play.tell(f"Maximum HP stays {most}")
        return
    play.tell(f"Maximum HP rises to {most}", "good")
    hero.hp.most = most
    if not hero.down:  # Only dawn wakes a hero who is down.
        play.shift(hero, hero.life, most - before)


MOVES: list[Move[Any]] = [
    Move("check", "Check", plan_check, check, place="dock", together=True),
    Move("attack", "Attack", plan_attack, attack, place="dock", prompt="How do you strike?"),
    Move(
        "defend",
        "Defend",
        plan_defence,
        defend,
        place="dock",
        by="anyone",
        prompt="How do you meet it?",
    ),
    Move(
        "cast",
        "Cast",
        plan_spell,
        cast,
        place="dock",
        prompt="What does the spell do?",
        shown_to=lambda hero: hero.caster,
    ),
    Move(
        "move",
        "Move",
        plan_movement,
        movement,
        hint="Up to 2d6 hexes",
        icon="next",
        prompt="Where to?",
        together=True,
    ),
    harm_move(plan_harm, harm, hint="Damage from outside"),
    Move(
        "staunch",
        "Staunch",
        plan_staunch,
        staunch,
        hint="Stop an ally's bleeding",
        icon="heal",
        prompt="",
    ),
    Move(
        "wound",
        "Add a wound",
        plan_wound,
        take_wound,
        hint="It outlasts the dawn",
        icon="harm",
        verb="Add wound",
        prompt="",
    ),
    Move(
        "dawn",
        "Dawn",
        plan_dawn,
        dawn,
        by="table",
        hint="All HP come back",
        icon="sun",
        verb="Wake up",
        prompt="",
    ),
    Move(
        "level",
        "Levelling check",
        plan_levelling,
        levelling_check,
        hint="After a good outing",
        icon="star",
        prompt="",
        together=True,
    ),
    Move(
        "wager",
        "Wager HP",
        plan_wager,
        wager,
        by="foe",
        hint="For a special move",
        icon="spark",
        prompt="",
    ),
]
