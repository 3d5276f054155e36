"""This module writes the journal in Lonelog, Roberto Bisceglie's notation for solo play."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from sixfold.journal.entry import HEADINGS, Beat, Die, Entry
from sixfold.journal.markdown import front_matter, literal, marked
from sixfold.journal.wording import STATUS, Preface, faces, headings, joined, one_line

_NO_TAGS = str.maketrans("[]", "()")
# Inside `@(Name)`, a bracket would end the name, and ">" or "+" would bring in a second actor.
_ONE_ACTOR = str.maketrans("()>+", "{}›＋")
# A tray roll's title is its notation. A "#" in a label begins no comment.
_TRAY_ROLL = re.compile(r"(?:[0-9]+#)?(?P<dice>(?:\[[^\]]*+\]|.)+?)(?: # (?P<comment>.*))?")
_LIKE_A_TAG = re.compile(r"#?\w+ ?:|/?(?:combat|resources|dungeon status)$", re.IGNORECASE)


class Tag(NamedTuple):
    """A `Tag` names something that lasts: a hero, person, place, thread, clock or foe."""

    kind: Literal["PC", "N", "L", "Thread", "Clock", "F"]
    name: str
    details: tuple[str, ...] = ()

    def __str__(self) -> str:
        fields = (_plain(field).replace("|", "¦") for field in (self.name, *self.details))
        return f"[{self.kind}:{'|'.join(fields)}]"


class _Piece(NamedTuple):
    text: str
    is_heading: bool = False


def as_lonelog(
    title: str, entries: Iterable[Entry], preface: Preface | None = None, cast: Sequence[Tag] = ()
) -> str:
    """Return the journal in Lonelog's Markdown form: headings, and fenced notation between them."""
    parts = {heading: [*map(_plain, lines)] for heading, lines in (preface or {}).items()}
    blocks = [*front_matter(_plain(title), parts)]
    pieces = _with_opening((piece for entry in entries for piece in _pieces(entry)), cast)
    for is_heading, group in groupby(pieces, lambda piece: piece.is_heading):
        text = "\n\n".join(piece.text for piece in group)
        # Every line of notation starts with a symbol of ours, so no text can close the fence.
        blocks.append(text if is_heading else f"```\n{text}\n```")
    return "\n\n".join(blocks) + "\n"


def _with_opening(pieces: Iterator[_Piece], cast: Sequence[Tag]) -> Iterator[_Piece]:
    """Yield the first session's heading, the cast, and then the story.

    The journal has no entry for the first session, and Lonelog's tools list only the scenes of one.
    """
    yield _Piece("## Session 1", is_heading=True)
    lines = [str(tag) for tag in cast if tag.kind != "F"]
    if foes := [str(tag) for tag in cast if tag.kind == "F"]:
        lines += ["[COMBAT]", *foes, "[/COMBAT]"]  # Foes are read only inside this block.
    if lines:
        yield _Piece("\n".join(lines))
    yield from pieces


def _pieces(entry: Entry) -> Iterator[_Piece]:
    """Yield an entry's headings and then its notation, as far as it has them."""
    if entry.kind == "session" and entry.number != 1:
        yield _Piece(f"## {literal(_plain(headings(entry)['session']))}", is_heading=True)
    if entry.kind == "scene" or entry.scene:
        name = marked("*", literal(_plain(entry.title).replace("*", "∗")))
        yield _Piece(joined(" ", f"### S{entry.scene or entry.number}", name), is_heading=True)
    lines = [*_opening_lines(entry)]
    for beat in entry.beats:
        lines += _beat_lines(entry, beat)
    if entry.status != "done":
        lines.append(f"(note: {STATUS[entry.status].lower()})")
    if lines:
        yield _Piece("\n".join(lines))


def _opening_lines(entry: Entry) -> Iterator[str]:
    """Yield what comes before the beats. In Lonelog, "@" is an action and "?" a question."""
    who, title, text = _plain(entry.who), _plain(entry.title), _plain(entry.text)
    described = f"{text} ({title})" if text and title else text or title
    if entry.kind == "move":
        actor = f"@({who.translate(_ONE_ACTOR)})" if who else "@"
        yield joined(" ", actor, described)
    elif entry.kind in ("oracle", "spark"):
        yield joined(" ", "?", described)
    elif entry.kind in ("table", "dice"):
        if text:
            symbol = "?" if entry.kind == "table" else "@"
            yield f"{symbol} {text}"
    else:
        lead = "" if entry.kind in HEADINGS else joined(": ", who, title)
        yield from _consequences(lead, *entry.text.splitlines())


def _beat_lines(entry: Entry, beat: Beat) -> Iterator[str]:
    label, outcome, roll = _plain(beat.label), _plain(beat.outcome), _roll(beat)
    result = f"-> {outcome}" if outcome else ""
    if entry.kind == "table":
        yield joined(" ", "tbl:", label or _plain(entry.title), roll, result)
    elif entry.kind == "dice" and entry.title.strip() and beat.total is not None:
        yield joined(" ", "d:", label, _tray_roll(entry.title, beat.total), result)
    elif roll:
        yield joined(" ", "d:", label, roll, result)
    elif outcome:
        yield f"-> {joined(': ', label, outcome)}"
    else:
        yield from _consequences(label)
    yield from _consequences(beat.warning, beat.detail, *beat.change_lines)


def _tray_roll(title: str, total: int) -> str:
    """Return notation such as "2d6+3=8"."""
    found = _TRAY_ROLL.fullmatch(one_line(title))
    assert found
    dice, comment = _plain(found["dice"]), _plain(found["comment"] or "")
    # "5d10>=8=3" would be hard to read.
    equals = " = " if re.search("[<=>]", dice) else "="
    return joined(" ", f"{dice}{equals}{total}", f"({comment})" if comment else "")


def _roll(beat: Beat) -> str:
    """Return notation such as "3d6=4,5 (dropped 2) [+1 Climbing] = 10"."""
    dice = "+".join(f"{len(list(run))}{name}" for name, run in groupby(beat.dice, _die))
    kept = ",".join(faces(beat, dropped=False))
    dropped = ",".join(faces(beat, dropped=True))
    working = _plain(beat.working)
    if _LIKE_A_TAG.match(working):  # It is set in square brackets, and may begin with a name.
        working = f"with {working}"
    total_adds_nothing = beat.total is None or (str(beat.total) == kept and not working)
    return joined(
        " ",
        joined("=", dice, kept),
        f"(dropped {dropped})" if dropped else "",
        f"[{working}]" if working else "",
        "" if total_adds_nothing else f"= {beat.total}",
    )


def _die(die: Die) -> str:
    if (die.low, die.high) == (-1, 1):
        return "dF"
    return f"d{die.high}" if die.low == 1 else f"d({die.low}..{die.high})"


def _consequences(*texts: str) -> Iterator[str]:
    return (f"=> {line}" for line in map(_plain, texts) if line)


def _plain(text: str) -> str:
    """Replace arrows and the brackets of tags with look-alikes, since Lonelog has no escapes."""
    return one_line(text).replace("->", "→").replace("=>", "⇒").translate(_NO_TAGS)
