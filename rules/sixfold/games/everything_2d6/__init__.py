"""This package plays 2d6 Everything, by Claytonian."""

from sixfold.engine import Game

from . import combat, harm, moves, odds, rolled, rounds, rules, sheets, starters
from .characters import Hero, Monster, Settings

GAME: Game[Hero, Monster, Settings] = Game(
    id="2d6-everything",
    title="2d6 Everything",
    tagline="The roll is the damage, and a Freebie says otherwise.",
    credit="By Claytonian, of killitwithfirerpg.blogspot.com.",
    cover="dunes",
    hero_type=Hero,
    foe_type=Monster,
    settings_type=Settings,
    new_hero=sheets.NEW_HERO,
    new_foe=sheets.NEW_MONSTER,
    hero_roller=rolled.HERO_ROLLER,
    starters=starters.starters,
    ready_foes=starters.ready_monsters,
    hero_sheet=sheets.hero_sheet,
    foe_sheet=sheets.monster_sheet,
    sheet_rolls=sheets.sheet_rolls,
    settings_page=sheets.settings_page,
    moves=moves.MOVES,
    rules=rules.RULES,
    rulings=rules.RULINGS,
    odds=odds.odds_tables,
    danger=odds.danger,
    danger_in_scene=combat.danger_in_scene,
    rounds="free",
    on_scene=rounds.new_scene,
    on_round_end=rounds.round_end,
    on_track=harm.after_hp_change,
)
