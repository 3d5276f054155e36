"""These tests make a game by tapping."""

import pytest

from sixfold.custom import TEMPLATES, problems, to_data
from tests.helpers.builder_driver import BuilderDriver
from tests.helpers.driver import Driver, a_page, parts


@pytest.fixture
def builder():
    """Return a builder on the page of the check of Three bands."""
    return BuilderDriver.changing().tap("Take a risk")


def bands(builder):
    return [(r.name, r.when[0].low, r.when[0].high) for r in builder.game.checks[0].results]


def test_a_template_is_picked_named_and_played_and_is_then_on_the_start_screen():
    builder = BuilderDriver().open(a_page("own-game"))
    assert len(builder.controls()) == len(TEMPLATES)
    builder.tap("Three bands").set("Name your game", "Salt").tap("Play")
    assert builder.driver.act("check")["frame"]["game"] == "Salt"
    builder.driver.campaign = ""
    builder.open(a_page("campaigns")).tap("Salt", "Change the game")
    assert builder.field("Name")["value"] == "Salt"


def test_the_odds_and_the_chart_follow_each_change_and_the_value_being_tried(builder):
    assert builder.odds == {"Miss": "5/18", "Mixed": "4/9", "Full": "5/18"}
    (spread,) = parts(builder.panel, "Spread")
    assert [column["label"] for column in spread["columns"]] == ["−1", "+0", "+1", "+2", "+3"]
    builder.perform(spread["columns"][1]["action"]).draw().set("Kind of die", "d8")
    assert builder.odds == {"Miss": "15/64", "Mixed": "21/64", "Full": "7/16"}
    assert [band["percent"] for band in parts(builder.panel, "Band")] == ["44%", "33%", "23%"]
    assert builder.tap("Full").odds["Full"] == "7/16"


def test_moving_adding_and_removing_a_result_leave_no_gap(builder):
    builder.set("Totals for Full", "11 or more").tap("Better than Full").set(
        "Name", "Superb"
    ).back()
    assert bands(builder)[1:] == [("Mixed", 7, 10), ("Full", 11, 12), ("Superb", 13, None)]
    builder.tap("Full", "Remove")
    assert bands(builder)[1:] == [("Mixed", 7, 12), ("Superb", 13, None)]
    assert builder.warnings == []


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_result_added_anywhere_in_a_template_makes_no_gap(template):
    builder = BuilderDriver.changing(template)
    builder.tap(builder.game.checks[0].name)
    for place in [name for name, _ in builder.controls() if name.startswith(("Better", "Worse"))]:
        builder.tap(place)
        assert not any("No result covers" in each.text for each in problems(builder.game)), place
        builder.tap("Undo")


@pytest.mark.parametrize("template", TEMPLATES)
def test_every_part_of_a_template_has_a_page_that_shows_it_whole_and_finds_no_fault(template):
    builder, seen = BuilderDriver.changing(template), set()
    before, waiting = builder.game, [builder.stack[0]]
    while waiting:
        builder.stack = []
        panel = builder.open(page := waiting.pop()).panel
        seen.add(page["subject"])
        assert (panel["refusal"], builder.warnings) == ("", []), page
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
    builder = BuilderDriver.changing("under-a-number").tap("Work it out")
    builder.set("Totals for Superb", "4 or more").tap("Better than Good").back()
    assert [(low, high) for _, low, high in bands(builder)[1:]] == [
        (1, 1),
        (2, 2),
        (3, 3),
        (4, None),
    ]


def test_a_die_from_the_sheet_is_charted_and_a_flag_on_that_one_die_can_happen(builder):
    builder.back().tap("The sheet", "Grit").set("It is shown as", "A die: d8").back(2)
    builder.tap("Take a risk").set("Bonus 1", "no bonus").set("How many dice", "1 die")
    (spread,) = parts(builder.set("Kind of die", "d(Grit)").tap("A flag").panel, "Spread")
    assert [column["label"] for column in spread["columns"]] == ["d4", "d6", "d8", "d10", "d12"]
    assert builder.warnings == []


def test_a_games_first_stat_gives_a_pool_some_dice():
    builder = BuilderDriver.changing("yes-and").tap("The sheet").set("Add a stat", "Flit").back()
    assert builder.tap("Check", "Count sixes").odds["Success"] == "1/6"


