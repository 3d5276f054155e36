"""The story offers sparks, ways to keep them, clocks, "Previously" and the first hints."""

import pytest

from sixfold import Adventure, sparks
from sixfold.games import GAMES
from sixfold.moves.sparks import QUESTIONS
from tests.helpers import own_rules
from tests.helpers.driver import PLAY, Driver, a_page, parts
from tests.helpers.prepared_scenes import prepared, start
from tests.helpers.transfers import accept, handout, pasted, words
from tests.helpers.twins import act, submit

HOUR = 3_600_000


def playing(game="tiny-2d6"):
    driver = Driver.playing(game).without_question()
    driver.real_dice = True
    return driver


def rolled(driver, move, faces, **more):
    driver.act(move, **more)
    driver.faces(faces)
    return driver


def follow_ups(driver, page="story"):
    return [
        b["label"] for view in parts(driver.look(page), "EntryView") for b in view["follow_ups"]
    ]


def spark(driver):
    return driver.entries()[-1]["beats"][-1]["outcome"]


def aside(driver):
    return next(parts(driver.look("story"), "Story"))["aside"]


def tokens(driver):
    return [(token["icon"], token["name"]) for token in parts(driver.look("foes"), "Token")]


def add(driver, ends, name):
    driver.do(submit("loose-ends", {f"{ends}.add": name}))
    return driver.state[ends.split()[0]][-1]["id"]


@pytest.mark.parametrize(
    ("game", "questions"),
    [
        ("tiny-2d6", ["And what?", "But what?", "But what?", None, "And what?"]),
        ("anyone-can-try", ["But what?", None, "And what?", "And what?", None, "But what?"]),
    ],
)
def test_an_answer_with_a_rider_asks_what_it_is(game, questions):
    driver = playing(game)
    for face, question in enumerate(questions, 1):
        rolled(driver, "ask", str(face))
        assert (
            follow_ups(driver) == follow_ups(driver, "oracle") == ([question] if question else [])
        )


@pytest.mark.parametrize("face", range(1, 7))
def test_a_twist_asks_who_or_what_it_means(face):
    driver = rolled(playing(), "twist", f"{face} 1")
    driver.tap("story", "Who?" if face <= 3 else "What?")
    entry = driver.entries()[-1]
    assert (driver.state["heroes"][0]["name"] in entry["title"]) == (face == 2)
    assert entry["kind"] == "spark" and driver.look("question") is None


@pytest.mark.parametrize("game", GAMES)
def test_a_failure_asks_what_goes_wrong_and_a_clean_success_does_not(game):
    driver, asked = playing(game), set()
    for face in "16":
        driver.act("check")
        while wanted := next(parts(driver.look("question"), "Faces"), None):
            driver.faces(" ".join(face * wanted["count"]))
        asked.add(tuple(follow_ups(driver)))
    assert asked == {(), ("What goes wrong?",)}


def test_a_spark_its_keeping_and_a_tick_all_leave_the_rolls_offers_open():
    driver = playing()
    add(driver, "clocks", "Reactor")
    rolled(driver, "check", "2 3")
    for label in ("What goes wrong?", "Again", "Again", "Keep as a thread"):
        driver.tap("story", label)
    (tick,) = parts(driver.look("story"), "Token")
    driver.do(tick["action"])
    driver.reload()
    driver.tap("story", "Lose 1 LE")
    state = driver.state
    assert (state["heroes"][0]["le"]["now"], state["clocks"][0]["clock"]["now"]) == (5, 1)
    assert len(state["threads"]) == 1 and len(state["sparked"]) == 3


def test_again_redraws_in_place_and_can_be_undone():
    driver = playing()
    driver.act("spark")
    first, count = spark(driver), len(driver.entries())
    driver.tap("story", "Again")
    assert spark(driver) != first and len(driver.entries()) == count
    driver.do({"type": "Undo"})
    assert spark(driver) == first


@pytest.mark.parametrize("setting", sparks.SETTINGS)
def test_no_spark_repeats_in_forty_draws(setting):
    driver, drawn = playing(), []
    driver.do(submit("settings", {"setting": setting}))
    add(driver, "threads", "The captain")
    for number in range(70):
        driver.tap("story", "Again") if number % 3 else driver.act("spark", {"need": "snag"})
        assert spark(driver) not in drawn[-40:]
        drawn.append(spark(driver))
    names = [str(thread) for thread in driver.opened.campaign.threads]
    about = [line for line in drawn if any(f"“{name}”" in line for name in names)]
    assert about and {*drawn} - {*about} <= {*sparks.deck("snag", setting)}


