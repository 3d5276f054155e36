"""These sparks are in every setting's decks. Each must suit a spaceship and a castle alike."""

LINES = {
    "snag": """
        It takes far longer than you can spare / Someone saw, and is already leaving
        It will hold only for a little while / You leave a trace that points to you
        Something you carry breaks / You now owe someone a favour / It makes a great deal of noise
        Only half of it is any use / A friend pays the price / The way back closes
        Someone else got there first / It works once, and never again
        You must leave something behind / The wrong person gets the credit
        It uses the last of something / You have to show what you can do
        It comes with a promise to keep / A bystander is caught up in it / You come away limping
        Someone wants a share / It is being watched / One piece is missing
        You must choose between two things you wanted / It makes you an enemy you have not met
        You have to tell a lie, and keep it up / You learn something you would rather not know
        It has to be now, ready or not / You are parted from your companions
    """,
    "relief": """
        You see another way in / Nobody noticed you try / You learn who could help
        It buys you a little time / You find something small and useful
        Someone admires the attempt / You now know what to bring next time
        The other side is just as stuck / You overhear a name / You get away unmarked
        A weak spot shows / Someone offers a trade / It will be easier after a rest
        You spot the trap before it springs / A stranger takes your side / The blame falls elsewhere
        You keep what matters most / A second best is close by / You find a safe place to wait
        Someone lets a secret slip / The trail is still fresh / A rival loses more than you do
        You are told when to come back / One danger can be ruled out / A friend is on the way
        You are taken for someone harmless / It draws every eye away from your friends
        You recall where you have seen this before
    """,
    "boon": """
        It takes no time at all / Nobody will know it was you / You find something valuable besides
        Someone now owes you a favour / A shortcut opens / You learn what they plan next
        A doubter is won over / There is enough for everyone / It will work again whenever you like
        An enemy is left looking foolish / You gain the better ground
        Word of it travels ahead of you / You get back something you had lost
        A second problem solves itself / You are offered a place to stay
        Someone asks to come along / You catch your breath at last / You come away with proof
        Your pursuers go the wrong way / You are trusted with a secret / It costs you nothing
        You find the way to a place long shut / Two of your enemies fall out
        An old debt is forgiven / You see the danger well before it comes
        A friend finds their courage / You are handed just the right tool
        Someone important remembers your name
    """,
    "blow": """
        The alarm is raised / You lose something you were counting on / Now they know your face
        The way out is blocked / A friend is taken / You are hurt in the attempt
        The blame lands on you / There is far less time than you thought / More of them are coming
        It was bait / An ally walks away / Your secret is out / It breaks beyond mending
        You are lost / The price doubles / Your rival gets it instead / They learn where you sleep
        Someone innocent suffers for it / Your supplies are ruined / An old debt is called in
        You are cornered / What you were told was a lie / The light goes out
        You have led them to your friends / Something worse wakes up / The only witness vanishes
        You are no longer welcome here / Your own plan is turned against you
    """,
    "trouble": """
        A tool fails at the worst moment / Someone arrives early / The footing gives way
        You are recognised / A fire starts / A companion panics / Something you need has been stolen
        The message reached the wrong hands / A quarrel breaks out / The way ahead has changed
        Someone has followed you / A door locks behind you / An old wound opens
        The guide does not know the way / Someone in charge wants an explanation / A crowd gathers
        The water has gone bad / You are mistaken for someone else / The terms of the deal change
        Someone cries for help, the other way / A sickness shows its first sign
        The watch has been doubled / What you carry is not what you were told
        A small theft is noticed / Something heavy starts to slide / Two promises fall due at once
        One of you is missing / It is suddenly much too quiet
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
        You are halfway across when the shouting starts
        A message comes, with only three words in it
        You are counting what is left of your supplies
        The door you were told about is already open / A stranger falls into step beside you
        You are hiding, and the footsteps stop / Two people ask you to settle an argument
        You smell smoke / The line moves, and you are next to be searched
        A friend has something to confess / You are running, and the way divides
        Someone presses a bundle into your hands / It is your turn to keep watch
        You hear your name in a stranger's talk / The bargain is nearly struck
        You come back to find your things searched / A summons arrives, with an escort
        You are tending a wound when the knock comes / Everyone is going the other way
        The tracks end here / You are late, and it has begun without you
        A quiet hour, and a question long avoided / An enemy asks to talk
        From up here, you can finally see it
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
