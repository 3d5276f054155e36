"""This 2d6 Everything adventure has loot against Load, monsters that wager, and Freebies."""

from sixfold.engine import Track, World
from sixfold.games.everything_2d6.characters import Hero, Monster

WORLD = World(name="Mount Grumble", kind="A thunder god's house", status="In arrears")
SETTING = "fantasy"
QUESTION = "Will Mr Parch be paid in full?"

SYNOPSIS = """
The valley stopped praying, so **Old Hurlo**, god of thunder, borrowed to keep it rained on. His
  creditor, **Mr Parch**, is the Drought. He has had every cloud in the world but one, a pet called
  **Doris**, and has hired the heroes to fetch her. The four lots of goods that he also asks for are
  a blind.

The heroes work through the house: past the geese, to the pantry, where the housekeeper knows that
  one honest thanks voids the loan, along the gallery, and into the bedroom, where Hurlo holds
  Doris. At sunset Parch comes to collect. They can pay him and end all rain, cheat him, or fight
  him for her.
"""

SCENES = {
    "The doorstep": """
> Nine thousand steps above the last green valley stands the house of Old Hurlo, god of thunder, who
  is eleven years behind with his payments. You are the bailiffs. His creditor, Mr Parch, wants four
  lots for auction by sunset, and the cloud. Between the door and the coal chute sit two geese,
  crackling.

- **Lots:** one lies in the porch, so roll on Lots. Each room offers another. A lot is an item, and
  everyone starts at full Load, so they drop something or are encumbered.
- **Sunset** ticks at each change of scene. Ransacking a room finds one more lot, for a tick.
- Gudrun has the warrant. Anyone who reads it learns the secret.
- Bluffing the geese is Daunting, and so is the coal chute. Otherwise Attack: a miss hurts by its
  total. Remind them that a Freebie stops a hit, if they say “Actually…” and how.

### Secrets

- The small print on the warrant: “and all rain hereafter”. It is warm, and smells of hot stones.

### Foes

- 2 × Storm goose

### Clocks

- Sunset (6, each scene): when it fills, go straight to Settling up

### People

- Mr Parch: the creditor. A thin, polite man, near whom your lips crack

### Lots

| d6 | Lot |
|-|-|
| 1 | A thunderbolt, slightly bent. Deals [[2d6]] to anything, once |
| 2 | The north wind, in a sock |
| 3 | A rainbow, folded. Bears the weight of four |
| 4 | A sack of [[2d6]] hailstones, each with someone's name on it |
| 5 | The calm before the storm. Open it, and nobody fights for a round |
| 6 | A gold bath. Counts as two lots and three items |
""",
    "The pantry": """
> Shelves climb out of sight, all bare but the highest, where one jar glows pink. A woman made of
  drizzle is cutting a single pea in half. “If you have come for the spoons,” she says, “we ate
  them.”

- The woman is Mizzle. She tells the first secret to anyone who is civil, and the second if fed, or
  after a Daunting Check.
- The jar holds a sunrise. The climb is Daunting, and a fall is 1d6 with Take harm. Opening it is
  the Dawn move, once. Kept shut, it is a lot.
- Ransacking rolls on Lots.

### Secrets

- The valley has left no offering in eleven years. Hurlo has rained on it every week regardless, on
  credit.
- The loan is void if one mortal thanks him and means it. He is too proud to ask.

### People

- Mizzle: the housekeeper, unpaid and quietly dripping
""",
    "The thunder gallery": """
> Iron balls as tall as cows roll up and down a marble hall, and your teeth buzz. Across the far
  door lies an anvil with legs. It has a collar, and a bowl marked CLANG.

- Start rounds. The far end is 10 hexes off: each hero rolls Move, and whoever is still among the
  balls as a round ends makes a Tasking Check or takes 1d6.
- Clang, the anvil, opens each round with Wager HP, on his card, and one hero must Defend. Hurt him
  that round, or he gets the HP back.
- A look at the bowl gives the secret. Throwing a ball is Yikes, or Daunting for two, and makes him
  a lot that follows them.
- Ransacking rolls on Lots.

### Secrets

- The bowl is dusty, and the balls are covered in tooth marks. Nobody has thrown one for years.

### Foes

- Clang
""",
    "The bedroom": """
> A huge old man sits on the floor where a bed used to be, wearing a curtain. In his lap is a cloud
  no bigger than a lamb. “Take the curtain,” he says, and the windows crack. “You are not having
  Doris.”

This is Hurlo, and Doris is the cloud. He tells the secret to anyone who asks about her. The curtain
  is a lot, and ransacking rolls on Lots.

- **Fight him:** he is too much for one hero. At 30 HP he weeps, and lets her go. If they lose,
  Mizzle staunches them and opens a spare dawn: go to Settling up, without Doris.
- **Steal her:** Yikes, or Daunting once he is talking about the old days.
- **Thank him,** as Mizzle hinted: no roll, only a player's true memory of rain. The loan is void,
  and he lends them Doris and a thunderbolt, good for 2d6 once.

### Secrets

- Doris is the last cloud in the world. All the others went to Mr Parch, and none has been seen
  since.

### Foes

- Old Hurlo
""",
    "Settling up": """
> Mr Parch is on the doorstep, and the moss has died in a ring around him. His clerks unroll a long
  receipt. “Four lots,” he says, “and the cloud. Then we need never have weather again.”

If they do not have Doris, Hurlo comes to the door with her.

- **Pay him:** they are rich in a desert. For each lot short, he takes somebody's shtick.
- **Cheat him:** a wet false beard or a spell of fog passes for Doris on a Daunting Check. On a
  failure he fights.
- **Defy him:** reveal the secret, and warn them that this fight can be lost. Each extra foe on a
  hero adds 1 to the number needed, but the clerks stand aside if the loan is void. Squeezing Doris
  over him is Daunting, and deals 3d6.

**If they lose,** Mizzle staunches them. At dawn Doris is gone, the receipt has an address on it,
  and Hurlo is looking for his boots.

If Doris is saved, it rains all the way down the nine thousand steps, and at the bottom someone has
  left out a bun. However it ends, everyone makes a Levelling check.

### Secrets

- Under the hat there is only glare. Mr Parch is the Drought, and he cannot abide being wet.

### Foes

- Mr Parch
- 4 × Dust clerk
""",
}


