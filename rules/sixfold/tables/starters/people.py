"""These tables make a person. Role, manner and want are worded to join into one sentence."""

PERSON = """
1-4 [[Person's name]], [[Person's role]] who [[Person's manner]], wants [[Person's want]]
5 [[Person's name]], [[Person's role]] who [[Person's manner]], secretly wants [[Person's want]]
6 [[Person's name]], [[Person's role]] posing as [[Person's role]], wants [[Person's want]]
"""

NAME = """
1-2 [[Given name]]
3-6 [[Given name]] [[Family name]]
"""

GIVEN_NAME = """
Adaeze / Anselm / Bao / Bruna / Caspar / Dalia
Dov / Edda / Emeka / Farid / Greer / Hana
Idris / Ilse / Joaquim / Juno / Kesi / Lazlo
Leilani / Mabel / Mirko / Nasrin / Niall / Odile
Pilar / Quill / Ravi / Runa / Sanna / Tamsin
Teo / Ulla / Vesna / Wren / Yusuf / Zofia
"""

FAMILY_NAME = """
Abara / Ashdown / Bellweather / Brandt / Calloway / Corvo
Dray / Dunmore / Eskola / Fenn / Garrow / Haddad
Holloway / Ibarra / Jessop / Kade / Kurosawa / Larkin
Lindqvist / Marlow / Moreau / Nakai / Novak / Okoro
Pell / Quintero / Rao / Rook / Sarkis / Stroud
Tanaka / Thorne / Umber / Voss / Whitlock / Zeller
"""

ROLE = """
an apprentice / a beggar / a bodyguard / a builder / a clerk / a collector
a cook / a courier / a deserter / a drifter / an elder / an entertainer
an envoy / a farmer / a forger / a gambler / a gatekeeper / a guide
a healer / an heir / a hermit / a hunter / an informer / an inventor
a judge / a labourer / a moneylender / an officer / a pilgrim / a pilot
a preacher / a scavenger / a scholar / a smuggler / a trader / a veteran
"""

MANNER = """
never sits down / laughs too early / speaks in a whisper
counts everything / is always eating / remembers every name
answers with questions / has not slept in days / dresses above their station
apologises constantly / watches the exits / quotes a dead parent
hums while thinking / trusts no one tall / gives away small gifts
cannot tell a lie / lies for practice / stands too close
takes notes / is never without a pet / hides one hand
bets on anything / finishes your sentences / smells of smoke
is proud of a scar / sees omens everywhere / mends things while talking
is polite to a fault / swears inventively / seems younger up close
keeps checking the time / knows everyone's cousin / will not be hurried
tells the same story twice / flinches at kindness / looks a lot like you
"""

WANT = """
to pay off a debt / to go home / to be left alone
to find a missing sibling / to be taken seriously / to clear their name
to get even / to keep a secret buried / to leave before morning
to win someone back / to finish a life's work / to be forgiven
to protect a child / to take their master's place / to sell something quickly
to learn who betrayed them / to see one wonder / to break a promise safely
to keep a promise at last / to get a friend released / to be rich by winter
to stop a wedding / to find a cure / to recover what was stolen
to start again under a new name / to prove a theory / to keep the peace
to start a fight / to belong somewhere / to deliver a message unread
to bury someone properly / to be famous / to hand on a duty
to undo one mistake / to come with you / to know what you know
"""

TABLES = (
    ("Person", "1d6", PERSON),
    ("Person's role", "d66", ROLE),
    ("Person's manner", "d66", MANNER),
    ("Person's want", "d66", WANT),
    ("Person's name", "1d6", NAME),
    ("Given name", "d66", GIVEN_NAME),
    ("Family name", "d66", FAMILY_NAME),
)
