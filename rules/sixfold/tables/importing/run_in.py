"""This module splits rows that a paste left on one line, as in "1 Ash 2 Birch"."""

from sixfold.budget import READING
from sixfold.tables.draft import DraftTable
from sixfold.tables.formulas import totals_of
from sixfold.tables.labels import Label, find_label, follows
from sixfold.tables.model import STEPS_A_ROW, quoted

_MAX_COLUMNS = 10

_Row = tuple[Label, str]


def split_run_in(draft: DraftTable) -> None:
    """Split the draft's rows in place, with a warning if there was anything to split."""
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


def _along_lines(rows: list[_Row], top: int | None) -> list[_Row]:
    """Split a row where its text holds the numbers that are missing before the next."""
    result: list[_Row] = []
    for place, (label, text) in enumerate(rows):
        after = rows[place + 1][0] if place + 1 < len(rows) else None
        pieces, start = [], 0
        while not _is_complete(label, after, top):
            found = find_label(text, start, label)
            if not found:
                break
            READING.spend(STEPS_A_ROW)
            next_label, label_start, label_end = found
            pieces.append((label, text[start:label_start].strip().rstrip(",;")))
            label, start = next_label, label_end
        pieces.append((label, text[start:].strip()))
        # Nothing follows the last line to confirm a split, so it may show for itself in other ways.
        is_likely = after is None and (len(pieces) > 2 or len(result) > place)
        if is_likely or _is_complete(label, after, top):
            result += pieces
        else:
            result.append(rows[place])
    return result


def _is_complete(label: Label, after: Label | None, top: int | None) -> bool:
    """Tell whether no number is missing before the next row or, with none, the top of the dice."""
    return follows(label, after) if after else label.high == top


def _down_columns(rows: list[_Row], top: int | None) -> list[_Row]:
    """Split off further columns, where each line holds the next number after the last row."""
    done: list[_Row] = []
    for _ in range(_MAX_COLUMNS):
        label, left, right = rows[-1][0], [], []
        for own, text in rows:
            found = None if label.high == top else find_label(text, 0, label)
            if not found:
                break
            label, label_start, label_end = found
            left.append((own, text[:label_start].strip()))
            right.append((label, text[label_end:].strip()))
        # A last column may have a single row, if that completes the dice.
        fewest = 1 if label.high == top and done else 2
        if len(right) < max(fewest, len(rows) / 2):
            break
        done += left + rows[len(left) :]
        rows = right
    return done + rows
