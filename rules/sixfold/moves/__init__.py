"""This package holds the moves that every game has."""
