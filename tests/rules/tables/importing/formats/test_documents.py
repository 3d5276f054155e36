import json

import pytest

from sixfold.tables import TableError, read_tables
from sixfold.tables.markup import from_html


def foundry(*results, formula="1d2", **fields):
    return json.dumps({"name": "Loot", "formula": formula, "results": results, **fields})


@pytest.mark.parametrize(
    ("result", "text"),
    [
        ({"type": 0, "text": "Rope", "weight": 9}, "Rope"),
        (
            {"name": "", "description": "<p>Salt &amp; <b>r</b>ope</p><p>1 < 2</p>"},
            "Salt & rope 1 < 2",
        ),
        ({"name": "Rope", "description": "<p>Frayed</p>"}, "Rope — Frayed"),
        ({"name": "Rope", "description": "<p>Rope</p>"}, "Rope"),
        ({"text": "[[1d6]] or [[/r 2d4[fire] # burn]]"}, "[[1d6]] or [[2d4]]"),
        ({"text": "[[/r 1d4]]{a few} [[/save dex 15]]"}, "a few save dex 15"),
        ({"text": "@UUID[Actor.a1]{Rats}, &amp;Reference[prone]"}, "Rats, prone"),
        ({"text": "@UUID[RollTable.b2]{Gems} @RollTable[Art]"}, "[[Gems]] [[Art]]"),
        ({"type": 1, "text": "Gems", "collection": "RollTable"}, "[[Gems]]"),
        ({"type": "pack", "text": "Gems", "documentCollection": "world.tables"}, "[[Gems]]"),
        ({"type": "document", "name": "Gems", "documentUuid": "RollTable.b2"}, "[[Gems]]"),
        ({"type": 2, "text": "Rope", "collection": "world.items"}, "Rope"),
    ],
)
def test_a_foundry_result_of_any_version_becomes_plain_text(reads, result, text):
    reads(foundry({"range": [1, 2], **result}), "", f"1d2: 1-2 {text}")


@pytest.mark.parametrize(
    ("formula", "ends", "expected", "warnings"),
    [
        ("2D6", [2, 12], "2d6: 2-12 A", []),
        ("", ["1", 8.0], "1d8: 1-8 A", []),
        ("1d11-1", [0, 10], "1d11-1: 0-10 A", []),
        ("(1d6 * 10) + 1d6", [11, 66], "d66: 11-66 A", []),
        ("1d66", [1, 66], "1d(66): 1-66 A", []),
        ("1d20+@luck", [1, 20], "1d20: 1-20 A", ["“1d20+@luck” cannot be rolled"]),
    ],
)
def test_a_foundry_formula_gives_the_dice(reads, formula, ends, expected, warnings):
    reads(foundry({"range": ends, "text": "A"}, formula=formula), "", expected, warnings)


def test_foundry_results_are_sorted_and_one_without_a_range_is_named(reads):
    results = [
        {"range": [2, 2], "text": "Oar"},
        {"range": [1, 1], "text": "Rope"},
        {"text": "Lamp"},
    ]
    reads(foundry(*results), "", "1d2: 1 Rope / 2 Oar", ["Row 3, “Lamp”, has no range"])


@pytest.mark.parametrize("shape", ["{}\n{}\n", "[{}, {}]", '{{"tables": [{}, {}]}}'])
def test_a_compendium_holds_several_tables_that_name_each_other(reads, shape):
    first = foundry({"range": [1, 2], "text": "@UUID[Compendium.a.b.x9]"})
    second = foundry({"range": [1, 2], "text": "Opal"}, name="Gems", _id="x9")
    reads(shape.format(first, second), "", ["1d2: 1-2 [[Gems]]", "1d2: 1-2 Opal"])


@pytest.mark.parametrize("text", ['["Rope", "Oar"]', foundry("Rope", "Oar", formula="")])
def test_a_json_list_of_texts_is_a_plain_list(reads, text):
    reads(text, "", "1d2: 1 Rope / 2 Oar")


