"""This module reads the pictures that go into a book's file."""

from base64 import b64decode
from collections.abc import Iterable, Mapping
from contextlib import suppress

_JPEG_START = b"\xff\xd8"


def decoded_pictures(addresses: Mapping[str, object], wanted: Iterable[str]) -> dict[str, bytes]:
    """Return the wanted JPEGs by their hashes, from data URLs. Any that is damaged is left out."""
    pictures = {}
    for hash in wanted:
        address = addresses.get(hash)
        if isinstance(address, str):
            with suppress(ValueError):
                data = bytes_of(address)
                if data.startswith(_JPEG_START):
                    pictures[hash] = data
    return pictures


def bytes_of(data_url: str) -> bytes:
    """Return what a data URL holds, or raise `ValueError` if that is not base64."""
    return b64decode(data_url.partition(",")[2], validate=True)
