"""This module chooses what a player is told when something is not done."""

import traceback

from sixfold.errors import Refusal

FAULT = "Something went wrong inside Sixfold. Your saves are as they were."


def reason_for(error: Exception) -> str:
    """Return a refusal's own words. Log any other error, and return an apology for it."""
    if isinstance(error, Refusal):
        return str(error)
    traceback.print_exception(error)
    return FAULT
