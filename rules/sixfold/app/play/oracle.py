"""The Oracle screen."""

from itertools import islice

from sixfold.app.journal.entries import told
from sixfold.app.journal.follow_up_buttons import lead_onward
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.random_tables.table_list import table_list
from sixfold.app.view import View
from sixfold.ui.widgets import Story

LOOK_BACK = 30
ANSWERS = ("oracle", "table", "spark")


@page("oracle", on_phone="read_only", roles=EVERYONE, warm_up=True)
def oracle(view: View) -> None:
    recent = islice(view.opened.journal.newest(), LOOK_BACK)
    last = told(view.opened, islice((e for e in recent if e.kind in ANSWERS), 1))
    if view.seat.role != "onlooker" and not view.opened.waiting:
        lead_onward(view.campaign, last)
    view.form.add(Story(last, "Ask a yes-or-no question about the world, or roll on a table."))
    table_list(view)
