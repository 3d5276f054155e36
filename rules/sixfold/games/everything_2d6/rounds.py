"""When a round ends, wagers come back and bleeding heroes bleed."""

from .characters import Monster, Play
from .harm import bleed


def refund_wagers(play: Play, monsters: list[Monster]) -> None:
    for monster in monsters:
        if monster.wager:
            play.log(f"{monster} gets its breath back", monster)
            play.shift(monster, monster.life, monster.wager)
            monster.wager = 0
            monster.tidy()


def round_end(play: Play) -> None:
    refund_wagers(play, play.campaign.foes_in(play.campaign.running))
    for hero in play.campaign.heroes:
        if hero.keeps_rounds_going:
            bleed(play, hero)


def new_scene(play: Play) -> None:
    """Refund any wager that no round is counting, such as one that was set by hand."""
    counting = {encounter.id for encounter in play.campaign.encounters if encounter.round}
    refund_wagers(play, [foe for foe in play.campaign.foes if foe.encounter not in counting])


def next_round(play: Play) -> None:
    """Go on to the next round in the middle of a move."""
    encounter = play.campaign.encounter
    round_end(play)
    encounter.go_to_round(encounter.round + 1)
    play.log_rounds(f"Round {encounter.round} begins")
