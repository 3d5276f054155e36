"""What a hero's next link does to the copy that its receiver has."""

import pytest

from sixfold.app.ago import HOUR
from sixfold.games import GAMES
from tests.helpers import own_rules
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.prepared_scenes import FACE, MAP
from tests.helpers.transfers import accept, edit, handout, pasted, words


def link_of(player):
    return handout(player, "share-hero", actor=1)


def gm_of(player):
    gm = Driver(seat="gm")
    accept(gm, link_of(player))
    return gm


def says_older(gm, link):
    return "This link is older" in words(gm.look(pasted(link)))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("theirs", ["", MAP])
def test_an_update_keeps_the_receivers_portrait(game, theirs):
    player = Driver.playing(game)
    gm = gm_of(player)
    edit(gm, 1, portrait=FACE)
    edit(player, 1, portrait=theirs, notes="Limping")
    (differing,) = parts(gm.look(pasted(link_of(player))), "Grid")
    assert [row[0] for row in differing["rows"]] == ["Notes"]
    accept(gm, link_of(player))
    (hero,) = gm.state["heroes"]
    assert (hero["portrait"], hero["notes"]) == (FACE, "Limping")


def test_an_update_keeps_the_values_of_house_rules_that_the_sender_lacks():
    player = Driver.playing()
    gm = own_rules.housed(gm_of(player))
    own_rules.fill(gm, "Oil", 1)
    own_rules.fill(gm, "Add to Scars", "Burnt hand")
    before = own_rules.sheet(gm)
    edit(player, 1, notes="Limping")
    accept(gm, link_of(player))
    assert own_rules.sheet(gm) == before and before["Oil"] == 1


def test_an_update_keeps_the_values_of_parts_that_the_senders_version_lacks():
    player = own_rules.playing()
    gm = gm_of(player)
    own_rules.take_the_edit(gm)
    own_rules.fill(gm, "Dread", 3)
    own_rules.fill(player, "Luck", 5)
    accept(gm, link_of(player))
    assert {"Dread": 3, "Luck": 5}.items() <= own_rules.sheet(gm).items()


def test_a_link_that_comes_after_a_later_one_says_that_it_is_older():
    player = Driver.playing()
    first = link_of(player)
    edit(player, 1, notes="Limping")
    gm = gm_of(player)
    assert says_older(gm, first)
    edit(player, 1, notes="Mended")
    assert not says_older(gm, link_of(player))


def test_a_link_is_older_than_the_receivers_changes_but_not_than_a_portrait_or_a_secret():
    player = Driver.playing()
    gm = gm_of(player)
    edit(player, 1, notes="Limping")
    gm.now += HOUR
    edit(gm, 1, portrait=FACE, gm_notes="The heir")
    assert not says_older(gm, link_of(player))
    edit(gm, 1, notes="Cursed")
    gm.reload()
    assert says_older(gm, link_of(player))
    player.now += 2 * HOUR
    edit(player, 1, notes="Mended")
    assert not says_older(gm, link_of(player))


def test_undoing_an_update_does_not_make_its_link_older():
    player = Driver.playing()
    gm = gm_of(player)
    edit(player, 1, notes="Limping")
    gm.now += HOUR
    for _ in range(2):
        accept(gm, link_of(player))
        gm.do({"type": "Undo"})
        assert not says_older(gm, link_of(player))


def test_a_change_of_secrets_does_not_show_in_a_links_time():
    gm = Driver.playing(seat="gm")
    before = link_of(gm)
    gm.now += HOUR
    gm.submit(a_page("character", "1", values={"gm notes": "The heir"}))
    assert link_of(gm) == before


def differing(gm, player):
    return own_rules.grids(gm.look(pasted(link_of(player))))["What differs"]


def test_an_update_names_a_death():
    player = Driver.playing("fengrave")
    own_rules.fill(player, "Hit Points", 0)
    gm = gm_of(player)
    edit(player, 1, fate="dead")
    assert [row[2] for row in differing(gm, player) if row[0] == "State"] == ["Dead"]
    accept(gm, link_of(player))
    assert gm.opened.campaign.heroes[0].dead


def test_an_update_names_the_ending_of_a_house_track():
    player = own_rules.housed(own_rules.playing())
    gm = gm_of(player)
    own_rules.fill(player, "Oil", 0)
    assert differing(gm, player) == [["Oil", "4 of 4", "0 of 4"], ["State", "—", "In the dark"]]


def test_an_update_compares_namesake_parts_each_with_itself():
    game = own_rules.salt()
    game.sheet.stats[1].name = "Grit"
    player = own_rules.playing(game)
    gm = gm_of(player)
    player.submit(a_page("sheet", values={"sheet grit": 3, "sheet wits": 2}))
    assert differing(gm, player) == [["Grit", "1", "3"], ["Grit", "3", "2"]]
