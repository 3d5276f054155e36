"""Setting a check up in the dock: its inputs, tags and chips, and its odds."""

from collections import Counter
from dataclasses import dataclass, field

from sixfold.custom import description as d
from sixfold.custom.chances import odds_bar, odds_by
from sixfold.custom.characters import CustomCharacter
from sixfold.custom.inputs import source_parts, value_range
from sixfold.custom.resolved_check import rule_of, together
from sixfold.custom.wording import boost_words, cost_words, formula, value_words
from sixfold.dice import TooCostly
from sixfold.engine import Chip, ChipState, Refusal
from sixfold.engine.game import AnyGameForm
from sixfold.words import signed

MOST_SEGMENTS = 4


@dataclass
class Plan:
    hero: CustomCharacter
    foe: CustomCharacter | None = None
    values: dict[str, int] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)  # of the stat that an input came from
    picked: list[str] = field(default_factory=list)  # those that the player chose
    chips: list[d.Chip] = field(default_factory=list)  # tags too

    @property
    def boost(self) -> d.Boost:
        return together(chip.gives for chip in self.chips)


def track_or_counter(game: d.Description, id: str) -> d.Track | d.Counter | None:
    """What a cost or an effect names."""
    part = game.sheet.numbers.get(id)
    return None if isinstance(part, d.Stat) else part


def can_pay(game: d.Description, hero: CustomCharacter, cost: d.Cost | None) -> bool:
    return not cost or bool(
        (part := track_or_counter(game, cost.of)) and hero.left(part) >= cost.amount
    )


def effects_of(check: d.Check) -> list[d.Effect]:
    return [effect for each in (*check.results, *check.flags) for effect in each.effects]


def faces_a_foe(game: d.Description, check: d.Check) -> bool:
    harms = any(effect.does == "harm" for effect in effects_of(check))
    return bool(game.foes) and (harms or any(each.source == "foe" for each in check.inputs))


def plan_check(game: d.Description, check: d.Check, form: AnyGameForm) -> Plan:
    target = form.target if faces_a_foe(game, check) else None
    plan = Plan(form.actor, target if target and target.foe else None)
    for input in check.inputs:
        plan.values[input.id] = _value(game, check, input, form, plan)
    _chips(game, check, form, plan)
    rule, caption = rule_of(check, plan.values, plan.boost), formula(check, plan.values, plan.boost)
    try:
        if check.dice:
            form.add(odds_bar(check, odds_by(check, rule), caption))
    except TooCostly as declined:
        form.say(f"{caption}. {declined}")
    return plan


def _value(
    game: d.Description, check: d.Check, input: d.Input, form: AnyGameForm, plan: Plan
) -> int:
    who = plan.foe if input.source == "foe" else plan.hero
    parts = {part.id: part for part in source_parts(game, input)}
    if not (who and parts):
        is_edge = isinstance(check.edge, d.Ref) and check.edge.input == input.id
        values, usual = value_range(input)
        with form.options(folded=is_edge and len(check.inputs) > 1):
            return form.number(input.id, str(input), usual, values[0], values[-1])
    id = next(iter(parts))
    if len(parts) > 1:
        labels = {id: _label(part, who.number(part)) for id, part in parts.items()}
        many = len(parts) > MOST_SEGMENTS
        id = form.choice(
            input.id, str(input), labels, id, look="menu" if many else "segments", keep=True
        )
        plan.picked.append(str(parts[id]))
    plan.names[input.id] = str(parts[id])
    return who.number(parts[id])


def _label(part: d.Part, value: int) -> str:
    return f"{part}{' · ' if value_words(part, value)[0] == 'd' else ' '}{value_words(part, value)}"


def _chip(check: d.Check, key: str, label: str, gives: d.Boost) -> Chip:
    helps = gives.dice + gives.edge + (gives.bonus if check.better == "high" else -gives.bonus) >= 0
    mark = signed(gives.bonus) if gives.bonus else "+" if helps else "−"
    return Chip(
        key, label, (ChipState("on", mark, boost_words(gives), "best" if helps else "worst"),), mark
    )


def _chips(game: d.Description, check: d.Check, form: AnyGameForm, plan: Plan) -> None:
    offered: dict[str, tuple[str, d.Chip, d.List | None]] = {}
    for who in filter(None, (plan.hero, plan.foe)) if check.takes_tags else ():
        for tags in who.SHEET.lists:
            for line in filter(None, map(str.strip, who.lines(tags))) if tags.gives else ():
                name = f"{who}: {line}" if who is plan.foe else line
                tag = d.Chip(id=tags.id, name=name, gives=tags.gives or d.Boost())
                offered.setdefault(name, (name, tag, tags))
    for chip in (chip for chip in check.chips if can_pay(game, plan.hero, chip.cost)):
        price = f" · {cost_words(game, chip.cost).removeprefix('costs ')}" * bool(chip.cost)
        offered[f"chip {chip.id}"] = f"{chip}{price}", chip, None
    shown = (_chip(check, key, label, chip.gives) for key, (label, chip, _) in offered.items())
    used, owed = Counter[int](), Counter[str]()
    for _, chip, among in (offered[key] for key in form.chips("use", "What counts", shown)):
        used[id(among)] += 1
        if among is None or used[id(among)] <= among.at_once:
            plan.chips.append(chip)
        elif used[id(among)] == among.at_once + 1:
            form.warn(f"At most {among.at_once} of {among} can count on one roll.")
        if chip.cost:
            owed[chip.cost.of] += chip.cost.amount
    for of, amount in owed.items():
        if not can_pay(game, plan.hero, d.Cost(of=of, amount=amount)):
            raise Refusal(f"{plan.hero} cannot pay {amount} {track_or_counter(game, of)}.")
