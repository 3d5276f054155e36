"""This module reads a character's sheet as the fields that a cut-off phone's play can change."""

from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.character import Character
from sixfold.campaign.codec import to_full_json
from sixfold.journal.change import OfflineMove, SheetChange
from sixfold.open_campaign.campaign_merge import VALUE_MAPS
from sixfold.open_campaign.projection import public_character
from sixfold.ui.actions import Act

Fields = dict[str, Any]

# These say where a character stands in the campaign, which a phone may not change.
_HOSTS_FIELDS = ("id", "uid", "mark", "line_ids", "away", "foe", "hidden", "encounter")


def fields_of(who: Character) -> Fields:
    """Return the fields of a character that a phone may change, as JSON.

    Each value of a value map is a field by itself, such as "house/luck", so that a dispute over
    one spares the rest.
    """
    stored = to_full_json(public_character(who))
    left_out = (*_HOSTS_FIELDS, *VALUE_MAPS)
    fields = {key: value for key, value in stored.items() if key not in left_out}
    for name in VALUE_MAPS:
        fields |= {f"{name}/{id}": value for id, value in stored.get(name, {}).items()}
    return fields


def changed_fields(before: Fields, after: Fields) -> Fields:
    """Return the new value of each field that differs. One that has gone is None."""
    return {key: after.get(key) for key in before | after if after.get(key) != before.get(key)}


def offline_move(
    act: Act, start: AnyCampaign, end: AnyCampaign, overkill: dict[int, int]
) -> OfflineMove:
    """Return what a host needs to repeat the act that led from `start` to `end`."""
    sheets = []
    for who in (*start.heroes, *start.foes):
        changed = end.find(who.id)
        if changed == who:
            continue
        fields = fields_of(who)
        if after := changed_fields(fields, fields_of(changed)):
            before = {key: fields.get(key) for key in after}
            sheets.append(SheetChange(who.id, before, after, overkill.get(who.id, 0)))
    answered = [call.key for call in start.calls if call.move == act.move and call not in end.calls]
    return OfflineMove(act.move, act.actor, sheets, answered)
