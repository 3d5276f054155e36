"""These helpers ask for a roll from the GM's dock, and answer it as a player's shell does."""

from tests.helpers.driver import a_page, parts
from tests.helpers.live_table import Room
from tests.helpers.own_rules import housed, playing
from tests.helpers.twins import submit

FIELDS = ("Chip", "Choice", "Number", "Switch")


def ask(room, move="check", values=None, *, who=0, why="", actor=1, target=None, page="dock"):
    """Set a move up for `actor`, and ask it of the hero `who`, or with 0 of everyone."""
    dock = room.host.look(a_page(page, move, actor, target, values))
    (call,) = (to["page"] for to in parts(dock, "Open") if to["page"]["name"] == "call")
    return room.host.submit(
        call | {"values": call["values"] | {"who": str(who), "why": why}}, "ask"
    )


def yet_to_roll(gm):
    buttons = (button["label"] for button in parts(gm.look("story"), "Button"))
    return [label.removeprefix("Roll for ") for label in buttons if label.startswith("Roll for ")]


def fields(panel):
    return {field["label"]: field for kind in FIELDS for field in parts(panel, kind)}


class Dock:
    """A `Dock` holds a player's draft, and is opened on the roll that is asked of them, if any."""

    def __init__(self, device, draft=None):
        self.device = device
        self.page = a_page("dock", values=dict(draft or {}))
        for asked in self.panel["asked"][:1]:
            chosen = asked["choose"]
            self.page |= {key: chosen[key] for key in ("actor", "target")}
            self.page["subject"] = chosen["move"]

    @property
    def panel(self):
        return self.device.look(self.page)

    @property
    def odds(self):
        return next(parts(self.panel, "OddsBar"))

    @property
    def act(self):
        action = self.panel["main"]["action"]
        return action | {"values": action["values"] | self.page["values"]}

    def value(self, label):
        return fields(self.panel)[label]["value"]

    def set(self, label, value):
        self.page["values"][fields(self.panel)[label]["key"]] = value
        return self

    def roll(self, text=""):
        return self.device.do(self.act | {"text": text})


def seated(game, rules=""):
    """Return a table with Ada and Bo on phones, and a foe."""
    room = Room(game)
    if rules == "made":
        playing(driver=room.host)
    elif rules == "house":
        housed(room.host)
    room.host.hosting = room.host.campaign
    room.host.act("roll-hero")
    for id, name in enumerate(("Ada", "Bo"), 1):
        room.host.do(submit("character", {"name": name}, id))
    room.host.act("new-foe", {"name": "Orc"})
    room.ada, room.bo = room.join(1), room.join(2)
    return room
