"""A table that is being set up by hand, and so need not be a legal one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from ..core.round import Round
from ..core.tiles import Tile
from .scene import Table


@dataclass(frozen=True)
class Sketch:
    """Immutable. This one takes no tiles, so its game is set up from the deal."""

    has_boneyard: ClassVar[bool] = True
    # Whether it can hold a round in mid-play, and whether it matters which way round a tile lies.
    holds_play: ClassVar[bool] = False

    @classmethod
    def of(cls, played: Round) -> Self:
        return cls()

    @property
    def tiles(self) -> Sequence[Tile]:
        return ()

    def with_tiles(self, tiles: Sequence[Tile], target: str) -> Self:
        """With these laid in turn at one of its table's targets. Some may be on it already."""
        return self

    def without(self, tiles: Sequence[Tile]) -> Self:
        return self

    def turned(self, tiles: Sequence[Tile]) -> Self:
        """With each of these the other way round."""
        return self

    def faults(self) -> Iterable[str]:
        """Every reason that `dw.position` has to refuse this table."""
        return ()

    def keywords(self) -> dict[str, str]:
        """How `dw.position` is told of it."""
        return {}

    def table(self) -> Table:
        return Table(summary="", pieces={}, targets={})
