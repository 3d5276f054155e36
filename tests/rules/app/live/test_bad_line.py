"""A host and four phones play at random over a line that drops, repeats, reorders and cuts."""

from collections import Counter

import pytest

from sixfold.app.live.phone_commands import run_phone_command
from sixfold.app.live.replica import Replica
from sixfold.app.live.sheet_merge import SheetMerge
from sixfold.campaign.seats import Seat
from sixfold.games import GAMES
from sixfold.open_campaign.campaign_store import CampaignStore
from sixfold.open_campaign.move_runner import MoveRunner
from sixfold.open_campaign.open_campaign import OpenCampaign
from tests.helpers.driver import a_page, parts
from tests.helpers.live_table import Room
from tests.helpers.own_rules import housed
from tests.helpers.random_taps import some_command
from tests.helpers.story_audit import StoryAudit
from tests.helpers.twins import act, submit

STEPS = 300
SECRETS = [
    act("new-foe", {"name": "Hush lurker", "hidden": True}),
    submit("party", {"notes": "Hush plot"}),
    submit("character", {"gm notes": "Hush heir"}, 1),
    submit("encounters", {}, "", "new"),
]
HELPING_MOVES = ("staunch", "tend", "heal", "aid")
UNDO = {"type": "Undo"}


class Evening:
    """An `Evening` is random play at one table, with the host's every step audited."""

    def __init__(self, game, seed, monkeypatch, *, house_rules=False):
        self.room = room = Room(game, seed)
        self.rng, self.host = room.rng, room.host
        self.commands_run = Counter()
        self.lines = []  # Each note and each move of a phone is known by its own line of text.
        self.taken_back_apart = set()
        monkeypatch.setattr("sixfold.app.live.host.run_phone_command", self._run_and_count)
        if house_rules:
            housed(room.host)
        room.host.submit(a_page("bestiary", "0", values={"count": 2}), "ready 1")
        # Random play might make no secret, or undo them all.
        room.host.ask(submit("party", {"notes": "Hush from the start"}))
        self.phones = [room.join(1), *(room.join(True) for _ in range(3))]
        self.phones[1].real_dice = True
        # Only this phone edits its sheet, so every change to any other sheet must be told.
        self.editor = self.phones[3]
        self.audit = StoryAudit(room.host, [self.editor.hero])
        self._ask_the_host, room.host.ask = room.host.ask, self._ask_and_audit

    def _run_and_count(self, save_store, opened, device, command, now):
        self.commands_run[device.id, command.number] += 1
        kind = "Return" if command.alone else type(command.request.command).__name__
        self._cause = device.id, kind
        return run_phone_command(save_store, opened, device, command, now)

    def _ask_and_audit(self, command=None, *more, **options):
        self._cause = "", command["type"] if command else ""
        reply = self._ask_the_host(command, *more, **options)
        self.audit.edited_by_hand.update(self.editor.save.summary["ticket"].get("heroes", ()))
        self.audit.check(*self._cause)
        return reply

    def play(self):
        self.room.fault_rate = 0.15
        for step in range(STEPS):
            phone, luck = self.rng.choice(self.phones), self.rng.random()
            if step in (STEPS // 3, 2 * STEPS // 3):
                self.room.close_the_hosts_connections()
            elif luck < 0.07:
                self.break_the_line(phone)
            elif luck < 0.3:
                self.the_host_plays()
            elif not phone.peers and luck < 0.5:
                self.come_back(phone)
            elif phone.awaiting or luck < 0.35:
                phone.ask(tick=True)
            else:
                self.a_phone_plays(phone)
            self.room.settle()
        self.calm_down()

    def come_back(self, phone):
        """Connect a phone, now and then just as the GM is about to undo a slip."""
        has_slipped = self.rng.random() < 0.25
        if has_slipped:
            self.host.ask({"type": "Note", "text": "A slip"})
        self.room.connect(phone)
        if has_slipped:
            self.host.ask(UNDO)

    def break_the_line(self, phone):
        luck = self.rng.random()
        if luck < 0.1:
            for each in self.phones:
                self.room.cut(each)
            self.host.reload()
        else:
            self.room.cut(phone)
            if luck < 0.5:
                phone.reload()

    def the_host_plays(self):
        rng, host = self.rng, self.host
        luck, hero = rng.random(), rng.choice(host.state["heroes"])["id"]
        either_tab = rng.choice(["gm", "gm", "player"])
        if luck < 0.1:
            host.ask(rng.choice(SECRETS))
            host.ask(rng.choice([act("dice", text="Hush roll"), act("ask")]), secret=True)
        elif luck < 0.4:
            host.ask(act("harm", {"amount": rng.choice([2, 5, 20])}, actor=hero))
        elif luck < 0.43:
            host.ask(act("check", actor=hero), real_dice=True)
            host.ask({"type": "Cancel"}, seat=either_tab)
        elif luck < 0.5:
            host.ask(rng.choice([act("round"), submit("bestiary", {}, "0", "ready 0")]))
        elif luck < 0.7:
            host.ask(rng.choice([UNDO, UNDO, {"type": "Redo"}]), seat=either_tab)
        elif luck < 0.85 and (waiting := [m.id for m in host.opened.open_moves if m.waiting]):
            page = a_page("question", str(rng.choice(waiting)))
            cancel = {"type": "Cancel", "entry": int(page["subject"])}
            host.ask(rng.choice([cancel, some_command(rng, host, page)]), seat=either_tab)
        elif disputes := host.state.get("disputes"):
            host.ask(some_command(rng, host, a_page("dispute", str(rng.choice(disputes)["id"]))))
        elif host.look("question"):
            host.ask(some_command(rng, host, a_page("question")))
        else:
            host.ask(act("attack", actor=hero))

    def a_phone_plays(self, phone):
        command = self.some_command_of(phone)
        if command is None:
            return
        if command["type"] in ("Note", "Act"):
            command = command | {"text": f"Line {len(self.lines)} at {self.room.now}."}
        before = texts(phone)
        reply = phone.ask(command)
        if command["type"] == "Note":
            assert not reply["refusal"]
        if reply["refusal"]:
            return
        if command["type"] == "Note" or (command["type"] == "Act" and not reply["awaiting"]):
            self.lines.append(command["text"])
        elif command["type"] in ("Undo", "Cancel") and not reply["awaiting"]:
            self.taken_back_apart |= before.keys() - texts(phone).keys()

    def some_command_of(self, phone):
        rng, luck = self.rng, self.rng.random()
        if phone.look("question"):
            if luck < 0.3:
                return {"type": "Cancel"}
            return some_command(rng, phone, a_page("question"))
        if luck < 0.25:
            return {"type": "Note"}
        if luck < 0.35:
            return UNDO
        campaign = phone.opened.campaign
        target = rng.choice([*campaign.heroes, *campaign.foes, *campaign.foes]).id
        helping = [move.id for move in phone.opened.moves if move.id in HELPING_MOVES]
        if luck < 0.5 and helping:
            return act(rng.choice(helping), target=target)
        if luck < 0.65:
            return act("attack", target=target)
        if luck < 0.72:
            return act("track", {"by": rng.choice([-2, 2])})
        tabs = [tab["id"] for tab in phone.look("dock")["tabs"]]
        pages = [a_page("story"), *(a_page("dock", tab, None, target) for tab in tabs)]
        if phone is self.editor:
            pages += [a_page("sheet")] * 2
        command = some_command(rng, phone, rng.choice(pages))
        edited = command and command.get("page", {}).get("name")
        if edited == "entry" or (edited in ("sheet", "character") and phone is not self.editor):
            return None
        return None if command and command.get("press") == "screen" else command

    def calm_down(self):
        self.room.fault_rate = 0
        for _ in range(3):
            for phone in self.phones:
                if not set(phone.peers) & set(self.host.peers):
                    self.room.connect(phone)
                self.answer_every_question(phone)
                phone.ask(tick=True)
                self.room.settle()

    def answer_every_question(self, phone):
        while phone.look("question"):
            before = texts(phone)
            reply = phone.ask(some_command(self.rng, phone, a_page("question")), tick=True)
            if not reply["awaiting"]:
                self.taken_back_apart |= before.keys() - texts(phone).keys()
            self.room.settle()

    def assert_that_no_line_is_lost(self):
        written = texts(self.host)
        taken_back = self.taken_back_apart | self.audit.withdrawn
        lost = [line for line in self.lines if not written[line] and line not in taken_back]
        assert lost == [], "An entry is lost"
        standing = Counter(each.text for each in self.audit.entries.values() if not each.is_undone)
        assert [line for line in self.lines if standing[line] > 1] == []


def texts(device):
    return Counter(entry.get("text") for _, entry in device.save.oldest())


def story(device, seat):
    """Return the journal as one phone's seat sees it, with that phone's whispers."""
    journal = device.opened.seen_from(seat).journal
    return [*journal.oldest()]


def sheets(device):
    cards = parts(device.ask(pages=["players"], seat="onlooker")["panels"], "Card")
    return [(card["name"], card["meters"]) for card in cards]


@pytest.mark.long
@pytest.mark.parametrize(
    ("seed", "game"), [*enumerate(GAMES), (6, "2d6-everything"), (10, "tiny-2d6")]
)
def test_the_story_is_true_and_whole_all_agree_and_no_secret_is_sent(seed, game, monkeypatch):
    evening = Evening(game, seed, monkeypatch, house_rules=seed > len(GAMES))
    evening.play()
    room, phones, done = evening.room, evening.phones, evening.commands_run

    evening.assert_that_no_line_is_lost()
    assert len(evening.lines) > 15 and len(done) > 40 and set(done.values()) == {1}
    seen = evening.audit.seen
    assert seen["number"] > 5 and seen["Return", "phone"] > 2
    assert seen["Undo", "host"] and seen["Undo", "phone"]
    for phone in phones:
        membership = phone.save.summary["ticket"]
        assert sum(id == membership["seat"] for id, _ in done) == membership["numbered"]
        assert phone.table["words"] == "At the table"
        at_the_host = story(room.host, Seat("player", membership["seat"]))
        assert story(phone, Replica.of(phone.save).seat) == at_the_host
        assert sheets(phone) == sheets(room.host)
        assert [n for n in phone.notices if "earlier tap" not in n] == []
    to_phones = " ".join(text for to, text in room.sent if to is not room.host)
    assert "Hush" in str([room.host.state, texts(room.host)]) and "Hush" not in to_phones
    assert not any(words in to_phones for words in ("bleed_out", "rounds to live", "gm_notes"))
    for phone in phones:
        others = " ".join(text for to, text in room.sent if to not in (room.host, phone))
        assert phone.save.summary["ticket"]["key"] not in others


def tell_of_others_and_change_nothing(monkeypatch):
    repeat_move, repeat_edits = SheetMerge.repeat_move, SheetMerge.repeat_edits
    monkeypatch.setattr(
        SheetMerge,
        "repeat_move",
        lambda merge, *told: not merge.is_own or repeat_move(merge, *told),
    )
    monkeypatch.setattr(
        SheetMerge, "repeat_edits", lambda merge, edits: merge.is_own and repeat_edits(merge, edits)
    )


def put_a_return_on_the_undo_stack(monkeypatch):
    change_and_tell = OpenCampaign.change_and_tell
    monkeypatch.setattr(
        OpenCampaign, "change_and_tell", lambda *step, permanent=False: change_and_tell(*step)
    )


def let_any_cancel_erase_the_move(monkeypatch):
    commit = CampaignStore.commit

    def without_the_entry(store, seat, label, **step):
        if label == "Cancel":
            step["entries"] = dict.fromkeys(step["entries"])
        commit(store, seat, label, **step)

    monkeypatch.setattr(MoveRunner, "cancel", lambda runner, move, dice: runner.give_up(move))
    monkeypatch.setattr(CampaignStore, "commit", without_the_entry)


def let_the_gms_undo_erase_a_players_roll(monkeypatch):
    monkeypatch.setattr("sixfold.open_campaign.undoing.with_traces", lambda step, *_: step)


@pytest.mark.long
@pytest.mark.parametrize(
    ("plant", "finding"),
    [
        (tell_of_others_and_change_nothing, "The story and the sheet disagree"),
        (put_a_return_on_the_undo_stack, "What was played apart is lost"),
        (let_any_cancel_erase_the_move, "An entry is lost"),
        (let_the_gms_undo_erase_a_players_roll, "An entry is lost"),
    ],
)
def test_the_evening_fails_when_a_fault_is_planted(plant, finding, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=finding):
        for seed in range(5):  # The first finding ends it.
            Evening("2d6-everything", seed, monkeypatch).play()
