"""What the lines above a table say about it: its title and its dice."""

import re

from sixfold.tables.draft import DraftTable, Line, distinctive_header
from sixfold.tables.formulas import DICE, dice_in, header_dice, in_notation
from sixfold.tables.links import LINK

_MAX_TITLE = 80
_LEAD_IN = re.compile(r"(?:roll|dice|die|table)\b[-:. ]*(?:an? |on )?", re.IGNORECASE)
_CHOICE = re.compile(rf"{DICE.pattern}(?:(?:/| or ){DICE.pattern})*", re.IGNORECASE)
_CAPTION = re.compile(r"^(?:table ?[-:–—]|\[!\w+\][-+]?) ?", re.IGNORECASE)


def describe(draft: DraftTable, above: list[Line], *, header: bool = False) -> None:
    """With `header`, a line such as "d6 Loot" is the head of the table and states its dice."""
    near = above[-4:]
    headings = [line for line in above if line.heading][-1:]
    draft.hints = [
        dice for line in (*reversed(near[-2:]), *headings) for dice in dice_in(line.text)
    ]
    draft.heading = headings[0].text if headings else ""
    # A line that rolls the table is not its title, though it may hold one.
    near = [
        line if line.heading else line._replace(text=LINK.sub("", line.text).strip())
        for line in near
        if line.heading or not (headings and "[[" in line.text)
    ]
    near = [line for line in near if line.text]
    head = next((line for line in reversed(near) if is_header(line.text)), None) if header else None
    if head:
        draft.dice, draft.header = header_dice(head.text), head.text
        # A web page's header comes as "d6" on one line and "Weather" on the next.
        below = near[-1].text if near[-1] != head and is_title(near[-1].text) else ""
        draft.column = distinctive_header(_beside_dice(head.text) or below)
        # A heading with words of its own owes nothing to the one before it.
        own = head.heading and _beside_dice(head.text)
        near = [] if own else [line for line in near if line.number < head.number]
    # "d12 This place was built by" is a title. "d4 Find" is a pair of column names.
    if head and len(draft.column.split()) > 2:
        draft.title = draft.column
        return
    titles = [line for line in near[-1:] if is_title(line.text)] or headings
    titles = titles or [line for line in near[:1] if is_title(line.text)]
    # In the middle of prose, lower case marks a wrapped line. Alone at the top it is only hasty.
    if not titles and len(above) == 1 and near and near[0].number == 1:
        titles = [line for line in near if is_title(line.text.capitalize())]
    if draft.exact and near and near[-1].heading:
        draft.title = near[-1].text
    elif titles:
        draft.title = _CAPTION.sub("", titles[0].text, count=1).rstrip(": ")
    elif head:
        draft.title = draft.column


def is_title(text: str) -> bool:
    """Short, and not a sentence or an instruction."""
    if not 0 < len(text) <= _MAX_TITLE or text[0].islower() or text[0] == "#" or text[-1] in ".,;":
        return False
    return not (text.lower().startswith("roll ") and DICE.search(text))


def is_caption(text: str) -> bool:
    return bool(_CAPTION.match(text))


def is_header(text: str) -> bool:
    """Whether the line opens with its dice, or closes with them in brackets."""
    if len(text) > 200:
        return False
    text = in_notation(text)
    lead_in = _LEAD_IN.match(text)
    opening = DICE.match(text.lstrip("(["), lead_in.end() if lead_in else 0)
    bracket = text.rstrip(":").rpartition("(")[2]
    return bool(opening or (bracket.endswith(")") and _CHOICE.fullmatch(bracket[:-1])))


def _beside_dice(text: str) -> str:
    """The name in "d6 Loot" or "Loot (d6)". "Roll 2d6 each day" has none."""
    if text.lower().startswith("roll ") and DICE.split(text)[-1].strip()[:1].islower():
        return ""
    words = _CHOICE.sub("", in_notation(text)).replace("()", "").strip(" -–—:|")
    lead_in = _LEAD_IN.match(words)
    return " ".join(words[lead_in.end() if lead_in else 0 :].split())
