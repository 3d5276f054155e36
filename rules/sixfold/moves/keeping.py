"""This move keeps a spark, a table's result or a line as a thread, a person or a place."""

from dataclasses import dataclass

from sixfold import sparks
from sixfold.campaign.campaign import RANDOM_IDS, LooseEnd, random_id
from sixfold.engine.game import AnyGameForm, Move
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal
from sixfold.journal.plot import PlotPoint
from sixfold.moves.sparks import KINDS


@dataclass
class _NewLooseEnd:
    kind: sparks.Kind
    end: LooseEnd


def _plan_keeping(form: AnyGameForm) -> _NewLooseEnd:
    kind = form.choice("as", "Keep as a", KINDS, "thread")
    end = LooseEnd(
        name=form.text("name", "Name").strip(),
        notes=form.text("notes", "Notes", look="long").strip(),
        place=kind == "place",
        since_scene=form.campaign.scene,
        origin=form.number("origin", "From the entry", 0, 0, 2**53),
        about=form.number("about", "It speaks of", 0, 0, RANDOM_IDS[-1]),
        secret=form.secrets and form.switch("secret", "Secret"),
    )
    return _NewLooseEnd(kind, end)


def _keep(play: AnyPlay, kept: _NewLooseEnd) -> None:
    campaign, end = play.campaign, kept.end
    if not end.name:
        raise Refusal(f"Name the {kept.kind}.")
    end.id, end.secret = random_id(), end.secret or play.entry.secret
    if end.secret:
        end.notes, end.gm_notes = "", end.notes
    if kept.kind == "thread":
        campaign.threads.append(end)
    else:
        campaign.people.append(end)
    campaign.check_limits()
    play.mention(end.id, hidden=end.secret)
    play.entry.title = f"New {kept.kind}"
    play.entry.secret = False  # The mention makes it exactly as secret as its subject.
    play.entry.plot = PlotPoint("kept", end.name, campaign.scene)
    play.record(end.name)


KEEP = Move(
    "keep",
    "Keep",
    _plan_keeping,
    _keep,
    place="button",
    by="table",
    verb="Keep",
    prompt="",
    kind="change",
    aside=True,
)
