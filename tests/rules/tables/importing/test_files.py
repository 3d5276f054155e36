import cProfile
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixfold.dice import random_faces
from sixfold.tables import MAX_BYTES, TableError, check_table, read_tables, roll_table
from sixfold.tables.writing import rows_as_text, table_from_rows, to_markdown

SAMPLES = Path(__file__).with_name("samples")
READINGS = {
    "bell-curve-no-header.txt": "2d6: 2 Dragon / 3-5 Bandits / 6-8 Pedlars / 9-11 Pilgrims"
    " / 12 A lost king",
    "d66-no-header.txt": "d66: 11-16 Cellar / 21-36 Gallery / 41-56 Chapel / 61-66 Roof",
    "excel-semicolons.csv": "1d6: 1-2 Une sorcière, très âgée / 3-5 Des loups / 6 Personne",
    "gap.txt": "1d6: 1-2 Coins / 5-6 A map",
    "markup-stays-text.txt": '1d2: 1 <b>Bold</b> & "brave" / 2 =1+1',
    "negative-rows.md": "1d6-4: -3 to -2 Grim / -1 Wary / 0 Calm / 1-2 Merry",
    "pdf-wrapped.txt": "1d4: 1 A crate of seed potatoes, already sprouting in the dark"
    " / 2 A ledger that lists 12 passengers too many / 3 Rope"
    " / 4 A cage, open, with a name on the door",
    "plain-list.txt": "1d5: 1 Ash / 2 3 wise geese / 3 Bramble / 4 Cinder / 5 Dusk",
    "quoted-commas.csv": "1d4: 1 The mill turns, though the river is dry"
    ' / 2 They say "never" up there / 3-4 Nothing new',
    "sideways.md": "1d6: 1 Trapped / 2-4 Stuck / 5-6 Open",
    "upper-bounds.tsv": "1d100: 1-10 Never / 11-50 Seldom / 51-90 Often / 91-100 Always",
    "web-range-on-own-line.txt": "1d100: 1-20 Fog off the marsh / 21-75 Thin rain"
    " / 76-100 Clear and cold",
}
WARNINGS = {"gap.txt": ["No row covers 3-4"], "upper-bounds.tsv": ["top of its range"]}


@pytest.mark.parametrize("name", READINGS)
def test_a_sample_reads_the_same_as_a_file_and_as_a_paste(reads, name):
    data = (SAMPLES / name).read_bytes()
    reads(data, name, READINGS[name], WARNINGS.get(name, ()))
    reads(data.decode(), "", READINGS[name], WARNINGS.get(name, ()))


def test_a_table_is_named_by_its_title_or_else_by_its_file():
    assert read_tables("Hold\nd2 Find\n1 Rope\n2 Oar", "a.txt")[0].name == "Hold"
    assert read_tables("Hold\nRoll 1d2 once a day.\n1 Rope\n2 Oar")[0].name == "Hold"
    assert read_tables("d2\nHold\n1\nRope\n2\nOar")[0].name == "Hold"
    assert read_tables("1 Rope\n2 Oar", "ship_stores.txt")[0].name == "ship stores"


def test_invisible_characters_do_not_reach_a_row(reads):
    reads("1\xa0ﬁne\u200b cafe\u0301\0\n2 \x1b[31mRed\x1b[0m", "", "1d2: 1 fine café / 2 Red")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        ("1 Rope\n2 Café".encode("cp1252"), r"not UTF-8 text \(see line 2\)"),
        ("1 Rope\n2 Oar".encode("utf-16"), "not UTF-8"),
        ("1 Rope\n2 Oar".encode("utf-16-le"), "not UTF-8"),
        (b"%PDF-1.7\n1 0 obj\n2 0 obj", "a PDF"),
        (b"PK\x03\x04\xff", "as CSV"),
        (b"<!DOCTYPE html>\n<p>Rope</p>", "HTML"),
        (b"x" * (MAX_BYTES + 1), "limit of 10 MB"),
        (b"1. Rope\n2. " + b"1 " * 2_500_000, "longer than 10,000 characters"),
        (b"1-5 Rope\n6-9999999 Oar", "largest die"),
    ],
    ids=range(10),
)
def test_what_cannot_be_read_is_refused_with_the_cause(data, cause):
    with pytest.raises(TableError, match=cause):
        read_tables(data)


def test_warnings_past_fifty_are_counted():
    table = read_tables("".join(f"{n}-{n + 1} Oar\n" for n in range(1, 62)))[0]
    assert table.warnings[49:] == ("There are 11 more warnings.",)


PIECES = st.sampled_from(
    [
        *"0123456 \n\n\n,;|\t-+.:\"'*#[]\\<",
        *("11", "66", "00", "d6", "2d6", "d66", "dice: ", "Ash", "ash", " or less", " to "),
        *("\n1 ", "\n2 ", "\n- ", "\n|-|-|\n", "\n|1|", "\n1,", "min", "max", "Weight", "[["),
    ]
)
TEXTS = st.text() | st.lists(PIECES, max_size=40).map("".join)
KEYS = ["name", "formula", "results", "range", "text", "type", "rows", "min", "max", "roll", "dice"]
VALUES = st.recursive(
    st.none() | st.integers(-2, 9) | st.floats() | PIECES | st.just("oracle_rollable"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=4,
)
DOCUMENTS = st.fixed_dictionaries(
    {
        "formula": VALUES,
        "results": st.lists(
            VALUES | st.fixed_dictionaries({"range": st.tuples(VALUES, VALUES), "text": VALUES})
        ),
    }
)


@given(TEXTS | st.binary() | DOCUMENTS.map(json.dumps), st.sampled_from(["", "a.csv", "a.md"]))
def test_any_input_gives_sound_tables_or_a_table_error(data, name):
    try:
        tables = read_tables(data, name)
    except TableError as refusal:
        assert len(str(refusal).splitlines()) == 1
        return
    assert tables
    for table in tables:
        assert check_table(table) == table
        assert table_from_rows(table.name, table.dice, rows_as_text(table)).rows == table.rows
        rolled = roll_table(table, random_faces, modifier=1)
        assert rolled.total == rolled.rolled.total + 1
    assert [t.rows for t in read_tables(to_markdown(tables))] == [t.rows for t in tables]


@pytest.mark.parametrize(
    ("head", "row", "foot"),
    [
        ("", "{0} A thing\nthat wraps\n", ""),
        ("", "- A thing {0}\n", ""),
        ("Roll,Find\n", '{0},"A thing, {0}"\n', ""),
        ("| Roll | Find |\n|-|-|\n", "| **{0}** | A *thing* |\n", ""),
        ("", "## T{0}\n| d2 | Find |\n|-|-|\n| 1-2 | A thing |\n", ""),
        ('{"results": [', '{{"range": [{0}, {0}], "text": "A thing"}},', "{}]}"),
    ],
)
def test_ten_times_the_rows_is_about_ten_times_the_work(head, row, foot):
    def calls(count):
        text = head + "".join(row.format(n) for n in range(1, count + 1)) + foot
        with cProfile.Profile() as profile:
            tables = read_tables(text)
        assert sum(len(table.rows) for table in tables) == count
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(2_000) < 11 * calls(200)
