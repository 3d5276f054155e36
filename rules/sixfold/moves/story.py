"""These moves pace any game: scenes, sessions, rounds, clocks and a track set by hand."""

from functools import partial
from typing import Any

from sixfold.campaign.campaign import RANDOM_IDS, LooseEnd
from sixfold.campaign.character import LONGEST_TRACK, Character, Gauge, Track
from sixfold.engine.game import AnyGame, AnyGameForm, Move, no_fields
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal
from sixfold.journal.change import Change
from sixfold.journal.plot import PlotPoint
from sixfold.moves.prepared_scenes import begin_scene, scene_moves
from sixfold.moves.scene_clocks import SCENE_TICK, clocks_owed_a_tick
from sixfold.moves.sparks import draw_spark


def story_moves(game: AnyGame) -> list[Move[Any]]:
    begin: dict[str, Any] = {"by": "table", "verb": "Begin", "prompt": "", "icon": "next"}
    button: dict[str, Any] = {"place": "button", "kind": "change"}
    moves: list[Move[Any]] = [
        Move("scene", "Next scene", _plan_scene, partial(_next_scene, game), kind="scene", **begin),
        Move(
            "session",
            "Next session",
            _plan_scene,
            partial(_next_session, game),
            kind="session",
            **begin,
        ),
        Move("track", "Set by hand", _plan_track, partial(_set_track, game), by="anyone", **button),
        Move("clock", "Clock", _plan_clock, _set_clock, by="table", aside=True, **button),
        Move(SCENE_TICK, "Clock", _plan_scene_tick, _scene_tick, by="table", aside=True, **button),
        *scene_moves(game),
    ]
    if game.rounds != "none":
        moves += [
            Move(
                "round", "Next round", no_fields, partial(_next_round, game), by="table", **button
            ),
            Move(
                "no-rounds",
                "End rounds",
                no_fields,
                partial(_end_rounds, game),
                by="table",
                **button,
            ),
        ]
    return moves


def _plan_scene(form: AnyGameForm) -> tuple[str, bool]:
    title = form.text("title", "Name the scene (optional)", placeholder="The flooded crypt")
    return title, form.switch("spark", "Open with a spark", hint="An idea to start from")


def _next_scene(game: AnyGame, play: AnyPlay, plan: tuple[str, bool]) -> None:
    title, with_spark = plan
    begin_scene(game, play, title.strip())
    if with_spark:
        play.entry.beats.append(draw_spark(play, "opening"))


def _next_session(game: AnyGame, play: AnyPlay, plan: tuple[str, bool]) -> None:
    campaign = play.campaign
    campaign.session += 1
    game.on_session(play)
    _next_scene(game, play, plan)
    play.entry.number, play.entry.scene = campaign.session, campaign.scene


def _next_round(game: AnyGame, play: AnyPlay, _: None) -> None:
    encounter = play.campaign.encounter
    play.entry.title = f"Round {encounter.round + 1}"
    if encounter.round:
        game.on_round_end(play)
    encounter.go_to_round(encounter.round + 1)


def _end_rounds(game: AnyGame, play: AnyPlay, _: None) -> None:
    encounter = play.campaign.encounter
    if not encounter.round:
        raise Refusal("No round is under way.")
    game.on_round_end(play)
    encounter.go_to_round(0)


def _ask_change(form: AnyGameForm, label: str, track: Track) -> int:
    """Return how far to move a track. The form may say either where to or by how much."""
    to = form.number("to", label, track.now, 0, LONGEST_TRACK)
    return to - track.now + form.number("by", "Change", 0, -LONGEST_TRACK, LONGEST_TRACK)


def _plan_track(form: AnyGameForm) -> tuple[Character, Gauge, int]:
    # A program that uses the library names a track by its short name, so that is its key here.
    gauges = {gauge.short: gauge for gauge in form.actor.gauges()}
    if not gauges:
        raise Refusal(f"{form.actor} has no tracks.")
    key = form.choice("track", "Track", {key: key for key in gauges}, next(iter(gauges)))
    gauge = gauges[key]
    return form.actor, gauge, _ask_change(form, gauge.label, gauge.track)


def _set_track(game: AnyGame, play: AnyPlay, plan: tuple[Character, Gauge, int]) -> None:
    who, gauge, by = plan
    if not play.shift(who, gauge, by):
        raise Refusal(f"{who} is already at {gauge.track.now} {gauge.short}.")
    game.on_track(play, who)
    who.tidy()


def chosen_clock(form: AnyGameForm) -> tuple[LooseEnd, Track]:
    id = form.number("clock", "Clock", 0, 0, RANDOM_IDS[-1])
    end = next((end for end in form.campaign.clocks if end.id == id), None)
    if end is None or end.clock is None:
        raise Refusal("That clock is no longer in the campaign.")
    return end, end.clock


def _plan_clock(form: AnyGameForm) -> tuple[LooseEnd, Track, int]:
    end, track = chosen_clock(form)
    return end, track, _ask_change(form, "Filled", track)


def _set_clock(play: AnyPlay, plan: tuple[LooseEnd, Track, int]) -> None:
    end, track, by = plan
    before = track.now
    track.move_to(before + by)
    if track.now == before:
        raise Refusal(f"{end} is already at {before} of {track.most}.")
    play.mention(end.id, hidden=end.secret)
    words = f"{end} {before} → {track.now} of {track.most}"
    play.add_change(Change(id=end.id, who=str(end), before=before, after=track.now, words=words))
    if track.now == track.most:
        play.entry.turning = True
        play.entry.plot = PlotPoint("filled", str(end), play.campaign.scene)
        play.tell(f"{end}: the clock is full", "worst")


def _plan_scene_tick(form: AnyGameForm) -> tuple[LooseEnd, Track]:
    end, track = chosen_clock(form)
    if end not in clocks_owed_a_tick(form.campaign):
        raise Refusal(f"{end} is owed no more ticks for this scene.")
    return end, track


def _scene_tick(play: AnyPlay, plan: tuple[LooseEnd, Track]) -> None:
    end, track = plan
    end.settled_scene = play.campaign.scene
    _set_clock(play, (end, track, 1))
