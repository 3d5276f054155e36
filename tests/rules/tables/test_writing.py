from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sixfold.tables import Row, Table, TableError, read_tables
from sixfold.tables.importing.files import read_files
from sixfold.tables.model import one_line
from sixfold.tables.writing import markdown_parts, rows_as_text, table_from_rows, to_markdown

AWKWARD = [
    *"1 -+.:|\\*_`#<>&[]()",
    "or less",
    "to 3",
    "d6",
    "<b>",
    "&amp;",
    "[[",
    "]]",
    "dice: ",
    "Table: ",
]
TEXTS = (st.text() | st.lists(st.sampled_from(AWKWARD)).map("".join)).map(one_line)


@st.composite
def tables(draw):
    dice, low, high = draw(
        st.sampled_from([("1d6", 1, 6), ("d66", 11, 66), ("1d(66)", 1, 66), ("1d6*2-9", -7, 3)])
    )
    ends = st.lists(st.integers(low, high), min_size=1, max_size=2).map(sorted)
    rows = [Row(n[0], n[-1], text) for n, text in draw(st.lists(st.tuples(ends, TEXTS)))]
    name = draw(TEXTS)[:50].strip() or "Loot"
    return Table(name, dice, (*rows, Row(high, high, "Rope")))


@given(tables())
def test_the_editor_gives_back_the_table_that_it_shows(table):
    edited = table_from_rows(table.name, table.dice, rows_as_text(table))
    assert replace(edited, warnings=()) == table


@given(st.lists(tables(), min_size=1, max_size=3))
def test_exported_markdown_reads_back_the_same(library):
    assert [replace(table, warnings=()) for table in read_tables(to_markdown(library))] == library


def test_exported_text_stays_text_in_a_markdown_viewer():
    table = Table("# *Loot*", "1d2", (Row(1, 2, "<img src=x> | [a](b) `c`"),))
    page = MarkdownIt("commonmark").enable("table").render(to_markdown([table]))
    assert "<h2># *Loot*</h2>" in page
    assert "<td>&lt;img src=x&gt; | [a](b) `c`</td>" in page


def test_a_correction_clears_the_warning():
    assert "No row covers 3" in table_from_rows("Loot", "d6", "1-2 Rope\n4-6 Oar").warnings[0]
    assert table_from_rows(" Loot ", "D6", "1-3. Rope\n\n4+ Oar") == Table(
        "Loot", "1d6", (Row(1, 3, "Rope"), Row(4, 6, "Oar"))
    )


def test_empty_dice_are_worked_out():
    assert table_from_rows("Met", " ", "2-7 Ox\n8-12 Owl").dice == "2d6"


def test_lines_without_numbers_are_a_plain_list():
    assert table_from_rows("Met", "", "Ox\n3 geese").rows == (Row(1, 1, "Ox"), Row(2, 2, "3 geese"))
    assert table_from_rows("Met", "d66", "Ox\n" * 36).rows[6] == Row(21, 21, "Ox")


def test_one_line_without_a_number_joins_the_row_above_with_a_warning():
    table = table_from_rows("Met", "", "1 An ox\nasleep\n2 Owl")
    assert table.rows[0].text == "An ox asleep"
    assert "“asleep” has no number" in table.warnings[0]


@pytest.mark.parametrize(
    ("dice", "text", "cause"),
    [("2d", "1 Ox", "position 3"), ("", " \n", "no rows"), ("", "Ox\n2 Owl\n3 Ant", "“Ox”")],
)
def test_the_editor_refuses_with_the_cause(dice, text, cause):
    with pytest.raises(TableError, match=cause):
        table_from_rows("Met", dice, text)


def test_obsidians_own_marks_in_a_row_survive_an_export():
    table = table_from_rows("Fen", "d2", "1 ==Ox== and %%eel%%\n2 The dice are 1d66% or 1d[3-6]")
    assert read_tables(to_markdown([table])) == [table]


def test_a_library_too_long_for_one_import_is_exported_in_parts_that_read_back():
    rows = tuple(Row(n, n, f"Ox {n}") for n in range(1, 10_001))
    library = [Table(f"T{n}", "1d10000", rows) for n in range(7)]
    with pytest.raises(TableError, match="60,000"):
        read_files([("", to_markdown(library))], to_save=True)
    texts = markdown_parts(library)
    assert [t for text in texts for t in read_files([("", text)], to_save=True).tables] == library
    assert markdown_parts(library[:2]) == [to_markdown(library[:2])]
