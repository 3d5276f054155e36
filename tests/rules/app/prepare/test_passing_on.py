"""Whatever is done to an adventure, another GM gets what its editor shows."""

import json
import random

import pytest
from markdown_it import MarkdownIt

from sixfold.games import GAMES
from sixfold.moves.foe_names import stem_of
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.prepared_scenes import FACE, edit, import_notes, prepared, scene_id, start
from tests.helpers.transfers import accept, choosing, handout, pasted

# Fields of a sheet that say how play has gone.
OF_PLAY = ("wager", "hidden", "hidden at first", "fate", "condition")


def editor(gm, id):
    return gm.look(a_page("prepare", str(id)))


def fields(panel):
    found = (each for kind in ("Text", "Number", "Choice") for each in parts(panel, kind))
    return [*found, *parts(panel, "PicturePick")]


def words_shown(gm, id):
    panel = editor(gm, id)
    typed = [(f["label"], f["value"]) for f in fields(panel) if not f["key"].startswith("foes.")]
    return typed, [each["title"] for each in parts(panel, "Listing") if each["icon"] == "dice"]


def foes_shown(gm, id):
    """Return each foe's name, whether it starts hidden, and its sheet unless it was cleared."""
    shown = []
    for line in (each for each in parts(editor(gm, id), "Listing") if each["icon"] != "dice"):
        sheet = line["action"] and gm.look(line["action"]["page"])
        values = sheet and [
            (f["label"], f["value"]) for f in fields(sheet) if f["key"] not in ("name", *OF_PLAY)
        ]
        shown.append((line["title"], "Hidden" in line["line"], values))
    return shown


def with_every_scene_started(gm):
    copy = Driver(gm.store, seat="gm")
    copy.campaign = gm.campaign
    for id in copy.opened.campaign.scene_names():
        if id != copy.state.get("running"):
            copy.submit(a_page("encounters"), f"run {id}")
    return copy


def assert_same(gm, other):
    ours, theirs = (each.opened.campaign.scene_names() for each in (gm, other))
    assert [words_shown(gm, id) for id in ours] == [words_shown(other, id) for id in theirs]
    assert other.opened.campaign.gm_notes == gm.opened.campaign.gm_notes
    begun, other = with_every_scene_started(gm), with_every_scene_started(other)
    for our, their in zip(ours, theirs, strict=True):
        wanted, got = foes_shown(begun, our), foes_shown(other, their)
        names = sorted(name for name, *_ in wanted)
        # Waiting foes get their numbers as they come, and so does the second of two namesakes.
        if wanted == foes_shown(gm, our) and len({*names}) == len(names):
            assert sorted(name for name, *_ in got) == names
        left = [(stem_of(name), hidden, sheet) for name, hidden, sheet in got]
        for name, hidden, sheet in sorted(wanted, key=lambda foe: foe[2] is None):
            alike = [foe for foe in left if foe[:2] == (stem_of(name), hidden)]
            left.remove(next(foe for foe in alike if sheet in (None, foe[2])))
        assert left == []


def fiddle(rng, gm, page):
    """Change one field of a page, or press one of its buttons."""
    panel, word = gm.look(page), f"Word {rng.choice('abcdefgh')}{rng.choice(['', ' 2'])}"
    changes = [{f["key"]: word} for kind in ("Text", "Adder") for f in parts(panel, kind)]
    changes += [{f["key"]: min(f["value"] + 1, f["high"])} for f in parts(panel, "Number")]
    changes += [{f["key"]: not f["value"]} for f in parts(panel, "Switch")]
    changes += [{f["key"]: FACE} for f in parts(panel, "PicturePick")]
    presses = [each["key"] for each in parts(panel, "Press") if each["key"] != "delete"]
    steps = [{"page": page | {"values": values}} for values in changes]
    steps += [{"page": page, "press": key} for key in presses]
    if steps:
        gm.ask({"type": "Submit", **rng.choice(steps)})


