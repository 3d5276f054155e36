"""A game describes itself to the engine with the classes in this module."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from sixfold.campaign.campaign import Campaign, F, H, S, World
from sixfold.campaign.character import Character, Gauge
from sixfold.engine.game_form import GameForm
from sixfold.engine.likelihood import Gist, Likelihood, ask_likelihood, likelihood_table
from sixfold.engine.odds_display import Danger, OddsTable
from sixfold.engine.play import AnyPlay, Play
from sixfold.journal.entry import Kind
from sixfold.ui.actions import Values
from sixfold.ui.form import Form
from sixfold.ui.widgets import Cover, Grid, Icon

Plan = TypeVar("Plan")
Made = TypeVar("Made")

AnyGameForm = GameForm[Any, Any, Any]


@dataclass(frozen=True)
class Move(Generic[Plan]):
    """A `Move` is one thing that can be done in a game.

    `prepare` shows the fields and odds, changes nothing, and returns a plan. `resolve` plays that
    plan out.
    """

    id: str
    name: str
    prepare: Callable[[AnyGameForm], Plan]
    resolve: Callable[[AnyPlay, Plan], None]
    # A move is a tab of the dock, a line under More, or is reached only through a button.
    place: Literal["dock", "more", "button"] = "more"
    by: Literal["hero", "foe", "anyone", "table"] = "hero"
    hint: str = ""
    icon: Icon = "dice"
    verb: str = "Roll"
    prompt: str = "What do you do?"
    kind: Kind = "move"
    together: bool = False  # Several characters can make it at once.
    aside: bool = False  # It leaves the offers on the last roll open.
    # The dock leaves out the tab for a character who has no use for it.
    shown_to: Callable[[Any], bool] = lambda who: True


@dataclass(frozen=True)
class Maker(Generic[Plan, Made]):
    """A `Maker` creates a character. The engine asks for the name and adds it to the campaign."""

    prepare: Callable[[AnyGameForm], Plan]
    make: Callable[[AnyPlay, Plan], Made]


# A rider is the word with which an answer such as "Yes, but…" is left open.
Rider = Literal["", "but", "and"]

_SPARK_NEEDED: dict[tuple[str, Rider], str] = {
    ("Yes", "but"): "snag",
    ("No", "but"): "relief",
    ("Yes", "and"): "boon",
    ("No", "and"): "blow",
}


def _nothing(*_: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Oracle:
    """An `Oracle` has an answer for each face of a d6. The engine adds likelihood and the odds."""

    id: str
    name: str
    hint: str
    answers: Sequence[str]
    gist: Gist
    riders: Sequence[Rider] = ("",) * 6  # There is one for each answer.
    after: Callable[[AnyPlay, int], None] = _nothing  # It is given the face that stands.
    other_tables: Sequence[Grid] = ()
    other_moves: Sequence[Move[Any]] = ()

    @cached_property
    def tables(self) -> list[Grid]:
        rows = [[str(face), answer] for face, answer in enumerate(self.answers, 1)]
        answers = Grid("Oracle", ["d6", "Answer"], rows)
        return [answers, *self.other_tables, likelihood_table(self.gist).grid()]

    @cached_property
    def moves(self) -> list[Move[Any]]:
        ask = Move(
            "ask",
            "Ask",
            self._prepare,
            self._ask,
            place="dock",
            by="table",
            icon="ask",
            verb="Ask",
            prompt="Your question",
            kind="oracle",
        )
        return [ask, *self.other_moves]

    def _prepare(self, form: AnyGameForm) -> Likelihood:
        return ask_likelihood(form, self.gist, self.hint)

    def _ask(self, play: AnyPlay, likelihood: Likelihood) -> None:
        face = likelihood.roll(play, self.gist)
        play.tell(self.answers[face - 1])
        play.entry.leaves = _SPARK_NEEDED.get((self.gist(face), self.riders[face - 1]), "")
        play.entry.is_yes = self.gist(face) == "Yes"
        self.after(play, face)


@dataclass(frozen=True)
class HeroRoller(Generic[H]):
    """A `HeroRoller` makes a whole hero by chance. The engine picks one of the names."""

    names: Sequence[str]
    make: Callable[[AnyPlay], H]


@dataclass(frozen=True, kw_only=True)
class Starter(Generic[H]):
    """A `Starter` holds a ready hero and an opening scene, for Quick start."""

    world: World
    hero: H
    scene: str
    opening: str
    setting: str = "any"  # This chooses the kind of sparks.
    question: str = ""  # The story is about this, as in "Who opened pod nine?"


class SheetRoll(NamedTuple):
    """A `SheetRoll` says which move a tap on a hero's card sets up, and with which values."""

    move: str
    values: Values
    part: str  # This is the key of a number, or of a list, in the sheet function.
    line: int | None = None  # For a list, this is the line's place in it.


