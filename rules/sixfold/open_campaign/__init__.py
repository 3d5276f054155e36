"""This package runs an open campaign: it keeps secrets, replays moves, commits and undoes."""
