"""Drawing seats and tables from top to bottom, and remembering where everything went."""

import textwrap
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ..core.move_words import in_words
from ..core.moves import END_NAMES
from ..core.phrases import Phrasebook, joined, said
from ..core.text import shortened
from . import svg
from .faces import FACES, INK
from .geometry import Rectangle, grown
from .scene import Group, Lane, Layout, Piece, Point, Seat, Table, Target

say = Phrasebook(__file__)

WIDTH = 720
_MARGIN = 20
_TALLEST_TABLE = 520
_FRAME = 4
_FLAG = "M2 0h1.6v12H2zM3.6.4L12 3.6 3.6 6.8z"


class Style(NamedTuple):
    felt: str = "#14574a"
    chalk: str = "#f4f1e6"
    gold: str = "#ffd166"
    # Lit tiles get a heavy frame, and standing tiles the room for one.
    frames: bool = False
    # Tiles are drawn in black lines on white.
    outlines: bool = False


SCREEN = Style()


class Rack(NamedTuple):
    """Standing tiles under a title: a hand, or a group on the table."""

    title: str
    pieces: list[Piece]
    unit: int
    pitch: float
    caption: str = ""
    active: bool = False

    @property
    def height(self) -> int:
        captioned = any("caption" in each for each in self.pieces)
        tiles = 2 * self.unit + 10 if self.pieces else 0
        return tiles + 24 + 14 * captioned + 18 * bool(self.caption)


