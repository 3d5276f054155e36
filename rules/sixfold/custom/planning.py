"""This module draws a check in the dock: its inputs, its tags and chips, and its odds."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from sixfold.custom import description as d
from sixfold.custom.chances import odds_bar, resolved_odds
from sixfold.custom.characters import CustomCharacter
from sixfold.custom.effects import can_pay, track_or_counter
from sixfold.custom.inputs import source_parts, value_range
from sixfold.custom.resolved_check import resolve_check, sum_of_boosts
from sixfold.custom.wording import boost_words, formula, value_words, with_price
from sixfold.dice import TooCostly
from sixfold.engine import Chip, ChipState, Refusal
from sixfold.engine.game import AnyGameForm
from sixfold.words import signed

MOST_SEGMENTS = 4  # A choice among more parts than this is a menu.


@dataclass
class CheckPlan:
    """A `CheckPlan` holds all that the player chose before the roll."""

    hero: CustomCharacter
    foe: CustomCharacter | None = None
    values: dict[str, int] = field(default_factory=dict)  # Each input has one, by its id.
    source_names: dict[str, str] = field(default_factory=dict)  # These parts gave the values.
    picked: list[str] = field(default_factory=list)  # The player chose these parts among several.
    chips: list[d.Chip] = field(default_factory=list)  # A tag that counts is a chip too.

    @property
    def boost(self) -> d.Boost:
        return sum_of_boosts(chip.gives for chip in self.chips)


class _ChipOffer(NamedTuple):
    label: str
    chip: d.Chip
    tag_list: d.List | None = None  # A tag comes from this list, and a check's own chip from none.
    personal: bool = False  # It is a tag of the hero's, or costs them something.


def plan_check(game: d.Description, check: d.Check, form: AnyGameForm) -> CheckPlan:
    """Draw the check's fields and its odds, and return what the fields say."""
    target = form.target if _involves_a_foe(game, check) else None
    plan = CheckPlan(form.actor, target if target and target.foe else None)
    for input in check.inputs:
        plan.values[input.id] = _input_value(game, check, input, form, plan)
    _choose_chips(game, check, form, plan)
    resolved = resolve_check(check, plan.values, plan.boost)
    caption = formula(check, plan.values, plan.boost)
    try:
        if check.dice:
            form.add(odds_bar(check, resolved_odds(check, resolved), caption))
    except TooCostly as declined:
        form.say(f"{caption}. {declined}")
    return plan


def _involves_a_foe(game: d.Description, check: d.Check) -> bool:
    if not game.foes:
        return False
    return check.can_harm or any(each.source == "foe" for each in check.inputs)


def _input_value(
    game: d.Description, check: d.Check, input: d.Input, form: AnyGameForm, plan: CheckPlan
) -> int:
    """Return an input's value from a sheet, where the player may pick the part, or ask for it."""
    who = plan.foe if input.source == "foe" else plan.hero
    parts = {part.id: part for part in source_parts(game, input)}
    if not (who and parts):
        is_edge = isinstance(check.edge, d.Ref) and check.edge.input == input.id
        values, usual = value_range(input)
        with form.options(folded=is_edge and len(check.inputs) > 1):
            return form.number(input.id, str(input), usual, values[0], values[-1])
    id = next(iter(parts))
    if len(parts) > 1:
        labels = {id: _part_label(part, who.number(part)) for id, part in parts.items()}
        many = len(parts) > MOST_SEGMENTS
        id = form.choice(
            input.id, str(input), labels, id, look="menu" if many else "segments", keep=True
        )
        plan.picked.append(str(parts[id]))
    plan.source_names[input.id] = str(parts[id])
    return who.number(parts[id])


def _part_label(part: d.Part, value: int) -> str:
    is_die = isinstance(part, d.Stat) and part.look == "die"
    separator = " · " if is_die else " "
    return f"{part}{separator}{value_words(part, value)}"


def _choose_chips(game: d.Description, check: d.Check, form: AnyGameForm, plan: CheckPlan) -> None:
    """Draw the tags and chips, and add those that are on to the plan."""
    offers = _tag_offers(plan) if check.takes_tags else {}
    for chip in check.chips:
        if can_pay(game, plan.hero, chip.cost):
            offers[f"chip {chip.id}"] = _ChipOffer(
                with_price(game, chip), chip, personal=bool(chip.cost)
            )
    form.belongs_to(plan.hero, *(f"use:{key}" for key, offer in offers.items() if offer.personal))
    widgets = (_chip_widget(check, key, offer) for key, offer in offers.items())
    tags_used = Counter[int]()  # Lists go by identity, since a hero's and a foe's may share an id.
    for key in form.chips("use", "What counts", widgets):
        chip, tag_list = offers[key].chip, offers[key].tag_list
        if tag_list is not None:
            tags_used[id(tag_list)] += 1
            too_many = tags_used[id(tag_list)] - tag_list.at_once
            if too_many == 1:
                form.warn(f"At most {tag_list.at_once} of {tag_list} can count on one roll.")
            if too_many > 0:
                continue
        plan.chips.append(chip)
    _refuse_unless_affordable(game, plan)


def _tag_offers(plan: CheckPlan) -> dict[str, _ChipOffer]:
    """Return a chip for each tag of the hero and of the foe, by its name."""
    offers: dict[str, _ChipOffer] = {}
    for who in filter(None, (plan.hero, plan.foe)):
        for tag_list in who.SHEET.lists:
            if not tag_list.gives:
                continue
            for line in filter(None, map(str.strip, who.lines(tag_list))):
                name = f"{who}: {line}" if who is plan.foe else line
                tag = d.Chip(id=tag_list.id, name=name, gives=tag_list.gives)
                offers.setdefault(name, _ChipOffer(name, tag, tag_list, who is plan.hero))
    return offers


def _chip_widget(check: d.Check, key: str, offer: _ChipOffer) -> Chip:
    gives = offer.chip.gives
    bonus_helps_by = gives.bonus if check.better == "high" else -gives.bonus
    helps = gives.dice + gives.edge + bonus_helps_by >= 0
    mark = "+" if helps else "−"
    if gives.bonus:
        mark = signed(gives.bonus)
    on = ChipState("on", mark, boost_words(gives), "best" if helps else "worst")
    return Chip(key, offer.label, (on,), mark)


def _refuse_unless_affordable(game: d.Description, plan: CheckPlan) -> None:
    """Refuse chips that the hero could pay for one by one, but not together."""
    owed = Counter[str]()
    for chip in plan.chips:
        if chip.cost:
            owed[chip.cost.of] += chip.cost.amount
    for of, amount in owed.items():
        if not can_pay(game, plan.hero, d.Cost(of=of, amount=amount)):
            raise Refusal(f"{plan.hero} cannot pay {amount} {track_or_counter(game, of)}.")
