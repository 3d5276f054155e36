"""This module gives a program a character's sheet as plain, read-only values by their labels."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any

from sixfold.api.names import with_distinct_labels
from sixfold.games.sheet_model import (
    ChipsPart,
    ChoicePart,
    LinePart,
    ListPart,
    NumberPart,
    SheetPart,
    SwitchPart,
    TextPart,
)
from sixfold.games.sheet_reader import read_sheet
from sixfold.open_campaign.open_campaign import OpenCampaign


def tracks_of(opened: OpenCampaign, who: Any) -> Mapping[str, tuple[int, int]]:
    """Return where each track stands and its maximum, house tracks included."""
    gauges = [*who.gauges(), *opened.game.house_gauges(who)]
    return _read_only((gauge.label, (gauge.track.now, gauge.track.most)) for gauge in gauges)


def states_of(opened: OpenCampaign, who: Any) -> tuple[str, ...]:
    return (*who.states(), *opened.game.house_states(who))


def sheet_of(opened: OpenCampaign, who: Any) -> Mapping[str, Any]:
    """Return everything on the sheet except its tracks and the GM's secrets."""
    sheet = read_sheet(opened.game, opened.campaign, who)
    return _read_only([*_labelled_values(sheet.parts), ("Notes", who.notes)])


def _read_only(pairs: Iterable[tuple[str, Any]]) -> Mapping[str, Any]:
    return MappingProxyType(with_distinct_labels(pairs))


def _labelled_values(parts: Iterable[SheetPart]) -> Iterator[tuple[str, Any]]:
    for part in parts:
        match part:
            case ListPart():
                yield part.label, tuple(map(_line_value, part.lines))
            case ChipsPart():
                yield from _labelled_values(part.chips)
            case NumberPart(role="die"):
                yield part.label, part.words
            case NumberPart() | TextPart() | SwitchPart() | ChoicePart():
                yield part.label, part.value


def _line_value(line: LinePart) -> Any:
    """Return a line's fields by their labels, or just the value if it has only one field."""
    fields = _read_only(_labelled_values(line.fields))
    return next(iter(fields.values())) if len(fields) == 1 else fields
