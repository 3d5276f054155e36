"""PyScript runs this in its worker. The page calls these functions through `sync`."""

import importlib
import random
import sys
from pathlib import Path
from typing import Any

from polyscript import xworker

sync = xworker.sync

LATE = {"markdown_it"}
NOT_HERE = "The part of Sixfold that reads this has not downloaded yet. Check your connection."


class WheelNotLoaded(BaseException):
    """This says that a late wheel is missing. It passes the app's handlers, which roll back."""


class LateWheels:
    """This import finder comes last, so it is asked only for a module that is not installed."""

    error: BaseException = WheelNotLoaded()

    @classmethod
    def find_spec(cls, name: str, *_: object) -> None:
        if name in LATE:
            raise cls.error


async def install(names: str, *wheels: Any) -> None:
    """Install wheels with micropip. `names` holds their file names, with spaces between."""
    import micropip

    paths = [Path("/tmp", name) for name in names.split()]
    for path, wheel in zip(paths, wheels, strict=True):
        path.write_bytes(wheel.to_bytes())
    # Every dependency is among them, so micropip has no index to ask.
    await micropip.install([f"emfs:{path}" for path in paths], deps=False)


def add(*wheels: object) -> None:
    """Unpack wheels straight into site-packages, which needs no micropip."""
    import pyodide_js

    for wheel in wheels:
        pyodide_js.unpackArchive(wheel, "wheel")
    importlib.invalidate_caches()


def start() -> None:
    """Make the app, and expose the function that handles its requests."""
    from sixfold.app import App
    from sixfold.errors import Refusal

    # A snapshot holds the generator's state, which would repeat at every launch.
    random.seed()
    sys.meta_path.append(LateWheels)
    app = App()

    def handle(request: str, last_try: bool) -> str:
        LateWheels.error = Refusal(NOT_HERE) if last_try else WheelNotLoaded()
        try:
            return app.handle(request)
        except WheelNotLoaded:
            return ""

    sync.handle = handle


# PyScript passes every message on to this handler, the loader's too.
xworker.onmessage = lambda _: None
sync.install = install
sync.add = add
sync.start = start
