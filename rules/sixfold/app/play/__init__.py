"""These pages are what a player plays on: the story, the dock, the oracle and Player view."""
