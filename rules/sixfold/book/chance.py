"""This module tells what chance put into the story: answers, sparks and the rows of tables."""

import re

from sixfold.book.prose import Variety, mid_sentence, paragraphs, sentence, uncapitalised
from sixfold.journal.entry import Beat, Entry
from sixfold.names import short_form

# By the need that an answer leaves, these are its first words, and its last if no spark follows.
_OPEN_ANSWERS = {
    "snag": ("Yes, but", ("there is a catch", "it is not so simple")),
    "relief": ("No, but", ("all is not lost", "there is more to it")),
    "boon": ("Yes, and", ("that is not all", "there is more besides")),
    "blow": ("No, and", ("that is not the worst of it", "there is worse to come")),
}
# These sparks are only a noun phrase, unless they are about something that the story has.
_SPARK_LEADS = {
    "person": "Someone comes into it",
    "hero": "Someone comes into it",
    "group": "Others come into it",
    "feeling": "A feeling takes hold",
    "thing": "Something turns up",
    "place": "The way leads somewhere new",
}
_PLAIN_LEAD = "Then there is this"  # It suits a phrase and a whole sentence alike.
_ROW_LEADS = ("Something new comes into it", _PLAIN_LEAD, "Chance adds something")
_MOST_WORDS_IN_A_LABEL = 3


def answer(entry: Entry, beat: Beat, spark: str, variety: Variety) -> str:
    """Return an oracle's answer. `spark` is the clause that completes it, if one was drawn."""
    # A custom oracle may have answers that are whole as they stand.
    is_open = beat.outcome.endswith(("…", "...", " but", " and"))
    if is_open and entry.leaves in _OPEN_ANSWERS:
        opening, endings = _OPEN_ANSWERS[entry.leaves]
        return sentence(f"{opening} {spark or variety.of(endings)}")
    return f"{sentence(beat.outcome)} {sentence(spark)}".strip()


def spark_clause(line: str, subject: str | None) -> str:
    """Return a spark for the middle of a sentence. `subject` is None if it is about nothing known.

    Only the name of its subject gives a spark's first word a capital of its own.
    """
    first_word = line.partition(" ")[0].partition("'")[0].partition("’")[0].rstrip(",")
    # A subject that has been renamed or removed since may be the first word all the same.
    names = [*(subject or "").replace(",", " ").split()[:1], short_form(subject or "")]
    is_named = any(name and name in line for name in names)
    if subject is None or (is_named and first_word not in subject):
        return uncapitalised(line)
    return mid_sentence(line)


def lone_spark(entry: Entry, line: str) -> str:
    """Return a spark that completes nothing as a sentence."""
    if entry.leaves in _SPARK_LEADS and not entry.about:
        return sentence(f"{_SPARK_LEADS[entry.leaves]}: {uncapitalised(line)}")
    return sentence(line)


def table_row(table: str, row: str, variety: Variety, *, was_asked: bool) -> str:
    """Return a row, which may be a word, a phrase or a passage, with what it needs before it."""
    if re.fullmatch(r"\w+ \+ \w+", row) and not was_asked:
        return sentence(f"Two words come to mind: {row.replace('+', 'and').lower()}")
    row = "\n".join(paragraphs(row)).replace(" + ", " and ").replace(" · ", ", ")
    if was_asked or row.endswith((".", "!", "?", "”", '"')):
        return sentence(row)
    if len(row.split()) <= _MOST_WORDS_IN_A_LABEL:
        is_a_noun = table.replace(" ", "").isalpha() and table[1:].islower()
        what = f"the {table.lower().removeprefix('the ')}" if is_a_noun else "what comes next"
        return sentence(f"Chance decides {what}: {mid_sentence(row)}")
    if row.startswith(("A ", "An ")):
        return sentence(f"{variety.of(_ROW_LEADS)}: {uncapitalised(row)}")
    if row.startswith(("Something ", "Someone ", "Half ")):
        return sentence(f"{_PLAIN_LEAD}: {uncapitalised(row)}")
    return sentence(row)
