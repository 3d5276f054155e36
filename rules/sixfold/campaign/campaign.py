"""This module defines all that one table keeps between sessions, apart from its journal.

Each field is stored under its name, so a new one needs a default and an old one keeps its name.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from secrets import token_hex
from textwrap import shorten
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from cattrs import override

from sixfold.campaign.character import Character, Track
from sixfold.campaign.codec import UnparsedList
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.dice import random_faces
from sixfold.errors import Refusal
from sixfold.ui.actions import Choose, Values

H = TypeVar("H", bound=Character)
F = TypeVar("F", bound=Character)
S = TypeVar("S")

VERSION = 3  # `open_campaign/upgrades.py` reads the earlier ones.

MOST_HEROES = 24
MOST_FOES = 300
MOST_SCENES = 100
MOST_LOOSE_ENDS = 200  # This limits each list.
USUAL_SEGMENTS, MOST_SEGMENTS = 6, 12
USUAL_STEPS, MOST_STEPS = 4, 10
NO_SCENE_NAME = "Foes at hand"  # This names encounter 0, which belongs to no scene.
ANSWERS_CALL = "answers call"  # In an act's values, this names the asked roll that it makes.

# Ids are counted up only for what is made in the open, or the gaps would tell of the secrets.
RANDOM_IDS = range(10**6, 10**9)


def random_id() -> int:
    """Return an id for something that is made in secret."""
    return random_faces(1, RANDOM_IDS[0], RANDOM_IDS[-1])[0]


def scene_label(name: str, aloud: str) -> str:
    """Return what the GM's pages call a prepared scene. Only the story gives scenes numbers."""
    return name.strip() or shorten(aloud[:100], 40, placeholder="…") or "Unnamed scene"


@dataclass(kw_only=True)
class World:
    """A `World` says in a few words where the story takes place."""

    name: str = ""
    kind: str = ""
    status: str = ""


@dataclass
class Turn:
    """A `Turn` records that a character has acted in this round."""

    who: int
    action: Annotated[str, override(rename="deed")]


@dataclass(kw_only=True)
class Encounter:
    """An `Encounter` says how the fight stands in the prepared scene that has the same id."""

    id: int = 0  # Encounter 0 holds the foes met along the way, and runs whenever no scene does.
    round: int = 0  # This is 0 until the table goes into rounds.
    order: list[int] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    ended: int = 0  # This counts the fights that have ended here, to tell one from the next.

    def actions_of(self, who: Character) -> list[str]:
        """Return what a character has done this round."""
        return [turn.action for turn in self.turns if turn.who == who.id]

    def take_turn(self, who: Character, action: str = "action") -> list[str]:
        """Record an action in this round, if one is on, and return the character's earlier ones."""
        before = self.actions_of(who)
        if self.round:
            self.turns.append(Turn(who.id, action))
        return before

    def go_to_round(self, number: int) -> None:
        self.round, self.turns = number, []


@dataclass(kw_only=True)
class LooseEnd:
    """A `LooseEnd` is a clock, a thread, a person or a place that the story may come back to."""

    SECRET_FIELDS: ClassVar[tuple[str, ...]] = ("gm_notes", "prepared")

    id: int = 0
    name: str = ""
    notes: str = ""
    gm_notes: str = ""  # These stay the GM's when it is shown to the players.
    secret: bool = False
    prepared: bool = False  # The GM made it, so it goes with an adventure even once it is shown.
    done: bool = False  # A thread is then closed, and anything else is put away.
    place: bool = False  # Places are listed among the people.
    origin: int = 0  # It was kept from the entry with this id.
    about: int = 0  # Its name speaks of this other one, so it is hidden whenever that is.
    clock: Track | None = None
    ticks_each_scene: bool = False  # A change of scene offers a tick of this clock.
    settled_scene: int = 0  # No tick is owed for the story's scenes up to this number.
    portrait: str = ""
    is_question: bool = False  # This thread is what the story is about.
    steps: int = 0  # A thread has come this many steps closer to being settled.
    steps_needed: int = USUAL_STEPS
    since_scene: int = 0  # It arose in the scene with this number, if that is known.
    deciding_scene: int = 0  # The scene with this number was begun in order to settle it.

    def __str__(self) -> str:
        return self.name.strip() or "Unnamed"

    @property
    def can_tick(self) -> bool:
        """Return whether it is a clock that is neither full nor put away."""
        return self.clock is not None and self.clock.now < self.clock.most and not self.done

    @property
    def has_all_steps(self) -> bool:
        return self.steps >= self.steps_needed


def resized_clock(clock: Track, segments: int) -> Track:
    """Return a clock of another size, without filling it. Only a tick does that."""
    most_filled = segments - 1 if clock.now < clock.most else segments
    return Track(min(clock.now, most_filled), segments)


