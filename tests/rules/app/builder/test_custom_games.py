"""A custom game is a whole game, and travels in links, files and backups."""

import json
import random
import subprocess
import sys

import pytest
from markdown_it import MarkdownIt

from sixfold import custom
from sixfold.custom.description import Table
from sixfold.device import own_games
from sixfold.sharing.links import pack, unpack
from tests.helpers.builder_driver import BuilderDriver
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.own_rules import (
    REDO,
    UNDO,
    edited_salt,
    fill,
    give,
    grids,
    playing,
    roll,
    salt,
    sheet,
)
from tests.helpers.transfers import (
    PUBLIC,
    SCREENS,
    WHOLE,
    accept,
    choosing,
    handout,
    held,
    pasted,
    picked,
    words,
)

ADA = {"Grit": 1, "Wits": 3, "Luck": 2, "Breath": 6, "Maximum Breath": 6, "Gear:": ["Rope"]}


def games(driver):
    return [own_games.read(save) for save in own_games.listed(driver.app.save_store)]


def with_a_crab(**options):
    driver = playing(**options)
    driver.submit(a_page("bestiary", "0"), "ready 0")
    return driver


def test_real_dice_an_offer_a_reload_and_undo():
    me = with_a_crab()
    assert (roll(me, "check", "1 2"), sheet(me)["Breath"]) == ("Miss", 5)
    me.reload()
    me.real_dice = True
    me.tap("story", "Dig deep · 1 Luck")
    me.faces("3 4")
    after = sheet(me), sheet(me, me.last_foe)["Shell"]
    assert after == (ADA | {"Luck": 1}, 2)
    for step in (UNDO, UNDO):
        me.do(step)
    assert (sheet(me), sheet(me, me.last_foe)["Shell"]) == (ADA | {"Breath": 5}, 4)
    for step in (REDO, REDO):
        me.do(step)
    assert (sheet(me), sheet(me, me.last_foe)["Shell"]) == after


def test_the_story_tools_work_with_its_own_oracle_and_tables():
    me = playing().without_question()
    assert (roll(me, "ask", "5"), roll(me, "table-finds", "2")) == ("Flood", "A bell")
    me.act("spark")
    me.tap("story", "Keep as a thread")
    me.act("scene", {"title": "Low tide"})
    roll(me, "dice", "4", {"notation": "d6 + @Wits"})
    assert me.entries()[-1]["beats"][0]["total"] == 7
    assert (len(me.state["threads"]), me.ask()["frame"]["scene"]) == (1, "Scene 2 · Low tide")


def test_its_own_oracle_can_be_left_and_chosen_again():
    me = playing()
    (field,) = (each for each in parts(me.look("settings"), "Choice") if each["key"] == "oracle")
    other = field["options"][0]["value"]
    for oracle, is_own in ((other, False), (field["value"], True)):
        me.submit(a_page("settings", values={"oracle": oracle}))
        assert (roll(me, "ask", "5") == "Flood") == is_own


def test_the_gm_screen_has_its_danger_and_keeps_its_secrets():
    gm = with_a_crab(seat="gm")
    assert "Danger · Ada hits 83%" in str(gm.look("party"))
    gm.act("new-foe", {"name": "Hush", "hidden": True})
    gm.act("check", actor=1, target=gm.last_foe)
    assert "Hush" in str(gm.ask(pages=["story", "encounter"])["panels"])
    assert "Hush" not in str(gm.ask(pages=SCREENS, seat="onlooker")["panels"])
    assert "Hush" not in handout(gm, "backup", **PUBLIC) + handout(gm, "export-journal")


def test_its_rules_page_does_not_claim_the_words_for_sixfold():
    me = playing()
    panel = BuilderDriver(me).open(a_page("menu")).tap("Salt rules").panel
    assert panel["title"] == "Salt" and "Sixfold's own" not in words(panel)


