"""What a GM has prepared for a whole campaign, outside any scene."""

from dataclasses import dataclass, field

from sixfold.campaign.campaign import USUAL_SEGMENTS, AnyCampaign, LooseEnd, random_id
from sixfold.campaign.character import Track
from sixfold.errors import Refusal
from sixfold.ui.form import LONGEST_TEXT


@dataclass(kw_only=True)
class Plot:
    """The campaign notes, and the clocks, threads and people that are the GM's own."""

    notes: str = ""
    clocks: list[LooseEnd] = field(default_factory=list)
    threads: list[LooseEnd] = field(default_factory=list)
    people: list[LooseEnd] = field(default_factory=list)

    @classmethod
    def of(cls, campaign: AnyCampaign) -> "Plot":
        """Whatever a scene brought goes with its scene, and what was kept from a roll is play."""
        brought = {id for scene in campaign.scenes.items for id in scene.get("brought", ())}

        def prepared(ends: list[LooseEnd]) -> list[LooseEnd]:
            own = (end for end in ends if end.prepared or end.gm_notes)
            return [_unplayed(end) for end in own if not (end.origin or end.id in brought)]

        return cls(
            notes=campaign.gm_notes,
            clocks=prepared(campaign.clocks),
            threads=prepared(campaign.threads),
            people=prepared(campaign.people),
        )

    def add_to(self, campaign: AnyCampaign) -> None:
        """The clocks, threads and people come as secrets, unless the campaign has them already."""
        add_campaign_notes(campaign, self.notes)
        for ours, known in (
            (self.clocks, campaign.clocks),
            (self.threads, campaign.threads),
            (self.people, campaign.people),
        ):
            there = [*map(_unplayed, known)]
            for end in map(_unplayed, ours):
                if end not in there:
                    end.id, end.secret, end.prepared = random_id(), True, True
                    segments = (end.clock and end.clock.most) or USUAL_SEGMENTS
                    end.clock = Track(0, segments) if known is campaign.clocks else None
                    known.append(end)
        campaign.check_limits()


def add_campaign_notes(campaign: AnyCampaign, notes: str) -> None:
    """Put them after the campaign's own, unless those hold them already."""
    if f"\n\n{notes}\n\n" in f"\n\n{campaign.gm_notes}\n\n" or not notes:
        return
    joined = f"{campaign.gm_notes}\n\n{notes}" if campaign.gm_notes else notes
    if len(joined) > LONGEST_TEXT:
        raise Refusal(
            f"With these, the campaign notes would pass {LONGEST_TEXT:,} characters. "
            "Shorten yours, or use a new campaign."
        )
    campaign.gm_notes = joined


def _unplayed(end: LooseEnd) -> LooseEnd:
    return LooseEnd(
        name=end.name,
        notes=end.notes,
        gm_notes=end.gm_notes,
        place=end.place,
        portrait=end.portrait,
        clock=end.clock and Track(0, end.clock.most),
    )
