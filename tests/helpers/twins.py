"""Twins are two campaigns, played alike in the open, and differently behind the GM's screen."""

import random
from dataclasses import fields

from sixfold.app.protocol import SeatReply
from sixfold.campaign.seats import PLAYER
from sixfold.saves import diff
from tests.helpers.driver import Driver, a_page
from tests.helpers.random_taps import some_command, some_page, some_values
from tests.helpers.transfers import PUBLIC
from tests.helpers.twin_scenes import a_scene_is_run, act, some_preparation, submit

SENT = [field.name for field in fields(SeatReply)]
AT_EVERY_STEP = ["foes", "story", "dock", "question", "party", "encounter"]
AT_THE_END = [
    *("sheet", "journal", "oracle", "oracle-dock", "loose-ends", "order", "settings", "menu"),
    *("campaigns", "encounters", "invite", "share-hero", "export-journal", "print-journal"),
    *("on-show", "scene", "export-notes", "share-adventure", "reorder-scenes", "synopsis"),
    a_page("search", values={"search": "hush"}),
    a_page("bestiary", "0"),
    a_page("move", "new-foe"),
    a_page("backup", values=PUBLIC),
    a_page("export-journal", values={"format": "lonelog"}),
    a_page("journal", values={"search": "hush"}),
    a_page("journal", values={"contents": True}),
    "book",
    *(a_page("book-text", values={"detail": detail}) for detail in ("dice", "story", "words")),
    *(a_page("book-file", values={"format": kind, "hashes": []}) for kind in ("html", "epub")),
    "book-file",  # Without the hashes, this lists the pictures that the book wants.
]