def one_step(rng, gm):
    campaign = gm.opened.campaign
    scene = str(rng.choice([*campaign.scene_names()]))
    foe = rng.choice([foe.id for foe in campaign.foes] or [0])
    end = rng.choice([end.id for end in campaign.loose_ends] or [0])

    def act(move, values, **more):
        gm.ask({"type": "Act", "move": move, "values": values, **more})

    def press(name, key, subject="", **more):
        gm.ask({"type": "Submit", "page": a_page(name, subject), "press": key}, **more)

    steps = [
        lambda: press("encounters", f"run {scene}"),
        lambda: fiddle(rng, gm, a_page("prepare", scene)),
        lambda: fiddle(rng, gm, a_page("prepare", scene)),
        lambda: fiddle(rng, gm, a_page("character", str(foe))),
        lambda: fiddle(rng, gm, a_page("character", str(foe))),
        lambda: fiddle(rng, gm, a_page("loose-end", str(end))),
        lambda: fiddle(rng, gm, a_page(rng.choice(["party", "encounter", "scene"]))),
        lambda: press("bestiary", f"ready {rng.randrange(2)}", scene),
        lambda: press("character", rng.choice(["remove", "duplicate"]), str(foe)),
        lambda: press("encounter", f"reveal {foe}"),
        lambda: press("foes", "clear", seat=rng.choice(["gm", "player"])),
        lambda: act("new-foe", {"name": "3 eels"}),
        lambda: act("track", rng.choice([{"by": -1}, {"to": 0}, {"to": 0}]), actor=foe),
        lambda: act("clock", {"clock": end, "by": 1}),
        lambda: rng.random() < 0.5 and gm.ask({"type": "Undo"}),
        gm.reload,
    ]
    rng.choice(steps)()
    if gm.opened.waiting:
        gm.do({"type": "Cancel"})


def by_file(gm):
    other = Driver(seat="gm")
    accept(other, handout(gm, "share-adventure"))
    return other


def by_notes(gm):
    other = Driver.playing(gm.state["game"], seat="gm")
    import_notes(other, handout(gm, "export-notes"))
    return other


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_an_adventure_that_is_edited_and_played_is_passed_on_as_its_editor_shows_it(game, seed):
    rng, gm = random.Random(f"{game} {seed}"), prepared(game)
    start(gm, rng.choice(["The ford", "The mill"]))
    for _ in range(3):
        for _ in range(30):
            one_step(rng, gm)
        assert_same(gm, by_file(gm))
    assert_same(gm, by_notes(gm))


def lines_of(gm, name):
    scenes = json.loads(handout(gm, "share-adventure"))["scenes"]
    (scene,) = (each for each in scenes if each["name"] == name)
    return [(f.get("count", 1), f["name"], f.get("hidden", False)) for f in scene["foes"]]


def test_foes_that_are_added_removed_renamed_or_toughened_after_the_start_go_as_they_are_now():
    gm = prepared("2d6-everything")
    start(gm, "The ford")
    first, second, king = (str(foe["id"]) for foe in gm.state["foes"])
    gm.submit(a_page("character", first, values={"name": "Old Nip"}))
    gm.submit(a_page("character", second, values={"most HP": 11}))
    gm.submit(a_page("character", king), "remove")
    gm.submit(a_page("bestiary", str(gm.state["running"]), values={"count": 3}), "ready 1")
    wanted = [(1, "Old Nip", False), (1, "Ditch goblin 2", False), (3, "Restless corpse", False)]
    assert lines_of(gm, "The ford") == wanted
    for other in (by_file(gm), by_notes(gm)):
        start(other, "The ford")
        assert other.state["foes"][1]["hp"] == {"now": 11, "most": 11}


@pytest.mark.parametrize("seat", ["gm", "player"])
def test_foes_that_were_defeated_and_cleared_away_are_passed_on_but_do_not_come_back(seat):
    gm = prepared()
    before = lines_of(gm, "The ford")
    start(gm, "The ford")
    gm.act("track", {"to": 0}, actor=gm.state["foes"][0]["id"])
    gm.do({"type": "Submit", "page": a_page("foes"), "press": "clear"}, seat=seat)
    start(gm, "The mill")
    start(gm, "The ford")
    assert len(gm.state["foes"]) == 2 and lines_of(gm, "The ford") == before
    gm.tap(a_page("prepare", str(scene_id(gm, "The ford"))), "Remove Cutpurse 1")
    assert lines_of(gm, "The ford") == [(1, "Cutpurse 2", False), before[1]]


