"""A name is found by any word that sets it apart, and has a short form for a sentence."""

import pytest

from sixfold.names import Name, short_form


@pytest.mark.parametrize(
    ("kind", "name", "found", "not_found"),
    [
        ("person", "Pavel, the steward", ["is pavel here", "I ask the Steward"], ["the Pavelka"]),
        ("person", "Dr. Voss", ["Voss's bag", "VOSS’S BAG"], ["Dr. Grey", "Vossberg"]),
        ("person", "Captain Ruiz", ["Ruiz waves", "I ask the captain"], ["Captain Ahab"]),
        ("person", "The captain", ["Captain!"], ["the crew"]),
        ("person", "Keeper of the keys", ["the keeper"], ["one of the keys"]),
        ("person", "A child who saw everything", ["the child"], ["who saw it", "everything"]),
        ("person", "The twins", ["both twins"], ["the twine"]),
        ("person", "Zoë Núñez", ["Zoe runs", "NUNEZ", "Zoe\u0308"], ["Zoetrope"]),
        ("person", "Soren Dahl", ["Søren"], ["Dahlia"]),
        ("person", "Rose Thorne", ["I trust Rose", "thorne"], ["the sun rose"]),
        ("person", "Will", ["I ask Will", "Will nods"], ["it will hold", "Will it hold?"]),
        ("person", "Will Stroud", ["I ask Will"], ["Will the rope hold?"]),
        ("person", "Bo Li", ["Li nods"], ["a li of road", "Lisa"]),
        ("person", "Иван, стюард", ["Я иду к Ивану", "стюард"], ["диван"]),
        ("person", "管理人のパベル", ["パベルに聞く", "管理人は"], ["私の本"]),
        ("person", "王伟，船长", ["我问王伟了", "船长说"], ["王子"]),
        ("person", "Pavel Novak", ["我问Pavel了"], []),
        ("person", "राम शर्मा", ["शर्मा आया"], ["मा"]),
        ("person", "", [], ["anything", ""]),
        ("person", "(a+", ["see (a+"], ["a"]),
        ("place", "The old mill", ["back at the mill"], ["an old man", "a million"]),
        ("place", "The flooded crypt", ["the crypt"], ["a flooded road"]),
        ("place", "Cold Harbour", ["to the harbour", "cold harbour"], ["Cold wind", "I harbour"]),
        ("place", "An archive near Ashford", ["the archive", "Ashford"], ["near here"]),
        ("thread", "Who opened pod nine?", ["the pod"], ["Who is it?", "I opened it", "nine rats"]),
        ("thread", "Who stole the silver crown?", ["a crown"], ["I stole it", "silver"]),
        ("thread", "Can I break the curse?", ["the curse"], ["Can I break in?"]),
        ("thread", "Find the Marigold", ["aboard Marigold"], ["Find a rope"]),
    ],
)
def test_a_name_is_found_by_the_words_that_set_it_apart(kind, name, found, not_found):
    wanted = Name.of(name, kind=kind)
    assert [text for text in (*found, *not_found) if wanted.is_in(text)] == found


def test_a_word_that_two_names_share_finds_neither():
    ines = Name.of("Ines Okoro", ["Tam Okoro"])
    assert ines.is_in("Ines") and ines.is_in("Ines Okoro") and not ines.is_in("Tam Okoro")


def test_a_title_that_two_people_share_finds_neither():
    assert not Name.of("Captain Ruiz", ["Captain Ahab"]).is_in("I ask the captain")


def test_what_belongs_to_someone_leaves_them_their_name():
    assert Name.of("Dr. Voss", ["Voss's lab"]).is_in("Voss")
    lab = Name.of("Voss's lab", ["Dr. Voss"], "place")
    assert lab.is_in("the lab") and not lab.is_in("Voss")


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Pavel, the steward", "Pavel"),
        ("Pavel (steward)", "Pavel"),
        ("Dr. Voss", "Dr. Voss"),
        ("The twins", "the twins"),
        ("The Duke of Ash", "the Duke of Ash"),
        ("My sister", "your sister"),
        ("A child who saw everything", "the child"),
        ("A hermit starved of talk", "the hermit"),
        ("The old flooded crypt", "the old flooded crypt"),
        ("Pilgrims carrying a heavy relic", "Pilgrims"),
        ("Someone you left behind", "the one you left behind"),
        ("A", "A"),
        ("(?)", "(?)"),
    ],
)
def test_a_short_form_can_stand_in_a_sentence(name, short):
    assert short_form(name) == short
