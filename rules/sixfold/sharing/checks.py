"""This module checks and tidies what comes from a link or a backup, before anything uses it."""

from dataclasses import replace
from typing import TypeVar

from sixfold.campaign.campaign import (
    MOST_FOES,
    MOST_HEROES,
    MOST_STEPS,
    RANDOM_IDS,
    USUAL_SEGMENTS,
    AnyCampaign,
    Encounter,
)
from sixfold.campaign.character import Character, Track, between
from sixfold.campaign.codec import UnparsedList, from_json, to_json
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.engine.game import AnyGame
from sixfold.errors import Refusal
from sixfold.games import EVERY_GAME, game_with_rules
from sixfold.games.custom_rules import custom_rules_of, in_standard_form
from sixfold.journal.entry import Entry
from sixfold.open_campaign.upgrades import campaign_of
from sixfold.ui.form import LONGEST_LINE, LONGEST_TEXT

C = TypeVar("C", bound=Character)

# Each is past what play can reach: a foe's name, for one, is a full line and a number.
LONGEST_NAME = 2 * LONGEST_LINE
LONGEST_LIST = 1_000
LONGEST_UID = 100  # The uids of a campaign's heroes and copies begin with its own.
LARGEST_NUMBER = 10**9
LONGEST_RESULT = 1_000_000  # A table's result includes every table that it rolls in turn.
LARGEST_TOTAL = 2**53  # The shell can show no larger whole number exactly.

_NAME_KEYS = frozenset({"name", "about", "scene_title", "uid", "invited_to"})
_TIME_KEYS = frozenset({"origin", "as_of", "asked_at"})  # An entry's id ("origin") is a time.


def game_named_in(data: object) -> AnyGame:
    """Return the game that a campaign or a link's payload names or carries."""
    if not (isinstance(data, dict) and isinstance(name := data.get("game"), str)):
        raise Refusal("This does not say which game it is for.")
    made = read_snapshot(data["made"]) if data.get("made") else None
    house = read_snapshot(data["house"]) if data.get("house") else None
    if not made and name not in EVERY_GAME:
        raise Refusal(f"This is for “{name[:40]}”, a game that this Sixfold does not have.")
    game = game_with_rules(name, made, house)
    if game.id != name:
        raise Refusal(f"This is for “{name[:40]}”, but carries the rules of another game.")
    return game


def read_snapshot(data: object) -> RulesSnapshot:
    """Read a game's rules and hash them anew, since a false hash could stand for another game."""
    return in_standard_form(RulesSnapshot.of(from_json(data, RulesSnapshot, "game").description))


def check_sizes(
    data: object, what: str, longest: int = LONGEST_TEXT, largest: int = LARGEST_NUMBER
) -> None:
    """Refuse JSON with more text, a longer list or a larger number than play can make."""
    unchecked = [("", data)]
    if isinstance(data, dict):
        unchecked = [(key, value) for key, value in data.items() if not is_snapshot(key, value)]
    while unchecked:
        key, value = unchecked.pop()
        if isinstance(value, dict):
            unchecked += value.items()
        elif isinstance(value, str):
            if len(value) > (limit := longest_under(key, longest)):
                raise _too_much(what, key, f"is longer than {limit:,} characters")
        elif isinstance(value, int):
            if abs(value) > largest_under(key, largest):
                raise _too_much(what, key, f"is beyond {largest:,}")
        elif isinstance(value, list):
            if len(value) > LONGEST_LIST:
                raise _too_much(what, key, f"has more than {LONGEST_LIST:,} items")
            unchecked += ((key, item) for item in value)


def longest_under(key: str, usual: int = LONGEST_TEXT) -> int:
    """Return how many characters a text under this key may have."""
    return LONGEST_NAME if key in _NAME_KEYS else usual


def largest_under(key: str, usual: int = LARGEST_NUMBER) -> int:
    """Return how far from zero a number under this key may be."""
    return LARGEST_TOTAL if key in _TIME_KEYS else usual


def is_snapshot(key: str, value: object) -> bool:
    """Tell whether a field holds a game's description, which has limits of its own."""
    return key in ("made", "house") and isinstance(value, dict) and "description" in value


def _too_much(what: str, key: str, problem: str) -> Refusal:
    return Refusal(f"This {what} cannot be used: its “{key[:40]}” {problem}.")


def _check_has_characters(kind: type[Character]) -> None:
    if kind is Character:
        raise Refusal("Just dice has no heroes or foes.")


def read_character(data: object, kind: type[C], what: str) -> C:
    """Read, check and tidy a hero or a foe. `what` names them in a refusal."""
    check_sizes(data, what)
    _check_has_characters(kind)
    who = from_json(data, kind, what)
    who.tidy()
    return who


