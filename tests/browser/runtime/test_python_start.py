"""Python starts on a first visit and from the snapshot, and says why when it cannot."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.first_roll import open_when_ready, quick_start, roll
from tests.browser.helpers.harness import respond
from tests.browser.helpers.python_control import CRASH
from tools.paths import RULES

WASM = "pyodide.asm.wasm.xz"

CHANGE_SNAPSHOT = """async (change) => {
  const cache = await caches.open(`sixfold:${location.pathname}:snapshot`);
  const named = change === "interpreter" ? "/interpreter" : "/snapshot-";
  const key = (await cache.keys()).find(({url}) => url.includes(named));
  const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
  await cache.delete(key);
  if (change === "stale") await cache.put("snapshot-0123456789ab", new Response(bytes));
  if (change === "cut short") await cache.put(key, new Response(bytes.slice(0, 1e7 + 1)));
  if (change === "interpreter") await cache.put(key, new Response(bytes.slice(0, 1e6)));
  if (change === "one bit wrong") {
    bytes[bytes.length >> 1] ^= 1;
    await cache.put(key, new Response(bytes));
  }
}"""

SNAPSHOTS = """async () => {
  const cache = await caches.open(`sixfold:${location.pathname}:snapshot`);
  return (await cache.keys()).filter(({url}) => url.includes("/snapshot-")).length;
}"""

NEVER_ANSWER = """
import js
from polyscript import xworker
xworker.sync.handle = lambda *_: js.Promise.race(js.Array.new())
"""


MODULES = [
    ".".join(path.relative_to(RULES).with_suffix("").parts).removesuffix(".__init__")
    for path in RULES.rglob("*.py")
    if not {"api", "cli", "__main__.py"} & set(path.relative_to(RULES).parts)
]

IMPORT_EVERYTHING = f"""
import importlib
names = {MODULES}
for name in names:
    importlib.import_module(name)

from datetime import datetime
from markdown_it import MarkdownIt
assert MarkdownIt("js-default").render("[a](http://é.example) &amp;").startswith("<p><a href")
assert datetime.strptime("2026", "%Y").year == 2026
assert "é".encode("utf-16").decode("utf-16") == "é"
" ".join(names)
"""


def failure(page):
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    return page.get_by_role("alert").filter(has_text=re.compile(r"Sixfold|download")).first


def failure_in_time(page):
    """Return the failure that a watchdog reports within five minutes of the page's own clock."""
    for _ in range(30):
        if page.get_by_role("button", name="Try again").is_visible():
            break
        page.clock.run_for(10_000)
    return failure(page)


def test_a_first_visit_installs_with_micropip_and_fetches_no_file_twice(fresh_device, server, site):
    roll(quick_start(fresh_device.open()))
    assert fresh_device.wait_python() == "install"
    installer = "import importlib.metadata as m; m.distribution('sixfold').read_text('INSTALLER')"
    assert fresh_device.python(installer) == "micropip"
    fresh_device.wait_offline_ready()
    assert "sixfold.tables.model" in fresh_device.python(IMPORT_EVERYTHING)
    fresh_device.wait_snapshot()

    everything = [path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()]
    # The browser asks for sw.js again whenever it looks for an update.
    assert sorted(path for path in server.sent if path != "sw.js") == sorted(
        path for path in everything if path != "sw.js"
    )


def test_a_return_with_no_network_restores_the_snapshot(device, server):
    server.stop()
    roll(quick_start(device.open()))
    assert device.wait_python() == "snapshot"
    assert device.python("import sys; int('micropip' in sys.modules)") == 0
    assert "sixfold.tables.model" in device.python(IMPORT_EVERYTHING)
    # Were PyScript's package imported after all, nothing else would show it but a slower launch.
    assert device.python("import sys; int('pyscript' in sys.modules)") == 0
    assert device.python("import pyodide_js; pyodide_js._module.HEAP8.length") <= 64e6


def test_launches_from_one_snapshot_draw_different_numbers(device):
    draws = []
    for _ in range(2):
        device.open()
        assert device.wait_python() == "snapshot"
        code = "import random; f'{random.random()} {random.SystemRandom().random()}'"
        draws += device.python(code).split()
    assert len(set(draws)) == 4


@pytest.mark.parametrize(
    "change", ["missing", "stale", "cut short", "one bit wrong", "interpreter"]
)
def test_without_a_sound_snapshot_the_app_installs_and_makes_another(device, server, change):
    server.stop()
    open_when_ready(device).evaluate(CHANGE_SNAPSHOT, change)
    page = device.open()
    assert device.wait_python() == "install"
    roll(quick_start(page))
    device.wait_snapshot()
    assert page.evaluate(SNAPSHOTS) == 1
    device.open()
    assert device.wait_python() == "snapshot"


def test_with_no_room_for_a_snapshot_the_app_still_works_offline(fresh_device, server):
    session = fresh_device.context.new_cdp_session(fresh_device.page)
    quota = {"origin": fresh_device.origin, "quotaSize": 30e6}
    session.send("Storage.overrideQuotaForOrigin", quota)
    page = fresh_device.open()
    fresh_device.wait_offline_ready()
    expect(page.locator("html")).to_have_attribute("data-snapshot", "none")
    assert page.evaluate(SNAPSHOTS) == 0

    server.stop()
    roll(quick_start(fresh_device.open()))
    assert fresh_device.wait_python() == "install"


