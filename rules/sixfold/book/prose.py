"""This module makes sentences and paragraphs of loose words."""

import re
from collections import Counter
from collections.abc import Sequence

from sixfold.book.model import Span

# A line is one or more sentences of the book.
Line = list[Span]

_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_BLANK_LINE = re.compile(r"\n\s*\n")
# Such a word is no name, address or notation, so a capital cannot spoil it.
_PLAIN_FIRST_WORD = re.compile(r"""["'“‘(]*([^\W\d_]+)(?![\w@/]|[.:]\S)""")
_CHINESE_OR_JAPANESE = re.compile("[^A-Za-z]*[\u3040-\u30ff\u4e00-\u9fff]")
_WIDE_STOPS = {".": "\N{IDEOGRAPHIC FULL STOP}", "?": "\N{FULLWIDTH QUESTION MARK}"}
_NEVER_NAMES = frozenset(
    {"A", "An", "The", "You", "Your", "My", "It", "Someone", "Something", "As"}
)


class Variety:
    """A `Variety` takes the ways to say a thing in turn, so that a book does not repeat itself."""

    def __init__(self) -> None:
        self._times_said = Counter[str]()

    def of(self, ways: Sequence[str]) -> str:
        times = self._times_said[ways[0]]
        self._times_said[ways[0]] += 1
        return ways[times % len(ways)]


def in_words(number: int) -> str:
    """Return a number below 100 as it is spelled, and a higher one in figures."""
    if number < 20:
        return _NUMBERS.split()[number]
    if number >= 100:
        return f"{number:,}"
    tens, ones = divmod(number, 10)
    return _TENS.split()[tens - 2] + (f"-{in_words(ones)}" if ones else "")


def sentence(text: str, stop: str = ".") -> str:
    """Return words with a first capital and a closing stop, and with no other change."""
    text = text.strip()
    first = _PLAIN_FIRST_WORD.match(text)
    if first and first[1].islower():
        start = first.start(1)
        text = text[:start] + text[start].title() + text[start + 1 :]
    if _CHINESE_OR_JAPANESE.fullmatch(text):
        stop = _WIDE_STOPS.get(stop, stop)
    return text + stop if _lacks_a_stop(text) else text


def paragraphs(text: str) -> list[str]:
    """Return what somebody typed, split at its blank lines."""
    lines = "\n".join(text.splitlines())
    return [part.strip() for part in _BLANK_LINE.split(lines) if part.strip()]


def plain(text: str) -> Line:
    """Return words as a sentence, or nothing if there are none."""
    return [Span(sentence(text))] if text.strip() else []


def naming(lead: str, name: str) -> Line:
    """Return a sentence that ends with a name in italics, which may have a stop of its own."""
    name = name.strip()
    line = [Span(f"{lead} "), Span(name, italic=True)]
    return [*line, Span(".")] if _lacks_a_stop(name) else line


def uncapitalised(text: str) -> str:
    return text if text.startswith("I ") else text[:1].lower() + text[1:]


def mid_sentence(text: str) -> str:
    """Return somebody's words without their first capital, if that cannot be a name's."""
    return uncapitalised(text) if text.partition(" ")[0] in _NEVER_NAMES else text


def run_on(first: Line, second: Line) -> Line:
    """Return two lines as one, with a space between them and no more spans than it needs."""
    line = [*first]
    for span in [Span(" "), *second] if first and second else second:
        if line and line[-1].italic == span.italic:
            line[-1] = Span(line[-1].text + span.text, span.italic)
        else:
            line.append(span)
    return line


def words_of(line: Line) -> str:
    return "".join(span.text for span in line)


def _lacks_a_stop(text: str) -> bool:
    return text.rstrip("\"'”’)]*_")[-1:].isalnum()
