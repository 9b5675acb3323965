"""Sensible Pinochle: the best-paying melds, then tricks played for the scoring tiles."""

from ...gamekit import Move, Tile, mask_of
from .melds import meld_sets
from .moves import DONE, meld_of
from .seen import PinochleSeen
from .tricks import DOUBLE_SIX, best_of, bounty, rank


def best_meld(free: int, widow: Tile) -> Move:
    """The next step of the best-paying way to meld a mask of tiles."""
    best = meld_sets(free, widow)[0]
    return meld_of(best[0].tiles) if best else DONE


def sensible_move(seen: PinochleSeen) -> Move:
    if seen.is_melding:
        return best_meld(mask_of(seen.unmelded), seen.widow)
    gone = {seen.widow, *seen.hand, *seen.trick, *(t for done in seen.tricks for t in done.tiles)}
    unplayed = [tile for tile in DOUBLE_SIX if tile not in gone]

    def worth(move: Move) -> tuple[int, int]:
        tile = move.tile
        assert tile is not None
        trick = (*seen.trick, tile)
        # Among equals, spend the weakest tile.
        weakness = -rank(tile, tile.high) - 7 * _unbeatable((tile,), unplayed, seen.rules.follow)
        if best_of(trick, seen.rules.follow) != tile:
            return -bounty(tile), weakness
        if len(trick) == seen.rules.players or _unbeatable(trick, unplayed, seen.rules.follow):
            return 1 + sum(map(bounty, trick)), weakness
        return -bounty(tile), weakness

    return max(seen.legal_moves(), key=worth)


def _unbeatable(trick: tuple[Tile, ...], unplayed: list[Tile], follow: str) -> bool:
    return all(best_of((*trick, other), follow) != other for other in unplayed)
