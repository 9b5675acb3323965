"""A line that is being set up by hand, and may be broken."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ...core.errors import SetupError
from ...core.moves import END_NAMES
from ...core.phrases import Phrasebook
from ...core.tiles import Tile
from ...drawing.geometry import Rectangle, empty_table, footprint, grown, laid_out
from ...drawing.scene import Layout, Piece, Point, Table, Target, piece, spoken
from ...drawing.sketch import Sketch
from .line import Laid, Line
from .snake import snake_layout
from .view_words import END_CAPTIONS

say = Phrasebook(__file__)

# The width of a row in half-tiles, on a wide screen and on a narrow one.
_WIDE, _NARROW = 24, 11
# The mark of a break: its size, and how far off and to which side it may stand, best first.
_RADIUS, _ASIDE = 0.5, (1.125, 1.5)
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.5, 1), (-0.5, 1), (0.5, -1), (-0.5, -1))


@dataclass(frozen=True)
class LineSketch(Sketch):
    """`rows` has the line, and any other run of tiles, under its keyword."""

    holds_play = True
    rows: Mapping[str, Line] = field(default_factory=lambda: {"line": Line()})

    @classmethod
    def of(cls, played: Any) -> Self:
        return cls({"line": played.line})

    @property
    def line(self) -> Line:
        return self.rows["line"]

    @property
    def tiles(self) -> list[Tile]:
        return [tile for row in self.rows.values() for tile in row.tiles]

    def with_tiles(self, tiles: Sequence[Tile], target: str) -> Self:
        rest = self.without(tiles)
        if target == "left":
            return rest.with_row("line", _mirrored(_grown(_mirrored(rest.line), tiles)))
        if target in ("", "right"):
            return rest.with_row("line", _grown(rest.line, tiles))
        for name, row in self.rows.items():
            for index, laid in enumerate(row, 1):
                if target == _gap_after(laid):
                    before, after = _less(row[:index], tiles), _less(row[index:], tiles)
                    return rest.with_row(name, continued(before, tiles, after))
        raise SetupError(say("That place is no longer on the table."))

    def with_row(self, name: str, row: Iterable[Laid]) -> Self:
        return replace(self, rows={**self.rows, name: Line(row)})

    def without(self, tiles: Sequence[Tile]) -> Self:
        return replace(self, rows={name: _less(row, tiles) for name, row in self.rows.items()})

    def turned(self, tiles: Sequence[Tile]) -> Self:
        rows = {
            name: Line(laid.turned if laid.tile in tiles else laid for laid in row)
            for name, row in self.rows.items()
        }
        return replace(self, rows=rows)

    def faults(self) -> Iterable[str]:
        return [fault for row in self.rows.values() for fault in row.faults]

    def keywords(self) -> dict[str, str]:
        return {name: str(row) for name, row in self.rows.items() if row}

    def ends(self) -> dict[str, int]:
        return dict(zip(END_NAMES, self.line.ends, strict=False))

    def layout(self, width: int) -> Layout:
        return snake_layout(self.line, width, ends=[*self.ends()])

    def table(self) -> Table:
        if not self.line:
            return empty_table(say("Line"), say("Start the line"))
        targets = {side: _end(side, number) for side, number in self.ends().items()}
        breaks = [pair for row in self.rows.values() for pair in row.breaks]
        targets |= {_gap_after(before): _gap(before) for before, _ in breaks}
        size = len(self.line)
        return Table(
            summary=say.plural("The line has {count} tile.", "The line has {count} tiles.", size),
            pieces={str(laid.tile): _piece(laid) for row in self.rows.values() for laid in row},
            targets=targets,
            wide=_with_gaps(self.layout(_WIDE), breaks),
            narrow=_with_gaps(self.layout(_NARROW), breaks),
        )


def continued(before: Sequence[Laid], tiles: Sequence[Tile], after: Sequence[Laid] = ()) -> Line:
    """The tiles between two runs, each turned to match a neighbour if it can."""
    run = list(before)
    for tile in tiles:
        if run and tile.has(number := run[-1].right):
            run.append(Laid(number, tile.other(number)))
        elif after and tile.has(number := after[0].left):
            run.append(Laid(tile.other(number), number))
        else:
            run.append(Laid(tile.low, tile.high))
    return Line([*run, *after])


def _grown(line: Line, tiles: Sequence[Tile]) -> Line:
    """Nobody chose which way round the first tile lies, so it turns to meet the second."""
    for tile in tiles:
        if len(line) == 1 and not tile.has(line[0].right) and tile.has(line[0].left):
            line = _mirrored(line)
        line = continued(line, [tile])
    return line


def _mirrored(line: Line) -> Line:
    return Line(laid.turned for laid in reversed(line))


def _less(run: Sequence[Laid], tiles: Sequence[Tile]) -> Line:
    return Line(laid for laid in run if laid.tile not in tiles)


def _piece(laid: Laid) -> Piece:
    """It is spoken the way round it lies."""
    made = piece(laid.tile)
    if laid.left > laid.right:
        made["name"] = say("{low} and {high}", low=laid.left, high=laid.right)
    return made


def _gap_after(laid: Laid) -> str:
    return f"after {laid.tile}"


def _end(side: str, number: int) -> Target:
    name = say("The end “{side}”, showing {number}", side=END_CAPTIONS[side], number=number)
    # The line bends, so its own two ends need their names.
    caption = END_CAPTIONS[side] if side in ("left", "right") else ""
    return Target(id=side, label=str(number), caption=caption, name=name)


def _gap(before: Laid) -> Target:
    name = say("The break after {tile}", tile=spoken(before.tile))
    return Target(id=_gap_after(before), label="≠", caption="", name=name, closed=True)


def _with_gaps(layout: Layout, breaks: Sequence[tuple[Laid, Laid]]) -> Layout:
    """A spot beside each break, where the tiles that mend it can be put."""
    boxes = {name: footprint(pose) for name, pose in layout["poses"].items()}
    spots = dict(layout["spots"])
    for before, after in breaks:
        taken = [*boxes.values(), *(grown((*at, *at), _RADIUS) for at in spots.values())]
        spots[_gap_after(before)] = _beside(boxes[str(before.tile)], boxes[str(after.tile)], taken)
    left, top, across, down = layout["box"]
    whole = left, top, left + across, top + down
    return laid_out(layout["poses"], spots, layout["labels"], [whole])


def _beside(one: Rectangle, other: Rectangle, taken: Sequence[Rectangle]) -> Point:
    """The nearest clear place to the edge that two tiles share, or else the clearest."""
    lefts, tops, rights, bottoms = zip(one, other, strict=True)
    x, y = (max(lefts) + min(rights)) / 2, (max(tops) + min(bottoms)) / 2

    def room(at: Point) -> float:
        gaps = (max(a - at[0], b - at[1], at[0] - c, at[1] - d) for a, b, c, d in taken)
        return min(_RADIUS, *gaps)

    return max(((x + far * dx, y - far * dy) for far in _ASIDE for dx, dy in _SIDES), key=room)
