"""The book calls each character by one name, in a form that suits the sentence."""

import pytest

from sixfold.journal.change import Change
from sixfold.journal.entry import Beat, Entry
from tests.helpers.driver import a_page
from tests.helpers.stories import Story


def rename(story, id, name):
    story.submit(a_page("character", str(id), values={"name": name}))


def attempt(story, who, **result):
    beat = Beat(outcome="Result", **result)
    story.add(Entry(kind="move", who=who, text="A try", beats=[beat]))


def test_a_rolled_hero_joins_under_the_name_that_the_player_then_gave():
    story = Story.begin("fengrave")
    story.act("roll-hero")
    rolled = story.opened.campaign.heroes[-1]
    attempt(story, rolled.name, tone="good")
    rename(story, rolled.id, "Wes")
    assert story.told("story") == ["Wes joins the story.", "A try. Wes manages it."]
    assert story.book().chapters[-1].passages[-1].rolls[0].caption == "Wes: Result"


@pytest.mark.parametrize(
    ("note", "told"),
    [("I wait.", "It leaves its mark on me."), ("Night falls.", "It leaves its mark on Bo.")],
)
def test_a_renamed_hero_is_still_the_same_one(note, told):
    story = Story.begin("fengrave")
    story.note(note)
    grown = Change(kind="state", id=1, who="Ada", what="grown", told="It leaves its mark on Ada")
    story.add(Entry(kind="change", beats=[Beat(changes=[grown])]))
    rename(story, 1, "Bo")
    assert story.told() == [note, told]


def test_an_outcome_calls_a_foe_what_its_fall_would():
    story = Story.begin("fengrave")
    story.act("new-foe", {"name": "2 ditchers"})
    second = str(story.opened.campaign.foes[-1])
    attempt(story, "Punt boy", tone="bad", gist="lost")
    attempt(story, second, tone="bad", gist="lost")
    assert story.told("story") == [
        "A try. The punt boy has the worst of it.",
        "A try. It goes against the second ditcher.",
    ]
