"""What a page is handed: its form, the open campaign, and the reply to add to."""

from collections.abc import Callable
from dataclasses import dataclass, field

from sixfold.app.protocol import Panel, Reply, Request, Toast
from sixfold.app.seat_snapshot import SeatSnapshot
from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.seats import GM, PLAYER, Role, Seat
from sixfold.device.campaigns import open_campaign
from sixfold.device.library import Library
from sixfold.engine.game import AnyGame, AnyGameForm
from sixfold.engine.game_form import GameForm
from sixfold.engine.play import Dice
from sixfold.errors import Refusal
from sixfold.open_campaign.open_campaign import APP_DICE, REAL_DICE, OpenCampaign
from sixfold.saves import Save, Shelf
from sixfold.ui.actions import Action, Page, Press, Undo
from sixfold.ui.form import Form
from sixfold.ui.widgets import Button

# Who may open a page.
GM_ONLY: tuple[Role, ...] = ("gm",)
HOLDER: tuple[Role, ...] = ("gm", "player")
EVERYONE: tuple[Role, ...] = ("gm", "player", "onlooker")


class Gone(Refusal):
    """The page has nothing to show, or what it showed is no longer there."""

    def __init__(self) -> None:
        super().__init__("That is no longer there.")


def dice_for(request: Request) -> Dice:
    return REAL_DICE if request.real_dice else APP_DICE


@dataclass(frozen=True)
class Presence:
    """This device at the open campaign's live table."""

    hosting: bool = False
    present: frozenset[str] = frozenset()  # the seats whose phones are connected
    joined: bool = False  # the campaign is a phone's copy
    sight: SeatSnapshot | None = None  # the host's last word, unless the phone is cut off
    since: int = 0  # entries after this one were played alone
    leave: Callable[[Reply], None] = lambda reply: None


@dataclass
class RequestContext:
    """One request from one seat, and its reply so far."""

    shelf: Shelf
    opened: OpenCampaign | None
    seat: Seat
    request: Request
    reply: Reply
    presence: Presence = field(default_factory=Presence)


class View:
    def __init__(self, visit: RequestContext, page: Page, press: str = "") -> None:
        self.shelf = visit.shelf
        self.library = Library(visit.shelf)
        self.request = visit.request
        self.seat = visit.seat
        self.presence = visit.presence
        self.page = page
        self.subject = page.subject
        self.secrets = visit.seat.is_gm  # whether to show the controls that are the GM's alone
        self.in_campaign = visit.opened is not None
        # A page sets this if its fields start from something saved, and change it only at a press.
        self.edits_what_is_saved = False
        self._opened = visit.opened
        self._reply = visit.reply
        self._tap = f"tap {visit.opened.save.revision}" if visit.opened else ""
        self.form = Form(page.values, press)
        if visit.opened:
            self.form = visit.opened.form(page.actor, page.target, page.values, press)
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

    @property
    def number(self) -> int:
        """The subject, for a page about something that is numbered."""
        if not (self.subject.isascii() and self.subject.isdigit()) or len(self.subject) > 16:
            raise Gone
        return int(self.subject)

    @property
    def run(self) -> str:
        """Changes made under one name are one undo step: a run of typing, or else one tap."""
        page, values = self.page, self.page.values
        typed = [key for key, value in values.items() if isinstance(value, str)]
        if self.form.press or not typed or typed[0].endswith(".add"):
            return self._tap
        return f"{page.name}/{page.subject}/{page.actor}/{typed[0]}"

    @property
    def shows_a_reminder(self) -> bool:
        """Whether the banner that asks for a backup is on the screen."""
        return bool(self._reply.reminder)

    def main(self, key: str, label: str) -> bool:
        """Give the page its main button, and tell whether it was pressed."""
        self.panel.main = Button(label, Press(key), look="main")
        return self.form.was_pressed(key, label)

    def then(self, *actions: Action) -> None:
        self._reply.then += actions

    def toast(self, text: str, button: Button | None = None) -> None:
        self._reply.toast = Toast(text, button)

    def erase(self, save: Save) -> None:
        """For good, and with whatever was typed for it and never sent."""
        self.shelf.erase(save.id)
        self._reply.erased.append(save.id)

    def holds_secrets(self) -> None:
        """Keep this screen from being stored for the next launch."""
        self._reply.secret = True

    def leave_the_table(self) -> None:
        self.presence.leave(self._reply)

    def open_another(self, save: Save) -> OpenCampaign:
        """Any campaign on the shelf, from this same seat."""
        if self._opened and self._opened.save is save:
            return self._opened
        return open_campaign(self.shelf, save).seen_from(self.seat, self.request.now)

    def behind_the_screen(self) -> Seat:
        """The GM's seat, which whoever holds the device could take by opening the GM tab."""
        if self.seat.role not in HOLDER or self.seat.guest:
            raise Gone
        self.holds_secrets()
        return GM

    def chosen_seat(self, label: str, hint: str = "", *, secrets: bool = False) -> Seat:
        """The GM's seat or a player's, by a switch. It shows whether or not there is a secret."""
        if self.seat.role not in HOLDER or self.seat.guest:
            return self.seat
        wanted = self.form.switch("secrets", label, secrets, hint=hint)
        return self.behind_the_screen() if wanted else PLAYER

    def seat_of_the_reader(self, *, secrets: bool = False) -> Seat:
        """For a file or a link."""
        hint = "Turn this off for anything that a player may read."
        return self.chosen_seat("Include the GM's secrets", hint, secrets=secrets)

    def say_hidden(self, what: object, hidden: bool) -> None:
        """Either way it reaches back into the journal, which the GM may not expect."""
        news = f"{what} is in view, and so are the entries about it, as they were written."
        if hidden:
            news = (
                f"{what} is hidden, and so is what Sixfold wrote of it. Words that you typed, "
                "entries from an older Sixfold and whatever was shared stay as they are."
            )
        self.toast(news, Button("Undo", Undo()))


Draw = Callable[[View], None]


@dataclass(frozen=True)
class PageKind:
    draw: Draw
    live: bool
    roles: tuple[Role, ...]


REGISTERED: dict[str, PageKind] = {}


def page(
    name: str, *, live: bool = False, roles: tuple[Role, ...] = HOLDER
) -> Callable[[Draw], Draw]:
    """Register a page. Drawing one changes nothing; a press or a live field's value may."""

    def register(draw: Draw) -> Draw:
        REGISTERED[name] = PageKind(draw, live, roles)
        return draw

    return register
