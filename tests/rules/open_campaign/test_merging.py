from hypothesis import given
from hypothesis import strategies as st

from sixfold.open_campaign.merging import differing, merged

records = st.lists(
    st.fixed_dictionaries(
        {"id": st.integers(0, 5), "now": st.integers(0, 3), "tags": st.lists(st.integers(0, 2))}
    ),
    unique_by=lambda record: record["id"],
)


@given(records, records)
def test_a_change_made_among_unseen_records_leaves_them_and_keeps_its_own_order(base, mine):
    unseen = {"id": 9, "now": 1, "tags": []}
    result = merged(base, mine, [*base[:1], unseen, *base[1:]])
    assert [record for record in result if record != unseen] == mine and unseen in result


@given(records, records)
def test_what_differs_is_enough_to_make_the_change(before, after):
    result = merged(*differing(before, after), before)
    assert {each["id"]: each for each in result} == {each["id"]: each for each in after}


def test_two_blows_to_one_track_both_count():
    assert merged({"now": 5}, {"now": 4}, {"now": 3}) == {"now": 2}
