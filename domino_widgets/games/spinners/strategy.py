"""Sensible Spinners: shed pips, keep wilds for a waiting double, and let them go in time."""

from ...gamekit import Move
from .seen import SpinnersSeen

# With a hand this short at the table, the round may end before a saved wild is needed.
_NEARLY_OUT = 2
# These three are in pips.
_WORTH_OF_A_WILD = 30
_WORTH_OF_SHEDDING_A_DOUBLE = 4
_WORTH_OF_A_FOLLOWER = 2


def ranked_moves(seen: SpinnersSeen) -> list[Move]:
    """The legal moves, the most sensible first."""
    others = [size for seat, size in enumerate(seen.hand_sizes) if seat != seen.seat]
    saving_wilds = min(others) > _NEARLY_OUT or len(seen.hand) <= min(others)

    def worth(move: Move) -> int:
        tile, end = move.tile, seen.layout.end_named(move.end)
        if tile is None or end is None:
            return 0
        numbers = {each.shows for each in seen.layout.extended(tile, end).open}
        rest = [each for each in seen.hand if each != tile and not each.is_wild]
        followers = sum(each.low in numbers or each.high in numbers for each in rest)
        value = tile.pips + _WORTH_OF_A_FOLLOWER * min(followers, 2)
        if tile.is_wild:
            return value - _WORTH_OF_A_WILD * saving_wilds
        return value + _WORTH_OF_SHEDDING_A_DOUBLE * tile.is_double

    return sorted(seen.legal_moves(), key=worth, reverse=True)
