import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rules.saves.two_stores import Game, apply, contents, launch


def history():
    """Yield the stores before each kind of batch, the batch, and the save before and after it."""
    game = Game(entries=190)
    yield {}, list(game.stored.items()), None, contents(game.save)
    actions = [
        *[game.commit_roll] * 22,
        lambda: game.save.commit(game.save.state, {5: {"text": "long " * 700}}, label="Edit"),
        game.save.undo,
        lambda: game.save.describe(pinned=True),
        lambda: game.save_store.create(
            "campaign", 1, summary={}, entries=[{"a": 1}] * 120, id=game.id
        ),
        lambda: game.save_store.erase(game.id),
    ]
    for action in actions:
        stored, before = game.stored, contents(game.save)
        action()
        yield stored, game.flush(), before, contents(game.save_store.get(game.id))


HISTORY = list(history())
ID = HISTORY[0][1][0][0].split(".")[0]
VERSIONS = [(apply(stored, writes), after) for stored, writes, _, after in HISTORY]
LIVING = st.sampled_from(range(len(VERSIONS) - 1))

DAMAGE = {
    "emptied": lambda text, place: "",
    "cut": lambda text, place: text[:place],
    "altered": lambda text, place: text[:place] + chr(ord(text[place]) ^ 3) + text[place + 1 :],
    "mangled": lambda text, place: text[:place] + "\ud800é" + text[place:],
}


def healed(local, copy):
    """Launch, and check that both stores end up equal and with nothing more to do."""
    save_store = launch(local, copy)
    writes = save_store.take_writes()
    stored = apply(local, writes)
    assert stored == apply(copy, writes)
    again = launch(stored, stored)
    assert (again.notices, again.take_writes(), again.damaged_values()) == (
        [],
        [],
        save_store.damaged_values(),
    )
    assert contents(again.get(ID)) == contents(save_store.get(ID))
    return save_store, stored


@pytest.mark.parametrize("copy_is", ["refused", "behind", "ahead"])
def test_a_save_that_stops_after_any_write_is_the_one_before_or_the_one_after(copy_is):
    for stored, writes, before, after in HISTORY:
        done = apply(stored, writes)
        for count in range(len(writes) + 1):
            local = apply(stored, writes[:count])
            copy = {"refused": local, "behind": stored, "ahead": done}[copy_is]
            save_store, result = healed(local, copy)
            if copy_is == "ahead" or f"{ID}.head" in dict(writes[:count]):
                assert (contents(save_store.get(ID)), result) == (after, done)
            elif stored:
                assert (contents(save_store.get(ID)), result) == (before, stored)
            else:  # A first checkpoint is a whole save, even before its head is written.
                assert contents(save_store.get(ID)) in (None, after)
            assert save_store.damaged_values() == {}


@given(LIVING, LIVING, st.integers(0, 9))
def test_healing_that_stops_after_any_write_loses_nothing(one, other, count):
    (local, _), (copy, _) = VERSIONS[one], VERSIONS[other]
    halfway = apply(local, launch(local, copy).take_writes()[:count])
    assert contents(healed(halfway, copy)[0].get(ID)) == VERSIONS[max(one, other)][1]
    assert contents(healed(halfway, halfway)[0].get(ID)) in (VERSIONS[one][1], VERSIONS[other][1])


@given(st.none() | LIVING, st.none() | LIVING)
def test_the_newer_store_wins_over_a_stale_or_emptied_one(local, copy):
    sides = [{} if version is None else VERSIONS[version][0] for version in (local, copy)]
    newest = max((version for version in (local, copy) if version is not None), default=None)
    save_store, stored = healed(*sides)
    assert (stored, contents(save_store.get(ID))) == (
        ({}, None) if newest is None else VERSIONS[newest]
    )
    assert ["from the safety copy" in text for text in save_store.notices] == [True] * (
        local != newest
    )


def test_each_save_is_taken_from_the_store_where_it_is_newer():
    one, other = Game(), Game()
    stale = one.stored, other.stored
    save_store = launch(one.play(1).stored | stale[1], stale[0] | other.play(1).stored)
    assert [save_store.get(game.id).state["rolls"] for game in (one, other)] == [1, 1]


