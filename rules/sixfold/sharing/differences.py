"""This module puts a hero's sheet into rows of words, and says how copies of it differ."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from sixfold.campaign.campaign import AnyCampaign
from sixfold.games import game_of
from sixfold.games.sheet_model import ListPart
from sixfold.games.sheet_reader import read_sheet

NOTHING = "—"


class _Row(NamedTuple):
    """A `_Row` has one part of a sheet in words: a value for each line, or none if it is blank."""

    id: str
    label: str
    values: list[str]


def sheet_rows(campaign: AnyCampaign, hero: Any) -> list[list[str]]:
    """Return a row of a label and a value for everything on the sheet that is not secret."""
    return [[row.label, value] for row in _rows(campaign, hero) for value in row.values]


def side_by_side(campaign: AnyCampaign, copies: Sequence[Any]) -> list[list[str]]:
    """Return a row for each part that differs: its label, and what each copy of the hero has."""
    return [
        [label, *("\n".join(values) or NOTHING for values in sides)]
        for label, sides in _differing_parts(campaign, copies)
    ]


def differences(campaign: AnyCampaign, here: Any, received: Any) -> list[list[str]]:
    """Return rows of a label, what only this device has, and what only the received sheet has."""
    rows = []
    for label, (before, after) in _differing_parts(campaign, [here, received]):
        lost, gained = _without(before, after), _without(after, before)
        if not lost and not gained:  # Only the order differs, so both lists are shown whole.
            lost, gained = before, after
        for old, new in zip_longest(lost, gained, fillvalue=NOTHING):
            rows.append([label, old, new])
    return rows


def _differing_parts(
    campaign: AnyCampaign, copies: Sequence[Any]
) -> Iterator[tuple[str, list[list[str]]]]:
    """Yield the label of each part that differs, with its values in each copy. Parts go by id."""
    sheets = [{row.id: row for row in _rows(campaign, hero) if row.values} for hero in copies]
    labels = {id: row.label for sheet in sheets for id, row in sheet.items()}
    for id, label in labels.items():
        sides = [sheet[id].values if id in sheet else [] for sheet in sheets]
        if any(values != sides[0] for values in sides):
            yield label, sides


def _rows(campaign: AnyCampaign, hero: Any) -> Iterator[_Row]:
    game = game_of(campaign)
    yield _row("name", "Name", hero.name)
    yield _row("about", "Concept", hero.about)
    if hero.portrait:
        yield _row("portrait", "Portrait", f"Picture {hero.portrait[:4]}")
    for part in read_sheet(game, campaign, hero).parts:
        shown = part.lines if isinstance(part, ListPart) else [part]
        yield _row(f"part {part.id}", part.label, *(each.words for each in shown))
    yield _row("states", "State", ", ".join([*hero.states(), *game.house_states(hero)]))
    yield _row("notes", "Notes", hero.notes)


def _row(id: str, label: str, *values: str) -> _Row:
    return _Row(id, label, [value for value in values if value])


def _without(values: list[str], others: list[str]) -> list[str]:
    """Return the values, less one for each equal value among the others."""
    remaining = list(values)
    for other in others:
        if other in remaining:
            remaining.remove(other)
    return remaining
