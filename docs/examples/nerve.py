"""A whole game in one file: roll 2d6 and your Nerve, and 9 or more succeeds."""

from dataclasses import dataclass, field
from fractions import Fraction

from sixfold import engine
from sixfold.engine import Character, Danger, Game, Gauge, Maker, Move, OddsTable, Starter, Track


@dataclass(kw_only=True)
class Rogue(Character):
    nerve: int = 1
    luck: Track = field(default_factory=lambda: Track.full(3))

    def gauges(self) -> list[Gauge]:
        return [Gauge("Luck", "Luck", self.luck)]


@dataclass
class Settings:
    pass


GameForm = engine.GameForm[Rogue, Rogue, Settings]
Play = engine.Play[Rogue, Rogue, Settings]


def succeeds(faces: tuple[int, ...], nerve: int) -> bool:
    return sum(faces) + nerve >= 9


def chance_with(nerve: int) -> Fraction:
    return engine.chance(lambda faces: succeeds(faces, nerve), 2)


def plan_check(form: GameForm) -> int:
    nerve = form.actor.nerve + form.number("bonus", "Bonus", 0, -3, 3)
    form.add(engine.success_bar(chance_with(nerve), "9 or more"))
    return nerve


def check(play: Play, nerve: int) -> None:
    roll = play.roll("check", 2)
    roll.total = sum(roll.faces) + nerve
    if succeeds(roll.faces, nerve):
        play.tell("Success", "best")
    else:
        play.tell("Failure", "worst")


def plan_harm(form: GameForm) -> tuple[Rogue, int]:
    return form.actor, engine.ask_harm(form, "Luck lost", 9)


def harm(play: Play, blow: tuple[Rogue, int]) -> None:
    who, amount = blow
    play.shift(who, who.gauges()[0], -amount)


def sheet(form: GameForm, who: Rogue) -> None:
    form.meter(who.gauges()[0])
    who.nerve = form.number("nerve", "Nerve", who.nerve, 0, 4)


def exchange(nerve: int, hero_left: int, foe_left: int) -> engine.Losses:
    return {(0, 1): chance_with(nerve), (1, 0): 1 - chance_with(nerve)}


def danger(settings: Settings, hero: Rogue, foe: Rogue) -> Danger:
    hit = chance_with(hero.nerve)
    win = engine.win_chance(exchange, hero.nerve, hero.luck.now, foe.luck.now)
    return Danger(hit, 1 - hit, win, "Whoever loses a check loses 1 Luck.")


def odds(settings: Settings) -> list[OddsTable]:
    return [
        OddsTable("A check", ["Nerve", "Success"], [(str(n), [chance_with(n)]) for n in range(5)])
    ]


NEW_ROGUE: Maker[int, Rogue] = Maker(
    lambda form: form.number("nerve", "Nerve", 1, 0, 4), lambda play, nerve: Rogue(nerve=nerve)
)

GAME: Game[Rogue, Rogue, Settings] = Game(
    id="nerve",
    title="Nerve",
    tagline="One number, and three pieces of luck.",
    credit="An example for Sixfold.",
    hero_type=Rogue,
    foe_type=Rogue,
    settings_type=Settings,
    new_hero=NEW_ROGUE,
    new_foe=NEW_ROGUE,
    starters=lambda: [
        Starter(
            world=engine.World(name="The Mint"),
            hero=Rogue(name="Pip", nerve=2),
            scene="The vault",
            opening="The door is already open.",
            question="Who got here first?",
        )
    ],
    ready_foes=lambda: [Rogue(name="Night watch")],
    hero_sheet=sheet,
    foe_sheet=sheet,
    moves=[
        Move("check", "Check", plan_check, check, "dock", "anyone"),
        engine.harm_move(plan_harm, harm),
    ],
    rules=[engine.Topic("Checks", ["Roll 2d6 and add your Nerve. You need 9."])],
    rulings=[],
    odds=odds,
    danger=danger,
)
