"""The GM runs a fight from one screen, and Player view shows none of its secrets."""

import re

import pytest
from playwright.sync_api import expect

from sixfold.games import GAMES
from tests.browser.helpers.player import TABLET, Player, in_view
from tools.bench.campaigns import with_cast
from tools.bench.lab import resume


@pytest.fixture
def gm(new_device, server):
    device = new_device(viewport=TABLET)
    server.stop()
    return Player(device).open()


def card(me, name):
    return me.page.get_by_role("article", name=name, exact=True)


def points(me, name):
    return int(re.search(r"(\d+) of \d+", card(me, name).inner_text())[1])


def attack(me):
    """Attack with the app's dice, taking the first answer to anything that it asks."""
    me.tab("Attack").tap("Roll").answer()
    expect(me.result.locator(".die").first).to_be_visible()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_prepared_fight_runs_two_rounds_pauses_reloads_resumes_and_undoes_a_blow(gm, game):
    foe = max(game.ready_foes(), key=lambda foe: foe.gauges()[0].track.most)
    first, second, third = (f"{foe} {n}" for n in (1, 2, 3))
    in_rounds = game.rounds != "none"
    gm.quick_start(game.title).go("GM").tap("Prepare", "New scene")
    gm.fill("Scene name", "Ambush").tap("Bestiary").fill("How many", 3).tap_on(foe.name)
    gm.tap("Close", "Start").sees("Prepared scene · 1 of 1").sees(
        re.compile("Danger · .* wins .*%")
    )

    for number, target in enumerate((second, first), 1):
        if in_rounds:
            encounter = gm.page.get_by_role("region", name="Encounter")
            encounter.get_by_role(
                "button", name="Start rounds" if number == 1 else "Next round"
            ).click()
            gm.wait().sees(f"Round {number}")
        card(gm, target).get_by_role("button").first.click()
        gm.wait()
        attack(gm)
        expect(gm.result).to_contain_text(target)
    left = [points(gm, name) for name in (first, second, third)]

    gm.tap("Pause")
    expect(card(gm, first)).to_have_count(0)
    gm.open().tap("Prepare", "Resume")
    assert [points(gm, name) for name in (first, second, third)] == left
    if in_rounds:
        expect(gm.page.get_by_role("region", name="Encounter")).to_contain_text("Round 2")
    gm.tap_on(f"Blow to {third}").blow(min(left[2] + 6, 9))
    assert points(gm, third) < left[2]
    gm.tap("Undo")
    assert points(gm, third) == left[2]


def test_six_heroes_ten_foes_and_danger_are_in_view_together(new_device):
    gm = Player(new_device(viewport=TABLET))
    # Its rounds take the most room, and its cards have the most tracks.
    resume(gm.page, gm.device.url, with_cast(GAMES["fengrave"], heroes=6, foes=10), "gm")
    cards = gm.tap("Start rounds").page.locator("article.card")
    expect(cards).to_have_count(16)
    danger = gm.named(re.compile(r"^Danger · .* hits \d+%, wins .*%$"))
    in_view(*cards.all(), danger)
    assert cards.last.bounding_box()["y"] + 44 <= danger.bounding_box()["y"]

    expect(gm.named(re.compile("^Sheet of"))).to_have_count(0)
    cards.last.get_by_role("button").first.press("Enter")
    expect(gm.wait().named(re.compile("^Target: "))).to_have_attribute("aria-pressed", "true")
    in_view(*cards.all(), danger)
    in_view(*gm.tap("Player view").page.locator("article.card").all())


def test_the_player_view_holds_no_secret(gm):
    gm.quick_start("2d6 Everything").go("GM").top.get_by_text("GM notes", exact=True).click()
    gm.fill("GM notes (secret)", "SECRET plan")
    gm.tap("Add a foe").fill("Name", "SECRET lurker").tap("Hidden from the players", role="switch")
    gm.tap("Add foe", "Clocks, threads and people").add("Add a clock", "SECRET doom")
    gm.named("Secret", "switch").first.click()
    gm.wait().tap("Close")
    gm.write("In the open").tap("Add note").tap("Secret", role="switch")
    gm.write("SECRET roll").tap("Roll").write("SECRET note").tap("Add note").write("SECRET draft")
    assert gm.page.content().count("SECRET") >= 6
    gm.sees("Secret is on").tap("Random tables").sees("Secret is on").tap("Close")

    gm.tap("Player view").sees("In the open")
    assert "SECRET" not in gm.page.content()
    gm.open().sees("In the open")
    assert "SECRET" not in gm.page.content()


def test_the_keyboard_rolls_asks_notes_and_undoes(gm):
    gm.quick_start().go("GM")
    keys = gm.page.keyboard
    keys.press("r")
    gm.hears("Check")
    keys.press("a")
    expect(gm.result).to_have_class(re.compile("is-oracle"))
    keys.press("n")
    keys.type("A rat runs under a door")
    keys.press("Enter")
    expect(gm.result.locator(".said")).to_have_text("A rat runs under a door")
    keys.press("Escape")
    keys.press("Control+z")
    expect(gm.result).to_have_class(re.compile("is-oracle"))
