"""Results share out the totals. These changes leave no gap and no overlap where there was none."""

from sixfold.app.builder.amounts import shifted
from sixfold.app.builder.rolls import faces_of
from sixfold.custom import new_id
from sixfold.custom.description import Amount, Check, Faces, Result, When

_TONES = ("worst", "bad", "mixed", "good", "best")


def rises(check: Check) -> bool:
    """Whether a higher total is better. Low dice can make one, where they are counted."""
    for band in filter(None, map(band_of, reversed(check.results))):
        if (band.low is None) != (band.high is None):
            return (band.high is None) == (band is not band_of(check.results[0]))
    return bool(check.count) or check.better == "high"


def ends(check: Check) -> tuple[str, str, int]:
    """The fields of a band's worse and better ends, and the step from worse to better."""
    return ("low", "high", 1) if rises(check) else ("high", "low", -1)


def band_of(result: Result) -> When | None:
    """Its one span of totals, which may be open at both ends."""
    bands = [when for when in result.when if not when.faces]
    return bands[0] if len(bands) == 1 else None


def totals_of(check: Check) -> list[int]:
    """Those worth offering as the end of a band. Any other is a tap further."""
    dice = [(g.count if isinstance(g.count, int) else 6, g) for g in check.dice]
    sizes = [(n, 1 if g.fudge else g.sides if isinstance(g.sides, int) else 12) for n, g in dice]
    most = sum(n * (1 if check.count else sides) for n, sides in sizes)
    if check.keep != "all" and isinstance(check.kept, int) and not check.count:
        most = min(most, check.kept * max((sides for _, sides in sizes), default=0))
    most += 4 * bool(check.bonus) + 8 * any(group.explodes for group in check.dice)
    sinks = check.bonus or any(g.fudge or g.role in ("oppose", "subtract") for g in check.dice)
    return [*range(-3 if sinks else 0, min(most, 30) + 1), *range(35, min(most, 100) + 1, 5)]


def _touching(check: Check, field: str, at: Amount) -> list[When]:
    bands = filter(None, map(band_of, check.results))
    return [band for band in bands if getattr(band, field) == at]


def move_start(check: Check, band: When, to: Amount) -> None:
    """The band before it gives way, or follows."""
    worse, better, step = ends(check)
    for before in _touching(check, better, shifted(getattr(band, worse), -step)):
        setattr(before, better, shifted(to, -step))
    setattr(band, worse, to)


def close_over(check: Check, removed: Result) -> None:
    worse, better, step = ends(check)
    if (band := band_of(removed)) and (start := getattr(band, worse)) is not None:
        for before in _touching(check, better, shifted(start, -step)):
            setattr(before, better, getattr(band, better))


def result_at(check: Check, at: int) -> Result:
    """A new result for this place, with totals taken from a neighbour, or else with faces."""
    near = check.results[max(at - 1, 0) : at + 1]
    tones = [_TONES.index(result.tone) if result.tone in _TONES else 2 for result in near]
    tone = 4 if at == len(check.results) else 0 if at == 0 else sum(tones) // 2
    face = faces_of(check)[-1 if (at > 0) == (check.better == "high") else 0]
    when = _carved(check, at) or When(faces=Faces(test="all", face=face))
    return Result(id=new_id(), name="New result", when=[when], tone=_TONES[tone])  # type: ignore[arg-type]


def _carved(check: Check, at: int) -> When | None:
    if not check.results:
        return When()
    worse, better, step = ends(check)

    def between(start: Amount | None, end: Amount | None) -> When:
        return When(low=start, high=end) if step > 0 else When(low=end, high=start)

    width = step * (1 if len(totals_of(check)) < 10 else 2)
    under = [*filter(None, map(band_of, check.results[:at]))]
    over = [*filter(None, map(band_of, check.results[at:]))]
    start, end = (getattr(under[-1], worse), getattr(under[-1], better)) if under else (None, None)
    if start is not None and start != end:
        cut = shifted(start, width if end is None else step)
        setattr(under[-1], better, shifted(cut, -step))
        return between(cut, end)
    starts = [getattr(band, worse) for band in over if getattr(band, worse) is not None]
    if start is not None or not starts:
        return None
    if not under:
        return between(None, shifted(starts[0], -step - width))
    if end is not None:
        setattr(under[-1], better, shifted(end, -width))
    return between(shifted(starts[0], -width), shifted(starts[0], -step))
