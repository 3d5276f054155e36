"""This module draws the games' covers, for books and, through the build, for the shell.

A drawing is 200 wide and 100 high, and gathers to the right. A shape is filled with the bright
colour, unless its class is "pale" or "night". With the class "stroke" it is an outline.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from math import sin

from sixfold.ui.elements import element
from sixfold.ui.widgets import Cover, Element


@dataclass(frozen=True)
class CoverDesign:
    """A `CoverDesign` holds a cover's colours, and the function that draws its shapes."""

    bright: str  # This is its accent on a dark ground.
    deep: str  # This is its accent on a light ground.
    night: str  # This is its picture's ground.
    draw: Callable[[], list[Element]]


def _scatter(index: int, salt: int) -> float:
    """Return a number from 0 to 1 that looks random, and is the same every time."""
    return sin(index * 127.1 + salt * 311.7) * 43758.5453 % 1


def _circle(x: float, y: float, radius: float, **more: str | float) -> Element:
    return element("circle", cx=round(x), cy=round(y), r=round(radius, 1), **more)


def _path(outline: str, **more: str | float) -> Element:
    return element("path", d=outline, **more)


def _dice() -> list[Element]:
    def die(transform: str, pips: list[tuple[int, int]], opacity: float) -> Element:
        body = element("rect", x=-20, y=-20, width=40, height=40, rx=9)
        dots = (_circle(x, y, 3.6, class_="night") for x, y in pips)
        return element("g", body, *dots, transform=transform, opacity=opacity)

    three = [(-10, -10), (0, 0), (10, 10)]
    six = [(x, y) for y in (-10, 0, 10) for x in (-9, 9)]
    return [
        die("translate(120 68) rotate(16) scale(.8)", three, 0.45),
        die("translate(164 48) rotate(-12)", six, 1),
    ]


def _stars() -> list[Element]:
    def star(n: int) -> Element:
        x, y, radius = 200 * _scatter(n, 1), 100 * _scatter(n, 2), 0.35 + _scatter(n, 3) ** 3
        return _circle(x, y, radius, class_="pale", opacity=round(0.3 + 0.6 * _scatter(n, 4), 1))

    planet = element(
        "g",
        _circle(0, 0, 40, opacity=0.07),
        _path("M-48 0a48 11 0 0 1 96 0", class_="stroke pale", opacity=0.6),
        _circle(0, 0, 28),
        _path("M12-25.3A28 28 0 1 1-20 19.6 36 36 0 0 0 12-25.3", class_="night", opacity=0.25),
        _path("M-48 0a48 11 0 0 0 96 0", class_="stroke pale", stroke_width=1.5),
        transform="translate(146 58) rotate(-18)",
    )
    return [*map(star, range(46)), planet, _circle(104, 24, 3.5, class_="pale")]


def _dunes() -> list[Element]:
    far = "M0 100c40-8 62-46 88-48 20 0 30 18 50 16 22-3 34-24 62-22v54z"
    return [
        _circle(150, 36, 28, opacity=0.08),
        _circle(150, 36, 16),
        _path(far, class_="night"),
        _path(far, opacity=0.25),
        _path("M20 100c30-2 52-26 78-27 24 0 34 16 58 14 16-1 28-10 44-14v27z", opacity=0.42),
        _path("M84 100c30-2 50-20 74-20 16 0 28 8 42 10v10z", opacity=0.6),
        _path("M106 30q4-4 7 0 3-4 7 0M120 21q3-3 5 0 2-3 5 0", class_="stroke pale", opacity=0.7),
    ]


def _ripples() -> list[Element]:
    def ring(n: int) -> Element:
        radius, opacity = 9 + n * 9 + n * n * 0.4, round(0.95 * 0.68**n, 2)
        return _circle(
            172, 72, radius, class_="stroke", stroke_width=2.4 - n * 0.22, opacity=opacity
        )

    return [*map(ring, range(7)), _circle(172, 72, 2.5, class_="pale")]


def _reeds() -> list[Element]:
    def reed(n: int) -> Element:
        x = round(92 + n * 2.7 + 4 * _scatter(n, 1))
        height = round(min(26 + n * 4, 38 + 44 * _scatter(n, 2)))
        lean = round(26 * _scatter(n, 3) - 14)
        up = f"q0 {-height * 0.6:.0f} {lean} {-height}"
        down = f"q{2 - lean} {height * 0.4:.0f} {2 - lean} {height}"
        return _path(f"M{x} 100{up}{down}z", opacity=round(0.3 + 0.65 * _scatter(n, 4), 1))

    return [
        _circle(146, 44, 29, class_="pale", opacity=0.06),
        _circle(146, 44, 18, class_="pale", opacity=0.8),
        *map(reed, range(40)),
    ]


def _tiles() -> list[Element]:
    def tile(n: int) -> Element:
        row, column = divmod(n, 7)
        is_lit = _scatter(n, 9) > 0.72 and column > 1
        light = 0.4 + column * 0.07 if is_lit else 0.04 + column * 0.03 * _scatter(n, 2)
        x, y = 76 + column * 19, row * 19 - 6
        return element("rect", x=x, y=y, width=16.5, height=16.5, rx=3, opacity=round(light, 2))

    return [*map(tile, range(42))]


COVERS: dict[Cover, CoverDesign] = {
    "dice": CoverDesign("#f0b44c", "#8a4b0c", "#2c2533", _dice),
    "stars": CoverDesign("#f3c563", "#3f45a3", "#1e2242", _stars),
    "dunes": CoverDesign("#f7a377", "#9c3a16", "#3b1d22", _dunes),
    "ripples": CoverDesign("#7cc8ec", "#0e5c82", "#142b3b", _ripples),
    "reeds": CoverDesign("#a9d48a", "#33621b", "#17281f", _reeds),
    "tiles": CoverDesign("#c3a6f5", "#6537ab", "#271d3b", _tiles),
}


def colour_rule(selector: str, cover: Cover) -> str:
    """Return a rule of CSS that sets a cover's colours as custom properties."""
    design = COVERS[cover]
    return f"{selector}{{--bright:{design.bright};--deep:{design.deep};--night:{design.night}}}"


def covers_json() -> str:
    """Return the shapes of each cover and the CSS for their colours, for the shell's build."""
    shapes = {cover: design.draw() for cover, design in COVERS.items()}
    rules = [colour_rule(f"[data-cover={cover}]", cover) for cover in COVERS]
    styles = colour_rule(":root", "dice") + "".join(rules)
    return json.dumps({"shapes": shapes, "styles": styles}, default=vars)
