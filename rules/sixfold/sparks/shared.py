"""These sparks are in every setting's decks. Each must suit a spaceship and a castle alike.

A line after "but" or "and" follows a question about the world, so it cannot speak of a deed.
No line may count on a companion, an enemy, a room or an object that it does not bring in.
"""

LINES = {
    "snag": """
        Finding out has taken time you could not spare / Someone has noticed your interest
        That will not be so for much longer / You have left a trace that points to you
        Something you carry has broken / You will need a favour to make use of that
        Someone else found out before you did / One detail is wrong, and it nags at you
        You are being watched / You have only minutes to act on it / Someone is coming this way
        To go on, you must leave something behind / You are nearly out of food and water
        You cannot stay here long / You cannot prove it to anyone
        Someone wanted you to find that out / Acting on it means breaking a promise
        You are too tired to think straight / You have dropped something along the way
        An old injury is starting to ache / You are due somewhere else, and soon
        The next step cannot be taken quietly / Knowing it makes you a danger to someone
        You will need a tool that you do not have / You will have to lie about how you know
        The light is starting to fail / You have been wrong about something else
        You will get only one try at what comes next
    """,
    "relief": """
        A slower, safer way is still open to you / Nobody knows what you are after
        You think of someone who could help / You have more time than you thought
        You find a tool that someone left behind / That could change within the hour
        You now know exactly what you are missing / Someone has left a message for you
        You spot a hiding place close by / You notice a danger in time to avoid it
        You can rule out your worst fear / There is a second best, close at hand
        You find a safe place to wait / Someone has left a fresh trail / Help is already on its way
        You remember seeing something like this before / You have a moment to rest and think
        Something in your pocket will do for now / You hear a voice, not far off
        You can see what it would take to change that / You find a name written down
        The way back is still open / You notice something that was meant to be hidden
        A stranger appears, and offers a trade / You know where to look next
        You find enough to eat and drink / From here you can watch without being seen
        An old piece of advice comes back to you
    """,
    "boon": """
        You are well ahead of time / Nobody knows that you are here
        You find something valuable besides / You remember a favour that you can call in
        You spot a shortcut / You can tell what will happen next, and when
        You find supplies enough for days / That will stay so for as long as you need
        You have the best spot to see without being seen / You come away with proof
        You find something that you had given up for lost
        You have time to rest and tend your hurts / You spot a way in that nobody guards
        You see a danger well before it reaches you / Just the right tool is lying within reach
        Someone friendly is coming this way / You find a note that was not meant for you
        You have a clear way out, should you need one
        You see who was here last, and where they went / You find a key that someone has dropped
        Your next step will be easier than you feared / You catch someone's mistake, and can use it
        Something you already carry is just what is needed / A stranger turns up, eager to be of use
        You see through a lie that you were told / You find a safe place to leave things
        Someone has done half the work for you / You learn a name that will open doors
    """,
    "blow": """
        Someone raises an alarm / You have lost something you were counting on
        Someone has had a good look at your face / The way out is blocked
        You hurt yourself finding out / It will look as though you are to blame
        There is far less time than you thought / Someone is coming, and not as a friend
        You were lured here / A secret of yours has got out / Your best tool breaks beyond mending
        You have lost your bearings / Someone has made sure of that, to stop you
        Your supplies are ruined / Someone has come to collect an old debt / You are cornered
        What you were told was a lie / The light goes out / You have been followed all the way
        You have disturbed something dangerous / The help you hoped for is not coming
        You have walked into a trap / Someone has been through your things
        You have spent hours on the wrong idea / Someone you care about is now in danger
        You are starting to run a fever / There is fresh blood at your feet
        You have left something vital behind you
    """,
    "trouble": """
        A tool breaks in your hand / Someone arrives at the worst moment / You wrench your wrist
        You are seen by someone who knows you / You smell something burning
        You make far more noise than you meant to / Something you need is not where you put it
        It takes three times as long as it should / You cut your hand, and leave blood behind
        You damage something that was not yours / Someone has followed you
        Your way back is cut off / An old wound opens / You drop something where you cannot reach it
        Someone turns up and wants an explanation / You leave clear signs of what you did
        You use up the last of something you need / Someone sees, and gets the wrong idea
        You drop something with your name on it / Someone cries for help, the other way
        You come over dizzy, and have to sit down / You are left in plain view
        Someone has tampered with your gear / The effort leaves you shaking
        Something heavy starts to slide / You are now late for something that matters
        You undo some of your earlier work / It is suddenly much too quiet
    """,
    "person": """
        A messenger with the wrong name / A child who saw everything
        An old rival, down on their luck / A healer who asks no questions / A guard about to desert
        A trader with one thing left to sell / Someone you left behind
        A thief who wants to give it back / A guide who has never been there
        A debt collector with perfect manners / An heir in hiding / A cook who hears all the gossip
        A prisoner who will not leave / Your first teacher / A stranger wearing your friend's coat
        A spy who is tired of it / A leader nobody obeys / The only survivor
        A twin of someone you know / A gambler on a winning streak
        An envoy with no one to report to / A mender who keeps the broken parts
        A hunter with your description / An admirer who gets in the way
        A judge with a private grudge / A runaway with a stolen key
        An elder who remembers it differently / Someone everyone believes dead
    """,
    "group": """
        A family fleeing with all it owns / Hired fighters, long unpaid
        Smugglers in need of a new route / A search party that has lost one of its own
        Workers who have downed tools / Mourners with no body to bury
        A gang of children with a lookout / Inspectors from far away / Two households in an old feud
        Performers who are more than they seem / Veterans of the losing side
        Believers awaiting a sign / Scavengers who got here first / A council split down the middle
        Neighbours who have had enough / Rebels with a traitor among them
        Traders who have cornered the supply / A patrol far from its post
        The friends of someone you wronged / Settlers with a doubtful claim
        A wedding party, well armed / Escaped prisoners, still chained together
        Scholars who will not share / Healers turning people away
        Collectors of other people's debts / A crew without a captain / Impostors in stolen uniforms
        The people who lived here before
    """,
    "event": """
        A leader dies without warning / A truce is broken / A celebration fills every corner
        The food runs short / A way long sealed stands open / A reward is posted / Someone confesses
        A prisoner escapes / All travel is forbidden / A long-lost traveller returns
        A wall comes down / A trial is called / The payment never arrives / A birth comes early
        A warning sounds far off / Old enemies make peace / Everyone is ordered to leave
        A body is found / A secret is read aloud / A contest is announced / A fever spreads
        Power changes hands overnight / A delivery comes that nobody ordered
        A search begins, door by door / The ground shudders / A rumour about you takes hold
        Something priceless goes missing / A challenge is made in public
    """,
    "feeling": """
        Homesickness, out of nowhere / Envy of a friend / Guilt over an old choice
        A fear that has no cause yet / Pride that will not bend / A grudge, carefully kept
        Sudden, foolish hope / Grief that was put off too long / Love, badly timed
        The sense of being watched / Shame at being helped / Loyalty to the wrong person
        Curiosity stronger than sense / Weariness to the bone / Relief that comes too soon
        Anger at the nearest target / Pity for an enemy / Doubt about the whole errand
        Greed, dressed as prudence / A longing to be believed / Gratitude that becomes a burden
        Suspicion of a kindness / Giddy recklessness / Loneliness in a crowd
        Awe that roots you to the spot / A need to have the last word
        Calm, where there should be fear / Regret for something left unsaid
    """,
    "thing": """
        A key with no known lock / A message never delivered / A map with one part cut out
        A weapon with a name on it / A locked box, warm to the touch
        A list of names, some struck through / Half of a token / A uniform in your size
        The last dose of a medicine / A portrait of you / A very good forgery
        A child's toy, far from any child / A record of bribes / A ring that someone will recognise
        A lamp left burning / A cage, open from the inside / A bag packed for a quick escape
        A gift with no giver / A tool made for one strange job / A meal, still hot
        A pass that expires tonight / A packet of seeds / A diary with its last page gone
        A small fortune, badly hidden / A bloodstained glove / An instrument missing one string
        A mask, well worn / Something of yours that you never lost
    """,
    "place": """
        A market that is packing up / A narrow bridge with a keeper / A room that is on no plan
        A lookout with nobody on watch / A storehouse, nearly empty / A garden gone wild
        A crowded sickroom / A workshop left in mid-task / A crossing where everyone is searched
        A drinking den with a back way out / A hall laid for a feast / A flooded passage
        A cell with writing on the walls / A shrine to someone forgotten / A camp, struck in a hurry
        An archive in disorder / A long stair going down / The home you grew up in
        A heap where everything ends up / A meeting place on neutral ground
        The scene of an old battle / A kitchen that never closes / A hideout with one bed too many
        The last stop before the wilds / A ledge above a long drop / A vault with its door ajar
        A resting place for the dead / A rich dwelling, stripped bare
    """,
    "opening": """
        You wake to someone shaking your shoulder / A shared meal is interrupted
        You arrive, and nobody is there to meet you / Someone is sitting in your place, waiting
        Shouting starts, somewhere behind you / A message comes, with only three words in it
        You are counting what is left of your supplies / A way that should be shut is standing open
        A stranger falls into step beside you / You are hiding, and the footsteps stop
        Two people ask you to settle an argument / You smell smoke
        Someone ahead is stopping all who pass / An old friend turns up, with something to confess
        You are running, and the way divides / Someone presses a bundle into your hands
        You have been keeping watch, and something moves / You hear your name in a stranger's talk
        A stranger offers you a bargain, good for one hour
        You come back to find your things searched / A summons arrives, with an escort
        You are tending a wound when footsteps come / People hurry past you, going the other way
        You come upon tracks that stop short / You wake hours later than you meant to
        You have a quiet hour to mend your gear and think / Someone who has wronged you asks to talk
        You reach a spot from which you can see it all
    """,
}

STORY_QUESTIONS = """
    Who has been signing my name? / What became of the one who raised me?
    Can I clear my name before the trial? / Who sold us out, and for what?
    What is in the parcel that I swore not to open? / Can I get everyone home alive?
    Why did my oldest friend vanish? / Can I pay the debt before it is called in?
    Who wants me dead, and why now? / Can I stop the feud before it becomes a war?
    Why has no word come from home? / Can I steal back what was taken from us?
"""
