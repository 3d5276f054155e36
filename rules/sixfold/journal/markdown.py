"""The journal as Markdown."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from sixfold.journal.entry import HEADINGS, Beat, Entry
from sixfold.journal.story import Preface, as_story
from sixfold.journal.wording import STATUS, headings, joined, one_line, roll

# CommonMark's marks, and those of common extensions: tables, strikethrough, maths, highlights.
_MARK = re.compile(r"[\\`*_\[\]<>&#|~$^{}]|([=%])(?=\1)|(?<==)=|(?<=%)%")
_BLOCK_START = re.compile(r"^[0-9]+(?=[.)](?: |$))|^(?=[-+=:])")
_ADDRESS = re.compile(r"//|\w@\w|[^\W_]\.[^\W\d_]{2}|www\.", re.IGNORECASE)
# Most lines have neither a mark nor an address, and are passed whole.
_PLAIN = re.compile(r"(?:[^\\`*_\[\]<>&#|~$^{}=%/@.]++|(?<![wW]{3})\.(?!\w))*+")


def as_markdown(
    title: str, entries: Iterable[Entry], preface: Preface | None = None, *, rolls: bool = True
) -> str:
    blocks = [*front_matter(title, preface or {})]
    for entry in entries if rolls else filter(None, map(as_story, entries)):
        blocks += _blocks(entry, rolls)
    return joined("\n\n", *blocks) + "\n"


def front_matter(title: str, preface: Preface) -> Iterator[str]:
    yield f"# {literal(title) or 'Journal'}"
    for heading, lines in preface.items():
        yield f"**{heading}**"
        yield "\n".join(f"- {literal(line)}" for line in lines)


@lru_cache(maxsize=1024)  # Names and outcomes come again and again.
def literal(text: str) -> str:
    """One line of Markdown that shows as exactly this text."""
    line = one_line(text)
    if not _PLAIN.fullmatch(line):
        line = " ".join(map(_word, line.split(" ")))
    return _BLOCK_START.sub(r"\g<0>\\", line) if _BLOCK_START.match(line) else line


def _word(word: str) -> str:
    if not _ADDRESS.search(word):
        return _MARK.sub(r"\\\g<0>", word)
    # Many viewers make a link of a bare address even when it is escaped, but never inside code.
    longest = max(map(len, re.findall("`+", word)), default=0)
    fence, gap = "`" * (longest + 1), " " if longest else ""
    return f"{fence}{gap}{word}{gap}{fence}"


def _blocks(entry: Entry, rolls: bool) -> Iterator[str]:
    if entry.kind in HEADINGS:
        for kind, words in headings(entry).items():
            yield f"{'##' if kind == 'session' else '###'} {literal(words)}"
    if not rolls and entry.kind != "note":
        yield _story(entry)
        return
    if entry.kind not in HEADINGS and (lead := joined(" · ", entry.who, entry.title)):
        yield f"**{literal(lead)}**"
    yield from _paragraphs(entry.text)
    lines = [*map(_beat, entry.beats), STATUS[entry.status]]
    yield "\n".join(f"- {line}" for line in lines if line)


def _story(entry: Entry) -> str:
    who, title = literal(entry.who), "" if entry.kind in HEADINGS else entry.title
    results = (text for beat in entry.beats for text in (beat.outcome, *beat.change_lines))
    said, came = literal(entry.text or title), joined("; ", *map(literal, results))
    return joined(" — ", joined(": ", who and f"**{who}**", said), came and f"*{came}*")


def _paragraphs(text: str) -> Iterator[str]:
    for filled, lines in groupby(map(literal, text.splitlines()), bool):
        if filled:
            yield "  \n".join(lines)


def _beat(beat: Beat) -> str:
    outcome = literal(beat.outcome)
    dice = literal(joined(": ", one_line(beat.label), roll(beat)))
    result = joined(" → ", dice, outcome and f"**{outcome}**")
    more = (beat.warning, beat.detail, *beat.change_lines)
    return joined(" · ", result, *map(literal, more))
