import pytest

from sixfold.tables import read_tables
from sixfold.tables.writing import table_from_rows, to_markdown


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("| W4+W6 | Fund |\n|-|-|\n| 2-5 | Ox |\n| 6-10 | Eel |", "1d4+1d6"),
        ("| `dice: 2w4` | Fund |\n|-|-|\n| 2-5 | Ox |\n| 6-8 | Eel |", "2d4"),
        ("Rzut (2K10);Wynik\n2-9;Ox\n10-20;Eel", "2d10"),
        ("к100\tНаходка\n01-50\tOx\n51-00\tEel", "1d100"),
        ("## Погода (3К4)\n\n3-7 Ox\n8-12 Eel", "3d4"),
        ("2k8 Pogoda\n2-7 Ox\n8-16 Eel", "2d8"),
        ("Wirf 2W12.\n\n| | |\n|-|-|\n| 2-9 | Ox |\n| 10-24 | Eel |", "2d12"),
    ],
)
def test_a_header_or_a_heading_may_have_another_letter_for_its_dice(text, dice):
    (table,) = read_tables(text)
    assert (table.dice, len(table.rows), table.warnings) == (dice, 2, ())


def row(cell):
    return read_tables(f"| dice: W6 | Result |\n|-|-|\n| 1-6 | {cell} |")[0].rows[0].text


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("2W6 Nägel", "2d6 Nägel"),
        ("1k4+1 wilki i 3K10 monet", "1d4+1 wilki i 3d10 monet"),
        ("2к8 крыс", "2d8 крыс"),
        ("1W6 + W4 Ratten, 3W6x10 Taler", "1d6 + d4 Ratten, 3d6x10 Taler"),
        ("[[W20]] oder `dice: 2w6`", "[[d20]] oder [[2d6]]"),
    ],
)
def test_dice_in_a_row_are_written_with_a_d(cell, text):
    assert row(cell) == text


@pytest.mark.parametrize(
    "cell",
    [
        "10k gold, or 2k",
        "2k5 marks and 1k500 more",
        "A K9 unit in room K12, or [[K4]]",
        "Roll 5k3 and 4d6k3",
        "A 60W bulb, model X2W6",
        "[[Fund (2W6)]]",
    ],
)
def test_other_figures_keep_their_letters(cell):
    assert row(cell) == cell


def test_a_link_to_a_table_that_is_named_like_a_die_stays_a_link():
    trip, _ = read_tables("|d2|Trip|\n|-|-|\n|1-2|[[W4]]|\n\n|d2|W4|\n|-|-|\n|1-2|Eel|")
    assert trip.rows[0].text == "[[W4]]"


def test_a_rooms_number_is_no_die(reads):
    assert reads("## K12. Chapel\n- Ox\n- Eel", "", "1d2: 1 Ox / 2 Eel")[0].name == "K12. Chapel"


def test_an_exported_row_reads_back_as_it_was_typed():
    table = table_from_rows("Bulbs", "1d2", "1-2 A 2W6 bulb")
    assert read_tables(to_markdown([table]))[0].rows == table.rows
