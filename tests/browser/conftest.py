"""These fixtures build the site, serve it, and make the devices that visit it."""

import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.browser.helpers.camera import Camera
from tests.browser.helpers.harness import Device, Server
from tests.browser.helpers.live_devices import LiveDevice
from tools import network
from tools.bench.sizes import next_edition
from tools.browsers import find_chromium
from tools.site import build_site


def built_once(tmp_path_factory, name, build):
    """Return a folder that the first worker to need it builds, and the others share."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / name
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            build(folder)
    return folder


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Give the built site: the one that SIXFOLD_SITE names, or a new build."""
    if ready := os.environ.get("SIXFOLD_SITE"):
        return Path(ready).resolve()
    return built_once(tmp_path_factory, "site", build_site)


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """Give the site as an update would leave it."""
    return built_once(tmp_path_factory, "next", next_edition) / "site"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def _host(site):
    # Storage belongs to an origin, so a copied profile is of use only on the same port.
    host = Server(site)
    yield host
    host.stop()


@pytest.fixture
def server(_host, site):
    """Give the running server. A test may stop it, intercept it or give it another folder."""
    yield _host
    _host.folder, _host.intercept, _host.sent = site, None, []
    _host.start()


@pytest.fixture(scope="session")
def _installed_profile(playwright, _host, tmp_path_factory):
    """Give a function that makes, once, a profile with the app cached and its snapshot stored."""
    profile = tmp_path_factory.mktemp("installed") / "profile"

    def made():
        if not profile.exists():
            device = Device(playwright, _host, profile.with_name("draft"))
            try:
                device.open()
                device.wait_offline_ready()
                device.wait_snapshot()
            finally:
                device.close()
            assert device.problems == []
            # What works offline must owe nothing to the browser's own cache.
            shutil.rmtree(device.profile / "Default" / "Cache", ignore_errors=True)
            device.profile.rename(profile)
            _host.sent.clear()
        return profile

    return made


@pytest.fixture
def new_device(playwright, server, _installed_profile, tmp_path):
    """Give a function that makes a device. One that is not `installed` has never seen the app.

    Ask for an installed one before stopping or changing the server.
    """
    devices = []

    def make(*, installed=True, **options):
        profile = tmp_path / f"profile-{len(devices)}"
        if installed:
            shutil.copytree(_installed_profile(), profile, symlinks=True)
        devices.append(Device(playwright, server, profile, **options))
        return devices[-1]

    yield make
    for device in devices:
        device.close()
        shutil.rmtree(device.profile, ignore_errors=True)
    assert [problem for device in devices for problem in device.problems] == []


@pytest.fixture
def device(new_device):
    """Give a phone that has the app cached and starts from its snapshot, with no campaign yet."""
    return new_device()


@pytest.fixture
def fresh_device(new_device):
    """Give a phone on its first visit."""
    return new_device(installed=False)


@pytest.fixture
def room():
    """Give a private network, which leads nowhere else."""
    if reason := network.why_impossible():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with network.room() as made:
        yield made


@pytest.fixture
def new_live_device(room, new_device, playwright, server, tmp_path):
    """Give a function that makes a device on the private network, and stops the server."""

    def make(*, camera, flags=(), **options):
        station = room.station()
        chromium = find_chromium() or playwright.chromium.executable_path
        lens = Camera(tmp_path / f"{station.name}.y4m") if camera else None
        device = new_device(
            executable_path=station.launcher(chromium, tmp_path),
            args=[network.CHROMIUM_FLAG, *flags, *(lens.flags if lens else ())],
            permissions=["camera"] if lens else None,
            **options,
        )
        server.stop()
        return LiveDevice(device, station, lens)

    return make
