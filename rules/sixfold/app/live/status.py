"""This module words the state of a live table's connections for the top bar."""

from sixfold.app.live.replica import Replica
from sixfold.app.protocol import AtTable
from sixfold.app.request_context import Presence
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.turns import awaited, turn_line
from sixfold.ui.actions import Open, Page
from sixfold.ui.widgets import Button
from sixfold.words import counted, dotted

GATHER = Button("Gather the table", Open(Page("host", "gather")), "qr", "main")
SCAN_TO_REJOIN = Button("Scan to rejoin", Open(Page("join")), "scan", "main")


def status_of_host(opened: OpenCampaign, presence: Presence) -> AtTable:
    """Return the state of the seat that is worst off. One that has not come tonight is no alarm."""
    states = list(presence.seats.values())
    status = AtTable("host", "No phones yet", True, Page("live-table"))
    if states:
        status.words = f"{states.count('connected')} of {counted(len(states), 'phone')}"
    if "must_scan" in states or "coming_back" in states:
        status.connected, status.is_alarm = False, True
    if "must_scan" in states:
        status.next_step = GATHER
        if presence.hosting:
            status.detail = f"{states.count('must_scan')} must scan"
        else:
            status.words = "Table dropped"
        return status
    if "coming_back" in states:
        status.detail = f"{states.count('coming_back')} coming back"
    whose_turn, _ = turn_line(opened)
    status.turn = dotted(whose_turn, awaited(opened))
    return status


def status_of_phone(opened: OpenCampaign, presence: Presence, replica: Replica) -> AtTable:
    status = AtTable("player", "Cut off", presence.connection == "connected", Page("live-table"))
    status.is_alarm = presence.connection in ("coming_back", "must_scan")
    if replica.membership.screen:
        status.role = "screen"
    if presence.snapshot:
        whose_turn, status.my_turn = turn_line(opened)
        status.words, status.turn = "At the table", dotted(whose_turn, presence.snapshot.awaited)
    elif presence.connection == "connected":
        status.words = "Catching up"
    elif presence.versions_differ:
        # Another scan would only be turned away again.
        status.words, status.is_alarm = "Versions differ", True
        if not replica.membership.screen:
            status.next_step = Button("Update in the menu", Open(Page("menu")), "download", "main")
    elif presence.connection == "coming_back":
        status.detail, status.turn = "coming back", "Play on meanwhile"
    elif presence.connection == "must_scan":
        status.next_step = SCAN_TO_REJOIN
    else:
        status.words = "Table ended" if replica.membership.ended else "Not at the table"
        status.next_step = Button(SCAN_TO_REJOIN.label, SCAN_TO_REJOIN.action, "scan")
    return status
