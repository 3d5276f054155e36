"""This module tells a journal's entries in order, as the passages of a book."""

from collections.abc import Iterator, Sequence

from sixfold.book import chance
from sixfold.book.first_person import hero_as_i, is_in_first_person, says_you, you_as_i
from sixfold.book.model import Detail, Illustration, Paragraph, Passage, Span
from sixfold.book.names import Names
from sixfold.book.outcomes import outcome_sentences, side_rolls
from sixfold.book.plot_points import PlotTeller
from sixfold.book.prose import (
    Line,
    Variety,
    mid_sentence,
    paragraphs,
    plain,
    run_on,
    sentence,
    words_of,
)
from sixfold.book.turning_points import turning_point
from sixfold.book.twists import twist_clause
from sixfold.campaign.campaign import AnyCampaign
from sixfold.engine.game import AnyGame
from sixfold.journal.change import Change
from sixfold.journal.entry import HEADINGS, Beat, Entry
from sixfold.moves.plot import is_progress

LONGEST_RUN_ON = 320  # What has no words of a player's joins a paragraph of fewer characters.
_SUDDENLY = ("Just then", "Without warning", "All at once")
_UNANSWERED = ("Before there is an answer", "There is no time to find out, because")


class Narrator:
    """A `Narrator` remembers what it has told, so as to say nothing twice."""

    def __init__(
        self, game: AnyGame, campaign: AnyCampaign, entries: Sequence[Entry], detail: Detail
    ) -> None:
        self._detail, self._variety = detail, Variety()
        self._names = Names(game, campaign, entries)
        self._is_in_first_person = is_in_first_person(entries)
        self._plot = PlotTeller(campaign, self._variety)
        self._subjects = {each.id: str(each) for each in (*campaign.loose_ends, *campaign.heroes)}
        self._health = {
            hero.id: [each.short for each in hero.gauges()[:1]] for hero in campaign.heroes
        }
        self._told: set[int] = set()
        self._passages: list[Passage] = []
        self._may_run_on = self._has_just_succeeded = False
        self._is_after_an_attempt = False  # The last paragraph has a player's words, or dice.
        self._states: dict[int, str] = {}  # These were last told of each character in this chapter.

    def tell(self, entries: Sequence[Entry]) -> list[Passage]:
        """Return the passages of one chapter."""
        self._passages, self._may_run_on, self._states = [], False, {}
        for entry, spark in _with_sparks(entries):
            if entry.picture:
                self._passages.append(Illustration(entry.id, entry.picture))
            if self._detail == "words":
                self._tell_only_words(entry)
            else:
                self._tell_entry(entry, spark)
            self._has_just_succeeded = entry.id in self._told and is_progress(entry)
        return self._passages

    def _tell_only_words(self, entry: Entry) -> None:
        if not entry.supplied:
            self._add_typed(entry, [])
        for beat in entry.beats:
            if beat.gist == "remark":
                self._add(entry, plain(beat.detail), secret=beat.secret)

    def _tell_entry(self, entry: Entry, spark: Entry | None) -> None:
        # What comes of a move without words must not seem to come of the attempt before it.
        if _begins_a_paragraph(entry) or (entry.kind == "move" and self._is_after_an_attempt):
            self._may_run_on = False
        self._tell_words(entry)
        beats = [beat for beat in entry.beats if entry.secret or not beat.secret]
        is_attempt = entry.kind in ("move", "dice")
        if is_attempt and entry.text.strip():
            self._tell_outcome(entry, beats)
        if not entry.plot or entry.kind in HEADINGS:
            self._tell_chance(entry, spark)
        for beat in entry.beats:
            for line in self._turning_points(beat.changes):
                self._add(entry, line, secret=beat.secret)
        if is_attempt and self._detail == "dice" and entry.id in self._told:
            rolls = side_rolls(entry, beats, self._names)
            self._last_paragraph_of(entry).rolls += rolls
            self._is_after_an_attempt |= bool(rolls)

    def _tell_words(self, entry: Entry) -> None:
        """Tell the player's words, after whatever a turn of the plot puts before them."""
        plot = entry.plot
        lead = self._plot.lead(entry, plot, self._told, self._last) if plot else []
        if entry.kind in HEADINGS:
            self._add(entry, lead, secret=any(beat.secret for beat in entry.beats))
            lead = []
        is_step = plot is not None and plot.event == "step"
        repeats = is_step and entry.text.strip(". ").casefold() in self._last.casefold()
        if entry.text.strip() and not repeats:
            self._add_typed(entry, lead)
        else:
            self._add(entry, lead)

    def _tell_outcome(self, entry: Entry, beats: list[Beat]) -> None:
        """Say in words what the dice would show, if they are off."""
        if self._detail != "story":
            return
        for words in outcome_sentences(entry, beats, self._names, self._variety):
            self._add(entry, plain(self._as_the_teller_says(words)))
        changes = [change for beat in beats for change in beat.changes]
        fates = {change.id for change in changes if change.kind == "state"}
        for change in changes:
            is_harm = (
                change.what in self._health.get(change.id, ()) and change.after < change.before
            )
            if is_harm and change.id not in fates:
                fates.add(change.id)
                hurt = Change(kind="state", id=change.id, who=change.who, what="hurt")
                self._add(entry, self._turning_point(hurt))

    def _tell_chance(self, entry: Entry, spark: Entry | None) -> None:
        """Tell the entry's answer, twist, sparks and rows, with the spark that completes it."""
        line = clause = ""
        if spark:
            subject = self._subjects.get(spark.about[0], "") if spark.about else None
            line = self._spark_line(spark, spark.beats[0])
            clause = chance.spark_clause(line, subject)
            self._told.add(spark.id)
        was_asked = _asks(entry)
        has_twist = any(beat.gist == "twist" for beat in entry.beats)
        for beat in entry.beats:
            words = ""
            if beat.gist == "twist":
                words = self._twist(entry, beat)
                if spark:  # One that is about something known is a sentence of its own.
                    words += f". {line}" if spark.about else f": {clause}"
            elif beat.gist == "row":
                table = (beat.label or entry.title).partition(" · ")[0]
                words = chance.table_row(table, beat.outcome, self._variety, was_asked=was_asked)
            elif beat.gist == "remark":
                words = beat.detail
            elif entry.kind == "oracle" and beat.outcome and not has_twist:
                words = chance.answer(entry, beat, clause, self._variety) if was_asked else clause
            elif entry.kind == "spark" or (entry.kind in HEADINGS and not beat.is_roll):
                self._add(entry, self._lone_spark(entry, beat), secret=beat.secret)
            self._add(entry, plain(words), secret=beat.secret)

    def _lone_spark(self, entry: Entry, beat: Beat) -> Line:
        """Return a spark that completes nothing. One that still says "you" is another voice."""
        words = self._spark_line(entry, beat)
        if entry.kind == "spark":
            words = chance.lone_spark(entry, words)
        if entry.leaves == "trouble" and self._has_just_succeeded:
            words = f"But {mid_sentence(words)}"
        return [Span(span.text, italic=says_you(words)) for span in plain(words)]

    def _twist(self, entry: Entry, beat: Beat) -> str:
        is_opening = entry.kind in HEADINGS
        if is_opening:
            lead = "As the story opens"
        elif _asks(entry):
            lead = self._variety.of(_UNANSWERED)
        else:
            lead = self._variety.of(_SUDDENLY)
        comma = "" if lead.endswith("because") else ","
        clause = twist_clause(beat, self._names, is_opening=is_opening)
        return f"{lead}{comma} {self._as_the_teller_says(clause)}"

    def _turning_points(self, changes: list[Change]) -> Iterator[Line]:
        for change in changes:
            if change.kind == "state":
                self._names.follow(change)
                state = change.told or change.what
                if self._states.get(change.id) == state and change.what in ("dying", "grown"):
                    continue
                self._states[change.id] = state
            yield self._turning_point(change)

    def _turning_point(self, change: Change) -> Line:
        words = turning_point(change, self._names, self._variety, self._last)
        who = self._names.heroes.get(change.id, change.who)
        # Whoever has only just joined is not yet the "I" of the story.
        is_about_the_teller = who == self._teller and change.what != "joined"
        return plain(self._as_the_teller_says(words) if is_about_the_teller else words)

    @property
    def _teller(self) -> str:
        """Return the name of the hero whom the player calls "I", or "" if there is none."""
        return self._names.only_hero if self._is_in_first_person else ""

    def _as_the_teller_says(self, words: str) -> str:
        return hero_as_i(words, self._teller) if self._teller else words

    def _spark_line(self, spark: Entry, beat: Beat) -> str:
        if not self._teller:
            return beat.outcome
        is_about_a_hero = any(id in self._names.heroes for id in (*spark.about, *beat.about))
        return you_as_i(self._as_the_teller_says(beat.outcome) if is_about_a_hero else beat.outcome)

    @property
    def _last(self) -> str:
        """Return the words of the last paragraph."""
        last = self._passages[-1] if self._passages else None
        return words_of(last.spans) if isinstance(last, Paragraph) else ""

    def _last_paragraph_of(self, entry: Entry) -> Paragraph:
        """Return the paragraph that an entry's dice go beside, which is as secret as they are."""
        found = (each for each in reversed(self._passages) if isinstance(each, Paragraph))
        return next((each for each in found if each.secret == entry.secret), Paragraph(0, []))

    def _add_typed(self, entry: Entry, lead: Line) -> None:
        """Begin a paragraph with the player's words, and another at each of their blank lines."""
        if entry.heard_by and self._detail != "words":
            lead = [Span(f"{entry.who or 'Someone'} whispers:")]
        is_question = _asks(entry)
        for words in paragraphs(entry.text):
            span = Span(sentence(words, "?" if is_question else "."), italic=is_question)
            self._passages.append(Paragraph(entry.id, run_on(lead, [span]), secret=entry.secret))
            self._told.add(entry.id)
            lead, self._may_run_on = [], entry.kind != "note"
            self._is_after_an_attempt = True

    def _add(self, entry: Entry, line: Line, *, secret: bool = False) -> None:
        """Add the narrator's words, to the last paragraph if they can follow on from it."""
        if not line:
            return
        secret = secret or entry.secret
        last = self._passages[-1] if self._passages else None
        is_short = self._may_run_on and len(self._last) < LONGEST_RUN_ON
        follows_on = is_short or entry.id in self._told
        if isinstance(last, Paragraph) and last.secret == secret and follows_on:
            last.spans = run_on(last.spans, line)
        else:
            self._passages.append(Paragraph(entry.id, run_on([], line), secret=secret))
            self._is_after_an_attempt = False
        self._told.add(entry.id)
        self._may_run_on = True


