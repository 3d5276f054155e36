"""This module decides when to ask for a backup, from counts kept in the saves' summaries."""

from sixfold.app.ago import DAY, MINUTE
from sixfold.app.page_registry import page
from sixfold.app.protocol import Request
from sixfold.app.request_context import RequestContext
from sixfold.app.view import View
from sixfold.device.library import Library
from sixfold.device.summaries import CampaignSummary, GameSummary, campaigns_on
from sixfold.saves import Save, SaveStore
from sixfold.ui.actions import Act, Open, Page
from sixfold.words import listed

TOO_LONG_WITHOUT = 14 * DAY
SNOOZE_TIME = 7 * DAY
MOST_NAMED = 3

# An evening's play is this many steps, or the few of slow play over this long.
STEPS_OF_AN_EVENING = 25
SLOW_STEPS, SLOW_TIME = 8, 30 * MINUTE
REVISIONS_OF_AN_EVENING = 60  # These are a custom game's, where one edit makes two.


def count_step(save: Save, now: int) -> None:
    """Count a roll, a note or a press of a button as play that is in no backup."""
    with CampaignSummary.editing(save) as summary:
        summary.unsaved_steps += 1
        summary.unsaved_since = summary.unsaved_since or now


def note_backup(save: Save, now: int) -> None:
    with CampaignSummary.editing(save) as summary:
        summary.backed_up, summary.unsaved_steps, summary.unsaved_since = now, 0, 0


def _holds_an_evening(summary: CampaignSummary) -> bool:
    if summary.ticket:  # The table's host has all of it.
        return False
    if summary.unsaved_steps >= STEPS_OF_AN_EVENING:
        return True
    lasted = summary.played - summary.unsaved_since
    return summary.unsaved_steps >= SLOW_STEPS and lasted >= SLOW_TIME


def _is_overdue(summary: CampaignSummary, now: int) -> bool:
    last_backup = summary.backed_up or summary.made or now
    return summary.played > last_backup and now - last_backup >= TOO_LONG_WITHOUT


def _games_at_risk(save_store: SaveStore) -> list[str]:
    last_backup = Library(save_store).summary().backed_up
    worked_on = (
        save for save in save_store.saves("game") if save.revision >= REVISIONS_OF_AN_EVENING
    )
    games = map(GameSummary.of, worked_on)
    return [game.name for game in games if game.edited > last_backup and not game.deleted]


def _is_snoozed(save_store: SaveStore, now: int) -> bool:
    dismissed = Library(save_store).summary().reminder_dismissed
    return bool(dismissed) and 0 <= now - dismissed < SNOOZE_TIME


def reminder(save_store: SaveStore, request: Request) -> str:
    """Return the words that ask for a backup, or "" if none is due."""
    if _is_snoozed(save_store, request.now):
        return ""
    campaigns = campaigns_on(save_store).values()
    if overdue := [each.name for each in campaigns if _is_overdue(each, request.now)]:
        return (
            f"You have gone {TOO_LONG_WITHOUT // DAY} days or more without a whole backup of "
            f"{_quoted(overdue)}. A browser can erase what it stores."
        )
    evenings = [each.name for each in campaigns if _holds_an_evening(each)]
    if request.erasable and (at_risk := evenings + _games_at_risk(save_store)):
        return f"This browser may erase {_quoted(at_risk)} while you are away. Keep a backup."
    return ""


def is_a_pause(context: RequestContext) -> bool:
    """Return whether a reminder may appear now. None begins in the middle of play."""
    if context.request.stored or not context.opened:
        return True
    command = context.request.command
    return isinstance(command, Act) and command.move == "session"


def offer_a_backup(view: View) -> None:
    """Show a quiet button for a backup until one is made, since nobody says when play is over."""
    request = view.request
    if not (request.erasable and view.holds_the_device) or view.shows_a_reminder:
        return
    summary = CampaignSummary.of(view.opened.save)
    if _holds_an_evening(summary) and not _is_snoozed(view.save_store, request.now):
        at_once = Open(Page("backup", values={"at once": True}))
        view.form.link("Download a backup", at_once, "download", "quiet")


@page("backup-reminder", on_phone="local")
def dismiss_reminder(view: View) -> None:
    if view.form.was_pressed("dismiss", "Dismiss"):
        with view.library.editing_summary() as summary:
            summary.reminder_dismissed = view.request.now


def _quoted(names: list[str]) -> str:
    quoted = [f"“{name}”" for name in names[:MOST_NAMED]]
    if len(names) > MOST_NAMED:
        quoted.append(f"{len(names) - MOST_NAMED} more")
    return listed(quoted)
