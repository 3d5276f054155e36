"""This module holds ready heroes, ready enemies and ideas for traits."""

from sixfold.engine import Starter, Track, World

from .characters import Ability, Enemy, Hero, Trait

FEATS = ["Sure-footed", "Silver tongue", "Keen eye", "Brawler", "Light fingers", "Well read"]
FLAWS = ["Reckless", "Bad knee", "Too trusting", "Wanted", "Afraid of the dark", "Proud"]
KEY_FEATURES = ["Sailor", "Scholar", "Old soldier", "Curious", "Devout", "Streetwise"]


def starters() -> list[Starter[Hero]]:
    return [
        Starter(
            setting="space",
            world=World(name="The Long Haul", kind="Ore freighter", status="Adrift, on batteries"),
            hero=Hero(
                name="Ines Okoro",
                about="Ship's engineer",
                traits=[
                    Trait("Machine Sense", "help", "Hears what is wrong with an engine"),
                    Trait("Scavenger", "help", "Builds a tool out of anything"),
                    Trait("Groggy", "hinder", "Nine years in cold sleep"),
                    Trait("Hates vents", "hinder", "Freezes in tight spaces"),
                    Trait("Engineer", "either", "Second class, and proud"),
                ],
                ability=Ability.of("tier-shift", "Steady Hands"),
            ),
            scene="The cold hold",
            opening="The pod lets me out four years early. The engines are silent.",
            question="Who stopped the engines?",
        ),
        Starter(
            setting="gothic",
            world=World(name="Saltmarrow", kind="Tidal town", status="The sea has not come back"),
            hero=Hero(
                name="Brother Tam",
                about="Bell-ringer without a church",
                traits=[
                    Trait("Strong arms", "help", "Thirty years on the ropes"),
                    Trait("Kind face", "help", "People tell him things"),
                    Trait("Half deaf", "hinder", "Thirty years under the bells"),
                    Trait("Cannot lie", "hinder", "Blushes to the ears"),
                    Trait("Monk", "either", "Lapsed, mostly"),
                ],
                ability=Ability.of("second-wind", "Stubborn Faith"),
            ),
            scene="The dry harbour",
            opening="On the third day without a tide, a bell rings far out on the sand.",
            question="Can the sea be called back?",
        ),
        Starter(
            world=World(name="Lantern Ward", kind="Canal quarter", status="Under curfew"),
            hero=Hero(
                name="Vey",
                about="Rooftop courier",
                traits=[
                    Trait("Sure-footed", "help", "Knows every loose tile"),
                    Trait("Fast talker", "help", "Has a story for each patrol"),
                    Trait("Nosy", "hinder", "Opens the parcels"),
                    Trait("Cannot swim", "hinder", "In a city of canals"),
                    Trait("Young", "either", "Easy to overlook"),
                ],
                ability=Ability.of("reroll", "Borrowed Luck"),
            ),
            scene="After the last bell",
            opening="The parcel is warm, and the house it is addressed to burned down last week.",
            question="Who is the parcel really for?",
        ),
        Starter(
            world=World(name="The Meridian Express", kind="Night train", status="Not stopping"),
            hero=Hero(
                name="Mrs Adair",
                about="Retired poisons expert",
                traits=[
                    Trait("Misses nothing", "help", "Counts the glasses on a tray"),
                    Trait("Seems harmless", "help", "Knits while she listens"),
                    Trait("Stiff hip", "hinder", "Has not run since the war"),
                    Trait("Must be right", "hinder", "Corrects people who hold guns"),
                    Trait("Chemist", "either", "Forty years a witness for the Crown"),
                ],
                ability=Ability.of("reroll", "One More Question"),
            ),
            scene="The dining car",
            opening="We have run through three stations, and my tea smells of bitter almonds.",
            question="Who poisoned my tea?",
        ),
    ]


def _enemy(name: str, le: int, hinders: str, helps: str, *, group: bool = False) -> Enemy:
    traits = [Trait(hinders, "hinder"), Trait(helps, "help")]
    return Enemy(name=name, le=Track.full(le), traits=traits, group=group)


def ready_enemies() -> list[Enemy]:
    return [
        _enemy("Cutpurse", 1, "Slippery", "Cowardly"),
        _enemy("Starved hound", 2, "Fast", "Easily bribed"),
        _enemy("Gate guard", 3, "Shield", "Bored"),
        _enemy("Loader drone", 4, "Plated", "Slow to turn"),
        _enemy("Vent crawlers", 5, "Everywhere", "Shun the light", group=True),
        _enemy("Press gang", 6, "Many hands", "Drunk", group=True),
        _enemy("Mirror duellist", 6, "Reads your moves", "Vain"),
        _enemy("Bog wyrm", 8, "Thick hide", "Half blind"),
    ]
