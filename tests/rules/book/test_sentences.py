"""The book sets the players' words as prose, and tells the rest in whole sentences."""

import re
from itertools import product

import pytest

from sixfold.book.prose import in_words, sentence
from sixfold.games import GAMES
from sixfold.journal.change import Change
from sixfold.journal.entry import Beat, Die, Entry
from tests.helpers.driver import a_page, parts
from tests.helpers.stories import Story


@pytest.fixture
def story():
    return Story.begin()


@pytest.mark.parametrize(
    ("typed", "set_as"),
    [
        ("i climb the wall", "I climb the wall."),
        ("i'm off, i think", "I'm off, i think."),
        ("“run!”", "“Run!”"),
        ('he says "go"', 'He says "go".'),
        ("and then…", "And then…"),
        ("iPhones ring", "iPhones ring."),
        ("example.org is down", "example.org is down."),
        ("d20 in hand:", "d20 in hand:"),
        ("élan", "Élan."),
        ("门开了。", "门开了。"),
    ],
)
def test_typed_words_gain_only_a_capital_and_a_stop(typed, set_as):
    assert sentence(typed) == set_as


def test_numbers_are_spelled_out():
    assert [*map(in_words, (7, 20, 41, 1200))] == ["seven", "twenty", "forty-one", "1,200"]


def test_a_note_keeps_its_paragraphs_and_line_breaks(story):
    story.note("rain.\nNo lights\n\n\nwe wait")
    assert story.told() == ["Rain.\nNo lights.", "We wait."]


def test_each_detail_tells_an_attempt_in_its_own_way(story):
    story.roll("check", "6 6", "i climb the wall")
    story.roll("check", "1 1")
    story.roll("check", "2 3", "I jump")
    assert story.told("story") == ["I climb the wall. It works.", "I jump. It does not work."]
    assert story.told("dice") == story.told("words") == ["I climb the wall.", "I jump."]
    (roll,) = story.book("dice").chapters[1].passages[0].rolls
    assert ([die.face for die in roll.dice], roll.caption) == ([6, 6], "Total success")
    assert not any(story.book(each).chapters[-1].passages[0].rolls for each in ("story", "words"))


def test_without_dice_the_prose_says_who_is_hurt(story):
    story.roll("defend", "2 2", "I duck")
    assert story.told("story") == ["I duck. It does not work. I am hurt."]


def test_a_blow_without_words_is_not_put_down_to_the_attempt_before(story):
    story.act("new-foe", {"name": "Vey", "le": 1})
    story.roll("check", "6 6", "I hide")
    story.roll("attack", "3 4")
    assert story.told() == ["I hide.", "Vey is beaten."]
    assert [len(each.rolls) for each in story.book().chapters[-1].passages] == [1, 1]


def test_in_a_party_each_attempt_is_somebodys(story):
    story.act("new-hero", {"name": "Bo"})
    story.roll("check", "6 6/1 1", "We heave", {"with:2": "on"}, actor=1)
    assert story.told("story")[-1] == "We heave. Ada manages it. Bo cannot manage it."
    captions = [roll.caption for roll in story.book().chapters[1].passages[-1].rolls]
    assert captions == ["Ada: Total success", "Bo: Total failure"]


@pytest.mark.parametrize("game", ["anyone-can-try", "simple-d6"])
def test_a_foes_attack_that_lands_is_not_told_as_a_failure(game):
    story = Story.begin(game)
    story.act("new-foe", {"name": "Troll"})
    for _ in range(200):
        story.act("defend", text="The troll swings")
        if story.newest.beats[0].outcome != "Miss":
            break
        story.do({"type": "Undo"})
    assert story.told("story")[0].startswith("The troll swings. The attack strikes home. Ada ")


def test_a_contest_that_nobody_wins_is_not_told_as_a_success():
    story = Story.begin("fengrave")
    story.roll("contest", "1 1/1 1", "I race him")
    assert story.told("story") == ["I race him. Nobody gets the better of it."]