def test_a_foes_stat_is_taken_off_a_roll_whose_result_harms_it_by_a_die(builder):
    builder.back().tap("Foes and harm").set("This game has foes", True).tap("A foe's sheet")
    builder.set("Add a stat", "Guard").tap("Guard").set("A new one starts at", 1).back(3)
    builder.tap("Take a risk", "A bonus or penalty").set("Bonus 2", "− the foe's Guard")
    assert builder.odds["Full"] == "1/6"
    builder.tap("Full", "Harm the foe").set("Effect 1: how much", "a die's roll").back()
    assert next(parts(builder.panel, "Band"))["line"] == "Harms the foe by d6"


def test_a_problem_shows_where_it_is_made_and_on_the_way_there_and_the_draft_is_kept(builder):
    overlap = "Mixed and Full overlap at 9, where Full wins."
    assert builder.tap("Full").set("Lowest total", "from 9").warnings == [overlap]
    assert builder.back().warnings == [overlap]
    assert builder.back().warnings == [overlap]
    builder.tap("The sheet", "Strain", "Remove").back().tap("Take a risk", "Miss")
    builder.driver.reload()
    assert "Miss changes a track or a counter that is not on the sheet." in builder.draw().warnings
    assert builder.field("Effect 1: which")["value"] == "strain"


def test_undo_and_redo_outlast_a_reload_and_take_a_run_of_typing_as_one_step(builder):
    before = builder.game
    builder.set("Name", "D").set("Name", "Dare").set("How many dice", "3 dice")
    after = builder.game
    builder.driver.reload()
    assert builder.tap("Undo", "Undo").game == before
    assert builder.tap("Redo", "Redo").game == after


def test_an_input_comes_with_its_first_use_follows_its_stats_name_and_goes_with_its_last(builder):
    builder.set("How many dice", "Grit dice").set("Bonus 1", "no bonus").set("Edge", "no edge")
    builder.back().tap("The sheet", "Grit").set("Name", "Nerve")
    assert [(each.name, each.among) for each in builder.game.checks[0].inputs] == [
        ("Nerve", ["grit"])
    ]


def test_a_late_tap_does_not_land_on_the_line_that_took_its_place(builder):
    remove = dict(builder.tap("Miss").controls())["Remove effect 1"]
    builder.perform(remove).perform(remove)
    assert [effect.does for effect in builder.game.checks[0].results[0].effects] == ["table"]


def test_past_a_limit_comes_a_refusal_and_the_draft_is_as_it_was(builder):
    for _ in range(4):
        builder.tap("Roll again").back()
    before = builder.game
    builder.perform(dict(builder.controls())["Roll again"])
    assert (builder.reply["refusal"], builder.game) == (
        "There is room for 4 of these. Remove one first.",
        before,
    )


def test_a_test_roll_is_the_players_card_with_its_reroll_and_changes_nothing(builder):
    builder.tap("Roll again").set("It costs", "Strain").back()
    stored = dict(builder.driver.store)

    def card():
        return next(parts(builder.panel, "EntryView"))["entry"]

    builder.tap("Test roll")
    first = card()
    assert (first["who"], first["beats"][0]["working"]) == ("Isaude Crake", "+1 Grit")
    assert builder.draw() and card() == first
    builder.tap("Try again · 1 Strain")
    assert [beat["outcome"] == "Rerolled" for beat in card()["beats"][:2]] == [True, False]
    totals = {builder.tap("Roll again") and card()["beats"][0]["total"] for _ in range(10)}
    assert len(totals) > 2
    assert builder.driver.store == stored


def test_a_deleted_game_can_be_brought_back():
    builder = BuilderDriver.changing().tap("Delete")
    assert not [*parts(builder.open(a_page("campaigns")).panel, "Tile")]
    builder.tap("Deleted (1)", "Bring back").back()
    assert [tile["title"] for tile in parts(builder.panel, "Tile")] == ["Salt"]


def test_the_same_pages_make_house_rules_under_the_campaigns_own_undo():
    builder = BuilderDriver(Driver.playing("fengrave")).open(a_page("build", "house"))
    builder.set("Add a track", "Lantern oil").tap("Check", "Three bands").set("Name", "Forage")
    tabs = lambda: [tab["label"] for tab in builder.driver.look("dock")["tabs"]]  # noqa: E731
    assert "Lantern oil" in str(builder.driver.look("card"))
    assert "Forage" in tabs() + [
        e["title"] for e in parts(builder.driver.look(a_page("dock", "more")), "Listing")
    ]
    builder.tap("Undo", "Undo")
    assert (len(builder.stack), "Forage" in str(builder.panel)) == (1, False)
