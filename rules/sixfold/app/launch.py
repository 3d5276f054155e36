"""This module works out, ahead of a launch, the list of games and a warm interpreter."""

import json
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

import sixfold
from sixfold.app.dispatch import App
from sixfold.app.page_registry import PAGES
from sixfold.app.protocol import CatalogueGame, Panel, Reply, Request, Stored
from sixfold.app.reply_json import as_json
from sixfold.campaign.codec import to_json
from sixfold.engine.game import Starter
from sixfold.games import GAMES
from sixfold.ui.actions import Act, Answer, Cancel, Note, Page, Redo, Submit, Undo
from sixfold.ui.widgets import Prose
from sixfold.words import dotted


def catalogue_json() -> str:
    """Return the games as the start screen shows them, which is drawn before Python is up."""
    listed = []
    for game in GAMES.values():
        page, reply = Page("game", game.id), Reply()
        App().respond(Request([page]), reply)
        if panel := reply.panels[0]:
            words = game.id, game.title, game.tagline, game.credit
            openings = [_opening(starter) for starter in game.starters()]
            listed.append(CatalogueGame(*words, game.cover, page, panel, openings))
    return as_json(listed)


def _opening(starter: Starter[Any]) -> Panel:
    question = Prose(starter.question, "body")
    you = Prose(f"You play {dotted(starter.hero.name, starter.hero.about)}", "hint")
    return Panel(starter.scene, [Prose(starter.opening, "story"), question, you])


def warm_up() -> None:
    """Load and play each game in an app that is thrown away, so that a snapshot starts warm.

    That leaves the late imports done, the converters built and the usual odds worked out.
    """
    for module in walk_packages(sixfold.__path__, "sixfold."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    for game in GAMES.values():
        _play_a_little(game.id)


def _play_a_little(game_id: str) -> None:
    """Start a campaign, load it as a launch would, and give each kind of command."""
    app = App()
    begun = _ask(app, Request(command=Submit(Page("game", game_id), "quick")))
    (save,) = app.save_store.saves("campaign")
    foe = _ask(app, Request(command=Act("new-foe"), campaign=save.id))
    written = dict(begun["writes"] + foe["writes"])
    stored = Stored({key: text for key, text in written.items() if text is not None}, {})
    pages = [Page(name) for name, kind in PAGES.items() if kind.warm_up]
    loaded = _ask(app, Request(pages, campaign=save.id, seat="gm", stored=stored))
    dock = loaded["panels"][pages.index(Page("dock"))]
    for tab in dock["tabs"]:
        pages = [Page("story"), Page("question"), Page("dock", tab["id"])]
        # A refusal, such as of a Cancel with nothing to cancel, is worth warming too.
        for command in (Act(tab["id"]), Cancel()):
            _ask(app, Request(pages, command, campaign=save.id))
    for other_command in (Note("Warm"), Answer(0, ""), Undo(), Redo()):
        _ask(app, Request(command=other_command, campaign=save.id))


def _ask(app: App, request: Request) -> Any:
    reply = json.loads(app.handle(json.dumps(to_json(request))))
    if app.fault_count:
        raise RuntimeError("The warm-up failed")
    return reply
