"""A check's results and flags: when each comes up, and what it does."""

from dataclasses import replace
from typing import Any

from sixfold.app.builder import bands
from sixfold.app.builder.amounts import amount_pill
from sixfold.app.builder.context import GONE, Bench
from sixfold.app.builder.rolls import SIDES, face_pills, faces_of, signed_words
from sixfold.app.builder.wording import effects_words
from sixfold.custom import new_id
from sixfold.custom.description import Check, Effect, Faces, Result, Table, Track, When
from sixfold.custom.wording import result_words, when_words
from sixfold.ui.widgets import Band

_TONES: dict[Any, str] = {
    "worst": "Worst", "bad": "Bad", "mixed": "Mixed", "good": "Good", "best": "Best",
    "plain": "Neither",
}  # fmt: skip
_TESTS: dict[Any, str] = {
    "": "any faces",
    "some": "some dice show",
    "all": "all dice show",
    "most": "over half show",
    "none": "no die shows",
    "match": "dice match",
    "highest": "the highest die is",
}
_DOES: dict[Any, tuple[str, str]] = {
    "add": ("add", "Add to a track or counter"),
    "take": ("take", "Take from a track or counter"),
    "table": ("roll on", "Roll on a table"),
    "harm": ("harm the foe by", "Harm the foe"),
    "hurt": ("hurt the hero by", "Hurt the hero"),
}


def result_lines(bench: Bench, check: Check, percents: dict[str, str]) -> None:
    """The best first. A band's pill moves the line between it and the one before."""
    for field in ("results", "flags"):
        for result in check.results[::-1] if field == "results" else check.flags:
            flag, opens = field == "flags", bench.into(field, result.id)
            line, share = effects_words(bench.game, check, result), percents.get(result.id, "")
            band = Band(str(result), result.tone, flag, [], share, line, opens)
            with bench.form.inside(band.widgets):
                if flag or not _start_pill(bench, check, result):
                    bench.form.link(result_words(check, result), opens)
            bench.form.add(band)
            bench.warn(field, result.id)
        bench.warn(field)
    places = {n + 1: f"Better than {result}" for n, result in enumerate(check.results)}
    places = dict(reversed(places.items()))
    places[0] = f"Worse than {check.results[0]}" if check.results else "A first result"
    keys = {f"result after {check.results[n - 1].id if n else ''}": n for n in places}
    options = {key: (places[n], "") for key, n in keys.items()}
    options["flag"] = "A flag", "It comes on top of any result, as doubles might."
    with bench.pills():
        pressed = bench.menu("Result", options)
    if pressed == "flag":
        flag_id = bench.add(check, "flags", _new_flag(check)).id
        bench.open_new(*bench.path, "flags", flag_id)
    elif pressed:
        new = bench.add(check, "results", bands.result_at(check, keys[pressed]), keys[pressed])
        bench.open_new(*bench.path, "results", new.id)


def _new_flag(check: Check) -> Result:
    name, faces = "Doubles", Faces(test="match", count=2)
    if [group.count for n, group in enumerate(check.dice) if not n or group.role == "join"] == [1]:
        name, faces = "New flag", Faces(face=faces_of(check)[-1])
    return Result(id=new_id(), name=name, when=[When(faces=faces)])


def _start_pill(bench: Bench, check: Check, result: Result) -> bool:
    band, (worse, better, step) = bands.band_of(result), bands.ends(check)
    if not band or len(result.when) > 1 or not isinstance(start := getattr(band, worse), int):
        return False
    end = getattr(band, better)
    starts = [
        n for n in bands.totals_of(check) if not isinstance(end, int) or (end - n) * step >= 0
    ]
    options = {
        n: when_words(check, replace(band, low=n) if step > 0 else replace(band, high=n))
        for n in sorted({*starts, start})
    }
    if (to := bench.pill(f"start {result.id}", f"Totals for {result}", options, start)) != start:
        bands.move_start(check, band, to)
    return True


def result_page(bench: Bench, result: Result) -> None:
    form, check, flag = bench.form, bench.check, bench.path[-2] == "flags"
    bench.head(result, f"A {'flag' if flag else 'result'} of {check}")
    with form.section("Comes up on"):
        for n, key, when in bench.numbered("when", result.when):
            if n:
                form.say("or on")
            with bench.pills():
                _when_pills(bench, key, n, when)
                if len(result.when) > 1 and _removed(bench, key, f"Remove condition {n + 1}"):
                    del result.when[n]
        if result.when == [When()] and not flag:
            form.say("This is the rest: whatever no other result takes.")
        with bench.pills():
            ways = {"or total": ("Another total", ""), "or faces": ("Certain faces", "")}
            if way := bench.menu("Or", ways):
                faces = When(faces=Faces(test="all", face=faces_of(check)[-1]))
                total = When(low=bands.totals_of(check)[-1])
                bench.add(result, "when", faces if way == "or faces" else total)
    with form.section("What it does"):
        _effects(bench, result)
    with form.section("On the card"):
        bench.text(result, "text", "What it means", "You do it, at a cost.", look="long")
        result.tone = form.choice("tone", "Colour", _TONES, result.tone, look="menu")
    moves = ("Move up", "Move down") if flag else ("Rank it lower", "Rank it higher")
    if bench.manage(result, moves=moves) and not flag:
        bands.close_over(check, result)
        for reroll in check.rerolls:
            # With none left it would follow every result, so that is left to show as a problem.
            reroll.after = [id for id in reroll.after if id != result.id] or reroll.after


