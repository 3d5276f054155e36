"""This module registers the builder's pages, and imports their code only when one is drawn.

The registry's own lazy import is not enough. A phone looks up the page of every link that it
draws, so its menu's "House rules" would import the builder and all of `custom`.
"""

from sixfold.app.page_registry import page
from sixfold.app.view import View


@page("own-game", on_phone="never")
def own_game(view: View) -> None:
    from sixfold.app.builder.starting import new_game_page

    new_game_page(view)


@page("build", on_phone="never", live=True)
def build(view: View) -> None:
    from sixfold.app.builder.editing import build_page

    build_page(view)


@page("test-roll", on_phone="never")
def test_roll(view: View) -> None:
    from sixfold.app.builder.test_roll import test_roll_page

    test_roll_page(view)
