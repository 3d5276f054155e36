"""An adventure is scenes and ready heroes with no play in them. A file passes it on."""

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
from sixfold.preparation.notes.foe_lines import Bestiary
from sixfold.preparation.plot import Plot
from sixfold.sharing.checks import check_sizes, game_named_in, read_character
from sixfold.sharing.scenes import read_scenes
from sixfold.sharing.untrusted_json import load_file
from sixfold.tables import Table
from sixfold.tables.links import LINK
from sixfold.tables.model import APP_BUDGET

ADVENTURE = "sixfold-adventure"
VERSION = 3
LARGEST_FILE = 5_000_000  # Its pictures do not count.

FindTable = Callable[[str], Table | None]


@dataclass(kw_only=True)
class PreparedAdventure:
    """This is all that a GM needs to run an adventure, in a new campaign or an old one."""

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
class _AdventureFile:
    """These are the keys of an adventure file's JSON."""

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
    """Return the foes' unharmed sheets by name. Where two share a name, the later one stands."""
    return {str(foe): unharmed(foe) for foe in foes}


def unplayed(scene: Scene) -> Scene:
    """Return a copy of a scene that has no ids, and nothing that comes of play."""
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
        end.settled_scene = 0
    return scene


def as_prepared(campaign: AnyCampaign) -> list[Scene]:
    """Return the scenes as their editor shows them, less what comes of play."""
    scenes = scenes_of(campaign)
    for scene in scenes:
        scene.foes = foes_as_prepared(campaign, scene)
        scene.clocks = [with_story_changes(campaign, clock) for clock in scene.clocks]
        scene.people = [with_story_changes(campaign, person) for person in scene.people]
    return [*map(unplayed, scenes)]


def adventure_of(game: AnyGame, campaign: AnyCampaign, find_table: FindTable) -> PreparedAdventure:
    """Return what a campaign has prepared. `find_table` looks a name up in the GM's library."""
    scenes = as_prepared(campaign)
    _add_linked_tables(scenes, find_table)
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


def _add_linked_tables(scenes: list[Scene], find_table: FindTable) -> None:
    """Add the tables that the scenes' rows roll in turn, which another GM will not have."""
    known = {str(each).casefold() for scene in scenes for each in scene.tables}
    for scene in scenes:
        for each in scene.tables:  # It grows as it is read, so a link's own links are followed.
            linked = [name.strip() for row in each.table.rows for name in LINK.findall(row.text)]
            for name in linked:
                if name.casefold() not in known and (table := find_table(name)):
                    known.add(name.casefold())
                    scene.tables.append(SceneTable.of(table))


def write_adventure(adventure: PreparedAdventure) -> str:
    made, house = custom_rules_of(adventure.game)
    file = _AdventureFile(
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
    game, file = game_named_in(data), from_json(data, _AdventureFile, "adventure")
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
