"""A `Driver` uses the app as the shell does: JSON in, JSON out, and every write stored."""

import json
import re

from sixfold.app import App
from sixfold.app.failures import FAULT

PLAY = ("foes", "story", "dock", "question")
GM = ("party", "encounter", "story", "dock", "question")
# This is what `str` makes of an object that has no words of its own.
REPR = re.compile(r"\b[A-Z]\w+\([a-z_]+=| object at 0x")
FIRST_ARGUMENT = re.compile(r"\([a-z_]+=")
CONTAINERS = {dict, list}


def reprs_in(text):
    """Return each `repr` in the text. `REPR` is slow, so it is tried only where it could match."""
    if FIRST_ARGUMENT.search(text) or " object at 0x" in text:
        return REPR.findall(text)
    return []


def parts(value, kind):
    """Return an iterator over every object of one type, however deep in a reply."""
    found = []
    _collect([value], kind, found)
    return iter(found)


def _collect(container, kind, found):
    if type(container) is dict:
        if container.get("type") == kind:
            found.append(container)
        container = container.values()
    for each in container:
        if type(each) in CONTAINERS:
            _collect(each, kind, found)


def a_page(name, subject="", actor=None, target=None, values=None):
    return {
        "name": name,
        "subject": subject,
        "actor": actor,
        "target": target,
        "values": values or {},
    }


class Driver:
    now = 1_800_000_000_000

    def __init__(self, store=None, *, seat="player", real_dice=False):
        self.store = dict(store or {})
        self.campaign, self.seat, self.real_dice = "", seat, real_dice
        self.reload()

    @classmethod
    def playing(cls, game="tiny-2d6", **options):
        driver = cls(**options)
        driver.submit(a_page("game", game), "quick")
        return driver

    def reload(self):
        self.app = App()
        return self.ask(stored={"local": dict(self.store), "copy": {}})

    def ask(self, command=None, pages=(), **more):
        request = {
            "command": command,
            "pages": [a_page(page) if isinstance(page, str) else page for page in pages],
            "campaign": self.campaign,
            "seat": self.seat,
            "real_dice": self.real_dice,
            "site": "https://example.org/sixfold/",
            "now": self.now,
        }
        text = self.app.handle(json.dumps(request | more))
        assert reprs_in(text) == []
        reply = json.loads(text)
        assert reply["refusal"] != FAULT
        for key, value in reply["writes"]:
            if value is None:
                self.store.pop(key, None)
            else:
                self.store[key] = value
        for step in reply["then"]:
            if step["type"] == "Go" and step["campaign"] is not None:
                self.campaign = step["campaign"]
        return reply

    def do(self, command, pages=(), **more):
        reply = self.ask(command, pages, **more)
        assert reply["refusal"] == ""
        return reply

    def act(self, move, values=None, secret=False, **more):
        act = {"type": "Act", "move": move, "values": values or {}, **more}
        return self.do(act, secret=secret)

    def submit(self, page, press=""):
        return self.do({"type": "Submit", "page": page, "press": press})

    def faces(self, faces):
        (wanted,) = parts(self.look("question"), "Faces")
        return self.do(wanted["answer"] | {"values": {"faces": faces}})

    def look(self, page):
        return self.ask(pages=[page])["panels"][0]

    def tap(self, page, label):
        """Press the page's button or listing of that name."""
        page = a_page(page) if isinstance(page, str) else page
        panel = self.look(page)
        named = [b for b in parts(panel, "Button") if b["label"] == label]
        action = (named or [x for x in parts(panel, "Listing") if x["title"] == label])[0]["action"]
        if action["type"] == "Press":
            return self.submit(page, action["key"])
        if action == (panel["main"] or {}).get("action"):
            action = action | {"values": page["values"] | action["values"]}
        return self.do(action)

    def entries(self, page="story"):
        return [each["entry"] for each in parts(self.look(page), "EntryView")]

    def without_question(self):
        """Remove the thread that a quick start brings, for a test of other threads."""
        self.submit(a_page("loose-end", str(self.opened.campaign.question.id)), "remove")
        return self

    def hide_last(self, ends):
        """Make the newest clock, thread or person secret. Return its id."""
        id = self.state[ends.split()[0]][-1]["id"]
        self.submit(a_page("loose-ends", values={f"{ends}.{id}.secret": True}))
        return id

    @property
    def opened(self):
        return self.app.open(self.campaign)

    @property
    def last_foe(self):
        return self.state["foes"][-1]["id"]

    @property
    def save(self):
        return self.app.save_store.get(self.campaign)

    @property
    def state(self):
        return self.save.state["campaign"]
