"""This script builds the static site: `python -m tools.site FOLDER`."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from tools.cache import cached, files_in, fingerprint
from tools.environment import set_up_node
from tools.licences import add_licences
from tools.node import run_script
from tools.paths import ROOT, RULES, TOOLS, WEB
from tools.runtime import add_runtime, describe
from tools.shell import add_service_worker, add_shell
from tools.wheels import table_version

MANIFEST = ROOT / "manifest.json"


def build_site(out: Path, rules: Path = RULES) -> str:
    """Replace `out` with the site, and return the build's id. A failed build leaves it alone."""
    if out.exists() and any(out.iterdir()) and not _is_a_site(out):
        sys.exit(f"{out} holds files that are not a Sixfold site. Name a new or empty folder.")
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".sixfold-") as scratch:
        site = Path(scratch, "site")
        build_id = _write_site(site, rules)
        if out.exists():
            out.rename(Path(scratch, "old"))
        site.rename(out)
    return build_id


def _is_a_site(folder: Path) -> bool:
    # A folder with anything more in it, such as a CNAME or a .git, is not ours to delete.
    ours = {"icons", "runtime", "shell", "index.html", "licences.html", "manifest.json", "sw.js"}
    return {path.name for path in folder.iterdir()} - {".DS_Store"} == ours


def _write_site(site: Path, rules: Path) -> str:
    runtime = add_runtime(site, rules)
    catalogue = _ask_the_package(rules, "sixfold.app", "catalogue_json")
    covers = _ask_the_package(rules, "sixfold.ui.covers", "covers_json")
    sources = [path for path in sorted(WEB.iterdir()) if path.name != "node_modules"]
    steps = sorted(TOOLS.glob("*.py"))
    build_id = fingerprint(json.dumps(runtime), MANIFEST, *sources, *steps)

    packages = add_shell(site, build_id, table_version(rules), catalogue, covers, runtime)
    add_licences(site, catalogue, packages)
    shutil.copytree(_icons(), site / "icons")
    shutil.copyfile(MANIFEST, site / MANIFEST.name)
    files = [describe(path, site) for path in files_in(site)]
    add_service_worker(site, build_id, {file["url"]: file["sha256"] for file in files})
    return build_id


def _ask_the_package(rules: Path, module: str, function: str) -> Any:
    """Return the JSON that a function of the package in `rules` gives, in a new process."""
    # PYTHONPATH is left alone, because pip provides a build's packages through it.
    code = (
        "import sys; sys.path.insert(0, sys.argv[1]);"
        f"from {module} import {function}; print({function}())"
    )
    return json.loads(subprocess.check_output([sys.executable, "-X", "utf8", "-c", code, rules]))


def _icons() -> Path:
    def draw(folder: Path) -> None:
        run_script("icons.mjs", folder)

    return cached("icons", fingerprint(WEB / "icons", WEB / "scripts" / "icons.mjs"), draw)


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    try:
        set_up_node()
        print(f"Built {build_site(folder)} in {folder}")
    except subprocess.CalledProcessError:
        sys.exit("The build failed; the reason is above.")