def test_plain_http_on_a_lan_plays_without_a_service_worker(new_device):
    device = new_device(installed=False, host="tabletop.test")
    page = device.open()
    assert not page.evaluate("isSecureContext")
    roll(quick_start(page))
    expect(page.locator("html")).to_have_attribute("data-offline", "unsupported")


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (lambda handler: respond(handler, 404), "missing from this site"),
        (lambda handler: respond(handler, 200, b"<h1>Sign in to Wi-Fi</h1>"), "arrived damaged"),
        (lambda handler: respond(handler, 200, b"\0asm", length=9000), "Check your connection"),
    ],
    ids=["missing", "replaced", "cut off"],
)
def test_a_failed_download_says_why_and_a_retry_works(fresh_device, server, fault, reason):
    server.intercept = lambda path, handler: path.endswith(WASM) and fault(handler)
    page = fresh_device.open()
    expect(failure(page)).to_contain_text(reason)
    expect(page.locator("html")).to_have_attribute("data-offline", "failed")

    server.intercept = None
    page.get_by_role("button", name="Try again").click()
    assert fresh_device.wait_python() == "install"
    fresh_device.wait_offline_ready()


@pytest.mark.parametrize(
    "script", ["core.js", "error-", "main.py", "loader-", "unpack-", "pyodide.asm.mjs"]
)
def test_a_script_that_does_not_arrive_fails_the_start(fresh_device, server, script):
    server.intercept = lambda path, handler: script in path and respond(handler, 404)
    expect(failure(fresh_device.open())).to_contain_text("Check your connection")
    # PyScript leaves its own failed imports unhandled.
    fresh_device.close()
    fresh_device.problems[:] = [text for text in fresh_device.problems if script not in text]


def test_a_stalled_download_shows_its_progress_and_then_gives_up(fresh_device, server):
    released = threading.Event()

    def stall(path, handler):
        if not path.endswith(WASM):
            return False
        body = (server.folder / path).read_bytes()
        respond(handler, 200, body[: len(body) // 2], length=len(body))
        return released.wait(120)

    server.intercept = stall
    fresh_device.context.clock.install()
    try:
        page = fresh_device.open()
        expect(page.get_by_role("button", name="Tiny 2D6")).to_be_visible()
        # Half of the interpreter, and the standard library.
        expect(page.locator("html")).to_have_attribute("data-downloaded", re.compile(r"^[45]\d%$"))
        expect(failure_in_time(page)).to_contain_text("stalled")
    finally:
        released.set()


def test_a_cached_file_that_has_gone_bad_is_fetched_again(device):
    open_when_ready(device).evaluate(
        """async (name) => {
          const cache = await caches.open(`sixfold:${location.pathname}:files`);
          const key = (await cache.keys()).find(({url}) => url.includes(name));
          await cache.put(key, new Response("rubbish"));
          await caches.delete(`sixfold:${location.pathname}:snapshot`);
        }""",
        WASM,
    )
    page = device.open()
    expect(failure(page)).to_contain_text("could not start")
    page.get_by_role("button", name="Try again").click()
    roll(quick_start(page))


def test_an_interpreter_that_crashes_says_so(device):
    page = quick_start(device.open())
    device.python(CRASH)
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(failure(page)).to_contain_text("stopped unexpectedly")


def test_an_interpreter_that_stops_answering_says_so(device):
    device.context.clock.install()
    page = quick_start(device.open())
    device.python(NEVER_ANSWER)
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(failure_in_time(page)).to_contain_text("stopped answering")


def test_a_browser_that_is_too_old_gets_a_plain_message(fresh_device, server):
    fresh_device.context.add_init_script("delete WebAssembly.Tag")
    server.intercept = lambda path, handler: (
        re.match(r"shell/main-.*\.js", path) and respond(handler, 404)
    )
    expect(fresh_device.open().get_by_role("alert")).to_contain_text("too old")


def test_a_browser_without_javascript_gets_a_plain_message(new_device):
    page = new_device(installed=False, java_script_enabled=False).open()
    expect(page.locator("noscript p")).to_be_visible()


def test_the_policy_refuses_inline_script_and_eval(device):
    page = device.open()
    ran = page.evaluate(
        """() => new Promise((resolve) => setTimeout(() => {
          const script = document.createElement("script");
          script.textContent = "window.inline = true";
          document.head.append(script);
          try { window.evaluated = eval("true"); } catch {}
          resolve([Boolean(window.inline), Boolean(window.evaluated)]);
        }))"""
    )
    assert ran == [False, False]
    # The harness must notice, or no other test would.
    assert any("Content Security Policy" in text for text in device.problems)
    device.close()
    device.problems.clear()


def test_a_start_from_the_snapshot_compiles_no_entry_script(device):
    # What PyScript has Pyodide compile is named "<exec>".
    device.open()
    compiled_as = device.python("import __main__; __main__.start.__code__.co_filename")
    assert (device.wait_python(), compiled_as) == ("snapshot", "main.py")
