"""This module edits what a result or a flag does."""

from typing import Any, Literal

from sixfold.app.builder.amounts import amount_pill
from sixfold.app.builder.context import REMOVED, BuilderContext
from sixfold.custom import new_id
from sixfold.custom.description import Effect, Result, Table, Track
from sixfold.custom.inputs import DIE_SIZES
from sixfold.custom.wording import amount_words, term_words

# Each kind of effect has its verb in the sentence, and its name in the menu.
_KINDS: dict[Any, tuple[str, str]] = {
    "add": ("add", "Add to a track or counter"),
    "take": ("take", "Take from a track or counter"),
    "table": ("roll on", "Roll on a table"),
    "harm": ("harm the foe by", "Harm the foe"),
    "hurt": ("hurt the hero by", "Hurt the hero"),
}
_PREPOSITIONS = {"add": "to ", "take": "from ", "table": ""}


def effect_lines(builder: BuilderContext, result: Result) -> None:
    """Draw each effect as a sentence of pills, and then a menu to add one."""
    kinds = _possible_kinds(builder)
    verbs = {kind: verb for kind, (verb, _) in kinds.items()}
    for n, key, effect in builder.keyed_lines("effect", result.effects):
        with builder.pills():
            _effect_pills(builder, key, n, effect, verbs)
            if builder.form.pressed(f"{key} remove", f"Remove effect {n + 1}", "remove", "icon"):
                del result.effects[n]
    with builder.pills():
        options = {kind: (name, "") for kind, (_, name) in kinds.items()}
        if kind := builder.add_menu("Effect", options, key_prefix="effect "):
            _fit_target(builder, builder.add(result, "effects", Effect(does=kind)))


def _possible_kinds(builder: BuilderContext) -> dict[Any, tuple[str, str]]:
    kinds = dict(_KINDS)
    if builder.is_house_rules:
        del kinds["table"]
    if not builder.game.foes:
        del kinds["harm"]
    if not builder.game.harm:
        del kinds["hurt"]
    return kinds


def _effect_pills(
    builder: BuilderContext, key: str, n: int, effect: Effect, verbs: dict[Any, str]
) -> None:
    own_verb, _ = _KINDS[effect.does]
    verbs = verbs | {effect.does: own_verb}
    kind = builder.pill(f"{key} does", f"Effect {n + 1}", verbs, effect.does)
    if kind != effect.does:
        effect.does = kind
        _fit_target(builder, effect)
    if effect.does != "table":
        _amount_pills(builder, key, n, effect)
    if effect.does not in ("harm", "hurt"):
        _target_pill(builder, key, n, effect)


def _amount_pills(builder: BuilderContext, key: str, n: int, effect: Effect) -> None:
    """Draw an effect's amount, after its die if it has one."""
    had_die = bool(effect.die)
    if had_die:
        dice = {sides: f"d{sides}" for sides in sorted({*DIE_SIZES, effect.die})} | {0: "no die"}
        effect.die = builder.pill(f"{key} die", f"Effect {n + 1}: die", dice, effect.die)
    amount = amount_pill(
        builder,
        f"{key} amount",
        f"Effect {n + 1}: how much",
        effect.amount,
        numbers=range(7),
        below=["effects", str(n), "amount"],
        words=term_words if had_die else amount_words,
        none="" if had_die else "a die's roll",
        can_use_total=True,
    )
    if amount is None:
        effect.die, effect.amount = 6, 0
    elif amount == 0 and had_die and not effect.die:
        effect.amount = 1  # Without its die, the effect would do nothing.
    else:
        effect.amount = amount


def _target_pill(builder: BuilderContext, key: str, n: int, effect: Effect) -> None:
    preposition = _PREPOSITIONS[effect.does]
    targets = _targets(builder, effect)
    targets.setdefault(effect.of, REMOVED)
    options = {id: preposition + name for id, name in targets.items()}
    options["+"] = f"{preposition}a new {'table' if effect.does == 'table' else 'track'}…"
    chosen = builder.pill(f"{key} of", f"Effect {n + 1}: which", options, effect.of)
    effect.of = _new_target(builder, effect) if chosen == "+" else chosen


def _targets(builder: BuilderContext, effect: Effect) -> dict[str, str]:
    """Return the names of the tables, or the tracks and counters, that the effect could name."""
    sheet = builder.game.sheet
    parts = builder.game.tables if effect.does == "table" else [*sheet.tracks, *sheet.counters]
    return {part.id: str(part) for part in parts}


def _fit_target(builder: BuilderContext, effect: Effect) -> None:
    """Make the effect name something that suits its kind, which is made if there is none."""
    targets = _targets(builder, effect)
    if effect.does in ("harm", "hurt"):
        effect.of = ""
    elif not targets:
        effect.of = _new_target(builder, effect)
    elif effect.of not in targets:
        effect.of = next(iter(targets))


def _new_target(builder: BuilderContext, effect: Effect) -> str:
    if effect.does != "table":
        return new_track(builder, "empty" if effect.does == "add" else "full")
    table = builder.add(builder.game, "tables", Table(id=new_id(), name="Trouble"))
    builder.open_new("tables", table.id)
    return table.id


def new_track(builder: BuilderContext, starts: Literal["full", "empty"]) -> str:
    """Add a track to the heroes' sheet, have its page opened, and return its id."""
    track = Track(id=new_id(), name="New track", starts=starts)
    builder.add(builder.game.sheet, "tracks", track)
    builder.open_new("sheet", "tracks", track.id)
    return track.id
