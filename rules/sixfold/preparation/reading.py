"""A GM's notes, in Markdown, as scenes. A line that becomes nothing else stays in the GM notes."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile
from pathlib import PurePath
from typing import TYPE_CHECKING

from sixfold.budget import READING, TooMuchToRead, steps_to_read
from sixfold.campaign.campaign import MOST_SCENES
from sixfold.campaign.scenes import Scene, SceneTable, Secret
from sixfold.errors import Refusal
from sixfold.preparation.blocks import TOO_MANY_SCENES, blocks_of
from sixfold.preparation.items import (
    EMPTY_ITEM,
    Bestiary,
    KnownFoes,
    read_end,
    read_foes,
    split_extra,
)
from sixfold.preparation.prose import Words, without_entities, words_of
from sixfold.tables import read_tables
from sixfold.ui.form import LONGEST_LINE

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode as Node

LONGEST_FILE = 10_000_000
TOO_LONG = f"Notes can be at most {LONGEST_FILE // 1_000_000} MB. Import them a part at a time."
VERBATIM = "notes"  # names a fenced block that holds GM notes exactly as they are
WITH_ENTITIES = "notes with entities"  # names one in which `&#13;` stands for a character
CAMPAIGN = "campaign "  # goes before either name, on a first block that holds the campaign notes

NOTES_BUDGET = 3_000_000
_STEPS_A_LINE = 4
_STEPS_A_LINE_OF_FOES = 60

_SECTIONS = {
    "secrets": r"secrets?|clues|secrets (?:and|&) clues",
    "foes": r"foes?|enemies|monsters",
    "clocks": r"clocks?",
    "people": r"people|npcs?|people and places",
    "aloud": r"read[ -]aloud",
}
_ANY_SECTION = "|".join(_SECTIONS.values())
_LABEL = re.compile(rf"(?:(\*\*|__)(?:{_ANY_SECTION}):?\1:?|(?:{_ANY_SECTION}):)\s*", re.IGNORECASE)
_UNSEEN = re.compile(r"\x1b\[[0-9;]{0,20}m|^[\u200b\ufeff]+")
_LOOSE_MARK = re.compile(r"^(\s*(?:#{1,6}|[-*+>]|[0-9]{1,3}[.)]))\xa0")
_TIGHT_HEADING = re.compile(r"^(#{2,6})(?=[^\s#])")
_BULLET = re.compile(r"^(\s*)[•◦▪–—]\s*")
# Obsidian and GitHub write an aside as a quotation that begins with its kind.
_CALLOUT = re.compile(r"^\s*>\s*\[!([\w -]+)\][+-]?")
_SPOKEN_CALLOUT = re.compile(r"^(\s*>\s*)\[!(?:quote|cite|read[ -]?aloud)\][+-]?", re.IGNORECASE)
_BOX = re.compile(r"^\[[ xX]\] ")
_HARD_BREAK = re.compile(r"(?<!\\)\\$")
_FRONT_MATTER = re.compile(r"---\n[^\W\d][\w -]*:.*?\n---(?=\n)", re.DOTALL)
_WRAPPED = re.compile(r"(`{3,})(?:markdown|md)?\n(.*)\n\1", re.DOTALL)
_PICTURE = re.compile(r"!\[[^\]]*\]\(picture:([0-9a-f]{32})\)")
_RANGE = re.compile(r"^[|\s*]*+[^\w|]*+[0-9][^|]{0,15}\|")
_NOT_NOTES = {
    "%PDF-": "a PDF",
    "PK\x03\x04": "a word processor's document",
    "{\\rtf": "rich text",
}


@dataclass
class Notes:
    scenes: list[Scene] = field(default_factory=list)
    campaign_notes: str = ""
    warnings: list[str] = field(default_factory=list)


def read_notes(data: str | bytes, bestiary: Bestiary, name: str = "") -> Notes:
    """`name` is the file's name, if it has one."""
    text = _text(data)
    with READING.limit(steps_to_read(len(text), NOTES_BUDGET)):
        return _read(text, KnownFoes.of(bestiary), name)


def _read(text: str, known: KnownFoes, name: str) -> Notes:
    READING.spend(text.count("\n") * _STEPS_A_LINE)
    lines, notes = text.split("\n"), Notes()
    front = found[0].count("\n") + 1 if (found := _FRONT_MATTER.match(text)) else 0
    tidied = "\n".join([""] * front + [*map(cache(_tidied), lines[front:])])
    groups: list[list[Node]] = [[]]
    for block in blocks_of(tidied):
        if block.tag == "h2":
            groups.append([])
        groups[-1].append(block)
    start = 0
    if groups[0] and (plot := _campaign_notes(groups[0][0], lines)) is not None and not front:
        notes.campaign_notes, start = plot, _span(groups[0].pop(0)).stop
    if groups[1:] and all(block.tag in ("h1", "hr") for block in groups[0]):
        groups[:2] = [groups[0] + groups[1]]  # A title alone is no scene.
    if len(groups) > MOST_SCENES:
        raise Refusal(TOO_MANY_SCENES)
    starts = [start, *(_span(group[0]).start for group in groups[1:]), len(lines)]
    for place, group in enumerate(groups):
        own = {number: lines[number] for number in range(*starts[place : place + 2])}
        reader = _SceneReader(own, known, notes.warnings)
        notes.scenes.append(reader.read(group, PurePath(name).stem.replace("_", " ") or "Notes"))
    return notes


