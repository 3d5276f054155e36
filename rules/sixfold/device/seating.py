"""The seating says which devices sit at a campaign's live table, and which heroes each runs.

It is kept in the save's summary, which Undo leaves alone. The summary is written along with the
campaign, so a phone's command and the record that it has run are stored together or not at all.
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
class SeatedDevice:
    """This is the host's stored record of one phone, whether or not it is connected."""

    id: str
    number: int  # It is the 2 in "Phone 2".
    heroes: list[int] = field(default_factory=list)
    screen: bool = False  # It is the table's screen, and shows Player view.
    done: int = 0  # This is the number of the last of its commands that the host has run.

    def __str__(self) -> str:
        return "The table's screen" if self.screen else f"Phone {self.number}"

    @property
    def seat(self) -> Seat:
        return Seat("onlooker" if self.screen else "player", self.id, frozenset(self.heroes))


def has_room_for_a_hero(campaign: AnyCampaign, heroes: Container[int]) -> bool:
    """Return whether a phone that runs these heroes may take another. The dead do not count."""
    living = [hero for hero in campaign.heroes if hero.id in heroes and not hero.dead]
    return len(living) < MOST_HEROES_EACH


class Seating:
    """A `Seating` holds the devices by their secret keys. Its methods store what they change."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self.devices = from_json(CampaignSummary.of(save).seats, dict[str, SeatedDevice], "table")

    def store(self) -> None:
        with CampaignSummary.editing(self._save) as summary:
            summary.seats = to_json(self.devices, dict[str, SeatedDevice])

    def join(self, key: str) -> SeatedDevice:
        """Return the device that has this key, and seat it first if it is new."""
        if key not in self.devices:
            taken = {device.number for device in self.devices.values()}
            free = set(range(1, MOST_DEVICES + 1)) - taken
            if not free:
                raise Refusal(f"This table has its {MOST_DEVICES} devices. The GM can remove one.")
            self.devices[key] = SeatedDevice(f"{random_id():x}", min(free))
            self.store()
        return self.devices[key]

    def remove(self, id: str) -> None:
        self.devices = {key: device for key, device in self.devices.items() if device.id != id}
        self.store()

    def device_by_id(self, id: str) -> SeatedDevice | None:
        return next((device for device in self.devices.values() if device.id == id), None)

    def device_running(self, hero: int) -> SeatedDevice | None:
        return next((device for device in self.devices.values() if hero in device.heroes), None)

    def claim_hero(self, hero: int, device: SeatedDevice, campaign: AnyCampaign) -> None:
        """Give a hero to the phone that asks for them, unless it has too many."""
        if not has_room_for_a_hero(campaign, set(device.heroes) - {hero}):
            raise Refusal(f"A phone runs at most {MOST_HEROES_EACH} living heroes.")
        self.assign_hero(hero, device)

    def assign_hero(self, hero: int, to: SeatedDevice | None) -> None:
        """Give a hero to a device or, with None, to the host. The GM does this, with no limit."""
        for device in self.devices.values():
            device.heroes = [other for other in device.heroes if other != hero]
        if to:
            to.heroes, to.screen = [*to.heroes, hero], False
        self.store()

    def make_screen(self, device: SeatedDevice) -> None:
        device.heroes, device.screen = [], True
        self.store()

    def forget_heroes_except(self, heroes: list[int]) -> None:
        """Drop every other id before a hero is added, since an undone hero's id is used again."""
        for device in self.devices.values():
            device.heroes = [hero for hero in device.heroes if hero in heroes]
        if self.devices:
            self.store()
