"""These sparks suit fantasy: oaths, old roads and small gods."""

LINES = {
    "snag": """
        A spirit of the place takes offence / You must swear to it on iron
        The charm fades at sunrise / Your blade is notched / The local lord claims a tithe
        A raven watches, then flies north / It leaves a mark that priests can see
        Your mount will go no further / The last torch is burning low / It costs you a happy memory
        The guild will hear of this / A small curse comes with it / You must give up your true name
        The scent carries to the wolves / It is paid in fairy gold / A bard is getting it all wrong
    """,
    "relief": """
        A hedge witch knows another way / The runes give one clear word / Your amulet takes the harm
        A goat track goes round / The beast has already fed / A temple will give you sanctuary
        The moon will be right in three nights / An old song holds a hint
        A squire takes pity on you / Rain washes out your tracks
        The ward flickers, and can be broken / You may claim trial by combat
        A fox shows you the way out / The innkeeper lets you run a tab
        You find a herb that dulls the pain / The guardian will take a riddle instead
    """,
    "boon": """
        A small god takes a liking to you / Your weapon wakes, and knows your name
        You are given a fine horse / The village feasts you / A curse lifts along with it
        A noble offers you their seal / The forest opens a path / You find a draught of healing
        A talking bird offers its service / You learn a word of command
        The wind turns in your favour / An old prophecy seems to mean you
        The smith will take no payment / A ghost is laid to rest, and thanks you
        There is a dragon's scale among the rubbish / You are granted safe passage through the realm
    """,
    "blow": """
        The curse passes to you / You are declared an outlaw / The dragon opens one eye
        The barrow's dead get up / Your sword snaps at the hilt / The horses bolt with the baggage
        A year passes in a night / The spell rebounds / Your god falls silent
        War horns answer from the hills / The portcullis drops / A witch has a strand of your hair
        The river takes the bridge / Your shadow goes over to the enemy
        You have broken the law of guests / The wild hunt has your scent
    """,
    "trouble": """
        Goblins have moved the signposts / The ford is in flood / A spell goes off by itself
        Your horse throws a shoe / A troll wants its toll / The statue turns its head
        Mist rises, and the road is gone / A knight demands satisfaction
        The potion was wrongly labelled / Your coins turn to leaves / The gates shut early tonight
        Something has nested in your pack / The chest has teeth / A preacher calls you an ill omen
        Snow closes the pass / A huge shadow crosses the field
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
        The ferry is in midstream when the rope parts / A riderless horse walks into camp
        The tavern falls silent as you enter / A herald is reading out your crimes
        The campfire turns green / You reach the gates as they are closing
        An arrow with a note strikes the post / The fair is in full swing when the bells ring
        A toad addresses you politely / You kneel before an empty throne
        The last torch shows a painted door / Dawn finds an army in the valley
        A dying knight holds out a sword / You shelter from the storm in a warm cave
        The village has left out an offering, and it is you
        The standing stones are one more than last night
    """,
}

STORY_QUESTIONS = """
    Can I break the curse before midwinter? / Where is the true heir hidden?
    What has woken under the mountain? / Why has our god stopped answering?
    Can I win my brother back from the fair folk?
"""
