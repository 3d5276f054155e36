"""A made game on its way out, or on its way in to a device that may have a version of it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from sixfold.app.conflicts import (
    KEEP_BOTH,
    Resolution,
    choose_resolution,
    pressed_resolution,
)
from sixfold.app.downloads import file_name
from sixfold.app.page_registry import page
from sixfold.app.view import View
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.device import own_games
from sixfold.device.names import unused_name
from sixfold.device.summaries import GameSummary, Summary
from sixfold.errors import Refusal
from sixfold.games.custom_rules import custom_game_id, description_of
from sixfold.saves import Save
from sixfold.sharing.custom_games import SentGame, game_file, game_link
from sixfold.ui.actions import Close, Open, Page
from sixfold.ui.widgets import Grid, Handout
from sixfold.words import counted, some

if TYPE_CHECKING:
    from sixfold.custom import Description

MOST_CHANGES = 60  # that are listed


def show_changes(view: View, title: str, old: "Description", new: "Description") -> None:
    from sixfold.sharing.game_changes import game_changes

    if rows := game_changes(old, new):
        view.form.add(Grid(title, ["Part", "Change"], rows[:MOST_CHANGES]))
    if len(rows) > MOST_CHANGES:
        view.form.say(f"There are {len(rows) - MOST_CHANGES:,} more changes.")


@lru_cache(maxsize=2)
def _problems(pin: RulesSnapshot) -> list[str]:
    from sixfold.custom import problems

    return [problem.text for problem in problems(description_of(pin))]


def warn_if_unfinished(view: View, pin: RulesSnapshot) -> None:
    if found := _problems(pin):
        view.form.warn(f"The game has {counted(len(found), 'thing')} to mend. {found[0]}")


@page("share-game", on_phone="never")
def share_game(view: View) -> None:
    """One of this device's or, with no subject, the one that the open campaign plays."""
    form = view.form
    if view.subject or not view.campaign.made:
        sent = own_games.as_sent(own_games.stored(view.save_store, view.subject))
    else:
        own = own_games.version_of(view.save_store, view.campaign.game)
        same = own and own_games.snapshot_in(own) == view.campaign.made
        sent = own_games.as_sent(own) if own and same else SentGame(view.campaign.made)
    name = str(sent.description)
    view.panel.title = f"Share {name}"
    warn_if_unfinished(view, sent.snapshot)
    if form.choice("as", "Send it as", {"link": "A link", "file": "A file"}, "link") == "file":
        form.add(Handout(name, game_file(sent), file_name(name, "-game.json")))
    else:
        try:
            form.add(Handout(name, f"{view.request.site}#{game_link(sent)}"))
        except Refusal:
            form.warn("This game is too large for a link. Send it as a file.")
    form.say(
        "It carries the whole game, and none of your campaigns. Send it again after an edit: "
        "Sixfold will know it for a newer version."
    )


def _is_newer(sent: SentGame, here: Save) -> bool:
    return bool(sent.edited) and sent.edited > GameSummary.of(here).edited


def _age(sent: SentGame, here: Save) -> str:
    edited = GameSummary.of(here).edited
    if not sent.edited or sent.edited == edited:
        return "another"
    return "a newer" if _is_newer(sent, here) else "an older"


def _compare(view: View, sent: SentGame, here: Save) -> None:
    summary = GameSummary.of(here)
    view.form.warn(f"This is {_age(sent, here)} version of your “{summary.name}”.")
    if summary.received not in (None, own_games.snapshot_in(here).hash):
        view.form.warn("You have edited yours since it was sent to you.")
    show_changes(view, "If it replaces yours", own_games.read(here), sent.description)


def _kept_beside(view: View, sent: SentGame) -> Save | None:
    """Return the game that an earlier "Keep both" made of this one, if it is still the same."""
    wanted = _without_names(sent.snapshot)
    received = (s for s in own_games.listed(view.save_store) if GameSummary.of(s).received)
    others = (s for s in received if GameSummary.of(s).game != custom_game_id(sent.description))
    return next((s for s in others if _without_names(own_games.snapshot_in(s)) == wanted), None)


