"""This Tiny 2D6 adventure has traits that cut both ways, costly successes and the oracle."""

from sixfold.engine import Track, World
from sixfold.games.tiny_2d6.characters import Ability, Enemy, Hero, Power, Trait

WORLD = World(name="Ammerlin", kind="Mountain town", status="No post for thirty-one years")
SETTING = "any"

SCENES = {
    "The toll gate": """
> You are the Dead Letter Office, and one letter is left: black-edged, thirty-one years old, for
  Ottilie Krebs, clock-keeper of Ammerlin. Here at the gate it is a winter night. One step beyond is
  a summer afternoon, with a swallow nailed to the air.

For you alone: Ottilie saw this letter coming, took it to mean that her son had died at the war, and
  stopped the town clock. But he wrote it. He is the tollman, and believes that she stopped it to
  keep him out.

- Ask each player: what have you put off opening?
- Dunnock says that nobody comes out. Drawing him out is a Check, helped by kindness and hindered by
  rank. On 7 or more, reveal a secret.
- In town, each failed Check and each rest ticks Settling in. When it fills, every roll is hindered
  until someone says why they must go home; then clear it.
- The seal breaks only in front of Ottilie. Put anything else to the oracle with Ask. The opening
  twist is something that the town has waiting for them.

### Secrets

- Whoever stays too long is given a house and a trade, and forgets the road.
- The tollman's ledger is in the same handwriting as the envelope.

### Clocks

- Settling in (6): the town is making room for you

### People

- Dunnock: the tollman, fifty, with a wooden leg. Sits with his back to the town
""",
    "The square": """
> Bunting, hot sugar, and a band that has played the same eight bars for thirty-one years. A banner
  says WELCOME HOME. Everyone turns to smile at you. Then they see the postbag.

They want the heroes to stay and the letter to go in the stove. The tower is locked, and its key is
  at Ottilie's house.

- Each hero makes a Check to cross by bluff, dance or rooftop. Offer each the life that they would
  love: a Flaw that it touches hinders. A failure ticks Settling in, and a 7 or 8 rolls on The
  price.
- After two failures the band closes in. Attack wears down its one pool; a new tune beats it.
- Whoever listens to Mirabel learns both secrets. Ask whether others feel as she does. On a yes,
  they turn up to help with one roll.

### Secrets

- They all know. They remember every one of those afternoons.
- Mirabel has been an hour from giving birth since before the war ended. She would like to meet her
  child.

### Foes

- The town band

### People

- Mirabel Tauber: sells lemonade, hugely pregnant, and is not smiling

### The price

| d6 | Price |
|-|-|
| 1 | Your uniform is now an apron, and it fits |
| 2 | A child calls you by a new name, and you answer |
| 3 | You forget one face from home. Whose? |
| 4 | Someone helpful is now carrying the letter |
| 5 | Thirty-one years of hunger arrive: lose 1 LE |
| 6 | The sun slips an inch. Roll a Twist |
""",
    "The house on Pump Street": """
> A table laid for two, the soup still steaming. On the path a postman stands in mid-stride, with
  one hand held out and nothing in it. Something long and brass uncurls from the mantelpiece.

- The tower key hangs on the cat's collar. Coax or trap it with a Check, or Attack. When it springs,
  its victim rolls Defend.
- A search is a Check, and finds the photograph. A failure ticks Settling in, and a 7 or 8 rolls on
  The price.
- Putting the letter in the postman's hand wakes him for a minute, and clears a tick.

### Secrets

- A photograph shows Ottilie's son Jory in uniform. He has the tollman's ears.
- The postman says: “She saw the black edge from the tower. Then the bell did not ring, and the wind
  had it out of my hand.”

### Foes

- Carriage-clock cat
""",
    "The tower stair": """
> Two hundred steps wind round a pendulum as big as a barn door, stuck at the top of its swing. The
  stairwell hums with all the minutes that were not let out. Above you, an iron man lifts a hammer.

- The Jack strikes whoever carries the letter, so they had better pass it about. When a foe moves,
  call for Defend.
- After the first failure, bring in the Lost Minutes, a swarm of brass gnats.
- Whoever studies the Jack makes a Check for the secret; a 7 or 8 rolls on The price.
- With no key, they climb the outside to the same landing: a hindered Check, and a slip costs 2 LE.

### Secrets

- The Jack only wants to strike four. Let it hit anything four times, and it bows and stands aside.

### Foes

- Jack of the bell
- Lost Minutes (hidden)
""",
    "The clock room": """
> A small grey woman has her shoulder against the great wheel, and her shoes have worn hollows in
  the floor. “I know what it says,” she tells you. “While I have not read it, he is on his way.”

There are three ways to make her read it. When she does, reveal the secret.

- Three successful Checks, each with a new argument. A secret that they learned helps, and force
  hinders.
- At any failure the Black Edge, her dread, peels off the envelope and falls on someone: Defend.
  Beat it, and she listens.
- Fetching Dunnock costs two ticks, and one Check to get him through the gate.

### Secrets

- “Mother, forgive the paper, it is all the hospital has. I have lost a leg and am not much to look
  at. Write if you still want me. I will wait at the toll gate. Jory.”

### Foes

- The Black Edge (hidden)
""",
    "Four o'clock": """
> The wheel turns. The bell strikes four, the swallow finishes its dive, and snow begins to fall on
  the bunting. Somewhere below, a very new voice starts to yell.

If she read it, she walks to the gate with the soup: let the players tell that meeting. If they
  forced the wheel, she hands them a reply unread, and they must deliver it. Ask whether the years
  come back to the town all at once. Each hero takes a Milestone: what will you open now?
""",
}


