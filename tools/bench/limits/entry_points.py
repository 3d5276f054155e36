"""This module has a function for each page, command or library call that takes an input."""

import io
import json
import os
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

from sixfold import Adventure, Refusal
from sixfold.app import App
from sixfold.app.failures import FAULT
from sixfold.cli import main

GM_SCREEN = ("party", "encounter", "story", "dock", "question")

Json = dict[str, Any]


class Device:
    """A `Device` sends the app requests as the shell does, from the GM's seat."""

    def __init__(self) -> None:
        self._app, self._campaign = App(), ""
        self._ask(stored={"local": {}, "copy": {}})

    @classmethod
    def playing(cls) -> "Device":
        device = cls()
        device.press({"name": "game", "subject": "tiny-2d6"}, "quick")
        return device

    def look(self, *pages: Json) -> Json:
        """Return the last page's panel."""
        panels: list[Json] = self._ask(pages=pages)["panels"]
        for panel in filter(None, panels):
            _raise_refusal(panel)
        return panels[-1]

    def press(self, page: Json, key: str) -> str:
        """Return the subject of the page that the press opens, if it opens one."""
        steps = self._ask(command={"type": "Submit", "page": page, "press": key})["then"]
        return next((step["page"]["subject"] for step in steps if step["type"] == "Open"), "")

    def accept(self, page: Json) -> str:
        """Preview the page, for as long as it shows progress, and press its main button."""
        panel = self.look(page)
        while any(_widgets(panel, "Progress")):
            panel = self.look(page)
        if not panel["main"]:
            raise Refusal(" ".join(prose["text"] for prose in _widgets(panel, "Prose")))
        return self.press(page, panel["main"]["action"]["key"])

    def _ask(self, **request: Any) -> Json:
        request |= {"campaign": self._campaign, "seat": "gm", "now": 1_800_000_000_000}
        reply: Json = json.loads(self._app.handle(json.dumps(request)))
        _raise_refusal(reply)
        for step in reply["then"]:
            if step["type"] == "Go" and step["campaign"] is not None:
                self._campaign = step["campaign"]
        return reply


def _raise_refusal(reply_or_panel: Json) -> None:
    if reply_or_panel["refusal"] == FAULT:
        raise RuntimeError("The app failed, and did not refuse.")
    if reply_or_panel["refusal"]:
        raise Refusal(reply_or_panel["refusal"])


def _widgets(widget: Json, kind: str) -> Iterator[Json]:
    if widget["type"] == kind:
        yield widget
    for each in widget.get("widgets", ()):
        yield from _widgets(each, kind)


def _page(name: str, data: str | bytes) -> Json:
    """Return the page with the data in it: text as if pasted, and bytes as a chosen file."""
    if isinstance(data, str):
        return {"name": name, "values": {"text": data}}
    return {"name": name, "values": {"file": b64encode(data).decode(), "file name": "file"}}


def import_notes(data: str | bytes) -> None:
    Device.playing().accept(_page("import-notes", data))


def import_tables(data: str | bytes) -> None:
    Device().accept(_page("import-tables", data))


def receive(data: str | bytes) -> None:
    Device().accept(_page("receive", data))


def warm_up() -> None:
    """Have the app make its late imports, which would otherwise count towards every case."""
    import_notes("## Warm\n> *Up*")
    import_tables("| d2 | Warm |\n|-|-|\n| 1 | *Up* a |\n| 2 | Down |")


def scene_table(rows: str) -> None:
    device = Device.playing()
    scene = device.press({"name": "encounters"}, "new")
    device.accept({"name": "scene-table", "subject": scene, "values": {"rows": rows}})


def table_editor(rows: str) -> None:
    device = Device()
    listing = next(_widgets(device.look({"name": "tables"}), "Listing"))
    starter = listing["action"]["page"]["subject"]
    values = {"table name": "Edited", "table dice": "", "table rows": rows}
    device.accept({"name": "edit-table", "subject": starter, "values": values})


def dice_tray(notation: str) -> None:
    Device.playing().look({"name": "dock", "subject": "dice", "values": {"notation": notation}})


def _playing(game: str) -> tuple[Device, str]:
    device = Device()
    id = device.accept(_page("receive", game))
    device.press({"name": "game", "subject": id}, "quick")
    return device, id


def gm_screen(game: str) -> None:
    device, _ = _playing(game)
    device.look(*({"name": name} for name in GM_SCREEN))


def rules_page(game: str) -> None:
    device, id = _playing(game)
    device.look({"name": "rules", "subject": id})


def _as_file(text: str) -> str:
    """Write the text to a file in the case's own working folder, and return the file's path."""
    Path("input").write_text(text, encoding="utf-8")
    return "./input"


def command(*words: str) -> Callable[[str], None]:
    """Return a function that runs a command on an input.

    Among the words, FILE stands for a file that holds the input, and TEXT for the input itself.
    """

    def run(text: str) -> None:
        given = {"FILE": _as_file(text), "TEXT": text}
        with (
            open(os.devnull, "w", encoding="utf-8") as nowhere,
            redirect_stdout(nowhere),
            redirect_stderr(io.StringIO()) as errors,
        ):
            status = main([given.get(word, word) for word in words])
        if status:
            raise Refusal(errors.getvalue().strip())

    return run


def adventure_plays(game: str) -> None:
    Adventure(_as_file(game), seed=1).play("check")


def adventure_restores(backup: str) -> None:
    Adventure.restore(backup, campaign=0).play("check")


def adventure_notes(text: str) -> None:
    adventure = Adventure("tiny-2d6", seed=1)
    adventure.note(text)
    adventure.journal()


def adventure_rolls(notation: str) -> None:
    Adventure("tiny-2d6", seed=1).play("dice", {"notation": notation})
