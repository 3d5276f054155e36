"""A backup or a table on its way in: what it holds, what it would meet here, and storing it."""

from dataclasses import replace
from typing import Any

from sixfold.app.ago import believable
from sixfold.app.conflicts import (
    KEEP_BOTH,
    Resolution,
    choose_resolution,
)
from sixfold.app.long_work import everything_on, result_so_far
from sixfold.app.random_tables.new_tables import plan_tables
from sixfold.app.random_tables.table_widgets import show_rows
from sixfold.app.receive.matching import Match, finding_matches
from sixfold.app.reminders import note_backup
from sixfold.app.rules.game_versions import plan_game, store_game
from sixfold.app.send.wording import contents_line
from sixfold.app.view import View
from sixfold.device.campaigns import add_campaign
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
from sixfold.sharing.campaign_copies import CampaignCopy
from sixfold.sharing.needed_pictures import pictures_of_backup
from sixfold.tables import Table
from sixfold.ui.actions import Close, Go
from sixfold.ui.widgets import NeededPictures
from sixfold.words import MOST_NAMED, counted, dotted, some


def preview_backup(view: View, backup: Backup, tag: str) -> None:
    form = view.form
    view.panel.title = "A backup"
    for problem in backup.unusable[:MOST_NAMED]:
        form.warn(str(problem))
    if len(backup.unusable) > MOST_NAMED:
        form.warn(f"{len(backup.unusable) - MOST_NAMED} more are left out.")
    if backup.is_empty:
        form.link("Close", Close())
        raise Refusal("There is nothing in this backup that Sixfold can use.")
    form.say(dotted(backup.made and f"Made on {backup.made}", contents_line(backup)), "body")
    if not backup.whole:
        form.warn("The GM's secrets were left out of this backup.")
    key, entries = (
        (tag, everything_on(view.save_store)),
        sum(copy.length for copy in backup.campaigns),
    )
    steps = finding_matches(view.save_store, backup.campaigns)
    if (
        matches := result_so_far(view, "Comparing it with this device", key, steps, entries)
    ) is None:
        return
    if pictures := pictures_of_backup(backup):
        form.add(NeededPictures(pictures))
    plans = [
        (copy, here, _plan_campaign(view, copy, here, f"{tag} {index}"))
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
    if view.main_button("import", "Import"):
        ids = tables.store(view.library, restoring=True)
        _add_picks(view, backup, ids)
        for sent, resolution in games:
            store_game(view, sent, resolution)
        saves = [
            _restore(view, replace(copy.with_tables(ids), times=times), here, resolution)
            for (copy, here, resolution), times in zip(plans, times_of(backup), strict=True)
            if resolution != "skip"
        ]
        view.toast("Imported.")
        if len(saves) == 1:
            view.then(Go("play", saves[0].id))
        else:
            view.then(Go("start", "") if saves else Close())


def preview_table(view: View, table: Table, tag: str) -> None:
    view.panel.title = "A table"
    view.form.say(dotted(table.name, table.dice, counted(len(table.rows), "row")), "body")
    plan = plan_tables(view.form, view.library, {"": table}, tag)
    show_rows(view, table)
    if view.main_button("import", "Add to my tables"):
        plan.store(view.library)
        added = plan.added.get("")
        view.toast(f"“{added.name}” is in your tables." if added else "Nothing was added.")
        view.then(Close())


def _line(session: int, entries: int) -> str:
    return dotted(f"Session {session}", counted(entries, "journal entry", "journal entries"))


def _plan_campaign(view: View, copy: CampaignCopy, here: Match | None, key: str) -> Resolution:
    form, campaign = view.form, copy.campaign
    with form.section(str(campaign)):
        line = _line(campaign.session, copy.length)
        form.say(dotted(game_of(campaign).title, some([*map(str, campaign.heroes)]), line))
        if here is None:
            return KEEP_BOTH
        name = Summary.of(here.save).name
        if not here.session:
            form.warn("This device has it too, in a state that Sixfold cannot open.")
        elif not here.is_same:
            form.warn(f"This device has it too, as “{name}”: {_line(here.session, here.entries)}.")
        elif name == str(campaign):
            form.say("It is already on this device, just as it is in the backup.")
        else:
            form.say(f"It is already on this device, as “{name}”.")
        default: Resolution = "skip" if here.is_same else KEEP_BOTH
        if_replaced = "The one on this device goes to Deleted, and can be brought back from there."
        return choose_resolution(form, key, campaign, default, if_replaced=if_replaced)


def _restore(view: View, copy: CampaignCopy, here: Match | None, resolution: Resolution) -> Save:
    now, campaign, times = view.request.now, copy.campaign, copy.times
    if here and resolution == "replace":
        set_deleted(here.save, True)
    elif here or not is_story(campaign.game):  # With no party, only its name tells it apart.
        taken = {summary.name.casefold() for summary in campaigns_on(view.save_store).values()}
        if str(campaign).casefold() in taken:
            campaign = replace(campaign, name=unused_name(str(campaign), taken))
    save = add_campaign(view.save_store, campaign, now, copy.journal, copy.moves)
    sheets = times_of_party(save, times.sheets)
    with CampaignSummary.editing(save) as summary:
        summary.made = believable(times.made, now) or now
        summary.played = believable(times.played, now) or now
        summary.sheet_times = {id: believable(time, now) for id, time in sheets.items()}
    note_backup(save, now)  # All of it is in the file that it came from.
    return save


def _add_picks(view: View, backup: Backup, ids: dict[str, str]) -> None:
    lists = view.library.lists()
    listed = {indexed.id for indexed in view.library.tables.index()}
    pins = [new for id in backup.pinned if (new := ids.get(id, id)) in listed]
    lists.pinned = [*dict.fromkeys(lists.pinned + pins)]
    favourites = _joined(
        [vars(favourite) for favourite in lists.favourites],
        [vars(Favourite(*each)) for each in backup.favourites],
    )
    lists.favourites = [Favourite(**each) for each in favourites]
    for game, foes in backup.bestiary.items():
        lists.bestiary[game] = _joined(lists.bestiary.get(game, []), foes)
    view.library.save_lists(lists)


def _joined(own: list[dict[str, Any]], coming: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """With each that is new. One whose name is taken by a different one is numbered."""
    joined, by_name = [*own], dict[str, list[dict[str, Any]]]()
    for item in own:
        by_name.setdefault(item.get("name", "").casefold(), []).append(item)
    for item in coming:
        for name in numbered_names(item.get("name", "")):
            named = item | {"name": name} if name else item
            namesakes = by_name.setdefault(name.casefold(), [])
            if named in namesakes:
                break
            if not (name and namesakes):
                namesakes.append(named)
                joined.append(named)
                break
    return joined
