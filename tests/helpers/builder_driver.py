"""A `BuilderDriver` keeps a stack of pages as the shell does, and taps controls by name."""

from sixfold.device import own_games
from tests.helpers.driver import Driver, a_page, parts

FIELDS = ("Text", "Number", "Switch", "Choice", "Adder", "Chip")


class BuilderDriver:
    def __init__(self, driver=None):
        self.driver, self.stack, self.panel = driver or Driver(), [], None

    @classmethod
    def changing(cls, template="three-bands", name="Salt"):
        return (
            cls()
            .open(a_page("own-game", template))
            .set("Name your game", name)
            .tap("Change it first")
        )

    def open(self, page):
        self.stack.append(page)
        return self.draw()

    def back(self, pages=1):
        del self.stack[-pages:]
        return self.draw()

    def draw(self):
        panels = self.driver.ask(pages=self.stack)["panels"]
        shown = [(page, panel) for page, panel in zip(self.stack, panels, strict=True) if panel]
        self.stack, self.panel = [page for page, _ in shown], shown[-1][1] if shown else None
        return self

    def perform(self, action):
        match action["type"]:
            case "Open":
                self.stack.append(action["page"])
            case "Close":
                del self.stack[0 if action["every"] else -1 :]
            case "Go":
                self.stack = []
            case "Fill":
                self.stack[-1] = self.stack[-1] | {
                    "values": self.stack[-1]["values"] | action["values"]
                }
            case "Press":
                self.perform({"type": "Submit", "page": self.stack[-1], "press": action["key"]})
            case _:
                self.reply = self.driver.ask(action)
                for step in self.reply["then"]:
                    self.perform(step)
        return self

    def enter(self, key, value):
        if not self.panel["live"]:
            return self.perform({"type": "Fill", "values": {key: value}})
        return self.perform({"type": "Submit", "page": self.stack[-1] | {"values": {key: value}}})

    def controls(self):
        """Return the name and the action of each control, with those that a "+" unfolds into."""
        named = [(each["label"], each) for each in parts(self.panel, "Button")]
        named += [(each["name"], each) for each in parts(self.panel, "Band")]
        named += [(e["title"], e) for kind in ("Listing", "Tile") for e in parts(self.panel, kind)]
        return [(name, each["action"]) for name, each in named if each["action"]]

    def fields(self):
        return [field for kind in FIELDS for field in parts(self.panel, kind)]

    def field(self, label):
        return {field["label"]: field for field in reversed(self.fields())}[label]

    def tap(self, *names):
        for name in names:
            self.reply = {"refusal": ""}
            self.perform(dict(reversed(self.controls()))[name]).draw()
            assert self.reply["refusal"] == ""
        return self

    def set(self, label, value):
        field, self.reply = self.field(label), {"refusal": ""}
        if field["type"] == "Choice":
            value = {option["label"]: option["value"] for option in field["options"]}[value]
        self.enter(field["key"], value).draw()
        assert self.reply["refusal"] == ""
        return self

    @property
    def game(self):
        return own_games.read(own_games.listed(self.driver.app.save_store)[0])

    @property
    def odds(self):
        return {
            each["label"]: each["exact"] for each in next(parts(self.panel, "OddsBar"))["slices"]
        }

    @property
    def warnings(self):
        return [each["text"] for each in parts(self.panel, "Prose") if each["look"] == "warning"]
