"""This module runs each case in a process of its own, under caps on processor time and memory."""

import json
import math
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from sixfold import Refusal
from tools.bench.limits.case import Case
from tools.bench.limits.cases import CASES
from tools.bench.limits.entry_points import warm_up
from tools.paths import ROOT

# A case may take this many times its target, so that a slow machine fails no test.
MARGIN = 5
MOST_BYTES = 1_500_000_000


@dataclass
class Outcome:
    """An `Outcome` says what one case cost and how it ended.

    `megabytes` is the process's peak, which includes Python and the making of the input. `failure`
    describes a crash or a cap that was met.
    """

    name: str
    seconds: float = 0
    megabytes: float = 0
    refusal: str = ""
    failure: str = ""

    def fault(self, case: Case) -> str:
        """Return how the outcome differs from what the case expects, or "" if it does not."""
        if self.failure:
            return self.failure
        if self.refusal and not case.refusal:
            return f"Expected it to be read: {self.refusal}"
        if case.refusal not in self.refusal:
            return f"Expected {case.refusal}: {self.refusal or 'it was read'}"
        return ""


def outcomes(names: Sequence[str]) -> Iterator[Outcome]:
    """Yield the outcome of each named case, from a process that imports once and forks for each."""
    command = [sys.executable, "-m", "tools.bench.limits.runner", *names]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as runner:
        yield from (Outcome(**json.loads(line)) for line in runner.stdout or ())
    if runner.returncode:
        raise subprocess.CalledProcessError(runner.returncode, command[:3])


def _measured(name: str) -> Outcome:
    case, outcome = CASES[name], Outcome(name)
    most_seconds = MARGIN * math.ceil(case.seconds)
    resource.setrlimit(resource.RLIMIT_CPU, (most_seconds, most_seconds))
    if sys.platform == "linux":  # macOS does not let this limit be set.
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    start = time.process_time()
    try:
        data = case.make()
        start = time.process_time()
        case.entry_point(data)
    except Refusal as refusal:
        outcome.refusal = str(refusal)[:500]
    except Exception:
        outcome.failure = traceback.format_exc(limit=-3)
    outcome.seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    outcome.megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    return outcome


def _report(outcome: Outcome) -> None:
    print(json.dumps(asdict(outcome)), flush=True)


def _run_forked(name: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        child = os.fork()
        if child == 0:
            os.chdir(folder)
            _report(_measured(name))
            os._exit(0)
        _, status, usage = os.wait4(child, 0)
    if os.WIFSIGNALED(status):
        failure = f"Ended by {signal.Signals(os.WTERMSIG(status)).name}"
        _report(Outcome(name, usage.ru_utime + usage.ru_stime, failure=failure))


if __name__ == "__main__":
    warm_up()
    for each in sys.argv[1:]:
        _run_forked(each)
