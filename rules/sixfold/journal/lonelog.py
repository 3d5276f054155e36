"""The journal in Lonelog, Roberto Bisceglie's notation for solo play, in its Markdown form."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from sixfold.journal.entry import Beat, Die, Entry
from sixfold.journal.markdown import front_matter, literal
from sixfold.journal.story import Preface
from sixfold.journal.wording import STATUS, faces, headings, joined, one_line

_NO_TAGS = str.maketrans("[]", "()")
# Inside `@(Name)`, a bracket would end the name, and ">" or "+" would bring in a second actor.
_ONE_ACTOR = str.maketrans("()>+", "{}›＋")


def as_lonelog(title: str, entries: Iterable[Entry], preface: Preface | None = None) -> str:
    parts = {heading: [*map(_plain, lines)] for heading, lines in (preface or {}).items()}
    blocks = [*front_matter(_plain(title), parts)]
    pieces = (piece for entry in entries for piece in _pieces(entry) if piece[1])
    for is_heading, group in groupby(pieces, lambda piece: piece[0]):
        text = "\n\n".join(text for _, text in group)
        # Every line of notation starts with a symbol of ours, so no text can close the fence.
        blocks.append(text if is_heading else f"```\n{text}\n```")
    return "\n\n".join(blocks) + "\n"


def _pieces(entry: Entry) -> Iterator[tuple[bool, str]]:
    """The entry's heading, if it has one, and its notation; each says whether it is a heading."""
    if entry.kind == "session":
        yield True, f"## {literal(_plain(headings(entry)['session']))}"
    if entry.kind == "scene" or entry.scene:
        name = literal(_plain(entry.title).replace("*", "∗"))
        yield True, joined(" ", f"### S{entry.scene or entry.number}", name and f"*{name}*")
    lines = [*_opening(entry)]
    for beat in entry.beats:
        lines += _beat(entry, beat)
    if entry.status != "done":
        lines.append(f"(note: {STATUS[entry.status].lower()})")
    yield False, "\n".join(lines)


def _opening(entry: Entry) -> Iterator[str]:
    who, title, text = _plain(entry.who), _plain(entry.title), _plain(entry.text)
    if entry.kind == "move":
        actor = f"@({who.translate(_ONE_ACTOR)})" if who else "@"
        yield joined(" ", actor, f"{text} ({title})" if text and title else text or title)
    elif entry.kind in ("oracle", "spark"):
        yield joined(" ", "?", f"{text} ({title})" if text and title else text or title)
    elif entry.kind in ("table", "dice"):
        if text:
            yield f"{'?' if entry.kind == 'table' else '@'} {text}"
    else:
        lead = "" if entry.kind in ("scene", "session") else joined(": ", who, title)
        yield from _consequences(lead, *entry.text.splitlines())


def _beat(entry: Entry, beat: Beat) -> Iterator[str]:
    label, outcome, roll = _plain(beat.label), _plain(beat.outcome), _roll(beat)
    result = outcome and f"-> {outcome}"
    if entry.kind == "table":
        yield joined(" ", "tbl:", label or _plain(entry.title), roll, result)
    elif roll:
        name = label or (_plain(entry.title) if entry.kind == "dice" else "")
        yield joined(" ", "d:", name, roll, result)
    elif outcome:
        yield f"-> {joined(': ', label, outcome)}"
    else:
        yield from _consequences(label)
    yield from _consequences(beat.warning, beat.detail, *beat.change_lines)


def _roll(beat: Beat) -> str:
    """As in "3d6=4,5 (dropped 2) [+1 Climbing] = 10"."""
    dice = "+".join(f"{len(list(run))}{name}" for name, run in groupby(beat.dice, _die))
    kept, dropped = (",".join(faces(beat, dropped=dropped)) for dropped in (False, True))
    working = _plain(beat.working)
    adds_nothing = beat.total is None or (str(beat.total) == kept and not working)
    return joined(
        " ",
        joined("=", dice, kept),
        dropped and f"(dropped {dropped})",
        working and f"[{working}]",
        "" if adds_nothing else f"= {beat.total}",
    )


def _die(die: Die) -> str:
    if (die.low, die.high) == (-1, 1):
        return "dF"
    return f"d{die.high}" if die.low == 1 else f"d({die.low}..{die.high})"


def _consequences(*texts: str) -> Iterator[str]:
    return (f"=> {line}" for line in map(_plain, texts) if line)


def _plain(text: str) -> str:
    """Lonelog has no escapes, so arrows and the brackets of tags become look-alikes."""
    return one_line(text).replace("->", "→").replace("=>", "⇒").translate(_NO_TAGS)