def read_entry(data: object) -> Entry:
    """Read and check a journal entry."""
    check_sizes(data, "journal entry", LONGEST_RESULT, LARGEST_TOTAL)
    entry = from_json(data, Entry, "journal entry")
    if any(not die.low <= die.face <= die.high for beat in entry.beats for die in beat.dice):
        raise Refusal("A die in this journal shows a face that it does not have.")
    return entry


def read_campaign(data: object) -> AnyCampaign:
    """Read, check and tidy a campaign, apart from its prepared scenes."""
    game = game_named_in(data)
    kind = game.campaign_type
    campaign = campaign_of(data, kind)
    campaign.made, campaign.house = custom_rules_of(game)
    for who in (*campaign.heroes, *campaign.foes):
        _check_has_characters(type(who))
    _check_ids(campaign)
    _tidy(campaign)
    check_sizes(to_json(replace(campaign, buried=[], scenes=UnparsedList()), kind), "campaign")
    campaign.uid = campaign.uid[:LONGEST_UID]
    campaign.first_part = campaign.first_part[:LONGEST_UID]
    campaign.invited_to = campaign.invited_to[:LONGEST_UID]
    return campaign


def _check_ids(campaign: AnyCampaign) -> None:
    if len(campaign.heroes) > MOST_HEROES or len(campaign.foes) > MOST_FOES:
        raise Refusal(f"A campaign holds at most {MOST_HEROES} heroes and {MOST_FOES} foes.")
    characters = [who.id for who in (*campaign.heroes, *campaign.foes)]
    encounters = [encounter.id for encounter in campaign.encounters]
    ends = [end.id for end in campaign.loose_ends]
    if not (_are_valid_ids(characters + ends, least=1) and _are_valid_ids(encounters, least=0)):
        raise Refusal(
            "Each character, encounter and loose end in a campaign needs an id of its own."
        )


def _are_valid_ids(ids: list[int], least: int) -> bool:
    return len(set(ids)) == len(ids) and min(ids, default=least) >= least


def _tidy(campaign: AnyCampaign) -> None:
    """Mend whatever points at nothing. Encounter 0, which belongs to no scene, takes it in."""
    if all(encounter.id != 0 for encounter in campaign.encounters):
        campaign.encounters.insert(0, Encounter())
    encounters = {encounter.id for encounter in campaign.encounters}
    characters = {who.id for who in (*campaign.heroes, *campaign.foes)}
    _tidy_characters(campaign, encounters)
    for encounter in campaign.encounters:
        encounter.round = max(encounter.round, 0)
        encounter.order = [id for id in encounter.order if id in characters]
        del encounter.turns[:-LONGEST_LIST]
    for thread in campaign.threads:
        thread.steps_needed = between(1, thread.steps_needed, MOST_STEPS)
        thread.steps = between(0, thread.steps, MOST_STEPS)
    for end in campaign.clocks:
        if not (end.clock and end.clock.most):
            end.clock = Track(0, USUAL_SEGMENTS)
    _add_missing_scenes(campaign, encounters)
    if campaign.running not in encounters:
        campaign.running = 0
    campaign.session = max(campaign.session, 1)
    # A prepared scene takes its number from this one, which needs room to go on counting.
    campaign.scene = between(0, campaign.scene, LARGEST_NUMBER // 2)
    _reset_last_id(campaign, characters | encounters | {end.id for end in campaign.loose_ends})


def _tidy_characters(campaign: AnyCampaign, encounters: set[int]) -> None:
    for hero in campaign.heroes:
        hero.foe, hero.hidden, hero.encounter = False, False, 0
        hero.tidy()
    for foe in campaign.foes:
        foe.foe = True
        if foe.encounter not in encounters:
            foe.encounter = 0
        foe.tidy()


def _add_missing_scenes(campaign: AnyCampaign, encounters: set[int]) -> None:
    """Give each encounter a scene. A backup without secrets has a scene's fight, but no scene."""
    listed = [scene.get("id") for scene in campaign.scenes.items if isinstance(scene, dict)]
    missing = [{"id": id, "started": True} for id in sorted(encounters) if id not in (0, *listed)]
    campaign.scenes = UnparsedList(campaign.scenes.items + missing)


def _reset_last_id(campaign: AnyCampaign, in_use: set[int]) -> None:
    """Put the counter of ids past every counted id, with room to go on counting."""
    if campaign.last_id > LARGEST_NUMBER // 2:
        campaign.last_id = 0
    campaign.last_id = max(campaign.last_id, *(id for id in in_use if id < RANDOM_IDS[0]))