def _campaign_notes(block: "Node", lines: list[str]) -> str | None:
    if block.type != "fence" or not block.info.startswith(CAMPAIGN):
        return None
    return _fenced_text(block, [lines[number] for number in _span(block)])


def _fenced_text(block: "Node", source: list[str]) -> str | None:
    """Return the notes in one of our own fences, or None for another fence or an open one."""
    name = block.info.removeprefix(CAMPAIGN)
    if name not in (VERBATIM, WITH_ENTITIES) or len(source) < 2:
        return None
    if source[-1].strip() != block.markup:
        return None
    text = "\n".join(source[1:-1])
    return without_entities(text) if name == WITH_ENTITIES else text


def _text(data: str | bytes) -> str:
    if len(data) > LONGEST_FILE:
        raise TooMuchToRead(TOO_LONG)
    start = data[:8].decode("latin-1") if isinstance(data, bytes) else data[:8]
    for signature, kind in _NOT_NOTES.items():
        if start.startswith(signature):
            raise Refusal(f"This is {kind}. Save it as Markdown or plain text, or paste its words.")
    try:
        text = data.decode("utf-8") if isinstance(data, bytes) else data
    except UnicodeDecodeError as error:
        raise Refusal("This is not UTF-8 text. Save it as UTF-8, or paste its words.") from error
    if "\0" in text:
        raise Refusal("This is not UTF-8 text: it holds zero bytes. Save it as UTF-8.")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = textwrap.dedent(text) if text[:1].isspace() else text
    if not text.strip():
        raise Refusal("There is nothing to read: the text is empty.")
    return found[2] if (found := _WRAPPED.fullmatch(text.strip())) else text


def _tidied(line: str) -> str:
    """As Markdown would have it, where people type otherwise."""
    line = _SPOKEN_CALLOUT.sub(r"\1", _LOOSE_MARK.sub(r"\1 ", _UNSEEN.sub("", line)))
    if _LABEL.fullmatch(line):
        return f"### {line}"
    return _BULLET.sub(r"\1- ", _TIGHT_HEADING.sub(r"\1 ", line))


def _span(block: "Node") -> range:
    return range(*block.map or (0, 0))


def _inline(block: "Node") -> str:
    return block.children[0].content


def _section_named(heading: str) -> str:
    name = " ".join(heading.strip().rstrip(":").split())
    return next((k for k, v in _SECTIONS.items() if re.fullmatch(v, name, re.IGNORECASE)), "")


def _is_list(block: "Node") -> bool:
    return block.type.endswith("_list")


