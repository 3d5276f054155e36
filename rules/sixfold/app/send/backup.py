"""These pages make a backup, and hand out the values that were set aside as damaged."""

import json
import time
from dataclasses import dataclass

from sixfold.app.downloads import file_name
from sixfold.app.long_work import everything_on, result_so_far
from sixfold.app.page_registry import page
from sixfold.app.reminders import note_backup
from sixfold.app.send.wording import contents_line
from sixfold.app.view import Gone, View
from sixfold.campaign.seats import Seat
from sixfold.device import own_games
from sixfold.device.sheet_times import times_of_party
from sixfold.device.summaries import CampaignSummary, campaigns_on
from sixfold.errors import Refusal
from sixfold.saves import Save
from sixfold.sharing.backups import Backup, LeftOut, WrittenBackup, public_bestiary, writing_backup
from sixfold.sharing.campaign_copies import COST_OF_A_CAMPAIGN, CampaignCopy, Times
from sixfold.sharing.steps import Step, Steps
from sixfold.ui.actions import Close, Open, Page
from sixfold.ui.widgets import Handout
from sixfold.words import counted

_COST_OF_A_ROW = 30

SECRETS_LEFT_OUT = (
    "Secrets are being left out, such as GM notes, hidden foes, prepared scenes and secret "
    "rolls. This file cannot bring them back. For a whole backup, include them."
)


def _today(view: View) -> str:
    """Return the date where the player is, as in "2027-01-15"."""
    return time.strftime("%Y-%m-%d", time.gmtime(view.request.now // 1000 + view.request.zone * 60))


@dataclass
class _FinishedBackup:
    file: WrittenBackup
    contents: str
    is_empty: bool
    campaigns: list[Save]


def _making(
    view: View, saves: list[Save], seat: Seat, *, with_library: bool
) -> Steps[_FinishedBackup]:
    """Back up what the seat may see of these campaigns."""
    backup, included = Backup(made=_today(view), whole=seat.is_gm), []
    for save in saves:
        try:
            backup.campaigns.append(_copy_of(save, seat))
        except Refusal as refusal:
            backup.unusable.append(LeftOut("campaign", CampaignSummary.of(save).name, str(refusal)))
            continue
        included.append(save)
        yield Step(COST_OF_A_CAMPAIGN)
    awaited = {id for copy in backup.campaigns for id in copy.awaited_tables}
    for indexed in view.library.tables.index():
        if not indexed.starter and (with_library or indexed.id in awaited):
            backup.tables[indexed.id] = view.library.tables.get(indexed.id)
            yield Step(_COST_OF_A_ROW * indexed.rows)
    if with_library:
        _add_games_and_lists(view, backup)
    file = yield from writing_backup(backup)
    file.warnings = [*map(str, backup.unusable), *file.warnings]
    for id in file.tables_left_out:
        del backup.tables[id]
    return _FinishedBackup(file, contents_line(backup), backup.is_empty, included)


def _copy_of(save: Save, seat: Seat) -> CampaignCopy:
    copy = CampaignCopy.of(save, seat)
    if seat.is_gm:  # A time can be that of a secret step.
        summary = CampaignSummary.of(save)
        copy.times = Times(summary.made, summary.played, times_of_party(save, summary.sheet_times))
    return copy


def _add_games_and_lists(view: View, backup: Backup) -> None:
    lists = view.library.lists()
    backup.games = [own_games.as_sent(save) for save in own_games.listed(view.save_store)]
    backup.pinned = lists.pinned
    bestiary = lists.bestiary if backup.whole else public_bestiary(lists.bestiary)
    backup.bestiary = {game: foes for game, foes in bestiary.items() if foes}
    backup.favourites = [(each.name, each.dice) for each in lists.favourites]


@page("backup", on_phone="local")
def backup_page(view: View) -> None:
    form = view.form
    view.panel.title = "Back up"
    if view.save_store.damaged_values():
        form.warn("Storage was damaged, and the damaged values were set aside.")
        form.link("The damaged values", Open(Page("damaged")), "download")
    scopes = {"all": "Everything", "one": "This campaign"}
    scope = form.choice("scope", "What goes in", scopes, "all") if view.in_campaign else "all"
    only_this_campaign = scope == "one"
    saves = [view.opened.save] if only_this_campaign else [*campaigns_on(view.save_store)]
    seat = view.seat_for_export(secrets=True)
    if not seat.is_gm:
        form.warn(SECRETS_LEFT_OUT)
    key = saves, only_this_campaign, seat, _today(view), everything_on(view.save_store)
    steps = _making(view, saves, seat, with_library=not only_this_campaign)
    entries = sum(save.next_entry for save in saves)
    if (made := result_so_far(view, "Making the backup", key, steps, entries)) is None:
        return
    for problem in made.file.warnings:
        form.warn(problem)
    if view.save_store.newer and not only_this_campaign:
        form.warn("What a newer Sixfold saved is not in this backup. Update the app first.")
    if made.is_empty:
        form.say("There is nothing to back up yet.", "story")
        return
    ending = f"-backup-{_today(view)}" + (".json" if seat.is_gm else "-without-secrets.json")
    name = file_name(str(view.campaign) if only_this_campaign else "sixfold", ending)
    at_once = view.page.values.get("at once") is True
    form.add(Handout(made.contents, made.file.text, name, made.file.pictures, at_once))
    form.say(
        "Keep the file somewhere other than this browser: it opens in Sixfold on any device. "
        "Then say so here, and Sixfold will know when to remind you."
    )
    if form.pressed("saved", "I have saved it"):
        if seat.is_gm:  # A backup without the secrets does not make a campaign safe.
            for save in made.campaigns:
                note_backup(save, view.request.now)
        if not only_this_campaign and own_games.listed(view.save_store):
            with view.library.editing_summary() as summary:
                summary.backed_up = view.request.now
        view.toast("Backed up." if seat.is_gm else "Backed up, without the secrets.")
        view.then(Close())


@page("damaged", on_phone="local")
def damaged(view: View) -> None:
    form, values = view.form, view.save_store.damaged_values()
    if not values:
        raise Gone
    view.panel.title = "Damaged values"
    view.mark_as_secret()
    form.say(
        "These are as they were found, secrets and all. Sixfold cannot read them, but someone "
        "who knows its format may get something out of them.",
        "body",
    )
    text = json.dumps(values, indent=2) + "\n"
    form.add(Handout(counted(len(values), "damaged value"), text, "sixfold-damaged-values.json"))
    if form.pressed("discard", "Discard them for good", "remove", "danger"):
        view.save_store.discard_damaged_values()
        view.toast("Discarded.")
