"""The frame is what the top bar and the tabs show of the open campaign."""

from sixfold.app.protocol import AtTable, Frame
from sixfold.app.request_context import RequestContext
from sixfold.campaign.campaign import AnyCampaign
from sixfold.engine.game_form import meter_for
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import Screen
from sixfold.words import dotted


def scene_line(campaign: AnyCampaign) -> str:
    return dotted(*_scene_heading_and_title(campaign))


def _scene_heading_and_title(campaign: AnyCampaign) -> tuple[str, str]:
    if not campaign.scene:
        return "Before the story", ""
    return f"Scene {campaign.scene}", campaign.scene_title


def _screens(context: RequestContext, opened: OpenCampaign) -> list[Screen]:
    if not opened.game.has_heroes:
        return ["play", "oracle", "journal"]
    screens: list[Screen] = ["play", "oracle", "sheet", "journal"]
    return screens if context.seat.phone else [*screens, "gm"]


def frame_for(context: RequestContext, table: AtTable | None) -> Frame:
    opened, snapshot = context.opened, context.presence.snapshot
    assert opened
    campaign, history = opened.campaign, opened.history
    actor = opened.form(context.request.actor, None, {}).acting
    meters = [meter_for(actor, gauge, editable=False) for gauge in actor.vitals()] if actor else []
    heading, title = _scene_heading_and_title(campaign) if opened.game.has_story else ("", "")
    return Frame(
        campaign=opened.save.id,
        name=str(campaign),
        game=opened.game.title,
        session=f"Session {campaign.session}",
        scene=dotted(heading, title),
        scene_number=campaign.scene,
        scene_heading=heading,
        scene_title=title,
        actor=actor.id if actor else None,
        hero=str(actor or campaign),
        about=actor.about if actor else "",
        meters=meters,
        undo=snapshot.undo if snapshot else history.undo_label,
        undo_step=snapshot.undo_step if snapshot else history.undo_step,
        redo=history.redo_label,
        can_share=bool(actor and not actor.foe and not context.seat.phone),
        cover=opened.game.cover,
        screens=_screens(context, opened),
        table=table,
    )
