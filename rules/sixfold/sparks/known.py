"""These sparks are about a known thread, person or place, which a caption names for them."""

LINES = {
    "thread snag": """
        It gets more urgent / It has to wait while you deal with this / Someone else learns of it
        It now costs more to see through / A lead on it goes cold
        You must give up something meant for it / It turns out to touch a friend
        A rival takes an interest in it / One thing you knew about it is wrong
        You must promise to drop it / It pulls you the other way
        Someone wants paying to keep quiet about it / It is bigger than you thought
        You let slip how much it matters to you
    """,
    "thread relief": """
        You stumble on a clue to it / It is less urgent than you feared
        Someone here knows about it / You can rule out one answer to it
        You find something that will help with it / A rival for it is held up too
        An old lead on it makes sense now / Someone offers help with it instead
        You see where to ask about it / It has gone unnoticed so far
        You are not the only one who cares about it / A small part of it is settled
        You learn who is behind part of it / The way to it is still open
    """,
    "thread boon": """
        It takes a long step forward / You find the missing piece of it
        Someone powerful backs you in it / An obstacle to it falls away
        You learn exactly where it leads / There is a reward for settling it / You gain time for it
        A rival gives up on it / It can be settled here and now
        You get proof of the truth about it / Someone who opposed it changes sides
        It shares an answer with another problem / You are handed the means to finish it
        A witness to it comes forward
    """,
    "thread blow": """
        Time has almost run out for it / Your best lead on it is destroyed
        Your enemy gets ahead of you on it / It becomes common knowledge
        Someone is hurt because of it / You are blamed for it / Your help with it is withdrawn
        It was built on a lie / What you had gained on it is undone / It lands at your door
        Settling it will now cost a friend / Someone is sent to stop you pursuing it
        It splits into two problems / The one who knew most about it is gone
    """,
    "thread trouble": """
        It catches up with you right now / Someone demands news of it
        A false lead on it draws you off / A promise you made about it falls due
        Someone meddles in it, meaning well / A companion has hidden something about it
        You are overheard discussing it / It distracts you at the wrong moment
        Something you need for it goes missing / Two people want opposite things from it
        You are warned off it / Bad news of it arrives / Someone claims to have settled it already
        A chance at it comes at the worst time
    """,
    "thread opening": """
        A stranger brings news of it / You wake with a new idea about it
        Someone asks why it matters to you / You lay out all you know of it
        A clue to it turns up among your own things / You are offered a deal to abandon it
        The trail of it leads to a locked door / You meet someone else who is pursuing it
        It has got worse while you were away / A message names a time and place to settle it
        You overhear a quarrel about it / The one person who knows about it agrees to meet
        You are back where it began / Today is the last day to act on it
    """,
    "thread twist": """
        It is not what it seemed / It was arranged from the start / It has a second victim
        Someone close to you is behind it / It has happened before
        It is a cover for something larger / Your enemy wants it settled too
        It was settled long ago, and hushed up / You caused it without knowing / It changes hands
        It is tied to what you are doing now / The wrong person has been blamed for it
        It was meant as a test / It matters more to someone else
    """,
    "person snag": """
        They want something in return / They saw you do it / They will be hurt when they hear
        They insist on coming along / They take the credit / They are put at risk
        You need their permission / They ask a question you cannot answer
        You must go behind their back / They tell someone else / They trust you a little less
        You have to use their name / They get the wrong idea / They need it more than you do
    """,
    "person relief": """
        They know another way / They cover for you / They send a warning in time
        They have what you lack / They think better of you for trying / They are safe, at least
        They can get you a second hearing / They let something useful slip
        They draw the attention away / They have failed at this too, and know why
        They offer you shelter / They are too busy to take advantage
        They left something here for you / They are willing to talk
    """,
    "person boon": """
        They are in your debt / They arrive just in time to help / They tell you the whole truth
        They vouch for you / They give you something they treasure / They forgive an old wrong
        They bring friends / You learn what they really want / They have already done the next part
        They get out of a trouble of their own / They introduce you to someone who matters
        They take your side in public / They teach you something / You gain a hold over them
    """,
    "person blow": """
        They turn against you / They are taken away / They pay for your mistake
        They learn what you hid from them / They have told your enemy everything
        They will not see you again / They are badly hurt / They call in all that you owe
        They leave with something of yours / They were lying all along
        They are forced to act against you / They denounce you in public
        They get what you were after / They lose everything, and blame you
    """,
    "person trouble": """
        They turn up at the worst moment / They need rescuing / They have acted without telling you
        They are not where they promised to be / They were followed / They lose their nerve
        They pick a fight / They have promised the same to someone else / They fall ill
        Their past catches up with them / They demand an answer now
        They gave you the wrong information / They are accused of something
        They change their price
    """,
    "person opening": """
        They are waiting for you, and have been for hours / They ask to meet in secret
        You see them where they should not be / They arrive hurt / They bring a gift, and a request
        You find them packing to leave / They are arguing with a stranger
        They invite you to eat with them / They send for you, with no reason given
        You catch them going through your things / They have not been seen since yesterday
        They want to show you something / They pretend not to know you / They begin with an apology
    """,
    "person twist": """
        They are not who they claim to be / They change sides / They have been here all along
        They are kin to your enemy / They have been protecting you / They want the same thing you do
        They vanish / They come into sudden power / They are being blackmailed
        They knew from the start / They need you more than they admit / They have a double
        They make a confession / They are working for someone else
    """,
    "place snag": """
        You have to go back there / Word of it reaches there / You will be less welcome there
        What you need next is kept there / You left something there
        The trail you leave leads there / Someone there pays for it / The way there gets harder
        You must be there very soon / It works only there / A watch is now kept there
        You owe a debt there / You must carry something there
        You must promise to stay away from there
    """,
    "place relief": """
        You may have better luck there / You can still hide there / Someone there knows the answer
        A spare is kept there / Nobody there has heard yet / The way there is clear
        A message is waiting there / You remember something you saw there
        You can rest and mend there / Your pursuers will not go there
        A friend has just arrived there / It can be repaired there / The danger there has eased
        You find a token that is honoured there
    """,
    "place boon": """
        You will always be welcome there / You learn a secret way in there
        Something valuable is waiting there / You find a quick route there
        The people there hear of it, and are glad / A threat there is lifted
        You are given a room there / You gain an informer there
        You get a full plan of what is there / You can get supplies there for nothing
        Your enemy pulls out of there / Your word now counts there / Help is coming from there
        You learn what is hidden there
    """,
    "place blow": """
        You can never go back there / Your enemy takes control there / Fire breaks out there
        The way there is cut / They are waiting for you there / What you left there is gone
        The people there turn on you / The danger spreads there / You are dragged off there
        A friend is trapped there / Your secret is found there / Everyone there has fled
        A price is put on your head there / What was shut in there gets out
    """,
    "place trouble": """
        A call for help comes from there / Something has followed you from there
        Someone from there recognises you / The rules have changed there
        Nothing has been heard from there / What you took from there is missed
        Fighting breaks out there / What you were told there was wrong
        Supplies from there stop coming / A sickness starts there
        Strangers are asking about you there / You are needed there and here at once
        Something has collapsed there / Someone new is in charge there
    """,
    "place opening": """
        You arrive there to find it changed / You wake there, with no idea how
        A crowd has gathered there / It is strangely empty there
        You are there after everyone is asleep / A celebration is under way there
        Someone bars your way in there / You find a door there that you never noticed
        You are there to meet someone who is late / You find signs of a fight there
        You take shelter there / You lie hidden there, watching
        Someone is leaving there in a hurry / You go there for what may be the last time
    """,
    "place twist": """
        Something is buried there / It all began there / Someone has been living there unseen
        A hidden passage starts there / Your enemy was born there / Everyone there shares one secret
        What you seek was there all along / Disaster is about to strike there
        Someone else has a claim there / You have been there before, and forgotten
        A trap has been laid there / Two enemies meet there in secret
        The place is a front for something else / Someone there has been expecting you
    """,
}
