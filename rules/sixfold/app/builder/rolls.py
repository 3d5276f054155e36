"""A check's roll, as a sentence in which every word can be tapped."""

from typing import Any

from sixfold.app.builder.amounts import amount_pill, new_inputs, take_input
from sixfold.app.builder.context import Bench
from sixfold.custom import new_id
from sixfold.custom.description import Check, Dice, Faces, Passing

SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_COMPARISONS: dict[Any, str] = {"at-least": "at least", "at-most": "at most", "exactly": "exactly"}
_ROLES: dict[Any, tuple[str, str]] = {
    "join": ("together with", "They are read as one pool with the first dice."),
    "add": ("plus", "Their sum is added to the total."),
    "subtract": ("minus", "Their sum is taken off the total."),
    "oppose": ("against", "They are read in the same way, and that is taken off the total."),
    "beat": ("to beat each of", "The total becomes the number of them that are beaten."),
    "watch": ("and watch", "They change no total. Results and flags can name their faces."),
}


def _dice(count: str) -> str:
    if count.casefold().endswith("dice"):
        return count
    return "1 die" if count == "1" else f"{count} dice"


def _die(sides: str) -> str:
    return f"d{sides}" if sides.isdigit() else f"d({sides})"


def signed_words(words: str) -> str:
    return f"− {words[1:]}" if words.startswith("−") else f"+ {words}"


def faces_of(check: Check) -> range:
    if check.dice and all(group.fudge for group in check.dice):
        return range(-1, 2)
    sides = max((g.sides if isinstance(g.sides, int) else 12 for g in check.dice), default=6)
    return range(1, min(sides, 20) + 1)


def face_pills(bench: Bench, key: str, below: list[str], test: Passing | Faces) -> None:
    test.compare = bench.pill(f"{key} compare", "Compared how", _COMPARISONS, test.compare)
    faces = faces_of(bench.check)
    test.face = amount_pill(bench, f"{key} face", "Face", [*below, "face"], test.face, str, faces)


def _group_pills(bench: Bench, group: Dice, below: list[str], whose: str = "") -> None:
    key = f"dice {group.id}"
    group.count = amount_pill(
        bench, f"{key} count", f"How many dice{whose}", [*below, "count"], group.count, _dice,
        range(1, 11),
    )  # fmt: skip
    sides = amount_pill(
        bench, f"{key} sides", f"Kind of die{whose}", [*below, "sides"],
        None if group.fudge else group.sides, _die, SIDES, none="dF (−, blank, +)",
    )  # fmt: skip
    group.fudge, group.sides = sides is None, group.sides if sides is None else sides
    if group.explodes:
        options = {True: "exploding", False: "not exploding"}
        group.explodes = bench.pill(f"{key} explodes", f"Exploding{whose}", options, True)


def roll_sentence(bench: Bench, check: Check) -> None:
    with bench.pills():
        for n, group in enumerate(check.dice):
            if n == 0:
                _group_pills(bench, group, ["dice", group.id])
            elif group.role == "join":
                _other_group(bench, group, n)
        _reading(bench, check)
        for n, group in enumerate(check.dice):
            if n and group.role != "join":
                _other_group(bench, group, n)
        _more(bench, check)


def _other_group(bench: Bench, group: Dice, n: int) -> None:
    roles = {role: words for role, (words, _) in _ROLES.items()}
    whose = f" in group {n + 1}"
    group.role = bench.pill(
        f"dice {group.id} role", f"The part of group {n + 1}", roles, group.role
    )
    _group_pills(bench, group, ["dice", group.id], whose)
    bench.form.link(group.name.strip() or f"Group {n + 1}", bench.into("dice", group.id), "edit")


