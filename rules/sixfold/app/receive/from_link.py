"""This module shows what a link carries, with the button that takes it in."""

from sixfold.app.conflicts import (
    scenes_already_here,
    warn_keeps_both,
)
from sixfold.app.prepare.descriptions import describe_foe
from sixfold.app.random_tables.new_tables import plan_tables
from sixfold.app.random_tables.table_widgets import show_rows
from sixfold.app.receive.destination import apply_to, choose_destination
from sixfold.app.receive.hero import preview_hero
from sixfold.app.receive.invitation import preview_invitation
from sixfold.app.rules.game_versions import preview_game
from sixfold.app.rules.rules_update import (
    migrate_into_campaign,
)
from sixfold.app.view import View
from sixfold.campaign.scenes import Scene, put_scenes
from sixfold.open_campaign.projection import public_foes
from sixfold.sharing.custom_games import SentGame
from sixfold.sharing.link_contents import (
    Invitation,
    LinkContent,
    SentEncounter,
    SentHero,
)
from sixfold.tables import Table
from sixfold.ui.actions import Close
from sixfold.ui.widgets import Listing
from sixfold.words import counted, dotted


def preview_link(view: View, content: LinkContent, tag: str) -> None:
    """Show a link's content. `tag` begins the keys of the fields, and differs for each link."""
    match content:
        case SentHero():
            preview_hero(view, content, tag)
        case SentEncounter():
            _preview_encounter(view, content, tag)
        case Invitation():
            preview_invitation(view, content)
        case SentGame():
            preview_game(view, content)
        case _:
            _preview_table(view, content, tag)


def _preview_encounter(view: View, sent: SentEncounter, tag: str) -> None:
    form = view.form
    scene = Scene(name=sent.name.strip(), notes=sent.gm_notes)
    view.panel.title = "An encounter"
    form.say(dotted(str(scene), counted(len(sent.foes), "foe")), "body")
    destination = choose_destination(view, sent, tag)
    campaign = destination.campaign
    if destination.is_new:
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
        apply_to(view, destination, add, f"“{scene}” is among the GM's prepared scenes.", "gm")


def _preview_table(view: View, table: Table, tag: str) -> None:
    view.panel.title = "A table"
    view.form.say(dotted(table.name, table.dice, counted(len(table.rows), "row")), "body")
    plan = plan_tables(view.form, view.library, {"": table}, tag)
    show_rows(view, table)
    if view.main_button("import", "Add to my tables"):
        plan.store(view.library)
        added = plan.added.get("")
        view.toast(f"“{added.name}” is in your tables." if added else "Nothing was added.")
        view.then(Close())
