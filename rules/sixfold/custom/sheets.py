"""The sheet of a made game, and making a character for it, by hand or by chance."""

from collections.abc import Sequence
from typing import Any

from sixfold.custom import description as d
from sixfold.custom.characters import CustomCharacter
from sixfold.custom.inputs import value_range
from sixfold.custom.wording import boost_words
from sixfold.engine import HeroRoller, Maker, full_names, pick, pick_several
from sixfold.engine.game import AnyGameForm
from sixfold.engine.play import AnyPlay

NAMES = full_names(
    "Ada Bram Cleo Dov Esme Faris Greta Hob Imre Juno", "Ash Byrne Cole Dray Eze Frost"
)
CONCEPTS = (
    "A stranger with one good reason to be here",
    "Retired twice, and bad at it",
    "The only one who read the letter",
    "In debt to the wrong people",
)


def _put(who: CustomCharacter, id: str, was: Any, now: Any) -> None:
    """Only a change is written, so that drawing a sheet changes nothing."""
    if now != was:
        who.values[id] = now


def _stats(form: AnyGameForm, who: CustomCharacter) -> None:
    with form.section(look="stats"):
        for stat in (stat for stat in who.SHEET.stats if stat.look != "die"):
            was, (low, high) = who.number(stat), sorted((stat.low, stat.high))
            _put(who, stat.id, was, form.number(_key(stat), str(stat), was, low, high, look="stat"))
    with form.section():
        for stat in (stat for stat in who.SHEET.stats if stat.look == "die"):
            was = who.number(stat)
            sizes = {size: f"d{size}" for size in sorted({was, *value_range(stat).values})}
            _put(who, stat.id, was, form.choice(_key(stat), str(stat), sizes, was))


def _key(part: d.Part) -> str:
    """Apart from those of the fields that the engine puts around a sheet, such as "name"."""
    return f"sheet {part.id}"


def sheet(form: AnyGameForm, who: CustomCharacter) -> None:
    _stats(form, who)
    with form.section():
        for gauge in who.gauges():
            form.meter(gauge)
        for counter in who.SHEET.counters:
            was = who.number(counter)
            _put(
                who,
                counter.id,
                was,
                form.number(_key(counter), str(counter), was, 0, d.LARGEST_NUMBER),
            )
    for each in who.SHEET.lists:
        lines = who.lines(each)
        with form.section(str(each)):
            if each.gives:
                form.say(f"One that fits a roll gives {boost_words(each.gives)}.")
            form.phrases(
                _key(each), str(each), lines, add=f"Add to {each}", suggestions=each.suggestions
            )
        _put(who, each.id, who.lines(each), lines)
    with form.section("Adjust", "fold"):
        for gauge in who.gauges():
            form.maximum(gauge)


def maker(
    kind: type[CustomCharacter], *, foe: bool = False
) -> Maker[CustomCharacter, CustomCharacter]:
    def describe(form: AnyGameForm) -> CustomCharacter:
        who = kind()
        _stats(form, who)
        if foe and (track := kind.HARM):
            size = form.number(_key(track), str(track), track.size, 1, d.LARGEST_NUMBER)
            who.values[f"{track.id} most"] = size
        for each in kind.SHEET.lists:
            _put(who, each.id, [], form.tags(_key(each), str(each), each.suggestions))
        return who

    return Maker(describe, lambda play, who: who)


def _written(lines: Sequence[str]) -> list[str]:
    return [*dict.fromkeys(line.strip() for line in lines if line.strip())]


def hero_roller(game: d.Description, kind: type[CustomCharacter]) -> HeroRoller[CustomCharacter]:
    """Deals the first ready hero's scores out again among stats alike, to be fair."""
    model = kind.ready(game.heroes[0]) if game.heroes else kind()
    alike: dict[object, list[d.Stat]] = {}
    for stat in game.sheet.stats:
        alike.setdefault((stat.low, stat.high, stat.look), []).append(stat)

    def make(play: AnyPlay) -> CustomCharacter:
        hero = kind(about=pick(play, "concept", _written(game.concepts) or CONCEPTS))
        for stats in alike.values():
            scores = pick_several(play, _key(stats[0]), [*map(model.number, stats)], len(stats))
            hero.values |= {stat.id: score for stat, score in zip(stats, scores, strict=True)}
        for each in game.sheet.lists:
            lines = _written(each.suggestions)
            number = min(len(lines), len(model.lines(each)) if game.heroes else 2)
            _put(hero, each.id, [], pick_several(play, _key(each), lines, number))
        return hero

    return HeroRoller(_written(game.names) or NAMES, make)
