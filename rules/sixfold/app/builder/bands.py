"""A band is the range of totals that gives a result.

The changes in this module leave no gap and no overlap between bands, where there was none.
"""

from typing import NamedTuple

from sixfold.app.builder.amounts import shifted
from sixfold.app.builder.rolls import faces_to_offer
from sixfold.custom import new_id
from sixfold.custom.description import Amount, Check, Dice, Faces, Result, When
from sixfold.journal.entry import Tone

_TONES: tuple[Tone, ...] = ("worst", "bad", "mixed", "good", "best")


class Direction(NamedTuple):
    """A `Direction` reads bands from worse to better, whichever way a check's totals run.

    A band starts at its worse total and ends at its better one. Either may be open, as None.
    """

    step: int  # Adding this makes a total better. It is 1 or -1.

    def start(self, band: When) -> Amount | None:
        return band.low if self.step > 0 else band.high

    def end(self, band: When) -> Amount | None:
        return band.high if self.step > 0 else band.low

    def band(self, start: Amount | None, end: Amount | None) -> When:
        return When(low=start, high=end) if self.step > 0 else When(low=end, high=start)

    def set_start(self, band: When, start: Amount | None) -> None:
        setattr(band, "low" if self.step > 0 else "high", start)

    def set_end(self, band: When, end: Amount | None) -> None:
        setattr(band, "high" if self.step > 0 else "low", end)


def direction_of(check: Check) -> Direction:
    return Direction(1 if _higher_is_better(check) else -1)


def _higher_is_better(check: Check) -> bool:
    """Return whether a higher total is better, going by the best band that is open at one end."""
    for result in reversed(check.results):
        band = band_of(result)
        if band is None or (band.low is None) == (band.high is None):
            continue
        is_worst = result is check.results[0]
        return band.low is None if is_worst else band.high is None
    # Where dice are counted, more is better even if the dice themselves should be low.
    return check.count is not None or check.better == "high"


def band_of(result: Result) -> When | None:
    """Return the result's condition that has no faces, if it has exactly one."""
    bands = [when for when in result.when if not when.faces]
    return bands[0] if len(bands) == 1 else None


def _bands_of(results: list[Result]) -> list[When]:
    return [*filter(None, map(band_of, results))]


def totals_to_offer(check: Check) -> list[int]:
    """Return the totals that a pill offers as the end of a band. Any other is a tap further."""
    most = _likely_highest_total(check)
    can_be_negative = bool(check.bonus) or any(
        dice.fudge or dice.role in ("oppose", "subtract") for dice in check.dice
    )
    least = -3 if can_be_negative else 0
    return [*range(least, min(most, 30) + 1), *range(35, min(most, 100) + 1, 5)]


def _likely_highest_total(check: Check) -> int:
    """Guess the highest total. Where an input gives the dice, there are taken to be six d12."""
    counts = [dice.count if isinstance(dice.count, int) else 6 for dice in check.dice]
    tops = [*map(_likely_top_face, check.dice)]
    if check.count:
        most = sum(counts)
    else:
        most = sum(count * top for count, top in zip(counts, tops, strict=True))
        if check.keep != "all" and isinstance(check.kept, int):
            most = min(most, check.kept * max(tops, default=0))
    if check.bonus:
        most += 4
    if any(dice.explodes for dice in check.dice):
        most += 8
    return most


def _likely_top_face(dice: Dice) -> int:
    if dice.fudge:
        return 1
    return dice.sides if isinstance(dice.sides, int) else 12


def _bands_just_before(check: Check, start: Amount, direction: Direction) -> list[When]:
    just_before = shifted(start, -direction.step)
    return [band for band in _bands_of(check.results) if direction.end(band) == just_before]


def move_start(check: Check, band: When, start: int, to: int) -> None:
    """Move a band's start, and with it the end of the band before."""
    direction = direction_of(check)
    for before in _bands_just_before(check, start, direction):
        direction.set_end(before, to - direction.step)
    direction.set_start(band, to)


def close_gap(check: Check, removed: Result) -> None:
    """Give the totals of a result that was removed to the band before it."""
    direction, band = direction_of(check), band_of(removed)
    if band and (start := direction.start(band)) is not None:
        for before in _bands_just_before(check, start, direction):
            direction.set_end(before, direction.end(band))


def new_result(check: Check, at: int) -> Result:
    """Return a result for this position, with totals taken from a neighbour or else with faces."""
    faces = faces_to_offer(check)
    worst, best = (faces[0], faces[-1]) if check.better == "high" else (faces[-1], faces[0])
    when = _take_totals(check, at) or When(faces=Faces(test="all", face=best if at else worst))
    return Result(id=new_id(), name="New result", when=[when], tone=_tone_between(check, at))


def _tone_between(check: Check, at: int) -> Tone:
    if at == len(check.results):
        return "best"
    if at == 0:
        return "worst"
    tones = (check.results[at - 1].tone, check.results[at].tone)
    below, above = (_TONES.index("mixed" if tone == "plain" else tone) for tone in tones)
    return _TONES[(below + above) // 2]


def _take_totals(check: Check, at: int) -> When | None:
    """Return a band for a new result, and shrink its neighbour. With no room, return None."""
    if not check.results:
        return When()
    direction = direction_of(check)
    step = direction.step
    width = step if len(totals_to_offer(check)) < 10 else 2 * step
    worse = _bands_of(check.results[:at])
    below = worse[-1] if worse else None
    if below and (start := direction.start(below)) is not None:
        # The band below is split, unless it has only one total.
        end = direction.end(below)
        if end == start:
            return None
        cut = shifted(start, width if end is None else step)
        direction.set_end(below, shifted(cut, -step))
        return direction.band(cut, end)
    # Otherwise the new band goes just under the first one above it that has a start.
    starts = (direction.start(band) for band in _bands_of(check.results[at:]))
    above = next((start for start in starts if start is not None), None)
    if above is None:
        return None
    if below is None:
        return direction.band(None, shifted(above, -step - width))
    if (end := direction.end(below)) is not None:
        direction.set_end(below, shifted(end, -width))
    return direction.band(shifted(above, -width), shifted(above, -step))
