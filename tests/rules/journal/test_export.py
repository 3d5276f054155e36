import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sixfold.journal.change import Change
from sixfold.journal.entry import Beat, Die, Entry
from sixfold.journal.export import as_lonelog, as_markdown, spoken
from sixfold.journal.lonelog import Tag

CHECK = Entry(
    kind="move",
    title="Check",
    who="Ines",
    text="Climb the wall",
    beats=[
        Beat(
            dice=[Die(face=4), Die(face=2, dropped=True), Die(face=5)],
            working="+1 Climbing",
            total=10,
            outcome="Success at a cost",
            changes=[Change(who="Ines", what="LE", before=6, after=5)],
        )
    ],
)
JOURNAL = [
    Entry(kind="session", number=1),
    Entry(kind="scene", number=1, title="The mill"),
    Entry(kind="note", text="Rain.\nNo lights.\n\nWe wait."),
    CHECK,
    Entry(kind="oracle", text="Anyone in?", beats=[Beat(dice=[Die(face=6)], outcome="Yes, and")]),
    Entry(
        kind="table",
        title="Weather",
        beats=[Beat(dice=[Die(face=17, high=20)], total=17, outcome="Fog")],
    ),
    Entry(kind="dice", beats=[Beat(dice=[Die(face=0)], total=0)], status="cancelled"),
]

parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [
    *"\\`*_[]()<>&#|~$=%-+:!.@? \t\n\r\u2028a1",
    *["```", "---", "    ", "\n\n", "1.", "<b>", "&amp;", "[a](b)", "[N:x]", "->", "=>", "d:"],
    *["https://a.org", "www.a.org", "a@b.org", "S2 *x*", "\n---|---\n"],
]
tricky = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join)


def filled(text):
    """Return an entry of every kind, with the text in every field."""
    beat = Beat(
        label=text,
        dice=[Die(face=1)],
        working=text,
        outcome=text,
        detail=text,
        changes=[Change(kind="news", words=text), Change(who=text, what=text)],
    )
    kinds = ["session", "scene", "note", "move", "oracle", "table", "dice", "change"]
    beats = [beat, Beat(label=text, outcome=text), Beat(detail=text)]
    return [Entry(kind=kind, title=text, who=text, text=text, beats=beats) for kind in kinds]


def structure(markdown):
    tokens = [part for block in parser.parse(markdown) for part in (block, *(block.children or ()))]
    return [token.type for token in tokens if token.type not in ("text", "code_inline")]


def test_an_entry_is_spoken_with_its_dice_total_outcome_and_changes():
    assert spoken(CHECK) == (
        "Ines: Check. Climb the wall. Rolled 4 and 5, dropped 2, +1 Climbing, total 10. "
        "Success at a cost. Ines 6 to 5 LE."
    )
    assert [spoken(JOURNAL[index]) for index in (1, 2, 4, 6)] == [
        "Scene 1: The mill.",
        "Rain. No lights. We wait.",
        "Anyone in? Rolled 6. Yes, and.",
        "Rolled 0, total 0. Cancelled.",
    ]


def test_markdown_gives_the_story_and_the_rolls():
    assert as_markdown("Ashfall", JOURNAL).split("\n\n") == [
        "# Ashfall",
        "## Session 1",
        "### Scene 1: The mill",
        "Rain.  \nNo lights.",
        "We wait.",
        "**Ines · Check**",
        "Climb the wall",
        "- rolled 4 and 5, dropped 2, +1 Climbing, total 10 → **Success at a cost** "
        "· Ines 6 → 5 LE",
        "Anyone in?",
        "- rolled 6 → **Yes, and**",
        "**Weather**",
        "- rolled 17, total 17 → **Fog**",
        "- rolled 0, total 0\n- Cancelled\n",
    ]


