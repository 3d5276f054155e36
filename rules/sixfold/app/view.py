"""A page is a function that is handed a `View` and draws on its form."""

from functools import cached_property

from sixfold.app.protocol import Panel, Toast
from sixfold.app.request_context import RequestContext, RunningTable
from sixfold.campaign.campaign import AnyCampaign, Call
from sixfold.campaign.seats import GM, PLAYER, Seat
from sixfold.device.campaigns import open_campaign
from sixfold.device.library import Library
from sixfold.device.summaries import Summary
from sixfold.engine.game import AnyGame, AnyGameForm
from sixfold.engine.game_form import GameForm
from sixfold.errors import Refusal
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import Save
from sixfold.ui.actions import Action, Page, Press, Undo
from sixfold.ui.form import Form
from sixfold.ui.widgets import Button


class Gone(Refusal):
    """The page has nothing to show, or what it showed is no longer there."""

    def __init__(self) -> None:
        super().__init__("That is no longer there.")


class View:
    """A `View` gives one page its form, the open campaign, and the reply to add to."""

    def __init__(self, context: RequestContext, page: Page, press: str = "") -> None:
        self.save_store = context.save_store
        self.library = Library(context.save_store)
        self.request = context.request
        self.seat = context.seat
        self.presence = context.presence
        self.page = page
        self.subject = page.subject
        self.is_gm = context.seat.is_gm
        self.in_campaign = context.opened is not None
        # A page sets this if its fields start from something saved, and change it only at a press.
        self.edits_what_is_saved = False
        # A page clears this if its entries are only to be read, without the buttons of open moves.
        self.shows_offers = True
        self._opened = context.opened
        self._reply = context.reply
        self._undo_group_of_tap = f"tap {context.opened.save.revision}" if context.opened else ""
        self.form = Form(page.values, press)
        if context.opened:
            self.form = context.opened.form(page.actor, page.target, page.values, press)
        self.panel = Panel(widgets=self.form.widgets)

    @property
    def opened(self) -> OpenCampaign:
        if self._opened is None:
            raise Gone
        return self._opened

    @property
    def game_form(self) -> AnyGameForm:
        if not isinstance(self.form, GameForm):
            raise Gone
        return self.form

    @property
    def campaign(self) -> AnyCampaign:
        return self.game_form.campaign

    @property
    def game(self) -> AnyGame:
        return self.opened.game

    @cached_property
    def calls(self) -> list[Call]:
        """Return the rolls that the GM has asked for, and that are still to be made."""
        if not self.campaign.calls:
            return []
        # It is imported late, so that a launch does not wait for it.
        from sixfold.device.calls import standing_calls

        return standing_calls(self.opened)

    @property
    def subject_number(self) -> int:
        """Return the subject as a number, for a page about something that has an id."""
        if not (self.subject.isascii() and self.subject.isdigit()) or len(self.subject) > 16:
            raise Gone
        return int(self.subject)

    @property
    def undo_group(self) -> str:
        """Return a name shared by the changes of one undo step: one tap, or typing in one field."""
        page, values = self.page, self.page.values
        typed = [key for key, value in values.items() if isinstance(value, str)]
        if self.form.press or not typed or typed[0].endswith(".add"):
            return self._undo_group_of_tap
        return f"{page.name}/{page.subject}/{page.actor}/{typed[0]}"

    @property
    def shows_a_reminder(self) -> bool:
        """Return whether the banner that asks for a backup is on the screen."""
        return bool(self._reply.reminder)

    def main_button(self, key: str, label: str) -> bool:
        """Give the page its main button, and return whether it was pressed."""
        self.panel.main = Button(label, Press(key), look="main")
        return self.form.was_pressed(key, label)

    def then(self, *actions: Action) -> None:
        """Have the shell take these steps once the reply is shown."""
        self._reply.then += actions

    def toast(self, text: str, button: Button | None = None) -> None:
        self._reply.toast = Toast(text, button)

    def erase(self, save: Save) -> None:
        """Erase a save for good, together with the drafts that the shell keeps for it."""
        self.save_store.erase(save.id)
        self._reply.erased.append(save.id)

    def mark_as_secret(self) -> None:
        """Keep this screen from being stored for the next launch."""
        self._reply.secret = True

    def leave_the_table(self) -> None:
        self.presence.leave(self._reply)

    def part_from(self, table: RunningTable) -> None:
        table.part(self._reply)

    def open_another(self, save: Save) -> OpenCampaign:
        """Open any campaign on this device, from the same seat."""
        if self._opened and self._opened.save is save:
            return self._opened
        return open_campaign(self.save_store, save).seen_from(self.seat, self.request.now)

    def open_subject(self) -> OpenCampaign:
        """Open the campaign whose save is the page's subject. It need not be the one in play."""
        save = self.save_store.get(self.subject)
        if save is None or save.kind != "campaign" or Summary.of(save).deleted:
            raise Gone
        return self.open_another(save)

    @property
    def holds_the_device(self) -> bool:
        """Return whether this is the GM or a player on the device that stores the campaign."""
        return self.seat.role != "onlooker" and not self.seat.phone

    def gm_seat(self) -> Seat:
        """Return the GM's seat, which whoever holds the device could take from the GM tab."""
        if not self.holds_the_device:
            raise Gone
        self.mark_as_secret()
        return GM

    def chosen_seat(self, label: str, hint: str = "", *, secrets: bool = False) -> Seat:
        """Show a switch for the secrets, and return the GM's seat or a player's accordingly.

        The switch shows whether or not there is a secret, so that it gives none away.
        """
        if not self.holds_the_device:
            return self.seat
        wanted = self.form.switch("secrets", label, secrets, hint=hint)
        return self.gm_seat() if wanted else PLAYER

    def seat_for_export(self, *, secrets: bool = False) -> Seat:
        """Ask whether a file or a link is to hold secrets, and return the seat to write from."""
        hint = "Turn this off for anything that a player may read."
        return self.chosen_seat("Include the GM's secrets", hint, secrets=secrets)

    def toast_visibility(self, what: object, hidden: bool) -> None:
        """Say that something was hidden or revealed, which reaches back into the journal."""
        if hidden:
            news = (
                f"{what} is hidden, and so is what Sixfold wrote of it. Words that you typed, "
                "entries from an older Sixfold and whatever was shared stay as they are."
            )
        else:
            news = f"{what} is in view, and so are the entries about it, as they were written."
        self.toast(news, Button("Undo", Undo()))
