"""With these moves the GM starts a prepared scene, shows it and reveals its secrets."""

from dataclasses import replace
from functools import partial
from typing import Any

from sixfold.campaign.campaign import RANDOM_IDS, AnyCampaign, LooseEnd, OnShow
from sixfold.campaign.scenes import Scene, Secret, put_scenes, running_scene, scene_by_id
from sixfold.engine.game import AnyGame, AnyGameForm, Move
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal
from sixfold.moves.scene_clocks import set_ticks_each_scene
from sixfold.moves.scene_foes import bring_foes


def begin_scene(game: AnyGame, play: AnyPlay, title: str) -> None:
    """Begin the story's next scene, prepared or not, and let the game react to it."""
    campaign = play.campaign
    campaign.on_show, campaign.finished = OnShow(), False
    campaign.scene, campaign.scene_title = campaign.scene + 1, title
    play.entry.number, play.entry.title = campaign.scene, title
    if campaign.scene == 1:
        game.on_opening(play)
    else:
        game.on_scene(play)


def leave(campaign: AnyCampaign) -> None:
    """Leave the running scene. It keeps its foes, its round and what is on show, for a return."""
    if scene := running_scene(campaign):
        scene.left_on_show = campaign.on_show
        if scene.number == campaign.scene:
            scene.known_as = campaign.scene_title
        campaign.running, campaign.on_show = 0, OnShow()
        put_scenes(campaign, scene)


def enter(game: AnyGame, campaign: AnyCampaign, scene: Scene) -> None:
    """Make a prepared scene the running one, and bring what it holds into play."""
    campaign.running = campaign.encounter_by_id(scene.id).id
    campaign.on_show, scene.left_on_show = scene.left_on_show, OnShow()
    scene.started, scene.number = True, campaign.scene
    bring(game, campaign, scene)
    put_scenes(campaign, scene)


def bring(game: AnyGame, campaign: AnyCampaign, scene: Scene) -> None:
    """Put into play whatever the scene has waiting. Clocks and people come as secrets."""
    bring_foes(game, campaign, scene, [foes for foes in scene.foes if not foes.cleared])
    for listed, known in ((scene.clocks, campaign.clocks), (scene.people, campaign.people)):
        # One of the same name may have been met in another scene.
        met = {str(end).casefold(): end for end in known if not end.done}
        for end in listed:
            if end.id in scene.brought:
                continue
            namesake = met.get(str(end).casefold())
            if namesake is None:
                known.append(_copy_for_the_story(campaign, end))
            elif end.ticks_each_scene:
                set_ticks_each_scene(campaign, namesake, True)
    scene.brought = [end.id for end in (*scene.clocks, *scene.people)]


def _copy_for_the_story(campaign: AnyCampaign, listed: LooseEnd) -> LooseEnd:
    end = replace(listed, secret=True, notes="", gm_notes=listed.notes)
    if end.ticks_each_scene:  # The scene that brings a clock does not tick it too.
        end.settled_scene = campaign.scene
    return end


def as_met(game: AnyGame, campaign: AnyCampaign, id: int) -> AnyCampaign:
    """Return a copy in which a scene runs with all of its foes, which is what a link carries."""
    encounters = [*map(replace, campaign.encounters)]
    met = replace(campaign, running=id, foes=[*campaign.foes], encounters=encounters)
    if id:
        scene = scene_by_id(met, id)
        met.foes = [
            replace(foe, hidden=True) if foe.id in scene.hidden_at_first else foe
            for foe in met.foes
        ]
        bring_foes(game, met, scene, scene.foes)
    return met


def chosen_scene(form: AnyGameForm) -> Scene:
    """Return the prepared scene that the form names, and refuse anyone but the GM."""
    if not form.secrets:
        raise Refusal("Prepared scenes are the GM's.")
    id = form.number("scene", "Scene", form.campaign.running, 0, RANDOM_IDS[-1])
    return scene_by_id(form.campaign, id)


def scene_moves(game: AnyGame) -> list[Move[Any]]:
    button: dict[str, Any] = {"place": "button", "by": "table"}
    note: dict[str, Any] = {"kind": "note", "aside": True, **button}
    return [
        Move("start-scene", "Start", _plan_start, partial(_start, game), kind="scene", **button),
        Move("show", "Show the players", _plan_show, _show, **note),
        Move("reveal", "Reveal", _plan_reveal, _reveal, **note),
    ]


def _plan_start(form: AnyGameForm) -> Scene:
    scene = chosen_scene(form)
    if scene.id == form.campaign.running:
        raise Refusal(f"“{scene}” is running already.")
    return scene


def _start(game: AnyGame, play: AnyPlay, scene: Scene) -> None:
    leave(play.campaign)
    # Its name can give it away, so the players have that only once they are shown something.
    begin_scene(game, play, scene.known_as)
    enter(game, play.campaign, scene)


def _plan_show(form: AnyGameForm) -> tuple[Scene, str]:
    scene, on_show = chosen_scene(form), form.campaign.on_show
    what = form.choice("what", "What", {"words": "Words", "picture": "Picture"}, "words")
    if what == "words":
        to_show, showing = scene.aloud.strip(), on_show.words
    else:
        to_show, showing = scene.picture, on_show.picture
    if not to_show:
        raise Refusal(f"“{scene}” has no {what} to show.")
    if to_show == showing:
        raise Refusal("The players are looking at that.")
    return scene, what


def _show(play: AnyPlay, plan: tuple[Scene, str]) -> None:
    scene, what = plan
    campaign, entry = play.campaign, play.entry
    entry.secret, entry.title = False, ""
    if what == "picture":
        campaign.on_show.picture = entry.picture = scene.picture
        entry.title = "A picture"
        return
    campaign.on_show.words = entry.text = scene.aloud.strip()
    if scene.id == campaign.running:
        title = scene.story_title
        campaign.scene_title = campaign.scene_title or title
        entry.title = title if title and title != campaign.scene_title else "Read aloud"


def _plan_reveal(form: AnyGameForm) -> tuple[Scene, Secret]:
    scene = chosen_scene(form)
    id = form.number("secret", "Secret", 0, 0, RANDOM_IDS[-1])
    secret = next((each for each in scene.secrets if each.id == id), None)
    if secret is None or not secret.text.strip():
        raise Refusal("That secret is no longer in the scene.")
    if secret.revealed:
        raise Refusal("That is revealed already.")
    return scene, secret


def _reveal(play: AnyPlay, plan: tuple[Scene, Secret]) -> None:
    scene, secret = plan
    entry = play.entry
    entry.secret, entry.title, entry.text = False, "Revealed", secret.text.strip()
    secret.revealed = True
    play.campaign.on_show.revealed.append(entry.text)
    put_scenes(play.campaign, scene)
