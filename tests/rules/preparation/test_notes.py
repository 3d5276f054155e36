"""Notes in Markdown are read as scenes, however loosely they were typed."""

import random
import re
from pathlib import Path

import pytest

from sixfold.campaign.campaign import LooseEnd
from sixfold.campaign.character import Track
from sixfold.campaign.scenes import Scene, SceneTable, Secret
from sixfold.errors import Refusal
from sixfold.preparation.reading import read_notes
from sixfold.preparation.writing import write_parts
from sixfold.tables.writing import table_from_rows

MILL = (Path(__file__).parent / "mill.md").read_text(encoding="utf-8")
BESTIARY = {name: {"name": name} for name in ("Grey wolf", "Bandit", "Unit 7")}


def read(text, name=""):
    return read_notes(text, BESTIARY, name).scenes


def test_each_part_of_the_notes_finds_its_place():
    notes = read_notes(MILL, BESTIARY)
    ford, mill, weir = notes.scenes
    assert [*map(str, notes.scenes), *notes.warnings] == ["The ford", "The mill", "The weir"]
    assert ford.notes.startswith("# The Dry Mill\n\nThe carter") and ford.notes.endswith("harm.")
    assert [(str(f), f.hidden) for f in ford.foes] == [
        ("3 × Grey wolf", False),
        ("1 × Bandit", True),
    ]
    assert [*map(str, ford.secrets + weir.secrets)][1:] == [
        "The carter is the miller's son.",
        "The weir was built in one night.",
    ]
    assert mill == Scene(
        name="The mill",
        aloud="The wheel turns, though the race is dry.\n\nSomebody is humming upstairs.",
        notes="Odile will talk for 2d6 + 3 pennies.",
        clocks=[LooseEnd(name="The wheel breaks", clock=Track(0, 4))],
        people=[LooseEnd(name="Odile Marsh", notes="the miller, who has not slept")],
        tables=[
            a_table("In the loft", "1-2 A nest of café menus\n3-5 [[2d6]] pennies\n6 The ledger")
        ],
    )


def a_table(name, rows):
    return SceneTable.of(table_from_rows(name, "d6", rows))


def test_plain_text_is_one_scene_named_after_its_file():
    text = "They meet at dusk.\n\n  Bring rope."
    assert read(text, "night_raid.txt") == [Scene(name="night raid", notes=text)]


def test_what_comes_before_the_first_scene_is_a_scene_named_by_the_title():
    first, second = read("# Salt\n\nWhy they came.\n\n## The quay\n")
    assert (first, second) == (Scene(name="Salt", notes="Why they came."), Scene(name="The quay"))


AS_PEOPLE_SAVE_IT = {
    "byte order mark": lambda text: b"\xef\xbb\xbf" + text.encode(),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "mixed line ends": lambda text: text.replace("\n\n", "\r\n\n"),
    "no last line end": str.rstrip,
    "spaces on blank lines": lambda text: text.replace("\n\n", "\n  \n"),
    "no-break spaces": lambda text: re.sub(r"(?m)^(#{2,}|>|-|1\.|- 3 ×) ", "\\1\xa0", text),
    "zero-width spaces": lambda text: text.replace("\n##", "\n\u200b##"),
    "terminal colours": lambda text: re.sub(r"(?m)^##.*", "\x1b[1m\\g<0>\x1b[0m", text),
    "callouts": lambda text: text.replace("> Brown", "> [!quote]\n> Brown"),
    "spaces at line ends": lambda text: re.sub(r"(?m)(?<=\S)$", " ", text),
    "no blank lines after headings": lambda text: re.sub(r"(?m)^(#.*)\n\n", r"\1\n", text),
    "blank lines doubled": lambda text: text.replace("\n\n", "\n\n\n"),
    "indented": lambda text: re.sub(r"(?m)^", "    ", text),
    "in a code fence": lambda text: f"```markdown\n{text}```\n",
    "underlined headings": lambda text: re.sub(r"(?m)^## (.*)", r"\1\n---", text),
    "closed headings": lambda text: re.sub(r"(?m)^(#{2,}) (.*)", r"\1 \2 \1", text),
    "no space after the marks": lambda text: re.sub(r"(?m)^(#{2,}|>) ", r"\1", text),
    "bold labels": lambda text: re.sub(r"### (Secrets|Foes|Clocks)\n\n", r"**\1:**\n", text),
    "capitals": lambda text: text.replace("Secrets", "SECRETS").replace("Grey wolf", "grey Wolf"),
    "other bullets": lambda text: re.sub(r"(?m)^- ", "• ", text),
    "escaped bullets": lambda text: re.sub(r"(?m)^- ", r"\\-   ", text),
    "boxes to tick": lambda text: re.sub(r"(?m)^- ", "* [ ] ", text),
    "foes without bullets": lambda text: re.sub(r"(?m)^- (?=\d)", "", text),
    "wrapped quotations": lambda text: text.replace("On the far", "On\n> the far"),
    "emphasis": lambda text: text.replace("- Odile Marsh:", "- **Odile Marsh** —"),
    "rules between scenes": lambda text: text.replace("\n## The m", "\n---\n\n## The m"),
    "bare tables": lambda text: re.sub(r"(?m)^\| | \|$", "", text),
}