@dataclass(kw_only=True)
class OnShow:
    """`OnShow` is what the players are shown. It is a copy, so edits to a scene stay secret."""

    words: str = ""
    picture: str = ""
    revealed: list[str] = field(default_factory=list)  # The newest is last.

    def __bool__(self) -> bool:
        return bool(self.words or self.picture or self.revealed)


@dataclass
class Call:
    """A `Call` is a roll that the GM has set up and asked of a hero."""

    id: int  # This is the hero's id.
    move: str
    target: int = 0
    values: Values = field(default_factory=dict)
    text: str = ""
    # This is a time, on the scale of the journal's ids. Earlier releases stored none.
    asked_at: int = 0
    aimed: bool = True  # The move is against `target`, even if that is nobody.

    @property
    def key(self) -> str:
        """Return what tells this call from any other, earlier or later."""
        return f"{self.id}.{self.asked_at}"

    @property
    def choose(self) -> Choose:
        """Return the action that opens the dock on this roll."""
        return Choose(self.move, self.id, self.target if self.aimed else None)


@dataclass
class Dispute:
    """A `Dispute` holds a cut-off phone's changes to a sheet, until someone at the table decides.

    That is so for whatever the table changed too, and for every change to a foe.
    """

    id: int
    character: Annotated[int, override(rename="hero")]
    then: dict[str, Any]  # These were the fields before either change.
    phone: dict[str, Any]
    # The table had these when the phone returned. Earlier releases stored none.
    table: dict[str, Any] = field(default_factory=dict)
    overkill: int = 0  # See `SheetChange.overkill`.


