from collections import Counter
from dataclasses import replace

import pytest

from sixfold.dice import random_faces, scripted
from sixfold.tables import TableError, read_tables, roll_table
from sixfold.tables.without_repeats import DrawnRows, pick_total, spans_left
from sixfold.tables.writing import table_from_rows, to_markdown


def deck(rows, dice="", name="Deck"):
    return replace(table_from_rows(name, dice, rows), no_repeats=True)


@pytest.mark.parametrize("row", ["Roll twice", "Roll again twice, ignoring 6s", "Reroll twice."])
def test_a_row_that_says_so_rolls_twice_and_never_gives_itself(row):
    table = table_from_rows("Omen", "d6", f"1-2 Smoke\n3-5 Bells\n6: {row}")
    assert roll_table(table, scripted([6, 6, 1, 4])).text == f"{row} — Smoke and Bells"


def test_a_row_may_roll_three_times():
    table = table_from_rows("Omen", "d3", "1 Ash\n2 Fog\n3: Roll three more times")
    assert roll_table(table, scripted([3, 1, 2, 1])).text.endswith("Ash and Fog and Ash")


@pytest.mark.parametrize("row", ["Roll twice on Loot", "Roll twice for harm"])
def test_a_row_that_rolls_something_else_twice_is_only_words(row):
    assert roll_table(table_from_rows("Omen", "d1", f"1: {row}"), scripted([1])).text == row


@pytest.mark.parametrize("modifier", [0, 2])
@pytest.mark.parametrize("dice", ["1d12", "2d6", "d66", "1d6!"])
def test_every_row_comes_up_once_and_then_the_table_is_refused(dice, modifier):
    ends = ("11-16", "21-64", "65-66") if dice == "d66" else ("1-4", "5-11", "12")
    table, out = deck("\n".join(f"{n} Card" for n in ends), dice), set()
    for _ in ends:
        drawn = DrawnRows(lambda table, out=out: out)
        assert roll_table(table, random_faces, modifier=modifier, drawn=drawn).text == "Card"
        out |= {mark for _, mark in drawn.taken}
    assert len(out) == len(ends)
    with pytest.raises(TableError, match="has been drawn"):
        roll_table(table, random_faces, modifier=modifier, drawn=DrawnRows(lambda table: out))


def test_the_rows_that_are_left_keep_their_odds():
    table = deck("2-3 Ash\n4-10 Elm\n11 Oak\n12 Yew", "2d6")
    spans = spans_left(table, {table.rows[1]})
    picked = Counter(pick_total("2d6", spans, scripted([face])) for face in range(1, 7))
    assert picked == {2: 1, 3: 2, 11: 2, 12: 1}


def test_one_roll_does_not_repeat_a_table_that_it_links_to():
    cards = deck("Ace\nKing")
    hand = table_from_rows("Hand", "d1", "1 [[Deck]] [[Deck]] [[Deck]]")
    result = roll_table(hand, scripted([1, 2, 2, 1]), find={"Deck": cards}.get)
    assert (result.text, "has been drawn" in result.notes[-1]) == ("King Ace Deck", True)


def test_an_export_remembers_that_a_table_has_no_repeats():
    assert read_tables(to_markdown([deck("Ace\nKing")])) == [deck("Ace\nKing")]