def test_lonelog_gives_each_fact_its_symbol():
    assert as_lonelog("Ashfall", JOURNAL).split("\n\n") == [
        "# Ashfall",
        "## Session 1",
        "### S1 *The mill*",
        "```\n=> Rain.\n=> No lights.\n=> We wait.",
        "@(Ines) Climb the wall (Check)\n"
        "d: 3d6=4,5 (dropped 2) [+1 Climbing] = 10 -> Success at a cost\n"
        "=> Ines 6 → 5 LE",
        "? Anyone in?\nd: 1d6=6 -> Yes, and",
        "tbl: Weather 1d20=17 -> Fog",
        "d: 1d6=0\n(note: cancelled)\n```\n",
    ]


def test_lonelog_opens_the_first_session_before_any_scene():
    log = as_lonelog("Ashfall", [*JOURNAL[1:2], Entry(kind="session", number=2, scene=2)])
    assert re.findall("(?m)^##.*", log) == [
        "## Session 1",
        "### S1 *The mill*",
        "## Session 2",
        "### S2",
    ]


@pytest.mark.parametrize(
    ("title", "label", "line"),
    [
        ("2d6+3", "", "d: 2d6+3=8"),
        ("6#4d6kh3", "Roll 2", "d: Roll 2 4d6kh3=8"),
        ("9d10>=8", "", "d: 9d10>=8 = 8"),
        ("1d8[N:a # b] # [L:c]", "", "d: 1d8(N:a # b)=8 ((L:c))"),
    ],
)
def test_a_tray_roll_names_its_dice_once_in_lonelog(title, label, line):
    beat = Beat(label=label, dice=[Die(face=2), Die(face=3)], working="[2, 3] + 3", total=8)
    assert f"```\n{line}\n```" in as_lonelog("", [Entry(kind="dice", title=title, beats=[beat])])


@pytest.mark.parametrize("text", ["N:Hob", "#L:Mill", "Clock:Tide 1/4", "combat", "/COMBAT"])
def test_a_rolls_working_is_no_lonelog_tag(text):
    log = as_lonelog("", filled(text))
    assert text in log
    assert f"[{text}" not in log


@given(tricky.filter(str.strip))
def test_no_name_ends_its_lonelog_tag_or_adds_a_field(text):
    log = as_lonelog("", [], cast=[Tag("PC", text, (text,))])
    assert re.fullmatch(
        r"\[PC:[^][|\n]+\|[^][|\n]+\]", log.split("```\n", 1)[1].removesuffix("\n```\n")
    )


@settings(max_examples=400)
@given(tricky)
def test_a_note_in_markdown_shows_as_the_text_that_was_typed(text):
    markdown = as_markdown("T", [Entry(kind="note", text=text)]).removeprefix("# T\n")
    assert set(structure(markdown)) <= {"paragraph_open", "inline", "hardbreak", "paragraph_close"}
    parts = [part for block in parser.parse(markdown) for part in block.children or ()]
    assert " ".join(part.content for part in parts).split() == text.split()
    prose = " ".join(part.content for part in parts if part.type == "text")
    assert not re.search(r"://|www\.|\w@\w", prose)


@pytest.mark.parametrize("export", [as_markdown, as_lonelog])
@given(tricky.map(lambda text: " ".join(text.split())).filter(bool))
def test_no_field_changes_the_structure_of_an_export(export, text):
    assert structure(export(text, filled(text))) == structure(export("x", filled("x")))


@given(tricky.filter(str.strip))
def test_no_text_becomes_a_lonelog_line_or_tag_of_another_kind(text):
    def symbols(words):
        log = as_lonelog(words, filled(words))
        lines = [line for line in log.splitlines() if not line.startswith("=> ")]
        assert not any(re.search(r"->|=>|\[", line[2:]) for line in {*log.split("\n")} - {*lines})
        return [(line[:2], re.findall(r"->|=>|\[", line)) for line in lines]

    assert symbols(text) == symbols("x")


@pytest.mark.parametrize("export", [as_markdown, as_lonelog])
def test_an_export_can_always_be_written_to_a_file(export):
    text = export("\ud83d", filled("\x1b[2J \udc00 骰子")).encode().decode()
    assert "骰子" in text
    assert "\x1b" not in text
