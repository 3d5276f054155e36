"""These fields edit a clock, thread, person or place, on its own page or as a line of a list."""

from sixfold.app.loose_ends.threads import closing_button, draw_progress, draw_thread_settings
from sixfold.app.loose_ends.tokens import clock_meter, open_loose_end
from sixfold.app.view import View
from sixfold.campaign.campaign import MOST_SEGMENTS, LooseEnd, resized_clock
from sixfold.campaign.character import Track
from sixfold.campaign.scene_notes import SceneNotes
from sixfold.moves.scene_clocks import set_ticks_each_scene
from sixfold.ui.actions import Open, Page, Undo
from sixfold.ui.form import LONGEST_TEXT, Form, within
from sixfold.ui.widgets import Button, TextLook


def draw_fields(view: View, end: LooseEnd, scene_notes: SceneNotes, *, in_full: bool) -> None:
    """Draw a loose end's fields and apply their values. A line of a list has only some of them."""
    form, kind = view.form, view.campaign.kind_of(end)
    end.name = form.text("name", "Name", end.name, look="title" if in_full else "bare")
    if in_full and kind == "thread":
        draw_progress(view, end)
    if in_full or kind != "clock":
        _notes_fields(view, end, in_full=in_full)
        draw_notes_from_other_scenes(form, end, scene_notes)
    if end.clock and (meter := clock_meter(end, "Filled")):
        form.add(meter)
        _segments_field(view, end, end.clock)
        if in_full:
            set_ticks_each_scene(view.campaign, end, scene_tick_switch(form, end))
    if in_full and kind in ("person", "place"):
        end.place = form.choice("place", "It is", {False: "A person", True: "A place"}, end.place)
        end.portrait = form.picture("portrait", "Portrait", end.portrait, look="portrait")
    if in_full and kind == "thread":
        draw_thread_settings(view, end)
    elif in_full:
        end.done = not form.switch("in view", "In view on Play", not end.done)
    if view.is_gm:
        _secret_switch(view, end)
    with form.section(look="row"):
        if kind == "thread" and not in_full:
            form.add(closing_button(end))
        if in_full and end.can_tick:
            form.link("Avert the clock", Open(Page("avert", str(end.id))), "shield")
        if not in_full:
            form.link("Its page", open_loose_end(end), "book", "quiet")


def scene_tick_switch(form: Form, end: LooseEnd) -> bool:
    """Draw the switch that marks a clock for changes of scene, and return its value."""
    label = "Offer a tick at each new scene"
    return form.switch("ticks each scene", label, end.ticks_each_scene)


def draw_notes_from_other_scenes(form: Form, end: LooseEnd, scene_notes: SceneNotes) -> None:
    """Draw what later scenes say of a loose end. Only the GM's seat has any scenes."""
    for note in scene_notes.get(end.id, ()):
        form.say(str(note), "body")


def _notes_fields(view: View, end: LooseEnd, *, in_full: bool) -> None:
    """Draw the notes. A secret has only GM notes, so that showing it gives away only its name."""
    form = view.form
    look: TextLook = "long" if in_full else "gloss"

    def field(key: str, label: str, text: str) -> str:
        return form.text(key, label, text, look=look, placeholder=label, limit=LONGEST_TEXT)

    if not end.secret:
        end.notes = field("notes", "Notes", end.notes)
    elif end.notes:
        form.say(f"Once it is shown, the players will read: {end.notes}")
    if view.is_gm and (in_full or end.secret or end.gm_notes):
        end.gm_notes = field("gm notes", "GM notes (secret)", end.gm_notes)


def _segments_field(view: View, end: LooseEnd, clock: Track) -> None:
    segments = view.form.number("segments", "Segments", clock.most, 2, MOST_SEGMENTS)
    end.clock = resized_clock(clock, segments)
    if end.clock.now < clock.now:
        view.toast(f"{end} is now at {end.clock.now} of {segments}.", Button("Undo", Undo()))


def _secret_switch(view: View, end: LooseEnd) -> None:
    secret = view.form.switch("secret", "Secret", end.secret)
    if secret == end.secret:
        return
    end.secret = secret
    if secret:
        # Notes are often typed before the switch is reached, and must not come back into view.
        all_notes = "\n\n".join(filter(None, (end.notes, end.gm_notes)))
        end.notes, end.gm_notes = "", within(all_notes, LONGEST_TEXT, "GM notes")
        end.prepared = True
    view.toast_visibility(end, secret)
