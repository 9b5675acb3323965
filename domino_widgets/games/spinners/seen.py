"""What one seat may know of a round of Spinners."""

from dataclasses import dataclass

from ...gamekit import Seen, Tile
from .layout import Layout
from .rules import SpinnersRules


@dataclass(frozen=True, slots=True, repr=False)
class SpinnersSeen(Seen):
    """`ends` has the number of each end that may be played on now: one, while a double waits."""

    rules: SpinnersRules
    opener: int
    layout: Layout
    # The passes since a tile was last played.
    passes: int

    @property
    def waiting(self) -> Tile | None:
        """The double that must be played on before anything else."""
        return self.layout.waiting.tile if self.layout.waiting else None

    @property
    def owed(self) -> int:
        return self.layout.owed

    def ends_with(self, tile: Tile, end: str | None) -> tuple[int, ...]:
        layout = self.layout.after(tile, end, self.opener, self.rules.opener_plays)
        return tuple(each.shows for each in layout.open)

    def table_parts(self) -> dict[str, object]:
        return {"layout": str(self.layout), **Seen.table_parts(self)}

    def layouts(self) -> list[Layout]:
        """The table with no tile, with one, with two and so on."""
        layouts = [Layout()]
        for tile, on, covers, _, takes in self.layout.placed:
            layouts.append(layouts[-1].after(tile, str(on), covers, takes))
        return layouts

    def ends_before(self) -> list[list[int]]:
        """The numbers that were open before each move."""
        layouts, ends = self.layouts(), []
        laid = len(self.layout.placed) - sum(bool(move.tile) for _, move in self.history)
        for _, move in self.history:
            ends.append([end.shows for end in layouts[laid].open])
            laid += bool(move.tile)
        return ends
