"""This module finds the best version of one save in the two stores, and the writes to heal both.

It runs at start. The intact head with the higher revision wins. Failing that, the newest version
that can be put together from either store's parts does. Nothing damaged is thrown away.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from sixfold.saves.divergence import Head, have_diverged, remembering_launch_of
from sixfold.saves.notices import Trouble
from sixfold.saves.parts import PART, Parts, Write, page_of, revision_of
from sixfold.saves.save import Save
from sixfold.saves.values import FORMAT, HEAD, checksum, claimed_format, decode, is_intact

SaveValues: TypeAlias = dict[str, str]  # It holds one store's texts for one save, by name.
_Value: TypeAlias = tuple[str, str]  # It is a name and its text.

KEPT = "kept-"  # This starts the name of a damaged value that has been set aside.


@dataclass
class Recovered:
    """A `Recovered` is the outcome for one id. It has no save if none can be opened."""

    save: Save | None = None
    # With no save, one that is made again under this id must follow this head.
    last: Head = field(default_factory=dict)
    summary: dict[str, Any] = field(default_factory=dict)
    trouble: Trouble | None = None
    kept: dict[str, str] = field(default_factory=dict)  # These damaged values are set aside.
    writes: list[Write] = field(default_factory=list)
    other_line: SaveValues = field(default_factory=dict)  # The copy's play went another way.


def recover(id: str, local: SaveValues, copy: SaveValues) -> Recovered:
    """Return the best version of a save, from what localStorage and the safety copy hold of it."""
    values = list(dict.fromkeys([*local.items(), *copy.items()]))
    intact = [value for value in values if is_intact(*value)]
    if _is_newer_format(values, intact):
        heads = [text for name, text in intact if name == HEAD]
        return Recovered(summary=_newer_summary(heads), trouble=Trouble.NEWER)
    recovery = _Recovery(id, local, copy, intact)
    other_line = recovery.take_other_line()
    return replace(recovery.best_version(), other_line=other_line)


def _is_newer_format(values: list[_Value], intact: list[_Value]) -> bool:
    believed = [text for name, text in intact if not name.startswith(KEPT)]
    if not any(name == HEAD for name, _ in intact):
        # With no intact head to say otherwise, a damaged one that claims a newer format counts.
        believed += [text for name, text in values if name == HEAD]
    return any(claimed_format(text) > FORMAT for text in believed)


def _newer_summary(heads: list[str]) -> dict[str, Any]:
    """Return the summary from the head of the newest format, which every format keeps readable."""
    for text in sorted(heads, key=claimed_format, reverse=True):
        with suppress(ValueError, TypeError, KeyError):
            return dict(json.loads(text.split(":", 2)[2])["summary"])
    return {}


class _Recovery:
    def __init__(self, id: str, local: SaveValues, copy: SaveValues, intact: list[_Value]) -> None:
        self.id, self.local, self.copy = id, local, copy
        every = dict.fromkeys([*local.items(), *copy.items()])
        self.kept = {name: text for name, text in (copy | local).items() if name.startswith(KEPT)}
        self.values = [(name, text) for name, text in every if name == HEAD or PART.fullmatch(name)]
        sound = set(intact)
        self.damaged = [value for value in self.values if value not in sound]
        self.has_damaged_head = any(name == HEAD for name, _ in self.damaged)
        # A name always means the same content, so a part can come from either store.
        self.parts = {name: text for name, text in intact if PART.fullmatch(name)}
        # Each intact head is here with its text, and the newest is first.
        heads = [(decode(name, text), text) for name, text in intact if name == HEAD]
        self.heads: list[tuple[Head, str]] = sorted(heads, key=lambda pair: -pair[0]["revision"])

    def take_other_line(self) -> SaveValues:
        """If the stores have diverged, take the copy's line out of this save, and return it.

        It is the copy's that moves, because the copy takes both lines in one transaction. A full
        localStorage could refuse the line that moves and still overwrite it.
        """
        heads = {text: head for head, text in self.heads}
        if len(heads) < 2 or not have_diverged(*heads.values()):
            return {}
        if not all(head.get("erased") or self._has_state(head) for head in heads.values()):
            return {}
        stays, moves = heads[self.local[HEAD]], heads[self.copy[HEAD]]
        line: SaveValues = {}
        if not moves.get("erased"):
            line, _ = self._parts_of(moves)
            line[HEAD] = self.copy[HEAD]
        self.heads = [(stays, self.local[HEAD])]
        if stays.get("erased"):
            self.parts = {}
        else:
            self.parts, _ = self._parts_of(stays)
        return line

    def best_version(self) -> Recovered:
        if not self.heads:
            return self._salvaged()
        head, text = self.heads[0]
        if head.get("erased"):
            self.kept = {}
            return Recovered(last=head, writes=self._writes_for({HEAD: text}))
        parts, lost = self._parts_of(head)
        is_complete = not lost and self._has_state(head) and head["index"] in parts
        if is_complete and not self._lost_head_was_newer(head):
            return self._complete(head, text, parts)
        return self._salvaged()

    def _complete(self, head: Head, head_text: str, parts: Parts) -> Recovered:
        """Return the save of a head that has every one of its parts, in one store or the other."""
        wanted = parts | {HEAD: head_text}
        trouble = None
        if any(self.local.get(name) == text for name, text in self.damaged):
            trouble = Trouble.DAMAGED
        elif not wanted.items() <= self.local.items():
            trouble = Trouble.RESTORED
        elif self.damaged:
            trouble = Trouble.COPY_DAMAGED
        self._set_aside(self.damaged)
        oldest_head, _ = self.heads[-1]
        save = Save(self.id, remembering_launch_of(head, oldest_head), parts)
        return self._with_save(save, trouble, wanted)

    def _salvaged(self) -> Recovered:
        """Return the newest version that still has its state, repaired as far as it can be."""
        heads = [head for head, _ in self.heads]
        usable = self._usable_heads(heads)
        if not usable:
            return self._unreadable(heads)

        head = usable[0]
        revision = max(each["revision"] for each in (head, *heads))
        parts, lost = self._parts_of(head)
        save = Save(self.id, head | {"revision": revision}, parts)
        others = [other for other in usable if other["checkpoint"] != head["checkpoint"]]
        older = self._save_at(others[0]) if others else None
        save.repair(lost, older)  # This brings `parts` up to date, since the save shares it.
        wanted = parts | {name: text for name, text in save.take_writes() if text is not None}

        is_newest = bool(heads) and head == heads[0]
        if lost:
            trouble = Trouble.PAGES_LOST
        elif self.has_damaged_head or not is_newest:
            trouble = Trouble.SET_BACK
        else:
            trouble = Trouble.MENDED
        self._set_aside(self.damaged)
        if revision > head["revision"]:  # Intact pages of the newer version would otherwise go.
            self._set_aside([value for value in self.values if value[0] not in wanted])
        return self._with_save(save, trouble, wanted)

    def _usable_heads(self, heads: list[Head]) -> list[Head]:
        """Return the heads that have their state, newest first, with the checkpoints' spares."""
        spares = [
            decode(name, text)["head"] | {"checkpoint": name}
            for name, text in self.parts.items()
            if name.startswith("checkpoint")
        ]
        # Nothing from before an erasure may come back.
        erased = max((head["revision"] for head in heads if head.get("erased")), default=0)
        return [
            head
            for head in sorted([*heads, *spares], key=lambda head: -head["revision"])
            if self._has_state(head) and head["revision"] > erased
        ]

    def _unreadable(self, heads: list[Head]) -> Recovered:
        recovered = Recovered(kept=self.kept)
        # Intact parts with no head and no checkpoint are a first write that never finished.
        if heads or self.damaged:
            self._set_aside(self.values)
            recovered.trouble = Trouble.LOST
        if heads:
            recovered.last, recovered.summary = heads[0], heads[0]["summary"]
        recovered.writes = self._writes_for({})
        return recovered

    def _with_save(self, save: Save, trouble: Trouble | None, wanted: SaveValues) -> Recovered:
        writes = self._writes_for(wanted)
        return Recovered(save, summary=save.summary, trouble=trouble, kept=self.kept, writes=writes)

    def _has_state(self, head: Head) -> bool:
        """Return whether a head's checkpoint is intact, and its scenes too if it has any."""
        if "scenes" in head and head["scenes"] not in self.parts:
            return False
        return head.get("checkpoint") in self.parts

    def _lost_head_was_newer(self, head: Head) -> bool:
        """Return whether a head is damaged, and a checkpoint shows that play went past this one."""
        return self.has_damaged_head and any(
            name.startswith("checkpoint") and revision_of(name) > head["revision"]
            for name in self.parts
        )

    def _parts_of(self, head: Head) -> tuple[Parts, list[int]]:
        """Return those of a head's parts that are intact, and the numbers of its lost pages."""
        pages = self._page_names(head)
        needed = [*pages, head["index"], head["checkpoint"], head.get("scenes", "")]
        parts = {name: self.parts[name] for name in needed if name in self.parts}
        return parts, [page_of(name) for name in pages if name not in parts]

    def _page_names(self, head: Head) -> list[str]:
        """Return the names of a head's pages, from its index or else from the stores' keys."""
        if head["index"] in self.parts:
            return list(decode(head["index"], self.parts[head["index"]]))
        lifetime = range(head["since"], head["revision"] + 1)
        names = [name for name, _ in self.values if name.startswith("page")]
        names.sort(key=revision_of)
        latest = {page_of(name): name for name in names if revision_of(name) in lifetime}
        return list(latest.values())

    def _save_at(self, head: Head) -> Save:
        parts, _ = self._parts_of(head)
        return Save(self.id, head, parts)

    def _set_aside(self, values: list[_Value]) -> None:
        self.kept.update({f"{KEPT}{name}-{checksum(text)}": text for name, text in values})

    def _writes_for(self, wanted: SaveValues) -> list[Write]:
        """Return the writes that leave both stores with just the kept values and `wanted`."""
        wanted = self.kept | wanted
        writes: list[Write] = [
            (name, text)
            for name, text in wanted.items()
            if self.local.get(name) != text or self.copy.get(name) != text
        ]
        held = {name for name, _ in self.values}
        held.update(name for name in self.local | self.copy if name.startswith(KEPT))
        return writes + [(name, None) for name in sorted(held - wanted.keys())]
