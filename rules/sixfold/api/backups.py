"""One campaign out of the app's backup, and back into one."""

from dataclasses import dataclass, field, replace
from datetime import date

from sixfold.api.names import find_by_name, unknown
from sixfold.api.offers import sound_offers, written_offers
from sixfold.api.pictures import packed, unpacked
from sixfold.device.campaigns import add_campaign, open_campaign
from sixfold.device.library import Library
from sixfold.device.names import unused_name
from sixfold.errors import Refusal
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import SaveStore
from sixfold.sharing.backups import Backup, read_backup, writing_backup
from sixfold.sharing.campaign_copies import CampaignCopy, Times
from sixfold.sharing.steps import finished
from sixfold.tables import Table


@dataclass(frozen=True)
class Luggage:
    """What came with a campaign, and leaves with it."""

    library: Backup = field(default_factory=Backup)
    pictures: dict[str, object] = field(default_factory=dict)
    times: Times = field(default_factory=Times)
    revision: int = 0  # of its save, when those times were true


def written(opened: OpenCampaign, luggage: Luggage) -> str:
    times = luggage.times
    if opened.save.revision != luggage.revision:
        times = Times(times.made)  # A program's play has no clock.
    copy = replace(CampaignCopy.of(opened.save), offers=written_offers(opened), times=times)
    backup = replace(luggage.library, made=date.today().isoformat(), whole=True, campaigns=[copy])
    file = finished(writing_backup(backup))
    return packed(file.text, file.pictures, luggage.pictures)


def restored(
    save_store: SaveStore, text: str, wanted: str | int | None
) -> tuple[OpenCampaign, Luggage]:
    if not isinstance(text, str):
        raise Refusal("Give the backup's text: Path(file).read_text(encoding='utf-8').")
    text, pictures = unpacked(text)
    backup = read_backup(text)
    copy = _chosen(backup, wanted)
    tables, taken = dict[str, Table](), set[str]()
    for id, table in backup.tables.items():  # An old library may hold several of one name.
        tables[id] = replace(table, name=unused_name(table.name, taken))
        taken.add(tables[id].name.casefold())
    Library(save_store).tables.add(tables, restoring=True)
    moves = [*sound_offers(copy.offers, copy.campaign), *copy.moves]
    opened = open_campaign(
        save_store, add_campaign(save_store, copy.campaign, 0, copy.journal, moves)
    )
    opened.settle_waiting_moves()
    library = replace(backup, campaigns=[])
    return opened, Luggage(library, pictures, copy.times, opened.save.revision)


def _chosen(backup: Backup, wanted: str | int | None) -> CampaignCopy:
    copies = backup.campaigns
    damaged = [str(each) for each in backup.unusable if each.kind == "campaign"]
    if not copies:
        raise Refusal(" ".join(["This backup holds no campaign to play.", *damaged]))
    named = [(str(copy.campaign), copy) for copy in copies]
    if wanted is None:
        found = copies
    elif isinstance(wanted, int):
        found = copies[wanted : wanted + 1] if wanted >= 0 else []
    else:
        found = find_by_name(wanted, named)
    if not found:
        refusal = unknown("campaign", wanted, (name for name, _ in named))
        raise Refusal(" ".join([str(refusal), *damaged]))
    if len(found) > 1 or (wanted is None and damaged):  # The damaged one may be what was meant.
        choices = ", ".join(f"{place} “{name}”" for place, (name, _) in enumerate(named))
        raise Refusal(" ".join([f"Pass campaign= a name or a number: {choices}.", *damaged]))
    return found[0]
