def editing(player):
    """Opens the hero's sheet for changes, from any screen."""
    return player.go("Sheet").tap("Edit")
