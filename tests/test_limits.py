"""Inputs at each limit are read, and those past it are refused, under caps on time and memory."""

import pytest

from tools.bench.limits.cases import CASES, GROUPS

pytest.importorskip("resource", reason="The caps need Unix.")


@pytest.mark.parametrize("group", GROUPS)
def test_each_input_is_read_or_refused_as_its_case_says(group):
    from tools.bench.limits.runner import outcomes

    names = [name for name, case in CASES.items() if case in GROUPS[group] and case.tested]
    faults = {each.name: each.fault(CASES[each.name]) for each in outcomes(names)}
    assert faults == dict.fromkeys(names, "")
