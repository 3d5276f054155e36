"""This module finds the dice that a header, a heading or a sentence names."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from sixfold.budget import READING
from sixfold.dice import NotationError, parse, possible_totals
from sixfold.dice.plain import from_plain, is_plain, with_hundreds
from sixfold.tables.dice_letters import with_d

_DIE = r"[0-9]{0,4}d(?:[0-9]{1,7}|%|(?-i:F))(?:[kd][hl][0-9]{0,4})?"
# In "d20 - 20 things", the second 20 belongs to the words.
_TERM = rf" ?[-−+*×x] ?{_DIE}|[-−+*×x][0-9]{{1,7}}| ?[-−+*×x] ?[0-9]{{1,7}}(?! ?\w)"
DICE = re.compile(rf"(?<![\w.]){_DIE}(?:{_TERM}){{0,9}}(?!\w)", re.IGNORECASE)

_EACH_DIE = re.compile(r"1?d([0-9]{1,2}) ?[;,/\\] ?(?=1?d[0-9])|1?d([0-9]{1,2})$", re.IGNORECASE)
_PREFIX = re.compile(r"dice: ?", re.IGNORECASE)
_WORDS = re.compile(r"\[[^\[\]]*\]| # .*")
_DIGIT_DICE = {2: "d66", 3: "d666"}

_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNT = rf"[1-9]|{'|'.join(_NUMBERS)}"
_POOL = r"\b(?P<pool>[1-9][0-9]?d[0-9]{1,3})\b"
_END = r"(?P<end>high|best|better|top|great|large|low|worst|worse|bottom|small)(?:e?st|e?r)?\b"
_WHICH = rf"(?:the )?(?:(?P<before>{_COUNT}) )?{_END}(?: (?P<after>{_COUNT})\b)?(?: di[c]?e\b)?"
_VERB = r"(?:(?P<keep>keep|tak|us|pick)|drop+|discard|ignor|remov)(?:e|ing)?"


@lru_cache(maxsize=64)
def totals_of(dice: str) -> Sequence[int]:
    """Return every total that the dice can roll, in rising order."""
    return possible_totals(parse(dice))


@lru_cache(maxsize=256)
def tidy_dice(text: str) -> str:
    """Return what `tidy_roll` does, but only for the plain notation that books use."""
    return tidy_roll(from_plain(text)) if is_plain(text) else ""


@lru_cache(maxsize=256)
def tidy_roll(text: str) -> str:
    """Return a roll's tidy spelling, with 1d6*10+1d6 as d66, or "" if the text is not a roll."""
    try:
        expression = parse(with_hundreds(text))
    except NotationError:
        return ""
    tidy = str(expression)
    if not is_plain(tidy):
        return tidy
    only_d6s = tidy.count("d") == len(re.findall(r"(?<![0-9])1d6\b(?!!)", tidy))
    digits = _DIGIT_DICE.get(tidy.count("d"))
    if only_d6s and digits and possible_totals(expression) == possible_totals(parse(digits)):
        return digits
    return tidy


def table_dice(text: str) -> str:
    """Return a roll as a table's dice, without its labels, or "" unless it gives one total."""
    dice = _WORDS.sub("", tidy_roll(text))
    if "#" in dice:
        return ""
    return _die_by_die(dice) or tidy_roll(dice)


def _die_by_die(formula: str) -> str:
    """Return the dice that "d6/d6" or "1d6;1d8" means, or "" for any other formula."""
    if len(formula) >= 20 or _EACH_DIE.sub("", formula):
        return ""
    sides = [int(a or b) for a, b in _EACH_DIE.findall(formula)]
    return digit_dice(sides) if len(sides) > 1 else ""


def digit_dice(sides: list[int]) -> str:
    """Return notation for dice that are read one after the other, as the digits of a number."""
    base = digit_base(sides)
    terms = [f"1d{n}*{base**place}" for place, n in enumerate(reversed(sides))]
    return tidy_dice("+".join(reversed(terms)).removesuffix("*1"))


def digit_base(sides: list[int]) -> int:
    """Return what each of those dice is worth beside the next: 10, or 100 for larger dice."""
    return 10 if max(sides[1:]) <= 10 else 100


def _keep_or_drop(found: re.Match[str]) -> str:
    """Return notation for a phrase such as "4d6 drop the lowest". With no verb, it keeps."""
    count = (found["before"] or found["after"] or "1").lower()
    action = "k" if found.groupdict().get("keep", True) else "d"
    end = "l" if found["end"].lower().startswith(("low", "wors", "bottom", "small")) else "h"
    return f"{found['pool']}{action}{end}{_NUMBERS.get(count, count)}"


_IN_WORDS: dict[str, str | Callable[[re.Match[str]], str]] = {
    # Games that use only d6s leave the sides out.
    r"(?<![\w.-])([1-6])d(?![\w%'’(]| \d)": r"\1d6",
    r"\b(two|three|four) (?:d(\d+)s?|(?:six-sided )?dice)\b": (
        lambda found: f"{_NUMBERS[found[1].lower()]}d{found[2] or 6}"
    ),
    r"\b1?(d\d{1,3}) twice(?=[ ,;(]+(?:and )?(?:keep|tak|us|pick|drop|discard))": r"2\1",
    r"\b1?(d\d{1,3}) twice,? and add\b": r"2\1",
    r"(\b\d{0,2}d\d{1,3}) minus (?=\d{0,2}d\d)": r"\1-",
    r"(\b\d{0,2}d\d{1,3}) (?:and|&|plus) (?:an? )?(?=\d{0,2}d\d)": r"\1+",
    rf"{_POOL}[ ,;:(–—-]{{1,3}}(?:and )?{_VERB} {_WHICH}\)?": _keep_or_drop,
    rf"{_POOL} ?[,(] ?{_WHICH}(?:\)|$)": _keep_or_drop,
    rf"\b{_WHICH} (?:of|from) {_POOL}": _keep_or_drop,
    r"\b1?d(\d{1,3}),? \(?(?:with |at )?(dis)?adv(?:antage)?\b\)?": (
        lambda found: f"2d{found[1]}k{'l' if found[2] else 'h'}1"
    ),
}


def in_notation(text: str) -> str:
    """Rewrite dice that are named in words, such as "2d6 drop lowest", as notation."""
    text = with_d(text)
    if "d" in text or "D" in text:
        READING.spend(10 + len(text))
        for pattern, notation in _IN_WORDS.items():
            text = re.sub(pattern, notation, text, flags=re.IGNORECASE)
    return text


def dice_in(text: str) -> list[str]:
    """Return the first few rolls that the text mentions."""
    found = DICE.findall(in_notation(text[-2_000:]))
    return [dice for each in found[:9] if (dice := tidy_dice(each))]


def header_dice(cell: str) -> str:
    """Return the dice in a column's header, such as "d20", "Roll (2d6)" or "dice: 1d6;1d6"."""
    formula = with_d(_PREFIX.sub("", cell, count=1))
    if "d" not in formula.lower() and not is_formula(cell):
        return ""
    tidy = table_dice if is_formula(cell) else tidy_dice
    return _die_by_die(formula) or tidy(formula[:1_001]) or next(iter(dice_in(cell)), "")


def is_formula(cell: str) -> bool:
    """Tell whether the header is written for a program, in Obsidian's "dice: 1d20" form."""
    return bool(_PREFIX.match(cell))
