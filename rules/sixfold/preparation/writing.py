"""This module writes scenes as the notes that `reading.py` reads."""

import re
from collections.abc import Sequence

from sixfold.budget import READING, TooMuchToRead
from sixfold.campaign.scenes import Scene, Secret
from sixfold.errors import Refusal
from sixfold.preparation.notes.asides import FOR_THE_GM, GM_LABEL, OF_THE_GAME
from sixfold.preparation.notes.extras import EMPTY_ITEM
from sixfold.preparation.notes.fences import CAMPAIGN, SYNOPSIS, write_fence
from sixfold.preparation.notes.foe_lines import Bestiary, KnownFoes, write_foes
from sixfold.preparation.notes.loose_end_lines import write_loose_end
from sixfold.preparation.notes.outline import USUAL_LEVEL
from sixfold.preparation.notes.prose import (
    escaped,
    escaped_line,
    is_writable,
    spellings,
    without_matches,
)
from sixfold.preparation.notes.quotations import BEGINS_A_NOTE
from sixfold.preparation.plot import Plot
from sixfold.preparation.reading import NOTES_BUDGET, NotesReader, read_notes
from sixfold.tables.writing import to_markdown

# A viewer would run, fetch or follow these: HTML, a link or picture, an address, or a code block.
_ACTIVE_MARKUP = re.compile(r"<|\][(:]|!\[|://|www\.|```|~~~", re.IGNORECASE)
# A comment or a box could pair up with one in another scene.
_OPENS_A_CONTAINER = re.compile(r"%%|\{\{|:::|\[spoiler", re.IGNORECASE)
# A first word such as "Foes:" or "Read aloud" would be taken for a label, and dropped.
_LEADING_LABEL = re.compile(r"^[^:\n&]{1,30}:|^[^\n&]{0,10}(?:read|box)", re.IGNORECASE)


def write_parts(scenes: Sequence[Scene], bestiary: Bestiary, plot: Plot | None = None) -> list[str]:
    """Return the notes as one file or, if one import could not read them all, as several."""
    known_foes = KnownFoes.of(bestiary)
    # GM notes are tried unfenced only while that is cheap, since an import pays for it again.
    with READING.limit(NOTES_BUDGET // 3):
        gm_notes = [_write_gm_notes(scene, known_foes) for scene in scenes]
    texts = [_write_scene(*each, known_foes) for each in zip(scenes, gm_notes, strict=True)]
    plot = plot or Plot()
    for prefix, text in ((CAMPAIGN, plot.notes), (SYNOPSIS, plot.synopsis)):
        if text:
            texts[0] = f"{write_fence(text, prefix)}\n\n{texts[0]}"
    return _split_until_readable(scenes, texts, known_foes)


def _split_until_readable(
    scenes: Sequence[Scene], texts: list[str], bestiary: Bestiary
) -> list[str]:
    whole = "\n".join(texts)
    try:
        read_notes(whole.encode(), bestiary)
    except TooMuchToRead:
        if len(scenes) == 1:
            raise Refusal(
                f"“{scenes[0]}” alone is more than one import of notes can read back. "
                "Split it into smaller scenes, or make a backup instead."
            ) from None
        half = len(scenes) // 2
        first_half = _split_until_readable(scenes[:half], texts[:half], bestiary)
        return first_half + _split_until_readable(scenes[half:], texts[half:], bestiary)
    return [whole]


def _write_scene(scene: Scene, gm_notes: str, known_foes: KnownFoes) -> str:
    blocks = [_write_heading(scene.name)]
    if scene.picture:
        blocks.append(f"![The scene's picture](picture:{scene.picture})")
    if scene.aloud:
        blocks.append(_with_margin(_for_players(escaped(scene.aloud, "(")), "> "))
    if scene.notes:
        blocks.append(gm_notes)
    lists = {
        "Secrets": [_for_players(escaped_line(secret.text, "(")) for secret in scene.secrets],
        "Foes": [write_foes(foes, known_foes) for foes in scene.foes],
        "Clocks": [write_loose_end(clock) for clock in scene.clocks],
        "People": [write_loose_end(person) for person in scene.people],
    }
    for title, items in lists.items():
        if items:
            blocks += [f"### {title}", "\n".join(map(_list_item, items))]
    for each in scene.tables:
        grid = to_markdown([each.table]).partition("\n")[2].strip()
        blocks += [f"### {_for_players(escaped_line(each.table.name, '('))}", grid]
    return "\n\n".join(blocks) + "\n"


def _write_heading(name: str) -> str:
    """Return the plainest heading that begins a scene of exactly this name."""
    for spelling in spellings(name):
        heading = f"## {spelling}".rstrip()
        if read_notes(f"## First\n{heading}", {}).scenes[1:] == [Scene(name=name)]:
            break
    return heading


def _for_players(markdown: str) -> str:
    """Return Markdown in which nothing would be taken for a remark to the GM."""
    signs = [FOR_THE_GM, GM_LABEL, OF_THE_GAME, BEGINS_A_NOTE, _LEADING_LABEL]
    return without_matches(markdown, signs)


def _list_item(markdown: str) -> str:
    return "- " + _with_margin(markdown or EMPTY_ITEM, "  ").lstrip()


def _with_margin(markdown: str, margin: str) -> str:
    return "\n".join(f"{margin}{line}".rstrip() for line in markdown.split("\n"))


def _write_gm_notes(scene: Scene, known_foes: KnownFoes) -> str:
    """Return notes as they were typed, in a code fence if they would not stay text without one."""
    notes = scene.notes
    has_markup = _ACTIVE_MARKUP.search(notes) or _OPENS_A_CONTAINER.search(notes)
    if notes and is_writable(notes) and not has_markup and _reads_back_unfenced(scene, known_foes):
        return notes
    return write_fence(notes)


def _reads_back_unfenced(scene: Scene, known_foes: KnownFoes) -> bool:
    """Return False if any of the GM notes would be read as more, or would change what follows."""
    expected = [Scene(name="First", notes=scene.notes), Scene(name="Next")]
    text = f"## First\n\n{scene.notes}\n\n"
    if scene.parts:
        expected[0].secrets, text = [Secret(text="A")], f"{text}### Secrets\n- A\n"
    try:
        reader = NotesReader(f"{text}## Next", known_foes)
        read = reader.gather(reader.readings(USUAL_LEVEL, {})).scenes
    except Refusal:
        return False
    # With the like in other scenes, such a heading would change the level at which scenes begin.
    has_a_likely_scene = any(level > USUAL_LEVEL for level in reader.outline.likely_scenes)
    return read == expected and not has_a_likely_scene