def _asks(entry: Entry) -> bool:
    """Return whether an entry's text is a question that the entry answers."""
    if entry.kind == "table":
        return entry.text.rstrip().endswith("?")
    has_an_answer = any(beat.gist != "twist" for beat in entry.beats)
    return entry.kind == "oracle" and has_an_answer and bool(entry.text.strip())


def _begins_a_paragraph(entry: Entry) -> bool:
    """Return whether an entry is something new, and not what came of the one before."""
    if entry.plot:
        return entry.plot.event not in ("step", "kept")
    is_arrival = any(change.what == "joined" for change in entry.changes)
    return is_arrival or any(beat.gist in ("twist", "row") for beat in entry.beats)


def _with_sparks(entries: Sequence[Entry]) -> Iterator[tuple[Entry, Entry | None]]:
    """Yield each entry, with the spark after it if that completes its answer or its twist."""
    used = None
    for entry, following in zip(entries, [*entries[1:], None], strict=False):
        if entry is not used:
            used = following if following and _completes(following, entry) else None
            yield entry, used


def _completes(spark: Entry, entry: Entry) -> bool:
    if spark.kind != "spark" or spark.text or len(spark.beats) != 1:
        return False
    if spark.secret != entry.secret or spark.beats[0].secret or not entry.leaves:
        return False
    is_open = entry.kind == "oracle" or any(beat.gist == "twist" for beat in entry.beats)
    return is_open and spark.leaves == entry.leaves
