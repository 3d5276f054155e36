"""The game knows these weapons by name. Any other starts as melee."""

from sixfold.engine import Armoury

from .characters import Weapon
from .outcomes import Way

PROPERTIES: dict[Way, dict[str, str]] = {
    "melee": {
        "Sword": "Well balanced",
        "Dagger": "Small; finds gaps in armour",
        "Knife": "Small; finds gaps in armour",
        "Spear": "Long; holds a foe at bay",
        "Billhook": "Long; drags riders down",
        "Cudgel": "Short and heavy",
        "Staff": "Heavy",
    },
    "ranged": {
        "Bow": "Needs both hands",
        "Shortbow": "Needs both hands",
        "Longbow": "Needs both hands; carries far",
        "Crossbow": "Slow to load",
        "Arbalest": "Slow to load",
        "Sling": "Light; any stone will do",
        "Slingshot": "Light; any stone will do",
        "Javelin": "Thrown",
        "Dart": "Thrown",
        "Throwing knife": "Thrown",
        "Throwing dagger": "Thrown",
        "Throwing axe": "Thrown",
        "Blowpipe": "Silent",
        "Blowgun": "Silent",
        "Pistol": "Loud",
        "Revolver": "Loud",
        "Musket": "Loud; slow to load",
        "Blunderbuss": "Loud; slow to load",
        "Rifle": "Loud; carries far",
        "Shotgun": "Loud",
        "Gun": "Loud",
    },
    "magic": {
        "Hex": "Must be spoken aloud",
        "Curse": "Must be spoken aloud",
        "Spell": "",
        "Magic": "",
        "Wand": "Must be pointed",
        "Fireball": "Sets things alight",
        "Firebolt": "Sets things alight",
        "Cold fire": "Burns under water",
    },
}

ARMOURY = Armoury(
    Weapon,
    [Weapon(name, way, text) for way, known in PROPERTIES.items() for name, text in known.items()],
)
WEAPON_IDEAS = ["Sword", "Dagger", "Spear", "Bow", "Sling", "Hex"]
