"""What one seat may know of a round of Pinochle."""

from dataclasses import dataclass

from ...gamekit import Seen, Tile, Tiles, mask_of, tiles_in
from .melds import Meld, melded
from .rules import PLAYERS, PinochleRules
from .tricks import Trick


@dataclass(frozen=True, slots=True, repr=False)
class PinochleSeen(Seen):
    """`trick` is the one in play and `tricks` those finished. There are no `ends`."""

    rules: PinochleRules
    widow: Tile
    first: int
    is_melding: bool
    melds: tuple[tuple[Meld, ...], ...]
    trick: Tiles
    tricks: tuple[Trick, ...]

    @property
    def dealer(self) -> int:
        return (self.first - 1) % PLAYERS

    @property
    def unmelded(self) -> Tiles:
        """This seat's tiles that are in no meld yet."""
        shown = () if self.seat is None else self.melds[self.seat]
        return tiles_in(mask_of(self.hand) & ~melded(shown))

    def ends_with(self, tile: Tile, end: str | None) -> tuple[int, ...]:
        return ()

    def table_parts(self) -> dict[str, object]:
        melds = {
            f"melds {seat}": ", ".join(str(meld.tiles) for meld in shown)
            for seat, shown in enumerate(self.melds)
        }
        return {"widow": self.widow, **melds, "trick": self.trick}
