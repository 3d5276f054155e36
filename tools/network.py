"""This module simulates a room's Wi-Fi with network namespaces that have no way out.

The live table's tests need it because WebRTC will not use the loopback interface.
"""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

NETWORK = "10.66.0"
# With no camera, devices know each other only by mDNS names, which are asked for within the room.
CHROMIUM_FLAG = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE *.local"


def missing_packages() -> list[str]:
    return [] if shutil.which("ip") else ["iproute2"]


def why_impossible() -> str:
    """Return the reason why a room cannot be made on this machine, or "" if one can."""
    if sys.platform != "linux" or os.geteuid() != 0:
        return "Network namespaces need root, on Linux"
    if missing_packages():
        return "Needs Debian's iproute2"
    try:
        with room():
            return ""
    except subprocess.CalledProcessError as error:
        return f"Network namespaces are refused here: {error.stderr.strip()}"


def _ip(arguments: str) -> None:
    command = ["ip", *arguments.split()]
    subprocess.run(command, check=True, capture_output=True, text=True)


def _enter(namespace: BinaryIO) -> None:
    # Python has `os.setns` only from 3.12.
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), 0):
        raise OSError(ctypes.get_errno(), f"Cannot enter {namespace.name}")


@dataclass
class Station:
    """A `Station` is one device's network namespace, plugged into a port of the room's bridge."""

    name: str
    room: str
    port: str
    address: str = ""

    def launcher(self, program: str, folder: Path) -> Path:
        """Write a script that runs the program in this namespace, and return its path."""
        script, quoted = folder / self.name, shlex.quote(program)
        script.write_text(f'#!/bin/sh\nexec ip netns exec {self.name} {quoted} "$@"\n')
        script.chmod(0o755)
        return script

    @contextmanager
    def entered(self) -> Iterator[None]:
        """Run a block in this namespace. The sockets, threads and programs that it makes stay."""
        with (
            Path("/proc/thread-self/ns/net").open("rb") as outside,
            Path("/run/netns", self.name).open("rb") as inside,
        ):
            _enter(inside)
            try:
                yield
            finally:
                _enter(outside)

    def move_to(self, address: str) -> None:
        """Take this IPv4 address in place of any other, as when a phone changes network."""
        self.address = address
        _ip(f"-n {self.name} -4 address flush dev wifi")
        _ip(f"-n {self.name} address add {address}/24 dev wifi")
        # With no camera, a browser uses only the network that has the default route.
        _ip(f"-n {self.name} route replace default via {address.rpartition('.')[0]}.1")

    def disconnect(self) -> None:
        """Drop all traffic without telling either side, as when a phone leaves the room."""
        _ip(f"-n {self.room} link set {self.port} nomaster")

    def reconnect(self) -> None:
        _ip(f"-n {self.room} link set {self.port} master router")


@dataclass
class Room:
    """A `Room` is a namespace with a bridge that joins its stations."""

    name: str
    stations: list[Station] = field(default_factory=list)

    def station(self) -> Station:
        """Add a station with the next free address, and return it."""
        number = len(self.stations) + 2
        name = f"{self.name}-{number}"
        _ip(f"netns add {name}")
        self.stations.append(Station(name, self.name, f"port{number}"))
        _ip(f"-n {self.name} link add port{number} type veth peer name wifi netns {name}")
        _ip(f"-n {self.name} link set port{number} master router up")
        _ip(f"-n {name} link set wifi up")
        _ip(f"-n {name} link set lo up")
        self.stations[-1].move_to(f"{NETWORK}.{number}")
        return self.stations[-1]


@contextmanager
def room() -> Iterator[Room]:
    """Create an empty room, and delete its namespaces when the block ends."""
    made = Room(f"sixfold-{token_hex(4)}")
    _ip(f"netns add {made.name}")
    try:
        _ip(f"-n {made.name} link add router up type bridge mcast_snooping 0")
        _ip(f"-n {made.name} address add {NETWORK}.1/24 dev router")
        yield made
    finally:
        for name in (*(station.name for station in made.stations), made.name):
            _ip(f"netns delete {name}")
