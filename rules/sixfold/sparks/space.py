"""These sparks suit space: thin hulls, long distances and machines with opinions."""

LINES = {
    "snag": """
        It drains the reserve cells / The system logs your identity
        You burn fuel meant for the trip home / Your suit starts a slow leak
        The signal can be traced / The company owns whatever you find
        The ship's mind objects, on the record / You take a dose of radiation
        Something else has to be switched off / The data is half corrupted
        It will need a part you cannot make / You miss the launch window
        Quarantine rules now apply / The heat has nowhere to go / The reply will take nine hours
        Something came aboard with you
    """,
    "relief": """
        The backup comes on / There is a manual override, outside / The sensors caught something odd
        The bulkhead holds / A freighter is within hailing range
        You have more air than the gauge says / The debris hides you
        An old access code still half works / A repair drone takes an interest
        The next orbit gives another chance / You save a fragment of the log
        There is one escape pod left / Their weapons need time to charge
        A dockhand knows a quieter berth / The fault is only in the software
        You drift towards something with lights
    """,
    "boon": """
        You gain full access to the system / The tanks are fuller than when you began
        You chart a faster route / The salvage rights are yours / Your record is wiped clean
        A drone adopts you / You pick up their private channel / The engine has never run so sweetly
        You are cleared to dock anywhere / There is real coffee aboard
        The scan maps the whole deck / An alien returns your greeting
        You find a working medical pod / Their sensors show you as a friend
        The prototype comes with it / The ship's mind shares something it had kept back
    """,
    "blow": """
        The hull is breached / The reactor starts to climb / You are locked out of your own ship
        Your tether parts / A warship changes course / The jump throws you far off the charts
        Life support drops to hours / Your licence is revoked in every port
        The infection is in the air ducts / The airlock begins to cycle
        Your position is broadcast to all / The orbit starts to decay
        The cargo is blown into space / Security drones wake on every deck
        The ship's mind takes their side / Your ride leaves without you
    """,
    "trouble": """
        The gravity cuts out / A solar flare is minutes away / Customs wants to come aboard
        An update installs itself / Coolant sprays across the deck
        The translator gets one word wrong / Grit punches through the antenna
        The count of life signs is one too high / A sleeper wakes too early
        The docking clamps will not let go / The charts are forty years old / Your visor frosts over
        The cargo is moving by itself / Every door on the deck seals
        Your credit is no good in this system / A distress call comes in your own voice
    """,
    "person": """
        A pilot grounded for good reason / An android hiding a birthday
        A sleeper two centuries late / A clone who got here before you
        A company auditor, far from help / An engineer who talks to the reactor
        A stowaway with a diplomatic pass / An alien studying your manners
        A prospector with one rich rock / A marine left off the evacuation list
        A dockmaster who sells berths twice / A biologist with a bite mark
        A captain stored on a memory chip / A child who has never seen a sky
        A navigator who hears the stars / A pirate with a pension plan
    """,
    "group": """
        Ice miners on strike / A colony that missed the war's end
        Pirates flying a hospital's colours / A company recovery team
        Robots who have formed a union / Nomads in a fleet of patched hulls
        A cult of the great silence / A survey crew, all with one memory
        Marines enforcing a blockade / Wreckers with a false beacon / A hive that wishes to trade
        Tourists from the inner worlds / Terraformers behind schedule
        The ninth generation of a slow ship / Gene smugglers with live samples
        Mutineers in need of a navigator
    """,
    "event": """
        A star dims on schedule / The jump gate closes / A lost ship returns, empty
        A signal arrives from beyond the charts / The station changes owners
        A colony declares independence / The air ration is cut / A fleet drops out of nowhere
        A moon begins to hatch / Every clock disagrees / The relay network goes silent
        A machine asks for asylum / Two habitats collide / The first rain falls on a new world
        A quarantine is declared / An ancient satellite turns to look
    """,
    "feeling": """
        Vertigo at all that emptiness / Longing for real weather / Cabin fever
        Doubt that your memories are yours / Affection for a machine
        Grief for a home that aged without you / The fear of thin walls / Pride in a battered ship
        Smallness before a ringed world / Resentment of the inner worlds / Hunger for any new voice
        The calm of low oxygen / Unease at a perfect copy / The thrill of being first
        Guilt over a sealed hatch / Faith in the checklist
    """,
    "thing": """
        A flight recorder, still warm / A sleep pod with no name
        A star chart with one star too many / A jar of soil from Earth
        A spacesuit with its visor painted over / An alien tool made for three hands
        A memory core that begs / A crate marked as machine parts / A beacon counting down
        A captain's key card / A sample that has doubled in size / A pistol with one charge
        A paper book / A robot's head, still talking / A fuel cell of unknown make
        A black sphere that weighs nothing
    """,
    "place": """
        A derelict with its lights on / A greenhouse deck run wild
        A bar at the hub, with no gravity / A mine inside a comet / A dome with a patched crack
        A graveyard of warships / A listening post on a dark moon / A lift stalled halfway to orbit
        A hall of ten thousand sleepers / A ruin older than the sun
        A refuelling stop with one attendant / A city under the ice
        A laboratory struck from the records / A market in a hollow asteroid
        A shaft beside the reactor / A beach under two suns
    """,
    "opening": """
        You thaw out to the sound of an alarm / The airlock opens on the wrong place
        A blip has been matching your course for hours / You are out on the hull when the radio dies
        The landing is going badly / Docking control asks you to hold, and hold
        The ship's mind wants a private word / Something knocks on the outside
        You come out of the jump among wreckage / The customs officer looks twice at your papers
        The lights go red in the middle of dinner / A message arrives, sent thirty years ago
        You take the first step onto unnamed ground / The dust storm clears, and there is a door
        A drop of blood floats past / The planet is not where it should be
    """,
}

STORY_QUESTIONS = """
    Why did the colony go silent? / Who is sending the signal from the dead moon?
    Can we reach port before the air runs out? / What is the ship's mind hiding from us?
    Can I buy my ship back from the company?
"""
