"""This module runs a host and its phones over connections that a test can make unreliable."""

import itertools
import random

from tests.helpers.driver import PLAY, Driver, a_page, parts


class LiveDriver(Driver):
    """This driver carries messages and waits for the host's answer, as the shell does."""

    def __init__(self, room, **options):
        self.room, self.peers, self.hosting = room, [], ""
        self.returning = []
        self.awaiting, self.answer, self.notices, self.then = False, None, [], []
        self.picture_permits = {}
        super().__init__(**options)

    def ask(self, command=None, pages=(), received=(), tick=False, **more):
        self.room.now += self.room.ms_a_request
        report = {
            "hosting": self.hosting,
            "peers": self.peers,
            "on_spares": [peer for peer in self.peers if peer in self.room.spares],
            "returning": self.returning,
            "received": [*received],
            "tick": tick,
        }
        reply = super().ask(command, pages, peer_report=report, now=self.room.now, **more)
        self.notices += reply["notices"]
        self.then += reply["then"]
        self.picture_permits |= {permit["peer"]: permit for permit in reply["picture_permits"]}
        if reply["awaiting"] or reply["answered"]:
            self.awaiting, self.answer = reply["awaiting"], reply
        for message in reply["outgoing"]:
            self.room.transmit(self, message)
        self.peers = [peer for peer in self.peers if peer not in reply["hang_up"]]
        self.returning = [p for p in self.returning if not {p, "*"} & set(reply["hang_up"])]
        return reply

    def send(self, command):
        """Return the reply to a command, wherever it was carried out."""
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
    """A `Room` holds a host, the phones that join it, and the messages between them."""

    def __init__(self, game="tiny-2d6", seed=0):
        self.rng, self.now, self.ms_a_request = random.Random(seed), Driver.now, 100
        self.fault_rate = 0  # This is the chance that a message is lost, and that it is repeated.
        self.in_flight, self.sent, self.phones_by_peer = [], [], {}
        self.spares = set()
        self._names = map(str, itertools.count(1))
        self.host = LiveDriver(self, seat="gm")
        self.host.submit(a_page("game", game), "quick")
        self.host.hosting = self.host.campaign

    def join(self, hero=None):
        """Return a new phone, which picks that hero or, with True, rolls one."""
        phone = self.connect(LiveDriver(self))
        if hero is True:
            phone.act("roll-hero")
        elif hero:
            phone.submit(a_page("seat"), f"pick {hero}")
        return phone

    def connect(self, phone, *, on_a_spare=False):
        peer = next(self._names)
        if on_a_spare:
            self.spares.add(peer)
        self._stop_expecting(phone)
        self.phones_by_peer[peer], phone.peers = phone, [peer]
        self.host.peers = [*self.host.peers, peer]
        phone.ask(pages=PLAY)
        self.settle()
        return phone

    def cut(self, phone, *, for_good=False):
        """Lose a phone's connection. Unless it is `for_good`, both shells expect it back."""
        self.host.returning += [p for p in self.host.peers if self.phones_by_peer[p] is phone]
        phone.returning += phone.peers
        if for_good:
            self._stop_expecting(phone)
        self.host.peers = [
            peer for peer in self.host.peers if self.phones_by_peer[peer] is not phone
        ]
        phone.peers = []
        phone.ask()
        self.host.ask()

    def _stop_expecting(self, phone):
        phone.returning = []
        self.host.returning = [
            p for p in self.host.returning if self.phones_by_peer[p] is not phone
        ]

    def close_the_hosts_connections(self):
        """Close them all, as a sleeping system does. No phone knows of it yet."""
        self.host.peers, self.host.returning = [], []
        self.host.ask()

    def transmit(self, sender, message):
        to = self.phones_by_peer.get(message["peer"]) if sender is self.host else self.host
        message = {"peer": message["peer"], "text": message["text"]}
        self.sent.append((to, message["text"]))
        is_lost = self.rng.random() < self.fault_rate
        is_repeated = self.rng.random() < self.fault_rate
        if not is_lost:
            self.in_flight.append((to, message))
        if is_repeated:
            self.in_flight.append((to, message))

    def deliver(self):
        """Deliver the oldest message or, on a faulty connection, sometimes another."""
        early = self.rng.random() < self.fault_rate * 2
        to, message = self.in_flight.pop(self.rng.randrange(len(self.in_flight)) if early else 0)
        if to and message["peer"] in to.peers:
            to.ask(received=[message])

    def settle(self):
        """Deliver messages until none is left. A faulty connection leaves some in flight."""
        while self.in_flight and self.rng.random() >= self.fault_rate:
            self.deliver()
