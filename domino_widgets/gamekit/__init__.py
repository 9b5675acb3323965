"""All that a game may import. This module is for its rules and round.

`gamekit.views` is for how it looks, `gamekit.advice` for the expert and coach, and `gamekit.topics`
for its questions. `gamekit.line` has all of those ready-made, for games played on a line,
and `gamekit.branching` for those whose table branches. `gamekit.countdown` has all but the table.
"""

from typing import TYPE_CHECKING

from ..core.deal import Deal
from ..core.errors import NotationError, SetupError, located, quoted, unknown, whole_number
from ..core.game import Game
from ..core.move_words import DOWN, DRAW_AND_PASS, UP, MoveWord, PlaceWord
from ..core.moves import DRAW, END_NAMES, PASS, Move, plays_of
from ..core.phrases import Phrasebook, joined
from ..core.round import Round, replaced
from ..core.rules import MAX_TARGET, Keywords, Rules
from ..core.seen import Seen
from ..core.sums import Term, WorkedSum
from ..core.text import as_text, counted, listed, tidy
from ..core.tiles import (
    SHOWING,
    TILE_PATTERN,
    WILD,
    Tile,
    Tiles,
    double_set,
    mask_of,
    read_tiles,
    tiles_in,
)
from .refusals import EMPTY_BONEYARD, must_play, no_such_move, not_held

__all__ = [
    "DOWN",
    "DRAW",
    "DRAW_AND_PASS",
    "EMPTY_BONEYARD",
    "END_NAMES",
    "MAX_TARGET",
    "PASS",
    "SHOWING",
    "TILE_PATTERN",
    "UP",
    "WILD",
    "Deal",
    "Game",
    "Keywords",
    "Move",
    "MoveWord",
    "NotationError",
    "Phrasebook",
    "PlaceWord",
    "Round",
    "Rules",
    "Seen",
    "SetupError",
    "Term",
    "Tile",
    "Tiles",
    "WorkedSum",
    "as_text",
    "check_game",
    "counted",
    "double_set",
    "joined",
    "listed",
    "located",
    "mask_of",
    "must_play",
    "no_such_move",
    "not_held",
    "plays_of",
    "quoted",
    "read_tiles",
    "replaced",
    "tidy",
    "tiles_in",
    "unknown",
    "whole_number",
]

if TYPE_CHECKING:
    from .checking import check_game
else:

    def __getattr__(name: str) -> object:
        if name != "check_game":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}", name=name)
        from .checking import check_game  # it draws tables, which a deal has no need of

        return check_game
