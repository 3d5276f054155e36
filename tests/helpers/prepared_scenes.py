"""These helpers give a GM three prepared scenes, and run and edit them."""

from tests.helpers.driver import Driver, a_page, parts

MAP, FACE = "a1" * 16, "b2" * 16
NOTES = """## The ford
> Brown water runs over the stones.

A slip costs 1d3 harm, and the toll is 2d6 + 3.

### Secrets
- The sacks hold sand.
- The carter is hiding.

### Foes
- 2 × {0}
- {1} (hidden)

## The mill
> The wheel turns.

### Clocks
- The wheel breaks (4)

### People
- Odile Marsh: has not slept

### In the loft
| d6 | Find |
|-|-|
| 1-6 | A ledger |

## The weir
![](picture:{2})

### Foes
- {1}
"""


def notes_for(game):
    first, *_, last = game.ready_foes()
    return NOTES.format(first, last, MAP)


def import_notes(gm, text):
    gm.submit(a_page("import-notes", values={"text": text}), "import")


def prepared(game="tiny-2d6"):
    gm = Driver.playing(game, seat="gm")
    import_notes(gm, notes_for(gm.opened.game))
    return gm


def scene_id(gm, name):
    return next(id for id, each in gm.opened.campaign.scene_names().items() if each == name)


def start(gm, name):
    gm.submit(a_page("encounters"), f"run {scene_id(gm, name)}")


def edit(gm, name, values, press=""):
    return gm.submit(a_page("prepare", str(scene_id(gm, name)), values=values), press)


def listed(gm):
    return [(each["title"], each["line"]) for each in parts(gm.look("encounters"), "Listing")]
