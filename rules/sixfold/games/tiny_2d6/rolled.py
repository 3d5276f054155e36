"""This module makes a hero by chance, from a calling, a past, a Flaw and an Ability."""

from sixfold.engine import HeroRoller, full_names, pick
from sixfold.words import listed

from .characters import Ability, Hero, Play, Power, Side, Trait

NAMES = full_names(
    "Ada Bram Cleo Dov Esme Farid Greta Hollis Imre Juno Kasimir Lio",
    "Adeyemi Birch Castellan Dray Eskola Fenwick Galloway Haldane Ito Jessop",
)
# Each calling has a Key feature and a Feat. Each trait has a name and a gloss.
CALLINGS = [
    (("Smuggler", "Knows a back way"), ("Innocent face", "Is never the one searched")),
    (("Surgeon", "Has seen worse"), ("Steady nerve", "Calm when others shout")),
    (("Mapmaker", "Hates a blank corner"), ("Never lost", "Remembers every turning")),
    (("Old soldier", "Still polishes the boots"), ("Brawler", "Ends fights quickly")),
    (("Actor", "Between engagements"), ("Mimic", "Needs to hear a voice once")),
    (("Locksmith", "On both sides of the door"), ("Light fingers", "Feels the pins fall")),
    (("Hunter", "Happier out of doors"), ("Keen eye", "Reads a week-old trail")),
    (("Archivist", "Dusty to the elbows"), ("Well read", "Has seen it in a footnote")),
    (("Pilot", "Of anything that moves"), ("Quick hands", "Acts before the alarm")),
    (("Cook", "Feeds friend and foe"), ("Good listener", "Hears it all over supper")),
]
# Each past gives the rest of the concept, and the Feat that it taught.
PASTS = [
    ("under a borrowed name", ("Fluent liar", "Has had daily practice")),
    ("with a debt falling due", ("Fast runner", "Always knows the exits")),
    ("in search of a lost sister", ("Dogged", "Asks one more question")),
    ("who alone came back", ("Hard to kill", "Nobody can say why")),
    ("once rich, and briefly", ("Fine manners", "Can talk past any doorman")),
    ("with a letter to deliver", ("Tireless", "Walks through the night")),
    ("just out of prison", ("Patient", "Can outwait anyone")),
    ("who was declared dead by mistake", ("Unnoticed", "Appears on no list")),
]
FLAWS = [
    ("Reckless", "Jumps, then looks"),
    ("Bad knee", "Worst on stairs"),
    ("Soft-hearted", "Believes every sad story"),
    ("Proud", "Will not ask for help"),
    ("Afraid of the dark", "Sleeps with a lamp lit"),
    ("Talks too much", "Most of all when hiding"),
    ("Gambler", "Cannot refuse a wager"),
    ("No head for heights", "Even a ladder is too much"),
]
ABILITIES: list[tuple[Power, str]] = [
    ("reroll", "Second Thoughts"),
    ("reroll", "Fool's Luck"),
    ("second-wind", "Not Today"),
    ("second-wind", "A Promise to Keep"),
    ("tier-shift", "Deep Breath"),
    ("tier-shift", "An Old Trick"),
]


def roll_hero(play: Play) -> Hero:
    calling, calling_feat = pick(play, "calling", CALLINGS)
    past, past_feat = pick(play, "past", PASTS)
    feats = [_trait(calling_feat, "help"), _trait(past_feat, "help")]
    flaw = _trait(pick(play, "flaw", FLAWS), "hinder")
    feature = _trait(calling, "either")
    ability = Ability.of(*pick(play, "ability", ABILITIES))
    play.log(f"Feats: {listed(map(str, feats))}")
    play.log(f"Flaw: {flaw}")
    play.log(f"Ability: {ability}")
    return Hero(about=f"{feature}, {past}", traits=[*feats, flaw, feature], ability=ability)


def _trait(words: tuple[str, str], side: Side) -> Trait:
    name, gloss = words
    return Trait(name, side, gloss)


HERO_ROLLER = HeroRoller(NAMES, roll_hero)
