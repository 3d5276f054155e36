"""A hero as lines of words, taken from the game's own sheet, and how two copies differ."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.engine.game_form import GameForm
from sixfold.games import game_of
from sixfold.ui import widgets as w
from sixfold.words import dotted

NOTHING = "—"


def sheet_lines(campaign: AnyCampaign, hero: Any) -> dict[str, list[str]]:
    """What the sheet shows, by label. It has no secrets in it."""
    hero = deepcopy(hero)
    form = GameForm(replace(campaign, heroes=[hero]), hero, None, secrets=False)
    game_of(campaign).hero_sheet(form, hero)
    lines = defaultdict(list)
    for label, value in (
        ("Name", hero.name),
        ("Concept", hero.about),
        ("Portrait", hero.portrait and f"Picture {hero.portrait[:4]}"),
        *_fields(form.widgets, ""),
        ("State", ", ".join(hero.states())),
        ("Notes", hero.notes),
    ):
        if value:
            lines[label].append(value)
    return dict(lines)


def differences(campaign: AnyCampaign, here: Any, received: Any) -> list[list[str]]:
    """Rows of a label, what only this device has, and what only the received sheet has."""
    old, new = sheet_lines(campaign, here), sheet_lines(campaign, received)
    rows: list[list[str]] = []
    for label in old | new:
        before, after = old.get(label, []), new.get(label, [])
        if before != after:
            lost, gained = _without(before, after), _without(after, before)
            sides = (lost, gained) if lost or gained else (before, after)  # only the order differs
            rows += ([label, *pair] for pair in zip_longest(*sides, fillvalue=NOTHING))
    return rows


def _without(values: list[str], others: list[str]) -> list[str]:
    left = list(values)
    for other in others:
        if other in left:
            left.remove(other)
    return left


def _fields(widgets: Iterable[w.Widget], title: str) -> Iterator[tuple[str, str]]:
    for widget in widgets:
        match widget:
            case w.Section():
                yield from _fields(widget.widgets, widget.title or title)
            case w.Item():
                yield title, _item(widget)
            case w.Text():
                yield widget.label, widget.value
            case w.Number():
                yield widget.label, str(widget.value)
            case w.Switch():
                yield widget.label, "Yes" if widget.value else "No"
            case w.Meter():
                yield widget.label, f"{widget.now} of {widget.most}"
            case w.Choice():
                # A mark is a sign, such as "+", and its hint is the word.
                words = (o.hint if widget.look == "mark" else o.label for o in _chosen(widget))
                yield widget.label, "".join(words)
            case w.Chips():
                yield widget.label, ", ".join(chip.label for chip in widget.chips if chip.value)


def _chosen(choice: w.Choice) -> list[w.Option]:
    return [option for option in choice.options if option.value == choice.value]


def _item(item: w.Item) -> str:
    """As in "Sword · Hit dice: 2": what was typed, then the rest with its labels."""
    typed = [each.value for each in item.widgets if isinstance(each, w.Text)]
    others = _fields((each for each in item.widgets if not isinstance(each, w.Text)), "")
    return dotted(*typed, *(f"{label}: {value}" for label, value in others if value))
