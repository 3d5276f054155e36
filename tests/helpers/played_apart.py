"""These helpers play a phone that is cut off, and read what came back from it."""

from tests.helpers.driver import parts


def character(device, id):
    return device.opened.campaign.find(id)


def points(device, id):
    return character(device, id).gauges()[0].track.now


def lines(device, last=1):
    """Return the changes that the newest entries tell."""
    beats = [beat for entry in device.entries()[-last:] for beat in entry["beats"]]
    return [line for beat in beats for line in beat["changes"]]


def buttons(device, starting):
    found = parts(device.look("story"), "Button")
    return [button for button in found if button["label"].startswith(starting)]


def until(device, move, is_done, **more):
    """Make a move with the app's dice until it has worked, taking each question's last answer."""
    for _ in range(300):
        device.act(move, **more)
        while question := device.look("question"):
            device.do([*parts(question, "Answer")][-1])
        if is_done():
            return
    raise AssertionError(f"{move} never worked")


def hit_the_orc(room):
    before = points(room.ada, 3)
    until(room.ada, "attack", lambda: points(room.ada, 3) < before, target=3)
    return before - points(room.ada, 3)
