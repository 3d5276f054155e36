import pytest

from sixfold.campaign.campaign import Turn
from sixfold.campaign.codec import from_json, to_json
from sixfold.journal.change import Change
from sixfold.journal.entry import Entry
from sixfold.open_campaign.state import OpenMove
from sixfold.ui.actions import Act


@pytest.mark.parametrize(
    ("value", "stored"),
    [
        (Entry(kind="note", author_seat="a1"), {"kind": "note", "hand": "a1"}),
        (Entry(kind="note"), {"kind": "note"}),
        (
            OpenMove(7, Act("ask"), answered_by="a1"),
            {"id": 7, "act": {"move": "ask"}, "hand": "a1"},
        ),
        (Turn(3, action="dodge"), {"who": 3, "deed": "dodge"}),
    ],
)
def test_a_renamed_field_is_stored_under_its_first_name(value, stored):
    assert to_json(value) == stored
    assert from_json(stored, type(value), "value") == value


@pytest.mark.parametrize(
    ("sentence", "kind"), [("Ines 6 → 5 LE", "bookkeeping"), ("Ines is down", "news")]
)
def test_an_old_change_that_is_a_sentence_is_shown_and_stored_as_it_was(sentence, kind):
    change = from_json(sentence, Change, "change")
    assert (change.kind, str(change), to_json(change)) == (kind, sentence, sentence)
