"""This module finds the browsers that the tests drive, and installs the missing ones.

It installs epubcheck with them, so that Debian's packages are fetched once.
"""

import os
import shutil
import sys

from tools import debian, environment, network

SETTING = "SIXFOLD_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The desktop's address bar is a web page too, and takes two seconds of a core at every start.
ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"

# Each other engine's tests need these programs, which come in these Debian packages.
ENGINES = {
    "firefox": {"firefox-esr": "firefox-esr"},
    "webkit": {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"},
}
# The test of the book's EPUB needs these files, which come in these packages. Java comes with them.
EPUBCHECK = {
    "/usr/share/java/epubcheck.jar": "epubcheck",
    "/usr/share/java/js.jar": "librhino-java",
}


def find_chromium() -> str | None:
    """Return the path of the Chromium to drive, or None to use Playwright's own."""
    if named := os.environ.get(SETTING):
        path = shutil.which(named)
        if path is None:
            sys.exit(f"{SETTING} names {named}, which is not a program.")
        return path
    return next(filter(None, map(shutil.which, NAMES)), None)


def missing_packages(engine: str) -> list[str]:
    """Return the Debian packages that the engine's tests need and that are not installed."""
    return [package for program, package in ENGINES[engine].items() if not shutil.which(program)]


def missing_for_epubcheck() -> list[str]:
    """Return the Debian packages that the test of the EPUB needs and that are not installed."""
    return [package for jar, package in EPUBCHECK.items() if not os.path.isfile(jar)]


def set_up() -> None:
    """Install the missing browsers from Debian if possible, and else Playwright's Chromium."""
    missing = [package for engine in ENGINES for package in missing_packages(engine)]
    missing += network.missing_packages() + missing_for_epubcheck()
    if not find_chromium():
        missing.append("chromium")
    if missing and debian.can_install():
        debian.install(*missing)
    if not find_chromium():
        environment.run_module("playwright", "install", "--no-shell", "chromium")
