"""These steps make, play, pass on and edit a game through the screens. Each takes a `Player`."""

from playwright.sync_api import expect

from tests.browser.helpers.backups import link_shown

GAME, CHECK = "Salt & Lanterns", "Try it"


def set_pill(player, label, option):
    """Choose a word in one of the builder's sentences."""
    player.named(label, "combobox").select_option(label=option)
    return player.wait()


def odds_shown(player):
    """Return the percentages on the bar, worst first."""
    return player.top.locator(".odds .slices > span")


def begin(player, template, name=GAME):
    """Go from the start screen to the first page of a new game."""
    return player.tap("Your own game", template).fill("Name your game", name).tap("Change it first")


def make_a_game(player):
    """Make a game with the stat Nerve, the track Oil and a result that burns Oil, and play it."""
    begin(player, "Roll under").tap_on("The sheet")
    player.add("Add a stat", "Nerve").add("Add a track", "Oil").tap("Done")
    player.tap_on("Test d20").fill("Name", CHECK).tap("Result", "Better than Success")
    player.fill("Name", "Blaze").tap("Effect", "Take from a track or counter")
    set_pill(player, "Effect 1: which", "from Oil")
    return player.tap("Done", "Play")


def roll_the_third_result(player):
    """Roll the new result with real dice, which stay switched on."""
    player.real_dice().tab(CHECK).pick("Nerve").tap("Roll").fill("Face", 2).tap("Enter")
    expect(player.result).to_contain_text("Blaze")
    expect(player.result).to_contain_text("5 → 4 Oil")
    return player


def link_to_the_game(player):
    """Return the game's link, going from Play and back to it."""
    link = link_shown(player.tap("Menu").tap_on("Edit or share").tap_on("Share the game"))
    player.tap("Close", "Close", "Close")
    return link


def open_the_game(player, link):
    return player.open(link.partition("#")[2]).tap("Add to my games", "Quick start")


def edit_the_game(player):
    """Rename Nerve to Daring, starting from Play, and take the edit into the campaign."""
    player.tap("Menu").tap_on("Edit or share").tap_on("Edit the game").tap_on("The sheet")
    player.tap_on("Nerve").fill("Name", "Daring").tap("Done", "Done", "Play")
    return player.sees("Daring").tap("Take the edit")
