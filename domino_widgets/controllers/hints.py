"""A move given away in two steps: which tile, then where."""

from typing import NamedTuple

from ..core.moves import Move
from ..drawing.compose import spotlight
from ..drawing.scene import Spotlight


class Hint(NamedTuple):
    text: str
    spotlight: Spotlight


def hints_for(move: Move) -> list[Hint]:
    first = spotlight(move, with_place=False)
    if move.tile is None:
        return [Hint(f"Press {str(move).title()}.", first)]
    where = f"Play {move.tile} on the {move.end} end." if move.end else f"Play {move.tile}."
    return [
        Hint(f"Look at your {move.tile}.", first),
        Hint(where, spotlight(move, with_place=True)),
    ]
