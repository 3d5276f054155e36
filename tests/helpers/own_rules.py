"""These helpers put a custom game or house rules, with one of every block, on a device."""

from copy import deepcopy

from sixfold import custom
from sixfold.custom import description as d
from sixfold.custom.schema import read_value
from sixfold.device import house_rules
from sixfold.games.custom_rules import snapshot_of
from sixfold.sharing.custom_games import game_link, read_game
from sixfold.ui.form import Form
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.transfers import accept

UNDO, REDO = {"type": "Undo"}, {"type": "Redo"}


def _check(name, inputs, effects, cost):
    missed, hit = effects
    return {
        "id": name.lower(),
        "name": name,
        "inputs": inputs,
        "dice": [{"id": "dice", "count": 2}],
        "bonus": [{"input": each["id"]} for each in inputs],
        "results": [
            {"id": "miss", "name": "Miss", "tone": "worst", "effects": missed},
            {"id": "hit", "name": "Hit", "when": [{"low": 8}], "tone": "best", "effects": hit},
        ],
        "rerolls": [{"id": "again", "name": "Dig deep", "cost": {"of": cost}, "after": ["miss"]}],
    }


_SALT = {
    "sixfold-game": 1,
    "id": "salt",
    "name": "Salt",
    "edited": 1000,
    "sheet": {
        "stats": [{"id": "grit", "name": "Grit"}, {"id": "wits", "name": "Wits"}],
        "tracks": [{"id": "breath", "name": "Breath", "size": 6}],
        "counters": [{"id": "luck", "name": "Luck", "start": 2}],
        "lists": [{"id": "gear", "name": "Gear", "gives": {"bonus": 1}}],
    },
    "harm": "breath",
    "checks": [
        _check(
            "Dare",
            [{"id": "stat", "name": "Stat"}],
            ([{"does": "hurt"}], [{"does": "harm", "amount": 2}]),
            "luck",
        )
    ],
    "foes": {
        "sheet": {"tracks": [{"id": "shell", "name": "Shell", "size": 4}]},
        "harm": "shell",
        "ready": [{"id": "crab", "name": "Crab"}, {"id": "eel", "name": "Eel"}],
    },
    "oracle": [{"text": "Ebb", "means": "no"}] * 3 + [{"text": "Flood", "means": "yes"}] * 3,
    "tables": [{"id": "finds", "name": "Finds", "rows": ["A boot", "A bell"]}],
    "heroes": [{"id": "ada", "name": "Ada", "values": {"grit": 1, "wits": 3, "gear": ["Rope"]}}],
}
_HOUSE = {
    "id": "house",
    "name": "House rules",
    "sheet": {
        "tracks": [{"id": "oil", "name": "Oil", "size": 4, "ending": "In the dark"}],
        "counters": [{"id": "favours", "name": "Favours", "start": 2}],
        "lists": [{"id": "scars", "name": "Scars", "gives": {"bonus": 1}}],
    },
    "checks": [_check("Forage", [], ([{"does": "take", "of": "oil"}], []), "favours")],
}


def salt():
    return custom.from_data(deepcopy(_SALT))


def edited_salt():
    """Grit is renamed, Wits removed, Breath shortened and Dread added. A hit takes 10."""
    game = salt()
    game.edited, game.heroes[0].values = 2000, {}
    game.sheet.stats = [d.Stat(id="grit", name="Nerve")]
    game.sheet.tracks[0].size = 4
    game.sheet.tracks.append(d.Track(id="dread", name="Dread", starts="empty"))
    game.checks[0].results[1].when[0].low = 10
    return game


def link_to(game):
    return game_link(read_game(custom.to_data(game)))


def give(driver, game):
    """Give a device the game as a file, and return the id of its save."""
    return next(parts(accept(driver, custom.write(game))["then"], "Page"))["subject"]


def playing(game=None, driver=None, **options):
    driver = driver or Driver(**options)
    driver.submit(a_page("game", give(driver, game or salt())), "quick")
    return driver


def review_of(driver):
    return a_page("take-edit", driver.campaign)


def take_the_edit(driver, game=None):
    give(driver, game or edited_salt())
    return accept(driver, review_of(driver))


def housed(driver):
    """Put house rules in as one step. The builder's own tests tap such rules together."""
    opened = driver.opened
    with opened.changing(Form()):
        rules = read_value(deepcopy(_HOUSE), d.Description)
        house_rules.adopt(opened.campaign, snapshot_of(rules))
    driver.ask()
    return driver


def sheet(driver, who=1):
    """Return a sheet's numbers, tracks and lines, by their labels."""
    panel = driver.look(a_page("character", str(who)))
    shown = {each["label"]: each["value"] for each in parts(panel, "Number")}
    shown |= {each["label"]: each["now"] for each in parts(panel, "Meter")}
    for line in parts([*parts(panel, "Item")], "Text"):
        shown.setdefault(f"{line['label']}:", []).append(line["value"])
    return shown


def fill(driver, label, value, who=1):
    page = a_page("character", str(who))
    panel = driver.look(page)
    if meters := [each for each in parts(panel, "Meter") if each["label"] == label]:
        change = meters[0]["change"]
        return driver.do(change | {"values": change["values"] | {"to": value}})
    fields = [*parts(panel, "Number"), *parts(panel, "Adder")]
    (key,) = (each["key"] for each in fields if each["label"] == label)
    return driver.submit(page | {"values": {key: value}})


def roll(driver, move, faces, values=None, **more):
    """Roll with real dice, and return the outcome."""
    driver.real_dice = True
    driver.act(move, values, **more)
    driver.faces(faces)
    driver.real_dice = False
    return driver.entries()[-1]["beats"][0]["outcome"]


def grids(panel):
    return {grid["title"]: grid["rows"] for grid in parts(panel, "Grid")}
