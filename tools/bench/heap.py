"""This module measures the worker's memory over a long session at a full GM screen."""

from playwright.sync_api import Page

from tools.bench.campaigns import FIRST_GAME, with_cast
from tools.bench.figures import Figure
from tools.bench.host import serving
from tools.bench.lab import Lab, install, resume

COMMANDS = 2000

# This plays each of the dock's moves in turn, answers its questions, and undoes every tenth.
PLAY = """async (commands) => {
  for (let sent = 0, turn = 0; sent < commands; turn++) {
    if (turn % 4 === 0) await probe.turnTo(turn / 4);
    await probe.press(probe.mainButton());
    sent += 1 + (await probe.answer());
    if (turn % 10 === 9 && sent < commands) {
      await probe.press(document.querySelector("button[aria-label^=Undo]"));
      sent += 1 + (await probe.answer());
    }
  }
}"""

MEMORY = """() => ({
  size: pyodide._module.HEAP8.length,
  used: pyodide._module._sbrk(0),
  objects: pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())"),
})"""


def measure(lab: Lab) -> list[Figure]:
    with serving(lab.site) as url, lab.browser(lab.new_profile()) as page:
        install(page, url)
        resume(page, url, with_cast(FIRST_GAME, heroes=6, foes=10), "gm")
        half, end = _play(page, COMMANDS // 2), _play(page, COMMANDS // 2)
    used = f"{half['used'] / 1e6:.2f} to {end['used'] / 1e6:.2f} MB of it ever used"
    objects = f"{half['objects']} to {end['objects']} objects made since the snapshot"
    return [
        Figure(f"Worker heap after {COMMANDS:,} commands", end["size"] / 1e6, 64, "MB", ""),
        Figure(
            f"Worker heap's growth over the last {COMMANDS // 2:,}",
            (end["size"] - half["size"]) / 1e6,
            0,
            "MB",
            f"{used}; {objects}",
        ),
    ]


def _play(page: Page, commands: int) -> dict[str, int]:
    """Send so many commands, and return the worker's use of memory afterwards."""
    page.evaluate(PLAY, commands)
    # PyScript's worker is the one made from a blob.
    (worker,) = [worker for worker in page.workers if worker.url.startswith("blob:")]
    memory: dict[str, int] = worker.evaluate(MEMORY)
    return memory
