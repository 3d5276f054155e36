"""This package finds a name in what a player wrote, and shortens one for use in a sentence."""

from sixfold.names.finding import Name, folded
from sixfold.names.shortening import short_form

__all__ = ["Name", "folded", "short_form"]
