import json

import pytest

from sixfold.games import GAMES
from sixfold.picture_ids import pictures_in
from sixfold.saves.history import UNDO_DEPTH
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.transfers import PUBLIC, WHOLE, accept, edit, handout, pasted, words

FACE, OTHER, HIDDEN = (digit * 32 for digit in "abc")


def shown(driver, page):
    return [each["picture"] for each in parts(driver.look(page), "Picture")]


def room(driver):
    return next(parts(driver.look("storage"), "StorageReport"))


def held(driver):
    return {picture for pictures in room(driver)["holders"].values() for picture in pictures}


def backup(driver, values):
    return next(parts(driver.look(a_page("backup", values=values)), "Handout"))


@pytest.fixture
def gm():
    driver = Driver.playing(seat="gm")
    edit(driver, 1, portrait=FACE)
    return driver


@pytest.mark.parametrize("game", GAMES)
def test_a_portrait_is_on_the_heros_card_until_it_is_removed(game):
    me = Driver.playing(game)
    edit(me, 1, portrait=FACE)
    me.reload()
    assert shown(me, "card") == [FACE]
    edit(me, 1, portrait="")
    assert shown(me, "card") == []


@pytest.mark.parametrize("value", ["data:image/png;base64,AAAA", FACE + "0", FACE.upper(), 7])
def test_a_picture_field_takes_only_a_hash(gm, value):
    page = a_page("character", "1", values={"portrait": value})
    assert gm.ask({"type": "Submit", "page": page})["refusal"].startswith("Portrait takes")
    assert shown(gm, "card") == [FACE]


def test_typed_words_never_name_a_picture():
    typed = {"notes": f'"picture": "{HIDDEN}"', "name": HIDDEN, "foes": [{"portrait": FACE}] * 2}
    assert pictures_in(typed) == [FACE]


def test_a_backup_carries_only_the_pictures_that_its_reader_may_see(gm):
    gm.act("new-foe", {"name": "Spy", "hidden": True})
    edit(gm, gm.last_foe, portrait=HIDDEN)
    assert backup(gm, WHOLE)["pictures"] == [FACE, HIDDEN]
    assert backup(gm, PUBLIC)["pictures"] == [FACE]
    assert HIDDEN not in backup(gm, PUBLIC)["text"]


def test_a_backup_carries_the_bestiarys_portraits(gm):
    gm.act("new-foe", {"name": "Guard"})
    edit(gm, gm.last_foe, portrait=OTHER)
    for press in ("keep", "remove"):
        gm.submit(a_page("character", str(gm.last_foe)), press)
    assert backup(gm, WHOLE)["pictures"] == [FACE, OTHER]


def test_a_pasted_backup_names_the_pictures_that_it_needs(gm):
    file = json.loads(backup(gm, WHOLE)["text"]) | {"pictures": {FACE: "data:image/jpeg;base64,"}}
    other, page = Driver(), pasted(json.dumps(file))
    (needed,) = parts(other.look(page), "NeededPictures")
    hero, campaign = gm.state["heroes"][0]["name"], gm.state["name"]
    assert needed["names"] == {FACE: f"the portrait of {hero} in “{campaign}”"}
    accept(other, page)
    assert shown(other, "card") == [FACE]


def test_a_heros_link_names_the_portrait_and_says_that_it_does_not_carry_it(gm):
    assert "too small for the portrait" in words(gm.look(a_page("share-hero", actor=1)))
    other = Driver()
    accept(other, handout(gm, "share-hero", actor=1))
    assert shown(other, "card") == [FACE]


def test_a_picture_is_held_for_as_long_as_undo_or_redo_can_bring_it_back(gm):
    gm.act("dice")
    edit(gm, 1, portrait=OTHER)
    gm.do({"type": "Undo"})
    gm.reload()
    assert held(gm) == {FACE, OTHER}
    edit(gm, 1, portrait="")
    assert held(gm) == {FACE}
    for number in range(UNDO_DEPTH):
        gm.do({"type": "Note", "text": f"Note {number}"})
    assert held(gm) == set()


def test_a_deleted_campaign_holds_its_pictures_until_it_is_erased(gm):
    id, name = gm.campaign, gm.save.summary["name"]
    gm.campaign = ""
    gm.submit(a_page("manage", id), "delete")
    assert room(gm)["holders"] == {f"“{name}”, in Deleted": [FACE]}
    gm.submit(a_page("erase", id), "erase")
    assert held(gm) == set()


def test_no_picture_is_cleared_while_a_save_cannot_be_read(gm):
    assert room(gm)["refusal"] == ""
    gm.store, gm.campaign = dict.fromkeys(gm.store, "damaged"), ""
    gm.reload()
    assert "cannot read" in room(gm)["refusal"]


def test_a_scenes_picture_is_in_a_players_backup_once_it_is_shown_and_is_held_by_the_journal(gm):
    gm.submit(a_page("encounters"), "new")
    scene = gm.state["scenes"][-1]["id"]
    gm.submit(a_page("prepare", str(scene), values={"picture": HIDDEN}))
    gm.reload()
    assert HIDDEN in held(gm) & {*backup(gm, WHOLE)["pictures"]} - {*backup(gm, PUBLIC)["pictures"]}
    gm.act("show", {"scene": scene, "what": "picture"})
    gm.submit(a_page("prepare", str(scene)), "delete")
    for number in range(UNDO_DEPTH):
        gm.do({"type": "Note", "text": f"Note {number}"})
    assert HIDDEN in held(gm) & {*backup(gm, PUBLIC)["pictures"]}
