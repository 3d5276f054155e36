"""This module moves a campaign to another version of its custom game or its house rules.

That happens only when the campaign's owner has reviewed the change and taken it. What only that
review needs is imported late, so that a launch does not wait for it.
"""

from collections.abc import Callable
from typing import Any

from sixfold.app.page_registry import GM_OR_PLAYER, page
from sixfold.app.request_context import dice_for
from sixfold.app.view import Gone, View
from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.device import own_games
from sixfold.device.campaigns import note_play, quick_start
from sixfold.device.summaries import CampaignSummary, GameSummary, Summary
from sixfold.engine.game import AnyGame
from sixfold.errors import Refusal
from sixfold.games import game_of
from sixfold.games.custom_rules import custom_game, description_of, fit_to_game
from sixfold.journal.entry import Entry
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import Save
from sixfold.ui.actions import Close, Go, Open, Page, Press, Undo
from sixfold.ui.widgets import Button, Grid, Listing
from sixfold.words import some

_WHAT_IS_KEPT = (
    "Every hero and foe is kept, and so is the journal. What leaves a sheet is remembered, and "
    "Undo takes it all back."
)
_A_MOVE_WAITS = "A move in this campaign is waiting for an answer. Answer it or cancel it first."


def play_custom_game(view: View, game: Save) -> None:
    """Go to the game's last campaign, or start one. An edit of the game is reviewed first."""
    rules = custom_game(own_games.snapshot_in(game))
    campaigns = own_games.campaigns_of(view.save_store, game)
    campaigns.sort(key=lambda save: save.id != view.request.campaign)  # The open one goes first.
    if not campaigns and not rules.starters():
        view.then(Open(Page("new-campaign", game.id)))
    elif not campaigns:
        opened = quick_start(view.save_store, rules, dice_for(view.request), view.request.now)
        view.then(Go("play", opened.save.id))
    elif _pending_edit(view, campaigns[0]):
        view.then(Open(Page("take-edit", campaigns[0].id)))
    else:
        view.then(Go("play", campaigns[0].id))


def _pending_edit(view: View, campaign: Save) -> RulesSnapshot | None:
    """Return this device's version of the campaign's game, if the campaign plays another."""
    played = campaign.state["campaign"].get("made")
    summary = CampaignSummary.of(campaign)
    if not played or summary.ticket:  # A campaign with a ticket is a phone's copy of a host's.
        return None
    own = own_games.version_of(view.save_store, summary.game)
    if own is None:
        return None
    snapshot = own_games.snapshot_in(own)
    return None if snapshot == RulesSnapshot(played) else snapshot


def offer_the_edit(view: View) -> None:
    """Draw a button for an edit of the open campaign's game, until that is taken or put off."""
    save = view.opened.save
    if not view.campaign.made or view.seat.role not in GM_OR_PLAYER:
        return
    edit = _pending_edit(view, save)
    if edit and CampaignSummary.of(save).put_off != edit.hash and _own_version_is_newer(view, save):
        view.form.link("Review the game's edit", Open(Page("take-edit", save.id)), "edit")


def _own_version_is_newer(view: View, campaign: Save) -> bool:
    """Return whether this device's version of the game came after the campaign was made.

    A campaign that came in a link may well play a later version than this device's.
    """
    summary = CampaignSummary.of(campaign)
    own = own_games.version_of(view.save_store, summary.game)
    game = GameSummary.of(own) if own else GameSummary()
    return max(game.edited, game.arrived) >= summary.made


def _put_off(campaign: Save, edit: RulesSnapshot | None) -> None:
    """Remember that the owner does not want to be asked about this edit again."""
    with CampaignSummary.editing(campaign) as summary:
        summary.put_off = edit.hash if edit else None


@page("take-edit", on_phone="never")
def take_edit(view: View) -> None:
    save = view.save_store.get(view.subject)
    if save is None or save.kind != "campaign" or Summary.of(save).deleted:
        raise Gone
    if (edit := _pending_edit(view, save)) is None:
        raise Gone
    view.panel.title = "Review the edit"
    opened = view.open_another(save)
    view.form.say(f"The campaign “{opened.campaign}” plays another version of its game.", "body")
    review_rules_update(view, opened, edit, opened.campaign.house, "Take the edit")
    view.panel.beside = [Button("Not now", Press("later"))]
    if view.form.was_pressed("later", "Not now"):
        _put_off(save, edit)
        view.then(Close(every=True), Go("play", save.id))


def has_other_rules(
    campaign: AnyCampaign, made: RulesSnapshot | None, house: RulesSnapshot | None
) -> bool:
    """Return whether this version of the game, or these house rules, differ from the campaign's."""
    if campaign.made != made:
        return True
    if campaign.house == house:
        return False
    from sixfold.device import house_rules

    return house_rules.own(campaign.house) != house_rules.own(house)


