"""Scenes as the notes that `reading.py` reads."""

import re
from collections.abc import Iterable, Sequence

from sixfold.budget import READING, TooMuchToRead
from sixfold.campaign.scenes import Scene
from sixfold.errors import Refusal
from sixfold.preparation.items import EMPTY_ITEM, Bestiary, KnownFoes, write_end, write_foes
from sixfold.preparation.prose import escaped, escaped_line, is_writable, with_entities
from sixfold.preparation.reading import CAMPAIGN, NOTES_BUDGET, VERBATIM, WITH_ENTITIES, read_notes
from sixfold.tables import to_markdown

# What a viewer would run, fetch or follow: HTML, a link or a picture, an address, or a code block.
_LIVE = re.compile(r"<|\][(:]|!\[|://|www\.|```|~~~", re.IGNORECASE)


def write_parts(scenes: Sequence[Scene], bestiary: Bestiary, campaign_notes: str = "") -> list[str]:
    """Return the notes as one file or, if one import could not read them all, as several."""
    texts = _written(scenes, bestiary)
    if campaign_notes:
        texts[0] = f"{_fenced(campaign_notes, CAMPAIGN)}\n\n{texts[0]}"
    return _in_parts([*zip(scenes, texts, strict=True)], bestiary)


def write_notes(scenes: Iterable[Scene], bestiary: Bestiary) -> str:
    return "\n".join(_written(scenes, bestiary))


def _in_parts(written: Sequence[tuple[Scene, str]], bestiary: Bestiary) -> list[str]:
    whole = "\n".join(text for _, text in written)
    try:
        read_notes(whole.encode(), bestiary)
    except TooMuchToRead:
        if len(written) == 1:
            raise Refusal(
                f"“{written[0][0]}” alone is more than one import of notes can read back. "
                "Split it into smaller scenes, or make a backup instead."
            ) from None
        half = len(written) // 2
        return _in_parts(written[:half], bestiary) + _in_parts(written[half:], bestiary)
    return [whole]


def _written(scenes: Iterable[Scene], bestiary: Bestiary) -> list[str]:
    known = KnownFoes.of(bestiary)
    # GM notes are tried unfenced only while that is cheap, since an import pays for it again.
    with READING.limit(NOTES_BUDGET // 3):
        return [_scene(scene, known) for scene in scenes]


def _scene(scene: Scene, known: KnownFoes) -> str:
    blocks = [f"## {escaped_line(scene.name)}".rstrip()]
    if scene.picture:
        blocks.append(f"![The scene's picture](picture:{scene.picture})")
    if scene.aloud:
        blocks.append(_with_margin(escaped(scene.aloud), "> "))
    if scene.notes:
        blocks.append(_gm_notes(blocks[0], scene.notes, known))
    for title, items in (
        ("Secrets", [escaped(secret.text) for secret in scene.secrets]),
        ("Foes", [write_foes(foes, known) for foes in scene.foes]),
        ("Clocks", [*map(write_end, scene.clocks)]),
        ("People", [*map(write_end, scene.people)]),
    ):
        if lines := [f"- {_with_margin(item or EMPTY_ITEM, '  ').lstrip()}" for item in items]:
            blocks += [f"### {title}", "\n".join(lines)]
    blocks += (f"#{to_markdown([each.table]).rstrip()}" for each in scene.tables)
    return "\n\n".join(blocks) + "\n"


def _with_margin(markdown: str, margin: str) -> str:
    return "\n".join(f"{margin}{line}".rstrip() for line in markdown.split("\n"))


def _gm_notes(heading: str, notes: str, known: KnownFoes) -> str:
    """Return them as they were typed, in a code fence if they would not stay text without one."""
    if not is_writable(notes) or _LIVE.search(notes) or not _stay_notes(heading, notes, known):
        return _fenced(notes)
    return notes


def _stay_notes(heading: str, notes: str, known: KnownFoes) -> bool:
    """Typed notes may hold what would be read as a scene, a quotation or a table."""
    try:
        first, *rest = read_notes(f"{heading}\n\n{notes}\n\n## Next", known).scenes
    except Refusal:
        return False
    return first == Scene(name=first.name, notes=notes) and rest == [Scene(name="Next")]


def _fenced(notes: str, prefix: str = "") -> str:
    name = VERBATIM
    if not is_writable(notes):
        name, notes = WITH_ENTITIES, with_entities(notes)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("``+", notes))])
    return f"{fence}{prefix}{name}\n{notes}\n{fence}"
