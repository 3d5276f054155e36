"""This module has a static host and a phone, for tests that drive the built site."""

import contextlib
import functools
import hashlib
import mimetypes
import os
import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Error, Locator, expect

from tools.browsers import ADDRESS_BAR, find_chromium

PHONE = (390, 844)
# This is generous, because a start competes with other workers. No test waits this long to pass.
PATIENCE_MS = 60_000
TYPES = {".js": "text/javascript", ".mjs": "text/javascript"}
# Only a browser in a test's own network namespace may announce itself to others.
NO_WEBRTC = [
    f"--{force}webrtc-ip-handling-policy=disable_non_proxied_udp" for force in ("", "force-")
]
# This replaces Playwright's own list, so it repeats what a test here depends on.
NO_EXTRAS = (
    f"--disable-features={ADDRESS_BAR},DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PaintHolding,PreconnectToSearch,AimEnabled,LensOverlay"
)

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`Content Security Policy: ${event.violatedDirective} ${event.blockedURI}`));
"""

# The app marks where it was tapped for as long as a second tap there would be a double tap.
UNTIL_NOT_DOUBLE = """async (control) => {
  const marks = document.documentElement.dataset;
  const isClear = () => {
    if (!marks.tapped) return true;
    const [x, y] = marks.tapped.split(" ").map(Number);
    const box = control.getBoundingClientRect();
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    // One that has to be scrolled to could end up anywhere.
    const inView = control.contains(document.elementFromPoint(...middle));
    const still = !control.closest("dialog")?.getAnimations().length;
    return inView && still && Math.hypot(middle[0] - x, middle[1] - y) > 40;
  };
  while (!isClear()) await new Promise((resolve) => setTimeout(resolve, 10));
}"""


def _avoiding_double_taps(tap):
    """Make a tap wait until the app would not take it for the second half of a double tap."""

    @functools.wraps(tap)
    def tap_in_time(locator, **options):
        locator.evaluate(UNTIL_NOT_DOUBLE)
        return tap(locator, **options)

    return tap_in_time


Locator.click = _avoiding_double_taps(Locator.click)
Locator.check = _avoiding_double_taps(Locator.check)


class Server:
    """A `Server` serves `folder` under a sub-path of 127.0.0.1, and keeps its port on a restart.

    Assign `folder` to publish another build. `sent` lists each file whose body went out.
    `intercept(path, handler)` may answer a request itself, by returning True.
    """

    def __init__(self, folder, *, path="/tables/sixfold/", port=0):
        self.folder = Path(folder)
        self.path = path
        self.port = port
        self.sent = []
        self.intercept = None
        self._http = None
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.path}"

    def is_served_by(self, http):
        return self._http is http

    def start(self):
        if self._http is None:
            self._http = _Http(("127.0.0.1", self.port), _Handler)
            self._http.owner = self
            self.port = self._http.server_port
            threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        if self._http is not None:
            self._http.shutdown()
            self._http.server_close()
            self._http = None


class _Http(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    # Chromium ignores an ETag that comes over HTTP/1.0.
    protocol_version = "HTTP/1.1"

    def end_headers(self):
        # A connection kept open would go on answering after `stop`.
        self.send_header("Connection", "close")
        super().end_headers()

    def do_GET(self):
        owner = self.server.owner
        # Chromium opens connections ahead of need, and one may date from before `stop`.
        if not owner.is_served_by(self.server):
            self.close_connection = True
            return
        address = unquote(urlsplit(self.path).path)
        path = address.removeprefix(owner.path) or "index.html"
        file = owner.folder / path
        # A browser that is closed or killed hangs up in mid-file.
        with contextlib.suppress(ConnectionError):
            if owner.intercept and owner.intercept(path, self):
                return
            if not address.startswith(owner.path) or not file.is_file():
                self.send_error(404)
                return
            body = file.read_bytes()
            tag = f'"{hashlib.sha1(body).hexdigest()}"'
            unchanged = self.headers["If-None-Match"] == tag
            self.send_response(304 if unchanged else 200)
            self.send_header("ETag", tag)
            # So that the browser's own cache cannot stand in for a stopped server.
            self.send_header("Cache-Control", "no-cache")
            if unchanged:
                self.end_headers()
                return
            kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
            self.send_header("Content-Type", kind or "application/octet-stream")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            owner.sent.append(path)
            self.wfile.write(body)

    def log_message(self, *_):
        pass


def respond(handler, status, body=b"", length=None):
    """Answer an intercepted request. A `length` beyond the body's cuts the download short."""
    handler.send_response(status)
    handler.send_header("Content-Length", str(length or len(body)))
    handler.end_headers()
    handler.wfile.write(body)
    return True