@given(LIVING, st.booleans(), st.sampled_from(sorted(DAMAGE)), st.data())
def test_any_one_damaged_value_is_restored_told_and_kept(version, in_copy, damage, data):
    stored, expected = VERSIONS[version]
    key = list(stored)[data.draw(st.integers(0, len(stored) - 1))]
    bad = DAMAGE[damage](stored[key], data.draw(st.integers(0, len(stored[key]) - 1)))
    sides = [stored | {key: bad}, stored]
    save_store, result = healed(*(reversed(sides) if in_copy else sides))
    assert contents(save_store.get(ID)) == expected
    assert list(save_store.damaged_values().values()) == [bad]
    assert result == stored | save_store.damaged_values()
    (notice,) = save_store.notices
    assert "damaged" in notice


@given(LIVING, LIVING, st.data())
def test_no_mix_of_damage_stops_the_app_or_drops_a_damaged_value(one, other, data):
    sides = []
    for version in one, other:
        fates = st.sampled_from(["whole", "whole", "damaged", "gone"])
        values = [(key, text, data.draw(fates)) for key, text in VERSIONS[version][0].items()]
        sides.append({k: t + "!" * (fate == "damaged") for k, t, fate in values if fate != "gone"})
    save_store, _ = healed(*sides)
    damaged = {text for side in sides for text in side.values() if text.endswith("!")}
    assert damaged <= set(save_store.damaged_values().values())
    assert save_store.notices or not damaged
    if save := save_store.get(ID):
        while save.undo_label:
            save.undo()
        assert list(save.newest()) == list(save.oldest())[::-1]


def damaged_in_both(game, role):
    stored = game.stored | {game.key(role): "rubbish"}
    save_store = launch(stored, stored)
    assert "rubbish" in save_store.damaged_values().values()
    return save_store


def test_a_page_lost_from_both_stores_costs_only_its_entries():
    game = Game(entries=350).play(3)
    save_store = damaged_in_both(game, "page1")
    save = save_store.get(game.id)
    assert save.state == game.save.state
    assert list(save.oldest()) == [pair for pair in game.save.oldest() if pair[0] // 100 != 1]
    assert "part of the journal of “Ashfall”" in save_store.notices[0]
    assert save.undo() == "Roll 3"


def test_a_lost_page_is_filled_from_a_stale_copy():
    game = Game(entries=250)
    stale = game.stored
    game.save.commit(game.save.state, {5: {"text": "long " * 700}}, label="Edit")
    game.play(3)
    save = launch(game.stored | {game.key("page0"): "rubbish"}, stale).get(game.id)
    assert save.state["rolls"] == 3
    assert [number for number, _ in save.oldest()] == list(range(253))


@pytest.mark.parametrize(("role", "left"), [("index", 120), ("page0", 20)])
def test_salvage_takes_no_entries_from_the_save_that_an_import_replaced(role, left):
    game = Game(entries=350)
    stale = game.stored
    game.save_store.create("campaign", 1, summary={}, entries=[{"new": 1}] * 120, id=game.id)
    game.flush()
    save = launch(game.stored | {game.key(role): "rubbish"}, stale).get(game.id)
    assert [entry for _, entry in save.oldest()] == [{"new": 1}] * left


def test_an_index_lost_from_both_stores_costs_nothing():
    game = Game(entries=350).play(3)
    save_store = damaged_in_both(game, "index")
    assert contents(save_store.get(game.id)) == contents(game.save)
    assert "repaired “Ashfall”" in save_store.notices[0]


@pytest.mark.parametrize("copy_is", ["damaged", "stale"])
def test_a_lost_head_costs_only_the_moves_since_the_checkpoint(copy_is):
    game = Game(entries=350)
    stale = game.stored
    while len(game.roll()) == 1:
        pass
    at_checkpoint = contents(game.save)
    local = game.play(2).stored | {game.key("head"): "rubbish"}
    save_store = launch(local, stale if copy_is == "stale" else local)
    assert contents(save_store.get(game.id)) == at_checkpoint
    assert "recent changes to “Ashfall”" in save_store.notices[0]


def test_a_lost_checkpoint_falls_back_to_a_stale_copy():
    game = Game(entries=50)
    stale, then = game.stored, contents(game.save)
    save_store = launch(game.play(20).stored | {game.key("checkpoint"): "rubbish"}, stale)
    assert contents(save_store.get(game.id)) == then
    assert save_store.get(game.id).revision > game.save.revision
    assert "may be missing" in save_store.notices[0]


def test_a_save_that_cannot_be_opened_is_kept_in_full():
    game = Game(entries=350)
    save_store = damaged_in_both(game, "checkpoint")
    assert save_store.get(game.id) is None
    assert len(save_store.damaged_values()) == len(game.stored)
    assert "“Ashfall” could not be opened" in save_store.notices[0]
