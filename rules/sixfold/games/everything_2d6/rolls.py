"""What the moves share: the 2d6, Freebies, and a hero's share of a round."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from sixfold.engine import Form
from sixfold.ui.widgets import Icon

from .characters import Being, Campaign, GameForm, Hero, Play

PhoneCommand = Literal["action", "move"]
Use = Literal["dodge", "deed", "both"]

DONE: dict[PhoneCommand, str] = {"action": "acted", "move": "moved"}
USES: dict[Use, tuple[str, Icon, str]] = {
    "dodge": ("Freebie: dodge it", "shield", "it only takes the brim off my hat"),
    "deed": ("Freebie: mighty deed", "star", "I bring the whole gate down with it"),
    "both": ("Freebie: move and act", "next", "I do it at a dead run"),
}


def roll_2d6(
    play: Play,
    step: str,
    label: str = "",
    working: str = "",
    *,
    who: Being | None = None,
    secret: bool = False,
) -> int:
    roll = play.roll(step, 2, label, who=who, secret=secret)
    roll.working, roll.total = working, sum(roll.faces)
    return roll.total


def freebie(play: Play, hero: Hero, use: Use, outright: str = "") -> bool:
    """Offer to tick a box, and put the player's "Actually…" in the entry."""
    label, icon, example = USES[use]
    if hero.down or not hero.freebies.now:
        return False
    if not play.offer(use, label, icon, outright=outright, who=hero):
        return False

    def actually(form: Form) -> str:
        return form.text("line", "Actually… (optional)", placeholder=example).strip()

    line = play.ask(f"actually {use}", f"What really happens, {hero}?", actually)
    if line and not line.casefold().startswith("actually"):
        line = f"Actually… {line}"
    play.tell(label, "good", line)
    play.shift(hero, hero.boxes, -1)
    return True


def foes_in_sight(campaign: Campaign) -> int:
    return sum(not (foe.down or foe.hidden) for foe in campaign.foes_in(campaign.running))


def begin_rounds(play: Play) -> None:
    """For what is counted in rounds, at a table that has not been counting them."""
    if not play.campaign.encounter.round:
        play.campaign.encounter.go_to_round(1)
        play.log("Round 1 begins")


def advise_on_turn(form: GameForm, hero: Hero, deed: PhoneCommand) -> None:
    done = form.campaign.encounter.actions_of(hero)
    if deed in done:
        form.warn(f"{hero} has already {DONE[deed]} this round. No Freebie buys a second {deed}.")
    elif _does_both(done, deed):
        left = "" if hero.freebies.now else f", and {hero} has none"
        form.warn(f"Moving and acting in one round costs a Freebie{left}.")


def _does_both(done: list[str], deed: PhoneCommand) -> bool:
    return deed not in done and any(other in done for other in DONE)


@contextmanager
def turn(play: Play, hero: Hero, deed: PhoneCommand) -> Iterator[None]:
    """One action or one move a round, or one of each for a Freebie."""
    if _does_both(play.campaign.encounter.take_turn(hero, deed), deed):
        # A price, so it is settled before the dice are seen.
        price = "Moving and acting in one round costs a Freebie."
        if not freebie(play, hero, "both", price):
            play.tell("Moves and acts", "plain", "The table lets it go without a Freebie.")
    fighting = foes_in_sight(play.campaign)
    yield
    if foes_in_sight(play.campaign) or not fighting:  # The last foe's fall ends the rounds.
        _lead_on(play)


def _lead_on(play: Play) -> None:
    """With no GM screen, these buttons are what keeps the rounds going."""
    campaign, encounter = play.campaign, play.campaign.encounter
    here = [hero for hero in campaign.heroes if not hero.away]
    # A bleeding hero has a standing button for the next round.
    if not encounter.round or play.follow_ups or any(hero.bleeding for hero in here):
        return
    if all(hero.down or encounter.actions_of(hero) for hero in here):
        play.suggest("Next round", "round")
    if not foes_in_sight(campaign):
        play.suggest("End rounds", "no-rounds")
