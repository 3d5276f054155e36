"""These steps take backups and links out of the app, and put them back in, through its screens."""

import json

from tests.browser.helpers.player import Player

RECEIVE = "Open a link, QR code or backup"


def playing(device):
    """Start a campaign with a note and a roll in it, and return its player."""
    player = Player(device).open().quick_start()
    return note(player, "The lamp is out.").tap("Dice", role="tab").tap("Roll")


def note(player, text):
    return player.write(text).tap("Add note")


def story(player):
    """Return each entry's words, without the buttons under it."""
    return player.page.locator(".story .entry").evaluate_all(
        """(entries) => entries.map((entry) => {
          const words = entry.cloneNode(true);
          for (const button of words.querySelectorAll(".button")) button.remove();
          return words.textContent;
        })"""
    )


def download(player):
    with player.page.expect_download() as started:
        player.named("Download").first.click()
    return started.value


def backed_up(player):
    """Return every campaign on the device, whole, as a downloaded backup has them."""
    player.tap("Menu", "Back up")
    campaigns = json.loads(download(player).path().read_bytes())["campaigns"]
    player.tap("Close", "Close")
    return campaigns


def paste(player, text):
    return player.tap("Menu", RECEIVE).fill("Paste a link or a backup", text)


def link_shown(player):
    return player.top.locator(".handout textarea").input_value()
