"""Moves and their notation, which all games share."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .errors import NotationError, quoted
from .move_words import english_readings
from .phrases import Phrasebook
from .text import tidy
from .tiles import TILE_PATTERN, Tile, Tiles, read_tiles

say = Phrasebook(__file__)

END_NAMES = {
    "left": say("left end"),
    "right": say("right end"),
    "up": say("upper end"),
    "down": say("lower end"),
}
_MAX_LENGTH = 200
_PLAY = rf"({TILE_PATTERN})(?: ?(?:on (?:the )?)?(left|right|up|down)| ?on ?({TILE_PATTERN}))?"
_ANY_TILE = rf"(?:[ ,;]*{TILE_PATTERN})"
_MELD = rf"meld({_ANY_TILE}+)|({_ANY_TILE}{{3}})"


class Move(NamedTuple):
    """Something a player does. `kind` is "play", "draw", "pass", "meld" or "done".

    A play has a `tile`, and its `end` is a side or the notation of the tile it is laid against.
    A meld has `tiles`. A draw or a pass has no tile, and its `pips` are 0.

    >>> move = dw.Move.parse("6-4 left")
    >>> move.kind, move.tile, move.end, move.pips
    ('play', <Tile 4-6>, 'left', 10)
    >>> dw.Move.parse("draw").pips
    0
    """

    kind: str
    tile: Tile | None = None
    end: str | None = None
    tiles: Tiles = Tiles()

    @staticmethod
    def parse(text: "str | Move | Tile") -> "Move":
        """Read a move such as `6-6`, `4-6 left`, `4-9 on 9-9`, `meld 1-6 2-6 3-6` or `draw`.

        The words of any language that there is a catalogue for are read too: `4-6 izquierda`.

        >>> dw.Move.parse("4-6 left").end
        'left'
        """
        if isinstance(text, Move | Tile):
            text = str(text)
        if isinstance(text, str) and len(text) <= _MAX_LENGTH:
            plain = tidy(text)
            if move := _read(plain):
                return move
            # Only now, because it loads the catalogues.
            for reading in english_readings(plain):
                if move := _read(reading):
                    return move
        raise NotationError(
            say(
                "{text} is not a move. Write a tile (6-6), a tile and its place (4-6 left, "
                "4-9 on 9-9), a meld (meld 1-6 2-6 3-6), draw, pass or done.",
                text=quoted(text),
            )
        )

    @property
    def pips(self) -> int:
        """The pips of all the tiles that it lays."""
        return self.tile.pips if self.tile else self.tiles.pips

    @property
    def place(self) -> str:
        """What follows the tile in the notation: `left`, `on 9-9`, or nothing."""
        if not self.end:
            return ""
        return self.end if self.end.isalpha() else f"on {self.end}"

    def __str__(self) -> str:
        if self.kind != "play":
            return " ".join(map(str, (self.kind, *self.tiles)))
        return f"{self.tile} {self.place}".rstrip()

    def __repr__(self) -> str:
        return f"<Move {self}>"


DRAW = Move("draw")
PASS = Move("pass")
DONE = Move("done")
_WORDS = {"draw": DRAW, "pass": PASS, "done": DONE, "no melds": DONE, "no meld": DONE}


def _read(plain: str) -> Move | None:
    if found := re.fullmatch(_PLAY, plain):
        end = str(Tile.parse(found[3])) if found[3] else found[2]
        return Move("play", Tile.parse(found[1]), end)
    if found := re.fullmatch(_MELD, plain):
        return meld_of(read_tiles(found[1] or found[2]))
    return _WORDS.get(plain)


def meld_of(tiles: Iterable[Tile]) -> Move:
    return Move("meld", tiles=Tiles(sorted(tiles)))


class Event(NamedTuple):
    """One entry of a round's history. It is public, so a draw does not say what was drawn."""

    seat: int
    move: Move
