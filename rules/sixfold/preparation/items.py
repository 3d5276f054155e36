"""One line under Foes, Clocks or People, read and written."""

import json
import re
from collections.abc import Mapping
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

Bestiary = Mapping[str, dict[str, Any]]  # sheets as JSON, by name

EMPTY_ITEM = "<!-- empty -->"  # stands for a secret or a person that has no words yet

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
_REMARK = re.compile(r"[,:;(]| [–—-] ")
_SEGMENTS = re.compile(
    r"[(\[](?:0 ?/ ?)?([0-9]{1,2})(?: segments)?[)\]]"
    r"|[,:–—-] ?(?:0 ?/ ?)?([0-9]{1,2})(?: segments)?\.?$",
    re.IGNORECASE,
)
_GLOSS = re.compile(r":(?=\s|$)| [–—-] |—")
_SEPARATORS = ":([–—-,"
_PLURALS = (("", "s"), ("", "es"), ("f", "ves"), ("fe", "ves"), ("y", "ies"), ("man", "men"))


def split_extra(markdown: str) -> tuple[str, dict[str, Any]]:
    if found := _EXTRA.search(markdown):
        return markdown[: found.start()].rstrip(), dict(load_json(found[1], len(markdown)))
    return markdown, {}


def _extra(data: dict[str, Any]) -> str:
    text = _UNSAFE_IN_COMMENT.sub(lambda mark: f"\\u{ord(mark[0]):04x}", json.dumps(data))
    return f" <!-- {text} -->"


def _key(name: str) -> str:
    plain = normalize("NFC", name).casefold().replace("’", "'").replace("gray", "grey")
    return " ".join(plain.split()).rstrip(".")


class KnownFoes(dict[str, dict[str, Any]]):
    """A bestiary with an index of its names, so that a long one does not slow every line."""

    @classmethod
    def of(cls, bestiary: Bestiary) -> "KnownFoes":
        return bestiary if isinstance(bestiary, KnownFoes) else cls(bestiary)

    @cached_property
    def _names(self) -> dict[str, str]:
        return {_key(name): name for name in self}

    def name_for(self, typed: str) -> str | None:
        """Return the bestiary's own name for one that may be a plural, or spelled loosely."""
        if len(typed) > 2 * LONGEST_NAME:
            return None
        key = _key(typed)
        singulars = (key.removesuffix(many) + one for one, many in _PLURALS if key.endswith(many))
        return next((self._names[each] for each in (key, *singulars) if each in self._names), None)


def read_foes(markdown: str, bestiary: KnownFoes) -> tuple[Foes, bool]:
    """The foes, and whether the line says no more than that."""
    markdown, extra = split_extra(markdown)
    words, hidden = words_of(markdown.replace("\xa0", " ")).cut(_HIDDEN)
    whole = words.text.strip()
    words, counted = words.cut(_COUNT)
    count = int(counted[counted.lastindex or 0]) if counted else 1
    foes = Foes(name=words.text.strip(), count=count, hidden=bool(hidden))
    if isinstance(sheet := extra.get("sheet"), dict):
        foes.sheet, foes.name = sheet, str(sheet.get("name", foes.name))
        return foes, True
    if name := bestiary.name_for(whole):  # A number may be part of a name.
        return Foes(name=name, hidden=foes.hidden, sheet=bestiary[name]), True
    if not 1 <= count <= MOST_AT_ONCE:
        raise Refusal(f"“{whole[:60]}” is not from 1 to {MOST_AT_ONCE} foes")
    remark = _REMARK.search(words.bare)
    for end in (None, remark and remark.start()):
        if name := bestiary.name_for(words.text[:end]):
            foes.name, foes.sheet = name, bestiary[name]
            return foes, end is None
    raise Refusal(f"“{foes.name[:60]}” is not in the bestiary")


def write_foes(foes: Foes, bestiary: KnownFoes) -> str:
    # An escaped letter keeps a name such as "Trap; hidden" from hiding its foes.
    name = escaped_line(foes.name, "(,hH" if _HIDDEN.search(foes.name) else "(,")
    line = f"{foes.count} × {name} (hidden)" if foes.hidden else f"{foes.count} × {name}"
    try:
        if read_foes(line, bestiary) == (foes, True):
            return line
    except Refusal:
        pass
    return line + _extra({"sheet": foes.sheet | {"name": foes.name}})


def read_end(words: Words, extra: dict[str, Any], *, clock: bool) -> LooseEnd:
    end = LooseEnd(portrait=str(extra.get("portrait", "")), place=bool(extra.get("place")))
    if clock:
        words, found = words.cut(_SEGMENTS)
        end.clock = Track(0, int(found[found.lastindex or 0]) if found else USUAL_SEGMENTS)
        if not 2 <= end.clock.most <= MOST_SEGMENTS:
            raise Refusal(f"“{words.text[:60].strip()}” needs from 2 to {MOST_SEGMENTS} segments")
    gloss = _GLOSS.search(words.bare)
    end.name = words[: gloss and gloss.start()].stripped().text
    end.notes = words[gloss.end() :].stripped().text if gloss else ""
    if len(end.name) > LONGEST_LINE:
        raise Refusal(f"“{end.name[:40]}…” is too long for a name")
    return end


def write_end(end: LooseEnd) -> str:
    line = escaped_line(end.name, _SEPARATORS if end.clock or _GLOSS.search(end.name) else "")
    line += f" ({end.clock.most})" if end.clock else ""
    line += f": {escaped(end.notes)}" if end.notes or line.endswith(("-", "–")) else ""
    extra = {key: value for key in ("portrait", "place") if (value := getattr(end, key))}
    return line + _extra(extra) if extra else line
