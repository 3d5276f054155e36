"""The running scene, as the GM's screen shows it."""

from zlib import crc32

from sixfold.app.loose_ends.overview import page_of
from sixfold.app.page_registry import GM_ONLY, page
from sixfold.app.prepare.gm_notes import notes_shown
from sixfold.app.prepare.scene_list import NOTHING_YET, editor_of, run_button
from sixfold.app.view import View
from sixfold.campaign.scenes import Scene, SceneTable, running_scene
from sixfold.ui.actions import Act, Open, Page, Press, Values
from sixfold.ui.widgets import Button, Listing, Picture

MOST_OFFERED = 3


@page("scene", on_phone="never", roles=GM_ONLY, warm_up=True)
def running(view: View) -> None:
    form, campaign = view.form, view.campaign
    names, scene = campaign.scene_names(), running_scene(campaign)
    if scene is None:
        with form.section("Prepared scenes", "plain"):
            if not names:
                form.say(NOTHING_YET)
            up_next(view, MOST_OFFERED)
            form.link("Prepare", Open(Page("encounters")), "book")
        return
    place = [*names].index(scene.id) + 1
    with form.section(f"Prepared scene · {place} of {len(names)}", "plain"):
        buttons = [Button("Prepare", Open(Page("encounters")), look="quiet")]
        form.add(Listing(str(scene), "", editor_of(scene.id), buttons))
    _to_show(view, scene)
    with form.section("GM notes", "plain"):  # They say when to reveal the secrets.
        form.add(*notes_shown(scene.notes))
    _at_hand(view, scene)
    _secrets(view, scene)
    with form.section("Up next", "plain"):
        up_next(view, 1)


def offer_prepared_scenes(view: View) -> None:
    """Where the GM asks for the next scene."""
    with view.form.section("Prepared scenes", "plain"):
        up_next(view, MOST_OFFERED)
        view.form.link("All scenes", Open(Page("encounters")), "book", "quiet")


def up_next(view: View, most: int) -> None:
    """Those not yet started, from the running one on. The scenes are left unread."""
    campaign, names = view.campaign, view.campaign.scene_names()
    ids = [*names]
    started = {scene["id"] for scene in campaign.scenes.items if scene.get("started")}
    place = ids.index(campaign.running) if campaign.running else 0
    waiting = [id for id in ids[place:] + ids[:place] if id not in started]
    if ids and not waiting:
        view.form.say("Every prepared scene has been started.")
    for id in (waiting or ids * (not campaign.running))[:most]:
        view.form.add(Listing(names[id], "", editor_of(id), [run_button(view, id, id in started)]))


def _to_show(view: View, scene: Scene) -> None:
    form, on_show, words = view.form, view.campaign.on_show, scene.aloud.strip()

    def stop(what: str, hint: str) -> None:
        form.add(Button("Stop showing", Press(f"hide {what}"), "hide", hint=hint))
        if form.was_pressed(f"hide {what}", "Stop showing"):
            setattr(on_show, what, "")

    def offer(what: str, ours: str, hint: str = "") -> None:
        values: Values = {"scene": scene.id, "what": what}
        if getattr(on_show, what) == ours:
            stop(what, hint)
        else:
            form.add(Button("Show the players", Act("show", values=values), "eye", hint=hint))

    if scene.picture:
        with form.section(look="plain"):
            form.add(Picture(scene.picture, f"The picture of {scene}"))
            offer("picture", scene.picture, "this picture")
    if words:
        with form.section("Read aloud"):
            form.say(words, "story")
            offer("words", words)
    for what, ours in (("picture", scene.picture), ("words", words)):
        if getattr(on_show, what) not in ("", ours):  # The scene has been edited since.
            stop(what, f"the earlier {what}")


def _secrets(view: View, scene: Scene) -> None:
    form, on_show = view.form, view.campaign.on_show
    revealed = {secret.text.strip() for secret in scene.secrets if secret.revealed}

    def stop_button(text: str) -> Button:
        key = f"hide secret {crc32(text.encode(errors='replace'))}"  # Its place in the list moves.
        if form.was_pressed(key, "Stop showing"):
            on_show.revealed = [each for each in on_show.revealed if each != text]
        return Button("Stop showing", Press(key), "hide", hint="this secret")

    with form.section("Secrets", "plain"):
        edited_since = [text for text in on_show.revealed if text not in revealed]
        for secret in (each for each in scene.secrets if each.text.strip()):
            text, again = secret.text.strip(), f"show secret {secret.id}"
            if not secret.revealed:
                button = Button(
                    "Reveal", Act("reveal", values={"scene": scene.id, "secret": secret.id})
                )
            elif text in on_show.revealed:
                button = stop_button(text)
            else:
                button = Button("Show again", Press(again), "eye")
                if form.was_pressed(again, "Show again"):
                    on_show.revealed.append(text)
            form.add(Listing(secret.text, "Revealed" if secret.revealed else "", None, [button]))
        for text in edited_since:
            form.add(Listing(text, "Revealed, and edited since", None, [stop_button(text)]))


def roll_on(scene: Scene, table: SceneTable) -> Act:
    return Act("scene-table", values={"scene": scene.id, "row": table.id})


def _at_hand(view: View, scene: Scene) -> None:
    form, campaign = view.form, view.campaign
    names = {str(end).casefold() for end in scene.people}
    with form.section(look="strip"):
        for table in scene.tables:
            form.link(str(table), roll_on(scene, table), "dice")
        for end in campaign.people:
            if end.id in scene.brought or (str(end).casefold() in names and not end.done):
                form.link(str(end), page_of(end), campaign.kind_of(end))
