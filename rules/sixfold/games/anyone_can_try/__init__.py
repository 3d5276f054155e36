"""This package plays Anyone Can Try To Do Anything, from solorpg.co.uk."""

from sixfold.engine import Game

from . import moves, odds, oracle, rolled, rules, sheets, starters
from .characters import Hero, Npc, Settings

GAME: Game[Hero, Npc, Settings] = Game(
    id="anyone-can-try",
    title="Anyone Can Try To Do Anything",
    tagline="One die, three skills and three wounds, in any genre.",
    credit="From solorpg.co.uk.",
    cover="ripples",
    hero_type=Hero,
    foe_type=Npc,
    settings_type=Settings,
    new_hero=sheets.NEW_HERO,
    new_foe=sheets.NEW_NPC,
    hero_roller=rolled.HERO_ROLLER,
    starters=starters.starters,
    ready_foes=starters.ready_npcs,
    hero_sheet=sheets.hero_sheet,
    foe_sheet=sheets.npc_sheet,
    sheet_rolls=sheets.sheet_rolls,
    settings_page=sheets.settings_page,
    moves=moves.MOVES,
    oracle=oracle.ORACLE,
    rules=rules.RULES,
    rulings=rules.RULINGS,
    odds=odds.odds_tables,
    danger=odds.danger,
    rounds="sides",
    on_track=moves.tell_wounds,
)
