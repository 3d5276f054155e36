"""Games that players make: a description in blocks, its odds, and the `Game` that it becomes."""

from sixfold.custom.chances import Span, odds, odds_across, odds_bar, span, success
from sixfold.custom.checking import Problem, problems
from sixfold.custom.compiling import compile
from sixfold.custom.description import Description, new_id
from sixfold.custom.files import TEMPLATES, from_data, load, read, template, to_data, write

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
