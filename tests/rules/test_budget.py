import pytest

from sixfold.budget import Budget
from sixfold.errors import Refusal

BUDGET = Budget(10, lambda: Refusal("Spent."))


def test_calls_share_a_limit_and_a_refused_one_takes_nothing():
    with BUDGET.limit():
        BUDGET.spend(6)
        with pytest.raises(Refusal, match="Spent"):
            BUDGET.spend(5)
        BUDGET.spend(4)
    BUDGET.spend(1000)


def test_an_inner_limit_takes_its_steps_from_the_outer():
    with BUDGET.limit():
        with BUDGET.limit(7):
            BUDGET.spend(7)
            with pytest.raises(Refusal):
                BUDGET.spend(1)
        with BUDGET.limit(7), pytest.raises(Refusal):
            BUDGET.spend(4)


def test_cached_work_is_paid_for_once_in_each_limit():
    for _ in range(2):
        with BUDGET.limit():
            BUDGET.spend(8, once_for="2d6")
            BUDGET.spend(8, once_for="2d6")
            with pytest.raises(Refusal):
                BUDGET.spend(8, once_for="3d6")