def _without_names(pin: RulesSnapshot) -> dict[str, Any]:
    return {key: value for key, value in pin.description.items() if key not in ("id", "name")}


def plan_game(view: View, sent: SentGame, key: str) -> Resolution:
    """For one of a backup's."""
    game = sent.description
    here = own_games.version_of(view.save_store, custom_game_id(game))
    with view.form.section(f"The game {game}"):
        if here is None:
            view.form.say(game.tagline or "It goes among your own games.")
            return KEEP_BOTH
        if own_games.snapshot_in(here) == sent.snapshot:
            view.form.say("It is already on this device, just as it is in the backup.")
            return "skip"
        if kept := _kept_beside(view, sent):
            view.form.say(f"It is already on this device, as “{Summary.of(kept).name}”.")
            return "skip"
        _compare(view, sent, here)
        return choose_resolution(view.form, key, game)


def store_game(view: View, sent: SentGame, resolution: Resolution) -> Save:
    save_store, game, edited = view.save_store, sent.description, sent.edited or view.request.now
    save = own_games.version_of(save_store, custom_game_id(game))
    if save and resolution == "skip":
        return save
    if save is None:
        save = own_games.add(save_store, game, edited)
    elif resolution == "replace":
        own_games.commit(save, game, "Another version", "", edited)
    else:
        taken = {Summary.of(each).name.casefold() for each in own_games.listed(save_store)}
        short = str(game)[:50] if str(game).casefold() in taken else str(game)
        save = own_games.create(save_store, replace(game, name=unused_name(short, taken)), edited)
    with GameSummary.editing(save) as summary:
        summary.received, summary.arrived = own_games.snapshot_in(save).hash, view.request.now
    return save


def preview_game(view: View, sent: SentGame) -> None:
    form, game = view.form, sent.description
    here = own_games.version_of(view.save_store, custom_game_id(game))
    view.panel.title = "A game"
    form.say(str(game), "story")
    for line in filter(str.strip, (game.tagline, game.credit)):
        form.say(line, "body")
    warn_if_unfinished(view, sent.snapshot)

    def take(resolution: Resolution, news: str) -> None:
        save = store_game(view, sent, resolution)
        view.toast(news.format(Summary.of(save).name))
        view.then(Close(), Open(Page("game", save.id)))

    added = "“{}” is among your own games."
    if here is None:
        _outline(view, sent)
        if view.main_button("add", "Add to my games"):
            take(KEEP_BOTH, added)
    elif own_games.snapshot_in(here) == sent.snapshot:
        form.say("You have it already, just as it is here.", "body")
        if view.main_button("add", "Open it"):  # The same key, so that a double tap adds it once.
            view.then(Close(), Open(Page("game", here.id)))
    else:
        _compare(view, sent, here)
        form.say("Your campaigns keep their rules until you let each take the edit.")
        label = "Update my copy" if _is_newer(sent, here) else "Replace my copy"
        match pressed_resolution(view, "replace", label):
            case "both":
                take(KEEP_BOTH, added)
            case "replace":
                take("replace", "“{}” is replaced. Undo, in its builder, brings yours back.")


def _outline(view: View, sent: SentGame) -> None:
    game = sent.description
    sheet = game.sheet
    parts: dict[str, Sequence[object]] = {
        "Sheet": [*sheet.numbers.values(), *sheet.lists],
        "Checks": game.checks,
        "Tables": game.tables,
        "Ready heroes": game.heroes,
        "Ready foes": game.foes.ready if game.foes else [],
    }
    rows = [[label, some([*map(str, named)])] for label, named in parts.items() if named]
    view.form.add(Grid("", ["Part", "It has"], rows))
