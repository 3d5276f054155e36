"""Other pages show a clock, thread, person or place as a token, which opens it or ticks it."""

from sixfold.app.view import Gone, View
from sixfold.campaign.campaign import AnyCampaign, LooseEnd
from sixfold.moves.scene_clocks import SCENE_TICK, clocks_owed_a_tick
from sixfold.ui.actions import Act, Open, Page, Press
from sixfold.ui.widgets import Button, Meter, Steps, Token
from sixfold.words import counted


def open_loose_end(end: LooseEnd) -> Open:
    return Open(Page("loose-end", str(end.id)))


def loose_end_of(view: View) -> LooseEnd:
    """Return the loose end that a page is about."""
    for end in view.campaign.loose_ends:
        if end.id == view.subject_number:
            return end
    raise Gone


def clock_meter(end: LooseEnd, label: str, *, controls: bool = True) -> Meter | None:
    """Return a meter of how full a clock is, or None for any other loose end."""
    if end.clock is None:
        return None
    change = Act("clock", values={"clock": end.id}) if controls else None
    return Meter(label, "", end.clock.now, end.clock.most, False, change)


def token_for(campaign: AnyCampaign, end: LooseEnd, *, ticks: bool = False) -> Token:
    """Return a token that opens the loose end or, with `ticks`, ticks its clock."""
    action = Act("clock", values={"clock": end.id, "by": 1}) if ticks else open_loose_end(end)
    clock = clock_meter(end, str(end), controls=False)
    return Token(end.id, str(end), campaign.kind_of(end), action, clock, end.secret)


def tokens_in_play(campaign: AnyCampaign) -> list[Token]:
    """Return a token for whatever is not closed or put away, the newest of each kind first."""
    ends = [*reversed(campaign.clocks), *reversed(campaign.threads), *reversed(campaign.people)]
    question = campaign.question  # It has a line of its own.
    return [token_for(campaign, end) for end in ends if not end.done and end is not question]


def steps_of(thread: LooseEnd, *, opens: bool = False) -> Steps:
    """Return a thread's steps or, with `opens`, a line that names it and opens its page."""
    left = thread.steps_needed - thread.steps
    if thread.done:
        caption = "Settled"
    elif thread.has_all_steps:
        caption = "Ready to be decided"
    else:
        caption = f"{counted(left, 'step')} to go"
    action = open_loose_end(thread) if opens else None
    most = thread.steps_needed
    now = min(thread.steps, most)
    return Steps(thread.id, str(thread), now, most, caption, action, thread.secret, thread.done)


def scene_tick_buttons(campaign: AnyCampaign) -> list[Button]:
    """Return a button for each clock that the last change of scene offers to tick."""
    return [
        Button(f"Tick “{end}”", Act(SCENE_TICK, values={"clock": end.id}), "clock")
        for end in clocks_owed_a_tick(campaign)
    ]


def draw_loose_ends_for_gm(view: View) -> None:
    """Draw the GM screen's section, where a clock can be set and a secret shown."""
    form, campaign = view.form, view.campaign
    with form.section("Clocks and threads", "plain"):
        with form.section(look="row"):
            form.link("Clock or thread", Open(Page("new-loose-end")), "add", "icon")
            form.link("Clocks, threads and people", Open(Page("loose-ends")), "edit", "icon")
        for end in campaign.loose_ends:
            if end.done:
                continue
            token = token_for(campaign, end)
            token.clock = clock_meter(end, str(end))
            if end.secret:
                token.reveal = _reveal_button(view, end)
            form.add(token)


def _reveal_button(view: View, end: LooseEnd) -> Button:
    key = f"show {end.id}"
    if view.form.was_pressed(key, f"Show the {view.campaign.kind_of(end)}"):
        end.secret = False
        view.toast_visibility(end, hidden=False)
    return Button(f"Show {end} to the players", Press(key), "hide", "icon")
