"""The sheet of a hero or a foe: stats, tracks, counters and lists."""

from dataclasses import replace
from typing import Any

from sixfold.app.builder.amounts import span_fields
from sixfold.app.builder.checks import boost_fields
from sixfold.app.builder.context import Bench
from sixfold.app.builder.wording import part_words
from sixfold.custom.description import Boost, Counter, Foes, List, Part, Ready, Sheet, Stat, Track
from sixfold.custom.inputs import value_range
from sixfold.custom.wording import value_words
from sixfold.device.house_rules import is_borrowed

_KINDS: dict[str, tuple[Any, str]] = {
    "stats": (Stat, "Numbers that checks can use, such as Nerve."),
    "tracks": (Track, "Boxes that fill up or run out, such as Health."),
    "counters": (Counter, "Numbers that come and go, such as Coins."),
    "lists": (List, "Gear or skills. They can be tags that help a roll."),
}
_LOOKS: dict[Any, str] = {"number": "A number: 3", "bonus": "A bonus: +1", "die": "A die: d8"}
_FIRST_STAT = Stat(id="", start=1)  # At 0, a pool of it would have no dice.


def sheet_page(bench: Bench, sheet: Sheet) -> None:
    bench.head("A foe's sheet" if bench.nearest(Foes) else "The sheet", f"In {bench.game}")
    sheet_sections(bench, sheet, [])


def sheet_sections(bench: Bench, sheet: Sheet, below: list[str]) -> None:
    for field, (kind, hint) in _KINDS.items():
        if bench.house and field == "stats":
            continue
        with bench.form.section(field.capitalize()):
            parts = [part for part in getattr(sheet, field) if not is_borrowed(part.id)]
            bench.parts(parts, [*below, field], part_words)
            if not parts:
                bench.form.say(hint)
            new = bench.adder(sheet, field, f"Add a {field[:-1]}", kind)
        if isinstance(new, Stat):  # A game's stats are usually alike.
            sheet.stats[-1] = replace([_FIRST_STAT, *sheet.stats][-2], id=new.id, name=new.name)


def _owner(bench: Bench) -> tuple[Any, list[Any]]:
    """Whoever says which track takes harm, and the ready characters with this sheet."""
    foes = bench.nearest(Foes)
    return (foes, foes.ready) if foes else (bench.game, bench.game.heroes)


def _head(bench: Bench, part: Part, kind: str) -> None:
    """An input that stands for this part alone goes on bearing its name."""
    name = part.name
    whose = "A house rule" if bench.house else f"A {kind} in {bench.game}"
    bench.head(part, f"A foe's {kind}" if bench.nearest(Foes) else whose)
    for check in bench.game.checks if part.name != name else ():
        for each in check.inputs:
            if each.among == [part.id] and each.name == name:
                each.name = part.name


def _end(bench: Bench, part: Part) -> None:
    """Whatever cannot do without it is left to show as a problem."""
    owner, ready = _owner(bench)
    if not bench.manage(part, moves=("", "") if bench.house else ("Move up", "Move down")):
        return
    for who in ready:
        who.values.pop(part.id, None)
    if owner.harm == part.id:
        owner.harm = ""
    for check in bench.game.checks:
        for each in check.inputs:
            each.among = [id for id in each.among if id != part.id] or each.among


def stat_page(bench: Bench, stat: Stat) -> None:
    form, stats = bench.form, bench.trail[-2]
    _head(bench, stat, "stat")
    with form.section():
        if (look := form.choice("look", "It is shown as", _LOOKS, stat.look)) != stat.look:
            stat.look = look
            if look == "die" and stat.low < 2:
                stat.low, stat.high, stat.start = 4, 12, 6
        span_fields(bench, stat, "A new one starts at")
        unlike = any(replace(each, id=stat.id, name=stat.name) != stat for each in stats)
        if unlike and form.pressed("alike", "Make every stat like this", look="quiet"):
            stats[:] = [replace(stat, id=each.id, name=each.name) for each in stats]
            stat = next(each for each in stats if each.id == stat.id)
    if bench.editing:
        for each in stats:
            for who in _owner(bench)[1]:
                if isinstance(value := who.values.get(each.id), int):
                    who.values[each.id] = max(each.low, min(value, each.high))
    _end(bench, stat)


def track_page(bench: Bench, track: Track) -> None:
    form, (owner, _) = bench.form, _owner(bench)
    _head(bench, track, "track")
    with form.section():
        bench.number(track, "size", "Boxes")
        starts: dict[Any, str] = {"full": "Full, and runs out", "empty": "Empty, and fills up"}
        track.starts = form.choice("starts", "It starts", starts, track.starts)
        end = "has run out" if track.starts == "full" else "is full"
        bench.text(track, "ending", f"When it {end}, they are", "Shaken")
        if not bench.house:
            was, hint = owner.harm == track.id, "At its end, they are out of the fight."
            if form.switch("harm", "Blows fall on this track", was, hint=hint) != was:
                owner.harm = "" if was else track.id
    _end(bench, track)


def counter_page(bench: Bench, counter: Counter) -> None:
    _head(bench, counter, "counter")
    with bench.form.section():
        bench.number(counter, "start", "It starts at")
    _end(bench, counter)


def list_page(bench: Bench, part: List) -> None:
    form = bench.form
    _head(bench, part, "list")
    if not bench.nearest(Foes):
        with form.section():
            hint = "The player taps one that fits, and it helps the roll."
            if not form.switch("tags", "Its lines are tags", bool(part.gives), hint=hint):
                part.gives = None
            else:
                part.gives = part.gives or Boost(bonus=1)
                boost_fields(bench, part.gives)
                bench.number(part, "at_once", "Tags on one roll")
    label, example = "Suggestions, one on each line", "Rope\nA lantern"
    part.suggestions = bench.lines("suggestions", label, part.suggestions, example)
    _end(bench, part)


def value_fields(bench: Bench, sheet: Sheet, who: Ready) -> None:
    """What is left alone is not stored, so it follows the sheet."""
    form = bench.form
    for id, part in sheet.numbers.items():
        if isinstance(part, Stat):
            label, usual, low, high = str(part), part.start, part.low, part.high
        elif isinstance(part, Track):
            label, usual, low, high = f"{part}: boxes", part.size, 1, 9999
        else:
            label, usual, low, high = str(part), part.start, 0, 9999
        now = value if isinstance(value := who.values.get(id), int) else usual
        if isinstance(part, Stat) and part.look == "die":
            dice = {
                sides: value_words(part, sides)
                for sides in sorted({*value_range(part).values, now})
            }
            given = form.choice(f"value {id}", label, dice, now)
        else:
            given = form.number(f"value {id}", label, now, low, high)
        if given != now:
            who.values[id] = given
    for each in sheet.lists:
        lines = held if isinstance(held := who.values.get(each.id), list) else []
        label, example = f"{each}, one on each line", "\n".join(each.suggestions[:2])
        if (typed := bench.lines(f"value {each.id}", label, lines, example)) != lines:
            who.values[each.id] = typed
