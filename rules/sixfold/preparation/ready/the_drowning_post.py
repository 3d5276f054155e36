"""This Fengrave adventure has contests, Stamina spent on the tide, and fights best avoided."""

from sixfold.engine import Track, World
from sixfold.games.fengrave.characters import Being, Piece, Skill
from sixfold.games.fengrave.weapons import ARMOURY

WORLD = World(name="Ousel Staithe", kind="Fen village", status="The tide has turned")
SETTING = "gothic"
QUESTION = "Will Annis outlive the tide?"

SYNOPSIS = """
**Drainer Maunsell** wants **Annis Thurlow**'s marsh, and a felon's land is forfeit. So he paid her
  husband **Col** to vanish, and he and his sergeant, **Brack**, swore that she drowned him. Col
  hides at the wind pump, and does not know that she is to die, or that he is next.

With the tide comes **the Tidewife**, who takes one life at the post, and prefers a liar's.

The heroes follow Col's eel traps to the pump, get him away from his guards, pass Brack at the only
  bridge, and reach the post as the water does. It ends with Maunsell, Brack, Col or Annis drowned,
  or with the Tidewife beaten and the fen left to dry.
"""

SCENES = {
    "Low water": """
> They have chained Annis Thurlow to the post on the mudflats, for drowning her husband, on the word
  of Drainer Maunsell. No body was found. The law gives her to the tide, and the tide has just
  turned. “Col is not dead,” she tells you. “Someone is still lifting his eel traps, and tying them
  left-handed.”

- Ask each player what they owe Annis.
- **The tide** ticks at each change of scene, but stops at her chin until High water. A failed Check
  gets there anyway, for a tick or 1 Stamina. Every skill that fits adds 1, so let them argue.
- A Wisdom Check on the crowd gives the first secret, and one on the elders the second.
- Two blows can fell any hero. Say so. Twenty pikes guard the post until the water comes, and only a
  living Col will clear her. The traps are the one lead.

### Secrets

- A felon's marsh is forfeit. Maunsell's surveyors pegged hers out the day before Col vanished.
- The Tidewife comes to the post for one life. Given the choice, she takes one who swore falsely.

### Clocks

- The tide (8, each scene): toes, ankles, knees, thighs, waist, breast, chin, and over

### People

- Annis Thurlow: eel-wife, more angry than afraid
- Drainer Maunsell: has clean boots, and a plan for the fen
""",
    "The eel traps": """
> The reeds close over your heads. Every trap is freshly baited, and every knot is backwards. Then a
  punt slides out of a side channel, and the boy in it takes one look at you and leans on his pole.

- The boy carries Col's dinner. The chase is a Contest of Dexterity, with a new hero at the pole
  each time, until one side has won twice. When nobody wins, roll on The fen.
- Caught, he tells both secrets. If he gets away, a Wisdom Check follows his wake to the wind pump,
  but Col's guards are warned.

### Secrets

- Col Thurlow is alive in the wind pump. He has asked twice what day it is.
- Two men guard him, and they mean to kill him once the tide is in. The drain under the floor is not
  watched.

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

Two ditchers guard Col, who thinks that they are his servants. The trouble is to get him out
  quietly.

- **In:** a Dexterity Check by the drain, if the boy told of it, or at −2 by the sails.
- **Out:** Col blurts out the secret. He comes if shown the hole, or after a Wisdom Check.
- **If the guards were warned,** a failure brings them: Start rounds. A second action costs 1
  Stamina. The loser of a melee takes the blow, whoever began it. One runs if the other falls.

Tend a wound steadies anyone at 0 HP. Col's larder lets each hero Recover 2 HP or 2 Stamina.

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

Col whispers the secret.

- **Fight:** it can be lost. One hero at a time can reach her, and others may shoot. A dagger can
  Ignore armour, under Options, once a friend has her busy. At first blood, bring in the archer.
- **Tip her in:** a Contest of Strength, at +2 if they play on her fear. The loser is in the water.
- **Swim:** a Strength Check each, and one more for Col.

**If they lose,** the punt boy finds them: each Recovers 2 HP, for one tick. Brack takes Col to the
  sea bank, under a sack in Maunsell's cart.

### Secrets

- Sergeant Brack swore to the drowning too. She keeps looking at the water, and she cannot swim.

### Foes

- Sergeant Brack
- Reed archer (hidden)
""",
    "High water": """
> The whole village lines the sea bank with lanterns. Far out, there is a post, and a pale face
  beside it. Beyond her a wave is coming in by itself, against the wind, and it is wearing a shawl.

- The pikes have fled the water. Start rounds, and tick The tide after each. Once it is full, Annis
  has one round, and then drowns unless someone is there to breathe for her. Now is the time to
  spend Stamina.
- Reaching her is a Strength Check, and so is the chain, unless they get Maunsell's key. He shoots
  at whoever tries. Here a failure is only a failure.
- In round two, bring in the Tidewife and reveal the secret. She attacks whoever is at the post.

She will not go empty-handed:

- Show Col, and win a Contest of Wisdom with Maunsell: the village throws him off the bank.
- Or drag Maunsell or Brack into the water, or let Col take Annis's place. The Tidewife has one, and
  goes.
- Or beat her, which no hero can alone, and no tide comes here again. That would suit Maunsell.

**If they lose,** they wash up alive. She takes Annis, unless a player offers their hero instead.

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
            stats=(7, 3, 5, 14, 5),
            skills=["Undertow"],
            weapons=["Cold arms"],
            pieces=["Shawl of weed"],
        ),
    ]
