"""This module lists the pictures that a backup or an adventure names, with words for each.

Whoever opens the file may be a player, so the words name only what is not secret.
"""

from collections.abc import Iterable
from typing import Any

from sixfold.open_campaign.projection import public_campaign
from sixfold.picture_ids import pictures_in
from sixfold.sharing.backups import Backup, public_bestiary
from sixfold.sharing.campaign_copies import CampaignCopy


def portraits_of(characters: Iterable[Any]) -> dict[str, str]:
    """Return words for each character's portrait, by the picture's id."""
    return {who.portrait: f"the portrait of {who}" for who in characters if who.portrait}


def pictures_of_scenes(scenes: Iterable[Any]) -> dict[str, str]:
    """Return words for each picture of the scenes, which are given as JSON."""
    return {
        picture: f"a picture of prepared scene {number}"
        for number, scene in enumerate(scenes, 1)
        for picture in pictures_in(scene)
    }


def pictures_of_backup(backup: Backup) -> dict[str, str]:
    """Return words for each picture that the backup names, by the picture's id."""
    needed = dict.fromkeys(pictures_in(backup.bestiary), "a portrait in the bestiary")
    for foes in public_bestiary(backup.bestiary).values():
        for foe in foes:
            if "portrait" in foe:
                name = foe.get("name", "a foe")
                needed[foe["portrait"]] = f"the portrait of {name} in the bestiary"
    for copy in backup.campaigns:
        for picture, words in _pictures_of_campaign(copy).items():
            needed[picture] = f"{words} in “{copy.campaign}”"
    return needed


def _pictures_of_campaign(copy: CampaignCopy) -> dict[str, str]:
    """Return words for each picture. Where one has several uses, the last below names it."""
    public = public_campaign(copy.campaign)
    return (
        dict.fromkeys(pictures_in(copy.stored), "one of the GM's pictures")
        | dict.fromkeys(copy.pictures, "a picture in the journal")
        | pictures_of_scenes(copy.campaign.scenes.items)
        | portraits_of([*public.people, *public.foes, *public.heroes])
    )
