"""This Tiny 2D6 adventure has traits that cut both ways, costly successes and the oracle."""

from sixfold.engine import Track, World
from sixfold.games.tiny_2d6.characters import Ability, Enemy, Hero, Power, Trait

WORLD = World(name="Ammerlin", kind="Mountain town", status="No post for thirty-one years")
SETTING = "any"
QUESTION = "Will Ottilie read her letter?"

SYNOPSIS = """
Thirty-one years ago **Ottilie Krebs** saw a black-edged letter coming, took it to mean that her son
  Jory had died at the war, and stopped the town clock. It has been ten to four in Ammerlin ever
  since.

But Jory wrote it. He came home, found the town stopped, and believed that she did it to keep him
  out. He is now **Dunnock**, the tollman. The townsfolk want no news, and make visitors forget to
  leave.

The heroes carry the letter from his gate, across the square, to her house for a key, and up the
  tower. Signs of who Dunnock is lie along the way. It ends when she reads it, or when they force
  the clock and leave her unknowing.
"""

SCENES = {
    "The toll gate": """
> You are the Dead Letter Office, and one letter is left: black-edged, thirty-one years old, for
  Ottilie Krebs, clock-keeper of Ammerlin. At the gate it is a winter night, and a jug-eared tollman
  looks hard at the envelope. One step beyond it is summer, ten to four, with a swallow nailed to
  the air.

- Ask each player: what have you put off opening?
- Dunnock thinks that she sent his letter back, and will not say who he is. Drawing him out is a
  Check, helped by kindness and hindered by rank. On 7 or more, reveal a secret.
- In town, each failed Check and each rest ticks Settling in. When it fills, every roll is hindered
  until someone says why they must go home; then clear it.
- The seal breaks only in front of Ottilie. Put anything else to the oracle with Ask. The story's
  opening twist is something that the town has waiting for them.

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

Everyone here has someone at the war, and fears the post. They want the heroes to stay and the
  letter burnt.

- Each hero makes a Check to cross by bluff, dance or rooftop. Offer each the life that they would
  love: a Flaw that it touches hinders. A failure ticks Settling in, and a 7 or 8 rolls on The
  price.
- After two failures the band closes in. Attack wears down its one pool; a new tune beats it
  outright.
- Mirabel tells both secrets to whoever listens. She adds that Ottilie is locked in the tower, and
  keeps a spare key at home in Pump Street.

### Secrets

- They all know. They remember every one of those afternoons.
- Mirabel has been ten minutes from giving birth for thirty-one years. She would like to meet her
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
  one hand held out and nothing in it. On the mantelpiece a brass cat uncurls, with a key on its
  collar.

- The cat brings the tower key to whoever sits in the son's chair and says whom they miss: no roll,
  but a tick. Snatching it is a hindered Check, and on a failure cat and key are gone.
- A search is a Check, and finds the first secret. A 7 or 8 rolls on The price.
- Lending the postman the letter wakes him for a minute. He tells the second, and a tick clears.

### Secrets

- A photograph shows Ottilie's son Jory in uniform. He has the tollman's ears.
- The postman says: “She saw the black edge from the tower. Then the bell did not ring, and the wind
  had it out of my hand.”
""",
    "The tower stair": """
> Two hundred steps wind round a pendulum as big as a barn door, stuck at the top of its swing. The
  stairwell hums with all the minutes that were not let out. Above you, an iron man lifts a hammer.

- The iron man is the Jack of the bell. It strikes whoever carries the letter, so they had better
  pass it about. When a foe moves, call for Defend.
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

When she reads it, reveal the secret.

- **Persuade her:** one Check. It is hindered, unless they show a sign that Jory lives, such as the
  ledger or the photograph: then it is helped.
- **Fetch Dunnock:** two ticks, and a Check to get him through the gate. She reads it for him.
- **Force the wheel:** a hindered Check. Time starts, with the letter unread.

At any failure her dread peels off the envelope: bring in a Black Edge for each hero, whispering of
  what they put off opening. Call for Defend at every move of theirs, which Danger leaves out. This
  fight can be lost, so urge them to use Feats. Win, and she reads.

**If they lose,** they wake at the gate on 1 LE. Dunnock carried them out. Asked by his real name,
  he takes the letter up himself.

### Secrets

- “Mother, forgive the paper, it is all the hospital has. I have lost a leg and am not much to look
  at. Write if you still want me. I will wait at the toll gate. Jory.”

### Foes

- 4 × Black Edge (hidden)
""",
    "Four o'clock": """
> The wheel turns, and ten minutes go by like a breath. The bell strikes four, the swallow finishes
  its dive, and snow begins to fall on the bunting. Somewhere below, a very new voice starts to
  yell.

If she read it, she walks to the gate with the soup: let the players tell that meeting. If they
  forced the wheel, she hands them a letter for her son, wherever he lies, and they must deliver it.
  Ask the oracle whether the years come back to the town all at once. Each hero takes a Milestone:
  what will you open now?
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
            ("Jack of the bell", 8, "Cast iron", "Runs on a rail", False),
            ("Lost Minutes", 4, "Fly by", "Easily wasted", True),
            ("Black Edge", 5, "Knows your worst news", "Only paper", False),
        ]
    ]  # fmt: skip
