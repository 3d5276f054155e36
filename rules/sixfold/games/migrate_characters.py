"""A campaign's characters under another version of its made game, or other house rules."""

from collections.abc import Iterator
from dataclasses import replace

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.custom.characters import CustomCharacter
from sixfold.custom.description import List, Track
from sixfold.engine.game import AnyGame
from sixfold.games import game_with_rules
from sixfold.games.custom_rules import description_of, fit_to_game, snapshot_of
from sixfold.games.house.borrowing import with_borrowed_values
from sixfold.games.house.sheet import Kept, keep_counts, parts_of
from sixfold.words import counted


def migrated_campaign(
    campaign: AnyCampaign, made: RulesSnapshot | None, house: RulesSnapshot | None
) -> AnyCampaign:
    game = game_with_rules(campaign.game, made, None)
    heroes, foes = (
        [fit_to_game(who, game) for who in side] for side in (campaign.heroes, campaign.foes)
    )
    new = replace(campaign, made=made, heroes=heroes, foes=foes, calls=[])
    if house and house == campaign.house:  # They call the game's values by their new names.
        house = snapshot_of(with_borrowed_values(game, new, description_of(house)))
    set_house_rules(new, house)
    return new


def set_house_rules(campaign: AnyCampaign, house: RulesSnapshot | None) -> None:
    """Heroes keep their values for a part that is removed, so bringing it back loses nothing."""
    game_with_rules(campaign.game, campaign.made, house)  # Past a limit, this refuses.
    if campaign.house and house:
        for hero in campaign.heroes:
            keep_counts(hero, description_of(campaign.house).sheet, description_of(house).sheet)
    campaign.house = house


def sheet_changes(characters: list[CustomCharacter], game: AnyGame) -> list[list[str]]:
    """Rows of a character, and what that version of their game does to their sheet."""
    said = ((who, [*_changes(who, fit_to_game(who, game))]) for who in characters)
    return [[str(who), " ".join(changes)] for who, changes in said if changes]


def _changes(old: CustomCharacter, new: CustomCharacter) -> Iterator[str]:
    before, after = _shown(old), _shown(new)
    for id, (name, value) in (before | after).items():
        if id not in before:
            yield f"Gains {name}: {value}."
        elif id not in after:
            yield f"{name} ({value}) leaves the sheet."
        elif before[id] != after[id]:
            was_called, was = before[id]
            called = name if name == was_called else f"{was_called}, now {name}"
            yield f"{called}: {f'stays {value}' if value == was else f'{was} → {value}'}."
    if new.down != old.down:
        yield "Is now down." if new.down else "Is no longer down."


def _shown(who: CustomCharacter) -> dict[str, tuple[str, str]]:
    """The name and the value of each part, by its id."""

    def value(part: Kept) -> str:
        if isinstance(part, List):
            return counted(len(who.lines(part)), "line")
        if isinstance(part, Track):
            return f"{who.number(part)} of {who.gauge(part).track.most}"
        return str(who.number(part)).replace("-", "−")

    return {part.id: (str(part), value(part)) for part in parts_of(who.SHEET)}
