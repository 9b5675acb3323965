"""What one seat may know of a round."""

from dataclasses import dataclass, field
from typing import Any

from ...core.moves import DRAW, Move
from ...core.seen import Seen
from ...core.tiles import Tile
from .rules import CountdownRules


@dataclass(frozen=True, slots=True, repr=False)
class CountdownSeen(Seen):
    """`ends` has the number of each end that this seat may play on: one, while a double waits."""

    rules: CountdownRules
    opener: int
    layout: Any
    # The passes that count towards a block.
    passes: int
    # The table before the first move of the history.
    first_layout: Any = field(compare=False)

    @property
    def waiting(self) -> Tile | None:
        """The double that must be played on before anything else."""
        return self.layout.waiting.tile if self.layout.waiting else None

    @property
    def owed(self) -> int:
        owed: int = self.layout.owed
        return owed

    def ends_with(self, tile: Tile, end: str | None) -> tuple[int, ...]:
        layout = self.layout.after(self.seat, Move("play", tile, end))
        return tuple(each.shows for each in layout.ends_for(self.seat))

    def table_parts(self) -> dict[str, object]:
        return {"layout": str(self.layout), **Seen.table_parts(self)}

    def layouts_before(self) -> list[Any]:
        """The table before each move."""
        layout, layouts = self.first_layout, []
        for seat, move in self.history:
            layouts.append(layout)
            layout = layout if move == DRAW else layout.after(seat, move)
        return layouts

    def ends_before(self) -> list[list[int]]:
        """The numbers that were open to its player before each move."""
        return [
            [end.shows for end in layout.ends_for(seat)]
            for (seat, _), layout in zip(self.history, self.layouts_before(), strict=True)
        ]
