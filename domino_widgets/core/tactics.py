"""Rules of thumb that work in any game."""

from .moves import Move
from .seen import Seen


def heaviest(seen: Seen) -> Move:
    return max(seen.legal_moves(), key=_pips)


def doubles_first(seen: Seen) -> Move:
    def worth(move: Move) -> tuple[bool, int]:
        return bool(move.tile and move.tile.is_double), _pips(move)

    return max(seen.legal_moves(), key=worth)


def _pips(move: Move) -> int:
    return move.tile.pips if move.tile else move.tiles.pips
