"""A result is shown wherever its roll was made, and an error goes once its cause has."""

from playwright.sync_api import expect

from tests.browser.helpers.player import Player, in_view


def test_an_error_goes_when_its_cause_is_corrected_or_left(device):
    me = Player(device).open().quick_start("Fengrave").tab("Dice")
    errors = me.page.get_by_text("position 5")

    def mistype():
        me.fill("Dice", "2d6 ?").tap("Roll")
        expect(me.page.get_by_role("alert")).to_contain_text("position 5")
        return me

    mistype().fill("Dice", "2d6")
    expect(errors).to_have_count(0)
    mistype().tap("Clear the dice")
    expect(errors).to_have_count(0)
    mistype().tab("Check")
    expect(errors).to_have_count(0)

    me.tab("Dice").tap("Favourites", "Keep as a favourite")
    expect(me.page.get_by_role("alert")).to_contain_text("position 5")
    me.page.keyboard.press("Escape")
    expect(me.page.get_by_role("alert")).to_have_count(0)

    me.tap("Favourites").fill("Dice", "2d6 + @Strenght").sees("no value called Strenght")
    expect(me.fill("Dice", "2d6 + @Strength").page.get_by_text("no value")).to_have_count(0)


def test_a_table_shows_its_result_from_the_start_screen_and_from_a_searched_journal(device):
    me = Player(device).open().tap("Menu", "Random tables", "Paste or import a table")
    me.top.get_by_role("textbox").first.fill("Omens\n1 Red smoke\n2 Black smoke")
    me.wait().tap_on("Save")

    def shows(row):
        expect(me.page.locator("dialog")).to_have_count(0)
        in_view(me.page.locator(".is-result").get_by_text(row))

    me.tap_on("Omens").named("Modifier", "spinbutton").fill("9")
    me.tap("Roll")
    shows("Black smoke")

    me.go("Journal").fill("Search the journal", "nothing like it").tap("Menu", "Random tables")
    me.tap_on("Omens").named("Modifier", "spinbutton").fill("-9")
    me.tap("Roll")
    shows("Red smoke")
