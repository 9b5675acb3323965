"""The table of All Fives while it is set up by hand."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ...gamekit import Tile
from ...gamekit.line import Laid, Line
from ...gamekit.line.view import LineSketch, continued
from ...gamekit.views import Layout
from .arms import cross_layout
from .cross import ARMS, Cross


@dataclass(frozen=True)
class CrossSketch(LineSketch):
    """As in play, the first double to be laid in the line is the spinner."""

    rows: Mapping[str, Line] = field(default_factory=lambda: dict.fromkeys(("line", *ARMS), Line()))
    spinner: Tile | None = None

    @classmethod
    def of(cls, played: Any) -> Self:
        line, spinner, up, down = played.cross
        return cls({"line": line, "up": up, "down": down}, spinner)

    @property
    def cross(self) -> Cross:
        return Cross(self.line, self.spinner, self.rows["up"], self.rows["down"])

    def with_tiles(self, tiles: Sequence[Tile], target: str) -> Self:
        rest = self.without(tiles)
        if target in ARMS and rest.spinner:
            centre = Laid(rest.spinner.low, rest.spinner.high)
            return rest.with_row(target, continued([centre, *rest.rows[target]], tiles)[1:])
        return super().with_tiles(tiles, target)._with_spinner()

    def without(self, tiles: Sequence[Tile]) -> Self:
        return super().without(tiles)._with_spinner()

    def _with_spinner(self) -> Self:
        """Arms cannot be drawn with no double to lie against, so they leave with the last one."""
        doubles = [tile for tile in self.line.tiles if tile.is_double]
        if not doubles:
            return type(self)().with_row("line", self.line)
        return self if self.spinner in doubles else replace(self, spinner=doubles[0])

    def faults(self) -> Iterable[str]:
        return [*super().faults(), *self.cross.faults]

    def keywords(self) -> dict[str, str]:
        several = sum(tile.is_double for tile in self.line.tiles) > 1
        return super().keywords() | ({"spinner": str(self.spinner)} if several else {})

    def ends(self) -> dict[str, int]:
        cross = self.cross
        if not (cross.spinner and (cross.is_open or cross.up or cross.down)):
            return super().ends()
        tips = (arm[-1].right if arm else cross.spinner.low for arm in cross[2:])
        return super().ends() | dict(zip(ARMS, tips, strict=True))

    def layout(self, width: int) -> Layout:
        if self.spinner is None:
            return super().layout(width)
        return cross_layout(self.line, self.spinner, self.cross[2:], [*self.ends()])
