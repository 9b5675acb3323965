"""A task or a result as a few blocks, which are shown as HTML in a notebook and else as text."""

import reprlib
from dataclasses import dataclass
from html import escape
from textwrap import indent
from typing import Any

from ..cards.prose import to_html
from ..core.languages import lang_attribute, speaking
from ..core.phrases import said
from ..core.text import printable, shortened
from ..core.tiles import Tile
from ..drawing import svg
from ..drawing.charts import NO_MATHJAX
from ..drawing.picture import image_tag
from .values import are_tiles, as_plain_data

NEUTRAL, RIGHT, WRONG = "#4a86c5", "#2a9d82", "#c98500"
_UNIT, _GAP, _MOST_DRAWN = 28, 3, 30
# Notebooks strip backgrounds and flex boxes from output that they do not trust, but keep these.
_CODE = (
    "margin:.4em 0 .8em;padding:.5em .7em;border:1px solid #8888;border-radius:6px;"
    "white-space:pre-wrap;word-break:normal;overflow-wrap:anywhere;line-height:1.4"
)
_BRIEFLY = reprlib.Repr()
_BRIEFLY.maxlist = _BRIEFLY.maxtuple = _BRIEFLY.maxset = _BRIEFLY.maxdict = _MOST_DRAWN
_BRIEFLY.maxstring = _BRIEFLY.maxother = 120


@dataclass
class Prose:
    markdown: str

    def text(self) -> str:
        return said(self.markdown)

    def html(self) -> str:
        spaced = said(to_html(self.markdown)).replace("<p>", '<p style="margin:.5em 0">')
        return spaced.replace("<ul>", '<ul style="margin:.5em 0">')


@dataclass
class Code:
    caption: str
    code: str

    def text(self) -> str:
        return f"{said(self.caption)}\n{indent(self.code, '    ')}"

    def html(self) -> str:
        return f'{Prose(self.caption).html()}<pre style="{_CODE}">{escape(self.code)}</pre>'


@dataclass
class Value:
    """Something under its label. A `laid` one is a line of tiles, as pairs of left and right."""

    label: str
    value: Any
    laid: bool = False

    def html(self) -> str:
        if self.laid:
            shown = _drawn(["-".join(map(str, pair)) for pair in self.value], 0)
        elif isinstance(self.value, Tile):
            shown = _drawn([str(self.value)], 90)
        elif are_tiles(self.value) and 0 < len(self.value) <= _MOST_DRAWN:
            shown = _drawn([*map(str, self.value)], 90)
        elif hasattr(type(self.value), "_repr_svg_") and not are_tiles(self.value):
            shown = image_tag(self.value._repr_svg_(), written(self.value))
        else:
            shown = f'<b style="font-size:1.15em">{escape(written(self.value))}</b>'
        return (
            '<div style="display:inline-block;vertical-align:top;margin:.3em 1.6em .3em 0">'
            f'<div style="margin-bottom:.2em">{escape(said(self.label))}</div>{shown}</div>'
        )


@dataclass
class Values:
    values: list[Value]

    def text(self) -> str:
        return "\n".join(f"    {said(each.label)}: {written(each.value)}" for each in self.values)

    def html(self) -> str:
        return f"<div>{''.join(each.html() for each in self.values)}</div>"


Block = Prose | Code | Values


@dataclass
class Report:
    heading: str
    colour: str
    blocks: list[Block]
    language: str

    def text(self) -> str:
        with speaking(self.language):
            parts = [said(self.heading), *(block.text() for block in self.blocks)]
        return printable("\n\n".join(parts))

    def html(self) -> str:
        frame = f"border-left:5px solid {self.colour};padding:.3em 0 .2em .9em;max-width:46em"
        with speaking(self.language):
            return printable(
                f'<div class="dw-exercise {NO_MATHJAX}"{lang_attribute()} '
                f'style="{frame};overflow-wrap:anywhere">'
                f'<div style="font-size:1.15em"><b>{escape(said(self.heading))}</b></div>'
                f"{''.join(block.html() for block in self.blocks)}</div>"
            )


def written(value: Any) -> str:
    """A value in a line or so. A tile is only its halves."""
    value = as_plain_data(value)
    if isinstance(value, Tile):
        return str(value)
    if are_tiles(value):
        return shortened(f"[{', '.join(map(str, value))}]", 300)
    try:
        return shortened(_BRIEFLY.repr(value), 300)
    except ValueError:  # a vast number
        return type(value).__name__


def _drawn(names: list[str], angle: int) -> str:
    """A picture for each tile, so that a long row wraps on a phone."""
    width, height = (_UNIT, 2 * _UNIT) if angle else (2 * _UNIT, _UNIT)
    width += _GAP * bool(angle)
    tiles = (svg.tile(name, width / 2, height / 2, angle, _UNIT, False) for name in names)
    return "".join(
        image_tag(svg.document(width, height, name, tile), name)
        for name, tile in zip(names, tiles, strict=True)
    )
