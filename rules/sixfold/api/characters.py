"""This module gives a program handles on heroes and foes, and finds the one that it means."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from sixfold import engine
from sixfold.api.names import find_by_name, unknown
from sixfold.api.sheets import sheet_of, states_of, tracks_of
from sixfold.errors import Refusal
from sixfold.open_campaign.open_campaign import OpenCampaign


class Character:
    """A `Character` shows a hero or a foe as they are now. Only a move changes one."""

    __slots__ = ("_last_read", "_registry")

    def __init__(self, registry: "CharacterRegistry", who: engine.Character) -> None:
        self._registry, self._last_read = registry, who

    @property
    def name(self) -> str:
        return str(self._current())

    @property
    def about(self) -> str:
        return self._current().about

    @property
    def tracks(self) -> Mapping[str, tuple[int, int]]:
        """Return each track as (now, maximum), by its label. Blows fall on the first."""
        return tracks_of(self._registry.opened, self._current())

    @property
    def sheet(self) -> Mapping[str, Any]:
        """Return the rest of the sheet by the app's labels, without the GM's secrets."""
        return sheet_of(self._registry.opened, self._current())

    @property
    def states(self) -> tuple[str, ...]:
        return states_of(self._registry.opened, self._current())

    @property
    def down(self) -> bool:
        """Tell whether they are out of the fight."""
        return self._current().down

    @property
    def hidden(self) -> bool:
        """Tell whether they are hidden from the players."""
        return self._registry.opened.campaign.conceals(self._current())

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.name}: {', '.join(map(str, self._current().gauges()))}>"

    def __eq__(self, other: object) -> bool:
        """Compare sheets, so that a character equals itself in a restored copy."""
        if not isinstance(other, Character):
            return NotImplemented
        who = self._registry.stored_character(self)
        return self is other or (who is not None and who == other._registry.stored_character(other))

    def __hash__(self) -> int:
        return self._last_read.id

    def _current(self) -> engine.Character:
        """Return the stored character. One who has gone stays as they were last read."""
        self._last_read = self._registry.stored_character(self) or self._last_read
        return self._last_read


class CharacterRegistry:
    """This keeps one `Character` for each hero and foe.

    An id alone would not do, because after an undo the same id is given to someone else.
    """

    def __init__(self, opened: OpenCampaign) -> None:
        self.opened = opened
        self._handles: dict[int, Character] = {}

    def character(self, who: engine.Character) -> Character:
        """Return the handle for a stored character."""
        return self._handles.setdefault(who.id, Character(self, who))

    def stored_character(self, character: Character) -> engine.Character | None:
        """Return whom a handle stands for, or None if they have gone."""
        id = character._last_read.id
        return self._everyone().get(id) if self._handles.get(id) is character else None

    @contextmanager
    def noting_arrivals(self) -> Iterator[list[Character]]:
        """Wrap a new step, and yield a list that afterwards holds whoever it added.

        A new step ends Redo, so the handles of those who were undone are dropped.
        """
        before, arrived = self._everyone(), list[Character]()
        yield arrived
        self._handles = {id: each for id, each in self._handles.items() if id in before}
        arrived += (self.character(w) for id, w in self._everyone().items() if id not in before)

    def find(self, wanted: Character | str) -> Any:
        """Return the character in the scene whom a handle or a name stands for."""
        present = self.opened.campaign.present
        if isinstance(wanted, Character):
            return self._find_by_handle(wanted, present)
        found = find_by_name(wanted, ((str(who), who) for who in present))
        if not found:
            raise unknown("hero or foe called", wanted, map(str, present))
        if len(found) > 1:
            raise Refusal(
                f"{len(found)} here are called “{wanted}”. Pass the one from .heroes or .foes."
            )
        return found[0]

    def _find_by_handle(self, wanted: Character, present: list[Any]) -> Any:
        if wanted._registry is not self:
            raise Refusal(f"That {wanted} belongs to another Adventure. Use the name instead.")
        stored = self.stored_character(wanted)
        if not any(who is stored for who in present):
            here = ", ".join(f"“{who}”" for who in present)
            raise Refusal(f"That {wanted} is not in the scene. The choices are: {here}.")
        return stored

    def _everyone(self) -> dict[int, engine.Character]:
        campaign = self.opened.campaign
        return {who.id: who for who in (*campaign.heroes, *campaign.foes)}
