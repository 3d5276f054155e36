"""This module reads a GM's notes in Markdown. Each heading of level two begins a scene."""

from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import PurePath
from typing import TYPE_CHECKING

from sixfold.budget import READING, steps_to_read
from sixfold.campaign.campaign import MOST_SCENES
from sixfold.campaign.scenes import Scene
from sixfold.errors import Refusal
from sixfold.preparation.blocks import TOO_MANY_SCENES, blocks_of, line_numbers, split_before
from sixfold.preparation.fences import CAMPAIGN, is_notes_fence, read_fence
from sixfold.preparation.items import Bestiary, KnownFoes
from sixfold.preparation.notes_text import as_markdown, as_text, has_front_matter
from sixfold.preparation.scene_reader import SceneReader

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode as Node

NOTES_BUDGET = 3_000_000
_STEPS_A_LINE = 4


@dataclass
class Notes:
    scenes: list[Scene] = field(default_factory=list)
    campaign_notes: str = ""
    warnings: list[str] = field(default_factory=list)


def read_notes(data: str | bytes, bestiary: Bestiary, file_name: str = "") -> Notes:
    """Return the scenes in some notes. One that has no heading is named after the file."""
    text = as_text(data)
    default_name = PurePath(file_name).stem.replace("_", " ") or "Notes"
    with READING.limit(steps_to_read(len(text), NOTES_BUDGET)):
        return _read(text, KnownFoes.of(bestiary), default_name)


def _read(text: str, known_foes: KnownFoes, default_name: str) -> Notes:
    READING.spend(text.count("\n") * _STEPS_A_LINE)
    lines, blocks, notes = text.split("\n"), blocks_of(as_markdown(text)), Notes()
    first_line = 0
    if blocks and is_notes_fence(blocks[0], CAMPAIGN) and not has_front_matter(text):
        fence = line_numbers(blocks[0])
        campaign_notes = read_fence(blocks[0], lines[fence.start : fence.stop])
        if campaign_notes is not None:
            notes.campaign_notes, first_line, blocks = campaign_notes, fence.stop, blocks[1:]
    groups = _group_by_scene(blocks)
    starts = [first_line, *(line_numbers(group[0]).start for group in groups[1:])]
    for group, (start, stop) in zip(groups, pairwise([*starts, len(lines)]), strict=True):
        own_lines = {number: lines[number] for number in range(start, stop)}
        reader = SceneReader(own_lines, known_foes, notes.warnings)
        notes.scenes.append(reader.read(group, default_name))
    return notes


def _group_by_scene(blocks: "list[Node]") -> "list[list[Node]]":
    preamble, *scenes = split_before(blocks, lambda block: block.tag == "h2")
    is_only_a_title = all(block.tag in ("h1", "hr") for block in preamble)
    if scenes and is_only_a_title:
        scenes[0] = preamble + scenes[0]
    else:
        scenes.insert(0, preamble)
    if len(scenes) > MOST_SCENES:
        raise Refusal(TOO_MANY_SCENES)
    return scenes
