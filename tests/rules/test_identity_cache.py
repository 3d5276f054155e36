from sixfold.identity_cache import cache_by_identity


def counting(maxsize):
    calls = []

    @cache_by_identity(maxsize)
    def total(numbers, extra=0):
        calls.append(len(numbers))
        return sum(numbers) + extra

    return total, calls


def test_the_same_object_is_worked_out_once_and_an_equal_one_afresh():
    total, calls = counting(4)
    numbers = [1, 2]
    assert (total(numbers), total(numbers), len(calls)) == (3, 3, 1)
    assert (total([1, 2]), len(calls)) == (3, 2)


def test_the_other_arguments_count_by_their_values():
    total, calls = counting(4)
    numbers = [1, 2]
    assert [total(numbers, extra) for extra in (10, 20, 10)] == [13, 23, 13] and len(calls) == 2


def test_a_new_object_never_gets_the_result_of_one_that_has_gone():
    total, _ = counting(2)
    assert [total([number]) for number in range(100)] == list(range(100))
