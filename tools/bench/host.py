"""This module is a static host on 127.0.0.1 that treats the app and the baseline alike."""

import gzip
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from tools.cache import files_in

TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
PACKED_ALREADY = (".xz", ".gzip", ".whl", ".woff2", ".png")
PIECE_BYTES = 8192


class SlowLine:
    """A `SlowLine` simulates a slow network connection, whose bandwidth all requests share."""

    def __init__(self, megabits: float) -> None:
        self._seconds_a_byte = 8 / (megabits * 1e6)
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        """Sleep until so many bytes would have arrived."""
        with self._lock:
            # A thread that woke a little late has not left the line idle.
            start = max(self._free_at, time.monotonic() - 0.01)
            self._free_at = arrival = start + size * self._seconds_a_byte
        time.sleep(max(0, arrival - time.monotonic()))


@cache
def _as_sent(file: Path) -> bytes:
    data = file.read_bytes()
    return data if file.suffix in PACKED_ALREADY else gzip.compress(data, 6)


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = SimpleHTTPRequestHandler.extensions_map | TYPES

    def end_headers(self) -> None:
        # The baseline has no service worker. This lets it start with the host stopped, and
        # keep the code that the browser compiled for it.
        self.send_header("Cache-Control", "max-age=86400")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class _SlowHandler(_Handler):
    def __init__(self, *args: Any, line: SlowLine, **options: Any) -> None:
        self._line = line
        super().__init__(*args, **options)

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            return self.send_error(404)
        body = _as_sent(file)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(body)))
        if file.suffix not in PACKED_ALREADY:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(body), PIECE_BYTES):
            piece = body[start : start + PIECE_BYTES]
            self._line.carry(len(piece))
            self.wfile.write(piece)
        return None


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_: object) -> None:
        """Ignore the error, since a browser that is closed hangs up in mid-file."""


@contextmanager
def serving(folder: Path, line: SlowLine | None = None) -> Iterator[str]:
    """Serve the folder and yield its address, at which nothing answers once the block is over."""
    handler = partial(_SlowHandler, line=line) if line else partial(_Handler)
    if line:
        # The files are compressed now, so that it does not count towards a measured visit.
        for file in files_in(folder):
            _as_sent(file)
    with _Server(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
