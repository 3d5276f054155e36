"""The game knows these weapons by name. Any other starts with one hit die."""

from sixfold.engine import Armoury

from .characters import Weapon

HIT_DICE = {
    2: ["automatic rifle", "auto rifle", "assault rifle", "burst carbine", "machine pistol",
        "sub-machine gun", "SMG", "tommy gun"],
    3: ["machine gun", "rotary gun", "minigun", "Gatling gun"],
}  # fmt: skip

ARMOURY = Armoury(
    Weapon, [Weapon(name, hits) for hits, names in HIT_DICE.items() for name in names]
)
WEAPON_IDEAS = ["Sword", "Bow", "Pistol", "Automatic rifle"]


def wielded(name: str, skill: str = "") -> Weapon:
    """Return the weapon of that name, to be used with the given skill."""
    weapon = ARMOURY.called(name)
    weapon.skill = skill
    return weapon
