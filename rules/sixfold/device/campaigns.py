"""Starting campaigns, and opening them."""

from collections.abc import Iterable
from functools import lru_cache
from secrets import choice
from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import to_json
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.campaign.seats import PLAYER
from sixfold.device.library import Library
from sixfold.device.scene_tables import scene_table_move
from sixfold.device.summaries import CampaignSummary, Summary
from sixfold.device.tray import tray_moves
from sixfold.engine import Campaign, Oracle, Starter
from sixfold.engine.game import AnyGame, Move
from sixfold.engine.play import Dice
from sixfold.errors import Refusal
from sixfold.games import GAMES, game_of, game_of_stored, game_with_rules
from sixfold.games.custom_rules import custom_rules_of
from sixfold.moves.joining import joining_moves
from sixfold.moves.sparks import SPARK_MOVES
from sixfold.moves.story import story_moves
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import Save, SaveStore
from sixfold.sharing.backups import MOST_CAMPAIGNS
from sixfold.ui.actions import Act
from sixfold.words import counted, dotted, listed


def oracles() -> dict[str, Oracle]:
    return {game.oracle.id: game.oracle for game in GAMES.values() if game.oracle}


def oracle_of(campaign: AnyCampaign) -> Oracle:
    """The one chosen, or else the game's own, or else the first there is."""
    chosen = oracles().get(campaign.oracle) if campaign.oracle else None
    return chosen or game_of(campaign).oracle or next(g.oracle for g in GAMES.values() if g.oracle)


def blank_campaign(game: AnyGame) -> AnyCampaign:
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
    if len(save_store.saves("campaign")) >= MOST_CAMPAIGNS:
        raise Refusal(
            f"A device holds at most {MOST_CAMPAIGNS} campaigns, as a backup does. Delete one, "
            "and erase it under Deleted."
        )
    state = {"campaign": to_json(campaign, game_of(campaign).campaign_type)}
    state |= {"moves": moves} if moves else {}
    summary = CampaignSummary(made=now, played=now)
    _describe(summary, campaign)
    return save_store.create("campaign", state, summary=summary.stored(), entries=entries)


def open_campaign(save_store: SaveStore, save: Save) -> OpenCampaign:
    """From the GM's seat."""
    tray = [*tray_moves(Library(save_store)), scene_table_move(Library(save_store))]

    @lru_cache(maxsize=1)
    def common(
        name: str, made: RulesSnapshot | None, house: RulesSnapshot | None
    ) -> list[Move[Any]]:
        game = game_with_rules(name, made, house)
        return [*story_moves(game), *joining_moves(game), *SPARK_MOVES]

    def moves(campaign: AnyCampaign) -> list[Move[Any]]:
        shared = common(campaign.game, campaign.made, campaign.house)
        return [*game_of(campaign).moves, *oracle_of(campaign).moves, *tray, *shared]

    opened = OpenCampaign(game_of_stored, save, moves)
    opened.campaign  # noqa: B018 (reading it checks it)
    return opened


def quick_start(
    save_store: SaveStore, game: AnyGame, dice: Dice, now: int, starter: Starter[Any] | None = None
) -> OpenCampaign:
    """A ready hero in an opening scene: one that this device is not playing yet, if any is left."""
    playing = {Summary.of(save).name for save in save_store.saves("campaign")}
    if not (starters := game.starters()):
        raise Refusal(f"{game.title} has no ready hero.")
    starter = starter or choice([s for s in starters if s.world.name not in playing] or starters)
    campaign = blank_campaign(game)
    campaign.name, campaign.world = starter.world.name, starter.world
    campaign.setting = starter.setting
    campaign.add_hero(starter.hero)
    opened = open_campaign(save_store, add_campaign(save_store, campaign, now)).seen_from(
        PLAYER, now
    )
    opened.act(Act("scene", values={"title": starter.scene}), dice)
    opened.note(starter.opening, supplied=True)
    note_play(opened.save, opened.campaign, now)
    with CampaignSummary.editing(opened.save) as summary:
        summary.teaches = True
    return opened
