"""These sparks are for a campaign with no setting, so they name no age and no technology."""

LINES = {
    "snag": """
        You will have to ask someone you dislike / You know only half of what you need to
        Someone powerful has an interest here / You cannot take the next step alone
        The weather is turning against you / A rival is finding out the same thing
        Someone will want paying before you go on / You are in the worst spot to act on it
        You will have to go on unarmed / Nobody will believe you / You are not supposed to be here
        You must choose between speed and safety / Someone has left a warning for you
        Your pack is slowing you down / A stranger is asking about you / Night will be here too soon
    """,
    "relief": """
        You get a good look at the lie of the land / The weather is on your side
        You find a rough map, drawn in haste / A better idea comes to you
        You find signs that a friend was here / Your gear is all in good order
        You find a few coins that nobody will miss / Someone is willing to tell you why not
        You can work out who would know more / You can still turn back / A smaller prize is in reach
        You find a good length of rope / A child has seen something, and wants to tell
        Tomorrow will give you another chance / A passer-by stops to help
        You find a lamp with some light left in it
    """,
    "boon": """
        You find a weapon in good order / Things are better than you were told
        You find a hiding place nobody knows / Someone who could stop you looks the other way
        You find a purse with no owner / You pick up a trick worth keeping
        The weather turns in your favour / You are a full day ahead
        Someone left their notes behind / You are offered a ride
        You find clothes that would make a disguise
        Someone who stood in your way has second thoughts / You see how two clues fit
        You find a map with one spot marked / A stray animal takes a liking to you
        Good news comes from home
    """,
    "blow": """
        Your money is gone / You were expected / A storm is about to break
        Someone has a weapon pointed at you / A price has been put on your head
        Night will catch you with no shelter / Two of your enemies have joined forces
        Someone is destroying the evidence / You are stuck fast / A rival has got ahead of you
        Your hiding place is known / You have offended the one person who could help
        Something has bitten you / Your way of travel is wrecked / A thief runs off with your pack
        Your whole plan rested on that
    """,
    "trouble": """
        A strap snaps, and everything spills / You twist an ankle / You sneeze, loudly
        You get grit in your eyes / Your hands cramp / A stranger tries to help, and makes it worse
        You tear your clothes past hiding / Vermin have been at your food
        You wake someone who was sleeping nearby / You startle an animal, and it makes a din
        You have been counting wrongly / You lose track of the time
        Someone else is here for the same thing / The air turns foul / The weather turns on you
        A witness wants paying
    """,
    "person": """
        A go-between who cheats both sides / A novice on their first day
        An exile who wants news of home / A builder who knows the hidden ways
        A drunk who used to be in charge / A bodyguard with no one left to guard
        A storyteller who gets you wrong / An interpreter who softens everything
        A collector who must have it / A parent looking for a grown child
        A clerk who noticed the mistake / A champion past their best / A forger proud of the work
        A hermit starved of talk / A cousin you have never heard of / An informer with a conscience
    """,
    "group": """
        Porters who will go no further / Apprentices without a master / A club with a secret sign
        Admirers of your enemy / Gamblers betting on your fate / Recruiters with a quota
        Hostages who have changed sides / Elders guarding a shared lie
        Surveyors marking what is not theirs / Travellers stranded for weeks
        Beggars who see everything / Bodyguards looking for their charge
        Your old companions, under a new leader / Heirs awaiting a death
        Volunteers with more zeal than skill / Outcasts with a law of their own
    """,
    "event": """
        A betrothal is called off / Prices triple in a day / A pardon is offered to all
        An important guest arrives unannounced / A duel is fought / The guards are withdrawn
        A hoard is uncovered / A new rule is harshly enforced / A brawl becomes a riot
        An auction opens / A hero is disgraced / A day of silence begins / The water stops flowing
        Someone is named successor / A rescue sets out / An old grave is opened
    """,
    "feeling": """
        Boredom, ripe for mischief / Embarrassment that turns to spite
        Tenderness towards a stranger / Impatience with careful people
        The certainty of having been here before / Contempt, poorly hidden / Dread of going home
        Delight in a small thing / A wish to confess / Jealousy of a newcomer
        Stubborn cheerfulness / Disgust at an easy victory / Trust, given all at once
        The itch to move on / Hurt at being left out / Resolve, cold and clear
    """,
    "thing": """
        A rope, cut nearly through / A badge of office / A flask of something rare / Loaded dice
        A contract with a blank for the name / A pair of boots, neatly placed
        A whistle that brings someone running / A lock of hair / A model of this very place
        Shackles, unlocked / A tally of days / A banner from the other side
        A lens with a crack across it / A parcel that rattles / A medal, thrown away
        A note in your own writing
    """,
    "place": """
        A bathhouse where deals are made / A schoolroom with no pupils
        A training ground after hours / A pen for strange animals / A gallery of former leaders
        A crawlway behind the walls / A waiting room full of petitioners / A stage with a trapdoor
        A cistern that echoes / A barricade, held by both sides / A pawnshop that never sells
        A half-built monument / A gaming room with high stakes / A guardroom at the change of watch
        A quarter closed by sickness / A balcony over the council
    """,
    "opening": """
        A stranger invites you to a game, for high stakes
        Someone is wearing what was stolen from you
        An animal stands in your way, and will not move
        You are asked to say a few words for the dead / A child has been following you for an hour
        Someone greets you by the wrong name / You wake somewhere you did not fall asleep
        A storm drives you under cover, and you have company
        You come upon a celebration, and are pulled in / You are handed the wrong parcel
        Someone runs up to you, begging to be hidden / Someone has drawn your face on a wall
        You find a camp, and its fire is still warm / A body lies across the way, still breathing
        The light is failing, and you need shelter / You are offered twice as much to stop
    """,
}

STORY_QUESTIONS = """
    Who is paying for my good luck? / Where does the last line on the map lead?
    Can I win back my place? / What happened on the night that I cannot recall?
"""
