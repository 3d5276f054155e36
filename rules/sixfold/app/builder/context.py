"""Each page of the builder is given a `BuilderContext`, which finds its part of the game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from copy import deepcopy
from dataclasses import fields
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

FRESH = "fresh"  # This page value tells the shell to select the name of a part that is new.
PREVIEW_PREFIX = "try "  # These page values set up the odds, and are no part of the game.
REMOVED = "something removed"
UP_AND_DOWN = ("Move up", "Move down")


def limit_of(owner: Any, field: str) -> Limit:
    """Return the limit with which a field of a description's dataclass is annotated."""
    annotation = next(each.type for each in fields(owner) if each.name == field)
    limit: Limit = get_args(annotation)[1]
    return limit


def name_of_copy(part: Part) -> str:
    """Return a name for a copy of the part, short enough for the limit on names."""
    return f"{part.name[:55]} copy"


def _child(node: Any, step: str) -> Any:
    """Follow one step of a path: a field's name, a part's id, or the position of a line."""
    if isinstance(node, list):
        children = {getattr(item, "id", str(n)): item for n, item in enumerate(node)}
    else:
        children = getattr(node, "__dict__", {})
    if step not in children:
        raise Gone
    return children[step]


@cache_by_identity(maxsize=2)
def _cached_problems(game: Description) -> list[Problem]:
    return problems(game)


