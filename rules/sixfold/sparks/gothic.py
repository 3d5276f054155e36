"""These sparks suit a gothic story: old houses, family secrets and the restless dead."""

LINES = {
    "snag": """
        Something here now knows you / Your light is nearly out / You will dream of it tonight
        People have begun to whisper about you / Your nose has started to bleed
        A lock of your hair turns white / You cannot leave before morning
        There is a stain on your hand that will not come off / Your shadow is slow to follow you
        You no longer quite trust your senses / You have invited something in
        You hear a voice that you know to be dead / Somewhere a dog begins to howl
        You cannot recall the last hour / There is a smell of turned earth
        A sudden cold has settled on you
    """,
    "relief": """
        The dread lifts for a while / Someone has laid a line of salt to keep you safe
        A nursery rhyme gives you a hint / Nothing unholy can reach you here
        A cold draught betrays a hidden way / The parish register may say more
        One of the dead seems to pity you / You find a box with one dry match
        Something passes close by, and misses you / You find a holy medal on a broken chain
        A name has been scratched where you can see it / A lantern is coming, in a friendly hand
        A far bell gives you your bearings / You find a page torn from a diary
        Someone else has seen what you have seen / Last night's dream begins to make sense
    """,
    "boon": """
        One of the dead wishes to help you / You learn a name that the dead must answer to
        The air clears, and you can see a long way / You find a ring of old keys
        Tonight you will sleep without dreams / You find a will, and it names you
        You find a flask of good brandy / You find a confession, signed and dated
        A kindly presence walks beside you / Someone offers you a bed and a barred door
        You find a lantern, full and dry / You find a knife of pure silver
        You find a phial of holy water / You stumble on an old family's secret
        Your fear leaves you / A letter proves that you are sane
    """,
    "blow": """
        Every flame goes out at once / Something calls out in your own voice
        Something that was buried is buried no longer / People are saying that you are mad
        Black water is rising around your feet / Something will follow you home
        You find a bite that you do not remember / A cold hand closes on your wrist
        A crowd is coming, with torches / You find your name on a list of the dead
        You can no longer remember your prayers / Something is breathing just behind you
        There is blood on your sleeve, and it is not yours / A figure stands where there was none
        The dark is coming on too fast / Something that was chained is loose
    """,
    "trouble": """
        You lose a few minutes, and cannot say how / A child starts singing, somewhere near
        The way back looks longer than before / A pale face is watching you
        Your hands go numb with cold / A faintness comes over you / Something rotten gives way
        A bell tolls thirteen / You touch something wet and warm / Someone whispers your name
        An animal screams, close by / You break something that was meant to protect you
        Fog closes in / Wet footprints appear beside your own
        You let out a cry, and something answers / Moths pour out of your coat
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
        A black coach stops, and its door swings open / You wake on your feet, with mud to the knees
        You come upon a table laid for you / You hear a scream, and then music
        A letter begs you to turn back / A light shows where nobody should be
        A funeral passes, with no mourners / A medium has a message for you
        Something is scratching to be let out / A distant figure is keeping pace with you
        A stranger apologises for last night / Your reflection looks behind you
        A dying stranger asks for you by name / The church bell rings at the wrong hour
        You find a grave, newly dug and empty / You find an old portrait with your face
    """,
}

STORY_QUESTIONS = """
    Who is buried in my grave? / What walks the east wing at night?
    Why did my mother flee this house? / Can I end the family curse before it takes me?
    What does the village owe to the lake?
"""
