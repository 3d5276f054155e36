"""Nothing from a link or a backup is used before it has passed through here."""

from dataclasses import replace
from typing import TypeVar

from sixfold.campaign.campaign import MOST_FOES, MOST_HEROES, RANDOM_IDS, AnyCampaign, Encounter
from sixfold.campaign.character import Character, Track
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
LONGEST_UID = 100  # of a campaign, since those of its heroes and its copies begin with it
LARGEST_NUMBER = 10**9
LONGEST_RESULT = 1_000_000  # a table's row, with every table that it rolls in turn
LARGEST_TOTAL = 2**53  # the last whole number that the shell can show exactly

_NAMES = frozenset({"name", "about", "scene_title", "uid", "invited_to"})
_TIMES = frozenset({"origin", "as_of"})  # An entry's id, as in "origin", is a time.


def game_named_in(data: object) -> AnyGame:
    """The game that a campaign or a link's payload names, or carries."""
    if not (isinstance(data, dict) and isinstance(name := data.get("game"), str)):
        raise Refusal("This does not say which game it is for.")
    made, house = (read_snapshot(data[key]) if data.get(key) else None for key in ("made", "house"))
    if not made and name not in EVERY_GAME:
        raise Refusal(f"This is for “{name[:40]}”, a game that this Sixfold does not have.")
    game = game_with_rules(name, made, house)
    if game.id != name:
        raise Refusal(f"This is for “{name[:40]}”, but carries the rules of another game.")
    return game


def read_snapshot(data: object) -> RulesSnapshot:
    """Its hash is worked out again, or a false one could stand in for another game here."""
    return in_standard_form(RulesSnapshot.of(from_json(data, RulesSnapshot, "game").description))


def check_sizes(
    data: object, what: str, longest: int = LONGEST_TEXT, largest: int = LARGEST_NUMBER
) -> None:
    """Refuse JSON with more text, a longer list or a larger number than play can make."""
    waiting = [("", data)]
    while waiting:
        key, value = waiting.pop()
        if isinstance(value, dict):
            waiting += (
                pair for pair in value.items() if value is not data or not is_snapshot(*pair)
            )
        elif isinstance(value, str):
            if len(value) > (limit := longest_under(key, longest)):
                raise _too_much(what, key, f"is longer than {limit:,} characters")
        elif isinstance(value, int):
            if abs(value) > largest_under(key, largest):
                raise _too_much(what, key, f"is beyond {largest:,}")
        elif isinstance(value, list):
            if len(value) > LONGEST_LIST:
                raise _too_much(what, key, f"has more than {LONGEST_LIST:,} items")
            waiting += ((key, item) for item in value)


def longest_under(key: str, usual: int = LONGEST_TEXT) -> int:
    return LONGEST_NAME if key in _NAMES else usual


def largest_under(key: str, usual: int = LARGEST_NUMBER) -> int:
    return LARGEST_TOTAL if key in _TIMES else usual


def is_snapshot(key: str, value: object) -> bool:
    """A description has limits of its own."""
    return key in ("made", "house") and isinstance(value, dict) and "description" in value


def _too_much(what: str, key: str, problem: str) -> Refusal:
    return Refusal(f"This {what} cannot be used: its “{key[:40]}” {problem}.")


def _check_has_characters(kind: type[Character]) -> None:
    if kind is Character:
        raise Refusal("Just dice has no heroes or foes.")


def read_character(data: object, kind: type[C], what: str) -> C:
    check_sizes(data, what)
    _check_has_characters(kind)
    who = from_json(data, kind, what)
    who.tidy()
    return who


def read_entry(data: object) -> Entry:
    check_sizes(data, "journal entry", LONGEST_RESULT, LARGEST_TOTAL)
    entry = from_json(data, Entry, "journal entry")
    if any(not die.low <= die.face <= die.high for beat in entry.beats for die in beat.dice):
        raise Refusal("A die in this journal shows a face that it does not have.")
    return entry


def read_campaign(data: object) -> AnyCampaign:
    game = game_named_in(data)
    kind = game.campaign_type
    campaign = campaign_of(data, kind)
    campaign.made, campaign.house = custom_rules_of(game)
    for who in (*campaign.heroes, *campaign.foes):
        _check_has_characters(type(who))
    _check_ids(campaign)
    _tidy(campaign)
    check_sizes(to_json(replace(campaign, buried=[], scenes=UnparsedList()), kind), "campaign")
    campaign.uid, campaign.invited_to = (
        campaign.uid[:LONGEST_UID],
        campaign.invited_to[:LONGEST_UID],
    )
    return campaign


def _check_ids(campaign: AnyCampaign) -> None:
    if len(campaign.heroes) > MOST_HEROES or len(campaign.foes) > MOST_FOES:
        raise Refusal(f"A campaign holds at most {MOST_HEROES} heroes and {MOST_FOES} foes.")
    characters = [who.id for who in (*campaign.heroes, *campaign.foes)]
    encounters = [encounter.id for encounter in campaign.encounters]
    ends = [end.id for end in campaign.loose_ends]
    if not (_distinct(characters + ends, 1) and _distinct(encounters, 0)):
        raise Refusal(
            "Each character, encounter and loose end in a campaign needs an id of its own."
        )


def _distinct(ids: list[int], least: int) -> bool:
    return len(set(ids)) == len(ids) and min(ids, default=least) >= least


def _tidy(campaign: AnyCampaign) -> None:
    """Whatever points at nothing is pointed at the foes at hand, or dropped."""
    if all(encounter.id for encounter in campaign.encounters):
        campaign.encounters.insert(0, Encounter())
    encounters = {encounter.id for encounter in campaign.encounters}
    for hero in campaign.heroes:
        hero.foe, hero.hidden, hero.encounter = False, False, 0
        hero.tidy()
    for foe in campaign.foes:
        foe.foe, foe.encounter = True, _one_of(foe.encounter, encounters)
        foe.tidy()
    characters = {who.id for who in (*campaign.heroes, *campaign.foes)}
    for encounter in campaign.encounters:
        encounter.round = max(encounter.round, 0)
        encounter.order = [number for number in encounter.order if number in characters]
        del encounter.turns[:-LONGEST_LIST]
    for end in campaign.clocks:
        end.clock = end.clock if end.clock and end.clock.most else Track(0, 6)
    # A campaign that comes without its secrets has a scene's fight, but not the scene.
    listed = [scene.get("id") for scene in campaign.scenes.items if isinstance(scene, dict)]
    unlisted = [{"id": id, "started": True} for id in sorted(encounters) if id not in (0, *listed)]
    campaign.scenes = UnparsedList(campaign.scenes.items + unlisted)
    campaign.running = _one_of(campaign.running, encounters)
    campaign.session, campaign.scene = max(campaign.session, 1), max(campaign.scene, 0)
    if campaign.last_id > LARGEST_NUMBER // 2:  # It must have room to go on counting.
        campaign.last_id = 0
    in_use = characters | encounters | {end.id for end in campaign.loose_ends}
    campaign.last_id = max(campaign.last_id, *(id for id in in_use if id < RANDOM_IDS[0]))


def _one_of(encounter: int, known: set[int]) -> int:
    return encounter if encounter in known else 0
