"""This module knows the headings under which notes list a scene's secrets, foes and the rest."""

import re
from typing import Literal

SectionKind = Literal["secrets", "foes", "clocks", "people", "aloud"]

_NAMES: dict[SectionKind, str] = {
    "secrets": r"secrets?|clues|secrets (?:and|&) clues",
    "foes": r"foes?|enemies|monsters",
    "clocks": r"clocks?",
    "people": r"people|npcs?|people and places",
    "aloud": r"read[ -]aloud",
}
_ANY_NAME = "|".join(_NAMES.values())

# This matches a line that stands for such a heading, as "**Foes**" and "Foes:" do.
SECTION_LABEL = re.compile(rf"(?:(\*\*|__)(?:{_ANY_NAME}):?\1:?|(?:{_ANY_NAME}):)\s*", re.I)


def kind_of_section(heading: str) -> SectionKind | None:
    """Return what a heading says that its section lists, or None for any other heading."""
    name = " ".join(heading.strip().rstrip(":").split())
    for kind, pattern in _NAMES.items():
        if re.fullmatch(pattern, name, re.I):
            return kind
    return None
