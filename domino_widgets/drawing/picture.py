"""Still pictures as SVG. They use no ids, so any number can share a page."""

import re
import textwrap
from collections.abc import Sequence
from html import escape

from ..core.round import Round
from ..core.seen import Seen
from ..core.tiles import Tiles
from .compose import Staging, compose
from .faces import BODY, FACES, INK
from .scene import Scene, Seat, Table
from .view import view_of

_WIDTH = 720
_MARGIN = 20
_FELT, _CHALK, _GOLD = "#14574a", "#f4f1e6", "#ffd166"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def tiles_picture(tiles: Tiles) -> str:
    """A hand, standing in rows."""
    per_row, unit = 14, 36
    coloured = any(tile.high > 6 for tile in tiles)
    parts = [
        _tile(str(tile), 22 + 42 * (n % per_row), 40 + 78 * (n // per_row), 90, unit, coloured)
        for n, tile in enumerate(tiles)
    ]
    if not tiles:
        return _svg(80, 24, "No tiles", _text(4, 16, "No tiles", fill="#777"))
    rows = -(-len(tiles) // per_row)
    return _svg(42 * min(len(tiles), per_row) + 2, 78 * rows + 2, str(tiles), "".join(parts))


def round_picture(played: Round, scores: Sequence[int] = ()) -> str:
    """A round with every hand face up."""
    staging = Staging(open_hands=played.hands, scores=scores)
    return scene_picture(compose(view_of(played.seen_by(None)), staging))


def seen_picture(seen: Seen) -> str:
    return scene_picture(compose(view_of(seen), Staging(home=seen.seat or 0)))


def scene_picture(scene: Scene, heading: str = "", footing: str = "") -> str:
    """A scene, with an optional line of text above and below."""
    canvas = _Canvas(scene["coloured"])
    canvas.write(heading, size=17, bold=True)
    canvas.seats(scene["others"], unit=20)
    canvas.table(scene["table"])
    canvas.seats([scene["home"]], unit=30)
    piles = [f"{pile['label']}: {pile['count']}" for pile in scene["piles"]]
    canvas.write("  ·  ".join(piles), size=13)
    if outcome := scene["outcome"]:
        for line in (outcome["title"], *(worked["text"] for worked in outcome["sums"])):
            canvas.write(line, size=15, bold=True)
    canvas.write(footing, size=15, bold=True, fill=_GOLD)
    return canvas.finished(" ".join(filter(None, (heading, scene["table"]["summary"]))))


def notice_picture(heading: str, footing: str) -> str:
    """What stands in for a screen that has no table on it."""
    canvas = _Canvas(coloured=False)
    canvas.write(heading, size=17, bold=True)
    canvas.write(footing, size=15, bold=True, fill=_GOLD)
    return canvas.finished(heading)


class _Canvas:
    """A picture filled in from top to bottom."""

    def __init__(self, coloured: bool) -> None:
        self._coloured = coloured
        self._parts: list[str] = []
        self._y = 14.0

    def finished(self, title: str) -> str:
        height = round(self._y + 12)
        felt = f'<rect width="{_WIDTH}" height="{height}" rx="14" fill="{_FELT}"/>'
        return _svg(_WIDTH, height, title, felt + "".join(self._parts))

    def write(self, text: str, size: int, bold: bool = False, fill: str = _CHALK) -> None:
        for line in textwrap.wrap(text, 1150 // size):
            self._parts.append(_text(_WIDTH / 2, self._y + size, line, size, fill, bold, "middle"))
            self._y += size + 10

    def seats(self, seats: list[Seat], unit: int) -> None:
        """Hands side by side, starting a new row whenever the next one would not fit."""
        room, pitch = _WIDTH - 2 * _MARGIN, unit + 4
        rows: list[list[tuple[Seat, float]]] = [[]]
        for seat in seats:
            tiles = seat["hidden"] + len(seat["shown"])
            width = min(room, max(tiles * pitch, 7 * len(_seat_title(seat))) + 24)
            if sum(taken for _, taken in rows[-1]) + width > room:
                rows.append([])
            rows[-1].append((seat, width))
        for row in rows:
            x = (_WIDTH - sum(taken for _, taken in row)) / 2
            for seat, taken in row:
                self._seat(seat, x + taken / 2, unit, room)
                x += taken
            self._y += 2 * unit + 34

    def _seat(self, seat: Seat, centre: float, unit: float, room: float) -> None:
        fill = _GOLD if seat["active"] else _CHALK
        self._parts.append(
            _text(centre, self._y + 14, _seat_title(seat), 13, fill, False, "middle")
        )
        faces = [each["id"] for each in seat["shown"]] + [""] * seat["hidden"]
        pitch = min(unit + 4, room / max(len(faces), 1))
        for index, face in enumerate(faces):
            x = centre + pitch * (index - (len(faces) - 1) / 2)
            self._parts.append(_tile(face, x, self._y + 23 + unit, 90, pitch - 4, self._coloured))

    def table(self, table: Table) -> None:
        layout = table["wide"].get("whole", table["wide"])
        left, top, width, height = layout["box"]
        unit = min(34, (_WIDTH - 2 * _MARGIN) / width)

        def place(x: float, y: float) -> tuple[float, float]:
            return _WIDTH / 2 + (x - left - width / 2) * unit, self._y + (y - top) * unit

        for name, (x, y, angle) in layout["poses"].items():
            self._parts.append(_tile(name, *place(x, y), angle, unit, self._coloured))
        for name, spot in layout["spots"].items():
            x, y = place(*spot)
            self._parts += [
                f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{unit * 0.46:.1f}" fill="none" '
                f'stroke="{_CHALK}" stroke-dasharray="3 3"/>',
                _text(
                    x, y + unit * 0.2, table["targets"][name]["label"], unit * 0.56, anchor="middle"
                ),
            ]
        for label in layout["labels"]:
            x, y = place(*label["at"])
            self._parts.append(_text(x, y + 4, label["text"], 12, _GOLD, anchor="middle"))
        self._y += height * unit + 8


def _seat_title(seat: Seat) -> str:
    score = seat["score"] and f"score {seat['score']}"
    return " · ".join(filter(None, (seat["name"], seat["note"], score)))


def _tile(name: str, x: float, y: float, angle: int, unit: float, coloured: bool) -> str:
    """One tile, face down if it has no name."""
    paths = [
        f'<path d="{shape["d"]}" fill="{shape["fill"]}"/>' for shape in BODY[: 4 if name else 1]
    ]
    for offset, half in zip((-49, 49), name.split("-") if name else (), strict=False):
        face = FACES[half]
        fill = face["fill"] if coloured else INK
        paths.append(f'<path transform="translate({offset})" d="{face["d"]}" fill="{fill}"/>')
    transform = f"translate({x:.1f} {y:.1f}) rotate({angle}) scale({unit / 100:.3f})"
    return f'<g transform="{transform}">{"".join(paths)}</g>'


def _text(
    x: float,
    y: float,
    text: str,
    size: float = 13,
    fill: str = _CHALK,
    bold: bool = False,
    anchor: str = "start",
) -> str:
    weight = ' font-weight="700"' if bold else ""
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size:.3g}" fill="{fill}" '
        f'text-anchor="{anchor}"{weight}>{_as_xml(text)}</text>'
    )


def _svg(width: int, height: int, title: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="system-ui, sans-serif" '
        f'style="max-width:100%;height:auto"><title>{_as_xml(title)}</title>{body}</svg>'
    )


def _as_xml(text: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", text))
