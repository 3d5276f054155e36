"""This module reads what journals stored before format 3, when each change was only a sentence."""

from sixfold.journal.change import Change


def change_from_sentence(sentence: str) -> Change:
    """Return the change that a stored sentence stands for.

    Only bookkeeping, such as "Ines 6 → 5 LE", was written with an arrow.
    """
    return Change(kind="bookkeeping" if "→" in sentence else "news", words=sentence)
