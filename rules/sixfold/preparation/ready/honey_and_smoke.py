"""In this Simple d6 adventure, every trouble has three ways through, and beginners grow."""

from sixfold.engine import Track, World
from sixfold.games.simple_d6.characters import Being, Hero, Weapon
from sixfold.games.simple_d6.outcomes import Armour
from sixfold.games.simple_d6.weapons import ARMOURY

WORLD = World(name="Skepton", kind="Village under a hive", status="The bees are angry")
SETTING = "fantasy"
QUESTION = "Can Nettie be brought home?"

SYNOPSIS = """
**The Keeper** of Skepton's giant bees died nine days ago. Her steward, **Osbert Lull**, buried her
  and set a wax figure in her window, so that he could strip the hive of honey and pay his debts.
  Nobody has told the bees, as custom demands. They are searching for her, and took her
  granddaughter **Nettie** because she smells the same. Soon they will leave for good, and the
  orchards will fail.

From the market the heroes go to the cottage, for the truth and the Keeper's door key; up the cliff;
  and through the hive, which hornets are raiding, to **the Queen**. If they can break the news, she
  frees Nettie and stays. If not, they must snatch the child, and the hive goes.
"""

SCENES = {
    "Market day": """
> The bees of Skepton are as big as spaniels, and in three hundred years they have not hurt a soul.
  Today they come down the street like a thrown wall. When you can see again, little Nettie Combe,
  the Keeper's granddaughter, is a speck in the sky, and three bees are wrecking the honey stall.

- Players say how they act, and that picks the ability. A success marks it for the Milestone, so
  urge them to try all three.
- Tick The swarm for each failed Check outside a fight, and let the hero scrape through. If it
  fills, the Queen is harder to win over.
- **Body:** Attack. Non-lethal is under Options, and the hive will know who killed.
- **Mind,** Medium: smoke from a pie stall sends a bee home.
- **Spirit,** Hard: so does humming their note, and it gives the second secret. Any look at the
  honey gives the first.
- Afterwards, the whole street says the same thing: fetch the Keeper, who tends the hive and can
  dance its language.

### Secrets

- The jars hold brood honey, the food of the young. The Keeper would never have taken it.
- The bees are not angry. They are searching for someone, and they are frantic.

### Foes

- 3 × Worker bee

### Clocks

- The swarm (8): the hive is getting ready to leave
""",
    "The Keeper's cottage": """
> The Keeper sits at her window in her veil, as she has all week, and lifts a hand to you. Her
  steward blocks the door. “She is resting,” says Osbert Lull. It is a hot day, the bean rows are
  freshly dug, and something is dripping from her chin.

- Lull works her arm with a string. Any Easy Check to look closer gives the first secret.
- He denies everything until faced with two of these: the brood honey, the wax that Isaude sold him,
  the dug beans. Then he tells the second secret, and takes the door key out of his boot.
- Threats bring him and his carter in to fight. Her daybook then has the second secret, but finding
  the key is Mind, Hard.
- Her veil and smoker each make one Check in the hive a step easier.

### Secrets

- The Keeper is made of wax. The real one died in her sleep nine days ago, and lies under the beans.
- When a Keeper dies, someone must knock three times on the comb with her door key and tell the
  Queen. Otherwise the hive leaves, and no orchard in the valley bears again.

### Foes

- Osbert Lull (hidden)
- Carter (hidden)

### People

- Osbert Lull: the steward. Sticky cuffs, and debts in three towns
""",
    "The Humming Cliff": """
> The hive hangs under the cliff like a cathedral upside down. The Keeper's basket lift lies smashed
  at the bottom. Honey falls past you in long gold ropes, and at the foot of one sits a bear.

The bear is in the way, and fights if crowded: she is more than a match for one hero. Her secret is
  an Easy Check of Mind or Spirit, and acting on it is Body, Medium. Then each hero needs a way up.
  A failure ticks The swarm, and costs 1d3 with Take harm unless the bear is there to catch them.

- Body, Medium: climb.
- Mind, Hard: mend the lift, for everyone.
- Spirit, Hard: stand still until a bee takes you for a flower.

On the ledge, a mouthful of royal jelly lets all Regain HP to the full. Then everyone rolls a
  Milestone, under More: ask what they have found out about themselves.

### Secrets

- The bear has a sting in her paw as long as a knife. Draw it, and she is your friend.

### Foes

- Honey bear
""",
    "The galleries": """
> Six-sided halls, warm as breath, lit amber through the walls. Row upon row of cradles stand
  scraped and empty. Ahead, the guards are all facing the other way, and striped things with waists
  like thread are chewing through the roof.

Roll on In the comb twice on the way in. Hornets have smelled a weak hive.

- **Slip past** while the guards die: no roll, but two ticks.
- **Fight,** and earn the hive's goodwill, which helps with the Queen. Warn them that it can be
  lost. Defend rolls a hornet's attack. A hero who aims for the waist ignores its armour. First aid
  or magic saves the dying.

**If they lose,** the guards finish it and dose them with honey: 1d6 HP each, goodwill, and three
  ticks.

Reveal the secret as they go on.

### Secrets

- The bees have built the Keeper's kitchen in wax, down to the spoons, in case that brings her back.

### Foes

- 4 × Hornet

### In the comb

| d6 | You find |
|-|-|
| 1 | A floor of soft wax. Body, Medium, or sink to the waist |
| 2 | A dance that is also a map. Mind, Medium, clears a tick |
| 3 | A hungry grub, crying. Feed it, and gain goodwill |
| 4 | Nettie's shoe, being carefully polished |
| 5 | Healing honey: one hero regains [[1d6]] HP |
| 6 | The hum, in your bones. Spirit, Medium, and you can speak it |
""",
    "The Queen": """
> She is as long as a hay wagon, and very old. Between her forefeet sits Nettie, in a wax veil far
  too big for her, being fed. “They keep calling me Gran,” she whispers. “Why do they?”

To tell her of the death, they need three successes before three failures, and each hero tries
  before any tries twice. Checks are Hard: Medium with the key or goodwill, Easy with both, and a
  step harder if they killed a bee or The swarm is full.

- Body: push through the guard, and knock.
- Mind: dance what Lull did, as the Keeper would have.
- Spirit: tell the Queen, and Nettie, in the player's own words.

If they succeed, reveal the secret. Who will keep the bees until Nettie is grown, and what is Lull
  owed?

If they fail, or grab Nettie, the Queen fights, and no hero can face her alone. Getting out with the
  child is Body, Hard. The hive leaves at dusk, and next spring someone must go and find it. **If
  they lose,** they wake below the cliff on 1 HP, and it has taken Nettie along.

However it goes, end at the Keeper's funeral, with a second Milestone and Improve HP for all.

### Secrets

- The hum stops, for the first time in three hundred years. Then the bees go down, one by one, and
  each lays a flower on the bean rows.

### Foes

- The Queen
- 4 × Worker bee

### People

- Nettie Combe: seven, sticky, and being very brave
""",
}


