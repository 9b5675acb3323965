"""A line of tiles, each the way round it lies."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple, Protocol

from ...core.errors import SetupError, located
from ...core.moves import END_NAMES
from ...core.phrases import Phrasebook
from ...core.tiles import Tile, Tiles, read_run

say = Phrasebook(__file__)


class Laid(NamedTuple):
    """A tile in a line: its left half and its right half."""

    left: int
    right: int

    @property
    def tile(self) -> Tile:
        return Tile(self.left, self.right)

    @property
    def turned(self) -> "Laid":
        return Laid(self.right, self.left)

    @property
    def count_as_tip(self) -> int:
        """What it counts with its right half open."""
        return 2 * self.right if self.left == self.right else self.right

    def __str__(self) -> str:
        return f"{self.left}-{self.right}"


class Line(tuple[Laid, ...]):
    """The tiles on the table from left to right. Prints as `0-4 4-6 6-6`."""

    __slots__ = ()

    @property
    def ends(self) -> tuple[int, ...]:
        return (self[0].left, self[-1].right) if self else ()

    @property
    def line(self) -> "Line":
        return self

    @property
    def tiles(self) -> list[Tile]:
        return [laid.tile for laid in self]

    @property
    def counts(self) -> dict[str, int]:
        """What each end is worth. A double counts both halves, but a lone tile each half once."""
        counts = (self[0].turned.count_as_tip, self[-1].count_as_tip) if self[1:] else self.ends
        return dict(zip(END_NAMES, counts, strict=False))

    @property
    def total(self) -> int:
        return _tips_total(self[0], self[-1]) if len(self) > 1 else sum(self.ends)

    @property
    def breaks(self) -> list[tuple[Laid, Laid]]:
        """The neighbours whose touching halves differ."""
        return [(one, other) for one, other in pairwise(self) if one.right != other.left]

    @property
    def faults(self) -> list[str]:
        return [
            say(
                "The line is broken between {one} and {other}: touching halves must match.",
                one=str(one),
                other=str(other),
            )
            for one, other in self.breaks
        ]

    def extended(self, tile: Tile, side: str | None) -> "Line":
        """The line with a tile that fits laid on one side. A lead lies low number left."""
        if not self:
            return Line([Laid(tile.low, tile.high)])
        if side == "left":
            return Line(_facing_left(tile, self[0].left) + self)
        return Line(self + _facing_right(tile, self[-1].right))

    def __contains__(self, tile: object) -> bool:
        return tile in Tiles(self.tiles)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"<Line {self or 'empty'}>"


# There are few ways for a tile to lie, and each is quicker to find than to make.
@cache
def _facing_left(tile: Tile, touching: int) -> tuple[Laid]:
    return (Laid(tile.other(touching), touching),)


@cache
def _facing_right(tile: Tile, touching: int) -> tuple[Laid]:
    return (Laid(touching, tile.other(touching)),)


@cache
def _tips_total(first: Laid, last: Laid) -> int:
    return sum(Line([first, last]).counts.values())


class Table(Protocol):
    """A `Line`, or something built round one.

    >>> table = dw.position("fives", line="6-6 6-3", hands=["2-3", "1-2"]).line
    >>> table.ends, table.total
    ((6, 3), 15)
    """

    @property
    def line(self) -> Line: ...
    @property
    def ends(self) -> tuple[int, ...]: ...
    @property
    def tiles(self) -> list[Tile]: ...
    @property
    def counts(self) -> dict[str, int]: ...
    @property
    def total(self) -> int: ...
    def extended(self, tile: Tile, side: str | None) -> "Table": ...
    def __hash__(self) -> int: ...


def effect_of(table: Table) -> object:
    """Each end's number and what it counts, whichever side it is on."""
    sides = zip(END_NAMES, table.ends, strict=False)
    return tuple(sorted((number, table.counts.get(side, -1)) for side, number in sides))


def added_up(table: Table) -> str:
    return f"{' + '.join(map(str, table.counts.values()))} = {table.total}"


def read_line(written: object, name: str = "line") -> Line:
    """A written line, checked so that every two touching halves match."""
    if written == "":
        return Line()
    with located(name):
        line = Line(Laid(*halves) for halves in read_run(written))
    for fault in line.faults:
        raise SetupError(f"{fault} Write each tile the way round it lies, from left to right.")
    return line
