"""This module writes and reads the links for a hero, a table, an encounter or an invitation."""

from dataclasses import dataclass, field, replace
from typing import Any

from sixfold.campaign.campaign import MOST_FOES, AnyCampaign, World
from sixfold.campaign.character import Character
from sixfold.campaign.codec import from_json, to_json
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.campaign.scenes import LONGEST_NOTES, running_scene
from sixfold.engine.game import AnyGame
from sixfold.errors import Refusal
from sixfold.games import game_with_rules
from sixfold.games.custom_rules import custom_rules_of
from sixfold.sharing.checks import check_sizes, game_named_in, read_character
from sixfold.sharing.custom_games import SentGame, read_game
from sixfold.sharing.links import pack, unpack
from sixfold.sharing.tables import read_table
from sixfold.sharing.within_limits import within_limits
from sixfold.tables import Table
from sixfold.tables.json_form import table_to_json

NOTATION = 2  # A table's link says that its rolls are in this version of the notation.


@dataclass(kw_only=True)
class GameContent:
    """A `GameContent` names its game, and carries any rules that the receiver may not have."""

    game: str
    made: RulesSnapshot | None = None
    house: RulesSnapshot | None = None

    @property
    def rules(self) -> AnyGame:
        return game_with_rules(self.game, self.made, self.house)


@dataclass(kw_only=True)
class SentHero(GameContent):
    """A `SentHero` is a copy of a hero or, with `hand_over`, the right to run them too."""

    hero: Any
    campaign: str = ""  # The uid of the GM's campaign lets the hero find their party.
    settings: Any = None  # A campaign that is started with this hero takes these.
    hand_over: bool = False
    as_of: int = 0  # The sheet last changed then, in milliseconds since 1970.


@dataclass(kw_only=True)
class SentEncounter(GameContent):
    """A `SentEncounter` holds the foes of one scene, with the GM's notes."""

    name: str = ""
    gm_notes: str = ""
    foes: list[Any] = field(default_factory=list)


@dataclass(kw_only=True)
class Invitation(GameContent):
    """An `Invitation` holds what a player needs to make a hero for the GM's campaign."""

    campaign: str
    name: str = ""
    world: World = field(default_factory=World)
    settings: Any = None
    oracle: str = ""
    setting: str = "any"


LinkContent = SentHero | SentEncounter | Invitation | SentGame | Table


def uid_of(campaign: AnyCampaign, hero: Character) -> str:
    """Return the id that a hero has on every device, and in every chapter.

    It is worked out for a hero who was made here, so that showing a link changes nothing.
    """
    return hero.uid or f"{campaign.first_part or campaign.uid}-{hero.id}{hero.mark}"


def party_of(campaign: AnyCampaign) -> str:
    """Return the id that the GM's campaign shares with those of the invited players."""
    return campaign.invited_to or campaign.uid


def hero_link(
    campaign: AnyCampaign, hero: Character, *, hand_over: bool = False, as_of: int = 0
) -> str:
    """Return the fragment of a link that carries the hero, and the campaign's rules."""
    sent = SentHero(
        game=campaign.game,
        made=campaign.made,
        house=campaign.house,
        hero=_portable_json(replace(hero, uid=uid_of(campaign, hero))),
        campaign=party_of(campaign),
        settings=to_json(campaign.settings) or None,
        hand_over=hand_over,
        as_of=as_of,
    )
    return pack("hero", to_json(sent))


def encounter_link(campaign: AnyCampaign, name: str) -> str:
    """Return a link for the encounter that is running."""
    running = running_scene(campaign) if campaign.scenes.items else None  # A player has none.
    sent = SentEncounter(
        game=campaign.game,
        made=campaign.made,
        name=name,
        gm_notes=running.notes if running else "",
        foes=[_portable_json(who) for who in campaign.present if who.foe],
    )
    return pack("encounter", to_json(sent))


def invitation_link(campaign: AnyCampaign) -> str:
    invitation = Invitation(
        game=campaign.game,
        made=campaign.made,
        house=campaign.house,
        campaign=party_of(campaign),
        name=campaign.name,
        world=campaign.world,
        settings=to_json(campaign.settings) or None,
        oracle=campaign.oracle,
        setting=campaign.setting,
    )
    return pack("invitation", to_json(invitation))


def table_link(table: Table) -> str:
    """Return the fragment of a link that carries the table, without its group."""
    return pack("table", {**table_to_json(replace(table, group="")), "notation": NOTATION})


def read_link(text: str) -> LinkContent:
    """Return what the link carries, checked, with characters and settings in their game's types."""
    kind, payload = unpack(text)
    match kind:
        case "table":
            notation = payload.pop("notation", None)  # A link in the first notation has none.
            return read_table(payload, old_notation=notation is None)
        case "game":
            return read_game(payload)
        case "hero":
            return _read_hero(payload)
        case "encounter":
            return _read_encounter(payload)
        case "invitation":
            return _read_invitation(payload)
    raise Refusal("This Sixfold does not know that kind of link. Update the app to open it.")


def _read_hero(payload: dict[str, Any]) -> SentHero:
    game = game_named_in(payload)
    check_sizes(payload, "hero")
    sent = from_json(payload, SentHero, "hero")
    sent.hero = read_character(sent.hero, game.hero_type, "hero")
    sent.hero.foe, sent.hero.hidden, sent.hero.encounter = False, False, 0
    _read_campaign_fields(sent, game, "hero")
    return sent


def _read_invitation(payload: dict[str, Any]) -> Invitation:
    game = game_named_in(payload)
    check_sizes(payload, "invitation")
    sent = from_json(payload, Invitation, "invitation")
    _read_campaign_fields(sent, game, "invitation")
    return sent


def _read_campaign_fields(sent: SentHero | Invitation, game: AnyGame, what: str) -> None:
    sent.made, sent.house = custom_rules_of(game)
    check_sizes({"uid": sent.campaign}, what)
    sent.settings = from_json(sent.settings or {}, game.settings_type, what)


def _read_encounter(payload: dict[str, Any]) -> SentEncounter:
    game = game_named_in(payload)
    # The notes may be longer than any other text, so they are checked apart.
    check_sizes(payload | {"gm_notes": ""}, "encounter")
    check_sizes({"GM notes": payload.get("gm_notes")}, "encounter", LONGEST_NOTES)
    sent = from_json(payload, SentEncounter, "encounter")
    sent.made, sent.house = custom_rules_of(game)
    if len(sent.foes) > MOST_FOES:
        raise Refusal(f"An encounter holds at most {MOST_FOES} foes.")
    sent.foes = [read_character(foe, game.foe_type, "foe") for foe in sent.foes]
    for foe in sent.foes:
        foe.foe = True
    return sent


def _portable_json(who: Character) -> Any:
    """Return a character as JSON, without their place in the sender's campaign."""
    portable = replace(who, id=0, encounter=0, foe=False, mark="", line_ids={})
    return within_limits(to_json(portable), [])
