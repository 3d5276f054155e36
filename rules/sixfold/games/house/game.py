"""A game with house rules laid over it. Their checks are a made game's, rolled by a stand-in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from sixfold import custom
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.custom.description import LARGEST_NUMBER, Check, Description, Stat
from sixfold.custom.planning import plan_check
from sixfold.custom.wording import formula, result_words
from sixfold.engine.game import AnyGame, AnyGameForm, Move, Topic
from sixfold.engine.odds_display import LazyOddsTables, OddsTable
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal
from sixfold.games.custom_rules import GameWithCustomRules, description_of
from sixfold.games.house import sheet
from sixfold.games.house.borrowing import (
    is_borrowed,
    lent_stats,
    lent_tracks,
    without_borrowed_values,
)
from sixfold.words import dotted, listed

MOST_DOCKED = 4  # with the game's own. A phone has no room for more, so the rest go under More.


def with_house_rules(base: AnyGame, pin: RulesSnapshot) -> AnyGame:
    if not base.has_heroes:
        raise Refusal(f"{base.title} has no sheets, so it has no house rules.")
    rules = description_of(pin)
    own = without_borrowed_values(rules).sheet

    def hero_sheet(form: AnyGameForm, hero: Any) -> None:
        first = len(form.widgets)
        base.hero_sheet(form, hero)
        sheet.draw(form, own, hero, first)

    def odds(settings: Any) -> Sequence[OddsTable]:
        shown = custom.compile(rules)
        tables = shown.odds(shown.settings_type()) if checks else ()
        usual = base.odds(settings)

        def table_at(place: int) -> OddsTable:
            if place < len(usual):
                return usual[place]
            table = tables[place - len(usual)]
            return replace(table, title=dotted(table.title, sheet.MARK))

        return LazyOddsTables(partial(table_at, n) for n in range(len(usual) + len(tables)))

    checks = _checks(base, rules)
    changed: dict[str, Any] = {
        "house": pin,
        "house_meters": partial(sheet.meters, own),
        "house_states": partial(sheet.endings, own),
        "hero_sheet": hero_sheet,
        "moves": [*base.moves, *checks, *([sheet.set_by_hand(own)] if own.tracks else [])],
        "rules": [*base.rules, _topic(rules)],
        "odds": odds,
    }
    return GameWithCustomRules(**vars(base) | changed)


def _topic(rules: Description) -> Topic:
    added = listed(map(str, sheet.parts_of(without_borrowed_values(rules).sheet)))
    points = [f"Every hero's sheet also has {added}."] if added else []
    for check in rules.checks:
        results = (f"{result}: {result_words(check, result)}." for result in check.results[::-1])
        points.append(" ".join([f"{check}: {formula(check)}.", *results, check.text]).strip())
    return Topic("House rules", points)


def _checks(base: AnyGame, rules: Description) -> list[Move[Any]]:
    game = custom.compile(rules)
    moves = {move.id: move for move in game.moves}
    ids = ["check", *(f"check-{check.id}" for check in rules.checks[1:])]
    playable = [(c, moves[id]) for c, id in zip(rules.checks, ids, strict=False) if id in moves]
    room = MOST_DOCKED - sum(move.place == "dock" for move in base.moves)
    return [
        _HouseCheck(base, rules, check, game.hero_type, move).as_move(docked=n < room)
        for n, (check, move) in enumerate(playable)
    ]


@dataclass(frozen=True)
class _HouseCheck:
    base: AnyGame
    rules: Description
    check: Check
    stand_in: Any
    move: Move[Any]

    def as_move(self, *, docked: bool) -> Move[Any]:
        return replace(
            self.move,
            id=f"house-{self.check.id}",
            prepare=self._prepare,
            resolve=self._resolve,
            place="dock" if docked else "more",
            hint=dotted("House rule", self.move.hint),
        )

    def _prepare(self, form: AnyGameForm) -> tuple[Any, Any, Any]:
        hero, own = form.actor, without_borrowed_values(self.rules).sheet
        lent = lent_stats(self.base, form.campaign, hero)
        # The hero's own as they are today. One that the check names and they lack counts as 0.
        named = {id for input in self.check.inputs for id in input.among}
        names = {
            s.id: s.name for s in self.rules.sheet.stats if s.id in named and is_borrowed(s.id)
        }
        names |= {id: each.label for id, each in lent.items()}
        stats = [
            Stat(id=id, name=name, low=-LARGEST_NUMBER, high=LARGEST_NUMBER)
            for id, name in names.items()
        ]
        rules = replace(self.rules, sheet=replace(self.rules.sheet, stats=stats + own.stats))
        values = {id: each.value for id, each in lent.items()}
        values |= {part.id: sheet.value_of(hero, part) for part in sheet.parts_of(own)}
        for id, gauge in lent_tracks(self.base, hero).items():
            values |= {id: max(gauge.track.now, 0), f"{id} most": gauge.track.most}
        form.acting = self.stand_in(id=hero.id, name=hero.name, values=values)
        try:
            return hero, form.acting, plan_check(rules, self.check, form)
        finally:
            form.acting = hero

    def _resolve(self, play: AnyPlay, plan: tuple[Any, Any, Any]) -> None:
        hero, stand_in, inner = plan
        before = dict(stand_in.values)
        try:
            self.move.resolve(play, inner)
        finally:  # It may have stopped to ask for dice.
            play.entry.title = dotted(play.entry.title, sheet.MARK)
        for part in sheet.parts_of(without_borrowed_values(self.rules).sheet):
            sheet.set_value(hero, part, stand_in.values[part.id])
        tracks = lent_tracks(self.base, hero)
        if moved := {id: by for id in tracks if (by := stand_in.values[id] - before[id])}:
            for id, by in moved.items():
                tracks[id].track.move_to(tracks[id].track.now + by)
            self.base.on_track(play, hero)
            hero.tidy()
