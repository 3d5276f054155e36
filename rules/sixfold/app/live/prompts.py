"""These buttons stand under the story for as long as a live table waits for this seat."""

from sixfold.app.view import View
from sixfold.open_campaign.turns import awaited_by
from sixfold.ui.actions import NOBODY, Act, Open, Page
from sixfold.ui.widgets import Button


def draw_table_prompts(view: View) -> None:
    """Draw the rolls that the GM asks for, the sheets to settle, and the questions to answer."""
    if not view.is_gm:
        _draw_calls_to_roll(view)
    _draw_disputes(view)
    if not view.seat.phone:
        for move in view.opened.others_waiting:
            question = Open(Page("question", str(move.id)))
            view.form.link(f"Answer for {awaited_by(view.opened, move)}", question, "phone")


def _draw_calls_to_roll(view: View) -> None:
    campaign = view.campaign
    heroes = {hero.id: hero for hero in campaign.heroes}
    for call in campaign.calls:
        move = next((move for move in view.opened.moves if move.id == call.move), None)
        if move and call.id in heroes and view.seat.runs(call.id):
            is_target_present = any(who.id == call.target for who in campaign.present)
            target = call.target if is_target_present else NOBODY
            act = Act(move.id, call.id, target, call.values, call.text)
            label = f"The GM asks {heroes[call.id]}: {move.name}"
            view.form.add(Button(label, act, "dice", "main", call.text))


def _draw_disputes(view: View) -> None:
    if not view.campaign.disputes:
        return
    # It is imported late, so that a first roll does not wait for it.
    from sixfold.app.live.pages.dispute import buttons_for_dispute, disputes_to_settle

    for dispute in disputes_to_settle(view):
        view.form.add(*buttons_for_dispute(view.campaign, dispute))