class BuilderContext:
    """A `BuilderContext` holds the game that a page edits, and draws fields that know its limits.

    The page's subject is the draft's id and then the path to a part, as in "4f2a/checks/risk".
    A page changes `game` in place, and `editing.py` commits it afterwards.
    """

    def __init__(self, view: View) -> None:
        self.view, self.form = view, view.form
        self.draft_id, *self.path = view.subject.split("/")
        self.draft = draft_at(view, self.draft_id)
        self.is_house_rules = self.draft.save is None
        self.is_editing = bool(self.form.values or self.form.press)
        self.game = deepcopy(self.draft.game) if self.is_editing else self.draft.game
        # These are the objects along the path, from the game to the page's own.
        self.nodes: list[Any] = [self.game]
        for step in self.path:
            self.nodes.append(_child(self.nodes[-1], step))
        if self.nodes[-1] is None and len(self.path) > 1:  # A game may lack foes or an oracle.
            raise Gone
        self.undo_label = ""  # A page sets this where the label of the field would not do.
        self.undo_group = ""  # Changes in one group, such as typing in one field, undo together.
        self._shown_problems: list[Problem] = []
        for key in self.form.values:
            # A press brings along what the page was opened with, which no field will read.
            if key == FRESH or key.startswith(PREVIEW_PREFIX):
                self.form.labels[key] = ""

    def nearest(self, kind: type[T]) -> T | None:
        """Return the innermost object of this kind along the page's path."""
        return next((node for node in reversed(self.nodes) if isinstance(node, kind)), None)

    @property
    def check(self) -> Check:
        check = self.nearest(Check)
        assert check, "only the pages within a check ask for it"
        return check

    @cached_property
    def preview_values(self) -> Values:
        """Return how the odds are set up, on this page and on the builder's pages under it."""
        return {
            key: value
            for page in self.view.request.pages
            if page.name == "build"
            for key, value in page.values.items()
            if key.startswith(PREVIEW_PREFIX)
        }

    def page_at(self, *path: str) -> Page:
        return Page("build", "/".join([self.draft_id, *path]))

    def open_below(self, *below: str) -> Open:
        """Return the action that opens a page further down this one's path."""
        return Open(self.page_at(*self.path, *below))

    def open_new(self, *path: str) -> None:
        """Have the shell open the page of a new part, with its name selected."""
        page = self.page_at(*path)
        page.values[FRESH] = True
        self.view.then(Open(page))

    def heading(self, title: Part | str, line: str) -> None:
        """Draw the top of the page, with Undo and Redo. A part's title is a field for its name."""
        self.view.panel.title = str(title)
        with self.form.section(line, "head"):
            if isinstance(title, Part):
                self.text_field(title, "name", "Name", look="title")
            if self.draft.redo:
                self.form.link("Redo", self.draft.redo, "redo", "icon")
            if self.draft.undo:
                self.form.link("Undo", self.draft.undo, "undo", "icon")

    def text_field(
        self,
        owner: object,
        field: str,
        label: str,
        example: str = "",
        *,
        key: str = "",
        look: w.TextLook = "line",
    ) -> None:
        """Draw a text field that edits `owner.field` in place."""
        value, most = getattr(owner, field), limit_of(owner, field).most
        setattr(owner, field, self._text(key or field, label, value, example, look, most))

    def lines_field(
        self,
        key: str,
        label: str,
        lines: list[str],
        example: str = "",
        *,
        longest: int = 200,
        most: int = 100,
    ) -> list[str]:
        """Draw a text area for a list, and return its lines that are not blank."""
        text = self._text(key, label, "\n".join(lines), example, "long", None)
        if key not in self.form.values:
            return lines
        lines = [line.strip() for line in text.split("\n") if line.strip()]
        if len(lines) > most:
            raise Refusal(f"There is room for {most} lines; this has {len(lines):,}.")
        return [within(line, longest, "A line") for line in lines]

    def _text(
        self, key: str, label: str, value: str, example: str, look: w.TextLook, limit: int | None
    ) -> str:
        if key in self.form.values:
            self.undo_group = f"{self.view.subject}/{key}"
        return self.form.text(key, label, value, placeholder=example, look=look, limit=limit)

    def number_field(self, owner: object, field: str, label: str) -> None:
        """Draw a number field that edits `owner.field` in place."""
        limit, value = limit_of(owner, field), getattr(owner, field)
        setattr(owner, field, self.form.number(field, label, value, limit.least, limit.most))

    def pills(self) -> AbstractContextManager[None]:
        """Lay out what is added inside like the words of a sentence."""
        return self.form.section(look="pills")

    def pill(self, key: str, label: str, options: Mapping[T, str], value: T) -> T:
        """Draw a choice that shows only its current option, and return the one that is chosen."""
        return self.form.choice(key, label, options, value, look="mark")

    def add_menu(
        self, label: str, options: Mapping[T, tuple[str, str]], key_prefix: str = ""
    ) -> T | None:
        """Draw a menu of things to add, each with a name and a hint, and return the one pressed."""
        buttons, pressed = [], None
        for option, (name, hint) in options.items():
            key = f"{key_prefix}{option}"
            buttons.append(w.Button(name, Press(key), hint=hint))
            if self.form.was_pressed(key, name):
                pressed = option
        if buttons:
            self.form.add(w.Additions(label, buttons))
        return pressed

    def pick_parts(self, key: str, label: str, parts: Iterable[Part], ids: list[str]) -> list[str]:
        """Draw a chip for each part, on for those in `ids`, and return the ids that are on."""
        options = {part.id: str(part) for part in parts}
        options |= {id: REMOVED for id in ids if id not in options}
        chips = (
            w.Chip(id, name, ON, value="on" if id in ids else "") for id, name in options.items()
        )
        on = self.form.chips(key, label, chips)
        return [id for id in dict.fromkeys([*ids, *options]) if id in on]

    def keyed_lines(self, field: str, lines: Sequence[T]) -> Iterator[tuple[int, str, T]]:
        """Return lines that have no id, each after its position and a key for its fields.

        The keys change with the number of lines, so a tap that comes after a removal finds none.
        """
        count = len(lines)
        return ((n, f"{field} {n + 1} of {count}", line) for n, line in enumerate([*lines]))

    def add(self, owner: object, field: str, item: T, at: int | None = None) -> T:
        """Put an item in the list `owner.field` and return it, or refuse if the list is full."""
        items, most = getattr(owner, field), limit_of(owner, field).most
        if len(items) >= most:
            raise Refusal(f"There is room for {most} of these. Remove one first.")
        items.insert(len(items) if at is None else at, item)
        return item

    def add_by_name(
        self, owner: object, field: str, label: str, kind: Callable[..., P]
    ) -> P | None:
        """Draw a field that adds a part to `owner.field` by its name, and return any new part."""
        key = f"{field}.add"
        self.form.add(w.Adder(key, label, []))
        self.form.labels[key] = label
        if name := str(self.form.values.get(key, "")).strip():
            part = kind(id=new_id(), name=name)
            within(name, limit_of(part, "name").most, "A name")
            return self.add(owner, field, part)
        return None

    def list_parts(
        self, parts: Iterable[P], below: Sequence[str], summary: Callable[[P], str]
    ) -> None:
        """Draw a line for each part, which opens its page, and its problems under that."""
        for part in parts:
            self.form.add(w.Listing(str(part), summary(part), self.open_below(*below, part.id)))
            self.show_problems(*below, part.id)

    def part_buttons(
        self, part: Part, *, moves: tuple[str, str] | None = UP_AND_DOWN, copies: bool = False
    ) -> bool:
        """Draw the buttons that move, copy and remove a part, and return whether it was removed."""
        form, siblings = self.form, self.nodes[-2]
        at = next(n for n, each in enumerate(siblings) if each is part)
        destinations = {moves[0]: at - 1, moves[1]: at + 1} if moves else {}
        with form.section(look="row"):
            for label, to in destinations.items():
                if 0 <= to < len(siblings) and form.pressed(label, label, look="quiet"):
                    siblings.insert(to, siblings.pop(at))
            if copies and form.pressed("copy", "Make a copy", "copy", "quiet"):
                owner, field = self.nodes[-3], self.path[-2]
                copy = self.add(owner, field, deepcopy(part), at + 1)
                copy.id, copy.name = new_id(), name_of_copy(part)
                self.open_new(*self.path[:-1], copy.id)
            if removed := form.pressed("remove", "Remove", "remove", "danger"):
                del siblings[at]
                self.undo_label = f"Remove {part}"
                self.view.toast(f"Removed “{part}”. Undo brings it back.")
        return removed

    def take_problems(self, *place: str) -> list[str]:
        """Return the problems within a place that the page has not shown yet, its own first."""
        if self.is_editing:  # The page is drawn again after the edit.
            return []
        found = [
            problem
            for problem in _cached_problems(self.game)
            if problem.place[: len(place)] == place and problem not in self._shown_problems
        ]
        self._shown_problems += found
        own = [problem for problem in found if list(problem.place) == self.path]
        return [*dict.fromkeys(problem.text for problem in (*own, *found))]

    def show_problems(self, *below: str) -> None:
        """Warn of the problems of this page's part, or of a place below it."""
        for text in self.take_problems(*self.path, *below):
            self.form.warn(text)
