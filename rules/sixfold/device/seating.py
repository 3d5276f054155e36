"""Who sits at a campaign's table. It is kept in the save's summary, which Undo leaves alone.

That is written with the campaign itself, so a deed and the record that it is done never part.
"""

from collections.abc import Container
from dataclasses import dataclass, field

from sixfold.campaign.campaign import AnyCampaign, random_id
from sixfold.campaign.codec import from_json, to_json
from sixfold.campaign.seats import Seat
from sixfold.device.summaries import CampaignSummary
from sixfold.errors import Refusal
from sixfold.saves import Save

MOST_DEVICES = 8
MOST_HEROES_EACH = 4


@dataclass
class Place:
    """One device's."""

    id: str
    number: int  # "Phone 2"
    heroes: list[int] = field(default_factory=list)
    screen: bool = False  # it shows Player view
    done: int = 0

    def __str__(self) -> str:
        return "The table's screen" if self.screen else f"Phone {self.number}"

    @property
    def seat(self) -> Seat:
        return Seat("onlooker" if self.screen else "player", self.id, frozenset(self.heroes))


def has_room(campaign: AnyCampaign, heroes: Container[int]) -> bool:
    return sum(hero.id in heroes and not hero.dead for hero in campaign.heroes) < MOST_HEROES_EACH


class Seating:
    def __init__(self, save: Save) -> None:
        self._save = save
        seats = CampaignSummary.of(save).seats
        self.places = from_json(seats, dict[str, Place], "table")  # by key

    def keep(self) -> None:
        with CampaignSummary.editing(self._save) as summary:
            summary.seats = to_json(self.places, dict[str, Place])

    def admit(self, key: str) -> Place:
        if key not in self.places:
            numbers = {*range(1, MOST_DEVICES + 1)} - {p.number for p in self.places.values()}
            if not numbers:
                raise Refusal(f"This table has its {MOST_DEVICES} devices. The GM can remove one.")
            self.places[key] = Place(f"{random_id():x}", min(numbers))
            self.keep()
        return self.places[key]

    def place(self, id: str) -> Place | None:
        return next((place for place in self.places.values() if place.id == id), None)

    def runner(self, hero: int) -> Place | None:
        return next((place for place in self.places.values() if hero in place.heroes), None)

    def seat_hero(self, hero: int, place: Place, campaign: AnyCampaign) -> None:
        """As a phone asks. The GM's `give` has no limit."""
        if not has_room(campaign, {*place.heroes} - {hero}):
            raise Refusal(f"A phone runs at most {MOST_HEROES_EACH} living heroes.")
        self.give(hero, place)

    def give(self, hero: int, to: Place | None) -> None:
        """With no place, the host runs them."""
        for place in self.places.values():
            place.heroes = [other for other in place.heroes if other != hero]
        if to:
            to.heroes, to.screen = [*to.heroes, hero], False
        self.keep()

    def forget_all_but(self, heroes: list[int]) -> None:
        """Call it before a hero is added: an id that was undone is given out again."""
        for place in self.places.values():
            place.heroes = [hero for hero in place.heroes if hero in heroes]
        if self.places:
            self.keep()

    def remove(self, id: str) -> None:
        self.places = {key: place for key, place in self.places.items() if place.id != id}
        self.keep()
