"""A campaign that a program plays, from the GM's seat."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from os import PathLike
from typing import Any, Self

from sixfold.api.backups import Luggage, restored, written
from sixfold.api.chance import Chance
from sixfold.api.characters import Cast, Character
from sixfold.api.games import game_from
from sixfold.api.inputs import Given, Input, fill_in, inputs_of, labels_of, odds_of, values_of
from sixfold.api.joining import add_ready, ready
from sixfold.api.names import unknown
from sixfold.api.results import Result, answer_called, result_of
from sixfold.campaign.preface import preface_of
from sixfold.campaign.seats import GM, PLAYER
from sixfold.device.campaigns import quick_start
from sixfold.engine.game import AnyGameForm
from sixfold.engine.odds_display import Danger
from sixfold.engine.play import Dice
from sixfold.errors import Refusal
from sixfold.journal.export import as_markdown
from sixfold.moves.run_move import prepare
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import SaveStore
from sixfold.ui.actions import Act

Who = Character | str | None


class Adventure:
    """A campaign in memory, with the game's first ready hero.

    `game` is a game's or a template's id, or a game file's path. A `seed` makes the dice repeat.
    """

    def __init__(self, game: str | PathLike[str], *, seed: int | str | None = None) -> None:
        rules, save_store, chance = game_from(game), SaveStore({}, {}), Chance(seed)
        with chance.dice() as dice:
            opened = quick_start(save_store, rules, dice, 0, rules.starters()[0])
        self._open(save_store, chance, opened, Luggage())

    @classmethod
    def restore(
        cls, text: str, *, campaign: str | int | None = None, seed: int | str | None = None
    ) -> Self:
        """From a backup. Where it holds several campaigns, give the name or the place of one."""
        adventure, save_store = cls.__new__(cls), SaveStore({}, {})
        adventure._open(save_store, Chance(seed), *restored(save_store, text, campaign))
        return adventure

    def backup(self) -> str:
        """The app's own backup of this campaign, secrets and all."""
        return written(self._opened, self._luggage)

    def journal(self, secrets: bool = False) -> str:
        """As Markdown."""
        seen = self._opened.seen_from(GM if secrets else PLAYER)
        return as_markdown(str(seen.campaign), seen.journal.oldest(), preface_of(seen.campaign))

    @property
    def heroes(self) -> tuple[Character, ...]:
        return tuple(map(self._cast.character, self._opened.campaign.heroes))

    @property
    def foes(self) -> tuple[Character, ...]:
        """Those in the scene, the fallen and the hidden too."""
        campaign = self._opened.campaign
        return tuple(map(self._cast.character, campaign.foes_in(campaign.running)))

    @property
    def ready_heroes(self) -> tuple[str, ...]:
        return tuple(ready(self._opened, "hero"))

    @property
    def ready_foes(self) -> tuple[str, ...]:
        return tuple(ready(self._opened, "foe"))

    def add_hero(self, name: str | Given = "", values: Given | None = None) -> Character:
        """A ready hero or, with the values of the move "new-hero", a new one."""
        return self._add("hero", name, values)

    def add_foe(self, name: str | Given = "", values: Given | None = None) -> Character:
        """A ready foe or, with the values of the move "new-foe", a new one."""
        return self._add("foe", name, values)

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(move.id for move in self._opened.moves)

    def fields(self, move: str) -> dict[str, str]:
        """The label of each value that the move takes, by its key."""
        return labels_of(self._set_up(move, None, None, None)[0])

    def inputs(
        self, move: str, values: Given | None = None, *, actor: Who = None, target: Who = None
    ) -> dict[str, Input]:
        """Each value that the move takes, by its key. Some appear only once others are set."""
        return inputs_of(self._set_up(move, values, actor, target)[0])

    def odds(
        self,
        move: str = "check",
        values: Given | None = None,
        *,
        actor: Who = None,
        target: Who = None,
    ) -> dict[str, Fraction]:
        """The chance of each result that can happen, as on the odds bar."""
        if odds := odds_of(*self._set_up(move, values, actor, target)):
            return odds
        raise Refusal(f"“{move}” has no odds to show.")

    def danger(self, hero: Character | str, foe: Character | str) -> Danger:
        """How the two would fare against each other, as on the GM screen."""
        game, one, other = self._opened.game, self._cast.find(hero), self._cast.find(foe)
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
        """The given faces are used first, in order; any further dice are rolled."""
        with self._step(faces) as dice, self._cast.welcoming():
            act = self._act(move, values, actor, target, text)
            return result_of(self._opened, self._opened.act(act, dice, bool(secret)))

    def choose(
        self, choice: str, values: Given | None = None, *, faces: Sequence[int] = ()
    ) -> Result:
        """Answer the question that waits, or take an offer."""
        with self._step(faces) as dice, self._cast.welcoming():
            answer = answer_called(self._opened, choice, values, dice)
            return result_of(self._opened, self._opened.answer(answer, dice))

    @property
    def pending(self) -> Result | None:
        """The move that waits for an answer, or else the newest whose offers can be taken."""
        moves = self._opened.in_progress
        waiting = self._opened.waiting
        id = waiting.id if waiting else max((n for n in moves if moves[n].offers), default=None)
        return None if id is None else result_of(self._opened, id)

    def note(self, text: str, *, secret: bool = False) -> None:
        with self._step():
            self._opened.note(_text(text), secret=bool(secret))

    def undo(self) -> None:
        self._opened.history.undo()

    def redo(self) -> None:
        self._opened.history.redo()

    def _open(
        self, save_store: SaveStore, chance: Chance, opened: OpenCampaign, luggage: Luggage
    ) -> None:
        self._save_store, self._chance, self._luggage = save_store, chance, luggage
        self._opened = opened.seen_from(GM)
        self._cast = Cast(self._opened)

    @contextmanager
    def _step(self, faces: Sequence[int] = ()) -> Iterator[Dice]:
        """All of it happens, or none."""
        try:
            with self._save_store.transaction(), self._chance.dice(faces) as dice:
                yield dice
        except BaseException:
            self._opened.forget()
            raise

    def _add(self, side: str, name: str | Given, values: Given | None) -> Character:
        with self._step() as dice, self._cast.welcoming() as arrived:
            if f"new-{side}" not in self.moves:
                raise Refusal(f"{self._opened.game.title} has no place for a {side}.")
            if new := add_ready(self._opened, side, name, values):
                act = self._act(f"new-{side}", new, None, None)
                self._opened.act(act, replace(dice, unattended=True))
        return arrived[0]

    def _ids(self, move: str, actor: Who, target: Who) -> tuple[int | None, int | None]:
        if move not in self.moves:
            raise unknown("move", move, self.moves)
        one, other = (None if who is None else self._cast.find(who).id for who in (actor, target))
        return one, other

    def _set_up(
        self, move: str, values: Given | None, actor: Who, target: Who
    ) -> tuple[AnyGameForm, Any]:
        """The move's form, filled in, and the actor's plan."""
        acting, aimed_at = self._ids(move, actor, target)
        form, rule = self._opened.form(acting, aimed_at, values_of(values)), self._opened.move(move)
        plans = fill_in(form, lambda: prepare(rule, form))
        # The app would pass over such a target, and the blow would land on someone else.
        if aimed_at and not form.aimed and rule.place != "dock":
            raise Refusal(f"“{move}” takes no target. Pass whoever it is for as the actor.")
        if aimed_at and aimed_at == form.actor.id:
            raise Refusal(f"{form.actor} is the actor, and cannot be the target too.")
        return form, plans[0][1]

    def _act(self, move: str, values: Given | None, actor: Who, target: Who, text: str = "") -> Act:
        checked = {}
        if values or target is not None:  # Otherwise the move's own checks are all there are.
            checked = self._set_up(move, values, actor, target)[0].values
        return Act(move, *self._ids(move, actor, target), checked, _text(text))


def _text(text: object) -> str:
    if not isinstance(text, str):
        raise Refusal(f"That takes text, which {text!r:.60} is not.")
    return text
