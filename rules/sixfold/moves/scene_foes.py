"""This module moves a prepared scene's foes into play and out of it.

Each foe is either a line of the scene or in the campaign, and never both.
"""

from copy import deepcopy
from dataclasses import replace
from typing import Any

from sixfold.campaign.campaign import MOST_FOES, AnyCampaign
from sixfold.campaign.character import USED, Character
from sixfold.campaign.codec import from_json, to_json
from sixfold.campaign.scenes import Foes, Scene, put_scenes, running_scene, scene_by_id
from sixfold.engine.game import AnyGame
from sixfold.moves.foe_names import MOST_AT_ONCE, free_name, name_among, stem_of


def unharmed(who: Character) -> Any:
    """Return a character as JSON, at full strength and with no place in a campaign."""
    fresh = deepcopy(who)
    fresh.id, fresh.encounter, fresh.hidden, fresh.away = 0, 0, False, False
    fresh.foe, fresh.uid, fresh.mark, fresh.line_ids = False, "", "", {}
    fresh.restore()
    fresh.house = {key: held for key, held in who.house.items() if not key.endswith(USED)}
    fresh.tidy()
    return to_json(fresh)


def bring_foes(game: AnyGame, campaign: AnyCampaign, scene: Scene, lines: list[Foes]) -> None:
    """Move some lines out of the scene and into play. The caller must store the scene."""
    moved = {foes.id for foes in lines}
    scene.foes = [foes for foes in scene.foes if foes.id not in moved]
    # Those in view are numbered first, so that no gap tells of a hidden one.
    for foes in sorted(lines, key=lambda foes: foes.hidden):
        for _ in range(foes.count):
            foe = from_json(foes.sheet, game.foe_type, "foe")
            foe.hidden = foes.hidden
            campaign.add_foe(foe, scene.id)
            foe.name = free_name(campaign, foe, foes.name, numbered=foes.count > 1)


def clear_away(campaign: AnyCampaign, ids: list[int]) -> None:
    """Take defeated foes out of play. Their prepared scene goes on listing them."""
    beaten = [*map(campaign.find, ids)]
    for foe in beaten:
        campaign.remove(foe)
    if scene := running_scene(campaign):
        room = max(0, MOST_FOES - len(scene.foes))
        scene.foes += (replace(_as_line(scene, foe), cleared=True) for foe in beaten[:room])
        put_scenes(campaign, scene)


def set_hidden_at_first(campaign: AnyCampaign, foe: Character, hidden: bool) -> None:
    """Say whether a foe that is now in view is hidden for whoever is given its scene."""
    if foe.encounter:
        scene = scene_by_id(campaign, foe.encounter)
        others = {each.id for each in campaign.foes_in(scene.id)} - {foe.id}
        scene.hidden_at_first = [id for id in scene.hidden_at_first if id in others]
        if hidden:
            scene.hidden_at_first.append(foe.id)
        put_scenes(campaign, scene)


def foes_as_prepared(campaign: AnyCampaign, scene: Scene) -> list[Foes]:
    """Return all of a scene's foes as lines, at full strength, whether or not they are in play."""
    singles = [foes for foes in scene.foes if foes.cleared and foes.count == 1]
    others = [foes for foes in scene.foes if not (foes.cleared and foes.count == 1)]
    in_play = [_as_line(scene, foe) for foe in campaign.foes_in(scene.id)]
    return [replace(foes, cleared=False) for foes in _merge_alike(singles + in_play) + others]


def _as_line(scene: Scene, foe: Character) -> Foes:
    hidden = foe.hidden or foe.id in scene.hidden_at_first
    return Foes(name=str(foe), hidden=hidden, sheet=unharmed(foe))


def _merge_alike(singles: list[Foes]) -> list[Foes]:
    """Join foes that are alike into one line, wherever that line would give them the same names."""
    lines: list[Foes] = []
    taken: set[str] = set()
    for kind, alike in _group_by_kind(singles):
        names = {foe.name for foe in alike}
        if names == _names_for(kind.name, len(alike), taken):
            lines.append(replace(kind, count=len(alike)))
        else:
            lines += alike
        taken |= names
    return lines


def _group_by_kind(singles: list[Foes]) -> list[tuple[Foes, list[Foes]]]:
    """Return each kind of foe, with the foes that differ from it only by a number in the name."""
    kinds: list[tuple[Foes, list[Foes]]] = []
    for foe in sorted(singles, key=lambda foe: foe.hidden):
        stem = stem_of(foe.name)
        kind = Foes(name=stem, hidden=foe.hidden, sheet=foe.sheet | {"name": stem})
        for other, alike in kinds:
            if other == kind and len(alike) < MOST_AT_ONCE:
                alike.append(foe)
                break
        else:
            kinds.append((kind, [foe]))
    return kinds


def _names_for(stem: str, count: int, taken: set[str]) -> set[str]:
    """Return the names that a line of `count` foes would be given as it came into play."""
    names: set[str] = set()
    for _ in range(count):
        names.add(name_among(taken | names, stem, numbered=count > 1))
    return names
