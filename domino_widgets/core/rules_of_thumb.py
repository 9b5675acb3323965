"""Rules of thumb that work in any game."""

from operator import attrgetter

from .moves import Move
from .seen import Seen


def heaviest(seen: Seen) -> Move:
    return max(seen.legal_moves(), key=attrgetter("pips"))


def doubles_first(seen: Seen) -> Move:
    return max(seen.legal_moves(), key=_double_then_pips)


def _double_then_pips(move: Move) -> tuple[bool, int]:
    return (move.tile.is_double, move.tile.pips) if move.tile else (False, move.tiles.pips)
