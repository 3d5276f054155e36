"""This module updates a hero's sheet from a link that brings another copy of it."""

from copy import deepcopy
from typing import Any

from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.games.custom_rules import description_of
from sixfold.open_campaign.projection import public_character
from sixfold.sharing.link_contents import SentHero
from sixfold.ui.actions import Values


def updated_sheet(known: Any, received: Any, sent: SentHero) -> Any:
    """Return the received sheet, with all of the known one that its link could not carry.

    That is the portrait, the GM's secrets, and the values of parts that the sender has never had.
    `received` is the hero of `sent`, migrated to the receiver's version of the game.
    """
    hero, public = deepcopy(received), public_character(known)
    hero.portrait = known.portrait or received.portrait
    for name in known.SECRET_FIELDS:
        if getattr(known, name) != getattr(public, name):
            setattr(hero, name, getattr(known, name))
    hero.house |= _unknown_to_sender(known.house, sent.hero.house, sent.house)
    if sent.made:
        hero.values |= _unknown_to_sender(known.values, sent.hero.values, sent.made)
    hero.tidy()
    return hero


def _unknown_to_sender(known: Values, sent: Values, rules: RulesSnapshot | None) -> Values:
    """Return the known values of parts that neither the sender's rules nor their hero has."""
    parts = {*map(_part_of, sent)}
    if rules:
        sheet = description_of(rules).sheet
        parts |= {*sheet.numbers, *(each.id for each in sheet.lists)}
    return {key: value for key, value in known.items() if _part_of(key) not in parts}


def _part_of(key: str) -> str:
    """Return the id of a value's part. The value's key may have a word such as "used" after it."""
    return key.partition(" ")[0]
