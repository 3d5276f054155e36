"""This module keeps a skill, or another line of a list, in a house check when it is renamed.

House rules know a line by the name that it had when a check took it in. When a hero renames such a
line, its new name is noted in `Character.house`, so it travels with the hero and can be undone.
"""

from sixfold.campaign.character import Character
from sixfold.games.house.borrowing import borrowed_line_id, borrowed_stats
from sixfold.games.sheet_model import CharacterSheet, NumberPart


def stats_for_check(
    hero: Character, sheet: CharacterSheet, in_use: set[str]
) -> dict[str, NumberPart]:
    """Return the hero's borrowed stats, with each renamed line under the id that a check uses."""
    stats = borrowed_stats(sheet)
    renamed = {}
    for id in sorted(in_use - stats.keys()):
        if (current_id := _current_id(hero, id)) in stats:
            renamed[id] = stats[current_id]
    for line in renamed.values():  # A check that offers every stat would offer this one twice.
        if (current_id := borrowed_line_id(line.label)) not in in_use:
            stats.pop(current_id, None)
    return stats | renamed


def follow_renames(
    hero: Character, before: CharacterSheet, after: CharacterSheet, in_use: set[str]
) -> None:
    """Note the new name of each line that the checks use and that an edit has renamed."""
    old_names, new_names = _line_names(before), _line_names(after)
    new_ids = {borrowed_line_id(name) for name in new_names.values()}
    for id in in_use:
        current_id = _current_id(hero, id)
        renamed_to = [
            new_names[line]
            for line, old_name in old_names.items()
            if borrowed_line_id(old_name) == current_id
            and new_names.get(line, old_name) != old_name
        ]
        if id in new_ids:  # A line has the name that the checks know.
            _forget_name(hero, id)
        elif renamed_to:
            hero.house = hero.house | {_name_key(id): renamed_to[0]}
        elif current_id not in new_ids:  # The line has been removed.
            _forget_name(hero, id)


def _line_names(sheet: CharacterSheet) -> dict[str, str]:
    return {number.id: number.label for number in sheet.numbers() if number.role == "line"}


def _name_key(id: str) -> str:
    return f"{id} name"


def _current_id(hero: Character, id: str) -> str:
    """Return the id that a borrowed line has under the name that this hero gives it today."""
    name = hero.house.get(_name_key(id))
    return borrowed_line_id(name) if isinstance(name, str) else id


def _forget_name(hero: Character, id: str) -> None:
    hero.house = {key: value for key, value in hero.house.items() if key != _name_key(id)}
