"""Making a game by tapping."""

import pytest

from sixfold.custom import TEMPLATES, problems, to_data
from tests.helpers.builder_driver import BuilderDriver
from tests.helpers.driver import Driver, a_page, parts


@pytest.fixture
def maker():
    """On the page of the check of Three bands."""
    return BuilderDriver.changing().tap("Take a risk")


def bands(maker):
    return [(r.name, r.when[0].low, r.when[0].high) for r in maker.game.checks[0].results]


def test_a_template_is_picked_named_and_played_and_is_then_on_the_start_screen():
    maker = BuilderDriver().open(a_page("own-game"))
    assert len(maker.controls()) == len(TEMPLATES)
    maker.tap("Three bands").set("Name your game", "Salt").tap("Play")
    assert maker.driver.act("check")["frame"]["game"] == "Salt"
    maker.driver.campaign = ""
    maker.open(a_page("campaigns")).tap("Salt", "Change the game")
    assert maker.field("Name")["value"] == "Salt"


def test_the_odds_and_the_chart_follow_each_change_and_the_value_being_tried(maker):
    assert maker.odds == {"Miss": "5/18", "Mixed": "4/9", "Full": "5/18"}
    (spread,) = parts(maker.panel, "Spread")
    assert [column["label"] for column in spread["columns"]] == ["−1", "+0", "+1", "+2", "+3"]
    maker.perform(spread["columns"][1]["action"]).draw().set("Kind of die", "d8")
    assert maker.odds == {"Miss": "15/64", "Mixed": "21/64", "Full": "7/16"}
    assert [band["percent"] for band in parts(maker.panel, "Band")] == ["44%", "33%", "23%"]
    assert maker.tap("Full").odds["Full"] == "7/16"


def test_moving_adding_and_removing_a_result_leave_no_gap(maker):
    maker.set("Totals for Full", "11 or more").tap("Better than Full").set("Name", "Superb").back()
    assert bands(maker)[1:] == [("Mixed", 7, 10), ("Full", 11, 12), ("Superb", 13, None)]
    maker.tap("Full", "Remove")
    assert bands(maker)[1:] == [("Mixed", 7, 12), ("Superb", 13, None)]
    assert maker.warnings == []


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_result_added_anywhere_in_a_template_makes_no_gap(template):
    maker = BuilderDriver.changing(template)
    maker.tap(maker.game.checks[0].name)
    for place in [name for name, _ in maker.controls() if name.startswith(("Better", "Worse"))]:
        maker.tap(place)
        assert not any("No result covers" in each.text for each in problems(maker.game)), place
        maker.tap("Undo")


@pytest.mark.parametrize("template", TEMPLATES)
def test_every_part_of_a_template_has_a_page_that_shows_it_whole_and_finds_no_fault(template):
    maker, seen = BuilderDriver.changing(template), set()
    before, waiting = maker.game, [maker.stack[0]]
    while waiting:
        maker.stack = []
        panel = maker.open(page := waiting.pop()).panel
        seen.add(page["subject"])
        assert (panel["refusal"], maker.warnings) == ("", []), page
        for choice in parts(panel, "Choice"):
            assert choice["value"] in [option["value"] for option in choice["options"]], page
        pages = {each["subject"]: each for each in parts(panel, "Page") if each["name"] == "build"}
        waiting += [each for subject, each in pages.items() if subject not in seen]
    # A check's first dice are on its own page.
    unseen = {*ids_in(to_data(before))} - {subject.rpartition("/")[2] for subject in seen}
    assert unseen <= {before.id, *(check.dice[0].id for check in before.checks)}


def ids_in(data):
    if isinstance(data, dict):
        yield from [data["id"]] if "id" in data else []
        data = [*data.values()]
    for each in data if isinstance(data, list) else ():
        yield from ids_in(each)


def test_bands_keep_rising_where_low_dice_are_counted():
    maker = BuilderDriver.changing("under-a-number").tap("Work it out")
    maker.set("Totals for Superb", "4 or more").tap("Better than Good").back()
    assert [(low, high) for _, low, high in bands(maker)[1:]] == [(1, 1), (2, 2), (3, 3), (4, None)]


def test_a_die_from_the_sheet_is_charted_and_a_flag_on_that_one_die_can_happen(maker):
    maker.back().tap("The sheet", "Grit").set("It is shown as", "A die: d8").back(2)
    maker.tap("Take a risk").set("Bonus 1", "no bonus").set("How many dice", "1 die")
    (spread,) = parts(maker.set("Kind of die", "d(Grit)").tap("A flag").panel, "Spread")
    assert [column["label"] for column in spread["columns"]] == ["d4", "d6", "d8", "d10", "d12"]
    assert maker.warnings == []


