"""Dice in words, and what copying from a page, a sheet or a program leaves behind."""

import pytest

from sixfold.tables import read_tables


def grid(header, *rows):
    return "\n".join((f"| {header} | Who |", "|-|-|", *(f"| {row} | Ox |" for row in rows)))


@pytest.mark.parametrize(
    ("words", "rows", "dice"),
    [
        ("2d6 drop lowest", ("1-3", "4-6"), "2d6dl1"),
        ("Roll 3d6, keep the two highest", ("2-7", "8-12"), "3d6kh2"),
        ("2D8 (take the lower)", ("1-3", "4-8"), "2d8kl1"),
        ("4d6 and discard the worst die", ("3-9", "10-18"), "4d6dl1"),
        ("Best of 2d6", ("1-3", "4-6"), "2d6kh1"),
        ("d20 with disadvantage", ("1-9", "10-20"), "2d20kl1"),
        ("d4 and d6", ("2-5", "6-10"), "1d4+1d6"),
        ("Roll 1D12 & 1D8", ("2-9", "10-20"), "1d12+1d8"),
        ("d8 twice and add", ("2-9", "10-16"), "2d8"),
        ("d6 minus d6", ("-5 to 0", "1-5"), "1d6-1d6"),
        ("3D", ("3-9", "10-18"), "3d6"),
        ("Two dice", ("2-6", "7-12"), "2d6"),
    ],
)
def test_dice_may_be_named_in_words(words, rows, dice):
    lines = "\n".join(f"{row} Ox" for row in rows)
    for text in (grid(words, *rows), f"Who ({words})\n{lines}"):
        (table,) = read_tables(text)
        assert (table.dice, table.warnings) == (dice, ())


@pytest.mark.parametrize("words", ["d4/d6", "d4 or d6", "d6 (d4 by day)", "1d4, 1d6"])
def test_a_choice_of_dice_takes_the_one_that_fits_and_says_so(reads, words):
    reads(grid(words, "1-4", "5-6"), "", "1d6: 1-4 Ox / 5-6 Ox", ["names several dice"])


def test_words_about_the_dice_that_are_not_understood_are_named(reads):
    reads(grid("d6, reroll ones", "1-6"), "", "1d6: 1-6 Ox", ["was read as 1d6, and no more"])


@pytest.mark.parametrize(("name", "dice"), [("wilds_2D.txt", "2d6"), ("Moor (2d) list.md", "2d6")])
def test_a_files_name_may_leave_out_the_sides(name, dice):
    assert read_tables("\n".join(f"An ox {n}" for n in "abcdefghijk"), name)[0].dice == dice


@pytest.mark.parametrize(
    "text",
    [
        "d4\tWho\tHas\n1-2   An ox   Horns\n3\tAn owl  Wings\n4 An eel    Slime",
        "d4    Who    Has\n1-2\tAn ox\tHorns\n3\tAn owl\tWings\n4\tAn eel     Slime",
    ],
)
def test_tabs_that_became_spaces_still_part_the_cells(reads, text):
    reads(text, "", "1d4: 1-2 An ox — Horns / 3 An owl — Wings / 4 An eel — Slime")


def test_a_cells_next_line_stays_in_its_row(reads):
    text = "d3\tRoom\n1\tCellar\n3 rats nest here\n2\tLoft\n3\tHall\nVery cold"
    expected = "1d3: 1 Cellar — 3 rats nest here / 2 Loft / 3 Hall — Very cold"
    reads(text, "", expected, ["“3 rats nest here”", "“Very cold”"])
    text = "d2\tRoom\tHas\n1\tCellar,\nflooded\tEels\n2\tLoft\tBats"
    reads(text, "a.tsv", "1d2: 1 Cellar, flooded — Eels / 2 Loft — Bats", ["“flooded”"])


@pytest.mark.parametrize("name", ["a.csv", ""])
@pytest.mark.parametrize(
    "text", ['"d4;Book"\n"1-3;On ""Bells"""\n"4;Salt"', '"1-3,On ""Bells""",\r\n"4,Salt",\r\n']
)
def test_whole_rows_in_quotes_are_still_cells(reads, text, name):
    reads(text, name, '1d4: 1-3 On "Bells" / 4 Salt')


