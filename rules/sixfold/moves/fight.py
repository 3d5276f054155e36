"""This module ends a fight when it is over, with its rounds, its kept values and its calls."""

from dataclasses import dataclass
from typing import Any

from sixfold.campaign.campaign import AnyCampaign, Call
from sixfold.engine.game import AnyGame
from sixfold.engine.play import AnyPlay
from sixfold.ui.actions import NOBODY

ROUND_MOVES = ("round", "no-rounds")
RULING = "Rounds end when the last foe in view falls, or when a scene or a session begins."


def actor_and_target(
    campaign: AnyCampaign, actor: int | None, target: int | None
) -> tuple[Any, Any]:
    """Return the characters with these ids. For one that is missing, return the obvious choice."""
    acting = _actor(campaign, actor)
    if acting is None or target == NOBODY:
        return acting, None
    others = [who for who in campaign.present if who is not acting]
    for who in others:
        if who.id == target:
            return acting, who
    opponents = (who for who in others if who.foe != acting.foe and not (who.down or who.hidden))
    return acting, next(opponents, None)


def _actor(campaign: AnyCampaign, id: int | None) -> Any:
    """Return that character, or else the first hero, preferring one who is alive and here."""
    for who in (*campaign.heroes, *campaign.foes):
        if who.id == id:
            return who
    living = [hero for hero in campaign.heroes if not hero.dead] or campaign.heroes
    here = [hero for hero in living if not hero.away] or living
    return here[0] if here else None


@dataclass(frozen=True)
class Fight:
    """A `Fight` records how things stood before a change, to compare with how they stand after.

    Hidden foes do not count, or the rounds would give them away.
    """

    encounter: int
    scene: int
    standing: frozenset[int]
    fallen: frozenset[int]
    known: frozenset[int]  # Only this set includes the hidden.
    has_foes: bool
    has_rounds: bool
    goes_on_without_foes: bool

    @classmethod
    def of(cls, campaign: AnyCampaign) -> "Fight":
        present = campaign.present
        in_view = [who for who in present if not who.hidden]
        standing = [who for who in in_view if not who.down]
        standing_ids = frozenset(who.id for who in standing)
        return cls(
            encounter=campaign.running,
            scene=campaign.scene,
            standing=standing_ids,
            fallen=frozenset(who.id for who in in_view) - standing_ids,
            known=frozenset(who.id for who in present),
            has_foes=any(who.foe for who in standing),
            has_rounds=bool(campaign.encounter.round),
            goes_on_without_foes=_goes_on_without_foes(campaign),
        )

    def follow_edit(self, campaign: AnyCampaign) -> None:
        """Bring the fight into line with an edit."""
        if self._rounds_are_over(campaign):
            campaign.encounter.go_to_round(0)
        elif not self.goes_on_without_foes:
            _begin_rounds_that_a_hero_needs(campaign)
        self._follow(campaign)

    def follow_move(self, game: AnyGame, play: AnyPlay) -> None:
        """Bring the fight into line with a move, and mark whoever fell or got up in it."""
        campaign = play.campaign
        self._mark_falls_and_recoveries(play)
        if self._rounds_are_over(campaign):
            with play.within("fight"):
                game.on_round_end(play)
            campaign.encounter.go_to_round(0)
            play.log_rounds("The rounds end")
            play.follow_ups = [each for each in play.follow_ups if each.move not in ROUND_MOVES]
        self._follow(campaign)

    def _mark_falls_and_recoveries(self, play: AnyPlay) -> None:
        """Mark whoever fell or got up, unless the move has marked them in its own words."""
        marked = {change.id for change in play.entry.changes if change.kind == "state"}
        for who in play.campaign.present:
            if who.id in marked:
                continue
            if who.down and who.id in self.standing:
                play.mark(who, "down")
            elif not who.down and who.id in self.fallen:
                play.mark(who, "up")

    def _follow(self, campaign: AnyCampaign) -> None:
        """Notice that another encounter is running, or that this one's fight has ended."""
        campaign.calls = [call for call in campaign.calls if self._still_stands(call, campaign)]
        if campaign.running != self.encounter:
            self._change_encounter(campaign)
        elif self._has_ended(campaign):
            campaign.encounter.ended += 1

    def _still_stands(self, call: Call, campaign: AnyCampaign) -> bool:
        """Return whether a roll that the GM asked for still has its scene, hero and target."""
        if (campaign.scene, campaign.running) != (self.scene, self.encounter):
            return False
        in_view = {who.id: who for who in campaign.present if not who.hidden}
        if call.id not in in_view or in_view[call.id].dead:
            return False
        if call.target == NOBODY:
            return True
        if call.target not in in_view:
            return False
        has_just_fallen = in_view[call.target].down and call.target in self.standing
        return not has_just_fallen

    def _change_encounter(self, campaign: AnyCampaign) -> None:
        """Leave the old encounter as it stood, unless it had no foe to come back to."""
        left = next((each for each in campaign.encounters if each.id == self.encounter), None)
        if left and not self.has_foes:
            if not left.id:
                left.ended += 1
            if self.goes_on_without_foes:  # Its rounds were for the heroes, and go with them.
                left.go_to_round(0)
        _begin_rounds_that_a_hero_needs(campaign)

    def _has_ended(self, campaign: AnyCampaign) -> bool:
        if campaign.scene != self.scene:
            return True
        if self.has_rounds and not campaign.encounter.round:
            return True
        if self.has_foes:
            return not self._any_foe_left(campaign)
        # The last foe may have fled out of sight. A new one then begins another fight.
        foes = campaign.foes_in(campaign.running)
        return any(not (foe.hidden or foe.id in self.known) for foe in foes)

    def _rounds_are_over(self, campaign: AnyCampaign) -> bool:
        """Return whether the change has left the rounds with nothing to count."""
        if campaign.running != self.encounter or not campaign.encounter.round:
            return False
        if _goes_on_without_foes(campaign):
            return False
        if campaign.scene != self.scene:
            return True
        had_a_purpose = self.has_foes or self.goes_on_without_foes
        return had_a_purpose and not self._any_foe_left(campaign)

    def _any_foe_left(self, campaign: AnyCampaign) -> bool:
        """Return whether a foe still stands. One that has just slipped out of sight counts."""
        foes = (foe for foe in campaign.foes_in(campaign.running) if not foe.down)
        return any(not foe.hidden or foe.id in self.standing for foe in foes)


def _goes_on_without_foes(campaign: AnyCampaign) -> bool:
    """Return whether a hero, such as a dying one, needs rounds to go on."""
    return any(hero.keeps_rounds_going for hero in campaign.heroes)


def _begin_rounds_that_a_hero_needs(campaign: AnyCampaign) -> None:
    if _goes_on_without_foes(campaign) and not campaign.encounter.round:
        campaign.encounter.go_to_round(1)
