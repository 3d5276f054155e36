"""The seating says which devices sit at a campaign's live table, and which heroes each runs.

It is kept in the save's summary, which Undo leaves alone. The summary is written along with the
campaign, so a phone's command and the record that it has run are stored together or not at all.
"""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from sixfold.campaign.campaign import AnyCampaign, random_id
from sixfold.campaign.codec import from_json, to_json
from sixfold.campaign.seats import Seat
from sixfold.device.summaries import CampaignSummary
from sixfold.errors import Refusal
from sixfold.saves import Save
from sixfold.words import listed

MOST_DEVICES = 8
MOST_FORMER_DEVICES = 24
MOST_HEROES_EACH = 4

TABLE_IS_FULL = f"This table has its {MOST_DEVICES} devices. The GM can remove one."


@dataclass
class HeroRequest:
    """A phone has asked for a hero whom another phone runs."""

    hero: int
    status: Literal["waiting", "granted", "declined"] = "waiting"


@dataclass
class SeatedDevice:
    """This is the host's stored record of one phone, whether or not it is connected."""

    id: str
    number: int  # It tells apart two seats that would have one name.
    heroes: list[int] = field(default_factory=list)
    screen: bool = False  # It is the table's screen, and shows Player view.
    done: int = 0  # This is the number of the last of its commands that the host has run.
    player: str = ""  # This is the player's name, if they have given one.
    request: HeroRequest | None = None  # This is the last that it made.
    replaced: dict[str, int] = field(default_factory=dict)  # See `Seat.replaced`.
    # This is the id of the oldest whisper to the phone that it last replaced.
    oldest_whisper: int | None = None

    @property
    def seat(self) -> Seat:
        role: Literal["onlooker", "player"] = "onlooker" if self.screen else "player"
        return Seat(role, self.id, frozenset(self.heroes), replaced=tuple(self.replaced.items()))

    @property
    def wanted_hero(self) -> int | None:
        """Return the hero that it has asked for, until the GM answers."""
        return self.request.hero if self.request and self.request.status == "waiting" else None

    def name(self, campaign: AnyCampaign) -> str:
        """Return a name such as "Ines's phone", after its player or else its heroes."""
        if self.screen:
            return "The table's screen"
        heroes = [hero for hero in campaign.heroes if hero.id in self.heroes]
        living = [hero for hero in heroes if not hero.dead]
        owner = self.player or listed(map(str, living or heroes[-1:]))
        return f"{owner}'s phone" if owner else "A phone with no hero"


def has_room_for_a_hero(campaign: AnyCampaign, heroes: Container[int]) -> bool:
    """Return whether a phone that runs these heroes may take another. The dead do not count."""
    living = [hero for hero in campaign.heroes if hero.id in heroes and not hero.dead]
    return len(living) < MOST_HEROES_EACH


