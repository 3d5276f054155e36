"""This module shows how the chosen hero would fare against the chosen foe."""

from fractions import Fraction

from sixfold.app.view import View
from sixfold.engine import Character, Danger, GameForm
from sixfold.errors import Refusal
from sixfold.ui.widgets import Grid
from sixfold.words import percent

MOST_DIGITS = 400  # A fraction with more is not written out.


def show_danger(view: View) -> None:
    hero, foe = _fighter(view, foe=False), _fighter(view, foe=True)
    if not (hero and foe):
        return
    try:
        danger = _work_out_danger(view, hero, foe)
    except Refusal as refusal:
        with view.form.section(f"Danger · {hero} against {foe}: not worked out", "fold"):
            view.form.say(str(refusal))
        return
    if danger:
        _show_chances(view, hero, foe, danger)


def _show_chances(view: View, hero: Character, foe: Character, danger: Danger) -> None:
    title = f"Danger · {hero} hits {percent(danger.hit)}, wins {percent(danger.win)}"
    with view.form.section(title, "fold"):
        cells = [_chance_words(chance) for chance in (danger.hit, danger.hurt, danger.win)]
        view.form.add(Grid(f"Against {foe}", ["Hits", "Is hurt", "Wins"], [cells]))
        if danger.given:
            view.form.say(danger.given)
        view.form.say(danger.assumes)
        if danger.win.denominator < 10**MOST_DIGITS:
            view.form.say(f"The exact chance to win is {danger.win}.")


def _chance_words(chance: Fraction) -> str:
    """Return a percentage, and under it the fraction or, if that is long, a decimal."""
    figure = str(chance) if chance.denominator < 10**6 else f"{float(chance):.5f}"
    return f"{percent(chance)}\n{figure}"


def _work_out_danger(view: View, hero: Character, foe: Character) -> Danger | None:
    """Return the danger, with the dock's values if it depends on them, or None if it has none."""
    if view.game.danger_in_scene is None:
        return view.game.danger(view.campaign.settings, hero, foe) if view.game.danger else None
    picked = next((page.values for page in view.request.pages if page.name == "dock"), {})
    if hero not in (view.game_form.acting, view.game_form.target):
        picked = {}  # The chips were picked for somebody else.
    dock = GameForm(view.campaign, hero, foe, picked, secrets=view.game_form.secrets)
    return view.game.danger_in_scene(dock, hero, foe)


def _fighter(view: View, *, foe: bool) -> Character | None:
    """Return whoever is chosen on one side, or else the first there who can still fight."""
    chosen = filter(None, (view.game_form.acting, view.game_form.target))
    others = (who for who in view.campaign.present if not who.hidden)
    return next((who for who in (*chosen, *others) if who.foe == foe and not who.down), None)
