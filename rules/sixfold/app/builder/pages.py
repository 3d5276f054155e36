"""The builder's pages. Its code is imported late, since a launch into play never needs it."""

from sixfold.app.page_registry import page
from sixfold.app.view import View


@page("own-game", on_phone="never")
def own_game(view: View) -> None:
    from sixfold.app.builder.starting import begin

    begin(view)


@page("build", on_phone="never", live=True)
def build(view: View) -> None:
    from sixfold.app.builder.editing import edit

    edit(view)


@page("test-roll", on_phone="never")
def test_roll(view: View) -> None:
    from sixfold.app.builder.test_roll import rehearse

    rehearse(view)
