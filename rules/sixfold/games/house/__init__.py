"""House rules add tracks, counters, lists and checks to a campaign's game.

They are a description, like a custom game's. A hero holds their values in `Character.house`.
"""
