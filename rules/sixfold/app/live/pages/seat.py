"""A phone chooses its hero here. The phone draws the page, and the host acts on what is pressed."""

from typing import Any

from sixfold.app.live.sheet_merge import dispute_differences, hero_with_uid, with_fields
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.seat_snapshot import SeatSnapshot
from sixfold.app.view import Gone, View
from sixfold.campaign.codec import from_json
from sixfold.campaign.seats import PLAYER
from sixfold.device.seating import HeroRequest, SeatedDevice, Seating
from sixfold.device.summaries import campaigns_on
from sixfold.errors import Refusal
from sixfold.games.custom_rules import fit_to_game
from sixfold.open_campaign.projection import public_character
from sixfold.saves import Save
from sixfold.sharing.hero_updates import updated_sheet
from sixfold.sharing.link_contents import SentHero, hero_link, read_link
from sixfold.ui.actions import Act, Choose, Close, Open, Page, Press, Submit
from sixfold.ui.widgets import Listing

MOST_OFFERED = 12
LONGEST_PLAYER_NAME = 30


@page("seat", on_phone="needs_host", roles=EVERYONE, table_screen_may_submit=True)
def seat(view: View) -> None:
    """Offer the heroes. With the subject "first", the page closes once the phone has chosen."""
    if view.seat.phone and not view.presence.joined:
        _act_on_the_host(view)
    else:
        _draw_on_the_phone(view)


def _draw_on_the_phone(view: View) -> None:
    form, snapshot = view.form, view.presence.snapshot
    if snapshot is None:
        raise Gone
    if view.subject == "first" and (snapshot.heroes or snapshot.screen):
        raise Gone
    view.panel.title = f"Who are you in {view.campaign}?"
    if not snapshot.has_a_place:
        form.say(
            "This table is full. Ask for the hero of the phone that this one replaces.", "body"
        )
        _offer_to_ask(view, snapshot)
        _offer_a_name(view, snapshot)
        return
    with form.section("At this table", "plain"):
        for hero in view.campaign.heroes:
            if hero.id not in (*snapshot.taken, *snapshot.heroes):
                form.add(Listing(str(hero), hero.about, Press(f"pick {hero.id}"), icon="person"))
    with form.section(look="row"):
        form.link("Make a hero", Open(Page("move", "new-hero")), "add")
        if view.game.hero_roller:
            form.link("Roll me a hero", Act("roll-hero"), "dice")
    with form.section("Bring your own", "plain"):
        form.add(*_heroes_to_bring(view)[:MOST_OFFERED])
    _offer_to_ask(view, snapshot)
    if not snapshot.screen:
        _offer_a_name(view, snapshot)
        form.link("Be the table's screen", Press("screen"), "eye", "quiet")


def _offer_to_ask(view: View, snapshot: SeatSnapshot) -> None:
    request = from_json(snapshot.request, HeroRequest, "table") if snapshot.request else None
    with view.form.section("On other phones", "plain"):
        for hero in view.campaign.heroes:
            if hero.id not in snapshot.taken:
                continue
            line = "Ask the GM for them"
            if request == HeroRequest(hero.id, "waiting"):
                line = "Asked. Waiting for the GM"
            elif request == HeroRequest(hero.id, "declined"):
                line = "The GM declined"
            view.form.add(Listing(str(hero), line, Press(f"ask {hero.id}"), icon="phone"))


def _offer_a_name(view: View, snapshot: SeatSnapshot) -> None:
    """Show the field for the player's name. It is sent along with any press on the page."""
    if _player_name(view, snapshot.player) != snapshot.player:
        view.form.link("Save the name", Press("name"))


def _player_name(view: View, current: str) -> str:
    typed = view.form.text("player", "Your name (optional)", current, limit=LONGEST_PLAYER_NAME)
    return " ".join(typed.split())


def _heroes_to_bring(view: View) -> list[Listing]:
    """List the heroes of this phone's other campaigns of the same game."""
    listings = []
    for save, summary in campaigns_on(view.save_store).items():
        if save is not view.opened.save and summary.game == view.game.id:
            try:
                listings += _heroes_in(view, save)
            except Refusal:  # A campaign that cannot be opened has no hero to offer.
                continue
    return listings


def _heroes_in(view: View, save: Save) -> list[Listing]:
    campaign = view.open_another(save).seen_from(PLAYER).campaign
    listings = []
    for hero in campaign.heroes:
        if not hero.away:
            bring = Submit(Page("seat", values={"hero": hero_link(campaign, hero)}), "bring")
            listings.append(Listing(str(hero), str(campaign), bring, icon="person"))
    return listings


def _act_on_the_host(view: View) -> None:
    form, campaign, seating = view.form, view.campaign, Seating(view.opened.save)
    device = seating.device_by_id(view.seat.phone)
    if device is None:
        raise Gone
    device.player = _player_name(view, device.player)
    seating.store()
    if form.was_pressed("name", "Save the name"):
        view.toast(f"The GM sees this as “{device.name(campaign)}”.")
    elif form.was_pressed("screen", "The table's screen"):
        seating.make_screen(device)
    elif form.was_pressed("bring", "Bring a hero"):
        seating.forget_heroes_except([hero.id for hero in campaign.heroes])
        hero = _take_in_brought_hero(view)
        if seating.device_running(hero.id) in (None, device):
            _claim(view, seating, device, hero)
        else:
            _ask(view, seating, device, hero)
    else:
        for hero in campaign.heroes:
            if form.was_pressed(f"pick {hero.id}", "Pick a hero"):
                _claim(view, seating, device, hero)
            elif form.was_pressed(f"ask {hero.id}", "Ask for a hero"):
                _ask(view, seating, device, hero)


def _ask(view: View, seating: Seating, device: SeatedDevice, hero: Any) -> None:
    if hero.id not in device.heroes:
        seating.ask_for_hero(hero.id, device, view.campaign)
        view.toast(f"You have asked the GM for {hero}.")


def _claim(view: View, seating: Seating, device: SeatedDevice, hero: Any) -> None:
    if seating.device_running(hero.id) not in (None, device):
        raise Refusal(f"{hero} is on another phone. You can ask the GM for them.")
    seating.claim_hero(hero.id, device, view.campaign)
    view.campaign.find(hero.id).away = False
    view.then(Close(), Choose(actor=hero.id))


def _take_in_brought_hero(view: View) -> Any:
    """Add the hero to the party and return them. One who is in it already may cause a dispute."""
    campaign, sent = view.campaign, read_link(str(view.page.values.get("hero")))
    if not (isinstance(sent, SentHero) and sent.game == campaign.game):
        raise Refusal(f"This table plays {view.game.title}. Bring a hero of that game.")
    hero = fit_to_game(public_character(sent.hero), view.game)
    known = hero_with_uid(campaign, hero.uid)
    if known is None:
        campaign.add_hero(with_fields(hero, {}))  # That checks the sheet's length.
        return campaign.heroes[-1]
    brought = updated_sheet(known, hero, sent)
    brought.portrait = hero.portrait or known.portrait  # Unlike a link, a table carries pictures.
    dispute_differences(campaign, known, brought)
    return known
