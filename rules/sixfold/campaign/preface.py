"""This module lists what an exported journal says before its first entry."""

from sixfold.campaign.campaign import AnyCampaign, LooseEnd
from sixfold.campaign.scene_notes import notes_from_other_scenes
from sixfold.journal.wording import Preface
from sixfold.words import dotted


def preface_of(campaign: AnyCampaign) -> Preface:
    """Return the lines under each heading that has any. Give it only what its reader may see."""
    world = campaign.world
    clocks = ((end, end.clock) for end in campaign.clocks if end.clock)
    scene_notes = notes_from_other_scenes(campaign)

    def line(end: LooseEnd, state: str = "") -> str:
        later_notes = map(str, scene_notes.get(end.id, ()))
        return dotted(str(end), state, end.notes, end.gm_notes, *later_notes)

    parts = {
        "The world": [dotted(world.name, world.kind, world.status)],
        "Heroes": [dotted(str(hero), hero.about) for hero in campaign.heroes],
        "Threads": [line(end, "Closed" if end.done else "") for end in campaign.threads],
        "People and places": [line(end) for end in campaign.people],
        "Clocks": [line(end, f"{clock.now} of {clock.most}") for end, clock in clocks],
        "Synopsis": [campaign.synopsis],
        "GM notes": [campaign.gm_notes],
    }
    return {title: lines for title, lines in parts.items() if any(lines)}
