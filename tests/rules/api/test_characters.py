"""A program adds heroes and foes, and reads them as play goes on."""

import pytest

from sixfold import Adventure, Refusal
from sixfold.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_every_ready_character_and_a_new_one_can_join_as_one_step(game):
    adventure = Adventure(game)
    heroes = [*map(adventure.add_hero, adventure.ready_heroes[1:]), adventure.add_hero("Bo", {})]
    foes = [*map(adventure.add_foe, adventure.ready_foes), adventure.add_foe({"name": "Imp"})]
    assert [hero.name for hero in adventure.heroes] == [*adventure.ready_heroes, "Bo"]
    assert [foe.name for foe in adventure.foes] == [*adventure.ready_foes, "Imp"]
    assert (adventure.heroes[1:], adventure.foes) == (tuple(heroes), tuple(foes))
    assert all(who.sheet and not who.down for who in (*heroes, *foes))
    for _ in (*foes, "Bo"):
        adventure.undo()
    assert (adventure.heroes[-1], adventure.foes, adventure.pending) == (heroes[-2], (), None)


@pytest.mark.parametrize("game", GAMES)
def test_a_character_follows_play_undo_and_redo(game):
    adventure = Adventure(game)
    first, foe = (adventure.add_foe(adventure.ready_foes[-1]) for _ in range(2))
    label, (full, _) = next(iter(foe.tracks.items()))
    adventure.play("track", {"by": -1}, actor=foe.name.upper())
    assert (first.tracks[label], foe.tracks[label]) == ((full, full), (full - 1, full))
    adventure.undo()
    assert foe.tracks[label] == (full, full)
    adventure.redo()
    assert foe.tracks[label] == (full - 1, full)


def test_a_sheet_reads_by_its_labels_and_cannot_be_written():
    (maud,) = Adventure("fengrave").heroes
    assert (maud.sheet["Strength"], maud.sheet["Weapons"][0]["Weapon"]) == (5, "Spear")
    assert maud.tracks == {"Hit Points": (5, 5), "Stamina": (4, 4)}
    for mapping in (maud.tracks, maud.sheet, maud.sheet["Weapons"], maud.sheet["Weapons"][0]):
        with pytest.raises(TypeError):
            mapping[0] = 1
    for name in ("name", "tracks", "strength"):
        with pytest.raises(AttributeError):
            setattr(maud, name, 1)


def test_namesakes_are_told_apart_only_by_the_character():
    adventure = Adventure("tiny-2d6")
    twin = adventure.add_hero("Ines Okoro")
    with pytest.raises(Refusal, match="2 here are called"):
        adventure.play("harm", {"amount": 1}, actor="Ines Okoro")
    adventure.play("harm", {"amount": 1}, actor=twin)
    assert [hero.tracks["Life Energy"][0] for hero in adventure.heroes] == [6, 5]


def test_an_undone_character_returns_with_redo_and_never_as_whoever_came_next():
    adventure = Adventure("tiny-2d6")
    foe = adventure.add_foe("Gate guard")
    adventure.undo()
    with pytest.raises(Refusal, match="not in the scene"):
        adventure.play("attack", target=foe)
    adventure.redo()
    assert adventure.play("attack", target=foe, faces=[4, 4]).changes == ("Gate guard 3 → 2 LE",)
    adventure.undo()
    adventure.undo()
    adventure.play("new-foe", {"name": "Rat"})
    assert (foe.name, foe in adventure.foes) == ("Gate guard", False)
    with pytest.raises(Refusal, match=r"not in the scene.*“Rat”"):
        adventure.play("attack", target=foe)


def test_another_adventures_character_is_refused():
    with pytest.raises(Refusal, match="another Adventure"):
        Adventure("tiny-2d6").play(actor=Adventure("tiny-2d6").heroes[0])


def test_a_full_party_refuses_a_ready_hero_and_stays_as_it_was():
    adventure = Adventure("tiny-2d6")
    for _ in range(23):
        adventure.add_hero("Vey")
    with pytest.raises(Refusal, match="at most 24"):
        adventure.add_hero("Vey")
    assert len(adventure.heroes) == 24
