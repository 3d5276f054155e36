"""Joining what a phone played alone to what the table did meanwhile."""

import json
from dataclasses import replace
from typing import Any

from sixfold.app.live.messages import PlayedAlone
from sixfold.app.request_context import RequestContext
from sixfold.campaign.campaign import AnyCampaign, Dispute, random_id
from sixfold.campaign.codec import to_full_json
from sixfold.errors import Refusal
from sixfold.journal.entry import HEADINGS, Entry
from sixfold.open_campaign.campaign_merge import VALUE_MAPS, has_conflict, merge
from sixfold.open_campaign.projection import public_character
from sixfold.sharing.checks import read_character, read_entry
from sixfold.sharing.link_contents import uid_of
from sixfold.ui.form import LONGEST_TEXT, Form, within
from sixfold.words import dotted

MOST_AT_ONCE = 200  # entries in one deed
LONGEST_PIECE = 100_000  # characters of one entry or sheet

# Where a hero stands in a campaign is the host's to say.
_PLACING = ("id", "uid", "mark", "line_ids", "away", "foe", "hidden", "encounter")


def length_of(data: Any) -> int:
    return len(json.dumps(data, ensure_ascii=False))


def _check_length(data: Any, what: str) -> None:
    """Every phone is sent it, so none may fill the others' messages."""
    if (length := length_of(data)) > LONGEST_PIECE:
        raise Refusal(
            f"{what} from a phone takes at most {LONGEST_PIECE:,} characters; this has {length:,}."
        )


def sheet_of(hero: Any) -> dict[str, Any]:
    """Each of a holder's values is a field by itself, so that one dispute spares the rest."""
    fields = to_full_json(public_character(hero))
    held = {f"{name}/{k}": v for name in VALUE_MAPS for k, v in fields.pop(name, {}).items()}
    return {key: value for key, value in fields.items() if key not in _PLACING} | held


def with_fields(hero: Any, fields: dict[str, Any]) -> Any:
    """Checked, since they came from a phone."""
    whole, sheet = to_full_json(hero), sheet_of(hero)
    _check_length(sheet | fields, "A sheet")
    for key, value in fields.items():
        name, _, held = key.partition("/")
        if held and name in VALUE_MAPS and name in whole:
            whole[name] = {k: v for k, v in (whole[name] | {held: value}).items() if v is not None}
        elif key in sheet:
            whole[key] = value
    return read_character(whole, type(hero), "hero")


def put(campaign: AnyCampaign, hero: Any) -> None:
    campaign.heroes = [hero if each.id == hero.id else each for each in campaign.heroes]


def reunite(campaign: AnyCampaign, hero: Any, then: Any, now: Any, *, ask: bool = False) -> None:
    """What one side changed stands. What both changed is left as it is, until someone decides."""
    table, base, phone = sheet_of(hero), sheet_of(then), sheet_of(now)
    _check_length([base, phone], "A sheet")
    changed = {
        key: (base.get(key), phone.get(key), table.get(key), key)
        for key in base | phone
        if phone.get(key) != base.get(key)
    }
    disputed = [key for key, versions in changed.items() if ask or has_conflict(*versions)]
    disputed += [key for key in _fields_of_contested_death(then, hero, now) if key not in disputed]
    agreed = {key: merge(*versions) for key, versions in changed.items() if key not in disputed}
    put(campaign, with_fields(hero, agreed))
    if disputed:
        sides = ({key: side.get(key) for key in disputed} for side in (base, phone))
        campaign.disputes.append(Dispute(random_id(), hero.id, *sides))


def _fields_of_contested_death(base: Any, table: Any, phone: Any) -> list[str]:
    """Return the fields that decide a death on one side, if the other side has changed any.

    Merged one by one, a healing on the phone would undo a death at the table without a word.
    """
    if base.dead or table.dead == phone.dead:
        return []
    dead, living = (table, phone) if table.dead else (phone, table)
    before, if_dead, if_living = sheet_of(base), sheet_of(dead), sheet_of(living)
    deciding = [
        key
        for key, value in if_living.items()
        if value != if_dead.get(key) and not with_fields(dead, {key: value}).dead
    ]
    contested = any(if_living[key] != before.get(key) for key in deciding)
    return deciding if contested else []


def _as_told(data: Any) -> Entry:
    entry = read_entry(data)
    if entry.kind in HEADINGS:
        raise Refusal("Only the GM begins a scene.")
    within(entry.text, LONGEST_TEXT, "A note")
    _check_length(data, "An entry")
    return Entry(
        kind=entry.kind,
        title=dotted(entry.title, "played apart"),
        who=entry.who,
        text=entry.text,
        beats=[replace(beat, about=[]) for beat in entry.beats if not beat.secret],
        turning=entry.turning,
        status="cancelled" if entry.status == "waiting" else entry.status,
    )


def take_in(context: RequestContext, played: PlayedAlone) -> None:
    opened, seat = context.opened, context.seat
    assert opened
    if seat.role != "player":
        raise Refusal("That cannot be done from this seat.")
    if len(played.entries) > MOST_AT_ONCE:
        raise Refusal(f"A phone sends at most {MOST_AT_ONCE} entries at a time.")
    run, form = f"apart {opened.save.revision}", Form(press="apart")
    form.labels["apart"] = "Played apart"
    opened.append([*map(_as_told, played.entries)], "Played apart", run)
    with opened.changing(form, run, overriding=True):
        campaign, kind = opened.campaign, opened.game.hero_type
        for sheets in played.heroes:
            then, now = (read_character(side, kind, "hero") for side in (sheets.then, sheets.now))
            hero = next(
                (each for each in campaign.heroes if uid_of(campaign, each) == now.uid), None
            )
            if hero is None:
                raise Refusal(f"{now} is no longer at the table.")
            # The GM may have moved them to another phone meanwhile.
            reunite(campaign, hero, then, now, ask=not seat.runs(hero.id))
