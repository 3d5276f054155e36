"""These dataclasses describe a custom game, and are its file format too (docs/game-format.md).

A part's `id` never changes, and is what heroes and other parts refer to. Its `name` is only shown.
`sixfold game --schema` publishes the classes' names, so they belong to the format, and their
docstrings, as its descriptions.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from secrets import token_hex
from typing import Annotated, Literal, TypeVar

from sixfold.journal.entry import Tone
from sixfold.ui.widgets import Cover

VERSION = 1
LARGEST_FILE = 200_000  # This counts bytes of JSON.
MOST_DICE = 100  # One roll has at most this many.
MOST_SIDES = 1000
LARGEST_NUMBER = 9999
TOTAL = "total"  # In an effect, this input stands for the roll's total.


@dataclass(frozen=True)
class Limit:
    """A `Limit` bounds a number, or the length of a text or a list."""

    most: int
    least: int = 0
    pattern: str = ""


Id = Annotated[str, Limit(40, 1, "^[a-z0-9-]+$")]
Link = Annotated[str, Limit(40, 0, "^[a-z0-9-]*$")]  # A link holds another part's id.
Name = Annotated[str, Limit(60)]
Line = Annotated[str, Limit(200)]
Text = Annotated[str, Limit(4000)]
Number = Annotated[int, Limit(LARGEST_NUMBER, -LARGEST_NUMBER)]
Size = Annotated[int, Limit(LARGEST_NUMBER, 1)]
Few = Annotated[int, Limit(20, -20)]
Lines = Annotated[list[Line], Limit(100)]
Links = Annotated[list[Link], Limit(40)]
Comparison = Literal["at-least", "at-most", "exactly"]


def new_id() -> str:
    """Return an id for a new part. It is random, so the part inherits no removed part's values."""
    return token_hex(3)


@dataclass(kw_only=True)
class Part:
    """A `Part` is anything in a game that has an id and a name."""

    id: Id
    name: Name = ""

    def __str__(self) -> str:
        return self.name.strip() or "Unnamed"


P = TypeVar("P", bound=Part)


def find_part(parts: Iterable[P], id: str) -> P | None:
    return next((part for part in parts if part.id == id), None)


@dataclass(kw_only=True)
class Boost:
    """A boost is what a chip or a tag adds to a roll."""

    dice: Few = 0
    bonus: Few = 0
    edge: Few = 0


@dataclass(kw_only=True)
class Stat(Part):
    """A stat is a number that seldom changes. As a "die", it is a number of sides."""

    low: Number = 0
    high: Number = 3
    start: Number = 0
    look: Literal["number", "bonus", "die"] = "number"


@dataclass(kw_only=True)
class Track(Part):
    """A track's boxes run out or, if it starts empty, fill up. The hero is then its `ending`."""

    size: Size = 5
    starts: Literal["full", "empty"] = "full"
    ending: Name = ""


@dataclass(kw_only=True)
class Counter(Part):
    """A counter is a number from 0 up, such as coins."""

    start: Annotated[int, Limit(LARGEST_NUMBER)] = 0


@dataclass(kw_only=True)
class List(Part):
    """A list holds lines. If it `gives` a boost they are tags, and a roll may use `at_once`."""

    suggestions: Lines = field(default_factory=list)
    gives: Boost | None = None
    at_once: Annotated[int, Limit(20, 1)] = 1
    inventory: bool = False  # It holds what a hero carries, so a table's result can go into it.


@dataclass(kw_only=True)
class Sheet:
    """A sheet says what a hero or a foe has. No two of its parts share an id."""

    stats: Annotated[list[Stat], Limit(24)] = field(default_factory=list)
    tracks: Annotated[list[Track], Limit(12)] = field(default_factory=list)
    counters: Annotated[list[Counter], Limit(12)] = field(default_factory=list)
    lists: Annotated[list[List], Limit(12)] = field(default_factory=list)

    @property
    def numbers(self) -> dict[str, Stat | Track | Counter]:
        """Return the stats, tracks and counters by their ids."""
        parts: list[Stat | Track | Counter] = [*self.stats, *self.tracks, *self.counters]
        return {part.id: part for part in parts}


