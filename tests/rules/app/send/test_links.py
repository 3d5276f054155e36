import json

import pytest
from markdown_it import MarkdownIt

from sixfold.app.journal.export import FORMATS
from sixfold.games import GAMES
from sixfold.sharing.links import pack, unpack
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.transfers import (
    HUSH,
    WHOLE,
    accept,
    add_table,
    choosing,
    edit,
    handout,
    pasted,
    prepare_encounter,
    with_secrets,
    words,
)

TEXTS = [
    "Ærøskøbing Žofia 李雷",
    "نور بنت علي \u200fשָׁלוֹם",
    "🎲 👩🏽‍🚀 🇳🇴",
    '<img src=x onerror=alert(1)> **b** [x](y) &amp; "q" \\n {0} %s',
]


def as_gm(game):
    gm = Driver(seat="gm")
    gm.submit(a_page("new-campaign", game, values={"name": "The table"}), "gm")
    return gm


def link_of(driver, hero=1, **values):
    return handout(driver, "share-hero", actor=hero, **values)


def hand_over(driver, hero=1, **values):
    (fill,) = driver.tap(a_page("share-hero", actor=hero), "Hand over instead")["then"]
    return link_of(driver, hero, **fill["values"], **values)


def sheet(hero):
    return {key: value for key, value in hero.items() if key not in ("id", "uid", "mark", "away")}


def away(driver):
    return [hero.get("away", False) for hero in driver.state["heroes"]]


def rows(driver, link):
    return [row for grid in parts(driver.look(pasted(link)), "Grid") for row in grid["rows"]]


@pytest.mark.parametrize("game", GAMES)
def test_a_hero_arrives_whole_as_a_copy_that_is_run_elsewhere(game):
    player, gm = Driver.playing(game), as_gm(game)
    before = dict(player.store), dict(gm.store)
    link = link_of(player)
    assert ["Name", player.state["heroes"][0]["name"]] in rows(gm, link)
    assert (player.store, gm.store) == before, "looking changed something"
    accept(gm, link)
    assert sheet(gm.state["heroes"][0]) == sheet(player.state["heroes"][0])
    assert (away(player), away(gm)) == ([False], [True])


def test_a_hero_with_six_short_traits_stays_under_800_characters():
    player = Driver()
    accept(player, handout(as_gm("tiny-2d6"), "invite"))
    traits = {
        "feats": ["Scavenger of wrecks", "Steady under fire"],
        "flaws": ["Owes the wrong people", "Cannot leave a lock alone"],
        "key features": ["Brass diving helmet", "Grew up on the barges"],
    }
    about = {"name": "Ines Varga", "about": "A lighthouse keeper with debts", "ability": "reroll"}
    player.act("new-hero", traits | about)
    assert len(unpack(link_of(player))[1]["hero"]["traits"]) == 6
    assert len(link_of(player)) < 800


def test_a_long_hero_still_travels():
    player, gm = Driver.playing(), as_gm("tiny-2d6")
    notes = " ".join(str(number**3) for number in range(1800))
    edit(player, 1, notes=notes)
    accept(gm, link_of(player))
    assert gm.state["heroes"][0]["notes"] == notes


def test_two_players_with_the_same_ready_hero_are_two_heroes(monkeypatch):
    monkeypatch.setattr("sixfold.device.campaigns.choice", lambda starters: starters[0])
    gm = as_gm("tiny-2d6")
    for player in (Driver.playing(), Driver.playing()):
        accept(gm, link_of(player))
        player.reload()
        accept(gm, link_of(player))
    assert len(gm.state["heroes"]) == 2


def test_a_hero_is_still_known_after_the_player_restores_a_backup():
    player, restored, gm = Driver.playing(), Driver(), as_gm("tiny-2d6")
    accept(gm, link_of(player))
    accept(restored, handout(player, "backup"))
    assert gm.look(pasted(link_of(restored)))["main"]["label"] == "Update the sheet"


@pytest.mark.parametrize("game", GAMES)
def test_a_known_hero_shows_what_differs_and_keeps_the_gms_secrets(game):
    player, gm = Driver.playing(game), as_gm(game)
    accept(gm, link_of(player))
    assert rows(gm, link_of(player)) == []
    edit(gm, 1, gm_notes=HUSH)
    meter = next(parts(player.look("sheet"), "Meter"))
    player.act("track", {"by": -1})
    edit(player, 1, notes="Limping")
    found, now, most = rows(gm, link_of(player)), meter["now"], meter["most"]
    assert [meter["label"], f"{now} of {most}", f"{now - 1} of {most}"] in found
    assert found[-1][::2] == ["Notes", "Limping"]
    accept(gm, link_of(player))
    (hero,) = gm.state["heroes"]
    assert sheet(hero) == sheet(player.state["heroes"][0]) | {"gm_notes": HUSH}
    gm.do({"type": "Undo"})
    assert gm.state["heroes"][0].get("notes") != "Limping"


