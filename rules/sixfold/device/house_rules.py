"""This module reads and writes a campaign's house rules, as a description that can be edited."""

from dataclasses import replace
from typing import TypeVar

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.custom.characters import parts_of
from sixfold.custom.description import Description, Part, Sheet
from sixfold.games import game_with_rules
from sixfold.games.custom_rules import description_of, snapshot_of
from sixfold.games.house.borrowing import is_borrowed, with_borrowed_values, without_borrowed_values
from sixfold.games.migrate_characters import set_house_rules

__all__ = ["adopt", "is_borrowed", "missing", "own", "read", "write"]

P = TypeVar("P", bound=Part)

_NO_RULES = Description(id="house", name="House rules")


def read(campaign: AnyCampaign) -> Description:
    """Return the house rules, with the party's values among them. Copy them before any change."""
    rules = description_of(campaign.house) if campaign.house else _NO_RULES
    return _with_party_values(campaign, rules)


def write(campaign: AnyCampaign, rules: Description) -> None:
    """Make these the campaign's house rules. If they add nothing, it is left with none."""
    set_house_rules(campaign, snapshot_of(rules) if _own_parts(rules) else None)


def own(house: RulesSnapshot | None) -> Description:
    """Return house rules without the values that they borrow, which differ from party to party."""
    return without_borrowed_values(description_of(house)) if house else _NO_RULES


def missing(campaign: AnyCampaign, others: RulesSnapshot | None) -> list[Part]:
    """Return the parts of another table's house rules that this campaign does not have."""
    return _not_among(_own_parts(own(campaign.house)), _own_parts(own(others)))


def adopt(campaign: AnyCampaign, others: RulesSnapshot) -> None:
    """Add another table's house rules. Where both have a part, this campaign's stands."""
    ours, theirs = read(campaign), description_of(others)
    sheet = Sheet(
        stats=_joined(ours.sheet.stats, theirs.sheet.stats),
        tracks=_joined(ours.sheet.tracks, theirs.sheet.tracks),
        counters=_joined(ours.sheet.counters, theirs.sheet.counters),
        lists=_joined(ours.sheet.lists, theirs.sheet.lists),
    )
    checks, tables = _joined(ours.checks, theirs.checks), _joined(ours.tables, theirs.tables)
    both = replace(ours, sheet=sheet, checks=checks, tables=tables)
    write(campaign, _with_party_values(campaign, both))


def _with_party_values(campaign: AnyCampaign, rules: Description) -> Description:
    game = game_with_rules(campaign.game, campaign.made, None)
    return with_borrowed_values(game, campaign, rules)


def _own_parts(rules: Description) -> list[Part]:
    return [*parts_of(without_borrowed_values(rules).sheet), *rules.checks, *rules.tables]


def _joined(ours: list[P], theirs: list[P]) -> list[P]:
    return ours + _not_among(ours, theirs)


def _not_among(ours: list[P], theirs: list[P]) -> list[P]:
    """Return those of their parts whose ids none of ours has."""
    ids = {part.id for part in ours}
    return [part for part in theirs if part.id not in ids]
