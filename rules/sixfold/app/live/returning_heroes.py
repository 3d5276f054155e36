"""The host finds the heroes of a phone that rejoins, so that the table has each of them once."""

from typing import Any

from sixfold.app.live.messages import Rejoining
from sixfold.app.live.sheet_merge import dispute_differences, hero_with_uid, with_fields
from sixfold.campaign.campaign import AnyCampaign
from sixfold.device.seating import SeatedDevice, Seating, has_room_for_a_hero
from sixfold.games.custom_rules import fit_to_game
from sixfold.journal.entry import Entry
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.projection import public_character
from sixfold.open_campaign.sheet_fields import fields_of
from sixfold.sharing.checks import read_character


def seat_returning_heroes(opened: OpenCampaign, rejoining: Rejoining) -> None:
    """Give a phone its heroes again, adding any that the table lacks.

    It gets no more than it could pick or bring by hand: one that another phone runs is asked for.
    """
    game, seating = opened.game, Seating(opened.save)
    device = seating.device_by_id(opened.seat.phone)
    assert device

    def read(sheet: Any) -> Any:
        return fit_to_game(public_character(read_character(sheet, game.hero_type, "hero")), game)

    def seat_each(campaign: AnyCampaign) -> list[Entry]:
        seating.forget_heroes_except([hero.id for hero in campaign.heroes])
        for sheet in rejoining.heroes:
            then, now = read(sheet.then), read(sheet.now)
            hero = hero_with_uid(campaign, then.uid)
            if hero is None:
                hero = with_fields(then, {})  # That checks the sheet's length.
                campaign.add_hero(hero)
                seating.claim_hero(hero.id, device, campaign)
            else:
                if rejoining.is_new_seat:
                    _dispute_what_the_table_lacks(campaign, hero, then, now)
                _claim_or_ask(seating, device, campaign, hero)
            if hero.id in device.heroes:
                hero.away = False
        return []

    opened.change_and_tell("Rejoined", seat_each, permanent=True)


def _dispute_what_the_table_lacks(campaign: AnyCampaign, hero: Any, then: Any, now: Any) -> None:
    """Dispute what differs, except the fields that the phone's offline play is about to bring."""
    latest = fields_of(now)
    unplayed = {key: value for key, value in fields_of(then).items() if latest.get(key) == value}
    dispute_differences(campaign, hero, with_fields(hero, unplayed))


def _claim_or_ask(seating: Seating, device: SeatedDevice, campaign: AnyCampaign, hero: Any) -> None:
    if hero.id in device.heroes or not has_room_for_a_hero(campaign, device.heroes):
        return
    if seating.has_a_place(device) and not seating.device_running(hero.id):
        seating.claim_hero(hero.id, device, campaign)
    elif not (hero.dead or device.wanted_hero):
        seating.ask_for_hero(hero.id, device, campaign)
