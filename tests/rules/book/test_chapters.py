"""A book has a chapter for each scene, then its ending and its cast, and none of the secrets."""

import pytest

from sixfold.book.compose import book_of
from sixfold.book.model import CastMember, Illustration
from sixfold.campaign.seats import GM, PLAYER
from tests.helpers import prepared_scenes
from tests.helpers.asked_rolls import seated
from tests.helpers.driver import Driver, a_page
from tests.helpers.stories import Story, prose
from tests.helpers.transfers import accept, handout


@pytest.fixture
def story():
    return Story.begin()


def outline(book):
    return [(chapter.label, chapter.title, prose(chapter)) for chapter in book.chapters]


def blank(game="tiny-2d6"):
    story = Story(seat="gm")
    story.submit(a_page("new-campaign", game), "gm")
    return story


def test_each_scene_that_has_words_is_a_chapter(story):
    story.note("Flour")
    story.act("scene", {"title": "Nothing happens"})
    story.act("session")
    story.note("Dawn")
    book = story.book()
    assert outline(book)[1:] == [("Two", "The mill", ["Flour."]), ("Three", "", ["Dawn."])]
    assert book.subtitle == "A story of Ada, in three scenes."
    assert book.question == str(story.opened.campaign.question) and book.ending is None


def test_what_comes_before_the_first_scene_is_a_prologue():
    story = blank()
    assert (story.book().chapters, story.book().subtitle) == ([], "")
    story.act("new-hero", {"name": "Ada"})
    story.note("Long ago")
    assert outline(story.book()) == [("One", "", ["Long ago."])]
    story.act("scene")
    book = story.book()
    assert outline(book)[0] == ("Prologue", "", ["Long ago."])
    assert book.subtitle == "A story of Ada, in one scene."


def test_just_dice_has_only_the_rolls_that_have_words():
    story = Story(seat="gm")
    story.submit(a_page("just-dice"), "open")
    story.act("dice")
    story.act("dice", text="Who pays")
    (chapter,) = story.book().chapters
    assert prose(chapter) == ["Who pays."]
    assert chapter.passages[0].rolls[0].caption == f"{story.newest.beats[0].total} in all"


def test_secrets_are_only_in_the_gms_copy_and_are_marked_there(story):
    story.roll("ask", "3", "Is he in?")
    story.spark("snag", "Hush, he is armed", secret=True)
    thread = story.keep("thread", "Hush money", secret=True)
    story.keep("person", "Hush Harry", secret=True)
    story.act("deciding-scene", {"thread": thread})
    story.submit(a_page("gm-entry", str(story.newest.id), values={"title": "The vault"}))
    story.note("We go on")
    story.act("scene", {"title": "Hush hall"})
    story.submit(a_page("gm-entry", str(story.newest.id), values={"secret": True}))
    story.note("And on")
    assert "Hush" not in repr(story.book())
    assert outline(story.book())[2:] == [("Three", "The vault", ["We go on.", "And on."])]
    paragraphs = [each for chapter in story.book(seat=GM).chapters for each in chapter.passages]
    assert [each.secret for each in paragraphs] == ["Hush" in repr(each) for each in paragraphs]
    assert sum(each.secret for each in paragraphs) == 2


def test_a_whisper_is_only_in_the_gms_copy():
    room = seated("tiny-2d6")
    room.ada.submit(a_page("whisper", values={"text": "I pocket it"}), "send")
    assert "pocket" in handout(room.ada, "export-journal")
    assert "pocket" not in handout(room.ada, "export-journal", show="story")
    assert prose(book_of(room.host.opened).chapters[-1])[-1] == "Ada whispers: I pocket it."


def test_a_move_that_waits_or_was_cancelled_is_out(story):
    story.real_dice = True
    story.act("check", text="I leap")
    assert story.newest.status == "waiting" and story.told() == []


