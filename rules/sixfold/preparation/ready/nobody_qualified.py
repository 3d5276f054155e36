"""This Anyone Can Try adventure has jobs that nobody is skilled in, and foes of every size."""

from sixfold.engine import Track, World
from sixfold.games.anyone_can_try.characters import Hero, Npc, Weapon
from sixfold.games.anyone_can_try.outcomes import Armour

WORLD = World(name="The Halcyon Belle", kind="Luxury starliner", status="Nobody at the helm")
SETTING = "space"

SCENES = {
    "The captain's table": """
> You come up to clear the plates. Every officer and all four hundred guests are face down in the
  fish course, snoring. “Good evening,” says the ship. “We hit the moon of Tessaly in one hour. You
  are now the senior staff.” On the table, the garnish is hatching.

For you alone: the purser stole a void-ray's eggs and served them as caviar. They put the diners to
  sleep. Their mother is on the hull, dragging the ship off course, and wants the rest back.

- Nobody has the right skill. Give the +1 to anyone who explains why theirs is nearly the same.
- As each scene ends, tick Impact and roll on The ship regrets. A failed Check works anyway if they
  take a tick or a wound. If Impact fills, go straight to the bridge.
- The hatchlings nip, and a tureen traps one on an easy Check. Count any that are kept alive.
- Looking around is an easy Check for each secret. The ship adds that the pilot crawled off to the
  sick bay. Put other questions to the oracle with Ask.

### Secrets

- Everyone who is asleep ate the blue caviar. Staff were not allowed any.
- The purser's chair is empty, and his plate is clean. The ship says he is in the cold store.

### Foes

- 4 × Hatchling

### Clocks

- Impact (8): the moon is getting bigger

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

- Surgery is three Checks by three different heroes: putting her under (easy), getting it out (hard)
  and closing up (normal). Each failure costs a tick or a wound.
- Out comes a living hatchling. Ilunga can talk but not stand, and tells both secrets.
- The cabinet has dressings to Clear wounds twice.
- As they leave, tick Impact and roll on The ship regrets.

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
- In round two the Yearling, a ray as big as a door, bursts from the crate and goes for anyone.
- The purser gives up at a wound, or launches after round three with half the eggs.
- The crate gives both secrets. As they leave, tick Impact and roll on The ship regrets.

### Secrets

- The crate says LIVE VOID-RAY EGGS. KEEP FROM MOTHER. Each spoonful fetched a year's pay.
- The eggs chime when anyone hums, and the booming stops to listen.

### Foes

- Purser Valcourt
- Security trolley
- Yearling (hidden)
""",
    "The hull": """
> The spacesuits are for guests, and have sequins. Outside, the moon fills half the sky. The other
  half is a wing. She is wrapped round the ship like a hand round a glass, and one eye, as wide as
  the ballroom, rolls down to look at you.

- Each hero makes a Check to cross the hull, and the first across sees the secret.
- Handing back the eggs is very hard, and a step easier for each of these: the whole crate, a living
  hatchling, a song. Each failure earns a swat: Defend.
- Warn them: she has two hit dice, at two wounds a hit. She lets go at three wounds, and takes a
  tail fin with her: two more ticks.
- As they go in, tick Impact.

### Secrets

- Her wings are burnt to lace. She has followed this ship's engines for nine days.

### Foes

- The mother
""",
    "The bridge": """
> Six hundred switches, none of them labelled, and a window full of craters. “I recommend the
  brakes,” says the ship. “May I say what a pleasure it has been.”

Each hero picks a job, and says what in their working life it resembles. Each makes one hard Check:
  a step easier if they heed Ilunga and speed up, and a step harder if Impact is full. If the mother
  has her eggs, her wing under the bow counts as one success.

- Three or more: a perfect orbit. The guests wake, and complain that the fish is cold.
- One or two: a belly landing, eleven miles long. Everyone lives, and the ship is now a hotel.
- None: everyone takes two wounds, and the ship is now several hotels.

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
    return [
        _npc("Hatchling", 1, Weapon("Nip")),
        _npc("Purser Valcourt", 2, Weapon("Flare pistol")),
        _npc("Security trolley", 3, Weapon("Stun repeater", 2), "light"),
        _npc("Yearling", 3, Weapon("Tail")),
        _npc("The mother", 5, Weapon("Wings", 2), "heavy", 2),
    ]
