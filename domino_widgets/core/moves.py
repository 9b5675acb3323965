"""Moves and their notation, which all games share."""

import re
from typing import NamedTuple

from .errors import NotationError, quoted
from .text import tidy
from .tiles import TILE_PATTERN, Tile

_MAX_LENGTH = 200


class Move(NamedTuple):
    """Something a player does. `kind` is "play", "draw" or "pass"."""

    kind: str
    tile: Tile | None = None
    end: str | None = None

    @staticmethod
    def parse(text: "str | Move | Tile") -> "Move":
        """Read a move such as `6-6`, `4-6 left`, `draw` or `pass`."""
        if isinstance(text, Move | Tile):
            text = str(text)
        if isinstance(text, str) and len(text) <= _MAX_LENGTH:
            plain = tidy(text)
            if plain in _WORDS:
                return _WORDS[plain]
            if found := re.fullmatch(rf"({TILE_PATTERN})(?: ?(left|right))?", plain):
                return Move("play", Tile.parse(found[1]), found[2])
        raise NotationError(
            f"{quoted(text)} is not a move. Write a tile (6-6), a tile and its end (4-6 left), "
            "draw or pass."
        )

    def __str__(self) -> str:
        if self.kind != "play":
            return str(self.kind)
        return f"{self.tile} {self.end}" if self.end else str(self.tile)

    def __repr__(self) -> str:
        return f"<Move {self}>"


DRAW = Move("draw")
PASS = Move("pass")
_WORDS = {"draw": DRAW, "pass": PASS}


class Event(NamedTuple):
    """One entry of a round's history. It is public, so a draw does not say what was drawn."""

    seat: int
    move: Move
