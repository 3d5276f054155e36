"""A backup: campaigns, made games and the library as one JSON file that a person can read."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, TypeVar

from sixfold import dice
from sixfold.campaign.codec import from_json, to_json
from sixfold.dice.plain import from_plain
from sixfold.errors import Refusal
from sixfold.games.custom_rules import CUSTOM_ID_PREFIX
from sixfold.open_campaign.projection import public_foes
from sixfold.picture_ids import pictures_in_text
from sixfold.sharing.campaign_copies import (
    COST_OF_A_CAMPAIGN,
    CampaignCopy,
    read_with_scenes,
    reading_copy,
)
from sixfold.sharing.checks import check_sizes, game_named_in, read_character
from sixfold.sharing.custom_games import SentGame, read_game, write_game
from sixfold.sharing.journals import (
    MOST_UNPACKED,
    TOO_LONG,
    Unpacker,
    WrittenJournal,
    packing,
    writing_journal,
)
from sixfold.sharing.layout import Written, laid_out, one_line
from sixfold.sharing.steps import Step, Steps, finished
from sixfold.sharing.tables import read_table
from sixfold.sharing.untrusted_json import load_file
from sixfold.sharing.within_limits import within_limits
from sixfold.tables import Table
from sixfold.tables.json_form import table_to_json

T = TypeVar("T")

MARK = "sixfold-backup"
VERSION = 3
MAX_BACKUP = 30_000_000  # bytes
MOST_CAMPAIGNS = 500
MOST_GAMES = 200
MOST_OF_LIBRARY = 10_000  # tables, pins, favourites and foes together

ONE_AT_A_TIME = "Back up one campaign at a time."

_COST_OF_AN_ITEM = 1_000  # beside its characters

Kind = Literal["campaign", "game", "table", "favourite roll", "foe"]


@dataclass(frozen=True)
class LeftOut:
    """Something that a backup cannot hold, or that cannot be read from one."""

    kind: Kind
    name: str
    reason: str

    def __str__(self) -> str:
        what = f"The {self.kind} “{self.name[:60]}”" if self.name else f"A {self.kind}"
        return f"{what} is left out. {self.reason}"


@dataclass(kw_only=True)
class Backup:
    made: str = ""  # the day, as 2027-01-15
    whole: bool = True  # False when secrets were left out
    campaigns: list[CampaignCopy] = field(default_factory=list)
    games: list[SentGame] = field(default_factory=list)
    tables: dict[str, Table] = field(default_factory=dict)  # by id
    pinned: list[str] = field(default_factory=list)
    favourites: list[tuple[str, str]] = field(default_factory=list)  # name and dice
    bestiary: dict[str, list[Any]] = field(default_factory=dict)  # foes as JSON, by game
    unusable: list[LeftOut] = field(default_factory=list)

    def counts(self) -> dict[str, int]:
        """Return how many it holds of each kind of thing."""
        return {
            "campaign": len(self.campaigns),
            "game": len(self.games),
            "table": len(self.tables),
            "favourite roll": len(self.favourites),
            "bestiary foe": sum(map(len, self.bestiary.values())),
            "pin": len(self.pinned),
        }

    @property
    def is_empty(self) -> bool:
        return not any(self.counts().values())


@dataclass
class WrittenBackup:
    text: str = ""
    pictures: list[str] = field(default_factory=list)  # that it names
    warnings: list[str] = field(default_factory=list)
    tables_left_out: list[str] = field(default_factory=list)  # by id


@dataclass(kw_only=True)
class _File:
    format: str
    version: int
    made: str = ""
    whole: bool = True
    campaigns: list[Any] = field(default_factory=list)
    games: list[Any] = field(default_factory=list)
    tables: dict[str, Any] = field(default_factory=dict)
    pinned: list[str] = field(default_factory=list)
    favourites: list[tuple[str, str]] = field(default_factory=list)
    bestiary: dict[str, list[Any]] = field(default_factory=dict)


def public_bestiary(bestiary: dict[str, list[Any]]) -> dict[str, list[Any]]:
    return {
        game: [*map(to_json, public_foes(_foe(game, foe) for foe in foes))]
        for game, foes in bestiary.items()
    }


def write_backup(backup: Backup) -> str:
    return finished(writing_backup(backup)).text


def writing_backup(backup: Backup) -> Steps[WrittenBackup]:
    """Each step's `done` is a number of journal entries."""
    written = WrittenBackup()
    file = _File(
        format=MARK,
        version=VERSION,
        made=backup.made,
        whole=backup.whole,
        games=[*map(write_game, backup.games)],
        pinned=backup.pinned,
        favourites=backup.favourites,
        bestiary={
            game: [within_limits(foe, []) for foe in foes] for game, foes in backup.bestiary.items()
        },
    )
    journals = []
    for copy in backup.campaigns:
        journals.append(journal := (yield from writing_journal(copy.journal)))
        file.campaigns.append(_filed(copy, journal, written.warnings))
        yield Step(COST_OF_A_CAMPAIGN + len(one_line(file.campaigns[-1]["campaign"])))
    for id, table in backup.tables.items():
        file.tables[id] = Written(laid_out(table_to_json(table), depth=2))
        yield Step(len(file.tables[id].text))
    _check_counts(file)

    size = sum(journal.size for journal in journals)
    if size > MOST_UNPACKED:
        raise Refusal(f"{TOO_LONG} {ONE_AT_A_TIME}")
    yield Step(size // 8)
    text = _text_if_it_fits(file) if size <= MAX_BACKUP else None
    if text is None:
        for filed, journal in zip(file.campaigns, journals, strict=True):
            del filed["journal"]
            filed["packed_journal"] = yield from packing(journal)
        while (text := _text_if_it_fits(file)) is None:
            _leave_out_the_largest_table(file, backup, written)
            yield Step(MAX_BACKUP // 8)
    in_journals = (picture for journal in journals for picture in journal.pictures)
    written.text, written.pictures = text, [*dict.fromkeys([*pictures_in_text(text), *in_journals])]
    return written


def _filed(copy: CampaignCopy, journal: WrittenJournal, warnings: list[str]) -> dict[str, Any]:
    cut: list[str] = []
    stored = within_limits(copy.stored, cut)
    for key in dict.fromkeys(cut):
        warnings.append(f"In “{copy.campaign}”, a “{key}” is too long for a backup, and is cut.")
    try:
        read_with_scenes(stored)
    except Refusal as refusal:  # Its owner must hear of this now, and not when the file is needed.
        warnings.append(f"“{copy.campaign}” will not open from this backup. {refusal}")
    waiting = [
        to_json(move) | {"entry": journal.places[move.entry]}
        for move in copy.waiting
        if move.entry in journal.places
    ]
    optional = {"times": to_json(copy.times), "waiting": waiting, "offers": copy.offers}
    present = {key: value for key, value in optional.items() if value}
    return {"campaign": stored, **present, "journal": journal.runs}


def _text_if_it_fits(file: _File) -> str | None:
    text = laid_out(vars(file)) + "\n"
    return text if len(text.encode(errors="replace")) <= MAX_BACKUP else None


def _leave_out_the_largest_table(file: _File, backup: Backup, written: WrittenBackup) -> None:
    """A table that was stored before today's limit gives way, rather than the whole backup."""
    sizes = {id: len(table.text) for id, table in file.tables.items()}
    largest = max(sizes, key=sizes.__getitem__, default="")
    if sizes.get(largest, 0) < MAX_BACKUP // 100:
        raise Refusal(f"A backup holds at most {MAX_BACKUP // 10**6} MB. {ONE_AT_A_TIME}")
    del file.tables[largest]
    name = backup.tables[largest].name
    written.tables_left_out.append(largest)
    written.warnings.append(f"The table “{name}” is too large to fit. Export it by itself.")


def read_backup(text: str) -> Backup:
    """A campaign or table that fails its checks is named in `unusable`, and spares the rest."""
    return finished(reading_backup(text))


def reading_backup(text: str) -> Steps[Backup]:
    """Each step's `done` is a number of the text's characters."""
    advice = "To import a table, go to Random tables."
    data = load_file(text, MAX_BACKUP, MARK, VERSION, "backup", advice)
    data.pop("pictures", None)  # Whoever has a place for them has taken them out by now.
    file = from_json(data, _File, "backup")
    _check_counts(file)
    yield Step(len(text) // 4)
    backup = Backup(made=file.made[:10], whole=file.whole, pinned=file.pinned)

    def usable(kind: Kind, read: Callable[[Any], T], item: Any) -> Steps[list[T]]:
        size = len(one_line(item))
        yield Step(_COST_OF_AN_ITEM + 2 * size, size)
        try:
            return [read(item)]
        except Refusal as refusal:
            backup.unusable.append(LeftOut(kind, _name_in(item), str(refusal)))
            return []

    unpacker = Unpacker()
    for item in file.campaigns:
        try:
            backup.campaigns.append((yield from reading_copy(item, unpacker)))
        except Refusal as refusal:
            backup.unusable.append(LeftOut("campaign", _name_in(item), str(refusal)))
    for item in file.games:
        backup.games += yield from usable("game", read_game, item)
    plain = file.version < 2
    for id, item in file.tables.items():
        for table in (yield from usable("table", partial(read_table, old_notation=plain), item)):
            backup.tables[id] = table
    for item in file.favourites:
        read = partial(_favourite, plain=plain)
        backup.favourites += yield from usable("favourite roll", read, item)
    for game, foes in file.bestiary.items():
        for item in foes:
            for foe in (yield from usable("foe", partial(_foe, game), item)):
                backup.bestiary.setdefault(game, []).append(to_json(foe))
    return backup


def _check_counts(file: _File) -> None:
    library = (file.tables, file.pinned, file.favourites, *file.bestiary.values())
    for count, most, what in (
        (len(file.campaigns), MOST_CAMPAIGNS, "campaigns"),
        (len(file.games), MOST_GAMES, "made games"),
        (sum(map(len, library)), MOST_OF_LIBRARY, "tables, pins, favourites and foes"),
    ):
        if count > most:
            raise Refusal(f"A backup holds at most {most:,} {what}; this has {count:,}.")


def _favourite(favourite: tuple[str, str], *, plain: bool) -> tuple[str, str]:
    name, notation = favourite
    check_sizes({"name": name}, "favourite")
    tidied = dice.tidy(from_plain(notation) if plain else notation)
    # Tidying lengthens a roll, and it must still be short enough to read.
    return name, dice.tidy(tidied)


def _foe(game: str, data: object) -> Any:
    if game.startswith(
        CUSTOM_ID_PREFIX
    ):  # It belongs to every version of its game, so to no one sheet.
        from sixfold.custom.characters import CustomCharacter

        return read_character(data, CustomCharacter, "foe")
    return read_character(data, game_named_in({"game": game}).foe_type, "foe")


def _name_in(item: object) -> str:
    match item:
        case {"campaign": {"name": str(name)}} | {"name": str(name)} | (str(name), _):
            return name
    return ""
