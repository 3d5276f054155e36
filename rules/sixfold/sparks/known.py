"""These sparks are sentences about a thread, person or place that the story has already.

A name may be plural, as "the twins" is, so no verb has to agree with it. A thread is named as in
"the question “Who opened pod nine?”", or as "this affair" if the story is about it. Its lines must
suit a goal as well as a mystery.
"""

LINES = {
    "thread snag": """
        Someone else has started looking into {name}
        You have less time than you thought to settle {name}
        You have let slip how much you care about {name} / You were wrong about one part of {name}
        Someone powerful has a stake in {name} / This is drawing you away from {name}
        Someone you care for is mixed up in {name} / It will cost you money to go on with {name}
        You will have to break a rule to get further with {name}
        Someone has left you a warning to drop {name}
        Only someone you distrust can help with {name} / It is becoming dangerous to pursue {name}
        A promise you once made stands in the way of {name}
        You have been told only half the truth about {name}
    """,
    "thread relief": """
        You find a written note that bears on {name}
        You have a day longer than you feared to settle {name}
        You think of someone who knows about {name} / You can rule out one wrong idea about {name}
        You find a tool that will help with {name} / Nobody else is any closer to settling {name}
        Something you heard earlier sheds light on {name} / A stranger offers to help with {name}
        You see a slower but safer way to go about {name} / Nobody yet knows of your part in {name}
        You are not the only one who cares about {name}
        You see a detail that you overlooked about {name}
        You find fresh tracks that bear on {name} / You think of a place to ask about {name}
    """,
    "thread boon": """
        You find a letter that explains much of {name} / You find an object at the heart of {name}
        Someone powerful offers you help in settling {name}
        Nothing now stops your next step towards settling {name}
        You learn exactly where to go next to settle {name} / There is a reward for settling {name}
        You gain a whole day to settle {name} / You learn who stands to gain from {name}
        You find just the tool you need to settle {name}
        You come away with proof of your hunch about {name}
        Someone who was against you offers help with {name} / You see a quicker way to settle {name}
        You learn who has been lying about {name} / Someone comes forward who knows about {name}
    """,
    "thread blow": """
        You have only hours left to settle {name} / Someone has fed you a false lead on {name}
        A rival is closer than you to settling {name}
        The wrong people have heard of your part in {name} / Someone has been hurt because of {name}
        You are being blamed for {name} / You will get no more help with {name}
        You were lied to from the start about {name}
        You have lost something that you need to settle {name}
        Someone would hurt you to keep you from settling {name}
        A friend does not want you to settle {name} / Someone has been sent to make you drop {name}
        Someone has laid a trap for anyone pursuing {name}
        Someone has fled who could have helped with {name}
    """,
    "thread trouble": """
        You lose hours that you needed to settle {name} / Someone turns up, demanding news of {name}
        You jump to a wrong conclusion about {name} / You leave signs that you are pursuing {name}
        You must retrace your steps before you can go on with {name}
        You damage something that you need to settle {name}
        You spoil a trace that would have helped with {name}
        You use up something you were saving to settle {name}
        You lose something that you need to settle {name}
        You draw the eye of someone who wants you to drop {name}
        A stranger appears, and warns you off {name}
        You hurt yourself, just when you need your strength to settle {name}
        You give a rival time to meddle in {name}
        You can no longer take the safe way to settle {name}
    """,
    "thread opening": """
        A stranger brings news of {name} / You wake with a new idea about {name}
        Someone asks why you care so much about {name}
        You sit down to go over all you know of {name}
        Among your own things is something that bears on {name}
        You are offered a good price to drop {name}
        Behind a locked door is something that bears on {name}
        You meet someone else who is pursuing {name} / Bad news reaches you about {name}
        An unsigned message offers help with {name} / You overhear a quarrel about {name}
        Someone frightened agrees to talk about {name}
        You retrace your steps, thinking over {name}
        You learn that time is running short to settle {name}
    """,
    "person snag": """
        {name} will want something in return / {name} will hear of this, and soon
        {name} will not like what you do next / You will need help from {name} to go on
        {name} knew already, and said nothing / What you do next will put {name} at risk
        You will owe {name} an explanation / {name} will have a question that you cannot answer
        You will have to keep something from {name} / {name} cannot be trusted to keep quiet
        You have given {name} a reason to doubt you / {name} told you only part of the truth
        {name} will get the wrong idea about you / Someone else is taking an interest in {name}
    """,
    "person relief": """
        {name} may know another way / {name} would lie for you, if asked
        {name} left a warning for you to find / {name} may have just what you lack
        You have gone up in the eyes of {name} / No harm has come to {name}
        {name} could be talked round, for a price / {name} once let slip something that helps now
        {name} could draw attention away from you
        {name} faced this once before, and will remember how / You can count on {name} for shelter
        {name} will be too busy to get in your way / {name} left something useful behind
        {name} will talk, if you can get a moment alone
    """,
    "person boon": """
        You can count on a favour from {name} / {name} will be there when you next need help
        {name} will tell you the whole truth / {name} will vouch for you to anyone
        {name} set something useful aside for you / {name} would take a real risk for you
        {name} can bring friends / You work out what matters most to {name}
        {name} already did the next part for you
        {name} can get you in where you could not go alone
        {name} can introduce you to someone who matters / {name} will take your side in public
        {name} can show you a quicker way / You learn a secret that gives you a hold over {name}
    """,
    "person blow": """
        {name} will turn on you at the first chance / Someone means to take {name} away
        {name} will pay for your mistake / {name} found out what you were hiding
        {name} told the wrong person all about you / You can expect no more help from {name}
        Someone has hurt {name} / {name} will call in all that you owe
        {name} took something of yours / {name} lied to you from the start
        Someone is forcing {name} to work against you / {name} will name you as the one to blame
        Someone has frightened {name} into silence / {name} made a deal behind your back
    """,
    "person trouble": """
        {name} will hear the worst version of this / You have put {name} in danger
        {name} did something rash without telling you / You have made {name} suspicious of you
        You have drawn the wrong kind of attention to {name} / You have frightened {name}
        You have offended {name} / You will now need a favour from {name}
        You give away something that you were keeping from {name} / {name} will not forget this
        {name} will want an explanation / What you heard from {name} was wrong
        The blame will fall on {name} / You have let {name} down
    """,
    "person opening": """
        You find {name} waiting for you / A note from {name} asks you to meet in secret
        You see {name} in the last place you expected / You find {name} hurt
        A gift comes from {name}, and a request with it / You find {name} getting ready to leave
        You come upon {name} arguing with a stranger / You are invited to eat with {name}
        An urgent call for help comes from {name} / You catch {name} going through your things
        Nobody has seen {name} for hours / You find {name} eager to show you something
        You notice {name} hiding something from you
        You get an apology from {name}, and do not know why
    """,
    "person person": """
        It is {name}, with news that cannot wait / It is {name}, acting on someone else's orders
        It is {name}, badly frightened / It is {name}, with a secret to sell
        It is {name}, hurt and angry / It is {name}, with a stranger in tow
        It is {name}, hoping not to be recognised / It is {name}, wanting the same thing as you
        It is {name}, with something to confess / It is {name}, by pure accident
        It is {name}, paying off an old debt / It is someone sent by {name}
        It is someone who is hunting {name} / It is a close relative of {name}
    """,
    "person group": """
        It is a gang with a score to settle with {name} / It is the family of {name}
        It is the people who once employed {name} / It is a secret circle that includes {name}
        It is a search party, looking for {name} / It is a band of old friends of {name}
        It is a crew in the pay of {name} / It is the people who lent money to {name}
        It is the authorities, tipped off by {name} / It is a crowd stirred up by {name}
        It is the people who drove out {name} / It is a band of believers in {name}
        It is the people who are blackmailing {name} / It is a guard sent to protect {name}
    """,
    "person hero": """
        An old promise catches up with {name} / A face from the past comes back to {name}
        A sudden hunch comes to {name} / An honest mistake has consequences for {name}
        Someone mistakes {name} for somebody else / A skill long unused comes back to {name}
        An unpaid debt catches up with {name} / A flash of temper gets the better of {name}
        A lost memory comes back to {name} / Something carried all along matters now to {name}
        An old injury troubles {name} / A rumour has run ahead of {name}
        A kindness done long ago comes back to {name} / Someone knows a secret about {name}
    """,
    "place snag": """
        You will have to go to {name} before long / Word of this will reach {name}
        You are not as welcome at {name} as you think / What you need next is locked away at {name}
        Someone else is on the way to {name} / Someone at {name} will want paying
        The way to {name} is getting harder
        Something has changed at {name}, and not for the better
        You will not be safe at {name} for long / Someone is keeping watch on {name}
        You are not supposed to know about {name} / Someone has been asking for you at {name}
        Someone has already searched {name} / There is only one way out of {name}
    """,
    "place relief": """
        There is more to {name} than meets the eye / You could hide at {name} if you had to
        Someone who knows {name} well could tell you more / There are supplies to be had at {name}
        Nobody is watching {name} / The way to {name} is clear
        A message is waiting for you at {name} / You remember something useful about {name}
        You could rest safely at {name} / Nobody would look for you at {name}
        A friend is on the way to {name} / Someone has left tools at {name}
        The danger at {name} has eased / There is a back way into {name}
    """,
    "place boon": """
        You will always be safe at {name} / You learn of a secret way into {name}
        Something valuable is waiting at {name} / You work out a quick route to and from {name}
        You have a friend at {name} that you did not know of / Nobody will disturb you at {name}
        There is a dry bed for you at {name} / Someone will tell you all that goes on at {name}
        You find a plan of {name} / There are supplies for the taking at {name}
        Whoever was watching {name} has gone / You find a way to signal from {name}
        Help is gathering at {name} / You learn what is hidden at {name}
    """,
    "place blow": """
        It is no longer safe at {name} / Someone who hates you has taken over {name}
        Something is burning at {name} / The way to and from {name} is cut
        An ambush is waiting at {name} / Someone has stripped {name} of anything useful
        You have been betrayed by someone at {name} / Something dangerous has moved into {name}
        Someone has died at {name} / Someone is trapped at {name}
        Something that points to you has been left at {name} / Everyone is fleeing from {name}
        You will be blamed for what happened at {name} / Something has got loose at {name}
    """,
    "place trouble": """
        A call for help comes from {name} / You draw the notice of someone at {name}
        Someone from {name} sees what you are doing / You will not be welcome at {name} after this
        Word of this will be all over {name} / You leave a trail that leads to {name}
        You lose your best way to and from {name} / What you were told about {name} was wrong
        You will have to find another way into {name} / You lose time, and things worsen at {name}
        A stranger comes asking the way to {name} / You hear a crash from the direction of {name}
        Someone slips away towards {name} / Smoke rises from the direction of {name}
    """,
    "place opening": """
        You reach {name}, and much has changed / You wake at {name}, with no idea how you got there
        A crowd has gathered at {name} / It is strangely quiet at {name}
        You come to {name} while everyone is asleep / You hear music coming from {name}
        Someone bars your way to {name} / You notice something at {name} that was not there before
        You are waiting at {name} for someone who is late / You find signs of a fight at {name}
        You take shelter at {name} / You lie hidden, watching {name}
        Someone is leaving {name} in a hurry / A message calls you to {name} at once
    """,
}

