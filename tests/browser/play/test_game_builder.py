"""A player makes a game of their own by tapping on a phone with no signal."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import game_builder
from tests.browser.helpers.game_builder import CHECK, GAME, odds_shown, set_pill
from tests.browser.helpers.page_walker import PageWalker
from tests.browser.helpers.player import SMALL_PHONE, Player, in_view


def hero(player):
    return player.page.get_by_role("heading", level=1)


def test_a_game_is_made_played_passed_on_and_edited_offline_and_keeps_its_hero(new_device, server):
    me, friend = Player(new_device()), Player(new_device())
    server.stop()
    game_builder.roll_the_third_result(game_builder.make_a_game(me.open()))
    name = hero(me).inner_text()

    game_builder.open_the_game(friend, game_builder.link_to_the_game(me))
    game_builder.roll_the_third_result(friend).tap("Menu").sees(f"{GAME} rules")

    game_builder.edit_the_game(me).open().sees("Blaze")
    expect(hero(me)).to_have_text(name)
    expect(me.tab(CHECK).named("Daring 12", "radio")).to_be_attached()
    expect(me.go("Sheet").top.locator(".track", has_text="Oil")).to_contain_text("4 of 5")
    expect(me.top.get_by_text("Nerve")).to_have_count(0)


def test_the_odds_follow_a_hurried_maker_through_a_problem_undo_and_a_reload(new_device):
    me = PageWalker(new_device(viewport=SMALL_PHONE)).open()
    game_builder.begin(me, "Three bands").tap_on("Take a risk")
    expect(odds_shown(me)).to_have_text(["28%", "44%", "28%"])
    in_view(me.named("Full"), me.named("Miss"), odds_shown(me).first, me.named("Play"))

    chart = me.named("Try it with Stat at", "slider")
    chart.click(position={"x": 5, "y": 10})
    expect(odds_shown(me)).to_have_text(["58%", "33%", "8%"])
    chart.press("ArrowRight")
    expect(chart).to_have_attribute("aria-valuetext", "+0: Miss 42%, Mixed 42%, Full 17%")
    expect(odds_shown(set_pill(me, "Kind of die", "d8"))).to_have_text(["23%", "33%", "44%"])
    expect(me.tap("Test roll").top.locator(".entry")).to_contain_text(re.compile("Miss|Mixed|Full"))

    overlap = "Mixed and Full overlap at 9, where Full wins."
    set_pill(me.tap("Close", "Full"), "Lowest total", "from 9").sees(overlap)
    me.fill("What it means", "Half a sent").page.go_back()
    expect(me.wait().top.locator(".band:has-text('Mixed') + .prose")).to_have_text(overlap)

    me.open().tap(GAME, "Change the game").sees(overlap).tap_on("Take a risk")
    expect(me.tap("Full").named("What it means", "textbox")).to_have_value("Half a sent")
    me.tap("Done").double_tap(me.named("Undo"))
    me.sees(overlap).page.keyboard.press("Control+z")
    expect(me.top.get_by_text(overlap)).to_have_count(0)

    me.tap("Result").double_tap(me.named("Better than Full"))
    expect(me.named("Name", "textbox")).to_be_focused()
    me.page.keyboard.type("Superb")
    expect(me.tap("Done").top.locator(".band-name")).to_have_text(
        ["Superb", "Full", "Mixed", "Miss"]
    )
