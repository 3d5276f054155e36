"""This module draws the first page of a game or of house rules, and adds checks to them."""

from copy import deepcopy
from functools import cache

from sixfold.app.builder.context import BuilderContext, name_of_copy
from sixfold.app.builder.sheets import sheet_sections
from sixfold.app.builder.wording import check_words, sheet_words
from sixfold.custom import TEMPLATES, Description, new_id, template
from sixfold.custom.description import Check, Input, Stat, find_part
from sixfold.device import own_games
from sixfold.saves import Save
from sixfold.ui.actions import Close, Open, Page, Press, Submit
from sixfold.ui.widgets import Button, Icon, Listing, Tile
from sixfold.words import dotted, listed


def game_page(builder: BuilderContext, save: Save) -> None:
    form, game = builder.form, builder.game
    builder.heading(game, "Your own game")
    form.add(Tile("Cover", game.tagline, game.cover, builder.open_below("cover")))
    _list_checks(builder)
    _list_other_pages(builder)
    _game_buttons(builder, save)


def _foes_words(game: Description) -> str:
    parts = []
    if game.foes:
        parts.append(listed(map(str, game.foes.ready)) or "No ready foes")
    if track := find_part(game.sheet.tracks, game.harm):
        parts.append(f"Blows fall on {track}")
    return dotted(*parts)


def _list_other_pages(builder: BuilderContext) -> None:
    form, game = builder.form, builder.game
    lines: dict[str, tuple[str, Icon, str]] = {
        "sheet": ("The sheet", "person", sheet_words(game.sheet)),
        "heroes": ("Ready heroes", "people", listed(map(str, game.heroes))),
        "foes": ("Foes and harm", "sword", _foes_words(game)),
        "tables": ("Tables", "dice", listed(map(str, game.tables))),
        "oracle": ("The oracle", "ask", "Its own" if game.oracle else "Sixfold's"),
        "rules": ("The rules page", "book", listed(map(str, game.rules))),
    }
    with form.section("The rest of the game"):
        for field, (title, icon, line) in lines.items():
            form.add(Listing(title, line or "None yet", builder.open_below(field), icon=icon))
            builder.show_problems(field)


def _game_buttons(builder: BuilderContext, save: Save) -> None:
    form, game = builder.form, builder.game
    with form.section(look="row"):
        form.link("Share", Open(Page("share-game", save.id)), "qr")
        if form.pressed("copy", "Make a copy", "copy", "quiet"):
            copy = deepcopy(game)
            copy.name = name_of_copy(game)
            copied = own_games.create(builder.view.save_store, copy, builder.view.request.now)
            builder.view.then(Close(), Open(Page("build", copied.id)))
        if form.pressed("delete", "Delete", "remove", "danger"):
            own_games.delete(save)
            undo = Button("Undo", Submit(Page("deleted"), f"restore {save.id}"))
            builder.view.toast(f"Deleted “{game}”. Its campaigns play on.", undo)


def house_page(builder: BuilderContext) -> None:
    builder.heading("House rules", f"Of {builder.view.campaign}")
    builder.form.say("These are added to every hero's sheet, and to the dock.")
    sheet_sections(builder, builder.game.sheet, ["sheet"])
    _list_checks(builder)


def _list_checks(builder: BuilderContext) -> None:
    with builder.form.section("Checks"):
        builder.list_parts(builder.game.checks, ["checks"], check_words)
        builder.show_problems("checks")
        with builder.pills():
            builder.form.link("Check", builder.open_below("checks"), "add")


def new_check_page(builder: BuilderContext) -> None:
    """Offer checks to copy. A new check starts as a copy, so that it works from the first."""
    form, game = builder.form, builder.game
    builder.heading("A new check", "Start from one, and change it")

    def pressed(key: str, name: str, check: Check) -> bool:
        form.add(Listing(name, check_words(check), Press(key)))
        return form.was_pressed(key, "Add a check")

    new = None
    with form.section("Like one of yours"):
        for check in game.checks:
            if pressed(f"own {check.id}", str(check), check):
                new = deepcopy(check)
    with form.section("Or a way to roll"):
        for id, source in templates().items():
            if pressed(id, str(source), source.checks[0]):
                new = _check_from_template(source, game)
    if new:
        new.id, new.name = new_id(), "New check"
        builder.add(game, "checks", new)
        builder.view.then(Close())
        builder.open_new("checks", new.id)


@cache
def templates() -> dict[str, Description]:
    """Return every template by its id. They are shared, so copy one before changing it."""
    return {id: template(id) for id in TEMPLATES}


def _check_from_template(source: Description, game: Description) -> Check:
    """Return a template's roll and results, without what belongs to its own sheet and world."""
    check = deepcopy(source.checks[0])
    check.text, check.chips, check.rerolls = "", [], []
    for result in check.results_and_flags:
        result.text, result.effects = "", []
    for input in check.inputs:
        if input.source == "hero":
            _fit_input(input, source, game)
        else:
            input.source = "asked"
        input.among = []
    return check


def _fit_input(input: Input, source: Description, game: Description) -> None:
    """Let a template's input come from the game's stats if they suit it, and else ask for it.

    A stat of another kind would make nonsense, such as a die with +1 sides.
    """
    stats = (stat for stat in source.sheet.stats if not input.among or stat.id in input.among)
    original = next(stats, None)
    if original is None:
        input.source = "asked"
    elif not (game.sheet.stats and all(_can_replace(stat, original) for stat in game.sheet.stats)):
        input.source = "asked"
        input.low, input.high, input.start = original.low, original.high, original.start


def _can_replace(stat: Stat, original: Stat) -> bool:
    """Return whether a stat is of the same kind as the original, and within twice its size."""
    if (stat.look == "die") != (original.look == "die"):
        return False
    if stat.low < 0 <= original.low:
        return False
    smaller, larger = sorted((max(stat.high, 1), max(original.high, 1)))
    return larger <= 2 * smaller
