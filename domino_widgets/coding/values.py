"""What a student's function is given and gives back: measuring, comparing and writing it."""

import math
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any, NoReturn, Self, SupportsIndex

from ..core.errors import NotationError
from ..core.tiles import Tile, Tiles, read_tiles

GROUPS = (list, tuple, set, frozenset)


class Hand(list[Tile]):
    """A list of tiles, as an exercise gives one to a function. It finds a tile by its text too.

    >>> hand = dw.Hand("2-5 6-6")
    >>> hand, "5-2" in hand
    ([<Tile 2-5>, <Tile 6-6>], True)
    """

    def __init__(self, tiles: str | Iterable[object] = ()) -> None:
        super().__init__(read_tiles(tiles) if isinstance(tiles, str) else map(Tile.parse, tiles))

    def __contains__(self, tile: object) -> bool:
        return tile in Tiles(self)

    def count(self, tile: object) -> int:
        """How many times it holds a tile.

        >>> dw.Hand("2-5 6-6").count("5-2")
        1
        """
        return Tiles(self).count(tile)

    def index(self, tile: object, *bounds: SupportsIndex) -> int:
        """A tile's place, from 0.

        >>> dw.Hand("2-5 6-6").index("6-6")
        1
        """
        return Tiles(self).index(tile, *bounds)

    def remove(self, tile: object) -> None:
        """Take a tile out.

        >>> hand = dw.Hand("2-5 6-6")
        >>> hand.remove("2-5")
        >>> hand
        [<Tile 6-6>]
        """
        del self[self.index(tile)]

    def append(self, tile: object) -> None:
        """Add a tile at the end. Like the other ways of adding, it reads text as a tile.

        >>> hand = dw.Hand("2-5")
        >>> hand.append("3-3")
        >>> hand
        [<Tile 2-5>, <Tile 3-3>]
        """
        super().append(Tile.parse(tile))

    def insert(self, place: SupportsIndex, tile: object) -> None:
        """Add a tile before that place.

        >>> dw.Hand("2-5").insert(0, "3-3")
        """
        super().insert(place, Tile.parse(tile))

    def extend(self, tiles: Iterable[object]) -> None:
        """Add several tiles.

        >>> dw.Hand("2-5").extend("3-3 6-6")
        """
        super().extend(Hand(tiles))

    def __iadd__(self, tiles: Iterable[object]) -> Self:  # type: ignore[override, misc]
        self.extend(tiles)
        return self

    def __setitem__(self, place: Any, value: Any) -> None:
        read: Any = Hand(value) if isinstance(place, slice) else Tile.parse(value)
        super().__setitem__(place, read)

    def __eq__(self, other: object) -> bool:
        return list(self) == (list(other) if isinstance(other, Tiles) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    @property
    def pips(self) -> NoReturn:
        """It has none, since adding them up is the first exercise."""
        raise AttributeError("A dw.Hand is a list, and has no pips. Add up each tile's pips.")

    def __deepcopy__(self, memo: object) -> "Hand":
        return Hand(self)


class WrongKind(Exception):
    """An answer that is not even the kind of thing that was asked for."""


def size_of(value: object) -> tuple[int, float]:
    """How many things there are to read in a value, and then how large its numbers are."""
    if isinstance(value, Tile):
        return 1, value.pips
    if isinstance(value, (Mapping, *GROUPS)):
        sizes = [*map(size_of, value.values() if isinstance(value, Mapping) else value)]
        return sum(size[0] for size in sizes), sum(size[1] for size in sizes)
    if isinstance(value, str):
        return 1, len(value)
    return 1, abs(value) if isinstance(value, int | float) else 0


def as_plain_data(value: Any) -> Any:
    """numpy's and pandas' numbers and rows as Python's own."""
    return value.tolist() if hasattr(type(value), "tolist") else value


def read_like(expected: Any, got: Any) -> Any:
    """`got` in the form of `expected`. A tile may be a pair or text, and a list any collection."""
    expected, got = as_plain_data(expected), as_plain_data(got)
    try:
        if isinstance(expected, Tile):
            return Tile.parse(got)
        if are_tiles(expected) and isinstance(got, str):
            return list(read_tiles(got))
    except NotationError:
        raise WrongKind from None
    if isinstance(got, Tile) and not are_tiles(expected):
        got = str(got) if isinstance(expected, str) else tuple(got)
    if expected is not None and _kind(got) is not _kind(expected):
        raise WrongKind
    if are_tiles(expected):
        return [read_like(Tile(0, 0), each) for each in got]
    return got


def is_same(expected: Any, got: Any, any_order: bool = False) -> bool:
    """Whether an answer is right. Decimals may differ by rounding."""
    expected = as_plain_data(expected)
    if isinstance(expected, GROUPS) and not expected and isinstance(got, str) and not got:
        return True  # no tiles, as text
    try:
        got = read_like(expected, got)
    except WrongKind:
        return False
    if isinstance(expected, Mapping):
        return expected.keys() == got.keys() and all(is_same(expected[k], got[k]) for k in got)
    if isinstance(expected, GROUPS):
        if len(got) != len(expected):
            return False
        if any_order or isinstance(expected, set | frozenset):
            return _pair_off(expected, list(got))
        return all(map(is_same, expected, got))
    if _kind(expected) is Real and float in (type(expected), type(got)):
        return abs(got) < 1e300 and math.isclose(expected, got, rel_tol=1e-9, abs_tol=1e-12)
    # Not any true value: a table compared with another gives a table.
    return as_plain_data(expected == got) is True


def _pair_off(expected: Iterable[Any], left: list[Any]) -> bool:
    for wanted in expected:
        place = next((n for n, each in enumerate(left) if is_same(wanted, each)), None)
        if place is None:
            return False
        del left[place]
    return True


def _kind(value: object) -> object:
    return next((k for k in (bool, Real, str, Mapping, GROUPS) if isinstance(value, k)), object)


def are_tiles(value: Any) -> bool:
    """Whether it is a group of tiles, which is known of an empty one only by its class."""
    if isinstance(value, Hand | Tiles) and not value:
        return True
    return isinstance(value, GROUPS) and {*map(type, value)} == {Tile}


def as_code(value: Any) -> str | None:
    """Python that makes this value, if it is simple enough to have any."""
    if isinstance(value, Tile):
        return f'dw.Tile("{value}")'
    if isinstance(value, Hand | Tiles):
        return f'dw.{"Hand" if isinstance(value, Hand) else "tiles"}("{Tiles(value)}")'
    if type(value) not in (list, tuple):
        return repr(value) if value is None or type(value) in (bool, int, float, str) else None
    parts = [code for each in value if (code := as_code(each))]
    if len(parts) < len(value):
        return None
    inside = ", ".join(parts)
    return f"[{inside}]" if isinstance(value, list) else f"({inside}{',' * (len(parts) == 1)})"
