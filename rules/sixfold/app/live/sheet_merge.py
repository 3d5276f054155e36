"""This module repeats a phone's changes to one sheet on the table's copy, or has them disputed."""

import json
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import fields as dataclass_fields
from typing import Any

from sixfold.campaign.campaign import AnyCampaign, Dispute, random_id
from sixfold.campaign.character import LONGEST_TRACK, Character, between
from sixfold.campaign.codec import to_full_json
from sixfold.campaign.seats import Seat
from sixfold.errors import Refusal
from sixfold.journal.change import Change, SheetChange
from sixfold.open_campaign.campaign_merge import VALUE_MAPS, has_conflict, merge
from sixfold.open_campaign.phone_permissions import lowers_a_track
from sixfold.open_campaign.sheet_fields import Fields, changed_fields, fields_of
from sixfold.sharing.checks import read_character
from sixfold.sharing.differences import side_by_side
from sixfold.sharing.link_contents import uid_of

LONGEST_ENTRY_OR_SHEET = 100_000  # This counts characters of JSON.

# No game's rules change the fields that every character has, such as the name and the notes.
_NEVER_CHANGED_BY_A_MOVE = {each.name for each in dataclass_fields(Character)}


class SheetMerge:
    """A `SheetMerge` follows the phone's copy of a character, from `then`, one change at a time.

    A change is applied to the table's copy only if that makes what the phone told of it true.
    Any other goes into one `Dispute`, and so does whatever builds on it.
    """

    def __init__(self, campaign: AnyCampaign, seat: Seat, id: int, then: Character) -> None:
        self.id = id
        self.is_own = seat.runs(id) and not then.foe
        self.on_phone = fields_of(then)
        self._campaign = campaign
        self._dispute = Dispute(random_id(), id, {}, {})
        self._began_alike = _points(then) == _points(self._at_table)

    @property
    def went_as_on_the_phone(self) -> bool:
        """Return whether the tracks began as the phone's did, and took every change."""
        return self._began_alike and not self._dispute.phone

    def repeat_move(self, change: SheetChange, told: Sequence[Change]) -> bool:
        """Apply all that one move changed or none of it, and return whether it was applied."""
        changed = change.after
        before, after = self._advance(changed)
        contested = self._contested(before, after)
        merged = _merged(self._at_table, before, changed)
        holds = _agrees(merged, after, told) and not self._undone_by_rules(merged, before, changed)
        if contested or not holds or not self._may_apply(changed, merged):
            self._add_to_dispute([*changed, *contested], before, after)
            if merged.foe:
                overkill = self._dispute.overkill + change.overkill
                self._dispute.overkill = between(-LONGEST_TRACK, overkill, LONGEST_TRACK)
            return False
        replace_character(self._campaign, merged)
        return True

    def repeat_edits(self, edited: Fields) -> None:
        """Apply each field that was set by hand to these values, unless it is contested."""
        changed = {key: value for key, value in edited.items() if value != self.on_phone.get(key)}
        if not changed:
            return
        before, after = self._advance(changed)
        disputed = self._contested(before, after) if self.is_own else [*changed]
        self._add_to_dispute(disputed, before, after)
        agreed = {key: value for key, value in changed.items() if key not in disputed}
        merged = _merged(self._at_table, before, agreed)
        self._add_to_dispute(self._undone_by_rules(merged, before, agreed), before, after)
        replace_character(self._campaign, merged)

    def finish(self) -> None:
        """Put the dispute to the table, unless it leaves nothing to decide."""
        dispute, at_table = self._dispute, self._at_table
        if dispute.then == dispute.phone:
            return
        outcomes = [at_table, counting_both(at_table, dispute)]
        if not at_table.foe:
            outcomes.append(with_fields(at_table, dispute.phone))
        if side_by_side(self._campaign, outcomes):
            table = fields_of(at_table)
            dispute.table = {key: table.get(key) for key in dispute.phone}
            self._campaign.disputes.append(dispute)

    @property
    def _at_table(self) -> Any:
        return self._campaign.find(self.id)

    def _advance(self, changed: Fields) -> tuple[Fields, Fields]:
        """Make a change to the phone's copy, and return that copy before and after it."""
        before, self.on_phone = self.on_phone, self.on_phone | changed
        check_length(self.on_phone, "A sheet")
        return before, self.on_phone

    def _contested(self, before: Fields, after: Fields) -> list[str]:
        """Return the fields of a change that the table changed too, or that are in dispute."""
        table = fields_of(self._at_table)
        contested = [
            key
            for key in changed_fields(before, after)
            if key in self._dispute.phone
            or has_conflict(before.get(key), after.get(key), table.get(key), key)
        ]
        if changed_fields(before, table):
            contested += _fields_of_contested_death(self._at_table, before, after)
        return contested

    def _undone_by_rules(self, merged: Any, before: Fields, changed: Fields) -> list[str]:
        """Return the changed fields that the rules reset, as a rescue is once its wound heals."""
        kept, wanted = fields_of(merged), _merged_fields(self._at_table, before, changed)
        return [key for key in changed if kept.get(key) != wanted[key]]

    def _may_apply(self, changed: Fields, merged: Any) -> bool:
        """Return whether a move's change needs nobody's leave. A phone may help another's hero."""
        if self.is_own:
            return True
        if merged.foe or changed.keys() & _NEVER_CHANGED_BY_A_MOVE:
            return False
        return not lowers_a_track(self._at_table, merged) and merged.dead == self._at_table.dead

    def _add_to_dispute(self, keys: Sequence[str], before: Fields, after: Fields) -> None:
        for key in keys:
            self._dispute.then.setdefault(key, before.get(key))
            self._dispute.phone[key] = after.get(key)