@pytest.mark.parametrize("seat", ["gm", "player"])
def test_sparks_come_at_times_from_what_is_open_and_never_from_a_secret(seat):
    driver = Driver.playing(seat="gm").without_question()
    for ends, name in (("threads", "Hush"), ("people and places", "Hush too")):
        add(driver, ends, name)
        driver.hide_last(ends)
    driver.act("close-thread", {"thread": add(driver, "threads", "Over")})
    pod, ruiz = add(driver, "threads", "Pod nine"), add(driver, "people and places", "Ruiz")
    driver.seat, subjects = seat, set()
    for need in [*QUESTIONS.keys() - {"hero"}] * 10:
        driver.act("spark", {"need": need})
        subjects.add(tuple(driver.entries()[-1]["about"]))
        assert "Hush" not in spark(driver)
    assert subjects == {(), (pod,), (ruiz,)}


def test_a_rolled_person_or_place_and_a_line_are_kept_in_one_tap():
    driver = Driver.playing()
    for table, label in (("Person", "Keep as a person"), ("Place", "Keep as a place")):
        driver.act("table", {"table": f"starter:{table}"})
        assert follow_ups(driver)[0] == label
        result = spark(driver)
        driver.tap("story", label)
        kept = driver.state["people"][-1]
        assert f"{kept['name']}, {kept['notes']}" == result and follow_ups(driver) == []
    driver.do({"type": "Note", "text": "Who opened pod nine? Not me."})
    driver.tap("story", "Keep as a thread")
    assert [icon for icon, _ in tokens(driver)] == ["thread", "place", "person"]
    assert tokens(driver)[0][1] == "Who opened pod nine?"
    restored = Driver()
    accept(restored, handout(driver, "backup"))
    assert tokens(restored) == tokens(driver)


def test_a_kept_spark_names_a_subject_who_has_been_renamed_since():
    driver = Driver.playing()
    ruiz = add(driver, "people and places", "Ruiz")
    for _ in range(60):
        driver.act("spark", {"need": "snag"})
        if driver.entries()[-1].get("about") == [ruiz]:
            break
    line = spark(driver)
    driver.do(submit("loose-end", {"name": "Ortega"}, ruiz))
    driver.tap("story", "Keep as a thread")
    kept = driver.state["threads"][-1]
    assert (kept["name"], kept["about"]) == (f"Ortega: {line}", ruiz)


def test_what_is_kept_from_a_secret_entry_is_secret():
    gm = Driver.playing(seat="gm")
    gm.do({"type": "Note", "text": "Hush"}, secret=True)
    gm.tap("story", "Keep as a thread")
    assert tokens(gm) == [("thread", "Hush")]
    assert "Hush" not in str(gm.ask(pages=PLAY, seat="player"))


def test_a_persons_page_has_every_entry_that_names_them():
    driver = Driver.playing()
    page = a_page("loose-end", str(add(driver, "people and places", "Ash")))
    lines = [f"I ask ash, take {number}" for number in range(35)]
    for text in ("A crash", *lines, "Ashes"):
        driver.do({"type": "Note", "text": text})
    (earlier,) = parts(driver.look(page), "Open")
    assert [e["text"] for p in (earlier["page"], page) for e in driver.entries(p)] == lines


def test_a_clock_says_so_when_it_fills_and_then_leaves_the_card():
    driver = playing()
    driver.do(submit("loose-end", {"segments": 2}, add(driver, "clocks", "Reactor")))
    rolled(driver, "ask", "4")
    for _ in range(2):
        said = driver.do(next(parts(driver.look("story"), "Token"))["action"])["announce"]
    assert "Reactor: the clock is full" in said and not [*parts(driver.look("story"), "Token")]
    assert "Time runs out: " in handout(driver, "export-journal", show="story")


def test_closing_a_thread_is_an_event_and_takes_it_off_the_strip():
    driver = Driver.playing()
    page = a_page("loose-end", str(add(driver, "threads", "Pod nine")))
    closed = driver.tap(page | {"name": "settle"}, "Close the thread")
    assert "A thread is closed. Pod nine" in closed["announce"]
    assert tokens(driver) == [] and len(driver.entries(page)) == 1
    driver.tap(page, "Open it again")
    assert tokens(driver) == [("thread", "Pod nine")]


