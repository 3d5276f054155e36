"""These pages make and edit a custom game, and a campaign's house rules."""
