"""This module draws a book's cover, dice and ornament as SVG.

Each shape names its own colours, because many e-readers apply no styles to a drawing.
"""

import textwrap
from functools import lru_cache

from sixfold.book.model import Book
from sixfold.journal.entry import Die
from sixfold.ui.covers import COVERS, CoverDesign
from sixfold.ui.elements import element
from sixfold.ui.widgets import Cover, Element

_SVG = "http://www.w3.org/2000/svg"
_PALE = "#f8f3e8"
# These are the places of each face's pips, on a grid of three by three.
_PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]
_FUDGE_FACES = {-1: "−", 0: "0", 1: "+"}


def cover_picture(cover: Cover) -> Element:
    """Return the game's picture, which fades at its left and its foot so that words can follow."""
    design = COVERS[cover]

    def fade(name: str, **line: float) -> Element:
        clear = element("stop", offset=0, stop_color=design.night, stop_opacity=0)
        solid = element("stop", offset=1, stop_color=design.night)
        return element("linearGradient", clear, solid, id=name, **line)

    return _drawing(
        "0 0 200 100",
        fade("fade-down", x2=0, y1=0.72, y2=0.99),
        fade("fade-left", x1=0.2, x2=0),
        element("g", *(_painted(shape, design) for shape in design.draw()), fill=design.bright),
        element("rect", width=201, height=101, fill="url(#fade-down)"),
        element("rect", width=201, height=101, fill="url(#fade-left)"),
        class_="art",
    )


def front_cover(book: Book) -> Element:
    """Return an upright cover with the title on it, for an e-reader's shelf."""
    picture = cover_picture(book.cover)
    picture.attributes |= {"x": "-260", "y": "90", "width": "860", "height": "430"}
    title = textwrap.wrap(book.title, 16, max_lines=3, placeholder="…")
    subtitle = textwrap.wrap(book.subtitle, 38, max_lines=3, placeholder="…")
    top = 700 - 33 * len(title)

    def lines(texts: list[str], top: int, size: int) -> list[Element]:
        step = round(size * 1.2)
        return [
            element("text", text, x=300, y=top + step * place, font_size=size)
            for place, text in enumerate(texts)
        ]

    words = [*lines(title, top, 56), *lines(subtitle, top + 67 * len(title), 24)]
    return element(
        "svg",
        element("title", book.title),
        element("rect", width=600, height=900, fill=COVERS[book.cover].night),
        picture,
        element("g", *words, fill=_PALE, font_family="Georgia, serif", text_anchor="middle"),
        xmlns=_SVG,
        viewBox="0 0 600 900",
    )


def ornament() -> Element:
    """Return the three stars that close a chapter. Few fonts have a character for them."""
    corners = ((12, 5), (6, 15), (18, 15))
    stars = "".join(f"M{x} {y - 4}v8m-3.5-6 7 4m0-4-7 4" for x, y in corners)
    rays = element("path", d=stars, stroke="currentColor", stroke_linecap="round")
    return _drawing("0 0 24 20", rays, width=24, height=20)


def dice_picture(dice: list[Die]) -> Element:
    """Return the dice as they fell, with words for whoever cannot see them."""
    names = [_face_name(die) + (" dropped" if die.dropped else "") for die in dice]
    faces = [_face(_face_name(die), _has_pips(die), die.dropped) for die in dice]
    return element(
        "span", *faces, class_="dice", role="img", aria_label=f"Dice: {', '.join(names)}"
    )


def _has_pips(die: Die) -> bool:
    return die.low == 1 and 1 <= die.face <= die.high <= 6


def _face_name(die: Die) -> str:
    if die.low < 0 and die.face in _FUDGE_FACES:
        return _FUDGE_FACES[die.face]
    return str(die.face)


@lru_cache(256)
def _face(name: str, has_pips: bool, dropped: bool) -> Element:
    look = "die dropped" if dropped else "die"
    if not has_pips:
        return element("span", name, class_=f"{look} figure")
    # The pips are holes in one shape, so that the die suits paper of any colour.
    outline = "M3 0h10q3 0 3 3v10q0 3-3 3H3q-3 0-3-3V3q0-3 3-3z"
    for place in _PIPS[int(name) - 1]:
        row, column = divmod(place, 3)
        outline += f"M{2.5 + 4 * column} {4 + 4 * row}a1 1 0 0 0 3 0 1 1 0 0 0-3 0z"
    shape = element("path", d=outline, fill="currentColor", fill_rule="evenodd")
    return _drawing("0 0 16 16", shape, class_=look, width=16, height=16)


def _drawing(box: str, *shapes: Element, **more: str | float) -> Element:
    return element("svg", *shapes, xmlns=_SVG, viewBox=box, aria_hidden="true", **more)


def _painted(shape: Element, design: CoverDesign) -> Element:
    """Return a cover's shape with colours in place of its classes."""
    attributes = dict(shape.attributes)
    classes = attributes.pop("class", "").split()
    colour = design.bright
    if "pale" in classes:
        colour = _PALE
    elif "night" in classes:
        colour = design.night
    if "stroke" in classes:
        attributes |= {"fill": "none", "stroke": colour, "stroke-linecap": "round"}
    elif classes:
        attributes["fill"] = colour
    inside = [_painted(part, design) for part in shape.parts if isinstance(part, Element)]
    return element(shape.tag, *inside, **attributes)
