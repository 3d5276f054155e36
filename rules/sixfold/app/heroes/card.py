"""A hero to read and roll from. The card is made from whatever the game's own sheet shows."""

from collections.abc import Iterable, Iterator
from typing import Any

from sixfold.app.heroes.characters import card_for, take_back_hero
from sixfold.app.heroes.tap_to_roll import Picker
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.view import View
from sixfold.engine.game_form import GameForm
from sixfold.ui import widgets as w
from sixfold.ui.actions import Choose, Open, Page, Press, Print
from sixfold.words import dotted


@page("card", on_phone="submit_to_host", roles=EVERYONE, warm_up=True)
def card(view: View) -> None:
    form, heroes = view.form, view.campaign.heroes
    if not heroes:
        form.say("Nobody is in the party yet.", "story")
    else:
        hero = view.game_form.actor if not view.game_form.actor.foe else heroes[0]
        edit = Open(Page("sheet", str(hero.id), hero.id))
        view.panel.beside = [w.Button("Edit", edit, "edit", "quiet")]
        with form.section(look="strip"):
            own = [each for each in heroes if not view.seat.phone or view.seat.runs(each.id)]
            for other in own if len(own) > 1 else ():
                look: w.ButtonLook = "main" if other is hero else "plain"
                form.link(str(other), Choose(actor=other.id), look=look)
        if hero.portrait:
            form.add(w.Picture(hero.portrait, f"Portrait of {hero}", "portrait"))
        with form.section():
            take_back_hero(view, hero)
        form.add(*_Reading(view, hero).sections())
        with form.section("Notes"):
            if hero.notes.strip():
                form.say(hero.notes, "story")
        with form.section(look="row"):
            form.link("Share", Open(Page("share-hero", actor=hero.id)), "qr")
            form.link("Print", Print(), "print")
    form.link("Add a hero to the party", Open(Page("move", "new-hero")), "add", "quiet")


class _Reading:
    """Turns a sheet's fields into things to read. Advice on filling them in is left out."""

    def __init__(self, view: View, hero: Any) -> None:
        self._sheet = GameForm(view.campaign, hero, None, secrets=view.is_gm)
        view.game.hero_sheet(self._sheet, hero)
        self._picker = Picker(view, hero)
        self._states = card_for(view, hero, controls=False).states
        # A track shows its own maximum.
        shorts = [gauge.short.casefold() for gauge in hero.gauges()]
        self._maximums = {*shorts, *(f"most {short}" for short in shorts)}
        self._tiles: list[w.Widget] = []
        self._details: list[w.Widget] = []

    def sections(self) -> list[w.Widget]:
        """The stats, the states, the sheet's own parts, and last whatever it folds away."""
        parts: list[w.Section] = []
        loose = None
        for widget in self._read(self._sheet.widgets):
            if isinstance(widget, w.Section) and widget.look != "row":
                parts.append(widget)
                loose = None
            elif loose:
                loose.widgets.append(widget)
            else:
                parts.append(loose := w.Section("", [widget], "card"))
        whole = [
            w.Section("", self._tiles, "stats"),
            w.Section("", [w.Prose(state) for state in self._states], "row"),
            *parts,
            w.Section("Details", self._details, "fold"),
        ]
        return [section for section in whole if section.widgets]

    def _read(self, widgets: Iterable[w.Widget], *, folded: bool = False) -> Iterator[w.Widget]:
        for widget in widgets:
            match widget:
                case w.Section(look="fold"):
                    inside = self._read(widget.widgets, folded=True)
                    self._details += [each for each in inside if not _is_hint(each)]
                case w.Section():
                    shown = [*self._read(widget.widgets, folded=folded)]
                    if not all(map(_is_hint, shown)):
                        yield w.Section(widget.title, shown, widget.look)
                case w.Number() if widget.key.casefold() in self._maximums:
                    pass
                case w.Number() if widget.key.startswith("house "):  # It stays under its heading.
                    yield self._picker.offer(w.Listing(widget.label, str(widget.value)))
                case w.Number() if not folded:
                    tile = w.Listing(widget.label, str(widget.value))
                    self._tiles.append(self._picker.offer(tile))
                case w.Item():
                    yield self._line(widget)
                case w.Text(look="title") if widget.value or widget.placeholder:
                    yield w.Listing(widget.value or widget.placeholder)
                case w.Text(look="long") if widget.value.strip():
                    yield w.Section(widget.label, [w.Prose(widget.value, "story")], "plain")
                case w.Switch(value=True):
                    yield w.Prose(widget.label)
                case w.Text() | w.Number() | w.Choice() | w.Chips() if _value(widget):
                    yield w.Prose(f"{widget.label}: {_value(widget)}")
                case w.Button(action=Press()) | w.Prose(look="warning"):
                    pass
                case w.Button() | w.Prose() | w.Meter() | w.Grid():
                    yield widget

    def _line(self, item: w.Item) -> w.Listing:
        named = next((each for each in item.widgets if isinstance(each, w.Text)), None)
        facts = (_fact(each) for each in item.widgets if each is not named)
        title = (named.value.strip() or named.label) if named else ""
        choices = [each for each in item.widgets if isinstance(each, w.Choice)]
        line = w.Listing(title, dotted(*facts))
        return self._picker.offer(line, named.label if named else "", choices)


def _is_hint(widget: w.Widget) -> bool:
    return isinstance(widget, w.Prose) and widget.look == "hint"


def _value(field: w.Text | w.Number | w.Choice | w.Chips) -> str:
    match field:
        case w.Choice():
            chosen = (option for option in field.options if option.value == field.value)
            return "".join(o.hint if field.look == "mark" else o.label for o in chosen)
        case w.Chips():
            return ", ".join(chip.label for chip in field.chips if chip.value)
        case _:
            return str(field.value).strip()


def _fact(field: w.Widget) -> str:
    match field:
        case w.Text() | w.Choice(look="mark"):
            return _value(field)
        case w.Choice() if ": " in _value(field):  # It names itself, as "Heavy: d6+1" does.
            return _value(field)
        case w.Switch():
            return field.label if field.value else f"Not {field.label.lower()}"
        case w.Number() | w.Choice() | w.Chips() if _value(field):
            return f"{field.label}: {_value(field)}"
        case w.Meter():
            return f"{field.label}: {field.now} of {field.most}"
        case _:
            return ""
