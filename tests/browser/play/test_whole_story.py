"""A story is played from Quick start to The end, and its saved book opens with no network."""

import re

from playwright.sync_api import expect

from tests.browser.helpers.book import WEB_PAGE, opened_offline, save_book
from tests.browser.helpers.player import SMALL_PHONE, Player, in_view

CLUES = ["The lock is whole", "The log is wiped", "A <b>badge</b> lies here", "The cook lied"]
ANSWER, LAST_WORDS = "It was the cook.", "The lights come on, one deck at a time."


def test_a_story_goes_from_quick_start_to_a_book_that_opens_offline(new_device, server, tmp_path):
    me = Player(new_device(viewport=SMALL_PHONE, reduced_motion="reduce")).open()
    me.device.wait_offline_ready()
    server.stop()
    question = me.quick_start().real_dice().page.locator(".story-question")
    asked = question.inner_text()
    for taken, clue in enumerate(CLUES, 1):
        me.write("I search the room").tap("Roll").faces(6, 6).tap("A step closer")
        me.fill("What brings it closer?", clue).page.keyboard.press("Enter")
        expect(question.locator(".is-filled")).to_have_count(taken)
        in_view(question)
    me.wait().tap("Begin the deciding scene").write("I call them all in.").tap("Add note")
    me.tap("Settle it").fill("How did it turn out?", ANSWER).tap("Close the thread")

    me.tap("Write the epilogue").fill("How does it all end?", LAST_WORDS).page.go_back()
    expect(me.page.locator("dialog")).to_have_count(0)
    me.open().tap("Write the epilogue")
    expect(me.top.get_by_label("How does it all end?")).to_have_value(LAST_WORDS)
    me.named("The end").dblclick()
    expect(me.wait().page.locator('.entry[data-plot="end"]')).to_have_count(1)

    me.tap("Menu", "All campaigns")
    expect(me.named("Continue")).to_have_count(0)
    me.top.locator(".is-tiles button").click()
    me.wait().tap("Read the book").sees(LAST_WORDS)
    with opened_offline(me.device, save_book(me, WEB_PAGE, tmp_path)) as page:
        told = page.locator("article.book").inner_text()
        places = [told.index(words) for words in (asked, *CLUES, ANSWER, LAST_WORDS)]
        assert places == sorted(places)
        expect(page.locator("script, b")).to_have_count(0)

    me.tap("Close", "New chapter", "Spark a question")
    next_question = me.top.get_by_label("The story's question").input_value()
    me.tap("Begin the chapter")
    expect(me.named(re.compile("4 steps to go$"))).to_have_text(next_question)
    expect(me.named("Begin the story")).to_be_visible()
