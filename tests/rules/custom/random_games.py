"""This module makes custom games at random."""

from typing import get_args

from sixfold.custom import description as d

COMPARISONS = get_args(d.Comparison)
ROLES = ["join", "join", "join", "add", "subtract", "oppose", "beat", "watch"]
TESTS = ["some", "all", "most", "none", "match", "highest"]


def a_game(rng):
    """Return a game with one check, whose inputs run from 0 to 2, and a hero with a tag."""

    def sometimes(value, otherwise=None):
        return value if rng.random() < 0.35 else otherwise

    def amount(low, high):
        times, over = rng.choice([1, 1, 2, -1]), rng.choice([1, 1, 2])
        ref = d.Ref(input=rng.choice("ab"), times=times, over=over, plus=low)
        return sometimes(ref, rng.randint(low, high))

    def boost():
        return d.Boost(**{rng.choice(["dice", "bonus", "edge"]): rng.choice([-1, 1])})

    def group(id):
        sides = sometimes(d.Ref(input="a", plus=2), rng.randint(1, 4))
        kind = {rng.choice(["fudge", "explodes"]): rng.random() < 0.3}
        return d.Dice(id=id, count=amount(0, 3), sides=sides, role=rng.choice(ROLES), **kind)

    def when():
        faces = d.Faces(
            test=rng.choice(TESTS),
            count=rng.randint(1, 3),
            compare=rng.choice(COMPARISONS),
            face=amount(1, 3),
            of=rng.choice(["", "kept", *(each.id for each in dice)]),
        )
        low, high = sometimes(amount(0, 5)), sometimes(amount(1, 7))
        return d.When(low=low, high=high, faces=rng.choice([faces, None]))

    def results(letter, number):
        ids = (f"{letter}{n}" for n in range(number))
        return [d.Result(id=id, name=id, when=[when(), *sometimes([when()], [])]) for id in ids]

    dice = [group(id) for id in "xyz"[: rng.randint(1, 3)]]
    check = d.Check(
        id="check",
        inputs=[d.Input(id="a"), d.Input(id="b", source="asked", high=2, start=rng.randint(0, 2))],
        dice=dice,
        edge=sometimes(amount(-1, 2), 0),
        better=rng.choice(["high", "low"]),
        empty=rng.choice(["nothing", "worse-of-two"]),
        keep=rng.choice(["all", "highest", "lowest"]),
        kept=amount(1, 2),
        count=sometimes(d.Passing(compare=rng.choice(COMPARISONS), face=amount(1, 3))),
        bonus=[amount(-1, 2) for _ in range(rng.randint(0, 2))],
        cap=sometimes(amount(2, 6)),
        results=results("r", rng.randint(2, 4)),
        flags=results("f", rng.randint(0, 2)),
        chips=[d.Chip(id="chip", gives=boost())],
    )
    sheet = d.Sheet(stats=[d.Stat(id="stat", high=2)], lists=[d.List(id="tags", gives=boost())])
    hero = d.Hero(id="hero", values={"stat": rng.randint(0, 2), "tags": ["Tag"]})
    return d.Description(id="game", sheet=sheet, checks=[check], heroes=[hero])
