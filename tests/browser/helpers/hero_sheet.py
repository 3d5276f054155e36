"""This step is shared by the tests that change a hero."""


def edit_sheet(player):
    """Open the hero's sheet for changes, from any screen."""
    return player.go("Sheet").tap("Edit")