@pytest.mark.parametrize(
    "text",
    [
        '"Salt, Fine",\n"Ann\'s Oar",\n"Rope"',
        "const loot = [\n  'Salt, Fine',\n  'Ann\\'s Oar',\n  'Rope',\n];",
        '[\n"Salt, Fine", "Ann\'s Oar",\n"Rope",\n]',
        "“Salt, Fine”,\n“Ann's Oar”,\n“Rope”,",
        '"Salt, Fine"\n"Ann\'s Oar"\n"Rope"',
    ],
)
def test_a_list_loses_its_quotes_and_commas(reads, text):
    reads(text, "", "1d3: 1 Salt, Fine / 2 Ann's Oar / 3 Rope")


def test_speech_keeps_its_quotes():
    assert read_tables('"Go away."\n"Who is it?"')[0].rows[0].text == '"Go away."'


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_sentence_to_a_line_is_a_list(gap):
    lines = [f"They say that the {who} has not been seen since the flood." for who in "abcd"]
    (table,) = read_tables(gap.join(lines))
    assert [row.text for row in table.rows] == lines
    assert "each line" in table.warnings[0]


@pytest.mark.parametrize("title", ["Four things in the well", "Sounds at Night", "OMENS"])
def test_a_bare_title_is_not_a_row(reads, title):
    expected = "1d4: 1 A crow / 2 Two bells / 3 Wind / 4 A cough"
    (table,) = reads(f"{title}\nA crow\nTwo bells\nWind\nA cough", "", expected, ["for a title"])
    assert table.name == title


def test_a_first_line_that_may_be_a_title_is_named():
    (table,) = read_tables("Trees\nAsh\nElm\nOak\nFir\nYew\nBox")
    assert (table.dice, "“Trees”, is a row" in table.warnings[0]) == ("1d7", True)


@pytest.mark.parametrize("word", ["Trees", "Names", "Weather", "Loot", "People"])
@pytest.mark.parametrize("rows", ["Ash\nElm", "Ash\nElm\nOak\nFir\nYew"])
def test_a_word_that_may_sum_up_the_rows_is_named(word, rows):
    (table,) = read_tables(f"{word}\n{rows}")
    assert table.rows[0].text == word
    assert table.warnings == (f"The first line, “{word}”, is a row. Take it out if it is a title.",)


@pytest.mark.parametrize(
    "text", ["Rats\nBats\nOwl\nEel\nCat", "Moss\nAsh\nElm\nOak", "Silas\nAnn\nTam\nBea"]
)
def test_a_first_word_like_the_rest_is_a_row_and_no_more(text):
    (table,) = read_tables(text)
    assert ([row.text for row in table.rows], table.warnings) == (text.split(), ())


@pytest.mark.parametrize(
    "block",
    [
        "AC: 12\nHP: 9\nMorale: 7",
        "- **Armor Class** 12\n- **Hit Points** 9 (2d8)\n- **Speed** 30 ft.",
        "**STR** 12\n\n**DEX** 9\n\n**WIL** 4",
        "| | |\n|-|-|\n| AC | 4 |\n| HP | 12 |",
        "| STR | DEX | CON |\n|-|-|-|\n| 12 | 9 | 14 |",
    ],
)
def test_a_stat_block_is_not_a_table(block):
    (table,) = read_tables(f"# Troll\n\n{block}\n\n## Its sack\n\n1. A boot\n2. A bone", "troll.md")
    assert (table.name, table.dice) == ("Its sack", "1d2")


def test_statistics_under_dice_are_rows(reads):
    reads("## Boon (d2)\nArmour: +1\nSpeed: +5", "", "1d2: 1 Armour: +1 / 2 Speed: +5")


@pytest.mark.parametrize(
    ("above", "header", "dice", "warning"),
    [
        ("Roll a d6 twice and take the lower.", "d6", "1d6", "mentions 2d6kl1 too"),
        ("Roll d4 by day, or d6 at night.", "Roll", "1d6", "mentions 1d4 too"),
        ("They come in 1d4 hours.", "d6", "1d6", ""),
        ("", "d6 twice, keep the lowest", "2d6kl1", ""),
    ],
)
def test_other_dice_that_the_words_above_offer_are_named(reads, above, header, dice, warning):
    text = f"{above}\n\n{grid(header, '1-4', '5-6')}"
    reads(text, "", f"{dice}: 1-4 Ox / 5-6 Ox", [*filter(None, [warning])])


def test_the_rows_say_whether_a_pair_of_dice_is_added_or_read_as_digits(reads):
    reads(grid("d4, d8", "2-5", "6-12"), "", "1d4+1d8: 2-5 Ox / 6-12 Ox", ["several dice"])
    digits = "1d4*10+1d8: 11-28 Ox / 31-48 Ox"
    reads(grid("d4 and d8", "11-28", "31-48"), "", digits, ["its rows run 11-48"])


