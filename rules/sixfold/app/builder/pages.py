"""The builder's pages. Its code is imported late, since a launch into play never needs it."""

from sixfold.app.view import View, page


@page("own-game")
def own_game(view: View) -> None:
    from sixfold.app.builder.starting import begin

    begin(view)


@page("build", live=True)
def build(view: View) -> None:
    from sixfold.app.builder.editing import edit

    edit(view)


@page("test-roll")
def test_roll(view: View) -> None:
    from sixfold.app.builder.test_roll import rehearse

    rehearse(view)
