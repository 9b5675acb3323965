"""Tiles, groups of tiles, and their notation."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, total_ordering
from itertools import permutations
from operator import attrgetter, getitem
from typing import Any, NoReturn, SupportsIndex

from .errors import NotationError, quoted, whole_number
from .phrases import Phrasebook
from .pictures import Pictured
from .text import as_text, tidy

say = Phrasebook(__file__)

HIGHEST_NUMBER = 12
NUMBERS = range(HIGHEST_NUMBER + 1)
WILD_PIPS = 10


class _Wild(int):
    """The wild half. It equals no number on a tile and sorts after them all, but adds as 10."""

    __slots__ = ()

    def __add__(self, other: int) -> int:
        return WILD_PIPS + other

    __radd__ = __add__

    def __repr__(self) -> str:
        return "S"

    def __reduce__(self) -> str:
        return "WILD"


WILD: int = _Wild(len(NUMBERS))
_HALVES = (*NUMBERS, WILD)
_BIT, _PIPS, _TEXT = attrgetter("bit"), attrgetter("pips"), attrgetter("text")

_HALF = "(?:1[0-2]|[0-9sS])"
# A tile as it is printed, and as it may be typed.
PRINTED_TILE = f"{_HALF}-{_HALF}"
TILE_PATTERN = rf"(?:[\[(] ?{_HALF} ?[-|:/,] ?{_HALF} ?[\])]|(?<!\w){_HALF} ?[-|:/] ?{_HALF}(?!\w))"


@total_ordering
class Tile(Pictured):
    """One domino, made from its two halves or from text. It unpacks as `low, high`.

    Halves go up to 12. A wild half is given as "S": it equals none of those, and adds 10 pips.

    >>> tile = dw.Tile("5-2")
    >>> tile == dw.Tile(2, 5)
    True
    >>> low, high = tile
    >>> low, high, tile.pips, tile.is_double
    (2, 5, 7, False)
    >>> 5 in tile
    True
    """

    __slots__ = ("bit", "high", "is_double", "is_wild", "low", "pips", "text")
    low: int
    high: int
    pips: int
    is_double: bool
    is_wild: bool
    bit: int
    text: str

    # Each tile exists once, so the default identity test is also the fastest test of value.
    def __new__(
        cls, low: "int | str | Tile | tuple[int, int]", high: int | str | None = None
    ) -> "Tile":
        if high is None:
            return Tile.parse(low)
        try:
            return _BY_HALVES["S" if low is WILD else low, "S" if high is WILD else high]
        except (KeyError, TypeError):
            halves = f"{quoted(low)} and {quoted(high)}"
            raise NotationError(f"A tile's halves are 0 to 12 or 'S', not {halves}.") from None

    @staticmethod
    def parse(text: Any) -> "Tile":
        """Read `2-5`, a form such as `5-2`, `5|2`, `5/2`, `5:2` or `[5,2]`, or a pair of halves.

        >>> dw.Tile.parse("5-2").pips
        7
        """
        if isinstance(text, Tile):
            return text
        match text:
            case (low, high) if high is not None:
                return Tile(low, high)
        return Tile(*read_halves(text))

    def has(self, half: int) -> bool:
        """Whether either half shows this number."""
        return half == self.low or half == self.high

    def other(self, half: int) -> int:
        """The half across from `half`."""
        return self.high if half == self.low else self.low

    # It has no length, or numpy and pandas would take a hand for a table of numbers.
    def __iter__(self) -> Iterator[int]:
        return iter((self.low, self.high))

    def __getitem__(self, index: int) -> int:
        return (self.low, self.high)[index]

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Tile {self}>"

    def __lt__(self, other: "Tile") -> bool:
        return self.bit < other.bit if isinstance(other, Tile) else NotImplemented

    def __reduce__(self) -> tuple[type["Tile"], tuple[int, int]]:
        return Tile, (self.low, self.high)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A tile cannot be changed.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("A tile cannot be changed.")


class Tiles(tuple[Tile, ...], Pictured):
    """A hand or a boneyard: a tuple of tiles that prints and draws itself.

    >>> hand = dw.tiles("2-5 6-6")
    >>> "5-2" in hand, (6, 6) in hand, hand.index("6-6"), hand.pips
    (True, True, 1, 19)
    """

    __slots__ = ()

    @property
    def pips(self) -> int:
        return sum(map(_PIPS, self))

    def __contains__(self, tile: object) -> bool:
        return tuple.__contains__(self, tile if type(tile) is Tile else _sought(tile))

    def count(self, tile: object) -> int:
        return super().count(_sought(tile))

    def index(self, tile: object, *bounds: SupportsIndex) -> int:
        return super().index(_sought(tile), *bounds)

    def __str__(self) -> str:
        return " ".join(map(_TEXT, self))

    def __repr__(self) -> str:
        return f"<Tiles {self or 'none'}>"


def _sought(tile: object) -> object:
    """A tile however it is written. Anything else, such as a pass's None, is in no hand."""
    if isinstance(tile, int):
        raise NotationError(
            f"{quoted(tile)} is a number, not a tile. To look for it on the tiles, write "
            f"any({quoted(tile)} in tile for tile in hand)."
        )
    return Tile.parse(tile) if isinstance(tile, str | tuple | list) else tile