def test_a_draft_with_no_check_that_works_is_shared_with_a_warning_and_played():
    game = salt()
    game.checks[0].results = []
    assert "Dare has no results yet" in words(Driver().look(pasted(custom.write(game))))
    me = playing(game, seat="gm")
    assert not any(panel["refusal"] for panel in me.ask(pages=SCREENS)["panels"] if panel)


@pytest.mark.parametrize("way", ["link", "file"])
def test_it_travels_by_itself_and_arrives_once(way):
    sender, friend = Driver(), Driver()
    text = handout(sender, "share-game", give(sender, salt()), **{"as": way})
    page = picked(b"\xef\xbb\xbf" + text.encode()) if way == "file" else pasted(f"Try it: {text}")
    assert grids(friend.look(page))[""][0] == ["Sheet", "Grit, Wits, Breath, Luck and Gear"]
    assert games(friend) == []
    for _ in range(2):
        accept(friend, page)
    friend.reload()
    assert games(friend) == games(sender) and len(games(friend)) == 1


@pytest.mark.parametrize("template", custom.TEMPLATES)
def test_every_template_fits_a_qr_code_with_its_hero(template):
    assert len(handout(playing(custom.template(template)), "share-hero")) <= 2953


def test_a_game_too_large_for_a_link_says_so_and_goes_as_a_file():
    game, sender, friend = salt(), Driver(), Driver()
    rows = [[random.Random(f"{t} {n}").randbytes(99).hex() for n in range(190)] for t in range(4)]
    game.tables = [Table(id=f"t{n}", name=f"T{n}", rows=each) for n, each in enumerate(rows)]
    id = give(sender, game)
    assert "Send it as a file" in words(sender.look(a_page("share-game", id)))
    accept(friend, handout(sender, "share-game", id, **{"as": "file"}))
    assert games(friend) == games(sender)
    assert "backup file" in playing(game, sender).look("share-hero")["refusal"]


def test_another_version_says_its_age_and_replaces_or_joins_the_one_here():
    me, newer = Driver(), pasted(custom.write(edited_salt()))
    id = give(me, salt())
    assert "a newer version" in words(me.look(newer))
    accept(me, newer)
    assert [game.sheet for game in games(me)] == [edited_salt().sheet]
    assert "an older version" in words(me.look(pasted(custom.write(salt()))))
    me.submit(a_page("build", id), "undo")
    assert [game.sheet for game in games(me)] == [salt().sheet]
    me.tap(newer, "Keep both")
    assert len({game.name for game in games(me)}) == len({game.id for game in games(me)}) == 2


def test_an_invitation_brings_the_game_and_the_hero_comes_back():
    gm, player = playing(seat="gm"), Driver()
    accept(player, handout(gm, "invite"))
    player.act("new-hero", {"name": "Bo", "sheet grit": 2})
    assert roll(player, "check", "3 3") == "Hit"
    accept(gm, handout(player, "share-hero"))
    assert sheet(gm, 2) == sheet(player) and sheet(gm, 2)["Grit"] == 2
    player.tap("this-game", "Add it to my games, and edit it")
    assert games(player) == games(gm)


def test_a_hero_and_an_encounter_bring_the_game_to_a_device_that_never_saw_it():
    gm, friend = playing(seat="gm"), Driver(seat="gm")
    fill(gm, "Breath", 4)
    accept(friend, handout(gm, "share-hero"))
    assert (friend.ask()["frame"]["game"], sheet(friend)) == ("Salt", ADA | {"Breath": 4})
    gm.submit(a_page("encounters"), "new")
    scene = str(next(iter(gm.opened.campaign.scene_names())))
    gm.submit(a_page("bestiary", scene), "ready 1")
    for text in (handout(gm, "share-encounter", scene), handout(gm, "share-adventure")):
        other = Driver(seat="gm")
        accept(other, text)
        assert other.state["made"] == gm.state["made"] and "Eel" in json.dumps(other.state)