def test_a_games_first_stat_gives_a_pool_some_dice():
    maker = BuilderDriver.changing("yes-and").tap("The sheet").set("Add a stat", "Flit").back()
    assert maker.tap("Check", "Count sixes").odds["Success"] == "1/6"


def test_a_foes_stat_is_taken_off_a_roll_whose_result_harms_it_by_a_die(maker):
    maker.back().tap("Foes and harm").set("This game has foes", True).tap("A foe's sheet")
    maker.set("Add a stat", "Guard").tap("Guard").set("A new one starts at", 1).back(3)
    maker.tap("Take a risk", "A bonus or penalty").set("Bonus 2", "− the foe's Guard")
    assert maker.odds["Full"] == "1/6"
    maker.tap("Full", "Harm the foe").set("Effect 1: how much", "a die's roll").back()
    assert next(parts(maker.panel, "Band"))["line"] == "Harms the foe by d6"


def test_a_problem_shows_where_it_is_made_and_on_the_way_there_and_the_draft_is_kept(maker):
    overlap = "Mixed and Full overlap at 9, where Full wins."
    assert maker.tap("Full").set("Lowest total", "from 9").warnings == [overlap]
    assert maker.back().warnings == [overlap]
    assert maker.back().warnings == [overlap]
    maker.tap("The sheet", "Strain", "Remove").back().tap("Take a risk", "Miss")
    maker.driver.reload()
    assert "Miss changes a track or a counter that is not on the sheet." in maker.draw().warnings
    assert maker.field("Effect 1: which")["value"] == "strain"


def test_undo_and_redo_outlast_a_reload_and_take_a_run_of_typing_as_one_step(maker):
    before = maker.game
    maker.set("Name", "D").set("Name", "Dare").set("How many dice", "3 dice")
    after = maker.game
    maker.driver.reload()
    assert maker.tap("Undo", "Undo").game == before
    assert maker.tap("Redo", "Redo").game == after


def test_an_input_comes_with_its_first_use_follows_its_stats_name_and_goes_with_its_last(maker):
    maker.set("How many dice", "Grit dice").set("Bonus 1", "no bonus").set("Edge", "no edge")
    maker.back().tap("The sheet", "Grit").set("Name", "Nerve")
    assert [(each.name, each.among) for each in maker.game.checks[0].inputs] == [
        ("Nerve", ["grit"])
    ]


def test_a_late_tap_does_not_land_on_the_line_that_took_its_place(maker):
    remove = dict(maker.tap("Miss").controls())["Remove effect 1"]
    maker.perform(remove).perform(remove)
    assert [effect.does for effect in maker.game.checks[0].results[0].effects] == ["table"]


def test_past_a_limit_comes_a_refusal_and_the_draft_is_as_it_was(maker):
    for _ in range(4):
        maker.tap("Roll again").back()
    before = maker.game
    maker.perform(dict(maker.controls())["Roll again"])
    assert (maker.reply["refusal"], maker.game) == (
        "There is room for 4 of these. Remove one first.",
        before,
    )


def test_a_test_roll_is_the_players_card_with_its_reroll_and_changes_nothing(maker):
    maker.tap("Roll again").set("It costs", "Strain").back()
    stored = dict(maker.driver.store)

    def card():
        return next(parts(maker.panel, "EntryView"))["entry"]

    maker.tap("Test roll")
    first = card()
    assert (first["who"], first["beats"][0]["working"]) == ("Isaude Crake", "+1 Grit")
    assert maker.draw() and card() == first
    maker.tap("Try again · 1 Strain")
    assert [beat["outcome"] == "Rerolled" for beat in card()["beats"][:2]] == [True, False]
    totals = {maker.tap("Roll again") and card()["beats"][0]["total"] for _ in range(10)}
    assert len(totals) > 2
    assert maker.driver.store == stored


def test_a_deleted_game_can_be_brought_back():
    maker = BuilderDriver.changing().tap("Delete")
    assert not [*parts(maker.open(a_page("campaigns")).panel, "Tile")]
    maker.tap("Deleted (1)", "Bring back").back()
    assert [tile["title"] for tile in parts(maker.panel, "Tile")] == ["Salt"]


def test_the_same_pages_make_house_rules_under_the_campaigns_own_undo():
    maker = BuilderDriver(Driver.playing("fengrave")).open(a_page("build", "house"))
    maker.set("Add a track", "Lantern oil").tap("Check", "Three bands").set("Name", "Forage")
    tabs = lambda: [tab["label"] for tab in maker.driver.look("dock")["tabs"]]  # noqa: E731
    assert "Lantern oil" in str(maker.driver.look("card"))
    assert "Forage" in tabs() + [
        e["title"] for e in parts(maker.driver.look(a_page("dock", "more")), "Listing")
    ]
    maker.tap("Undo", "Undo")
    assert (len(maker.stack), "Forage" in str(maker.panel)) == (1, False)
