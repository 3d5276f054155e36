"""This module lays house rules over a game, and gives back another game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from sixfold import custom
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.custom.characters import parts_of
from sixfold.custom.description import Description, Sheet
from sixfold.custom.wording import formula, result_words
from sixfold.engine.game import AnyGame, AnyGameForm, SheetRoll, Topic
from sixfold.engine.odds_display import LazyOddsTables, OddsTable
from sixfold.errors import Refusal
from sixfold.games.custom_rules import GameWithCustomRules, description_of
from sixfold.games.house.borrowing import borrowed_ids_in, without_borrowed_values
from sixfold.games.house.checks import HouseCheck, house_checks
from sixfold.games.house.renamed_lines import follow_renames
from sixfold.games.house.sheet import MARK, set_track_move, show_numbers_and_lists
from sixfold.games.house.values import HouseValues
from sixfold.games.sheet_reader import read_sheet
from sixfold.games.sheet_rolls import sheet_rolls
from sixfold.words import dotted, listed


def with_house_rules(base: AnyGame, snapshot: RulesSnapshot) -> AnyGame:
    """Return the game with the house rules in its sheet, moves, rules page and odds."""
    if not base.has_heroes:
        raise Refusal(f"{base.title} has no sheets, so it has no house rules.")
    rules = description_of(snapshot)
    house = HouseValues(without_borrowed_values(rules).sheet)
    checks = house_checks(base, rules, house)
    moves = [*base.moves, *(check.as_move() for check in checks)]
    if house.sheet.tracks:
        moves.append(set_track_move(house))
    changed: dict[str, Any] = {
        "house": snapshot,
        "house_gauges": house.gauges,
        "house_states": house.states,
        "hero_sheet": partial(_hero_sheet, base, house, borrowed_ids_in(rules.checks)),
        "sheet_rolls": partial(_sheet_rolls, base, checks),
        "moves": moves,
        "rules": [*base.rules, _topic(rules, house.sheet)],
        "odds": partial(_odds_tables, base, rules, checks),
    }
    return GameWithCustomRules(**vars(base) | changed)


def _hero_sheet(
    base: AnyGame, house: HouseValues, in_use: set[str], form: AnyGameForm, hero: Any
) -> None:
    """Show the game's own sheet, and the house's part. `in_use` is what the checks borrow."""
    is_edit = bool(form.values or form.press)
    before = read_sheet(base, form.campaign, hero) if is_edit and in_use else None
    with form.extra_tracks(house.gauges(hero)):
        base.hero_sheet(form, hero)
    if before:
        follow_renames(hero, before, read_sheet(base, form.campaign, hero), in_use)
    show_numbers_and_lists(form, house, hero)


def _sheet_rolls(
    base: AnyGame, checks: list[HouseCheck], form: AnyGameForm, hero: Any
) -> Iterator[SheetRoll]:
    yield from sheet_rolls(base, form, hero)
    if checks:
        sheet = read_sheet(base, form.campaign, hero)
        for check in checks:
            yield from check.sheet_rolls(hero, sheet)


def _topic(rules: Description, added: Sheet) -> Topic:
    points = []
    if names := listed(map(str, parts_of(added))):
        points.append(f"Every hero's sheet also has {names}.")
    for check in rules.checks:
        results = [f"{each}: {result_words(check, each)}." for each in reversed(check.results)]
        points.append(" ".join([f"{check}: {formula(check)}.", *results, check.text]).strip())
    return Topic("House rules", points)


def _odds_tables(
    base: AnyGame, rules: Description, checks: list[HouseCheck], settings: Any
) -> Sequence[OddsTable]:
    """Return the game's tables and then the house's. None is worked out until it is read."""
    own = base.odds(settings)
    if not checks:
        return own
    house_game = custom.compile(rules)
    added = house_game.odds(house_game.settings_type())

    def table_at(place: int) -> OddsTable:
        if place < len(own):
            return own[place]
        table = added[place - len(own)]
        return replace(table, title=dotted(table.title, MARK))

    return LazyOddsTables(partial(table_at, place) for place in range(len(own) + len(added)))
