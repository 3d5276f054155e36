"""From a description to the same `Game` that the five are."""

import re
from copy import deepcopy
from dataclasses import dataclass
from functools import partial

from sixfold.custom import description as d
from sixfold.custom import wording
from sixfold.custom.chances import odds_table
from sixfold.custom.characters import CustomCharacter
from sixfold.custom.checking import blocking_problems, oracle_works
from sixfold.custom.danger import danger
from sixfold.custom.moves import moves_of, table_of
from sixfold.custom.planning import effects_of
from sixfold.custom.sheets import hero_roller, maker, sheet, sheet_rolls
from sixfold.engine import Game, Grid, OddsTable, Oracle, Refusal, Starter, Topic, World
from sixfold.engine.game import AnyGame, Rider
from sixfold.engine.odds_display import LazyOddsTables
from sixfold.tables.model import write_range

_NOBODY_YET = d.Hero(id="hero", name="Our hero")
_OPENING = "Where are you, and what has just gone wrong?"
# It follows a yes, a no or a mark of punctuation, or else it is the last word.
_RIDER = re.compile(r"(?:^(?:yes|no) |[,;:.!…–—/-] ?|\b(?=\w+\W*$))(but|and)\b")
_GISTS = {"yes": "Yes", "no": "No", "neither": "Neither"}


@dataclass
class Settings:
    """A made game is changed in its description."""


def compile(description: d.Description) -> AnyGame:
    """Any draft gives a game: a check that cannot be rolled is left out."""
    game = deepcopy(description)
    checks = [check for check in game.checks if not any(blocking_problems(check))]
    foes = game.foes or d.Foes()
    hero = CustomCharacter.type_for_sheet(game.sheet, game.harm)
    foe = CustomCharacter.type_for_sheet(foes.sheet, foes.harm)
    attacks = [check for check in checks if any(e.does == "harm" for e in effects_of(check))]

    odds = LazyOddsTables(partial(odds_table, game, check) for check in checks if check.dice)

    moves = moves_of(game, checks)

    return Game(
        id=game.id,
        title=str(game),
        tagline=game.tagline,
        credit=game.credit,
        cover=game.cover,
        hero_type=hero,
        foe_type=foe,
        settings_type=Settings,
        new_hero=maker(hero),
        new_foe=maker(foe, foe=True) if game.foes else None,
        hero_roller=hero_roller(game, hero),
        starters=lambda: [_starter(game, hero, each) for each in game.heroes or [_NOBODY_YET]],
        ready_foes=lambda: [*map(foe.ready, foes.ready)],
        hero_sheet=sheet,
        foe_sheet=sheet,
        sheet_rolls=partial(sheet_rolls, game, moves),
        moves=moves,
        oracle=_oracle(game),
        rules=[*_topics(game), *(_explained(game, check) for check in checks), *_tables(game)],
        rulings=(),
        odds=lambda settings: odds or [OddsTable("Nothing is rolled yet", ["Roll"], [])],
        danger=partial(danger, game, attacks[0]) if attacks and hero.HARM and foe.HARM else None,
    )


def _starter(
    game: d.Description, kind: type[CustomCharacter], hero: d.Hero
) -> Starter[CustomCharacter]:
    return Starter(
        world=World(name=hero.world.strip() or str(game)),
        hero=kind.ready(hero),
        scene=hero.scene,
        opening=hero.opening.strip() or _OPENING,
        setting=game.setting,
    )


def _oracle(game: d.Description) -> Oracle | None:
    answers = game.oracle or []
    if not oracle_works(answers):
        return None
    return Oracle(
        id="own",
        name=f"The oracle of {game}",
        hint="Ask about the world, not your own deeds",
        answers=[answer.text for answer in answers],
        gist=lambda face: _GISTS[answers[face - 1].means],
        riders=[_rider(answer.text) for answer in answers],
    )


def _rider(answer: str) -> Rider:
    """Return the "but" or "and" with which an author has left an answer open."""
    if found := _RIDER.search(answer.casefold()):
        return "but" if found[1] == "but" else "and"
    return ""


def _topics(game: d.Description) -> list[Topic]:
    return [Topic(str(each), [*filter(str.strip, each.text.splitlines())]) for each in game.rules]


def _explained(game: d.Description, check: d.Check) -> Topic:
    """Written from the blocks, so that it is true after every edit."""
    points = [check.text, f"{wording.formula(check)}." * bool(check.dice)]
    if check.edge != 0:
        edge = wording.amount_words(check, check.edge)
        points.append(f"{edge} adds that many dice. Above 0 the best stay, and below 0 the worst.")
    if check.empty == "worse-of-two":
        points.append("With no dice, roll two and take the worse.")
    points += [f"{wording.chip_words(game, chip)}." for chip in check.chips]
    points += [f"{wording.reroll_words(game, check, reroll)}." for reroll in check.rerolls]
    named, rows = [*reversed(check.results), *check.flags], []
    for each in named:
        effects = (f"{wording.effect_words(game, check, effect)}." for effect in each.effects)
        rows.append(
            [str(each), wording.result_words(check, each), " ".join([each.text, *effects]).strip()]
        )
    grid = Grid(f"The results of {check}", ["Result", "When", "What happens"], rows)
    return Topic(str(check), [*filter(None, points)], [grid])


def _tables(game: d.Description) -> list[Topic]:
    grids = []
    for each in game.tables:
        try:
            table = table_of(each)
        except Refusal:
            continue
        rows = [[write_range(row.low, row.high), row.text] for row in table.rows]
        grids.append(Grid(table.name, [table.dice, "Result"], rows))
    return [Topic("Tables", [], grids)] if grids else []
