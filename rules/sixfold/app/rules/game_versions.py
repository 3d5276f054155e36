"""This module shares a custom game, and takes one in where a version of it may be already."""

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

MOST_CHANGES = 60  # No more than this many are listed.


def show_changes(view: View, title: str, old: "Description", new: "Description") -> None:
    """Draw a grid of what differs between two descriptions, if anything does."""
    from sixfold.sharing.game_changes import game_changes

    if rows := game_changes(old, new):
        view.form.add(Grid(title, ["Part", "Change"], rows[:MOST_CHANGES]))
    if len(rows) > MOST_CHANGES:
        view.form.say(f"There are {len(rows) - MOST_CHANGES:,} more changes.")


@lru_cache(maxsize=2)
def _problem_texts(snapshot: RulesSnapshot) -> list[str]:
    from sixfold.custom import problems

    return [problem.text for problem in problems(description_of(snapshot))]


def warn_if_unfinished(view: View, snapshot: RulesSnapshot) -> None:
    if found := _problem_texts(snapshot):
        view.form.warn(f"The game has {counted(len(found), 'thing')} to mend. {found[0]}")


@page("share-game", on_phone="never")
def share_game(view: View) -> None:
    """Offer a link or a file for one of this device's games, or else for the open campaign's."""
    form = view.form
    sent = _game_to_share(view)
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


def _game_to_share(view: View) -> SentGame:
    if view.subject or not view.campaign.made:
        return own_games.as_sent(own_games.stored(view.save_store, view.subject))
    own = own_games.version_of(view.save_store, view.campaign.game)
    if own and own_games.snapshot_in(own) == view.campaign.made:
        return own_games.as_sent(own)  # Unlike the campaign's copy, this says when it was edited.
    return SentGame(view.campaign.made)


def _is_newer(sent: SentGame, own: Save) -> bool:
    return bool(sent.edited) and sent.edited > GameSummary.of(own).edited


def _age_words(sent: SentGame, own: Save) -> str:
    edited = GameSummary.of(own).edited
    if not sent.edited or sent.edited == edited:
        return "another"
    return "a newer" if _is_newer(sent, own) else "an older"


def _show_comparison(view: View, sent: SentGame, own: Save) -> None:
    """Warn that the device has another version, and show what replacing it would change."""
    summary = GameSummary.of(own)
    view.form.warn(f"This is {_age_words(sent, own)} version of your “{summary.name}”.")
    if summary.received not in (None, own_games.snapshot_in(own).hash):
        view.form.warn("You have edited yours since it was sent to you.")
    show_changes(view, "If it replaces yours", own_games.read(own), sent.description)


def _earlier_copy(view: View, sent: SentGame) -> Save | None:
    """Return the game that an earlier "Keep both" made of this one, if it is still the same."""
    wanted = _without_id_and_name(sent.snapshot)
    for save in own_games.listed(view.save_store):
        summary = GameSummary.of(save)
        if not summary.received or summary.game == custom_game_id(sent.description):
            continue
        if _without_id_and_name(own_games.snapshot_in(save)) == wanted:
            return save
    return None


def _without_id_and_name(snapshot: RulesSnapshot) -> dict[str, Any]:
    return {key: value for key, value in snapshot.description.items() if key not in ("id", "name")}


def plan_game(view: View, sent: SentGame, key: str) -> Resolution:
    """Draw the preview of one of a backup's games, and return what is to be done with it."""
    game = sent.description
    own = own_games.version_of(view.save_store, custom_game_id(game))
    with view.form.section(f"The game {game}"):
        if own is None:
            view.form.say(game.tagline or "It goes among your own games.")
            return KEEP_BOTH
        if own_games.snapshot_in(own) == sent.snapshot:
            view.form.say("It is already on this device, just as it is in the backup.")
            return "skip"
        if kept := _earlier_copy(view, sent):
            view.form.say(f"It is already on this device, as “{Summary.of(kept).name}”.")
            return "skip"
        _show_comparison(view, sent, own)
        return choose_resolution(view.form, key, game)


def store_game(view: View, sent: SentGame, resolution: Resolution) -> Save:
    """Store a game that has arrived, as the resolution says, and return the save that has it."""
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
        # A name that is taken is shortened, to leave room for its number.
        short = str(game)[:50] if str(game).casefold() in taken else str(game)
        save = own_games.create(save_store, replace(game, name=unused_name(short, taken)), edited)
    with GameSummary.editing(save) as summary:
        summary.received, summary.arrived = own_games.snapshot_in(save).hash, view.request.now
    return save


def preview_game(view: View, sent: SentGame) -> None:
    """Draw the page for a game that came in a link or a file, and store it when asked to."""
    form, game = view.form, sent.description
    own = own_games.version_of(view.save_store, custom_game_id(game))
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
    if own is None:
        _show_outline(view, sent)
        if view.main_button("add", "Add to my games"):
            take(KEEP_BOTH, added)
    elif own_games.snapshot_in(own) == sent.snapshot:
        form.say("You have it already, just as it is here.", "body")
        # The key is that of "Add to my games", so that a double tap adds the game once.
        if view.main_button("add", "Open it"):
            view.then(Close(), Open(Page("game", own.id)))
    else:
        _show_comparison(view, sent, own)
        form.say("Your campaigns keep their rules until you let each take the edit.")
        label = "Update my copy" if _is_newer(sent, own) else "Replace my copy"
        match pressed_resolution(view, "replace", label):
            case "both":
                take(KEEP_BOTH, added)
            case "replace":
                take("replace", "“{}” is replaced. Undo, in its builder, brings yours back.")


def _show_outline(view: View, sent: SentGame) -> None:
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
