"""This module installs Debian's packages, in a container or CI machine where it runs as root."""

import os
import shutil
import subprocess
from pathlib import Path


def is_running() -> bool:
    """Return whether this machine runs Debian."""
    # Ubuntu is left out: its browsers are snaps, which do not run in a container.
    release = Path("/etc/os-release")
    return release.is_file() and "ID=debian" in release.read_text().splitlines()


def can_install() -> bool:
    return is_running() and os.geteuid() == 0 and shutil.which("apt-get") is not None


def install(*packages: str) -> None:
    print(f"Installing {', '.join(packages)}", flush=True)
    env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=True, env=env)
    command = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    subprocess.run(command, check=True, env=env, stdout=subprocess.DEVNULL)
