"""What belongs to one fight, and ends with it: the rounds, the target and kept values."""

from dataclasses import dataclass
from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.engine.game import AnyGame
from sixfold.engine.play import AnyPlay
from sixfold.ui.actions import NOBODY

ROUND_MOVES = ("round", "no-rounds")
RULING = "Rounds end when the last foe in view falls, or when a scene or a session begins."


def actor_and_target(
    campaign: AnyCampaign, actor: int | None, target: int | None
) -> tuple[Any, Any]:
    """A choice that is missing or has gone gets the obvious one."""
    acting = next((who for who in (*campaign.heroes, *campaign.foes) if who.id == actor), None)
    acting = acting or min(campaign.heroes, key=lambda hero: (hero.dead, hero.away), default=None)
    if target == NOBODY or acting is None:
        return acting, None
    others = [who for who in campaign.present if who is not acting]
    opponents = [who for who in others if who.foe != acting.foe and not (who.down or who.hidden)]
    return acting, next((who for who in others if who.id == target), next(iter(opponents), None))


@dataclass(frozen=True)
class Fight:
    """How things stand. Hidden foes do not count, or the rounds would give them away."""

    encounter: int
    scene: int
    standing: frozenset[int]
    fallen: frozenset[int]
    known: frozenset[int]  # the hidden too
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
        self._follow(campaign)

    def follow_move(self, game: AnyGame, play: AnyPlay) -> None:
        """Bring the fight into line with a move, and mark whoever fell or got up in it."""
        campaign = play.campaign
        marked = {
            each.id for beat in play.entry.beats for each in beat.changes if each.kind == "state"
        }
        for who in campaign.present:
            if who.id in (self.standing if who.down else self.fallen) and who.id not in marked:
                play.mark(who, "down" if who.down else "up")
        if self._rounds_are_over(campaign):
            with play.within("fight"):
                game.on_round_end(play)
            campaign.encounter.go_to_round(0)
            play.log("The rounds end")
            play.follow_ups = [each for each in play.follow_ups if each.move not in ROUND_MOVES]
        self._follow(campaign)

    def _follow(self, campaign: AnyCampaign) -> None:
        if campaign.running == self.encounter:
            if self._has_ended(campaign):
                campaign.encounter.ended += 1
            return
        # The fight that is left stays as it stood, unless it had no foe to come back to.
        left = next((each for each in campaign.encounters if each.id == self.encounter), None)
        if left and not self.has_foes:
            if not left.id:
                left.ended += 1
            if self.goes_on_without_foes:  # Its rounds were for the heroes, and go with them.
                left.go_to_round(0)
        if _goes_on_without_foes(campaign) and not campaign.encounter.round:
            campaign.encounter.go_to_round(1)

    def _has_ended(self, campaign: AnyCampaign) -> bool:
        if campaign.scene != self.scene or (self.has_rounds and not campaign.encounter.round):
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
        return (self.has_foes or self.goes_on_without_foes) and not self._any_foe_left(campaign)

    def _any_foe_left(self, campaign: AnyCampaign) -> bool:
        """One that has just slipped out of sight is still in the fight."""
        foes = (foe for foe in campaign.foes_in(campaign.running) if not foe.down)
        return any(not foe.hidden or foe.id in self.standing for foe in foes)


def _goes_on_without_foes(campaign: AnyCampaign) -> bool:
    return any(hero.keeps_rounds_going for hero in campaign.heroes)
