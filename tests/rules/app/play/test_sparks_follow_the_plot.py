"""Sparks favour whoever was just named and the story's question, and say their names."""

from collections import Counter

import pytest

from sixfold import Adventure, sparks
from sixfold.campaign.campaign import LooseEnd
from sixfold.ui.form import Form
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.live_table import Room
from tests.helpers.transfers import handout

PAVEL, TWINS, CAR, QUESTION = 101, 102, 103, 104
ASKED = "this affair"
DRAWS = 40


def change(driver, rule):
    with driver.app.save_store.transaction():
        driver.opened.change_whole(Form(), rule)


def on_the_train(steps=0, real_dice=False, **options):
    def rule(campaign):
        campaign.threads[:] = [
            LooseEnd(id=QUESTION, name="Who took the case?", is_question=True, steps=steps)
        ]
        campaign.people[:] = [
            LooseEnd(id=PAVEL, name="Pavel, the steward"),
            LooseEnd(id=TWINS, name="The twins"),
            LooseEnd(id=CAR, name="The dining car", place=True),
        ]

    driver = Driver.playing(**options)
    driver.real_dice = real_dice
    change(driver, rule)
    for _ in range(5):
        note(driver, "Hours pass.")
    return driver


def note(driver, text, **more):
    driver.do({"type": "Note", "text": text}, **more)


def newest(driver):
    """Return the id of the newest spark's subject, or 0, and its words."""
    entry = driver.entries()[-1]
    beat = entry["beats"][-1]
    return [*entry.get("about", []), *beat.get("about", []), 0][0], beat["outcome"]


def draws(driver, draw):
    drawn = []
    for _ in range(DRAWS):
        draw()
        drawn.append(newest(driver))
        driver.do({"type": "Undo"})
    return drawn


def subjects(driver, move="spark", **values):
    return Counter(id for id, _ in draws(driver, lambda: driver.act(move, values)))


def until_about(driver, id, move="spark", **values):
    for _ in range(200):
        driver.act(move, values)
        if newest(driver)[0] == id:
            return newest(driver)[1]
        driver.do({"type": "Undo"})
    pytest.fail("No spark was about it.")


def offers(driver):
    view = [*parts(driver.look("story"), "EntryView")][-1]
    return [button["label"] for button in (*view["buttons"], *view["follow_ups"])]


def test_a_spark_favours_whoever_its_question_named_though_a_note_came_between():
    driver = on_the_train(real_dice=True)
    driver.act("ask", text="Did the steward see it?")
    driver.faces("2")
    note(driver, "The twins are snoring.")
    drawn = draws(driver, lambda: driver.tap("story", "But what?"))
    about_pavel = [words for id, words in drawn if id == PAVEL]
    assert len(about_pavel) > DRAWS / 2
    assert all("Pavel" in words and "steward" not in words for words in about_pavel)


def test_a_scenes_spark_favours_what_its_title_names():
    driver = on_the_train()
    assert subjects(driver, "scene", spark=True)[CAR] < DRAWS / 4
    assert subjects(driver, "scene", spark=True, title="In the dining car")[CAR] > DRAWS / 2


def test_sparks_turn_to_the_question_and_its_end_as_its_steps_fill():
    near = {sparks.filled(line, ASKED) for line in sparks.near_the_end("trouble")}
    first, last = on_the_train(steps=0), on_the_train(steps=4)
    early, late = (
        [words for id, words in draws(each, lambda d=each: d.act("spark")) if id == QUESTION]
        for each in (first, last)
    )
    assert 0 < len(early) < len(late)
    assert near.isdisjoint(early) and near.issuperset(late)


def test_again_stays_with_a_subject_and_someone_else_goes_through_all_the_others():
    driver = on_the_train(real_dice=True)
    first = until_about(driver, PAVEL)
    driver.tap("story", "Again")
    assert newest(driver)[0] == PAVEL and newest(driver)[1] != first
    seen = []
    for _ in range(5):
        driver.reload()
        assert offers(driver)[:3] == ["Again", "About someone else", "Keep as a thread"]
        driver.tap("story", "About someone else")
        seen.append(newest(driver)[0])
    assert sorted(seen[:4]) == [0, TWINS, CAR, QUESTION] and seen[4] != seen[3]
    driver.do({"type": "Undo"})
    assert newest(driver)[0] == seen[3]


