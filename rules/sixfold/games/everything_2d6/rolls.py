"""The moves share these rules: the roll of 2d6, Freebies, and a hero's turn in a round."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from sixfold.engine import Form
from sixfold.ui.widgets import Icon

from .characters import Being, Campaign, GameForm, Hero, Play

TurnPart = Literal["action", "move"]
FreebieUse = Literal["dodge", "deed", "both"]

# A warning says that a hero has already done this.
DONE: dict[TurnPart, str] = {"action": "acted", "move": "moved"}
# Each use has a label, an icon and an example of what the player might say.
FREEBIE_USES: dict[FreebieUse, tuple[str, Icon, str]] = {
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
    """Roll 2d6 as a beat of the entry, and return the total."""
    roll = play.roll(step, 2, label, who=who, secret=secret)
    roll.working, roll.total = working, sum(roll.faces)
    return roll.total


def freebie(play: Play, hero: Hero, use: FreebieUse, outright: str = "") -> bool:
    """Offer to tick a Freebie box, and return whether it was. The entry gets the "Actually…"."""
    label, icon, example = FREEBIE_USES[use]
    if hero.down or not hero.freebies.now:
        return False
    if not play.offer(use, label, icon, outright=outright, who=hero):
        return False

    def actually(form: Form) -> str:
        return form.text("line", "Actually… (optional)", placeholder=example).strip()

    line = play.ask(f"actually {use}", f"What really happens, {hero}?", actually)
    if line and not line.casefold().startswith("actually"):
        line = f"Actually… {line}"
    play.tell(label, "good", line, gist="remark")
    play.shift(hero, hero.boxes, -1)
    return True


def foes_in_sight(campaign: Campaign) -> int:
    """Count the foes that are standing and not hidden."""
    return len([foe for foe in campaign.foes_in(campaign.running) if not (foe.down or foe.hidden)])


def begin_rounds(play: Play) -> None:
    """Start round 1 if no round is under way, for a rule that counts in rounds."""
    if not play.campaign.encounter.round:
        play.campaign.encounter.go_to_round(1)
        play.log_rounds("Round 1 begins")


def advise_on_turn(form: GameForm, hero: Hero, part: TurnPart) -> None:
    """Warn if the hero has used this part of the turn, or would need a Freebie for it."""
    done = form.campaign.encounter.actions_of(hero)
    if part in done:
        form.warn(f"{hero} has already {DONE[part]} this round. No Freebie buys a second {part}.")
    elif _does_both(done, part):
        left = "" if hero.freebies.now else f", and {hero} has none"
        form.warn(f"Moving and acting in one round costs a Freebie{left}.")


def _does_both(done: list[str], part: TurnPart) -> bool:
    """Return whether this would make both a move and an action in one round."""
    return part not in done and any(other in done for other in DONE)


@contextmanager
def turn(play: Play, hero: Hero, part: TurnPart) -> Iterator[None]:
    """Count what happens inside as the hero's turn.

    A round gives one action or one move, or one of each for a Freebie.
    """
    done_before = play.campaign.encounter.take_turn(hero, part)
    if _does_both(done_before, part):
        # This is a price, so it is settled before the dice are seen.
        price = "Moving and acting in one round costs a Freebie."
        if not freebie(play, hero, "both", price):
            play.tell("Moves and acts", "plain", "The table lets it go without a Freebie.")
    foes_before = foes_in_sight(play.campaign)
    yield
    last_foe_fell = foes_before > 0 and foes_in_sight(play.campaign) == 0
    if not last_foe_fell:  # That ends the rounds by itself.
        _suggest_next_round(play)


def _suggest_next_round(play: Play) -> None:
    """Offer the buttons that keep the rounds going at a table with no GM screen."""
    campaign, encounter = play.campaign, play.campaign.encounter
    here = [hero for hero in campaign.heroes if not hero.away]
    if not encounter.round or play.follow_ups:
        return
    if any(hero.bleeding for hero in here):  # A bleeding hero has that button already.
        return
    if all(hero.down or encounter.actions_of(hero) for hero in here):
        play.suggest("Next round", "round")
    if not foes_in_sight(campaign):
        play.suggest("End rounds", "no-rounds")
