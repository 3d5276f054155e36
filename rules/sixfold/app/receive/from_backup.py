"""This module shows what a backup holds and what it would meet here, and imports it."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from sixfold.app.ago import believable
from sixfold.app.conflicts import (
    KEEP_BOTH,
    Resolution,
    choose_resolution,
)
from sixfold.app.live.rejoining import remember_table
from sixfold.app.long_work import everything_on, result_so_far
from sixfold.app.random_tables.new_tables import plan_tables
from sixfold.app.receive.matching import Match, finding_matches
from sixfold.app.reminders import note_backup
from sixfold.app.rules.game_versions import plan_game, store_game
from sixfold.app.send.wording import contents_line
from sixfold.app.view import View
from sixfold.device.campaigns import add_campaign
from sixfold.device.library import Library
from sixfold.device.library_lists import Favourite
from sixfold.device.names import numbered_names, unused_name
from sixfold.device.sheet_times import times_of_party
from sixfold.device.summaries import CampaignSummary, Summary, campaigns_on, set_deleted
from sixfold.errors import Refusal
from sixfold.games import game_of
from sixfold.games.just_dice import is_story
from sixfold.saves import Save
from sixfold.sharing.backup_times import times_of
from sixfold.sharing.backups import Backup
from sixfold.sharing.campaign_copies import CampaignCopy, Times
from sixfold.sharing.needed_pictures import pictures_of_backup
from sixfold.ui.actions import Close, Go
from sixfold.ui.widgets import NeededPictures
from sixfold.words import MOST_NAMED, counted, dotted, some

_Item = dict[str, Any]  # This is a favourite roll or a foe, as JSON.


@dataclass
class _CampaignPlan:
    copy: CampaignCopy
    here: Match | None
    resolution: Resolution


def preview_backup(view: View, backup: Backup, tag: str) -> None:
    """Show the backup, and import it at a press. `tag` begins the keys of the fields."""
    form = view.form
    view.panel.title = "A backup"
    _describe(view, backup)
    matches = _matches_so_far(view, backup, tag)
    if matches is None:
        return
    if pictures := pictures_of_backup(backup):
        form.add(NeededPictures(pictures))
    campaigns = [
        _CampaignPlan(copy, here, _plan_campaign(view, copy, here, f"{tag} {index}"))
        for index, (copy, here) in enumerate(zip(backup.campaigns, matches, strict=True))
    ]
    games = [
        (sent, plan_game(view, sent, f"{tag} game {n}")) for n, sent in enumerate(backup.games)
    ]
    with form.section("Tables"):
        if backup.tables:
            form.say(some([table.name for table in backup.tables.values()]), "body")
        tables = plan_tables(form, view.library, backup.tables, tag)
    if backup.favourites or backup.bestiary:
        form.say("Favourite rolls and bestiary foes are added to those that you have.")
    if not view.main_button("import", "Import"):
        return

    table_ids = tables.store(view.library, restoring=True)
    _merge_lists(view.library, backup, table_ids)
    for sent, resolution in games:
        store_game(view, sent, resolution)
    saves = [
        _restore(view, plan, times, table_ids)
        for plan, times in zip(campaigns, times_of(backup), strict=True)
        if plan.resolution != "skip"
    ]
    view.toast("Imported.")
    if len(saves) == 1:
        view.then(Go("play", saves[0].id))
    else:
        view.then(Go("start", "") if saves else Close())


def _describe(view: View, backup: Backup) -> None:
    """Say what the backup holds and what was left out, or refuse one that holds nothing."""
    form = view.form
    for problem in backup.unusable[:MOST_NAMED]:
        form.warn(str(problem))
    if len(backup.unusable) > MOST_NAMED:
        form.warn(f"{len(backup.unusable) - MOST_NAMED} more are left out.")
    if backup.is_empty:
        form.link("Close", Close())
        raise Refusal("There is nothing in this backup that Sixfold can use.")
    form.say(dotted(f"Made on {backup.made}" if backup.made else "", contents_line(backup)), "body")
    if not backup.whole:
        form.warn("The GM's secrets were left out of this backup.")


def _matches_so_far(view: View, backup: Backup, tag: str) -> list[Match | None] | None:
    """Return each campaign's match on this device, or None while they are still being found."""
    key = tag, everything_on(view.save_store)
    steps = finding_matches(view.save_store, backup.campaigns)
    entries = sum(copy.length for copy in backup.campaigns)
    return result_so_far(view, "Comparing it with this device", key, steps, entries)


