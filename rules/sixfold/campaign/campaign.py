"""Everything that one table keeps between sessions, apart from its journal."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from secrets import token_hex
from textwrap import shorten
from typing import Annotated, Any, Generic, Literal, TypeVar

from cattrs import override

from sixfold.campaign.character import Character, Track
from sixfold.campaign.codec import UnparsedList
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.dice import random_faces
from sixfold.errors import Refusal
from sixfold.ui.actions import Values

H = TypeVar("H", bound=Character)
F = TypeVar("F", bound=Character)
S = TypeVar("S")

VERSION = 3  # `upgrades.py` reads a campaign that has an earlier one

MOST_HEROES = 24
MOST_FOES = 300
MOST_SCENES = 100
MOST_LOOSE_ENDS = 200  # of each list
USUAL_SEGMENTS, MOST_SEGMENTS = 6, 12
NO_SCENE_NAME = "Foes at hand"  # the name of encounter 0

# Ids are counted up only for what is made in the open, or the gaps would tell of the secrets.
RANDOM_IDS = range(10**6, 10**9)


def random_id() -> int:
    return random_faces(1, RANDOM_IDS[0], RANDOM_IDS[-1])[0]


def scene_label(name: str, aloud: str) -> str:
    """Return what the GM's pages call a prepared scene. Only the story gives scenes numbers."""
    return name.strip() or shorten(aloud[:100], 40, placeholder="…") or "Unnamed scene"


@dataclass(kw_only=True)
class World:
    name: str = ""
    kind: str = ""
    status: str = ""


@dataclass
class Turn:
    who: int
    deed: str


@dataclass(kw_only=True)
class Encounter:
    """How the fight stands in the prepared scene that has the same id."""

    id: int = 0  # 0 is for the foes met along the way, and runs whenever no scene does
    round: int = 0  # 0 until the table goes into rounds
    order: list[int] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    ended: int = 0  # how many fights have ended here, which tells this one from the last

    def actions_of(self, who: Character) -> list[str]:
        """What a character has done this round."""
        return [turn.deed for turn in self.turns if turn.who == who.id]

    def take_turn(self, who: Character, deed: str = "action") -> list[str]:
        """Count a deed against this round, if one is on, and return what came before it."""
        before = self.actions_of(who)
        if self.round:
            self.turns.append(Turn(who.id, deed))
        return before

    def go_to_round(self, number: int) -> None:
        self.round, self.turns = number, []


@dataclass(kw_only=True)
class LooseEnd:
    """A clock, a thread, or a person or place."""

    id: int = 0
    name: str = ""
    notes: str = ""
    gm_notes: str = ""  # These stay the GM's when it is shown to the players.
    secret: bool = False
    prepared: bool = False  # The GM made it, so it goes with an adventure even once it is shown.
    done: bool = False  # a thread is closed; anything else is put away
    place: bool = False  # among the people
    origin: int = 0  # the entry that it was kept from
    about: int = 0  # another that its name speaks of, and with which it is hidden
    clock: Track | None = None
    portrait: str = ""

    def __str__(self) -> str:
        return self.name.strip() or "Unnamed"


@dataclass(kw_only=True)
class OnShow:
    """What the players are being shown. It is a copy, so later changes to a scene stay secret."""

    words: str = ""
    picture: str = ""
    revealed: list[str] = field(default_factory=list)  # the newest is last

    def __bool__(self) -> bool:
        return bool(self.words or self.picture or self.revealed)


@dataclass
class Call:
    """A roll that the GM has set up and asked of a hero."""

    id: int  # the hero's
    move: str
    target: int = 0
    values: Values = field(default_factory=dict)
    text: str = ""


@dataclass
class Dispute:
    """Fields of a sheet that were changed both at the table and on a phone that was cut off."""

    id: int
    hero: int
    then: dict[str, Any]
    phone: dict[str, Any]


