"""These pages show the story so far, and who and what is in play."""

from itertools import islice
from typing import Any

from sixfold.app.heroes.characters import card_for, offer_to_clear_the_defeated, take_back_hero
from sixfold.app.hints import hint_for
from sixfold.app.journal.entry_views import changes_to_reveal, entry_views
from sixfold.app.journal.follow_up_buttons import add_follow_up_buttons
from sixfold.app.live.prompts import draw_table_prompts
from sixfold.app.loose_ends.tokens import scene_tick_buttons, steps_of, tokens_in_play
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.play.player_view import draw_link_to_on_show
from sixfold.app.play.plot_offers import offer_the_next_turn_of_the_plot
from sixfold.app.play.previously import previously
from sixfold.app.reminders import offer_a_backup
from sixfold.app.rules.rules_update import offer_the_edit
from sixfold.app.view import View
from sixfold.engine.game_form import button_for
from sixfold.journal.entry import HEADINGS
from sixfold.ui.actions import Act, Open, Page, Press
from sixfold.ui.widgets import Button, EntryView, Story

ENTRIES_SHOWN = 20


@page("story", on_phone="read_only", roles=EVERYONE, warm_up=True)
def story(view: View) -> None:
    form, opened = view.form, view.opened
    recent = list(islice(opened.journal.newest(), ENTRIES_SHOWN))
    entries = entry_views(opened, reversed(recent))
    story = Story(entries, "Nothing has happened yet. Roll, ask the oracle, or write a line.")
    if view.seat.role != "onlooker" and (question := view.campaign.question):
        form.add(steps_of(question, opens=True))
    if view.presence.joined:
        draw_link_to_on_show(view)
    form.add(story)
    if view.seat.role == "player":
        story.aside = previously(opened)
    if view.presence.hosting:
        # It is imported late, so that only a host pays for it.
        from sixfold.app.live.hero_requests import draw_hero_requests

        draw_hero_requests(view)
    if _has_a_question(view):
        return
    if view.seat.role != "onlooker" and entries and not view.campaign.finished:
        add_follow_up_buttons(view, entries)
        _offer_to_show_secret_result(view, entries[-1])
        _offer_scene_ticks(view, entries)
        if not view.is_gm and not story.aside:
            story.aside = hint_for(view, entries[-1])
    if not view.game.has_heroes:
        offer_a_backup(view)
        return
    if view.is_gm and view.calls:
        # It is imported late, so that a launch does not wait for it.
        from sixfold.app.live.call_list import draw_who_has_yet_to_roll

        draw_who_has_yet_to_roll(view)
    with form.section(look="strip"):
        draw_table_prompts(view)
        offer_the_edit(view)
        if not view.campaign.finished:
            _offer_a_way_to_begin(view)
            _offer_what_heroes_need(view, entries)
            offer_the_next_turn_of_the_plot(view, recent)
        offer_a_backup(view)


@page("foes", on_phone="read_only", roles=EVERYONE, warm_up=True)
def foes(view: View) -> None:
    """Draw the strip of cards and tokens above the story."""
    form, present = view.form, view.game_form.present
    party = [who for who in present if not who.foe]
    if len(party) == 1:  # The top bar shows a lone hero.
        party = []
    enemies = sorted((who for who in present if who.foe), key=lambda who: who.down)
    # A table's party is longer than a phone is wide, and its player acts as only one of them.
    in_order = enemies + party if view.presence.joined else party + enemies
    form.add(*(card_for(view, who) for who in in_order))
    offer_to_clear_the_defeated(view)
    round = view.campaign.encounter.round
    if view.game.rounds != "none":
        if round:
            form.add(Button(f"Round {round}: next", Act("round"), "next"))
        elif enemies:
            form.add(Button("Start rounds", Act("round"), "play"))
    form.add(*tokens_in_play(view.campaign))
    if view.game.has_foes:
        form.link("Foe", Open(Page("move", "new-foe")), "add")
    if view.game.has_story:
        form.link("Clock or thread", Open(Page("new-loose-end")), "add")


def _has_a_question(view: View) -> bool:
    snapshot = view.presence.snapshot
    return bool(view.opened.waiting or (snapshot and snapshot.question))


def _own_heroes(view: View) -> list[Any]:
    return [hero for hero in view.campaign.heroes if view.is_gm or view.seat.runs(hero.id)]


def _offer_a_way_to_begin(view: View) -> None:
    """Offer whatever must come before play: a hero, sending them to the GM, or a first scene."""
    form, campaign = view.form, view.campaign
    if view.presence.snapshot and all(hero.dead for hero in _own_heroes(view)):
        form.link("Choose your hero", Open(Page("seat")), "people", "main")
    elif not campaign.heroes:
        form.link("Make a hero", Open(Page("move", "new-hero")), "add", "main")
        if view.game.hero_roller:
            form.link("Roll me a hero", Act("roll-hero"), "dice")
    elif campaign.invited_to and not view.presence.joined:
        # The GM opens the story, so this is what is left for a player to do.
        actor = view.game_form.actor
        hero = campaign.heroes[0] if actor.foe else actor
        send = Open(Page("share-hero", actor=hero.id))
        form.link("Send to GM", send, "qr", "plain" if campaign.scene else "main")
    elif not campaign.scene:
        form.add(_first_scene_button(view))


def _first_scene_button(view: View) -> Button:
    campaign = view.campaign
    if view.is_gm and not campaign.running and (prepared := campaign.scene_names()):
        id, name = next(iter(prepared.items()))
        start = Act("start-scene", values={"scene": id})
        return Button(f"Begin with “{name}”", start, "play", "main")
    return Button("Begin the story", Act("scene"), "play", "main")


def _offer_what_heroes_need(view: View, entries: list[EntryView]) -> None:
    """Offer each move that the seat's heroes need, unless the screen has a button for it."""
    offered = [button.action for entry in entries for button in entry.buttons]
    own = _own_heroes(view)
    for hero in view.campaign.heroes:
        take_back_hero(view, hero)
        if hero not in own:
            continue
        for button in _buttons_for_needs(view, hero, own):
            if button.action not in offered:
                offered.append(button.action)
                view.form.add(button)


def _buttons_for_needs(view: View, hero: Any, own: list[Any]) -> list[Button]:
    buttons = []
    for need in hero.needs():
        # A new hero can wait while another stands, and a phone has "Choose your hero" instead.
        if need.move == "new-hero" and (view.seat.phone or not all(each.down for each in own)):
            continue
        button = button_for(need)
        if len(view.campaign.heroes) > 1 and need.actor:
            button.label = f"{hero}: {button.label}"
        buttons.append(button)
    return buttons


def _offer_scene_ticks(view: View, entries: list[EntryView]) -> None:
    """Offer the marked clocks' ticks on the scene's heading, so that they scroll away with it."""
    for shown in reversed(entries):
        if shown.entry.kind in HEADINGS and shown.entry.status == "done":
            shown.buttons += scene_tick_buttons(view.campaign)
            return


def _offer_to_show_secret_result(view: View, newest: EntryView) -> None:
    """Offer to show a table's result. A scene's are secret, but often worth reading out."""
    entry, key = newest.entry, f"show {newest.id}"
    if entry.secret and entry.kind == "table" and entry.status == "done":
        newest.buttons.append(Button("Show this result", Press(key), "eye"))
        if view.form.was_pressed(key, "Show this result"):
            view.opened.rewrite(entry.id, changes_to_reveal(view.opened, entry))
