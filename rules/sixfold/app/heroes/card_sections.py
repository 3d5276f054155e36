"""This module lays a hero's sheet out as a card, which has things to read and tap but no fields."""

from collections.abc import Iterator
from typing import Any

from sixfold.app.heroes.characters import states_of
from sixfold.app.heroes.tap_to_roll import TapToRoll
from sixfold.app.view import View
from sixfold.engine.game_form import meter_for
from sixfold.games.sheet_model import (
    ChoicePart,
    LinePart,
    ListPart,
    NumberPart,
    Remark,
    SheetGroup,
    SheetPart,
    SwitchPart,
    TextPart,
    TrackPart,
)
from sixfold.games.sheet_reader import read_sheet
from sixfold.ui import widgets as w
from sixfold.ui.actions import Press
from sixfold.words import dotted


def card_sections(view: View, hero: Any) -> list[w.Section]:
    """Return the scores, the states, the sheet's own sections, and last what it folds away."""
    sheet = read_sheet(view.game, view.campaign, hero, secrets=view.is_gm)
    layout = _CardLayout(hero, TapToRoll(view, hero, sheet))
    own_sections = _in_sections(list(layout.widgets_for(sheet.layout)))
    sections = [
        w.Section("", layout.scores, "stats"),
        w.Section("", [w.Prose(state) for state in states_of(view, hero)], "row"),
        *own_sections,
        w.Section("Details", layout.details, "fold"),
    ]
    return [section for section in sections if section.widgets]


class _CardLayout:
    """This turns parts into widgets, and sets aside the scores and whatever is folded away."""

    def __init__(self, hero: Any, taps: TapToRoll) -> None:
        self.scores: list[w.Widget] = []
        self.details: list[w.Widget] = []
        self._hero, self._taps = hero, taps

    def widgets_for(self, group: SheetGroup) -> Iterator[w.Widget]:
        """Yield the widgets that stay where the group has them."""
        for content in group.contents:
            if isinstance(content, SheetGroup):
                yield from self._section(content)
            elif isinstance(content, SheetPart):
                yield from self._part(content)
            elif not _is_for_editing(content):
                yield content

    def _section(self, group: SheetGroup) -> Iterator[w.Widget]:
        widgets = list(self.widgets_for(group))
        besides_hints = [widget for widget in widgets if not _is_hint(widget)]
        if group.look == "fold":
            self.details += besides_hints
        elif besides_hints:
            yield w.Section(group.title, widgets, group.look)

    def _part(self, part: SheetPart) -> Iterator[w.Widget]:
        match part:
            case TrackPart():
                yield meter_for(self._hero, part.gauge)
            case NumberPart(role="maximum"):
                pass  # The track's meter shows it.
            case NumberPart(role="score"):
                self.scores.append(self._taps.with_roll(w.Listing(part.label, part.words), part))
            case NumberPart(role="tally"):
                yield self._taps.with_roll(w.Listing(part.label, part.words), part)
            case ListPart():
                yield from (self._taps.with_roll(_listing(line), line) for line in part.lines)
            case TextPart(role="title") if part.value or part.placeholder:
                yield w.Listing(part.value or part.placeholder)
            case TextPart(role="paragraph") if part.value.strip():
                yield w.Section(part.label, [w.Prose(part.value, "story")], "plain")
            case SwitchPart():
                if part.value:
                    yield w.Prose(part.label)
            case _ if part.words.strip():
                yield w.Prose(f"{part.label}: {part.words.strip()}")


def _in_sections(widgets: list[w.Widget]) -> list[w.Section]:
    """Return the sections among the widgets, with each run of other widgets in one of its own."""
    sections: list[w.Section] = []
    run: w.Section | None = None
    for widget in widgets:
        if isinstance(widget, w.Section) and widget.look != "row":
            sections.append(widget)
            run = None
        elif run:
            run.widgets.append(widget)
        else:
            run = w.Section("", [widget], "card")
            sections.append(run)
    return sections


def _listing(line: LinePart) -> w.Listing:
    name = line.name
    facts = dotted(*(_fact(field) for field in line.fields if field is not name))
    if name is None:
        return w.Listing("", facts)
    return w.Listing(name.value.strip() or name.label, facts)


def _fact(field: SheetPart) -> str:
    """Return the words that stand for one of a line's fields, under the line's name."""
    match field:
        case TextPart() | ChoicePart(role="phrase"):
            return field.words.strip()
        case SwitchPart():
            return field.label if field.value else f"Not {field.label.lower()}"
        case _:
            return f"{field.label}: {field.words}" if field.words else ""


def _is_for_editing(remark: Remark) -> bool:
    """Tell whether it is a warning or a button that only someone filling the sheet in needs."""
    if isinstance(remark, w.Button):
        return isinstance(remark.action, Press)
    return isinstance(remark, w.Prose) and remark.look == "warning"


def _is_hint(widget: w.Widget) -> bool:
    return isinstance(widget, w.Prose) and widget.look == "hint"
