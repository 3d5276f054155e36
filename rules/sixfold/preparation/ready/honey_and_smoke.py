"""In this Simple d6 adventure, every trouble has three ways through, and beginners grow."""

from sixfold.engine import Track, World
from sixfold.games.simple_d6.characters import Being, Hero, Weapon
from sixfold.games.simple_d6.outcomes import Armour
from sixfold.games.simple_d6.weapons import ARMOURY

WORLD = World(name="Skepton", kind="Village under a hive", status="The bees are angry")
SETTING = "fantasy"

SCENES = {
    "Market day": """
> The bees of Skepton are as big as spaniels, and in three hundred years they have not hurt a soul.
  Today they come down the street like a thrown wall. When you can see again, little Nettie Combe is
  a speck in the sky, and three bees have stayed behind to wreck the honey stall.

For you alone: the Keeper, Nettie's grandmother, died nine days ago. Her steward hid it, to go on
  selling honey, so nobody has told the bees. They took the child because she smells like her.

- Players say how they act, and that picks the ability. A success marks it for the Milestone, so
  urge them to try all three.
- Tick The swarm for each failed Check outside a fight, and let the hero scrape through.
- Body: Attack. Non-lethal is under Options, and the hive will know who killed.
- Mind, Medium: smoke sends a bee home. Spirit, Hard: so does humming their note, and it gives the
  second secret. Any look at the stall gives the first.
- Afterwards, the whole street says the same thing: fetch the Keeper.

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
  steward blocks the door. “She is resting,” says Osbert Lull. It is a hot day, and something is
  dripping from her chin.

- Mind, Easy: see the string on her wrist. Body, Medium: get past Lull. Spirit, Medium: feel that
  the house is empty. Any of these gives the first secret.
- Lull then whistles for his carter. He fights until he is hurt, or breaks down at a Hard Check of
  Mind or Spirit.
- He or her daybook tells the second secret. The door key is in his boot. Her veil and smoker each
  make one Check in the hive a step easier.

### Secrets

- The Keeper is made of wax. The real one died in her sleep nine days ago, and lies under the beans.
- When a Keeper dies, someone must knock three times with her door key and tell the Queen. Otherwise
  the hive leaves, and no orchard in the valley bears again.

### Foes

- Osbert Lull
- Carter (hidden)

### People

- Osbert Lull: the steward. Sticky cuffs, and debts in three towns
""",
    "The Humming Cliff": """
> The hive hangs under the cliff like a cathedral upside down. The Keeper's basket lift lies smashed
  at the bottom. Honey falls past you in long gold ropes, and at the foot of one sits a bear.

The bear is in the way, and fights if crowded. Her secret is an Easy Check of Mind or Spirit, and
  acting on it is Body, Medium. Then each hero needs a way up. A failure ticks The swarm, and costs
  1d3 with Take harm.

- Body, Medium: climb.
- Mind, Hard: mend the lift, for everyone.
- Spirit, Hard: stand still until a bee takes you for a flower.

On the ledge, a mouthful of royal jelly lets all Regain HP to the full. Then everyone rolls a
  Milestone, under More: ask what they have found out about themselves.

### Secrets

- The bear has a sting in her paw as long as a knife. Draw it, and she will come when you call.

### Foes

- Honey bear
""",
    "The galleries": """
> Six-sided halls, warm as breath, lit amber through the walls. Row upon row of cradles stand
  scraped and empty. Ahead, the guards are all facing the other way, and something striped is
  chewing through the roof.

Roll on In the comb twice on the way in. Hornets have smelled a weak hive.

- Slip past while the guards die: Medium, each in their own way. A failure ticks The swarm.
- Or fight, and earn the guards' goodwill. Defend rolls a hornet's attack. A hero who thinks of the
  narrow waist ignores its armour. First aid or magic saves the dying.

Reveal the secret as they go on.

### Secrets

- The bees have built the Keeper's kitchen in wax, down to the spoons, in case that brings her back.

### Foes

- 2 × Hornet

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

They need three successes before three failures, and each hero tries before any tries twice. Checks
  are Hard: Medium with the key or goodwill, Easy with both, and a step harder if they killed a bee
  or The swarm is full.

- Body: push through the guard, and knock.
- Mind: dance what Lull did.
- Spirit: tell the Queen, and Nettie, in the player's own words.

If they succeed, reveal the secret. Who will keep the bees until Nettie is grown, and what is Lull
  owed?

If they fail, or grab Nettie, the Queen fights. Getting out with the child is Body, Hard. The hive
  leaves at dusk, and next spring someone must go and find it.

Either way, end at the Keeper's funeral, with a second Milestone and Improve HP for all.

### Secrets

- The hum stops, for the first time in three hundred years. Then the bees go down, one by one, and
  each lays a flower on the bean rows.

### Foes

- The Queen
- 2 × Worker bee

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
        _foe("Hornet", 2, 6, Weapon("Sting", "light"), "light"),
        _foe("The Queen", 3, 16, Weapon("Royal sting", "heavy"), "light"),
    ]
