"""This module edits a check's results and flags, and when each of them comes up."""

from dataclasses import replace
from typing import Any

from sixfold.app.builder import bands
from sixfold.app.builder.amounts import amount_pill
from sixfold.app.builder.context import REMOVED, UP_AND_DOWN, BuilderContext
from sixfold.app.builder.effects import effect_lines
from sixfold.app.builder.rolls import face_pills, faces_to_offer
from sixfold.app.builder.wording import effects_words
from sixfold.custom import new_id
from sixfold.custom.description import Check, Faces, Result, When, find_part
from sixfold.custom.resolved_check import dice_by_pool
from sixfold.custom.wording import result_words, when_words
from sixfold.ui.widgets import Band

_TONES: dict[Any, str] = {
    "worst": "Worst",
    "bad": "Bad",
    "mixed": "Mixed",
    "good": "Good",
    "best": "Best",
    "plain": "Neither",
}
_FACE_TESTS: dict[Any, str] = {
    "": "any faces",
    "some": "some dice show",
    "all": "all dice show",
    "most": "over half show",
    "none": "no die shows",
    "match": "dice match",
    "highest": "the highest die is",
}


def result_lines(builder: BuilderContext, check: Check, percents: dict[str, str]) -> None:
    """Draw a line for each result with the best first, then the flags, and a menu to add one."""
    for field, results in (("results", check.results[::-1]), ("flags", check.flags)):
        for result in results:
            _result_line(builder, field, result, percents.get(result.id, ""))
        builder.show_problems(field)
    _add_result_menu(builder, check)


def _result_line(builder: BuilderContext, field: str, result: Result, percent: str) -> None:
    check, is_flag = builder.check, field == "flags"
    its_page = builder.open_below(field, result.id)
    effects = effects_words(builder.game, check, result)
    line = Band(str(result), result.tone, is_flag, [], percent, effects, its_page)
    with builder.form.inside(line.widgets):
        if is_flag or not _start_pill(builder, check, result):
            builder.form.link(result_words(check, result), its_page)
    builder.form.add(line)
    builder.show_problems(field, result.id)


def _start_pill(builder: BuilderContext, check: Check, result: Result) -> bool:
    """Draw a pill that moves the start of the result's band, and return whether there is one.

    There is one only if the result is a single band that starts at a fixed number.
    """
    band, direction = bands.band_of(result), bands.direction_of(check)
    if band is None or len(result.when) > 1:
        return False
    start, end = direction.start(band), direction.end(band)
    if not isinstance(start, int):
        return False
    totals = bands.totals_to_offer(check)
    if isinstance(end, int):
        totals = [total for total in totals if (end - total) * direction.step >= 0]
    options = {n: when_words(check, direction.band(n, end)) for n in sorted({*totals, start})}
    chosen = builder.pill(f"start {result.id}", f"Totals for {result}", options, start)
    if chosen != start:
        bands.move_start(check, band, start, chosen)
    return True


def _add_result_menu(builder: BuilderContext, check: Check) -> None:
    # A key names the result before the new one, so a late tap cannot add it in the wrong place.
    options, positions = {}, {}
    for n, result in reversed([*enumerate(check.results)]):
        options[f"result after {result.id}"] = f"Better than {result}", ""
        positions[f"result after {result.id}"] = n + 1
    worst = f"Worse than {check.results[0]}" if check.results else "A first result"
    options["result after "], positions["result after "] = (worst, ""), 0
    options["flag"] = "A flag", "It comes on top of any result, as doubles might."
    with builder.pills():
        pressed = builder.add_menu("Result", options)
    if pressed == "flag":
        flag = builder.add(check, "flags", _new_flag(check))
        builder.open_new(*builder.path, "flags", flag.id)
    elif pressed:
        at = positions[pressed]
        new = builder.add(check, "results", bands.new_result(check, at), at)
        builder.open_new(*builder.path, "results", new.id)


def _new_flag(check: Check) -> Result:
    """Return a flag for doubles or, where the player rolls one die, for its top face."""
    own_dice = dice_by_pool(check)[0]
    if len(own_dice) == 1 and own_dice[0].count == 1:
        name, faces = "New flag", Faces(face=faces_to_offer(check)[-1])
    else:
        name, faces = "Doubles", Faces(test="match", count=2)
    return Result(id=new_id(), name=name, when=[When(faces=faces)])


