"""This module takes one campaign of a backup from its save, and reads it back from the file."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sixfold import games
from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import from_json, to_json
from sixfold.campaign.seats import GM, Seat
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.state import OpenMove
from sixfold.open_campaign.upgrades import act_of
from sixfold.saves import Save
from sixfold.saves.pages import StoredEntry
from sixfold.sharing.checks import check_sizes, game_named_in, read_campaign
from sixfold.sharing.journals import LATEST_ID, JournalReader, Unpacker
from sixfold.sharing.layout import one_line
from sixfold.sharing.scenes import check_scenes_of
from sixfold.sharing.steps import Step, Steps
from sixfold.ui.actions import Act, Values

COST_OF_A_CAMPAIGN = 20_000  # The length of its text is added to this.


@dataclass
class WaitingMove:
    """A `WaitingMove` awaits an answer. Nothing of it has been applied."""

    act: Act
    entry: int  # This is its entry's id or, in a file, its entry's place in the journal.
    answers: dict[str, Values] = field(default_factory=dict)

    def as_open_move(self) -> OpenMove:
        return OpenMove(
            self.entry, self.act, by_gm=True, maker_unknown=True, answers=self.answers, waiting=True
        )


@dataclass
class Times:
    """A campaign's `Times` are in milliseconds since 1970, or 0 where they are not known."""

    made: int = 0
    played: int = 0
    sheets: dict[str, int] = field(default_factory=dict)  # Each hero's sheet last changed then.


@dataclass
class CampaignCopy:
    """A `CampaignCopy` holds a campaign and its journal, whose entries are in their stored form."""

    campaign: AnyCampaign
    journal: Iterable[StoredEntry]
    waiting: list[WaitingMove] = field(default_factory=list)
    offers: list[Any] = field(default_factory=list)  # Only `api` writes and checks these.
    times: Times = field(default_factory=Times)
    # The rest is what was learnt of the journal as it was read from a file.
    length: int = 0
    pictures: list[str] = field(default_factory=list)
    times_of_entries: Times = field(default_factory=Times)

    @classmethod
    def of(cls, save: Save, seat: Seat = GM) -> "CampaignCopy":
        """Copy what the seat may see. The journal is read lazily, so use it before any change."""
        game = games.game_of_stored(save.state["campaign"])
        opened = OpenCampaign(game, save, lambda campaign: ()).seen_from(seat)
        waiting = [
            WaitingMove(move.act, move.id, move.answers)
            for move in opened.open_moves
            if move.waiting and (seat.is_gm or opened.journal.is_all_seen(move.id))
        ]
        return cls(opened.campaign, _SavedJournal(opened), waiting)

    @property
    def stored(self) -> dict[str, Any]:
        """Return the campaign as a save holds it."""
        stored: dict[str, Any] = to_json(self.campaign, games.game_of(self.campaign).campaign_type)
        return stored

    @property
    def moves(self) -> list[Any]:
        """Return the waiting moves as a save holds them."""
        return [to_json(move.as_open_move()) for move in self.waiting]

    @property
    def awaited_tables(self) -> set[str]:
        """Return the ids of the tables that its waiting moves roll."""
        tables = (move.act.values.get("table") for move in self.waiting)
        return {table for table in tables if isinstance(table, str)}

    def with_tables(self, ids: Mapping[str, str]) -> "CampaignCopy":
        """Return a copy whose tables have new ids. `ids` gives the new one for each old one."""
        drawn = {ids.get(id, id): rows for id, rows in self.campaign.drawn.items()}
        waiting = [replace(move, act=_with_table(move.act, ids)) for move in self.waiting]
        return replace(self, campaign=replace(self.campaign, drawn=drawn), waiting=waiting)


def _with_table(act: Act, ids: Mapping[str, str]) -> Act:
    table = act.values.get("table")
    if isinstance(table, str) and table in ids:
        return replace(act, values=act.values | {"table": ids[table]})
    return act


@dataclass
class _SavedJournal:
    """This yields a save's entries as the seat may see them, each time that it is iterated."""

    opened: OpenCampaign

    def __iter__(self) -> Iterator[StoredEntry]:
        if not self.opened.seat.is_gm:
            yield from map(to_json, self.opened.journal.oldest())
            return
        for number, entry in self.opened.save.oldest():  # The GM's needs no reading, which is slow.
            # Format 1 had no ids, and a waiting move finds its entry by one.
            yield {"id": number} | entry if entry.get("status") == "waiting" else entry


@dataclass
class _CampaignJson:
    """This is a campaign in a backup's JSON, before its parts are checked."""

    campaign: Any
    times: Times = field(default_factory=Times)
    journal: list[Any] = field(default_factory=list)
    packed_journal: list[str] = field(default_factory=list)
    waiting: Any = None
    offers: list[Any] = field(default_factory=list)


def read_with_scenes(stored: object) -> AnyCampaign:
    """Read and check a campaign, and its prepared scenes too."""
    campaign = read_campaign(stored)
    check_scenes_of(campaign, game_named_in(stored))
    return campaign


def reading_copy(data: object, unpacker: Unpacker) -> Steps[CampaignCopy]:
    """Read one campaign in steps. Each step's `done` is a number of the file's characters."""
    unchecked = from_json(data, _CampaignJson, "campaign")
    if isinstance(data, dict):
        data.pop("journal", None)  # Each entry is let go as soon as it has been read.
    campaign = read_with_scenes(unchecked.campaign)
    size = len(one_line(unchecked.campaign))
    yield Step(COST_OF_A_CAMPAIGN + size, size)

    if isinstance(unchecked.waiting, dict):  # Version 1 had one at most.
        unchecked.waiting = [unchecked.waiting | {"act": act_of(unchecked.waiting.get("act"))}]
    check_sizes(unchecked.waiting, "move")
    moves = {
        move.entry: move for move in from_json(unchecked.waiting or [], list[WaitingMove], "move")
    }
    journal = JournalReader(moves)
    yield from journal.reading(unchecked.journal)
    for run in unchecked.packed_journal:
        yield from journal.reading(unpacker.entries(run), len(run))

    for end in campaign.loose_ends:
        if end.origin > LATEST_ID:
            end.origin = journal.new_ids.get(end.origin, 0)
    return CampaignCopy(
        campaign,
        journal.entries,
        [replace(moves[place], entry=id) for place, id in journal.waiting.items()],
        unchecked.offers,
        unchecked.times,
        len(journal.entries),
        journal.pictures,
        Times(journal.first_time, journal.last_time),
    )
