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
