"""The page of a check, and those of what a player may do about its roll."""

from sixfold.app.builder.context import GONE, Bench
from sixfold.app.builder.odds_preview import percents
from sixfold.app.builder.results import new_track, result_lines
from sixfold.app.builder.rolls import roll_sentence
from sixfold.app.builder.wording import input_words
from sixfold.custom import new_id
from sixfold.custom.description import Boost, Check, Chip, Cost, Reroll
from sixfold.custom.wording import chip_words, formula, reroll_words


def check_page(bench: Bench, check: Check) -> None:
    form, game = bench.form, bench.game
    bench.head(check, "A house rule" if bench.house else f"A check in {game}")
    with form.section("Roll"):
        roll_sentence(bench, check)
        form.say(formula(check))
        for field in ("dice", "edge", "kept", "count", "bonus", "cap"):
            bench.warn(field)
    with form.section("Results"):
        result_lines(bench, check, percents(bench, check))
    with form.section("The player may"):
        _choices(bench, check)
    with form.section("Numbers that it uses"):
        bench.parts(check.inputs, ["inputs"], lambda part: input_words(game, part))
    bench.text(check, "text", "When to roll it", "When you act under pressure.")
    bench.manage(check, copies=True)


def _choices(bench: Bench, check: Check) -> None:
    form, game = bench.form, bench.game
    with bench.pills():
        for chip in check.chips:
            form.link(chip_words(game, chip), bench.into("chips", chip.id))
        for reroll in check.rerolls:
            form.link(reroll_words(game, check, reroll), bench.into("rerolls", reroll.id))
        options = {
            "chip": ("Add to the roll", "A chip, chosen before it: a die, a bonus or an edge."),
            "reroll": ("Roll again", "Offered once, after the roll."),
        }
        match bench.menu("Choice", options):
            case "chip":
                chip = bench.add(
                    check, "chips", Chip(id=new_id(), name="Push", gives=_boost(check))
                )
                bench.open_new(*bench.path, "chips", chip.id)
            case "reroll":
                reroll = bench.add(check, "rerolls", Reroll(id=new_id(), name="Try again"))
                bench.open_new(*bench.path, "rerolls", reroll.id)
    bench.warn("chips")
    bench.warn("rerolls")
    if tags := [str(each) for each in game.sheet.lists if each.gives]:
        hint = ", ".join(tags)
        check.takes_tags = form.switch("tags", "Use their tags", check.takes_tags, hint=hint)


def _boost(check: Check) -> Boost:
    """One more die is a great deal where the dice are added up."""
    return Boost(dice=1) if check.count or check.keep != "all" else Boost(bonus=1)


def boost_fields(bench: Bench, boost: Boost) -> None:
    bench.number(boost, "bonus", "Bonus to the total")
    bench.number(boost, "dice", "More dice")
    bench.number(boost, "edge", "Edge")
    bench.form.say("An edge rolls extra dice and drops the worst. Below 0, it drops the best.")


def chip_page(bench: Bench, chip: Chip) -> None:
    bench.head(chip, f"Chosen before {bench.check}")
    with bench.form.section("It gives"):
        boost_fields(bench, chip.gives)
    _cost(bench, chip)
    bench.manage(chip)


def reroll_page(bench: Bench, reroll: Reroll) -> None:
    check = bench.check
    bench.head(reroll, f"Rolls {check} again")
    with bench.form.section():
        reroll.after = bench.picks("after", "Offered after", check.results, reroll.after)
        if not reroll.after:
            bench.form.say("With none marked, it is offered after any result.")
    _cost(bench, reroll)
    bench.manage(reroll)


def _cost(bench: Bench, part: Chip | Reroll) -> None:
    sheet, now = bench.game.sheet, part.cost.of if part.cost else "-"
    options = {"-": "Nothing"} | {each.id: str(each) for each in (*sheet.tracks, *sheet.counters)}
    options.setdefault(now, GONE)
    with bench.form.section():
        of = bench.form.choice("cost", "It costs", options | {"+": "A new track…"}, now)
        if of != now:
            amount = part.cost.amount if part.cost else 1
            of = new_track(bench, "full") if of == "+" else of
            part.cost = None if of == "-" else Cost(of=of, amount=amount)
        if part.cost:
            bench.number(part.cost, "amount", "How much")