@dataclass(frozen=True)
class Topic:
    """A `Topic` is one part of the rules page."""

    heading: str
    points: Sequence[str]
    tables: Sequence[Grid] = ()


@dataclass(frozen=True, kw_only=True)
class Game(Generic[H, F, S]):
    """A `Game` gathers a game's characters, sheets, moves, rules and odds."""

    id: str
    title: str
    tagline: str
    credit: str
    cover: Cover = "dice"
    has_story: bool = True  # It shows scenes, loose ends and "Previously" around the rolls.
    has_rules_page: bool = True

    hero_type: type[H]
    foe_type: type[F]
    settings_type: type[S]

    new_hero: Maker[Any, H] | None  # With None, the game has no heroes and no sheets.
    new_foe: Maker[Any, F] | None = None  # With None, the game has no foes.
    hero_roller: HeroRoller[H] | None = None
    starters: Callable[[], Sequence[Starter[H]]]
    ready_foes: Callable[[], Sequence[F]] = tuple

    # The engine adds the name, concept and notes around a sheet.
    hero_sheet: Callable[[GameForm[H, F, S], H], None]
    foe_sheet: Callable[[GameForm[H, F, S], F], None] = _nothing
    # Without this, a line of the card is rolled by a move that has a chip or option of its name.
    sheet_rolls: Callable[[GameForm[H, F, S], H], Iterable[SheetRoll]] | None = None
    settings_page: Callable[[Form, S], None] = _nothing
    # A campaign's house rules add these tracks and states to a character's card.
    house_gauges: Callable[[Character], list[Gauge]] = lambda who: []
    house_states: Callable[[Character], list[str]] = lambda who: []

    # The first is the basic check. "harm", if it is there, takes a blow from outside as "amount".
    moves: Sequence[Move[Any]]
    oracle: Oracle | None = None

    rules: Sequence[Topic]
    rulings: Sequence[str]
    odds: Callable[[S], Sequence[OddsTable]]  # The first is for the basic check.
    danger: Callable[[S, H, F], Danger] | None = None
    # Use this instead where the odds depend on who else is there. The form has the dock's values.
    danger_in_scene: Callable[[GameForm[H, F, S], H, F], Danger] | None = None

    # In "free" rounds anyone goes next, in "sides" heroes go first, and the GM sets an "order".
    rounds: Literal["none", "free", "sides", "order"] = "none"
    on_opening: Callable[[Play[H, F, S]], None] = _nothing
    on_scene: Callable[[Play[H, F, S]], None] = _nothing
    on_session: Callable[[Play[H, F, S]], None] = _nothing
    on_round_end: Callable[[Play[H, F, S]], None] = _nothing
    # This runs after a track is set by hand, which skips the rules for a blow.
    on_track: Callable[[Play[H, F, S], H | F], None] = _nothing

    @property
    def has_heroes(self) -> bool:
        return self.new_hero is not None

    @property
    def has_foes(self) -> bool:
        return self.new_foe is not None

    @property
    def campaign_type(self) -> type[Campaign[H, F, S]]:
        generic: Any = Campaign
        kind: type[Campaign[H, F, S]] = generic[self.hero_type, self.foe_type, self.settings_type]
        return kind


AnyGame = Game[Any, Any, Any]


def no_fields(form: AnyGameForm) -> None:
    """Show nothing. Use it as the `prepare` of a move that needs no plan."""


def the_actor(form: AnyGameForm) -> Any:
    """Return whoever makes the move. Use it as the `prepare` of a move that needs no more."""
    return form.actor
