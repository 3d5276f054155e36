from dataclasses import fields

from sixfold.campaign.codec import to_json
from sixfold.campaign.scenes import SceneTable
from sixfold.tables import Row, Table
from sixfold.tables.json_form import TableJson, table_from_json, table_to_json

PLAIN = Table("Weather", "1d2", (Row(1, 2, "Fog"),))
FULL = Table("Weather", "1d2", PLAIN.rows, ("Careful.",), no_repeats=True, group="Sky")
PLAIN_JSON = {"name": "Weather", "dice": "1d2", "rows": [[1, 2, "Fog"]]}


def test_the_json_has_every_field_of_a_table_and_reads_back():
    assert [*table_to_json(FULL)] == [*TableJson.__annotations__] == [f.name for f in fields(Table)]
    assert vars(table_from_json(table_to_json(FULL))) == vars(FULL)
    assert vars(table_from_json(PLAIN_JSON)) == vars(PLAIN)


def test_unset_fields_are_left_out_but_a_save_always_has_warnings():
    assert table_to_json(PLAIN) == PLAIN_JSON
    assert table_to_json(PLAIN, always_warnings=True) == PLAIN_JSON | {"warnings": []}


def test_a_scene_writes_each_row_as_an_object():
    written = to_json(SceneTable.of(FULL))["table"]
    assert [*written] == [*PLAIN_JSON]
    assert [*written["rows"]] == [{"low": 1, "high": 2, "text": "Fog"}]
