"""This module keeps the custom games of a device. Each is a save, so its edits can be undone."""

from dataclasses import replace
from secrets import token_hex
from typing import TYPE_CHECKING

from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.device.summaries import GameSummary, Summary, campaigns_on, set_deleted
from sixfold.engine.game import AnyGame
from sixfold.errors import Refusal
from sixfold.games import game_called
from sixfold.games.custom_rules import custom_game, custom_game_id, description_of, snapshot_of
from sixfold.saves import Save, SaveStore
from sixfold.sharing.backup_limits import MOST_GAMES

if TYPE_CHECKING:
    from sixfold.custom import Description
    from sixfold.sharing.custom_games import SentGame

KIND = "game"


def listed(save_store: SaveStore, *, deleted: bool = False) -> list[Save]:
    """Return the games, the last edited first."""
    saves = [save for save in save_store.saves(KIND) if Summary.of(save).deleted == deleted]
    return sorted(saves, key=lambda save: -GameSummary.of(save).edited)


def stored(save_store: SaveStore, id: str) -> Save:
    """Return a game's save by the save's id, or refuse if it is missing or deleted."""
    save = save_store.get(id)
    if save is None or save.kind != KIND or Summary.of(save).deleted:
        raise Refusal("That game is no longer on this device.")
    return save


def version_of(save_store: SaveStore, game: str) -> Save | None:
    """Return this device's save of the game with that id, if it has one."""
    return next((save for save in listed(save_store) if GameSummary.of(save).game == game), None)


def snapshot_in(save: Save) -> RulesSnapshot:
    return RulesSnapshot(save.state)


def read(save: Save) -> "Description":
    """Return the game's description, which may have problems. Copy it before changing it."""
    return description_of(snapshot_in(save))


def as_sent(save: Save) -> "SentGame":
    """Return the game as a link, a file or a backup carries it."""
    # It is imported late, so that a launch does not wait for it.
    from sixfold.sharing.custom_games import SentGame

    return SentGame(snapshot_in(save), GameSummary.of(save).edited)


def game_named(save_store: SaveStore, subject: str) -> AnyGame:
    """Return a built-in game by its id, or a custom game by the id of its save."""
    save = save_store.get(subject)
    return custom_game(snapshot_in(save)) if save and save.kind == KIND else game_called(subject)


def campaigns_of(save_store: SaveStore, save: Save) -> list[Save]:
    """Return the campaigns that play any version of the game, the last played first.

    A phone's copy of a live table is left out, since its rules are the host's.
    """
    game, campaigns = GameSummary.of(save).game, campaigns_on(save_store).items()
    return [each for each, summary in campaigns if summary.game == game and not summary.ticket]


def create(save_store: SaveStore, description: "Description", now: int) -> Save:
    """Store the description as a new game with a new id, whatever it was copied from."""
    return add(save_store, replace(description, id=token_hex(5)), now)


def add(save_store: SaveStore, description: "Description", edited: int) -> Save:
    """Store the game under the id that it has, so that its campaigns and later versions find it."""
    if len(save_store.saves(KIND)) >= MOST_GAMES:
        raise Refusal(
            f"A device holds at most {MOST_GAMES} games of your own. Delete one, and erase it "
            "under Deleted."
        )
    snapshot = snapshot_of(description)
    save = save_store.create(KIND, snapshot.stored, summary={})
    _update_summary(save, edited)
    return save


def commit(save: Save, description: "Description", label: str, undo_group: str, now: int) -> None:
    """Store an edit as an undo step, or as part of the last one if that has the same `run`."""
    if (snapshot := snapshot_of(description)) != snapshot_in(save):
        save.commit(snapshot.stored, label=label, undo_group=undo_group)
        _update_summary(save, now)


def undo(save: Save, now: int) -> str:
    """Undo the last edit, and return its label."""
    label = save.undo()
    _update_summary(save, now)
    return label


def redo(save: Save, now: int) -> str:
    """Redo the last edit that was undone, and return its label."""
    label = save.redo()
    _update_summary(save, now)
    return label


def delete(save: Save) -> None:
    """Move the game to Deleted. Its campaigns play on, since each carries a copy of it."""
    set_deleted(save, True)


def bring_back(save: Save) -> None:
    """Take the game out of Deleted."""
    set_deleted(save, False)


def _update_summary(save: Save, edited: int) -> None:
    game = read(save)
    with GameSummary.editing(save) as summary:
        summary.name, summary.tagline, summary.cover = str(game), game.tagline, game.cover
        summary.game, summary.edited = custom_game_id(game), edited
