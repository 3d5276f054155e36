"""This module finds the longest request while a long backup is made, previewed and imported.

It runs outside the browser, in processor time. A phone may be ten times slower.
"""

import json
import time
from base64 import b64encode
from typing import Any

from sixfold.app import App
from sixfold.app.protocol import HELD_VALUE
from tools.bench.campaigns import with_journal
from tools.bench.figures import Figure
from tools.bench.lab import Lab

JOURNALS = {
    "52,500 entries": 52_500,
    "nearly 30 MB": 110_000,
    "200,000 entries, packed": 200_000,
}
MOST_SECONDS = 1.5


class _Device:
    """A `_Device` sends the app requests, and records the processor time of each."""

    def __init__(self, store: dict[str, str]) -> None:
        self._app = App()
        self.seconds: list[float] = []
        self.ask({"stored": {"local": store, "copy": {}}})

    def ask(self, request: dict[str, Any]) -> Any:
        text = json.dumps(request | {"now": int(time.time() * 1000)})
        start = time.process_time()
        answer = self._app.handle(text)
        self.seconds.append(time.process_time() - start)
        reply = json.loads(answer)
        if reply["refusal"]:
            raise RuntimeError(reply["refusal"])
        return reply

    def widgets_when_done(self, page: dict[str, Any]) -> dict[str, Any]:
        """Return the last widget of each type, once the page shows no more progress."""
        while True:
            (panel,) = self.ask({"pages": [page]})["panels"]
            if panel["refusal"]:
                raise RuntimeError(panel["refusal"])
            widgets = {widget["type"]: widget for widget in panel["widgets"]}
            if "Progress" not in widgets:
                return widgets

    def take_seconds(self) -> list[float]:
        seconds, self.seconds = self.seconds, []
        return seconds


def _figure(name: str, entries: int) -> Figure:
    old, new = _Device(with_journal(entries).store), _Device({})
    file = old.widgets_when_done({"name": "backup"})["Handout"]["text"].encode()
    times = {"making": old.take_seconds()}
    page = {"name": "receive", "values": {"file": HELD_VALUE}}
    new.ask({"pages": [page], "long_value": b64encode(file).decode()})
    new.widgets_when_done(page)
    times["preview"] = new.take_seconds()
    new.ask({"command": {"type": "Submit", "page": page, "press": "import"}, "pages": [page]})
    times["import"] = new.take_seconds()
    new.widgets_when_done(page)
    times["comparing"] = new.take_seconds()
    parts = (
        f"{part} {sum(seconds):.1f} s in {len(seconds)}, the longest {max(seconds):.2f}"
        for part, seconds in times.items()
    )
    longest = max(map(max, times.values()))
    detail = f"{len(file) / 1e6:.1f} MB; {'; '.join(parts)}"
    return Figure(f"The longest request for a backup of {name}", longest, MOST_SECONDS, "s", detail)


def measure(lab: Lab) -> list[Figure]:
    return [_figure(name, entries) for name, entries in JOURNALS.items()]