class Device:
    """A `Device` is a Chromium with a profile that lasts across restarts.

    `problems` collects requests to other origins, uncaught errors and violations of the content
    security policy; the fixtures fail a test that leaves any. `host` is a name that the device
    takes for 127.0.0.1: being neither https nor localhost, it stands for an address on a LAN.
    Other keyword options go to Playwright's browser context.
    """

    def __init__(
        self,
        playwright,
        server,
        profile,
        *,
        viewport=PHONE,
        touch=True,
        color_scheme="dark",
        args=(),
        host="127.0.0.1",
        **context_options,
    ):
        self.server = server
        self.profile = Path(profile)
        self.origin = f"http://{host}:{server.port}"
        self.url = self.origin + server.path
        self.problems = []
        self.context = None
        self._chromium = playwright.chromium
        executable = find_chromium()
        rules = f"MAP {host} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        quiet = () if "executable_path" in context_options else NO_WEBRTC
        self._options = {
            # Playwright's default is a cut-down build that cannot install an app.
            **({"executable_path": executable} if executable else {"channel": "chromium"}),
            "viewport": dict(zip(("width", "height"), viewport, strict=True)),
            "has_touch": touch,
            "is_mobile": touch,
            "color_scheme": color_scheme,
            "args": [
                f"--host-resolver-rules={rules}",
                "--no-proxy-server",
                NO_EXTRAS,
                *quiet,
                *args,
            ],
            **context_options,
        }
        self._launch()

    def open(self, fragment=""):
        """Load the app afresh, as a tapped link does. `fragment` may leave out its "#"."""
        if self.page.url != "about:blank":
            self.page.goto("about:blank")
        self.page.goto(self.url + (f"#{fragment.removeprefix('#')}" if fragment else ""))
        return self.page

    def restart(self):
        """Close the browser, and start it again on a blank page. `page` is a new object."""
        self.close()
        self._launch()

    def kill(self):
        """End the browser as a flat battery does, and start it again on a blank page."""
        session = self.context.browser.new_browser_cdp_session()
        for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
            with contextlib.suppress(OSError):
                os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
        with contextlib.suppress(Error):
            self.close()
        self._launch()

    def close(self):
        context, self.context = self.context, None
        if context is not None:
            context.close()

    def wait_python(self):
        """Wait until Python is up, and say how it started: "snapshot" or "install"."""
        return self._wait_mark("runtime")

    def wait_snapshot(self):
        assert self._wait_mark("snapshot") == "ready"

    def wait_offline_ready(self):
        self._html("[data-offline=ready]").wait_for(state="attached")

    def python(self, code):
        """Run code in the app's own interpreter; its last expression must be a str or number."""
        self.wait_python()
        # PyScript's worker is the one made from a blob. A failed restore leaves an earlier one.
        worker = [worker for worker in self.page.workers if worker.url.startswith("blob:")][-1]
        return worker.evaluate("code => pyodide.runPython(code, {globals: pyodide.toPy({})})", code)

    def _html(self, selector):
        return self.page.locator(f"html{selector}")

    def _wait_mark(self, name):
        return self._html(f"[data-{name}]").get_attribute(f"data-{name}")

    def _launch(self):
        self.context = self._chromium.launch_persistent_context(self.profile, **self._options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(REPORT_VIOLATIONS)
        self.context.on("request", self._check_request)
        self.context.on("console", self._check_message)
        self.context.on("weberror", lambda event: self.problems.append(f"Uncaught {event.error}"))
        self.page = self.context.pages[0]

    def _check_request(self, request):
        url = request.url.removeprefix("blob:")
        if url.startswith(("http", "ws")) and not url.startswith(self.origin + "/"):
            self.problems.append(f"A request left the site: {url}")

    def _check_message(self, message):
        if "Content Security Policy" in message.text:
            self.problems.append(message.text)


expect.set_options(timeout=PATIENCE_MS / 2)
