"""A plot is what a GM has prepared for a whole campaign, outside any scene."""

from dataclasses import dataclass, field, replace

from sixfold.campaign.campaign import MOST_STEPS, USUAL_SEGMENTS, AnyCampaign, LooseEnd, random_id
from sixfold.campaign.character import Track, between
from sixfold.errors import Refusal
from sixfold.moves.plot import make_the_question
from sixfold.ui.form import LONGEST_TEXT, within


@dataclass(kw_only=True)
class Plot:
    """A `Plot` holds the synopsis and campaign notes, the question and the GM's loose ends."""

    synopsis: str = ""
    notes: str = ""
    clocks: list[LooseEnd] = field(default_factory=list)
    threads: list[LooseEnd] = field(default_factory=list)
    people: list[LooseEnd] = field(default_factory=list)

    @classmethod
    def of(cls, campaign: AnyCampaign) -> "Plot":
        """Return a campaign's plot, less what a scene brought and what was kept from a roll."""
        brought = {id for scene in campaign.scenes.items for id in scene.get("brought", ())}

        def prepared(ends: list[LooseEnd]) -> list[LooseEnd]:
            own = (end for end in ends if end.prepared or end.gm_notes)
            return [_unplayed(end) for end in own if not (end.origin or end.id in brought)]

        threads = prepared([end for end in campaign.threads if end is not campaign.question])
        if (question := campaign.question) and not question.origin:
            is_hidden = question.id in campaign.hidden_ids()
            threads.append(_unplayed_question(question, secret=is_hidden))
        return cls(
            synopsis=campaign.synopsis,
            notes=campaign.gm_notes,
            clocks=prepared(campaign.clocks),
            threads=threads,
            people=prepared(campaign.people),
        )

    def add_to(self, campaign: AnyCampaign) -> None:
        """Add the texts, the question, and as secrets the other loose ends that are lacking."""
        campaign.synopsis = _after(campaign.synopsis, self.synopsis, "the synopsis")
        campaign.gm_notes = _after(campaign.gm_notes, self.notes, "the campaign notes")
        for clock in _missing(self.clocks, campaign.clocks):
            segments = clock.clock.most if clock.clock else 0
            empty = Track(0, segments or USUAL_SEGMENTS)
            campaign.clocks.append(replace(clock, clock=empty, settled_scene=campaign.scene))
        question = next((end for end in self.threads if end.is_question), None)
        others = [end for end in self.threads if end is not question]
        # A file may give a clock to any line, but only those in the list of clocks keep one.
        campaign.threads += [replace(end, clock=None) for end in _missing(others, campaign.threads)]
        if question:
            _add_question(campaign, question)
        campaign.people += [
            replace(end, clock=None) for end in _missing(self.people, campaign.people)
        ]
        campaign.check_limits()


def _add_question(campaign: AnyCampaign, wanted: LooseEnd) -> None:
    """Add an adventure's question. If the story has an open one, it is only a secret thread."""
    if any(str(end).casefold() == str(wanted).casefold() for end in campaign.threads):
        return
    end = _unplayed_question(wanted, secret=wanted.secret)
    end.id, end.prepared = random_id(), True
    earlier = campaign.question
    campaign.threads.append(end)
    if earlier and not earlier.done:
        end.is_question, end.secret = False, True
    else:
        make_the_question(campaign, end)


def _unplayed_question(question: LooseEnd, *, secret: bool) -> LooseEnd:
    """Return a question as an adventure holds it.

    Its notes become the GM's, since the last table may have written the answer there.
    """
    notes = "\n\n".join(filter(None, (question.notes, question.gm_notes)))
    end = replace(_unplayed(question), is_question=True, secret=secret, clock=None)
    end.notes, end.gm_notes = "", within(notes, LONGEST_TEXT, "The text of the question's notes")
    return end


def _after(own: str, more: str, what: str) -> str:
    """Return one of the campaign's texts with more after it, unless it holds that already."""
    if f"\n\n{more}\n\n" in f"\n\n{own}\n\n" or not more:
        return own
    joined = f"{own}\n\n{more}" if own else more
    if len(joined) > LONGEST_TEXT:
        raise Refusal(
            f"With these, {what} would pass {LONGEST_TEXT:,} characters. "
            "Shorten yours, or use a new campaign."
        )
    return joined


def _missing(wanted: list[LooseEnd], known: list[LooseEnd]) -> list[LooseEnd]:
    """Return a new, secret copy of each that is wanted and not yet known."""
    already_there = [_unplayed(end) for end in known]
    return [
        replace(end, id=random_id(), secret=True, prepared=True)
        for end in map(_unplayed, wanted)
        if end not in already_there
    ]


def _unplayed(end: LooseEnd) -> LooseEnd:
    """Return a copy that has no id, and nothing that comes of play."""
    return LooseEnd(
        name=end.name,
        notes=end.notes,
        gm_notes=end.gm_notes,
        place=end.place,
        portrait=end.portrait,
        clock=Track(0, end.clock.most) if end.clock else None,
        ticks_each_scene=end.ticks_each_scene,
        steps_needed=between(1, end.steps_needed, MOST_STEPS),  # A file may give any number.
    )
