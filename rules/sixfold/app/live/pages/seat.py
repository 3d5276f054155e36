"""A phone's choice of hero. The phone draws this page, and the host carries out what is pressed."""

from typing import Any

from sixfold.app.live.offline_merge import reunite, with_fields
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.view import Gone, View
from sixfold.campaign.seats import PLAYER
from sixfold.device.seating import Seating
from sixfold.device.summaries import campaigns_on
from sixfold.errors import Refusal
from sixfold.games.custom_rules import fit_to_game
from sixfold.open_campaign.projection import public_character
from sixfold.sharing.hero_updates import updated_sheet
from sixfold.sharing.link_contents import SentHero, hero_link, read_link, uid_of
from sixfold.ui.actions import Act, Choose, Close, Open, Page, Press, Submit
from sixfold.ui.widgets import Listing

MOST_OFFERED = 12


@page("seat", on_phone="needs_host", roles=EVERYONE, table_screen_may_submit=True)
def seat(view: View) -> None:
    form, sight = view.form, view.presence.snapshot
    if view.seat.phone and not view.presence.joined:
        _on_the_host(view)
        return
    if sight is None or (view.subject == "first" and (sight.heroes or sight.screen)):
        raise Gone
    view.panel.title = f"Who are you in {view.campaign}?"
    with form.section("At this table", "plain"):
        for hero in view.campaign.heroes:
            if hero.id not in (*sight.taken, *sight.heroes):
                form.add(Listing(str(hero), hero.about, Press(f"pick {hero.id}"), icon="person"))
    with form.section(look="row"):
        form.link("Make a hero", Open(Page("move", "new-hero")), "add")
        if view.game.hero_roller:
            form.link("Roll me a hero", Act("roll-hero"), "dice")
    with form.section("Bring your own", "plain"):
        form.add(*_own_heroes(view)[:MOST_OFFERED])
    if not sight.screen:
        form.link("Be the table's screen", Press("screen"), "eye", "quiet")


def _own_heroes(view: View) -> list[Listing]:
    lines = []
    for save, summary in campaigns_on(view.save_store).items():
        if save is not view.opened.save and summary.game == view.game.id:
            try:
                campaign = view.open_another(save).seen_from(PLAYER).campaign
                links = [(h, hero_link(campaign, h)) for h in campaign.heroes if not h.away]
            except Refusal:
                continue
            for hero, link in links:
                bring = Page("seat", values={"hero": link})
                lines.append(
                    Listing(str(hero), str(campaign), Submit(bring, "bring"), icon="person")
                )
    return lines


def _on_the_host(view: View) -> None:
    form, campaign, seating = view.form, view.campaign, Seating(view.opened.save)
    place = seating.place(view.seat.phone)
    if place is None:
        raise Gone
    if form.was_pressed("screen", "The table's screen"):
        place.heroes, place.screen = [], True
        seating.keep()
        return
    picked = [h for h in campaign.heroes if form.was_pressed(f"pick {h.id}", "Pick a hero")]
    if form.was_pressed("bring", "Bring a hero"):
        seating.forget_all_but([hero.id for hero in campaign.heroes])
        picked = [_brought(view)]
    for hero in picked:
        if seating.runner(hero.id) not in (None, place):
            raise Refusal(f"{hero} is on another phone. The GM can move them.")
        seating.seat_hero(hero.id, place, campaign)
        campaign.find(hero.id).away = False
        view.then(Close(), Choose(actor=hero.id))


def _brought(view: View) -> Any:
    campaign, sent = view.campaign, read_link(str(view.page.values.get("hero")))
    if not (isinstance(sent, SentHero) and sent.game == campaign.game):
        raise Refusal(f"This table plays {view.game.title}. Bring a hero of that game.")
    hero = fit_to_game(public_character(sent.hero), view.game)
    for known in campaign.heroes:
        if uid_of(campaign, known) == hero.uid:
            brought = updated_sheet(known, hero, sent)
            brought.portrait = hero.portrait or known.portrait  # A table can carry a picture.
            reunite(campaign, known, known, brought, ask=True)
            return known
    campaign.add_hero(with_fields(hero, {}))
    return campaign.heroes[-1]