def _extent(session: int, entries: int) -> str:
    """Say how far a campaign has come."""
    return dotted(f"Session {session}", counted(entries, "journal entry", "journal entries"))


def _plan_campaign(view: View, copy: CampaignCopy, here: Match | None, key: str) -> Resolution:
    """Show one of the backup's campaigns, and ask what to do if this device has it too."""
    form, campaign = view.form, copy.campaign
    with form.section(str(campaign)):
        extent = _extent(campaign.session, copy.length)
        form.say(dotted(game_of(campaign).title, some([*map(str, campaign.heroes)]), extent))
        if here is None:
            return KEEP_BOTH
        name = Summary.of(here.save).name
        if not here.can_be_opened:
            form.warn("This device has it too, in a state that Sixfold cannot open.")
        elif not here.is_same:
            form.warn(
                f"This device has it too, as “{name}”: {_extent(here.session, here.entries)}."
            )
        elif name == str(campaign):
            form.say("It is already on this device, just as it is in the backup.")
        else:
            form.say(f"It is already on this device, as “{name}”.")
        default: Resolution = "skip" if here.is_same else KEEP_BOTH
        if_replaced = "The one on this device goes to Deleted, and can be brought back from there."
        return choose_resolution(form, key, campaign, default, if_replaced=if_replaced)


def _restore(view: View, plan: _CampaignPlan, times: Times, table_ids: dict[str, str]) -> Save:
    copy, here = plan.copy.with_tables(table_ids), plan.here
    now, campaign = view.request.now, copy.campaign
    replaced = here.save if here and plan.resolution == "replace" else None
    if replaced:
        set_deleted(replaced, True)
    elif here or not is_story(campaign.game):  # With no party, only its name tells it apart.
        taken = {summary.name.casefold() for summary in campaigns_on(view.save_store).values()}
        if str(campaign).casefold() in taken:
            campaign = replace(campaign, name=unused_name(str(campaign), taken))
    save = add_campaign(view.save_store, campaign, now, copy.journal, copy.moves)
    remember_table(save, replaced)
    sheets = times_of_party(save, times.sheets)
    with CampaignSummary.editing(save) as summary:
        summary.made = believable(times.made, now) or now
        summary.played = believable(times.played, now) or now
        summary.sheet_times = {id: believable(time, now) for id, time in sheets.items()}
    note_backup(save, now)  # All of it is in the file that it came from.
    return save


def _merge_lists(library: Library, backup: Backup, table_ids: dict[str, str]) -> None:
    """Add the backup's pins, favourite rolls and bestiary to the library's."""
    lists = library.lists()
    existing = {indexed.id for indexed in library.tables.index()}
    pins = [table_ids.get(id, id) for id in backup.pinned]
    lists.pinned = list(dict.fromkeys(lists.pinned + [id for id in pins if id in existing]))
    favourites = _merged_by_name(
        [vars(favourite) for favourite in lists.favourites],
        [vars(Favourite(*each)) for each in backup.favourites],
    )
    lists.favourites = [Favourite(**each) for each in favourites]
    for game, foes in backup.bestiary.items():
        lists.bestiary[game] = _merged_by_name(lists.bestiary.get(game, []), foes)
    library.save_lists(lists)


def _merged_by_name(own: list[_Item], coming: list[_Item]) -> list[_Item]:
    """Return `own` with each new item added. One whose name a different item has is numbered."""
    merged = list(own)
    by_name = defaultdict[str, list[_Item]](list)
    for item in own:
        by_name[item.get("name", "").casefold()].append(item)
    for item in coming:
        for name in numbered_names(item.get("name", "")):
            named = item | {"name": name} if name else item
            namesakes = by_name[name.casefold()]
            if named in namesakes:
                break
            if not name or not namesakes:
                namesakes.append(named)
                merged.append(named)
                break
    return merged
