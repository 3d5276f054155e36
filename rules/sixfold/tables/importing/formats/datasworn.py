"""This module reads Datasworn's oracles, in versions 0.0.10 and 0.1.0."""

import re
from collections import Counter
from typing import Any

from sixfold.tables.draft import DraftTable, Target
from sixfold.tables.importing.fields import draft_of, label_of, text_of, whole_of
from sixfold.tables.labels import Label
from sixfold.tables.markup import from_markdown
from sixfold.tables.model import COLUMN_GAP, MAX_NAME, one_line, quoted
from sixfold.tables.rolling import MAX_NESTED
from sixfold.tables.writing import as_markdown

# This finds a Markdown link, or a template's {{text:id}}.
_LINK = re.compile(
    r"(?:\[(?P<label>[^\[\]]{1,250})\]\(|\{\{\w{1,20}[:>])(?P<id>[^(){}\[\]\s]{1,250})(?:\)|\}\})"
)
_ORACLE = re.compile(r"oracle_rollable:|^[^/]+/oracles/")


def is_table(node: dict[str, Any]) -> bool:
    return node.get("type") == "oracle_rollable" and isinstance(node.get("rows"), list)


def read_oracles(found: list[tuple[dict[str, Any], tuple[str, ...]]]) -> list[DraftTable]:
    """Return a draft for each oracle, which comes with the names of the collections around it."""
    names = _names([(*around, text_of(oracle.get("name"))) for oracle, around in found])
    return [_Oracle(oracle, name).draft for (oracle, _), name in zip(found, names, strict=True)]


def _names(paths: list[tuple[str, ...]]) -> list[str]:
    """Name each oracle by as much of its path as sets it apart, since twenty may be "Feature"."""
    endings = Counter(path[start:] for path in paths for start in range(len(path)))
    names, used = [], Counter[str]()
    for path in paths:
        start = next((n for n in reversed(range(len(path))) if endings[path[n:]] == 1), 0)
        name = one_line(": ".join(part[:MAX_NAME] for part in path[start:]))
        used[name] += 1
        names.append(name if used[name] == 1 else f"{name} {used[name]}")
    return names


class _Oracle:
    """An `_Oracle` reads one oracle into its `draft`."""

    def __init__(self, oracle: dict[str, Any], name: str) -> None:
        self._id = _without_prefix(text_of(oracle.get("_id")))
        self._name = name
        self._targets: dict[str, Target] = {}
        self._warnings: list[str] = []
        self.draft = draft_of(name, text_of(oracle.get("dice")), [*map(self._row, oracle["rows"])])
        self.draft.id, self.draft.targets = self._id, self._targets
        self.draft.warnings += self._warnings

    def _row(self, row: Any) -> tuple[Label | None, str]:
        if not isinstance(row, dict):
            return None, text_of(row)
        template = row["template"] if isinstance(row.get("template"), dict) else {}
        texts = (template.get(key) or row.get(key) for key in ("text", "text2", "text3"))
        text = COLUMN_GAP.join(filter(None, map(self._plain, texts)))
        rolls = row["oracle_rolls"] if isinstance(row.get("oracle_rolls"), list) else []
        more = [self._further_rolls(roll, text) for roll in rolls if isinstance(roll, dict)]
        ends = row["roll"] if isinstance(row.get("roll"), dict) else row
        text = COLUMN_GAP.join(filter(None, (text, *more)))
        return label_of(ends.get("min"), ends.get("max")), text

    def _plain(self, value: Any) -> str:
        def link(found: re.Match[str]) -> str:
            id = _without_prefix(found["id"])
            if not _ORACLE.search(id):
                return found[0] if found["label"] else id
            return as_markdown(self._link(id, found["label"] or ""))

        return from_markdown(_LINK.sub(link, text_of(value)))

    def _link(self, id: str, label: str = "") -> str:
        name = from_markdown(label) or id.rpartition("/")[2].replace("_", " ").capitalize()
        key = one_line(id[-250:])
        self._targets.setdefault(key, Target(f"[[{name}]]", id))
        return f"[[{key}]]"

    def _further_rolls(self, roll: dict[str, Any], text: str) -> str:
        """Return links for the rolls that a row asks for, less those that its text has already."""
        id = _without_prefix(text_of(roll.get("oracle"))) or self._id
        link = self._link(id) if id else f"[[{self._name}]]"
        count = whole_of(roll.get("number_of_rolls"))
        count = min(1 if count is None else count, MAX_NESTED) - text.count(link)
        if dice := text_of(roll.get("dice")):
            self._warnings.append(
                f"{quoted(text)} asks for {quoted(dice)}, and will roll that table's own dice."
            )
        links = " and ".join([link] * count)
        return f"if you like, {links}" if links and roll.get("auto") is False else links


def _without_prefix(id: str) -> str:
    return id.removeprefix("id:").removeprefix("datasworn:")
