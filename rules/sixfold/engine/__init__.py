"""This package holds what a game's author imports. It knows no particular game."""

from sixfold.campaign.campaign import Campaign, World
from sixfold.campaign.character import Character, FollowUp, Gauge, Track, between
from sixfold.engine.armoury import Armoury
from sixfold.engine.game import (
    Game,
    HeroRoller,
    Maker,
    Move,
    Oracle,
    SheetRoll,
    Starter,
    Topic,
    no_fields,
    the_actor,
)
from sixfold.engine.game_form import GameForm
from sixfold.engine.harm import ask_harm, harm_move, warn_if_down
from sixfold.engine.odds import Losses, chance, chances, hit_chance, hurt_chance, win_chance
from sixfold.engine.odds_display import Danger, OddsTable, hit_bar, odds_bar, success_bar
from sixfold.engine.picking import full_names, pick, pick_several
from sixfold.engine.play import Play
from sixfold.errors import Refusal
from sixfold.journal.change import State
from sixfold.journal.entry import Beat, Tone
from sixfold.ui.form import Form
from sixfold.ui.widgets import Chip, ChipState, Grid

__all__ = [
    "Armoury",
    "Beat",
    "Campaign",
    "Character",
    "Chip",
    "ChipState",
    "Danger",
    "FollowUp",
    "Form",
    "Game",
    "GameForm",
    "Gauge",
    "Grid",
    "HeroRoller",
    "Losses",
    "Maker",
    "Move",
    "OddsTable",
    "Oracle",
    "Play",
    "Refusal",
    "SheetRoll",
    "Starter",
    "State",
    "Tone",
    "Topic",
    "Track",
    "World",
    "ask_harm",
    "between",
    "chance",
    "chances",
    "full_names",
    "harm_move",
    "hit_bar",
    "hit_chance",
    "hurt_chance",
    "no_fields",
    "odds_bar",
    "pick",
    "pick_several",
    "success_bar",
    "the_actor",
    "warn_if_down",
    "win_chance",
]  # fmt: skip