def test_a_foe_that_play_brought_into_view_is_passed_on_hidden_unless_the_gm_says_otherwise():
    gm = prepared()
    start(gm, "The ford")
    gm.tap("encounter", "Bring into view")
    assert lines_of(gm, "The ford")[1][2]
    link = handout(gm, "share-encounter", str(gm.state["running"]), secrets=True)
    accept(other := Driver(seat="gm"), link)
    assert other.state["foes"][-1]["hidden"]
    gm.submit(a_page("character", str(gm.last_foe), values={"hidden at first": False}))
    assert not lines_of(gm, "The ford")[1][2]


def plotted():
    gm = prepared()
    gm.submit(a_page("party", values={"notes": "The miller did it."}))
    for kind in ("clock", "thread", "person"):
        values = {"kind": kind, "name": f"Hush {kind}", "secret": True}
        gm.submit(a_page("new-loose-end", values=values), "add")
    gm.seat = "player"
    gm.submit(a_page("loose-ends", values={"threads.add": "What the players wonder"}))
    gm.seat = "gm"
    gm.tap("party", "Show Hush person to the players")
    return gm


def test_the_campaign_notes_and_the_gms_own_loose_ends_go_with_the_adventure_as_secrets():
    gm = plotted().without_question()
    gm.act("clock", {"clock": gm.state["clocks"][0]["id"], "by": 2})
    text = handout(gm, "share-adventure")
    assert "did it" not in json.dumps(Driver().look(pasted(text))) and "wonder" not in text
    other = by_file(gm)
    campaign = other.opened.campaign
    assert campaign.gm_notes == "The miller did it." and campaign.clocks[0].clock.now == 0
    assert [(end.name, end.secret) for end in campaign.loose_ends] == [
        (f"Hush {kind}", True) for kind in ("clock", "thread", "person")
    ]


def test_an_adventures_notes_come_once_after_a_campaigns_own_or_are_refused_if_too_long():
    text, gm = handout(plotted(), "share-adventure"), Driver.playing(seat="gm")
    page = choosing(gm, pasted(text), "Put it in", gm.state["name"])
    gm.submit(a_page("party", values={"notes": "Mine."}))
    for _ in range(2):
        accept(gm, page)
    assert (gm.state["gm_notes"], len(gm.state["people"])) == ("Mine.\n\nThe miller did it.", 1)
    gm.submit(a_page("party", values={"notes": "a" * 19_999}))
    before = gm.state
    assert "20,000" in gm.ask({"type": "Submit", "page": page, "press": "run"})["refusal"]
    assert gm.state == before


def test_a_fights_link_carries_the_whole_of_long_notes():
    gm, other = prepared(), Driver.playing(seat="gm")
    edit(gm, "The ford", {"notes": "Long. " * 9000})
    accept(other, handout(gm, "share-encounter", str(scene_id(gm, "The ford")), secrets=True))
    assert other.state["scenes"][0]["notes"] == "Long. " * 9000


@pytest.mark.parametrize("plot", ["The miller did it.", " ## A\n```\n<script>\r\u2028 &#13; \n"])
def test_the_campaign_notes_go_with_exported_notes_and_stay_text(plot):
    gm = prepared()
    gm.submit(a_page("party", values={"notes": plot}))
    other = by_notes(gm)
    assert other.state["gm_notes"] == plot
    assert handout(other, "export-notes") == handout(gm, "export-notes")
    assert "<script" not in MarkdownIt().render(handout(gm, "export-notes"))


def test_a_foe_of_the_gms_own_bestiary_reaches_a_gm_who_lacks_it():
    gm = prepared()
    start(gm, "The mill")
    gm.act("new-foe", {"name": "Eel"})
    gm.submit(a_page("character", str(gm.last_foe)), "keep")
    assert lines_of(by_notes(gm), "The mill") == [(1, "Eel", False)]


@pytest.mark.parametrize("seat", ["gm", "player"])
def test_a_person_who_is_removed_from_the_story_stays_in_her_scene_as_she_last_was(seat):
    gm = prepared()
    start(gm, "The mill")
    page = a_page("loose-end", str(gm.state["people"][0]["id"]))
    for values in ({"name": "Mab"}, {"gm notes": "Sleeps well"}, {"secret": False}):
        gm.submit(page | {"values": values})
    before = words_shown(gm, gm.state["running"])
    gm.do({"type": "Submit", "page": page, "press": "remove"}, seat=seat)
    assert "people" not in gm.state and words_shown(gm, gm.state["running"]) == before
