"""The longest train that a hand can make."""

from functools import lru_cache

from ...gamekit import SHOWING, Tile, tiles_in

# Enough for any hand of ten. A larger one gets the best train that is found within this.
_MOST_STEPS = 2000


@lru_cache(maxsize=1 << 14)
def longest_train(hand: int, number: int, enough: int | None = None) -> tuple[Tile, ...]:
    """The most tiles of a mask that can follow `number`, and of those the heaviest.

    With `enough`, it is the first train found of that length, if there is one.
    """
    best: tuple[Tile, ...] = ()
    best_size = (0, 0)
    waiting: list[tuple[tuple[Tile, ...], int, int, int]] = [((), hand, number, 0)]
    for _ in range(_MOST_STEPS):
        if not waiting or len(best) == enough:
            break
        train, left, shows, pips = waiting.pop()
        if (len(train), pips) > best_size:
            best, best_size = train, (len(train), pips)
        for tile in _choices(left & SHOWING[shows]):
            waiting.append(((*train, tile), left ^ tile.bit, tile.other(shows), pips + tile.pips))
    return best


@lru_cache(maxsize=1 << 12)
def _choices(matching: int) -> tuple[Tile, ...]:
    """A double costs nothing to lay first, so then no other tile need be tried."""
    tiles = tiles_in(matching)
    return tuple(tile for tile in tiles if tile.is_double) or tiles
