from itertools import islice

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from sixfold.errors import Refusal
from sixfold.saves import SaveStore, pages
from tests.rules.saves.two_stores import Game, apply, contents, launch


class AgainstWholeCopies(RuleBasedStateMachine):
    """The model keeps a whole copy of the state and journal for every step."""

    def __init__(self):
        super().__init__()
        journal = {number: {"text": str(number)} for number in range(197)}
        self.save_store, self.stored = SaveStore({}, {}), {}
        self.save = self.save_store.create("campaign", {}, summary={}, entries=journal.values())
        self.now, self.undos, self.redos, self.undo_group = ({}, journal, 197), [], [], ""

    @rule(
        state=st.dictionaries(st.sampled_from("ab"), st.sampled_from(["x", "y", "long" * 500])),
        edits=st.dictionaries(
            st.sampled_from([0, 99, 100, 196]), st.sampled_from([None, {"text": "edited"}])
        ),
        added=st.sampled_from([0, 0, 1, 3]),
        label=st.sampled_from(["One", "Two"]),
        undo_group=st.sampled_from(["", "name", "name", "notes"]),
    )
    def commit(self, state, edits, added, label, undo_group):
        state = dict(sorted(state.items()))
        _, journal, first = self.now
        edits = edits | {first + number: {"text": label} for number in range(added)}
        self.save.commit(state, edits, label=label, undo_group=undo_group)
        journal = {number: entry for number, entry in (journal | edits).items() if entry}
        before, after = self.now, (state, journal, first + added)
        if after == before:
            return
        if undo_group and undo_group == self.undo_group:
            before = self.undos.pop()[1]
        self.now, self.redos, self.undo_group = after, [], undo_group if after != before else ""
        if after != before:
            self.undos.append((label, before))

    def step(self, action, source, target):
        if not source:
            with pytest.raises(Refusal, match="nothing to"):
                action()
            return
        label, then = source.pop()
        assert action() == label
        target.append((label, self.now))
        self.now, self.undo_group = then, ""

    @rule()
    def undo(self):
        self.step(self.save.undo, self.undos, self.redos)

    @rule()
    def redo(self):
        self.step(self.save.redo, self.redos, self.undos)

    @rule()
    def reload(self):
        self.stored = apply(self.stored, self.save_store.take_writes())
        self.save_store = launch(self.stored, self.stored)
        assert (self.save_store.notices, self.save_store.take_writes()) == ([], [])
        self.save = self.save_store.get(self.save.id)

    @invariant()
    def agrees(self):
        state, journal, next_entry = self.now
        labels = [steps[-1][0] if steps else "" for steps in (self.undos, self.redos)]
        assert contents(self.save) == (state, sorted(journal.items()), next_entry, {}, *labels)
        assert list(self.save.newest()) == sorted(journal.items(), reverse=True)
        assert self.save.entry(99) == journal.get(99)


TestUndoAndRedoMatchWholeCopies = AgainstWholeCopies.TestCase
TestUndoAndRedoMatchWholeCopies.settings = settings(max_examples=80, stateful_step_count=40)


def reloaded(game):
    game.flush()
    return launch(game.stored, game.stored).get(game.id)


def test_undo_is_sixty_deep_after_a_reload():
    game = Game(entries=80).play(75)
    save = reloaded(game)
    assert [save.undo() for _ in range(60)] == [f"Roll {n}" for n in range(75, 15, -1)]
    assert (save.state["rolls"], save.next_entry, save.undo_label) == (15, 95, "")
    for _ in range(60):
        save.redo()
    assert contents(save) == contents(game.save)


def test_a_commit_that_changes_nothing_writes_nothing_and_keeps_redo():
    game = Game().play(2)
    game.save.undo()
    game.flush()
    game.save.commit(dict(game.save.state), {0: dict(game.save.entry(0)), 7: None}, label="Idle")
    game.save.describe(name="Ashfall")
    assert (game.flush(), game.save.redo_label) == ([], "Roll 2")


def test_the_summary_is_outside_undo():
    game = Game().play(1)
    game.save.describe(pinned=True)
    game.save.undo()
    assert reloaded(game).summary == {"name": "Ashfall", "pinned": True}


def test_a_state_that_is_not_json_changes_nothing():
    game = Game().play(1)
    before = contents(game.save)
    with pytest.raises(TypeError):
        game.save.commit({"heroes": {1, 2}}, label="Bad")
    assert (contents(game.save), game.flush()) == (before, [])


@pytest.mark.parametrize("text", ["\ud83d alone \udc00", "骰子 кости نرد 🎲", "\x00:\n\u2028"])
def test_any_text_survives_in_heads_checkpoints_and_pages(text):
    game = Game()
    game.save_store.create("campaign", [text], summary={}, entries=[{text: text}] * 101, id=game.id)
    game.save.commit([text, text], {101: {text: text}}, label=text)
    game.save.describe(name=text)
    assert contents(reloaded(game)) == contents(game.save)
    assert all(value.isascii() for value in game.stored.values())


def test_the_journal_is_read_from_any_place_in_either_direction():
    save = Game(entries=250).save
    assert [number for number, _ in save.newest(before=101)] == list(range(100, -1, -1))
    assert [number for number, _ in save.oldest(start=199)] == list(range(199, 250))
    assert list(save.newest(before=0)) == list(save.oldest(start=250)) == []


def test_a_gap_in_imported_entries_keeps_the_later_numbers():
    save = SaveStore({}, {}).create(
        "campaign", {}, summary={}, entries=[None, {"text": "kept"}, None]
    )
    assert (list(save.oldest()), save.next_entry) == ([(1, {"text": "kept"})], 3)


def test_only_the_pages_that_are_reached_are_opened(monkeypatch):
    game = Game(entries=1010)
    opened, decode = [], pages.decode
    monkeypatch.setattr(pages, "decode", lambda *value: opened.append(value[0]) or decode(*value))
    assert len(list(islice(reloaded(game).newest(), 30))) == 30
    assert [name.split("-")[0] for name in opened] == ["page9"]


def test_a_roll_writes_as_little_in_a_long_campaign_as_in_a_short_one():
    def written(entries):
        game = Game(entries)
        return sum(len(key) + len(text or "") for _ in range(200) for key, text in game.roll())

    short = written(100)
    assert short / 200 < 3000
    assert written(10_000) <= 1.2 * short


def test_twenty_thousand_ordinary_entries_fit_in_the_smallest_storage():
    game = Game(entries=19_800).play(200)
    assert sum(len(key) + len(text) for key, text in game.stored.items()) < 2_600_000
    assert sum(1 for _ in reloaded(game).oldest()) == 20_000
