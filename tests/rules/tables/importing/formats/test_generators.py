import pytest

from sixfold.tables import TableError, read_tables


def test_perchance_weights_links_and_choices_become_tables(reads):
    text = """// A stall
ware
\ta pot^2 // common
\t{2-4} eggs^0.5
\t{a} {very |}old [beast.bird]^1/2

output
\t[ware.selectOne] for {a penny|a song^3}

beast
\tbird
\t\tcrow
\t\tjay
"""
    expected = [
        "1d1: 1 [[ware]] for [[output: choice 1]]",
        "1d6: 1-4 a pot / 5 [[1d3+1]] eggs / 6 a(n) [[ware: choice 1]] old [[beast.bird]]",
        "1d1: 1 bird",
        "1d2: 1 crow / 2 jay",
        "1d4: 1 a penny / 2-4 a song",
        "1d2: 1 very / 2",
    ]
    reads(text, "", expected, ["Row 2 has no text"])


def test_perchance_values_counts_and_dice_are_rolled(reads):
    text = (
        "dice = {import:dice-plugin}\n$meta\n  title = Bag\n"
        'output = [gem.selectMany(2).joinItems(" & ")], [dice("2d6")] coins<br>[gem.titleCase]\n'
        "gem\n    jet\n    opal \\[cracked\\]"
    )
    expected = [
        "1d1: 1 [[gem]] & [[gem]], [[2d6]] coins [[gem]]",
        "1d2: 1 jet / 2 opal [cracked]",
    ]
    reads(text, "bag.txt", expected, ["“[gem.titleCase]” gives its words as they are"])


@pytest.mark.parametrize(
    "script",
    [
        "[g = gem.selectOne]",
        "{import:animal}",
        "[gem.selectUnique(2)]",
        '[n > 1 ? "a" : "b"]',
        "[gem.consumableList]",
        "[gem.selectOne.price]",
        "^[n == 1]",
    ],
)
def test_perchances_scripting_is_refused_by_name(script):
    with pytest.raises(TableError, match="scripting") as refusal:
        read_tables(f"output\n  [gem]\n  A thing {script}\ngem\n  jet\n  opal")
    assert f"Line 3: “{script}”" in str(refusal.value)


@pytest.mark.parametrize("name", ["inn.ipt", ""])
def test_inspiration_pad_lookups_weights_and_choices_become_tables(reads, name):
    text = """# The inn
Header: Tonight
table:Guest
roll: 2d4
type: lookup
default: Nobody
2-3: {!1d4+1} [|monks|nuns] &
with [@2 Drink >> implode]
6 - 7:[@{1d2} Drink]
EndTable

Table: Drink
4:ale\\nwarm
mead
"""
    expected = [
        "2d4: 2-3 [[1d4+1]] [[Guest: choice 1]] with [[Drink]], [[Drink]] / 4-5 Nobody"
        " / 6-7 [[Guest: several 1]] / 8 Nobody",
        "1d5: 1-4 ale warm / 5 mead",
        "1d2: 1 monks / 2 nuns",
        "1d2: 1 [[Drink]] / 2 [[Drink]] [[Drink]]",
    ]
    reads(text, name, expected)


def test_numbers_under_a_caption_are_weights_only_where_they_cannot_be_rolls(reads):
    reads("Table: Sky\n3:Fog\nSun\n2:Rain", "", "1d6: 1-3 Fog / 4 Sun / 5-6 Rain")
    reads("Table: Sky\n1: Fog\n2: Sun\n3: Rain", "", "1d3: 1 Fog / 2 Sun / 3 Rain")


@pytest.mark.parametrize(
    "line", ["Set: n=3", "Type: Dictionary", "{$n}", "[#2 Sky]", "[when]", "[@sky=Sky]"]
)
def test_inspiration_pads_scripting_is_refused_by_name(line):
    with pytest.raises(TableError, match="scripting") as refusal:
        read_tables(f"Table: Sky\nFog\n{line}\n", "sky.ipt")
    assert f"Line 3: “{line}”" in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "S1 *Dusk*\n@ Climb\nd: 2d6=7 -> Hit\ntbl: Sky (d4)\n  1-3: Fog\n  4: Sun\n"
        "? Wet?\n-> No\ntbl: Mood [Calm, Grim]\ntbl: Mood d2=1 -> Calm\n=> 3 hours pass.",
        "### S1\n\n```\nTBL: Sky d4\n1–3. Fog\n4. Sun\n\n"
        "tbl: Mood (d2)\n\tCalm\n\tGrim\n```\nWe go.",
    ],
)
def test_a_lonelog_journal_gives_only_the_tables_that_it_defines(reads, text):
    tables = reads(text, "log.md", ["1d4: 1-3 Fog / 4 Sun", "1d2: 1 Calm / 2 Grim"])
    assert [table.name for table in tables] == ["Sky", "Mood"]


def test_a_journal_that_only_rolls_tables_is_refused():
    with pytest.raises(TableError, match="defines no table"):
        read_tables("? Wet?\ntbl: Sky d4=1 -> Fog\n=> We wait.")


def test_perchance_lists_that_differ_only_in_a_mark_or_a_capital_stay_apart():
    text = "title = Zoo\n$output = [output]\noutput\n  [ox] [Ox]\nox\n  calf\nOx\n  bull"
    assert {table.name: table.rows[0].text for table in read_tables(text)} == {
        "$output": "[[output]]",
        "output": "[[ox]] [[Ox (2)]]",
        "ox": "calf",
        "Ox (2)": "bull",
    }


