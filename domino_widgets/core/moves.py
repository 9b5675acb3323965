"""Moves and their notation."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from .errors import NotationError, quoted
from .move_words import (
    DRAW_AND_PASS,
    LEFT,
    RIGHT,
    MoveWord,
    PlaceWord,
    in_words,
    known_words,
    readings,
)
from .phrases import Phrasebook
from .text import listed, tidy
from .tiles import HIGHEST_NUMBER, TILE_PATTERN, Tile, Tiles, double_set

say = Phrasebook(__file__)

END_NAMES = {
    "left": say("left end"),
    "right": say("right end"),
    "up": say("upper end"),
    "down": say("lower end"),
}
_MAX_LENGTH = 200
USUAL_WORDS = (LEFT, RIGHT, *DRAW_AND_PASS)


class Move(NamedTuple):
    """Something a player does. `kind` is "play", "draw", "pass", or a word of one game's own.

    A play has a `tile`. Its `end` is a place such as "left", or the notation of the tile that it is
    laid against. Other kinds may have `tiles`, as a meld does, or a `number`, as a bid would.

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
    number: int | None = None

    @staticmethod
    def parse(text: "str | Move | Tile", words: Sequence[MoveWord] = USUAL_WORDS) -> "Move":
        """Read a move such as `6-6`, `4-6 left`, `4-9 on 9-9`, `meld 1-6 2-6 3-6` or `draw`.

        The words of any language that there is a catalogue for are read too: `4-6 izquierda`.
        `words` are those of the game being played, which come before any other game's.

        >>> dw.Move.parse("4-6 left").end
        'left'
        """
        if isinstance(text, Move | Tile):
            text = str(text)
        if isinstance(text, str) and len(text) <= _MAX_LENGTH:
            plain = tidy(text)
            # Other languages and other games are loaded only if they are needed.
            if move := _in_any_language(plain, words) or _in_any_language(plain, known_words()):
                return move
        raise NotationError(
            say(
                "{text} is not a move. Write one like these: {examples}.",
                text=quoted(text),
                examples=listed(["6-6", *(in_words(word.example) for word in words)], "or"),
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
        return self.end if self.end[0].islower() else f"on {self.end}"

    def __str__(self) -> str:
        if self.kind != "play":
            rest = self.tiles if self.number is None else [self.number]
            return " ".join(map(str, (self.kind, *rest)))
        return f"{self.tile} {self.place}".rstrip()

    def __repr__(self) -> str:
        return f"<Move {self}>"


class Moves(tuple[Move, ...]):
    """A tuple of moves, which finds one by its text too. A tile alone finds any play of it."""

    __slots__ = ()

    def __contains__(self, move: object) -> bool:
        if isinstance(move, Move) or not isinstance(move, str | Tile | tuple | list):
            return super().__contains__(move)
        meant = Move.parse(move if isinstance(move, str) else Tile.parse(move))
        return any(meant in (each, each._replace(end=None)) for each in self)


DRAW = Move("draw")
PASS = Move("pass")


def _in_any_language(plain: str, words: Sequence[MoveWord]) -> Move | None:
    return next(filter(None, (_read(each, words) for each in readings(plain, words))), None)


def _read(plain: str, words: Sequence[MoveWord]) -> Move | None:
    play = re.fullmatch(f"({TILE_PATTERN}) ?(.*)", plain)
    if play and not play[2]:
        return Move("play", Tile.parse(play[1]))
    for word in words:
        is_place = isinstance(word, PlaceWord)
        then = word.argument_in(play[2] if play and is_place else plain)
        if then is None or (is_place and not play):
            continue
        name = "".join(word.name)  # no longer a phrase, which a screen would translate
        if play and is_place:
            end = then.text if (name, word.then) == ("on", Tile) else f"{name} {then}".rstrip()
            return Move("play", Tile.parse(play[1]), end)
        if word.then is int:
            return Move(name, number=then)
        return Move(name, tiles=Tiles(sorted(then)))
    return None


def plays_of(held: int, end: str | None = None) -> tuple[Move, ...]:
    """A play on `end` for each tile of a mask, in order.

    >>> from domino_widgets.gamekit import mask_of, plays_of
    >>> plays_of(mask_of(dw.tiles("2-5 1-2")), "left")
    (<Move 1-2 left>, <Move 2-5 left>)
    """
    plays = _plays_on(end)
    moves: tuple[Move, ...] = ()
    while held:
        bit, move = plays[held.bit_length() - 1]
        moves, held = move + moves, held ^ bit
    return moves


@lru_cache(maxsize=1 << 8)
def _plays_on(end: str | None) -> list[tuple[int, tuple[Move]]]:
    """Moves are quicker to find than to make."""
    return [(tile.bit, (Move("play", tile, end),)) for tile in double_set(HIGHEST_NUMBER, True)]


class Event(NamedTuple):
    """One entry of a round's history. It is public, so a draw does not say what was drawn."""

    seat: int
    move: Move
