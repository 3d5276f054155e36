"""An edition is the book that the reader has chosen: of which story, how full, and for whom."""

from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from sixfold.app.view import Gone, View
from sixfold.book.compose import book_of
from sixfold.book.model import Book, Detail
from sixfold.device.summaries import CampaignSummary
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import SaveStore
from sixfold.ui.actions import Page, Value

DETAILS: dict[Detail, str] = {"dice": "With dice", "story": "Story", "words": "Your words"}

# The last book is kept, since turning to a part or saving a file needs the same one again.
_LAST_BOOKS = WeakKeyDictionary[SaveStore, tuple[object, Book]]()


@dataclass(frozen=True)
class Edition:
    opened: OpenCampaign
    detail: Detail

    @property
    def has_secrets(self) -> bool:
        return self.opened.seat.is_gm

    @property
    def is_of_a_replica(self) -> bool:
        return bool(CampaignSummary.of(self.opened.save).ticket)

    def with_chosen_secrets(self, view: View) -> "Edition":
        """Show the switch for the secrets, and return the edition that it asks for."""
        return replace(self, opened=self.opened.seen_from(view.seat_for_export()))

    def page(self, view: View, name: str, **more: Value) -> Page:
        """Return another page about this edition."""
        values = {"detail": self.detail, "secrets": self.has_secrets, **more}
        return Page(name, view.subject, values=values)

    def book(self, view: View) -> Book:
        save = self.opened.save
        key = (save, save.revision, self.opened.seat, self.detail)
        last = _LAST_BOOKS.get(view.save_store)
        if last is None or last[0] != key:
            last = _LAST_BOOKS[view.save_store] = (key, book_of(self.opened, self.detail))
        return last[1]


def chosen_edition(view: View) -> Edition:
    """Show the choice of detail, and return that edition of the page's story."""
    return Edition(_story(view), view.form.choice("detail", "Show", DETAILS, "dice"))


def _story(view: View) -> OpenCampaign:
    if not view.subject:
        return view.opened
    if not view.holds_the_device:
        raise Gone
    return view.open_subject()