def test_a_scene_opens_with_a_spark_and_takes_a_name_in_passing():
    driver = Driver.playing("fengrave").without_question()
    driver.act("scene", {"spark": True})
    assert spark(driver) in sparks.deck("opening", "gothic")
    driver.act("scene")
    assert follow_ups(driver) == ["Open with a spark", "Name this scene"]
    naming = [*parts(driver.look("story"), "EntryView")][-1]["follow_ups"][1]["action"]["page"]
    assert (
        driver.submit(naming | {"values": {"title": "Mill"}})["frame"]["scene"] == "Scene 3 · Mill"
    )


@pytest.mark.parametrize("move", ["scene", "session"])
def test_again_draws_another_opening_and_begins_no_other_scene(move):
    driver = Driver.playing()
    driver.act(move, {"spark": True})
    *_, before = entries = driver.entries()
    driver.reload()
    driver.tap("story", "Again")
    after = driver.entries()[-1]
    assert after["beats"][-1]["outcome"] != before["beats"][-1]["outcome"]
    assert after["beats"][:-1] == before["beats"][:-1]
    assert (driver.state["scene"], len(driver.entries())) == (2, len(entries))


def test_naming_a_scene_settles_its_opening():
    driver = Driver.playing()
    driver.act("scene", {"spark": True})
    driver.submit(a_page("entry", str(driver.entries()[-1]["id"]), values={"title": "Mill"}))
    assert [*parts(driver.look("story"), "EntryView")][-1]["buttons"] == []
    assert driver.entries()[-1]["title"] == driver.state["scene_title"] == "Mill"


def test_keeping_a_scenes_spark_settles_it():
    driver = Driver.playing()
    driver.act("scene", {"spark": True})
    driver.tap("story", "Keep as a thread")
    assert "Again" not in [button["label"] for button in parts(driver.look("story"), "Button")]


@pytest.mark.parametrize("game", [id for id, game in GAMES.items() if game.hero_roller])
def test_a_rolled_hero_closes_the_page_for_making_one(game):
    reply = Driver.playing(game).tap(a_page("move", "new-hero"), "Roll me a hero")
    assert reply["then"][0] == {"type": "Close", "every": False}


def test_an_invitation_says_a_name_once():
    driver = Driver.playing()
    name = driver.state["name"]
    assert words(Driver().look(pasted(handout(driver, "invite")))).count(name) == 1


def test_previously_comes_after_six_hours_with_the_last_words_and_what_is_open_and_spent():
    driver = playing()
    driver.do(submit("sheet", {"ability": "reroll"}))
    driver.do(submit("sheet", {"ability name": "Luck"}))
    driver.do(submit("sheet", {"ready": False}))
    driver.act("clock", {"clock": add(driver, "clocks", "Reactor"), "by": 2})
    add(driver, "threads", "Pod nine")
    driver.do({"type": "Note", "text": "The coolant is still leaking."})
    rolled(driver, "ask", "4", text="Is it bad?")
    driver.act("harm")
    driver.now += 6 * HOUR - 1000
    driver.do({"type": "Note", "text": "hush"}, seat="gm", secret=True)
    assert aside(driver) is None
    driver.now += 2000
    recap, hero = aside(driver), driver.state["heroes"][0]["name"]
    assert (recap["title"], recap["quotation"]) == ("Previously", "The coolant is still leaking.")
    assert recap["lines"][1:] == [
        "Open: Pod nine",
        "Clocks: Reactor, 2 of 6",
        f"{hero}: 5 of 6 LE and Luck is spent",
    ]
    driver.do({"type": "Note", "text": "On we go."})
    assert aside(driver) is None


def test_previously_shows_over_a_roll_that_was_left_waiting():
    driver = playing()
    driver.do({"type": "Act", "move": "check"}, real_dice=True)
    driver.now += 7 * 24 * HOUR
    assert driver.look("question") and aside(driver)["title"] == "Previously"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("question", ["", "Is it bad?"])
def test_previously_never_quotes_the_ready_opening_or_what_was_read_out(game, question):
    driver = prepared(game)
    start(driver, "The ford")
    driver.tap("scene", "Show the players")
    driver.tap("scene", "Reveal")
    driver.seat = "player"
    driver.act("ask", text=question)
    driver.now += 7 * HOUR
    assert (aside(driver)["title"], aside(driver)["quotation"]) == ("Previously", question)


def test_previously_knows_a_ready_opening_that_an_earlier_format_stored():
    driver = playing()
    driver.do({"type": "Note", "text": driver.entries()[-1]["text"]})
    driver.now += 7 * HOUR
    assert aside(driver)["quotation"] == ""


