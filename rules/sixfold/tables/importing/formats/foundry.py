"""This module reads Foundry VTT's RollTable, from version 9 to 13."""

import re
from collections import defaultdict
from fractions import Fraction
from itertools import pairwise
from typing import Any

from sixfold.tables.draft import DraftTable, Target
from sixfold.tables.formulas import tidy_dice, tidy_roll
from sixfold.tables.importing.fields import draft_of, label_of, text_of
from sixfold.tables.importing.generators import weighted
from sixfold.tables.labels import Label
from sixfold.tables.links import with_round_brackets
from sixfold.tables.markup import from_html
from sixfold.tables.model import COLUMN_GAP, MAX_BYTES, TableError, one_line, quoted

_LABEL = r"(?:\{(?P<label>[^{}]{0,250})\})?"
_LINK = re.compile(rf"[@&](?P<kind>\w{{1,30}})\[(?P<target>[^\[\]]{{1,500}})\]{_LABEL}")
_FORMULA = r"(?:[^\[\]]|\[[^\[\]]{0,40}\]){1,250}"
_INLINE_ROLL = re.compile(rf"\[\[(?P<command>/\w{{1,20}} )?(?P<roll>{_FORMULA})\]\]{_LABEL}")
_FLAVOUR = re.compile(r"\[[^\[\]]*\]|#.*")
_TABLE_PACK = re.compile(r"RollTable|tables?$", re.IGNORECASE)
_WEIGHT = re.compile(r"-?[0-9]{1,9}(?:\.[0-9]{1,4})?")

_Targets = dict[str, Target]


def is_list_of_text(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(v, str) for v in value)


def is_table(node: dict[str, Any]) -> bool:
    """Tell whether a JSON object has the shape of a RollTable."""
    results = node.get("results")
    if not isinstance(results, list):
        return False
    ranged = any(isinstance(result, dict) and {"range", "weight"} & {*result} for result in results)
    return ranged or "formula" in node or ("name" in node and is_list_of_text(results))


def read_table(table: dict[str, Any]) -> DraftTable:
    targets: _Targets = {}
    draft = _draft(table, targets)
    draft.id, draft.targets = _id(table), targets
    draft.no_repeats = table.get("replacement") is False
    return draft


def _id(table: dict[str, Any]) -> str:
    """Return the table's id. One that was exported by itself has it only in where it came from."""
    match table:
        case (
            {"_id": str(id)}
            | {"_stats": {"exportSource": {"uuid": str(id)}}}
            | {"flags": {"core": {"sourceId": str(id)}}}
        ):
            return id.rpartition(".")[2]
    return ""


def _draft(table: dict[str, Any], targets: _Targets) -> DraftTable:
    name, formula = one_line(text_of(table.get("name"))), text_of(table.get("formula"))
    results = table["results"]
    # A pack's source lists its results' ids here, and keeps the results in other files.
    if is_list_of_text(results) and "_key" not in table:
        texts = [_plain(text, targets) for text in results]
        return DraftTable(texts, title=name, dice=tidy_dice(formula))
    results = [each if isinstance(each, dict) else {"text": each} for each in results]
    texts = [_text(result, targets) for result in results]
    # Without a formula, Foundry works out the ranges afresh from the weights.
    if not formula.strip() and any("weight" in result for result in results):
        return _by_weight(name, results, texts)
    draft = draft_of(name, formula, [*zip(map(_range, results), texts, strict=True)])
    _join_overlaps(draft)
    # To Foundry, 1d66 is a die with 66 sides.
    says_d66 = formula.strip().lower().lstrip("1") in ("d66", "d666")
    if says_d66 and any(label.low < 11 for label in draft.labels):
        draft.dice = f"1d({draft.dice[1:]})"
    return draft


def _by_weight(name: str, results: list[dict[str, Any]], texts: list[str]) -> DraftTable:
    found = [_WEIGHT.fullmatch(text_of(each.get("weight", 1)).strip()) for each in results]
    pairs = [*zip(found, texts, strict=True)]
    draft = weighted(name, [(Fraction(weight[0] if weight else 1), text) for weight, text in pairs])
    draft.warnings += (
        f"The weight of {quoted(text)} is no number, and was taken as 1."
        for weight, text in pairs
        if not weight
    )
    return draft


def _range(result: dict[str, Any]) -> Label | None:
    ends = result.get("range")
    return label_of(*ends) if isinstance(ends, list) and len(ends) == 2 else None


def _join_overlaps(draft: DraftTable) -> None:
    """Make one row of the results that share a total, since Foundry draws all of them."""
    if all(a.high < b.low for a, b in pairwise(draft.labels)):
        return
    # At each of these totals, the results at these places start or stop being drawn.
    turns = defaultdict(list)
    for place, label in enumerate(draft.labels):
        turns[min(label.low, label.high)].append(place)
        turns[max(label.low, label.high) + 1].append(place)
    texts, drawn, length = draft.texts, dict[int, str](), 0
    draft.labels, draft.texts = [], []
    for low, after in pairwise(sorted(turns)):
        for place in turns[low]:
            if place in drawn:
                del drawn[place]
            else:
                drawn[place] = texts[place]
        if drawn:
            draft.labels.append(Label(low, after - 1))
            draft.texts.append("; ".join(filter(None, drawn.values())))
            length += len(drawn) + len(draft.texts[-1])
            if length > MAX_BYTES:
                raise TableError(f"Too many rows of {quoted(draft.title)} overlap.")


def _text(result: dict[str, Any], targets: _Targets) -> str:
    """Return a result's text. One that refers to another table becomes a link."""
    name = _plain(text_of(result.get("text")) or text_of(result.get("name")), targets)
    description = _plain(text_of(result.get("description")), targets)
    if name and description.startswith(name):
        name, description = description, ""
    source = "".join(
        text_of(result.get(key)) for key in ("documentUuid", "documentCollection", "collection")
    )
    if name and _TABLE_PACK.search(source) and text_of(result.get("type")) not in ("0", "text"):
        id = "".join(text_of(result.get(key)) for key in ("documentUuid", "documentId", "resultId"))
        name = _table_link(id, name, targets)
    return COLUMN_GAP.join(filter(None, (name, description)))


def _table_link(uuid: str, name: str, targets: _Targets, *, sure: bool = True) -> str:
    """Return a link that goes by id if that table is in the import, and otherwise by name.

    If it is not `sure` to be a table, it falls back to plain words.
    """
    id = uuid.rpartition(".")[2]
    key = with_round_brackets(one_line(f"{name[:150]} ({id[:90]})"))
    targets[key] = Target(f"[[{name}]]" if sure else name, id)
    return f"[[{key}]]"


def _plain(text: str, targets: _Targets) -> str:
    """Return the text without its HTML, and with Foundry's links and rolls in our notation."""

    def link(found: re.Match[str]) -> str:
        target, words = found["target"], found["label"] or found["target"]
        sure = "RollTable" in found["kind"] + target
        if sure or "Compendium" in found["kind"] + target:
            return _table_link(target, words, targets, sure=sure)
        return words

    return one_line(_LINK.sub(link, _INLINE_ROLL.sub(_inline_roll, from_html(text))))


def _inline_roll(found: re.Match[str]) -> str:
    """Keep a roll as a roll. A game system's own command, such as /save, leaves its words."""
    roll, label = _FLAVOUR.sub("", found["roll"]).strip(), found["label"]
    if label:
        return label
    if tidy_roll(roll) or not found["command"]:
        return f"[[{roll}]]"
    return f"{found['command'][1:]}{roll}"
