import pytest

from tests.rules.saves.two_stores import Game, contents, launch


def erase(game):
    game.save_store.erase(game.id)


def replace(game):
    game.save_store.create("campaign", {"new": True}, summary={}, id=game.id)


def play_past_a_checkpoint(game):
    for _ in range(150):
        game.commit_roll()
    game.save.undo()
    game.save.describe(name="Other")
    game.save_store.create("table", {}, summary={})


@pytest.mark.parametrize("change", [erase, replace, play_past_a_checkpoint])
def test_a_transaction_that_fails_leaves_no_trace_even_once_its_writes_are_taken(change):
    game = Game(90).play(5)
    game.commit_roll()  # from before, and not yet written
    before = contents(game.save), game.save.revision
    with pytest.raises(ZeroDivisionError), game.save_store.transaction():
        change(game)
        game.save_store.take_writes()
        raise ZeroDivisionError
    assert (contents(game.save_store.get(game.id)), game.save.revision) == before
    assert game.save_store.saves("table") == []
    game.play(30)
    assert contents(launch(game.stored, game.stored).get(game.id)) == contents(game.save)