@pytest.mark.parametrize("secrets", [WHOLE, PUBLIC])
def test_a_backup_holds_the_game_its_campaign_a_waiting_roll_and_its_bestiary(secrets):
    me, new = with_a_crab(seat="gm"), Driver(seat="gm")
    me.submit(a_page("character", str(me.last_foe)), "keep")
    me.real_dice = True
    me.act("check")
    page = pasted(handout(me, "backup", **secrets))
    assert "is left out" not in words(new.look(page))
    accept(new, page)
    assert (held(new), games(new)) == (held(me), games(me))
    assert new.look(a_page("bestiary", "0")) == me.look(a_page("bestiary", "0"))
    assert "Forget Crab" in str(new.look(a_page("bestiary", "0")))


def test_a_backup_with_another_version_overwrites_nothing_unasked():
    me, other = playing(), playing(edited_salt())
    page = pasted(handout(other, "backup"))
    accept(me, page)
    assert len(games(me)) == 2 and salt().sheet in [game.sheet for game in games(me)]
    me = playing()
    accept(me, choosing(me, page, "What to do with Salt", "replace"))
    assert [game.sheet for game in games(me)] == [edited_salt().sheet]


def test_a_campaign_outlives_its_game():
    me = playing()
    (save,) = own_games.listed(me.app.save_store)
    me.submit(a_page("build", save.id), "delete")
    me.submit(a_page("erase", save.id), "erase")
    me.reload()
    assert roll(me, "check", "4 4") == "Hit"
    friend = Driver()
    accept(friend, handout(me, "share-game"))
    assert games(friend)[0].sheet == salt().sheet


def test_a_link_cannot_pass_its_rules_off_as_another_games():
    kind, payload = unpack(handout(playing(), "invite"))
    refusal = Driver().look(pasted(pack(kind, payload | {"game": "fengrave"})))["refusal"]
    assert "carries the rules of another game" in refusal
    payload["made"]["description"]["name"] = "Pepper"  # under the hash of Salt
    assert "a game of Pepper" in words(Driver().look(pasted(pack(kind, payload))))
    payload["made"]["description"]["checks"][0]["dice"][0]["count"] = "__import__('os')"
    assert "count" in Driver().look(pasted(pack(kind, payload)))["refusal"]


def test_its_text_stays_text():
    odd = "<b>{0}</b> *[x](y)* %s 李"
    text = custom.write(salt())
    for name in ("Salt", "Dare", "Miss", "Breath", "Grit", "Ada"):
        text = text.replace(f'"{name}"', json.dumps(f"{name} {odd}"))
    sender, me = Driver(), Driver()
    accept(me, handout(sender, "share-game", give(sender, custom.read(text))))
    playing(custom.read(text), me)
    assert roll(me, "check", "1 1") == f"Miss {odd}"
    assert (me.ask()["frame"]["game"], sheet(me)[f"Breath {odd}"]) == (f"Salt {odd}", 5)
    html = MarkdownIt(options_update={"html": True}).render(handout(me, "export-journal"))
    shown = odd.replace("<", "&lt;").replace(">", "&gt;")
    assert all(f"{name} {shown}" in html for name in ("Salt", "Dare", "Miss", "Breath", "Grit"))
    assert "-> Miss <b>{0}</b> *(x)(y)*" in handout(me, "export-journal", format="lonelog")


def test_a_launch_into_one_of_the_five_imports_no_custom_game_and_no_house_rules():
    code = (
        "import sys; from tests.helpers.transfers import *;"
        "me = Driver.playing('fengrave', seat='gm'); me.ask(pages=[*SCREENS, 'menu', 'card']);"
        "accept(me, handout(me, 'share-hero')); accept(me, handout(me, 'backup'));"
        "late = 'sixfold.custom', 'sixfold.games.house', 'sixfold.device.house';"
        "print([name for name in sys.modules if name.startswith(late)])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_asking_whether_a_phone_may_open_the_builder_imports_no_custom_game():
    code = (
        "import sys; from sixfold.app.page_registry import PAGES;"
        "print(PAGES['build'].on_phone, 'sixfold.custom' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == [
        "never",
        "False",
    ]