def _removed(bench: Bench, key: str, label: str) -> bool:
    return bench.form.pressed(f"{key} remove", label, "remove", "icon")


def _when_pills(bench: Bench, key: str, n: int, when: When) -> None:
    check, below, which = bench.check, ["when", str(n)], f" {n + 1}" if n else ""
    totals = bands.totals_of(check)
    when.low = amount_pill(
        bench, f"{key} low", f"Lowest total{which}", [*below, "low"], when.low, "from {}".format,
        totals, none="from any total",
    )  # fmt: skip
    when.high = amount_pill(
        bench, f"{key} high", f"Highest total{which}", [*below, "high"], when.high, "to {}".format,
        totals, none="to any total",
    )  # fmt: skip
    now = when.faces.test if when.faces else ""
    if (test := bench.pill(f"{key} test", f"Faces{which}", _TESTS, now)) != now:
        faces = replace(when.faces or Faces(face=faces_of(check)[-1]), test=test or "some")
        when.faces = replace(faces, count=2 if test == "match" else 1) if test else None
    if not (faces_ := when.faces):
        return
    if faces_.test not in ("match", "highest"):
        face_pills(bench, key, [*below, "faces"], faces_)
    if faces_.test in ("some", "match"):
        counts = {c: f"on {c} or more" for c in sorted({*range(1, 11), faces_.count})}
        faces_.count = bench.pill(f"{key} count", f"On how many dice{which}", counts, faces_.count)
    groups = {"": "of the player's dice", "kept": "of the kept dice"}
    if len(check.dice) > 1:
        groups |= {
            g.id: f"of {g.name.strip() or f'group {k}'}" for k, g in enumerate(check.dice, 1)
        }
    groups.setdefault(faces_.of, f"of {next((g for g in check.dice if g.id == faces_.of), GONE)}")
    faces_.of = bench.pill(f"{key} of", f"Which dice{which}", groups, faces_.of)


def _effects(bench: Bench, result: Result) -> None:
    game = bench.game
    can = {"table": not bench.house, "harm": game.foes, "hurt": game.harm}
    does = {key: words for key, words in _DOES.items() if can.get(key, True)}
    for n, key, effect in bench.numbered("effect", result.effects):
        with bench.pills():
            _effect_pills(bench, key, n, effect, {k: verb for k, (verb, _) in does.items()})
            if _removed(bench, key, f"Remove effect {n + 1}"):
                del result.effects[n]
    with bench.pills():
        options = {f"effect {key}": (name, "") for key, (_, name) in does.items()}
        if chosen := bench.menu("Effect", options):
            effect = Effect(does=chosen.removeprefix("effect "))  # type: ignore[arg-type]
            _aim(bench, bench.add(result, "effects", effect))


def _targets(bench: Bench, effect: Effect) -> dict[str, str]:
    sheet = bench.game.sheet
    parts = bench.game.tables if effect.does == "table" else [*sheet.tracks, *sheet.counters]
    return {part.id: str(part) for part in parts}


def _aim(bench: Bench, effect: Effect, *, new: bool = False) -> None:
    """At the first thing that fits, which is made if there is none."""
    targets = {} if new else _targets(bench, effect)
    if effect.does in ("harm", "hurt"):
        effect.of = ""
    elif targets:
        effect.of = effect.of if effect.of in targets else next(iter(targets))
    elif effect.does == "table":
        effect.of = bench.add(bench.game, "tables", Table(id=new_id(), name="Trouble")).id
        bench.open_new("tables", effect.of)
    else:
        effect.of = new_track(bench, "empty" if effect.does == "add" else "full")


def new_track(bench: Bench, starts: Any) -> str:
    track = bench.add(
        bench.game.sheet, "tracks", Track(id=new_id(), name="New track", starts=starts)
    )
    bench.open_new("sheet", "tracks", track.id)
    return track.id


def _how_much(bench: Bench, key: str, n: int, effect: Effect) -> None:
    which, rolled = f"Effect {n + 1}", bool(effect.die)
    if rolled:
        dice = {sides: f"d{sides}" for sides in sorted({*SIDES, effect.die})} | {0: "no die"}
        effect.die = bench.pill(f"{key} die", f"{which}: die", dice, effect.die)
    amount = amount_pill(
        bench, f"{key} amount", f"{which}: how much", ["effects", str(n), "amount"],
        effect.amount, signed_words if rolled else str, range(7), total=True,
        none="" if rolled else "a die's roll",
    )  # fmt: skip
    if amount is None:
        effect.die, effect.amount = 6, 0
    else:
        effect.amount = (amount or 1) if rolled and not effect.die else amount


def _effect_pills(bench: Bench, key: str, n: int, effect: Effect, verbs: dict[Any, str]) -> None:
    which, verbs = f"Effect {n + 1}", verbs | {effect.does: _DOES[effect.does][0]}
    if (does := bench.pill(f"{key} does", which, verbs, effect.does)) != effect.does:
        effect.does = does
        _aim(bench, effect)
    if effect.does != "table":
        _how_much(bench, key, n, effect)
    if effect.does in ("harm", "hurt"):
        return
    word = {"add": "to ", "take": "from "}.get(effect.does, "")
    targets = _targets(bench, effect)
    targets.setdefault(effect.of, GONE)
    options = {id: word + name for id, name in targets.items()}
    options["+"] = f"{word}a new {'table' if effect.does == 'table' else 'track'}…"
    if (of := bench.pill(f"{key} of", f"{which}: which", options, effect.of)) == "+":
        _aim(bench, effect, new=True)
    else:
        effect.of = of
