"""This module names the tables of one import, and points each link among them at its table."""

import posixpath
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from sixfold.tables.draft import DraftTable, Target
from sixfold.tables.formulas import tidy_dice
from sixfold.tables.importing.naming import name_drafts
from sixfold.tables.links import LINK, with_round_brackets
from sixfold.tables.model import COLUMN_GAP, MAX_NAME, one_line, quoted

_LONGEST = MAX_NAME - 10  # This leaves room for a number.
_PUNCTUATION = re.compile(r"[\W_]+")


@dataclass(eq=False)
class File:
    """A `File` holds the tables that were found in one file, or in a paste with no path."""

    path: PurePosixPath
    drafts: list[DraftTable]

    @property
    def stem(self) -> str:
        return self.path.stem.replace("_", " ")


def name_and_link(files: list[File]) -> None:
    """Make each draft's `title` its name, and leave only [[Name]] and [[dice]] in its rows."""
    for file in files:
        name_drafts(file.drafts, file.stem)
    linker = _Linker(files)
    for file in files:
        for draft in file.drafts:  # A column that a link asks for joins the end of this list.
            linker.link(file, draft)
    for file in files:  # It may also join a file that is done already.
        for draft in file.drafts:
            linker.link(file, draft)


def _key(text: str) -> str:
    """Return the text as it is indexed. A link may spell "#Odds & ends" as "#odds--ends"."""
    if text.startswith("#") and (words := _PUNCTUATION.sub("", text)):
        text = f"#{words}"
    return one_line(text).casefold()


