import pytest

from sixfold.dice import scripted
from sixfold.tables import roll_table
from sixfold.tables.writing import table_from_rows


def table(rows, name="Loot", dice="1d6"):
    return table_from_rows(name, dice, rows)


def ones(count, low, high):
    return [1] * count


@pytest.mark.parametrize(
    ("face", "modifier", "text"), [(3, 0, "Rope"), (3, 1, "Oar"), (1, -5, "Rope"), (6, 9, "Oar")]
)
def test_a_modified_roll_past_either_end_takes_the_end_row(face, modifier, text):
    result = roll_table(table("1-3 Rope\n4-6 Oar"), scripted([face]), modifier=modifier)
    assert (result.rolled.total, result.total) == (face, face + modifier)
    assert (result.text, result.notes) == (text, ())


def test_a_modifier_reaches_a_row_beyond_the_dice():
    assert roll_table(table("1-6 Rope\n7+ Gold"), scripted([6]), modifier=3).text == "Gold"


def test_a_modified_d66_between_rows_takes_the_next_row_up():
    result = roll_table(table("11-16 Rope\n21-66 Oar", dice="d66"), scripted([1, 6]), modifier=1)
    assert (result.text, result.notes) == (
        "Oar",
        ("17 is between rows, so it takes the next one up.",),
    )


@pytest.mark.parametrize("face", [3, 6])
def test_a_roll_in_a_gap_says_so(face):
    result = roll_table(table("1-2 Rope\n4-5 Oar"), scripted([face]))
    assert (result.text, result.notes) == ("", (f"“Loot” has no row for {face}.",))


def test_where_rows_overlap_the_first_wins_and_the_other_is_named():
    result = roll_table(table("1-4 Rope\n4-6 Oar"), scripted([4]))
    assert (result.text, result.notes) == ("Rope", ("In “Loot”, 4 also gives 4-6 “Oar”.",))


def test_dice_and_tables_in_a_row_are_rolled_from_left_to_right():
    loot = table("1-6 [[d6*10]] coins, [[Gems]], 2d4 rats and a knife (d6)")
    gems = table("1-5 an opal\n6 [[1d4]] pearls", "Gems")
    result = roll_table(loot, scripted([1, 3, 6, 2, 4, 1]), find={"Gems": gems}.get)
    assert result.text == "30 coins, 2 pearls, 2d4 (5) rats and a knife (d6)"
    assert result.notes == (
        "1d6*10: [3] × 10 = 30",
        "Gems: 1d6 = 6, row 6",
        "1d4: [2] = 2",
        "2d4: [4, 1] = 5",
    )


def test_a_missing_table_is_named():
    result = roll_table(table("1-6 Some [[Gems]]"), ones)
    assert (result.text, result.notes) == ("Some Gems", ("There is no table named “Gems”.",))


def test_a_table_may_roll_itself_again():
    loot = table("1-2 Rope\n3-5 Oar\n6 [[Loot]] and [[loot]]")
    assert roll_table(loot, scripted([6, 1, 4])).text == "Rope and Oar"


def test_a_loop_is_stopped_and_named():
    library = {"Hen": table("1-6 [[Egg]]", "Hen"), "Egg": table("1-6 a [[Hen]]", "Egg")}
    result = roll_table(library["Hen"], ones, find=library.get)
    assert (result.text, result.notes[-1]) == ("a Hen", "Stopped a loop: Hen → Egg → Hen.")


def test_tables_that_fan_out_without_end_are_cut_short():
    found = []

    def find(name):
        found.append(name)
        return table(f"1-6 [[{name}a]] [[{name}b]]", name)

    notes = roll_table(find("T"), ones, find=find).notes
    assert len(found) == 1 + 50
    assert any("at 10 tables deep" in note for note in notes)
    assert "after 50 further rolls" in notes[-1]


@pytest.mark.parametrize(
    ("row", "text", "clean"),
    [
        ("5d6 (17) gold", "5d6 (5) gold", "5 gold"),
        ("5d6(18) gold", "5d6 (5) gold", "5 gold"),
        ("[[5d6]] (17) gold", "5 gold", "5 gold"),
        ("Takes 17 (5d6) damage", "Takes 5 (5d6) damage", "Takes 5 damage"),
        ("3d6 × 100 (1,050) gold", "3d6 × 100 (300) gold", "300 gold"),
        ("Room 12 (1d4)", "Room 12 (1d4 (1))", "Room 12 (1)"),
        ("2d6 (1) is rare", "2d6 (2) (1) is rare", "2 (1) is rare"),
        ("[[Gems]] (2)", "Gems (2)", "Gems (2)"),
    ],
)
def test_the_rolled_figure_takes_the_place_of_a_printed_average(row, text, clean):
    loot = table(f"1-6: {row}")
    assert roll_table(loot, ones).text == text
    assert roll_table(loot, ones, show_dice=False).text == clean
