"""These steps save the book that is open in the app, and open the saved page with no network."""

from contextlib import contextmanager

WEB_PAGE, EPUB = "Save as a web page", "Save as EPUB"


def unfold(player):
    """Show the book's buttons and its switch for the secrets."""
    if player.named("Save or print").get_attribute("aria-expanded") == "false":
        player.tap("Save or print")
    return player


def save_book(player, label, folder):
    """Tap one of the two buttons that save the open book, and return the file's path."""
    with player.page.expect_download() as started:
        unfold(player).tap(label)
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


@contextmanager
def opened_offline(device, path):
    """Yield a new tab that shows the file with the network off. Fail if it asks for any other."""
    device.context.set_offline(True)
    page, asked = device.context.new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(path.as_uri())
    yield page
    assert [url for url in asked if not url.startswith("data:")] == [path.as_uri()]
    page.close()
    device.context.set_offline(False)
