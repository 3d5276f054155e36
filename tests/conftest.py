"""This module sets up every test run: its seeds, its workers, and what `--quick` leaves out."""

import gc
import os
from pathlib import Path

import loky
import pytest
from hypothesis import HealthCheck, settings

# A test of the live table has several browsers open at once.
BYTES_FOR_A_WORKER = 2 * 1024**3
# A container's limit on memory is in one of these files, for version 2 or 1 of cgroups.
MEMORY_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")
LEFT_OUT = pytest.StashKey[int]()

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# The tests make millions of short-lived objects and few cycles. At Python's own threshold, the
# search for cycles takes a fifteenth of the run.
gc.set_threshold(100_000)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="one case of each long test")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Return one worker for each core that this process may use, as far as memory allows."""
    # Unlike xdist's own count, loky's respects a container's quota of processor time.
    allowed = [loky.cpu_count(), *(size // BYTES_FOR_A_WORKER for size in memory_limits())]
    return max(1, min(allowed))


def memory_limits():
    """Yield the bytes of memory of the machine and of its container, where they can be read."""
    if hasattr(os, "sysconf"):
        yield os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    for path in map(Path, MEMORY_LIMITS):
        if path.is_file() and path.read_text().strip().isdigit():
            yield int(path.read_text())


def pytest_collection_modifyitems(config, items):
    """Keep only the first case of each long test, if the run is a quick one."""
    if not config.getoption("--quick"):
        return
    kept, left_out, seen = [], [], set()
    for item in items:
        if item.get_closest_marker("long") and item.function in seen:
            left_out.append(item)
        else:
            kept.append(item)
            seen.add(item.function)
    items[:] = kept
    config.hook.pytest_deselected(items=left_out)
    config.stash[LEFT_OUT] = len(left_out)
    # With xdist, the workers collect the tests and another process prints the summary.
    if hasattr(config, "workeroutput"):
        config.workeroutput["left_out"] = len(left_out)


def pytest_collection_finish():
    """Leave the imported modules and the collected tests out of every later search for cycles."""
    gc.freeze()


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    """Take the count of the cases left out from a worker. One that crashed has no output."""
    if "left_out" in getattr(node, "workeroutput", {}):
        node.config.stash[LEFT_OUT] = node.workeroutput["left_out"]


def pytest_terminal_summary(terminalreporter, config):
    if count := config.stash.get(LEFT_OUT, 0):
        terminalreporter.write_line(f"{count} cases of long tests were left to the full run.")
