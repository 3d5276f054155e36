"""This module gives the form of a name that can stand in the middle of a sentence."""

import re
from itertools import pairwise

from sixfold.names import english

_DESCRIPTION = re.compile(r"[,;:]\s| [(—–-]")
# A spark speaks to the player, and of someone who has been met already.
_FIRST_WORDS = {"a": "the", "an": "the", "my": "your", "our": "your", "someone": "the one"}
_BEFORE_A_CLAUSE = (english.LINKS - {"of", "known", "called", "named"}) | {"that", "where"}


def short_form(name: str) -> str:
    """Return "Pavel" for "Pavel, the steward", and "the child" for "A child who saw it all"."""
    first, *rest = _DESCRIPTION.split(name.strip(), maxsplit=1)[0].split() or [name]
    if rest and first.lower() == "someone":
        return " ".join([_FIRST_WORDS["someone"], *rest])
    has_determiner = bool(rest) and first.lower() in english.DETERMINERS
    if not has_determiner:
        return " ".join([first, *_before_any_clause(rest)])
    noun, *rest = rest
    return " ".join(
        [_FIRST_WORDS.get(first.lower(), first.lower()), noun, *_before_any_clause(rest)]
    )


def _before_any_clause(words: list[str]) -> list[str]:
    for place, (word, following) in enumerate(pairwise(words)):
        is_participle = english.is_verb_form(word) and word.islower()
        begins_phrase = following in english.DETERMINERS or following in english.LINKS
        if word in _BEFORE_A_CLAUSE or (is_participle and begins_phrase):
            return words[:place]
    return words
