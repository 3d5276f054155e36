"""A custom game is one that a player makes. It is data: a `Description`, with no code.

This package reads a description, checks it, works out its odds, and compiles it into a `Game`.
"""

from sixfold.custom.chances import odds, odds_across, odds_bar, success
from sixfold.custom.checking import Problem, problems
from sixfold.custom.compiling import compile
from sixfold.custom.description import Description, new_id
from sixfold.custom.files import TEMPLATES, from_data, load, read, template, to_data, write
from sixfold.custom.inputs import ValueRange, input_range

__all__ = [
    "TEMPLATES",
    "Description",
    "Problem",
    "ValueRange",
    "compile",
    "from_data",
    "input_range",
    "load",
    "new_id",
    "odds",
    "odds_across",
    "odds_bar",
    "problems",
    "read",
    "success",
    "template",
    "to_data",
    "write",
]
