"""This module draws a check's roll as a sentence, in which every word can be tapped."""

from typing import Any

from sixfold.app.builder.amounts import amount_pill
from sixfold.app.builder.context import BuilderContext
from sixfold.app.builder.inputs import add_input
from sixfold.custom import new_id
from sixfold.custom.description import Amount, Check, Dice, Faces, Input, Passing
from sixfold.custom.inputs import DIE_SIZES
from sixfold.custom.wording import amount_words, die_words, term_words

_COMPARISONS: dict[Any, str] = {"at-least": "at least", "at-most": "at most", "exactly": "exactly"}
_KEEPS: dict[Any, str] = {"highest": "keep the highest", "lowest": "keep the lowest"}
_BETTER: dict[Any, str] = {"low": "low dice are better", "high": "high dice are better"}
_WITH_NO_DICE: dict[Any, str] = {
    "worse-of-two": "no dice: the worse of two",
    "nothing": "no dice: nothing is rolled",
}
# Each role has its words in the sentence, and a hint.
_ROLES: dict[Any, tuple[str, str]] = {
    "join": ("together with", "They are read as one pool with the first dice."),
    "add": ("plus", "Their sum is added to the total."),
    "subtract": ("minus", "Their sum is taken off the total."),
    "oppose": ("against", "They are read in the same way, and that is taken off the total."),
    "beat": ("to beat each of", "The total becomes the number of them that are beaten."),
    "watch": ("and watch", "They change no total. Results and flags can name their faces."),
}


def roll_sentence(builder: BuilderContext, check: Check) -> None:
    """Draw the player's dice, how they are read, the other dice, and a menu of what to add."""
    with builder.pills():
        for n, group in enumerate(check.dice):
            if n == 0:
                _group_pills(builder, group, ["dice", group.id])
            elif group.role == "join":
                _other_group_pills(builder, group, n + 1)
        _edge_pill(builder, check)
        _keep_and_count_pills(builder, check)
        _bonus_pills(builder, check)
        _rare_pills(builder, check)
        for n, group in enumerate(check.dice):
            if n > 0 and group.role != "join":
                _other_group_pills(builder, group, n + 1)
        _more_menu(builder, check)


def faces_to_offer(check: Check) -> range:
    """Return the faces that a pill offers. A die whose sides are an input is taken for a d12."""
    if check.dice and all(group.fudge for group in check.dice):
        return range(-1, 2)
    sides = (group.sides if isinstance(group.sides, int) else 12 for group in check.dice)
    return range(1, min(max(sides, default=6), 20) + 1)


def face_pills(builder: BuilderContext, key: str, below: list[str], test: Passing | Faces) -> None:
    """Draw a comparison and a face, as in "at least 5"."""
    test.compare = builder.pill(f"{key} compare", "Compared how", _COMPARISONS, test.compare)
    faces = faces_to_offer(builder.check)
    test.face = amount_pill(
        builder, f"{key} face", "Face", test.face, numbers=faces, below=[*below, "face"]
    )


def _count_words(check: Check, count: Amount) -> str:
    if count == 1:
        return "1 die"
    words = amount_words(check, count)
    # An input that is called "Power dice" would otherwise read "Power dice dice".
    return words if words.casefold().endswith("dice") else f"{words} dice"


def _edge_words(check: Check, edge: Amount) -> str:
    words = amount_words(check, edge)
    # An input that is called "Edge" would otherwise read "edge: Edge".
    return "with Edge" if words == "Edge" else f"edge: {words}"


def _group_pills(
    builder: BuilderContext, group: Dice, below: list[str], label_ending: str = ""
) -> None:
    key = f"dice {group.id}"
    group.count = amount_pill(
        builder,
        f"{key} count",
        f"How many dice{label_ending}",
        group.count,
        numbers=range(1, 11),
        below=[*below, "count"],
        words=_count_words,
    )
    sides = amount_pill(
        builder,
        f"{key} sides",
        f"Kind of die{label_ending}",
        None if group.fudge else group.sides,
        numbers=DIE_SIZES,
        below=[*below, "sides"],
        words=die_words,
        none="dF (−, blank, +)",
    )
    group.fudge = sides is None
    if sides is not None:
        group.sides = sides
    if group.explodes:
        options = {True: "exploding", False: "not exploding"}
        group.explodes = builder.pill(f"{key} explodes", f"Exploding{label_ending}", options, True)


def _other_group_pills(builder: BuilderContext, group: Dice, number: int) -> None:
    roles = {role: words for role, (words, _) in _ROLES.items()}
    label = f"The part of group {number}"
    group.role = builder.pill(f"dice {group.id} role", label, roles, group.role)
    _group_pills(builder, group, ["dice", group.id], f" in group {number}")
    name = group.name.strip() or f"Group {number}"
    builder.form.link(name, builder.open_below("dice", group.id), "edit")


def _edge_pill(builder: BuilderContext, check: Check) -> None:
    if check.edge == 0:
        return
    edge = amount_pill(
        builder,
        "edge",
        "Edge",
        check.edge,
        numbers=(-2, -1, 1, 2),
        below=["edge"],
        words=_edge_words,
        none="no edge",
    )
    check.edge = 0 if edge is None else edge


