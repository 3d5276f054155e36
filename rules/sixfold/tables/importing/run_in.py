"""Rows that a paste left on the same line: "1 Ash 2 Birch", or two columns side by side."""

from sixfold.budget import READING
from sixfold.tables.draft import DraftTable
from sixfold.tables.infer_dice import totals_of
from sixfold.tables.labels import Label, find_label, follows
from sixfold.tables.model import STEPS_A_ROW, quoted

_MAX_COLUMNS = 10


def split_run_in(draft: DraftTable) -> None:
    rows = list(zip(draft.labels, draft.texts, strict=True))
    top = totals_of(draft.dice)[-1] if draft.dice else None
    split = _down_columns(_along_lines(rows, top), top)
    if len(split) > len(rows):
        moved = (new for new, old in zip(split, rows, strict=False) if new[0] != old[0])
        label, text = next(moved, split[len(rows)])
        draft.labels, draft.texts = [row[0] for row in split], [row[1] for row in split]
        draft.warnings.append(
            f"Lines with several rows were split, as at {quoted(f'{label.typed} {text}')}."
        )


def _along_lines(rows: list[tuple[Label, str]], top: int | None) -> list[tuple[Label, str]]:
    """Splits a row where its text holds the numbers that are missing before the next."""
    result: list[tuple[Label, str]] = []
    for place, (label, text) in enumerate(rows):
        after = rows[place + 1][0] if place + 1 < len(rows) else None
        pieces, start = [], 0
        while not (follows(label, after) if after else label.high == top):
            found = find_label(text, start, label)
            if not found:
                break
            READING.spend(STEPS_A_ROW)
            pieces.append((label, text[start : found[1]].strip().rstrip(",;")))
            label, start = found[0], found[2]
        pieces.append((label, text[start:].strip()))
        # Nothing follows the last line to confirm a split, so it needs more to show for itself.
        confirmed = label.high == top or len(pieces) > 2 or len(result) > place
        result += pieces if (follows(label, after) if after else confirmed) else [rows[place]]
    return result


def _down_columns(rows: list[tuple[Label, str]], top: int | None) -> list[tuple[Label, str]]:
    """Splits off a further column, where each line holds the next number after the last row."""
    done: list[tuple[Label, str]] = []
    for _ in range(_MAX_COLUMNS):
        label, left, right = rows[-1][0], [], []
        for own, text in rows:
            found = None if label.high == top else find_label(text, 0, label)
            if not found:
                break
            label = found[0]
            left.append((own, text[: found[1]].strip()))
            right.append((label, text[found[2] :].strip()))
        if len(right) < (1 if label.high == top and done else 2) or 2 * len(right) < len(rows):
            break
        done += left + rows[len(left) :]
        rows = right
    return done + rows
