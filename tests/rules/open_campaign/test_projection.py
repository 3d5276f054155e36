"""No stored field reaches the players because somebody forgot to think about it."""

from dataclasses import dataclass, field, fields

import pytest

from sixfold.campaign.campaign import Campaign, LooseEnd
from sixfold.campaign.character import Character
from sixfold.open_campaign.projection import public_campaign, public_character

# Players get these fields, though the projection takes hidden things out of some.
PUBLIC_FIELDS = {
    Campaign: """version game settings name world oracle setting sparked drawn heroes foes
        encounters running scenes on_show session scene scene_title finished clocks threads people
        part first_part calls disputes last_id handed_over uid invited_to made house""",
    Character: "id name about portrait notes foe hidden encounter uid away house mark line_ids",
    LooseEnd: """id name notes secret done place origin about clock ticks_each_scene settled_scene
        portrait is_question steps steps_needed since_scene deciding_scene""",
}


@pytest.mark.parametrize("kind", PUBLIC_FIELDS, ids=lambda kind: kind.__name__)
def test_every_field_is_called_either_secret_or_public(kind):
    decided = [*kind.SECRET_FIELDS, *PUBLIC_FIELDS[kind].split()]
    assert sorted(each.name for each in fields(kind)) == sorted(decided), (
        "Name a new field in its class's SECRET_FIELDS, or in PUBLIC_FIELDS if players may see it."
    )


def test_naming_a_field_as_secret_is_enough_to_keep_it_from_the_players():
    @dataclass(kw_only=True)
    class WithForecast(Campaign):
        SECRET_FIELDS = (*Campaign.SECRET_FIELDS, "forecast")
        forecast: str = ""

    campaign = WithForecast(game="any", settings=None, name="Open", forecast="Storm")
    seen = public_campaign(campaign)
    assert (seen.name, seen.forecast, campaign.forecast) == ("Open", "", "Storm")


def test_two_blanked_lists_are_not_one_list():
    @dataclass(kw_only=True)
    class Cursed(Character):
        SECRET_FIELDS = ("curses",)
        curses: list[str] = field(default_factory=list)

    public_character(Cursed(curses=["Thirst"])).curses.append("Changed")
    assert public_character(Cursed(curses=["Hunger"])).curses == []