def test_a_changed_list_shows_only_the_lines_that_differ():
    player, gm = Driver.playing(), as_gm("tiny-2d6")
    accept(gm, link_of(player))
    player.submit(a_page("sheet", values={"traits.add": "Scarred"}))
    assert rows(gm, link_of(player)) == [["Traits", "—", "Scarred · Side: Key feature"]]


def test_a_known_hero_can_be_kept_twice():
    player = Driver.playing()
    player.tap(pasted(link_of(player)), "Keep both")
    uids = {unpack(link_of(player, hero))[1]["hero"]["uid"] for hero in (1, 2)}
    assert len(uids) == 2


def test_a_hand_over_moves_the_running_of_a_hero_there_and_back():
    gm, guest = Driver.playing(seat="gm"), Driver()
    link = hand_over(gm)
    assert guest.look(pasted(link))["title"].startswith("Hand-over of")
    accept(guest, link)
    assert (away(gm), away(guest)) == ([True], [False])
    accept(guest, link_of(gm))
    assert away(guest) == [False], "a copy from the GM takes nothing away"
    accept(gm, hand_over(guest))
    assert (away(gm), away(guest)) == ([False], [True])
    for driver, here in ((gm, True), (guest, False)):
        switches = {each["label"]: each["value"] for each in parts(driver.look("sheet"), "Switch")}
        assert switches["Run on this device"] is here


def test_the_bleed_out_clock_stays_with_the_gm():
    gm, guest = Driver.playing("2d6-everything", seat="gm"), Driver()
    gm.act("track", {"to": 0})
    edit(gm, 1, **{"bleed-out": 5})
    assert unpack(link_of(gm, **WHOLE))[1]["hero"]["bleed_out"] == 5
    accept(guest, link_of(gm))
    guest.act("round")
    assert "bleed_out" not in guest.state["heroes"][0]
    accept(gm, link_of(guest))
    assert gm.state["heroes"][0]["bleed_out"] == 5


def test_with_no_campaign_open_a_hero_is_offered_those_of_its_game_or_a_new_one():
    player, gm = Driver.playing("fengrave"), as_gm("fengrave")
    table = gm.campaign
    gm.submit(a_page("game", "simple-d6"), "quick")
    gm.campaign, page = "", pasted(link_of(player))
    (choice,) = parts(gm.look(page), "Choice")
    assert [each["label"] for each in choice["options"]] == ["The table", "A new Fengrave campaign"]
    accept(gm, choosing(gm, page, "Put it in", "The table"))
    gm.reload()
    assert (gm.campaign, len(gm.state["heroes"])) == (table, 1)


def test_a_full_party_refuses_one_more_and_changes_nothing():
    gm = as_gm("tiny-2d6")
    for _ in range(24):
        gm.act("new-hero")
    before, page = dict(gm.store), pasted(link_of(Driver.playing()))
    assert "at most 24" in gm.ask({"type": "Submit", "page": page, "press": "add"})["refusal"]
    assert (gm.store, len(gm.opened.campaign.heroes)) == (before, 24)


@pytest.mark.parametrize("game", GAMES)
def test_an_invitation_leads_to_a_hero_that_finds_its_way_back(game):
    gm, player = as_gm(game), Driver()
    gm.submit(a_page("settings", values={"world": "The Salt Marches"}))
    panel = gm.look("settings")
    for switch in parts(panel, "Switch"):
        gm.submit(a_page("settings", values={switch["key"]: not switch["value"]}))
    for choice in parts(panel, "Choice"):
        gm.submit(a_page("settings", values={choice["key"]: choice["options"][-1]["value"]}))
    link, table = handout(gm, "invite"), gm.campaign
    assert "“Ready offline”" in words(player.look(pasted(link)))
    assert accept(player, link)["then"][-1]["page"]["subject"] == "new-hero"
    assert player.look("settings") == gm.look("settings")
    player.act("new-hero", {"name": "Ines"})
    while question := player.look("question"):
        player.do(next(parts(question, "Answer")))
    (send,) = [b for b in parts(player.look("story"), "Button") if b["label"] == "Send to GM"]
    gm.submit(a_page("game", game), "quick")
    accept(gm, next(parts(player.look(send["action"]["page"]), "Handout"))["text"])
    assert (gm.campaign, gm.state["heroes"][0]["name"]) == (table, "Ines")
    assert [each["title"] for each in parts(player.look(pasted(link)), "Listing")] == ["The table"]


