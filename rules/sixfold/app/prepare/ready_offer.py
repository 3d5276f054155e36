"""This module offers a game's ready adventure. A launch draws the offer, so it imports little."""

from collections.abc import Collection

from sixfold.app.view import View
from sixfold.engine.game import AnyGame
from sixfold.preparation.ready import READY, is_already_prepared
from sixfold.ui.actions import Open, Page
from sixfold.ui.widgets import Listing
from sixfold.words import dotted


def offer_ready_adventure(view: View, game: AnyGame, scene_names: Collection[str] = ()) -> None:
    """List the game's ready adventure, unless it is among the scenes that are named."""
    ready = READY.get(game.id)
    if ready and not is_already_prepared(ready, scene_names):
        line = dotted("A ready adventure for a GM to run", ready.teaser)
        view.form.add(
            Listing(ready.title, line, Open(Page("ready-adventure", game.id)), icon="book")
        )
