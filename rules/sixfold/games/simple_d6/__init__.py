"""This package plays Simple d6, from wetjunk.blogspot.com."""

from sixfold.engine import Game

from . import moves, odds, recovery, rolled, rules, sheets, starters
from .characters import Being, Hero, Settings

GAME: Game[Hero, Being, Settings] = Game(
    id="simple-d6",
    title="Simple d6",
    tagline="Mind, Body, Spirit and one die. Roll low.",
    credit="From “A Simple d6 System and an Alternative Set of Abilities”, wetjunk.blogspot.com.",
    cover="tiles",
    hero_type=Hero,
    foe_type=Being,
    settings_type=Settings,
    new_hero=sheets.NEW_HERO,
    new_foe=sheets.NEW_FOE,
    hero_roller=rolled.HERO_ROLLER,
    starters=starters.starters,
    ready_foes=starters.ready_foes,
    hero_sheet=sheets.hero_sheet,
    foe_sheet=sheets.foe_sheet,
    sheet_rolls=sheets.sheet_rolls,
    settings_page=sheets.settings_page,
    moves=moves.MOVES,
    rules=rules.RULES,
    rulings=rules.RULINGS,
    odds=odds.odds_tables,
    danger=odds.danger,
    rounds="order",
    on_track=recovery.after_a_change_by_hand,
)
