"""A game's file is read within its limits, and written in one standard form."""

import json
import re
from dataclasses import asdict
from importlib.resources import files
from pathlib import Path

import pytest

from sixfold import Refusal, custom
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.cli import main
from sixfold.custom import description as d
from sixfold.custom.files import schema

DOCS = Path(__file__).parents[3] / "docs"
SCHEMA = schema()
CAFE = custom.write(custom.template("three-bands")).replace("Three bands", "Café")


def with_this(**fields):
    return json.dumps({"sixfold-game": 1, "id": "game"} | fields)


def with_a_check(**fields):
    return with_this(checks=[{"id": "check"} | fields])


def test_the_templates_are_the_folders_files_in_their_standard_form():
    folder = files("sixfold.custom") / "templates"
    assert {file.name: file.read_text("utf-8") for file in folder.iterdir()} == {
        f"{id}.json": custom.write(custom.template(id)) for id in custom.TEMPLATES
    }


@pytest.mark.parametrize(
    "saved",
    [
        CAFE.encode("utf-8-sig"),
        CAFE.encode("utf-16"),
        "\ufeff" + CAFE,
        CAFE.replace("\n", "\r\n").encode(),
        CAFE.replace('"size": 6', '"size": 6.0').replace('"worst"', '"Worst "'),
        json.dumps(json.loads(CAFE), sort_keys=True, indent="\t"),
        json.dumps({"$schema": "game.schema.json"} | json.loads(CAFE)),
        json.dumps({"sixfold-game": 1} | asdict(custom.read(CAFE))),
    ],
    ids=[
        "bom",
        "utf-16",
        "pasted bom",
        "crlf",
        "6.0 and Worst",
        "sorted",
        "$schema",
        "every default",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    game = custom.read(saved)
    assert custom.write(game) == CAFE
    assert RulesSnapshot.of(custom.to_data(game)) == RulesSnapshot.of(
        custom.to_data(custom.read(CAFE))
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CAFE.encode("cp1252"), "not UTF-8 at line 4"),
        ("", "not valid JSON at line 1, column 1, where it ends"),
        ("// mine\n{}", "before “// mine {}”"),
        (CAFE.replace('"Café",', '"Café"'), "not valid JSON at line 5"),
        ("[]", "not a Sixfold game"),
        ('{"sixfold-game": 2, "new": 1}', "newer Sixfold"),
        ('{"sixfold-game": 1}', "needs “id”"),
        ('{"id": "a", "id": "b"}', "“id” twice"),
        ("[" * 100_000, "too deep"),
        ("9" * 100_000, "too long"),
        (" " * 2_000_001, "at most 200,000 bytes"),
        (with_this(tables=[{"id": f"{n}", "rows": ["x" * 200] * 200} for n in range(5)]), "bytes"),
        (with_this(name="x" * 61), "name takes up to 60 characters"),
        (with_this(checks=[{"id": f"{n}"} for n in range(21)]), "checks takes up to 20 entries"),
        (with_this(sheet={"stats": [{"id": "a"}], "lists": [{"id": "a"}]}), "sheet has the id"),
        (with_a_check(id="../x"), "checks[0].id is “../x”"),
        (with_a_check(code="print(1)"), "checks[0] has “code”"),
        (with_a_check(keep="best"), "checks[0].keep is “best”, and must be one of all,"),
        (with_a_check(edge="1+1"), "checks[0].edge must be a whole number or an object"),
        (with_a_check(edge=True), "checks[0].edge must be a whole number"),
        (with_a_check(edge=float("nan")), "checks[0].edge must be a whole number"),
        (with_a_check(edge={"input": "a", "over": 0}), "checks[0].edge.over must be from 1"),
        (with_a_check(dice=[{"id": "a", "count": 10**9}]), "checks[0].dice[0].count must be from"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_refused_with_its_place(text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        custom.read(text)


def test_what_could_steer_a_terminal_is_dropped_or_spelled_out():
    game = custom.read(with_this(name="a\x1b[2J\x9b\ud800\u202eb"))
    assert '"a[2J\\u202eb"' in custom.write(game)
    assert custom.read(custom.write(game)) == game


def test_the_published_schema_is_the_readers(capsys):
    """Renew it with `sixfold game --schema > docs/game.schema.json`."""
    main(["game", "--schema"])
    assert capsys.readouterr().out == (DOCS / "game.schema.json").read_text("utf-8")


def edges(node):
    """Yield values at and just past each bound of a schema, and whether it allows them."""
    if "$ref" in node:
        node = SCHEMA["$defs"][node["$ref"].rpartition("/")[2]]
    for option in node.get("anyOf", ()):
        yield from edges(option)
    yield from ((value, True) for value in node.get("enum", ()))
    if "enum" in node:
        yield "other", False
    if "maximum" in node:
        low, high = node["minimum"], node["maximum"]
        yield from ((low, True), (high, True), (low - 1, False), (high + 1, False))
    if "maxLength" in node:
        yield from (("a" * node["maxLength"], True), ("a" * (node["maxLength"] + 1), False))
        yield from (("", "minLength" not in node), ("A b", "pattern" not in node))
    if "items" in node:
        items = [*edges(node["items"])]
        yield from (([item] * node.get("minItems", 1), allowed) for item, allowed in items)
        one = items[0][0]
        for size in (node["maxItems"], node["maxItems"] + 1):
            named = isinstance(one, dict) and "id" in one
            many = [one | {"id": f"{n}"} if named else one for n in range(size)]
            yield many, size == node["maxItems"]
    if "propertyNames" in node:
        yield from (({"a": v}, allowed) for v, allowed in edges(node["additionalProperties"]))
    if "properties" in node:
        least = {key: node["properties"][key].get("const", "a") for key in node["required"]}
        yield from ((least, True), (least | {"other": 1}, False))
        for key, inner in node["properties"].items():
            yield from ((least | {key: value}, allowed) for value, allowed in edges(inner))


def test_the_reader_takes_what_the_schema_allows_and_nothing_past_it():
    def reads(data):
        try:
            return bool(custom.from_data(data))
        except Refusal:
            return False

    cases = [*edges(SCHEMA)]
    assert len(cases) > 800
    assert [data for data, allowed in cases if reads(data) != allowed] == []


def test_the_manual_names_every_field_and_word_and_its_example_is_sound():
    manual = (DOCS / "game-format.md").read_text("utf-8")
    fields = [
        pair for each in (SCHEMA, *SCHEMA["$defs"].values()) for pair in each["properties"].items()
    ]
    words = {word for key, node in fields for word in (key, *node.get("enum", ()))}
    assert {word for word in (*words, *custom.TEMPLATES) if f"`{word}`" not in manual} == set()
    assert f"{d.LARGEST_FILE:,} bytes" in manual
    assert custom.problems(custom.read(re.search(r"```json\n(.*?)```", manual, re.S)[1])) == []
