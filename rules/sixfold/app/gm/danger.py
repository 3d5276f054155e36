"""How the chosen hero would fare against the chosen foe."""

from fractions import Fraction

from sixfold.app.view import View
from sixfold.engine import Character, Danger, GameForm
from sixfold.errors import Refusal
from sixfold.ui.widgets import Grid
from sixfold.words import percent

MOST_DIGITS = 400  # of a fraction that is written out


def _cell(chance: Fraction) -> str:
    figure = str(chance) if chance.denominator < 10**6 else f"{float(chance):.5f}"
    return f"{percent(chance)}\n{figure}"


def _danger(view: View, hero: Character, foe: Character) -> Danger | None:
    if view.game.danger_in_scene is None:
        return view.game.danger(view.campaign.settings, hero, foe) if view.game.danger else None
    picked = next((page.values for page in view.request.pages if page.name == "dock"), {})
    if hero not in (view.game_form.acting, view.game_form.target):
        picked = {}  # The chips were picked for somebody else.
    dock = GameForm(view.campaign, hero, foe, picked, secrets=view.game_form.secrets)
    return view.game.danger_in_scene(dock, hero, foe)


def _standing(view: View, *, foe: bool) -> Character | None:
    """Of one side: whoever is chosen, or else the first who can still fight."""
    chosen = filter(None, (view.game_form.acting, view.game_form.target))
    others = (who for who in view.campaign.present if not who.hidden)
    return next((who for who in (*chosen, *others) if who.foe == foe and not who.down), None)


def show_danger(view: View) -> None:
    hero, foe = _standing(view, foe=False), _standing(view, foe=True)
    if not (hero and foe):
        return
    try:
        danger = _danger(view, hero, foe)
    except Refusal as refusal:
        with view.form.section(f"Danger · {hero} against {foe}: not worked out", "fold"):
            view.form.say(str(refusal))
        return
    if danger is None:
        return
    gist = f"hits {percent(danger.hit)}, wins {percent(danger.win)}"
    with view.form.section(f"Danger · {hero} {gist}", "fold"):
        cells = [*map(_cell, (danger.hit, danger.hurt, danger.win))]
        view.form.add(Grid(f"Against {foe}", ["Hits", "Is hurt", "Wins"], [cells]))
        if danger.given:
            view.form.say(danger.given)
        view.form.say(danger.assumes)
        if danger.win.denominator < 10**MOST_DIGITS:
            view.form.say(f"The exact chance to win is {danger.win}.")
