"""This module lets a program play a campaign from the GM's seat."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from os import PathLike
from typing import Any, Self

from sixfold.api.backups import BackupExtras, restore_backup, write_backup
from sixfold.api.chance import DiceSource
from sixfold.api.characters import Character, CharacterRegistry
from sixfold.api.games import game_from
from sixfold.api.inputs import Given, Input, checked_values, fill_in, inputs_of, labels_of, odds_of
from sixfold.api.joining import Side, add_ready, find_ready, ready_characters, values_for_new
from sixfold.api.names import unknown
from sixfold.api.results import Result, find_answer, result_of
from sixfold.book.compose import book_of
from sixfold.book.layout import pictures_of
from sixfold.book.pictures import decoded_pictures
from sixfold.book.web_page import as_html
from sixfold.campaign.preface import preface_of
from sixfold.campaign.seats import GM, PLAYER
from sixfold.device.campaigns import quick_start
from sixfold.engine.game import AnyGameForm
from sixfold.engine.odds_display import Danger
from sixfold.engine.play import Dice
from sixfold.errors import Refusal
from sixfold.journal.export import as_lonelog, as_markdown
from sixfold.moves.run_move import prepare
from sixfold.open_campaign.cast import cast_of
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import SaveStore
from sixfold.ui.actions import Act

Who = Character | str | None

JOURNAL_FORMATS = ("markdown", "lonelog")


class Adventure:
    """An `Adventure` is a campaign in memory, which begins with the game's first ready hero.

    `game` is a game's or a template's id, or a game file's path. A `seed` makes the dice repeat.
    """

    def __init__(self, game: str | PathLike[str], *, seed: int | str | None = None) -> None:
        rules, save_store, dice_source = game_from(game), SaveStore({}, {}), DiceSource(seed)
        with dice_source.dice() as dice:
            opened = quick_start(save_store, rules, dice, 0, rules.starters()[0])
        self._open(save_store, dice_source, opened, BackupExtras())

    @classmethod
    def restore(
        cls, text: str, *, campaign: str | int | None = None, seed: int | str | None = None
    ) -> Self:
        """Open a backup. If it holds several campaigns, give the name or the place of one."""
        adventure, save_store = cls.__new__(cls), SaveStore({}, {})
        adventure._open(save_store, DiceSource(seed), *restore_backup(save_store, text, campaign))
        return adventure

    def backup(self) -> str:
        """Return the app's own backup of this campaign, secrets included."""
        return write_backup(self._opened, self._extras)

    def journal(self, secrets: bool = False, *, format: str = "markdown") -> str:
        """Return the journal as text. `format` is "markdown" or "lonelog"."""
        if format not in JOURNAL_FORMATS:
            raise unknown("journal format", format, JOURNAL_FORMATS)
        seen = self._opened.seen_from(GM if secrets else PLAYER)
        campaign, entries = seen.campaign, seen.journal.oldest()
        if format == "lonelog":
            return as_lonelog(str(campaign), entries, preface_of(campaign), cast_of(campaign))
        return as_markdown(str(campaign), entries, preface_of(campaign))

    def book(self, secrets: bool = False) -> str:
        """Return the story as a book, in one HTML page. It has a restored backup's pictures."""
        book = book_of(self._opened.seen_from(GM if secrets else PLAYER))
        return as_html(book, decoded_pictures(self._extras.pictures, pictures_of(book)))

    @property
    def heroes(self) -> tuple[Character, ...]:
        return tuple(map(self._registry.character, self._opened.campaign.heroes))

    @property
    def foes(self) -> tuple[Character, ...]:
        """Return the foes in the scene, including the fallen and the hidden."""
        campaign = self._opened.campaign
        return tuple(map(self._registry.character, campaign.foes_in(campaign.running)))

    @property
    def ready_heroes(self) -> tuple[str, ...]:
        """Return the names of the game's ready heroes."""
        return tuple(ready_characters(self._opened, "hero"))

    @property
    def ready_foes(self) -> tuple[str, ...]:
        """Return the names of the game's ready foes."""
        return tuple(ready_characters(self._opened, "foe"))

    def add_hero(self, name: str | Given = "", values: Given | None = None) -> Character:
        """Add a ready hero or, given the values of the move "new-hero", a new one."""
        return self._add("hero", name, values)

    def add_foe(self, name: str | Given = "", values: Given | None = None) -> Character:
        """Add a ready foe or, given the values of the move "new-foe", a new one."""
        return self._add("foe", name, values)

    @property
    def moves(self) -> tuple[str, ...]:
        """Return the id of every move."""
        return tuple(move.id for move in self._opened.moves)

    def fields(self, move: str) -> dict[str, str]:
        """Return the label of each value that the move takes, by its key."""
        form, _ = self._set_up(move, None, None, None)
        return labels_of(form)

    def inputs(
        self, move: str, values: Given | None = None, *, actor: Who = None, target: Who = None
    ) -> dict[str, Input]:
        """Return each value that the move takes, by key. Some appear only once others are set."""
        form, _ = self._set_up(move, values, actor, target)
        return inputs_of(form)

    def odds(
        self,
        move: str = "check",
        values: Given | None = None,
        *,
        actor: Who = None,
        target: Who = None,
    ) -> dict[str, Fraction]:
        """Return the chance of each result that can happen, as the odds bar shows it."""
        if odds := odds_of(*self._set_up(move, values, actor, target)):
            return odds
        raise Refusal(f"“{move}” has no odds to show.")

    def danger(self, hero: Character | str, foe: Character | str) -> Danger:
        """Return how the two would fare against each other, as the GM screen shows it."""
        game, one, other = self._opened.game, self._registry.find(hero), self._registry.find(foe)
        if one.foe or not other.foe or one.down or other.down:
            raise Refusal("Danger is for a hero and then a foe, who are both standing.")
        if game.danger_in_scene:
            return game.danger_in_scene(self._opened.form(one.id, other.id, {}), one, other)
        if game.danger is None:
            raise Refusal(f"{game.title} has no fights to work out.")
        return game.danger(self._opened.campaign.settings, one, other)

    def play(
        self,
        move: str = "check",
        values: Given | None = None,
        *,
        actor: Who = None,
        target: Who = None,
        secret: bool = False,
        faces: Sequence[int] = (),
        text: str = "",
    ) -> Result:
        """Make a move. The given faces are used first, in order, and further dice are rolled."""
        with self._transaction(faces) as dice, self._registry.noting_arrivals():
            act = self._act(move, values, actor, target, text)
            return result_of(self._opened, self._opened.act(act, dice, bool(secret)))

    def choose(
        self, choice: str, values: Given | None = None, *, faces: Sequence[int] = ()
    ) -> Result:
        """Answer the question that waits, or take an offer."""
        with self._transaction(faces) as dice, self._registry.noting_arrivals():
            answer = find_answer(self._opened, choice, values, dice)
            return result_of(self._opened, self._opened.answer(answer, dice))

    @property
    def pending(self) -> Result | None:
        """Return the move that awaits an answer, or else the newest that has open offers."""
        if waiting := self._opened.waiting:
            return result_of(self._opened, waiting.id)
        offering = [id for id, move in self._opened.in_progress.items() if move.offers]
        return result_of(self._opened, max(offering)) if offering else None

    def note(self, text: str, *, secret: bool = False) -> None:
        """Write a note in the journal."""
        with self._transaction():
            self._opened.note(_checked_text(text), secret=bool(secret))

    def undo(self) -> None:
        self._opened.history.undo()

    def redo(self) -> None:
        self._opened.history.redo()

    def _open(
        self,
        save_store: SaveStore,
        dice_source: DiceSource,
        opened: OpenCampaign,
        extras: BackupExtras,
    ) -> None:
        self._save_store, self._dice_source, self._extras = save_store, dice_source, extras
        self._opened = opened.seen_from(GM)
        self._registry = CharacterRegistry(self._opened)

    @contextmanager
    def _transaction(self, faces: Sequence[int] = ()) -> Iterator[Dice]:
        """Yield the dice for one step. If anything is raised, none of the step happens."""
        try:
            with self._save_store.transaction(), self._dice_source.dice(faces) as dice:
                yield dice
        except BaseException:
            self._opened.forget()
            raise

    def _add(self, side: Side, name: str | Given, values: Given | None) -> Character:
        with self._transaction() as dice, self._registry.noting_arrivals() as arrived:
            if f"new-{side}" not in self.moves:
                raise Refusal(f"{self._opened.game.title} has no place for a {side}.")
            if ready := find_ready(self._opened, side, name, values):
                add_ready(self._opened, side, ready, checked_values(values))
            else:
                act = self._act(f"new-{side}", values_for_new(name, values), None, None)
                self._opened.act(act, replace(dice, unattended=True))
        return arrived[0]

    def _actor_and_target_ids(
        self, move: str, actor: Who, target: Who
    ) -> tuple[int | None, int | None]:
        if move not in self.moves:
            raise unknown("move", move, self.moves)
        one, other = (
            None if who is None else self._registry.find(who).id for who in (actor, target)
        )
        return one, other

    def _set_up(
        self, move: str, values: Given | None, actor: Who, target: Who
    ) -> tuple[AnyGameForm, Any]:
        """Return the move's form, filled in, and the actor's plan."""
        acting, aimed_at = self._actor_and_target_ids(move, actor, target)
        form, rule = (
            self._opened.form(acting, aimed_at, checked_values(values)),
            self._opened.move(move),
        )
        plans = fill_in(form, lambda: prepare(rule, form))
        # The app would pass over such a target, and the blow would land on someone else.
        if aimed_at and not form.aimed and rule.place != "dock":
            raise Refusal(f"“{move}” takes no target. Pass whoever it is for as the actor.")
        if aimed_at and aimed_at == form.actor.id:
            raise Refusal(f"{form.actor} is the actor, and cannot be the target too.")
        _, actors_plan = plans[0]
        return form, actors_plan

    def _act(self, move: str, values: Given | None, actor: Who, target: Who, text: str = "") -> Act:
        checked = {}
        if values or target is not None:  # With neither, the move's own checks are enough.
            form, _ = self._set_up(move, values, actor, target)
            checked = form.values
        return Act(
            move, *self._actor_and_target_ids(move, actor, target), checked, _checked_text(text)
        )


def _checked_text(text: object) -> str:
    if not isinstance(text, str):
        raise Refusal(f"That takes text, which {text!r:.60} is not.")
    return text
