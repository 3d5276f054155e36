"""A program plays templates and game files."""

import json

import pytest

from sixfold import Adventure, Refusal, custom
from sixfold.custom import description as d
from sixfold.games.custom_rules import snapshot_of


def a_file(folder, description):
    (path := folder / "game.json").write_text(custom.write(description), encoding="utf-8")
    return path


def test_a_game_file_is_played_and_its_backup_needs_no_file(tmp_path):
    game = custom.template("three-bands")
    game.checks[0].results[-1].name = "Glory"
    path = a_file(tmp_path, game)
    adventures = [Adventure(path), Adventure(str(path))]
    path.unlink()
    for adventure in (*adventures, Adventure.restore(adventures[0].backup())):
        assert adventure.play(faces=[6, 6]).outcome == "Glory"


def test_an_unknown_game_is_refused_with_the_games_and_the_templates(tmp_path):
    for wanted in ("tiny2d6", tmp_path / "lost.json", None):
        with pytest.raises(Refusal, match=r"“tiny-2d6”.*“three-bands”"):
            Adventure(wanted)


def test_a_file_whose_check_cannot_be_rolled_is_refused_with_the_reason(tmp_path):
    game = custom.template("three-bands")
    game.checks[0].inputs.clear()
    with pytest.raises(Refusal, match="cannot be played") as refusal:
        Adventure(a_file(tmp_path, game))
    assert next(each.text for each in custom.problems(game) if each.blocking) in str(refusal.value)


def test_a_game_without_foes_refuses_one(tmp_path):
    game = custom.template("three-bands")
    game.foes = None
    for result in (result for check in game.checks for result in check.results):
        result.effects.clear()
    with pytest.raises(Refusal, match="no place for a foe"):
        Adventure(a_file(tmp_path, game)).add_foe("Rat", {})


def test_a_made_games_foe_is_aimed_at_hurt_and_weighed(tmp_path):
    game, sheet = custom.template("three-bands"), d.Sheet(tracks=[d.Track(id="life", name="Life")])
    rat = d.Ready(id="rat", name="Rat", values={"life": 2})
    game.foes, game.harm = d.Foes(sheet=sheet, harm="life", ready=[rat]), game.sheet.tracks[0].id
    game.checks[0].results[0].effects = [d.Effect(does="hurt")]
    game.checks[0].results[-1].effects = [d.Effect(does="harm")]
    adventure = Adventure(a_file(tmp_path, game))
    first, second = adventure.add_foe("Rat"), adventure.add_foe("Rat")
    adventure.play(target=second, faces=[6, 6])
    assert (first.tracks, second.tracks) == ({"Life": (2, 2)}, {"Life": (1, 2)})
    full = (
        adventure.odds("check", {"stat": s})["Full"]
        for s in adventure.inputs("check")["stat"].choices
    )
    assert adventure.danger(adventure.heroes[0], first).hit in full


def test_house_rules_are_on_the_sheet_and_among_the_moves():
    rules = custom.template("three-bands")
    rules.sheet.tracks.append(d.Track(id="dread", name="Dread", size=4, starts="full"))
    data = json.loads(Adventure("fengrave").backup())
    data["campaigns"][0]["campaign"]["house"] = snapshot_of(rules).stored
    adventure, check = Adventure.restore(json.dumps(data)), f"house-{rules.checks[0].id}"
    adventure.play("house-track", {"track": "dread", "by": -1})
    assert [*adventure.odds(check, {"stat": "grit"})] == ["Miss", "Mixed", "Full"]
    assert adventure.play(check, faces=[6, 6]).outcome == "Full"
    adventure.add_hero("Wick")
    maud, wick = Adventure.restore(adventure.backup()).heroes
    assert (maud.tracks["Dread"], wick.tracks["Dread"]) == ((3, 4), (4, 4))
    assert maud.tracks["Hit Points"] == (5, 5) and str(rules.sheet.stats[0]) in maud.sheet
