"""Inputs at each limit are read, and those past it are refused, under caps on time and memory."""

import pytest

from tools.bench.limits.cases import CASES, GROUPS

pytest.importorskip("resource", reason="The caps need Unix.")

TESTED = {name: case for name, case in CASES.items() if case.tested}
SLOW = {name: case for name, case in TESTED.items() if case.seconds > 1}
# A quick run takes only the first batch.
BATCHES = {"within a second": [name for name in TESTED if name not in SLOW]}
for group, cases in GROUPS.items():
    BATCHES[f"slower, {group}"] = [name for name, case in SLOW.items() if case in cases]


@pytest.mark.long
@pytest.mark.parametrize("batch", BATCHES)
def test_each_input_is_read_or_refused_as_its_case_says(batch):
    from tools.bench.limits.runner import outcomes

    names = BATCHES[batch]
    faults = {each.name: each.fault(CASES[each.name]) for each in outcomes(names)}
    assert faults == dict.fromkeys(names, "")
