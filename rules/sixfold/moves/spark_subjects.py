"""This module picks whom or what a spark is about, so that sparks follow the plot."""

from collections.abc import Container
from dataclasses import dataclass

from sixfold.campaign.campaign import AnyCampaign, LooseEnd
from sixfold.campaign.character import Character
from sixfold.engine.picking import pick
from sixfold.engine.play import AnyPlay
from sixfold.ui.actions import Values

# A subject of None is something new to the story.
Subject = Character | LooseEnd | None

# Each group of subjects has this many shares of the chance, however many are in it.
SHARES_NAMED_NOW = 48
SHARES_NAMED_LATELY = 6
SHARES_QUESTION = 3
SHARES_FOR_FULL_STEPS = 12  # The question gains these as its steps fill.
SHARES_OTHERS = 3
SHARES_NEW = 12

_STEP = "just named"


@dataclass
class JustNamed:
    """`JustNamed` holds ids. It is recorded among a move's answers, so that the move replays."""

    now: list[int]
    lately: list[int]

    def as_answers(self) -> dict[str, Values]:
        return {_STEP: {"now": _as_text(self.now), "lately": _as_text(self.lately)}}

    @classmethod
    def of(cls, play: AnyPlay) -> "JustNamed":
        recorded = play.answers.get(_STEP, {})
        return cls(_as_ids(recorded.get("now", "")), _as_ids(recorded.get("lately", "")))


def _as_text(ids: list[int]) -> str:
    return " ".join(map(str, ids))


def _as_ids(text: object) -> list[int]:
    return [int(word) for word in str(text).split() if word.isdecimal() and len(word) < 20]


def is_first_run(play: AnyPlay) -> bool:
    """Return whether the move has yet to draw anything."""
    return play.answers.keys() <= {_STEP}


def id_of(subject: Subject) -> int:
    return subject.id if subject else 0


def possible_subjects(campaign: AnyCampaign, need: str) -> list[Subject]:
    """Return all that a spark may be about. None of it is secret, whoever draws."""
    heroes: list[Subject] = [hero for hero in campaign.heroes if not hero.dead]
    if need == "hero" and heroes:
        return heroes
    hidden = campaign.hidden_ids()
    ends = [
        end for end in (*campaign.threads, *campaign.people) if not (end.id in hidden or end.done)
    ]
    if need in ("person", "group", "hero"):
        ends = [end for end in ends if campaign.kind_of(end) == "person"]
    return [None, *ends]


def pick_subject(play: AnyPlay, need: str, passed_over: Container[int] = ()) -> Subject:
    """Return a subject whose id is not among those passed over. At least one must be left."""
    named = JustNamed.of(play)
    groups: dict[tuple[str, int], list[Subject]] = {}
    for subject in possible_subjects(play.campaign, need):
        if id_of(subject) not in passed_over:
            for group in _groups_of(subject, named):
                groups.setdefault(group, []).append(subject)
    tickets = [members for (_, shares), members in groups.items() for _ in range(shares)]
    return pick(play, "subject", pick(play, "group", tickets))


def _groups_of(subject: Subject, named: JustNamed) -> list[tuple[str, int]]:
    """Return the name and the shares of each group that a subject is in."""
    if subject is None:
        return [("new", SHARES_NEW)]
    groups = []
    if subject.id in named.now:
        groups.append(("now", SHARES_NAMED_NOW))
    elif subject.id in named.lately:
        groups.append(("lately", SHARES_NAMED_LATELY))
    if isinstance(subject, LooseEnd) and subject.is_question:
        needed = subject.steps_needed
        gained = SHARES_FOR_FULL_STEPS * min(subject.steps, needed) // needed
        groups.append(("question", SHARES_QUESTION + gained))
    return groups or [("others", SHARES_OTHERS)]
