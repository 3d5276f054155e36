"""The cached site stays small, and can be installed, repaired and updated."""

import gzip
import re
import threading

from playwright.sync_api import expect

from tests.browser.helpers.first_roll import open_when_ready, quick_start, roll
from tests.browser.helpers.harness import TYPES
from tests.browser.helpers.python_control import EDITION
from tools.bench.sizes import UPDATE_MB, WHOLE_MB, files_of, megabytes, update_of

CACHED = """async () => {
  const cache = await caches.open(`sixfold:${location.pathname}:files`);
  return (await cache.keys()).map(({url}) => new URL(url).pathname.slice(location.pathname.length));
}"""

CACHED_SCRIPTS = """async () => {
  const cache = await caches.open(`sixfold:${location.pathname}:files`);
  const keys = (await cache.keys()).filter(({url}) => /[.]m?js\\b/.test(url));
  return Promise.all(keys.map(async (key) => [key.url, (await cache.match(key)).url]));
}"""

EVICT = """async (name) => {
  const cache = await caches.open(`sixfold:${location.pathname}:files`);
  await cache.delete((await cache.keys()).find(({url}) => url.includes(name)));
}"""

SPOIL = """async (name) => {
  const cache = await caches.open(`sixfold:${location.pathname}:files`);
  const key = (await cache.keys()).find(({url}) => url.includes(name));
  const headers = {"Content-Type": "text/javascript"};
  await cache.put(key, new Response("throw Error()", {headers}));
}"""

UNTIL_CACHED = """async (count) => {
  const cache = await caches.open(`sixfold:${location.pathname}:files`);
  const deadline = Date.now() + 30_000;
  while (Date.now() < deadline && (await cache.keys()).length < count);
}"""

UNTIL_DROPPED = """async (name) => {
  const cache = await caches.open(`sixfold:${location.pathname}:files`);
  const deadline = Date.now() + 30_000;
  while (Date.now() < deadline && (await cache.keys()).some(({url}) => url.includes(name)));
}"""


EMAIL_ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(\.[\w-]+)+")
LINK_TO_A_PAGE = re.compile(r'href="([\w-]+)\.html"')


def update_button(page):
    return page.get_by_role("button", name="Update now")


def test_everything_for_offline_use_is_within_its_size_gzipped(site):
    assert megabytes(site, files_of(site)) <= WHOLE_MB


def test_an_update_of_the_rules_and_all_of_the_shell_is_within_its_size(site, next_site):
    update = update_of(site, next_site)
    assert any(path.endswith(".whl.xz") for path in update)
    assert megabytes(next_site, update) <= UPDATE_MB


def test_chromium_finds_the_app_installable(device):
    page = device.open()
    expect(page.get_by_text("Ready offline")).to_be_visible()
    session = device.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_scripts_are_cached_in_the_way_that_lets_chromium_keep_their_compiled_code(device):
    scripts = device.open().evaluate(CACHED_SCRIPTS)
    assert any(key.endswith("pyodide.asm.mjs") for key, _ in scripts)
    assert [key for key, source in scripts if key != source] == []


def test_what_a_host_compresses_or_redirects_still_works_offline(fresh_device, server, site):
    def like_a_public_host(path, handler):
        file = site / ("licences.html" if path == "licences" else path)
        if path == "licences.html":
            handler.send_response(308)
            handler.send_header("Location", "licences")
            handler.end_headers()
        elif kind := (TYPES | {".html": "text/html"}).get(file.suffix):
            handler.send_response(200)
            handler.send_header("Content-Type", kind)
            handler.send_header("Content-Encoding", "gzip")
            handler.send_header("Vary", "Accept-Encoding, Origin")
            handler.end_headers()
            handler.wfile.write(gzip.compress(file.read_bytes(), 1))
        return path == "licences.html" or kind

    server.intercept = like_a_public_host
    fresh_device.open()
    fresh_device.wait_offline_ready()
    server.stop()
    roll(quick_start(fresh_device.open()))
    fresh_device.page.goto(fresh_device.url + "licences.html")
    expect(fresh_device.page.get_by_role("term").filter(has_text="Tiny 2D6")).to_be_visible()


def test_no_page_holds_what_hosts_rewrite(site):
    pages = {path.name: path.read_text("utf-8") for path in site.rglob("*.html")}
    assert pages.keys() == {"index.html", "licences.html"}
    for text in pages.values():
        assert not EMAIL_ADDRESS.search(text)
        assert not LINK_TO_A_PAGE.search(text)
    # The licences are still quoted whole.
    assert EMAIL_ADDRESS.search(re.sub("<[^>]*>", "", pages["licences.html"]))


def test_a_host_that_rewrites_pages_does_not_keep_the_app_from_going_offline(
    fresh_device, server, site
):
    def rewrite(path, handler):
        if not path.endswith(".html"):
            return False
        text = EMAIL_ADDRESS.sub("[email protected]", (site / path).read_text("utf-8"))
        text = LINK_TO_A_PAGE.sub(r"href='\1'", text)
        text = text.replace("</body>", "<!-- Counted by the host --></body>")
        handler.send_response(200)
        handler.send_header("Content-Type", "text/html")
        handler.end_headers()
        handler.wfile.write(text.encode())
        return True

    server.intercept = rewrite
    expect(fresh_device.open().get_by_text("Ready offline")).to_be_visible()
    server.stop()
    roll(quick_start(fresh_device.open()))