def _hero(
    name: str, about: str, *, feats: list[str], flaw: str, feature: str, power: Power, ability: str
) -> Hero:
    traits = [*(Trait(feat, "help") for feat in feats), Trait(flaw, "hinder"), Trait(feature)]
    return Hero(name=name, about=about, traits=traits, ability=Ability.of(power, ability))


def heroes() -> list[Hero]:
    return [
        _hero(
            "Philippa Oake",
            "Inspector, a week from her pension",
            feats=["Voice of authority", "Reads any hand"],
            flaw="Dreads retiring",
            feature="By the book",
            power="tier-shift",
            ability="Regulation Nine",
        ),
        _hero(
            "Bastien Roux",
            "Parcel porter who buried a brother",
            feats=["Carries anything", "Good listener"],
            flaw="Always hungry",
            feature="Enormous",
            power="second-wind",
            ability="Neither Rain nor Snow",
        ),
        _hero(
            "Tuck Adeyemi",
            "Telegram boy, raised in the sorting room",
            feats=["Climbs drainpipes", "Quick"],
            flaw="Wants a family",
            feature="Cheeky",
            power="reroll",
            ability="Second Post",
        ),
        _hero(
            "Zdenka Hruby",
            "Mends the franking machines",
            feats=["Clockwork", "Plays the cornet"],
            flaw="Tactless",
            feature="Cannot leave a puzzle",
            power="reroll",
            ability="A Good Thump",
        ),
    ]


def foes() -> list[Enemy]:
    return [
        Enemy(name=name, le=Track.full(le), traits=[Trait(guard, "hinder"), Trait(gap, "help")],
              group=group)
        for name, le, guard, gap, group in [
            ("The town band", 6, "In perfect step", "Sick of the tune", True),
            ("Carriage-clock cat", 4, "Spring-loaded", "Loves to be wound", False),
            ("Jack of the bell", 7, "Cast iron", "Runs on a rail", False),
            ("Lost Minutes", 4, "Fly by", "Easily wasted", True),
            ("The Black Edge", 8, "Knows your worst news", "Only paper", False),
        ]
    ]  # fmt: skip
