"""These rules cover taking damage, bleeding out and wounds."""

from sixfold.campaign.character import LONGEST_TRACK
from sixfold.engine import Refusal, ask_harm
from sixfold.words import counted

from .characters import MOST_DAYS, Being, GameForm, Hero, Monster, Play, Wound
from .rolls import begin_rounds, freebie, roll_2d6


def hurt(play: Play, who: Hero | Monster | None, amount: int) -> None:
    """Deal damage, unless a hero dodges it.

    A foe on paper is None, and its damage is only noted.
    """
    if who is None:
        play.log(f"{amount} damage to the foe")
    elif who.down:
        _hit_while_down(play, who)
    elif isinstance(who, Hero) and _dodges(play, who, amount):
        return
    else:
        play.shift(who, who.life, -amount)
        after_hp_change(play, who)


def _dodges(play: Play, hero: Hero, amount: int) -> bool:
    """Offer a Freebie to dodge, and return whether it is spent."""
    last_chance = f"{amount} damage would drop {hero} to 0 HP." if amount >= hero.hp.now else ""
    if dodged := freebie(play, hero, "dodge", last_chance):
        play.log(f"{hero} avoids {amount} damage")
        if last_chance:
            play.mark(hero, "spared")
    return dodged


def after_hp_change(play: Play, who: Hero | Monster) -> None:
    """Apply what follows from a change of HP, whether by a blow or by hand."""
    if isinstance(who, Monster):
        wager = who.wager
        who.tidy()
        if who.down:
            play.mark(who, "down", f"{who} is defeated")
        elif wager and not who.wager:
            play.log(f"{who} is caught winded, and loses the {wager} HP it wagered", who)
    elif who.down and who.condition == "up":
        _start_bleeding(play, who)
    else:
        who.tidy()


def _start_bleeding(play: Play, hero: Hero) -> None:
    hero.condition = "bleeding"
    warning = f"{hero} is unconscious, and dies within 2d6 rounds unless someone staunches it."
    play.tell("Bleeding out", "worst", warning)
    play.mark(hero, "dying")
    if not hero.away:
        hero.fell_this_round = play.campaign.encounter.round > 0
        begin_rounds(play)
        _roll_rounds_to_live(play, hero)


def _roll_rounds_to_live(play: Play, hero: Hero) -> None:
    hero.bleed_out = roll_2d6(play, "bleed-out", "Bleed-out clock", who=hero, secret=True)
    play.tell(f"{hero} has {hero.bleed_out} rounds to live", secret=True)


def bleed(play: Play, hero: Hero) -> None:
    """Count down a bleeding hero as a round ends. Players see the same whatever the count is."""
    if not hero.bleed_out:
        _roll_rounds_to_live(play, hero)
    elif not hero.fell_this_round:
        hero.bleed_out -= 1
        if not hero.bleed_out:
            die(play, hero)
            return
        play.log(f"{hero} has {counted(hero.bleed_out, 'round')} left", secret=True)
    hero.fell_this_round = False
    play.log(f"{hero} is still bleeding")


def die(play: Play, hero: Hero) -> None:
    hero.condition = "dead"
    hero.tidy()
    play.tell(f"{hero} is dead", "worst")
    play.mark(hero, "dead")


def _beyond_harm(who: Being) -> bool:
    return who.dead if isinstance(who, Hero) else who.down


def _hit_while_down(play: Play, who: Hero | Monster) -> None:
    """Ask the GM what a blow does to a hero who is already at 0 HP."""
    if isinstance(who, Monster) or _beyond_harm(who):
        play.record(f"{who} is past being hurt", who)
        return
    options = {"nothing": "Nothing more", "bleeds": "The bleeding starts again", "dies": "It kills"}
    if who.bleeding:
        del options["bleeds"]
    ruling = play.choose("down", f"{who} is already at 0 HP. What does the blow do?", options, who)
    if ruling == "dies":
        die(play, who)
    elif ruling == "bleeds":
        _start_bleeding(play, who)
    else:
        play.record(f"{who} is no worse")


def plan_harm(form: GameForm) -> tuple[Hero | Monster, int]:
    if _beyond_harm(form.actor):
        raise Refusal(f"{form.actor} is past being hurt.")
    return form.actor, ask_harm(form, most=LONGEST_TRACK)


def harm(play: Play, blow: tuple[Hero | Monster, int]) -> None:
    who, amount = blow
    play.entry.title = f"Takes {amount} damage"
    hurt(play, who, amount)


def living_hero(form: GameForm) -> Hero:
    """Return the hero who acts, and refuse a dead one."""
    if form.hero.dead:
        raise Refusal(f"{form.hero} is dead.")
    return form.hero


def plan_wound(form: GameForm) -> tuple[Hero, Wound]:
    wound = Wound.called(form.text("wound", "Wound", placeholder="Broken leg").strip())
    wound.days = form.number("days", "Days to heal (0 for no set time)", wound.days, 0, MOST_DAYS)
    return living_hero(form), wound


def take_wound(play: Play, plan: tuple[Hero, Wound]) -> None:
    hero, wound = plan
    if not wound.name:
        raise Refusal("Name the wound.")
    hero.wounds.append(wound)
    lasting = f", for {counted(wound.days, 'day')}" if wound.days else ""
    told = f"{hero} is left with a wound: {wound.name[:1].lower()}{wound.name[1:]}"
    play.mark(hero, "hurt", f"{hero} is wounded: {wound}{lasting}", told=told)
