"""This module writes the journal as Markdown."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from sixfold.journal.entry import HEADINGS, Beat, Entry
from sixfold.journal.wording import STATUS, Preface, headings, joined, one_line, roll

# These are the marks of CommonMark, and of its tables, strikethrough, maths and highlights.
_MARK = re.compile(r"[\\`*_\[\]<>&#|~$^{}]|([=%])(?=\1)|(?<==)=|(?<=%)%")
# A backslash at the end of this match stops a line from starting a list or a heading.
_BLOCK_START = re.compile(r"^[0-9]+(?=[.)](?: |$))|^(?=[-+=:])")
_ADDRESS = re.compile(r"//|\w@\w|[^\W_]\.[^\W\d_]{2}|www\.", re.IGNORECASE)
# Most lines have neither a mark nor an address, and are passed whole.
_PLAIN = re.compile(r"(?:[^\\`*_\[\]<>&#|~$^{}=%/@.]++|(?<![wW]{3})\.(?!\w))*+")


def as_markdown(title: str, entries: Iterable[Entry], preface: Preface | None = None) -> str:
    """Return the journal as a document."""
    blocks = [*front_matter(title, preface or {})]
    for entry in entries:
        blocks += _blocks(entry)
    return joined("\n\n", *blocks) + "\n"


def front_matter(title: str, preface: Preface) -> Iterator[str]:
    """Yield the blocks that come before the first entry."""
    yield f"# {literal(title) or 'Journal'}"
    for heading, lines in preface.items():
        yield f"**{heading}**"
        yield "\n".join(f"- {literal(line)}" for line in lines)


@lru_cache(maxsize=1024)  # Names and outcomes come again and again.
def literal(text: str) -> str:
    """Return one line of Markdown that shows as exactly this text."""
    line = one_line(text)
    if not _PLAIN.fullmatch(line):
        line = " ".join(map(_escaped_word, line.split(" ")))
    return _BLOCK_START.sub(r"\g<0>\\", line) if _BLOCK_START.match(line) else line


def marked(mark: str, text: str) -> str:
    """Return text between two marks, such as "**", or nothing if there is no text."""
    return f"{mark}{text}{mark}" if text else ""


def _escaped_word(word: str) -> str:
    if not _ADDRESS.search(word):
        return _MARK.sub(r"\\\g<0>", word)
    # Many viewers make a link of a bare address even when it is escaped, but never inside code.
    longest = max(map(len, re.findall("`+", word)), default=0)
    fence = "`" * (longest + 1)
    gap = " " if longest else ""
    return f"{fence}{gap}{word}{gap}{fence}"


def _blocks(entry: Entry) -> Iterator[str]:
    if entry.kind in HEADINGS:
        for kind, words in headings(entry).items():
            level = "##" if kind == "session" else "###"
            yield f"{level} {literal(words)}"
    if entry.kind not in HEADINGS and (lead := joined(" · ", entry.who, entry.title)):
        yield f"**{literal(lead)}**"
    yield from _paragraphs(entry.text)
    lines = [*map(_beat_line, entry.beats), STATUS[entry.status]]
    yield "\n".join(f"- {line}" for line in lines if line)


def _paragraphs(text: str) -> Iterator[str]:
    for filled, lines in groupby(map(literal, text.splitlines()), bool):
        if filled:
            yield "  \n".join(lines)


def _beat_line(beat: Beat) -> str:
    outcome = literal(beat.outcome)
    dice = literal(joined(": ", one_line(beat.label), roll(beat)))
    result = joined(" → ", dice, marked("**", outcome))
    more = (beat.warning, beat.detail, *beat.change_lines)
    return joined(" · ", result, *map(literal, more))
