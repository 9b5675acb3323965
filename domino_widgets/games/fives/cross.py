"""The table of All Fives: a line, the spinner's two further arms, and their count."""

from typing import NamedTuple

from ...core.errors import SetupError, located
from ...core.line import Laid, Line, read_line
from ...core.text import as_text
from ...core.tiles import Tile

ARMS = ("up", "down")


class Cross(NamedTuple):
    """`up` and `down` run outwards from the spinner."""

    line: Line = Line()
    spinner: Tile | None = None
    up: Line = Line()
    down: Line = Line()

    @property
    def is_open(self) -> bool:
        """Whether the line runs through the spinner on both sides."""
        if self.spinner is None:
            return False
        laid = (self.spinner.low, self.spinner.low)
        return self.line[0] != laid and self.line[-1] != laid

    @property
    def ends(self) -> tuple[int, ...]:
        if not (self.spinner and self.is_open):
            return self.line.ends
        number = self.spinner.low
        arms = (
            self.up[-1].right if self.up else number,
            self.down[-1].right if self.down else number,
        )
        return self.line.ends + arms

    @property
    def tiles(self) -> list[Tile]:
        return [laid.tile for laid in (*self.line, *self.up, *self.down)]

    @property
    def counts(self) -> dict[str, int]:
        """What each end that counts is worth. A lone tile counts each half once."""
        line = self.line
        if len(line) < 2:
            return dict(zip(("left", "right"), line.ends, strict=False))
        tips = {"left": line[0][::-1], "right": line[-1]}
        tips |= {name: arm[-1] for name, arm in zip(ARMS, self[2:], strict=True) if arm}
        return {
            name: outer * 2 if inner == outer else outer for name, (inner, outer) in tips.items()
        }

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def points(self) -> int:
        """What the player who made this table scores for it."""
        count = self.total
        return 0 if count % 5 else count

    def extended(self, tile: Tile, side: str | None) -> "Cross":
        line, spinner, up, down = self
        if side not in ARMS:
            return Cross(
                line.extended(tile, side), spinner or (tile if tile.is_double else None), up, down
            )
        number = self.ends[2 + ARMS.index(side)]
        laid = Laid(number, tile.other(number))
        if side == "up":
            return Cross(line, spinner, Line((*up, laid)), down)
        return Cross(line, spinner, up, Line((*down, laid)))


def read_cross(line: object, up: object, down: object, spinner: object) -> Cross:
    laid = read_line(line)
    doubles = [each.tile for each in laid if each.tile.is_double]
    with located("spinner"):
        chosen = next(iter(doubles), None) if spinner is None else Tile.parse(as_text(spinner))
        if chosen and chosen not in doubles:
            raise SetupError(f"{chosen} is not a double in the line.")
    cross = Cross(laid, chosen, read_line(up, "up"), read_line(down, "down"))
    for name, arm in zip(ARMS, cross[2:], strict=True):
        if arm and not (chosen and cross.is_open):
            raise SetupError(f"{name} needs a spinner with a tile on both sides of it in the line.")
        if arm and chosen and arm[0].left != chosen.low:
            raise SetupError(
                f"Write {name} outwards from {chosen}, so that it begins with {chosen.low}."
            )
    return cross
