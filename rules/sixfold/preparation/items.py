"""This module reads and writes one line under Foes, Clocks or People."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any
from unicodedata import normalize

from sixfold.campaign.campaign import MOST_SEGMENTS, USUAL_SEGMENTS, LooseEnd
from sixfold.campaign.character import Track
from sixfold.campaign.scenes import Foes
from sixfold.errors import Refusal
from sixfold.moves.foe_names import MOST_AT_ONCE
from sixfold.preparation.prose import Words, escaped, escaped_line, words_of
from sixfold.sharing.checks import LONGEST_NAME
from sixfold.sharing.untrusted_json import load_json
from sixfold.ui.form import LONGEST_LINE

Bestiary = Mapping[str, dict[str, Any]]  # It holds foes' sheets as JSON, by name.

EMPTY_ITEM = "<!-- empty -->"  # This stands for a secret or a person that has no words yet.

# What words cannot carry, such as a foe's own sheet, follows them in a comment.
_EXTRA = re.compile(r"(?<!\\)<!-- (\{[^<>]*\}) -->\s*\Z")
# These could end the comment early, or make a link in a viewer that shows comments as text.
_UNSAFE_IN_COMMENT = re.compile(r"[<>]|(?<=-)-|(?<=\])\(")
_HIDDEN = re.compile(r"[(\[] ?hidden ?[)\]]|[,:;–—-] ?hidden\.?$|^hidden:", re.IGNORECASE)
_COUNT = re.compile(
    r"^ *([0-9]{1,4})(?: ?[×✕*]| ?x(?= |(?-i:[A-Z]))| )"
    r"|(?: x|[×✕]) ?([0-9]{1,4})\b|\(x?([0-9]{1,4})\)",
    re.IGNORECASE,
)
_START_OF_REMARK = re.compile(r"[,:;(]| [–—-] ")
_SEGMENTS = re.compile(
    r"[(\[](?:0 ?/ ?)?([0-9]{1,2})(?: segments)?[)\]]"
    r"|[,:–—-] ?(?:0 ?/ ?)?([0-9]{1,2})(?: segments)?\.?$",
    re.IGNORECASE,
)
_NOTES_SEPARATOR = re.compile(r":(?=\s|$)| [–—-] |—")
_SEPARATORS = ":([–—-,"
_PLURALS = (("", "s"), ("", "es"), ("f", "ves"), ("fe", "ves"), ("y", "ies"), ("man", "men"))


def split_extra(markdown: str) -> tuple[str, dict[str, Any]]:
    """Return a line without the comment at its end, and the data in that comment."""
    if found := _EXTRA.search(markdown):
        return markdown[: found.start()].rstrip(), dict(load_json(found[1], len(markdown)))
    return markdown, {}


def _write_extra(data: dict[str, Any]) -> str:
    text = _UNSAFE_IN_COMMENT.sub(lambda mark: f"\\u{ord(mark[0]):04x}", json.dumps(data))
    return f" <!-- {text} -->"


def _normalised(name: str) -> str:
    plain = normalize("NFC", name).casefold().replace("’", "'").replace("gray", "grey")
    return " ".join(plain.split()).rstrip(".")


class KnownFoes(dict[str, dict[str, Any]]):
    """This bestiary has an index of its names, so that a long one does not slow every line."""

    @classmethod
    def of(cls, bestiary: Bestiary) -> "KnownFoes":
        return bestiary if isinstance(bestiary, KnownFoes) else cls(bestiary)

    @cached_property
    def _names(self) -> dict[str, str]:
        return {_normalised(name): name for name in self}

    def name_for(self, typed: str) -> str | None:
        """Return the bestiary's own name for one that may be a plural, or spelled loosely."""
        if len(typed) > 2 * LONGEST_NAME:
            return None
        key = _normalised(typed)
        singulars = (key.removesuffix(many) + one for one, many in _PLURALS if key.endswith(many))
        return next((self._names[each] for each in (key, *singulars) if each in self._names), None)


