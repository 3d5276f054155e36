"""A host and its phones, on a line that a test can spoil."""

import itertools
import random

from tests.helpers.driver import PLAY, Driver, a_page, parts


class Device(Driver):
    """Does what the shell does with a line: carries messages, and waits for the host's answer."""

    def __init__(self, room, **options):
        self.room, self.peers, self.hosting = room, [], ""
        self.awaiting, self.answer, self.notices, self.then = False, None, [], []
        self.passages = {}
        super().__init__(**options)

    def ask(self, command=None, pages=(), heard=(), tick=False, **more):
        self.room.now += self.room.pace
        line = {"hosting": self.hosting, "peers": self.peers, "heard": [*heard], "tick": tick}
        reply = super().ask(command, pages, line=line, now=self.room.now, **more)
        self.notices += reply["notices"]
        self.then += reply["then"]
        self.passages |= {passage["peer"]: passage for passage in reply["passages"]}
        if reply["awaiting"] or reply["answered"]:
            self.awaiting, self.answer = reply["awaiting"], reply
        for message in reply["said"]:
            self.room.carry(self, message)
        self.peers = [peer for peer in self.peers if peer not in reply["hang_up"]]
        return reply

    def send(self, command):
        """The command's outcome, wherever it was carried out."""
        reply = self.ask(command)
        self.room.settle()
        return self.answer if reply["awaiting"] else reply

    def do(self, command, pages=(), **more):
        reply = self.ask(command, pages, **more)
        self.room.settle()
        reply = self.answer if reply["awaiting"] else reply
        assert reply["refusal"] == "", reply["refusal"]
        return reply

    @property
    def table(self):
        return self.ask()["frame"]["table"]

    @property
    def hero(self):
        return self.ask()["frame"]["actor"]

    def points(self):
        cards = parts(self.look("foes"), "Card")
        return {card["name"]: card["meters"][0]["now"] for card in cards}

    def buttons(self, page="story"):
        return [button["label"] for button in parts(self.look(page), "Button")]


class Room:
    def __init__(self, game="tiny-2d6", seed=0):
        self.rng, self.now, self.pace = random.Random(seed), Driver.now, 100
        self.trouble = 0  # the chance of each kind of mishap to a message
        self.flying, self.sent, self.lines = [], [], {}
        self._names = map(str, itertools.count(1))
        self.host = Device(self, seat="gm")
        self.host.submit(a_page("game", game), "quick")
        self.host.hosting = self.host.campaign

    def join(self, hero=None):
        """A new phone, which picks that hero or, with True, rolls one."""
        phone = self.connect(Device(self))
        if hero is True:
            phone.act("roll-hero")
        elif hero:
            phone.submit(a_page("seat"), f"pick {hero}")
        return phone

    def connect(self, phone):
        peer = next(self._names)
        self.lines[peer], phone.peers = phone, [peer]
        self.host.peers = [*self.host.peers, peer]
        phone.ask(pages=PLAY)
        self.settle()
        return phone

    def cut(self, phone):
        self.host.peers = [peer for peer in self.host.peers if self.lines[peer] is not phone]
        phone.peers = []
        phone.ask()
        self.host.ask()

    def carry(self, sender, message):
        to = self.lines.get(message["peer"]) if sender is self.host else self.host
        message = {"peer": message["peer"], "text": message["text"]}
        self.sent.append((to, message["text"]))
        copies = (self.rng.random() >= self.trouble) + (self.rng.random() < self.trouble)
        self.flying += [(to, message)] * copies

    def deliver(self):
        early = self.rng.random() < self.trouble * 2
        to, message = self.flying.pop(self.rng.randrange(len(self.flying)) if early else 0)
        if to and message["peer"] in to.peers:
            to.ask(heard=[message])

    def settle(self):
        """On a troubled line, some of it stays in the air."""
        while self.flying and self.rng.random() >= self.trouble:
            self.deliver()
