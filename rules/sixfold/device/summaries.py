"""What is known of a save without opening it. A summary is stored in the head, outside undo."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Self

from sixfold.saves import Save, SaveStore
from sixfold.ui.widgets import Cover


@dataclass(kw_only=True)
class Summary:
    """What every kind of save has. Times are in milliseconds since 1970, or 0 if not known."""

    name: str = ""
    deleted: bool = False

    @classmethod
    def of(cls, save: Save) -> Self:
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
    game: str = ""
    title: str = ""  # of a made game
    line: str = ""  # the party and the session
    party: str | None = None  # The first release kept it only as part of the line.
    scene: str = ""
    made: int = 0
    played: int = 0
    backed_up: int = 0
    unsaved_steps: int = 0  # since that backup
    unsaved_since: int = 0  # the time of the first of them
    sheet_times: dict[str, int] = field(default_factory=dict)  # by hero; see `sheet_times.py`
    teaches: bool = False  # it began as a quick start, which gives hints
    put_off: str | None = None  # the hash of an edit to its game that the player has declined
    ticket: Any = None  # in a phone's copy of a live table: `Ticket` as JSON
    seats: dict[str, Any] = field(default_factory=dict)  # on a host: each `Place` as JSON


@dataclass(kw_only=True)
class GameSummary(Summary):
    game: str = ""
    tagline: str = ""
    cover: Cover = "dice"
    edited: int = 0
    arrived: int = 0  # when it last came from a link or a file
    received: str | None = None  # the hash of the version that came then


@dataclass(kw_only=True)
class UndoableSummary(Summary):
    """A table and the library keep their last change's token in `receipt`: see `undo_tokens.py`."""

    receipt: str = ""


@dataclass(kw_only=True)
class TableSummary(UndoableSummary):
    dice: str = ""
    rows: int = 0
    bytes: int = 0  # It takes about this much of a backup.
    no_repeats: bool = False
    group: str = ""


@dataclass(kw_only=True)
class LibrarySummary(UndoableSummary):
    """The library's save also holds what the device as a whole remembers."""

    learnt: list[str] = field(default_factory=list)  # hints that have been used or dismissed
    backed_up: int = 0  # when everything last was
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
