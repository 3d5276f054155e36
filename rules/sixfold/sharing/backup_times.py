"""This module works out when each campaign of a backup was made and last played.

Only backups of version 3 and later say so themselves.
"""

from dataclasses import replace
from datetime import UTC, datetime

from sixfold.sharing.backups import Backup
from sixfold.sharing.campaign_copies import CampaignCopy, Times


def times_of(backup: Backup) -> list[Times]:
    """Return the times of each campaign: its own, or else those of its entries.

    One with neither is dated just before the one above it, since a backup lists the last played
    first.
    """
    every = [*map(_known_times, backup.campaigns)]
    earliest = max([_noon_of(backup.made), *(times.played + 1 for times in every)])
    for times in every:
        times.played = times.played or max(earliest - 1, 0)
        times.made = times.made or times.played
        earliest = min(earliest, times.played)
    return every


def _known_times(copy: CampaignCopy) -> Times:
    own, entries = copy.times, copy.times_of_entries
    return replace(own, made=own.made or entries.made, played=own.played or entries.played)


def _noon_of(day: str) -> int:
    try:
        return int(datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC).timestamp()) * 1000
    except ValueError:
        return 0