class Canvas:
    def __init__(
        self,
        coloured: bool,
        lit: Collection[str] = (),
        width: int = WIDTH,
        tallest: int = _TALLEST_TABLE,
        style: Style = SCREEN,
        largest: int = 34,
    ) -> None:
        # The most that half a tile on the table may measure.
        self._largest = largest
        self._width, self._tallest, self._style = width, tallest, style
        self._coloured = coloured
        self._lit = lit
        self._banner = ""
        self._y = 14.0
        self.parts: list[str] = []
        # The room that each tile, word and mark takes, and where each face-up tile first appears.
        self.taken: list[Rectangle] = []
        self.places: dict[str, Rectangle] = {}

    def finished(self, title: str, faded: bool = False) -> str:
        height, body = round(self._y + 12), "".join(self.parts)
        felt = f'<rect width="{self._width}" height="{height}" rx="14" fill="{self._style.felt}"/>'
        body = f'<g opacity=".7">{body}</g>' if faded else body
        return svg.document(self._width, height, title, felt + body + self._banner)

    def banner(self, text: str) -> None:
        """Begin the picture with a band of dark words on gold."""
        self._y += 2
        self.write(text, size=26, bold=True, fill=INK)
        width, gold = self._width - 16, self._style.gold
        band = f'<rect x="8" y="8" width="{width}" height="{self._y}" rx="8" fill="{gold}"/>'
        self._banner, self.parts = band + "".join(self.parts), []
        self._y += 18

    def write(self, text: str, size: int, bold: bool = False, fill: str = "") -> None:
        for line in textwrap.wrap(said(text), int(1.6 * self._width / size)):
            self._text(self._width / 2, self._y + size, line, size, fill, bold)
            self._y += size + 10

    def seats(self, seats: list[Seat], unit: int) -> None:
        self.racks([_seat_rack(seat, unit) for seat in seats])

    def racks(self, racks: Sequence[Rack]) -> None:
        """Racks side by side, starting a new row whenever the next one would not fit."""
        room = self._width - 2 * _MARGIN
        rows: list[list[tuple[Rack, float]]] = []
        for rack in map(self._spaced, racks):
            words = max(
                max(7 * len(said(text)), svg.text_width(text, 12))
                for text in (rack.title, rack.caption)
            )
            width = min(room, max(len(rack.pieces) * rack.pitch, words) + 24)
            if not rows or sum(taken for _, taken in rows[-1]) + width > room:
                rows.append([])
            rows[-1].append((rack, width))
        for row in rows:
            x = (self._width - sum(taken for _, taken in row)) / 2
            for rack, taken in row:
                self._rack(rack, x + taken / 2, room)
                x += taken
            self._y += max(rack.height for rack, _ in row) + 3 * _FRAME * self._style.frames

    def _spaced(self, rack: Rack) -> Rack:
        if not self._style.frames:
            return rack
        captions = (svg.text_width(each.get("caption", ""), 11) + 6 for each in rack.pieces)
        face_up = any(each["id"] for each in rack.pieces)
        return rack._replace(pitch=max(rack.pitch, rack.unit + 9 * face_up, *captions))

    def _rack(self, rack: Rack, centre: float, room: float) -> None:
        fill = self._style.gold if rack.active else ""
        # Words keep clear of any tile's frame.
        clear = _FRAME * self._style.frames
        self._text(centre, self._y + 14 - clear, rack.title, 13, fill)
        pitch = min(rack.pitch, room / max(len(rack.pieces), 1))
        unit, y = min(rack.unit, pitch - 4), self._y + 23 + rack.unit
        for index, each in enumerate(rack.pieces):
            x = centre + pitch * (index - (len(rack.pieces) - 1) / 2)
            self.tile(each["id"], x, y, 90, unit, glow=4)
            if "caption" in each:
                self._text(x, y + unit + 13 + clear, each["caption"], 11)
        if rack.caption:
            self._text(centre, self._y + rack.height - 12 + 2 * clear, rack.caption, 12)

    def table(self, table: Table) -> None:
        if "wide" in table:
            self._layout(table["wide"].get("whole", table["wide"]), table["targets"])
        self.racks([_group_rack(group, self._largest) for group in table.get("groups", ())])

    def _layout(self, layout: Layout, targets: Mapping[str, Target]) -> None:
        left, top, width, height = layout["box"]
        unit = min(self._largest, (self._width - 2 * _MARGIN) / width, self._tallest / height)
        gold = self._style.gold

        def place(x: float, y: float) -> Point:
            return self._width / 2 + (x - left - width / 2) * unit, self._y + (y - top) * unit

        for lane in layout.get("lanes", ()):
            self._lane(lane, *place(*lane["box"][:2]), unit)
        for link in layout.get("links", ()):
            start, bend, finish = ("{:.1f} {:.1f}".format(*place(*point)) for point in link)
            self.parts.append(
                f'<path d="M{start}Q{bend} {finish}" fill="none" stroke="{gold}" stroke-width="3"/>'
            )
            # The middle of the curve, which may bulge past every tile.
            x, y = place(*((a + 2 * b + c) / 4 for a, b, c in zip(*link, strict=True)))
            self.taken.append((x, y, x, y))
        for x, y, angle in layout.get("slots", ()):
            self.taken.append(box := _box(*place(x, y), angle, unit))
            dashed = f'fill="none" stroke="{gold}" stroke-dasharray="4 3"'
            self.parts.append(svg.rect(box, unit / 7, dashed))
        for name, (x, y, angle) in sorted(layout["poses"].items(), key=lambda p: p[0] in self._lit):
            self.tile(name, *place(x, y), angle, unit)
        for name, target in targets.items():
            self._end(target, *place(*layout["spots"][name]), unit)
        for label in layout["labels"]:
            x, y = place(*label["at"])
            if label.get("kind") == "wild":
                self._wild(x, y, unit * 0.34, label["text"])
            else:
                anchor = "start" if label.get("kind") == "beside" else "middle"
                self._text(x, y + 4, label["text"], 12, gold, anchor=anchor)
        self._y += height * unit + 8

    def _lane(self, lane: Lane, x: float, y: float, unit: float) -> None:
        """A row's outline, its title, and any marker, which is a flag."""
        style, (_, _, width, height) = self._style, lane["box"]
        ink = (
            f'stroke="{style.gold}"'
            if lane.get("urgent")
            else f'stroke="{style.chalk}" opacity=".4"'
        )
        box = x, y, x + width * unit, y + height * unit
        self.parts.append(svg.rect(box, unit / 4, f'fill="none" {ink}'))
        self.taken += [(x, y, x, y), (*box[2:], *box[2:])]
        room, size = (lane["gutter"] - 1.1) * unit, min(13, 0.62 * unit)
        title = said(lane["title"])
        while len(title) > 2 and svg.text_width(title, size) > room:
            title = shortened(title, len(title) - 1)
        self._text(x + unit / 4, y + 0.625 * unit + 0.36 * size, title, size, anchor="start")
        if "marker" in lane:
            at = f"translate({x + room + unit / 4:.1f} {y + unit / 4:.1f}) scale({unit / 16:.2f})"
            self.parts.append(f'<path transform="{at}" d="{_FLAG}" fill="{style.gold}"/>')

    def tile(self, name: str, x: float, y: float, angle: int, unit: float, glow: int = 5) -> None:
        """One tile, face down if it has no name."""
        box, style = _box(x, y, angle, unit), self._style
        if name in self._lit and style.frames:
            # Thin enough to leave a neighbour's pips clear. The tile covers its inner half.
            thickness = min(_FRAME, unit / 8)
            frame = f'fill="none" stroke="{style.gold}" stroke-width="{2 * thickness:.1f}"'
            self.parts.append(svg.rect(box, unit / 7, frame))
            box = grown(box, thickness)
        elif name in self._lit:
            halo = _box(x, y, angle, unit + glow)
            self.parts.append(svg.rect(halo, (unit + glow) / 7, f'fill="{style.gold}"'))
        self.parts.append(
            svg.outlined_tile(name, x, y, angle, unit)
            if style.outlines
            else svg.tile(name, x, y, angle, unit, self._coloured)
        )
        self.taken.append(box)
        if name:
            self.places.setdefault(name, box)

    def _end(self, target: Target, x: float, y: float, unit: float) -> None:
        chalk, radius = self._style.chalk, unit * 0.46
        ring = "" if target.get("closed") else f'stroke="{chalk}" stroke-dasharray="3 3"'
        self._disc(x, y, radius, f'fill="none" {ring}', target["label"], 1.25 * radius, chalk)
        if caption := end_caption(target):
            over = target.get("above") or target["id"] == "up"
            y += -unit / 2 - 3 if over else unit / 2 + 11
            self._text(self._clear_of_tiles(x, y, svg.text_width(caption, 12)), y, caption, 12)

    def _clear_of_tiles(self, x: float, y: float, width: float) -> float:
        """The nearest middle for a line of words at which it lies over no tile."""
        half = width / 2 + 2
        level = [box for box in self.places.values() if box[1] < y + 3 and y - 10 < box[3]]
        tried = [x, *(box[0] - half for box in level), *(box[2] + half for box in level)]
        clear = [
            middle
            for middle in tried
            if half <= middle <= self._width - half
            and all(middle <= box[0] - half or box[2] + half <= middle for box in level)
        ]
        return min(clear, key=lambda middle: abs(middle - x), default=x)

    def _wild(self, x: float, y: float, radius: float, number: str) -> None:
        if self._style.outlines:
            paint, ink = f'fill="{svg.WHITE}" stroke="{svg.BLACK}"', svg.BLACK
        else:
            paint, ink = f'fill="{FACES["S"]["fill"]}" ', svg.WHITE
        self._disc(x, y, radius, paint, number, 1.6 * radius, ink)

    def _disc(
        self, x: float, y: float, radius: float, paint: str, text: str, size: float, ink: str
    ) -> None:
        self.parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" {paint}/>')
        self.parts.append(svg.text(x, y + size * 0.36, text, size, ink, anchor="middle"))
        self.taken.append(grown((x, y, x, y), radius))

    def _text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        fill: str = "",
        bold: bool = False,
        anchor: str = "middle",
    ) -> None:
        self.parts.append(svg.text(x, y, text, size, fill or self._style.chalk, bold, anchor))
        if width := svg.text_width(text, size * (1.08 if bold else 1)):
            left = x - width / 2 if anchor == "middle" else x
            self.taken.append((left, y - 0.8 * size, left + width, y + 0.25 * size))


def end_caption(target: Target) -> str:
    """The words by an end, which for one of a line are its name in a written move."""
    return in_words(target["id"]) if target["id"] in END_NAMES else target["caption"]


def _seat_rack(seat: Seat, unit: int) -> Rack:
    score = seat["score"] and say("score {score}", score=seat["score"])
    title = joined([seat["name"], seat["note"], score], " · ")
    backs = [Piece(id="", name="")] * seat["hidden"]
    return Rack(title, [*seat["shown"], *backs], unit, unit + 4, active=seat["active"])


def _group_rack(group: Group, largest: int) -> Rack:
    unit = 20 if group.get("minor") else min(30, largest)
    spaced = all("caption" in each for each in group["pieces"])
    return Rack(
        group["title"], group["pieces"], unit, unit + (20 if spaced else 4), group["caption"]
    )


def _box(x: float, y: float, angle: int, unit: float) -> Rectangle:
    across, down = (unit / 2, unit) if angle % 180 else (unit, unit / 2)
    return x - across, y - down, x + across, y + down
