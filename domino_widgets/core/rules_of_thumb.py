"""Rules of thumb that work in any game."""

from operator import attrgetter
from typing import Protocol

from .moves import Move

_PIPS = attrgetter("pips")


class _Turn(Protocol):
    """These look at nothing but the moves, so a round will do as well as what a seat sees."""

    def legal_moves(self) -> tuple[Move, ...]: ...


def heaviest(seen: _Turn) -> Move:
    return max(seen.legal_moves(), key=_PIPS)


def doubles_first(seen: _Turn) -> Move:
    return max(seen.legal_moves(), key=_double_then_pips)


def _double_then_pips(move: Move) -> tuple[bool, int]:
    return (move.tile.is_double, move.tile.pips) if move.tile else (False, move.tiles.pips)
