"""This module defines the one kind of error that a player is meant to read."""


class Refusal(Exception):
    """A `Refusal` says in the player's words why something was not done. Nothing has changed."""
