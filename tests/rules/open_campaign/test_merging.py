"""These properties hold for the three-way merge, whatever it is given.

A document is a random JSON value with the parts that a campaign has: records with ids, plain
lists, counters and other values. An edited one is made from it, as a real edit would be.
"""

from copy import deepcopy

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from sixfold.open_campaign.merging import Merger, without_shared

MERGER = Merger(
    is_counter=lambda path: path[-1:] == ("count",),
    is_sparse=lambda path: path[-2:-1] == ("extras",),
)
merge, has_conflict = MERGER.merge, MERGER.has_conflict

randoms = st.randoms(use_true_random=True)  # Hypothesis draws its seed.
FIELDS = ("name", "count", "tags")


def a_record(rng, id):
    tags = rng.choices("abc", k=rng.randint(0, 3))
    return {"id": id, "name": rng.choice("xyz"), "count": rng.randint(0, 5), "tags": tags}


def some_records(rng, ids=range(6)):
    return [a_record(rng, id) for id in rng.sample(ids, rng.randint(0, len(ids)))]


def a_document(rng):
    return {"title": rng.choice("xyz"), "heroes": some_records(rng), "foes": some_records(rng)}


def mixed(rng, records, more):
    """Return the records in their order, with more of them in random places."""
    records = list(records)
    for record in more:
        records.insert(rng.randint(0, len(records)), record)
    return records


def with_fields_edited(rng, records, fields=FIELDS):
    return [
        record | {key: a_record(rng, 0)[key] for key in fields if rng.random() < 0.4}
        for record in records
    ]


def edited_records(rng, records, new_ids, *, reorder=True):
    kept = with_fields_edited(rng, [record for record in records if rng.random() < 0.8])
    if reorder and rng.random() < 0.3:
        rng.shuffle(kept)
    return mixed(rng, kept, some_records(rng, new_ids))


def edited(rng, document, new_ids):
    lists = {key: edited_records(rng, document[key], new_ids) for key in ("heroes", "foes")}
    return {"title": rng.choice("xyz"), **lists}


MY_IDS, THEIR_IDS, UNSEEN_IDS = range(10, 12), range(20, 22), range(30, 33)


def three_documents(rng):
    base = a_document(rng)
    return base, edited(rng, base, MY_IDS), edited(rng, base, THEIR_IDS)


def three_lists(rng, *, i_reorder=True, they_reorder=True):
    base = some_records(rng)
    mine = edited_records(rng, base, MY_IDS, reorder=i_reorder)
    return base, mine, edited_records(rng, base, THEIR_IDS, reorder=they_reorder)


def ids(records, among=None):
    return [each["id"] for each in records if among is None or each["id"] in ids(among)]


def in_any_order(records):
    return {each["id"]: each | {"tags": sorted(each["tags"])} for each in records}


@given(randoms)
def test_a_side_that_changed_nothing_leaves_the_other_as_it_is(rng):
    base, changed, _ = three_documents(rng)
    assert merge(base, deepcopy(base), changed) == changed
    assert merge(base, changed, deepcopy(base)) == changed
    assert not has_conflict(base, deepcopy(base), changed)
    assert not has_conflict(base, changed, deepcopy(base))


@given(randoms)
def test_without_counters_a_change_that_is_made_twice_is_made_once(rng):
    base, mine, theirs = three_documents(rng)
    plain = Merger()
    assert plain.merge(base, mine, deepcopy(mine)) == mine
    assert not plain.has_conflict(base, mine, deepcopy(mine))
    for record in (*base["heroes"], *mine["heroes"], *theirs["heroes"]):
        record["tags"] = sorted({*record["tags"]})  # Equal items are counted, as a counter is.
    once = plain.merge(base, mine, theirs)
    twice = plain.merge(base, mine, once)
    assert twice["title"] == once["title"]
    assert in_any_order(twice["heroes"]) == in_any_order(once["heroes"])


@given(randoms)
def test_changes_to_different_parts_both_survive(rng):
    base, mine, theirs = three_documents(rng)
    mine, theirs = base | {"heroes": mine["heroes"]}, theirs | {"heroes": base["heroes"]}
    assert merge(base, mine, theirs) == theirs | {"heroes": mine["heroes"]}
    assert not has_conflict(base, mine, theirs)


@given(randoms)
def test_changes_to_different_fields_of_one_record_both_survive(rng):
    base = some_records(rng)
    mine = with_fields_edited(rng, base, ["name"])
    theirs = with_fields_edited(rng, base, ["count", "tags"])
    both = [their | {"name": my["name"]} for my, their in zip(mine, theirs, strict=True)]
    assert merge(base, mine, theirs) == both and not has_conflict(base, mine, theirs)


@given(randoms)
def test_a_record_is_there_once_unless_a_side_removed_it(rng):
    base, mine, theirs = three_lists(rng)
    removed = {id for id in ids(base) if id not in ids(mine) or id not in ids(theirs)}
    assert sorted(ids(merge(base, mine, theirs))) == sorted({*ids(mine), *ids(theirs)} - removed)


