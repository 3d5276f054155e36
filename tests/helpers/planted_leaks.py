"""This module plants leaks in the projection, to show that the tests of secrecy can fail."""

from dataclasses import replace

from sixfold.open_campaign.projection import in_view


def leaking(*fields):
    """Return a stand-in for `in_view` that lets these fields of a campaign through whole."""
    return lambda whole: replace(in_view(whole), **{name: getattr(whole, name) for name in fields})
