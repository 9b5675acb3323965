"""What a table must tell the shared round, view and advisor. Tables never change."""

from collections.abc import Sequence
from typing import Protocol, Self

from ...core.moves import Move
from ...core.phrases import Phrasebook
from ...core.tiles import SHOWING, WILD, Tile

say = Phrasebook(__file__)

# For each number, the mask of all tiles that can go on an end that shows it.
FITTING = tuple(mask | SHOWING[WILD] for mask in SHOWING)


class End(Protocol):
    """The last `tile` of a branch, the number that it `shows`, and its `name` in a move."""

    @property
    def tile(self) -> Tile: ...
    @property
    def shows(self) -> int: ...
    @property
    def name(self) -> str: ...


class Layout(Protocol):
    @property
    def tiles(self) -> Sequence[Tile]:
        """Every tile on the table, the opener first."""

    @property
    def waiting(self) -> End | None:
        """The double that must be played on before anything else."""

    @property
    def owed(self) -> int:
        """How many more tiles that double needs."""

    def ends_for(self, seat: int) -> Sequence[End]:
        """The ends that this seat may play on now."""

    def after(self, seat: int, move: Move) -> Self:
        """After a legal play or a pass. A pass that changes nothing gives this very table."""

    def why_not(self, seat: int, move: Move) -> str:
        """Why a tile cannot be laid where `move` puts it, or anywhere if it names no end."""


def playable(layout: Layout, seat: int) -> int:
    """The mask of all tiles that this seat could play, if it held them."""
    mask = 0
    for end in layout.ends_for(seat):
        mask |= FITTING[end.shows]
    return mask


def must_match(end: End, tile: Tile | None) -> str:
    """The refusal of a tile that does not match an end."""
    return say(
        "Touching halves must match. The open end of {end} shows {number}, "
        "and {tile} has no {number}.",
        end=end.tile,
        number=end.shows,
        tile=tile,
    )