def result_page(builder: BuilderContext, result: Result) -> None:
    """Draw the page of a result or a flag."""
    form, check, is_flag = builder.form, builder.check, builder.path[-2] == "flags"
    builder.heading(result, f"A {'flag' if is_flag else 'result'} of {check}")
    with form.section("Comes up on"):
        _condition_lines(builder, result)
        if result.when == [When()] and not is_flag:
            form.say("This is the rest: whatever no other result takes.")
        _add_condition_menu(builder, result)
    with form.section("What it does"):
        effect_lines(builder, result)
    with form.section("On the card"):
        builder.text_field(result, "text", "What it means", "You do it, at a cost.", look="long")
        result.tone = form.choice("tone", "Colour", _TONES, result.tone, look="menu")
    moves = UP_AND_DOWN if is_flag else ("Rank it lower", "Rank it higher")
    removed = builder.part_buttons(result, moves=moves)
    if removed and not is_flag:
        bands.close_gap(check, result)
        for reroll in check.rerolls:
            # With none left it would follow every result, so that is left to show as a problem.
            reroll.after = [id for id in reroll.after if id != result.id] or reroll.after


def _condition_lines(builder: BuilderContext, result: Result) -> None:
    form = builder.form
    for n, key, when in builder.keyed_lines("when", result.when):
        if n > 0:
            form.say("or on")
        with builder.pills():
            _condition_pills(builder, key, n, when)
            label = f"Remove condition {n + 1}"
            if len(result.when) > 1 and form.pressed(f"{key} remove", label, "remove", "icon"):
                del result.when[n]


def _add_condition_menu(builder: BuilderContext, result: Result) -> None:
    options = {"or total": ("Another total", ""), "or faces": ("Certain faces", "")}
    with builder.pills():
        match builder.add_menu("Or", options):
            case "or total":
                builder.add(result, "when", When(low=bands.totals_to_offer(builder.check)[-1]))
            case "or faces":
                faces = Faces(test="all", face=faces_to_offer(builder.check)[-1])
                builder.add(result, "when", When(faces=faces))


def _condition_pills(builder: BuilderContext, key: str, n: int, when: When) -> None:
    check, below = builder.check, ["when", str(n)]
    label_ending = f" {n + 1}" if n else ""
    totals = bands.totals_to_offer(check)
    for field, label, word in (("low", "Lowest total", "from"), ("high", "Highest total", "to")):
        total = amount_pill(
            builder,
            f"{key} {field}",
            label + label_ending,
            getattr(when, field),
            numbers=totals,
            below=[*below, field],
            prefix=f"{word} ",
            none=f"{word} any total",
        )
        setattr(when, field, total)
    current = when.faces.test if when.faces else ""
    test = builder.pill(f"{key} test", f"Faces{label_ending}", _FACE_TESTS, current)
    if not test:
        when.faces = None
        return
    faces = when.faces or Faces(face=faces_to_offer(check)[-1])
    if test != current:
        faces = replace(faces, test=test, count=2 if test == "match" else 1)
    when.faces = faces
    if faces.test not in ("match", "highest"):
        face_pills(builder, key, [*below, "faces"], faces)
    if faces.test in ("some", "match"):
        counts = {count: f"on {count} or more" for count in sorted({*range(1, 11), faces.count})}
        label = f"On how many dice{label_ending}"
        faces.count = builder.pill(f"{key} count", label, counts, faces.count)
    options = _dice_options(check, faces.of)
    faces.of = builder.pill(f"{key} of", f"Which dice{label_ending}", options, faces.of)


def _dice_options(check: Check, current: str) -> dict[str, str]:
    """Return the dice that a test of the faces can look at."""
    options = {"": "of the player's dice", "kept": "of the kept dice"}
    if len(check.dice) > 1:
        for number, group in enumerate(check.dice, 1):
            name = group.name.strip() or f"group {number}"
            options[group.id] = f"of {name}"
    options.setdefault(current, f"of {find_part(check.dice, current) or REMOVED}")
    return options
