"""The artwork of a tile, drawn once for boards and pictures alike.

A tile is 200 by 100, centred on the origin, with its low half on the left.
"""

import math
from collections.abc import Iterable
from typing import TypedDict

from ..core.tiles import NUMBERS, WILD, Tile

INK = "#1e2230"

_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
_SIDES = [(0, -1), (0, 1), (-1, 0), (1, 0)]
# Colour helps to tell seven, eight and nine apart at a glance. Each is 4.5:1 or more on ivory.
_COLOURS = (
    *(INK, "#0b6a9e", "#1c7434", "#c0252b", "#8a4a14", "#1f3fb8"),
    *("#8f5f00", "#8a2bb0", "#0a6b66", INK, "#a8400a", "#3d4db0", "#4f6410"),
)
_WILD_COLOUR = "#b8175f"
# More pips than this cannot be counted at a glance, so larger halves show a numeral.
_MOST_PIPS = 9
# Outlines, which need no font. Each is 56 high, and starts from the middle of its own width.
_DIGITS = {
    0: "m-18-10a18 18 0 0 1 36 0v20a18 18 0 0 1-36 0zm11 0v20a7 7 0 0 0 14 0v-20a7 7 0 0 0-14 0z",
    1: "m0-28h11v56h-12v-42l-10 6v-12z",
    2: "m-18-10a18 18 0 1 1 31.5 12l-15 15h19.5v11h-36v-10l23.2-23.3a7 7 0 1 0-12.2-4.7z",
}


class Shape(TypedDict):
    d: str
    fill: str


class HalfFace(Shape):
    # Whether it stays the right way up, however its tile is turned.
    upright: bool


def _disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0"


def _slab(half_width: float, half_height: float, radius: float) -> str:
    across, down = 2 * (half_width - radius), 2 * (half_height - radius)
    arc = f"a{radius:g} {radius:g} 0 0 1"
    return (
        f"M{radius - half_width:g} {-half_height:g}h{across:g}{arc} {radius:g} {radius:g}"
        f"v{down:g}{arc} {-radius:g} {radius:g}h{-across:g}{arc} {-radius:g} {-radius:g}"
        f"v{-down:g}{arc} {radius:g} {-radius:g}z"
    )


def _pips(number: int) -> str:
    spots = [(0, 0)] * (number % 2) + (_CORNERS + _SIDES)[: number - number % 2]
    return "".join(_disc(25 * x, 25 * y, 9.5) for x, y in spots)


def _numeral(number: int) -> str:
    tens, units = divmod(number, 10)
    left, right = (-17, 13) if units == 1 else (-24, 15)
    return f"M{left} 0{_DIGITS[tens]}M{right} 0{_DIGITS[units]}"


def _face(number: int) -> HalfFace:
    upright = number > _MOST_PIPS
    return HalfFace(
        d=_numeral(number) if upright else _pips(number), fill=_COLOURS[number], upright=upright
    )


def _star() -> str:
    points = (
        (radius * math.cos(step * math.pi / 8), radius * math.sin(step * math.pi / 8))
        for step, radius in enumerate([36, 16] * 8)
    )
    return "M" + "L".join(f"{round(x)} {round(y)}" for x, y in points) + "z"


BODY = [
    Shape(d=_slab(98, 48, 13), fill="#c9bc9c"),
    Shape(d=_slab(95, 45, 10), fill="#fffaec"),
    Shape(d=_slab(1.75, 36, 1.75), fill="#a89a78"),
    Shape(d=_disc(0, 0, 4.5), fill="#b98d2f"),
]

FACES = {str(number): _face(number) for number in NUMBERS}
FACES[str(WILD)] = HalfFace(d=_star(), fill=_WILD_COLOUR, upright=False)


def needs_colour(tiles: Iterable[Tile]) -> bool:
    """More than six pips are hard to count, so then each number has a colour of its own."""
    return any(tile.high > 6 for tile in tiles)