@dataclass(kw_only=True)
class Input(Part):
    """An input is a number that a check takes from the hero's sheet or the foe's, or asks for.

    From a sheet, the player picks one `among` these stats, tracks and counters, or else any stat.
    `low`, `high` and `start` are for when it is asked, as a foe's is if no foe is targeted.
    """

    source: Literal["hero", "foe", "asked"] = "hero"
    among: Links = field(default_factory=list)
    low: Number = 0
    high: Number = 6
    start: Number = 0


@dataclass(kw_only=True)
class Ref:
    """This is an input, multiplied by `times`, divided by `over`, rounded down, plus `plus`."""

    input: Link
    times: Few = 1
    over: Annotated[int, Limit(100, 1)] = 1
    plus: Number = 0


Amount = Number | Ref


@dataclass(kw_only=True)
class Dice(Part):
    """This is a group of dice. A check's first is always the player's own, whatever its role.

    Others "join" those; are summed to "add" or "subtract"; "oppose" them, read in the same way and
    taken off; are each to "beat", which makes the total the number beaten; or are only to "watch".
    """

    count: Amount = 1
    sides: Amount = 6
    fudge: bool = False
    explodes: bool = False
    role: Literal["join", "add", "subtract", "oppose", "beat", "watch"] = "join"


@dataclass(kw_only=True)
class Passing:
    """This says which faces count."""

    compare: Comparison = "at-least"
    face: Amount = 6


@dataclass(kw_only=True)
class Faces:
    """This tests the dice: whether "some" (`count` or more), "all", "most" or "none" pass.

    Or `count` of them "match", or one is among the "highest" of the player's. `of` is a group's
    id, "kept", or empty for all of the player's. Dice that an edge drops are never looked at.
    """

    test: Literal["some", "all", "most", "none", "match", "highest"] = "some"
    count: Annotated[int, Limit(MOST_DICE, 1)] = 1
    compare: Comparison = "exactly"
    face: Amount = 6
    of: Link = ""


@dataclass(kw_only=True)
class When:
    """This matches a total from `low` to `high` with these `faces`. If empty, it is "the rest"."""

    low: Amount | None = None
    high: Amount | None = None
    faces: Faces | None = None


@dataclass(kw_only=True)
class Effect:
    """An effect is what a result does.

    It may "add" to or "take" from a track or counter, roll a "table", "harm" the foe or "hurt" the
    hero. `of` is the track, counter or table. A `die` of that many sides is added to `amount`.
    """

    does: Literal["add", "take", "table", "harm", "hurt"] = "add"
    of: Link = ""
    amount: Amount = 1
    die: Annotated[int, Limit(100)] = 0


@dataclass(kw_only=True)
class Result(Part):
    """A result, or a flag, comes up when any one of `when` matches."""

    when: Annotated[list[When], Limit(6)] = field(default_factory=lambda: [When()])
    tone: Tone = "plain"
    text: Line = ""
    effects: Annotated[list[Effect], Limit(6)] = field(default_factory=list)


@dataclass(kw_only=True)
class Cost:
    """A cost is taken from a counter or a track, or marked on a track that starts empty."""

    of: Link
    amount: Size = 1


@dataclass(kw_only=True)
class Chip(Part):
    """A chip is chosen before the roll."""

    gives: Boost = field(default_factory=Boost)
    cost: Cost | None = None


@dataclass(kw_only=True)
class Reroll(Part):
    """A reroll is offered once, `after` these results or, with none named, after any."""

    cost: Cost | None = None
    after: Links = field(default_factory=list)


