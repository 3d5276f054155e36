"""This module bundles the shell and its workers with esbuild, and writes the page for them."""

import json
from collections.abc import Mapping
from pathlib import Path
from string import Template
from typing import Any

from tools.node import run_script
from tools.paths import WEB
from tools.runtime import ENTRY, Runtime

MAIN = "src/main.tsx"
GUARD = "guard.ts"
WORKERS = {"loader": "workers/loader.ts", "snapshotMaker": "workers/snapshot-maker.ts"}


class Bundle:
    """A `Bundle` runs esbuild once, writing into the site, and says what it wrote."""

    def __init__(self, site: Path, define: Mapping[str, object], **options: object) -> None:
        job = {
            "outdir": site / "shell",
            "entryNames": "[name]-[hash]",
            "chunkNames": "[name]-[hash]",
            "assetNames": "[name]-[hash]",
            "define": {name: json.dumps(value) for name, value in define.items()},
            **options,
        }
        outputs: dict[str, Any] = json.loads(run_script("bundle.mjs", job))["outputs"]
        self._site = site.resolve()
        self._outputs = list(outputs.values())
        self.entries = {
            output["entryPoint"]: output | {"path": path}
            for path, output in outputs.items()
            if "entryPoint" in output
        }

    def url(self, entry: str, field: str = "path") -> str:
        """Return the address of an entry point's script, or of the output that `field` names."""
        return self._url(self.entries[entry][field])

    def chunks_needed_by(self, entry: str) -> list[str]:
        """Return the addresses of the chunks that an entry point imports before it runs."""
        imports = self.entries[entry]["imports"]
        return [self._url(item["path"]) for item in imports if item["kind"] == "import-statement"]

    def packages(self) -> set[str]:
        """Return the npm packages of which something ended up in the site."""
        inputs = {path for output in self._outputs for path in output["inputs"]}
        return {_npm_package_of(path) for path in inputs if "node_modules/" in path}

    def _url(self, path: str) -> str:
        return (WEB / path).resolve().relative_to(self._site).as_posix()


def _npm_package_of(path: str) -> str:
    """Return the package that holds a file under node_modules, with its scope if it has one."""
    folders = path.rpartition("node_modules/")[2].split("/")
    if folders[0].startswith("@"):
        return "/".join(folders[:2])
    return folders[0]


def add_shell(
    site: Path, build_id: str, table_version: str, catalogue: object, covers: Any, runtime: Runtime
) -> set[str]:
    """Write the shell, its workers and index.html, and return the npm packages that they hold."""
    for_workers = {"PYODIDE": runtime["pyodide"], "ENTRY": ENTRY.read_text("utf-8")}
    workers = Bundle(site, for_workers, entryPoints=list(WORKERS.values()))
    guard = Bundle(site, {}, entryPoints=[GUARD], format="iife", target="es2015")
    define = {
        "BUILD_ID": build_id,
        "TABLE_VERSION": table_version,
        "CATALOGUE": catalogue,
        "COVER_SHAPES": covers["shapes"],
        "RUNTIME": runtime["files"],
        "WORKERS": {name: workers.url(entry) for name, entry in WORKERS.items()},
    }
    shell = Bundle(
        site,
        define,
        entryPoints=[MAIN],
        splitting=True,
        loader={".woff2": "file"},
        banner={"css": covers["styles"]},
    )
    page = Template((WEB / "index.html").read_text("utf-8")).substitute(
        styles=shell.url(MAIN, "cssBundle"),
        guard=guard.url(GUARD),
        main=shell.url(MAIN),
        preloads="".join(
            f'<link rel="modulepreload" href="{url}" />' for url in shell.chunks_needed_by(MAIN)
        ),
    )
    (site / "index.html").write_bytes(page.encode())
    return shell.packages() | workers.packages()


def add_service_worker(site: Path, build_id: str, files: Mapping[str, str]) -> None:
    """Write sw.js. `files` maps the address of each file that it caches to the file's hash."""
    page = (site / "index.html").read_text("utf-8")
    define = {"BUILD": {"id": build_id, "files": files}, "PAGE_TEXT": page}
    entry = "workers/service-worker.ts"
    Bundle(site, define, entryPoints=[entry], format="iife", outdir=site, entryNames="sw")