def dispute_differences(campaign: AnyCampaign, hero: Any, other_copy: Any) -> None:
    """Put to the table whatever differs on another copy of one of its heroes."""
    at_table = fields_of(hero)
    if changed := changed_fields(at_table, fields_of(other_copy)):
        check_length(changed, "A sheet")
        then = {key: at_table.get(key) for key in changed}
        campaign.disputes.append(Dispute(random_id(), hero.id, then, changed, table=then))


def counting_both(who: Any, dispute: Dispute) -> Any:
    """Return the character with the phone's disputed changes made on top of the table's."""
    if dispute.overkill and who.gauges() and with_fields(who, dispute.phone).down:
        who = deepcopy(who)
        track = who.gauges()[0].track
        track.move_to(track.now + dispute.overkill)
    return _merged(who, dispute.then, dispute.phone)


def keeping_the_phones(who: Any, dispute: Dispute) -> Any:
    """Return the character with the phone's disputed values, and what has been played since.

    A field that is back where it began, or is now as the phone had it, is simply the phone's.
    """
    now = fields_of(who)
    fields = dict(dispute.phone)
    for key, on_return in dispute.table.items():
        if key in fields and now.get(key) not in (dispute.then.get(key), fields[key]):
            fields[key] = merge(on_return, fields[key], now.get(key), key)
    return with_fields(who, fields)


def with_fields(who: Any, fields: Fields) -> Any:
    """Return a copy of a character with these fields set. It is checked, as a phone sent them."""
    stored, editable = to_full_json(who), fields_of(who)
    check_length(editable | fields, "A sheet")
    for key, value in fields.items():
        name, _, id = key.partition("/")
        if id and name in VALUE_MAPS and name in stored:
            values = stored[name] | {id: value}
            stored[name] = {each: held for each, held in values.items() if held is not None}
        elif key in editable:
            stored[key] = value
    return read_character(stored, type(who), "foe" if who.foe else "hero")


def hero_with_uid(campaign: AnyCampaign, uid: str) -> Any:
    """Return the campaign's hero who has this uid, or None."""
    return next((hero for hero in campaign.heroes if uid_of(campaign, hero) == uid), None)


def replace_character(campaign: AnyCampaign, who: Any) -> None:
    campaign.heroes = [who if each.id == who.id else each for each in campaign.heroes]
    campaign.foes = [who if each.id == who.id else each for each in campaign.foes]


def json_length(data: Any) -> int:
    return len(json.dumps(data, ensure_ascii=False))


def check_length(data: Any, what: str) -> None:
    """Refuse what is too long. Every phone is sent it, so none may fill the others' messages."""
    length = json_length(data)
    if length > LONGEST_ENTRY_OR_SHEET:
        raise Refusal(
            f"{what} from a phone takes at most {LONGEST_ENTRY_OR_SHEET:,} characters; "
            f"this has {length:,}."
        )


def _points(who: Character) -> list[int]:
    return [gauge.track.now for gauge in who.gauges()]


def _merged_fields(who: Any, before: Fields, changed: Fields) -> Fields:
    table = fields_of(who)
    return {key: merge(before.get(key), new, table.get(key), key) for key, new in changed.items()}


def _merged(who: Any, before: Fields, changed: Fields) -> Any:
    return with_fields(who, _merged_fields(who, before, changed))


def _agrees(merged: Any, on_phone: Fields, told: Sequence[Change]) -> bool:
    """Return whether the numbers and the states that an entry tells are true of a sheet."""
    numbers = {change.what: change.after for change in told if change.kind == "number"}
    for gauge in merged.gauges():
        if numbers.get(gauge.short, gauge.track.now) != gauge.track.now:
            return False
    if all(change.kind != "state" for change in told):
        return True
    as_told = with_fields(merged, on_phone)
    return (merged.down, merged.dead) == (as_told.down, as_told.dead)


def _fields_of_contested_death(at_table: Any, before: Fields, after: Fields) -> list[str]:
    """Return the fields that decide a death on one side, if the other side has changed any.

    Merged one by one, a healing on the phone would undo a death at the table without a word.
    """
    on_phone = with_fields(at_table, after)
    if at_table.dead == on_phone.dead or with_fields(at_table, before).dead:
        return []
    dead, living = (at_table, on_phone) if at_table.dead else (on_phone, at_table)
    if_dead, if_living = fields_of(dead), fields_of(living)
    deciding = [
        key
        for key, value in changed_fields(if_dead, if_living).items()
        if not with_fields(dead, {key: value}).dead
    ]
    contested = any(if_living.get(key) != before.get(key) for key in deciding)
    return deciding if contested else []
