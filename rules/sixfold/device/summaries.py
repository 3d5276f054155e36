"""A summary says what is known of a save without opening it. Undo leaves it alone.

Each kind of save has its type here, and only this module and `saves` treat one as a dict.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Self

from sixfold.saves import Save, SaveStore
from sixfold.ui.widgets import Cover


@dataclass(kw_only=True)
class Summary:
    """Every save has these fields. Times are in milliseconds since 1970, or 0 if not known."""

    name: str = ""
    deleted: bool = False

    @classmethod
    def of(cls, save: Save) -> Self:
        """Return a copy of the save's summary, without the fields that this type lacks."""
        stored, known = save.summary, cls.__dataclass_fields__
        if stored.keys() <= known.keys():  # A tap reads a summary a dozen times.
            return cls(**stored)
        return cls(**{key: stored[key] for key in known if key in stored})

    @classmethod
    @contextmanager
    def editing(cls, save: Save) -> Iterator[Self]:
        """Store the fields that are assigned inside. Replace a list or a dict to change it."""
        summary = cls.of(save)
        before = dict(vars(summary))
        yield summary
        save.describe(**{key: new for key, new in vars(summary).items() if new != before[key]})

    def stored(self) -> dict[str, Any]:
        """Return the fields that are set, for a new save."""
        blank = vars(type(self)())
        return {key: value for key, value in vars(self).items() if value != blank[key]}


@dataclass(kw_only=True)
class CampaignSummary(Summary):
    """This is what the list of campaigns, the reminders and a live table know of a campaign."""

    game: str = ""
    title: str = ""  # Only a custom game's title is kept.
    line: str = ""  # It names the party and the session.
    party: str | None = None  # An old save has it only as part of the line.
    scene: str = ""
    finished: bool = False
    cover: Cover = "dice"  # Only a finished story's is kept, for the shelf.
    made: int = 0
    played: int = 0
    backed_up: int = 0
    unsaved_steps: int = 0  # This many were played since that backup.
    unsaved_since: int = 0  # The first of them was played then.
    sheet_times: dict[str, int] = field(default_factory=dict)  # See `sheet_times.py`.
    teaches: bool = False  # A campaign that began as a quick start gives hints.
    calls_ended: int = 0  # The rolls that were asked for up to then ended with a live table.
    put_off: str | None = None  # The player has declined the version of the game with this hash.
    ticket: Any = None  # A phone's replica of a live table has its `Membership` here, as JSON.
    former_ticket: Any = None  # It is kept here while the campaign is the player's own.
    seats: dict[str, Any] = field(default_factory=dict)  # A host has its seating here, as JSON.
    former_seats: dict[str, Any] = field(default_factory=dict)  # These phones have gone.
    rewritten: dict[str, int] = field(default_factory=dict)  # See `rewritten_entries.py`.
    attendance: dict[str, int] = field(default_factory=dict)  # See `connection_states.py`.


@dataclass(kw_only=True)
class GameSummary(Summary):
    """This is what the list of games shows of a custom game."""

    game: str = ""
    tagline: str = ""
    cover: Cover = "dice"
    edited: int = 0
    arrived: int = 0  # It last came from a link or a file then.
    received: str | None = None  # This is the hash of the version that came.


@dataclass(kw_only=True)
class UndoableSummary(Summary):
    """A table and the library keep their last change's token in `receipt`: see `undo_tokens.py`."""

    receipt: str = ""


@dataclass(kw_only=True)
class TableSummary(UndoableSummary):
    """This is what a list shows of a random table."""

    dice: str = ""
    rows: int = 0
    bytes: int = 0  # It takes about this much of a backup.
    no_repeats: bool = False
    group: str = ""


@dataclass(kw_only=True)
class LibrarySummary(UndoableSummary):
    """The library's save also holds what the device as a whole remembers."""

    learnt: list[str] = field(default_factory=list)  # These hints have been used or dismissed.
    backed_up: int = 0  # The whole device was last backed up then.
    reminder_dismissed: int = 0


def names_of_newer_saves(save_store: SaveStore) -> list[str]:
    """Return the names of what a newer Sixfold saved. No other field of theirs can be relied on."""
    return [str(summary.get("name") or "") for summary in save_store.newer]


def set_deleted(save: Save, deleted: bool) -> None:
    with Summary.editing(save) as summary:
        summary.deleted = deleted


def campaigns_on(save_store: SaveStore, *, deleted: bool = False) -> dict[Save, CampaignSummary]:
    """Return the campaigns with their summaries, the last played first."""
    pairs = [(save, CampaignSummary.of(save)) for save in save_store.saves("campaign")]
    pairs.sort(key=lambda pair: -pair[1].played)
    return {save: summary for save, summary in pairs if summary.deleted == deleted}
