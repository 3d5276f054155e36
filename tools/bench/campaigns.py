"""This module makes the saves that are measured, by playing the rules outside the browser."""

import time
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import cycle, islice

from sixfold.campaign.scenes import put_scenes
from sixfold.device.campaigns import note_play, quick_start
from sixfold.engine.game import AnyGame
from sixfold.games import GAMES
from sixfold.open_campaign.open_campaign import APP_DICE, OpenCampaign
from sixfold.preparation.ready import ready_adventure
from sixfold.saves import SaveStore
from sixfold.ui.actions import Act

FIRST_GAME = next(iter(GAMES.values()))
# These fill several journal pages, so that repeating them makes no page easier to compress.
DIFFERENT_ENTRIES = 500
MOVES_OF_A_SCENE = [*("note", "check", "ask", "note", "spark", "check") * 3, "dice", "scene"]


@dataclass
class Saved:
    """A `Saved` holds a campaign's id, and the keys and values that store the campaign."""

    id: str
    store: dict[str, str]


def with_cast(game: AnyGame, *, heroes: int, foes: int) -> Saved:
    """Return a campaign with a screenful of story, and so many ready heroes and foes in play."""
    save_store, opened = _begin(game)
    with opened.changing(opened.form(None, None, {})):
        for index in range(1, heroes):
            starters = game.starters()
            opened.campaign.add_hero(starters[index % len(starters)].hero)
        for index in range(foes):
            ready = game.ready_foes()
            opened.campaign.add_foe(ready[index % len(ready)], 0)
    _roll_until(opened, 30)
    return _saved(save_store, opened)


def with_journal(entries: int) -> Saved:
    """Return a campaign with so many entries.

    The last hundred are really played, so that there is as much to undo at any length.
    """
    _, source = _begin(FIRST_GAME)
    _roll_until(source, DIFFERENT_ENTRIES)
    save_store, opened = _repeating(source, entries - 100)
    _roll_until(opened, entries)
    return _saved(save_store, opened)


def with_story(entries: int) -> Saved:
    """Return a campaign with so many entries: notes, checks, questions, sparks and scenes."""
    _, source = _begin(FIRST_GAME)
    for move in cycle(MOVES_OF_A_SCENE):
        if source.save.next_entry >= DIFFERENT_ENTRIES:
            break
        if move == "note":
            source.note(f"I count {source.save.next_entry} doors. " + "None is marked, and " * 8)
        else:
            source.act(Act(move, text="Can I open the next one?"), APP_DICE)
        if source.waiting:
            source.cancel()
    return _saved(*_repeating(source, entries))


def _repeating(source: OpenCampaign, entries: int) -> tuple[SaveStore, OpenCampaign]:
    """Return a new campaign whose journal repeats that of `source`, up to so many entries."""
    start = _now() - 40_000 * (entries + 100)
    repeated = islice(cycle(entry for _, entry in source.save.oldest()), entries)
    earlier = (entry | {"id": start + 40_000 * place} for place, entry in enumerate(repeated))
    save_store, opened = _begin(FIRST_GAME)
    save = opened.save
    save_store.create("campaign", save.state, summary=save.summary, entries=earlier, id=save.id)
    return save_store, opened


def with_scenes(pictures: list[str]) -> Saved:
    """Return a campaign with a scene for each picture, taken in turn from the ready adventure."""
    save_store, opened = _begin(FIRST_GAME)
    written = cycle(ready_adventure(FIRST_GAME).scenes)
    with opened.changing(opened.form(None, None, {})):
        for picture, scene in zip(pictures, written, strict=False):
            scene = deepcopy(scene)
            for part in (scene, *scene.parts):
                part.id = 0
            put_scenes(opened.campaign, replace(scene, picture=picture))
    _roll_until(opened, 100)
    return _saved(save_store, opened)


def _begin(game: AnyGame) -> tuple[SaveStore, OpenCampaign]:
    save_store = SaveStore({}, {})
    return save_store, quick_start(save_store, game, APP_DICE, _now(), game.starters()[0])


def _roll_until(opened: OpenCampaign, entries: int) -> None:
    while opened.save.next_entry < entries:
        opened.act(Act(opened.game.moves[0].id), APP_DICE)
        if opened.waiting:
            opened.cancel()


def _saved(save_store: SaveStore, opened: OpenCampaign) -> Saved:
    note_play(opened.save, opened.campaign, _now())
    store = {key: value for key, value in save_store.take_writes() if value is not None}
    return Saved(opened.save.id, store)


def _now() -> int:
    return int(time.time() * 1000)
