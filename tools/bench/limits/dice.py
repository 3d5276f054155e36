"""These cases give dice notation to the tray, `sixfold roll`, `sixfold odds` and `Adventure`."""

from sixfold.dice.notation import MAX_LENGTH
from tools.bench.limits.case import Case, filled
from tools.bench.limits.entry_points import adventure_rolls, command, dice_tray

ROLL, ODDS = command("roll", "TEXT"), command("odds", "TEXT")


def _nested(depth: int) -> str:
    return "(" * depth + "d6" + ")" * depth


def _of_length(length: int) -> str:
    """Return terms whose totals have holes, which are the slowest to check."""
    return filled("+2d70r3", MAX_LENGTH, "1").ljust(length)


CASES = [
    Case("1,000 dice, `sixfold roll`", ROLL, lambda: "1000d1000000!"),
    Case("1,001 dice, `sixfold roll`", ROLL, lambda: "1001d6", "1,000 dice"),
    Case("1,000 characters, `sixfold roll`", ROLL, lambda: _of_length(MAX_LENGTH)),
    Case("1,001 characters, `sixfold roll`", ROLL, lambda: _of_length(MAX_LENGTH + 1), "1,000"),
    Case("brackets 20 deep, `sixfold roll`", ROLL, lambda: _nested(20)),
    Case("brackets 21 deep, `sixfold roll`", ROLL, lambda: _nested(21), "20"),
    Case("400d6, `sixfold odds`", ODDS, lambda: "400d6", seconds=3),
    Case("1000d1000, `sixfold odds`", ODDS, lambda: "1000d1000", "would take too long"),
    Case("1,000 dice, `Adventure`", adventure_rolls, lambda: "100#10d1000000"),
    Case("1,001 dice, `Adventure`", adventure_rolls, lambda: "1001d6", "1,000 dice"),
    Case("200 characters, in the tray", dice_tray, lambda: filled("+2d70r3", 200, "1000")),
    Case("1 MB of spaces, in the tray", dice_tray, lambda: f"1{' ' * 1_000_000}d6", "at most 200"),
]