# These are about a thread whose steps are filling.
NEAR_THE_END = {
    "snag": """
        You will get only one chance to settle {name}
        You must give up something dear to settle {name}
        You will have to go alone to settle {name} / You may not like how things end with {name}
        Someone else is just as close to settling {name}
        It must be today, if you are to settle {name}
    """,
    "relief": """
        Only one obstacle keeps you from settling {name}
        You see a last, risky way to settle {name}
        You now know whom you must face to settle {name}
        There is still just enough time to settle {name}
        You already hold what you need to settle {name} / You will not be alone at the end of {name}
    """,
    "boon": """
        You know just where and when you can settle {name}
        You find the last thing you need to settle {name} / The way lies open to settling {name}
        The one person who can help is ready to settle {name}
        You will have surprise on your side when you settle {name}
        You see a way to spare everyone in settling {name}
    """,
    "blow": """
        It is now or never, if you are to settle {name}
        Someone steps into the open to stop you settling {name}
        Someone is about to put a bad end to {name} / A life now hangs on {name}
        There is no safe way left to settle {name}
        You are betrayed, just as you were about to settle {name}
    """,
    "trouble": """
        You will have to settle {name} before you are ready
        You lose all hope of surprise in settling {name}
        You will be hurt and tired when you come to settle {name}
        You give away your plan for settling {name}
        You lose the very thing you were keeping to settle {name}
        You are left with only minutes to settle {name}
    """,
    "opening": """
        You reach the place where you can settle {name}
        A message names a time and place to settle {name}
        You make your last preparations to settle {name}
        You face the one who stands between you and settling {name}
        You get a last offer to walk away from {name} / The hour has come to settle {name}
    """,
}

# In these, {new} is a line from the deck for the same need.
TIES = {
    "thread thing": """
        It is {new}, and it bears on {name} / It is {new}, left by someone with a stake in {name}
    """,
    "thread event": """
        {new}, which changes the stakes of {name} / {new}, all because of {name}
    """,
    "thread feeling": """
        It is {new}, brought on by {name}
    """,
    "person thing": """
        It is {new}, left behind by {name} / It is {new}, meant for {name}
    """,
    "person event": """
        {new}, and {name} will be caught up in it / {new}, and {name} had a hand in it
    """,
    "person feeling": """
        It is {new}, stirred by {name} / It is {new}, and it has taken hold of {name}
    """,
    "place thing": """
        It is {new}, brought from {name} / It is {new}, and it belongs at {name}
    """,
    "place event": """
        {new}, and the news comes from {name}
    """,
    "place feeling": """
        It is {new}, at the thought of {name}
    """,
}