def review_rules_update(
    view: View,
    opened: OpenCampaign,
    made: RulesSnapshot | None,
    house: RulesSnapshot | None,
    button_label: str,
) -> None:
    """Show what other rules would do to a campaign, and offer to take them."""
    from sixfold.app.rules.game_versions import show_changes, warn_if_unfinished
    from sixfold.device import house_rules

    form, campaign, save = view.form, opened.campaign, opened.save
    if made and campaign.made and made != campaign.made:
        warn_if_unfinished(view, made)
        show_changes(view, "In the game", description_of(campaign.made), description_of(made))
        _show_sheet_changes(view, [*campaign.heroes, *campaign.foes], custom_game(made))
    show_changes(view, "In the house rules", *map(house_rules.own, (campaign.house, house)))
    form.say(_WHAT_IS_KEPT)
    if any(move.waiting for move in opened.open_moves):
        form.warn(_A_MOVE_WAITS)
        form.link("Go to that move", Go("play", save.id), "play")
    # The key holds the hashes, so that what is taken is what was shown.
    key = " ".join(["take", *(snapshot.hash for snapshot in (made, house) if snapshot)])
    if view.main_button(key, button_label):
        _take_rules(view, opened, made, house, button_label)


def _take_rules(
    view: View,
    opened: OpenCampaign,
    made: RulesSnapshot | None,
    house: RulesSnapshot | None,
    undo_label: str,
) -> None:
    """Move the whole campaign, with its secrets, to these rules in one undo step."""
    from sixfold.games.migrate_characters import migrated_campaign

    save = opened.save
    whole, undo_group = opened.seen_from(view.gm_seat()), f"edit {save.revision}"
    if any(move.waiting for move in whole.open_moves):
        raise Refusal(_A_MOVE_WAITS)
    whole.forget()  # The page may hold the same campaign, and would then commit it a second time.
    with whole.changing(view.form, undo_group):
        vars(whole.campaign).update(vars(migrated_campaign(whole.campaign, made, house)))
    entry = Entry(kind="change", title=f"The rules of {whole.game.title} change")
    whole.append([entry], undo_label, undo_group)
    note_play(save, whole.campaign, view.request.now)
    _put_off(save, _pending_edit(view, save))
    undo = Button("Undo", Undo()) if save.id == view.request.campaign else None
    view.toast("The campaign plays by the new rules.", undo)
    view.then(Close(every=True), Go("play", save.id))


def _show_sheet_changes(view: View, characters: list[Any], game: AnyGame) -> None:
    from sixfold.app.rules.game_versions import MOST_CHANGES
    from sixfold.games.migrate_characters import sheet_changes

    if rows := sheet_changes(characters, game):
        view.form.add(Grid("On the sheets", ["Who", "Change"], rows[:MOST_CHANGES]))


def migrate_into_campaign(
    view: View, campaign: AnyCampaign, made: RulesSnapshot | None, sent: list[Any]
) -> list[Any]:
    """Return characters from the game version `made`, fitted to the campaign's own version."""
    if made == campaign.made:
        return sent
    game = game_of(campaign)
    view.form.warn(f"This comes from another version of {game.title}, and is fitted to this one.")
    _show_sheet_changes(view, [who for who in sent if view.is_gm or not who.hidden], game)
    return [fit_to_game(who, game) for who in sent]


def offer_house_rules(
    view: View,
    campaign: AnyCampaign,
    house: RulesSnapshot | None,
    key: str,
    *,
    usually: bool = True,
) -> Callable[[AnyCampaign], None]:
    """Draw a switch for house rules that came along and that the campaign lacks.

    Return a function that adds them to a campaign if the switch is on.
    """
    if house:
        from sixfold.device import house_rules

        if names := [*map(str, house_rules.missing(campaign, house))]:
            hint = f"{some(names)}. They are then every hero's in this campaign."
            if view.form.switch(key, "Add the house rules too", usually, hint=hint):
                return lambda into: house_rules.adopt(into, house)
    return lambda into: None


@page("this-game", on_phone="never")
def this_game(view: View) -> None:
    """Offer to share or edit the open campaign's custom game, which may not be on this device."""
    form, campaign = view.form, view.campaign
    if campaign.made is None:
        raise Gone
    view.panel.title = view.game.title
    own = own_games.version_of(view.save_store, campaign.game)
    if _pending_edit(view, view.opened.save):
        take = Open(Page("take-edit", view.opened.save.id))
        form.add(
            Listing("Review the edit", "This campaign plays another version", take, icon="eye")
        )
    form.add(Listing("Share the game", "As it is played here", Open(Page("share-game")), icon="qr"))
    if own:
        form.add(Listing("Edit the game", "", Open(Page("build", own.id)), icon="edit"))
    elif form.pressed("keep", "Add it to my games, and edit it", "edit"):
        own = own_games.add(view.save_store, description_of(campaign.made), view.request.now)
        view.then(Close(), Open(Page("build", own.id)))
    form.say("An edit changes this campaign only once you have reviewed it and taken it.")