def test_someone_else_is_offered_only_if_there_is_anyone():
    driver = on_the_train()
    driver.act("spark", {"need": "hero"})
    assert driver.state["heroes"][0]["name"] in newest(driver)[1]
    assert "About someone else" not in offers(driver)
    change(driver, lambda campaign: (campaign.threads.clear(), campaign.people.clear()))
    driver.act("spark")
    assert "Again" in offers(driver) and "About someone else" not in offers(driver)


def test_a_secret_entry_steers_only_a_secret_spark():
    gm = on_the_train(seat="gm")
    note(gm, "Pavel has it.", secret=True)
    after = gm.entries()[-1]["id"]
    assert subjects(gm, after=after)[PAVEL] < DRAWS / 4
    assert subjects(gm, after=after, secret=True)[PAVEL] > DRAWS / 2
    gm.seat = "player"
    assert subjects(gm, after=after, secret=True)[PAVEL] < DRAWS / 4


def test_a_secret_namesake_changes_nothing_for_a_player():
    driver = on_the_train()
    hidden = LooseEnd(id=105, name="Pavel, the spy", secret=True)
    change(driver, lambda campaign: campaign.people.append(hidden))
    note(driver, "Pavel's hands shake.")
    page = a_page("loose-end", str(PAVEL))
    assert [entry["text"] for entry in driver.entries(page)] == ["Pavel's hands shake."]
    drawn = draws(driver, lambda: driver.act("spark"))
    assert Counter(id for id, _ in drawn)[PAVEL] > DRAWS / 2
    assert not any(id == hidden.id or "steward" in words for id, words in drawn)
    driver.seat = "gm"
    assert driver.entries(page) == []


def test_a_page_of_mentions_finds_a_name_without_its_accents_in_old_entries():
    driver = on_the_train()
    note(driver, "Pável waves.")
    for _ in range(120):
        note(driver, "The wheels turn.")
    driver.reload()
    assert [e["text"] for e in driver.entries(a_page("loose-end", str(PAVEL)))] == ["Pável waves."]


def test_a_thread_kept_from_a_scenes_spark_is_hidden_with_its_subject():
    gm = on_the_train(seat="gm")
    words = until_about(gm, PAVEL, "scene", spark=True)
    assert "Keep as a person" not in offers(gm)
    gm.tap("story", "Keep as a thread")
    assert gm.state["threads"][-1]["name"] == words
    gm.submit(a_page("loose-ends", values={f"people and places.{PAVEL}.secret": True}))
    gm.seat = "player"
    assert "Pavel" not in handout(gm, "export-journal")


def test_a_twist_about_a_thing_still_names_a_thing():
    words = until_about(on_the_train(), TWINS, need="thing")
    assert "the twins" in words
    assert any(thing[1:] in words for s in sparks.SETTINGS for thing in sparks.deck("thing", s))


def test_a_program_gets_sparks_about_whoever_it_named():
    game = Adventure("tiny-2d6", seed=1)
    game.play("keep", {"as": "person", "name": "Pavel, the steward"})
    for _ in range(5):
        game.note("Hours pass.")
    game.play("ask", faces=[2], text="Is the steward awake?")
    named = 0
    for _ in range(DRAWS):
        named += "Pavel" in game.play("spark", {"need": "relief"}).outcome
        game.undo()
    assert named > DRAWS / 2
    first = game.play("spark", {"need": "relief"}).outcome
    assert game.choose("About someone else").outcome != first


def test_a_phone_gets_sparks_about_whoever_it_named():
    room = Room()
    phone = room.join(1)
    room.host.act("keep", {"as": "person", "name": "Pavel, the steward"})
    pavel = room.host.state["people"][-1]["id"]
    note(phone, "I call the steward.")
    assert subjects(phone)[pavel] > DRAWS / 2
    until_about(phone, pavel)
    phone.tap("story", "About someone else")
    assert newest(phone) == newest(room.host) and newest(phone)[0] != pavel