def _reading(bench: Bench, check: Check) -> None:
    if check.edge != 0:
        edges = (-2, -1, 1, 2)
        check.edge = amount_pill(
            bench, "edge", "Edge", ["edge"], check.edge, _edge, edges, none="no edge"
        ) or 0  # fmt: skip
    keeps: dict[Any, str] = {"highest": "keep the highest", "lowest": "keep the lowest"}
    if keeping := check.keep != "all":
        check.keep = bench.pill("keep", "Keep", keeps | {"all": "keep them all"}, check.keep)
        check.kept = amount_pill(
            bench, "kept", "How many are kept", ["kept"], check.kept, str, range(1, 7)
        )
    if not keeping or check.kept != 1 or check.count:
        single = len(check.dice) == 1 and check.dice[0].count == 1
        ways = {"add": "read it" if single else "add them", "count": "count those"}
        now = "count" if check.count else "add"
        way = bench.pill("read", "Read the dice", ways | ({} if keeping else keeps), now)
        if check.count:
            face_pills(bench, "count", ["count"], check.count)
        if way in keeps:
            check.keep, check.count = way, None  # type: ignore[assignment]
        elif way != now:
            check.count = Passing(face=faces_of(check)[-1]) if way == "count" else None
    terms = [
        amount_pill(
            bench, key, f"Bonus {n + 1}", ["bonus", str(n)], term, signed_words,
            (-3, -2, -1, 1, 2, 3, 4, 5), none="no bonus", signs=(1, -1),
        )
        for n, key, term in bench.numbered("bonus", check.bonus)
    ]  # fmt: skip
    check.bonus = [term for term in terms if term is not None]
    if check.cap is not None:
        check.cap = amount_pill(
            bench, "cap", "Highest total", ["cap"], check.cap, "at most {}".format, range(1, 21),
            none="no highest total",
        )  # fmt: skip
    if check.better == "low":
        better: dict[Any, str] = {"low": "low dice are better", "high": "high dice are better"}
        check.better = bench.pill("better", "Which is better", better, check.better)
    if check.empty != "nothing":
        empty: dict[Any, str] = {
            "worse-of-two": "no dice: the worse of two",
            "nothing": "no dice: nothing is rolled",
        }
        check.empty = bench.pill("empty", "With no dice", empty, check.empty)


def _edge(words: str) -> str:
    return "with Edge" if words == "Edge" else f"edge: {words}"


def _more(bench: Bench, check: Check) -> None:
    first = check.dice[0] if check.dice else None
    offers = {
        "bonus": (True, "A bonus or penalty", "A stat, or any other number."),
        "difficulty": (True, "A difficulty", "Asked for each roll, and taken off the total."),
        "edge": (check.edge == 0, "An edge", "Roll extra dice, and keep the best or the worst."),
        "dice": (True, "More dice", "To add, to beat, to oppose or to watch."),
        "explode": (first and not first.explodes, "Exploding dice", "The top face rolls again."),
        "cap": (check.cap is None, "A highest total", "Anything above counts as this."),
        "better": (check.better == "high", "Low dice are better", "An edge then keeps the lowest."),
        "empty": (check.empty == "nothing", "A roll with no dice", "Take the worse of two."),
    }
    options = {f"more {k}": (name, hint) for k, (fits, name, hint) in offers.items() if fits}
    if first:
        options["more name"] = "A name for the dice", "It shows on the card."
    match bench.menu("More", options).removeprefix("more "):
        case "bonus":
            bench.add(check, "bonus", 1)
        case "difficulty":
            _, asked = new_inputs(bench.game, check)["asked"]
            asked.name, asked.start = "Difficulty", 0
            bench.add(check, "bonus", take_input(bench, asked, -1, opens=False))
        case "edge":
            _, asked = new_inputs(bench.game, check)["asked"]
            asked.name, asked.low, asked.high, asked.start = "Edge", -2, 2, 0
            check.edge = take_input(bench, asked, opens=False)
        case "dice":
            group = bench.add(check, "dice", Dice(id=new_id()))
            if first:
                bench.view.then(bench.into("dice", group.id))
        case "explode" if first:
            first.explodes = True
        case "cap":
            check.cap = 10
        case "better":
            check.better = "low"
        case "empty":
            check.empty = "worse-of-two"
        case "name" if first:
            bench.open_new(*bench.path, "dice", first.id)


def dice_page(bench: Bench, group: Dice) -> None:
    form, check = bench.form, bench.check
    bench.head(group, f"Dice in {check}")
    with form.section():
        with bench.pills():
            _group_pills(bench, group, [])
        hint = "The top face rolls again, and adds."
        group.explodes = form.switch("explodes", "They explode", group.explodes, hint=hint)
    if group is not check.dice[0]:
        roles = {role: words.capitalize() for role, (words, _) in _ROLES.items()}
        hints = {role: hint for role, (_, hint) in _ROLES.items()}
        group.role = form.choice("role", "Their part", roles, group.role, hints=hints, look="cards")
    bench.manage(group, moves=("", ""))
