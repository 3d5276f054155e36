"""These lists sort the English words that say little about which name is meant."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


DETERMINERS = _words("a an the my your our his her its their this that these those some any no")
# What follows one of these describes a name, as in "A child who saw everything".
LINKS = _words("""about after against at before behind beside by for from in inside into near of off
    on out over through to under until up who whose with within without known called named""")
# A verb follows one of these, as in "Who stole the crown?".
BEFORE_A_VERB = _words("i we you he she it they who what to can will must cannot not")
TITLES = _words("""abbot admiral aunt baron brother captain chief colonel commander count countess
    dame doctor dr duchess duke father general inspector king lady lieutenant lord madam major
    master miss mister mother mr mrs ms officer prince princess professor queen saint sergeant
    sheriff sir sister st uncle""")
# These are given as names, but in small letters they are only words.
ALSO_NAMES = _words("""ash bill brook dawn faith fern flint frank grace grant hope hunter ivy jack
    joy kit lily mark mercy pat quill reed robin rook rose smith stone storm sue wren""")
COMMON = (
    DETERMINERS
    | LINKS
    | BEFORE_A_VERB
    | _words("""again alive all alone also am and answer anyone anything are as ask away back bad be
    been begin big black blue both bring but close cold come could dark day de dead der did die do
    does down du each east el else end enough ever every everyone everything far find first five
    four get give go gone good got great green grey had half happen has have help here hidden high
    him home how if is just keep know la last late le learn leave left less let little long look
    lose lost made make man many matter may me more most much name need never new next night nine
    nobody north nothing now old once one only open or other own people place put question reach red
    return right run safe same save say second see seven eight shall should six small so somebody
    someone something soon south start stay still stop take tell ten than them then there thing
    three time too true turn two us use van very von want was way we went were west when where which
    while white whom why win woman would wrong yes yet young""")
)


def is_common(word: str) -> bool:
    """Return whether a word in small letters is too usual to tell one name from another."""
    return word in COMMON or word.removesuffix("s") in COMMON


def is_verb_form(word: str) -> bool:
    """Return whether a word in small letters looks like "opened", "signing" or "really"."""
    return len(word) > 5 and word.endswith(("ed", "ing", "ly"))
