import pytest

from sixfold.dice import scripted
from sixfold.tables import Row, Table, TableError, read_tables, roll_table
from sixfold.tables.writing import table_from_rows, to_markdown


def rolled(text, faces, *others):
    find = {table.name: table for table in others}.get
    table = Table("T", "1d1", (Row(1, 1, text),))
    return roll_table(table, scripted([1, *faces]), find=find, show_dice=False).text


@pytest.mark.parametrize(
    ("row", "faces", "text"),
    [
        ("[[ceil(d6/2)]] rats", [5], "3 rats"),
        ("[[3#d6]]", [1, 2, 3], "1, 2, 3"),
        ("[[d8[fire] + 2 # hot]] harm", [5], "7 harm"),
        ("[[2 + d8[fire]]]", [5], "7"),
        ("[[2d6kl1!]]", [6, 6, 1], "7"),
        ("1d3/1d10 Sanity", [2, 9], "2/9 Sanity"),
        ("3 2d6>=5", [6, 6], "3 12>=5"),
        ("[[see [p. 3] 1d6 rats]]", [4], "[[see [p. 3] 4 rats]]"),
    ],
)
def test_a_row_takes_all_notation_only_in_double_brackets(row, faces, text):
    assert rolled(row, faces) == text


def test_a_tables_name_wins_over_all_but_plain_notation():
    named = [Table(name, "1d1", (Row(1, 1, "Fog"),)) for name in ("d6/2", "d6")]
    assert rolled("[[d6/2]] [[d6]]", [1, 4], *named) == "Fog 4"


@pytest.mark.parametrize(
    ("header", "dice"),
    [
        ("d6/d6", "d66"),
        ("dice: d6/d6", "d66"),
        ("d6/2", "1d6"),
        ("dice: d6/2", "1d6/2"),
        ("3d6kh1!", "3d6!kh1"),
        ("dice: 3d6kh1!", "3d6kh1!"),
        ("dice: 3d6>=5 # hits!", "3d6>=5"),
    ],
)
def test_a_header_takes_all_notation_only_after_dice(header, dice):
    (table,) = read_tables(f"| {header} | Result |\n| --- | --- |\n| 1-2 | Fog |\n| 3-6 | Rain |")
    assert table.dice == dice


@pytest.mark.parametrize("roll", ["2#d6", "d8[fire]", "d6 # why", "{d8!, d6!}kh1", "2d6ro<3"])
def test_a_roll_in_a_row_survives_import_and_export(roll):
    for cell in (f"[[{roll}]]", f"`dice: {roll}`"):
        (table,) = read_tables(f"| dice: max(d2,d2) | R |\n|--|--|\n| 1 | {cell} |\n| 2 | Fog |")
        assert table.rows[0].text == f"[[{roll}]]"
        assert read_tables(to_markdown([table])) == [table]


def test_a_tables_dice_give_one_total():
    with pytest.raises(TableError, match="one total"):
        table_from_rows("T", "2#d6", "1-6 Fog")
