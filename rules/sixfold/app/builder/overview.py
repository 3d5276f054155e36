"""The first page of a game, and of a campaign's house rules."""

from copy import deepcopy
from functools import cache

from sixfold.app.builder.context import Bench
from sixfold.app.builder.sheets import sheet_sections
from sixfold.app.builder.wording import check_words, sheet_words
from sixfold.custom import TEMPLATES, Description, new_id, template
from sixfold.custom.description import Check, Input, Stat
from sixfold.device import own_games
from sixfold.saves import Save
from sixfold.ui.actions import Close, Open, Page, Press, Submit
from sixfold.ui.widgets import Button, Icon, Listing, Tile
from sixfold.words import dotted, listed


def game_page(bench: Bench, save: Save) -> None:
    form, game = bench.form, bench.game
    bench.head(game, "Your own game")
    form.add(Tile("Cover", game.tagline, game.cover, bench.into("cover")))
    _checks(bench)
    foes = game.foes and (listed(map(str, game.foes.ready)) or "No ready foes")
    harm = [f"Blows fall on {track}" for track in game.sheet.tracks if track.id == game.harm]
    lines: dict[str, tuple[str, Icon, str]] = {
        "sheet": ("The sheet", "person", sheet_words(game.sheet)),
        "heroes": ("Ready heroes", "people", listed(map(str, game.heroes))),
        "foes": ("Foes and harm", "sword", dotted(foes or "", *harm)),
        "tables": ("Tables", "dice", listed(map(str, game.tables))),
        "oracle": ("The oracle", "ask", "Its own" if game.oracle else "Sixfold's"),
        "rules": ("The rules page", "book", listed(map(str, game.rules))),
    }
    with form.section("The rest of the game"):
        for field, (title, icon, line) in lines.items():
            form.add(Listing(title, line or "None yet", bench.into(field), icon=icon))
            bench.warn(field)
    with form.section(look="row"):
        form.link("Share", Open(Page("share-game", save.id)), "qr")
        if form.pressed("copy", "Make a copy", "copy", "quiet"):
            twin = deepcopy(game)
            twin.name = f"{game.name[:55]} copy"
            copied = own_games.create(bench.view.save_store, twin, bench.view.request.now)
            bench.view.then(Close(), Open(Page("build", copied.id)))
        if form.pressed("delete", "Delete", "remove", "danger"):
            own_games.delete(save)
            undo = Button("Undo", Submit(Page("deleted"), f"restore {save.id}"))
            bench.view.toast(f"Deleted “{game}”. Its campaigns play on.", undo)


def house_page(bench: Bench) -> None:
    bench.head("House rules", f"Of {bench.view.campaign}")
    bench.form.say("These are added to every hero's sheet, and to the dock.")
    sheet_sections(bench, bench.game.sheet, ["sheet"])
    _checks(bench)


def _checks(bench: Bench) -> None:
    with bench.form.section("Checks"):
        bench.parts(bench.game.checks, ["checks"], check_words)
        bench.warn("checks")
        with bench.pills():
            bench.form.link("Check", bench.into("checks"), "add")


def new_check_page(bench: Bench) -> None:
    """A check starts as a copy of another, so it works from the first."""
    form, game = bench.form, bench.game
    bench.head("A new check", "Start from one, and change it")
    sources = {"Like one of yours": {f"own {check.id}": (game, check) for check in game.checks}}
    sources["Or a way to roll"] = {id: (t, t.checks[0]) for id, t in templates().items()}
    for title, checks in sources.items():
        with form.section(title):
            for key, (source, check) in checks.items():
                name = str(check if source is game else source)
                form.add(Listing(name, check_words(check), Press(key)))
                if form.was_pressed(key, "Add a check"):
                    new = deepcopy(check) if source is game else _fitted(check, source, game)
                    new.id, new.name = new_id(), "New check"
                    bench.add(game, "checks", new)
                    bench.view.then(Close())
                    bench.open_new("checks", new.id)


@cache
def templates() -> dict[str, Description]:
    """Shared, so each is copied before a change."""
    return {id: template(id) for id in TEMPLATES}


def _fitted(original: Check, source: Description, game: Description) -> Check:
    """The roll and the results, without whatever belongs to the template's own sheet and world."""
    check = deepcopy(original)
    check.text, check.chips, check.rerolls = "", [], []
    for result in (*check.results, *check.flags):
        result.text, result.effects = "", []
    for each in check.inputs:
        if each.source == "hero":
            _fit_input(each, source, game)
        each.among, each.source = [], "asked" if each.source == "foe" else each.source
    return check


def _fit_input(part: Input, source: Description, game: Description) -> None:
    """A stat of another kind would make nonsense, such as a die of +1 sides. So that is asked."""
    theirs = [stat for stat in source.sheet.stats if stat.id in part.among or not part.among]
    if not (theirs and game.sheet.stats and all(_alike(s, theirs[0]) for s in game.sheet.stats)):
        part.source = "asked"
        if theirs:
            part.low, part.high, part.start = theirs[0].low, theirs[0].high, theirs[0].start


def _alike(one: Stat, other: Stat) -> bool:
    sized = max(one.high, 1) <= 2 * max(other.high, 1) <= 4 * max(one.high, 1)
    return (
        sized and (one.look == "die") == (other.look == "die") and (one.low < 0) <= (other.low < 0)
    )
