import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixfold.errors import Refusal
from sixfold.sharing.untrusted_json import MAX_NESTING, load_json


def test_json_may_reach_its_limits_but_not_pass_them():
    deepest = "[" * MAX_NESTING + "]" * MAX_NESTING
    assert load_json(deepest, len(deepest)) == json.loads(deepest)
    with pytest.raises(Refusal, match="limit is 63 characters"):
        load_json(deepest, len(deepest) - 1)
    with pytest.raises(Refusal, match="nested too deeply"):
        load_json(f'{{"a":{deepest}}}', 1000)


@given(st.text('[]{}"\\'))
def test_brackets_in_text_neither_count_as_nesting_nor_hide_it(text):
    assert load_json(json.dumps([text + "[" * 40]), 10_000) == [text + "[" * 40]
    with pytest.raises(Refusal, match="nested too deeply"):
        load_json(f"[{json.dumps(text)},{'[' * 40}", 10_000)


def test_json_saved_with_a_byte_order_mark_opens():
    assert load_json('\ufeff{"a": 1.5}\r\n', 100) == {"a": 1.5}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ('{\n"a": [1,', "line 2"),
        ("[NaN]", "number"),
        ("[1e999]", "number"),
        pytest.param("9" * 5000, "number", id="long number"),
    ],
)
def test_bad_json_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        load_json(text, 10_000)