def _make_tile(index: int, low: int, high: int) -> Tile:
    tile = object.__new__(Tile)
    facts = {"low": low, "high": high, "pips": low + high, "bit": 1 << index}
    kinds = {"is_double": low == high, "is_wild": high == WILD}
    for name, value in (facts | kinds | {"text": f"{low}-{high}"}).items():
        object.__setattr__(tile, name, value)
    return tile


_PAIRS = [(low, high) for low in _HALVES for high in _HALVES[low:]]
_EVERY_TILE = Tiles(_make_tile(index, *pair) for index, pair in enumerate(_PAIRS))
_BY_HALVES: dict[object, Tile] = {
    halves: tile
    for tile in _EVERY_TILE
    for halves in permutations("S" if half is WILD else half for half in tile)
}


@cache
def double_set(highest: int, wilds: bool = False) -> Tiles:
    """Every tile up to that double. `wilds` adds one wild tile for each number, and a double."""
    halves = {*range(highest + 1), *[WILD] * wilds}
    return Tiles(tile for tile in _EVERY_TILE if {tile.low, tile.high} <= halves)


def mask_of(tiles: Iterable[Tile]) -> int:
    """Distinct tiles as one bit each, which is how a round holds a hand."""
    return sum(map(_BIT, tiles))


def _subsets(tiles: tuple[Tile, ...]) -> list[tuple[Tile, ...]]:
    subsets: list[tuple[Tile, ...]] = [()]
    for tile in tiles:
        subsets += [(*each, tile) for each in subsets]
    return subsets


# For each byte of a mask, the tiles that each of its values stands for.
_BY_BYTE = [_subsets(_EVERY_TILE[start : start + 8]) for start in range(0, len(_EVERY_TILE), 8)]


@lru_cache(maxsize=64)  # Scoring and drawing ask for the same few hands again and again.
def tiles_in(mask: int) -> Tiles:
    """The tiles of a mask, in order."""
    in_bytes = mask.to_bytes((mask.bit_length() + 7) // 8, "little")
    return Tiles(sum(map(getitem, _BY_BYTE, in_bytes), ()))


SHOWING = tuple(mask_of(tile for tile in _EVERY_TILE if tile.has(half)) for half in _HALVES)


def read_halves(text: object) -> tuple[int, int]:
    """The halves of one written tile, in the order written."""
    if not isinstance(text, str) or not re.fullmatch(TILE_PATTERN, plain := tidy(text)):
        raise NotationError(
            say("{text} is not a tile. Write its two halves, like 2-5.", text=quoted(text))
        )
    first, second = (WILD if half == "s" else int(half) for half in re.findall(_HALF, plain))
    return first, second


def read_run(written: object) -> list[tuple[int, int]]:
    """The halves of several tiles, given as text or as a list, each in the order written."""
    if isinstance(written, str):
        written = re.findall(rf"{TILE_PATTERN}|[^\s,;]+", tidy(written))
    if isinstance(written, Tile) or not isinstance(written, Iterable):
        raise NotationError(f'{quoted(written)} is not a group of tiles. Write it like "2-5 6-6".')
    return [read_halves(as_text(item)) for item in written]


def read_tiles(written: object) -> Tiles:
    return Tiles(Tile(*halves) for halves in read_run(written))


def tiles(which: int | str | Iterable[object] = 6) -> Tiles:
    """The whole set up to that double, or the tiles that are written.

    >>> len(dw.tiles(6))
    28
    >>> print(dw.tiles(1))
    0-0 0-1 1-1
    >>> dw.tiles("5-2 6-6")
    <Tiles 2-5 6-6>
    """
    if isinstance(which, Iterable):
        return read_tiles(which)
    return double_set(whole_number("The highest double", which, 0, HIGHEST_NUMBER))
