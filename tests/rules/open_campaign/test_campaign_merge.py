import pytest

from sixfold.open_campaign.campaign_merge import has_conflict, merge


def test_two_blows_to_one_track_both_count():
    assert merge({"now": 5}, {"now": 4}, {"now": 3}) == {"now": 2}


def test_two_changes_to_a_tracks_maximum_do_not_add_up():
    assert merge({"most": 5}, {"most": 4}, {"most": 3}) == {"most": 4}


@pytest.mark.parametrize("name", ["values", "house"])
def test_two_changes_to_a_number_of_a_custom_game_or_a_house_rule_both_count(name):
    sides = ({"heroes": [{"id": 1, name: {"luck": luck}}]} for luck in (5, 4, 3))
    assert merge(*sides) == {"heroes": [{"id": 1, name: {"luck": 2}}]}
    assert merge(5, 4, 3, f"{name}/luck") == 2 and has_conflict(5, 4, 4, f"{name}/luck")


def test_a_house_value_that_a_hero_does_not_hold_is_zero():
    assert merge(None, 1, 2, "house/luck") == 3 and merge(None, 1, 2, "values/luck") == 1
    assert not has_conflict(None, 0, 2, "house/luck")
