"""Runs each case in a process of its own, under caps on processor time and memory."""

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
from tools.bench.limits.intakes import warm_up
from tools.paths import ROOT

MARGIN = 5  # times a case's target, so that a slow machine fails no test
MOST_BYTES = 1_500_000_000


@dataclass
class Outcome:
    name: str
    seconds: float = 0
    megabytes: float = 0  # the process's peak, with Python and the making of the input
    refusal: str = ""
    failure: str = ""  # a crash, or a cap that was met

    def fault(self, case: Case) -> str:
        """Return what went otherwise than the case says, if anything did."""
        if self.failure:
            return self.failure
        if bool(self.refusal) != bool(case.refusal) or case.refusal not in self.refusal:
            return f"Expected {case.refusal or 'it to be read'}: {self.refusal or 'it was read'}"
        return ""


def outcomes(names: Sequence[str]) -> Iterator[Outcome]:
    """Start one process, which imports Sixfold once and forks for each case."""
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
        case.intake(data)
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
        if not (child := os.fork()):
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
