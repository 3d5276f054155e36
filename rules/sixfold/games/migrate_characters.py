"""This module moves a campaign to another version of its custom game, or to other house rules."""

from collections.abc import Iterator
from dataclasses import replace

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.custom.characters import CustomCharacter, NumberedPart, parts_of
from sixfold.custom.description import List, Track
from sixfold.engine.game import AnyGame
from sixfold.games import game_with_rules
from sixfold.games.custom_rules import description_of, fit_to_game, snapshot_of
from sixfold.games.house.borrowing import with_borrowed_values
from sixfold.games.house.values import keep_counters_in_place
from sixfold.words import counted


def migrated_campaign(
    campaign: AnyCampaign, made: RulesSnapshot | None, house: RulesSnapshot | None
) -> AnyCampaign:
    """Return a copy of the campaign that plays by these rules, with its characters fitted."""
    game = game_with_rules(campaign.game, made, None)
    heroes = [fit_to_game(hero, game) for hero in campaign.heroes]
    foes = [fit_to_game(foe, game) for foe in campaign.foes]
    migrated = replace(campaign, made=made, heroes=heroes, foes=foes, calls=[])
    if house and house == campaign.house:  # The values that they borrow may have new names.
        house = snapshot_of(with_borrowed_values(game, migrated, description_of(house)))
    set_house_rules(migrated, house)
    return migrated


def set_house_rules(campaign: AnyCampaign, house: RulesSnapshot | None) -> None:
    """Give the campaign these house rules, or refuse them if they are past a limit.

    Heroes keep their values for a part that is removed, so bringing it back loses nothing.
    """
    game_with_rules(campaign.game, campaign.made, house)  # Compiling them is what checks them.
    if campaign.house and house:
        old, new = description_of(campaign.house).sheet, description_of(house).sheet
        for hero in campaign.heroes:
            keep_counters_in_place(hero, old, new)
    campaign.house = house


def sheet_changes(characters: list[CustomCharacter], game: AnyGame) -> list[list[str]]:
    """Return a row for each character whom this version of their game changes: who, and how."""
    rows = []
    for who in characters:
        if sentences := list(_changes(who, fit_to_game(who, game))):
            rows.append([str(who), " ".join(sentences)])
    return rows


def _changes(old: CustomCharacter, new: CustomCharacter) -> Iterator[str]:
    before, after = _names_and_values(old), _names_and_values(new)
    for id, (name, value) in (before | after).items():
        if id not in before:
            yield f"Gains {name}: {value}."
        elif id not in after:
            yield f"{name} ({value}) leaves the sheet."
        elif before[id] != after[id]:
            old_name, old_value = before[id]
            subject = name if name == old_name else f"{old_name}, now {name}"
            change = f"stays {value}" if value == old_value else f"{old_value} → {value}"
            yield f"{subject}: {change}."
    if new.down != old.down:
        yield "Is now down." if new.down else "Is no longer down."


def _names_and_values(who: CustomCharacter) -> dict[str, tuple[str, str]]:
    """Return each part's name, and its value in words, by the part's id."""
    return {part.id: (str(part), _value_words(who, part)) for part in parts_of(who.SHEET)}


def _value_words(who: CustomCharacter, part: NumberedPart | List) -> str:
    if isinstance(part, List):
        return counted(len(who.lines(part)), "line")
    if isinstance(part, Track):
        return f"{who.number(part)} of {who.gauge(part).track.most}"
    return str(who.number(part)).replace("-", "−")
