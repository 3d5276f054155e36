"""This Fengrave adventure has contests, Stamina spent on the tide, and fights best avoided."""

from sixfold.engine import Track, World
from sixfold.games.fengrave.characters import Being, Piece, Skill
from sixfold.games.fengrave.weapons import ARMOURY

WORLD = World(name="Ousel Staithe", kind="Fen village", status="The tide has turned")
SETTING = "gothic"

SCENES = {
    "Low water": """
> They have chained Annis Thurlow to the post on the mudflats, for drowning her husband. No body was
  found. The law gives her to the tide, and the tide has just turned. “Col is not dead,” she tells
  you. “Someone is still lifting his eel traps, and tying them left-handed.”

For you alone: Drainer Maunsell paid Col to vanish, because a felon's marsh is forfeit. Col hides at
  the wind pump. What comes with the tide takes one life at the post, and prefers a liar's.

- Ask each player what they owe Annis.
- All evening, a failed Check gets there anyway, for a tick of The tide or 1 Stamina, as the hero
  chooses. Every skill that fits adds 1, so let them argue.
- A Wisdom Check on the crowd gives the first secret, and one on the elders the second.
- One blow can fell anyone. Say so. Twenty pikes guard the post until the water comes, and only a
  living Col will clear her. The traps are the one lead.

### Secrets

- Maunsell swore that he saw her do it. His surveyors had pegged out her marsh the day before.
- The Tidewife comes to the post for one life. Given the choice, she takes one who swore falsely.

### Clocks

- The tide (6): ankles, knees, waist, breast, chin, and over

### People

- Annis Thurlow: eel-wife, more angry than afraid
- Drainer Maunsell: has clean boots, and a plan for the fen
""",
    "The eel traps": """
> The reeds close over your heads. Every trap is freshly baited, and every knot is backwards. Then a
  punt slides out of a side channel, and the boy in it takes one look at you and leans on his pole.

- The boy carries Col's dinner. The chase is a Contest of Dexterity, with a new hero at the pole
  each time, until one side has won twice. When nobody wins, roll on The fen.
- Caught, he tells both secrets. If he gets away, a Wisdom Check follows his wake, but the pump is
  warned.
- Tick The tide as they go on.

### Secrets

- Col Thurlow is alive in the wind pump. He has asked twice what day it is.
- Two men guard him, and they mean to kill him once the tide is in. The sluice under the floor is
  not watched.

### Foes

- Punt boy

### The fen

| d6 | What happens |
|-|-|
| 1 | Sucking mud. A Strength Check, or leave a piece of armour in it |
| 2 | Fog. The next Check is at −1 |
| 3 | A light that calls in Annis's voice. A Wisdom Check, or lose 1 Stamina |
| 4 | Survey pegs, in a straight line to the wind pump |
| 5 | A turf-cutter's fire and a mouthful of gin. Recover 1 Stamina |
| 6 | The current runs your way. Clear a tick |
""",
    "The wind pump": """
> Black sails groan round above the only dry ground for miles. A man in a helmet is digging a hole
  there, about six feet long. In an upper window, someone is mending a net with his left hand.

- The sluice: a Dexterity Check each, and Col is out unseen.
- Talk: a Contest of Wisdom with a ditcher, at +2 for asking who will dig the ditchers' graves.
- Steel: Start rounds. A second action costs 1 Stamina. The loser of a melee takes the blow, whoever
  began it, so gang up or shoot. If warned, the ditchers strike first. One runs if the other falls.

Col blurts out the secret. He comes if he is shown the hole, or after a Wisdom Check. Tend a wound
  saves anyone at 0 HP, and there is food for each hero to Recover 2 HP or 2 Stamina. Tick The tide
  as they leave.

### Secrets

- Col took twelve crowns to vanish for a month. He was told that Annis would only be fined.

### Foes

- 2 × Ditcher

### People

- Col Thurlow: weak, sorry, and very much alive
""",
    "The sluice bridge": """
> The water is running inland now, fast and brown. The one bridge is a plank wide, and Maunsell's
  sergeant fills it, in iron from scalp to knee. “Nothing personal,” she says. “He stays dead.”

- Fight: one hero at a time can reach her. A dagger can Ignore armour, under Options, once a friend
  has her busy. At first blood, bring in the archer, who aims for Col.
- Tip her in: a Contest of Strength, and whoever loses it is swimming.
- Swim: a Strength Check each, and one more for Col.
- Frighten her: a Contest of Wisdom, at +2 with the secret, which Col knows.

Tick The tide once they are across.

### Secrets

- Sergeant Brack swore to the drowning too. She keeps looking at the water, and she cannot swim.

### Foes

- Sergeant Brack
- Reed archer (hidden)
""",
    "High water": """
> The whole village lines the sea bank with lanterns. Far out, there is a post, and a pale face
  beside it. Beyond her a wave is coming in by itself, against the wind, and it is wearing a shawl.

- Start rounds, and tick The tide after each. Once it is full, Annis has one round, and then drowns
  unless someone is there to breathe for her. Now is the time to spend Stamina.
- Reaching her is a Strength Check, and so is the chain. Maunsell has the key. Here a failure is
  only a failure.
- In round two, bring in the Tidewife and reveal the secret. She attacks whoever is at the post.

She will not go empty-handed:

- Show Col, and win a Contest of Wisdom with Maunsell: the village throws him off the bank.
- Or drag Maunsell into the water, or let Col take Annis's place. The Tidewife has one, and goes.
- Or beat her, and no tide comes to Ousel Staithe again. Maunsell could ask for nothing better.

End on the bank at dawn. If Annis lives, she asks the heroes what she should do about Col.

### Secrets

- The Tidewife has the face of everyone who ever drowned at the post. She looks past Annis, at
  Maunsell.

### Foes

- Drainer Maunsell
- The Tidewife (hidden)
""",
}


