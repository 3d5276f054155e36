"""Each game is played offline with real dice, from making a hero to going down and coming back."""

import pytest

from tests.browser.helpers.hero_sheet import edit_sheet
from tests.browser.helpers.player import Player


@pytest.fixture
def create(device, server):
    def begin(game):
        server.stop()
        me = Player(device).open().real_dice().tap(game, "Create your own", "Next: your hero")
        return me.fill("Name", "Ada")

    return begin


def add_foe(me):
    return me.tap("Foe").fill("Name", "Wolf").tap("Add foe")


def more(me, move):
    return me.tab("More").tap_on(move)


def test_tiny_2d6(create):
    me = create("Tiny 2D6").tap_on("Brawler").pick("Reroll").tap("Create hero")
    me.tap_on("Brawler").tap("Roll").faces(1, 2, 2).hears("Failure")
    me.tap("Reroll").faces(1, 6, 6).hears("Total success")
    add_foe(me).tab("Attack").tap("Roll").faces(5, 6)
    me.open().tap("Deal 1 more, and the foe moves").sees("Wolf 3 → 1 LE")
    more(me, "Take harm").blow(5).tab("Defend").tap("Roll").faces(1, 2).sees("Ada falls")
    me.tap("Falling Check").faces(4, 5).hears("Unconscious").tap("Wake at 1 LE")
    me.go("Sheet").tap("Night's rest").sees("4 of 6").tap("Add a trait at a milestone")
    me.fill("New trait", "Wolf-bitten").tap("Add trait").go("Play").sees(
        "Ada gains the Feat Wolf-bitten"
    )


def test_2d6_everything(create):
    me = create("2d6 Everything").tap("Create hero").faces(3, 3)
    me.tap("No magic: gain a level").faces(4, 4).faces(1, 2).faces(2, 2)
    me.pick("Daunting").sees("28% to succeed").tap("Roll").faces(4, 5).hears("Success")
    add_foe(me).faces(5, 5).tab("Attack").tap("Roll").faces(3, 4).sees("Wolf 10 → 3 HP")
    me.tap("Roll").faces(3, 3).sees("Ada 8 → 2 HP").tap("Freebie: dodge it")
    me.fill("Actually… (optional)", "it only tears my cloak").tap("Done").sees(
        "it only tears my cloak"
    )
    me.tap("Roll").faces(3, 3).tap("Roll").faces(2, 2).sees("Ada 2 → 0 HP")
    me.tap("Staunch", "Roll").faces(4, 5).hears("Ada is stable").tap("Wait for dawn", "Wake up")
    me.sees("Ada 0 → 8 HP")
    more(me, "Levelling check").tap("Roll").faces(1, 2).faces(5, 6).hears("Level 2")


def test_anyone_can_try(create):
    me = create("Anyone Can Try To Do Anything").tap_on("Climbing").tap("Create hero")
    me.tap_on("Climbing").pick("Hard").tap("Roll").faces(4).sees("+1 Climbing, −1 hard").hears(
        "Success"
    )
    add_foe(me).tab("Attack").tap("Roll").faces(4).hears("Wolf takes 1 wound")
    me.tab("Defend").tap("Roll").faces(6).hears("Ada takes 1 wound")
    more(me, "Take wounds").blow(2).hears("out of the game").tap("Back in the game")
    me.go("Sheet").tap("Clear a wound").sees("2 of 3")
    edit_sheet(me).add("Add a skill", "Wolf lore").tap("Close", "Wolf lore", "Roll").faces(4)
    me.sees("+1 Wolf lore")


def test_fengrave(create):
    me = create("Fengrave").tap_on("Tracking").tap("Create hero")
    me.pick("Wisdom").tap_on("Tracking").tap("Roll").faces(4, 4).hears("total 12. Success")
    add_foe(me).tab("Attack").tap("Roll").faces(6, 6).faces(1, 1).faces(2).hears("2 damage to Wolf")
    me.tap("Roll").faces(1, 1).faces(6, 6).faces(6).hears("Ada is seriously injured")
    me.tap("Get tended", "Roll").faces(6, 6).hears("Stabilised")
    me.tap("Recover", "Recover").sees("Ada 0 → 4 HP")


def test_simple_d6(create):
    me = create("Simple d6").pick("Body").tap("Create hero").faces(4)
    me.sees("67% to succeed").tap("Roll").faces(4).hears("Ada marks Body")
    add_foe(me).faces(6).tab("Attack").tap("Roll").faces(1).faces(3).hears("3 damage")
    me.tab("Defend").tap("Roll").faces(1).faces(6).sees("Ada 6 → 0 HP")
    me.tap("First aid or magic", "Roll").faces(1).hears("Stabilised")
    more(me, "Milestone").tap("Roll").faces(3).hears("Body improves")
    me.tap("Improve HP", "Roll").faces(3)
    me.go("Sheet").sees("of 12")
