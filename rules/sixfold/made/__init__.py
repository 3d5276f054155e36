"""Games that players make: a description in blocks, its odds, and the `Game` that it becomes."""

from sixfold.made.chances import Span, odds, odds_across, odds_bar, span, success
from sixfold.made.checking import Problem, problems
from sixfold.made.compiling import compile
from sixfold.made.description import Description, new_id
from sixfold.made.files import TEMPLATES, from_data, load, read, template, to_data, write

__all__ = [
    "TEMPLATES",
    "Description",
    "Problem",
    "Span",
    "compile",
    "from_data",
    "load",
    "new_id",
    "odds",
    "odds_across",
    "odds_bar",
    "problems",
    "read",
    "span",
    "success",
    "template",
    "to_data",
    "write",
]
