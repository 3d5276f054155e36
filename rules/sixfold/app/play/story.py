"""The story so far, and who and what is in play."""

from itertools import islice

from sixfold.app.heroes.characters import card_for, offer_to_clear_the_defeated, take_back_hero
from sixfold.app.hints import hint_for
from sixfold.app.journal.entries import in_the_open, told
from sixfold.app.journal.follow_up_buttons import lead_onward
from sixfold.app.live.pages.talk import what_the_table_asks
from sixfold.app.loose_ends.overview import tokens
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.play.player_view import pin_what_is_on_show
from sixfold.app.play.previously import previously
from sixfold.app.reminders import offer_a_backup
from sixfold.app.rules.rules_update import offer_the_edit
from sixfold.app.view import View
from sixfold.engine.game_form import button_for
from sixfold.ui.actions import Act, Open, Page, Press
from sixfold.ui.widgets import Button, EntryView, Story

RECENT = 20


@page("story", on_phone="read_only", roles=EVERYONE, warm_up=True)
def story(view: View) -> None:
    form, campaign, opened = view.form, view.campaign, view.opened
    entries = told(opened, [*islice(opened.journal.newest(), RECENT)][::-1])
    story = Story(entries, "Nothing has happened yet. Roll, ask the oracle, or write a line.")
    if view.presence.joined:
        pin_what_is_on_show(view)
    form.add(story)
    if view.seat.role == "player":
        story.aside = previously(opened)
    if opened.waiting or (view.presence.snapshot and view.presence.snapshot.question):
        return
    if view.seat.role != "onlooker" and entries:
        lead_onward(campaign, entries)
        _offer_to_show(view, entries[-1])
        if not view.is_gm:
            story.aside = story.aside or hint_for(view, entries[-1])
    if not view.game.has_heroes:
        offer_a_backup(view)
        return
    offered = [button.action for each in entries for button in each.buttons]
    with form.section(look="strip"):
        what_the_table_asks(view)
        offer_the_edit(view)
        own = [hero for hero in campaign.heroes if view.is_gm or view.seat.runs(hero.id)]
        if view.presence.snapshot and all(hero.dead for hero in own):
            form.link("Choose your hero", Open(Page("seat")), "people", "main")
        elif not campaign.heroes:
            form.link("Make a hero", Open(Page("move", "new-hero")), "add", "main")
            if view.game.hero_roller:
                form.link("Roll me a hero", Act("roll-hero"), "dice")
        elif campaign.invited_to and not view.presence.joined:
            # The GM opens the story, so this is what is left for a player to do.
            actor = view.game_form.actor
            send = Open(Page("share-hero", actor=(campaign.heroes[0] if actor.foe else actor).id))
            form.link("Send to GM", send, "qr", "plain" if campaign.scene else "main")
        elif not campaign.scene:
            form.add(_beginning(view))
        for hero in campaign.heroes:
            take_back_hero(view, hero)
            for need in hero.needs() if hero in own else ():
                if need.move == "new-hero" and (view.seat.phone or not all(h.down for h in own)):
                    continue
                button = button_for(need)
                if len(campaign.heroes) > 1 and need.actor:
                    button.label = f"{hero}: {button.label}"
                if button.action not in offered:
                    offered.append(button.action)
                    form.add(button)
        offer_a_backup(view)


def _beginning(view: View) -> Button:
    if view.is_gm and not view.campaign.running:
        for id, name in view.campaign.scene_names().items():
            start = Act("start-scene", values={"scene": id})
            return Button(f"Begin with “{name}”", start, "play", "main")
    return Button("Begin the story", Act("scene"), "play", "main")


def _offer_to_show(view: View, last: EntryView) -> None:
    """A scene's tables are rolled in secret, and often give something to read out."""
    entry, key = last.entry, f"show {last.id}"
    if entry.secret and entry.kind == "table" and entry.status == "done":
        last.buttons.append(Button("Show this result", Press(key), "eye"))
        if view.form.was_pressed(key, "Show this result"):
            view.opened.rewrite(entry.id, in_the_open(view.opened, entry))


def round_button(view: View) -> Button:
    number = view.campaign.encounter.round
    if number:
        return Button(f"Round {number}: next", Act("round"), "next")
    return Button("Start rounds", Act("round"), "play")


@page("foes", on_phone="read_only", roles=EVERYONE, warm_up=True)
def foes(view: View) -> None:
    present = view.game_form.present
    party = [who for who in present if not who.foe]
    enemies = sorted((who for who in present if who.foe), key=lambda who: who.down)
    party = party if len(party) > 1 else []
    # A table's party is longer than a phone is wide, and its player acts as only one of them.
    in_order = enemies + party if view.presence.joined else party + enemies
    view.form.add(*(card_for(view, who) for who in in_order))
    offer_to_clear_the_defeated(view)
    if view.game.rounds != "none" and (enemies or view.campaign.encounter.round):
        view.form.add(round_button(view))
    view.form.add(*tokens(view.campaign))
    if view.game.has_foes:
        view.form.link("Foe", Open(Page("move", "new-foe")), "add")
    if view.game.has_story:
        view.form.link("Clock or thread", Open(Page("new-loose-end")), "add")
