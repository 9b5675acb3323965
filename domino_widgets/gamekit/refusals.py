"""Refusals that several games word alike."""

from ..core.moves import Move
from ..core.seen import Seen
from ..core.tiles import Tile


def not_held(tile: Tile) -> str:
    return f"You can only play a tile from your own hand, and you do not hold {tile}."


def no_such_move(seen: Seen, move: Move, moves: str) -> str:
    return f"“{move}” is not a move in {seen.rules.title}. {moves}"


def must_play(seen: Seen, move: Move) -> str:
    tile = seen.legal_moves()[0].tile
    return f"You may not {move} while you hold a tile that fits, and {tile} fits."


EMPTY_BONEYARD = "The boneyard is empty, so there is nothing to draw. With no tile that fits, pass."
