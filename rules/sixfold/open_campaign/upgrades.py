"""This module reads the campaigns and open moves that earlier formats stored.

An old save's undo steps lead to states of the old shape, so each state is upgraded as it is read.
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

# These fields moved from an encounter to its scene, where some have a new name.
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
    """Move each encounter's name and notes to its scene, and make the scene if it had none."""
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
    """Take out of an old scene the foes that it had brought into play, but still listed.

    If fewer are in play than it brought, the rest stay in the scene as cleared away, since
    nothing says whether they were cleared or removed.
    """
    brought = scene.get("brought", ())
    brought_lines = [line for line in scene.get("foes", ()) if line["id"] in brought]
    if not brought_lines:
        return scene
    lines = [line for line in scene["foes"] if line["id"] not in brought]
    missing = sum(line.get("count", 1) for line in brought_lines) - len(in_play)
    unmatched = list(in_play)
    hidden_at_first: list[int] = []
    for line in sorted(brought_lines, key=lambda line: line.get("hidden", False)):
        count, stem = line.get("count", 1), stem_of(line.get("name", ""))
        found = [foe for foe in unmatched if stem_of(foe.get("name", "")) == stem][:count]
        unmatched = [foe for foe in unmatched if foe not in found]
        if line.get("hidden"):
            hidden_at_first += (foe["id"] for foe in found if not foe.get("hidden"))
        gone = min(count - len(found), missing)
        if gone > 0:
            lines.append(line | {"count": gone, "cleared": True})
            missing -= gone
    ends = [id for id in brought if all(id != line["id"] for line in brought_lines)]
    return scene | {"foes": lines, "brought": ends, "hidden_at_first": hidden_at_first}


def _with_gm_notes(stored: Any) -> Any:
    """Give the GM the only notes that an old loose end had, if it is secret or a scene's."""
    prepared = {id for scene in stored["scenes"] for id in scene.get("brought", ())}

    def upgraded(end: Any) -> Any:
        if end.get("secret") or end.get("id") in prepared:
            return end | {"notes": "", "gm_notes": end.get("notes", ""), "prepared": True}
        return end

    lists = {key: [*map(upgraded, stored.get(key, ()))] for key in ("clocks", "threads", "people")}
    return stored | lists


def _with_ids(campaign: AnyCampaign) -> AnyCampaign:
    """Give old loose ends ids. These come from their names, so every reading gives the same."""
    seen: Counter[str] = Counter()
    for end in campaign.loose_ends:
        if not end.id:
            name = f"{end.name!a} {end.secret}"
            seen[name] += 1
            end.id = RANDOM_IDS[crc32(f"{name} {seen[name]}".encode()) % len(RANDOM_IDS)]
    return campaign


def act_of(stored: Any) -> Any:
    """Upgrade an old move's act. Its entry now says if it is secret, and notation has changed."""
    match stored:
        case {"move": "dice", "values": {"notation": str(plain)} as values}:
            stored = stored | {"values": values | {"notation": from_plain(plain)}}
    if not isinstance(stored, dict):
        return stored
    return {key: value for key, value in stored.items() if key != "secret"}


def open_moves(state: Any, in_full: Callable[[Any], Any]) -> list[Any]:
    """Return the open moves of a state of any format, as today's JSON.

    An old state had one at most, under "open", with a patch that led back to its start.
    """
    old = state.get("open")
    if not old:
        return list(state.get("moves", ()))
    move = {key: old[key] for key in ("answers", "waiting", "settled") if key in old}
    if back := old.get("back"):
        ends = patched(state["campaign"], back), state["campaign"]
        move["before"], move["after"] = without_shared(*map(in_full, ends))
    maker = {"by_gm": True, "maker_unknown": True}
    return [move | maker | {"id": old["entry"], "act": act_of(old["act"])}]