def test_dice_in_a_files_name_that_do_not_fit_its_list_are_named(reads):
    reads("ox\neel", "Fen 2d.txt", "1d2: 1 ox / 2 eel", ["mentions 2d6, which does not fit"])


def test_a_row_that_lost_only_its_first_tab_keeps_its_cells(reads):
    text = "d2\tWho\tHas\n1\tAn ox\tHorns\n2 An eel\tSlime"
    reads(text, "", "1d2: 1 An ox — Horns / 2 An eel — Slime")


def test_a_sheet_may_have_quoted_only_some_whole_rows(reads):
    text = 'd3,Who\n"1,""Ox, old"""\n2,Eel\n"3,Owl ""Hoot"""'
    reads(text, "a.csv", '1d3: 1 Ox, old / 2 Eel / 3 Owl "Hoot"')


@pytest.mark.parametrize(
    "text",
    [
        '"Ox", "Eel, old", "Owl"',
        '["Ox", "Eel, old", "Owl",]',
        'beasts = [\n  "Ox", "Eel, old",  # wet\n  "Owl", // wise\n];',
        "“Ox”,\n“Eel, old”,\n“Owl”.",
    ],
)
def test_a_programs_list_may_be_laid_out_in_any_way(reads, text):
    reads(text, "", "1d3: 1 Ox / 2 Eel, old / 3 Owl")


@pytest.mark.parametrize(
    ("title", "rows"),
    [
        ("Tavern Names", ("The Red Fox", "The Blue Boar", "The Old Eel")),
        ("What is in the chest?", ("Gold", "A snake", "Old letters")),
        ("Heard at the inn", ("The mill is shut.", "Owls are dear!", "It hums.")),
    ],
)
def test_a_first_line_that_is_written_as_no_row_is_the_title(title, rows):
    (table,) = read_tables("\n".join((title, *rows)))
    assert (table.name, *(row.text for row in table.rows)) == (title, *rows)
    assert "taken for a title" in table.warnings[-1]


def test_a_first_line_that_is_the_files_name_is_the_title(reads):
    reads("Weather\nFog\nRain\nSun", "weather.txt", "1d3: 1 Fog / 2 Rain / 3 Sun", ["a title"])


def test_percentages_that_come_to_100_are_chances(reads):
    reads("70% Ox\n30%: Eel", "", "1d100: 1-70 Ox / 71-100 Eel", ["taken for chances"])
    reads("70% proof\n20% off", "", "1d2: 1 70% proof / 2 20% off")


@pytest.mark.parametrize(
    "block",
    [
        "- Level: 3\n- Wounds: 4\n- Weapon: an axe\n- Motive: greed",
        "Size: Large\nHabitat: Hills\nDiet: Anything",
        "**AC** 15\n**HP** 84\n\n## Actions\n\n- **Bite.** 1d6+4\n- **Claw.** 2d6+4",
    ],
)
def test_a_creatures_note_gives_only_its_table_under_its_own_name(reads, block):
    text = f"# Troll\n\n{block}\n\n## Loot (d2)\n\n1. Bones\n2. A pot"
    assert reads(text, "Troll.md", "1d2: 1 Bones / 2 A pot")[0].name == "Loot (d2)"


@pytest.mark.parametrize("text", ['Ox,\n"Eel, old",\nOwl,', '"Ox",""\n"Eel, old",""\n"Owl",""'])
def test_a_comma_at_the_end_of_every_line_is_no_part_of_it(reads, text):
    reads(text, "", "1d3: 1 Ox / 2 Eel, old / 3 Owl")


def test_colours_and_hard_spaces_hide_no_mark(reads):
    text = "##\xa0Fen\n\x1b[31m| 2d6 drop lowest | Who |\x1b[0m\n|-|-|\n| 1-6 | Ox |"
    assert reads(text, "", "2d6dl1: 1-6 Ox")[0].name == "Fen"


def test_six_short_paragraphs_under_a_heading_are_rows_with_a_warning():
    hooks = [f"The {who} has gone missing again. Nobody in town will say why." for who in "abcdef"]
    (table,) = read_tables("\n\n".join(("# Hooks", *hooks)), "a.md")
    assert [row.text for row in table.rows] == hooks and "no numbers" in table.warnings[0]


@pytest.mark.parametrize("text", [',"Ox"\n,"Eel"', '"Ox",\n"An eel\nor two",\n"Owl",'])
def test_quotes_that_could_not_be_taken_off_are_named(text):
    (table,) = read_tables(text)
    assert "Quotes and commas" in table.warnings[0]