@pytest.mark.parametrize("game", GAMES)
def test_an_encounter_arrives_prepared(game):
    gm, other = as_gm(game), as_gm(game)
    accept(other, handout(gm, "share-encounter", prepare_encounter(gm), **WHOLE))

    def prepared(driver):
        (encounter,), foes = driver.state["scenes"], driver.state["foes"]
        assert {foe["encounter"] for foe in foes} == {encounter["id"]}
        fields = parts(
            driver.ask(pages=[a_page("prepare", str(encounter["id"]))], seat="gm"), "Text"
        )
        return [*fields, *(foe | {"id": 0, "encounter": 0} for foe in foes)]

    assert prepared(other) == prepared(gm)
    assert not list(parts(other.look("foes"), "Card"))


def test_links_leave_secrets_out_unless_the_gm_asks():
    gm = with_secrets("tiny-2d6")
    encounter = prepare_encounter(gm)
    assert "leaves out 1 hidden foe" in words(gm.look(a_page("share-encounter", encounter)))
    for name, subject in (("share-hero", ""), ("share-encounter", encounter), ("invite", "")):
        assert HUSH not in json.dumps(unpack(handout(gm, name, subject)))
        asked = json.dumps(unpack(handout(gm, name, subject, **WHOLE)))
        assert (HUSH in asked) == (name != "invite")
    gm.seat = "player"
    assert HUSH not in json.dumps(unpack(link_of(gm, **WHOLE)))
    assert gm.look(a_page("share-encounter", encounter)) is None


def test_a_table_arrives_whole():
    here, there = Driver(), Driver()
    id = add_table(here, "Weather (d8)\n1-3 Fog\n5-8 [[2d6]] days of rain")
    for _ in range(2):
        accept(there, handout(here, "share-table", id))
    assert [save.state for save in there.app.save_store.saves("table")] == [
        here.app.save_store.get(id).state
    ]


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        (pack("map", {}), "does not know that kind"),
        (pack("hero", {"game": "chess", "hero": {}}), "“chess”"),
        (pack("hero", {"game": "tiny-2d6", "hero": {"name": "x" * 401}}), "longer than 400"),
        (pack("hero", {"game": "tiny-2d6", "hero": {"le": "six"}}), "not in a form"),
        (pack("encounter", {"game": "fengrave", "foes": [{}] * 301}), "at most 300"),
        (pack("table", {"name": "T", "dice": "d6", "rows": [[3, 1, "x"]]}), "backwards"),
        (pack("hero", {"game": "tiny-2d6", "hero": {}})[:-5], "cut short"),
    ],
)
def test_a_bad_link_says_why_and_can_be_pasted_again(link, reason):
    panel = Driver().look(pasted(link))
    assert reason in panel["refusal"]
    assert (panel["main"], next(parts(panel, "Text"))["value"]) == (None, link)


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("game", GAMES)
def test_a_players_text_survives_sheet_link_backup_and_export(game, text):
    player, gm, restored = Driver.playing(game), as_gm(game), Driver()
    edit(player, 1, name=text, about=text, notes=f"{text}\n{text}")
    accept(gm, link_of(player))
    gm.do({"type": "Note", "text": text})
    accept(restored, handout(gm, "backup"))
    typed = {each["key"]: each["value"] for each in parts(restored.look("sheet"), "Text")}
    assert (typed["name"], typed["about"], typed["notes"]) == (text, text, f"{text}\n{text}")
    last = MarkdownIt().parse(handout(restored, "export-journal"))[-2]
    assert [(token.type, token.content) for token in last.children] == [("text", text)]


@pytest.mark.parametrize("values", [{}, WHOLE, {"show": "story"}])
def test_journal_exports_hold_secrets_and_rolls_only_as_asked(values):
    gm = with_secrets("tiny-2d6")
    page = a_page("export-journal", values=values)
    markdown, lonelog = (handout(gm, page["name"], format=kind, **values) for kind in FORMATS)
    (to_print,) = parts(gm.look(page), "Open")
    printed = gm.look(to_print["page"])
    assert printed["main"]["action"]["type"] == "Print"
    for text, die in ((markdown, "- rolled "), (lonelog, "\nd: "), (json.dumps(printed), '"face"')):
        assert "Over the wall" in text
        is_book = text is markdown and "show" in values
        assert (HUSH in text, die in text) == (values == WHOLE, not is_book)


def test_the_whole_journal_is_printed():
    driver = Driver.playing()
    for number in range(120):
        driver.do({"type": "Note", "text": f"Note {number}"})
    assert len(driver.entries("print-journal")) == 122
