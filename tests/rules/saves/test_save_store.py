import pytest

from sixfold.errors import Refusal
from sixfold.saves import FORMAT, SaveStore, values
from tests.rules.saves.two_stores import Game, apply, contents, launch


def test_saves_are_listed_by_kind_under_ids_of_their_own():
    save_store = SaveStore({}, {})
    kinds = ["table", "campaign", "table"]
    ids = [save_store.create(kind, {}, summary={}).id for kind in kinds]
    again = SaveStore(apply({}, save_store.take_writes()), {})
    assert [save.id for save in again.saves("table")] == sorted([ids[0], ids[2]])
    assert (again.get(ids[1]).kind, again.get("unknown")) == ("campaign", None)


def test_a_list_of_saves_loads_no_checkpoint(monkeypatch):
    game = Game(entries=300)
    monkeypatch.setattr("sixfold.saves.save.decode", None)
    (save,) = launch(game.stored, game.stored).saves("campaign")
    assert save.summary == {"name": "Ashfall"}


def test_an_import_over_an_old_id_replaces_all_of_it_and_outranks_it():
    game = Game(entries=300).play(5)
    old = game.stored
    game.save_store.create("campaign", {"new": 1}, summary={"name": "New"}, id=game.id)
    game.flush()
    assert old.keys() & game.stored.keys() == {f"{game.id}.head"}
    expected = ({"new": 1}, [], 0, {"name": "New"}, "", "")
    assert contents(game.save) == contents(launch(old, game.stored).get(game.id)) == expected


@pytest.mark.parametrize("id", ["", "a.b", "a" * 65, "é", "a\n"])
def test_an_id_that_cannot_be_a_key_is_refused(id):
    save_store = SaveStore({}, {})
    with pytest.raises(Refusal, match="id"):
        save_store.create("table", {}, summary={}, id=id)
    assert save_store.take_writes() == []


def test_an_erased_save_does_not_come_back_from_a_stale_store():
    game = Game(entries=150).play(3)
    stale = game.stored
    game.save_store.erase(game.id)
    game.flush()
    assert list(game.stored) == [f"{game.id}.head"]
    for sides in (stale, game.stored), (game.stored, stale):
        save_store = launch(*sides)
        assert (save_store.get(game.id), save_store.notices) == (None, [])
        writes = save_store.take_writes()
        assert [apply(side, writes) for side in sides] == [game.stored] * 2


def test_an_erased_id_can_be_imported_again():
    game = Game().play(3)
    game.save_store.erase(game.id)
    game.flush()
    save_store = launch(game.stored, game.stored)
    save_store.create("campaign", "again", summary={}, id=game.id)
    assert (
        launch(game.stored, apply(game.stored, save_store.take_writes())).get(game.id).state
        == "again"
    )


def test_kept_values_stay_until_they_are_discarded():
    game = Game()
    damaged = game.stored | {game.key("head"): "rubbish"}
    stored = apply(damaged, launch(damaged, game.stored).take_writes())
    save_store = launch(stored, stored)
    assert (list(save_store.damaged_values().values()), save_store.notices) == (["rubbish"], [])
    save_store.discard_damaged_values()
    assert (save_store.damaged_values(), apply(stored, save_store.take_writes())) == (
        {},
        game.stored,
    )


def test_erasing_a_save_erases_its_kept_values():
    game = Game()
    damaged = game.stored | {game.key("checkpoint"): "rubbish"}
    save_store = launch(damaged, game.stored)
    save_store.erase(game.id)
    assert list(apply(damaged, save_store.take_writes())) == [f"{game.id}.head"]


@pytest.mark.parametrize("newer_side", ["local", "copy", "both"])
def test_a_save_from_a_newer_format_is_never_touched(newer_side):
    game = Game(entries=150)
    head = values.encode("head", {"summary": {"name": "Later"}}, FORMAT + 1)
    newer = {game.key("head"): head, f"{game.id}.unheard-of": "?", game.key("page0"): "?"}
    save_store = launch(
        *(newer if newer_side in (s, "both") else game.stored for s in ("local", "copy"))
    )
    assert (save_store.newer, save_store.get(game.id), save_store.damaged_values()) == (
        [{"name": "Later"}],
        None,
        {},
    )
    assert "newer version of Sixfold saved “Later”" in save_store.notices[0]
    with pytest.raises(Refusal, match="newer"):
        save_store.erase(game.id)
    with pytest.raises(Refusal, match="newer"):
        save_store.create("campaign", {}, summary={}, id=game.id)
    assert save_store.take_writes() == []


def test_a_newer_head_that_cannot_be_read_is_still_left_alone():
    save_store = SaveStore({"abc.head": f"{FORMAT + 1}:00000000:something else"}, {})
    assert (save_store.newer, save_store.take_writes()) == ([{}], [])


def test_a_value_passes_through_each_migration_from_its_own_format(monkeypatch):
    text = values.encode("head", [])
    monkeypatch.setattr(values, "FORMAT", FORMAT + 2)
    monkeypatch.setitem(values.MIGRATIONS, FORMAT, lambda name, content: [*content, name])
    monkeypatch.setitem(values.MIGRATIONS, FORMAT + 1, lambda name, content: [*content, "then"])
    assert values.decode("head", text) == ["head", "then"]


def test_keys_that_belong_to_no_save_are_left_alone():
    save_store = SaveStore({"stray": "1", "some.thing": "2"}, {"other.thing": "3"})
    assert (save_store.notices, save_store.take_writes()) == ([], [])


def test_many_restored_saves_make_one_notice():
    save_store = SaveStore({}, {})
    for name in "ABCDE":
        save_store.create("table", {}, summary={"name": name}, id=name)
    assert launch({}, apply({}, save_store.take_writes())).notices == [
        "Sixfold restored “A”, “B”, “C” and 2 more from the safety copy."
    ]
