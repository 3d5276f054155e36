"""A roll takes its faces from a source, and shows its working."""

import random

import pytest

from sixfold.dice import RolledDie, random_faces, roll, scripted
from sixfold.errors import Refusal


@pytest.mark.parametrize(
    ("text", "faces", "total", "working"),
    [
        ("3d6dl1+3", [4, 2, 1], 9, "[4, 2, (1)] + 3"),
        ("3d6dh1", [4, 6, 1], 5, "[4, (6), 1]"),
        ("2d20kl1", [7, 7], 7, "[7, (7)]"),
        ("d66", [3, 5], 35, "[35]"),
        ("2d66kh1", [1, 6, 2, 1], 21, "[(16), 21]"),
        ("d666", [6, 1, 2], 612, "[612]"),
        ("d%", [100], 100, "[100]"),
        ("4dF", [-1, -1, 0, 1], -1, "[-1, -1, 0, 1]"),
        ("2+d6*3", [4], 14, "2 + [4] × 3"),
        ("-(d6-1)*2", [4], -6, "-([4] - 1) × 2"),
        ("10-2-3", [], 5, "10 - 2 - 3"),
        ("2d6!", [6, 3, 6, 1], 16, "[6!+6!+1, 3]"),
        ("2d6!kl1", [6, 3, 1], 3, "[(6!+1), 3]"),
    ],
)
def test_a_roll_shows_its_working(text, faces, total, working):
    rolled = roll(text, scripted(faces))
    assert (rolled.total, rolled.working) == (total, working)


def test_a_dropped_die_is_marked_and_not_removed():
    assert roll("2d8kh", scripted([2, 7])).dice == (RolledDie(2, 1, 8, True), RolledDie(7, 1, 8))


def test_faces_are_asked_for_from_left_to_right():
    calls, faces = [], scripted([6, 6, 1, 2, 3, 4, 0, 50])

    def source(*call):
        calls.append(call)
        return faces(*call)

    roll("2d6! + d66 + dF + d%", source)
    assert calls == [(2, 1, 6), (2, 1, 6), (2, 1, 6), (1, -1, 1), (1, 1, 100)]


def test_a_die_stops_after_a_hundred_explosions():
    assert roll("d6!", lambda count, low, high: [high] * count).total == 6 * 101


@pytest.mark.parametrize(("faces", "cause"), [([1], "Too few"), ([1, 7], "7 is not a face")])
def test_scripted_faces_must_fit_the_dice(faces, cause):
    with pytest.raises(Refusal, match=cause):
        roll("2d6", scripted(faces))


def test_random_faces_cover_the_die_and_ignore_the_global_generator():
    random.seed(1)
    first = random_faces(500, -1, 1)
    random.seed(1)
    assert random_faces(500, -1, 1) != first
    assert set(first) == {-1, 0, 1}
