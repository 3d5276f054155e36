"""Just dice is the game with no rules: it has only the tray, tables, oracles and a journal.

Other modules ask a game what it has, such as `has_heroes`, and never whether it is this one.
"""

from dataclasses import dataclass

from sixfold.engine import Character, Game


@dataclass
class Settings:
    """Just dice has nothing to set."""


JUST_DICE: Game[Character, Character, Settings] = Game(
    id="just-dice",
    title="Just dice",
    tagline="Dice, tables and oracles, for any game.",
    credit="",
    has_story=False,
    has_rules_page=False,
    hero_type=Character,
    foe_type=Character,
    settings_type=Settings,
    new_hero=None,
    starters=tuple,
    hero_sheet=lambda form, hero: None,
    moves=(),
    rules=(),
    rulings=(),
    odds=lambda settings: (),
)


def is_story(game_id: str) -> bool:
    """Return a game's `has_story` from its id, so that a list of campaigns loads no game."""
    return game_id != JUST_DICE.id
