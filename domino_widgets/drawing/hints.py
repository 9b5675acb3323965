"""A move given away in two steps: which tile, then where."""

from typing import NamedTuple

from ..core.moves import END_NAMES, Move
from ..core.text import listed
from .compose import spotlight
from .scene import Spotlight


class Hint(NamedTuple):
    text: str
    spotlight: Spotlight


def hints_for(move: Move) -> list[Hint]:
    first = spotlight(move, with_place=False)
    if move.tiles:
        texts = f"Start a meld with {move.tiles[0]}.", f"Meld {listed(move.tiles)}."
    elif move.tile:
        where = f"{move.tile} on the {END_NAMES[move.place]}" if move.place in END_NAMES else move
        texts = f"Look at your {move.tile}.", f"Play {where}."
    else:
        return [Hint(f"Press {str(move).title()}.", first)]
    return [Hint(texts[0], first), Hint(texts[1], spotlight(move, with_place=True))]
