"""These tables suggest what happens next."""

SPARK = """
1-4 [[Spark action]] + [[Spark theme]]
5 [[Spark action]] + [[Spark theme]], because of [[Spark theme]]
6 [[Spark action]] + [[Spark theme]], at the cost of [[Spark theme]]
"""

ACTION = """
Abandon / Ambush / Bargain / Betray / Borrow / Break
Build / Bury / Carry / Challenge / Chase / Claim
Confess / Copy / Disguise / Divide / Escape / Feed
Follow / Forbid / Gather / Guard / Hide / Inherit
Lure / Mend / Mourn / Offer / Outgrow / Rescue
Return / Smuggle / Spoil / Uncover / Wake / Warn
"""

THEME = """
Ambition / Border / Burden / Ceremony / Childhood / Craft
Crowd / Debt / Dream / Evidence / Exile / Faith
Family / Fire / Harvest / Home / Hunger / Law
Luck / Machine / Memory / Message / Name / Oath
Passage / Pride / Rival / Ruin / Rumour / Shelter
Sickness / Silence / Trade / Weapon / Weather / Wilderness
"""

COMPLICATION = """
Someone saw you, and has already gone to tell
The way you came is no longer a way out
A tool you rely on is about to break
It must be done sooner than you thought
A rival got here first
The weather turns
What you were told is true, but out of date
The price has doubled
A bystander is in the way and will not leave
You are mistaken for someone else
An old favour is called in, now
The light is failing
There are two of them, and only one is the right one
Your ally wants something different from you
It is much heavier than it looked
The person in charge has just been replaced
Something small and vital is missing from your pack
The noise has woken something
A local custom forbids exactly this
Your enemy asks for help, and means it
The ground will not hold for long
You have been followed since the last stop
It works, and now it will not stop
Someone else is blamed for what you did
The only guide refuses to go further
A celebration fills every way through
The supplies are spoiled
A friend has made a promise in your name
It belongs to someone who needs it more
Two dangers arrive from opposite sides
The message reached the wrong hands
An old injury picks this moment
The door opens only from the other side
A stranger knows your secret and offers a trade
A newcomer steps in: [[Person]]
Nothing goes wrong, because someone wants you to get through
"""

DISCOVERY = """
A key, still warm / A map with one place scratched out / A letter that was never sent
A meal for two, half eaten / Tracks that stop in the open / A list of names, yours the last
A child's drawing of this place / A uniform, neatly folded / A lock, broken from inside
Money from a place that is gone / A fresh repair on something old / An animal wearing a collar
Medicine, one dose short / A tally of days / A weapon that has never been used
Half of a token / A warning in three languages / A shortcut, known to someone else
A grave with no one in it / A gift, wrapped and labelled / A spyhole
A ticket for tomorrow / A portrait with the face removed / Seeds, carefully dried
A signal, repeating / A good copy of something precious / Supplies for [[1d6+1]] days
A ledger that does not add up / A mask that fits / Something you lost years ago
A rope, already tied / An apology, carved deep / Instructions without the last step
A sleeper who will not wake / A trap that has been sprung / A light that someone left on for you
"""

REACTION = """
2 Hostile, and acts on it at once
3-4 Orders you away, with a threat
5-6 Suspicious, and asks hard questions
7 Busy with a problem of their own
8-9 Willing to talk, or to trade
10-11 Friendly, and shares something useful
12 Has been hoping for someone like you
"""

TABLES = (
    ("Spark", "1d6", SPARK),
    ("Spark action", "d66", ACTION),
    ("Spark theme", "d66", THEME),
    ("Complication", "d66", COMPLICATION),
    ("Discovery", "d66", DISCOVERY),
    ("First reaction", "2d6", REACTION),
)
