import pytest

from sixfold.tables import TableError, read_tables

LOOT = "1d6: 1-3 Rope / 4 Oar / 5-6 Lamp"


@pytest.mark.parametrize("name", ["loot.CSV", ""])
@pytest.mark.parametrize(
    "text",
    [
        "d6,Find\n1-3,Rope\n4,Oar\n5-6,Lamp",
        "1-3|Rope\n4.0E+00|Oar\n5-6|Lamp",
        "sep=;\r\nW6;Fund\r\n1-3;Rope\r\n\r\n4.0;Oar\r\n5-6;Lamp\r\n;\r\n",
        'Roll, Find,\r"=""1-3""", "Rope",\r4, Oar,\r\'5-6, Lamp,',
        "Exported,today\nRows,3\n\nd6,Find\n1-3,Rope\n4,Oar\n5-6,Lamp",
        "Find\td6\nRope\t1-3\nOar\t4\nLamp\t5-6",
        "Roll,Find\n5-6,Lamp\n4,Oar\n1-3,Rope",
        "min,max,text\n1,3,Rope\n4,4,Oar\n5,6,Lamp",
        "text,max,min\nRope,3,1\nOar,4,4\nLamp,6,5",
        "1,3,Rope\n4,4,Oar\n5,6,Lamp",
        "Find,Weight\nRope,3\nOar,1\nLamp,2",
        "1-3,4,5-6\nRope,Oar,Lamp",
        "d6,Find\n1-3,Rope\nd6,Find\n4 Oar\n5-6,Lamp",
        "```csv\nd6,Find\n1-3,Rope\n4,Oar\n5-6,Lamp\n```",
    ],
)
def test_a_sheet_reads_the_same_however_it_is_laid_out(reads, text, name):
    reads(text, name, LOOT)


def test_a_quoted_cell_may_hold_line_ends(reads):
    reads('1,"Rope,\ncoiled"\n2,Oar', "a.csv", "1d2: 1 Rope, coiled / 2 Oar")


def test_a_stray_quote_does_not_swallow_the_next_rows(reads):
    reads(
        '1,"Rope\n2,Oar\n3,"Hi," he said',
        "a.csv",
        '1d3: 1 "Rope / 2 Oar / 3 "Hi," he said',
        ["Line 3"],
    )


def test_commas_typed_without_quotes_stay_in_the_text(reads):
    text = "d2,Find\n1,Salt, and 1,000 nails\n2,Oar"
    reads(text, "a.csv", "1d2: 1 Salt, and 1,000 nails / 2 Oar", ["Line 2 has more cells"])


def test_a_row_without_a_roll_or_a_text_is_named(reads):
    warnings = ["“x Oar” has no roll", "No row covers 2, before row 3", "Row 3 has no text"]
    reads("d3,Find\n1,Rope\nx,Oar\n3,", "a.csv", "1d3: 1 Rope / 3", warnings)


def test_a_first_row_that_lost_its_roll_does_not_pass_for_a_header(reads):
    warnings = ["“Never” has no roll, and was taken for the header", "top of its range"]
    reads("\tNever\n50\tOften\n100\tAlways", "", "1d100: 1-50 Often / 51-100 Always", warnings)


def test_a_sheet_may_stack_tables(reads):
    text = "Loot,\nd2,Find\n1,Rope\n2,Oar\n,\nFoes,\nd4,Who\n1-2,Rat\n3-4,Bat"
    tables = reads(text, "a.csv", ["1d2: 1 Rope / 2 Oar", "1d4: 1-2 Rat / 3-4 Bat"])
    assert [table.name for table in tables] == ["Loot", "Foes"]


def test_columns_of_words_are_plain_lists(reads):
    reads('Ash\n"Birch, silver"', "a.csv", "1d2: 1 Ash / 2 Birch, silver")
    expected = ["1d3: 1 Ash / 2 Elm / 3 Fir", "1d2: 1 Owl / 2 Jay"]
    reads("Tree,Bird\nAsh,Owl\nElm,Jay\nFir,", "a.csv", expected, ["“Tree”", "“Bird”"])


@pytest.mark.parametrize("date", ["2-Jan", "Jan-02", "02. Jan", "01/02/2024", "2024-01-02"])
@pytest.mark.parametrize("rest", ["3,Oar\n4,Lamp", "4-Mar,Oar"])
@pytest.mark.parametrize("header", ["d4,Find\n", ""])
def test_a_range_that_became_a_date_is_refused_with_the_cause(header, date, rest):
    with pytest.raises(TableError, match=f"“{date}” looks like a range .* date"):
        read_tables(f"{header}{date},Rope\n{rest}", "a.csv")


def test_other_data_is_not_a_table():
    with pytest.raises(TableError, match="No column holds rolls"):
        read_tables("name,age,town\nAl,34,Ely\nBo,21,Rye\nCy,55,Hull", "people.csv")
