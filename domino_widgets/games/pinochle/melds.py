"""Melds: which three tiles make one, and what it pays."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...gamekit import Phrasebook, Tile, Tiles, joined, listed, mask_of

say = Phrasebook(__file__)

MELD_SIZE = 3
_RANKS = range(7)


class Meld(NamedTuple):
    """Three tiles in a row, lowest first. `suit` is None for doubles."""

    tiles: Tiles
    suit: int | None

    @property
    def name(self) -> str:
        return (
            say("three doubles") if self.suit is None else say("a run of {suit}s", suit=self.suit)
        )

    @property
    def caption(self) -> str:
        return say("Three doubles") if self.suit is None else say("Run of {suit}s", suit=self.suit)

    def chips(self, widow: Tile) -> int:
        if widow in self.tiles:
            return 2
        if self.suit is None:
            return 5 if widow.is_double else 4 if self._shared_with(widow) else 3
        if not widow.has(self.suit):
            return 3
        return 5 if abs(widow.other(self.suit) - self.tiles[1].other(self.suit)) == 2 else 4

    def payment(self, widow: Tile) -> str:
        """What it pays beside this widow, and why."""
        pays = say.plural("It pays {count} chip.", "It pays {count} chips.", self.chips(widow))
        return joined([pays, self.why_it_pays(widow)])

    def why_it_pays(self, widow: Tile) -> str:
        chips = self.chips(widow)
        if chips == 2:
            return say("It uses the widow.")
        if self.suit is None:
            if chips == 5:
                return say("It is all from the hand, and the widow is a double.")
            if shared := self._shared_with(widow):
                return say(
                    "It is all from the hand, and the widow has a {number}.", number=shared[0]
                )
            return say("It is all from the hand, and the widow has none of its numbers.")
        if chips == 5:
            return say("It is all from the hand, and the widow would make the run longer.")
        if chips == 4:
            return say("It is all from the hand, and the widow is of its suit but not next to it.")
        return say("It is all from the hand, and the widow has no {suit}.", suit=self.suit)

    def _shared_with(self, widow: Tile) -> list[int]:
        """Of three doubles, the numbers that are on the widow."""
        return [tile.low for tile in self.tiles if widow.has(tile.low)]


def _every_meld() -> Iterator[Meld]:
    for suit in (*_RANKS, None):
        in_order = [Tile(rank if suit is None else suit, rank) for rank in _RANKS]
        for start in range(len(in_order) - MELD_SIZE + 1):
            yield Meld(Tiles(in_order[start : start + MELD_SIZE]), suit)


MELDS = {meld.tiles: meld for meld in sorted(_every_meld(), key=lambda meld: meld.tiles)}
_MASKS = [(mask_of(tiles), meld) for tiles, meld in MELDS.items()]


def melds_in(free: int, widow: Tile) -> list[Meld]:
    """Every meld that can be made from a mask of tiles and the widow."""
    available = free | widow.bit
    return [meld for mask, meld in _MASKS if mask & available == mask]


def meld_sets(free: int, widow: Tile) -> list[tuple[Meld, ...]]:
    """Every way to show melds that share no tile but the widow, the best paid first."""

    def extended(melds: Sequence[Meld], used: int) -> Iterator[tuple[Meld, ...]]:
        yield ()
        for index, meld in enumerate(melds):
            own = mask_of(meld.tiles) & ~widow.bit
            if not own & used:
                yield from ((meld, *rest) for rest in extended(melds[index + 1 :], used | own))

    # For equal chips, fewer melds give fewer tiles away.
    ways = extended(melds_in(free, widow), 0)
    return sorted(ways, key=lambda melds: (-chips_for(melds, widow), len(melds)))


def chips_for(melds: Iterable[Meld], widow: Tile) -> int:
    return sum(meld.chips(widow) for meld in melds)


def why_no_meld(tiles: Sequence[Tile]) -> str:
    """What is wrong with some different tiles that are not a meld."""
    if len(tiles) != MELD_SIZE:
        return say.plural(
            "A meld is exactly three tiles, not {count} tile.",
            "A meld is exactly three tiles, not {count} tiles.",
            len(tiles),
        )
    suit, ranks = _suit_and_ranks(tiles)
    if suit is not None:
        shared = say(
            "These are all {suit}s, but their other halves are {numbers}.",
            suit=suit,
            numbers=listed(ranks),
        )
    elif all(tile.is_double for tile in tiles):
        shared = say(
            "These are all doubles, but their numbers are {numbers}.", numbers=listed(ranks)
        )
    else:
        return say(
            "A meld is three tiles of one suit, or three doubles. No number is on all of {tiles}.",
            tiles=listed(tiles),
        )
    if wraps_round(tiles):
        return joined([shared, say("A meld needs three in a row, and 0 does not follow 6.")])
    return joined([shared, say("A meld needs three in a row.")])


def wraps_round(tiles: Sequence[Tile]) -> bool:
    """Whether three tiles of one suit, or three doubles, would be in a row if 0 followed 6."""
    return _suit_and_ranks(tiles)[1] in ([0, 1, 6], [0, 5, 6])


def _suit_and_ranks(tiles: Sequence[Tile]) -> tuple[int | None, list[int]]:
    """Doubles have no suit in common, and rank by their numbers."""
    suit = next((suit for suit in _RANKS if all(tile.has(suit) for tile in tiles)), None)
    return suit, sorted(tile.low if suit is None else tile.other(suit) for tile in tiles)


def melded(melds: Sequence[Meld]) -> int:
    return mask_of({tile for meld in melds for tile in meld.tiles})
