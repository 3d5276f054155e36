"""This module says which pictures may pass between a host and a phone. The shells carry them."""

from typing import Any

from sixfold.app.seat_snapshot import first_covered_id
from sixfold.picture_ids import pictures_in


class SeatPictures:
    """This tracks the pictures in the snapshots that one seat has been sent."""

    def __init__(self) -> None:
        self.visible: list[str] = []  # The most urgent comes first.
        self.own_portraits: list[str] = []
        self._by_entry: dict[int, str] = {}

    def update(self, snapshot: dict[str, Any]) -> None:
        """Take in a new snapshot, given as JSON.

        An entry that is too old for a snapshot stays on the phone, and so its picture may still
        pass. That of an entry which was undone may not.
        """
        entries, campaign = snapshot["entries"], snapshot["campaign"]
        first = first_covered_id(entries, from_start=snapshot["from_start"])
        self._by_entry = {id: picture for id, picture in self._by_entry.items() if id < first}
        for entry in entries:
            if "picture" in entry:
                self._by_entry[entry.get("id", 0)] = entry["picture"]
        newest_first = list(reversed(self._by_entry.values()))
        by_urgency = [*newest_first[:1], *pictures_in(campaign), *newest_first]
        self.visible = list(dict.fromkeys(by_urgency))
        own = [hero for hero in campaign.get("heroes", ()) if hero["id"] in snapshot["heroes"]]
        self.own_portraits = pictures_in(own)
