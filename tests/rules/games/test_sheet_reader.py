"""A game's sheet function is read into typed parts."""

from copy import deepcopy
from dataclasses import replace

import pytest

from sixfold.campaign.campaign import Campaign
from sixfold.engine import GameForm
from sixfold.games import GAMES
from sixfold.games.sheet_model import ListPart, TrackPart
from sixfold.games.sheet_reader import read_sheet


def a_campaign(game):
    return Campaign(game=game.id, settings=game.settings_type())


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_part_has_its_own_id_which_is_its_fields_key_and_reading_changes_nothing(game):
    campaign = a_campaign(game)
    foes = deepcopy(game.ready_foes())
    for foe in foes:
        foe.foe = True
    for who in (*(starter.hero for starter in game.starters()), *foes):
        before = deepcopy(who)
        sheet = read_sheet(game, campaign, who)
        assert who == before
        ids = [part.id for part in (*sheet.parts, *sheet.lines())]
        assert len(ids) == len(set(ids))
        form = GameForm(campaign, who, None, secrets=False)
        (game.foe_sheet if who.foe else game.hero_sheet)(form, who)
        fields = {p.id: p.label for p in sheet.parts if not isinstance(p, ListPart | TrackPart)}
        assert fields and fields.items() <= form.labels.items()


def test_numbers_have_the_roles_that_the_sheet_gives_them():
    def roles(game):
        sheet = read_sheet(game, a_campaign(game), game.hero_type())
        return {number.id: number.role for number in sheet.numbers()}

    assert roles(GAMES["2d6-everything"]) == {
        "level": "score",
        "load": "score",
        "most HP": "maximum",
        "shticks rolled": "adjustment",
        "unnamed items": "adjustment",
    }
    maximums = [id for id, role in roles(GAMES["fengrave"]).items() if role == "maximum"]
    assert maximums == ["hp", "stamina"]


def test_a_line_keeps_its_id_when_it_is_renamed_and_when_an_earlier_one_is_removed():
    game = GAMES["fengrave"]
    campaign, hero = a_campaign(game), deepcopy(game.starters()[0].hero)
    first, second, *_ = read_sheet(game, campaign, hero).lines()
    edit = GameForm(campaign, hero, None, {f"{second.id}.name": "Juggling"}, f"{first.id}.remove")
    game.hero_sheet(edit, hero)
    now_first = read_sheet(game, campaign, hero).lines()[0]
    assert (now_first.id, now_first.name.value) == (second.id, "Juggling")


def test_a_sheet_function_that_tidies_its_fields_changes_nobody_by_being_read():
    def shouting(form, who):
        who.notes = form.text("motto", "Motto", who.notes).upper()

    game = replace(GAMES["tiny-2d6"], hero_sheet=shouting)
    hero = game.hero_type(notes="low")
    assert [part.id for part in read_sheet(game, a_campaign(game), hero).parts] == ["motto"]
    assert hero.notes == "low"
