"""Heroes and foes as a program holds them, and finding the one that it means."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from sixfold import engine
from sixfold.api.names import find_by_name, unknown
from sixfold.api.sheets import sheet_of, states_of, tracks_of
from sixfold.errors import Refusal
from sixfold.open_campaign.open_campaign import OpenCampaign


class Character:
    """A hero or a foe as they are now, to read. Only a move changes one."""

    __slots__ = ("_cast", "_last")

    def __init__(self, cast: "Cast", who: engine.Character) -> None:
        self._cast, self._last = cast, who

    @property
    def name(self) -> str:
        return str(self._now())

    @property
    def about(self) -> str:
        return self._now().about

    @property
    def tracks(self) -> Mapping[str, tuple[int, int]]:
        """Each as (now, maximum), by its label. The first is the one that blows fall on."""
        return tracks_of(self._cast.opened, self._now())

    @property
    def sheet(self) -> Mapping[str, Any]:
        """The rest, by the labels on the app's sheet. The GM's secrets are left out."""
        return sheet_of(self._cast.opened, self._now())

    @property
    def states(self) -> tuple[str, ...]:
        return states_of(self._cast.opened, self._now())

    @property
    def down(self) -> bool:
        """Out of the fight."""
        return self._now().down

    @property
    def hidden(self) -> bool:
        """From the players."""
        return self._cast.opened.campaign.conceals(self._now())

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.name}: {', '.join(map(str, self._now().gauges()))}>"

    def __eq__(self, other: object) -> bool:
        """Equal to the same character in a restored copy, for as long as their sheets agree."""
        if not isinstance(other, Character):
            return NotImplemented
        who = self._cast.behind(self)
        return self is other or (who is not None and who == other._cast.behind(other))

    def __hash__(self) -> int:
        return self._last.id

    def _now(self) -> engine.Character:
        """One who has gone stays as last read."""
        self._last = self._cast.behind(self) or self._last
        return self._last


class Cast:
    """One `Character` for each hero and foe. An id alone will not do: undo gives it out again."""

    def __init__(self, opened: OpenCampaign) -> None:
        self.opened = opened
        self._given: dict[int, Character] = {}

    def character(self, who: engine.Character) -> Character:
        return self._given.setdefault(who.id, Character(self, who))

    def behind(self, character: Character) -> engine.Character | None:
        id = character._last.id
        return self._everyone().get(id) if self._given.get(id) is character else None

    @contextmanager
    def welcoming(self) -> Iterator[list[Character]]:
        """Around a new step, after which nobody who was undone can return. Gives who arrived."""
        before, arrived = self._everyone(), list[Character]()
        yield arrived
        self._given = {id: each for id, each in self._given.items() if id in before}
        arrived += (self.character(w) for id, w in self._everyone().items() if id not in before)

    def find(self, wanted: Character | str) -> Any:
        """Among those in the scene."""
        present = self.opened.campaign.present
        if isinstance(wanted, Character):
            if wanted._cast is not self:
                raise Refusal(f"That {wanted} belongs to another Adventure. Use the name instead.")
            found = [who for who in present if who is self.behind(wanted)]
            if not found:
                here = ", ".join(f"“{who}”" for who in present)
                raise Refusal(f"That {wanted} is not in the scene. The choices are: {here}.")
        elif not (found := find_by_name(wanted, ((str(who), who) for who in present))):
            raise unknown("hero or foe called", wanted, map(str, present))
        if len(found) > 1:
            raise Refusal(
                f"{len(found)} here are called “{wanted}”. Pass the one from .heroes or .foes."
            )
        return found[0]

    def _everyone(self) -> dict[int, engine.Character]:
        campaign = self.opened.campaign
        return {who.id: who for who in (*campaign.heroes, *campaign.foes)}
