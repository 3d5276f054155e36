"""This module builds what the app is measured against: plain PyScript with the same wheel."""

import hashlib
import json
import shutil
from pathlib import Path

from tools.paths import RULES
from tools.runtime import PYODIDE, PYSCRIPT
from tools.wheels import library_wheels, rules_wheel

SCRIPT = Path(__file__).with_name("baseline_script.py")
PAGE = """<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Baseline</title>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{config}'>
{script}
</script>
<body></body>
"""

ROLL_SHOWN = 'probe.painted(() => document.querySelector("output")).then(({shown}) => shown)'


def build_baseline(folder: Path) -> Path:
    """Write a site that makes one roll into `folder`, unless it is there, and return the folder."""
    if folder.exists():
        return folder
    shutil.copytree(PYODIDE, folder / "pyodide")
    shutil.copytree(PYSCRIPT / "dist", folder / "pyscript")
    wheels = [rules_wheel(RULES, folder)]
    for wheel in library_wheels():
        if wheel.name.startswith("micropip-"):
            _lock_micropip(Path(shutil.copy(wheel, folder / "pyodide")))
        else:
            wheels.append(Path(shutil.copy(wheel, folder)))
    config = {
        "interpreter": "./pyodide/pyodide.mjs",
        "packages": [f"./{wheel.name}" for wheel in wheels],
        "packages_cache": "never",
    }
    page = PAGE.format(config=json.dumps(config), script=SCRIPT.read_text("utf-8"))
    (folder / "index.html").write_text(page, "utf-8")
    return folder


def _lock_micropip(wheel: Path) -> None:
    """Make Pyodide's lock file name our micropip wheel.

    Pyodide's npm package has no wheels, and its lock file names another build of micropip.
    """
    path = wheel.with_name("pyodide-lock.json")
    lock = json.loads(path.read_text("utf-8"))
    ours = {"file_name": wheel.name, "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest()}
    lock["packages"] = {"micropip": lock["packages"]["micropip"] | ours}
    path.write_text(json.dumps(lock), "utf-8")
