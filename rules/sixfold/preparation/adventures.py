"""An adventure: scenes and ready heroes with no play in them, and the file that passes it on."""

import json
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from sixfold import games
from sixfold.budget import READING
from sixfold.campaign.campaign import MOST_HEROES, AnyCampaign, OnShow, World
from sixfold.campaign.codec import from_json, to_json
from sixfold.campaign.rules_snapshot import RulesSnapshot
from sixfold.campaign.scenes import Scene, SceneTable, put_scenes, scenes_of, with_story_changes
from sixfold.engine.game import AnyGame
from sixfold.errors import Refusal
from sixfold.games.custom_rules import custom_rules_of, fit_to_game
from sixfold.moves.scene_foes import foes_as_prepared, unharmed
from sixfold.preparation.items import Bestiary
from sixfold.preparation.plot import Plot
from sixfold.sharing.checks import check_sizes, game_named_in, read_character
from sixfold.sharing.scenes import read_scenes
from sixfold.sharing.untrusted_json import load_file
from sixfold.tables import Table
from sixfold.tables.links import LINK
from sixfold.tables.model import APP_BUDGET

ADVENTURE = "sixfold-adventure"
VERSION = 2
LARGEST_FILE = 5_000_000  # without its pictures

Find = Callable[[str], Table | None]


@dataclass(kw_only=True)
class PreparedAdventure:
    game: AnyGame
    name: str
    scenes: list[Scene]
    heroes: list[Any] = field(default_factory=list)
    settings: Any = None
    world: World = field(default_factory=World)
    oracle: str = ""
    setting: str = "any"
    plot: Plot = field(default_factory=Plot)

    def add_to(self, campaign: AnyCampaign) -> None:
        put_scenes(campaign, *map(unplayed, self.scenes))
        self.plot.add_to(campaign)
        for hero in self.heroes:
            campaign.add_hero(fit_to_game(hero, games.game_of(campaign)))


@dataclass(kw_only=True)
class _File:
    format: str
    version: int
    name: str
    game: str
    made: RulesSnapshot | None = None
    house: RulesSnapshot | None = None
    settings: Any = None
    world: World = field(default_factory=World)
    oracle: str = ""
    setting: str = "any"
    plot: Plot = field(default_factory=Plot)
    heroes: list[Any] = field(default_factory=list)
    scenes: list[Any] = field(default_factory=list)


def bestiary_of(foes: Iterable[Any]) -> Bestiary:
    """Where two share a name, the later one stands."""
    return {str(foe): unharmed(foe) for foe in foes}


def unplayed(scene: Scene) -> Scene:
    """A copy, which has no ids either."""
    scene = replace(deepcopy(scene), id=0, started=False, number=0, brought=[])
    scene.left_on_show, scene.known_as = OnShow(), ""
    scene.hidden_at_first = []
    for foes in scene.foes:
        foes.cleared = False
    for part in scene.parts:
        part.id = 0
    for secret in scene.secrets:
        secret.revealed = False
    for end in (*scene.clocks, *scene.people):
        end.secret, end.done, end.origin, end.about = False, False, 0, 0
        if end.clock:
            end.clock.move_to(0)
    return scene


def as_prepared(campaign: AnyCampaign) -> list[Scene]:
    """Return the scenes as their editor shows them, less what comes of play."""
    scenes = scenes_of(campaign)
    for scene in scenes:
        scene.foes = foes_as_prepared(campaign, scene)
        scene.clocks = [with_story_changes(campaign, clock) for clock in scene.clocks]
        scene.people = [with_story_changes(campaign, person) for person in scene.people]
    return [*map(unplayed, scenes)]


def adventure_of(game: AnyGame, campaign: AnyCampaign, find: Find) -> PreparedAdventure:
    """`find` gives the tables that rows may roll in turn, which the other GM will not have."""
    scenes = as_prepared(campaign)
    known = {str(each).casefold() for scene in scenes for each in scene.tables}
    for scene in scenes:
        for each in scene.tables:  # It grows as it is read, so a link's own links are followed.
            for name in (
                name.strip() for row in each.table.rows for name in LINK.findall(row.text)
            ):
                if name.casefold() not in known and (table := find(name)):
                    known.add(name.casefold())
                    scene.tables.append(SceneTable.of(table))
    return PreparedAdventure(
        game=game,
        name=str(campaign),
        scenes=scenes,
        heroes=[from_json(unharmed(hero), game.hero_type, "hero") for hero in campaign.heroes],
        settings=campaign.settings,
        world=campaign.world,
        oracle=campaign.oracle,
        setting=campaign.setting,
        plot=Plot.of(campaign),
    )


def write_adventure(adventure: PreparedAdventure) -> str:
    made, house = custom_rules_of(adventure.game)
    file = _File(
        format=ADVENTURE,
        version=VERSION,
        name=adventure.name,
        game=adventure.game.id,
        made=made,
        house=house,
        settings=to_json(adventure.settings) or None,
        world=adventure.world,
        oracle=adventure.oracle,
        setting=adventure.setting,
        plot=adventure.plot,
        heroes=[*map(to_json, adventure.heroes)],
        scenes=[*map(to_json, adventure.scenes)],
    )
    text = json.dumps(to_json(file), ensure_ascii=False, indent=1) + "\n"
    read_adventure(text)  # What could not be opened is refused now, while it can be mended.
    return text


@READING.limit(APP_BUDGET)
def read_adventure(text: str) -> PreparedAdventure:
    data = load_file(text, LARGEST_FILE, ADVENTURE, VERSION, "adventure")
    data.pop("pictures", None)  # The shell has taken them out by now.
    game, file = game_named_in(data), from_json(data, _File, "adventure")
    check_sizes(data | {"scenes": []}, "adventure")
    if not game.has_heroes:
        raise Refusal(f"{game.title} has no adventures.")
    if len(file.heroes) > MOST_HEROES:
        raise Refusal(f"An adventure holds at most {MOST_HEROES} heroes.")
    return PreparedAdventure(
        game=game,
        name=file.name.strip() or "An adventure",
        scenes=[*map(unplayed, read_scenes(file.scenes, game))],
        heroes=[read_character(hero, game.hero_type, "hero") for hero in file.heroes],
        settings=from_json(file.settings or {}, game.settings_type, "adventure"),
        world=file.world,
        oracle=file.oracle,
        setting=file.setting,
        plot=file.plot,
    )