class Twins:
    """`dice` is the generator behind all of the app's randomness."""

    def __init__(self, game, seed, dice):
        self.rng, self.dice = random.Random(seed), dice
        first = Driver.playing(game)
        first.submit(a_page("bestiary", "0"), "ready 0")
        first.real_dice = seed % 2 == 0
        second = Driver(first.store, real_dice=first.real_dice)
        second.campaign = first.campaign
        self.both = first, second
        self.open_steps = self.secret_steps = 0

    def play(self, steps):
        for step in range(steps):
            if step % 10 == 9:
                self._scene_is_run()
            for driver in self.both:
                if self.rng.random() < 0.5:
                    self._in_secret(driver)
            self._in_the_open()
        self.alike(None, AT_THE_END)
        self._story_ends()
        self.alike(None, AT_THE_END)
        self.alike(None, [*AT_EVERY_STEP, "players", "journal"], seat="onlooker")
        return self

    def alike(self, command, pages=AT_EVERY_STEP, **more):
        one, other = (
            {key: reply[key] for key in SENT} for reply in self._each(command, pages, more)
        )
        assert one == other, f"a secret shows: {diff(one, other)}"
        return one

    def _each(self, command, pages, more):
        seed, now = self.rng.random(), max(driver.now for driver in self.both) + 1000
        for driver in self.both:
            self.dice.seed(seed)
            driver.now = now
            yield driver.ask(command(driver) if callable(command) else command, pages, **more)

    def _in_the_open(self):
        rng, first, luck = self.rng, self.both[0], self.rng.random()
        if luck < 0.1 and not first.look("question"):
            self._shown_and_then_hidden()
        elif luck < 0.25 and first.ask()["frame"]["undo"]:
            self.alike({"type": "Undo"})
            self.alike(rng.choice([{"type": "Redo"}, {"type": "Note", "text": "No"}]))
        elif command := some_command(rng, first, some_page(rng, first)):
            self.open_steps += not self.alike(command)["refusal"]

    def _scene_is_run(self):
        self._free_the_gm()
        for step in a_scene_is_run(self.rng):
            replies = self._each(step, (), {"seat": "gm", "real_dice": False})
            assert [reply["refusal"] for reply in replies] == ["", ""]
        self.alike(None)
        self.alike(None, ["players"], seat="onlooker")

    def _story_ends(self):
        """End both stories. In the first, a secret thread is decided and has its epilogue."""
        self._free_the_gm()
        while self.both[0].look("question"):
            self.alike({"type": "Cancel"})
        first = self.both[0]
        first.now += 10
        first.ask(act("keep", {"name": "Hush", "secret": True}), seat="gm")
        thread = first.state["threads"][-1]["id"]
        first.ask(act("step", {"thread": str(thread), "line": "Hush"}), seat="gm")
        assert first.state["threads"][-1]["steps"] == 1

        def last_scene(driver):
            return act("deciding-scene", {"thread": thread}) if driver is first else act("scene")

        def epilogue(driver):
            hidden = driver.opened.campaign.hidden_ids()
            answers = {f"about {id}": f"Hush {id}" for id in hidden} | {"last words": "Fin"}
            return submit("epilogue", answers, "", "end")

        for step in (last_scene, epilogue):
            replies = self._each(step, (), {"seat": "gm", "real_dice": False})
            assert [reply["refusal"] for reply in replies] == ["", ""]
            self.alike(None)
        one, other = ([*each.opened.seen_from(PLAYER).journal.newest()][:3] for each in self.both)
        assert one == other, "a secret shows in the entries that a phone is sent"

    def _free_the_gm(self):
        for driver in self.both:  # A secret question would hold up the GM.
            cancel_the_gms_questions(driver)

    def _shown_and_then_hidden(self):
        def as_gm(command):
            for _ in self._each(command, (), {"seat": "gm"}):
                pass

        def name():
            return f"Hush {self.rng.randrange(999)}"

        def clock(driver):
            return driver.state["clocks"][-1]["id"]

        self._free_the_gm()
        if self.rng.random() < 0.5:
            as_gm(lambda _: submit("loose-ends", {"clocks.add": name()}))
            as_gm(lambda d: act("clock", {"clock": clock(d), "by": self.rng.randint(1, 3)}))
            as_gm(lambda d: submit("loose-ends", {f"clocks.{clock(d)}.secret": True}))
        else:
            as_gm(submit("bestiary", {}, "0", "ready 1"))
            as_gm(lambda d: submit("character", {"name": name()}, d.last_foe))
            as_gm(lambda d: act("track", {"by": -1}, actor=d.last_foe))
            as_gm(lambda d: submit("character", {"hidden": True}, d.last_foe))
        self.alike(None)

    def _in_secret(self, driver):
        before, store = in_plain_sight(driver.state), dict(driver.store)
        driver.seat, driver.now = "gm", driver.now + 10
        self.dice.seed(self.rng.random())
        command = self._some_secret(driver)
        done = command and not driver.ask(command, secret=self._switch(command))["refusal"]
        driver.seat = "player"
        if has_a_public_effect(driver, before):  # Such a step is left out.
            driver.store = store
            driver.reload()
        else:
            self.secret_steps += bool(done)

    def _switch(self, command):
        """Return whether to set the Secret switch.

        What is done to a hidden foe or clock must be secret with no help from it.
        """
        return command["type"] == "Note" or command.get("move") in ("dice", "ask", "check")

    def _some_secret(self, driver):
        rng, state, words = self.rng, driver.state, f"Hush {self.rng.randrange(999)}"
        if rng.random() < 0.3:
            return some_preparation(rng, driver)
        plans = [each["id"] for each in state.get("scenes", ())]
        ends = [end.id for end in driver.opened.campaign.loose_ends if not end.secret]
        hidden = [foe["id"] for foe in state.get("foes", ()) if not in_view(foe, state)]
        clocks = [clock["id"] for clock in state.get("clocks", ()) if clock.get("secret")]
        threads = [thread["id"] for thread in state.get("threads", ()) if thread.get("secret")]
        secrets = [
            act("keep", {"name": words, "secret": True}),
            *(act("step", {"thread": str(id), "line": words}) for id in threads[-2:]),
            *(act("close-thread", {"thread": id, "line": words}) for id in threads[:1]),
            *(act("avert", {"clock": clock, "line": words}) for clock in clocks[:1]),
            {"type": "Note", "text": words},
            act(rng.choice(["dice", "ask", "check"]), text=words),
            act("new-foe", {"name": rng.choice([words, "3 rats", "Foe"]), "hidden": True}),
            submit("bestiary", {"hidden": True}, "0", "ready 0"),
            submit("party", {"notes": words}),
            submit("synopsis", {"synopsis": words}),
            submit("character", {"gm notes": words}, 1),
            submit("character", {"bleed-out": rng.choice([11, 12])}, 1),
            submit("encounters", {}, "", "new"),
            *(submit("bestiary", {}, plan, "ready 2") for plan in plans[:1]),
            *(submit("loose-end", {"gm notes": words}, end) for end in ends[:3]),
            *(act("clock", {"clock": clock, "by": 1}) for clock in clocks[:1]),
            *(submit("loose-end", {"ticks each scene": True}, clock) for clock in clocks[-2:]),
            *(act("scene-tick", {"clock": clock}) for clock in clocks[-1:]),
            *(submit("loose-ends", {}, "", f"clocks.{clock}.remove") for clock in clocks[:1]),
        ]
        if not hidden or rng.random() < 0.5:
            return rng.choice(secrets)
        foe = rng.choice(hidden)
        sheet = a_page("character", str(foe))
        edit = some_values(rng, driver.look(sheet))
        return rng.choice(
            [
                submit("character", {} if "hidden" in edit else edit, foe),
                submit("character", {}, foe, rng.choice(["remove", "keep", "duplicate"])),
                act("track", {"to": 0}, actor=foe),
                act("harm", {"amount": 2}, actor=foe),
                act("attack", actor=1, target=foe),
                act("attack", actor=foe, target=0),
            ]
        )


def cancel_the_gms_questions(driver):
    while driver.ask(pages=["question"], seat="gm")["panels"][0]:
        driver.ask({"type": "Cancel"}, seat="gm")


def has_a_public_effect(driver, before):
    """Return whether the last step shows, now or once the question that it asks is declined."""
    if in_plain_sight(driver.state) != before:
        return True
    if not driver.opened.waiting:
        return False
    trial = Driver(driver.store)
    trial.campaign, trial.now = driver.campaign, driver.now
    cancel_the_gms_questions(trial)
    return in_plain_sight(trial.state) != before


def in_view(foe, state):
    """Return whether a foe is seen, or will be again when its scene is resumed."""
    started = [scene["id"] for scene in state.get("scenes", ()) if scene.get("started")]
    return not foe.get("hidden") and foe.get("encounter") in (None, *started)


def in_plain_sight(state):
    """Work out what is public apart from the app, so that a leak cannot pass for an effect."""
    foes = [foe for foe in state.get("foes", ()) if in_view(foe, state)]
    seen = [*state.get("heroes", ()), *foes]
    sheets = [{k: v for k, v in who.items() if k not in ("gm_notes", "bleed_out")} for who in seen]
    fight = next(e for e in state.get("encounters", [{}]) if e.get("id") == state.get("running"))
    turns = [turn for turn in fight.get("turns", ()) if turn["who"] in {who["id"] for who in seen}]
    return sheets, fight.get("round"), turns
