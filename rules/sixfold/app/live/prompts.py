"""These buttons stand under the story for as long as a live table waits for this seat."""

from sixfold.app.view import View
from sixfold.open_campaign.turns import awaited_by
from sixfold.ui.actions import Open, Page


def draw_table_prompts(view: View) -> None:
    """Draw the rolls that the GM asks for, the sheets to settle, and the questions to answer."""
    if not view.is_gm and view.calls:
        # It is imported late, so that a launch does not wait for it.
        from sixfold.app.live.call_list import draw_own_calls

        draw_own_calls(view)
    _draw_disputes(view)
    if not view.seat.phone:
        for move in view.opened.others_waiting:
            question = Open(Page("question", str(move.id)))
            view.form.link(f"Answer for {awaited_by(view.opened, move)}", question, "phone")


def _draw_disputes(view: View) -> None:
    if not view.campaign.disputes:
        return
    # It is imported late, so that a first roll does not wait for it.
    from sixfold.app.live.pages.dispute import disputes_to_settle, prompt_for_dispute

    for dispute in disputes_to_settle(view):
        view.form.add(prompt_for_dispute(view.campaign, dispute))
