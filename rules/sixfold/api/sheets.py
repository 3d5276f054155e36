"""A sheet as plain values, read from the fields that the app shows for it."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from types import MappingProxyType
from typing import Any

from sixfold.api.inputs import flat
from sixfold.device.names import unused_name
from sixfold.engine.game_form import GameForm
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui import widgets as w


def tracks_of(opened: OpenCampaign, who: Any) -> Mapping[str, tuple[int, int]]:
    tracks = [(gauge.label, (gauge.track.now, gauge.track.most)) for gauge in who.gauges()]
    tracks += ((each.label, (each.now, each.most)) for each in opened.game.house_meters(who, False))
    return _by_label(tracks)


def states_of(opened: OpenCampaign, who: Any) -> tuple[str, ...]:
    return (*who.states(), *opened.game.house_states(who))


def sheet_of(opened: OpenCampaign, who: Any) -> Mapping[str, Any]:
    who = deepcopy(who)  # A sheet writes its fields back.
    form = GameForm(opened.campaign, who, None, secrets=False)
    (opened.game.foe_sheet if who.foe else opened.game.hero_sheet)(form, who)
    return _by_label([*_fields(form.widgets, ""), ("Notes", who.notes)])


def _by_label(fields: Iterable[tuple[str, Any]]) -> Mapping[str, Any]:
    sheet: dict[str, Any] = {}
    for label, value in fields:
        sheet[unused_name(label, {*map(str.casefold, sheet)})] = value
    return MappingProxyType(sheet)


def _fields(widgets: Iterable[w.Widget], title: str) -> Iterable[tuple[str, Any]]:
    """A list goes by the title that it is under, and ends at the field that adds to it."""
    lines = []
    for widget in widgets:
        match widget:
            case w.Section():
                yield from _fields(widget.widgets, widget.title or title)
            case w.Item():
                line = _by_label(_fields(flat(widget.widgets), title))
                lines.append(line if len(line) != 1 else next(iter(line.values())))
            case w.Adder():
                yield title or widget.key.removesuffix(".add").capitalize(), (*lines,)
                lines = []
            case w.Text() | w.Number() | w.Switch():
                yield widget.label, widget.value
            case w.Choice():
                for option in (each for each in widget.options if each.value == widget.value):
                    yield widget.label, option.hint if widget.look == "mark" else option.label
            case w.Chips():
                yield from ((chip.label, bool(chip.value)) for chip in widget.chips)
