"""This package plays Fengrave, from its System Reference Document."""

from sixfold.engine import Game

from . import moves, odds, rolled, rules, sheets, starters, wounds
from .characters import Being, Settings

GAME: Game[Being, Being, Settings] = Game(
    id="fengrave",
    title="Fengrave",
    tagline="Reach 12 on 2d6. One good blow can end a fight.",
    credit="From the Fengrave System Reference Document, which does not name its author.",
    cover="reeds",
    hero_type=Being,
    foe_type=Being,
    settings_type=Settings,
    new_hero=sheets.NEW_HERO,
    new_foe=sheets.NEW_FOE,
    hero_roller=rolled.HERO_ROLLER,
    starters=starters.starters,
    ready_foes=starters.ready_foes,
    hero_sheet=sheets.sheet,
    foe_sheet=sheets.sheet,
    sheet_rolls=sheets.sheet_rolls,
    settings_page=sheets.settings_page,
    moves=moves.MOVES,
    rules=rules.RULES,
    rulings=rules.RULINGS,
    odds=odds.odds_tables,
    danger=odds.danger,
    rounds="order",
    on_track=wounds.after_track,
)
