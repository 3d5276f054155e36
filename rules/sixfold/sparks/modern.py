"""These sparks suit the present day: cities, phones and paper trails."""

LINES = {
    "snag": """
        A camera catches your face / Your phone is down to two per cent
        It goes on your card, and your record / Someone posts a video / You have to sign for it
        A neighbour notes your number plate / It empties your account
        Your boss wants to know where you were / The office shuts in ten minutes
        A reporter starts asking about you / You miss something you promised your family
        Your fingerprints are all over it / It needs a second signature / The car gets towed
        You have to call your ex / The file is a photo of a screen
    """,
    "relief": """
        The receptionist writes down a number / There is a copy in the cloud
        The camera was not recording / A taxi pulls up just then / You get a partial number plate
        The night shift is less careful / A lawyer owes you a call / The fire escape is unlocked
        A receipt gives you an address / The insurance will cover it
        Someone cancels, and tomorrow is free / A dog walker saw something
        The officer is at the end of a shift / Your message did get through
        The library keeps the old editions / There is an all-night diner across the street
    """,
    "boon": """
        The laptop is still logged in / You get it all on tape / Every light is green
        A detective gives you a private number / There is cash in the envelope too
        Your name goes on the guest list / You are lent a car, no questions asked
        The story makes the front page / The pass opens every floor / The charges are dropped
        You get the whole contact list / The footage is wiped that night
        You are offered a better job / A friend has an empty flat nearby / An insider wants to talk
        The whole street turns out to help
    """,
    "blow": """
        The police are already outside / Your accounts are frozen / Your face is on the evening news
        Your phone is in their hands / You are fired / They call your family
        The car will not start again / A warrant is issued / The files are wiped while you watch
        Your flat has been turned over / Your alibi falls apart / Someone pulls a gun
        The last train has gone / Your address is posted online / Their lawyers get involved
        You wake up in hospital
    """,
    "trouble": """
        There is no signal / Traffic stops dead / Your phone rings, loudly
        The power fails across the block / A patrol car slows down / The lift sticks between floors
        Your card is declined / The fire alarm goes off / The meeting has moved across town
        A tyre blows / You send it to the wrong person / A colleague spots you and waves
        The locks have been changed / A march fills the street
        The same van is parked outside again / The flight is cancelled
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
        The phone rings at four in the morning / It is the sixth hour of the stakeout
        The train stops in the tunnel / Blue lights fill the mirror
        A stranger has paid for your coffee / The interview room is cold, and the tape is running
        Your key no longer fits your door / A photo of you arrives, taken a minute ago
        The lift opens on the wrong floor / You know the face on the news
        A car pulls up, and the back door opens / The party is loud, and your contact is late
        Rain drives you into the nearest shop / There is an extra mourner at the funeral
        The download is at ninety per cent / Your bag is not the one you checked in
    """,
}

STORY_QUESTIONS = """
    Who is calling from my dead sister's phone? / Where did the pension money go?
    Can I keep the witness alive until Monday? / Who really started the warehouse fire?
    Can we save the street from the developers?
"""
