"""Which pictures may pass between a host and a phone. Their shells carry the bytes."""

from typing import Any

from sixfold.picture_ids import pictures_in


class Pictured:
    """The pictures in what one seat has been sent."""

    def __init__(self) -> None:
        self.all: list[str] = []  # the most pressing first
        self.own: list[str] = []  # of the seat's heroes
        self._told: dict[int, str] = {}  # by entry

    def follow(self, sight: dict[str, Any]) -> None:
        """An entry that is too old for a sight stays on the phone. One that was undone does not."""
        entries, campaign = sight["entries"], sight["campaign"]
        first = entries[0].get("id", 0) if entries and not sight["from_start"] else 0
        self._told = {id: picture for id, picture in self._told.items() if id < first}
        self._told |= {each.get("id", 0): each["picture"] for each in entries if "picture" in each}
        told = [*reversed(self._told.values())]
        self.all = [*dict.fromkeys([*told[:1], *pictures_in(campaign), *told])]
        heroes = campaign.get("heroes", ())
        self.own = pictures_in([hero for hero in heroes if hero["id"] in sight["heroes"]])
