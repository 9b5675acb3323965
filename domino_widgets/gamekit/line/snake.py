"""Laying a line of tiles out as a snake that bends to fit a width."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from ...core.phrases import Phrasebook
from ...core.tiles import Tile
from ...drawing.geometry import ANGLES, Rectangle, laid_out
from ...drawing.scene import Label, Layout, Pose
from .line import Laid

say = Phrasebook(__file__)

_DOWN = (0, 1)
_FOLD_LENGTH = 3
_SPOT_GAP = 0.85
_BEND_EARLY_BY = 4

# A tile, or None for the gap that stands for a folded middle.
_Link = Laid | None


def snake_layout(
    line: Sequence[Laid],
    width: int,
    *,
    ends: Sequence[str] = (),
    captions: Mapping[Tile, str] = {},
    most_rows: int | None = None,
) -> Layout:
    """Poses for `line`, with a spot for each of the two `ends`.

    A line that needs more than `most_rows` rows has its middle folded away.
    """
    whole = Snake(line, width)
    if most_rows is None or whole.rows <= most_rows:
        return whole.layout(ends, captions)
    for hidden in range(2, len(line) - 1):
        first = (len(line) - hidden + 1) // 2
        folded = Snake([*line[:first], None, *line[first + hidden :]], width)
        if folded.gap and folded.rows <= most_rows:
            # Translators: the tiles that are folded out of sight. Keep it very short.
            fold = Label(at=folded.gap, text=say.plural("{count} more", "{count} more", hidden))
            return folded.layout(ends, captions) | {
                "fold": fold,
                "whole": whole.layout(ends, captions),
            }
    return whole.layout(ends, captions)


class Snake:
    """Walks along the line, keeping the place where the next tile must touch.

    Rows that run back stop `margin` short of the start. An `elbow` turns once, past `width`.
    """

    def __init__(
        self, links: Sequence[_Link], width: int, margin: int = 0, elbow: bool = False
    ) -> None:
        self.rows, self._width = 1, width
        self.gap: tuple[float, float] | None = None
        self.poses: dict[str, Pose] = {}
        self._heading, self._across = (1, 0), 1
        # The centre of the newest square, and how far its tile reaches to either side of it.
        self._x, self._y, self._overhang = -0.5, 0.0, 0.5
        bend = _first_turn_past(links, width) if elbow else _next_bend(links, 0, width, width)
        for index, link in enumerate(links):
            if link is None:
                self._leave_gap()
            elif not _can_turn(link):
                self._lay_crosswise(link)
            elif self._heading == _DOWN and (self._overhang == 1 or elbow):
                # Turning under a double would touch both its halves, so go straight on first.
                self._lay(link, *self._ahead(0.5))
            elif self._heading == _DOWN:
                self._start_row(link)
                edge = self._ahead(0)[0]
                bend = _next_bend(
                    links, index + 1, width - edge if self._across > 0 else edge - margin, width
                )
            elif index == bend:
                self._heading, self.rows = _DOWN, self.rows + 1
                self._lay(link, self._x, self._y + self._overhang + 0.5)
            else:
                self._lay(link, *self._ahead(0.5))

    @property
    def spot(self) -> tuple[float, float]:
        """Where to mark the far end."""
        return self._ahead(_SPOT_GAP)

    def layout(self, ends: Sequence[str], captions: Mapping[Tile, str]) -> Layout:
        spots = dict(zip(ends, [(-_SPOT_GAP, 0.0), self.spot], strict=False))
        labels = []
        for tile, text in captions.items():
            if pose := self.poses.get(str(tile)):
                x, y, angle = pose
                # On a bend there are tiles above and below, so the caption goes inside the bend.
                inwards = -1 if x > self._width / 2 else 1
                at = (x, y - 1.35) if angle % 180 else (x + 2.4 * inwards, y)
                labels.append(Label(at=at, text=text))
        # The first row keeps room for a double and its caption, so the line does not jump.
        first_row: Rectangle = (0, -1.65, 0, 1.65)
        return laid_out(self.poses, spots, labels, [first_row])

    def _ahead(self, distance: float) -> tuple[float, float]:
        """The point this far beyond the newest tile."""
        dx, dy = self._heading
        return round(self._x + dx * (0.5 + distance), 2), round(self._y + dy * (0.5 + distance), 2)

    def _lay(self, laid: Laid, x: float, y: float) -> None:
        """Lay a tile along the heading, with its first half at this point."""
        dx, dy = self._heading
        angle = ANGLES[(dx, dy) if laid.left < laid.right else (-dx, -dy)]
        self.poses[str(laid.tile)] = (x + dx / 2, y + dy / 2, angle)
        self._x, self._y, self._overhang = x + dx, y + dy, 0.5

    def _lay_crosswise(self, double: Laid) -> None:
        self._x, self._y, self._overhang = *self._ahead(0.5), 1.0
        self.poses[str(double.tile)] = (self._x, self._y, 0 if self._heading == _DOWN else 90)

    def _start_row(self, laid: Laid) -> None:
        self._across = -self._across
        start = self._ahead(0.5)
        self._heading = (self._across, 0)
        self._lay(laid, *start)

    def _leave_gap(self) -> None:
        if self._heading != _DOWN:
            self.gap = self._ahead(_FOLD_LENGTH / 2)
            self._x, self._overhang = self._x + self._across * _FOLD_LENGTH, 0.5


def _can_turn(link: _Link) -> bool:
    """A double never turns a corner itself, so it always lies crosswise."""
    return link is not None and link.left != link.right


def _first_turn_past(links: Sequence[_Link], width: int) -> int | None:
    used = accumulate((1 + _can_turn(link) for link in links), initial=0)
    pairs = enumerate(zip(links, used, strict=False))
    return next((n for n, (link, length) in pairs if length >= width and _can_turn(link)), None)


def _next_bend(links: Sequence[_Link], start: int, room: float, width: int) -> int | None:
    """The tile that turns down at the end of this row, or None if the rest fits."""
    lengths = (_FOLD_LENGTH if link is None else 1 + _can_turn(link) for link in links[start:])
    *before, total = accumulate(lengths, initial=0)
    turns = {start + n: room - used for n, used in enumerate(before) if _can_turn(links[start + n])}
    if total <= room or not turns:
        return None
    # A corner with no double beside it is easier to read, and is worth a slightly ragged edge.
    clean = [
        index
        for index, spare in turns.items()
        if -(width // 8) <= spare <= _BEND_EARLY_BY
        and all(map(_can_turn, links[index - 1 : index + 2]))
    ]
    in_bounds = [index for index, spare in turns.items() if spare >= 0]
    return min(clean or in_bounds or turns, key=lambda index: abs(turns[index]))
