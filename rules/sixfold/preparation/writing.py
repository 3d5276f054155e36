"""This module writes scenes as the notes that `reading.py` reads."""

import re
from collections.abc import Iterable, Sequence

from sixfold.budget import READING, TooMuchToRead
from sixfold.campaign.scenes import Scene
from sixfold.errors import Refusal
from sixfold.preparation.fences import CAMPAIGN, write_fence
from sixfold.preparation.items import EMPTY_ITEM, Bestiary, KnownFoes, write_foes, write_loose_end
from sixfold.preparation.prose import escaped, escaped_line, is_writable
from sixfold.preparation.reading import NOTES_BUDGET, read_notes
from sixfold.tables import to_markdown

# A viewer would run, fetch or follow these: HTML, a link or picture, an address, or a code block.
_ACTIVE_MARKUP = re.compile(r"<|\][(:]|!\[|://|www\.|```|~~~", re.IGNORECASE)


def write_parts(scenes: Sequence[Scene], bestiary: Bestiary, campaign_notes: str = "") -> list[str]:
    """Return the notes as one file or, if one import could not read them all, as several."""
    texts = _write_each_scene(scenes, bestiary)
    if campaign_notes:
        texts[0] = f"{write_fence(campaign_notes, CAMPAIGN)}\n\n{texts[0]}"
    return _split_until_readable(scenes, texts, bestiary)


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


def _write_each_scene(scenes: Iterable[Scene], bestiary: Bestiary) -> list[str]:
    known_foes = KnownFoes.of(bestiary)
    # GM notes are tried unfenced only while that is cheap, since an import pays for it again.
    with READING.limit(NOTES_BUDGET // 3):
        return [_write_scene(scene, known_foes) for scene in scenes]


def _write_scene(scene: Scene, known_foes: KnownFoes) -> str:
    heading = f"## {escaped_line(scene.name)}".rstrip()
    blocks = [heading]
    if scene.picture:
        blocks.append(f"![The scene's picture](picture:{scene.picture})")
    if scene.aloud:
        blocks.append(_with_margin(escaped(scene.aloud), "> "))
    if scene.notes:
        blocks.append(_write_gm_notes(heading, scene.notes, known_foes))
    lists = {
        "Secrets": [escaped(secret.text) for secret in scene.secrets],
        "Foes": [write_foes(foes, known_foes) for foes in scene.foes],
        "Clocks": [write_loose_end(clock) for clock in scene.clocks],
        "People": [write_loose_end(person) for person in scene.people],
    }
    for title, items in lists.items():
        if items:
            blocks += [f"### {title}", "\n".join(map(_list_item, items))]
    for each in scene.tables:
        # One more "#" puts the table's heading a level below the scene's.
        blocks.append("#" + to_markdown([each.table]).rstrip())
    return "\n\n".join(blocks) + "\n"


def _list_item(markdown: str) -> str:
    return "- " + _with_margin(markdown or EMPTY_ITEM, "  ").lstrip()


def _with_margin(markdown: str, margin: str) -> str:
    return "\n".join(f"{margin}{line}".rstrip() for line in markdown.split("\n"))


def _write_gm_notes(heading: str, notes: str, known_foes: KnownFoes) -> str:
    """Return notes as they were typed, in a code fence if they would not stay text without one."""
    is_plain_text = is_writable(notes) and not _ACTIVE_MARKUP.search(notes)
    if is_plain_text and _read_back_as_notes(heading, notes, known_foes):
        return notes
    return write_fence(notes)


def _read_back_as_notes(heading: str, notes: str, known_foes: KnownFoes) -> bool:
    """Return False if a part of the notes would be read as a scene, a quotation or a table."""
    try:
        first, *rest = read_notes(f"{heading}\n\n{notes}\n\n## Next", known_foes).scenes
    except Refusal:
        return False
    return first == Scene(name=first.name, notes=notes) and rest == [Scene(name="Next")]
