"""These sparks suit the present day: cities, phones and paper trails."""

LINES = {
    "snag": """
        A camera catches your face / Your phone is down to two per cent
        The next step will leave a paper trail / Someone is filming you
        You will have to show some identification / Someone is writing down your description
        You are down to your last banknote / Your boss wants to know where you were
        Your phone is giving away where you are / A reporter starts asking about you
        You are missing something you promised your family / You have left fingerprints
        The police are taking an interest / An unknown number keeps calling you
        You will have to call your ex / Going further means breaking the law
    """,
    "relief": """
        You find a phone number on a scrap of paper / A quick search online turns up a lead
        No camera covers this spot / An old friend texts, just when you need one
        A photo on your phone shows something you missed / The next shift will be less careful
        A lawyer owes you a call / An emergency exit has been left unlocked
        A dropped receipt gives you an address / You have just enough cash for a bribe
        You get one bar of signal / A cleaner saw something / A camera may have caught what you need
        You find a first aid kit / There will be a public record to check
        Someone offers you a coffee and a chat
    """,
    "boon": """
        Someone has left a phone unlocked / You get a clear photo
        The cameras here are out of order / A detective calls, offering to trade
        You find an envelope of cash / You are taken for a member of staff
        You find a set of car keys / A reporter sends you a useful tip / You find a staff pass
        The police are busy elsewhere / You find a list of names and numbers
        You spot a password, written down / Money you were owed comes through
        A friend offers you an empty flat / An insider wants to talk / You find a uniform that fits
    """,
    "blow": """
        The police are on their way / Your accounts have been frozen
        Your face is on the evening news / Your phone is gone / A message says that you are fired
        Someone sends you a photo of your family / You find a tracker in your coat
        There is a warrant out for you / Your phone has been wiped / Your flat has been turned over
        You have no alibi for the last hour / Someone pulls a gun
        Someone has planted something on you / Your address has been posted online
        Two men in suits are asking for you / Someone has been listening to your calls
    """,
    "trouble": """
        You crack your phone, and it dies / A camera swings round to you / Your phone rings, loudly
        The power fails / Someone calls the police / Your wallet slips out of your pocket
        You leave a clear set of fingerprints / An alarm goes off / A security guard heads your way
        A bystander takes your picture / Your phone dials someone from your pocket
        A colleague spots you and waves / You lose your keys / A drunk takes an interest in you
        You see the same face for the third time today / You miss a call that you needed to take
    """,
    "person": """
        A detective a week from retiring / A night nurse who keeps notes
        A taxi driver who was a surgeon / A hacker who lives with their gran
        A reporter with no paper / A landlord with keys to everything / A lawyer who only takes cash
        A teenager who filmed it / A councillor with a second phone / A cleaner with top clearance
        A getaway driver on probation / An accountant who found the hole
        A faded star opening a supermarket / A bouncer studying for exams
        A podcast host with a theory / A courier who looked in the box
    """,
    "group": """
        A private security firm / Tenants facing eviction / A film crew with no permit
        Detectives from another district / A family business with a back room
        Amateur sleuths from a forum / A motorcycle club on a charity run
        Developers buying up the street / Students occupying a building / Agents who show no badges
        A wellness retreat nobody leaves / Football fans after a defeat / Dockers who saw nothing
        The board, meeting in secret / A neighbourhood watch gone too far / A band on its last tour
    """,
    "event": """
        The whole city blacks out / A leak names hundreds / A bank shuts its doors
        An election is too close to call / A warehouse burns / A cold case is reopened
        The transport workers walk out / The river tops its banks / A witness changes their story
        A dawn raid hits the wrong house / A video is seen by millions
        The factory announces its closure / A ransom is demanded / A heatwave enters its third week
        Builders dig up something old / A lottery winner disappears
    """,
    "feeling": """
        Dread of an unread message / Burnout / Nostalgia at a song on the radio
        Worry about the rent / The fear of being found a fraud / Rage in slow traffic
        Envy of a life seen online / Three-in-the-morning clarity / Guilt over a call not returned
        Too much coffee and no sleep / Pride in the old neighbourhood / Distrust of anyone in a suit
        The urge to get on any train / Stage fright / Numbness at the news
        The warmth of being a regular
    """,
    "thing": """
        A phone with one number in it / A key to a station locker / A memory stick in a sweet tin
        A passport with your photo / A sports bag full of cash / A tracker under the bumper
        A voicemail from a dead number / A hotel key card / Shredded pages, taped together
        A pistol in a cereal box / An undeveloped roll of film
        A parking ticket from the wrong town / A prescription in a false name
        A one-way ticket for tonight / A police file, signed out years ago
        A crashed drone with its card intact
    """,
    "place": """
        The top deck of a car park / A launderette at midnight / A motel off the ring road
        A storage unit, paid up for years / A shopping centre, closed for good
        An office floor with no company / A disused underground platform / A hospital corridor
        A container yard in the rain / A penthouse with no furniture
        A petrol station miles from anywhere / A nightclub in daylight
        A server room, freezing cold / A show home on an unbuilt estate / A boxing gym above a shop
        An airport gate after the last flight
    """,
    "opening": """
        The phone rings at four in the morning / You have been watching one door for six hours
        All the lights go out together / Blue lights flash, and they are coming closer
        A stranger has paid for your coffee / A detective would like a word
        Your key no longer fits your door / A photo of you arrives, taken a minute ago
        A phone that is not yours rings in your pocket / You know the face on the news
        A text gives you a place and ten minutes / Someone who promised to meet you is late
        A reporter already knows your name / A voicemail breaks off in the middle
        A file arrives from an unknown sender / The bag you are carrying is not yours
    """,
}

STORY_QUESTIONS = """
    Who is calling from my dead sister's phone? / Where did the pension money go?
    Can I keep the witness alive until Monday? / Who really started the warehouse fire?
    Can we save the street from the developers?
"""
