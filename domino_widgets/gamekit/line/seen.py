"""What one seat may know of a round on a line."""

from dataclasses import dataclass
from functools import lru_cache

from ...core.moves import END_NAMES, Event
from ...core.phrases import Phrasebook
from ...core.seen import Seen
from ...core.tiles import Tile
from .line import Line, Table
from .rules import LineRules

say = Phrasebook(__file__)


@dataclass(frozen=True, slots=True, repr=False)
class LineSeen(Seen):
    """`ends` is the left end then the right, or empty before the lead.

    >>> seen = dw.position("draw", line="5-4", hands=["2-5 4-4", "1-2"]).seen_by(0)
    >>> seen.ends
    (5, 4)
    """

    rules: LineRules
    began: Table
    passes: int
    draws: int

    @property
    def tables(self) -> tuple[Table, ...]:
        """The table before the first move, and after each."""
        return _tables(self.began, self.history)

    @property
    def line(self) -> Line:
        return self.tables[-1].line

    @property
    def spinner(self) -> Tile | None:
        """The first double played, or the leftmost of a line that was given."""
        if not self.rules.has_spinner:
            return None
        tiles = [*self.began.tiles, *(move.tile for _, move in self.history)]
        return next((tile for tile in tiles if tile and tile.is_double), None)

    @property
    def leads_any(self) -> bool:
        """Whether this round is led with any tile, and not the highest double."""
        return "first" in dict(self.keywords)

    def ends_with(self, tile: Tile, end: str | None) -> tuple[int, ...]:
        return self.tables[-1].extended(tile, end).ends

    def table_parts(self) -> dict[str, object]:
        return {"line": self.line}

    def tip(self, side: str, moves: int = -1) -> Tile | None:
        """The tile at one end, now or after so many moves."""
        line = self.tables[moves].line
        return {"left": line[0].tile, "right": line[-1].tile}.get(side)

    def end_named(self, side: str, moves: int = -1) -> str:
        """An end as "the 3", or where two show 3 as "the 3 of 2-3".

        A line bends to fit the screen, so its right end may lie to the left.
        """
        ends = dict(zip(END_NAMES, self.tables[moves].ends, strict=False))
        number, tip = ends[side], self.tip(side, moves)
        alike = {self.tip(each, moves) for each in ends if ends[each] == number}
        if tip and len(alike) > 1:
            # Translators: an end of the line, which fills in {end}.
            return say("the {number} of {tile}", number=number, tile=tip)
        return say("the {number}", number=number)

    @property
    def drawable(self) -> int:
        """How many tiles may still be drawn."""
        return max(0, self.boneyard_size - self.rules.kept_back)


# Typed, since the empty tables of two games may be equal tuples.
@lru_cache(maxsize=256, typed=True)
def _tables(began: Table, history: tuple[Event, ...]) -> tuple[Table, ...]:
    tables = [began]
    for _, move in history:
        tables.append(tables[-1].extended(move.tile, move.end) if move.tile else tables[-1])
    return tuple(tables)
