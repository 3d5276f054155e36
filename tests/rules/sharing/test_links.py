import random
import re
import textwrap
import tracemalloc
import zlib
from base64 import urlsafe_b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixfold.errors import Refusal
from sixfold.sharing.links import MAX_UNPACKED, pack, unpack

HERO = {"name": "Inês 🎲", "notes": random.Random(0).randbytes(400).hex()}
LINK = pack("hero", HERO)
URL = f"https://example.org/games1.2/#{LINK}"

payloads = st.dictionaries(
    st.text(),
    st.recursive(st.none() | st.booleans() | st.integers() | st.text(), st.lists, max_leaves=8),
)


def sealed(raw):
    """Return a link with a true checksum, as docs/formats.md describes it, around any bytes."""
    data = urlsafe_b64encode(raw).decode().rstrip("=")
    return f"s1.{len(data)}.{data}{zlib.crc32(data.encode()):08x}"


def deflated(raw):
    return zlib.compress(raw, wbits=-15)


@given(st.text(), payloads)
def test_a_link_is_safe_in_a_url_and_gives_back_what_went_in(kind, payload):
    link = pack(kind, payload)
    assert re.fullmatch(r"s1\.[A-Za-z0-9_.-]+[0-9a-f]", link)
    assert unpack(link) == (kind, payload)


def test_half_a_surrogate_pair_travels():
    assert unpack(pack("hero", {"name": "\ud83d"})) == ("hero", {"name": "\ud83d"})


def test_a_long_link_has_a_dot_every_two_hundred_characters():
    assert max(map(len, LINK.split("."))) == 200


def test_a_link_built_from_the_documented_envelope_opens():
    assert unpack(sealed(deflated(b'["table",{"rows":[1]}]'))) == ("table", {"rows": [1]})


@pytest.mark.parametrize(
    "text",
    [
        f"#{LINK}",
        URL,
        f"Here she is: {URL}. See you at 7",
        f"<{URL}>",
        f"[my hero]({URL})",
        f"see dragons2.txt and {LINK} thanks",
        "\r\n".join(textwrap.wrap(f"Take this {URL} and play", 31)),
        "> " + "\n> ".join(textwrap.wrap(URL, 60)),
        "\u200b".join(textwrap.wrap(URL, 40)),
        "%20".join(textwrap.wrap(URL, 70)),
        URL.replace("#", "%23") + "&data=05",
        URL.replace("_", "\\_"),
        f"{URL[:90]}… sorry, again: {URL}",
    ],
    ids=range(13),
)
def test_a_link_is_found_in_whatever_was_pasted(text):
    assert unpack(text) == ("hero", HERO)


def test_a_link_cut_anywhere_says_that_it_is_cut():
    for length in range(2, len(LINK)):
        with pytest.raises(Refusal, match="cut short"):
            unpack(f"https://example.org/#{LINK[:length]}")


def test_a_link_with_any_character_of_its_data_changed_says_that_it_is_altered():
    for place in range(LINK.index(".", 3) + 1, len(LINK)):
        with pytest.raises(Refusal, match="altered"):
            unpack(LINK[:place] + ("B" if LINK[place] == "A" else "A") + LINK[place + 1 :])


def test_a_newer_link_asks_for_an_update():
    with pytest.raises(Refusal, match="newer version"):
        unpack("https://example.org/#s2.anything")


@pytest.mark.parametrize("text", ["", "hello", "https://example.org/#rules", "dragons1.txt"])
def test_text_without_a_link_says_so(text):
    with pytest.raises(Refusal, match="no Sixfold link"):
        unpack(text)


@pytest.mark.parametrize(
    "raw",
    [b"\xff\xff", deflated(b'["a",{}]')[:-1], deflated(b"\xff"), deflated(b'["a",[]]'), b""],
    ids=["not deflate", "unfinished", "not text", "wrong shape", "empty"],
)
def test_a_true_checksum_around_nonsense_is_refused(raw):
    with pytest.raises(Refusal, match="altered"):
        unpack(sealed(raw))


def test_a_link_that_swells_is_refused_before_it_is_all_unpacked():
    link = sealed(deflated(b" " * 30_000_000))
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match="more than Sixfold can open"):
            unpack(link)
        assert tracemalloc.get_traced_memory()[1] < 4 * MAX_UNPACKED
    finally:
        tracemalloc.stop()


def test_a_deeply_nested_link_is_refused():
    with pytest.raises(Refusal, match="nested too deeply"):
        unpack(sealed(deflated(b"[" * 500_000)))


@pytest.mark.parametrize(
    "notes", ["a" * MAX_UNPACKED, random.Random(0).randbytes(90_000).hex()], ids=["plain", "packed"]
)
def test_no_link_is_made_that_could_not_be_opened(notes):
    with pytest.raises(Refusal, match="too large for a link"):
        pack("hero", {"notes": notes})
