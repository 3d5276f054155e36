"""This module reads one scene of some notes. A line that becomes nothing else stays a GM note."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import TYPE_CHECKING

from sixfold.budget import READING, TooMuchToRead
from sixfold.campaign.scenes import Scene, SceneTable, Secret
from sixfold.errors import Refusal
from sixfold.preparation.blocks import inline_markdown, is_list, line_numbers, split_before
from sixfold.preparation.fences import is_notes_fence, read_fence
from sixfold.preparation.items import EMPTY_ITEM, KnownFoes, read_foes, read_loose_end, split_extra
from sixfold.preparation.notes_text import begins_an_aside
from sixfold.preparation.prose import Words, words_of
from sixfold.preparation.sections import SectionKind, kind_of_section
from sixfold.tables import Table, read_tables
from sixfold.ui.form import LONGEST_LINE

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode as Node

_STEPS_A_LINE_OF_FOES = 60

_CHECKBOX = re.compile(r"^\[[ xX]\] ")
_HARD_BREAK = re.compile(r"(?<!\\)\\$")
_PICTURE = re.compile(r"!\[[^\]]*\]\(picture:([0-9a-f]{32})\)")
_RANGE_CELL = re.compile(r"^[|\s*]*+[^\w|]*+[0-9][^|]{0,15}\|")
_WORD = re.compile(r"[^\W\d_]{3,}")
_LEADING_BLANK_LINES = re.compile(r"\A\s*\n")


class SceneReader:
    """A `SceneReader` consumes each line that it finds a place for. The rest are the GM notes.

    `lines` holds the scene's lines as they were typed, by their numbers in the file.
    """

    def __init__(self, lines: dict[int, str], known_foes: KnownFoes, warnings: list[str]) -> None:
        self._lines, self._known_foes, self._warnings = lines, known_foes, warnings
        self._scene = Scene()
        self._title: Node | None = None
        self._aloud: list[str] = []
        self._fenced_notes: dict[int, str] = {}  # Each key is the number of a fence's first line.

    def read(self, blocks: "list[Node]", default_name: str) -> Scene:
        self._read_title(blocks, default_name)
        for section in split_before(blocks, lambda block: block.type == "heading"):
            if section:
                self._read_section(section)
        self._scene.aloud = "\n\n".join(filter(None, self._aloud))
        self._scene.notes = self._remaining_notes()
        return self._scene

    def _read_title(self, blocks: "list[Node]", default_name: str) -> None:
        titles = (block for tag in ("h2", "h1") for block in blocks if block.tag == tag)
        self._title = title = next(titles, None)
        name = words_of(inline_markdown(title)).stripped().text if title else default_name
        self._scene.name = name[:LONGEST_LINE]
        if title and len(name) <= LONGEST_LINE:  # One that was cut short stays in the notes too.
            self._consume(title)

    def _read_section(self, blocks: "list[Node]") -> None:
        heading = blocks.pop(0) if blocks[0].type == "heading" else None
        kind = kind_of_section(words_of(inline_markdown(heading)).text) if heading else None
        subheading = None if heading is self._title else heading
        has_a_list = any(map(is_list, blocks))
        for block in blocks:
            if block.type == "blockquote":
                self._read_quotation(block, is_secret=kind == "secrets" and subheading is not None)
            elif block.type == "table":
                self._read_table(block, heading=subheading if block is blocks[0] else None)
            elif block.type == "hr":
                self._consume(block)
            elif is_notes_fence(block):
                self._read_fence(block)
            elif picture := _picture_in(block):
                self._scene.picture = picture
                self._consume(block)
            elif kind == "foes":
                self._read_foes(block)
            elif kind in ("secrets", "clocks", "people"):
                for item in _items_in(block, section_has_a_list=has_a_list):
                    self._read_item(kind, item)
        if kind and subheading and self._is_all_consumed(blocks):
            self._consume(subheading)

    def _read_quotation(self, block: "Node", *, is_secret: bool) -> None:
        if begins_an_aside(self._source(block)[0]):
            return  # It is the GM's, and must not end up among the words for the players.
        if is_secret:
            self._read_item("secrets", block)
        else:
            words, _ = self._words(block)
            self._aloud.append(words.text)
            self._consume(block)

    def _read_item(self, kind: SectionKind, item: "Node") -> None:
        try:
            self._add_item(kind, *self._words(item, with_extra=kind != "secrets"))
        except TooMuchToRead:
            raise
        except Refusal as refusal:
            self._warn(refusal)
        else:
            self._consume(item)

    def _add_item(self, kind: SectionKind, words: Words, extra: dict[str, object]) -> None:
        if not (words.text or extra):
            return
        if words.masked == EMPTY_ITEM:
            words = Words()
        if kind == "secrets":
            self._scene.secrets.append(Secret(text=words.text))
        elif kind == "clocks":
            self._scene.clocks.append(read_loose_end(words, extra, clock=True))
        else:
            self._scene.people.append(read_loose_end(words, extra, clock=False))

    def _read_foes(self, block: "Node") -> None:
        for number, line in _paragraph_lines(block):
            READING.spend(_STEPS_A_LINE_OF_FOES)
            typed = _HARD_BREAK.sub("", _CHECKBOX.sub("", line.strip()))
            try:
                foes, says_no_more = read_foes(typed, self._known_foes)
            except TooMuchToRead:
                raise
            except Refusal as refusal:
                if is_list(block) or line[:1].isdigit():  # Any other line may well be prose.
                    self._warn(refusal)
                continue
            self._scene.foes.append(foes)
            if says_no_more:
                self._lines.pop(number, None)

    def _read_table(self, block: "Node", heading: "Node | None") -> None:
        """Add a table, named by its heading. It stays in the notes too if rolling loses words."""
        # To Markdown, prose that follows with no blank line is more rows.
        source = list(takewhile(lambda line: "|" in line, map(str.strip, self._source(block))))
        name = inline_markdown(heading) if heading else ""
        try:
            tables = read_tables("\n".join([f"## {name}" if name else "", "", *source]))
            self._scene.tables += [SceneTable.of(table) for table in tables]
        except TooMuchToRead:
            raise
        except Refusal as refusal:
            self._warn(f"a table cannot be rolled ({str(refusal).rstrip('.')})")
            return
        for table in tables:
            self._warnings += [f"{table.name}: {warning}" for warning in table.warnings]
        if _hold_every_word(tables, source_rows=source[2:]):
            for number in line_numbers(block)[: len(source)]:
                del self._lines[number]
            if heading:
                self._consume(heading)

    def _read_fence(self, block: "Node") -> None:
        text = read_fence(block, self._source(block))
        if text is not None:
            self._fenced_notes[line_numbers(block).start] = text
            self._consume(block)

    def _words(self, block: "Node", *, with_extra: bool = False) -> tuple[Words, dict[str, object]]:
        """Return the words of a quotation or an item, and the data in the comment at its end.

        Whatever it holds besides paragraphs stays as it was typed.
        """
        parts: list[Words] = []
        extra: dict[str, object] = {}
        children = [block] if block.type == "paragraph" else block.children
        for child in children:
            if child.type == "paragraph":
                markdown = inline_markdown(child)
                if with_extra:
                    markdown, extra = split_extra(markdown)
                parts += [Words.of("\n\n"), words_of(_CHECKBOX.sub("", markdown))]
            else:
                typed = (line.lstrip("> \t") for line in self._source(child))
                parts.append(Words.of("\n" + "\n".join(typed).rstrip()))
        return Words.joined(parts).stripped(), extra

    def _remaining_notes(self) -> str:
        """Join the runs of lines that were not consumed with the fenced notes, in their order."""
        runs: dict[int, list[str]] = {}  # Each key is the number of a run's first line.
        for number, line in self._lines.items():
            if number - 1 not in self._lines:
                run = runs[number] = []
            run.append(line)
        texts = dict(self._fenced_notes)
        for number, run in runs.items():
            texts[number] = _LEADING_BLANK_LINES.sub("", "\n".join(run)).rstrip()
        numbers = [number for number in sorted(texts) if texts[number]]
        notes = "\n\n".join(texts[number] for number in numbers)
        begins_with_a_fence = numbers and numbers[0] in self._fenced_notes
        return notes if begins_with_a_fence else notes.lstrip()

    def _source(self, block: "Node") -> list[str]:
        return [self._lines.get(number, "") for number in line_numbers(block)]

    def _consume(self, block: "Node") -> None:
        for number in line_numbers(block):
            self._lines.pop(number, None)

    def _is_all_consumed(self, blocks: "list[Node]") -> bool:
        return not any(line.strip() for block in blocks for line in self._source(block))

    def _warn(self, problem: object) -> None:
        self._warnings.append(f"{self._scene}: {problem}, so it stays in the GM notes.")


def _picture_in(block: "Node") -> str:
    """Return the id of the picture that a paragraph consists of, or ""."""
    found = block.type == "paragraph" and _PICTURE.fullmatch(inline_markdown(block))
    return found[1] if found else ""


def _items_in(block: "Node", *, section_has_a_list: bool) -> "list[Node]":
    """Return a list's items. A paragraph counts as one only in a section that has no list."""
    if is_list(block):
        return block.children
    if block.type == "paragraph" and not section_has_a_list:
        return [block]
    return []


def _paragraph_lines(block: "Node") -> Iterator[tuple[int, str]]:
    """Yield the numbered lines of a paragraph, or of the paragraphs in a list's items."""
    parts = [block]
    if is_list(block):
        parts = [part for item in block.children for part in item.children]
    for part in parts:
        if part.type == "paragraph":
            yield from zip(line_numbers(part), inline_markdown(part).split("\n"), strict=False)


def _hold_every_word(tables: list[Table], source_rows: list[str]) -> bool:
    rolled = " ".join(row.text for table in tables for row in table.rows).casefold()
    typed = " ".join(words_of(_RANGE_CELL.sub("", row)).text for row in source_rows)
    return {word.casefold() for word in _WORD.findall(typed)} <= set(_WORD.findall(rolled))
