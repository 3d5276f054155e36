"""At start: from what the two stores hold of one save, the best version and how to heal both."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from sixfold.saves.divergence import Head, have_parted, minding
from sixfold.saves.notices import Trouble
from sixfold.saves.parts import PART, Parts, Write, page_of, revision_of
from sixfold.saves.save import Save
from sixfold.saves.values import FORMAT, HEAD, checksum, claimed_format, decode, is_whole

Side: TypeAlias = dict[str, str]  # what one store holds of one save, by name

KEPT = "kept-"


@dataclass
class Found:
    save: Save | None = None
    # With no save: the head that one made again under this id must follow.
    last: Head = field(default_factory=dict)
    summary: dict[str, Any] = field(default_factory=dict)
    trouble: Trouble | None = None
    kept: dict[str, str] = field(default_factory=dict)
    writes: list[Write] = field(default_factory=list)
    other_line: Side = field(default_factory=dict)


def recover(id: str, local: Side, copy: Side) -> Found:
    values = dict.fromkeys([*local.items(), *copy.items()])
    whole = [value for value in values if is_whole(*value)]
    texts = [text for name, text in whole if name == HEAD]
    # With no whole head to say otherwise, a head that claims a newer format is believed.
    claims = whole if texts else [*whole, *(value for value in values if value[0] == HEAD)]
    if any(claimed_format(text) > FORMAT for name, text in claims if not name.startswith(KEPT)):
        return Found(summary=_newer_summary(texts), trouble=Trouble.NEWER)
    recovery = _Recovery(id, local, copy, whole)
    other_line = recovery.take_other_line()
    return replace(recovery.found(), other_line=other_line)


def _newer_summary(heads: list[str]) -> dict[str, Any]:
    for text in sorted(heads, key=claimed_format, reverse=True):
        with suppress(ValueError, TypeError, KeyError):
            return dict(json.loads(text.split(":", 2)[2])["summary"])
    return {}


class _Recovery:
    def __init__(self, id: str, local: Side, copy: Side, whole: list[tuple[str, str]]) -> None:
        self.id, self.local, self.copy = id, local, copy
        every = dict.fromkeys([*local.items(), *copy.items()])
        self.kept = {name: text for name, text in (copy | local).items() if name.startswith(KEPT)}
        self.values = [(name, text) for name, text in every if name == HEAD or PART.fullmatch(name)]
        sound = set(whole)
        self.damaged = [value for value in self.values if value not in sound]
        # A name always means the same content, so a part can come from either store.
        self.parts = {name: text for name, text in whole if PART.fullmatch(name)}
        heads = [(decode(name, text), text) for name, text in whole if name == HEAD]
        self.heads: list[tuple[Head, str]] = sorted(heads, key=lambda pair: -pair[0]["revision"])

    def take_other_line(self) -> Side:
        """If the stores have parted, take the copy's line out of this save, and give it back.

        It is the copy's that moves, because the copy takes both lines in one transaction. A full
        localStorage could refuse the line that moves and still overwrite it.
        """
        heads = {text: head for head, text in self.heads}
        if len(heads) < 2 or not have_parted(*heads.values()):
            return {}
        if not all(head.get("erased") or self._has_state(head) for head in heads.values()):
            return {}
        stays, moves = heads[self.local[HEAD]], heads[self.copy[HEAD]]
        line = {} if moves.get("erased") else self._parts_of(moves)[0] | {HEAD: self.copy[HEAD]}
        self.heads = [(stays, self.local[HEAD])]
        self.parts = {} if stays.get("erased") else self._parts_of(stays)[0]
        return line

    def found(self) -> Found:
        if self.heads:
            head, text = self.heads[0]
            if head.get("erased"):
                self.kept = {}
                return Found(last=head, writes=self._healing({HEAD: text}))
            parts, lost = self._parts_of(head)
            intact = not lost and self._has_state(head) and head["index"] in parts
            if intact and not self._lost_head_was_newer(head):
                return self._whole(head, text, parts)
        return self._salvaged()

    def _whole(self, head: Head, text: str, parts: Parts) -> Found:
        wanted = parts | {HEAD: text}
        trouble = None
        if any(self.local.get(name) == text for name, text in self.damaged):
            trouble = Trouble.DAMAGED
        elif not wanted.items() <= self.local.items():
            trouble = Trouble.RESTORED
        elif self.damaged:
            trouble = Trouble.COPY_DAMAGED
        self._keep(self.damaged)
        save = Save(self.id, minding(head, self.heads[-1][0]), parts)
        return Found(save, {}, save.summary, trouble, self.kept, self._healing(wanted))

    def _salvaged(self) -> Found:
        heads = [head for head, _ in self.heads]
        revision = max((head["revision"] for head in heads), default=0)
        stand_ins = [
            decode(name, text)["head"] | {"checkpoint": name}
            for name, text in self.parts.items()
            if name.startswith("checkpoint")
        ]
        # Nothing from before an erasure may come back.
        erased = max((head["revision"] for head in heads if head.get("erased")), default=0)
        usable = [
            head
            for head in sorted([*heads, *stand_ins], key=lambda head: -head["revision"])
            if self._has_state(head) and head["revision"] > erased
        ]
        if not usable:
            return self._unreadable(heads)

        head = usable[0]
        parts, lost = self._parts_of(head)
        save = Save(self.id, head | {"revision": max(revision, head["revision"])}, parts)
        others = [other for other in usable if other["checkpoint"] != head["checkpoint"]]
        older = Save(self.id, others[0], self._parts_of(others[0])[0]) if others else None
        wanted = dict(parts)
        save.mend(lost, older)
        wanted |= {name: text for name, text in save.take_writes() if text is not None}
        wanted = {name: wanted[name] for name in (*parts, HEAD)}

        behind = head not in heads[:1] or any(name == HEAD for name, _ in self.damaged)
        trouble = Trouble.PAGES_LOST if lost else Trouble.SET_BACK if behind else Trouble.MENDED
        self._keep(self.damaged)
        if revision > head["revision"]:  # Whole pages of the newer version would otherwise go.
            self._keep([value for value in self.values if value[0] not in wanted])
        return Found(save, {}, save.summary, trouble, self.kept, self._healing(wanted))

    def _unreadable(self, heads: list[Head]) -> Found:
        found = Found(kept=self.kept)
        # Whole parts with no head and no checkpoint are a first write that never finished.
        if heads or self.damaged:
            self._keep(self.values)
            found.trouble = Trouble.LOST
        if heads:
            found.last, found.summary = heads[0], heads[0]["summary"]
        found.writes = self._healing({})
        return found

    def _has_state(self, head: Head) -> bool:
        checkpoint = head.get("checkpoint")
        return {checkpoint, head.get("scenes", checkpoint)} <= self.parts.keys()

    def _lost_head_was_newer(self, head: Head) -> bool:
        return any(name == HEAD for name, _ in self.damaged) and any(
            name.startswith("checkpoint") and revision_of(name) > head["revision"]
            for name in self.parts
        )

    def _parts_of(self, head: Head) -> tuple[Parts, list[int]]:
        """The whole parts that a head needs, and the numbers of its pages that are lost."""
        if head["index"] in self.parts:
            pages = decode(head["index"], self.parts[head["index"]])
        else:
            names = sorted((name for name, _ in self.values if name[:4] == "page"), key=revision_of)
            lifetime = range(head["since"], head["revision"] + 1)
            latest = {page_of(name): name for name in names if revision_of(name) in lifetime}
            pages = list(latest.values())
        needed = [*pages, head["index"], head["checkpoint"], head.get("scenes", "")]
        parts = {name: self.parts[name] for name in needed if name in self.parts}
        return parts, [page_of(name) for name in pages if name not in parts]

    def _keep(self, values: list[tuple[str, str]]) -> None:
        self.kept.update({f"{KEPT}{name}-{checksum(text)}": text for name, text in values})

    def _healing(self, wanted: Side) -> list[Write]:
        """The writes that leave both stores with just the kept values and `wanted`, in order."""
        wanted = self.kept | wanted
        ours = {name for name, _ in self.values}
        ours.update(name for name in self.local | self.copy if name.startswith(KEPT))
        return [
            *(
                (name, text)
                for name, text in wanted.items()
                if not self.local.get(name) == self.copy.get(name) == text
            ),
            *((name, None) for name in sorted(ours - wanted.keys())),
        ]