@dataclass(kw_only=True)
class Campaign(Generic[H, F, S]):
    version: Annotated[int, override(omit_if_default=False)] = VERSION
    game: str
    settings: S
    name: str = ""
    world: World = field(default_factory=World)
    oracle: str = ""
    setting: str = "any"  # for the sparks
    sparked: list[int] = field(default_factory=list)  # marks of the last sparks, so none repeats
    # Of tables without repeats, by id: the mark of each drawn row, and whether that was in secret.
    drawn: dict[str, dict[str, bool]] = field(default_factory=dict)
    heroes: list[H] = field(default_factory=list)
    foes: list[F] = field(default_factory=list)
    encounters: list[Encounter] = field(default_factory=lambda: [Encounter()])
    running: int = 0
    scenes: UnparsedList = field(
        default_factory=UnparsedList
    )  # `campaign/scenes.py` reads and writes them
    on_show: OnShow = field(default_factory=OnShow)
    session: int = 1
    scene: int = 0  # 0 until the story opens
    scene_title: str = ""
    clocks: list[LooseEnd] = field(default_factory=list)
    threads: list[LooseEnd] = field(default_factory=list)
    people: list[LooseEnd] = field(default_factory=list)
    gm_notes: str = ""
    calls: list[Call] = field(default_factory=list)
    disputes: list[Dispute] = field(default_factory=list)
    last_id: int = 0
    buried: list[int] = field(default_factory=list)  # the ids of what was removed while hidden
    handed_over: list[int] = field(default_factory=list)  # heroes with no word of their arrival
    uid: str = field(default_factory=lambda: token_hex(5))  # the same in every backup of it
    invited_to: str = ""  # the uid of the GM's campaign, where this one began as an invitation
    made: RulesSnapshot | None = (
        None  # the description of its game, unless that is one of Sixfold's own
    )
    house: RulesSnapshot | None = None  # its house rules

    def __str__(self) -> str:
        return self.name.strip() or "Unnamed campaign"

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    @property
    def loose_ends(self) -> list[LooseEnd]:
        return [*self.clocks, *self.threads, *self.people]

    def kind_of(self, end: LooseEnd) -> Literal["clock", "thread", "person", "place"]:
        if end.clock:
            return "clock"
        if any(end is thread for thread in self.threads):
            return "thread"
        return "place" if end.place else "person"

    def check_limits(self) -> None:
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
        return self.encounter_by_id(self.running)

    def scene_names(self) -> dict[int, str]:
        """Return what each prepared scene is called, by id and in their order."""
        return {
            scene["id"]: scene_label(scene.get("name", ""), scene.get("aloud", ""))
            for scene in self.scenes.items
        }

    def encounter_by_id(self, number: int) -> Encounter:
        """A scene is given its encounter only when it needs one."""
        for encounter in self.encounters:
            if encounter.id == number:
                return encounter
        for scene in self.scenes.items:
            if scene["id"] == number:
                self.encounters.append(Encounter(id=number))
                return self.encounters[-1]
        raise Refusal("That scene is no longer in the campaign.")

    def foes_in(self, encounter: int) -> list[F]:
        return [foe for foe in self.foes if foe.encounter == encounter]

    @property
    def present(self) -> list[H | F]:
        """The party and the running encounter's foes, in the order of play."""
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

    def find(self, number: int) -> H | F:
        everyone: list[H | F] = [*self.heroes, *self.foes]
        for who in everyone:
            if who.id == number:
                return who
        raise Refusal("That character is no longer in the campaign.")

    def add_hero(self, hero: H) -> None:
        hero.id, hero.foe, hero.hidden, hero.encounter = self.new_id(), False, False, 0
        hero.tidy()
        hero.mark = "" if hero.uid else f"-{random_id():x}"
        self.heroes.append(hero)
        self.check_limits()

    def add_foe(self, foe: F, encounter: int) -> None:
        foe.encounter = self.encounter_by_id(encounter).id
        foe.id, foe.foe = random_id() if self.conceals(foe) else self.new_id(), True
        foe.tidy()
        self.foes.append(foe)
        self.check_limits()

    def remove(self, who: Character) -> None:
        self.heroes = [hero for hero in self.heroes if hero is not who]
        self.foes = [foe for foe in self.foes if foe is not who]
        self.calls = [call for call in self.calls if who.id not in (call.id, call.target)]
        self.disputes = [dispute for dispute in self.disputes if dispute.hero != who.id]
        self.handed_over = [number for number in self.handed_over if number != who.id]
        for encounter in self.encounters:
            encounter.order = [number for number in encounter.order if number != who.id]
            encounter.turns = [turn for turn in encounter.turns if turn.who != who.id]


AnyCampaign = Campaign[Any, Any, Any]