def _keep_and_count_pills(builder: BuilderContext, check: Check) -> None:
    """Draw which dice are kept, and whether they are added or counted."""
    keeps_some = check.keep != "all"
    if keeps_some:
        check.keep = builder.pill("keep", "Keep", _KEEPS | {"all": "keep them all"}, check.keep)
        check.kept = amount_pill(
            builder, "kept", "How many are kept", check.kept, numbers=range(1, 7), below=["kept"]
        )
        if check.kept == 1 and not check.count:
            return
    single_die = len(check.dice) == 1 and check.dice[0].count == 1
    ways: dict[Any, str] = {"add": "read it" if single_die else "add them", "count": "count those"}
    if not keeps_some:
        ways |= _KEEPS
    current: Any = "count" if check.count else "add"
    way = builder.pill("read", "Read the dice", ways, current)
    if check.count:
        face_pills(builder, "count", ["count"], check.count)
    if way in _KEEPS:
        check.keep, check.count = way, None
    elif way != current:
        check.count = Passing(face=faces_to_offer(check)[-1]) if way == "count" else None


def _bonus_pills(builder: BuilderContext, check: Check) -> None:
    terms = [
        amount_pill(
            builder,
            key,
            f"Bonus {n + 1}",
            term,
            numbers=(-3, -2, -1, 1, 2, 3, 4, 5),
            below=["bonus", str(n)],
            words=term_words,
            none="no bonus",
            can_subtract=True,
        )
        for n, key, term in builder.keyed_lines("bonus", check.bonus)
    ]
    check.bonus = [term for term in terms if term is not None]


def _rare_pills(builder: BuilderContext, check: Check) -> None:
    """Draw the settings that show only once they are added from the "More" menu."""
    if check.cap is not None:
        check.cap = amount_pill(
            builder,
            "cap",
            "Highest total",
            check.cap,
            numbers=range(1, 21),
            below=["cap"],
            prefix="at most ",
            none="no highest total",
        )
    if check.better == "low":
        check.better = builder.pill("better", "Which is better", _BETTER, check.better)
    if check.empty != "nothing":
        check.empty = builder.pill("empty", "With no dice", _WITH_NO_DICE, check.empty)


def _more_options(check: Check) -> dict[str, tuple[str, str]]:
    """Return the name and the hint of each thing that the roll could still be given."""
    options = {
        "bonus": ("A bonus or penalty", "A stat, or any other number."),
        "difficulty": ("A difficulty", "Asked for each roll, and taken off the total."),
    }
    if check.edge == 0:
        options["edge"] = "An edge", "Roll extra dice, and keep the best or the worst."
    options["dice"] = "More dice", "To add, to beat, to oppose or to watch."
    if check.dice and not check.dice[0].explodes:
        options["explode"] = "Exploding dice", "The top face rolls again."
    if check.cap is None:
        options["cap"] = "A highest total", "Anything above counts as this."
    if check.better == "high":
        options["better"] = "Low dice are better", "An edge then keeps the lowest."
    if check.empty == "nothing":
        options["empty"] = "A roll with no dice", "Take the worse of two."
    if check.dice:
        options["name"] = "A name for the dice", "It shows on the card."
    return options


def _more_menu(builder: BuilderContext, check: Check) -> None:
    match builder.add_menu("More", _more_options(check), key_prefix="more "):
        case "bonus":
            builder.add(check, "bonus", 1)
        case "difficulty":
            difficulty = Input(id="", name="Difficulty", source="asked")
            builder.add(check, "bonus", add_input(builder, difficulty, times=-1, opens=False))
        case "edge":
            edge = Input(id="", name="Edge", source="asked", low=-2, high=2)
            check.edge = add_input(builder, edge, opens=False)
        case "dice":
            group = builder.add(check, "dice", Dice(id=new_id()))
            if len(check.dice) > 1:
                builder.view.then(builder.open_below("dice", group.id))
        case "explode":
            check.dice[0].explodes = True
        case "cap":
            check.cap = 10
        case "better":
            check.better = "low"
        case "empty":
            check.empty = "worse-of-two"
        case "name":
            builder.open_new(*builder.path, "dice", check.dice[0].id)


def dice_page(builder: BuilderContext, group: Dice) -> None:
    form, check = builder.form, builder.check
    builder.heading(group, f"Dice in {check}")
    with form.section():
        with builder.pills():
            _group_pills(builder, group, [])
        hint = "The top face rolls again, and adds."
        group.explodes = form.switch("explodes", "They explode", group.explodes, hint=hint)
    if group is not check.dice[0]:
        roles = {role: words.capitalize() for role, (words, _) in _ROLES.items()}
        hints = {role: hint for role, (_, hint) in _ROLES.items()}
        group.role = form.choice("role", "Their part", roles, group.role, hints=hints, look="cards")
    builder.part_buttons(group, moves=None)
