"""This module starts the campaigns of a device, and opens them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from secrets import choice
from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import to_json
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.campaign.seats import PLAYER
from sixfold.device.giving import giving_moves
from sixfold.device.library import Library
from sixfold.device.scene_tables import scene_table_move
from sixfold.device.summaries import CampaignSummary, Summary
from sixfold.device.table_rolls import table_move
from sixfold.device.tray import dice_move
from sixfold.engine import Campaign, Oracle, Starter
from sixfold.engine.game import AnyGame, Move
from sixfold.engine.play import Dice
from sixfold.errors import Refusal
from sixfold.games import GAMES, game_of, game_of_stored, game_with_rules
from sixfold.games.custom_rules import custom_rules_of
from sixfold.moves.joining import joining_moves
from sixfold.moves.keeping import KEEP
from sixfold.moves.plot import add_question, plot_moves
from sixfold.moves.sparks import SPARK
from sixfold.moves.story import story_moves
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import Save, SaveStore
from sixfold.sharing.backup_limits import MOST_CAMPAIGNS
from sixfold.ui.actions import Act
from sixfold.words import counted, dotted, listed


def oracles() -> dict[str, Oracle]:
    """Return the oracle of each game that has one, by the oracle's id."""
    return {game.oracle.id: game.oracle for game in GAMES.values() if game.oracle}


def oracle_of(campaign: AnyCampaign) -> Oracle:
    """Return the oracle that was chosen, or else the game's own, or else the first there is."""
    if campaign.oracle and (chosen := oracles().get(campaign.oracle)):
        return chosen
    return game_of(campaign).oracle or next(game.oracle for game in GAMES.values() if game.oracle)


def blank_campaign(game: AnyGame) -> AnyCampaign:
    """Return an empty campaign of the game, which is not stored yet."""
    made, house = custom_rules_of(game)
    return Campaign(game=game.id, settings=game.settings_type(), made=made, house=house)


def _describe(summary: CampaignSummary, campaign: AnyCampaign) -> None:
    """Fill in what the list of campaigns shows without opening one."""
    heroes = campaign.heroes
    party = listed(map(str, heroes)) if len(heroes) < 3 else counted(len(heroes), "hero", "heroes")
    summary.name, summary.game = str(campaign), campaign.game
    summary.title = game_of(campaign).title if campaign.made else ""
    summary.party, summary.line = party, dotted(party, f"Session {campaign.session}")
    summary.scene = f"Scene {campaign.scene}" if campaign.scene else ""
    summary.finished = campaign.finished
    if campaign.finished:
        summary.cover = game_of(campaign).cover


def note_play(save: Save, campaign: AnyCampaign, now: int) -> None:
    """Bring the summary up to date with a campaign that has just changed."""
    with CampaignSummary.editing(save) as summary:
        _describe(summary, campaign)
        summary.played = now


def add_campaign(
    save_store: SaveStore,
    campaign: AnyCampaign,
    now: int,
    entries: Iterable[Any] = (),
    moves: Any = None,
) -> Save:
    """Store a new campaign, with any journal entries and open moves that come with it."""
    if len(save_store.saves("campaign")) >= MOST_CAMPAIGNS:
        raise Refusal(
            f"A device holds at most {MOST_CAMPAIGNS} campaigns, as a backup does. Delete one, "
            "and erase it under Deleted."
        )
    state = {"campaign": to_json(campaign, game_of(campaign).campaign_type)}
    if moves:
        state["moves"] = moves
    summary = CampaignSummary(made=now, played=now)
    _describe(summary, campaign)
    return save_store.create("campaign", state, summary=summary.stored(), entries=entries)


def open_campaign(save_store: SaveStore, save: Save) -> OpenCampaign:
    """Open a campaign from the GM's seat, with every move that can be made in it."""
    library = Library(save_store)
    dice_and_tables = [dice_move(library), table_move(library), scene_table_move(library)]

    @lru_cache(maxsize=1)
    def common_moves(
        name: str, made: RulesSnapshot | None, house: RulesSnapshot | None
    ) -> list[Move[Any]]:
        game = game_with_rules(name, made, house)
        pacing = [*story_moves(game), *plot_moves(game), SPARK, KEEP]
        return [*pacing, *joining_moves(game), *giving_moves(game)]

    def moves(campaign: AnyCampaign) -> list[Move[Any]]:
        common = common_moves(campaign.game, campaign.made, campaign.house)
        return [*game_of(campaign).moves, *oracle_of(campaign).moves, *dice_and_tables, *common]

    opened = OpenCampaign(game_of_stored, save, moves)
    opened.campaign  # noqa: B018 (Reading it refuses a damaged campaign now.)
    return opened


def quick_start(
    save_store: SaveStore, game: AnyGame, dice: Dice, now: int, starter: Starter[Any] | None = None
) -> OpenCampaign:
    """Start a campaign with a ready hero in an opening scene, and open it as a player."""
    if not (starters := game.starters()):
        raise Refusal(f"{game.title} has no ready hero.")
    starter = starter or _random_starter(save_store, starters)
    campaign = blank_campaign(game)
    campaign.name, campaign.world = starter.world.name, starter.world
    campaign.setting = starter.setting
    campaign.add_hero(starter.hero)
    add_question(campaign, starter.question)
    save = add_campaign(save_store, campaign, now)
    opened = open_campaign(save_store, save).seen_from(PLAYER, now)
    opened.act(Act("scene", values={"title": starter.scene}), dice)
    opened.note(starter.opening, supplied=True)
    note_play(opened.save, opened.campaign, now)
    with CampaignSummary.editing(opened.save) as summary:
        summary.teaches = True
    return opened


def _random_starter(save_store: SaveStore, starters: Sequence[Starter[Any]]) -> Starter[Any]:
    """Choose a starter that this device is not playing yet, as long as one is left."""
    playing = {Summary.of(save).name for save in save_store.saves("campaign")}
    unplayed = [starter for starter in starters if starter.world.name not in playing]
    return choice(unplayed or starters)