@given(randoms)
def test_my_records_keep_my_order_unless_they_reordered_them(rng):
    base, mine, theirs = three_lists(rng, they_reorder=False)
    result = merge(base, mine, theirs)
    assert ids(result, among=mine) == ids(mine, among=result)


@given(randoms)
def test_their_records_keep_their_order_unless_i_reordered_them(rng):
    base, mine, theirs = three_lists(rng, i_reorder=False)
    result = merge(base, mine, theirs)
    assert ids(result, among=theirs) == ids(theirs, among=result)


@given(randoms)
def test_an_edit_among_unseen_records_leaves_them_and_is_seen_just_as_it_was_made(rng):
    seen, mine, _ = three_lists(rng)
    whole = mixed(rng, seen, some_records(rng, UNSEEN_IDS))
    result = merge(seen, mine, whole)
    assert [each for each in result if each["id"] not in UNSEEN_IDS] == mine
    unseen = [each for each in whole if each["id"] in UNSEEN_IDS]
    assert [each for each in result if each["id"] in UNSEEN_IDS] == unseen


@given(randoms)
def test_a_step_is_taken_back_from_under_records_that_were_added_since(rng):
    before, after, _ = three_lists(rng)
    later = some_records(rng, UNSEEN_IDS)
    result = merge(after, before, after + later)
    assert [each for each in result if each not in later] == before
    assert [each for each in result if each in later] == later


@given(st.integers(), st.integers(), st.integers())
def test_changes_to_a_counter_add_up_and_any_other_number_is_mine(start, my_change, their_change):
    assume(my_change and their_change)
    numbers = start, start + my_change, start + their_change
    sides = [{"count": number, "size": number} for number in numbers]
    assert merge(*sides) == {"count": start + my_change + their_change, "size": start + my_change}
    assert has_conflict(*({"count": number} for number in numbers))


@given(*[st.sampled_from([{}, *({"count": v} for v in (1, 2, True, False, "x", None))])] * 3)
def test_what_is_not_a_number_on_every_side_is_not_added_up(base, mine, theirs):
    assume(any(type(side.get("count")) is not int for side in (base, mine, theirs)))
    assert merge(base, mine, theirs) in (mine, theirs)


@given(st.permutations("abcdefgh"), st.integers(0, 4), st.integers(0, 4))
def test_a_plain_list_gains_and_loses_what_either_side_added_or_removed(letters, i_drop, they_drop):
    base, (my_new, their_new) = letters[:4], (letters[4:6], letters[6:])
    mine, theirs = base[i_drop:] + my_new, base[: 4 - they_drop] + their_new
    assert merge(base, mine, theirs) == base[i_drop : 4 - they_drop] + their_new + my_new


def test_equal_items_of_a_plain_list_are_counted_one_by_one():
    assert merge(["torch"] * 3, ["torch"] * 2, ["torch"] * 3 + ["rope"]) == ["torch"] * 2 + ["rope"]


def test_a_sparse_value_that_is_left_out_is_nothing():
    base, mine, theirs = {}, {"count": 2, "tags": ["a"]}, {"count": 3, "tags": ["b"]}
    sides = ({"extras": side} for side in (base, mine, theirs))
    assert merge(*sides) == {"extras": {"count": 5, "tags": ["b", "a"]}}


@settings(max_examples=200)
@given(randoms)
def test_without_a_conflict_it_does_not_matter_which_side_is_mine(rng):
    base = some_records(rng, range(2))
    mine, theirs = (edited_records(rng, base, new_ids) for new_ids in (MY_IDS, THEIR_IDS))
    assert has_conflict(base, mine, theirs) == has_conflict(base, theirs, mine)
    if not has_conflict(base, mine, theirs):
        assert in_any_order(merge(base, mine, theirs)) == in_any_order(merge(base, theirs, mine))


def test_two_edits_of_one_plain_item_are_a_conflict_and_two_additions_are_not():
    assert has_conflict(["rope"], ["long rope"], ["cut rope"])
    assert not has_conflict(["rope"], ["rope", "oar"], ["rope", "map"])


@given(randoms)
def test_what_differs_makes_the_same_change_as_the_whole_values(rng):
    before, after, later = three_documents(rng)
    assert merge(*without_shared(before, after), before) == after
    assert merge(*without_shared(after, before), after) == before
    short, whole = merge(*without_shared(before, after), later), merge(before, after, later)
    assert in_any_order(short["heroes"]) == in_any_order(whole["heroes"])


def test_what_differs_leaves_out_the_records_and_fields_that_did_not_change():
    before = [{"id": 1, "count": 1, "name": "x"}, {"id": 2, "count": 2, "name": "y"}]
    after = [before[0], before[1] | {"count": 0}, {"id": 3}]
    short = [{"id": 2, "count": 2}], [{"id": 2, "count": 0}, {"id": 3}]
    assert without_shared(before, after) == short


@given(randoms)
def test_no_argument_is_changed(rng):
    sides = three_documents(rng)
    copies = deepcopy(sides)
    merge(*sides), has_conflict(*sides), without_shared(*sides[:2])
    assert sides == copies
