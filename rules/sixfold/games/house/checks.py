"""This module rolls a house check as a custom game's check.

A stand-in makes the roll: a `CustomCharacter` who has the hero's house values and borrowed values.
Whatever the check does to the stand-in is then done to the hero.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sixfold import custom
from sixfold.campaign.character import Character
from sixfold.custom.characters import CustomCharacter, size_key
from sixfold.custom.description import LARGEST_NUMBER, Check, Description, Stat
from sixfold.custom.moves import move_id_of
from sixfold.custom.planning import plan_check
from sixfold.custom.sheets import rolls_of_check
from sixfold.engine.game import AnyGame, AnyGameForm, Move, SheetRoll
from sixfold.engine.play import AnyPlay
from sixfold.games.house.borrowing import borrowed_ids_in, borrowed_tracks
from sixfold.games.house.renamed_lines import stats_for_check
from sixfold.games.house.sheet import MARK, field_key
from sixfold.games.house.values import HouseValues
from sixfold.games.sheet_model import CharacterSheet, NumberPart
from sixfold.games.sheet_reader import read_sheet
from sixfold.words import dotted

# A phone has room for this many tabs, with the game's own. The other checks go under More.
MOST_IN_THE_DOCK = 4


class _HousePlan(NamedTuple):
    hero: Character
    stand_in: CustomCharacter
    custom_plan: Any


@dataclass(frozen=True)
class HouseCheck:
    """A `HouseCheck` is one check of the house rules, as the heroes of `base` roll it."""

    base: AnyGame
    rules: Description
    house: HouseValues
    check: Check
    stand_in_type: type[CustomCharacter]
    custom_move: Move[Any]
    in_the_dock: bool

    def as_move(self) -> Move[Any]:
        return replace(
            self.custom_move,
            id=f"house-{self.check.id}",
            prepare=self._prepare,
            resolve=self._resolve,
            place="dock" if self.in_the_dock else "more",
            hint=dotted("House rule", self.custom_move.hint),
        )

    def sheet_rolls(self, hero: Character, sheet: CharacterSheet) -> Iterator[SheetRoll]:
        """Yield the rolls of this check, given the game's own part of the hero's sheet."""
        stats = stats_for_check(hero, sheet, borrowed_ids_in([self.check]))
        rules = self._rules_with(stats)
        for roll in rolls_of_check(rules, self.check, self.as_move(), self.house.read(hero)):
            part_id = stats[roll.part].id if roll.part in stats else field_key(roll.part)
            yield roll._replace(part=part_id)

    def _prepare(self, form: AnyGameForm) -> _HousePlan:
        hero = form.actor
        sheet = read_sheet(self.base, form.campaign, hero)
        stats = stats_for_check(hero, sheet, borrowed_ids_in([self.check]))
        form.acting = stand_in = self._stand_in(hero, stats)
        try:
            return _HousePlan(hero, stand_in, plan_check(self._rules_with(stats), self.check, form))
        finally:
            form.acting = hero

    def _rules_with(self, stats: dict[str, NumberPart]) -> Description:
        """Return the rules with one hero's stats. One that is used but missing counts as 0."""
        in_use = borrowed_ids_in([self.check])
        names = {stat.id: stat.name for stat in self.rules.sheet.stats if stat.id in in_use}
        names |= {id: number.label for id, number in stats.items()}
        borrowed = [
            Stat(id=id, name=name, low=-LARGEST_NUMBER, high=LARGEST_NUMBER)
            for id, name in names.items()
        ]
        sheet = replace(self.rules.sheet, stats=borrowed + self.house.sheet.stats)
        return replace(self.rules, sheet=sheet)

    def _stand_in(self, hero: Character, stats: dict[str, NumberPart]) -> CustomCharacter:
        values = self.house.read(hero).values
        for id, number in stats.items():
            values[id] = number.value
        for id, gauge in borrowed_tracks(hero).items():
            values[id] = max(gauge.track.now, 0)
            values[size_key(id)] = gauge.track.most
        return self.stand_in_type(id=hero.id, name=hero.name, values=values)

    def _resolve(self, play: AnyPlay, plan: _HousePlan) -> None:
        hero, stand_in = plan.hero, plan.stand_in
        values: dict[str, Any] = stand_in.values
        before = dict(values)
        try:
            self.custom_move.resolve(play, plan.custom_plan)
        finally:  # The entry needs its mark even if the move has stopped to ask for dice.
            play.entry.title = dotted(play.entry.title, MARK)
        self.house.write(hero, stand_in)
        tracks = borrowed_tracks(hero)
        moved = [id for id in tracks if values[id] != before[id]]
        for id in moved:
            track = tracks[id].track
            track.move_to(track.now + values[id] - before[id])
        if moved:
            self.base.on_track(play, hero)
            hero.tidy()


def house_checks(base: AnyGame, rules: Description, house: HouseValues) -> list[HouseCheck]:
    """Return the house rules' checks, without any that cannot be rolled."""
    game = custom.compile(rules)
    moves = {move.id: move for move in game.moves}
    room = MOST_IN_THE_DOCK - len([move for move in base.moves if move.place == "dock"])
    checks: list[HouseCheck] = []
    for check in rules.checks:
        if move := moves.get(move_id_of(rules, check)):
            has_room = len(checks) < room
            checks.append(HouseCheck(base, rules, house, check, game.hero_type, move, has_room))
    return checks
