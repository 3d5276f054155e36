"""This Anyone Can Try adventure has jobs that nobody is skilled in, and foes of every size."""

from sixfold.engine import Track, World
from sixfold.games.anyone_can_try.characters import Hero, Npc, Weapon
from sixfold.games.anyone_can_try.outcomes import Armour

WORLD = World(name="The Halcyon Belle", kind="Luxury starliner", status="Nobody at the helm")
SETTING = "space"
QUESTION = "Can the staff save the ship?"

SYNOPSIS = """
**Purser Valcourt** stole a void-ray's eggs and served some as caviar, which put everyone who ate it
  to sleep. Now they are hatching, and he means to leave in the only lifeboat with the rest. **Their
  mother** is wrapped round the hull and wants them back. She has dragged the ship off course, and
  it will hit a moon in an hour.

The heroes are the staff, who were given none. From the dining room they go to the sick bay, where
  the pilot knows how to miss the moon; to the cold store, for the eggs; out on the hull, to return
  them or drive her off; and to the bridge. It ends in an orbit or a crash, and then an inquiry.
"""

SCENES = {
    "The captain's table": """
> You come up to clear the plates. The officers and four hundred guests are face down in the fish
  course, snoring. “Good evening,” says the ship. “We hit the moon of Tessaly in one hour. You are
  now the senior staff.” On the table, the blue garnish is hatching.

- Nobody has the right skill. Give the +1 to anyone who explains why theirs is nearly the same.
- **Impact** ticks at each change of scene. A failed Check works anyway if they take a tick or a
  wound. If it fills, go straight to the bridge.
- The hatchlings nip, and a tureen traps one on an easy Check. One kept alive will help on the hull.
- Looking around is an easy Check for each secret. The ship adds that the pilot crawled off to the
  sick bay. Put other questions to the oracle with Ask.
- As they leave, roll on The ship regrets.

### Secrets

- Everyone who is asleep ate the blue caviar. Staff were not allowed any.
- The purser's chair is empty, and his plate is clean. The ship says he is in the cold store.

### Foes

- 4 × Hatchling

### Clocks

- Impact (8, each scene): the moon is getting bigger

### People

- The ship: unfailingly gracious. May advise, but is not insured to touch anything

### The ship regrets

| d6 | Announcement |
|-|-|
| 1 | “Gravity is suspended on this deck.” The next roll is hard |
| 2 | “The swimming pool is on its way down the stairs.” |
| 3 | “A guest is sleepwalking towards an airlock.” |
| 4 | “The cabaret will go ahead.” The noise covers anything |
| 5 | “I have found the manual.” The next roll is easy |
| 6 | “Your tea break is now due.” One hero clears a wound |
""",
    "The sick bay": """
> The pilot, Commander Ilunga, made it this far. She lies on the table with something the size of a
  kitten turning over under her ribs. The surgeon is asleep in the sink. A tray of very small knives
  slides helpfully towards you.

The guests chewed their caviar. She did not. Once the hatchling is out, alive, she can talk but not
  stand, and tells both secrets. Let them choose between risk and time:

- **Cut:** one hero makes a hard Check, and no tick or wound buys it off. On a failure she faints
  after the first secret.
- **Lure it up** with any good bait: no roll, but two ticks.

The cabinet has dressings to clear two wounds. As they leave, roll on The ship regrets.

### Secrets

- “It is not the engines. Something has hold of us, and it is knocking on the cold store wall.”
- “Whatever the ship tells you, do not brake. Go faster, and skim round.”

### People

- Commander Ilunga: the pilot. Gives orders with her eyes shut
""",
    "The cold store": """
> Frost, hanging beef, and a slow boom from the outer wall. At the far end the purser is loading a
  glowing blue crate into the only lifeboat. “Staff,” he sighs, and the security trolley swivels its
  gun.

- Start rounds: heroes go first, then Defend rolls each foe's attack.
- The trolley has two hit dice. It is at long range until a hero spends a turn closing in, and then
  at short. A hard Check convinces it that the purser is litter.
- In round two bring in the Eldest, a hatchling that has been at the beef and is as big as a door.
  It goes for anyone.
- The purser gives up at a wound, or launches after round three with half the eggs.
- The crate, or the half that he drops, gives both secrets. The ship cannot be steered until someone
  takes the eggs outside. As they leave, roll on The ship regrets.

### Secrets

- The crate says LIVE VOID-RAY EGGS. KEEP FROM MOTHER. Each spoonful fetched a year's pay.
- The eggs chime when anyone hums, and the booming stops to listen.

### Foes

- Purser Valcourt
- Security trolley
- The Eldest (hidden)
""",
    "The hull": """
> The spacesuits are for guests, and have sequins. Outside, the moon fills half the sky. The other
  half is a wing. She is wrapped round the ship like a hand round a glass, and one eye, as wide as
  the ballroom, rolls down to look at you.

Whoever looks her over sees the secret.

- **Hand back the eggs:** very hard, and a step easier for each of these: the whole crate, a living
  hatchling, a song. A failure earns a swat, for one wound, and another hero may try.
- **Drive her off:** warn them that she is too much for one hero, and may be for four. She has three
  hit dice, at two wounds a hit. Beaten, she takes a tail fin with her: two ticks.

**If they lose,** she rips out the cold store and leaves with it. The ship reels them in, uninsured.
  Each clears one wound, and Impact fills.

### Secrets

- Her wings are burnt to lace. She has followed this ship's engines for six weeks.

### Foes

- The mother
""",
    "The bridge": """
> Six hundred switches, none of them labelled, and a window full of craters. “I recommend the
  brakes,” says the ship. “May I say what a pleasure it has been.”

Each hero picks a job, and says what in their working life it resembles. Each makes one hard Check,
  which nothing buys off: a step easier if they speed up instead of braking, and a step harder if
  Impact is full. If they handed back the eggs, the mother's wing under the bow counts as one
  success.

- **Three or more:** a perfect orbit. The guests wake, and complain that the fish is cold.
- **One or two:** a belly landing, eleven miles long. Everyone lives, and the ship is now a hotel.
- **None:** everyone takes two wounds, and the ship is now several hotels.

End at the inquiry. Reveal the secret, and ask each hero what they put on the form under
  “Qualifications”.

### Secrets

- Under salvage law, a ship with no officer awake belongs to whoever brings her in.
""",
}


