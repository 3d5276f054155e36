"""This page opens Just dice, which is kept as a campaign with no game."""

from sixfold.app.page_registry import page
from sixfold.app.view import View
from sixfold.device.campaigns import add_campaign, blank_campaign
from sixfold.device.summaries import campaigns_on
from sixfold.games import JUST_DICE
from sixfold.ui.actions import Choose, Go


@page("just-dice", on_phone="never")
def just_dice(view: View) -> None:
    view.panel.title = JUST_DICE.title
    view.form.say(JUST_DICE.tagline, "story")
    if view.main_button("open", JUST_DICE.title):
        open_just_dice(view)


def open_just_dice(view: View) -> None:
    """Go to the dice of the Just dice campaign that was played last, or of a new one."""
    saves = [
        s for s, summary in campaigns_on(view.save_store).items() if summary.game == JUST_DICE.id
    ]
    campaign = blank_campaign(JUST_DICE)
    campaign.name = JUST_DICE.title
    save = saves[0] if saves else add_campaign(view.save_store, campaign, view.request.now)
    view.then(Go("play", save.id), Choose(move="dice"))
