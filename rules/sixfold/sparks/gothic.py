"""These sparks suit a gothic story: old houses, family secrets and the restless dead."""

LINES = {
    "snag": """
        Something in the house now knows you / Your last candle is nearly out
        You will dream of it tonight / The servants begin to whisper
        It asks a little of your blood / A lock of your hair turns white
        You must stay until morning / The stain will not wash out
        Your reflection is slow to follow / The doctor notes it in your file
        You have invited something in / It is written in a dead woman's hand
        The dogs will not come near you now / You cannot recall the last hour
        It must never be spoken of / The cold follows you out
    """,
    "relief": """
        Dawn is not far off / The salt line holds / The old nurse remembers something
        It cannot cross the threshold / A draught betrays a hidden door
        The parish register may say more / The ghost seems to pity you / One match is left
        It passes by your hiding place / The priest leaves the vestry unlocked
        A name is scratched under the sill / You are thought merely to be ill
        It flinches at the sound of the bell / The mail coach comes on Thursday
        Someone else has seen it too / The portrait shows what is missing
    """,
    "boon": """
        One of the dead is at peace / You learn its true name / The fog lifts from the road
        The housekeeper gives you her keys / You sleep without dreams / The will names you
        The fever breaks / You find the missing pages / A kindly presence walks beside you
        The villagers unbar their doors / Sunlight reaches the room at last / The silver proves pure
        You see where it lies by day / The family's shame is yours to use
        The mark on your skin fades / A letter proves that you are sane
    """,
    "blow": """
        Every candle goes out at once / It has your voice now / The coffin is empty
        You are declared mad / The causeway is under the tide / It follows you home
        The bite does not heal / Someone you love begins to sleepwalk
        The village comes with torches / Your name appears on the tomb / The holy symbol cracks
        The door is bricked up behind you / You were the one who did it / The priest is one of them
        The sun is already setting / The thing in the cellar is loose
    """,
    "trouble": """
        The coach loses a wheel / A child starts singing upstairs
        The corridor is longer than before / Your host insists that you stay
        The storm brings down the bridge / The laudanum takes hold / Rotten boards give way
        The clock strikes thirteen / Your letters were never posted
        A companion answers in another voice / The horses scream in the stable
        The key turns from the other side / Fog swallows the path / Wet footprints lead to your bed
        The mourners all turn to look / The moon comes out, and it is full
    """,
    "person": """
        A governess with no pupil / A doctor who calls only at night
        A widow in her fourth mourning / A gravedigger who digs ahead of need
        A medium who was a fraud until now / An heir who never goes outdoors
        A priest who has stopped praying / A bride left waiting forty years
        A butler older than the house / A painter of the newly dead
        A patient who is perfectly sane / A coachman who will not stop there
        A child with an unseen friend / A solicitor with a sealed codicil
        A hunter with one silver bullet / The sister nobody mentions
    """,
    "group": """
        Villagers who bar their doors at dusk / A circle that meets for séances
        Nuns of an order long dissolved / Body snatchers with an order to fill
        A family with the same pale eyes / Servants who were never hired
        The governors of the asylum / A carnival that arrives by night
        Gentlemen of a private dining club / The drowned crew, come ashore
        Orphans who speak in unison / Masked guests who do not eat
        Physicians with a shared mistake / Mourners paid to keep watch / Hounds with no master
        The ancestors, out of their frames
    """,
    "event": """
        The will is read / A bell tolls in the ruined chapel / A ship drifts in with no crew
        A grave is found open / The lake gives up a body / A masked ball is announced
        The master returns from abroad / A wasting sickness takes the young
        The east wing catches fire / A wedding is hurried forward / The rooks all leave
        A séance gets an answer / The anniversary comes round / Lightning splits the old yew
        A patient escapes the asylum / The dead man sends a letter
    """,
    "feeling": """
        Dread of the top of the stairs / A love that outlasts the grave / Doubt of your own senses
        Fascination with the forbidden / Melancholy, sweet and heavy / An inherited guilt
        A thirst you cannot name / Pity for the monster / The wish to open the door
        Terror of being buried alive / Jealousy of the dead / A laugh rising at a funeral
        Revulsion at a gentle touch / The comfort of the dark / A sense that you belong here
        Remorse that will not let you sleep
    """,
    "thing": """
        A locket that will not open / A portrait with its face to the wall
        A music box that starts by itself / A wedding dress, damp with earth / A death mask, smiling
        A bundle of letters in black ribbon / A doll with real teeth
        A bottle of laudanum, half gone / A family tree with a branch burnt off
        A mirror under a sheet / A surgeon's case, one knife short / A bell from a coffin lid
        A photograph with one sitter too many / An iron key, cold as ice
        A rose that blooms in the crypt / A cradle, still rocking
    """,
    "place": """
        A nursery kept just as it was / A crypt with the bolts inside / A chapel sunk in the marsh
        An attic with a barred window / A conservatory of poisonous plants / A lighthouse gone dark
        An asylum's closed ward / A ballroom under dust sheets / An inn with no mirrors
        A library of sermons and worse / A causeway at low tide / An anatomy theatre
        A maze of black yew / A well, capped and chained / A gaslit alley that ends in a wall
        An ice house, lately used
    """,
    "opening": """
        The coachman sets you down and will go no further / You wake standing in the garden
        Dinner is laid for one more than are present / A scream, and then the piano resumes
        The letter begs you not to come / There is a light in the shut wing
        The coffin is lighter than it should be / Hands are joined, and the table is still
        Something scratches behind the panelling / A figure on the moor is keeping pace
        Your host apologises for last night / The mirror has been turned round again
        You are sitting up with the dying / The church door is locked on a Sunday
        Snow has fallen, and the tracks lead only in / The portrait has your face
    """,
}

STORY_QUESTIONS = """
    Who is buried in my grave? / What walks the east wing at night?
    Why did my mother flee this house? / Can I end the family curse before it takes me?
    What does the village owe to the lake?
"""