def read_foes(markdown: str, bestiary: KnownFoes) -> tuple[Foes, bool]:
    """Return the foes that a line names, and whether it says no more than that."""
    markdown, extra = split_extra(markdown)
    words, hidden = words_of(markdown.replace("\xa0", " ")).cut(_HIDDEN)
    with_count = words.text.strip()
    words, count = words.cut(_COUNT)
    foes = Foes(name=words.text.strip(), count=_number_in(count, 1), hidden=bool(hidden))
    if isinstance(sheet := extra.get("sheet"), dict):
        foes.sheet, foes.name = sheet, str(sheet.get("name", foes.name))
        return foes, True
    if name := bestiary.name_for(with_count):  # A number may be part of a name.
        return Foes(name=name, hidden=foes.hidden, sheet=bestiary[name]), True
    if not 1 <= foes.count <= MOST_AT_ONCE:
        raise Refusal(f"“{with_count[:60]}” is not from 1 to {MOST_AT_ONCE} foes")
    if name := bestiary.name_for(words.text):
        return replace(foes, name=name, sheet=bestiary[name]), True
    remark = _START_OF_REMARK.search(words.masked)
    if remark and (name := bestiary.name_for(words.text[: remark.start()])):
        return replace(foes, name=name, sheet=bestiary[name]), False
    raise Refusal(f"“{foes.name[:60]}” is not in the bestiary")


def _number_in(found: re.Match[str] | None, default: int) -> int:
    """Return the number in whichever of a pattern's groups has matched."""
    return int(found[found.lastindex or 0]) if found else default


def write_foes(foes: Foes, bestiary: KnownFoes) -> str:
    """Return a line for some foes, with their sheet in a comment unless the bestiary has it."""
    # An escaped letter keeps a name such as "Trap; hidden" from hiding its foes.
    name = escaped_line(foes.name, "(,hH" if _HIDDEN.search(foes.name) else "(,")
    line = f"{foes.count} × {name} (hidden)" if foes.hidden else f"{foes.count} × {name}"
    try:
        if read_foes(line, bestiary) == (foes, True):
            return line
    except Refusal:
        pass
    return line + _write_extra({"sheet": foes.sheet | {"name": foes.name}})


def read_loose_end(words: Words, extra: dict[str, Any], *, clock: bool) -> LooseEnd:
    """Return the clock or person in a line such as "The tide (6)" or "Ann: the miller"."""
    end = LooseEnd(portrait=str(extra.get("portrait", "")), place=bool(extra.get("place")))
    if clock:
        words, segments = words.cut(_SEGMENTS)
        end.clock = Track(0, _number_in(segments, USUAL_SEGMENTS))
        if not 2 <= end.clock.most <= MOST_SEGMENTS:
            raise Refusal(f"“{words.text[:60].strip()}” needs from 2 to {MOST_SEGMENTS} segments")
    if separator := _NOTES_SEPARATOR.search(words.masked):
        end.name = words[: separator.start()].stripped().text
        end.notes = words[separator.end() :].stripped().text
    else:
        end.name = words.stripped().text
    if len(end.name) > LONGEST_LINE:
        raise Refusal(f"“{end.name[:40]}…” is too long for a name")
    return end


def write_loose_end(end: LooseEnd) -> str:
    could_be_misread = end.clock or _NOTES_SEPARATOR.search(end.name)
    line = escaped_line(end.name, _SEPARATORS if could_be_misread else "")
    if end.clock:
        line += f" ({end.clock.most})"
    if end.notes or line.endswith(("-", "–")):  # A final dash could be read as the separator.
        line += f": {escaped(end.notes)}"
    extra: dict[str, Any] = {}
    if end.portrait:
        extra["portrait"] = end.portrait
    if end.place:
        extra["place"] = True
    return line + _write_extra(extra) if extra else line