class _Linker:
    """A `_Linker` indexes each table by its id, "#heading" and "=title", per file and overall."""

    def __init__(self, files: list[File]) -> None:
        self._notes: dict[str, File] = {}  # Each is under every ending of its path.
        self._anchored: dict[tuple[File | None, str], list[DraftTable]] = defaultdict(list)
        self._file_of = {id(draft): file for file in files for draft in file.drafts}
        self._columns: dict[tuple[int, str], DraftTable] = {}
        self._done: set[int] = set()
        self._pasted = not any(file.path.name for file in files)
        for file in files:
            parts = [*file.path.parent.parts, file.path.stem]
            for start in range(len(parts)):
                self._notes.setdefault(_key("/".join(parts[start:])), file)
            self._notes[_key("/".join(parts))] = file
            for draft in file.drafts:
                for anchor in (draft.id, f"#{draft.heading}", f"={draft.title}"):
                    if len(anchor) > 1:
                        self._anchored[file, _key(anchor)].append(draft)
                        self._anchored[None, _key(anchor)].append(draft)
        self._taken = {_key(draft.title) for file in files for draft in file.drafts}
        self._counts = Counter[str]()
        for file in files:
            for draft in file.drafts:
                self._name_among(file, draft)

    def _name_among(self, file: File, draft: DraftTable) -> None:
        """Add the file's name to one that several files use. A linked name must suit a link."""
        namesakes = self._anchored[None, _key(f"={draft.title}")]
        shared = any(self._file_of[id(end)] is not file for end in namesakes[:1] + namesakes[-1:])
        name = draft.title
        if shared:
            place = file.path.parent.name if _key(file.stem) == _key(name) else file.stem
            name = f"{place}: {name}" if place else name
        if draft.id or shared:
            is_a_roll = tidy_dice(name)  # A link by that name would roll the dice.
            name = with_round_brackets(f"{name} table" if is_a_roll else name)
        if name != draft.title or (shared and draft is not namesakes[0]):
            draft.title = self._unused(name)

    def _unused(self, name: str) -> str:
        name = free = one_line(name)[:_LONGEST].rstrip()
        while _key(free) in self._taken:
            self._counts[name] += 1
            free = f"{name} {self._counts[name] + 1}"
        self._taken.add(_key(free))
        return free

    def link(self, file: File, draft: DraftTable) -> None:
        """Rewrite the draft's links, unless that has been done."""

        def followed(link: re.Match[str]) -> str:
            written = link["name"].strip()
            if target := draft.targets.get(written):
                found = self._find(file, draft, target)
            elif tidy_dice(written):
                return link[0]
            else:
                target = Target(link[0], note=written)
                found = self._find(file, draft, target)
                if found and _key(found[0].title) == _key(written):
                    return link[0]
            names = (one_line(each.title)[:MAX_NAME].rstrip() for each in found)
            return COLUMN_GAP.join(f"[[{name}]]" for name in names) or target.fallback

        if id(draft) not in self._done:
            self._done.add(id(draft))
            draft.texts = [
                LINK.sub(followed, text) if "[[" in text else text for text in draft.texts
            ]

    def _find(self, file: File, draft: DraftTable, target: Target) -> list[DraftTable]:
        """Return the tables that a link rolls, which are none if it leads nowhere."""
        if target.note is None:
            anchor = _key(target.anchor)
            return (self._anchored[file, anchor] or self._anchored[None, anchor])[:1]
        note = self._note(file, target.note) if target.note else file
        if not target.anchor:
            return self._whole_note(file, draft, note, target)
        found = self._anchored[note or file, _key(target.anchor)]
        if not found and note and note is not file and len(note.drafts) == 1:
            headings = (_key(f"#{line.text}") for line in note.drafts[0].outline)
            found = note.drafts[:1] if _key(target.anchor) in headings else []
        if not found or (not note and any(each is draft for each in found)):
            # Its name cannot be known, so a later import would not mend the link.
            if target.anchor[0] == "^" and target.falls_back_to_a_link:
                _warn(draft, f"{quoted(target.note + target.anchor)} is no table in these files.")
            return []
        if not note and not self._pasted:
            _warn(
                draft,
                f"There is no note {quoted(target.note)} here, so {quoted(target.anchor)} was "
                f"taken for {quoted(found[0].title)} in this one.",
            )
        if target.column:
            return self._column(draft, found, target.column)
        if target.anchor[0] == "#" and len(found) > 1:
            _warn(draft, f"Several tables are under {quoted(target.anchor)}. Links roll the first.")
            return found[:1]
        if len(found) > 1:
            _warn(draft, f"Each column of {quoted(target.anchor)} is rolled by itself.")
        return found

    def _note(self, file: File, written: str) -> File | None:
        """Find a file by its path, beside this file before anywhere else, as Obsidian does."""
        path = written.removesuffix(".md")
        beside = posixpath.normpath(f"{file.path.parent}/{path}")
        parts = path.split("/")
        endings = ("/".join(parts[start:]) for start in range(len(parts)))
        return next(filter(None, (self._notes.get(_key(p)) for p in (beside, *endings))), None)

    def _whole_note(
        self, file: File, draft: DraftTable, note: File | None, target: Target
    ) -> list[DraftTable]:
        """Find a bare name: a table here, in the note of that name or anywhere, or else a note."""
        written = target.note or ""
        searches: list[tuple[File | None, str]] = [(file, written), (None, written)]
        if note and note is not file:
            searches.insert(1, (note, note.path.stem))
        for scope, name in searches:
            if found := self._anchored[scope, _key(f"={name}")]:
                if self._file_of[id(found[0])] is not self._file_of[id(found[-1])]:
                    first = quoted(found[0].title)
                    _warn(draft, f"Several files have {quoted(written)}. Links roll {first}.")
                return found[:1]
        if not note or note is file:
            return []
        if len(note.drafts) > 1:
            _warn(draft, f"{quoted(written)} has several tables, so a link to it rolls none.")
            return []
        only = quoted(note.drafts[0].title)
        _warn(draft, f"{quoted(written)} was taken for {only}, the one table in that file.")
        return note.drafts[:1]

    def _column(self, draft: DraftTable, found: list[DraftTable], header: str) -> list[DraftTable]:
        """Return one column of a table, which becomes a table of its own when a link asks."""
        if own := [each for each in found if _key(each.column) == _key(header)]:
            return own[:1]
        whole = found[0]
        texts = next((t for h, t in whole.columns.items() if _key(h) == _key(header)), None)
        if texts is None:
            if whole.columns or len(found) > 1:
                _warn(draft, f"{quoted(whole.title)} has no column {quoted(header)}.")
            return found
        key = id(whole), _key(header)
        if key not in self._columns:
            title = self._unused(with_round_brackets(f"{whole.title}: {header}"))
            self._columns[key] = replace(whole, title=title, texts=texts, warnings=[], columns={})
            self._file_of[id(whole)].drafts.append(self._columns[key])
        return [self._columns[key]]


def _warn(draft: DraftTable, warning: str) -> None:
    if warning not in draft.warnings[-20:]:
        draft.warnings.append(warning)
