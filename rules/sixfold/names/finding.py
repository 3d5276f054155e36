"""This module finds a name by the whole of it, or by any word that sets it apart."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from sixfold.names import english

_ACCENTS = re.compile("[\u0300-\u036f]")
_PLAIN_LETTERS = str.maketrans({"’": "'", "ß": "ss", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L"})
# Thai, Lao, kana, Chinese characters and Hangul have no space after a name.
_KATAKANA = "\u30a1-\u30fa\u30fc"
_HIRAGANA = "\u3041-\u309f"
_OTHER_UNSPACED = "\u0e00-\u0eff\u3400-\u9fff\uac00-\ud7af"
# These are slow to compile, so they stay strings until a name is first sought.
_UNSPACED = f"[{_KATAKANA}]+|[{_HIRAGANA}]+|[{_OTHER_UNSPACED}]+"
_LETTER = rf"(?:(?!{_UNSPACED})[\w\u0900-\u0dff])"  # `\w` lacks the Indic vowel signs.
_TOKEN = rf"{_UNSPACED}|{_LETTER}+(?:'{_LETTER}+)*|[,;:(—]"
# A name in Greek or Cyrillic takes endings, and one in Hebrew or Arabic takes prefixes too.
_WORD_START = "(?<![0-9A-Za-z\u00c0-\u052f])"
_WORD_END = "(?![0-9A-Za-z\u00c0-\u024f])"
_NOT_A_QUESTION = r"(?! (?:I|you|he|she|it|we|they|the|an?|my|this|that|there|any\w*|some\w*)\b)"


def folded(text: str) -> str:
    """Return text without its accents, and with its capitals as they were."""
    if text.isascii():
        return text
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


@dataclass(frozen=True)
class _Word:
    text: str
    needs_capital: bool = False


@dataclass(frozen=True)
class Name:
    """A `Name` can be looked for in any text, whatever its accents."""

    whole: _Word
    parts: tuple[_Word, ...]

    @classmethod
    def of(cls, name: str, others: Iterable[str] = (), kind: str = "person") -> "Name":
        """Return a name that is not found by any word that it shares with one of the `others`.

        `kind` is "person", "place", or any other word for a name that may be a whole sentence.
        """
        shared = frozenset[str]().union(*map(_words_claimed_by, others))
        text = " ".join(folded(name).split())
        whole = _Word(text, needs_capital=text.istitle() and text.casefold() in english.COMMON)
        parts = (
            word
            for word in _telling_words(text, kind)
            if word.text.casefold().removeprefix("the ") not in shared
        )
        return cls(whole, tuple(parts))

    @property
    def spellings(self) -> list[str]:
        """Return the words of which a text must hold one, in folded small letters."""
        return [word.text.casefold() for word in (self.whole, *self.parts) if word.text]

    def is_in(self, text: str) -> bool:
        """Return whether the text has the whole name, or a word that sets it apart."""
        return _has_any(text, (self.whole, *self.parts))

    def is_whole_in(self, text: str) -> bool:
        return _has_any(text, (self.whole,))


def _has_any(text: str, words: Iterable[_Word]) -> bool:
    text, small = _prepared(text)
    # Patterns are slow to compile, so only a word that may be there gets one.
    likely = (word for word in words if word.text and word.text.casefold() in small)
    return any(_pattern(word).search(text) for word in likely)


@lru_cache(maxsize=2)
def _prepared(text: str) -> tuple[str, str]:
    """Return a text folded, with and without its capitals. Many names are sought in one text."""
    plain = " ".join(folded(text).split())
    return plain, plain.casefold()


@lru_cache(maxsize=256)
def _pattern(word: _Word) -> re.Pattern[str]:
    text = word.text
    start = "" if re.match(_UNSPACED, text[0]) else _WORD_START
    end = "" if re.match(_UNSPACED, text[-1]) else _WORD_END
    if not word.needs_capital:
        return re.compile(f"{start}(?i:{re.escape(text)}){end}")
    if text.casefold() in english.COMMON:
        end += _NOT_A_QUESTION  # "Will it hold?" is not about Will.
    return re.compile(f"{start}{re.escape(text[0])}(?i:{re.escape(text[1:])}){end}")


@lru_cache(maxsize=1024)
def _words_claimed_by(name: str) -> frozenset[str]:
    """Return a name's words. "Voss's lab" has no claim to "Voss", and keeps its "'s" for that."""
    return frozenset(re.findall(_TOKEN, folded(name).casefold()))


@lru_cache(maxsize=1024)
def _telling_words(name: str, kind: str) -> tuple[_Word, ...]:
    """Return the words by which someone would call a name: its proper names and its nouns."""
    tokens = [token.removesuffix("'s") for token in re.findall(_TOKEN, name)]
    if kind not in ("person", "place") and tokens:
        tokens[0] = tokens[0].lower()  # A sentence begins with a capital, whatever its first word.
    unspaced = [token for token in tokens if re.match(_UNSPACED, token) and len(token) > 1]
    spaced = [token for token in tokens if not re.match(_UNSPACED, token)]
    nouns = [_Word(noun) for noun in _nouns(spaced, kind)]
    return (*map(_Word, filter(_is_not_grammar, unspaced)), *_proper_names(spaced, kind), *nouns)


def _is_not_grammar(run: str) -> bool:
    """Return False for hiragana, in which Japanese writes its particles and endings."""
    return re.match(f"[{_HIRAGANA}]", run) is None


def _proper_names(tokens: list[str], kind: str) -> Iterator[_Word]:
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        small = token.casefold()
        if not token[0].isupper() or len(token) == 1:
            continue
        if small in english.TITLES and following[:1].isupper():
            if kind == "person":
                yield _Word(f"the {small}")
            continue
        if small in english.COMMON and not (kind == "person" and small in ("will", "may")):
            continue
        is_a_word_too = len(token) < 3 or small in english.COMMON or small in english.ALSO_NAMES
        # The parts of a place's name are often plain words, as in "Second Chance".
        yield _Word(token, needs_capital=is_a_word_too or (kind == "place" and len(tokens) > 1))
        if kind == "place" and not following:
            yield _Word(f"the {small}")


def _nouns(tokens: list[str], kind: str) -> list[str]:
    """Return the words in small letters that seem to be nouns, by where they stand."""
    nouns: list[str] = []
    previous = ""
    in_phrase = has_noun = is_description = False
    for token in tokens:
        small = token.casefold()
        if not token[0].isalnum():
            in_phrase = has_noun = is_description = False
        elif small in english.DETERMINERS:
            in_phrase, has_noun = True, False
        elif small in english.LINKS or small in english.BEFORE_A_VERB:
            in_phrase = has_noun = False
            is_description = kind in ("person", "place")
        elif _may_be_a_noun(token, previous) and not is_description:
            if in_phrase and has_noun:
                nouns.pop()  # In "the cargo bay", the last word is the noun.
            nouns.append(token)
            has_noun = True
        elif has_noun:
            in_phrase = has_noun = False
        previous = small
    return nouns


def _may_be_a_noun(token: str, previous: str) -> bool:
    if token[0].isupper() or token.isdigit() or len(token) < 3 or "'" in token:
        return False
    is_verb = previous in english.BEFORE_A_VERB or english.is_verb_form(token)
    return not (is_verb or english.is_common(token))
