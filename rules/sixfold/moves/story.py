"""The moves that pace any game: scenes, sessions, rounds, and a track set by hand."""

from typing import Any

from sixfold.campaign.campaign import RANDOM_IDS, LooseEnd
from sixfold.campaign.character import LONGEST_TRACK, Track
from sixfold.engine.game import AnyGame, AnyGameForm, Move, no_fields
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal
from sixfold.journal.change import Change
from sixfold.moves.prepared_scenes import begin_scene, scene_moves
from sixfold.moves.sparks import draw


def _change(form: AnyGameForm, label: str, track: Track) -> int:
    """How far to move a track, given either where to or by how much."""
    to = form.number("to", label, track.now, 0, LONGEST_TRACK)
    return to - track.now + form.number("by", "Change", 0, -LONGEST_TRACK, LONGEST_TRACK)


def story_moves(game: AnyGame) -> list[Move[Any]]:
    def scene_title(form: AnyGameForm) -> tuple[str, bool]:
        title = form.text("title", "Name the scene (optional)", placeholder="The flooded crypt")
        return title, form.switch("spark", "Open with a spark", hint="An idea to start from")

    def next_scene(play: AnyPlay, plan: tuple[str, bool]) -> None:
        title, sparked = plan
        begin_scene(game, play, title.strip())
        if sparked:
            play.entry.beats.append(draw(play, "opening"))

    def next_session(play: AnyPlay, plan: tuple[str, bool]) -> None:
        campaign = play.campaign
        campaign.session += 1
        game.on_session(play)
        next_scene(play, plan)
        play.entry.number, play.entry.scene = campaign.session, campaign.scene

    def next_round(play: AnyPlay, _: None) -> None:
        encounter = play.campaign.encounter
        play.entry.title = f"Round {encounter.round + 1}"
        if encounter.round:
            game.on_round_end(play)
        encounter.go_to_round(encounter.round + 1)

    def end_rounds(play: AnyPlay, _: None) -> None:
        encounter = play.campaign.encounter
        if not encounter.round:
            raise Refusal("No round is under way.")
        game.on_round_end(play)
        encounter.go_to_round(0)

    def track_change(form: AnyGameForm) -> tuple[Any, Any, int]:
        gauges = {gauge.short: gauge for gauge in form.actor.gauges()}
        if not gauges:
            raise Refusal(f"{form.actor} has no tracks.")
        gauge = gauges[form.choice("track", "Track", {k: k for k in gauges}, next(iter(gauges)))]
        return form.actor, gauge, _change(form, gauge.label, gauge.track)

    def set_track(play: AnyPlay, change: tuple[Any, Any, int]) -> None:
        who, gauge, by = change
        if not play.shift(who, gauge, by):
            raise Refusal(f"{who} is already at {gauge.track.now} {gauge.short}.")
        game.on_track(play, who)
        who.tidy()

    def clock_change(form: AnyGameForm) -> tuple[LooseEnd, Track, int]:
        id = form.number("clock", "Clock", 0, 0, RANDOM_IDS[-1])
        end = next((end for end in form.campaign.clocks if end.id == id), None)
        if not (end and (track := end.clock)):
            raise Refusal("That clock is no longer in the campaign.")
        return end, track, _change(form, "Filled", track)

    def set_clock(play: AnyPlay, change: tuple[LooseEnd, Track, int]) -> None:
        end, track, by = change
        before = track.now
        track.move_to(before + by)
        if track.now == before:
            raise Refusal(f"{end} is already at {before} of {track.most}.")
        play.mention(end.id, hidden=end.secret)
        words = f"{end} {before} → {track.now} of {track.most}"
        play.add_change(
            Change(id=end.id, who=str(end), before=before, after=track.now, words=words)
        )
        if track.now == track.most:
            play.entry.turning = True
            play.tell(f"{end}: the clock is full", "worst")

    paced: dict[str, Any] = {"by": "table", "verb": "Begin", "prompt": "", "icon": "next"}
    moves: list[Move[Any]] = [
        Move("scene", "Next scene", scene_title, next_scene, kind="scene", **paced),
        Move("session", "Next session", scene_title, next_session, kind="session", **paced),
        Move("track", "Set by hand", track_change, set_track, "button", "anyone", kind="change"),
        Move(
            "clock", "Clock", clock_change, set_clock, "button", "table", kind="change", aside=True
        ),
        *scene_moves(game),
    ]
    if game.rounds != "none":
        moves += [
            Move("round", "Next round", no_fields, next_round, "button", "table", kind="change"),
            Move(
                "no-rounds", "End rounds", no_fields, end_rounds, "button", "table", kind="change"
            ),
        ]
    return moves