@pytest.mark.parametrize("version", ["0.0.10", "0.1.0"])
def test_datasworn_oracles_keep_their_links_and_get_names_of_their_own(reads, version):
    old = version == "0.0.10"

    def row(low, high, text, **more):
        ends = {"min": low, "max": high}
        return {**(ends if old else {"roll": ends if low else None}), "text": text, **more}

    def collection(name, *rows):
        key = f"pack/oracles/{name}" if old else f"oracle_rollable:pack/{name}"
        oracle = {"_id": key, "type": "oracle_rollable", "name": "Peril", "dice": "1d100"}
        return {"name": name, "contents": {"peril": {**oracle, "rows": rows}}}

    link = "id:pack/oracles/Sea" if old else "datasworn:oracle_rollable:pack/Sea"
    land = collection(
        "Land",
        row(1, 60, "__Mud.__ [Endure](id:pack/moves/endure)", text2="Slow"),
        row(61, 100, f"[Peril]({link})"),
        row(None, None, "Only at night"),
    )
    text = json.dumps({"oracles": {"land": land, "sea": collection("Sea", row(1, 100, "Reef"))}})
    expected = ["1d100: 1-60 Mud. Endure — Slow / 61-100 [[Sea: Peril]]", "1d100: 1-100 Reef"]
    tables = reads(text, "", expected, ["“Only at night”, has no range"])
    assert [table.name for table in tables] == ["Land: Peril", "Sea: Peril"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "Loot",\n"results": [,]}', "not valid JSON: line 2"),
        ('{"name": "app", "version": 1}', "no Foundry RollTable and no Datasworn"),
        ("[" * 100_000, "nested too deeply"),
        (foundry(), "no rows"),
    ],
    ids=["broken", "other", "deep", "empty"],
)
def test_other_json_is_refused_with_the_cause(text, cause):
    with pytest.raises(TableError, match=cause):
        read_tables(text, "loot.json")


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ('<P class="x">Salt</P><br/>r<EM>o</EM>pe', "Salt rope"),
        ("a<b and c&notes &lt;b&gt; &amp;amp;", "a<b and c&notes <b> &amp;"),
        ("<![odd]> <script>x<b>y</b>", "<![odd]> xy"),
    ],
)
def test_html_loses_its_tags_and_keeps_its_stray_marks(source, text):
    assert from_html(source) == text


@pytest.mark.parametrize(
    ("ranges", "expected"),
    [
        ([[1, 2], [1, 2], [3, 4]], "1-2 A; B / 3-4 C"),
        ([[1, 4], [2, 2], [2, 3]], "1 A / 2 A; B; C / 3 A; C / 4 A"),
    ],
)
def test_foundry_gives_every_result_that_a_total_falls_in(reads, ranges, expected):
    results = [{"range": ends, "text": text} for ends, text in zip(ranges, "ABC", strict=True)]
    reads(foundry(*results, formula="1d4"), "", f"1d4: {expected}")


@pytest.mark.parametrize("formula", ["", None])
@pytest.mark.parametrize("ends", [{"range": [1, 1]}, {}])
def test_without_a_formula_foundry_goes_by_the_weights(reads, formula, ends):
    results = [{"name": "Oar", "weight": 3, **ends}, {"name": "Axe", "weight": "1", **ends}]
    (table,) = reads(
        foundry(*results, formula=formula, replacement=False), "", "1d4: 1-3 Oar / 4 Axe"
    )
    assert table.no_repeats


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ({"oracle_rolls": [{"oracle": None, "number_of_rolls": 2}]}, "Go — [[Omen]] and [[Omen]]"),
        ({"oracle_rolls": [{"oracle": "p/oracles/b", "auto": True}]}, "Go — [[Bird]]"),
        (
            {"oracle_rolls": [{"oracle": "p/oracles/b", "auto": False}]},
            "Go — if you like, [[Bird]]",
        ),
        ({"text": "[B](id:p/oracles/b)", "oracle_rolls": [{"oracle": "p/oracles/b"}]}, "[[Bird]]"),
        ({"template": {"text": "A {{text:p/oracles/b}}"}}, "A [[Bird]]"),
        ({"oracle_rolls": [{"oracle": "core/oracles/sea_peril"}]}, "Go — [[Sea peril]]"),
    ],
)
def test_a_datasworn_row_makes_the_rolls_that_it_asks_for(row, text):
    oracles = [
        {"_id": id, "type": "oracle_rollable", "name": name, "rows": [{"min": 1, "max": 1} | own]}
        for id, name, own in (
            ("p/oracles/a", "Omen", {"text": "Go"} | row),
            ("p/oracles/b", "Bird", {"text": "Crow"}),
        )
    ]
    assert read_tables(json.dumps(oracles))[0].rows[0].text == text


def test_a_weight_that_is_no_number_is_named(reads):
    results = [{"text": "Ox", "weight": "n/a"}, {"text": "Eel", "weight": "2"}, {"text": "Owl"}]
    text = json.dumps({"name": "Fen", "formula": "", "results": results})
    reads(text, "", "1d4: 1 Ox / 2-3 Eel / 4 Owl", ["The weight of “Ox” is no number"])


@pytest.mark.parametrize("count", [2, 2.0, "2"])
def test_a_count_of_further_rolls_may_be_written_in_any_way(reads, count):
    row = {"min": 1, "max": 2, "text": "Both", "oracle_rolls": [{"number_of_rolls": count}]}
    oracle = {"type": "oracle_rollable", "name": "Fen", "dice": "1d2", "rows": [row]}
    reads(json.dumps(oracle), "", "1d2: 1-2 Both — [[Fen]] and [[Fen]]")
