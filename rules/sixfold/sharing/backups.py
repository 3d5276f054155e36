"""A backup: campaigns, made games and the library as one JSON file that a person can read."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from sixfold import dice, games
from sixfold.dice.plain import from_plain
from sixfold.engine.actions import Act, Values
from sixfold.engine.codec import from_json, to_json
from sixfold.engine.game import AnyCampaign
from sixfold.engine.open_campaign import OpenCampaign
from sixfold.engine.projection import public_foes
from sixfold.engine.seats import GM, Seat
from sixfold.engine.state import OpenMove
from sixfold.engine.upgrades import act_of
from sixfold.errors import Refusal
from sixfold.games import game_stored
from sixfold.games.carried import OWN
from sixfold.saves import Save
from sixfold.sharing.checks import check_sizes, game_of, read_campaign, read_character, read_entry
from sixfold.sharing.links import load_file
from sixfold.sharing.made_games import SentGame, read_game, write_game
from sixfold.sharing.parcels import read_table, write_table
from sixfold.sharing.scenes import check_scenes_of
from sixfold.tables import Table

T = TypeVar("T")

MARK = "sixfold-backup"
VERSION = 3
MAX_BACKUP = 30_000_000  # bytes
MOST_CAMPAIGNS = 500
MOST_GAMES = 200
MOST_ENTRIES = 200_000  # in all of its journals
MOST_OF_LIBRARY = 10_000  # tables, pins, favourites and foes together


@dataclass
class Waiting:
    """A move that awaits an answer. Nothing of it has been applied."""

    act: Act
    entry: int  # its place in the journal
    answers: dict[str, Values] = field(default_factory=dict)


@dataclass
class CampaignCopy:
    """A campaign with its journal, whose entries are in their stored form."""

    campaign: AnyCampaign
    journal: list[dict[str, Any]]
    waiting: list[Waiting] = field(default_factory=list)
    offers: list[Any] = field(default_factory=list, compare=False)  # a program's, and unchecked

    @classmethod
    def of(cls, save: Save, seat: Seat = GM) -> "CampaignCopy":
        game = game_stored(save.state["campaign"])
        opened = OpenCampaign(game, save, lambda campaign: ()).seen_from(seat)
        if seat.is_gm:  # Reading a long journal in full is slow.
            journal = {entry.get("id", number): entry for number, entry in save.oldest()}
        else:
            journal = {entry.id: to_json(entry) for entry in opened.journal.oldest()}
        waiting = [
            Waiting(move.act, [*journal].index(move.id), move.answers)
            for move in opened.open_moves
            if move.waiting and (seat.is_gm or opened.journal.is_all_seen(move.id))
        ]
        return cls(opened.campaign, [*journal.values()], waiting)

    @property
    def state(self) -> dict[str, Any]:
        """As a save holds it."""
        moves = [
            OpenMove(
                self.journal[m.entry].get("id", m.entry),
                m.act,
                True,
                answers=m.answers,
                waiting=True,
            )
            for m in self.waiting
        ]
        campaign = to_json(self.campaign, games.game_of(self.campaign).campaign_type)
        return {"campaign": campaign} | ({"moves": [*map(to_json, moves)]} if moves else {})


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
    unusable: list[str] = field(default_factory=list)  # what could not be read, and why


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


@dataclass
class _FiledCampaign:
    campaign: Any
    journal: list[Any] = field(default_factory=list)
    waiting: Any = None
    offers: list[Any] = field(default_factory=list)


class TooLarge(Refusal):
    pass


def public_bestiary(bestiary: dict[str, list[Any]]) -> dict[str, list[Any]]:
    return {
        game: [*map(to_json, public_foes(_foe(game, foe) for foe in foes))]
        for game, foes in bestiary.items()
    }


def write_backup(backup: Backup) -> str:
    campaigns = [
        {"campaign": each.state["campaign"], "journal": each.journal}
        | ({"waiting": [*map(to_json, each.waiting)]} if each.waiting else {})
        | ({"offers": each.offers} if each.offers else {})
        for each in backup.campaigns
    ]
    file = _File(
        format=MARK,
        version=VERSION,
        made=backup.made,
        whole=backup.whole,
        campaigns=campaigns,
        games=[*map(write_game, backup.games)],
        tables={id: write_table(table) for id, table in backup.tables.items()},
        pinned=backup.pinned,
        favourites=backup.favourites,
        bestiary=backup.bestiary,
    )
    _check_counts(file)
    text = _laid_out(vars(file), "") + "\n"
    if len(text.encode(errors="replace")) > MAX_BACKUP:
        raise TooLarge(
            f"A backup holds at most {MAX_BACKUP // 10**6} MB. Back up one campaign at a time."
        )
    return text


def read_backup(text: str) -> Backup:
    """A campaign or table that fails its checks is named in `unusable`, and spares the rest."""
    advice = "To import a table, go to Random tables."
    data = load_file(text, MAX_BACKUP, MARK, VERSION, "backup", advice)
    pasted = data.pop("pictures", None)  # From a chosen file, the shell has taken them out.
    file = from_json(data, _File, "backup")
    _check_counts(file)
    backup = Backup(made=file.made[:10], whole=file.whole, pinned=file.pinned)
    if pasted:
        backup.unusable.append("Its pictures are left out. To bring them, choose it as a file.")

    def usable(what: str, read: Callable[[Any], T], items: Iterable[Any]) -> Iterable[T]:
        for item in items:
            try:
                yield read(item)
            except Refusal as refusal:
                backup.unusable.append(f"{_named(what, item)} is left out. {refusal}")

    backup.campaigns += usable("campaign", _campaign_copy, file.campaigns)
    backup.games += usable("game", read_game, file.games)
    plain = file.version < 2
    for id, table in file.tables.items():
        tables = usable("table", partial(read_table, plain=plain), [table])
        backup.tables |= ((id, read) for read in tables)
    backup.favourites += usable("favourite roll", partial(_favourite, plain=plain), file.favourites)
    for game, foes in file.bestiary.items():
        for foe in usable("foe", partial(_foe, game), foes):
            backup.bestiary.setdefault(game, []).append(to_json(foe))
    return backup


def _check_counts(file: _File) -> None:
    journals = (each.get("journal") for each in file.campaigns if isinstance(each, dict))
    library = (file.tables, file.pinned, file.favourites, *file.bestiary.values())
    for count, most, what in (
        (len(file.campaigns), MOST_CAMPAIGNS, "campaigns"),
        (len(file.games), MOST_GAMES, "made games"),
        (sum(len(j) for j in journals if isinstance(j, list)), MOST_ENTRIES, "journal entries"),
        (sum(map(len, library)), MOST_OF_LIBRARY, "tables, pins, favourites and foes"),
    ):
        if count > most:
            raise Refusal(f"A backup holds at most {most:,} {what}; this has {count:,}.")


def _campaign_copy(data: object) -> CampaignCopy:
    filed = from_json(data, _FiledCampaign, "campaign")
    campaign, entries = read_campaign(filed.campaign), [*map(read_entry, filed.journal)]
    check_scenes_of(campaign, game_of(filed.campaign))
    if isinstance(filed.waiting, dict):  # Version 1 had one at most.
        filed.waiting = [filed.waiting | {"act": act_of(filed.waiting.get("act"))}]
    check_sizes(filed.waiting, "move")
    waiting = {move.entry: move for move in from_json(filed.waiting or [], list[Waiting], "move")}
    last = -1
    for place, entry in enumerate(entries):
        last = max(entry.id, last + 1)
        entry.id = last if entry.id or last != place else 0  # With none, its place is its id.
        if entry.status == "waiting" and place not in waiting:
            entry.status = "cancelled"
    stopped = (place for place, entry in enumerate(entries) if entry.status == "waiting")
    journal = [*map(to_json, entries)]
    return CampaignCopy(campaign, journal, [waiting[place] for place in stopped], filed.offers)


def _favourite(favourite: tuple[str, str], *, plain: bool) -> tuple[str, str]:
    name, notation = favourite
    check_sizes({"name": name}, "favourite")
    return name, dice.tidy(from_plain(notation) if plain else notation)


def _foe(game: str, data: object) -> Any:
    if game.startswith(OWN):  # It belongs to every version of its game, so to no one sheet.
        from sixfold.made.characters import MadeCharacter

        return read_character(data, MadeCharacter, "foe")
    return read_character(data, game_of({"game": game}).foe_type, "foe")


def _named(what: str, item: object) -> str:
    match item:
        case {"campaign": {"name": str(name)}} | {"name": str(name)} if name:
            return f"The {what} “{name[:60]}”"
    return f"A {what}"


def _laid_out(value: object, indent: str, key: str = "") -> str:
    """Indented, but with each entry, row and character on one line."""
    inner = indent + "  "
    if isinstance(value, dict) and value:
        lines = (f"{_line(k)}: {_laid_out(item, inner, k)}" for k, item in value.items())
        return f"{{\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value:
        lines = (_laid_out(item, inner) if key == "campaigns" else _line(item) for item in value)
        return f"[\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}]"
    return _line(value)


_line = json.JSONEncoder(ensure_ascii=False).encode
