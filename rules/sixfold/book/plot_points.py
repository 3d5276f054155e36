"""This module tells what an entry did to the story's shape."""

from dataclasses import replace

from sixfold.book.model import Span
from sixfold.book.prose import Line, Variety, mid_sentence, naming, plain, sentence
from sixfold.campaign.campaign import AnyCampaign
from sixfold.journal.entry import Entry
from sixfold.journal.plot import PlotEvent, PlotPoint
from sixfold.names import Name

# A name may be a question, a phrase or a whole sentence, so it always follows a colon. The first
# words lead up to a question, and the second to anything else.
_LEADS: dict[PlotEvent, tuple[str, str]] = {
    "kept": ("That leaves a question:", "That leaves something to be settled:"),
    "step": ("One question is nearer its answer:", "One matter is nearer its end:"),
    "deciding": ("Here the question will be settled:", "Here one thing will be settled:"),
    "closed": ("So a question has its answer:", "So one matter is settled:"),
    "reopened": ("An old question is open again:", "One matter is not settled after all:"),
    "filled": ("Time runs out:", "Time runs out:"),
    "averted": ("One danger has passed:", "One danger has passed:"),
}
_STEPS_TO_AN_ANSWER = ("The answer is a little nearer.", "Another piece falls into place.")
_STEPS_TO_AN_END = ("The end is a little nearer.", "That is one more step along the way.")
_WHAT_REMAINS = ("One matter remains:", "There is also this:")
_WHAT_BECAME = ("And what of {}?", "And {}?")


class PlotTeller:
    """A `PlotTeller` gives the words that come before the player's own line, if any need to."""

    def __init__(self, campaign: AnyCampaign, variety: Variety) -> None:
        self._campaign, self._variety = campaign, variety
        self._loose_ends = {end.id: end for end in campaign.loose_ends}
        self._threads = {end.id for end in (*campaign.threads, *campaign.clocks)}
        self._has_epilogue = False

    def lead(self, entry: Entry, plot: PlotPoint, told: set[int], just_told: str) -> Line:
        """Return the words. `told` holds the ids of the entries that are in the book so far."""
        if plot.event == "epilogue":
            self._has_epilogue = True
            return self._epilogue_prompt(entry, plot.subject)
        if plot.event == "resumed":
            # An ending of which nothing was told needs no taking back.
            had_epilogue, self._has_epilogue = self._has_epilogue, False
            return plain("But the story does not end there." if had_epilogue else "")
        if plot.event == "deciding":
            return self._deciding(entry, plot)
        if plot.event == "end" or not plot.subject.strip():
            return []
        if plot.event == "kept":
            return self._kept(entry, plot, told, just_told)
        if plot.event == "step":
            return [] if entry.text else self._bare_step(entry, plot)
        if entry.text and plot.event == "closed" and _is_question(plot.subject):
            return [Span(sentence(plot.subject), italic=True)]  # The player's line answers it.
        if entry.text and Name.of(plot.subject, kind="thread").is_in(entry.text):
            return []
        return _with_subject(plot)

    def _deciding(self, heading: Entry, plot: PlotPoint) -> Line:
        """Name the thread. A heading is never secret, so only a beat of it says which that is."""
        ids = (id for beat in heading.beats for id in beat.about if id in self._threads)
        subject = plot.subject or next((str(self._loose_ends[id]) for id in ids), "")
        if not subject:
            return []
        if _says(heading.title, subject) or subject == str(self._campaign.question):
            return plain("This is where it will be settled.")
        return _with_subject(replace(plot, subject=subject))

    def _kept(self, entry: Entry, plot: PlotPoint, told: set[int], just_told: str) -> Line:
        """Bring in what was kept, unless the book has told what it was kept from."""
        end = self._loose_ends.get(_subject_id(entry))
        if end is None or end.origin in told or _says(just_told, plot.subject):
            return []
        if end.id in self._threads:
            return _with_subject(plot)
        lead = "A new place comes into the story:" if end.place else "Someone comes into the story:"
        return plain(f"{lead} {mid_sentence(plot.subject)}")

    def _bare_step(self, entry: Entry, plot: PlotPoint) -> Line:
        question = self._campaign.question
        if question is None or question.id != _subject_id(entry):
            return _with_subject(plot)
        ways = _STEPS_TO_AN_ANSWER if _is_question(plot.subject) else _STEPS_TO_AN_END
        return plain(self._variety.of(ways))

    def _epilogue_prompt(self, entry: Entry, subject: str) -> Line:
        if not subject.strip() or not entry.text:
            return []
        if _is_question(subject):
            return [Span(sentence(subject), italic=True)]
        if _subject_id(entry) in self._threads:
            is_named = _says(entry.text, subject)
            return [] if is_named else naming(self._variety.of(_WHAT_REMAINS), subject)
        name = subject.partition(", ")[0].strip().rstrip(".")
        if _names_someone(entry.text, name):
            return []
        return plain(self._variety.of(_WHAT_BECAME).format(mid_sentence(name)))


def _with_subject(plot: PlotPoint) -> Line:
    for_question, for_phrase = _LEADS[plot.event]
    return naming(for_question if _is_question(plot.subject) else for_phrase, plot.subject)


def _subject_id(entry: Entry) -> int:
    return entry.about[0] if entry.about else 0


def _is_question(name: str) -> bool:
    return name.rstrip().endswith("?")


def _says(text: str, words: str) -> bool:
    return words.casefold().strip(" .") in text.casefold()


def _names_someone(text: str, name: str) -> bool:
    """Return whether a line has the whole name, or begins with one word of it."""
    return _says(text, name) or Name.of(name).is_in(" ".join(text.split()[:2]))