def heroes() -> list[Hero]:
    arms = ARMOURY.called
    return [
        Hero(name="Bram Oxlip", about="Smith's apprentice, and Nettie's cousin", body=2,
             hp=Track.full(7), armour="light", weapons=[arms("Hammer")]),
        Hero(name="Isaude Farthing", about="Chandler, who just sold a lot of wax", mind=2,
             hp=Track.full(5), weapons=[Weapon("Spark charm", ability="mind"), arms("Knife")]),
        Hero(name="Little Amen", about="Novice, who has never sung a funeral", spirit=2,
             hp=Track.full(6), armour="light", weapons=[arms("Prayer"), arms("Staff")]),
        Hero(name="Corrie Scrump", about="Orchard thief, whom the Keeper never told on", body=2,
             hp=Track.full(6), armour="light", weapons=[arms("Short bow"), arms("Knife")]),
    ]  # fmt: skip


def _foe(name: str, body: int, hp: int, weapon: Weapon, armour: Armour = "none") -> Being:
    return Being(name=name, body=body, hp=Track.full(hp), armour=armour, weapons=[weapon])


def foes() -> list[Being]:
    return [
        _foe("Worker bee", 1, 3, Weapon("Buffet", "weak")),
        _foe("Osbert Lull", 1, 4, Weapon("Honey knife", "light")),
        _foe("Carter", 2, 6, Weapon("Whip", "light")),
        _foe("Honey bear", 2, 12, Weapon("Paw")),
        _foe("Hornet", 2, 7, Weapon("Sting", "light"), "light"),
        _foe("The Queen", 3, 16, Weapon("Royal sting", "heavy"), "light"),
    ]
