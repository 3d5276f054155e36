"""The baseline's page runs this script in PyScript. It starts a campaign and shows one roll."""

from pyscript import document

from sixfold.device.campaigns import quick_start
from sixfold.games import GAMES
from sixfold.journal.export import spoken
from sixfold.open_campaign.open_campaign import APP_DICE
from sixfold.saves import SaveStore
from sixfold.ui.actions import Act

game = next(iter(GAMES.values()))
opened = quick_start(SaveStore({}, {}), game, APP_DICE, 0)
result = document.createElement("output")
result.style.display = "block"
result.textContent = spoken(opened.entry(opened.act(Act(game.moves[0].id), APP_DICE)))
document.body.append(result)
