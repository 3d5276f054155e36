"""This module chooses the campaign that a link's hero or encounter goes into, and changes it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from sixfold.app.view import View
from sixfold.campaign.campaign import AnyCampaign
from sixfold.device.campaigns import add_campaign, blank_campaign, note_play
from sixfold.device.summaries import campaigns_on
from sixfold.errors import Refusal
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import Save
from sixfold.sharing.link_contents import (
    GameContent,
)
from sixfold.ui.actions import Close, Go, Undo
from sixfold.ui.widgets import Button

_NEW = "new"

Screen = Literal["play", "sheet", "gm"]


@dataclass
class Destination:
    """A `Destination` is a campaign of this device or, if `opened` is None, one not yet stored."""

    campaign: AnyCampaign
    opened: OpenCampaign | None = None

    @property
    def is_new(self) -> bool:
        return self.opened is None


def open_campaigns_of(view: View, game: str) -> list[OpenCampaign]:
    """Open each campaign of a game that can be. The current one is first, then the last played."""
    found: list[OpenCampaign] = []
    for save, summary in campaigns_on(view.save_store).items():
        if view.in_campaign and save is view.opened.save and view.game.id == game:
            found.insert(0, view.opened)
        elif summary.game == game and not summary.ticket:
            with suppress(Refusal):
                found.append(view.open_another(save))
    return found


def choose_destination(
    view: View, sent: GameContent, tag: str, rank: Callable[[AnyCampaign], int] = lambda _: 0
) -> Destination:
    """Ask where the link's content should go.

    The default is the campaign of the highest rank above 0, or else the current one, or a new one.
    """
    campaigns = {opened.save.id: opened for opened in open_campaigns_of(view, sent.game)}
    ranks = {id: rank(opened.campaign) for id, opened in campaigns.items()}
    default = max(ranks, key=lambda id: ranks[id], default=_NEW)
    if not ranks.get(default) and default != view.request.campaign:
        default = _NEW
    options = {id: str(opened.campaign) for id, opened in campaigns.items()}
    options[_NEW] = f"A new {sent.rules.title} campaign"
    chosen = view.form.choice(f"{tag} into", "Put it in", options, default, look="menu")
    if opened := campaigns.get(chosen):
        return Destination(opened.campaign, opened)
    return Destination(blank_campaign(sent.rules))


def apply_to(
    view: View, destination: Destination, change: Callable[[], None], news: str, screen: Screen
) -> Save:
    """Make the change and store it. If that is in another campaign, go to its `screen`."""
    now, opened = view.request.now, destination.opened
    if opened is None:
        change()
        save = add_campaign(view.save_store, destination.campaign, now)
    else:
        save = opened.save
        with opened.changing(view.form):
            change()
        note_play(save, destination.campaign, now)
    if save.id == view.request.campaign:
        view.toast(news, Button("Undo", Undo()))
        view.then(Close())
    else:
        view.toast(news)
        view.then(Go(screen, save.id))
    return save
