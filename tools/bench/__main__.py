"""Measure the built app against its targets."""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.bench import (
    books,
    builder,
    growth,
    heap,
    imports,
    kills,
    launches,
    live_table,
    restoring,
    sizes,
    slow_line,
    taps,
)
from tools.bench.figures import Figure, conditions, markdown_table
from tools.bench.lab import Lab
from tools.bench.limits import figures as limits
from tools.site import build_site

PARTS = {
    "return": launches.return_launch,
    "release": launches.against_the_release,
    "first": launches.first_visit,
    "line": slow_line.measure,
    "taps": taps.measure,
    "kills": kills.measure,
    "builder": builder.measure,
    "table": live_table.measure,
    "imports": imports.measure,
    "journal": growth.long_journal,
    "scenes": growth.many_scenes,
    "book": books.measure,
    "restoring": restoring.measure,
    "sizes": sizes.measure,
    "heap": heap.measure,
    "limits": limits.measure,
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the rows here")
    parser.add_argument("--rounds", type=int, default=5, help="launches of each kind (default: 5)")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), metavar="PART")
    parser.epilog = f"The parts are: {', '.join(PARTS)}."
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if options.json and not options.json.parent.is_dir():
        parser.error(f"there is no folder {options.json.parent}")
    return options


def site_to_measure(scratch: Path) -> Path:
    """Return the site that SIXFOLD_SITE names, or else build one."""
    if ready := os.environ.get("SIXFOLD_SITE"):
        return Path(ready).resolve()
    site = scratch.resolve() / "site"
    build_site(site)
    return site


def main() -> None:
    options = parse_options()
    figures: list[Figure] = []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        lab = Lab(playwright, site_to_measure(Path(scratch)), Path(scratch), options.rounds)
        footer = conditions(lab.chromium_version(), options.rounds)
        for name in options.only:
            print(f"Measuring: {name}", file=sys.stderr, flush=True)
            for figure in PARTS[name](lab):
                print(f"  {figure.name}: {figure.value:.3g} {figure.unit}", file=sys.stderr)
                figures.append(figure)

    print(markdown_table(figures), footer, sep="\n\n")
    if options.json:
        rows = [{"name": f.name, "value": f.value, "target": f.target} for f in figures]
        options.json.write_text(json.dumps(rows, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
