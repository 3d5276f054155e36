"""These pages are the menu and a campaign's settings."""

from sixfold.app.home.start import campaign_fields
from sixfold.app.page_registry import page
from sixfold.app.view import View
from sixfold.sparks import SETTINGS
from sixfold.ui.actions import Go, Open, Page
from sixfold.ui.widgets import Icon, Listing


@page("menu", on_phone="local", warm_up=True)
def menu(view: View) -> None:
    view.panel.title = "Menu"
    form = view.form

    def line(title: str, to: Page, icon: Icon) -> None:
        form.add(Listing(title, "", Open(to), icon=icon))

    if view.in_campaign:
        form.add(Listing("All campaigns", "", Go("start", ""), icon="back"))
    if view.in_campaign and view.game.has_story:
        with form.section("This campaign"):
            line("Search", Page("search"), "search")
            line(f"{view.game.title} rules", Page("rules", view.game.id), "book")
            line("Clocks, threads and people", Page("loose-ends"), "pin")
            line("World and settings", Page("settings"), "settings")
            if view.campaign.made:
                line("Edit or share the game", Page("this-game"), "dice")
            line("House rules", Page("build", "house"), "edit")
            if view.campaign.scene and not view.campaign.finished:
                line("End the story", Page("epilogue"), "flag")
    with form.section("With others"):
        if view.in_campaign and view.game.has_heroes:
            line("Invite players", Page("invite"), "people")
            line("Host the table", Page("host"), "phone")
        line("Join a table", Page("join"), "scan")
    with form.section("Your things"):
        line("Random tables", Page("tables"), "dice")
        line("Open a link, QR code or backup", Page("receive"), "paste")
        line("Back up", Page("backup"), "download")


@page("settings", on_phone="never", live=True)
def settings(view: View) -> None:
    view.panel.title = "World and settings"
    campaign_fields(view.form, view.campaign)
    campaign = view.campaign
    campaign.setting = view.form.choice(
        "setting", "Sparks suit", SETTINGS, campaign.setting, look="menu"
    )
    for who in (*view.campaign.heroes, *view.campaign.foes):
        who.tidy()
