"""This module shows an invitation, and starts the player's own campaign for it."""

from dataclasses import replace

from sixfold.app.receive.destination import open_campaigns_of
from sixfold.app.rules.rules_update import (
    has_other_rules,
    review_rules_update,
)
from sixfold.app.send.wording import READY_OFFLINE
from sixfold.app.view import View
from sixfold.campaign.campaign import AnyCampaign
from sixfold.device.campaigns import add_campaign, blank_campaign
from sixfold.device.summaries import CampaignSummary
from sixfold.sharing.link_contents import (
    Invitation,
    party_of,
)
from sixfold.ui.actions import Go, Open, Page
from sixfold.ui.widgets import Listing
from sixfold.words import dotted, some


def preview_invitation(view: View, sent: Invitation) -> None:
    """Offer to join. A player who has joined already is offered the invitation's rules instead."""
    form, campaign = view.form, _campaign_for(sent)
    view.panel.title = "You are invited"
    _describe(view, sent, campaign)
    every = open_campaigns_of(view, sent.game)
    joined = [opened for opened in every if party_of(opened.campaign) == sent.campaign]
    if joined and _brings_other_rules(sent, joined[0].campaign):
        form.warn(f"You are in {joined[0].campaign} already, and this has other rules for it.")
        review_rules_update(view, joined[0], sent.made, sent.house, "Take these rules")
        return
    form.say("Make your hero, then tap Send to GM.", "body")
    form.warn(READY_OFFLINE)
    with form.section("Already on this device", "plain"):
        for opened in joined:
            summary = CampaignSummary.of(opened.save)
            form.add(Listing(summary.name, summary.line, Go("play", opened.save.id)))
    if view.main_button("join", "Make my hero"):
        save = add_campaign(view.save_store, campaign, view.request.now)
        view.then(Go("play", save.id), Open(Page("move", "new-hero")))


def _campaign_for(sent: Invitation) -> AnyCampaign:
    campaign = blank_campaign(sent.rules)
    campaign.name, campaign.world = sent.name.strip() or sent.rules.title, sent.world
    campaign.settings, campaign.oracle = sent.settings, sent.oracle
    campaign.setting, campaign.invited_to = sent.setting, sent.campaign
    return campaign


def _describe(view: View, sent: Invitation, campaign: AnyCampaign) -> None:
    form, title, world = view.form, sent.rules.title, sent.world
    start = "A" if campaign.name == title else f"{campaign}, a"
    form.say(f"{start} game of {title}.", "story")
    where = "" if world.name == campaign.name else world.name
    if setting := dotted(where, world.kind, world.status):
        form.say(setting, "body")
    if sent.house:
        from sixfold.device.house_rules import missing

        parts = missing(replace(campaign, house=None), sent.house)
        form.say(f"Its house rules: {some([*map(str, parts)])}.", "body")


def _brings_other_rules(sent: Invitation, campaign: AnyCampaign) -> bool:
    """Tell whether a player's campaign has other rules. The GM's own never takes them."""
    return bool(campaign.invited_to) and has_other_rules(campaign, sent.made, sent.house)
