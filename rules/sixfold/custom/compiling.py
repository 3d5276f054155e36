"""`compile` turns a description into a `Game`, like those that are written in Python."""

from copy import deepcopy
from dataclasses import dataclass
from functools import partial

from sixfold.custom import description as d
from sixfold.custom.chances import odds_table
from sixfold.custom.characters import CustomCharacter
from sixfold.custom.checking import blocking_problems, oracle_works
from sixfold.custom.danger import danger
from sixfold.custom.files import rider_in_version_1
from sixfold.custom.moves import moves_of
from sixfold.custom.rules_page import rules_topics
from sixfold.custom.sheets import hero_roller, maker, sheet, sheet_rolls
from sixfold.engine import Game, OddsTable, Oracle, Starter, World
from sixfold.engine.game import AnyGame
from sixfold.engine.odds_display import LazyOddsTables

_DEFAULT_HERO = d.Hero(id="hero", name="Our hero")
_DEFAULT_OPENING = "Where are you, and what has just gone wrong?"
_DEFAULT_QUESTION = "Can the trouble be put right?"
_GISTS = {"yes": "Yes", "no": "No", "neither": "Neither"}


@dataclass
class Settings:
    """A custom game has no settings: it is changed in its description."""


def compile(description: d.Description) -> AnyGame:
    """Return the description as a `Game`. A check that cannot be rolled is left out."""
    game = deepcopy(description)
    checks = [check for check in game.checks if not any(blocking_problems(check))]
    foes = game.foes or d.Foes()
    hero = CustomCharacter.type_for_sheet(game.sheet, game.harm)
    foe = CustomCharacter.type_for_sheet(foes.sheet, foes.harm)
    attacks = [check for check in checks if check.can_harm]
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
        starters=lambda: [_starter(game, hero, each) for each in game.heroes or [_DEFAULT_HERO]],
        ready_foes=lambda: [*map(foe.ready, foes.ready)],
        hero_sheet=sheet,
        foe_sheet=sheet,
        sheet_rolls=partial(sheet_rolls, game, moves),
        moves=moves,
        oracle=_oracle(game),
        rules=rules_topics(game, checks),
        rulings=(),
        odds=lambda settings: odds or [OddsTable("Nothing is rolled yet", ["Roll"], [])],
        danger=partial(danger, game, attacks[0]) if attacks and hero.HARM and foe.HARM else None,
    )


def _starter(
    game: d.Description, kind: type[CustomCharacter], hero: d.Hero
) -> Starter[CustomCharacter]:
    opening, question = hero.opening.strip(), hero.question.strip()
    if not opening:  # The default question fits only the default opening.
        opening, question = _DEFAULT_OPENING, question or _DEFAULT_QUESTION
    return Starter(
        world=World(name=hero.world.strip() or str(game)),
        hero=kind.ready(hero),
        scene=hero.scene,
        opening=opening,
        setting=game.setting,
        question=question,
    )


def _oracle(game: d.Description) -> Oracle | None:
    """Return the game's own oracle, or None if it has none that works."""
    answers = game.oracle or []
    if not oracle_works(answers):
        return None
    return Oracle(
        id="own",
        name=f"The oracle of {game}",
        hint="Ask about the world, not your own deeds",
        answers=[answer.text for answer in answers],
        gist=lambda face: _GISTS[answers[face - 1].means],
        riders=[rider_in_version_1(answer) for answer in answers],
    )
