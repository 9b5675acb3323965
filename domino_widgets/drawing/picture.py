"""Still pictures as SVG: of values in a notebook, of widgets at rest, and for worksheets."""

import base64
from collections.abc import Sequence
from html import escape
from typing import Any

from ..core.languages import lang_attribute
from ..core.phrases import Phrasebook, joined, said
from ..core.round import Round
from ..core.seen import Seen
from ..core.tiles import Tile, Tiles
from . import svg
from .canvas import SCREEN, Canvas
from .compose import Staging, compose
from .faces import BODY, needs_colour
from .geometry import around
from .scene import Scene, Seat
from .view import tiles_counted, view_of

say = Phrasebook(__file__)

# On paper, at 96 to the inch: the width of a worksheet, and of a tile that is easy to count.
_SHEET_WIDTH, _PAPER_TILE = 670, 24


def picture_of(value: Any) -> str:
    """What a notebook shows for a tile, some tiles, a seat's view, a round or a match."""
    if isinstance(value, Tile | Tiles):
        return tiles_picture(value if isinstance(value, Tiles) else Tiles([value]))
    if isinstance(value, Seen):
        return seen_picture(value)
    return (
        round_picture(value)
        if isinstance(value, Round)
        else round_picture(value.round, value.scores)
    )


def tiles_picture(tiles: Tiles) -> str:
    """A hand, standing in rows."""
    per_row, unit = 14, 36
    coloured = needs_colour(tiles)
    parts = [
        svg.tile(str(tile), 22 + 42 * (n % per_row), 40 + 78 * (n // per_row), 90, unit, coloured)
        for n, tile in enumerate(tiles)
    ]
    if not tiles:
        none = say("No tiles")
        width = max(80, round(svg.text_width(none, 13)) + 8)
        return svg.document(width, 24, none, svg.text(4, 16, none, 13, "#777"))
    rows = -(-len(tiles) // per_row)
    return svg.document(
        42 * min(len(tiles), per_row) + 2, 78 * rows + 2, str(tiles), "".join(parts)
    )


def round_picture(played: Round, scores: Sequence[int] = ()) -> str:
    """A round with every hand face up."""
    staging = Staging(open_hands=played.hands, scores=scores)
    return scene_picture(compose(view_of(played.seen_by(None)), staging))


def seen_picture(seen: Seen) -> str:
    return scene_picture(compose(view_of(seen), Staging(home=seen.seat or 0)))


def scene_picture(scene: Scene, heading: str = "", lit: Sequence[str] = ()) -> str:
    """A scene, with an optional line of text above, and the `lit` tiles picked out."""
    canvas = Canvas(scene["coloured"], lit)
    return canvas.finished(_draw_scene(canvas, scene, heading))


def still_picture(scene: Scene | None, heading: str) -> str:
    """What stands in for a widget: faded, and under a banner, so that nobody tries to play it."""
    canvas = Canvas(bool(scene and scene["coloured"]))
    canvas.banner(say("Only a picture: run the cell to play"))
    if scene:
        return canvas.finished(_draw_scene(canvas, scene, heading), faded=True)
    canvas.write(heading, size=17, bold=True)
    return canvas.finished(heading)


def _draw_scene(canvas: Canvas, scene: Scene, heading: str) -> str:
    """Returns the picture's title."""
    canvas.write(heading, size=17, bold=True)
    canvas.seats(scene["others"], unit=26 if any(s["shown"] for s in scene["others"]) else 20)
    canvas.table(scene["table"])
    if "tally" in scene["table"]:
        canvas.write(scene["table"]["tally"]["text"], size=15, bold=True)
    canvas.seats([scene["home"]], unit=30)
    canvas.write(piles_text(scene), size=13)
    if outcome := scene["outcome"]:
        for line in (outcome["title"], *(worked["text"] for worked in outcome["sums"])):
            canvas.write(line, size=15, bold=True)
    return joined([heading, scene["table"]["summary"]])


def notice_picture(heading: str) -> str:
    """What stands in for a card that has no table."""
    canvas = Canvas(coloured=False)
    canvas.write(heading, size=17, bold=True)
    return canvas.finished(heading)


def table_picture(scene: Scene) -> str:
    """The tiles on the table and nothing else: no felt, no margin, and no words to translate."""
    canvas, table = Canvas(scene["coloured"]), scene["table"].copy()
    if "wide" in table:
        table["wide"] = table["wide"] | {"labels": [], "slots": [], "lanes": []}
    fullest = sorted(table.get("groups", []), key=lambda group: len(group["pieces"]))[-1:]
    canvas.table(table | {"targets": {}, "groups": fullest})
    left, top, right, bottom = around(list(canvas.places.values()))
    tiles = "".join(part for part in canvas.parts if not part.startswith("<text"))
    body = f'<g transform="translate({2 - left:.1f} {2 - top:.1f})">{tiles}</g>'
    return svg.document(round(right - left) + 4, round(bottom - top) + 4, "", body)


def paper_picture(scene: Scene, lit: Sequence[str] = ()) -> str:
    """A picture in dark ink on white. Face-down tiles are only counted."""
    canvas = Canvas(scene["coloured"], lit, _SHEET_WIDTH, tallest=700, largest=_PAPER_TILE)
    others = [_counted_seat(seat) for seat in scene["others"]]
    canvas.seats(others, unit=_PAPER_TILE)
    canvas.table(scene["table"])
    if "tally" in scene["table"]:
        canvas.write(scene["table"]["tally"]["text"], size=13, bold=True)
    canvas.seats([scene["home"]], unit=_PAPER_TILE)
    canvas.write(piles_text(scene), size=13)
    picture = canvas.finished(scene["table"]["summary"])
    inks = {
        SCREEN.felt: '#fff" stroke="#bbb',
        SCREEN.chalk: "#111",
        SCREEN.gold: "#b36b00",
        BODY[0]["fill"]: "#777",
    }
    for screen, paper in inks.items():
        picture = picture.replace(f'="{screen}"', f'="{paper}"')
    return picture


def _counted_seat(seat: Seat) -> Seat:
    if seat["hidden"] and said(tiles_counted(seat["hidden"])) not in said(seat["note"]):
        hidden = say.plural("{count} hidden", "{count} hidden", seat["hidden"])
        seat = seat | {"note": joined([seat["note"], hidden], " · ")}
    return seat | {"hidden": 0}


def piles_text(scene: Scene) -> str:
    return joined(
        (joined([pile["label"], pile["count"]], ": ") for pile in scene["piles"]), "  ·  "
    )


def image_tag(picture: str, description: str) -> str:
    data = base64.b64encode(picture.encode()).decode()
    alt = f'alt="{escape(said(description))}"{lang_attribute()}'
    return f'<img {alt} src="data:image/svg+xml;base64,{data}">'
