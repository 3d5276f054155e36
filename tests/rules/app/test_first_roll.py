"""What a first roll imports is what a newcomer waits for."""

import subprocess
import sys

from sixfold.games import GAMES

FIRST_ROLL = """
import json, sys
from sixfold.app import App

app = App()
def ask(*pages, **more):
    reply = json.loads(app.handle(json.dumps({"pages": [{"name": n} for n in pages], **more})))
    assert not reply["refusal"]
    return reply

ask("campaigns")
ask(command={"type": "Submit", "page": {"name": "game", "subject": "tiny-2d6"}, "press": "quick"})
(save,) = app.save_store.saves("campaign")
play = "foes", "story", "question", "dock"
move = ask(*play, campaign=save.id)["panels"][-1]["tabs"][0]["id"]
ask(*play, campaign=save.id, command={"type": "Act", "move": move})
print(*sys.modules)
"""


def test_a_first_roll_imports_one_game_and_nothing_that_makes_or_reads_things():
    said = subprocess.check_output([sys.executable, "-c", FIRST_ROLL], text=True)
    imported = {name.removeprefix("sixfold.") for name in said.split()}
    assert "games.tiny_2d6" in imported
    unwanted = {"games.fengrave", "games.house", "custom", "app.builder", "app.gm"}
    unwanted |= {"app.live.replica", "app.live.messages", "app.rules.game_versions"}
    unwanted |= {"journal.export", "sharing.links", "tables.labels", "tables.writing"}
    assert imported & {*unwanted, "tables.importing", "markdown_it"} == set()


def test_each_game_is_listed_under_its_own_id():
    assert [game.id for game in GAMES.values()] == list(GAMES)
