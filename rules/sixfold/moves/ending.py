"""This module ends a story with its epilogue, and begins another that follows on from it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from sixfold.campaign.campaign import AnyCampaign, Campaign, LooseEnd
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.journal.plot import PlotPoint


@dataclass(frozen=True)
class EpiloguePrompt:
    """An `EpiloguePrompt` asks after one hero, person or thread, or after the whole story."""

    key: str
    label: str
    subject: str = ""
    about: int = 0  # This is the id of a loose end. The answer is secret while that is.
    secret: bool = False


LAST_WORDS = EpiloguePrompt("last words", "How does it all end?")


def epilogue_prompts(campaign: AnyCampaign) -> list[EpiloguePrompt]:
    """Return a prompt for each thread, person and hero that is left, and one for last words."""
    hidden = campaign.hidden_ids()

    def asking(label: str, end: LooseEnd) -> EpiloguePrompt:
        return EpiloguePrompt(f"about {end.id}", label, str(end), end.id, end.id in hidden)

    threads = [asking(f"What comes of “{end}”", end) for end in campaign.threads if not end.done]
    people = [
        asking(f"What becomes of {end}?", end)
        for end in campaign.people
        if not (end.done or end.place)
    ]
    heroes = [
        EpiloguePrompt(
            f"hero {hero.id}",
            f"How is {hero} remembered?" if hero.dead else f"What becomes of {hero}?",
            str(hero),
        )
        for hero in campaign.heroes
    ]
    return [*threads, *people, *heroes, LAST_WORDS]


def end_story(campaign: AnyCampaign, answers: Mapping[EpiloguePrompt, str]) -> list[Entry]:
    """Finish the story, and return an entry for each answer that was given and one for the end."""
    if campaign.finished:
        raise Refusal("The story has ended already.")
    campaign.finished, campaign.calls = True, []
    # The secret answers come first, where the ids of the others need not count them.
    secrets_first = sorted(answers.items(), key=lambda answer: not answer[0].secret)
    entries = [
        Entry(
            kind="change",
            title="Epilogue",
            who=prompt.subject,
            text=words.strip(),
            about=[prompt.about] if prompt.about else [],
            turning=True,
            plot=PlotPoint("epilogue", prompt.subject, campaign.scene),
        )
        for prompt, words in secrets_first
        if words.strip()
    ]
    end = PlotPoint("end", scene=campaign.scene)
    return [*entries, Entry(kind="change", title="The end", turning=True, plot=end)]


def name_of_next_part(campaign: AnyCampaign) -> str:
    first_name = str(campaign).removesuffix(f", part {campaign.part}")
    return f"{first_name}, part {campaign.part + 1}"


def next_part(before: AnyCampaign) -> AnyCampaign:
    """Return a new campaign with the living heroes, the world and all that was left open.

    Give it the campaign with its secrets, which stay secret. It shares parts with its argument.
    """

    def carried(ends: list[LooseEnd]) -> list[LooseEnd]:
        # These fields point into the journal, which stays with the old story.
        return [
            replace(end, origin=0, settled_scene=0, since_scene=0, deciding_scene=0)
            for end in ends
            if not end.done
        ]

    after: AnyCampaign = Campaign(
        game=before.game,
        settings=before.settings,
        made=before.made,
        house=before.house,
        name=name_of_next_part(before),
        part=before.part + 1,
        first_part=before.first_part or before.uid,
        world=before.world,
        oracle=before.oracle,
        setting=before.setting,
        heroes=[hero for hero in before.heroes if not hero.dead],
        clocks=carried([clock for clock in before.clocks if clock.can_tick]),
        threads=carried(before.threads),
        people=carried(before.people),
        gm_notes=before.gm_notes,
        last_id=before.last_id,
    )
    after.keep_removed_hidden(before.hidden_ids())
    return after
