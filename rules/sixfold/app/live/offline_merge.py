"""The host merges what a phone played while it was cut off with what the table did meanwhile."""

import json
from dataclasses import replace
from typing import Any

from sixfold.app.live.messages import OfflinePlay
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

MOST_ENTRIES_A_COMMAND = 200
LONGEST_ENTRY_OR_SHEET = 100_000  # This counts characters of JSON.

# These say where a hero stands in the campaign, which a phone may not change.
_HOSTS_FIELDS = ("id", "uid", "mark", "line_ids", "away", "foe", "hidden", "encounter")


def merge_offline_play(context: RequestContext, played: OfflinePlay) -> None:
    """Append the phone's entries to the journal and merge its heroes, as one undo step."""
    opened, seat = context.opened, context.seat
    assert opened
    if seat.role != "player":
        raise Refusal("That cannot be done from this seat.")
    if len(played.entries) > MOST_ENTRIES_A_COMMAND:
        raise Refusal(f"A phone sends at most {MOST_ENTRIES_A_COMMAND} entries at a time.")
    undo_group = f"apart {opened.save.revision}"
    opened.append(
        [_read_offline_entry(data) for data in played.entries], "Played apart", undo_group
    )
    # An undo step takes its label from the button that was pressed.
    form = Form(press="apart")
    form.labels["apart"] = "Played apart"
    with opened.changing(form, undo_group, played_apart=True):
        campaign, hero_type = opened.campaign, opened.game.hero_type
        for change in played.heroes:
            then = read_character(change.then, hero_type, "hero")
            now = read_character(change.now, hero_type, "hero")
            hero = hero_with_uid(campaign, now.uid)
            if hero is None:
                raise Refusal(f"{now} is no longer at the table.")
            # The GM may have moved them to another phone meanwhile.
            merge_hero(campaign, hero, then, now, dispute_all=not seat.runs(hero.id))


def merge_hero(
    campaign: AnyCampaign, hero: Any, then: Any, now: Any, *, dispute_all: bool = False
) -> None:
    """Apply a phone's changes, from `then` to `now`, to the table's `hero`.

    A field that both sides changed keeps the table's value, and goes into a `Dispute` for someone
    to settle. With `dispute_all`, so does every field that the phone changed.
    """
    table, base, phone = fields_of(hero), fields_of(then), fields_of(now)
    _check_length([base, phone], "A sheet")
    changed = [key for key in base | phone if phone.get(key) != base.get(key)]
    versions = {key: (base.get(key), phone.get(key), table.get(key)) for key in changed}
    disputed = [key for key in changed if dispute_all or has_conflict(*versions[key], key)]
    disputed += [key for key in _fields_of_contested_death(then, hero, now) if key not in disputed]
    agreed = {key: merge(*versions[key], key) for key in changed if key not in disputed}
    replace_hero(campaign, with_fields(hero, agreed))
    if disputed:
        before = {key: base.get(key) for key in disputed}
        on_phone = {key: phone.get(key) for key in disputed}
        campaign.disputes.append(Dispute(random_id(), hero.id, before, on_phone))


def fields_of(hero: Any) -> dict[str, Any]:
    """Return the fields of a hero that a phone may change, as JSON.

    Each value of a value map is a field by itself, such as "house/luck", so that a dispute over
    one spares the rest.
    """
    stored = to_full_json(public_character(hero))
    left_out = (*_HOSTS_FIELDS, *VALUE_MAPS)
    fields = {key: value for key, value in stored.items() if key not in left_out}
    for name in VALUE_MAPS:
        fields |= {f"{name}/{id}": value for id, value in stored.get(name, {}).items()}
    return fields


def with_fields(hero: Any, fields: dict[str, Any]) -> Any:
    """Return a copy of a hero with these fields set. It is checked, since a phone sent them."""
    stored, editable = to_full_json(hero), fields_of(hero)
    _check_length(editable | fields, "A sheet")
    for key, value in fields.items():
        name, _, id = key.partition("/")
        if id and name in VALUE_MAPS and name in stored:
            values = stored[name] | {id: value}
            stored[name] = {each: held for each, held in values.items() if held is not None}
        elif key in editable:
            stored[key] = value
    return read_character(stored, type(hero), "hero")


def hero_with_uid(campaign: AnyCampaign, uid: str) -> Any:
    """Return the campaign's hero who has this uid, or None."""
    return next((hero for hero in campaign.heroes if uid_of(campaign, hero) == uid), None)


def replace_hero(campaign: AnyCampaign, hero: Any) -> None:
    campaign.heroes = [hero if each.id == hero.id else each for each in campaign.heroes]


def json_length(data: Any) -> int:
    return len(json.dumps(data, ensure_ascii=False))


def _fields_of_contested_death(base: Any, table: Any, phone: Any) -> list[str]:
    """Return the fields that decide a death on one side, if the other side has changed any.

    Merged one by one, a healing on the phone would undo a death at the table without a word.
    """
    if base.dead or table.dead == phone.dead:
        return []
    dead, living = (table, phone) if table.dead else (phone, table)
    before, if_dead, if_living = fields_of(base), fields_of(dead), fields_of(living)
    deciding = [
        key
        for key, value in if_living.items()
        if value != if_dead.get(key) and not with_fields(dead, {key: value}).dead
    ]
    contested = any(if_living[key] != before.get(key) for key in deciding)
    return deciding if contested else []


def _check_length(data: Any, what: str) -> None:
    """Refuse what is too long. Every phone is sent it, so none may fill the others' messages."""
    length = json_length(data)
    if length > LONGEST_ENTRY_OR_SHEET:
        raise Refusal(
            f"{what} from a phone takes at most {LONGEST_ENTRY_OR_SHEET:,} characters; "
            f"this has {length:,}."
        )


def _read_offline_entry(data: Any) -> Entry:
    """Return a phone's entry with only the parts that a player may write."""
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
