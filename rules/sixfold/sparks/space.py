"""These sparks suit space: thin hulls, long distances and machines with opinions."""

LINES = {
    "snag": """
        The reserve cells are draining / The system has logged your identity
        There is less fuel than the gauge says / You can hear a slow leak
        Your comms are being traced / The company owns whatever you find
        The computer advises against going on / The radiation count is creeping up
        There is not enough power for everything / The logs say otherwise
        A part is failing, and there is no spare / The air is getting stale
        Quarantine rules now apply / The temperature is dropping fast / Any help is nine hours away
        The sensors show something that should not be there
    """,
    "relief": """
        A backup system comes on / You find a manual override / The sensors caught something odd
        The seals are all holding / A freighter is within hailing range
        You have more air than the gauge says / You are in a blind spot of the sensors
        An old access code still half works / A repair drone takes an interest
        You find a spare power cell / A fragment of the log survives / You find an emergency suit
        The computer has a suggestion / The plans show a service crawlway
        You find a patch kit, still sealed / A faint signal is coming through
    """,
    "boon": """
        You gain full access to the system / There is more fuel than you thought
        You find a full set of plans / You spot salvage worth a year's pay
        Nothing you do here is being logged / A drone adopts you / You pick up a private channel
        There is power to spare / You find an officer's access card / You find real coffee
        A scan shows everything that moves nearby / A friendly voice comes over the radio
        You find a full medical kit / The security system takes you for a friend
        You find a cutting torch, fully charged / The computer shares something it had kept back
    """,
    "blow": """
        Air is escaping somewhere close / The reactor starts to overheat
        Your access codes have been revoked / Your comms go dead / An armed ship is heading this way
        The main power fails / Life support drops to hours / The company has written you off
        There is something wrong with the air / A countdown has started
        Your position is being broadcast to all / You have taken a dose of radiation
        Someone is erasing the logs / Security drones are waking
        The computer has been lying to you / Something alive has got in
    """,
    "trouble": """
        A static shock numbs your arm / A solar flare is minutes away
        The system reports you to the company / Your handset locks up for an update
        A coolant line bursts nearby / Your radio was on the whole time
        A fuse blows, and the lights go with it / The count of life signs is one too high
        A drone decides that you are a fault / You drain your last power cell / You tear your suit
        The air thins, and your head swims / A machine starts up by itself / You trigger a lockdown
        A pressure alarm starts to shriek / A distress call comes in your own voice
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
        You wake to the sound of an alarm / An airlock cycles, and nobody is due
        A blip on the scanner is closing in / You are outside in a suit when the radio dies
        Every screen shows the same word / New orders arrive, and they make no sense
        The computer wants a private word / Something knocks on the outside
        Wreckage is falling across the stars / An unknown ship asks for you by name
        The lights go red in the middle of dinner / A message arrives, sent thirty years ago
        The hum of the air pumps stops / You find a hatch that is on no plan
        A drone brings you a bloodied glove / The stars are not where they should be
    """,
}

STORY_QUESTIONS = """
    Why did the colony go silent? / Who is sending the signal from the dead moon?
    Can we reach port before the air runs out? / What is the ship's mind hiding from us?
    Can I buy my ship back from the company?
"""
