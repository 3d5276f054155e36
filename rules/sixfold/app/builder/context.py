"""What a builder's page is handed: a place in a description, and fields that know its limits."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from copy import deepcopy
from functools import cached_property
from typing import Any, TypeVar, get_args

from sixfold.app.builder.drafts import draft_at
from sixfold.app.view import Gone, View
from sixfold.custom import Description, Problem, new_id, problems
from sixfold.custom.description import Check, Limit, Part
from sixfold.errors import Refusal
from sixfold.identity_cache import cache_by_identity
from sixfold.ui import widgets as w
from sixfold.ui.actions import Open, Page, Press, Values
from sixfold.ui.form import ON, within

T = TypeVar("T")
P = TypeVar("P", bound=Part)

FRESH = "fresh"  # the part has just been made, so the shell selects its name
TRYING = "try "  # begins the keys of what the odds are shown for, which is no part of the game
GONE = "something removed"


def limit_of(owner: object, field: str) -> Limit:
    limit: Limit = get_args(type(owner).__dataclass_fields__[field].type)[1]  # type: ignore[attr-defined]
    return limit


def _inside(node: Any, step: str) -> Any:
    """A part goes by its id, and a line that has none by its position."""
    if isinstance(node, list):
        named = {getattr(item, "id", str(n)): item for n, item in enumerate(node)}
    else:
        named = getattr(node, "__dict__", {})
    if step not in named:
        raise Gone
    return named[step]


class Bench:
    """The page's subject is where the draft is, and then the way to a part: "4f2a/checks/risk"."""

    def __init__(self, view: View) -> None:
        self.view, self.form = view, view.form
        self.where, *self.path = view.subject.split("/")
        self.draft = draft_at(view, self.where)
        self.house = self.draft.save is None
        self.editing = bool(self.form.values or self.form.press)
        self.game = deepcopy(self.draft.game) if self.editing else self.draft.game
        self.trail: list[Any] = [self.game]
        for step in self.path:
            self.trail.append(_inside(self.trail[-1], step))
        if self.trail[-1] is None and len(self.path) > 1:  # A game may lack foes or an oracle.
            raise Gone
        self.label = ""  # of the undo step, where the field's own would not do
        self.run = ""
        self._warned: list[Problem] = []
        for key in self.form.values:  # A press brings along what the page was opened with.
            if key == FRESH or key.startswith(TRYING):
                self.form.labels[key] = ""

    def nearest(self, kind: type[T]) -> T | None:
        return next((node for node in reversed(self.trail) if isinstance(node, kind)), None)

    @property
    def check(self) -> Check:
        check = self.nearest(Check)
        assert check, "only the pages within a check ask for it"
        return check

    @cached_property
    def trying(self) -> Values:
        """From the pages under this one too, so that the odds stay as they were set there."""
        pages = (page for page in self.view.request.pages if page.name == "build")
        return {k: v for page in pages for k, v in page.values.items() if k.startswith(TRYING)}

    def page_at(self, *path: str) -> Page:
        return Page("build", "/".join([self.where, *path]))

    def into(self, *below: str) -> Open:
        return Open(self.page_at(*self.path, *below))

    def head(self, title: Part | str, line: str) -> None:
        """A part is renamed where its name stands."""
        self.view.panel.title = str(title)
        with self.form.section(line, "head"):
            if isinstance(title, Part):
                self.text(title, "name", "Name", look="title")
            if self.draft.redo:
                self.form.link("Redo", self.draft.redo, "redo", "icon")
            if self.draft.undo:
                self.form.link("Undo", self.draft.undo, "undo", "icon")

    def text(self, owner: object, field: str, label: str, example: str = "", **how: Any) -> None:
        key, most = how.pop("key", field), limit_of(owner, field).most
        value = getattr(owner, field)
        setattr(
            owner, field, self._typed(key, label, value, placeholder=example, limit=most, **how)
        )

    def lines(
        self,
        key: str,
        label: str,
        lines: list[str],
        example: str = "",
        *,
        longest: int = 200,
        most: int = 100,
    ) -> list[str]:
        text = self._typed(key, label, "\n".join(lines), placeholder=example, look="long")
        if key not in self.form.values:
            return lines
        lines = [line.strip() for line in text.split("\n") if line.strip()]
        if len(lines) > most:
            raise Refusal(f"There is room for {most} lines; this has {len(lines):,}.")
        return [within(line, longest, "A line") for line in lines]

    def _typed(self, key: str, label: str, value: str, **how: Any) -> str:
        if key in self.form.values:
            self.run = f"{self.view.subject}/{key}"
        return self.form.text(key, label, value, **how)

    def number(self, owner: object, field: str, label: str) -> None:
        limit, value = limit_of(owner, field), getattr(owner, field)
        setattr(owner, field, self.form.number(field, label, value, limit.least, limit.most))

    def pills(self) -> AbstractContextManager[None]:
        return self.form.section(look="pills")

    def pill(self, key: str, label: str, options: Mapping[T, str], value: T) -> T:
        return self.form.choice(key, label, options, value, look="mark")

    def menu(self, label: str, options: Mapping[str, tuple[str, str]]) -> str:
        """Things to add, each with its name and a hint. Gives the key of the one pressed."""
        buttons = [w.Button(name, Press(key), hint=hint) for key, (name, hint) in options.items()]
        if buttons:
            self.form.add(w.Additions(label, buttons))
        pressed = [key for key, (name, _) in options.items() if self.form.was_pressed(key, name)]
        return "".join(pressed)

    def picks(self, key: str, label: str, parts: Iterable[Part], ids: list[str]) -> list[str]:
        options = {part.id: str(part) for part in parts}
        options |= {id: GONE for id in ids if id not in options}
        chips = (w.Chip(id, name, ON, value="on" * (id in ids)) for id, name in options.items())
        on = self.form.chips(key, label, chips)
        return [id for id in dict.fromkeys([*ids, *options]) if id in on]

    def numbered(self, field: str, lines: Sequence[T]) -> Iterator[tuple[int, str, T]]:
        """Lines with no id. Their keys change with their count, so a late tap finds no line."""
        count = len(lines)
        return ((n, f"{field} {n + 1} of {count}", line) for n, line in enumerate([*lines]))

    def add(self, owner: object, field: str, item: T, at: int | None = None) -> T:
        items, most = getattr(owner, field), limit_of(owner, field).most
        if len(items) >= most:
            raise Refusal(f"There is room for {most} of these. Remove one first.")
        items.insert(len(items) if at is None else at, item)
        return item

    def open_new(self, *path: str) -> None:
        page = self.page_at(*path)
        page.values[FRESH] = True
        self.view.then(Open(page))

    def parts(self, parts: Iterable[P], below: Sequence[str], line: Callable[[P], str]) -> None:
        """A line for each, which opens its page."""
        for part in parts:
            self.form.add(w.Listing(str(part), line(part), self.into(*below, part.id)))
            self.warn(*below, part.id)

    def adder(self, owner: object, field: str, label: str, kind: Callable[..., P]) -> P | None:
        """Makes a part from the name that is typed."""
        key = f"{field}.add"
        self.form.add(w.Adder(key, label, []))
        self.form.labels[key] = label
        if name := str(self.form.values.get(key, "")).strip():
            part = kind(id=new_id(), name=name)
            within(name, limit_of(part, "name").most, "A name")
            return self.add(owner, field, part)
        return None

    def manage(
        self, part: P, *, moves: tuple[str, str] = ("Move up", "Move down"), copies: bool = False
    ) -> bool:
        """The buttons at the end of a part's page. Tells whether it was removed."""
        form, parts = self.form, self.trail[-2]
        at = next(n for n, each in enumerate(parts) if each is part)
        with form.section(look="row"):
            for label, to in zip(moves, (at - 1, at + 1), strict=True):
                if label and 0 <= to < len(parts) and form.pressed(label, label, look="quiet"):
                    parts.insert(to, parts.pop(at))
            if copies and form.pressed("copy", "Make a copy", "copy", "quiet"):
                twin = self.add(self.trail[-3], self.path[-2], deepcopy(part), at + 1)
                twin.id, twin.name = new_id(), f"{part.name[:55]} copy"
                self.open_new(*self.path[:-1], twin.id)
            if removed := form.pressed("remove", "Remove", "remove", "danger"):
                del parts[at]
                self.label = f"Remove {part}"
                self.view.toast(f"Removed “{part}”. Undo brings it back.")
        return removed

    def problems_within(self, *place: str) -> list[str]:
        """Each is given once on a page. Those of the page's own part come first."""
        every = [] if self.editing else _problems(self.game)
        found = [p for p in every if p.place[: len(place)] == place and p not in self._warned]
        found.sort(key=lambda problem: list(problem.place) != self.path)
        self._warned += found
        return [*dict.fromkeys(problem.text for problem in found)]

    def warn(self, *below: str) -> None:
        for text in self.problems_within(*self.path, *below):
            self.form.warn(text)


@cache_by_identity(maxsize=2)
def _problems(game: Description) -> list[Problem]:
    return problems(game)
