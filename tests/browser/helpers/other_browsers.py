"""This module drives Debian's Firefox and WebKit, with the few verbs that a smoke test needs."""

import contextlib
import json
import os
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.websocket_connection import WebSocketConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.helpers.harness import PATIENCE_MS
from tools import browsers, debian

# This is twice Chromium's, as these two always begin with a first visit.
PATIENCE_S = 2 * PATIENCE_MS / 1000
POLL_S = 0.05
# No name resolves, so Firefox reaches nothing but the test's server.
NO_NAMES = {"network.dns.disabled": True, "network.proxy.type": 0}
FILE_FIELD = """((label) => [...document.querySelectorAll("input[type=file]")]
  .find((field) => field.closest("label").textContent.includes(label)))"""
CHOOSE = """((field, blob) => void Promise.resolve(blob).then((bytes) => {
  const chosen = new DataTransfer();
  chosen.items.add(new File([bytes], "chosen"));
  field.files = chosen.files;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}))"""


class Engine:
    """A subclass gives `load`, `resize`, `value` and `click`."""

    def until(self, expression):
        """Return the value of a JavaScript expression, once it is truthy."""
        wait = WebDriverWait(self, PATIENCE_S, POLL_S)
        return wait.until(lambda _: self.value(expression), f"Never true: {expression}")

    def has(self, selector):
        return self.until(f"document.querySelector({selector!r}) !== null")

    def open(self, url):
        self.load("about:blank")
        self.load(url)
        return self.wait()

    def wait(self):
        self.has("html[data-live]:not([data-busy]):not([data-tapped])")
        return self

    def tap(self, *names):
        for name in names:
            named = f"normalize-space()='{name}' or @aria-label='{name}' or .//*[text()='{name}']"
            xpath = f"//*[self::button or self::a][{named}][not(ancestor::*[@inert])]"
            self.until(f"document.evaluate({xpath!r}, document).iterateNext() !== null")
            self.until("document.getAnimations().length === 0")
            self.click(xpath)
            self.wait()
        return self

    def sees(self, words):
        self.until(f"document.body.innerText.includes({words!r})")
        return self

    def choose(self, label, blob):
        """Hand a file field the Blob that an expression gives."""
        self.until(f"{FILE_FIELD}({label!r}) !== undefined")
        self.value(f"{CHOOSE}({FILE_FIELD}({label!r}), {blob})")
        return self


class Firefox(Engine):
    """This drives Firefox over its own WebDriver BiDi, since Debian has no geckodriver."""

    def __init__(self, connection):
        self.connection = connection
        self._send("session.new", capabilities={})
        self.tab = self._send("browsingContext.getTree")["contexts"][0]["context"]

    def _send(self, method, **parameters):
        reply = self.connection.send_cmd(method, parameters)
        assert reply["type"] == "success", reply
        return reply["result"]

    def load(self, url):
        self._send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self.tab, viewport=size)

    def value(self, expression):
        reply = self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self.tab},
            awaitPromise=False,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def click(self, xpath):
        locator = {"type": "xpath", "value": xpath}
        found = self._send("browsingContext.locateNodes", context=self.tab, locator=locator)
        origin = {"type": "element", "element": {"sharedId": found["nodes"][0]["sharedId"]}}
        steps = [
            {"type": "pointerMove", "x": 0, "y": 0, "origin": origin},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._send("input.performActions", context=self.tab, actions=[mouse])


class WebKit(Engine):
    def __init__(self, driver):
        self.driver = driver

    def load(self, url):
        self.driver.get(url)

    def resize(self, width, height):
        """Resize the window, whose toolbar keeps it some 450 px wide at the least."""
        frame = self.value("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + frame[0], height + frame[1])

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def click(self, xpath):
        self.driver.find_element(By.XPATH, xpath).click()


def require(engine):
    """Skip the test if the engine is not installed, or fail it where CI should have it."""
    if missing := browsers.missing_packages(engine):
        required = os.environ.get("CI") == "true" and debian.is_running()
        (pytest.fail if required else pytest.skip)(f"Needs Debian's {' and '.join(missing)}")


@contextlib.contextmanager
def firefox(folder, settings=NO_NAMES, driver=Firefox):
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in settings.items()]
    (folder / "user.js").write_text("\n".join(lines))
    address = folder / "WebDriverBiDiServer.json"
    command = ["firefox-esr", "--headless", "--remote-debugging-port=0", "--profile", folder]
    with _running(command, env=os.environ | {"HOME": str(folder)}) as process:
        starting = WebDriverWait(address, PATIENCE_S, POLL_S, (OSError, ValueError))
        port = starting.until(lambda file: json.loads(file.read_text()))["ws_port"]
        connection = WebSocketConnection(f"ws://127.0.0.1:{port}/session", PATIENCE_S, 0.01)
        with contextlib.closing(connection):
            yield driver(connection)
            # Unless Firefox hangs up first, closing the connection takes ten seconds.
            connection.send_cmd("browser.close", {})
            process.wait(PATIENCE_S)


@contextlib.contextmanager
def webkit(folder, *flags):
    options = webdriver.WebKitGTKOptions()
    if flags:  # The driver passes them on only to a browser that it is told the path of.
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.arguments.extend(["--automation", *flags])
    # WebKitGTK has no headless mode. Xvfb prints a free display's number once it is ready.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with _running(command, stdout=subprocess.PIPE, text=True) as screen:
        display = f":{screen.stdout.readline().strip()}"
        settings = {"DISPLAY": display, "GDK_BACKEND": "x11", "HOME": str(folder)}
        service = webdriver.WebKitGTKService(env=os.environ | settings)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield WebKit(driver)


@contextlib.contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