def _being(
    name: str,
    about: str,
    *,
    stats: tuple[int, int, int, int, int],
    skills: list[str],
    weapons: list[str],
    pieces: list[str],
) -> Being:
    strength, dexterity, wisdom, hp, stamina = stats
    return Being(
        name=name,
        about=about,
        strength=strength,
        dexterity=dexterity,
        wisdom=wisdom,
        hp=Track.full(hp),
        stamina=Track.full(stamina),
        weapons=[ARMOURY.called(weapon) for weapon in weapons],
        skills=[Skill(skill) for skill in skills],
        pieces=[Piece(piece) for piece in pieces],
    )


def heroes() -> list[Being]:
    return [
        _being(
            "Garrod Peck",
            "Smith, who forged the chain",
            stats=(5, 2, 3, 5, 4),
            skills=["Ironwork", "Wrestling", "Fought at the dyke"],
            weapons=["Sledgehammer"],
            pieces=["Apron", "Iron cap"],
        ),
        _being(
            "Tibby Thurlow",
            "Wildfowler, and Col's sister",
            stats=(3, 5, 3, 4, 5),
            skills=["Punting", "Dead shot", "Knows the fen"],
            weapons=["Bow", "Dagger"],
            pieces=["Oiled coat"],
        ),
        _being(
            "Dame Ketteridge",
            "Midwife, who delivered the jury",
            stats=(2, 3, 5, 4, 3),
            skills=["Physic", "Shaming", "Old charms"],
            weapons=["Hex", "Knife"],
            pieces=["Quilted cloak"],
        ),
        _being(
            "Emeric Sault",
            "Deserter, whom Annis hid for a year",
            stats=(4, 4, 3, 5, 4),
            skills=["Swimming", "Dirty fighting", "Smells a lie"],
            weapons=["Spear", "Dagger"],
            pieces=["Jack", "Buckler"],
        ),
    ]


def foes() -> list[Being]:
    return [
        _being(
            "Punt boy",
            "Eleven, and quick",
            stats=(2, 4, 2, 2, 3),
            skills=["Punting"],
            weapons=["Pole"],
            pieces=[],
        ),
        _being(
            "Ditcher",
            "Paid by the hole",
            stats=(3, 2, 2, 4, 3),
            skills=["Digging"],
            weapons=["Spade"],
            pieces=["Helmet"],
        ),
        _being(
            "Sergeant Brack",
            "Has never been got past",
            stats=(5, 2, 3, 5, 4),
            skills=["Holding a line"],
            weapons=["Billhook"],
            pieces=["Helmet", "Breastplate", "Tassets"],
        ),
        _being(
            "Drainer Maunsell",
            "A man of property",
            stats=(2, 3, 5, 3, 3),
            skills=["Oratory"],
            weapons=["Pistol"],
            pieces=[],
        ),
        _being(
            "The Tidewife",
            "Comes in with the water",
            stats=(6, 3, 5, 10, 5),
            skills=["Undertow"],
            weapons=["Cold arms"],
            pieces=["Shawl of weed"],
        ),
    ]