@dataclass(kw_only=True)
class Check(Part):
    """Roll the dice, drop those of the `edge`, `keep` some, add or `count` them, add the `bonus`.

    `results` run from worst to best. Faces outrank a band of totals, and a band "the rest";
    between equals the later one wins. `flags` come on top.
    """

    text: Line = ""
    inputs: Annotated[list[Input], Limit(8)] = field(default_factory=list)
    dice: Annotated[list[Dice], Limit(6)] = field(default_factory=list)
    edge: Amount = 0
    better: Literal["high", "low"] = "high"
    empty: Literal["nothing", "worse-of-two"] = "nothing"
    keep: Literal["all", "highest", "lowest"] = "all"
    kept: Amount = 1
    count: Passing | None = None
    bonus: Annotated[list[Amount], Limit(8)] = field(default_factory=list)
    cap: Amount | None = None
    results: Annotated[list[Result], Limit(20)] = field(default_factory=list)
    flags: Annotated[list[Result], Limit(8)] = field(default_factory=list)
    takes_tags: bool = True
    chips: Annotated[list[Chip], Limit(12)] = field(default_factory=list)
    rerolls: Annotated[list[Reroll], Limit(4)] = field(default_factory=list)

    @property
    def results_and_flags(self) -> list[Result]:
        return [*self.results, *self.flags]

    @property
    def can_harm(self) -> bool:
        """Return whether any result or flag harms the foe."""
        effects = (effect for each in self.results_and_flags for effect in each.effects)
        return any(effect.does == "harm" for effect in effects)


@dataclass(kw_only=True)
class Table(Part):
    """Each row is a line as in any table: "Rain", or "1-3 Rain". Empty `dice` are worked out."""

    dice: Name = ""
    rows: Annotated[list[Line], Limit(200)] = field(default_factory=list)


@dataclass(kw_only=True)
class Ready(Part):
    """This is a ready foe. `values` go by the ids of the sheet's parts; a track's is its size."""

    about: Line = ""
    values: Annotated[dict[Id, Number | Lines], Limit(100)] = field(default_factory=dict)


@dataclass(kw_only=True)
class Hero(Ready):
    """This is a ready hero, with the world and the scene that their story opens on."""

    world: Name = ""
    scene: Name = ""
    opening: Text = ""
    question: Line = ""


@dataclass(kw_only=True)
class Foes:
    """Foes never roll. `harm` is the track of their sheet that blows fall on."""

    sheet: Sheet = field(default_factory=Sheet)
    harm: Link = ""
    ready: Annotated[list[Ready], Limit(40)] = field(default_factory=list)


@dataclass(kw_only=True)
class Answer:
    """An answer is what the oracle says on one face of a d6."""

    text: Line = ""
    means: Literal["yes", "no", "neither"] = "neither"


@dataclass(kw_only=True)
class Topic(Part):
    """A topic is a part of the rules page. Each line of `text` is a paragraph."""

    text: Text = ""


@dataclass(kw_only=True)
class Description(Part):
    """This is a whole game. `harm` is the heroes' track that blows fall on, if there is one."""

    edited: Annotated[int, Limit(10**14)] = 0  # This is in milliseconds since 1970.
    tagline: Line = ""
    credit: Line = ""
    cover: Cover = "dice"
    setting: Literal["any", "fantasy", "space", "modern", "gothic"] = "any"
    sheet: Sheet = field(default_factory=Sheet)
    harm: Link = ""
    checks: Annotated[list[Check], Limit(20)] = field(default_factory=list)
    foes: Foes | None = None
    oracle: Annotated[list[Answer], Limit(6, 6)] | None = None
    tables: Annotated[list[Table], Limit(30)] = field(default_factory=list)
    heroes: Annotated[list[Hero], Limit(12)] = field(default_factory=list)
    names: Annotated[list[Name], Limit(100)] = field(
        default_factory=list
    )  # Rolled heroes use them.
    concepts: Lines = field(default_factory=list)
    rules: Annotated[list[Topic], Limit(20)] = field(default_factory=list)