@pytest.mark.parametrize(
    ("answer", "offered"),
    [
        ("Yes, the butler", []),
        ("Yes, a bandit", []),
        ("Yes: bread and butter", []),
        ("Nothing but silence", []),
        ("Salt and iron", []),
        ("Not yet, but soon", ["But what?"]),
        ("Yes, but…", ["But what?"]),
        ("YES, BUT at a price", ["But what?"]),
        ("It is so, and", ["And what?"]),
    ],
)
def test_a_made_oracles_answer_leaves_open_only_a_but_or_an_and_of_its_own(answer, offered):
    game = own_rules.salt()
    game.oracle[5].text = answer
    driver = own_rules.playing(game, real_dice=True).without_question()
    assert follow_ups(rolled(driver, "ask", "6")) == offered


def test_each_hint_comes_when_it_applies_and_never_again():
    def hint():
        return aside(driver) and aside(driver)["lines"][0]

    driver = playing()
    assert "then Roll" in hint() and "Keep as a thread" not in follow_ups(driver)
    rolled(driver, "check", "2 3")
    assert "question on the card" in hint()
    driver.tap("story", "What goes wrong?")
    assert "Keep it" in hint()
    driver.tap("story", "Keep as a thread")
    rolled(driver, "check", "2 3")
    assert "under Ask" in hint()
    driver.tap("story", "Got it")
    for _ in range(6):
        driver.do({"type": "Undo"})
        assert hint() is None
    driver.reload()
    driver.do(submit("game", {}, "fengrave", "quick"))
    assert hint() is None


def test_only_a_quick_start_teaches():
    driver = Driver()
    driver.do(submit("new-campaign", {}, "tiny-2d6", "create"))
    driver.tap("story", "Roll me a hero")
    driver.act("check")
    assert aside(driver) is None


def test_just_dice_has_the_tray_the_tables_and_both_oracles_and_no_hero():
    driver = Driver()
    driver.do(submit("just-dice", {}, "", "open"))
    first, reply = driver.campaign, driver.ask(pages=[*PLAY, "oracle", "journal", "menu"])
    assert [tab["id"] for tab in reply["panels"][2]["tabs"]] == ["ask", "dice", "more"]
    assert "hero" not in str(reply["panels"]).lower() and "sheet" not in reply["frame"]["screens"]
    driver.do(submit("settings", {"oracle": "six-answers"}))
    for command in (act("dice"), act("ask"), act("table", {"table": "starter:Place"})):
        assert driver.do(command)["rolled"]
    assert driver.ask(act("new-hero"))["refusal"]
    driver.do(submit("just-dice", {}, "", "open"))
    restored = Driver()
    accept(restored, handout(driver, "backup"))
    assert (driver.campaign, restored.entries()) == (first, driver.entries())


@pytest.mark.parametrize(
    ("line", "kind", "name"),
    [
        ("Mr. Grey, the banker, owes me.", "person", "Mr. Grey"),
        ("Find Dr. Voss before dawn. Or else.", "thread", "Find Dr. Voss before dawn"),
    ],
)
def test_a_title_does_not_end_a_kept_name(line, kind, name):
    driver = Driver.playing()
    driver.do({"type": "Note", "text": line})
    driver.tap("story", f"Keep as a {kind}")
    assert tokens(driver) == [(kind, name)]


def test_naming_a_person_or_adding_a_clock_leaves_the_rolls_offers_open():
    driver = rolled(playing(), "check", "2 3")
    driver.do(submit("loose-end", {"name": "Ruiz"}, add(driver, "people and places", "A guard")))
    driver.do(submit("loose-end", {"in view": False}, add(driver, "clocks", "Put away")))
    assert not [*parts(driver.look("story"), "Token")]
    driver.tap("story", "Lose 1 LE")


def test_the_spark_that_opens_a_scene_can_be_kept():
    driver = Driver.playing()
    driver.act("scene", {"spark": True, "title": "Mill"})
    line = spark(driver)
    driver.tap("story", "Keep as a thread")
    assert tokens(driver) == [("thread", line)]


def test_a_program_can_take_a_rolls_offer_after_a_spark():
    game = Adventure("tiny-2d6")
    game.play("check", faces=[2, 3])
    game.play("spark")
    assert game.choose("Lose 1 LE").changes == ("Ines Okoro 6 → 5 LE",)
