"""This module draws the page of a check, and the pages of its chips and rerolls."""

from sixfold.app.builder.context import REMOVED, BuilderContext
from sixfold.app.builder.effects import new_track
from sixfold.app.builder.odds_preview import percents
from sixfold.app.builder.results import result_lines
from sixfold.app.builder.rolls import roll_sentence
from sixfold.app.builder.wording import input_words
from sixfold.custom import new_id
from sixfold.custom.description import Boost, Check, Chip, Cost, Reroll
from sixfold.custom.wording import chip_words, formula, reroll_words

_FREE, _NEW_TRACK = "-", "+"  # These stand among the ids of what a cost can be paid from.


def check_page(builder: BuilderContext, check: Check) -> None:
    form, game = builder.form, builder.game
    builder.heading(check, "A house rule" if builder.is_house_rules else f"A check in {game}")
    with form.section("Roll"):
        roll_sentence(builder, check)
        form.say(formula(check))
        for field in ("dice", "edge", "kept", "count", "bonus", "cap"):
            builder.show_problems(field)
    with form.section("Results"):
        result_lines(builder, check, percents(builder, check))
    with form.section("The player may"):
        _chips_and_rerolls(builder, check)
    with form.section("Numbers that it uses"):
        builder.list_parts(check.inputs, ["inputs"], lambda part: input_words(game, part))
    builder.text_field(check, "text", "When to roll it", "When you act under pressure.")
    builder.part_buttons(check, copies=True)


def _chips_and_rerolls(builder: BuilderContext, check: Check) -> None:
    form, game = builder.form, builder.game
    with builder.pills():
        for chip in check.chips:
            form.link(chip_words(game, chip), builder.open_below("chips", chip.id))
        for reroll in check.rerolls:
            form.link(reroll_words(game, check, reroll), builder.open_below("rerolls", reroll.id))
        options = {
            "chip": ("Add to the roll", "A chip, chosen before it: a die, a bonus or an edge."),
            "reroll": ("Roll again", "Offered once, after the roll."),
        }
        match builder.add_menu("Choice", options):
            case "chip":
                chip = builder.add(
                    check, "chips", Chip(id=new_id(), name="Push", gives=_default_boost(check))
                )
                builder.open_new(*builder.path, "chips", chip.id)
            case "reroll":
                reroll = builder.add(check, "rerolls", Reroll(id=new_id(), name="Try again"))
                builder.open_new(*builder.path, "rerolls", reroll.id)
    builder.show_problems("chips")
    builder.show_problems("rerolls")
    if tags := [str(each) for each in game.sheet.lists if each.gives]:
        hint = ", ".join(tags)
        check.takes_tags = form.switch("tags", "Use their tags", check.takes_tags, hint=hint)


def _default_boost(check: Check) -> Boost:
    """Return what a new chip gives. Where dice are added up, one more would be too much."""
    return Boost(dice=1) if check.count or check.keep != "all" else Boost(bonus=1)


def boost_fields(builder: BuilderContext, boost: Boost) -> None:
    """Draw the fields for what a chip or a tag adds to a roll."""
    builder.number_field(boost, "bonus", "Bonus to the total")
    builder.number_field(boost, "dice", "More dice")
    builder.number_field(boost, "edge", "Edge")
    builder.form.say("An edge rolls extra dice and drops the worst. Below 0, it drops the best.")


def chip_page(builder: BuilderContext, chip: Chip) -> None:
    builder.heading(chip, f"Chosen before {builder.check}")
    with builder.form.section("It gives"):
        boost_fields(builder, chip.gives)
    _cost_fields(builder, chip)
    builder.part_buttons(chip)


def reroll_page(builder: BuilderContext, reroll: Reroll) -> None:
    check = builder.check
    builder.heading(reroll, f"Rolls {check} again")
    with builder.form.section():
        reroll.after = builder.pick_parts("after", "Offered after", check.results, reroll.after)
        if not reroll.after:
            builder.form.say("With none marked, it is offered after any result.")
    _cost_fields(builder, reroll)
    builder.part_buttons(reroll)


def _cost_fields(builder: BuilderContext, part: Chip | Reroll) -> None:
    sheet, current = builder.game.sheet, part.cost.of if part.cost else _FREE
    options = {_FREE: "Nothing"} | {each.id: str(each) for each in (*sheet.tracks, *sheet.counters)}
    options.setdefault(current, REMOVED)
    options[_NEW_TRACK] = "A new track…"
    with builder.form.section():
        chosen = builder.form.choice("cost", "It costs", options, current)
        if chosen == _NEW_TRACK:
            chosen = new_track(builder, "full")
        if chosen != current:
            amount = part.cost.amount if part.cost else 1
            part.cost = None if chosen == _FREE else Cost(of=chosen, amount=amount)
        if part.cost:
            builder.number_field(part.cost, "amount", "How much")
