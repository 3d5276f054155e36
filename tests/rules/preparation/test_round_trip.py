"""What is exported reads back equal, and is only text to a Markdown viewer."""

import random
import re

import pytest
from markdown_it import MarkdownIt

from sixfold.campaign.campaign import MOST_SCENES, LooseEnd
from sixfold.campaign.character import Track
from sixfold.campaign.scenes import LONGEST_NOTES, Foes, Scene, SceneTable, Secret, scenes_of
from sixfold.errors import Refusal
from sixfold.preparation.reading import read_notes
from sixfold.preparation.writing import write_parts
from sixfold.tables import Row, Table, check_table
from sixfold.ui.form import LONGEST_TEXT
from tests.helpers.driver import Driver, parts
from tests.helpers.prepared_scenes import edit, import_notes
from tests.helpers.transfers import handout

BESTIARY = {name: {"name": name} for name in ("Grey wolf", "Bandit", "Unit 7")}
LINE_ENDS = [*"\n\r\v\f\x1c\x85\u2028\u2029", "\r\n", "\n\n", "\n\n\n", " \n", "\n    "]
UNSEEN = [*"\0\x01\t\x7f\xa0\xad\u200b\u3000\ufeff\uffff\ud83d ", "  ", "\x1b[0m"]
MARKUP = [
    *"#*_`>|-+=[]()<>&\\:;,.!~—–•×",
    *("## ", "\n## ", "\n> ", "\n- ", "\n1. ", "```", "\n```notes\n", "\n---\n", "\n===", "\n:-"),
    *("\n| a | b |\n|-|-|\n", "\nFoes:\n", "\n### Secrets\n- ", "&amp;", "&#13;", "&nbsp;", "[x] "),
    *("<!-- {} -->", "<!-- empty -->", "-->", "(4)", ", 4", "(hidden)", " - ", "[!note]"),
]
LIVE = ["<script>", "<img src=x>", "[a](javascript:b)", "![a](//b.c/d)", "[a]: b\n\n[a]", "<a:b>"]
WORDS = ["Secrets", "Foes", "People", "hidden", "wolf", "Bandit", "3", "é", "山", "🐺", "a.b/c_d"]
PIECES = [*LINE_ENDS, *UNSEEN, *MARKUP, *LIVE, *WORDS * 2]


def some_scene(rng):
    def text(most=8):
        return "".join(rng.choices(PIECES, k=rng.randint(0, most)))

    def some(make):
        return [make() for _ in range(rng.randrange(3))]

    def foes():
        name = rng.choice([*BESTIARY, text(4)])
        sheet = {"name": name} | rng.choice([{}, {"notes": text()}])
        return Foes(name=name, count=rng.randint(1, 20), hidden=rng.random() < 0.5, sheet=sheet)

    def end(**more):
        return LooseEnd(name=text(4), notes=rng.choice(["", text()]), **more)

    def picture():
        return rng.choice(["", f"{rng.getrandbits(128):032x}"])

    def table():
        rows = Row(1, 3, text(4)), Row(4, 6, f"{text(2)}a{text(2)}")
        name = rng.choice([*WORDS, f"{text(2)}T{text(2)}"])
        return SceneTable.of(check_table(Table(name, "1d6", rows)))

    return Scene(
        name=text(4),
        aloud=rng.choice(["", text(16)]),
        notes=text(rng.choice([3, 16])),
        picture=picture(),
        secrets=some(lambda: Secret(text=text())),
        foes=some(foes),
        clocks=some(lambda: end(clock=Track(0, rng.randint(2, 12)))),
        people=some(lambda: end(portrait=picture(), place=rng.random() < 0.2)),
        tables=some(table),
    )


def read_back(texts):
    return [scene for text in texts for scene in read_notes(text.encode(), BESTIARY).scenes]


def test_any_text_in_any_field_reads_back_equal():
    for seed in range(300):
        rng = random.Random(seed)
        scenes = [some_scene(rng), some_scene(rng)]
        (text,) = write_parts(scenes, BESTIARY)
        assert read_back([text]) == scenes, text


def test_a_secret_with_a_line_separator_gains_no_spaces():
    scenes = [Scene(name="A", secrets=[Secret(text="one\u2028two")])]
    assert read_back(write_parts(scenes, BESTIARY)) == scenes


def live_tags(markdown):
    """Return the tags in a viewer's page that run, fetch or link to something."""
    viewer = MarkdownIt("commonmark").enable("table")
    viewer.validateLink = lambda address: True
    page = re.sub(r'<img src="picture:\w+" alt="[^"]*" />', "", viewer.render(markdown))
    return re.findall(r"<(?:script|img|a)\b", page)


@pytest.mark.parametrize("notes", LIVE[:5])
def test_html_and_links_in_gm_notes_are_exported_as_text(notes):
    scenes = [Scene(name="A", notes=f"Before.\n\n{notes}\n\nAfter.")]
    (text,) = write_parts(scenes, BESTIARY)
    assert live_tags(scenes[0].notes) and not live_tags(text)
    assert read_back([text]) == scenes


def test_no_field_is_live_in_a_viewer():
    for seed in range(200):
        (text,) = write_parts([some_scene(random.Random(seed))], BESTIARY)
        assert live_tags(text) == [], text


@pytest.mark.parametrize("line", ["A line of the plot, as a GM would type it.\n", "- a\n"])
def test_more_than_a_megabyte_of_notes_goes_out_and_in_as_one_file(line):
    gm, other = Driver.playing(seat="gm"), Driver.playing(seat="gm")
    import_notes(gm, "".join(f"## Room {number}\n" for number in range(12)))
    for number in range(12):
        edit(gm, f"Room {number}", {"notes": (line * LONGEST_NOTES)[: LONGEST_NOTES - 2]})
    text = handout(gm, "export-notes")
    import_notes(other, text)
    assert len(text) > 1_200_000
    assert scenes_of(other.opened.campaign) == scenes_of(gm.opened.campaign)


def test_a_hundred_full_scenes_are_exported_in_parts_that_each_read_back():
    gm = Driver.playing(seat="gm")
    full = {"notes": "<" * LONGEST_NOTES, "aloud": "a" * LONGEST_TEXT}
    scenes = [Scene(name=f"Room {number}", **full) for number in range(MOST_SCENES)]
    for half in (scenes[:50], scenes[50:]):
        import_notes(gm, *write_parts(half, BESTIARY))
    handouts = [*parts(gm.look("export-notes"), "Handout")]
    assert [each["label"] for each in handouts] == ["Notes, part 1", "Notes, part 2"]
    assert read_back(each["text"] for each in handouts) == scenes


def test_a_scene_that_no_import_could_read_is_refused_by_name():
    secrets = [Secret(text="山" * LONGEST_TEXT)] * 200
    with pytest.raises(Refusal, match="“Vault” alone is more than one import"):
        write_parts([Scene(name="Door"), Scene(name="Vault", secrets=secrets)], BESTIARY)
