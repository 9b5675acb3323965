"""The table of Pinochle while a deal is set up by hand: just the widow."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from ...gamekit import Phrasebook, Tile
from ...gamekit.views import Label, Sketch, Table, empty_table, laid_out, piece

say = Phrasebook(__file__)


@dataclass(frozen=True)
class WidowSketch(Sketch):
    has_boneyard = False
    widow: Tile | None = None

    @classmethod
    def of(cls, played: Any) -> Self:
        return cls(played.widow)

    @property
    def tiles(self) -> list[Tile]:
        return [self.widow] if self.widow else []

    def with_tiles(self, tiles: Sequence[Tile], target: str) -> Self:
        return type(self)(tiles[-1])

    def without(self, tiles: Sequence[Tile]) -> Self:
        return type(self)() if self.widow in tiles else self

    def keywords(self) -> dict[str, str]:
        return {"widow": str(self.widow)} if self.widow else {}

    def table(self) -> Table:
        title = say("Widow")
        if not self.widow:
            return empty_table(title, title)
        name, label = str(self.widow), Label(at=(0, 1), text=title)
        layout = laid_out({name: (0, 0, 0)}, {}, [label], [(0, -1.65, 0, 1.65)])
        return Table(summary=title, pieces={name: piece(self.widow)}, targets={}, wide=layout)
