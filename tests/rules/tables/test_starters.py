import re

from sixfold.dice import random_faces
from sixfold.tables import roll_table
from sixfold.tables.starters import starter_tables

LIBRARY = {table.name: table for table in starter_tables()}


def test_every_starter_is_whole_and_needs_only_d6s():
    assert len(LIBRARY) == len(starter_tables())
    for table in starter_tables():
        assert table.warnings == ()
        assert table.dice in ("1d6", "2d6", "d66")
        assert len({row.text for row in table.rows}) == len(table.rows)


def test_starters_name_only_dice_and_each_other():
    rows = " ".join(row.text for table in starter_tables() for row in table.rows)
    assert set(re.findall(r"\[\[(\D.*?)\]\]", rows)) <= set(LIBRARY)


def test_a_person_comes_as_one_sentence():
    text = roll_table(LIBRARY["Person"], random_faces, find=LIBRARY.get).text
    assert re.fullmatch(r"[\w ]+, an? [^\[\]]+ wants to [^\[\]]+", text)
