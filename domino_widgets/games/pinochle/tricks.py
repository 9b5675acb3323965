"""Tricks: following suit, who takes one, and what it pays."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ...gamekit import SHOWING, Phrasebook, Term, Tile, Tiles, double_set, mask_of

say = Phrasebook(__file__)

DOUBLE_SIX = double_set(6)
# The scoring tiles are those of five or ten pips, and each pays its pips.
SCORING = Tiles(tile for tile in DOUBLE_SIX if tile.pips in (5, 10))

# For each way of following, the mask of each suit's tiles.
SUITS = {
    "higher": [mask_of(tile for tile in DOUBLE_SIX if tile.high == suit) for suit in range(7)],
    "either": [SHOWING[suit] & mask_of(DOUBLE_SIX) for suit in range(7)],
}


class Trick(NamedTuple):
    """A finished trick: its tiles in the order played."""

    leader: int
    tiles: Tiles
    taker: int

    @property
    def best(self) -> Tile:
        return self.tiles[(self.taker - self.leader) % len(self.tiles)]


def follows(tile: Tile, lead: Tile, follow: str) -> bool:
    return bool(tile.bit & SUITS[follow][lead.high])


def rank(tile: Tile, suit: int) -> int:
    """A tile's place in its suit: the double on top, then by the other half."""
    return 7 if tile.is_double else tile.other(suit)


def best_of(tiles: tuple[Tile, ...], follow: str) -> Tile:
    """The tile that is taking a trick led by the first of `tiles`."""
    return max(tiles, key=_strengths(tiles[0], follow).__getitem__)


@cache
def _strengths(lead: Tile, follow: str) -> dict[Tile, int]:
    return {
        tile: rank(tile, lead.high) if follows(tile, lead, follow) else -1 for tile in DOUBLE_SIX
    }


def why_taken(tiles: tuple[Tile, ...], follow: str) -> str:
    """Why the best tile takes the trick, as a sentence."""
    best, suit = best_of(tiles, follow), tiles[0].high
    if sum(follows(tile, tiles[0], follow) for tile in tiles) == 1:
        return say("Nobody else played in the suit of {suit}s.", suit=suit)
    if best.is_double:
        return say("{best} is the double, the highest of the {suit}s.", best=best, suit=suit)
    return say("{best} is the highest of the {suit}s played.", best=best, suit=suit)


def bounty(tile: Tile) -> int:
    return tile.pips if tile in SCORING else 0


def trick_terms(tricks: Sequence[Trick], widow: Tile, seat: int) -> tuple[Term, ...]:
    """What a seat is paid once every trick has been played."""
    taken = [trick for trick in tricks if trick.taker == seat]
    terms = [_for_tricks(len(taken))]
    for trick in taken:
        terms += _for_tiles(trick.tiles)
    if tricks[-1].taker == seat and bounty(widow):
        terms.append(Term(bounty(widow), say("widow {tile}", tile=widow)))
    return tuple(terms)


# A tactic's search scores thousands of endings, so these two are worded once.
@cache
def _for_tricks(count: int) -> Term:
    # Translators: in a sum, the caption under the number of tricks taken.
    return Term(count, say.plural("trick", "tricks", count))


@cache
def _for_tiles(tiles: tuple[Tile, ...]) -> tuple[Term, ...]:
    return tuple(Term(bounty(tile), str(tile)) for tile in tiles if bounty(tile))
