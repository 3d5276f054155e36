"""These moves raise abilities at a milestone, and improve hit points."""

from sixfold.engine import success_bar

from .characters import ABILITIES, Being, GameForm, Hero, Play
from .odds import improvement_chance
from .outcomes import MASTER, hit_points, improves
from .recovery import refuse_if_dead, restore


def roll_hit_points(play: Play, who: Being) -> int:
    roll = play.roll("hit points", 1, "Hit points")
    roll.working, roll.total = f"+{who.body} Body", hit_points(roll.faces[0], who.body)
    return roll.total


def plan_milestone(form: GameForm) -> Hero:
    hero = form.hero
    refuse_if_dead(hero)
    for ability in hero.marks:
        name, score = ABILITIES[ability], hero.score(ability)
        if score >= MASTER:
            form.say(f"{name} {score} can rise no further.")
        else:
            caption = f"{name} {score} · Needs {score + 1} or over"
            form.add(success_bar(improvement_chance(score), caption, "improve"))
    if not hero.marks:
        form.warn(f"{hero} has no marks. Succeed with an ability, or mark it on the sheet.")
    return hero


def milestone(play: Play, hero: Hero) -> None:
    """Roll a d6 for each marked ability, which rises by 1 if the die is over its score."""
    if not hero.marks:
        play.tell("Nothing marked")
    for ability in hero.marks:
        name, score = ABILITIES[ability], hero.score(ability)
        (face,) = play.roll(ability, 1, f"{name} {score}").faces
        if score >= MASTER:
            play.tell(f"{name} stays at {score}", detail="Already a master.")
        elif improves(face, score):
            hero.set_score(ability, score + 1)
            play.tell(f"{name} improves", "best")
            play.count(hero, name, score, score + 1)
            play.mark(hero, "grown", told=f"{hero} has grown in {name.lower()}")
        else:
            play.tell(f"{name} stays at {score}")
    hero.marks.clear()
    label = f"{hero}: Improve HP" if len(play.campaign.heroes) > 1 else "Improve HP"
    play.suggest(label, "improve-hp", "open", actor=hero)


def plan_hp_award(form: GameForm) -> Hero:
    hero = form.hero
    refuse_if_dead(hero)
    if form.settings.hp_award == "add":
        form.say(f"When the GM says so, add d6 + {hero.body} to a maximum of {hero.hp.most}.")
    else:
        form.say(f"When the GM says so, roll d6 + {hero.body}. Keep it if over {hero.hp.most}.")
    if hero.down:
        form.warn(f"{hero} is {hero.condition}, and stays at 0 HP.")
    if hero.marks:
        form.warn("If this is a milestone, roll that first: a higher Body counts here.")
    return hero


def improve_hp(play: Play, hero: Hero) -> None:
    """Roll d6 + Body, and add it to maximum HP or keep the higher, as the settings say."""
    rolled, before = roll_hit_points(play, hero), hero.hp.most
    if play.settings.hp_award == "add":
        hero.hp.most = before + rolled
    else:
        hero.hp.most = max(before, rolled)
    hero.tidy()
    if hero.hp.most == before:
        play.entry.beats[-1].keep([])
        play.tell(f"Maximum HP stays at {before}")
    else:
        play.tell(f"Maximum HP rises to {hero.hp.most}", "best")
        play.mark(hero, "grown", told=f"{hero} has grown tougher")
        if not hero.down:  # An award is not first aid.
            restore(play, hero, hero.hp.most - before)
