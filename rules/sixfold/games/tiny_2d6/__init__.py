"""This package plays Tiny 2D6, by Hogash."""

from sixfold.engine import Game

from . import moves, odds, oracle, rolled, rules, sheets, starters
from .characters import Enemy, Hero, Settings

GAME: Game[Hero, Enemy, Settings] = Game(
    id="tiny-2d6",
    title="Tiny 2D6",
    tagline="Traits, twists and an oracle. Made for playing alone.",
    credit="By Hogash, inspired by Tiny Solitary Soldiers. Unrelated to the TinyD6 games on sale.",
    cover="stars",
    hero_type=Hero,
    foe_type=Enemy,
    settings_type=Settings,
    new_hero=sheets.NEW_HERO,
    new_foe=sheets.NEW_ENEMY,
    hero_roller=rolled.HERO_ROLLER,
    starters=starters.starters,
    ready_foes=starters.ready_enemies,
    hero_sheet=sheets.hero_sheet,
    foe_sheet=sheets.enemy_sheet,
    sheet_rolls=sheets.sheet_rolls,
    moves=moves.MOVES,
    oracle=oracle.ORACLE,
    rules=rules.RULES,
    rulings=rules.RULINGS,
    odds=odds.odds_tables,
    danger=odds.danger,
    on_opening=oracle.opening_twist,
    on_scene=moves.new_scene,
    on_session=moves.new_session,
    on_track=moves.fall_at_zero,
)
