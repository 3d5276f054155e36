"""This module keeps what an entry did to the story's shape as facts, for the book to tell."""

from dataclasses import dataclass
from typing import Literal

# Unless a comment says otherwise, the subject is a thread.
PlotEvent = Literal[
    "kept",  # A thread, a person or a place was kept from an earlier entry.
    "step",  # The entry's text, if any, says what brought it closer.
    "deciding",  # The entry opens the scene that will decide it. Only a beat names the thread.
    "closed",  # The entry's text, if any, says how it turned out.
    "reopened",
    "filled",  # A clock ran out.
    "averted",  # A clock was stopped for good. The entry's text, if any, says how.
    "epilogue",  # The entry's text says what became of the subject, or with none, of everything.
    "end",  # The story ended. There is no subject.
    "resumed",  # A finished story was opened again. There is no subject.
]


@dataclass
class PlotPoint:
    """A `PlotPoint` names its subject as it was called then. `Entry.about` has a loose end's id."""

    event: PlotEvent
    subject: str = ""
    scene: int = 0  # It happened in the scene with this number.