def test_a_prepared_scene_is_told_as_the_players_were_shown_it():
    gm = prepared_scenes.prepared()
    prepared_scenes.start(gm, "The ford")
    gm.act("show")
    secret = gm.state["scenes"][0]["secrets"][0]["id"]
    gm.act("reveal", {"secret": secret})
    prepared_scenes.start(gm, "The weir")
    gm.act("show", {"what": "picture"})
    book = book_of(gm.opened.seen_from(PLAYER), "words")
    told = ["Brown water runs over the stones.", "The sacks hold sand."]
    assert outline(book) == [("One", "The ford", told), ("Two", "", [])]
    (picture,) = book.chapters[-1].passages
    assert picture == Illustration(picture.entry, prepared_scenes.MAP)


def test_the_ending_names_a_subject_only_where_the_line_does_not(story):
    vey, pavel = story.keep("person", "Vey"), story.keep("person", "Pavel, the steward")
    debt, liar = story.keep("thread", "The debt"), story.keep("thread", "Who lied?")
    lines = {vey: "Vey takes the shuttle", pavel: "he stays", debt: "I pay", liar: "Nobody knows"}
    story.end({f"about {id}": line for id, line in lines.items()} | {"last words": "We fly on"})
    assert prose(story.book().ending) == [
        "One matter remains: *The debt*. I pay.",
        "*Who lied?* Nobody knows.",
        "Vey takes the shuttle.",
        "And what of Pavel? He stays.",
        "We fly on.",
    ]
    assert "We fly on." not in story.told()


def test_a_story_that_goes_on_keeps_its_first_ending_where_it_was_written(story):
    story.end({"last words": "We sleep"})
    story.act("reopen-story")
    story.note("A knock")
    told = ["We sleep.", "But the story does not end there.", "A knock."]
    assert (story.told(), story.book().ending) == (told, None)
    story.end({"last words": "We wake"})
    assert (story.told(), prose(story.book().ending)) == (told, ["We wake."])
    story.act("scene")
    story.end()
    assert (story.told(), prose(story.book().ending)) == ([*told, "We wake."], [])


def test_the_cast_is_the_heroes_then_the_people_then_the_places(story):
    story.keep("place", "The weir", notes="Loud")
    story.keep("person", "Vey", notes="Lies")
    story.keep("thread", "The debt")
    hero = CastMember("Ada", story.opened.campaign.heroes[0].about)
    assert story.book().cast == [hero, CastMember("Vey", "Lies"), CastMember("The weir", "Loud")]


def test_an_entry_is_left_out_and_put_back(story):
    story.note("Fetch the pizza")
    story.leave_out(story.newest.id)
    assert story.told() == [] and story.newest.text == "Fetch the pizza"
    other = Driver()
    accept(other, handout(story, "backup"))
    assert next(other.opened.journal.newest()).left_out
    story.do({"type": "Undo"})
    assert story.told() == ["Fetch the pizza."]


def test_an_entry_stays_out_when_its_move_is_played_again(story):
    story.roll("check", "1 1", "I leap")
    story.leave_out(story.newest.id)
    story.tap("story", "Lose 1 LE")
    assert story.newest.changes and story.told() == []


def test_a_scene_without_its_heading_joins_the_chapter_before(story):
    story.note("Flour")
    story.act("scene", {"title": "The loft", "spark": True})
    story.leave_out(story.newest.id)
    story.note("Dust")
    assert outline(story.book())[1:] == [("Two", "The mill", ["Flour.", "Dust."])]


def test_a_phone_leaves_out_only_its_own_entries():
    room = seated("tiny-2d6")
    room.ada.act("dice", text="I leap")
    page = a_page("entry", str(room.ada.entries()[-1]["id"]), values={"in the book": False})
    assert room.bo.ask({"type": "Submit", "page": page})
    assert "I leap" in handout(room.host, "export-journal", show="story")
    room.ada.submit(page)
    for device in (room.host, room.ada, room.bo):
        assert "I leap" not in handout(device, "export-journal", show="story")


def test_a_line_that_is_written_after_the_end_comes_after_the_epilogue(story):
    story.note("We sail")
    story.end({"last words": "We wake"})
    story.note("For my sister")
    assert (story.told(), prose(story.book().ending)) == (
        ["We sail."],
        ["We wake.", "For my sister."],
    )
