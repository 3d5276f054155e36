"""This module makes a book of a campaign and its journal."""

from dataclasses import dataclass, field
from itertools import takewhile

from sixfold.book.model import Book, CastMember, Chapter, Detail
from sixfold.book.narrator import Narrator
from sixfold.book.prose import in_words, mid_sentence, sentence
from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.seats import ONLOOKER
from sixfold.engine.game import AnyGame
from sixfold.garbage import collection_paused
from sixfold.journal.entry import HEADINGS, Entry
from sixfold.journal.upgrades import with_facts_for_the_book
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.words import some


@dataclass
class _Scene:
    title: str = ""
    entries: list[Entry] = field(default_factory=list)


@collection_paused()
def book_of(opened: OpenCampaign, detail: Detail = "dice") -> Book:
    """Return the book of what one seat sees. Only the GM's has secrets or whispers."""
    if not opened.seat.is_gm:
        opened = opened.seen_from(ONLOOKER)
    game, campaign = opened.game, opened.campaign
    standing = (entry for entry in opened.journal.oldest() if entry.status == "done")
    entries = _without_first_arrivals([*map(with_facts_for_the_book, standing)])
    narrator = Narrator(game, campaign, [each for each in entries if not each.left_out], detail)
    story, epilogue = _without_epilogue(entries) if campaign.finished else (entries, [])
    before, scenes = _scenes(story)
    prologue = narrator.tell(before)
    chapters: list[Chapter] = []
    for scene in scenes:
        if passages := narrator.tell(scene.entries):
            chapters.append(
                Chapter(in_words(len(chapters) + 1).capitalize(), scene.title, passages)
            )
    subtitle = _subtitle(campaign, len(chapters))
    if prologue:
        chapters.insert(0, Chapter("Prologue" if chapters else "One", "", prologue))
    last_words = narrator.tell(epilogue)
    return Book(
        uid=campaign.uid,
        cover=game.cover,
        title=str(campaign),
        subtitle=subtitle,
        question=str(campaign.question or ""),
        chapters=chapters,
        ending=Chapter("The end", "", last_words) if campaign.finished else None,
        cast=[] if detail == "words" else _cast(campaign),
        credit=_credit(game),
    )


def _without_epilogue(entries: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Return the story, and the lines of its ending. Those of an earlier ending stay in place."""
    story: list[Entry] = []
    epilogue: list[Entry] = []
    has_met_a_reopening = False
    # The entry of the end may have been deleted, and then no note is known to follow it.
    is_after_the_end = any(entry.plot and entry.plot.event == "end" for entry in entries)
    for entry in reversed(entries):
        event = entry.plot.event if entry.plot else ""
        has_met_a_reopening |= event == "resumed" or entry.kind in HEADINGS
        is_after_the_end &= event != "end"
        is_afterword = is_after_the_end and entry.kind == "note"
        if has_met_a_reopening or not (is_afterword or event in ("epilogue", "end")):
            story.append(entry)
        elif not entry.left_out:
            epilogue.append(entry)
    return story[::-1], epilogue[::-1]


def _scenes(entries: list[Entry]) -> tuple[list[Entry], list[_Scene]]:
    """Return what was written before the first scene, and then each scene."""
    before: list[Entry] = []
    scenes: list[_Scene] = []
    for entry in entries:
        if entry.kind in HEADINGS and not (entry.left_out and scenes):
            scenes.append(_Scene("" if entry.left_out else entry.title.strip()))
        if entry.left_out:
            continue
        if scenes:
            _add_to_scene(scenes[-1].entries, entry)
        else:
            before.append(entry)
    return before, scenes


def _add_to_scene(entries: list[Entry], entry: Entry) -> None:
    # A ready opening is written after its heading's twist, but reads better before it.
    if entry.supplied and len(entries) == 1:
        entries.insert(0, entry)
    else:
        entries.append(entry)


def _without_first_arrivals(entries: list[Entry]) -> list[Entry]:
    """Leave out the making of the heroes who are there from the first page."""
    before = [*takewhile(lambda entry: entry.kind not in HEADINGS and not entry.text, entries)]
    others = [entry for entry in before if all(each.what != "joined" for each in entry.changes)]
    return others + entries[len(before) :]


def _subtitle(campaign: AnyCampaign, scenes: int) -> str:
    heroes = some([mid_sentence(str(hero)) for hero in campaign.heroes])
    length = f"in {in_words(scenes)} {'scene' if scenes == 1 else 'scenes'}"
    if heroes:
        return f"A story of {heroes}, {length}." if scenes else f"A story of {heroes}."
    return f"A story {length}." if scenes else ""


def _cast(campaign: AnyCampaign) -> list[CastMember]:
    """Return the heroes, then the people, and then the places."""
    heroes = [CastMember(str(hero), hero.about.strip(), hero.portrait) for hero in campaign.heroes]
    others = sorted((end for end in campaign.people if end.name.strip()), key=lambda end: end.place)
    return heroes + [
        CastMember(str(end), sentence(end.notes, stop=""), end.portrait) for end in others
    ]


def _credit(game: AnyGame) -> str:
    if not game.has_story:
        return ""
    return f"Played with {game.title.rstrip('.')}. {game.credit}".strip()
