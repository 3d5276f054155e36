"""This module makes a book of a campaign and its journal."""

from sixfold.book.model import (
    Book,
    CastMember,
    Chapter,
    Detail,
    Illustration,
    Paragraph,
    Passage,
    SideRoll,
    Span,
)
from sixfold.journal.entry import HEADINGS, Entry
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.words import counted, listed


def book_of(opened: OpenCampaign, detail: Detail = "dice") -> Book:
    """Return the book of what one seat sees, so that the seat decides whether it has secrets."""
    campaign = opened.campaign
    chapters: list[Chapter] = []
    for entry in opened.journal.oldest():
        if entry.status != "done" or entry.left_out:
            continue
        if entry.kind in HEADINGS or not chapters:
            title = entry.title if entry.kind in HEADINGS else ""
            chapters.append(Chapter(str(len(chapters) + 1), title))
        chapters[-1].passages += _passages(entry, detail)
    heroes = listed(map(str, campaign.heroes))
    return Book(
        uid=campaign.uid,
        cover=opened.game.cover,
        title=str(campaign),
        subtitle=f"A story of {heroes}, in {counted(len(chapters), 'scene')}.",
        question=str(campaign.question or ""),
        chapters=chapters,
        cast=[CastMember(str(hero), hero.about, hero.portrait) for hero in campaign.heroes],
        credit=opened.game.credit,
    )


def _passages(entry: Entry, detail: Detail) -> list[Passage]:
    passages: list[Passage] = [Illustration(entry.id, entry.picture)] if entry.picture else []
    if entry.text:
        rolls = [SideRoll(beat.dice, beat.outcome, beat.tone) for beat in entry.beats if beat.dice]
        spans = [Span(entry.text, italic=entry.kind == "oracle")]
        shown = rolls if detail == "dice" else []
        passages.append(Paragraph(entry.id, spans, shown, entry.secret))
    return passages
