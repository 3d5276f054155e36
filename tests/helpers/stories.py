"""A `Story` plays a campaign with chosen dice, and reads its book."""

from dataclasses import replace

from sixfold.book.compose import book_of
from sixfold.book.model import Paragraph
from sixfold.campaign.seats import GM, PLAYER
from sixfold.journal.entry import Beat, Entry
from tests.helpers import own_rules
from tests.helpers.driver import Driver, a_page
from tests.helpers.twins import submit


def prose(chapter):
    paragraphs = (each for each in chapter.passages if isinstance(each, Paragraph))
    return ["".join(f"*{s.text}*" if s.italic else s.text for s in p.spans) for p in paragraphs]


class Story(Driver):
    """Its hero is Ada, and it is in a second scene, of which nothing is told yet."""

    @classmethod
    def begin(cls, game="tiny-2d6"):
        begun = own_rules.playing() if game == "made" else Driver.playing(game)
        story = cls(begun.store, seat="gm")
        story.campaign = begun.campaign
        if game == "tiny-2d6":  # One of its ready heroes would be offered Second Wind.
            story.do(submit("sheet", {"ability": "reroll"}))
        story.submit(a_page("character", "1", values={"name": "Ada"}))
        story.act("scene", {"title": "The mill"})
        story.began_at = story.newest.id
        return story

    @property
    def newest(self):
        return next(self.opened.journal.newest())

    def roll(self, move, faces, text="", values=None, **more):
        """Make a move with real dice. A slash separates the faces of one roll from the next."""
        self.real_dice = True
        self.act(move, values, text=text, **more)
        for each in faces.split("/"):
            self.faces(each)
        self.real_dice = False

    def note(self, text, secret=False):
        self.do(submit("write", {"text": text}, "", "add"), secret=secret)

    def add(self, entry):
        """Write an entry as it is, such as one that an earlier release stored."""
        with self.app.save_store.transaction():
            self.opened.seen_from(GM, self.now).append([entry], "Test")

    def spark(self, need, line, **fields):
        beat = Beat(outcome=line, gist="spark")
        entry = Entry(kind="spark", leaves=need, turning=True, beats=[beat])
        self.add(replace(entry, **fields))

    def keep(self, kind, name, **values):
        self.act("keep", {"as": kind, "name": name, **values})
        return self.newest.about[0]

    def leave_out(self, entry, out=True):
        self.submit(a_page("gm-entry", str(entry), values={"in the book": not out}))

    def end(self, answers=None):
        self.submit(a_page("epilogue", values=answers), "end")

    def book(self, detail="dice", seat=PLAYER):
        return book_of(self.opened.seen_from(seat), detail)

    def told(self, detail="dice", seat=PLAYER):
        """Return the paragraphs from the second scene on, with asterisks around italics."""
        chapters = self.book(detail, seat).chapters
        later = (each for each in chapters if each.passages[0].entry >= self.began_at)
        return [line for each in later for line in prose(each)]
