"""A figure for a handout: tiles or a scene, with notes, cropped to what it shows."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..core.errors import SetupError
from ..core.phrases import Phrasebook, joined, reworked, said
from ..core.text import listed, one_line
from ..core.tiles import Tile, Tiles
from . import svg
from .canvas import Canvas, Rack, Style
from .faces import needs_colour
from .geometry import around
from .notes import add_notes
from .picture import piles_text
from .scene import Piece, Scene, Seat, piece, spoken
from .view import YOU

say = Phrasebook(__file__)

_COLOUR = Style(frames=True)
_PAPER = Style(svg.WHITE, svg.BLACK, svg.BLACK, frames=True, outlines=True)
# These share their widths, which is what the room for words is measured by.
_FONTS = "Arial, Helvetica, 'Liberation Sans', Arimo, sans-serif"
_MARGIN, _BETWEEN_PARTS = 16, 18
_TILES_IN_A_ROW = 14
_NO_TILES = say("no tiles")


@dataclass(frozen=True)
class Marking:
    """What an author adds, and the inks. An `alt` of None is written from what is shown."""

    highlight: Tiles
    notes: Mapping[Tile, str]
    paper: bool
    alt: str | None

    @property
    def style(self) -> Style:
        return _PAPER if self.paper else _COLOUR

    def canvas(self, coloured: bool) -> Canvas:
        return Canvas(coloured, [*map(str, self.highlight)], style=self.style)


@dataclass(frozen=True)
class Figure:
    svg: str
    alt: str
    width: int


def tiles_figure(tiles: Tiles, name: str, marking: Marking) -> Figure:
    """One tile lying down, or several standing in rows."""
    canvas, pieces = marking.canvas(needs_colour(tiles)), [*map(piece, tiles)]
    if len(tiles) == 1 and not name:
        canvas.tile(str(tiles[0]), 0, 0, 0, 56)
    elif not tiles:
        canvas.write(joined([name, _NO_TILES], " · "), size=13)
    else:
        per_row = math.ceil(len(tiles) / math.ceil(len(tiles) / _TILES_IN_A_ROW))
        for start in range(0, len(tiles), per_row):
            canvas.racks([Rack("" if start else name, pieces[start : start + per_row], 38, 46)])
    if name:
        count = say.plural(
            "{name} holds {count} domino tile",
            "{name} holds {count} domino tiles",
            len(tiles),
            name=name,
        )
    else:
        count = say.plural("{count} domino tile", "{count} domino tiles", len(tiles))
    return _finished(
        [canvas], [canvas], [_stopped(joined([count, _spoken(pieces)], ": "))], marking
    )


def scene_figure(scene: Scene, title: str, marking: Marking) -> Figure:
    others, table, home, words = parts = [marking.canvas(scene["coloured"]) for _ in range(4)]
    face_up = any(seat["shown"] for seat in scene["others"])
    others.seats([*map(_with_turn, scene["others"])], unit=26 if face_up else 20)
    table.table(scene["table"])
    home.seats([_with_turn(scene["home"])], unit=32)
    words.write(piles_text(scene), size=13)
    for line in _sums(scene):
        words.write(line, size=14, bold=True)
    # A tile can be in two places, as a meld's is. Its note goes to the nearer.
    return _finished(parts, [home, table, others], [title, *_described(scene)], marking)


def _with_turn(seat: Seat) -> Seat:
    """Whose turn it is must not be told by colour alone."""
    turn = say("to play") if seat["active"] else ""
    return seat | {"note": joined([seat["note"], turn], " · ")}


def _sums(scene: Scene) -> Iterator[str]:
    if "tally" in scene["table"]:
        yield scene["table"]["tally"]["text"]
    if outcome := scene["outcome"]:
        yield outcome["title"]
        yield from (worked["text"] for worked in outcome["sums"])


def _finished(
    parts: Sequence[Canvas], noted_first: Sequence[Canvas], told: list[str], marking: Marking
) -> Figure:
    _check_visible(parts, marking)
    parts = [part for part in parts if part.taken]
    # Each part is centred on what it holds before its notes are added.
    centres = [(box[0] + box[2]) / 2 for box in (around(part.taken) for part in parts)]
    waiting = {str(tile): text for tile, text in marking.notes.items()}
    for part in noted_first:
        here = {name: waiting.pop(name) for name in part.places if name in waiting}
        add_notes(part, here, marking.style)
    if marking.highlight:
        told.append(say("Highlighted: {tiles}.", tiles=_spoken([*map(piece, marking.highlight)])))
    for tile, text in marking.notes.items():
        told.append(say("Note on {tile}: {note}", tile=spoken(tile), note=_stopped(text)))
    alt = said(one_line(joined(told) if marking.alt is None else marking.alt))
    return _stacked(parts, centres, alt, marking.style)


def _check_visible(parts: Sequence[Canvas], marking: Marking) -> None:
    """The refusal is the same for a hidden tile as for one that is not in the game."""
    visible = Tiles(sorted({Tile.parse(name) for part in parts for name in part.places}))
    for keyword, tiles in (("highlight", marking.highlight), ("notes", marking.notes)):
        if unseen := [tile for tile in tiles if tile not in visible]:
            raise SetupError(
                f"{keyword} names {listed(unseen)}, which this diagram does not show face up. "
                f"It shows {visible or 'no tile'}."
            )


def _stacked(parts: Sequence[Canvas], centres: Sequence[float], alt: str, style: Style) -> Figure:
    boxes = [around(part.taken) for part in parts]
    left = min(box[0] - centre for box, centre in zip(boxes, centres, strict=True))
    right = max(box[2] - centre for box, centre in zip(boxes, centres, strict=True))
    body, y = "", float(_MARGIN)
    for part, centre, (_, top, _, bottom) in zip(parts, centres, boxes, strict=True):
        shift = f"translate({_MARGIN - left - centre:.1f} {y - top:.1f})"
        body += f'<g transform="{shift}">{"".join(part.parts)}</g>'
        y += bottom - top + _BETWEEN_PARTS
    width, height = math.ceil(right - left) + 2 * _MARGIN, math.ceil(y - _BETWEEN_PARTS) + _MARGIN
    ground = svg.rect((0, 0, width, height), 0 if style.outlines else 12, f'fill="{style.felt}"')
    return Figure(svg.document(width, height, alt, ground + body, _FONTS), alt, width)


def _described(scene: Scene) -> Iterator[str]:
    table = scene["table"]
    yield table["summary"]
    if table["pieces"]:
        yield say("On the table: {tiles}.", tiles=_spoken([*table["pieces"].values()]))
    for group in table.get("groups", ()):
        yield _stopped(joined([group["title"], _spoken(group["pieces"]) or _NO_TILES], ": "))
    for seat in (scene["home"], *scene["others"]):
        backs = say.plural("{count} tile face down", "{count} tiles face down", seat["hidden"])
        held = joined([_spoken(seat["shown"]), backs if seat["hidden"] else ""], "; ") or _NO_TILES
        if seat["name"] == YOU:
            yield say("In your hand: {tiles}.", tiles=held)
        else:
            yield say("In the hand of {name}: {tiles}.", name=seat["name"], tiles=held)
        if seat["score"]:
            yield say("Score: {score}.", score=seat["score"])
        if seat["active"]:
            yield say("To play: {name}.", name=seat["name"])
    yield from (_stopped(pile["name"]) for pile in scene["piles"])
    yield from map(_stopped, _sums(scene))


def _spoken(pieces: Sequence[Piece]) -> str:
    return joined((each["name"] for each in pieces), "; ")


def _stopped(text: str) -> str:
    return reworked(text, _with_full_stop)


def _with_full_stop(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() else text
