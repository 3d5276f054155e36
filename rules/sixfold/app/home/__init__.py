"""These pages start a campaign and get around the app: the start screen, menu and search."""