def test_what_a_freebie_makes_true_is_in_the_players_own_words():
    story = Story.begin("2d6-everything")
    story.roll("defend", "1 2")
    story.do(next(parts(story.look("question"), "Answer"), None) or _offer(story))
    step = story.opened.in_progress[story.newest.id].question.step
    line = {"line": "it hits the lamp"}
    story.do({"type": "Answer", "entry": story.newest.id, "step": step, "values": line})
    assert story.told("words") == ["Actually… it hits the lamp."]
    assert story.told()[0].startswith("Actually… it hits the lamp.")


def _offer(story):
    return next(parts(story.look("story"), "Answer"))


@pytest.mark.parametrize(
    ("face", "answer"),
    [
        ("1", "No, and that is not the worst of it."),
        ("2", "No, but all is not lost."),
        ("3", "Yes, but there is a catch."),
        ("4", "Yes, certainly."),
        ("6/1 1", "Before there is an answer, someone appears."),
    ],
)
def test_a_question_is_in_italics_and_its_answer_is_a_sentence(story, face, answer):
    story.roll("ask", face, "is it locked")
    assert story.told() == [f"*Is it locked?* {answer}"]
    assert story.told("words") == ["*Is it locked?*"]


def test_a_spark_completes_an_answer(story):
    pavel = story.keep("person", "Pavel, the steward", origin=story.newest.id)
    story.leave_out(story.newest.id)
    story.roll("ask", "1", "Was it opened from inside?")
    story.spark("blow", "The log has been wiped")
    story.roll("ask", "3", "Is he in?")
    story.spark("snag", "Pavel wants paying", about=[pavel], title="But what? · about Pavel")
    story.roll("ask", "3", "Will he talk?")
    story.spark("snag", "Word of it reaches Pavel", about=[pavel])
    assert story.told() == [
        "*Was it opened from inside?* No, and the log has been wiped.",
        "*Is he in?* Yes, but Pavel wants paying.",
        "*Will he talk?* Yes, but word of it reaches Pavel.",
    ]


def test_an_answer_to_no_question_is_left_out_but_its_spark_is_not(story):
    story.roll("ask", "4")
    story.roll("ask", "3")
    story.spark("snag", "It works only once")
    assert story.told() == ["It works only once."]


def test_a_spark_says_who_or_what_a_twist_is(story):
    story.roll("twist", "1 3")
    story.spark("person", "A child who saw everything")
    story.note("I wait")
    story.spark("thing", "Half of a token")
    assert story.told() == [
        "Just then, someone comes to help me: a child who saw everything.",
        "I wait.",
        "Something turns up: half of a token.",
    ]


def test_the_words_with_a_twist_are_no_question(story):
    story.roll("twist", "6 1", "I wait")
    assert story.told() == ["I wait. Just then, something turns up."]


def test_every_twist_is_a_sentence_of_its_own_without_the_tables_terms(story):
    for faces in product(range(1, 7), repeat=2):
        story.add(
            Entry(kind="oracle", beats=[Beat(dice=[Die(face=n) for n in faces], gist="twist")])
        )
    clauses = {line.partition(", ")[2] for line in story.told()}
    assert len(clauses) == 36
    assert not [each for each in clauses if re.search("PC|event|hero|scene|[{;·]", each)]


def test_an_opening_twist_follows_the_opening_and_ends_nothing(story):
    heading, opening, *_ = story.opened.journal.oldest()
    twist = Beat(dice=[Die(face=5), Die(face=6)], gist="twist")
    with story.app.save_store.transaction():
        story.opened.rewrite(heading.id, {"beats": [twist]})
    first, second = story.book().chapters[0].passages
    assert (first.entry, second.spans[0].text) == (
        opening.id,
        "As the story opens, a feeling has just put an end to what came before.",
    )


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Cave troll", "The cave troll is beaten."),
        ("Vey", "Vey is beaten."),
        ("Vey the grey", "Vey the grey is beaten."),
        ("Ogre", "The ogre is beaten."),
        ("Crawlers", "The fight is over for Crawlers."),
        ("Unit 7", "Unit 7 is beaten."),
        ("2 goblins", "The second goblin is beaten."),
    ],
)
def test_a_foe_is_named_as_a_sentence_would_name_it(story, name, told):
    story.note("I saw an ogre here once")
    story.act("new-foe", {"name": name})
    story.act("beaten", actor=story.last_foe)
    assert story.told()[1:] == [told]


