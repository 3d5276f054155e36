"""A host and four phones play at random over a line that drops, repeats, reorders and cuts."""

from collections import Counter

import pytest

from sixfold.app.live.phone_commands import run_phone_command
from sixfold.campaign.seats import Seat
from sixfold.games import GAMES
from tests.helpers.driver import a_page, parts
from tests.helpers.live_table import Room
from tests.helpers.random_taps import some_command
from tests.helpers.twins import act, submit

SECRETS = [
    act("new-foe", {"name": "Hush lurker", "hidden": True}),
    submit("party", {"notes": "Hush plot"}),
    submit("character", {"gm notes": "Hush heir"}, 1),
    submit("encounters", {}, "", "new"),
]


def some_tap(rng, device, actor=None):
    if device.look("question"):
        return some_command(rng, device, a_page("question"))
    tabs = [tab["id"] for tab in device.look(a_page("dock", actor=actor))["tabs"]]
    pages = [a_page("story"), a_page("sheet"), *(a_page("dock", tab, actor) for tab in tabs)]
    command = some_command(rng, device, rng.choice(pages))
    edits_a_note = command and command.get("page", {}).get("name") == "entry"  # They are counted.
    return None if edits_a_note else command


def the_gm_plays(rng, host):
    luck = rng.random()
    if luck < 0.3:
        host.ask(rng.choice(SECRETS))
        host.ask(rng.choice([act("dice", text="Hush roll"), act("ask")]), secret=True)
    elif luck < 0.6:
        host.ask(act("harm", {"amount": 3}, actor=rng.choice(host.state["heroes"])["id"]))
    elif luck < 0.7:
        host.ask(rng.choice([act("round"), submit("bestiary", {}, "0", "ready 0")]))
    elif host.look("question"):
        host.ask(some_command(rng, host, a_page("question")))
    else:
        host.ask(act("attack", actor=rng.choice(host.state["heroes"])["id"]))


def play(room, phones, steps):
    """Play at random, and return the notes that were written."""
    rng, notes = room.rng, []
    for step in range(steps):
        phone, luck = rng.choice(phones), rng.random()
        if luck < 0.05:
            room.cut(phone)
            if rng.random() < 0.4:
                phone.reload()
        elif luck < 0.06:
            for each in phones:
                room.cut(each)
            room.host.reload()
        elif luck < 0.2:
            the_gm_plays(rng, room.host)
        elif not phone.peers and luck < 0.45:
            room.connect(phone)
        elif phone.awaiting or luck < 0.35:
            phone.ask(tick=True)
        elif luck < 0.6:
            notes.append(f"Note {step}.")
            assert not phone.ask({"type": "Note", "text": notes[-1]})["refusal"]
        elif command := some_tap(rng, phone):
            phone.ask(command)
        room.settle()
    return notes


def calm_down(room, phones):
    room.fault_rate = 0
    for _ in range(3):
        for phone in phones:
            if not phone.peers:
                room.connect(phone)
            phone.ask(tick=True)
            room.settle()
            while phone.look("question"):
                phone.send({"type": "Cancel"})


def story(device, seat):
    """Return the journal as one phone's seat sees it, with that phone's whispers."""
    journal = device.opened.seen_from(Seat("player", seat)).journal
    return [*journal.oldest()]


def sheets(device):
    cards = parts(device.ask(pages=["players"], seat="onlooker")["panels"], "Card")
    return [(card["name"], card["meters"]) for card in cards]


@pytest.mark.long
@pytest.mark.parametrize(
    ("seed", "game"), [*enumerate(GAMES), (6, "2d6-everything"), (10, "tiny-2d6")]
)
def test_all_agree_in_the_end_each_command_runs_once_and_no_secret_is_sent(seed, game, monkeypatch):
    done = Counter()

    def counted(save_store, opened, device, command, now):
        done[device.id, command.number] += 1
        return run_phone_command(save_store, opened, device, command, now)

    monkeypatch.setattr("sixfold.app.live.host.run_phone_command", counted)
    room = Room(game, seed)
    room.host.submit(a_page("bestiary", "0", values={"count": 2}), "ready 1")
    phones = [room.join(1), *(room.join(True) for _ in range(3))]
    phones[1].real_dice, room.fault_rate = True, 0.15
    notes = play(room, phones, 220)
    calm_down(room, phones)

    written = Counter(entry.get("text") for _, entry in room.host.save.oldest())
    assert len(notes) > 15 and [note for note in notes if written[note] != 1] == []
    assert len(done) > 40 and set(done.values()) == {1}
    for phone in phones:
        membership = phone.save.summary["ticket"]
        assert sum(id == membership["seat"] for id, _ in done) == membership["numbered"]
        assert phone.table["words"] == "At the table"
        assert story(phone, membership["seat"]) == story(room.host, membership["seat"])
        assert sheets(phone) == sheets(room.host)
        assert [n for n in phone.notices if "earlier tap" not in n] == []
    assert "played apart" in str([*room.host.save.oldest()])
    to_phones = " ".join(text for to, text in room.sent if to is not room.host)
    assert "Hush" in str(room.host.state) and "Hush" not in to_phones
    assert not any(words in to_phones for words in ("bleed_out", "rounds to live", "gm_notes"))
    for phone in phones:
        others = " ".join(text for to, text in room.sent if to not in (room.host, phone))
        assert phone.save.summary["ticket"]["key"] not in others
