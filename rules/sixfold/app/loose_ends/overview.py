"""These pages list the clocks, threads, people and places, and add to them."""

from sixfold.app.loose_ends.fields import draw_fields, scene_tick_switch
from sixfold.app.page_registry import page
from sixfold.app.view import View
from sixfold.campaign.campaign import MOST_SEGMENTS, USUAL_SEGMENTS, LooseEnd, random_id
from sixfold.campaign.character import Track
from sixfold.campaign.scene_notes import notes_from_other_scenes
from sixfold.errors import Refusal
from sixfold.moves.scene_clocks import set_ticks_each_scene
from sixfold.ui.actions import Close

_EXAMPLES = {
    "clock": "The guards close in",
    "thread": "Who sent the letter?",
    "person": "The ferrywoman",
    "place": "The old mill",
}


@page("new-loose-end", on_phone="never")
def new_loose_end(view: View) -> None:
    form, campaign = view.form, view.campaign
    view.panel.title = "Add a clock or thread"
    kinds = {"clock": "Clock", "thread": "Thread", "person": "Person", "place": "Place"}
    kind = form.choice("kind", "It is a", kinds, "clock")
    end = LooseEnd(place=kind == "place", prepared=view.is_gm, since_scene=campaign.scene)
    if kind == "clock":
        end.clock = Track(0, form.number("segments", "Segments", USUAL_SEGMENTS, 2, MOST_SEGMENTS))
        set_ticks_each_scene(campaign, end, scene_tick_switch(form, end))
    # The name comes after a clock's fields, so that Enter in it adds the clock.
    end.name = form.text("name", "Name", placeholder=_EXAMPLES[kind]).strip()
    if view.is_gm:
        end.secret = form.switch("secret", "Secret", view.request.secret)
    if view.main_button("add", f"Add the {kind}"):
        if not end.name:
            raise Refusal(f"Give the {kind} a name.")
        end.id = random_id()
        lists = {"clock": campaign.clocks, "thread": campaign.threads}
        lists.get(kind, campaign.people).append(end)
        view.then(Close())


@page("loose-ends", on_phone="never", live=True)
def loose_ends(view: View) -> None:
    form, campaign = view.form, view.campaign
    view.panel.title = "Clocks, threads and people"
    with form.section("Clocks"):
        _draw_list(view, "clocks", campaign.clocks, "Add a clock")
    with form.section("Threads"):
        _draw_list(view, "threads", campaign.threads, "Add a thread")
    with form.section("People and places"):
        _draw_list(view, "people and places", campaign.people, "Add a person or place")


def _draw_list(view: View, key: str, ends: list[LooseEnd], add_label: str) -> None:
    scene_notes = notes_from_other_scenes(view.campaign)

    def draw_line(end: LooseEnd) -> None:
        draw_fields(view, end, scene_notes, in_full=False)

    def new(name: str) -> LooseEnd:
        return LooseEnd(
            id=random_id(),
            name=name,
            clock=Track(0, USUAL_SEGMENTS) if ends is view.campaign.clocks else None,
            prepared=view.is_gm,
            since_scene=view.campaign.scene,
            secret=view.request.secret,
        )

    view.form.items(key, ends, draw_line, add=add_label, new=new)