@pytest.mark.parametrize(
    ("table", "row", "told"),
    [
        ("Weather", "Fog", "Chance decides the weather: Fog."),
        ("d66 NPCs", "A smith", "Chance decides what comes next: a smith."),
        ("Spark", "Betray + Debt", "Two words come to mind: betray and debt."),
        (
            "Place",
            "A bridge, half under water",
            "Something new comes into it: a bridge, half under water.",
        ),
        ("Trouble", "The price has doubled", "The price has doubled."),
    ],
)
def test_a_tables_row_is_told_as_a_sentence(story, table, row, told):
    story.add(Entry(kind="table", title=table, beats=[Beat(outcome=row, total=1, gist="row")]))
    assert story.told() == [told]


def test_a_gift_does_not_repeat_the_row_that_it_came_from():
    story = Story.begin("2d6-everything")
    story.add(Entry(kind="table", beats=[Beat(outcome="A lamp that burns green", gist="row")]))
    story.act("give", {"item": "A lamp that burns green"})
    story.act("give", {"item": "A brass key"})
    assert story.told() == [
        "Something new comes into it: a lamp that burns green. Ada takes it. "
        "Ada comes away with a brass key."
    ]


def test_what_is_kept_is_told_only_if_its_source_is_not(story):
    story.spark("trouble", "Someone has followed you")
    story.keep("thread", "Who followed me?", origin=story.newest.id)
    story.keep("thread", "Find the well")
    story.keep("place", "The weir")
    assert story.told() == [
        "*Someone has followed you.* That leaves something to be settled: *Find the well*. "
        "A new place comes into the story: the weir."
    ]


@pytest.mark.parametrize(
    ("name", "told"),
    [
        (
            "Who lied?",
            [
                "That leaves a question: *Who lied?*",
                "Vey was awake. One question is nearer its answer: *Who lied?*",
                "Here the question will be settled: *Who lied?*",
                "*Who lied?* Vey did.",
                "An old question is open again: *Who lied?*",
            ],
        ),
        (
            "The debt",
            [
                "That leaves something to be settled: *The debt*.",
                "Vey was awake. One matter is nearer its end: *The debt*.",
                "Here one thing will be settled: *The debt*.",
                "So one matter is settled: *The debt*. Vey did.",
                "One matter is not settled after all: *The debt*.",
            ],
        ),
    ],
)
def test_a_thread_is_told_whether_its_name_is_a_question_or_a_phrase(story, name, told):
    thread = {"thread": story.keep("thread", name)}
    story.act("step", thread | {"line": "Vey was awake"})
    story.act("step", thread)
    story.act("deciding-scene", thread)
    story.act("close-thread", thread | {"line": "Vey did"})
    story.act("close-thread", thread | {"done": False})
    assert story.told() == told


def test_a_step_of_the_storys_question_neither_names_it_nor_repeats_the_line_before(story):
    story.note("The badge is in the lock.")
    story.act("step", {"line": "the badge is in the lock"})
    story.act("step")
    assert story.told() == ["The badge is in the lock.", "The answer is a little nearer."]


def test_a_clock_is_told_only_when_it_fills_or_is_averted(story):
    for name in ("The tide", "The guards come"):
        story.submit(a_page("loose-ends", values={"clocks.add": name}))
        id = story.state["clocks"][-1]["id"]
        story.act("clock", {"clock": id, "by": 1})
    story.act("avert", {"clock": id, "line": "I bar the gate"})
    story.act("clock", {"clock": story.state["clocks"][0]["id"], "by": 12})
    assert story.told() == [
        "One danger has passed: *The guards come*. I bar the gate.",
        "Time runs out: *The tide*.",
    ]


