"""This package lets a Python program play, through the same moves as the app."""

from sixfold.api.adventure import Adventure
from sixfold.api.characters import Character
from sixfold.api.inputs import Input
from sixfold.api.results import Result

__all__ = ["Adventure", "Character", "Input", "Result"]
