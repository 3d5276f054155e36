"""This module checks the prepared scenes that come from a file or a paste."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sixfold.campaign.campaign import (
    MOST_LOOSE_ENDS,
    MOST_SCENES,
    RANDOM_IDS,
    USUAL_SEGMENTS,
    AnyCampaign,
)
from sixfold.campaign.character import Track
from sixfold.campaign.codec import UnparsedList, from_json, to_json
from sixfold.campaign.scenes import LONGEST_NOTES, Scene, SceneTable, as_stored
from sixfold.engine.game import AnyGame
from sixfold.errors import Refusal
from sixfold.moves.foe_names import MOST_AT_ONCE
from sixfold.picture_ids import HASH
from sixfold.sharing.checks import check_sizes, read_character
from sixfold.tables import check_table


def read_scenes(data: Sequence[Any], game: AnyGame) -> list[Scene]:
    """Read, check and tidy a list of scenes."""
    if len(data) > MOST_SCENES:
        raise Refusal(f"A campaign holds at most {MOST_SCENES} prepared scenes.")
    scenes = [from_json(each, Scene, "scene") for each in data]
    for scene in scenes:
        check_scene(scene, game)
    return scenes


def check_scene(scene: Scene, game: AnyGame) -> None:
    """Tidy a scene in place, or refuse it if it is past a limit."""
    what = f"scene, “{str(scene)[:40]}”,"
    check_sizes(as_stored(replace(scene, notes="")), what)
    check_sizes({"GM notes": scene.notes}, what, LONGEST_NOTES)
    lists: list[list[Any]] = [scene.secrets, scene.clocks, scene.people, scene.tables]
    if max(map(len, lists)) > MOST_LOOSE_ENDS:
        raise Refusal(f"“{scene}” has a list of more than {MOST_LOOSE_ENDS} lines.")
    if not HASH.fullmatch(scene.picture):
        scene.picture = ""
    scene.tables = [replace(SceneTable.of(check_table(t.table)), id=t.id) for t in scene.tables]
    for foes in scene.foes:
        if not 1 <= foes.count <= MOST_AT_ONCE:
            raise Refusal(f"“{scene}” has {foes}. A line takes from 1 to {MOST_AT_ONCE} foes.")
        foes.sheet = to_json(read_character(foes.sheet, game.foe_type, "foe"))
    for clock in scene.clocks:
        if not (clock.clock and clock.clock.most):
            clock.clock = Track(0, USUAL_SEGMENTS)
    for person in scene.people:
        person.clock = None


def check_scenes_of(campaign: AnyCampaign, game: AnyGame) -> None:
    """Check and tidy a campaign's scenes, which need ids as an adventure's do not."""
    scenes = read_scenes(campaign.scenes.items, game)
    parts = [part.id for scene in scenes for part in scene.parts]
    ids = [scene.id for scene in scenes] + parts
    if len(set(ids)) < len(ids) or not all(1 <= id <= RANDOM_IDS[-1] for id in ids):
        raise Refusal("Each prepared scene, and each line in it, needs an id of its own.")
    campaign.scenes = UnparsedList([*map(as_stored, scenes)])