def test_files_that_play_does_not_need_may_fail_or_hang_and_are_fetched_later(
    fresh_device, server, site
):
    released = threading.Event()

    def withhold(path, handler):
        if path == "licences.html":
            return released.wait(120)
        if refused := path.endswith((".png", ".svg", ".woff2", "manifest.json")):
            handler.send_error(404)
        return refused

    server.intercept = withhold
    try:
        fresh_device.open()
        fresh_device.wait_offline_ready()
    finally:
        released.set()
    server.stop()
    roll(quick_start(fresh_device.open()))

    server.intercept = None
    server.start()
    page, everything = fresh_device.open(), files_of(site) ^ {"sw.js", "chosen-build"}
    page.evaluate(UNTIL_CACHED, len(everything))
    assert set(page.evaluate(CACHED)) == everything


def test_the_licences_and_credits_can_be_read_offline(device, server):
    server.stop()
    page = device.page
    page.goto(device.url + "licences.html")
    expect(page.get_by_role("term").filter(has_text="Tiny 2D6")).to_be_visible()
    for name, words in [
        ("Pyodide", "Mozilla Public License"),
        ("CPython", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("@pyscript/core", "Apache License"),
        ("icepool", "Permission is hereby granted"),
        ("preact", "Permission is hereby granted"),
        ("@fontsource-variable/fraunces", "SIL Open Font License"),
    ]:
        entry = page.locator("details").filter(has=page.locator("summary", has_text=name))
        expect(entry.first).to_contain_text(words)


def test_an_evicted_file_ends_ready_offline_until_it_is_fetched_again(device, server):
    open_when_ready(device).evaluate(EVICT, "runtime/mdurl-")
    server.stop()
    page = device.open()
    expect(page.locator("html")).to_have_attribute("data-offline", "failed")
    expect(page.get_by_text("Ready offline")).to_have_count(0)

    server.start()
    page = device.open()
    expect(page.get_by_text("Ready offline")).to_be_visible()
    assert any(path.startswith("runtime/mdurl-") for path in page.evaluate(CACHED))


def test_an_update_waits_for_the_player_even_across_a_restart(device, server, next_site):
    server.folder = next_site
    expect(update_button(device.open())).to_be_visible()
    assert megabytes(next_site, server.sent) <= UPDATE_MB

    server.stop()
    device.restart()
    page = device.open()
    assert (device.wait_python(), device.python(EDITION)) == ("snapshot", 1)
    other_tab = device.context.new_page()
    other_tab.goto(device.url + "#")
    page.bring_to_front()

    with other_tab.expect_event("load"), page.expect_event("load"):
        update_button(page).click()
    other_tab.close()
    page = device.open()
    assert device.python(EDITION) == 2
    device.wait_offline_ready()
    expect(update_button(page)).to_have_count(0)
    assert sorted(page.evaluate(CACHED)) == sorted(files_of(next_site) ^ {"sw.js", "chosen-build"})
    roll(quick_start(page))


def test_a_check_for_an_update_says_what_it_is_doing_and_what_it_found(device, server, next_site):
    def check(words):
        page.get_by_role("button", name="Check for an update").press("Enter")
        expect(page.locator("dialog")).to_contain_text(words)

    page = open_when_ready(device)
    page.get_by_role("button", name="Menu").click()
    check("This is the newest version.")
    server.stop()
    check("Check your connection")

    released = threading.Event()
    server.folder, server.intercept = next_site, lambda *_: not released.wait(120)
    server.start()
    try:
        check("Looking for an update…")
    finally:
        released.set()
    with page.expect_event("load"):
        update_button(page.locator("dialog")).click()
    expect(page.get_by_text("Sixfold is now up to date.")).to_be_visible()


def test_a_half_downloaded_update_harms_nothing_and_is_finished_later(device, server, next_site):
    def lose_the_wheel(path, handler):
        if path.endswith(".whl.xz"):
            handler.send_error(503)
            return True
        return False

    server.folder, server.intercept = next_site, lose_the_wheel
    outcome = device.open().evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          const worker = registration.installing;
          if (worker) await new Promise((resolve) => (worker.onstatechange = resolve));
          return worker?.state ?? "redundant";
        }"""
    )
    assert outcome == "redundant"
    assert any(path.startswith("shell/main-") for path in server.sent)

    server.stop()
    device.restart()
    page = device.open()
    device.wait_offline_ready()
    assert device.python(EDITION) == 1
    expect(update_button(page)).to_have_count(0)

    server.intercept = None
    server.start()
    expect(update_button(device.open())).to_be_visible()


def test_a_build_that_has_lost_a_file_gives_way_to_the_downloaded_one(device, server, next_site):
    (old_wheel,) = [path for path in files_of(server.folder) if path.startswith("runtime/rules-")]
    server.folder = next_site
    page = device.open()
    expect(update_button(page)).to_be_visible()
    server.stop()
    page.evaluate(EVICT, old_wheel)
    device.open()
    assert device.python(EDITION) == 2


def test_a_build_whose_shell_cannot_draw_gives_way_to_the_downloaded_one(device, server, next_site):
    (shell,) = server.folder.glob("shell/main-*.js")
    server.folder = next_site
    page = device.open()
    expect(update_button(page)).to_be_visible()
    page.evaluate(SPOIL, shell.name)
    with page.expect_event("pageerror"):
        device.open()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    device.problems.clear()

    page.evaluate(UNTIL_DROPPED, shell.name)
    device.open()
    assert device.python(EDITION) == 2
