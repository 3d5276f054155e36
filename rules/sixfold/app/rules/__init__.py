"""These pages show a game's rules, and move a campaign to another version of them."""
