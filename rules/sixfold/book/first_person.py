"""This module puts Sixfold's own sentences into the first person, for a player who writes so.

It knows only the grammar of the sparks and of the narrator, and is never given a player's prose.
"""

import re
from collections.abc import Iterable

from sixfold.book.prose import mid_sentence, sentence
from sixfold.journal.entry import Entry
from sixfold.names import short_form

_FIRST_PERSON = re.compile(r"\b(?:[Ii]|[Mm]y|me)\b")
_QUOTATION = re.compile("(“.*”)")
# In a spark, "you" is a subject before one of these words, and otherwise an object.
_AFTER_A_SUBJECT = (
    "already|are|belong|can|cannot|care|carry|come|could|did|dislike|distrust|do|expected|feared|"
    "find|go|got|grew|had|have|heard|hoped|know|lack|last|left|meant|missed|must|need|needed|"
    "never|next|once|overlooked|owe|promised|put|settle|stand|think|thought|were|will|wronged"
)
_YOU_AS_SUBJECT = rf"\bYou\b|\byou(?= (?:{_AFTER_A_SUBJECT})\b)"
_OTHER_WORDS = {
    "I are": "I am",
    "I were": "I was",
    "you": "me",
    "your": "my",
    "Your": "My",
    "yours": "mine",
    "yourself": "myself",
}
_IRREGULAR_VERBS = {"is": "am", "has": "have", "goes": "go", "passes": "pass"}


def is_in_first_person(entries: Iterable[Entry]) -> bool:
    """Return whether at least a third of the player's notes and deeds say "I", "me" or "my"."""
    own = (entry for entry in entries if entry.text and not entry.supplied)
    texts = [entry.text for entry in own if entry.kind in ("note", "move")]
    with_i = sum(1 for text in texts if _FIRST_PERSON.search(text))
    return bool(texts) and 3 * with_i >= len(texts)


def says_you(spark: str) -> bool:
    return you_as_i(spark) != spark


def you_as_i(spark: str) -> str:
    """Return a spark as its hero would tell it. A quoted name stays as it is."""
    parts = _QUOTATION.split(spark)
    for place in range(0, len(parts), 2):
        words = re.sub(_YOU_AS_SUBJECT, "I", parts[place])
        parts[place] = re.sub(
            rf"\b(?:{'|'.join(_OTHER_WORDS)})\b", lambda found: _OTHER_WORDS[found[0]], words
        )
    return "".join(parts)


def hero_as_i(words: str, hero: str) -> str:
    """Return words with "I" or "me" where they first name the hero."""
    # Capitals count, or a hero called Mark would be found in "finds its mark".
    forms = (hero, sentence(hero, stop=""), mid_sentence(hero), short_form(hero))
    names = "|".join(re.escape(name) for name in forms if name)

    def pronoun(found: re.Match[str]) -> str:
        verb = found["verb"]
        return f"I {_IRREGULAR_VERBS.get(verb, verb[:-1])}" if verb else "me"

    return re.sub(rf"(?<!\w)(?:{names})(?!\w)(?: (?P<verb>[a-z]+s)\b)?", pronoun, words, count=1)
