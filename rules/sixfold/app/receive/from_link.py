"""A hero, an encounter, an invitation or a game on its way in from a link."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from sixfold.app.ago import believable
from sixfold.app.conflicts import (
    pressed_resolution,
    scenes_already_here,
    warn_keeps_both,
)
from sixfold.app.prepare.descriptions import describe_foe
from sixfold.app.receive.from_backup import preview_table
from sixfold.app.rules.game_versions import preview_game
from sixfold.app.rules.rules_update import (
    has_other_rules,
    migrate_into_campaign,
    offer_house_rules,
    review_rules_update,
)
from sixfold.app.send.wording import READY_OFFLINE
from sixfold.app.view import View
from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.scenes import Scene, put_scenes
from sixfold.device.campaigns import add_campaign, blank_campaign, note_play
from sixfold.device.sheet_times import set_sheet_time, sheet_time
from sixfold.device.summaries import CampaignSummary, campaigns_on
from sixfold.errors import Refusal
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.projection import public_character, public_foes
from sixfold.saves import Save
from sixfold.sharing.custom_games import SentGame
from sixfold.sharing.differences import differences, sheet_rows
from sixfold.sharing.hero_updates import updated_sheet
from sixfold.sharing.link_contents import (
    GameContent,
    Invitation,
    LinkContent,
    SentEncounter,
    SentHero,
    party_of,
    uid_of,
)
from sixfold.ui.actions import Close, Go, Open, Page, Undo
from sixfold.ui.widgets import Button, Grid, Listing
from sixfold.words import counted, dotted, some

NEW = "new"
KEPT_BY_AN_UPDATE = "Updating keeps the portrait and the GM's secrets."
OLDER_LINK = (
    "This link is older than the sheet here, which has changed since. Updating would undo that."
)

Screen = Literal["play", "sheet", "gm"]


@dataclass
class Home:
    """The campaign that something will go into. Until it is stored, none is opened."""

    campaign: AnyCampaign
    opened: OpenCampaign | None = None


def preview_link(view: View, content: LinkContent, tag: str) -> None:
    match content:
        case SentHero():
            _hero(view, content, tag)
        case SentEncounter():
            _encounter(view, content, tag)
        case Invitation():
            _invitation(view, content)
        case SentGame():
            preview_game(view, content)
        case _:
            preview_table(view, content, tag)


def _campaigns_of(view: View, game: str) -> list[OpenCampaign]:
    """The campaigns of a game that can be opened: the open one, then the last played."""
    found: list[OpenCampaign] = []
    for save, summary in campaigns_on(view.save_store).items():
        if view.in_campaign and save is view.opened.save and view.game.id == game:
            found.insert(0, view.opened)
        elif summary.game == game and not summary.ticket:
            try:
                opened = view.open_another(save)
            except Refusal:
                continue
            found.append(opened)
    return found


def _choose_home(
    view: View, sent: GameContent, tag: str, claim: Callable[[AnyCampaign], int]
) -> Home:
    """At first, the campaign with the best claim; where none has one, the open one or a new one."""
    campaigns = {opened.save.id: opened for opened in _campaigns_of(view, sent.game)}
    claims = {id: claim(opened.campaign) for id, opened in campaigns.items()}
    usual = max(claims, key=claims.__getitem__, default=NEW)
    if not claims.get(usual) and usual != view.request.campaign:
        usual = NEW
    options = {id: str(opened.campaign) for id, opened in campaigns.items()}
    options[NEW] = f"A new {sent.rules.title} campaign"
    chosen = view.form.choice(f"{tag} into", "Put it in", options, usual, look="menu")
    if opened := campaigns.get(chosen):
        return Home(opened.campaign, opened)
    return Home(blank_campaign(sent.rules))


def _move_in(view: View, home: Home, change: Callable[[], None], news: str, screen: Screen) -> Save:
    now, opened, undo = view.request.now, home.opened, None
    if opened is None:
        change()
        save = add_campaign(view.save_store, home.campaign, now)
    else:
        save, before = opened.save, opened.save.revision
        with opened.changing(view.form):
            change()
        undo = Button("Undo", Undo()) if save.revision != before else None
        note_play(save, home.campaign, now)
    if save.id == view.request.campaign:
        view.toast(news, undo)
        view.then(Close())
    else:
        view.toast(news)
        view.then(Go(screen, save.id))
    return save


def _hero(view: View, sent: SentHero, tag: str) -> None:
    form, hero = view.form, sent.hero

    def known_in(campaign: AnyCampaign) -> Any:
        return next((each for each in campaign.heroes if uid_of(campaign, each) == hero.uid), None)

    def claim(campaign: AnyCampaign) -> int:
        return 2 * bool(known_in(campaign)) + (party_of(campaign) == sent.campaign)

    view.panel.title = f"Hand-over of {hero}" if sent.hand_over else f"A copy of {hero}"
    home = _choose_home(view, sent, tag, claim)
    campaign, known = home.campaign, known_in(home.campaign)
    if home.opened is None:
        campaign.name, campaign.settings = str(hero), sent.settings
    (hero,) = migrate_into_campaign(view, campaign, sent.made, [hero])
    # A player's copy of the GM's own house rules may be an old one.
    ours = campaign.uid == sent.campaign
    adopt = offer_house_rules(view, campaign, sent.house, f"{tag} house", usually=not ours)
    adopt(after := replace(campaign, heroes=[]))
    # A copy from a device that does not run the hero says nothing about who does.
    usually = sent.hand_over or bool(known and hero.away and not known.away)
    hint = "Only one device should run a hero. The other keeps a copy."
    here = form.switch(f"{tag} here", "Run on this device", usually, hint=hint)
    if public_character(hero) != hero:
        form.say("This link holds the GM's secrets about the hero.")

    def add() -> None:
        hero.away = not here
        campaign.add_hero(hero)
        adopt(campaign)

    def update() -> None:
        campaign.handed_over = [each for each in campaign.handed_over if each != known.id]
        hero.id, hero.away = known.id, not here
        campaign.heroes[[each.id for each in campaign.heroes].index(known.id)] = hero
        adopt(campaign)

    def take(change: Callable[[], None], news: str) -> None:
        screen: Screen = "play" if here else "gm" if home.opened else "sheet"
        save = _move_in(view, home, change, news, screen)
        set_sheet_time(save, hero.id, believable(sent.as_of, view.request.now))

    if known is None:
        form.add(Grid("", [sent.rules.title, "Sheet"], sheet_rows(after, hero)))
        if view.main_button("add", "Add to the party"):
            take(add, f"{hero} has joined the party.")
        return
    updated = updated_sheet(known, hero, sent)
    if rows := differences(after, known, updated):
        form.say(f"{known} is already in this campaign. {KEPT_BY_AN_UPDATE}", "body")
        if home.opened and 0 < sent.as_of < sheet_time(home.opened.save, known.id):
            form.warn(OLDER_LINK)
        form.add(Grid("What differs", ["Sheet", "Here", "Received"], rows))
    else:
        form.say(f"{known} is already in this campaign, and the sheets read the same.", "body")
    match pressed_resolution(view, "update", "Update the sheet"):
        case "both":
            hero.uid = ""  # From here on it is another hero.
            take(add, f"A second {hero} has joined the party.")
        case "replace":
            hero = updated
            take(update, f"{hero} is up to date.")


def _encounter(view: View, sent: SentEncounter, tag: str) -> None:
    form = view.form
    scene = Scene(name=sent.name.strip(), notes=sent.gm_notes)
    view.panel.title = "An encounter"
    form.say(dotted(str(scene), counted(len(sent.foes), "foe")), "body")
    home = _choose_home(view, sent, tag, lambda campaign: 0)
    campaign = home.campaign
    if home.opened is None:
        campaign.name = str(scene)
    sent.foes = migrate_into_campaign(view, campaign, sent.made, sent.foes)
    shown = sent.foes if view.is_gm else public_foes(sent.foes)
    form.add(*(Listing(str(foe), describe_foe(foe)) for foe in shown))
    if sent.gm_notes or len(shown) < len(sent.foes):
        form.say("It comes with secrets, which are shown on the GM screen.")
    if scene.name and scenes_already_here(campaign, [scene]):
        warn_keeps_both(form, "This campaign has an encounter of that name.", "Adding this one")

    def add() -> None:
        put_scenes(campaign, scene)
        for foe in sent.foes:
            campaign.add_foe(foe, scene.id)

    if view.main_button("add", "Add the encounter"):
        _move_in(view, home, add, f"“{scene}” is among the GM's prepared scenes.", "gm")


def _invitation(view: View, sent: Invitation) -> None:
    form, game, world = view.form, sent.rules, sent.world
    campaign = blank_campaign(game)
    campaign.name, campaign.world = sent.name.strip() or game.title, world
    campaign.settings, campaign.oracle = sent.settings, sent.oracle
    campaign.setting, campaign.invited_to = sent.setting, sent.campaign
    view.panel.title = "You are invited"
    named = "A" if campaign.name == game.title else f"{campaign}, a"
    form.say(f"{named} game of {game.title}.", "story")
    where = "" if world.name == campaign.name else world.name
    if setting := dotted(where, world.kind, world.status):
        form.say(setting, "body")
    if sent.house:
        from sixfold.device.house_rules import missing

        parts = missing(replace(campaign, house=None), sent.house)
        form.say(f"Its house rules: {some([*map(str, parts)])}.", "body")
    known = [o for o in _campaigns_of(view, sent.game) if party_of(o.campaign) == sent.campaign]
    for opened in known[:1]:
        if opened.campaign.invited_to and has_other_rules(opened.campaign, sent.made, sent.house):
            form.warn(f"You are in {opened.campaign} already, and this has other rules for it.")
            review_rules_update(view, opened, sent.made, sent.house, "Take these rules")
            return
    form.say("Make your hero, then tap Send to GM.", "body")
    form.warn(READY_OFFLINE)
    with form.section("Already on this device", "plain"):
        for save in (opened.save for opened in known):
            summary = CampaignSummary.of(save)
            form.add(Listing(summary.name, summary.line, Go("play", save.id)))
    if view.main_button("join", "Make my hero"):
        save = add_campaign(view.save_store, campaign, view.request.now)
        view.then(Go("play", save.id), Open(Page("move", "new-hero")))
