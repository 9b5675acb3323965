"""A line of tiles, each the way round it lies."""

from itertools import pairwise
from typing import NamedTuple

from .errors import SetupError, located
from .tiles import Tile, half_text, read_run


class Laid(NamedTuple):
    """A tile in a line: its left half and its right half."""

    left: int
    right: int

    @property
    def tile(self) -> Tile:
        return Tile(self.left, self.right)

    def __str__(self) -> str:
        return f"{half_text(self.left)}-{half_text(self.right)}"


class Line(tuple[Laid, ...]):
    """The tiles on the table from left to right. Prints as `0-4 4-6 6-6`."""

    __slots__ = ()

    @property
    def ends(self) -> tuple[int, ...]:
        return (self[0].left, self[-1].right) if self else ()

    def extended(self, tile: Tile, side: str | None) -> "Line":
        """The line with a tile that fits laid on one side. A lead lies low number left."""
        if not self:
            return Line([Laid(tile.low, tile.high)])
        if side == "left":
            return Line((Laid(tile.other(self[0].left), self[0].left), *self))
        return Line((*self, Laid(self[-1].right, tile.other(self[-1].right))))

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"<Line {self or 'empty'}>"


def read_line(written: object, name: str = "line") -> Line:
    """A written line, checked so that every two touching halves match."""
    if written == "":
        return Line()
    with located(name):
        line = Line(Laid(*halves) for halves in read_run(written))
    for before, after in pairwise(line):
        if before.right != after.left:
            raise SetupError(
                f"The line is broken between {before} and {after}: touching halves must match. "
                "Write each tile the way round it lies, from left to right."
            )
    return line