class Seating:
    """A `Seating` holds the devices by their secret keys. Its methods store what they change."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self.devices = from_json(CampaignSummary.of(save).seats, dict[str, SeatedDevice], "table")

    @cached_property
    def former(self) -> dict[str, SeatedDevice]:
        """Return the devices that have gone, oldest first, each with the heroes that it had.

        One that returns has its seat again, so its whispers and its commands' numbers still hold.
        """
        stored = CampaignSummary.of(self._save).former_seats
        return from_json(stored, dict[str, SeatedDevice], "table")

    def store(self) -> None:
        with CampaignSummary.editing(self._save) as summary:
            summary.seats = to_json(self.devices, dict[str, SeatedDevice])

    def names(self, campaign: AnyCampaign) -> dict[str, str]:
        """Return each device's name by its id. No two are the same."""
        devices = self.devices.values()
        uses = Counter(device.name(campaign) for device in devices)
        names = {}
        for device in devices:
            name = device.name(campaign)
            names[device.id] = name if uses[name] == 1 else f"{name} ({device.number})"
        return names

    def join(self, key: str, present: Container[str]) -> SeatedDevice:
        """Return the device that has this key, and seat it first if it has no seat.

        `present` holds the ids of the connected devices. While one of a full table's is away, one
        more is let in, so that it can ask to replace that one.
        """
        if key in self.devices:
            return self.devices[key]
        for extra in list(self.devices.values())[MOST_DEVICES:]:
            if extra.id not in present and not extra.heroes:
                self.remove(extra.id)
        is_one_away = any(device.id not in present for device in self.devices.values())
        if len(self.devices) >= (MOST_DEVICES + 1 if is_one_away else MOST_DEVICES):
            raise Refusal(TABLE_IS_FULL)
        return self._seat(key)

    def remove(self, id: str) -> None:
        """Free a device's place. The host runs its heroes from now on."""
        for key, device in list(self.devices.items()):
            if device.id == id:
                device.request = None
                self.former[key] = self.devices.pop(key)
        self._store_with_former()

    def put_back(self, id: str) -> None:
        """Undo the removal of a device."""
        for key, device in list(self.former.items()):
            if device.id == id:
                if len(self.devices) > MOST_DEVICES:
                    raise Refusal(TABLE_IS_FULL)
                self._seat(key)

    def has_a_place(self, device: SeatedDevice) -> bool:
        """Return False for the device that a full table has let in only to replace another."""
        return device in list(self.devices.values())[:MOST_DEVICES]

    def device_by_id(self, id: str) -> SeatedDevice | None:
        return next((device for device in self.devices.values() if device.id == id), None)

    def device_running(self, hero: int) -> SeatedDevice | None:
        return next((device for device in self.devices.values() if hero in device.heroes), None)

    def claim_hero(self, hero: int, device: SeatedDevice, campaign: AnyCampaign) -> None:
        """Give a hero whom no other phone runs to the phone that picks them, if it has room."""
        self._check_place(device)
        _check_room(hero, device, campaign)
        self.assign_hero(hero, device)

    def ask_for_hero(self, hero: int, device: SeatedDevice, campaign: AnyCampaign) -> None:
        _check_room(hero, device, campaign)
        device.request = HeroRequest(hero)
        self.store()

    def decline_request(self, device: SeatedDevice) -> None:
        if device.request:
            device.request.status = "declined"
        self.store()

    def assign_hero(self, hero: int, to: SeatedDevice | None) -> None:
        """Give a hero to a device or, with None, to the host. The GM does this, with no limit."""
        for device in self.devices.values():
            device.heroes = [other for other in device.heroes if other != hero]
        if to:
            to.heroes, to.screen = [*to.heroes, hero], False
            if to.wanted_hero == hero:
                to.request = HeroRequest(hero, "granted")
        self.store()

    def make_screen(self, device: SeatedDevice) -> None:
        self._check_place(device)
        device.heroes, device.screen, device.request = [], True, None
        self.store()

    def forget_heroes_except(self, heroes: list[int]) -> None:
        """Drop every other id before a hero is added, since an undone hero's id is used again."""
        for device in (*self.devices.values(), *self.former.values()):
            device.heroes = [hero for hero in device.heroes if hero in heroes]
            if device.wanted_hero and device.wanted_hero not in heroes:
                device.request = HeroRequest(device.wanted_hero, "declined")
        if self.devices or self.former:
            self._store_with_former()

    def _seat(self, key: str) -> SeatedDevice:
        """Seat a device. A former one has those of its heroes again whom no other phone runs."""
        device = self.former.pop(key, None) or SeatedDevice(f"{random_id():x}", 0)
        taken = {other.number for other in self.devices.values()}
        device.number = min(set(range(1, len(taken) + 2)) - taken)
        device.heroes = [hero for hero in device.heroes if not self.device_running(hero)]
        self.devices[key] = device
        self._store_with_former()
        return device

    def _check_place(self, device: SeatedDevice) -> None:
        if not self.has_a_place(device):
            raise Refusal(TABLE_IS_FULL)

    def _store_with_former(self) -> None:
        newest = dict(list(self.former.items())[-MOST_FORMER_DEVICES:])
        with CampaignSummary.editing(self._save) as summary:
            summary.former_seats = to_json(newest, dict[str, SeatedDevice])
        self.store()


def _check_room(hero: int, device: SeatedDevice, campaign: AnyCampaign) -> None:
    if not has_room_for_a_hero(campaign, set(device.heroes) - {hero}):
        raise Refusal(f"A phone runs at most {MOST_HEROES_EACH} living heroes.")
