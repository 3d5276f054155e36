"""This module shows the part that house rules add to a hero's sheet, and sets their tracks."""

from typing import Any

from sixfold.campaign.character import Character
from sixfold.custom import description as d
from sixfold.custom.sheets import show_list, show_number
from sixfold.engine.game import AnyGameForm, Move
from sixfold.engine.game_form import SET_HOUSE_TRACK
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal
from sixfold.games.house.values import HouseValues
from sixfold.words import dotted

MARK = "house rule"


def field_key(part_id: str) -> str:
    """Return the key of a house part's field, which no field of the game's own sheet has."""
    return f"house {part_id}"


def show_numbers_and_lists(form: AnyGameForm, house: HouseValues, hero: Character) -> None:
    """Show the fields for the house's counters and lists, and store what comes back."""
    copy = house.read(hero)
    numbers: list[d.Stat | d.Counter] = [*house.sheet.stats, *house.sheet.counters]
    with form.section("House rules"), form.role("tally"):
        for part in numbers:
            show_number(form, copy, part, field_key(part.id))
    for each in house.sheet.lists:
        with form.section(dotted(str(each), MARK)):
            show_list(form, copy, each, field_key(each.id))
    if form.values or form.press:
        house.write(hero, copy)


def set_track_move(house: HouseValues) -> Move[Any]:
    """Return the move that a tap on a house track's meter makes."""
    tracks = {track.id: track for track in house.sheet.tracks}

    def prepare(form: AnyGameForm) -> tuple[Character, d.Track, int]:
        names = {id: str(track) for id, track in tracks.items()}
        track = tracks[form.choice("track", "Track", names, house.sheet.tracks[0].id)]
        if form.strays:
            raise Refusal("That track is no longer among the house rules.")
        now = house.read(form.actor).number(track)
        to = form.number("to", str(track), now, 0, d.LARGEST_NUMBER)
        by = form.number("by", "Change", 0, -d.LARGEST_NUMBER, d.LARGEST_NUMBER)
        return form.actor, track, to - now + by

    def resolve(play: AnyPlay, plan: tuple[Character, d.Track, int]) -> None:
        hero, track, by = plan
        copy = house.read(hero)
        if not play.shift(hero, copy.gauge(track), by):
            raise Refusal(f"{hero} is already at {copy.number(track)} {track}.")
        house.write(hero, copy)

    return Move(SET_HOUSE_TRACK, "Set by hand", prepare, resolve, "button", kind="change")
