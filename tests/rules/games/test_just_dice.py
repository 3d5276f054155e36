"""Just dice says what it lacks, so that no caller has to know it by name."""

import pytest

from sixfold.games import EVERY_GAME, GAMES
from sixfold.games.just_dice import is_story
from sixfold.moves.joining import joining_moves


@pytest.mark.parametrize("id", EVERY_GAME)
def test_only_just_dice_has_no_heroes_no_story_and_no_rules_page(id):
    game, expected = EVERY_GAME[id], id in GAMES
    assert game.has_heroes == game.has_story == game.has_rules_page == is_story(id) == expected
    moves = [move.id for move in joining_moves(game)]
    assert moves == (["new-hero", "roll-hero", "new-foe"] if expected else [])
