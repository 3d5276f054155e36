"""The game knows these weapons and spells by name. Any other starts as a medium weapon."""

from sixfold.engine import Armoury

from .characters import Weapon
from .outcomes import Strength

# These examples are the author's own, and the rules page lists them.
EXAMPLES: dict[Strength, list[str]] = {
    "weak": ["fists", "improvised weapon"],
    "light": ["knife", "club"],
    "medium": ["short sword", "broad sword", "mace", "battle axe", "short bow", "spear"],
    "heavy": ["long sword", "long bow", "war hammer", "great axe", "pole arm"],
}
LIKE_THEM: dict[Strength, list[str]] = {
    "weak": ["unarmed", "bare hands", "punch", "kick", "bite", "rock", "stone", "bottle"],
    "light": ["dagger", "dirk", "stiletto", "cudgel", "staff", "quarterstaff", "hatchet",
              "hand axe", "sickle", "sling", "dart", "whip", "jaws", "claws"],
    "medium": ["sword", "sabre", "saber", "rapier", "cutlass", "scimitar", "axe", "hammer",
               "flail", "bow", "crossbow", "javelin"],
    "heavy": ["great sword", "two-handed sword", "two-handed axe", "claymore", "maul", "halberd",
              "glaive", "pike", "poleaxe", "lance", "heavy crossbow"],
}  # fmt: skip

ARMOURY = Armoury(
    Weapon,
    [
        *(Weapon(name, kind) for kind in EXAMPLES for name in EXAMPLES[kind] + LIKE_THEM[kind]),
        *(Weapon(name, ability="mind") for name in ("spell", "hex", "wand", "burning word")),
        *(Weapon(name, ability="spirit") for name in ("prayer", "rebuke", "chill touch")),
        Weapon("fiery breath", dice=2),
    ],
)
WEAPON_IDEAS = ["Knife", "Short sword", "Short bow", "Great axe", "Spell", "Prayer"]
