"""These tables make a place. Kind and detail are worded to join into one phrase."""

PLACE = """
1-3 [[Place kind]], [[Place detail]]
4-5 [[Place kind]] near [[Place name]], [[Place detail]]
6 [[Place kind]] known as [[Place name]], [[Place detail]]
"""

KIND = """
An archive / An arena / A bathhouse / A border post / A bridge / A burial ground
A camp / A cave / A cellar / A crossroads / A dam / A dock
A farm / A ferry / A fortress / A garden / A grand house / A guest house
A hospital / An island / A lookout / A market / A marsh / A meeting hall
A mine / A mountain pass / A prison / A rooftop / A school / A shrine
A storehouse / A theatre / A tunnel / A wood / A workshop / A wreck
"""

DETAIL = """
abandoned this morning / half under water / built on something older
far too quiet / crowded with refugees / under new ownership
lit by a single lamp / still smouldering / overgrown
guarded by amateurs / dressed for a festival / closed for mourning
slowly sinking / claimed by two factions / missing from every map
bitterly cold / thick with insects / patched a hundred times
never finished / spotlessly clean / under quarantine
lost in fog / full of echoes / home to one stubborn family
stripped of anything useful / larger than it looks / watched from a distance
neutral ground by old custom / famous for the wrong reason / about to be pulled down
ruled by children / loud with machinery / taken over by animals
a front for something else / beautiful at this hour / just as you dreamed it
"""

NAME = """
Anvil Gap / Ashford / Bitter Wells / Blackwater / Candle Hill / Cinder Row
Cold Harbour / Crooked Mile / Dunnock / Eastlight / Far Tally / Fiddler's Reach
Glass Hollow / Greyling / Halfway / Heron Stair / Journey's Debt / Kettle
Lantern Cross / Last Orchard / Long Patience / Low Meridian / Mercy / Ninefold
Old Signal / Pale Landing / Quarrel / Red Acre / Saltgate / Second Chance
Stillwater / Tinker's End / Three Widows / Underbough / Vesper / Windlass
"""

TABLES = (
    ("Place", "1d6", PLACE),
    ("Place kind", "d66", KIND),
    ("Place detail", "d66", DETAIL),
    ("Place name", "d66", NAME),
)
