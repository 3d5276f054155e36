"""These sparks are for a campaign with no setting, so they name no age and no technology."""

LINES = {
    "snag": """
        It is heavier than it looked / You must ask someone you dislike
        The instructions are incomplete / It belongs to someone powerful / You cannot do it alone
        It leaves you worn out / Your rival learns the same thing / There is a fee, payable now
        It is in the worst possible spot / A companion thinks less of you / You have to go unarmed
        It is not quite what you asked for / You will be expected to do it again
        It sets something else in motion / You must give your real name / Nobody will believe you
    """,
    "relief": """
        You get a good look at the layout / It loosens a little / Someone slips you a note
        You are let off with a warning / A companion has an idea
        You find signs that a friend was here / The worst of it misses you
        You learn what they are afraid of / They are willing to wait / Your gear comes through whole
        You are pointed to someone higher up / It tells you who is lying / You can still turn back
        A smaller prize is in reach / They give away their numbers
        Somebody laughs, and the tension breaks
    """,
    "boon": """
        You make it look easy / It is better than you were told
        You find a hiding place nobody knows / A guard decides not to have seen you
        You are paid in advance / You learn a trick worth keeping / The crowd is on your side
        You are a full day ahead / Someone left their notes behind / A captive goes free as well
        You are given the run of the place / Your enemy's helper has second thoughts
        You see how two clues fit / There is a spare / You get to name the terms
        Good news comes from home
    """,
    "blow": """
        You drop it where you cannot reach / They were expecting you / Your helper is found out
        You are disarmed / The offer is withdrawn for good / You are made an example of
        Your enemies join forces / The proof is destroyed / You are stuck fast / A hostage is chosen
        Your hiding place is laid bare / You insult the one person who could help / It spreads
        Your way of travel is wrecked / They take something as a pledge
        You must start again from nothing
    """,
    "trouble": """
        A strap snaps, and everything spills / The password has changed / Someone sneezes
        Your contact has been replaced / The cold gets into your hands
        A helper tries to improve the plan / There are two, and they look alike
        Vermin have been at the stores / Someone is asleep in the way / The signal is given too soon
        You have been counting wrongly / A bribe is taken as an insult
        Another thief is here for the same thing / The air turns foul / Nobody speaks your language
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
        You are losing a game you meant to lose / Someone is wearing what was stolen from you
        The guide stops and will not say why / You are asked to say a few words for the dead
        A child has been following you for an hour / Your disguise is starting to slip
        You wake somewhere you did not fall asleep / The repairs are almost done
        A toast is raised to your enemy / You are handed the wrong parcel
        The prisoner is ready to talk / Someone has drawn your face on a wall
        You are saying goodbye / A body lies across the way, still breathing
        The light is failing, and you need shelter / You are offered twice as much to stop
    """,
}

STORY_QUESTIONS = """
    Who is paying for my good luck? / Where does the last line on the map lead?
    Can I win back my place? / What happened on the night that I cannot recall?
"""
