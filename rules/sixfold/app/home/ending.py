"""These pages end a story, and read, reopen or follow one that is finished."""

from sixfold.app.home.start import question_field
from sixfold.app.page_registry import page
from sixfold.app.request_context import dice_for
from sixfold.app.view import Gone, View
from sixfold.campaign.seats import GM
from sixfold.device.campaigns import add_campaign, note_play
from sixfold.errors import Refusal
from sixfold.moves.ending import end_story, epilogue_prompts, name_of_next_part, next_part
from sixfold.moves.plot import REOPEN_STORY, add_question
from sixfold.open_campaign.edits import MOVE_IS_WAITING
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import Act, Close, Go, Open, Page
from sixfold.words import counted, dotted, listed


@page("epilogue", on_phone="never")
def epilogue(view: View) -> None:
    form = view.form
    if view.campaign.finished:
        raise Gone
    view.panel.title = "Epilogue"
    form.say("Answer any of these, or none. The epilogue is Sixfold's own.")
    answers = {}
    for prompt in epilogue_prompts(view.campaign):
        label = f"{prompt.label} (secret)" if prompt.secret else prompt.label
        answers[prompt] = form.text(prompt.key, label, look="long")
    if view.main_button("end", "The end"):
        if view.opened.waiting or view.opened.others_waiting:
            raise Refusal(MOVE_IS_WAITING)
        view.opened.change_and_tell("The end", lambda campaign: end_story(campaign, answers))
        view.then(Close(every=True), Go("gm" if view.is_gm else "play"))


@page("finished", on_phone="never")
def finished(view: View) -> None:
    form, opened = view.form, _finished_story(view)
    campaign, id = opened.campaign, opened.save.id
    view.panel.title = str(campaign)
    if campaign.question:
        form.say(str(campaign.question), "story")
    heroes = listed(map(str, campaign.heroes))
    form.say(dotted(opened.game.title, heroes, counted(campaign.scene, "scene")))
    form.link("Read the book", Open(Page("book", id)), "book", "main")
    form.link("New chapter", Open(Page("new-chapter", id)), "next")
    if form.pressed("reopen", "Reopen the story", "undo"):
        opened.act(Act(REOPEN_STORY), dice_for(view.request))
        note_play(opened.save, opened.campaign, view.request.now)
        view.then(Go("play", id))
    with form.section(look="row"):
        form.link("Its journal", Go("journal", id), "search", "quiet")
        form.link("Rename or delete", Open(Page("manage", id)), "edit", "quiet")


@page("new-chapter", on_phone="never")
def new_chapter(view: View) -> None:
    form, opened = view.form, _finished_story(view)
    before = opened.campaign
    view.panel.title = "A new chapter"
    if living := listed(str(hero) for hero in before.heroes if not hero.dead):
        form.say(f"The story goes on with {living}, in the same world.", "body")
    else:
        form.say("The story goes on in the same world, with a new hero.", "body")
    form.say("The people, and the threads and clocks that are still open, come along.")
    name = form.text("name", "Campaign name", name_of_next_part(before)).strip()
    question = question_field(view, before.setting)
    if view.main_button("begin", "Begin the chapter"):
        campaign = next_part(opened.seen_from(GM).campaign)
        campaign.name = name or campaign.name
        add_question(campaign, question)
        save = add_campaign(view.save_store, campaign, view.request.now)
        view.then(Go("gm" if view.is_gm else "play", save.id))


def _finished_story(view: View) -> OpenCampaign:
    opened = view.open_subject()
    if not opened.campaign.finished:
        raise Gone
    return opened
