"""This script freezes what the app writes for each game: `python -m tests.frozen.freeze FOLDER`.

Run it for a new format or a new game. It never rewrites a file, and nor should anyone else.
"""

import json
import sys
from dataclasses import asdict
from pathlib import Path

from sixfold.games import GAMES
from sixfold.journal.export import spoken
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.own_rules import fill, housed, playing, take_the_edit
from tests.helpers.transfers import WHOLE, add_secrets, handout

HERE = Path(__file__).parent
MADE, HOUSE = "made-game", "house-rules"
NAMES = [*GAMES, MADE, HOUSE]


def frozen(game, name):
    """Return a file of the last set that has the game."""
    return sorted(HERE.glob(f"*/sets/{game}/{name}"))[-1].read_text(encoding="utf-8")


def meaning(driver):
    """Return the open campaign and its journal as plain data.

    Every default is spelled out, so that changing one cannot alter an old save unseen.
    """
    opened = driver.opened
    return {"campaign": asdict(opened.campaign), "journal": [*map(spoken, opened.journal.oldest())]}


def new_campaign(game):
    """Start a campaign of the game, and return the GM's driver."""
    if game == MADE:
        gm = playing(seat="gm")
        take_the_edit(gm)  # The hero now holds a stat that has been removed.
        values = {"Nerve": 2, "Dread": 3, "Maximum Breath": 9, "Breath": 7}
    elif game == HOUSE:
        gm = housed(Driver.playing("fengrave", seat="gm"))
        values = {"Oil": 1, "Favours": 5, "Add to Scars": "Burnt hand"}
    else:
        return Driver.playing(game, seat="gm")
    for label, value in values.items():
        fill(gm, label, value)
    return gm


def played_campaign(game):
    """Return a driver whose campaign has secrets, a sealed journal page and a waiting roll."""
    gm = add_secrets(new_campaign(game))
    gm.submit(a_page("sheet", values={"notes": "Žofia 李 نور 🎲 <b>&amp;</b>"}))
    gm.act("spark")
    gm.tap("story", "Keep as a thread")
    while gm.save.next_entry < 104 or not any(".page0-" in key for key in gm.store):
        gm.do({"type": "Note", "text": f"Day {gm.save.next_entry}"})
    gm.real_dice = True
    gm.act(gm.opened.game.moves[0].id, text="Force the gate")
    assert list(parts(gm.look("question"), "Faces"))
    return gm


def freeze(game, folder):
    """Write a played campaign's backup, stored keys, links and meaning into a new folder."""
    gm = played_campaign(game)
    (table,) = gm.app.save_store.saves("table")
    encounter = str(gm.state["scenes"][-1]["id"])
    links = {
        "hero": handout(gm, "share-hero", **WHOLE),
        "encounter": handout(gm, "share-encounter", encounter, **WHOLE),
        "table": handout(gm, "share-table", table.id),
        "invitation": handout(gm, "invite"),
    }
    if game == MADE:
        links["game"] = handout(gm, "share-game")
    folder.mkdir(parents=True)
    (folder / "backup.json").write_text(handout(gm, "backup", **WHOLE), encoding="utf-8")
    for name, content in (("keys", gm.store), ("links", links), ("meaning", meaning(gm))):
        text = json.dumps(content, indent=1, ensure_ascii=False) + "\n"
        (folder / f"{name}.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    for name in NAMES:
        folder = HERE / sys.argv[1] / "sets" / name
        if not folder.exists():
            freeze(name, folder)
