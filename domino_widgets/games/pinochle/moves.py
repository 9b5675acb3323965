"""The moves that only Pinochle has, and their words."""

from collections.abc import Iterable

from ...gamekit import Move, MoveWord, Phrasebook, Tile, Tiles
from .melds import MELD_SIZE

say = Phrasebook(__file__)

DONE = Move("done")


def meld_of(tiles: Iterable[Tile]) -> Move:
    return Move("meld", tiles=Tiles(sorted(tiles)))


class _MeldWord(MoveWord):
    def argument_in(self, plain: str) -> object:
        """Three tiles are a meld even without the word."""
        bare = super().argument_in(f"{self.name} {plain}")
        return bare if bare and len(bare) == MELD_SIZE else super().argument_in(plain)


WORDS = (
    # Translators: list every way to type it, with commas between. The first is the one shown.
    _MeldWord(say.about("typed in a move", "meld"), then=Tiles),
    MoveWord(say.about("typed in a move", "done"), also=("no melds", "no meld")),
)
