"""The app takes one request from the shell and gives one reply."""

from sixfold.app.dispatch import App
from sixfold.app.launch import catalogue_json, warm_up

__all__ = ["App", "catalogue_json", "warm_up"]
