"""These sparks suit fantasy: oaths, old roads and small gods."""

LINES = {
    "snag": """
        A spirit of the place has taken offence / You will have to swear an oath to go on
        That will change at sunrise / A charm you carry has gone cold
        The local lord will want a share / A raven watches, then flies north
        You now bear a mark that priests can see / There is a ward here, and you have brushed it
        Your light is burning low / Someone is watching you by magic / The guild will hear of this
        A small curse has settled on you / Something invisible is listening
        A beast has caught your scent / The fair folk have a claim here / The omens are bad
    """,
    "relief": """
        You know of a hedge witch who could help / A scratched rune gives you one clear word
        A charm you carry grows warm, as if to guide you / Someone has chalked an arrow for you
        Whatever hunts here has already fed / A temple nearby would give you sanctuary
        The moon will be right in three nights / An old song holds a hint
        A small spirit takes pity on you / You find a candle that no wind can blow out
        The magic here is weak, and could be broken / You find a charm that someone dropped
        A small animal seems to want you to follow / A pedlar comes by, with just the thing
        You find a herb that dulls pain / A voice offers help, if you can answer its riddle
    """,
    "boon": """
        A small god takes a liking to you / Something you carry turns out to be enchanted
        You find a ring that fits you perfectly / Someone has left out bread and wine
        An old ward here will protect you / You find a noble's seal / A hidden path shows itself
        You find a draught of healing / A talking bird offers its service
        You learn a word of command / The wind turns in your favour
        An old prophecy seems to mean you / You find a scroll with one spell left on it
        A friendly ghost points the way / You find a dragon's scale
        A spirit of the place promises you safe passage
    """,
    "blow": """
        A curse falls on you / You have been declared an outlaw / Something huge opens one eye
        The dead are stirring nearby / Every bit of iron you carry starts to rust
        An imp makes off with your pack / A whole day has passed without your knowing
        You have set off a spell that was lying in wait / You have angered a god
        A war horn sounds, much too near / An enchanted sleep is creeping over you
        A witch has a strand of your hair / A spell takes away your voice
        Your shadow walks off without you / You have broken an ancient law
        The wild hunt has your scent
    """,
    "trouble": """
        A goblin saw it all, and runs to tell / You break a seal that was holding something in
        A stray spell goes off / Your hands begin to glow / Something small and rude demands a toll
        A carved face turns to look at you / Mist rises from nowhere
        You offend a spirit of the place / You spill something that smokes
        Your coins turn to leaves / A bell rings by itself / Something has nested in your pack
        Something that looked harmless has teeth / A crow starts calling your name
        Frost spreads from where you stand / A huge shadow passes over you
    """,
    "person": """
        A knight who has mislaid an oath / A witch's runaway apprentice
        A ferryman who takes no coin / A queen travelling as a tinker
        A goblin with a letter of safe conduct / A priest of a god who died
        A smith who will forge no more blades / A shepherd who talks with giants
        A wizard missing one spell / A changeling looking for the other child
        A bard banned from three kingdoms / A rat catcher who knows the tunnels
        A dragon slayer who never did / A prince under a very small curse
        An oracle who is sick of being right / A tomb robber with a map tattoo
    """,
    "group": """
        Pilgrims carrying a heavy relic / Bandits with a royal warrant
        The thieves' guild, at election time / Giants driving their herds south
        An order of knights, down to five / A coven short of a third / Miners who dug into a door
        The fair folk, out riding / Monks sworn to guard a bell / Goblins suing for peace
        The king's tax gatherers / River folk on painted barges
        An army of the dead, awaiting orders / Wizards in a bitter dispute
        Peasants with a captured monster / Wolves that were once a village
    """,
    "event": """
        A comet hangs over the capital / The beacons are lit
        A dragon is seen after a hundred years / The well begins to speak / A tournament is cried
        The crown is stolen / Winter comes in a single night / A tower appears on the moor
        The river runs backwards / A siege begins / Every spell fails for an hour
        The harvest comes up silver / A saint's bones go walking / The forest moves a mile closer
        The sun goes dark at noon / A pretender raises a banner
    """,
    "feeling": """
        The weight of an oath / A dragon's hunger for gold / Longing for a fairy tune
        Fear of the old forest / Faith, suddenly returned / A thirst for a place in the songs
        Shame before your ancestors / Love that came out of a bottle / The joy of battle
        Sorrow for a fallen kingdom / Distrust of all magic / Devotion to an unworthy lord
        The pull of the open road / Dread of a prophecy / Wounded honour / Wonder at a living legend
    """,
    "thing": """
        A sword that will not be sheathed / An egg as big as a barrel
        A crown made of thorns and wire / A spellbook that bites / A horn to be blown only once
        A cloak of owl feathers / A coin that always comes back / A bottle with a storm in it
        A saint's finger bone / A mirror that shows yesterday / A royal seal, snapped in two
        An apple that never withers / A candle that burns near lies / A bridle for no earthly horse
        A giant's wedding ring / An arrow with your name in runes
    """,
    "place": """
        A tower with no door / An inn at a crossroads gallows / A ring of stones, one fallen
        A barrow with fresh footprints / A goblin market under a bridge
        A mill that grinds by itself / A castle swallowed by briars
        A village built in a giant's ribs / A lake with bells beneath it / A forge inside a mountain
        A wizard's overgrown orchard / A monastery above the clouds / A dragon's abandoned bed
        A road paved with shields / A tree with a throne in it / A marsh full of small lights
    """,
    "opening": """
        A stranger in a grey cloak knows your errand / A riderless horse walks up to you
        Every bird and beast falls silent / A herald is reading out your crimes
        Every flame in sight turns green / A bell begins to ring the alarm
        An arrow with a note lands at your feet / A pedlar offers to sell you your own future
        A toad addresses you politely / You wake from a dream with its key in your hand
        There is a door where there was none before / You hear an army on the march
        A dying knight holds out a sword / A small light bobs ahead, waiting for you
        You come upon an offering, freshly laid / A statue has moved since you last looked
    """,
}

STORY_QUESTIONS = """
    Can I break the curse before midwinter? / Where is the true heir hidden?
    What has woken under the mountain? / Why has our god stopped answering?
    Can I win my brother back from the fair folk?
"""