def test_an_indented_list_may_have_a_name_of_several_words(reads):
    text = "Hill beasts\n  ox^2\n  [small birds]\nsmall birds\n  wren\n  [[Finches]]"
    reads(text, "", ["1d3: 1-2 ox / 3 [[small birds]]", "1d2: 1 wren / 2 [[Finches]]"])


def test_one_perchance_list_may_come_without_its_name(reads):
    reads("ox^3\n{2-5} eels", "", "1d4: 1-3 ox / 4 [[1d4+1]] eels", ["as a Perchance list"])
    reads("2^8 bees\nx^2 + 1\n{name}", "", "1d3: 1 2^8 bees / 2 x^2 + 1 / 3 {name}")


def test_tables_of_plain_rows_are_parted_by_their_captions(reads):
    text = "Table: Fur\nox\nhare\n\nTable: Fin\neel\npike"
    tables = reads(text, "", ["1d2: 1 ox / 2 hare", "1d2: 1 eel / 2 pike"])
    assert [table.name for table in tables] == ["Fur", "Fin"]


@pytest.mark.parametrize("story", ["=> I walk on", "? Is it far", "@ Row across", "d: 2d6=7"])
def test_a_journals_story_is_no_row_even_if_it_is_indented(reads, story):
    reads(f"tbl: Ford (d2)\n  1: Low\n  2: High\n  {story}", "", "1d2: 1 Low / 2 High")


def test_the_dice_rollers_own_spellings_become_notation(reads):
    text = "| dice: 1d66% | `dice: [[Fen^a]]` |\n|-|-|\n| 11-66 | ==Just== `dice: 1d[3-6]` %%x%% |"
    assert reads(f"{text}\n^a", "Fen.md", "d66: 11-66 Just [[1d4+2]]")[0].name == "Fen"


def test_a_stray_line_among_perchance_lists_is_named(reads):
    reads("By me, in May.\nbeast\n  ox^2\n  eel", "", "1d3: 1-2 ox / 3 eel", ["Line 1, “By me"])


def test_a_table_among_the_furniture_is_no_caption(reads):
    reads("Table: oak\nChair: pine", "", "1d2: 1 Table: oak / 2 Chair: pine")


def test_a_generator_that_has_only_its_page_details_is_refused():
    with pytest.raises(TableError, match="No table was found"):
        read_tables("$meta\n  title = [ox]\nox")


@pytest.mark.parametrize("name", ["cave.txt", "cave.md", "cave.csv", ""])
def test_roll20_weights_links_and_dice_become_tables(reads, name):
    text = """Paste this into the chat
!import-table --Cave --show
!import-table-item --Cave --Dust, <b>deep</b> --3 --
!import-table-item --Cave --<%%91%%><%%91%%>1d4<%%93%%><%%93%%> bats <%%-%%> asleep --1 --a.png
  !import-table-item --Cave --[[2t[Old-gems]]] --2
!import-table-item --Cave --[[[[1d2]]t[Old-gems]]], [[3d6>5]] cut, worth [[1d66]]

!import-table --Old-gems --hide
!import-table-item --Old-gems --1 jet --1 --
!import-table-item --Old-gems ---2 opal --1 --
"""
    expected = [
        "1d7: 1-3 Dust, deep / 4 [[1d4]] bats -- asleep / 5-6 [[Old-gems]], [[Old-gems]]"
        " / 7 [[Cave: several 1]], [[3d6>=5]] cut, worth [[1d(66)]]",
        "1d2: 1 1 jet / 2 -2 opal",
        "1d2: 1 [[Old-gems]] / 2 [[Old-gems]], [[Old-gems]]",
    ]
    tables = reads(text, name, expected, ["Line 1, “Paste this into the chat”, was left out"])
    assert [table.name for table in tables[:2]] == ["Cave", "Old-gems"]


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ("--Cave --[[1d6+@{selected|wis}]] rats --1 --", "“@{selected|wis}” needs Roll20's"),
        ("--Cave --?{How many} rats --1 --", "“?{How many}” needs Roll20's"),
        ("--Cave --[[1t[Gems]+2]] --1 --", "“t[Gems]” needs Roll20's"),
        ("--Cave --Rats --or mice --1 --", "“or mice” stands where the row's weight belongs"),
        ("Cave Rats 1", "The table's name is missing"),
    ],
)
def test_a_roll20_row_that_cannot_be_kept_whole_is_refused_by_its_line(parts, words):
    with pytest.raises(TableError) as refusal:
        read_tables(f"!import-table --Cave --show\n!import-table-item {parts}")
    assert str(refusal.value).startswith(f"Line 2: {words}")


@pytest.mark.parametrize(
    "text",
    [
        "tbl: x\n1 a\n2 b",
        "tbl: x (d2)\n1 a\n2 b\n4 hours pass",
        "tbl: x\n1,a\n2,b",
        "tbl: x\n1 a\n\n2 b",
        "tbl: x\n- a\n- b",
        "!import-table --x --show\n1 a\n2 b",
    ],
)
def test_a_first_line_of_another_format_does_not_spoil_plain_rows(text):
    (table,) = read_tables(text)
    assert (table.dice, [row.text for row in table.rows]) == ("1d2", ["a", "b"])


@pytest.mark.parametrize("row", ["Rope [50 ft]", "Sword {cursed}", "Lamp [oil"])
def test_brackets_in_an_indented_list_are_not_refused_as_scripting(row):
    (table,) = read_tables(f"Loot\n  {row}\n  Oar\n  Net")
    assert [each.text for each in table.rows][-3:] == [row, "Oar", "Net"]