@dataclass(kw_only=True)
class Campaign(Generic[H, F, S]):
    """A `Campaign` is generic in its game's types of hero, foe and settings."""

    # The projection empties these fields for all but the GM. Other fields reach the players.
    SECRET_FIELDS: ClassVar[tuple[str, ...]] = ("synopsis", "gm_notes", "buried")

    version: Annotated[int, override(omit_if_default=False)] = VERSION
    game: str
    settings: S
    name: str = ""
    world: World = field(default_factory=World)
    oracle: str = ""
    setting: str = "any"  # Sparks draw on the words of this setting.
    sparked: list[int] = field(default_factory=list)  # These recent sparks will not repeat.
    # For each table without repeats, this maps the drawn rows to whether they were drawn in secret.
    drawn: dict[str, dict[str, bool]] = field(default_factory=dict)
    heroes: list[H] = field(default_factory=list)
    foes: list[F] = field(default_factory=list)
    encounters: list[Encounter] = field(default_factory=lambda: [Encounter()])
    running: int = 0  # This is the id of the prepared scene that is running, and of its encounter.
    # `campaign/scenes.py` reads and writes these.
    scenes: UnparsedList = field(default_factory=UnparsedList)
    on_show: OnShow = field(default_factory=OnShow)
    session: int = 1
    scene: int = 0  # This is 0 until the story opens.
    scene_title: str = ""
    finished: bool = False  # The story has reached its end.
    part: int = 1  # Each story that follows on from another counts one more.
    first_part: str = ""  # A story that follows on has the uid of the one that began them all.
    clocks: list[LooseEnd] = field(default_factory=list)
    threads: list[LooseEnd] = field(default_factory=list)
    people: list[LooseEnd] = field(default_factory=list)
    synopsis: str = ""  # This tells the GM what the adventure is about, and what is behind it.
    gm_notes: str = ""
    calls: list[Call] = field(default_factory=list)
    disputes: list[Dispute] = field(default_factory=list)
    last_id: int = 0
    buried: list[int] = field(default_factory=list)  # These were removed while hidden.
    handed_over: list[int] = field(default_factory=list)  # Their arrival is unconfirmed.
    uid: str = field(default_factory=lambda: token_hex(5))  # Every backup of it has the same.
    invited_to: str = ""  # If it began as an invitation, this is the uid of the GM's campaign.
    made: RulesSnapshot | None = None  # This describes its game, if that is a custom one.
    house: RulesSnapshot | None = None  # These are its house rules.

    def __str__(self) -> str:
        return self.name.strip() or "Unnamed campaign"

    def new_id(self) -> int:
        """Return the next id, for something that is made in the open."""
        self.last_id += 1
        # Undo gives an id out again, but leaves what a phone's return said of its first owner.
        self.disputes = [each for each in self.disputes if each.character != self.last_id]
        return self.last_id

    @property
    def loose_ends(self) -> list[LooseEnd]:
        return [*self.clocks, *self.threads, *self.people]

    @property
    def question(self) -> LooseEnd | None:
        """Return the thread that the story is about, whether it is open or closed."""
        return next((thread for thread in reversed(self.threads) if thread.is_question), None)

    def kind_of(self, end: LooseEnd) -> Literal["clock", "thread", "person", "place"]:
        if end.clock:
            return "clock"
        if any(end is thread for thread in self.threads):
            return "thread"
        return "place" if end.place else "person"

    def check_limits(self) -> None:
        """Refuse a campaign that holds too many of anything."""
        if len(self.heroes) > MOST_HEROES:
            raise Refusal(f"A party holds at most {MOST_HEROES} heroes.")
        if len(self.foes) > MOST_FOES:
            raise Refusal(f"A campaign holds at most {MOST_FOES} foes. Clear some away first.")
        if len(self.scenes.items) > MOST_SCENES:
            raise Refusal(f"A campaign holds at most {MOST_SCENES} prepared scenes.")
        lengths = len(self.clocks), len(self.threads), len(self.people), len(self.disputes)
        if max(lengths) > MOST_LOOSE_ENDS:
            raise Refusal(f"A list holds at most {MOST_LOOSE_ENDS} lines. Remove some first.")

    @property
    def encounter(self) -> Encounter:
        """Return the encounter that is running."""
        return self.encounter_by_id(self.running)

    def scene_names(self) -> dict[int, str]:
        """Return what each prepared scene is called, by id and in their order."""
        return {
            scene["id"]: scene_label(scene.get("name", ""), scene.get("aloud", ""))
            for scene in self.scenes.items
        }

    def encounter_by_id(self, id: int) -> Encounter:
        """Return a scene's encounter, and add it if the scene has needed none so far."""
        for encounter in self.encounters:
            if encounter.id == id:
                return encounter
        for scene in self.scenes.items:
            if scene["id"] == id:
                self.encounters.append(Encounter(id=id))
                return self.encounters[-1]
        raise Refusal("That scene is no longer in the campaign.")

    def foes_in(self, encounter: int) -> list[F]:
        return [foe for foe in self.foes if foe.encounter == encounter]

    @property
    def present(self) -> list[H | F]:
        """Return the party and the running encounter's foes, in the order of play."""
        everyone: list[H | F] = [*self.heroes, *self.foes_in(self.running)]
        place = {who: index for index, who in enumerate(self.encounter.order)}
        return sorted(everyone, key=lambda who: place.get(who.id, len(place)))

    def conceals(self, who: Character) -> bool:
        """Return whether the players cannot see a character: it is hidden, or in another scene."""
        return who.hidden or who.encounter not in (0, self.running)

    def hidden_ids(self) -> frozenset[int]:
        """Return the ids of the foes and loose ends that a public entry may not speak of.

        A foe in a paused scene is not among them, since the players keep what they saw of it.
        """
        foes = (foe.id for foe in self.foes if foe.hidden)
        ends = (end.id for end in self.loose_ends if end.secret)
        hidden = frozenset((*foes, *ends, *self.buried))
        while more := {end.id for end in self.loose_ends if end.about in hidden} - hidden:
            hidden |= more
        return hidden

    def keep_removed_hidden(self, was_hidden: Iterable[int]) -> None:
        """Remember the secrets that have been removed, so that their entries stay secret."""
        held = {*(foe.id for foe in self.foes), *(end.id for end in self.loose_ends), *self.buried}
        self.buried += sorted({*was_hidden} - held)

    def find(self, id: int) -> H | F:
        """Return the hero or foe with this id, or refuse if there is none."""
        everyone: list[H | F] = [*self.heroes, *self.foes]
        for who in everyone:
            if who.id == id:
                return who
        raise Refusal("That character is no longer in the campaign.")

    def add_hero(self, hero: H) -> None:
        """Add a hero to the party, under a new id."""
        hero.id = self.new_id()
        hero.foe, hero.hidden, hero.encounter = False, False, 0
        hero.tidy()
        hero.mark = "" if hero.uid else f"-{random_id():x}"
        self.heroes.append(hero)
        self.check_limits()

    def add_foe(self, foe: F, encounter: int) -> None:
        """Add a foe to an encounter, under a new id."""
        foe.encounter = self.encounter_by_id(encounter).id
        foe.id = random_id() if self.conceals(foe) else self.new_id()
        foe.foe = True
        foe.tidy()
        self.foes.append(foe)
        self.check_limits()

    def strike_call(self, hero: int, move: str, made_at: int) -> None:
        """Take a hero off the list of who has yet to roll, if this is the move that was asked.

        `made_at` is the id of the move's entry. A move that is older than the call leaves it be.
        """
        self.calls = [
            call
            for call in self.calls
            if (call.id, call.move) != (hero, move) or made_at < call.asked_at
        ]

    def remove(self, who: Character) -> None:
        """Remove a character, and all that refers to it."""
        self.heroes = [hero for hero in self.heroes if hero is not who]
        self.foes = [foe for foe in self.foes if foe is not who]
        self.calls = [call for call in self.calls if who.id not in (call.id, call.target)]
        self.disputes = [dispute for dispute in self.disputes if dispute.character != who.id]
        self.handed_over = [id for id in self.handed_over if id != who.id]
        for encounter in self.encounters:
            encounter.order = [id for id in encounter.order if id != who.id]
            encounter.turns = [turn for turn in encounter.turns if turn.who != who.id]


AnyCampaign = Campaign[Any, Any, Any]
