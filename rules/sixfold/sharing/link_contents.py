"""What a link can carry: a hero, a table, an encounter, an invitation or a made game."""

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

NOTATION = 2  # of the rolls in a table's link


@dataclass(kw_only=True)
class OfAGame:
    """It carries whatever rules the receiver's Sixfold may never have seen."""

    game: str
    made: RulesSnapshot | None = None
    house: RulesSnapshot | None = None

    @property
    def rules(self) -> AnyGame:
        return game_with_rules(self.game, self.made, self.house)


@dataclass(kw_only=True)
class SentHero(OfAGame):
    hero: Any
    campaign: str = ""  # the uid of the GM's campaign, so that the hero finds its party
    settings: Any = None  # for a campaign that is started with this hero
    hand_over: bool = False
    as_of: int = 0  # when the sheet last changed, in milliseconds since 1970


@dataclass(kw_only=True)
class SentEncounter(OfAGame):
    name: str = ""
    gm_notes: str = ""
    foes: list[Any] = field(default_factory=list)


@dataclass(kw_only=True)
class Invitation(OfAGame):
    campaign: str
    name: str = ""
    world: World = field(default_factory=World)
    settings: Any = None
    oracle: str = ""
    setting: str = "any"


LinkContent = SentHero | SentEncounter | Invitation | SentGame | Table


def uid_of(campaign: AnyCampaign, hero: Character) -> str:
    """Worked out for a hero who was made here, so that showing a link need change nothing."""
    return hero.uid or f"{campaign.uid}-{hero.id}{hero.mark}"


def party_of(campaign: AnyCampaign) -> str:
    """The same on the GM's device and on those of the players who were invited."""
    return campaign.invited_to or campaign.uid


def hero_link(
    campaign: AnyCampaign, hero: Character, *, hand_over: bool = False, as_of: int = 0
) -> str:
    sent = SentHero(
        game=campaign.game,
        made=campaign.made,
        house=campaign.house,
        hero=_loose(replace(hero, uid=uid_of(campaign, hero))),
        campaign=party_of(campaign),
        settings=to_json(campaign.settings) or None,
        hand_over=hand_over,
        as_of=as_of,
    )
    return pack("hero", to_json(sent))


def encounter_link(campaign: AnyCampaign, name: str) -> str:
    """Of the encounter that is running."""
    running = running_scene(campaign) if campaign.scenes.items else None  # A player has none.
    sent = SentEncounter(
        game=campaign.game,
        made=campaign.made,
        name=name,
        gm_notes=running.notes if running else "",
        foes=[_loose(who) for who in campaign.present if who.foe],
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
    return pack("table", {**table_to_json(replace(table, group="")), "notation": NOTATION})


def read_link(text: str) -> LinkContent:
    """Checked throughout, with its characters and settings in their game's own types."""
    kind, payload = unpack(text)
    if kind == "table":
        plain = payload.pop("notation", None) is None  # The first links had no such field.
        return read_table(payload, old_notation=plain)
    if kind == "game":
        return read_game(payload)
    if kind not in ("hero", "encounter", "invitation"):
        raise Refusal("This Sixfold does not know that kind of link. Update the app to open it.")
    game = game_named_in(payload)
    check_sizes(payload | {"gm_notes": ""}, kind)
    if kind == "encounter":
        check_sizes({"GM notes": payload.get("gm_notes")}, kind, LONGEST_NOTES)
        encounter = from_json(payload, SentEncounter, kind)
        encounter.made, encounter.house = custom_rules_of(game)
        if len(encounter.foes) > MOST_FOES:
            raise Refusal(f"An encounter holds at most {MOST_FOES} foes.")
        encounter.foes = [read_character(foe, game.foe_type, "foe") for foe in encounter.foes]
        for foe in encounter.foes:
            foe.foe = True
        return encounter
    sent: SentHero | Invitation
    if kind == "hero":
        sent = from_json(payload, SentHero, kind)
        sent.hero = read_character(sent.hero, game.hero_type, kind)
        sent.hero.foe, sent.hero.hidden, sent.hero.encounter = False, False, 0
    else:
        sent = from_json(payload, Invitation, kind)
    sent.made, sent.house = custom_rules_of(game)
    check_sizes({"uid": sent.campaign}, kind)
    sent.settings = from_json(sent.settings or {}, game.settings_type, kind)
    return sent


def _loose(who: Character) -> Any:
    """Without its place in the sender's campaign."""
    loose = replace(who, id=0, encounter=0, foe=False, mark="", line_ids={})
    return within_limits(to_json(loose), [])