class _SceneReader:
    """Takes from `lines` whatever it finds a place for."""

    def __init__(self, lines: dict[int, str], bestiary: KnownFoes, warnings: list[str]) -> None:
        self._lines, self._bestiary, self._warnings = lines, bestiary, warnings
        self._scene = Scene()
        self._aloud: list[str] = []
        self._fenced: dict[int, str] = {}  # GM notes, by the number of their first line

    def read(self, blocks: "list[Node]", unnamed: str) -> Scene:
        scene = self._scene
        title = next((b for tag in ("h2", "h1") for b in blocks if b.tag == tag), None)
        name = words_of(_inline(title)).stripped().text if title else unnamed
        scene.name = name[:LONGEST_LINE]
        if title and scene.name == name:
            self._take(title)
        sections: list[list[Node]] = [[]]
        for block in blocks:
            if block.type == "heading":
                sections.append([])
            sections[-1].append(block)
        for section in filter(None, sections):
            self._section(section, title)
        scene.aloud, scene.notes = "\n\n".join(filter(None, self._aloud)), self._what_is_left()
        return scene

    def _section(self, blocks: "list[Node]", title: "Node | None") -> None:
        heading = blocks.pop(0) if blocks[0].type == "heading" else None
        name = words_of(_inline(heading)).text if heading else ""
        kind, listed = _section_named(name), any(map(_is_list, blocks))
        for block in blocks:
            if block.type == "blockquote":
                self._quotation(block, secret=kind == "secrets" and heading is not title)
            elif block.type == "table":
                named = heading and heading is not title and block is blocks[0]
                if self._table(block, _inline(heading) if heading and named else "") and named:
                    self._take(heading)
            elif block.type == "hr":
                self._take(block)
            elif block.type == "fence" and block.info in (VERBATIM, WITH_ENTITIES):
                self._verbatim(block)
            elif block.type == "paragraph" and (found := _PICTURE.fullmatch(_inline(block))):
                self._scene.picture = found[1]
                self._take(block)
            elif kind == "foes":
                self._foes(block)
            elif kind not in ("", "aloud") and _is_list(block):
                for item in block.children:
                    self._item(kind, item)
            elif kind not in ("", "aloud") and block.type == "paragraph" and not listed:
                self._item(kind, block)
        left = (self._lines.get(number, "") for block in blocks for number in _span(block))
        if kind and heading is not title and not any(map(str.strip, left)):
            self._take(heading)

    def _take(self, block: "Node | None") -> None:
        for number in _span(block) if block else ():
            self._lines.pop(number, None)

    def _source(self, block: "Node") -> list[str]:
        return [self._lines.get(number, "") for number in _span(block)]

    def _warn(self, problem: object) -> None:
        self._warnings.append(f"{self._scene}: {problem}, so it stays in the GM notes.")

    def _words(self, block: "Node", *, extras: bool = False) -> tuple[Words, dict[str, object]]:
        """Of a quotation or an item. What is in it besides paragraphs stays as it was typed."""
        parts, extra = list[Words](), dict[str, object]()
        for part in [block] if block.type == "paragraph" else block.children:
            if part.type == "paragraph":
                markdown, extra = split_extra(_inline(part)) if extras else (_inline(part), {})
                parts += [Words.of("\n\n"), words_of(_BOX.sub("", markdown))]
            else:
                typed = (line.lstrip("> \t") for line in self._source(part))
                parts.append(Words.of("\n" + "\n".join(typed).rstrip()))
        return Words.joined(parts).stripped(), extra

    def _quotation(self, block: "Node", *, secret: bool) -> None:
        """One that is marked as the GM's must not end up among the words for the players."""
        first = self._source(block)[0]
        if _CALLOUT.match(first) and not _SPOKEN_CALLOUT.match(first):
            return
        if secret:
            self._item("secrets", block)
        else:
            self._aloud.append(self._words(block)[0].text)
            self._take(block)

    def _item(self, kind: str, item: "Node") -> None:
        scene = self._scene
        try:
            words, extra = self._words(item, extras=kind != "secrets")
            listed = bool(words.text or extra)
            if words.bare == EMPTY_ITEM:
                words = Words()
            if listed and kind == "secrets":
                scene.secrets.append(Secret(text=words.text))
            elif listed:
                ends = scene.clocks if kind == "clocks" else scene.people
                ends.append(read_end(words, extra, clock=kind == "clocks"))
        except TooMuchToRead:
            raise
        except Refusal as refusal:
            self._warn(refusal)
        else:
            self._take(item)

    def _foes(self, block: "Node") -> None:
        for number, line in _lines_of(block):
            READING.spend(_STEPS_A_LINE_OF_FOES)
            typed = _HARD_BREAK.sub("", _BOX.sub("", line.strip()))
            try:
                foes, whole = read_foes(typed, self._bestiary)
            except TooMuchToRead:
                raise
            except Refusal as refusal:
                if _is_list(block) or line[:1].isdigit():  # Any other line may well be prose.
                    self._warn(refusal)
                continue
            self._scene.foes.append(foes)
            if whole:
                self._lines.pop(number, None)

    def _table(self, block: "Node", heading: str) -> bool:
        # To Markdown, prose that follows with no blank line is more rows.
        source = [*takewhile(lambda line: "|" in line, map(str.strip, self._source(block)))]
        title = f"## {heading}" if heading else ""
        try:
            tables = read_tables("\n".join([title, "", *source]))
            self._scene.tables += [*map(SceneTable.of, tables)]
        except TooMuchToRead:
            raise
        except Refusal as refusal:
            self._warn(f"a table cannot be rolled ({str(refusal).rstrip('.')})")
            return False
        for table in tables:
            self._warnings += (f"{table.name}: {warning}" for warning in table.warnings)
        kept = " ".join(each.text for table in tables for each in table.rows).casefold()
        cells = (_RANGE.sub("", line) for line in source[2:])
        words = re.findall(r"[^\W\d_]{3,}", " ".join(words_of(cell).text for cell in cells))
        if not {*map(str.casefold, words)} <= {*re.findall(r"[^\W\d_]{3,}", kept)}:
            return False  # Rolling it does not give all that it says.
        for number in _span(block)[: len(source)]:
            del self._lines[number]
        return True

    def _verbatim(self, block: "Node") -> None:
        if (text := _fenced_text(block, self._source(block))) is not None:
            self._fenced[_span(block).start] = text
            self._take(block)

    def _what_is_left(self) -> str:
        runs: dict[int, list[str]] = {}  # of lines that stand together, by the first one's number
        for number, line in self._lines.items():
            if number - 1 not in self._lines:
                run = runs[number] = []
            run.append(line)
        texts = {n: re.sub(r"\A\s*\n", "", "\n".join(run)).rstrip() for n, run in runs.items()}
        texts = {number: text for number, text in sorted((texts | self._fenced).items()) if text}
        notes = "\n\n".join(texts.values())
        return notes if next(iter(texts), None) in self._fenced else notes.lstrip()


def _lines_of(block: "Node") -> Iterator[tuple[int, str]]:
    """Of a paragraph, or of the paragraphs that are a list's items."""
    items = block.children if _is_list(block) else ()
    for part in [block, *(part for item in items for part in item.children)]:
        if part.type == "paragraph":
            yield from zip(_span(part), _inline(part).split("\n"), strict=False)
