"""Reading what earlier formats stored.

Their undo steps lead to states of the old shape, so each state is upgraded as it is read.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any
from zlib import crc32

from sixfold.campaign.campaign import RANDOM_IDS, AnyCampaign
from sixfold.campaign.codec import from_json
from sixfold.dice.plain import from_plain
from sixfold.engine.game import AnyGame
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.moves.foe_names import stem_of
from sixfold.open_campaign.merging import without_shared
from sixfold.saves import patched

# The fields that an encounter had, with what a scene calls each.
_MOVED = {"name": "name", "gm_notes": "notes", "started": "started"}


def campaign_of(stored: Any, kind: type[AnyCampaign]) -> AnyCampaign:
    """Read a campaign of any format so far."""
    if "version" not in stored:
        try:
            stored = _with_gm_notes(_with_scenes(stored))
        except (AttributeError, KeyError, TypeError) as error:
            raise Refusal("This campaign is not in a form that Sixfold knows.") from error
    return _with_ids(from_json(stored, kind, "campaign"))


def with_openings_marked(entries: Iterable[Entry], game: AnyGame) -> Iterator[Entry]:
    """Yield the entries, with `supplied` set on a ready opening.

    Formats 1 and 2 stored no such mark, so there only its words tell an opening from a note.
    """
    openings = {starter.opening.strip() for starter in game.starters()}
    for entry in entries:
        yield replace(entry, supplied=True) if entry.text in openings else entry


def _with_scenes(stored: Any) -> Any:
    """An encounter had a name and notes of its own, and could stand for a scene."""
    scenes = {scene["id"]: scene for scene in stored.get("scenes", ())}
    if len(scenes) < len(stored.get("scenes", ())):
        raise Refusal("Each prepared scene needs an id of its own.")
    encounters = []
    for encounter in stored.get("encounters", [{}]):
        id = encounter.get("id", 0)
        moved = {new: encounter[old] for old, new in _MOVED.items() if old in encounter}
        encounters.append({key: value for key, value in encounter.items() if key not in _MOVED})
        if id and id not in scenes:
            scenes[id] = {"id": id} | moved
    foes = stored.get("foes", ())
    upgraded = [
        _with_foes_held_once(scene, [foe for foe in foes if foe.get("encounter") == id])
        for id, scene in scenes.items()
    ]
    return stored | {"encounters": encounters, "scenes": upgraded}


def _with_foes_held_once(scene: Any, in_play: list[Any]) -> Any:
    """A scene went on listing the foes that it had brought into play.

    Those in play are what its editor showed. If fewer are left than it brought, the rest stay
    in the scene as cleared away, since nothing says whether they were cleared or removed.
    """
    brought = scene.get("brought", ())
    met = [line for line in scene.get("foes", ()) if line["id"] in brought]
    if not met:
        return scene
    lines = [line for line in scene["foes"] if line["id"] not in brought]
    missing = sum(line.get("count", 1) for line in met) - len(in_play)
    unmatched = list(in_play)
    hidden_at_first: list[int] = []
    for line in sorted(met, key=lambda line: line.get("hidden", False)):
        count, stem = line.get("count", 1), stem_of(line.get("name", ""))
        found = [foe for foe in unmatched if stem_of(foe.get("name", "")) == stem][:count]
        unmatched = [foe for foe in unmatched if foe not in found]
        if line.get("hidden"):
            hidden_at_first += (foe["id"] for foe in found if not foe.get("hidden"))
        if (gone := min(count - len(found), missing)) > 0:
            lines.append(line | {"count": gone, "cleared": True})
            missing -= gone
    ends = [id for id in brought if all(id != line["id"] for line in met)]
    return scene | {"foes": lines, "brought": ends, "hidden_at_first": hidden_at_first}


def _with_gm_notes(stored: Any) -> Any:
    """A loose end had one kind of notes. They are the GM's if it is secret or a scene's."""
    prepared = {id for scene in stored["scenes"] for id in scene.get("brought", ())}

    def upgraded(end: Any) -> Any:
        if end.get("secret") or end.get("id") in prepared:
            return end | {"notes": "", "gm_notes": end.get("notes", ""), "prepared": True}
        return end

    lists = {key: [*map(upgraded, stored.get(key, ()))] for key in ("clocks", "threads", "people")}
    return stored | lists


def _with_ids(campaign: AnyCampaign) -> AnyCampaign:
    """Loose ends had none. These come from their names, so they are the same at every reading."""
    seen: Counter[str] = Counter()
    for end in campaign.loose_ends:
        if not end.id:
            seen[name := f"{end.name!a} {end.secret}"] += 1
            end.id = RANDOM_IDS[crc32(f"{name} {seen[name]}".encode()) % len(RANDOM_IDS)]
    return campaign


def act_of(stored: Any) -> Any:
    """The entry holds the secrecy now, and a tray's roll is respelt to go on as it began."""
    match stored:
        case {"move": "dice", "values": {"notation": str(plain)} as values}:
            stored = stored | {"values": values | {"notation": from_plain(plain)}}
    if not isinstance(stored, dict):
        return stored
    return {key: value for key, value in stored.items() if key != "secret"}


def open_moves(state: Any, to_full_json: Callable[[Any], Any]) -> list[Any]:
    """There was one at most, with a patch back to its start. Its entry's number is its id."""
    if not (old := state.get("open")):
        return list(state.get("moves", ()))
    move = {key: old[key] for key in ("answers", "waiting", "settled") if key in old}
    if back := old.get("back"):
        ends = patched(state["campaign"], back), state["campaign"]
        move["before"], move["after"] = without_shared(*map(to_full_json, ends))
    return [move | {"id": old["entry"], "act": act_of(old["act"]), "by_gm": True}]
