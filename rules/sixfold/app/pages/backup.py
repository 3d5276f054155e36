"""Making a backup, reminding of one, and handing out the damaged values that were kept."""

import json
import time
import unicodedata

from sixfold.app import own_games
from sixfold.app.summaries import (
    CampaignSummary,
    Summary,
    campaigns_on,
)
from sixfold.app.view import Gone, View, page
from sixfold.engine.actions import Close, Open, Page
from sixfold.engine.pictures import pictures_in_text
from sixfold.engine.seats import Seat
from sixfold.engine.widgets import Handout
from sixfold.engine.words import counted, dotted, listed
from sixfold.errors import Refusal
from sixfold.saves import Save, Shelf
from sixfold.sharing.backups import (
    MAX_BACKUP,
    Backup,
    CampaignCopy,
    TooLarge,
    public_bestiary,
    write_backup,
)
from sixfold.sharing.parcels import write_table

DAY = 86_400_000
REMIND_AFTER_DAYS = 14
NAMED = 3

LEFT_OUT = (
    "Secrets are being left out, such as GM notes, hidden foes, prepared scenes and secret "
    "rolls. This file cannot bring them back. For a whole backup, include them."
)


def reminder(shelf: Shelf, now: int) -> str:
    """Names the campaigns that have been played since a backup that is long past."""
    names = []
    for summary in campaigns_on(shelf).values():
        safe = summary.backed_up or summary.made or now
        if summary.played > safe and now - safe >= REMIND_AFTER_DAYS * DAY:
            names.append(f"“{summary.name}”")
    if not names:
        return ""
    if len(names) > NAMED:
        names[NAMED:] = [f"{len(names) - NAMED} more"]
    return (
        f"You have gone {REMIND_AFTER_DAYS} days or more without a whole backup of "
        f"{listed(names)}. A browser can erase what it stores: choose Back up in the menu."
    )


def file_name(title: str, ending: str) -> str:
    """Letters keep their marks, as in Hindi, and anything else parts the words."""
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in title.lower())
    stem = "-".join("".join(kept).split())[:60].strip("-")
    return f"{stem or 'sixfold'}-{ending}"


def backup_of(view: View, saves: list[Save], seat: Seat, *, library: bool) -> Backup:
    today = time.gmtime(view.request.now // 1000 + view.request.zone * 60)
    backup = Backup(made=time.strftime("%Y-%m-%d", today), whole=seat.is_gm)
    for save in saves:
        try:
            backup.campaigns.append(CampaignCopy.of(save, seat))
        except Refusal as refusal:
            backup.unusable.append(f"“{Summary.of(save).name}” is left out. {refusal}")
    if library:
        picks = view.library.picks()
        own = [indexed.id for indexed in view.library.index() if not indexed.starter]
        backup.tables = {id: view.library.table(id) for id in own}
        backup.games = [*map(own_games.as_sent, own_games.listed(view.shelf))]
        backup.pinned = picks.pinned
        bestiary = picks.bestiary if seat.is_gm else public_bestiary(picks.bestiary)
        backup.bestiary = {game: foes for game, foes in bestiary.items() if foes}
        backup.favourites = [(each.name, each.dice) for each in picks.favourites]
    return backup


def _written(backup: Backup) -> str:
    """A table that was stored before today's limit gives way, rather than the whole backup."""
    while True:
        try:
            return write_backup(backup)
        except TooLarge:
            sizes = {id: len(str(write_table(table))) for id, table in backup.tables.items()}
            largest = max(sizes, key=sizes.__getitem__, default="")
            if sizes.get(largest, 0) < MAX_BACKUP // 100:
                raise
            name = backup.tables.pop(largest).name
            backup.unusable.append(f"The table “{name}” is too large to fit. Export it by itself.")


def contents(backup: Backup) -> str:
    counts = {
        "campaign": len(backup.campaigns),
        "game": len(backup.games),
        "table": len(backup.tables),
        "favourite roll": len(backup.favourites),
        "bestiary foe": sum(map(len, backup.bestiary.values())),
        "pin": len(backup.pinned),
    }
    return dotted(*(counted(count, name) for name, count in counts.items() if count))


@page("backup")
def backup_page(view: View) -> None:
    form = view.form
    view.panel.title = "Back up"
    if view.shelf.kept():
        form.warn("Storage was damaged, and the damaged values were set aside.")
        form.link("The damaged values", Open(Page("damaged")), "download")
    scopes = {"all": "Everything", "one": "This campaign"}
    one = view.in_campaign and form.choice("scope", "What goes in", scopes, "all") == "one"
    saves = [view.opened.save] if one else [*campaigns_on(view.shelf)]
    seat = view.seat_of_the_reader(secrets=True)
    backup = backup_of(view, saves, seat, library=not one)
    text = _written(backup)
    if not backup.whole:
        form.warn(LEFT_OUT)
    for problem in backup.unusable:
        form.warn(problem)
    if view.shelf.newer and not one:
        form.warn("What a newer Sixfold saved is not in this backup. Update the app first.")
    if not contents(backup):
        form.say("There is nothing to back up yet.", "story")
        return
    ending = f"backup-{backup.made}{'' if backup.whole else '-without-secrets'}.json"
    name = file_name(str(view.campaign) if one else "sixfold", ending)
    form.add(Handout(contents(backup), text, name, pictures_in_text(text)))
    form.say(
        "Keep the file somewhere other than this browser: it opens in Sixfold on any device. "
        "Then say so here, and Sixfold will know when to remind you."
    )
    if form.pressed("saved", "I have saved it"):
        for save in filter(readable, saves if backup.whole else ()):
            with CampaignSummary.editing(save) as summary:
                summary.backed_up = view.request.now
        view.toast("Backed up." if backup.whole else "Backed up, without the secrets.")
        view.then(Close())


def readable(save: Save) -> CampaignCopy | None:
    try:
        return CampaignCopy.of(save)
    except Refusal:
        return None


@page("damaged")
def damaged(view: View) -> None:
    form, kept = view.form, view.shelf.kept()
    if not kept:
        raise Gone
    view.panel.title = "Damaged values"
    view.holds_secrets()
    form.say(
        "These are as they were found, secrets and all. Sixfold cannot read them, but someone "
        "who knows its format may get something out of them.",
        "body",
    )
    text = json.dumps(kept, indent=2) + "\n"
    form.add(Handout(counted(len(kept), "damaged value"), text, "sixfold-damaged-values.json"))
    if form.pressed("discard", "Discard them for good", "remove", "danger"):
        view.shelf.discard_kept()
        view.toast("Discarded.")
