"""`sixfold serve` serves the built app that the package carries, and `sixfold site` copies it."""

import argparse
import contextlib
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from sixfold.cli.terminal import printable
from sixfold.errors import Refusal

BUILT_SITE = Path(__file__).with_name("built_site")


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    serving = subparsers.add_parser("serve", help="serve the app on this computer")
    serving.add_argument("--port", type=int, default=8000, help="default: 8000")
    serving.add_argument("--host", default="127.0.0.1", help="address to listen on")
    serving.set_defaults(run=_serve)

    writing = subparsers.add_parser("site", help="write the static site, ready to upload")
    writing.add_argument("folder", type=Path, metavar="DIR")
    writing.set_defaults(run=_write)


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where scripts are often listed as plain text.
    extensions_map = {  # noqa: RUF012 - the base class declares it so
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".xz": "application/x-xz",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    # A first visit asks for a dozen files at once.
    request_queue_size = 64


def serve(folder: Path, host: str, port: int) -> None:
    """Serve a built site until interrupted."""
    try:
        server = _Server((host, port), partial(_Handler, directory=str(folder)))
    # TypeError is what a socket raises for a host name that it cannot encode.
    except (OSError, OverflowError, TypeError) as error:
        raise Refusal(f"Cannot listen on {host}:{port} ({error}). Try another --port.") from error
    name = "localhost" if host in ("127.0.0.1", "0.0.0.0") else printable(host)
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Sixfold is at http://{name}:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def _serve(options: argparse.Namespace) -> None:
    serve(_built_site(), options.host, options.port)


def _write(options: argparse.Namespace) -> None:
    folder: Path = options.folder
    site = _built_site()
    if (folder / "index.html").exists() and not (folder / "runtime").is_dir():
        raise Refusal(f"{folder} holds another site's index.html. Name a new or empty folder.")
    try:
        shutil.copytree(site, folder, dirs_exist_ok=True)
    except OSError as error:
        raise Refusal(f"Cannot write the site to {folder} ({error}).") from error
    print(f"Wrote the site to {printable(str(folder))}")


def _built_site() -> Path:
    if not BUILT_SITE.is_dir():
        raise Refusal(
            "This copy of Sixfold runs from its source and holds no built site. "
            "Use `python3 build.py serve` or `python3 build.py build` in the checkout."
        )
    return BUILT_SITE