@pytest.mark.parametrize("way", AS_PEOPLE_SAVE_IT)
def test_notes_read_alike_however_they_were_typed_or_saved(way):
    assert AS_PEOPLE_SAVE_IT[way](MILL) != MILL
    assert read(AS_PEOPLE_SAVE_IT[way](MILL)) == read(MILL)


@pytest.mark.parametrize("title", ["#\xa0The\xa0Mill", "\x1b[1m# The Mill\x1b[0m"])
def test_a_title_alone_is_no_scene_however_it_was_pasted(title):
    assert [*map(str, read(f"{title}\n\n## The ford"))] == ["The ford"]


def test_an_accent_finds_its_foe_however_it_is_encoded():
    notes = read_notes("## A\n### Foes\n- 2 Fe\u0301es", {"Fée": {}})
    assert [*map(str, notes.scenes[0].foes)] == ["2 × Fée"]


def test_a_quotation_that_is_meant_for_the_gm_is_not_read_aloud():
    aside = "> [!warning] Trap\n> The stair gives way."
    assert read(f"## A\n{aside}\n\n### Secrets\n> Burn this letter.") == [
        Scene(name="A", notes=aside, secrets=[Secret(text="Burn this letter.")])
    ]


@pytest.mark.parametrize(
    "line", ["3x Grey wolf", "3 grey wolves", "Grey wolf ×3", "Gray wolf (3)", "**3** x Grey wolf"]
)
def test_a_line_of_foes_finds_the_bestiary(line):
    (scene,) = read(f"## A\n### Foes\n{line}")
    assert ([*map(str, scene.foes)], scene.notes) == (["3 × Grey wolf"], "")


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ("### Foes\n- 2 × Bog hag", "“Bog hag” is not in the bestiary"),
        ("### Foes\n- 50 × Bandit", "not from 1 to 20 foes"),
        ("### Clocks\n- Doom (40)", "from 2 to 12 segments"),
    ],
)
def test_a_line_that_cannot_be_used_stays_in_the_notes_with_a_warning(lines, why):
    notes = read_notes(f"## A\n{lines}", BESTIARY)
    assert notes.scenes == [Scene(name="A", notes=lines)]
    assert why in notes.warnings[0]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (MILL.encode("utf-16"), "not UTF-8"),
        (MILL.encode("cp1252"), "not UTF-8"),
        (b"%PDF-1.7", "a PDF"),
        (" \n", "empty"),
        ("## A\n" * 101, "holds 100"),
        ("a" * 10_000_001, "at most 10 MB"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, why):
    with pytest.raises(Refusal, match=why):
        read(data)


BLOCKS = [
    *("## @", "### @", "# @", "### Secrets", "### Foes", "### People", "### Clocks", "@ @", "> @"),
    *("- @", "- @: @\n  - @", "1. @", "- 2 × Bandit, @", "2 @", "> - @\n> > @", "[@]: @", "<p>@"),
    *("> [@](@) ![@](@)", "```\n@\n```", "    @", "<!-- @ -->", "---", "- @ (4)\n\n  @", "@\n==="),
    *("| d4 | Find |\n|-|-|\n| 1-2 | @ |\n| 3-4 | @ | @ |", "| Who | Pay |\n|-|-|\n| @ | @ |"),
]


def test_no_word_of_the_notes_is_dropped():
    for seed in range(150):
        rng = random.Random(seed)
        text = "".join(block + rng.choice(["\n", "\n\n"]) for block in rng.choices(BLOCKS, k=12))
        words = ["".join(rng.choices("bcdfghjk", k=9)) for _ in range(text.count("@"))]
        text = text.replace("@", "{}").format(*words)
        kept = repr(read(text))
        assert [word for word in words if word not in kept] == [], text


def test_ordinary_scenes_are_exported_as_a_person_would_write_them():
    (written,) = write_parts(read(MILL)[1:], BESTIARY)
    typed = MILL[MILL.index("## The mill") :].replace("1. The", "- The")
    assert [line for line in written.split("\n") if "|" not in line] == [
        line for line in typed.split("\n") if "|" not in line
    ]