def test_what_earlier_releases_stored_is_told_too(story):
    def stored(title, outcome="", news="", kind="change", **more):
        changes = [Change(kind="news", words=news)] if news else []
        beats = [Beat(outcome=outcome, changes=changes, **more)]
        story.add(Entry(kind=kind, title=title, turning=True, beats=beats))

    stored("A thread is closed", "The debt")
    stored("A thread is open again", "Who lied?")
    stored("Clock", "The tide: the clock is full")
    stored("Twist", "An NPC appears", kind="oracle", label="Twist", dice=[Die(face=1)] * 2)
    stored("What goes wrong? · about Pavel, the steward", "They want something", kind="spark")
    stored("What goes wrong? · about “The debt”", "It falls due", kind="spark")
    stored("Attack", news="Rat is defeated", kind="move")
    stored("New item", news="Ada receives: A key")
    assert story.told() == [
        "So one matter is settled: *The debt*.",
        "An old question is open again: *Who lied?*",
        "Time runs out: *The tide*.",
        "Just then, someone appears. As for Pavel, the steward, they want something. "
        "As for “The debt”, it falls due. Rat is defeated. Ada comes away with a key.",
    ]


@pytest.mark.parametrize("game", [*GAMES, "made"])
@pytest.mark.parametrize(("deed", "names_her"), [("She tries", True), ("I try", False)])
def test_no_line_of_a_fight_to_the_end_reads_like_a_log(game, deed, names_her):
    story = Story.begin(game)
    story.act("new-foe", {"name": "2 rats"})
    dock = [move.id for move in story.opened.moves if move.place == "dock" and move.id != "dice"]
    for move in dock * 4:
        story.ask({"type": "Act", "move": move, "text": deed})
        while story.opened.waiting:
            story.do(next(parts(story.look("question"), "Answer")))
    story.ask({"type": "Act", "move": "track", "values": {"to": 0}, "actor": 1})
    told = story.told("story")
    while_alive = " ".join(told).partition("Ada is dead")[0]
    assert len(told) >= 4 and ("Ada" in (" ".join(told) if names_her else while_alive)) == names_her
    assert [line for line in told if re.search(r"[0-9·→;]|[^.?*]$|^\*?[a-z]", line)] == []


def test_a_contest_shows_the_dice_of_whoever_made_the_move_and_says_who_won():
    story = Story.begin("fengrave")
    story.act("new-foe", {"name": "Troll"})
    story.roll("defend", "1 2/6 6/1", "The troll swings")
    (roll,) = story.book().chapters[-1].passages[0].rolls
    assert [die.face for die in roll.dice] == [6, 6]
    assert story.told("story")[0].startswith("The troll swings. Ada has the better of it.")


@pytest.mark.parametrize(("faces", "joined"), [("4 4", "But I drop it."), ("1 2", "I drop it.")])
def test_trouble_after_a_success_begins_with_but(story, faces, joined):
    story.roll("check", faces, "I lift the lid")
    story.spark("trouble", "You drop it")
    assert story.told() == [f"I lift the lid. {joined}"]


def test_a_spark_about_the_question_does_not_repeat_it(story):
    question = story.opened.campaign.question
    story.act("spark", {"need": "trouble"})
    if not story.newest.about:
        story.tap("story", "About someone else")
    (line,) = story.told()
    assert story.newest.about == [question.id] and "affair" in line and question.name not in line


@pytest.mark.parametrize(
    ("typed", "stop", "set_as"),
    [
        ("门开了", ".", "门开了。"),
        ("だれかいますか", "?", "だれかいますか？"),
        ("It goes badly for 美咲", ".", "It goes badly for 美咲."),
        ("문이 열렸다", ".", "문이 열렸다."),
    ],
)
def test_chinese_and_japanese_get_their_own_stops(typed, stop, set_as):
    assert sentence(typed, stop) == set_as
