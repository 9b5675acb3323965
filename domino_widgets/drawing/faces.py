"""The artwork of a tile, drawn once for boards and pictures alike.

A tile is 200 by 100, centred on the origin, with its low half on the left.
"""

import math
from typing import TypedDict

from ..core.tiles import WILD, half_text

INK = "#1e2230"

_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
_SIDES = [(0, -1), (0, 1), (-1, 0), (1, 0)]
# Colour helps to tell seven, eight and nine apart at a glance. Each is 4.5:1 or more on ivory.
_COLOURS = (
    *(INK, "#0b6a9e", "#1c7434", "#c0252b", "#8a4a14", "#1f3fb8"),
    *("#8f5f00", "#8a2bb0", "#0a6b66", INK, "#b8175f"),
)


class Shape(TypedDict):
    d: str
    fill: str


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

FACES = {
    half_text(half): Shape(d=_star() if half == WILD else _pips(half), fill=colour)
    for half, colour in enumerate(_COLOURS)
}
