"""The open campaign's house rules, as a description for the builder to edit."""

from dataclasses import replace
from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.custom.description import Description, Part
from sixfold.games import game_with_rules
from sixfold.games.custom_rules import description_of, snapshot_of
from sixfold.games.house.borrowing import is_borrowed, with_borrowed_values, without_borrowed_values
from sixfold.games.house.sheet import parts_of
from sixfold.games.migrate_characters import set_house_rules

__all__ = ["adopt", "is_borrowed", "missing", "own", "read", "write"]

_NONE = Description(id="house", name="House rules")


def read(campaign: AnyCampaign) -> Description:
    """With the party's own values among its stats and tracks. Copy it before changing it."""
    rules = description_of(campaign.house) if campaign.house else _NONE
    return with_borrowed_values(
        game_with_rules(campaign.game, campaign.made, None), campaign, rules
    )


def own(house: RulesSnapshot | None) -> Description:
    """Without the values that they borrow, which differ from party to party."""
    return without_borrowed_values(description_of(house)) if house else _NONE


def missing(campaign: AnyCampaign, others: RulesSnapshot | None) -> list[Part]:
    """The parts of another table's house rules that this campaign does not have."""
    here = {part.id for part in _parts(own(campaign.house))}
    return [part for part in _parts(own(others)) if part.id not in here]


def adopt(campaign: AnyCampaign, others: RulesSnapshot) -> None:
    """Add those parts. Where both have one, this campaign's stands."""
    ours, theirs = read(campaign), description_of(others)

    def joined(one: Any, other: Any, *names: str) -> Any:
        lists = {name: (getattr(one, name), getattr(other, name)) for name in names}
        added = {
            name: [*had, *(part for part in more if all(part.id != each.id for each in had))]
            for name, (had, more) in lists.items()
        }
        return replace(one, **added)

    sheet = joined(ours.sheet, theirs.sheet, "stats", "tracks", "counters", "lists")
    both = replace(joined(ours, theirs, "checks", "tables"), sheet=sheet)
    write(
        campaign,
        with_borrowed_values(game_with_rules(campaign.game, campaign.made, None), campaign, both),
    )


def _parts(rules: Description) -> list[Part]:
    return [*parts_of(without_borrowed_values(rules).sheet), *rules.checks, *rules.tables]


def write(campaign: AnyCampaign, rules: Description) -> None:
    set_house_rules(campaign, snapshot_of(rules) if _parts(rules) else None)
