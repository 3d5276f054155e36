"""This module opens one campaign out of the app's backup, and writes it back into one."""

from dataclasses import dataclass, field, replace
from datetime import date

from sixfold.api.names import find_by_name, unknown, with_distinct_labels
from sixfold.api.offers import offers_as_json, valid_offers
from sixfold.api.pictures import add_pictures, split_off_pictures
from sixfold.device.campaigns import add_campaign, open_campaign
from sixfold.device.library import Library
from sixfold.errors import Refusal
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import SaveStore
from sixfold.sharing.backups import Backup, read_backup, writing_backup
from sixfold.sharing.campaign_copies import CampaignCopy, Times
from sixfold.sharing.steps import finished
from sixfold.tables import Table


@dataclass(frozen=True)
class BackupExtras:
    """`BackupExtras` holds the rest of a restored backup, so that the next backup has it too."""

    library: Backup = field(default_factory=Backup)
    pictures: dict[str, object] = field(default_factory=dict)
    times: Times = field(default_factory=Times)
    revision: int = 0  # The times are true for this revision of the campaign's save.


def write_backup(opened: OpenCampaign, extras: BackupExtras) -> str:
    """Return the text of a backup of the campaign, with its open offers."""
    times = extras.times
    if opened.save.revision != extras.revision:
        times = Times(times.made)  # A program's play has no clock.
    copy = replace(CampaignCopy.of(opened.save), offers=offers_as_json(opened), times=times)
    backup = replace(extras.library, made=date.today().isoformat(), whole=True, campaigns=[copy])
    file = finished(writing_backup(backup))
    return add_pictures(file.text, file.pictures, extras.pictures)


def restore_backup(
    save_store: SaveStore, text: str, wanted: str | int | None
) -> tuple[OpenCampaign, BackupExtras]:
    """Open the campaign that is wanted, by name or place, and return it with the rest."""
    if not isinstance(text, str):
        raise Refusal("Give the backup's text: Path(file).read_text(encoding='utf-8').")
    text, pictures = split_off_pictures(text)
    backup = read_backup(text)
    copy = _chosen_campaign(backup, wanted)
    Library(save_store).tables.add(_with_distinct_names(backup.tables), restoring=True)
    moves = [*valid_offers(copy.offers, copy.campaign), *copy.moves]
    opened = open_campaign(
        save_store, add_campaign(save_store, copy.campaign, 0, copy.journal, moves)
    )
    opened.settle_waiting_moves()
    library = replace(backup, campaigns=[])
    return opened, BackupExtras(library, pictures, copy.times, opened.save.revision)


def _with_distinct_names(tables: dict[str, Table]) -> dict[str, Table]:
    """Add a number to each name that tables share, as those of an old library may."""
    by_name = with_distinct_labels((table.name, id) for id, table in tables.items())
    return {id: replace(tables[id], name=name) for name, id in by_name.items()}


def _chosen_campaign(backup: Backup, wanted: str | int | None) -> CampaignCopy:
    """Return the one campaign that is meant. A refusal also names those that are damaged."""
    damaged = [str(each) for each in backup.unusable if each.kind == "campaign"]
    if not backup.campaigns:
        raise Refusal(" ".join(["This backup holds no campaign to play.", *damaged]))
    names = [str(copy.campaign) for copy in backup.campaigns]
    if wanted is None:
        found = backup.campaigns
    elif isinstance(wanted, int):
        found = [copy for place, copy in enumerate(backup.campaigns) if place == wanted]
    else:
        found = find_by_name(wanted, zip(names, backup.campaigns, strict=True))
    if not found:
        raise Refusal(" ".join([str(unknown("campaign", wanted, names)), *damaged]))
    if len(found) > 1 or (wanted is None and damaged):  # The damaged one may be what was meant.
        choices = ", ".join(f"{place} “{name}”" for place, name in enumerate(names))
        raise Refusal(" ".join([f"Pass campaign= a name or a number: {choices}.", *damaged]))
    return found[0]
