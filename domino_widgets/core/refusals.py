"""Refusals that several games word alike."""

from .moves import Move
from .seen import Seen
from .text import listed
from .tiles import Tile

_MOST_NAMED = 4


def not_held(tile: Tile) -> str:
    return f"You can only play a tile from your own hand, and you do not hold {tile}."


def no_such_move(seen: Seen, move: Move, moves: str) -> str:
    return f"“{move}” is not a move in {seen.rules.title}. {moves}"


def must_play(seen: Seen, move: Move) -> str:
    playable = list(dict.fromkeys(str(each.tile) for each in seen.legal_moves()))
    if len(playable) > _MOST_NAMED:
        playable[_MOST_NAMED - 1 :] = ["others"]
    fit = f"{listed(playable)} {'fits' if len(playable) == 1 else 'fit'}"
    return f"You may not {move} while you hold a tile that fits, and {fit}."


EMPTY_BONEYARD = "The boneyard is empty, so there is nothing to draw. With no tile that fits, pass."