def _hero(
    name: str, about: str, *, background: str, skills: list[str], tool: str, hits: int = 1
) -> Hero:
    weapons = [Weapon(tool, hits, skills[0])]
    return Hero(name=name, about=about, background=background, skills=skills, weapons=weapons)


def heroes() -> list[Hero]:
    return [
        _hero(
            "Perpetua Nwosu",
            "Pastry cook",
            background="Has never let a soufflé fall, even in free fall.",
            skills=["Knife work", "Steady hands", "Timing"],
            tool="Palette knife",
        ),
        _hero(
            "Ansgar Lindqvist",
            "Laundry hand",
            background="Knows every chute aboard, from the inside.",
            skills=["Hot machinery", "Sewing", "Tight spaces"],
            tool="Steam lance",
            hits=2,
        ),
        _hero(
            "Dolores Quimby",
            "Lounge singer",
            background="Booked for two weeks, nineteen years ago.",
            skills=["Handling drunks", "Singing", "Bluffing"],
            tool="Microphone stand",
        ),
        _hero(
            "Jun Batbayar",
            "Children's entertainer",
            background="Failed pilot school on the first morning.",
            skills=["Juggling", "Calming tantrums", "Arcade games"],
            tool="Juggling clubs",
        ),
    ]


def _npc(name: str, slots: int, weapon: Weapon, armour: Armour = "none", wounds: int = 1) -> Npc:
    track = Track.full(slots)
    return Npc(name=name, slots=track, weapons=[weapon], armour=armour, wounds_a_hit=wounds)


def foes() -> list[Npc]:
    mother = _npc("The mother", 5, Weapon("Wings", 3, "Swatting"), "heavy", 2)
    mother.skills = ["Swatting"]
    return [
        _npc("Hatchling", 1, Weapon("Nip")),
        _npc("Purser Valcourt", 2, Weapon("Flare pistol")),
        _npc("Security trolley", 3, Weapon("Stun repeater", 2), "light"),
        _npc("The Eldest", 3, Weapon("Tail")),
        mother,
    ]
