"""This module tells how a roll went: as dice to the side, or in a sentence where they are off."""

from sixfold.book.model import SideRoll
from sixfold.book.names import Names
from sixfold.book.prose import Variety, sentence
from sixfold.journal.entry import Beat, Entry
from sixfold.journal.wording import joined

_SUCCESS = ("It works.", "It goes well.", "It comes off.")
_FAILURE = ("It does not work.", "It goes badly.", "It is no good.")
# A beat's gist comes before its tone.
_SENTENCES = {
    "best": _SUCCESS,
    "good": _SUCCESS,
    "mixed": ("It works, but not cleanly.", "It works, at a price.", "It works, after a fashion."),
    "bad": _FAILURE,
    "worst": _FAILURE,
    "hit": ("The attack strikes home.", "The attack finds its mark."),
    "miss": ("The attack misses.", "The attack comes to nothing."),
    "draw": ("Nobody gets the better of it.", "Neither side gives way."),
}
# Either side may have begun a contest, so these always say whose result it is.
_CONTESTS = {
    "won": ("{} has the better of it.", "{} comes out on top."),
    "lost": ("{} has the worst of it.", "It goes against {}."),
}
# In a party, these say whose attempt it was.
_NAMED = {
    "best": ("{} manages it.", "It goes well for {}."),
    "good": ("{} manages it.", "It goes well for {}."),
    "mixed": ("{} manages it, but not cleanly.", "{} manages it, at a price."),
    "bad": ("{} cannot manage it.", "It goes badly for {}."),
    "worst": ("{} cannot manage it.", "It goes badly for {}."),
}


def side_rolls(entry: Entry, beats: list[Beat], names: Names) -> list[SideRoll]:
    """Return the roll that decided a move for each who made it. Damage and the like stay out."""
    rolls = []
    for who, part in _parts(entry, beats):
        rolled = next((beat for beat in part if beat.is_roll and beat.gist != "rival"), Beat())
        result = _result(part)
        caption = result.outcome.replace(" · ", ", ")
        if not caption and rolled.total is not None:
            caption = f"{rolled.total} in all"
        if caption:
            needs_a_name = (
                names.is_party and who not in caption and result.gist not in ("draw", *_CONTESTS)
            )
            whose = (names.hero_called(who) or who) if needs_a_name else ""
            rolls.append(SideRoll(rolled.dice, joined(": ", whose, caption), result.tone))
    return rolls


def outcome_sentences(entry: Entry, beats: list[Beat], names: Names, variety: Variety) -> list[str]:
    """Return a sentence for each who made a move, which says whether it worked."""
    sentences = []
    for who, part in _parts(entry, beats):
        result = _result(part)
        kind = result.gist or result.tone
        if kind in _CONTESTS and who:
            sentences.append(sentence(variety.of(_CONTESTS[kind]).format(names.of_actor(who))))
        elif names.is_party and names.hero_called(who) and kind in _NAMED:
            sentences.append(sentence(variety.of(_NAMED[kind]).format(names.of_actor(who))))
        elif kind in _SENTENCES:
            sentences.append(variety.of(_SENTENCES[kind]))
        elif result.dice and result.outcome.replace(" ", "").isalpha():
            # A custom game need not say whether a result is good, and then only its name tells.
            sentences.append(sentence(f"It comes down to this: {result.outcome.lower()}"))
    return sentences


def _parts(entry: Entry, beats: list[Beat]) -> list[tuple[str, list[Beat]]]:
    """Return each who made the move, with their beats that stand."""
    parts: list[tuple[str, list[Beat]]] = [(entry.who, [])]
    for beat in beats:
        if beat.who:
            parts.append((beat.who, []))
        if not beat.discarded and beat.gist not in ("twist", "row", "remark"):
            parts[-1][1].append(beat)
    return [(who, part) for who, part in parts if part]


def _result(part: list[Beat]) -> Beat:
    """Return the beat that says how it went. A part with no roll and no verdict has none."""
    judged = (beat for beat in part if beat.outcome and beat.tone != "plain")
    rolled = (beat for beat in part if beat.outcome and beat.is_roll)
    result = next(judged, None) or next(rolled, Beat())
    is_attempt = any(beat.is_roll for beat in part) or not result.changes or bool(result.gist)
    return result if is_attempt else Beat()