def _hero(
    name: str, about: str, *, hp: int, shticks: list[str], items: list[str], caster: bool = False
) -> Hero:
    level = 0 if caster else 1
    return Hero(
        name=name,
        about=about,
        hp=Track.full(hp),
        caster=caster,
        level=level,
        freebies=Track.full(level),
        shticks=shticks,
        shticks_rolled=len(shticks),
        items=items,
        load=len(items),
    )


def heroes() -> list[Hero]:
    return [
        _hero(
            "Gudrun Distraint",
            "Senior bailiff, never once asked in",
            hp=11,
            shticks=["Foot in the door", "Small print", "Looming", "Prices anything", "Farm girl"],
            items=["Warrant", "Mace of office", "Chalk", "Sandwiches", "Steel boot"],
        ),
        _hero(
            "Lofty Mumbles",
            "Removals man",
            hp=12,
            shticks=["Heavy lifting", "Stairs", "Good with dogs", "Knots", "Looks harmless"],
            items=["Crowbar", "Rope", "Blanket", "Barrow", "Flask of tea", "Mother's portrait"],
        ),
        _hero(
            "Fennimore Crake",
            "Burglar, on day release",
            hp=9,
            shticks=["Climbing", "Locks", "Lying", "Running away", "Bird calls", "Forgery"],
            items=["Cosh", "Picks", "Sack", "False beard", "Ball and chain"],
        ),
        _hero(
            "Auntie Escrow",
            "Wizard of the small claims court",
            hp=9,
            shticks=["Binding spells", "Fog", "Theology", "Sympathy", "Haggling"],
            items=["Umbrella", "Red tape", "Ink", "Toffees"],
            caster=True,
        ),
    ]


def foes() -> list[Monster]:
    return [
        Monster(name=name, hp=Track.full(roll * awesome), awesome=awesome, special=special,
                horror=horror)
        for name, roll, awesome, special, horror in [
            ("Storm goose", 7, 1, "Honks lightning: one hero must Defend", "It eats the warrant."),
            ("Clang", 7, 3, "Bounds at someone, who must Defend", "He sits on your foot."),
            ("Old Hurlo", 8, 10, "Shouts: two heroes must Defend", "You leave by the window."),
            ("Mr Parch", 8, 10, "Calls in a debt: one hero must Defend", "Your best item is dust."),
            ("Dust clerk", 5, 1, "Serves a writ: someone loses a lot", "You sign something."),
        ]
    ]  # fmt: skip
