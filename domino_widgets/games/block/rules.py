"""The rules of Block: Draw, with nothing ever drawn."""

from dataclasses import dataclass

from ..draw.rules import DrawRules


@dataclass(frozen=True)
class BlockRules(DrawRules):
    name = "block"
    title = "Block"

    @property
    def _kept_back(self) -> int:
        return len(self.tile_set)
